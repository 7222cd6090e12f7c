"""Decides what to change when a layout has breaks that an editor would not accept."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum

from generator.outputs.html.remedies import Plainness
from generator.pdf.typesetting.survey import Frame, Survey

# A page that stops above this has a hole worth closing, by letting a table or a box run over.
FULL_ENOUGH = 0.82
# Under this, a picture is moved or made smaller.
_HALF_EMPTY = 0.6
# Under this, even a chart or a single entry is split.
_NEARLY_EMPTY = 0.4
_LONGEST_DELAY = 3
# What is tried on a table that is too wide for the page. The last turns it into labelled lines.
_NARROWING = ("small", "smaller", "lines")


class Role(Enum):
    """What a top-level block is, as far as breaks go."""

    TEXT = "text"
    HEADING = "heading"
    BREAK = "break"
    FIGURE = "figure"


class Adjustments:
    """The corrections to make in the next layout of a section, by block number.

    `words` go in the block's `data-set`, which book/flow.css acts on. `figure_room` multiplies the room that a chart's
    figures are thought to need. `delays` moves a figure down past that many blocks.
    """

    def __init__(self, columns: int, plainness: Plainness | None = None) -> None:
        self.plainness = plainness or Plainness()
        self.words: defaultdict[int, list[str]] = defaultdict(list)
        self.figure_room: dict[int, float] = {}
        self.delays: dict[int, int] = {}
        self._narrowing = ("span", *_NARROWING) if columns > 1 else _NARROWING

    def mend(self, found: Survey, roles: Sequence[Role]) -> bool:
        """Add corrections for the faults found in a layout. True if there are new ones, so another layout is needed."""
        changed = [self._add_next_word(block, self._narrowing) for block in found.too_wide]
        for block, overrun in found.cramped.items():
            self.figure_room[block] = self.figure_room.get(block, 1) * overrun * 1.1
        changed += [
            self._delay(block, roles) or self._add_next_word(block, ("unfloated",)) for block in found.split_floats
        ]
        if any(changed) or found.cramped:
            return True
        pairs = [
            (frame, following)
            for frame, following in zip(found.frames, found.frames[1:], strict=False)
            if (frame.blocks or frame.stranded)  # A page with only a chapter's banner has no blocks.
            and following.blocks
            and all(roles[block] is not Role.BREAK for block in (*frame.blocks[-1:], following.blocks[0]))
        ]
        changed = [self._close_hole(frame, following, roles) for frame, following in pairs]
        # A forced break would be wrong once anything before it had moved, so they come last, and one at a time.
        stranded = (frame for frame, _ in pairs if frame.stranded and frame.blocks)
        return any(changed) or any(self._move_heading(frame, roles) for frame in stranded)

    def _add_next_word(self, block: int, words: Sequence[str]) -> bool:
        """Give the block the first of these words that it does not have yet. False if it has them all."""
        new = [word for word in words if word not in self.words[block]]
        self.words[block] += new[:1]
        return bool(new)

    def _delay(self, block: int, roles: Sequence[Role]) -> bool:
        """Move a figure down past one more block of text. False if it has gone far enough, or no text follows."""
        delay = self.delays.get(block, 0)
        if delay == _LONGEST_DELAY or list(roles[block + 1 + delay :][:1]) != [Role.TEXT]:
            return False
        self.delays[block] = delay + 1
        return True

    def _close_hole(self, frame: Frame, following: Frame, roles: Sequence[Role]) -> bool:
        """Try to fill a column that ends too high, by shrinking, moving or splitting what starts the next."""
        if frame.fill >= FULL_ENOUGH:
            return False
        if frame.fill >= _HALF_EMPTY and any(roles[block] is Role.FIGURE for block in following.blocks[:4]):
            return False
        if roles[following.blocks[0]] is Role.FIGURE and self._delay(following.blocks[0], roles):
            return True
        # What would not fit may have taken a heading and a line of introduction with it.
        words = ("loose", "looser") if frame.fill < _NEARLY_EMPTY or frame.stranded else ("loose",)
        blocks = (block for block in following.blocks[:4] if roles[block] is not Role.HEADING)
        changed = [
            self._add_next_word(block, ("shrunk",) if roles[block] is Role.FIGURE else words) for block in blocks
        ]
        return any(changed)

    def _move_heading(self, frame: Frame, roles: Sequence[Role]) -> bool:
        """Send a heading that is stranded at the foot of a column to the next one."""
        *before, block = frame.blocks
        while before and roles[before[-1]] is Role.HEADING:
            block = before.pop()
        return bool(before) and self._add_next_word(block, ("next-column",))
