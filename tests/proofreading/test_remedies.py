"""Each remedy keeps a page right, and without it the proofreader objects at the line that wrote the words."""

import pytest

from generator.diagnostics import Diagnostic, Place
from generator.load.error_places import at_its_cause
from generator.outputs.book import breaks
from generator.outputs.cards import continuing, faces
from generator.outputs.cards.layouts import faces as layout_faces
from generator.outputs.handouts.markup import HandoutHtml
from generator.outputs.html import footnotes, remedies
from generator.outputs.html.prose import ProseHtml
from generator.pdf.proofreading.faults import Misprint
from generator.pdf.typesetting import fitting, text_fill, weasyprint_workarounds
from tests import pdfs
from tests.printing.tools import run, spreadsheet, typesetting_here
from tests.proofreading.judging import printed
from tests.support import write_game


def words(stem, count):
    return " ".join(f"{stem}{number}" for number in range(count))


def table(columns):
    rows = ([f"{stem}{number}" for number in range(columns)] for stem in ("Heading", "Unbreakable"))
    return "\n".join(f"| {' | '.join(row)} |" for row in (next(rows), ["---"] * columns, next(rows)))


def book(text, settings="size: a5"):
    return {"prints.yaml": f"book: {{{settings}}}", "rules/1.md": f"# Title\n\nFirst words:\n\n{text}\n"}


def handout(text):
    return {"prints.yaml": "handouts: {h: {columns: 2}}", "handouts/h.md": f"# Title\n\nFirst words:\n\n{text}\n"}


def deck(text, layout=""):
    files = {
        "kinds.yaml": f"card: {{name: Card{', layout: own' if layout else ''}}}",
        "entries/card.yaml": f"a: {{name: A, text: Short}}\nb:\n  name: B\n\n  text: {text}\n",
        "prints.yaml": "decks: {cards: {entries: [card]}}",
    }
    box = f'own: {{boxes: {{text: {{text: "{{{{ text }}}}", {layout}}}}}}}'
    return files | ({"layouts.yaml": box} if layout else {})


def errors(report):
    return [note for note in report if note.severity == "error"]


def no_narrowing(patch):
    patch.setattr(breaks, "_NARROWING", ())


def no_spanning_in_the_book(patch):
    patch.setattr(breaks.Adjustments, "mend", lambda *_: False)


def no_room_made_in_handouts(patch):
    patch.setattr(HandoutHtml, "make_room", lambda *_: False)


def no_list_start(patch):
    patch.setattr(weasyprint_workarounds, "_number_from_start", lambda _: None)


def no_running_on_of_notes(patch):
    patch.setattr(footnotes, "_MOST_UNBROKEN_LINES", 10_000)


def no_limit_to_floats(patch):
    patch.setattr(ProseHtml, "can_float", lambda *_: True)


def no_smaller_type_on_cards(patch):
    patch.setattr(fitting, "_TOLERANCE", 10_000)
    patch.setattr(faces, "can_measure", lambda *_: False)


def no_smaller_type_in_layouts(patch):
    patch.setattr(text_fill.TextFill, "fits", True)
    patch.setattr(layout_faces.estimates, "guessed_fit", lambda *_: continuing.Fit())


def no_further_cards(patch):
    patch.setattr(faces, "_holds_all", lambda *_: True)


def no_last_part(patch):
    usual = faces.Faces._divided
    patch.setattr(faces.Faces, "_divided", lambda *given: usual(*given)[:-1])


def nothing_more(patch):
    """The plainer settings, which every case does without, are this case's remedy."""


SIDEBAR = f"> {words('side', 500)}\n{{: right}}"
CODE = f"```\n{words('code', 14)}\n```\n{{: left 50%}}"
CASES = {
    "a table spans the book's columns": (book(table(4), "size: a5, columns: 2"), no_spanning_in_the_book, "1.md:"),
    "a table becomes lines": (book(table(12)), no_narrowing, "1.md:"),
    "a table spans a handout's columns": (handout(table(7)), no_room_made_in_handouts, "h.md:"),
    "a list keeps its numbers": (book("5. Smoke rises\n6. Fire"), no_list_start, "1.md:5:4"),
    "a note runs on": (book(f"Text[^1]\n\n[^1]: {words('note', 1000)}"), no_running_on_of_notes, "1.md:7:"),
    "a long sidebar does not float": (handout(SIDEBAR), no_limit_to_floats, "h.md:5:"),
    "a float takes its column": (handout(CODE), nothing_more, "h.md:6:"),
    "a card's type shrinks": (deck(words("word", 95)), no_smaller_type_on_cards, "card.yaml:5:"),
    "a box's type shrinks": (
        deck(words("word", 22), "at: [5, 5, 50, 15], size: 14"),
        no_smaller_type_in_layouts,
        "card.yaml:5:",
    ),
    "a card continues": (deck(words("word", 400)), no_further_cards, "card.yaml:5:"),
    "every part of a card is kept": (deck(words("word", 400)), no_last_part, "card.yaml:5:"),
}


@pytest.fixture
def no_plainer_settings(monkeypatch):
    with typesetting_here():
        monkeypatch.setattr(remedies, "_MOST_TRIES", 0)


