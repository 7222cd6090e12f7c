"""What the proofreader can find, and how it is told to the author."""

import textwrap
from dataclasses import dataclass, replace
from enum import Enum

from generator.diagnostics import Diagnostic

_MOST_QUOTED = 60
_MORE_ROOM = "Shorten it, or give it more room: a larger size, fewer columns, or `{: wide}` under its block."
_MOVE_IT = "This is a fault in rulepress: please report it. Until then, shorten or move the block that has these words."
_RESTYLED = "Look at the PDF, and check your own CSS and templates. To leave words out, give them `display: none`."


class Kind(Enum):
    """Each has the end of its message, and its hint."""

    LOST = "would not be printed", _MOVE_IT
    LEFT_OUT = "would be left out, or out of order", _MOVE_IT
    REPEATED = "would be printed twice", _MOVE_IT
    REORDERED = "would be printed out of order", _MOVE_IT
    RENUMBERED = "would be numbered {}", _MOVE_IT
    OVERPRINTED = "would be printed over “{}”", _MORE_ROOM
    COVERED = "would be hidden under a box or a picture", _MORE_ROOM
    OUTSIDE = "would be printed outside its {}", _MORE_ROOM


@dataclass(frozen=True, slots=True)
class Misprint(Diagnostic):
    """A fault on a PDF's `page`, counted from 0."""

    page: int = 0

    def with_page(self, pages_before: int = 0) -> "Misprint":
        """With its page's number in the message. Only whoever puts the pages together knows that number."""
        return replace(self, message=f"{self.message}, on page {pages_before + self.page + 1}")


@dataclass(frozen=True)
class Fault:
    """`words` start with those at fault. `page` counts from 0. `detail` goes into the message of its `kind`.

    The `following` words are not quoted, but help to find the line in the game's files.
    """

    kind: Kind
    words: str
    page: int
    detail: str = ""
    following: str = ""

    def misprint(self, is_restyled: bool) -> Misprint:
        """The error. An author's own CSS or template may mean anything but to lose words, so it gets a warning."""
        ending, hint = self.kind.value
        message = f"“{_quoted(self.words)}” {ending.format(_quoted(self.detail))}"
        is_error = not is_restyled or self.kind in (Kind.LOST, Kind.REPEATED)
        hint = _RESTYLED if is_restyled else hint
        # If the upper text is as short as a card's footer, the text under it is the better clue to the line.
        words = f"{self.words} {self.following} {self.detail if self.kind is Kind.OVERPRINTED else ''}"
        return Misprint("error" if is_error else "warning", message, None, hint, words, self.page)


def _quoted(words: str) -> str:
    first, *more = textwrap.wrap(" ".join(words[: 4 * _MOST_QUOTED].split()), _MOST_QUOTED) or [""]
    return first + "…" * bool(more)
