"""The rulebook's page numbers, structure and booklet."""

import re

import pikepdf
import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import Heading, plain
from generator.pdf.geometry import booklet_order
from tests import pdfs
from tests.support import ROOT, rulepress, write_game


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


@pytest.fixture(scope="module", params=[("power-grab", "letter"), ("super-action-now", "a4")], ids="-".join)
def book(request, shipped):
    name, paper = request.param
    return load_game(ROOT / "content" / name, Report()), shipped / name / f"rulebook-{paper}.pdf"


def test_the_contents_give_the_right_pages(book):
    game, path = book
    pages = [squeezed(page) for page in pdfs.page_texts(path)]
    for number, chapter in enumerate(game.chapters, 1):
        page = int(
            re.search(rf"{number}\.{re.escape(squeezed(chapter.title))}\.+(\d+?)(?=\D|{number + 1}\.)", pages[1])[1]
        )
        assert f"chapter{number}" in pages[page - 1]
        assert squeezed(chapter.title) in pages[page - 1]


def test_every_page_number_is_that_of_what_it_links_to(book):
    """Covers "see p. 12" and the index: a link whose text is a number must lead to that page."""
    game, path = book
    words, texts, checked = pdfs.page_words(path), pdfs.page_texts(path), 0
    names = {address.anchor: name for address, name in game.names.items()}
    with pikepdf.open(path) as pdf:
        numbers = {page.objgen: number for number, page in enumerate(pdf.pages, 1)}
        targets = {name: numbers[place[0].objgen] for name, place in pikepdf.NameTree(pdf.Root.Names.Dests).items()}
        for page, on_page in zip(pdf.pages, words, strict=True):
            for link in (link for link in page.get("/Annots", []) if "/Dest" in link):
                xs, ys = ([float(n) * pdfs.MM for n in list(link.Rect)[axis::2]] for axis in (0, 1))
                x, y = sum(xs) / 2, float(page.MediaBox[3]) * pdfs.MM - sum(ys) / 2
                under = [word.text for word in on_page if word.left < x < word.right and word.top < y < word.bottom]
                if 0 < max(xs) - min(xs) < 6 and under and (number := re.fullmatch(r"(\d+)\W*", under[0])):
                    assert int(number[1]) == targets[str(link.Dest)]
                    assert squeezed(names.get(str(link.Dest), "")) in squeezed(texts[int(number[1]) - 1])
                    checked += 1
    assert checked > 100
    assert "see p. 0" not in " ".join(texts).replace("\xa0", " ")


def test_it_has_bookmarks_running_heads_tags_and_every_entry(book):
    game, path = book
    pages = pdfs.page_words(path)
    assert all(str(number) in [word.text for word in page if word.top < 18] for number, page in enumerate(pages[1:], 2))
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        marks = {item.title: [child.title for child in item.children] for item in outline.root}
        assert pdf.Root.MarkInfo.Marked
        assert "/StructTreeRoot" in pdf.Root
    for chapter in game.chapters:
        headings = [node for node in chapter.prose.nodes if isinstance(node, Heading) and node.level == 2]
        assert marks[chapter.title] == [plain(heading.children) for heading in headings]
    assert {"Contents", "Glossary", "Credits", "Index"} <= marks.keys()
    text = squeezed(pdfs.text(path))
    assert all(squeezed(entry.name) in text for kind in game.entries.values() for entry in kind.values())
    assert "delapouite" in text


def test_this_editions_rulings_and_additions_are_listed_on_one_page(book):
    game, path = book
    names = [squeezed(entry.name) for kind in ("ruling", "addition") for entry in game.entries[kind].values()]
    assert any(all(name in squeezed(page) for name in names) for page in pdfs.page_texts(path)[:-2])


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


def test_a_table_too_wide_for_the_page_is_an_error(tmp_path):
    row = "|" + "Unbreakable|" * 30
    game = write_game(tmp_path / "wide", {"rules/1.md": f"# Wide\n\n{row}\n|{'-|' * 30}\n{row}\n"})
    assert "too wide" in rulepress("build", game, "--only", "book", "--paper", "a4", cwd=tmp_path, status=1).stderr


def test_every_link_is_tagged_as_one(book):
    """PDF/UA-1, clause 7.18.5."""
    with pikepdf.open(book[1]) as pdf:
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        links = [link for page in pdf.pages for link in page.get("/Annots", [])]
        assert len(links) > 100
        assert {str(parents[int(link.StructParent)].S) for link in links} == {"/Link"}
