"""Measures how far down their columns long random books are filled. `python -m tests.book.fullness` prints it."""

import json
import random
import tempfile
from pathlib import Path
from statistics import mean

from generator.model.book import TRIMS
from generator.outputs.book.layout import PageLayout
from tests import pdfs
from tests.proofreading.random_games import THEMES, Sample, Writer
from tests.support import rulepress, write_game


def column_fills(folder, seed, size, columns, blocks):
    """For each column of a chapter, bar those of its last page, the share of its height down to its last word."""
    chance = random.Random(seed)
    writer = Writer(chance, "en", Sample("book", size))
    kinds = (writer.paragraph, writer.heading, writer.numbers, writer.quote, lambda: writer.table(3), writer.listed)
    text = writer.joined(["# Long", *(write() for write in chance.choices(kinds, (5, 4, 1, 2, 1, 1), k=blocks))])
    data = {
        "game": {"format": 1, "title": "Trial", "theme": {"name": THEMES[seed % len(THEMES)]}},
        "prints": {"book": {"size": size, "columns": columns, "omit": ["contents", "index"]}},
        "kinds": {"thing": {"name": "Thing", "fields": {"cost": "integer"}}},
        "entries/thing": writer.entries,
    }
    files = {f"{name}.yaml": json.dumps(value) for name, value in data.items()}
    rulepress("book", write_game(folder / "game", {**files, "rules/1.md": text}), "-o", folder / "book.pdf")
    layout, fills = PageLayout(TRIMS[size], columns, trimmed=True), []
    for words in pdfs.page_words(folder / "book.pdf")[2:-2]:
        for column in range(columns):
            inside = (word for word in words if word.centre[0] * columns // layout.size.width == column)
            lowest = max(word.bottom for word in inside if word.top < layout.top + layout.height)
            fills.append((lowest - layout.top) / layout.height)
    return fills


if __name__ == "__main__":
    for seed, (size, columns, blocks) in enumerate((("a5", 1, 200), ("a4", 2, 350), ("letter", 2, 350))):
        with tempfile.TemporaryDirectory() as scratch:
            fills = column_fills(Path(scratch), seed, size, columns, blocks)
        short = sum(fill < 0.8 for fill in fills)
        print(f"{size}: {len(fills)} columns, mean {mean(fills):.0%}, least {min(fills):.0%}, {short} under 80%")
