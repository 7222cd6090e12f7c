"""Scales a design to a card of another size than its layout was drawn for."""

from dataclasses import replace

from generator.model.designs import Box, Design, Line, Rect
from generator.model.sizes import SMALLEST_TYPE, Size

# The height of one line of the smallest type, in millimetres.
_ONE_LINE = 2.8


def scaled(design: Design, size: Size) -> Design:
    """The design stretched to `size`. It stays portrait or landscape, so its face may need turning onto the card."""
    size = size.lying_like(design.size)
    if size == design.size:
        return design
    across, down = size.width / design.size.width, size.height / design.size.height
    return replace(design, size=size, boxes=tuple(scaled_box(box, across, down) for box in design.boxes))


def scaled_box(box: Box, across: float, down: float) -> Box:
    """The box stretched by those factors. Circles stay round, type stays legible, and a line of text still fits."""
    evenly = min(across, down)

    def line(given: Line | None) -> Line | None:
        return given and replace(given, width=round(given.width * evenly, 3))

    wide, tall = (down, across) if box.rotate % 180 == 90 else (across, down)
    wide, tall = (wide, tall) if box.shape == "rectangle" else (evenly, evenly)
    (x, y), width, height = box.at.centre, box.at.width * wide, box.at.height * tall
    if box.children and box.at.height >= _ONE_LINE:
        height = max(height, min(box.at.height, _ONE_LINE + box.insets[1] + box.insets[3]))
    left, top, right, bottom = (round(side * evenly, 3) for side in box.padding)
    return replace(
        box,
        children=tuple(scaled_box(one, wide, tall) if isinstance(one, Box) else one for one in box.children),
        at=Rect(*(round(length, 4) for length in (x * across - width / 2, y * down - height / 2, width, height))),
        size=round(max(box.size * evenly, min(box.size, SMALLEST_TYPE)), 2),
        border=line(box.border),
        outline=line(box.outline),
        shadow=line(box.shadow),
        text_shadow=line(box.text_shadow),
        radius=round(box.radius * evenly, 3),
        gap=round(box.gap * evenly, 3),
        padding=(left, top, right, bottom),
    )
