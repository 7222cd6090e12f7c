"""Every figure in the page of limits is the code's. `test_limits` has those that are constants in `load/limits.py`."""

import re

import pytest

from generator.load import limits
from generator.load.content import entry_files, source
from generator.load.files import fonts
from generator.load.files.svg import features
from generator.load.resolve.prints import pieces
from generator.load.resolve.prose.blocks import card, components, tally
from generator.outputs.exports import png
from generator.pipeline import fetching, pulling
from tests.load.helpers import problems
from tests.load.limit_rows import ROWS
from tests.support import ROOT

PAGE = (ROOT / "docs/reference/limits.md").read_text("utf-8")
TABLE = re.findall(r"(?m)^\| (.*?) \| (.*?) \|$", PAGE.partition("## What a game folder")[0])[1:]


def figures(start):
    (row,) = (limit for what, limit in TABLE if what.startswith(start))
    return [int(figure.replace(",", "")) for figure in re.findall(r"\b\d[\d,]*", row)]


def chapter(text):
    return {"rules/01-a.md": f"# A\n\n{text}\n"}


def drawing(levels):
    inside = "<g>" * levels + "</g>" * levels
    return chapter("![A](a.svg)") | {
        "a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>'
    }


def listed(count):
    """A print that names that many entries, most of them many times."""
    names = ", ".join(["card"] * (count // 1000) + ["card.c0"] * (count % 1000))
    rows = "id,name,tags\n" + "".join(f"c{n},Card {n},t{n}\n" for n in range(1000))
    return {
        "kinds.yaml": "card: {}",
        "entries/card.csv": rows,
        "prints.yaml": f"decks: {{a: {{entries: [{names}], tags: [t0]}}}}",
    }


# A row, which of its figures, and a game with that many of the thing.
EDGES = {
    "lists": ("Nesting of Markdown", 0, lambda n: chapter("".join(f"{'  ' * level}- a\n" for level in range(n)))),
    "quotes": ("Nesting of Markdown", 1, lambda n: chapter("> " * n + "a")),
    "marks": ("Brackets", 0, lambda n: chapter("a " + "* " * n)),
    "drawing": ("An SVG", 2, drawing),
    "entries": ("Entries that one list", 0, listed),
}
# Figures that are not constants in `load/limits.py`, by their place in the row.
OTHERS = {
    "A style sheet's pictures": {0: limits.TEXT_BYTES // limits.MEGABYTE},
    "Nesting of Markdown": {2: 2 * limits.NESTING},
    "An SVG": {3: features.MOST_EFFECTS},
    "A font": {1: fonts._MOST_FACES},
    "Paths in a kind's": {0: source._MOST_PATHS, 1: source._LONGEST_PATH},
    "A board's": {0: pieces._MOST_BOARDS},
    "Kinds that name": {0: entry_files._MOST_NAMED_FILES},
    "What `pull`": {0: pulling._MOST_FILES, 1: fetching.SECONDS, 2: fetching.REDIRECTS},
    "Values in a `tally`": {0: tally._MOST_ROWS, 1: tally._MOST_COLUMNS},
    "Cards in one `card`": {0: card._MOST_CARDS, 1: card._MOST_LABELS},
    "Items under a": {0: components._MOST_LISTED},
    "An exported picture": {0: png._MOST_MEGAPIXELS},
}


@pytest.mark.parametrize("name", EDGES)
def test_the_stated_figure_is_accepted_and_one_more_is_refused_with_it(tmp_path, name):
    start, place, game = EDGES[name]
    most = figures(start)[place]

    def refusals(count):
        return [one.message for one in problems(tmp_path / f"game{count}", game(count)) if one.severity == "error"]

    assert refusals(most) == []
    assert [f"{most:,}" in message for message in refusals(most + 1)] == [True]


def test_brackets_are_refused_at_the_stated_figure(tmp_path):
    count = figures("Brackets")[1]
    assert problems(tmp_path / "fewer", chapter("[a " * (count - 1))) == []
    assert f"{count} open brackets" in problems(tmp_path / "more", chapter("[a " * count))[0].message


@pytest.mark.parametrize("start", OTHERS)
def test_the_other_figures(start):
    assert {place: figures(start)[place] for place in OTHERS[start]} == OTHERS[start]


def test_no_row_is_untested():
    starts = (*ROWS.values(), *OTHERS, *(start for start, _, _ in EDGES.values()))
    assert [what for what, _ in TABLE if not what.startswith(starts)] == []
