"""Our templates are compiled once, and the user's every time."""

import sys

import jinja2
import pytest

from generator import bundled
from generator.outputs.html import templating


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """Where bytecode goes, with `page.html` as our only template."""
    (tmp_path / "page.html").write_text("One {{ word }}")
    (folder := tmp_path / "bytecode").mkdir()
    monkeypatch.setattr(bundled, "TEMPLATES", tmp_path)
    monkeypatch.setattr(templating, "cache_from_source", lambda _: str(folder / "templating.pyc"))
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return folder


def page(*overrides):
    return templating.environment.__wrapped__(overrides).get_template("page.html").render(word="<b>")


def test_a_template_is_compiled_once_and_still_escapes(kept, monkeypatch):
    page()
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert page() == "One &lt;b&gt;"


def test_a_changed_template_is_compiled_again(kept):
    page()
    (kept.parent / "page.html").write_text("Two")
    assert page() == "Two"


def test_nothing_of_the_users_is_kept(kept):
    assert page(("page.html", "Mine")) == "Mine"
    assert list(kept.iterdir()) == []


def test_an_installation_that_cannot_be_written_to_works(kept):
    kept.rmdir()
    assert page() == "One &lt;b&gt;"
