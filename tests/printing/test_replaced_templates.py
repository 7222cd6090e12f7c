"""A file given with --templates is used, or is an error."""

import pytest

from generator import bundled
from tests import pdfs
from tests.printing.tools import deck, numbered
from tests.support import write_game


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("print/book.html", "`print/book/"),
        ("print/book-index.html", "`print/book/index.html`"),
        ("themes/comic.css", "`themes/comic/print.css`"),
        ("site/css/comic.css", "`themes/comic/site.css`"),
        ("back.html", "`print/back.html`"),
    ],
)
def test_a_file_that_replaces_nothing_is_refused_with_the_nearest_names(tmp_path, name, nearest):
    (path := tmp_path / "mine" / name).parent.mkdir(parents=True)
    path.write_text("")
    _, said = deck(tmp_path, numbered(1), "--templates", tmp_path / "mine", status=2)
    said = " ".join(said.split())
    assert f"`{name}`, given with --templates, replaces no bundled file" in said
    assert nearest in said


def test_a_file_that_another_includes_is_used(tmp_path):
    cards = (bundled.TEMPLATES / "print/cards.html").read_text("utf-8")
    includes = '{% include "print/motto.html" %} {% include "kinds/" ~ "any.html" %}'
    files = {
        "print/cards.html": cards.replace("{{ html(face.body) }}", includes),
        "print/motto.html": "Onward",
        "kinds/any.html": "together",
    }
    path, _ = deck(tmp_path, numbered(1), "--templates", write_game(tmp_path / "mine", files))
    assert "Onward together" in pdfs.text(path)
