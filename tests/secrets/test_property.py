"""A word that is hidden by any means is in no file of the players' folder, whatever was made before and after."""

import os
import random
import shutil
from pathlib import Path

import pytest

from tests import hidden_pictures
from tests.printing.tools import run, spreadsheet
from tests.secrets import means
from tests.secrets.searching import files_holding
from tests.support import write_game

WORD = "Zqxyzzy"
# More, for a longer search: RULEPRESS_SEEDS=500 pytest tests/secrets/test_property.py
SEEDS = range(int(os.environ.get("RULEPRESS_SEEDS", 16)))
ROWS = [{"name": "Anvil", "text": "Heavy."}, {"name": "Bell", "text": "Loud."}]
PRINTS = "handouts: {aid: {}}\ndecks:\n  main: {entries: [card]}\n"
GAME = {
    "kinds.yaml": "card: {}\nspy: {fields: {aim: text}}",
    "entries/card.csv": spreadsheet(ROWS),
    "entries/spy.yaml": "ann: {name: Ann, aim: Win}",
    "rules/01-play.md": "# Play\n\nDraw a card.",
    "handouts/aid.md": "# Aid\n\nDraw.",
    "prints.yaml": PRINTS,
}
PAPERS = (("--paper", "a4"), ("--paper", "letter"))


def in_prose(chance):
    """Each of these gives the files with the word in plain view, and then with it hidden."""
    place = chance.choice(
        [
            lambda text: {"rules/01-play.md": f"# Play\n\n{text}\n\nDraw a card."},
            lambda text: {"handouts/aid.md": f"# Aid\n\n{text}\n\nDraw."},
            lambda text: {"entries/card.csv": spreadsheet([*ROWS, {"name": "Cog", "text": f"Turns.\n\n{text}"}])},
        ]
    )
    marked = chance.choice(chance.choice([means.HELD_PROSE] * 3 + [[text for text, _ in means.REFUSED_PROSE]]))
    return place(WORD), place(marked.replace("SECRET", WORD))


def in_a_chapter(chance):
    marking = chance.choice(means.HELD_FRONT_MATTER + means.REFUSED_FRONT_MATTER)
    text = f"# The {WORD}\n\nIt is {WORD}."
    return {"rules/02-plot.md": text}, {"rules/02-plot.md": f"---\nlayout: page\n{marking}\n---\n{text}"}


def in_a_row(chance):
    column, value = chance.choice(means.HELD_COLUMNS + means.REFUSED_COLUMNS)
    row = {"name": WORD, "text": f"It is {WORD}."}
    return tuple({"entries/card.csv": spreadsheet([*ROWS, one])} for one in (row, row | {column: value}))


def in_a_deck(chance):
    files = {"entries/spy.yaml": f"ann: {{name: Ann, aim: {WORD}}}"}
    return tuple(files | {"prints.yaml": f"{PRINTS}  spies: {{entries: [spy]{key}}}"} for key in ("", ", audience: gm"))


def in_a_field(chance):
    shown = (
        "slips: {p: {entries: [spy], inside: aim}}",
        "sheets: {p: {filled: spy, panels: [{rows: [[{from: aim}]]}]}}",
    )
    files = {"entries/spy.yaml": f"ann: {{name: Ann, aim: {WORD}}}", "prints.yaml": PRINTS + chance.choice(shown)}
    return files, files | {"kinds.yaml": "card: {}\nspy: {fields: {aim: {type: text, secret: true}}}"}


def in_a_picture(chance):
    name, data = hidden_pictures.hiding(WORD, chance)
    shown = chance.choice(
        [
            {"rules/01-play.md": f"# Play\n\n![A map](art/{name})"},
            {"entries/card.csv": spreadsheet([{**ROWS[0], "image": f"art/{name}"}])},
            {
                "game.yaml": "format: 1\ntitle: Trial\ntheme: {css: own.css}",
                "own.css": f".frame, .page {{ background: url('art/{name}') }}",
            },
        ]
    )
    return {}, shown | {f"art/{name}": data}


def some_command(chance, may_be_for_gm):
    paper = chance.choice(PAPERS)
    command = chance.choice(
        [
            ("build", "game", *paper),
            ("build", "game", "--only", chance.choice(["site", "decks", "handouts", "book"]), *paper),
            ("export", "game", "--to", chance.choice(["png", "shop", "tts", "epub"])),
            ("changes", "game", "--since", "old", *paper),
            ("kit", "game", "--tables", 1, "--players", 1, *paper),
        ]
    )
    is_for_gm = may_be_for_gm and command[0] != "kit" and chance.random() < 0.2
    return (*command, "--audience", "gm") if is_for_gm else command


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hidden_word_is_nowhere_in_the_players_folder(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    chance = random.Random(seed)
    ways = (in_prose, in_a_chapter, in_a_row, in_a_deck, in_a_field, in_a_picture, in_prose, in_a_picture)
    in_view, hidden = ways[seed % len(ways)](chance)
    write_game(Path("old"), GAME)
    write_game(Path("game"), GAME | in_view)
    for _ in range(chance.randint(1, 3)):
        run(*some_command(chance, may_be_for_gm=False))
    if chance.random() < 0.5:
        shutil.copytree("game", "old", dirs_exist_ok=True)
    write_game(Path("game"), GAME | hidden)
    before = files_holding(WORD, Path("output"))
    for _ in range(chance.randint(1, 2)):
        done = run(*some_command(chance, may_be_for_gm=True), status=None)
        if done.exit_code:
            assert "error" in done.stderr and "--> game" in done.stderr
        assert files_holding(WORD, Path("output")) == (before if done.exit_code else [])
