"""Sheets with clocks, dots, columns of panels and several pages."""

import cmath
import math
from itertools import combinations, groupby

import pikepdf
import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests import pdfs
from tests.kit.reading import has
from tests.printing.tools import colour_at, run
from tests.support import write_game

FILES = {
    "game.yaml": "format: 1\ntitle: Canal Dogs",
    "kinds.yaml": "rogue: {fields: {prowl: integer, heat: integer}}",
    "entries/rogue.yaml": "ida: {name: Ida, prowl: 3, heat: 2}\nbo: {name: Bo, prowl: 0, heat: 6}",
    "prints.yaml": """
        sheets:
          rogue:
            orientation: landscape
            filled: rogue
            pages:
              - panels:
                  - title: Body
                    width: 6
                    rows:
                      - [{label: Armour, boxes: 1}, Wounds]
                      - [{label: Coin, boxes: 2}, Debts]
                      - [{label: Heat, clock: 6, from: heat}]
                  - {title: Story, under: true, rows: [[{label: Past, lines: 2}]]}
                  - title: Actions
                    width: 6
                    rows:
                      - [{dots: 4, text: Prowl, from: prowl, marked: 1}]
                      - [{boxes: 1, text: Rope}, {boxes: 1, text: Lantern}]
              - title: Crew
                panels: [{rows: [[Lair]]}]
          contact: {size: a6, notes: false, panels: [{rows: [[Name], [{label: Trust, clock: 4}]]}]}
        kit:
          player: [{print: rogue, deal: true}, contact]
          extras: {sign: never, sign-up: never, tents: never, zine: never}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("playbooks") / "dogs", FILES)


@pytest.fixture(scope="module")
def built(game):
    run("build", game, "--only", "handouts", "--paper", "a4", "-o", game.parent / "out")
    return game.parent / "out/dogs/handouts"


def fields(path, page=0):
    """Each form field's hint and place, as a `Word`."""
    with pikepdf.open(path) as pdf:
        height, found = float(pdf.pages[page].MediaBox[3]), []
        for note in (note for note in pdf.pages[page].Annots if "/FT" in note):
            left, right = sorted(float(note.Rect[n]) * pdfs.MM for n in (0, 2))
            top, bottom = sorted((height - float(note.Rect[n])) * pdfs.MM for n in (1, 3))
            found.append(pdfs.Word(str(note.TU), left, top, right, bottom))
        return found


def by_text(words):
    return {word.text: word for word in words}


def test_each_copy_has_all_its_pages_and_every_field_its_own_name(built):
    assert pdfs.page_sizes(built / "rogue-a4.pdf") == [(297, 210)] * 2
    headings = ["Canal Dogs Ida", "Canal Dogs · Crew Ida", "Canal Dogs Bo", "Canal Dogs · Crew Bo"]
    texts = pdfs.page_texts(built / "rogue-filled-a4.pdf")
    assert all(has(text, heading) for text, heading in zip(texts, headings, strict=True))
    with pikepdf.open(built / "rogue-filled-a4.pdf") as pdf:
        names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
    assert len(set(names)) == len(names) > 20


def test_a_clock_has_equal_segments_which_are_filled_clockwise_from_the_top(built):
    ticks = [field for field in fields(built / "rogue-a4.pdf") if field.text.startswith("Heat")]
    middles = [complex(*tick.centre) for tick in ticks]
    centre = sum(middles) / 6
    turns = [cmath.phase((middle - centre) * 1j) / math.tau % 1 for middle in middles]
    assert turns == pytest.approx([(segment + 0.5) / 6 for segment in range(6)], abs=0.005)
    for one, other in combinations(ticks, 2):
        assert (
            max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) > -0.01
        )

    def is_inked(image, point):
        return min(colour_at(image, point, 300)) < 128

    blank, ida = (pdfs.images(built / name, 300)[0] for name in ("rogue-a4.pdf", "rogue-filled-a4.pdf"))
    ring = [is_inked(blank, centre + cmath.rect(4.5, math.tau * (step + 5) / 720)) for step in range(720)]
    assert sum(inked for inked, _ in groupby(ring)) == 6
    assert [is_inked(ida, middle) for middle in middles] == [True] * 2 + [False] * 4


def test_dots_are_filled_to_the_entrys_number_and_the_rest_can_be_ticked(built):
    def open_dots(name, page):
        return [int(field.text[-1]) for field in fields(built / name, page) if field.text.startswith("Prowl")]

    assert open_dots("rogue-a4.pdf", 0) == [2, 3, 4]
    assert (open_dots("rogue-filled-a4.pdf", 0), open_dots("rogue-filled-a4.pdf", 2)) == ([4], [1, 2, 3, 4])
    dots = [field for field in fields(built / "rogue-filled-a4.pdf", 2) if field.text.startswith("Prowl")]
    ida = pdfs.images(built / "rogue-filled-a4.pdf", 300)[0]
    assert [max(colour_at(ida, complex(*dot.centre), 300)) < 128 for dot in dots] == [True, True, True, False]
    assert min(colour_at(ida, complex(dots[0].left + 0.1, dots[0].top + 0.1), 300)) > 200


