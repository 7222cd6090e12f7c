"""Prints a random game, and has Poppler judge the PDF. Poppler shares no code with the proofreader."""

import re
from collections import defaultdict
from itertools import combinations

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.sizes import Paper
from generator.outputs.book import book_pdf
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.tasks import pdf_tasks
from tests import pdfs
from tests.book.making import Runner
from tests.proofreading.random_games import CORE
from tests.support import write_game

# In millimetres: how far two words may run into each other, and how far a list's number may be from its item.
_TOUCH, _NEAR = 0.5, 14
_RUN_TOGETHER = re.compile("[a-z][א-ת]|[א-ת][a-z]")


def printed(folder, files, paper="a4", runner=None):
    """The game's one PDF and its report. Only errors other than the proofreader's leave no PDF."""
    report, paper, path = Report(), Paper.parse(paper), folder / "printed.pdf"
    game = load_game(write_game(folder / "game", files), report)
    assert game and not report.failed, "\n".join(map(str, report))
    context = BuildContext(game, PrintOptions(papers=(paper,), layout="fronts"), runner or Runner(), report)
    with report.catching():
        tasks = list(pdf_tasks(context, ["handouts", "decks"]))
        path.write_bytes(tasks[0].make()[0].data if tasks else book_pdf(context, paper)[0])
    return path if path.exists() else None, report


def _cores(text):
    """Poppler gives a Hebrew word's letters from left to right."""
    is_hebrew = any("א" <= letter <= "ת" for letter in text)
    return CORE.findall(text[::-1] if is_hebrew else text.lower())


def _overlap(one, other):
    """Whether the middles of two words meet. Their boxes are as tall as their font, which may be taller than a line."""
    across = min(one.right, other.right) - max(one.left, other.left)
    height = min(one.bottom - one.top, other.bottom - other.top)
    is_outline = one.text == other.text
    return across > _TOUCH and abs(one.centre[1] - other.centre[1]) < 0.3 * height and not is_outline


def _has_number(word, number, page):
    """Whether a list's number stands next to the word. Poppler sometimes joins the two."""

    def is_beside(other):
        gap = max(other.left - word.right, word.left - other.right)
        return abs(other.centre[1] - word.centre[1]) < 1.5 and gap < _NEAR

    return any(other.text.strip(".") == str(number) and is_beside(other) for other in page) or str(number) in word.text


def poppler_faults(path, sample):
    """What is wrong with a sample's PDF, in words."""
    pages, found = pdfs.page_words(path), defaultdict(list)
    for number, (page, (width, height)) in enumerate(zip(pages, pdfs.page_sizes(path), strict=True), 1):
        own = [word for word in page if _cores(word.text)]
        for word in own:
            found[_cores(word.text)[0]].append((number, word))
            for core in _cores(word.text)[1:]:
                found[core].append((number, word))
            if _RUN_TOGETHER.search(word.text):
                yield f"{word.text} lacks a space on page {number}"
            if not (word.left >= 0 and word.right <= width and 0 <= word.centre[1] <= height):
                yield f"{word.text} is off page {number}"
        pairs = (pair for pair in combinations(own, 2) if _overlap(*pair))
        yield from (f"{one.text} is over {other.text} on page {number}" for one, other in pairs)
    yield from (f"{core} is lost" for core in sorted(sample.repeatable) if not found[core])
    for run in sample.runs:
        yield from (f"{core} is printed {len(found[core])} times" for core in run if len(found[core]) != 1)
        numbers = [found[core][0][0] for core in run if found[core]]
        if numbers != sorted(numbers):
            yield f"the words after {run[0]} are out of order"
        # Of words that go against the direction of their list, the last is next to the number.
        places = (place for core in run for place in found[core])
        number = sample.numbered.get(run[0])
        if number is not None and not any(_has_number(word, number, pages[page - 1]) for page, word in places):
            yield f"{run[0]} lacks its number {number}"
