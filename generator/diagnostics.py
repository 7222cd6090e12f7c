"""Messages about content: what is wrong, where, and what to do about it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]
_LONGEST_COMPARED = 80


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
    """An error that stops one piece of work. If it has no `place`, the code that catches it supplies one."""

    def __init__(self, message: str, hint: str = "", place: Place | None = None, words: str = "") -> None:
        super().__init__(message, hint, place, words)
        self.message = message
        self.hint = hint
        self.place = place
        self.words = words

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
    """Collects diagnostics, so that one run finds every problem and reports each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("error", message, place, hint))

    def warning(self, message: str, place: Place | None, hint: str = "") -> None:
        self.add(Diagnostic("warning", message, place, hint))

    def problem(self, problem: Problem, place: Place | None = None) -> None:
        self.add(Diagnostic("error", problem.message, problem.place or place, problem.hint, problem.words))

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
    """The option that was probably meant, if any. Sharing many letters is not enough: `Defence` is not `audience`."""
    by_lower = {option.lower(): option for option in options}
    word = word.lower()[:_LONGEST_COMPARED]
    alike = get_close_matches(word, by_lower, n=8, cutoff=cutoff)
    near = (option for is_near in (is_typo, _is_longer_or_shorter) for option in alike if is_near(word, option))
    return next((by_lower[option] for option in near), None)


def is_typo(typed: str, meant: str) -> bool:
    """Whether two lower-case texts differ only in punctuation, or by as few keystrokes as their length makes likely."""
    typed, meant = (re.sub(r"[\s_.-]", "", text[:_LONGEST_COMPARED]) for text in (typed, meant))
    length = max(len(typed), len(meant))
    if length <= 2:
        return sorted(typed) == sorted(meant)
    if typed[:1] == meant[:1]:
        allowed = 1 if length <= 5 else 2 if length <= 11 else 3
    elif len(typed) == len(meant) <= 4 and typed[1:] == meant[1:]:
        return False  # Short words that rhyme are different words: `pack` and `back`.
    else:
        allowed = 1
    return abs(len(typed) - len(meant)) <= allowed and _keystrokes(typed, meant) <= allowed


def _keystrokes(typed: str, meant: str) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbour to turn one text into the other."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(meant, 1):
            count = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            is_swap = i > 1 and j > 1 and (typed[i - 2], letter) == (other, meant[j - 2])
            row.append(min(count, rows[-2][j - 2] + 1) if is_swap else count)
        rows.append(row)
    return rows[-1][-1]


def _is_longer_or_shorter(word: str, option: str) -> bool:
    """Whether one is the other with a new ending (`entry`, `entries`) or with more words (`text`, `card text`)."""
    short, long = sorted((word, option), key=len)
    short_words, long_words = (set(re.findall(r"[^\W_]+", text)) for text in (short, long))
    has_same_stem = len(short) >= 3 and long.startswith(short.removesuffix("y"))
    return has_same_stem or (bool(short_words) and short_words <= long_words)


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
