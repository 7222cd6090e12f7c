"""Sets a book's section or a handout more plainly, step by step, until the proofreader finds nothing wrong.

WeasyPrint can lose or overprint a figure where floats, columns and page breaks meet, in more ways than can be foreseen.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from generator.diagnostics import Diagnostic
from generator.model.text import Figure
from generator.pdf.proofreading.faults import Misprint
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import figures_on

T = TypeVar("T")
_MOST_TRIES = 6


@dataclass(frozen=True)
class Plainness:
    """The figures that take their whole column instead of a side or a share, and whether there is only one column."""

    figures: tuple[Figure, ...] = ()
    one_column: bool = False


@dataclass(frozen=True)
class Printed(Generic[T]):
    """A PDF, its pages and its notes. `figures` are those with a side or a share, by their `data-figure`."""

    pdf: T
    pages: Sequence[Page]
    notes: list[Diagnostic]
    figures: Sequence[Figure]

    @property
    def misprints(self) -> list[Misprint]:
        return [note for note in self.notes if isinstance(note, Misprint)]


def without_misprints(attempt: Callable[[Plainness], Printed[T]], has_columns: bool) -> Printed[T]:
    """The first attempt that has no misprint. If none succeeds, the one that was set as the author asked.

    A faulty attempt's pages are let go, since they can take hundreds of megabytes.
    """
    last = attempt(plainness := Plainness())
    first = replace(last, pages=())
    for tries in range(_MOST_TRIES):
        if not last.misprints:
            break
        if not (plainer := next(_plainer(plainness, last, has_columns, hurry=tries >= _MOST_TRIES - 2), None)):
            break
        del last
        last = attempt(plainness := plainer)
    return first if last.misprints else last


def _plainer(plainness: Plainness, printed: Printed[T], has_columns: bool, hurry: bool) -> Iterator[Plainness]:
    """What is left to try, the least change first. In a `hurry`, all figures are changed at once."""
    pages = {number for misprint in printed.misprints for number in (misprint.page - 1, misprint.page) if number >= 0}
    near = [printed.figures[figure] for number in sorted(pages) for figure in figures_on(printed.pages[number])]
    for figures in (() if hurry else near, printed.figures):
        if figures:
            yield replace(plainness, figures=(*plainness.figures, *figures))
    # An author's CSS may mean what gets only a warning, and that is no reason to give up their columns.
    if has_columns and not plainness.one_column and any(one.severity == "error" for one in printed.misprints):
        yield replace(plainness, one_column=True)
