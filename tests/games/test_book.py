"""The rulebook's page numbers, structure and booklet."""

import re

import pikepdf
import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import Heading, plain
from generator.pdf.imposing.geometry import booklet_order
from tests import pdfs
from tests.book.reading import overlapping, printed_numbers
from tests.support import ROOT, rulepress, write_game


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


@pytest.fixture(scope="module", params=["power-grab", "super-action-now"])
def book(request, shipped):
    name = request.param
    return load_game(ROOT / "content" / name, Report()), shipped / name / "rulebook.pdf"


def test_the_contents_give_the_right_pages(book):
    game, path = book
    pages = [squeezed(page) for page in pdfs.page_texts(path)]
    listed = {target: number for target, number, _, at in printed_numbers(path) if at <= 3}
    for number, chapter in enumerate(game.chapters, 1):
        assert f"chapter{number}" in pages[listed[chapter.address.anchor] - 1]
        assert squeezed(chapter.title) in pages[listed[chapter.address.anchor] - 1]


def test_every_page_number_is_that_of_what_it_links_to(book):
    """Covers "see p. 12" and the index: a link whose text is a number must lead to that page."""
    game, path = book
    texts, numbers = pdfs.page_texts(path), printed_numbers(path)
    names = {address.anchor: name for address, name in game.names.items()}
    for target, printed, true, _ in numbers:
        assert printed == true
        assert squeezed(names.get(target, "")) in squeezed(texts[printed - 1])
    assert len(numbers) > 100
    assert "see p. 0" not in " ".join(texts).replace("\xa0", " ")


def test_it_has_bookmarks_running_heads_tags_and_every_entry(book):
    game, path = book
    pages = pdfs.page_words(path)
    for number, page in enumerate(pages[1:-1], 2):
        assert str(number) in [word.text for word in page if word.top > 185]
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        marks = {item.title: [child.title for child in item.children] for item in outline.root}
        assert pdf.Root.MarkInfo.Marked
        assert "/StructTreeRoot" in pdf.Root
    for chapter in game.chapters:
        headings = [node for node in chapter.prose.nodes if isinstance(node, Heading) and node.level == 2]
        titles = [plain(heading.children) for heading in headings]
        assert marks[chapter.title] == titles
    assert {"Contents", "Glossary", "Credits", "Index"} <= marks.keys()
    text = squeezed(pdfs.text(path))
    listed = (game.entries[kind.id] for kind in game.kinds.values() if kind.listed)
    assert all(squeezed(entry.name) in text for kind in listed for entry in kind.values())
    assert "delapouite" in text


def test_words_keep_inside_the_margins_and_clear_of_each_other(book):
    width = pdfs.page_sizes(book[1])[0][0]
    for words in pdfs.page_words(book[1])[1:]:
        assert 12 < min(word.left for word in words) < max(word.right for word in words) < width - 12
        assert overlapping(words) == []


def test_this_editions_rulings_and_additions_are_listed_together(book):
    game, path = book
    names = [squeezed(entry.name) for kind in ("ruling", "addition") for entry in game.entries[kind].values()]
    pages = [squeezed(page) for page in pdfs.page_texts(path)[:-2]]
    assert any(all(name in "".join(pages[start : start + 3]) for name in names) for start in range(len(pages)))


def test_the_booklet_reads_in_order_when_folded(lighthouse_output):
    folder = lighthouse_output / "lighthouse"
    pages = [sorted(word.text for word in page) for page in pdfs.page_words(folder / "rulebook-a4.pdf")]
    sides = pdfs.page_words(folder / "rulebook-booklet-a4.pdf")
    assert set(pdfs.page_sizes(folder / "rulebook-booklet-a4.pdf")) == {(297, 210)}
    halves = [[sorted(w.text for w in side if (w.left > 148.5) == right) for right in (False, True)] for side in sides]
    # Leafing through: in along the right of each front and the left of each back, then out along the others.
    inwards = [side[(number + 1) % 2] for number, side in enumerate(halves)]
    outwards = [side[number % 2] for number, side in enumerate(halves)][::-1]
    read = [squeezed("".join(page)) for page in inwards + outwards]
    assert [sorted(page) for page in read if page] == [sorted(squeezed("".join(page))) for page in pages]


@pytest.mark.parametrize("count", range(1, 14))
def test_a_booklet_holds_each_page_once(count):
    placed = [page for side in booklet_order(count) for page in side]
    assert len(placed) % 4 == 0
    assert sorted(page for page in placed if page is not None) == list(range(count))


def test_a_table_too_wide_for_the_page_keeps_every_cell(tmp_path):
    row = "|" + "Unbreakable|" * 30
    game = write_game(tmp_path / "wide", {"rules/1.md": f"# Wide\n\n{row}\n|{'-|' * 30}\n{row}\n"})
    rulepress("build", game, "--only", "book", "--paper", "a4", cwd=tmp_path)
    assert pdfs.text(tmp_path / "output/wide/rulebook-a4.pdf").count("Unbreakable") == 60


def test_every_link_is_tagged_as_one(book):
    """PDF/UA-1, clause 7.18.5."""
    with pikepdf.open(book[1]) as pdf:
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        links = [link for page in pdf.pages for link in page.get("/Annots", [])]
        assert len(links) > 100
        assert {str(parents[int(link.StructParent)].S) for link in links} == {"/Link"}
