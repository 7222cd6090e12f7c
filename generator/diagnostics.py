"""Messages about content: what is wrong, where, and what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a user's file. Lines and columns count from 1; `cell` is set for spreadsheets."""

    file: str
    line: int = 1
    column: int = 1
    source: str = ""
    cell: str = ""

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}:{self.column}"
        return f"{position} (cell {self.cell})" if self.cell else position


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """`words` are the author's words that it is about. Where `place` is only their file, they lead to their line."""

    severity: Severity
    message: str
    place: Place | None = None
    hint: str = ""
    words: str = ""

    def as_json(self) -> dict[str, str | int]:
        place = self.place or Place("")
        return {
            "file": place.file,
            "line": place.line,
            "column": place.column,
            "severity": self.severity,
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        lines = [f"{self.severity}: {self.message}"]
        if self.place:
            lines.append(f"  --> {self.place}")
            lines.extend(_excerpt(self.place))
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


def _excerpt(place: Place, width: int = 100) -> list[str]:
    """The source line with a caret under the column, cut down to the part that matters."""
    if not place.source.strip():
        return []
    offset = 0 if place.cell else place.column - 1
    start = max(0, offset - width * 2 // 3) if len(place.source) > width else 0
    shown = "".join(c if c.isprintable() else " " for c in place.source[start : start + width])
    number = str(place.line)
    return [f"  {number} | {shown}", f"  {' ' * len(number)} | {' ' * (offset - start)}^"]


class Problem(Exception):
    """An error that stops one piece of work. Whoever catches it knows the place, if the raiser did not."""

    def __init__(self, message: str, hint: str = "", place: Place | None = None) -> None:
        super().__init__(message, hint, place)
        self.message = message
        self.hint = hint
        self.place = place

    def __str__(self) -> str:
        return self.message


class BrokenSetup(Problem):
    """The fault is in the installation or the command line, not in the content."""


class AlreadyReported(Exception):
    """Work cannot go on, because of a fault that has its own message."""


@contextmanager
def at(place: Place | None) -> Iterator[None]:
    """Gives a place to any problem that is raised without one."""
    try:
        yield
    except Problem as problem:
        problem.place = problem.place or place
        raise


class Report:
    """Collects diagnostics, so that one run finds every problem and tells each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def error(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("error", message, place, hint))

    def warning(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("warning", message, place, hint))

    def problem(self, problem: Problem, place: Place | None = None) -> None:
        self.error(problem.message, problem.place or place, problem.hint)

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Reports a problem in the content, and goes on after the block."""
        try:
            yield
        except BrokenSetup:
            raise
        except Problem as problem:
            self.problem(problem, place)
        except AlreadyReported:
            pass

    def count(self, severity: Severity) -> int:
        return sum(found.severity == severity for found in list(self._found))

    @property
    def failed(self) -> bool:
        return self.count("error") > 0

    def __iter__(self) -> Iterator[Diagnostic]:
        def order(found: Diagnostic) -> tuple[str, int, int, str]:
            place = found.place or Place("")
            return place.file, place.line, place.column, found.message

        return iter(sorted(self._found, key=order))


def closest(word: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_lower = {option.lower(): option for option in options}
    matches = get_close_matches(word.lower()[:80], by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, options: Iterable[str], otherwise: str = "Check the spelling.") -> str:
    """A did-you-mean hint, or the choices themselves when there are few."""
    choices = list(dict.fromkeys(options))
    if match := closest(word, choices):
        return f"Did you mean `{match}`?"
    if 0 < len(choices) <= 20:
        return f"Choose from: {', '.join(choices)}."
    return otherwise


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