@pytest.mark.parametrize("files", [files for files, *_ in CASES.values()], ids=CASES)
def test_with_its_remedy_a_page_is_right(tmp_path, files):
    path, report = printed(tmp_path, files)
    assert path and not report.failed


@pytest.mark.parametrize(("files", "remove", "place"), CASES.values(), ids=CASES)
def test_without_it_the_proofreader_objects(tmp_path, monkeypatch, no_plainer_settings, files, remove, place):
    remove(monkeypatch)
    first, *_ = errors(printed(tmp_path, files)[1])
    found = at_its_cause(first)
    assert isinstance(first, Misprint)
    assert place in str(found.place) and found.place.line >= 5


def test_one_column_is_the_last_remedy(tmp_path, monkeypatch):
    no_room_made_in_handouts(monkeypatch)
    path, report = printed(tmp_path, handout(table(7)))
    assert list(report) == [] and "Unbreakable6" in pdfs.text(path)


def test_a_remedy_leaves_the_figures_of_other_pages_at_their_sides(tmp_path):
    path, _ = printed(
        tmp_path, handout(f"{CODE}\n\n***\n\nWords.\n\n***\n\n> Aside\n{{: right 50%}}\n\n{words('w', 200)}")
    )
    last = {word.text: word for word in pdfs.page_words(path)[-1]}
    assert last["w0"].right < last["Aside"].left and last["w0"].top < last["Aside"].bottom


def test_a_lists_numbers_stay_beside_its_items_when_a_figure_is_on_their_side(tmp_path):
    path, _ = printed(tmp_path, book("> Aside\n>\n> More\n{: left 50%}\n\n1. Smoke\n2. Fire"))
    page = {word.text: word for page in pdfs.page_words(path) if "Smoke" in [one.text for one in page] for word in page}
    assert page["Aside"].right < page["1."].left < page["Smoke"].left < page["1."].right + 3


def test_a_centred_figure_stays_in_its_column_from_right_to_left(tmp_path, no_plainer_settings):
    files = book("> שלום עולם\n{: 60%}") | {"game.yaml": "format: 1\ntitle: T\nlanguage: he\n"}
    files["rules/1.md"] = files["rules/1.md"].replace("Title", "שלום").replace("First words", "שלום לכם " * 30)
    assert list(printed(tmp_path, files)[1]) == []


def test_a_label_at_the_edge_of_a_narrow_diagram_is_whole(tmp_path, no_plainer_settings):
    things = "".join(
        f"  - {{icon: meeple, label: {name}, at: {at}}}\n" for name, at in (("Wood", "left"), ("Buyers", "right"))
    )
    path, report = printed(tmp_path, handout(f"```diagram\nthings:\n{things}```\n{{: 50%}}"))
    assert list(report) == [] and {"Wood", "Buyers"} <= set(pdfs.text(path).split())


def test_a_build_stops_with_the_line_and_the_page_and_does_so_again_from_the_cache(tmp_path, monkeypatch):
    game = write_game(tmp_path / "game", book(f"{words('word', 600)}\n\n5. Smoke rises here\n6. Fire"))
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    with typesetting_here(), monkeypatch.context() as patch:
        no_list_start(patch)
        first = run("build", game, "--only", "book", "--paper", "a4", "-o", tmp_path / "out", status=1).stderr
    again = run("build", game, "--only", "book", "--paper", "a4", "-o", tmp_path / "out", status=1).stderr
    path, _ = printed(tmp_path, {}, "a4")
    page = next(number for number, text in enumerate(pdfs.page_texts(path), 1) if "Smoke" in text)
    assert f"“Smoke rises here” would be numbered 1 and not 5, on page {page}\n" in first and "1.md:7:4" in first
    assert again == first and not list(tmp_path.glob("out/**/*.pdf"))


def test_a_fault_on_a_card_is_at_its_own_row_of_a_spreadsheet(tmp_path, monkeypatch):
    no_further_cards(monkeypatch)
    rows = [{"name": "A", "text": "Short", "back": "Behind"}, {"name": "B", "text": words("word", 400)}]
    files = {name: text for name, text in deck("").items() if name != "entries/card.yaml"}
    (found,) = errors(printed(tmp_path, files | {"entries/card.csv": spreadsheet(rows)})[1])
    assert at_its_cause(found).place.cell == "A3"


def test_words_that_another_file_wrote_are_found_there(tmp_path):
    game = write_game(tmp_path / "game", book("Shown here.") | deck("The *lamp* gutters, and [[a]] goes out"))
    note = Diagnostic("error", "Lost", Place(str(game / "rules/1.md")), words="CARD B The lamp gutters, and A goes")
    assert str(at_its_cause(note).place).endswith("card.yaml:5:9")


def test_a_table_of_entries_has_a_fields_note_in_its_heading(tmp_path):
    files = handout("```entries\nkind: card\nstyle: table\n```") | {
        "kinds.yaml": "card: {name: Card, fields: {cost: {type: integer, note: in oil}}}",
        "entries/card.yaml": "a: {name: A, cost: 1}\nb: {name: B, cost: 2}",
    }
    path, report = printed(tmp_path, files)
    assert list(report) == [] and "Cost in oil" in pdfs.text(path)
