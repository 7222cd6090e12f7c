"""Cards, whole-page pictures, tall rows and long contents, read back from the PDF."""

import io

import pytest
from PIL import Image

from tests import pdfs
from tests.book.making import made
from tests.book.reading import overlapping, page_with, printed_numbers
from tests.support import rulepress, write_game


def words(mark, count):
    return " ".join(f"{mark}{n}x rope" for n in range(count))


def missing(path, mark, count):
    return set(words(mark, count).split()) - set(pdfs.text(path).split())


def card(name, place=""):
    return f"\n\n```card\nknot.{name}\n```\n{place}\n\n"


KNOTS = {
    "kinds.yaml": "knot: {}",
    "entries/knot.yaml": f"long: {{name: Long, text: {words('long', 260)}}}\n"
    f"full: {{name: Full, text: {words('full', 70)}}}",
}


@pytest.fixture(scope="module")
def with_cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    small = card("full", '{: right 20% "Caption"}')
    text = f"# Knots\n\n{words('a', 20)}{card('long')}{words('b', 20)}{small}End."
    prints = "book: {size: a5, columns: 2}\nhandouts: {knots: {name: Knots, columns: 2, pages: 1}}"
    files = {**KNOTS, "prints.yaml": prints, "rules/1.md": text, "handouts/knots.md": text}
    game = write_game(folder / "game", files)
    done = rulepress("build", game, "--only", "book,handouts", "--paper", "a4", "-o", folder / "out")
    assert "warning" not in done.stderr
    return folder / "out/game"


@pytest.mark.parametrize("name", ["rulebook.pdf", "handouts/knots-a4.pdf"])
def test_every_card_is_printed_clear_of_the_text_and_can_be_read(with_cards, name):
    path = with_cards / name
    for mark, count in (("long", 260), ("full", 70), ("a", 20), ("b", 20)):
        assert not missing(path, mark, count)
    assert "Caption" in pdfs.text(path)
    assert not any(overlapping(page) for page in pdfs.page_words(path))
    assert min(size for size, text in pdfs.type_sizes(path).items() if "rope" in text) >= 4.4


def test_a_card_with_no_room_to_be_read_is_a_warning(tmp_path):
    sidebar = "> [!NOTE]\n> ```card\n> knot.full\n> ```\n{: 30%}"
    files = {**KNOTS, "prints.yaml": "handouts: {knots: {name: Knots, columns: 2}}", "handouts/knots.md": sidebar}
    game = write_game(tmp_path / "game", files)
    told = rulepress("build", game, "--only", "handouts", "--paper", "a4", "-o", tmp_path / "out").stderr
    assert "the card “Full” is shown so small" in told
    assert "-->" in told


@pytest.mark.parametrize(("place", "columns"), [("page", 1), ("bleed", 2)])
def test_a_heading_over_nothing_but_a_whole_page_picture_is_on_its_page(tmp_path, place, columns):
    Image.new("RGB", (1400, 2000), "teal").save(picture := io.BytesIO(), "PNG")
    figure = f'![A map](map.png "Soundings")\n{{: {place}}}'
    text = f"# Coast\n\n{words('a', 40)}\n\n## Chart\n\n{figure}\n\n## Later\n\nSee [it](#chart). Afterwards."
    files = {"prints.yaml": f"book: {{size: a5, columns: {columns}}}", "rules/1.md": text}
    path = made(write_game(tmp_path / "game", {**files, "map.png": picture.getvalue()}))
    page = page_with(path, "Soundings")
    assert "chart" in pdfs.page_texts(path)[page - 1].lower()
    assert [number for target, number, _, _ in printed_numbers(path) if target.endswith("chart")] == [page, page]
    assert (page_with(path, "a39x"), page_with(path, "Afterwards")) == (page - 1, page + 1)


def test_a_row_taller_than_a_page_starts_where_it_is_written_under_its_head(tmp_path):
    text = f"# Tall\n\n{words('a', 20)}\n\n| Roll | Outcome |\n|-|-|\n| 1 | {words('b', 500)} |\n| 2 | Last |"
    path = made(write_game(tmp_path / "game", {"prints.yaml": "book: {size: a5}", "rules/1.md": text}))
    assert not missing(path, "b", 500)
    assert page_with(path, "a19x") == page_with(path, "Outcome") == page_with(path, "b0x")
    assert "outcome" in pdfs.page_texts(path)[page_with(path, "b499x") - 1].lower()


def test_no_whole_page_figure_comes_between_a_mark_and_a_note_that_is_carried_over(tmp_path):
    lines, plate = "Short.\n\n" * 12, "> Plate.\n\n{: page}\n\n"
    marked = f"> [!NOTE]\n> Marked[^a].\n\n{words('b', 200)}\n\n[^a]: Noted {words('n', 150)}"
    files = {"prints.yaml": "book: {size: a5, omit: contents}", "rules/1.md": f"# C\n\n{plate}{lines}{marked}"}
    path = made(write_game(tmp_path / "game", files))
    mark = page_with(path, "Marked")
    assert (page_with(path, "n149x"), page_with(path, "Plate.")) == (mark + 1, mark + 2)
    assert not missing(path, "n", 150)


def test_contents_that_would_just_run_over_keep_to_one_page(tmp_path):
    headings = "".join(f"## A heading that is long enough to wrap, {n}\n\nWords.\n\n" for n in range(7))
    files = {f"rules/{n}.md": f"# Chapter\n\n{headings}" for n in range(6)}
    path = made(write_game(tmp_path / "game", {"prints.yaml": "book: {size: a5}", **files}))
    assert {own for *_, own in printed_numbers(path)} == {3}


def test_footnotes_with_room_are_on_the_page_of_their_marks(tmp_path):
    text = (
        "# One\n\nWords.\n\nMarked[^a] twice[^b].\n\n> [!NOTE]\n> Aside[^c].\n\n[^a]: Ash.\n[^b]: Birch.\n[^c]: Cedar."
    )
    path = made(write_game(tmp_path / "game", {"prints.yaml": "book: {size: a5}", "rules/1.md": text}))
    assert {page_with(path, note) for note in ("Ash.", "Birch.", "Cedar.")} == {page_with(path, "Marked")}


def test_a_footnote_that_would_fall_on_a_picture_is_a_warning(tmp_path):
    Image.new("RGB", (1400, 2000), "teal").save(picture := io.BytesIO(), "PNG")
    text = "# C\n\n" + "Short.\n\n" * 12 + f"Marked[^a].\n\n![A map](map.png)\n{{: bleed}}\n\n[^a]: {words('n', 400)}"
    files = {"prints.yaml": "book: {size: a5}", "rules/1.md": text, "map.png": picture.getvalue()}
    game = write_game(tmp_path / "game", files)
    told = rulepress("build", game, "--only", "book", "--paper", "a4", "-o", tmp_path / "out").stderr
    assert "falls on the picture" in told
