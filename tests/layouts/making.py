"""Small games that have a layout, and what comes of them."""

import json
import textwrap

from generator.diagnostics import Report
from generator.load.game import load_game
from tests.printing.tools import run
from tests.support import write_game

KINDS = """
thing:
  layout: plain
  fields:
    cost: {type: integer, required: false}
    note: {type: text, required: false}
    rare: {type: boolean, required: false}
    sort: {type: choice, choices: [low, middle, high], required: false}
    groups: {type: list, of: text, required: false}
    friend: {type: ref, kind: thing, required: false}
    stats: {type: record, required: false, fields: {might: integer}}
    hidden: {type: text, required: false, secret: true}
"""
NAME = 'name: {text: "{{ name }}", at: [5, 5, 53, 8], size: 12}'
TEXT = 'rules: {text: "{{ text }}", at: [5, 15, 53, 68], size: 10}'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="#e60000"/></svg>'


def game(folder, boxes, entries="one: {name: One}", deck="", layout="", files=None):
    """`boxes` are lines of the layout `plain`, the first of them on line 4 of layouts.yaml."""
    lines = textwrap.indent("\n".join(boxes), "    ")
    usual = {
        "kinds.yaml": KINDS,
        "layouts.yaml": f"plain:\n  {layout or 'size: poker'}\n  boxes:\n{lines}\n".encode(),
        "entries/thing.yaml": entries,
        "prints.yaml": f"decks:\n  cards: {{entries: [thing], {deck}}}\n",
    }
    return write_game(folder / "trial", usual | (files or {}))


def front(path):
    """The design of the entry `one`, in a game that has nothing wrong with it."""
    loaded = load_game(path, report := Report())
    assert not list(report), "\n".join(map(str, report))
    return loaded.designs[loaded.entries["thing"]["one"].address]


def built(path, *options, name="cards", status=0):
    """The deck's PDF, and what the build said."""
    output = path.parent / "out"
    done = run("build", path, "--only", "decks", "--paper", "a4", "-o", output, *options, status=status)
    return output / path.name / "decks" / f"{name}-a4.pdf", done.stderr


def faults(path):
    """What `check` finds, as its severity, place and message."""
    found = json.loads(run("check", path, "--json", status=None).stdout)
    return [(one["severity"], f"{one['file'].rpartition('/')[2]}:{one['line']}", one["message"]) for one in found]


def words(count, start=0):
    return " ".join(f"w{number}{'.' if number % 9 == 8 else ''}" for number in range(start, start + count))
