"""The small print on each card: the game's version, and the mark of a GM's card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from generator.model.designs import Box, Design, Rect
from generator.model.look import Mix
from generator.model.numbers_and_versions import VERSION, is_running
from generator.model.outlines import grown, is_inside, outline, turned
from generator.model.prints import Deck
from generator.model.scaling import scaled
from generator.model.sizes import INCH, SMALLEST_TYPE, Size, safe_inset
from generator.model.text import Prose, walk
from generator.outputs.cards.proportions import Proportions
from generator.outputs.context import BuildContext
from generator.outputs.credits import short_version
from generator.outputs.html.colours import INK, WHITE
from generator.pdf.typesetting.metrics import metrics

# The stamp's type size in points; its height, and the padding at its ends, in millimetres.
_TYPE, _HEIGHT, _ENDS = 5, 2.2, 0.7
# If the safe area is full, the stamp goes outside it, but no nearer the cut than this.
_NEAREST_THE_CUT = 0.8
_STEP = 0.25


def foot(context: BuildContext, deck: Deck, position: int, size: Size) -> str:
    """The GM's mark, version and number for a built-in card.

    A long version is cut from its start, since its end changes most.
    """
    game, (number, count) = context.game, deck.number(position)
    mark = game.words("gm-short") if deck.entries[position].address in game.secrets else ""
    label = game.words("card-number", number=number, count=count) if deck.numbered else ""
    version = short_version(game)
    while True:
        text = " · ".join(filter(None, (mark, version, label)))
        if len(version) < 3 or _width(context, text, SMALLEST_TYPE) <= Proportions(size).text_width:
            return text
        version = f"…{version[2:]}"


def _width(context: BuildContext, text: str, points: float) -> float:
    return metrics(context.style.font(context.game.theme.body_font)).width(text) * points * INCH / 72


def stamped(context: BuildContext, deck: Deck, size: Size) -> Deck:
    """Add a box with the version and the GM's mark to each card that has a layout.

    The box has the same place on all cards of one layout, so that it can be read when they are fanned.
    """
    game, sides = context.game, list(deck.designs)
    version = short_version(game)
    groups: dict[tuple[str, str], dict[int, Design]] = {}
    for position, (entry, one) in enumerate(deck.sides):
        mark = game.words("gm-short") if entry.address in game.secrets else ""
        if one.front and (mark or version):
            is_placed = any(
                is_running(node, VERSION) for side in (one.front, one.back) if side for node in walk(side.boxes)
            )
            if text := " · ".join(filter(None, (mark, "" if is_placed else version))):
                groups.setdefault((one.front.layout, text), {})[position] = scaled(one.front, size)
    for (layout, text), designs in groups.items():
        width = _width(context, text, _TYPE) * 1.05 + 2 * _ENDS
        if not (box := _stamp(text, width, list(designs.values()))):
            message = f"the layout `{layout}` has no free edge for “{text}”, so its cards are printed without it"
            context.report.warning(
                message, deck.place, "Move a box in from the edge, or put `{{ game.version }}` in one."
            )
            continue
        for position, design in designs.items():
            sides[position] = replace(sides[position], front=replace(design, boxes=(*design.boxes, box)))
    return replace(deck, designs=tuple(sides))


def _stamp(text: str, width: float, designs: Sequence[Design]) -> Box | None:
    """A box for the text, in the best place that is free on all the designs. None if there is no such place."""
    size = designs[0].size
    taken = {rect for design in designs for box in design.boxes if (rect := _taken(box, size))}
    for rect in _places(round(width, 2), size, designs[0].shape):
        if not any(_overlap(rect, other) for other in taken):
            is_upright = rect.height == _HEIGHT
            spare = 0 if is_upright else (rect.height - rect.width) / 2
            return Box(
                Prose.of(text).nodes,
                name="version",
                at=rect.grown(spare, -spare, spare, -spare),
                holds="text",
                fill=Mix(WHITE),
                colour=Mix(INK),
                radius=_HEIGHT / 2,
                rotate=0 if is_upright else 90,
                size=_TYPE,
                align="centre",
                valign="middle",
            )
    return None


def _taken(box: Box, size: Size) -> Rect | None:
    """The rectangle that the stamp must keep clear of. It may cover a plain fill, or a picture over half the card."""
    is_ground = box.at.width * box.at.height > size.width * size.height / 2
    if not (box.holds or box.icon or (box.image and not is_ground)):
        return None
    rect, (x, y) = box.inside if is_ground else box.at, box.at.centre
    corners = product((rect.left - x, rect.right - x), (rect.top - y, rect.bottom - y))
    xs, ys = zip(*(turned(corner, box.rotate) for corner in corners), strict=True)
    return Rect(x + min(xs), y + min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _overlap(one: Rect, other: Rect) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _places(width: float, size: Size, shape: str) -> Iterator[Rect]:
    """Places for the stamp, from best to worst: along the bottom, then the top, then the sides."""
    for edge, inset in product(("bottom", "top", "right", "left"), (safe_inset(size), _NEAREST_THE_CUT)):
        room = grown(shape, size, -inset)
        corners, is_flat = outline(shape, room), edge in ("bottom", "top")
        across, down = (width, _HEIGHT) if is_flat else (_HEIGHT, width)
        spare_x, spare_y = (room.width - across) / 2, (room.height - down) / 2
        outwards, along = (spare_y, spare_x) if is_flat else (spare_x, spare_y)
        for share in (0, -1, 1, -0.5, 0.5):
            # On a round card, it must come in from the edge until its corners are on the card.
            for step in range(int(outwards / 3 / _STEP) + 1):
                out = (outwards - step * _STEP) * (1 if edge in ("bottom", "right") else -1)
                x, y = (along * share, out) if is_flat else (out, along * share)
                ends = product((x - across / 2, x + across / 2), (y - down / 2, y + down / 2))
                if all(is_inside(end, corners) for end in ends):
                    yield Rect(
                        round(x + (size.width - across) / 2, 2), round(y + (size.height - down) / 2, 2), across, down
                    )
                    break
