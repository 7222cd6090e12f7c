"""What every output is given, and what it gives back."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol, TypeVar

from generator.diagnostics import Diagnostic, Place, Report
from generator.model.game import Game
from generator.model.sizes import Paper, Size
from generator.outputs.credits import notice
from generator.outputs.html.style import Style
from generator.pdf.pages import PdfInfo

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Artifact:
    """`path` is relative, with forward slashes."""

    path: str
    data: bytes = field(repr=False)


# Gives the bytes of one of the game's files, whether this build made it or an earlier one.
ReadFile = Callable[[str], bytes]


@dataclass(frozen=True)
class Task:
    """`place` is where to point if it fails. `finish` makes any files that must wait for every other task."""

    name: str
    place: Place | None
    make: Callable[[], list[Artifact]]
    finish: Callable[[ReadFile], list[Artifact]] | None = None


class Job(Protocol[T_co]):
    """Slow work, as a frozen dataclass. Its `repr` is its cache key, so its result must depend on nothing else.

    A job and its result cross between processes, so both must pickle. It may raise `Problem`.
    """

    def run(self) -> T_co: ...


class JobRunner(Protocol):
    def run(self, job: Job[T]) -> T:
        """The job's result, from the cache or a worker process."""

    def run_all(self, jobs: Sequence[Job[T]]) -> list[T]:
        """The same, for jobs that can run side by side."""

    def run_here(self, job: Job[T]) -> T:
        """The same, for a job too brief to be worth sending to a worker."""


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in millimetres. `back_offset` moves backs right and down. `templates` replace bundled ones."""

    papers: tuple[Paper, ...] = (Paper.parse("a4"), Paper.parse("letter"))
    layout: str = "duplex"
    flip: str = "long"
    size: Size | None = None
    orientation: str | None = None
    bleed: float = 0
    back_offset: tuple[float, float] = (0, 0)
    low_ink: bool = False
    proof: bool = False
    templates: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class BuildContext:
    game: Game
    options: PrintOptions
    runner: JobRunner
    report: Report

    def pass_on(self, notes: Iterable[Diagnostic | None], place: Place | None) -> None:
        """Report what a job found. Jobs know no places, since those are not part of what is cached."""
        for note in filter(None, notes):
            self.report.add(replace(note, place=place))

    def run(self, job: Job[tuple[T, list[Diagnostic]]], place: Place | None) -> T:
        """The result of a job that also gives warnings."""
        result, warnings = self.runner.run(job)
        self.pass_on(warnings, place)
        return result

    def pdf_info(self, name: str, flip: str = "") -> PdfInfo:
        return PdfInfo(self.game.titled(name), flip, notice(self.game), self.game.language)

    @cached_property
    def style(self) -> Style:
        game = self.game
        return Style(game.theme, game.words, game.language, self.options.low_ink, self.options.templates)


@dataclass(frozen=True)
class Plan:
    """What else a game's folder will hold: the `parts` being made, and the paths of earlier files that are `kept`."""

    parts: Collection[str] = ()
    kept: Collection[str] = ()


@dataclass(frozen=True)
class Part:
    """Something that `build` makes, and that `--only` can name. Its files that end in `suffix` are counted by `noun`.

    One that `is_printed` needs the typesetter and the fonts. Those with more `slowness` are started first.
    """

    name: str
    noun: str
    suffix: str
    tasks: Callable[[BuildContext, Plan], Iterable[Task]]
    is_printed: bool = True
    slowness: int = 0
