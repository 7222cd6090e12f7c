"""A three-way merge of lines, which lets an earlier step be undone while later ones stay."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class _Hunk(NamedTuple):
    """`lines` take the place of the base's lines from `start` up to `end`."""

    start: int
    end: int
    lines: list[bytes]


def _hunks(base: list[bytes], changed: list[bytes]) -> list[_Hunk]:
    steps = SequenceMatcher(None, base, changed, autojunk=False).get_opcodes()
    return [_Hunk(start, end, changed[first:last]) for tag, start, end, first, last in steps if tag != "equal"]


def merged(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """`base` with the changes of both versions, or None if they change the same lines or add at the same place.

    UTF-16 is never merged, since its lines cannot be told from its bytes.
    """
    if b"\0" in base + ours + theirs:
        return None
    ending = b"\r\n" if b"\r\n" in ours else b"\n"
    # Every line is given an ending, so that adding a line after the last does not count as changing that one.
    lines, our_lines, their_lines = (
        (text if text.endswith((b"\n", b"\r")) else text + ending).splitlines(keepends=True)
        for text in (base, ours, theirs)
    )
    hunks = sorted([*_hunks(lines, our_lines), *_hunks(lines, their_lines)])
    for first, second in pairwise(hunks):
        if second.start < first.end or first[:2] == second[:2]:
            return None
    for hunk in reversed(hunks):
        lines[hunk.start : hunk.end] = hunk.lines
    whole = b"".join(lines)
    return whole if ours.endswith((b"\n", b"\r")) else whole.removesuffix(ending)
