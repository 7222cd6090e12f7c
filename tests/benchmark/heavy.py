"""Work shaped like a published role-playing game's: spells that run over several cards, and a long bestiary.

The numbers of words follow those of the 319 spells and 334 monsters in the fifth edition's SRD. The words are ours.
"""

import csv
import json
import random

from tests.benchmark.samples import WORDS
from tests.support import write_game

SPELLS, BEASTS = 319, 334
SCHOOLS = ("Tide", "Ember", "Gale", "Stone", "Dream", "Rust", "Thorn", "Frost")
ABILITIES = ("might", "speed", "grit", "wits", "will", "charm")
_SMALL_WORDS = ("the", "a", "of", "to", "it", "and", "you", "on", "that", "is", "or", "2d6", "30", "within")
_LONG_WORDS = ("concentration", "unoccupied", "additional", "successful", "disadvantage")
_KIND = """
beast:
  style: stats
  fields:
    armour: {type: integer}
    health: text
    moves: text
    ABILITIES
    senses: text
    challenge: text
    traits: {type: prose, required: false}
    actions: prose
""".replace("ABILITIES", "\n    ".join(f"{name}: integer" for name in ABILITIES))


def _words(pick, count):
    return " ".join(pick.choices([*WORDS, *_SMALL_WORDS * 2, *_LONG_WORDS], k=count))


def _paragraphs(pick, count, usual):
    """Paragraphs of about `usual` words, with `count` in all."""
    sizes = [count // (many := max(1, round(count / usual)))] * many
    sentences = ([max(3, size // (few := max(1, size // 17)))] * few for size in sizes)
    return [" ".join(f"{_words(pick, length).capitalize()}." for length in lengths) for lengths in sentences]


def write_spells(path):
    pick = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "subtitle", "cost", "text"])
        for number in range(SPELLS):
            labels = "Range", "Components", "Duration", "Casting time", "Classes"
            facts = " · ".join(f"**{label}** {_words(pick, pick.randint(2, 5))}" for label in labels)
            text = _paragraphs(pick, min(700, round(pick.lognormvariate(4.85, 0.7))), 42)
            name = f"{pick.choice(WORDS)} {pick.choice(WORDS)} {number}".title()
            writer.writerow([name, pick.choice(SCHOOLS), number % 10, "\n\n".join((facts, *text))])


def write_bestiary(folder):
    """All the stat blocks are in one chapter, in two columns."""
    pick = random.Random(0)

    def passages(count):
        return "\n\n".join(f"***{pick.choice(WORDS).title()}.*** {one}" for one in _paragraphs(pick, count, 30))

    def beast(number):
        count = min(850, round(pick.lognormvariate(4.75, 0.75)))
        return {
            "name": f"{pick.choice(WORDS)} {pick.choice(WORDS)} {number}".title(),
            "subtitle": _words(pick, 4).capitalize(),
            "armour": pick.randint(8, 22),
            **{name: _words(pick, pick.randint(2, 7)) for name in ("health", "moves", "senses", "challenge")},
            **{name: pick.randint(1, 25) for name in ABILITIES},
            "traits": passages(count // 3),
            "actions": passages(count - count // 3),
        }

    files = {
        "kinds.yaml": _KIND,
        "entries/beast.json": json.dumps([beast(number) for number in range(BEASTS)], indent=1),
        "prints.yaml": "book: {size: letter, columns: 2}\n",
        "rules/01-beasts.md": "# Beasts\n\nThey are in no order.\n\n```entries\nkind: beast\n```\n",
    }
    return write_game(folder, files)