def test_a_box_is_nearer_its_own_label_than_the_next(built):
    words, boxes = by_text(pdfs.page_words(built / "rogue-a4.pdf")[0]), by_text(fields(built / "rogue-a4.pdf"))
    for own, following in (("Armour", "Coin"), ("Coin", "Heat")):
        box = boxes[f"{own} 1"]
        assert box.top - words[own].bottom < (words[following].top - box.bottom) / 2
    assert 0 < words["Rope"].left - boxes["Rope 1"].right < 2 < boxes["Lantern 1"].left - words["Rope"].right


def test_a_panel_under_another_shares_its_column_and_reaches_the_foot(built):
    boxes = by_text(fields(built / "rogue-a4.pdf"))
    assert boxes["Heat 4"].bottom < boxes["Past"].top and boxes["Past"].right < 148.5 < boxes["Rope 1"].left
    assert 185 < boxes["Past"].bottom < 200


def test_small_sheets_share_the_paper_and_are_filled_in_separately(built):
    names = [field for field in fields(built / "contact-a4.pdf") if field.text == "Name"]
    labels = [word for word in pdfs.page_words(built / "contact-a4.pdf")[0] if word.text == "Name"]
    assert len(names) == len(labels) == 4
    assert all(any(abs(one.left - word.left) + abs(one.top - word.bottom) < 1 for word in labels) for one in names)
    with pikepdf.open(built / "contact-a4.pdf") as pdf:
        assert len({str(field.T) for field in pdf.Root.AcroForm.Fields}) == 4 * 5


def test_a_kit_deals_a_whole_playbook_on_one_sheet(game):
    run("kit", game, "--tables", 1, "--players", 2, "--paper", "a4", "-o", game.parent / "kit")
    texts = pdfs.page_texts(next((game.parent / "kit").rglob("paper-a4.pdf")))
    assert texts[4].count("Trust") == 2 and not texts[5] and len(texts) == 10
    owners = [next(name for name in ("Ida", "Bo") if name.lower() in text.lower().split()) for text in texts[6:]]
    assert owners in (["Ida", "Ida", "Bo", "Bo"], ["Bo", "Bo", "Ida", "Ida"])


def test_a_sign_in_a_dark_colour_wants_colour_and_a_sheet_does_not(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Dark\ntheme: {name: classic, colour: '#5b1a1a'}",
        "prints.yaml": "sheets: {pass: {panels: [title: A]}}\nkit: {player: [pass], extras: {zine: never}}",
    }
    run(
        "kit",
        write_game(tmp_path / "dark", files),
        "--tables",
        1,
        "--players",
        1,
        "--paper",
        "a4",
        "-o",
        tmp_path / "o",
    )
    assert has(pdfs.page_texts(next((tmp_path / "o").rglob("paper-a4.pdf")))[0], "Colour pages 5-6 All Scale")


def test_a_page_that_is_too_long_is_named(tmp_path):
    long = FILES | {"prints.yaml": FILES["prints.yaml"].replace("{rows: [[Lair]]}", "{repeat: 40, rows: [[Lair]]}")}
    done = run(
        "build", write_game(tmp_path / "g", long), "--only", "handouts", "--paper", "a4", "-o", tmp_path, status=1
    )
    assert "page 2 of “Rogue” is" in done.output


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("entries/rogue.yaml", "heat: 6", "heat: 7", "`heat` is 7, which does not fit the clock"),
        ("prints.yaml", "from: prowl", "from: name", "`name` is not a number, so it does not fit the dots"),
        ("prints.yaml", "marked: 1", "marked: 5", "this field has no room for 5 to be marked"),
        ("prints.yaml", "clock: 6", "clock: 6, dots: 2", "a field cannot have both `dots` and `clock`"),
        ("prints.yaml", "under: true", "under: true, width: 3", "a panel is as wide as the one that it is `under`"),
        ("prints.yaml", "{rows: [[Lair]]}", "{under: true}", "there is no panel above this one"),
        ("prints.yaml", "size: a6", "pages: [panels: [title: A]]", "a sheet cannot have both `panels` and `pages`"),
    ],
)
def test_mistakes_are_named(tmp_path, file, old, new, message):
    load_game(write_game(tmp_path, FILES | {file: FILES[file].replace(old, new)}), report := Report())
    assert [found.message for found in report] == [message]
