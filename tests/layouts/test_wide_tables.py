"""A table that is too wide for a card is printed as labelled lines."""

import pytest

from tests import pdfs
from tests.layouts.making import NAME, TEXT, built, game, words
from tests.printing.tools import deck
from tests.support import write_game

HEADINGS = ["Characteristic", "Consequences", "Requirements", "Opportunities", "Circumstances"]
LINES = " ".join(f"{heading} {row}{n}" for row in "ab" for n, heading in enumerate(HEADINGS))


def table(headings, *rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


WIDE = table(HEADINGS, *([f"{row}{n}" for n in range(5)] for row in "ab"))
NARROW = table(["Roll", "Gain"], ["1", "gold"], ["2", "silver"])


def assert_inside_one_card(page):
    cells = [word for word in page if word.text in HEADINGS]
    assert max(word.right for word in cells) - min(word.left for word in cells) < 40


@pytest.mark.parametrize("column", ["text", "back"])
def test_only_the_wide_table_of_a_built_in_card_becomes_lines(tmp_path, column):
    pdf, _ = deck(tmp_path, [{"name": "Chart", "text": "Front", column: f"{WIDE}\n\n{NARROW}"}])
    assert f"{LINES} roll gain 1 gold 2 silver".lower() in pdfs.text(pdf).lower()
    assert_inside_one_card(pdfs.page_words(pdf)[column == "back"])


@pytest.mark.parametrize("box", [TEXT, 'rules: {stack: [{text: "{{ text }}"}], at: [5, 15, 53, 68]}'])
def test_in_a_layout(tmp_path, box):
    pdf, said = built(game(tmp_path, [NAME, box], f"one: {{name: One, text: {WIDE!r}}}".replace("'", '"').encode()))
    assert LINES in pdfs.text(pdf) and "warning" not in said
    assert_inside_one_card(pdfs.page_words(pdf)[0])


def test_a_column_to_write_in_keeps_its_heading(tmp_path):
    text = table(HEADINGS, ["a0", "a1", "", "a3", ""], ["b0", "b1", "b2", "b3", ""])
    printed = pdfs.text(deck(tmp_path, [{"name": "Chart", "text": text}])[0])
    assert (printed.count("Requirements"), printed.count("Circumstances")) == (1, 2)


def test_a_row_that_is_taller_than_a_card_continues(tmp_path):
    pdf, _ = deck(tmp_path, [{"name": "Chart", "text": table(["Roll", "Gain"], ["1", words(500)])}])
    assert [word for word in pdfs.text(pdf).split() if word[0] == "w" and word[1].isdigit()] == words(500).split()


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("entries\nkind: gear\nstyle: table", "Gear Rope Characteristic 0 Consequences 1 Requirements 2"),
        ("entries\nkind: gear\nstyle: stats", "Characteristic 0 Consequences 1 Requirements 2"),
        ("table\nluck", "1d6 1–2 Result Bad Chance 33% 1d6 3–6 Result"),
    ],
)
def test_blocks(tmp_path, block, expected):
    fields = ", ".join(f"{name.lower()}: integer" for name in HEADINGS)
    values = ", ".join(f"{name.lower()}: {n}" for n, name in enumerate(HEADINGS))
    rows = f"{{bad: {{range: 1-2, name: Bad}}, good: {{range: 3-6, name: Good, text: {'m' * 24}}}}}"
    files = {
        "kinds.yaml": f"gear: {{fields: {{{fields}}}}}\ncard: {{}}",
        "entries/gear.yaml": f"rope: {{name: Rope, {values}}}",
        "entries/card.yaml": f'one: {{name: One, text: "```{block}\n```"}}'.replace("\n", "\\n"),
        "tables.yaml": f"luck: {{name: Luck, dice: 1d6, rows: {rows}}}",
        "prints.yaml": "decks: {cards: {entries: [card]}}",
    }
    assert expected in pdfs.text(built(write_game(tmp_path / "trial", files))[0])
