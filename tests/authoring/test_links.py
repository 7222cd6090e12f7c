"""Every link in the docs leads somewhere, and every page that the product names exists."""

import re

import pytest

from tests.authoring import manual
from tests.support import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *manual.DOCS.rglob("*.md")])
SOURCE_SUFFIXES = {".py", ".md", ".yaml", ".yml", ".html", ".css", ".js", ".ts", ".txt"}


def without_examples(path):
    return manual.FENCE.sub("", path.read_text("utf-8"))


def links(path):
    """Each relative link on a page, as its target and its anchor."""
    text = re.sub(r"`[^`\n]*`", "", without_examples(path))
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        yield (path.parent / name).resolve() if name else path, anchor


def anchors(path):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", without_examples(path))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(path):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links(path)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_that_the_product_names_exists():
    named = {
        name
        for folder in ("generator", "templates", "content")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SOURCE_SUFFIXES
        for name in re.findall(r"(?<![\w/])docs/[\w/-]+\.md", path.read_text("utf-8"))
    }
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []


def test_the_index_lists_every_page():
    listed = {target for target, _ in links(manual.DOCS / "README.md")}
    assert [path for path in manual.DOCS.glob("*/*.md") if path.resolve() not in listed] == []
