"""A design's boxes as absolutely placed blocks. A subclass says how its medium measures, and draws pictures."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from generator.model.designs import FULL_BLEED, Box, Design, Rect
from generator.model.outlines import POLYGONS, inset, outline
from generator.model.text import Element, Node, Nodes
from generator.outputs.cards.continuing import Fit
from generator.outputs.cards.layouts import bleeding
from generator.outputs.cards.layouts.estimates import POINT, leading, type_size
from generator.outputs.cards.layouts.inks import hex_of
from generator.outputs.html import patterns
from generator.outputs.html.colours import BLACK, INK, WHITE, contrast, mix
from generator.outputs.html.prose import ProseHtml
from generator.pdf.finishing.drawing import Layer, Ornament

# Distances from the left, top, right and bottom.
Edges = tuple[float, ...]
# Declarations for an element, and what goes inside it.
Paint = tuple[str, str]
_SHARES = {"left": 0, "right": 1, "top": 0, "bottom": 1}
_WRITING_LINE = 6.5
# Where the round room to write is, in a blank box of these shapes.
_ROOM_INSETS = {"diamond": "18%", "shield": "8% 12% 18%"}
# A box's shadow lets what is under it show through.
_SHADOW_OPACITY = 0.45


class DesignHtml:
    """Writes one design's boxes. Only numbers, checked colours and known fonts' names go into its styles."""

    def __init__(self, html: ProseHtml, design: Design, bleed: float = 0) -> None:
        self.html, self.design, self.bleed = html, design, bleed

    def length(self, millimetres: float) -> str:
        raise NotImplementedError

    def ornament(self, ornament: Ornament) -> Paint:
        raise NotImplementedError

    def picture(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        """Paint the box's picture so that it fills `rect`, on an element that is larger than that by `spill`."""
        raise NotImplementedError

    def gradient(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        """Paint the box's gradient across `rect`, on an element that is larger than that by `spill`."""
        raise NotImplementedError

    def prose(self, box: Box, words: str) -> str:
        """A text box's words, with any outline and shadow."""
        raise NotImplementedError

    def position(self, rect: Rect, box: Box) -> str:
        left, top, width, height = map(self.length, (rect.left, rect.top, rect.width, rect.height))
        return f"left:{left};top:{top};width:{width};height:{height};"

    def boxes(self, fits: Sequence[Fit]) -> Markup:
        pairs = zip(self.design.boxes, fits, strict=True)
        return Markup("".join(self._shadow(box) + self._placed(box, fit) for box, fit in pairs))

    def _shadow(self, box: Box) -> str:
        """A box's shadow, which is an empty box of the same shape, moved down and to the right."""
        if not box.shadow:
            return ""
        paint, opacity = box.shadow.colour, box.opacity * _SHADOW_OPACITY
        plain = Box(name=box.name, at=box.at, shape=box.shape, radius=box.radius, fill=paint, opacity=opacity)
        spill, fall = self._spill(box), self.length(box.shadow.width)
        css = self.position(bleeding.spilled(box.at, box.rotate, spill), plain)
        css += f"transform:translate({fall},{fall}) rotate({box.rotate:g}deg);"
        return self._element(plain, spill, "box laid-shadow", css, "")

    def _spill(self, box: Box) -> Edges:
        """How far the box is drawn past each edge of the card that it touches, to fill the bleed."""
        if box.shape != "rectangle" or not (box.fill or box.gradient or box.image or box.border):
            return (0, 0, 0, 0)
        return bleeding.spill(box.at, box.rotate, self.design.size, max(self.bleed, FULL_BLEED))

    def _placed(self, box: Box, fit: Fit) -> str:
        """A top-level box, at its own position on the card."""
        spill = self._spill(box)
        css = self.position(bleeding.spilled(box.at, box.rotate, spill), box)
        css += f"transform:rotate({box.rotate:g}deg);" if box.rotate % 360 else ""
        if not box.children:
            return self._element(box, spill, f"box box-{box.name}", css, "")
        wrapping = "overflow-wrap:break-word;" if fit.broken else ""
        words = (
            f'<div class="laid-words at-{box.valign or "top"}" style="{wrapping}{self._type(box, fit)}">'
            f"{self._content(box, fit)}</div>"
        )
        return self._element(
            box, spill, f"box fitted box-{box.name}", f"{css}line-height:{self.length(box.inside.height)};", words
        )

    def _stacked(self, box: Box, fit: Fit, gap: float) -> str:
        """A box inside a stack, `gap` below the one before."""
        css = f"margin-top:{self.length(gap)};" if gap else ""
        css += self._type(box, fit) if box.children else f"height:{self.length(box.at.height)};"
        return self._element(box, (0, 0, 0, 0), "laid-stacked", css, self._content(box, fit))

    def _element(self, box: Box, spill: Edges, classes: str, css: str, content: str) -> str:
        line = box.border.width if box.border and box.holds != "facts" and box.shape not in POLYGONS else 0
        borders = tuple(line and line + side for side in spill)
        if content:
            sides = (own + side - border for own, side, border in zip(box.insets, spill, borders, strict=True))
            css += self._sides("padding", tuple(sides))
        css += f"opacity:{box.opacity:g};" if box.opacity < 1 else ""
        if box.shape not in POLYGONS:
            css += f"background:{hex_of(box.fill)};" if box.fill else ""
            css += f"border:solid {hex_of(box.border.colour)};" if line and box.border else ""
            css += self._sides("border-width", borders)
        css += self._corners(box, spill, 0)
        layers = self._layers(box, (0, 0, 0, 0) if line else spill, line)
        if len(layers) == 1 and not (content or box.fill or line or any(box.padding) or (any(spill) and box.icon)):
            # Most pictures and icons need no element but the box.
            return f'<div class="{classes}" style="{css}{layers[0][1][0]}">{layers[0][1][1]}</div>'
        drawn = "".join(
            f'<div class="laid-layer" style="{where}{paint}">{inner}</div>' for where, (paint, inner) in layers
        )
        if drawn and content:
            classes += " has-layers"
            content = content if "fitted" in classes else f'<div class="laid-words">{content}</div>'
        return f'<div class="{classes}" style="{css}">{drawn}{content}</div>'

    def _sides(self, name: str, edges: Edges) -> str:
        return f"{name}:{' '.join(map(self.length, (*edges[1:], edges[0])))};" if any(edges) else ""

    def _corners(self, box: Box, spill: Edges, line: float) -> str:
        """The `border-radius`. A corner that spills over the card's edge is square, unless the box has a border."""
        if box.shape == "circle":
            return "border-radius:50%;"
        if box.shape != "rectangle" or box.radius <= line:
            return ""
        left, top, right, bottom = spill
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        radii = (
            box.radius - line if not any(pair) else box.radius + min(pair) if box.border else 0 for pair in corners
        )
        return f"border-radius:{' '.join(map(self.length, radii))};"

    def _layers(self, box: Box, spill: Edges, line: float) -> list[tuple[str, Paint]]:
        """The shapes, pattern, picture, icons and lines inside the box's border, each with the CSS that places it."""
        whole, rect = self._corners(box, spill, line), box.at.grown(-line, -line, -line, -line)
        layers = []
        if box.shape in POLYGONS and box.fill:
            layers.append((whole, self.ornament((_polygon(box, 0, fill=hex_of(box.fill)),))))
        if box.gradient and min(rect.width, rect.height) > 0:
            layers.append((whole, self.gradient(box, rect, spill)))
        if box.pattern and box.fill:
            ground = hex_of(box.fill)
            ink = mix(
                ground,
                WHITE if contrast(ground, WHITE) > 1.5 else BLACK,
                0.13 if contrast(ground, WHITE) > 1.5 else 0.05,
            )
            layers.append((whole, self.ornament((Layer(patterns.pattern(box.pattern), ink, fit="cover"),))))
        if box.image:
            layers.append((whole, self.picture(box, rect, spill)))
        if box.shape in POLYGONS and box.border:
            edge = _polygon(box, box.border.width / 2, stroke=hex_of(box.border.colour))
            layers.append((whole, self.ornament((replace(edge, line=box.border.width),))))
        inside = self._sides("inset", tuple(side + more for side, more in zip(box.padding, spill, strict=True)))
        if box.icon:
            layers.append((inside, self.ornament(self._icons(box))))
        if box.holds == "lines":
            layers.append((inside, self._writing_room(box)))
        return layers

    def _icons(self, box: Box) -> Ornament:
        room, colour = box.inside, hex_of(box.colour) if box.colour else INK
        side = min(room.height, room.width / box.repeat)
        across = (room.width - side * box.repeat) * (_SHARES.get(box.align, 0.5) - 0.5) / side
        down = (room.height - side) * (_SHARES.get(box.valign, 0.5) - 0.5) / side
        (icon,) = self.html.style.art.icon(box.icon, colour, round(side / min(room.width, room.height), 4))
        drawn = [icon]
        if box.outline and not icon.picture:
            edge = hex_of(box.outline.colour)
            drawn.insert(
                0, replace(icon, fill=edge, stroke=edge, line=round(2 * box.outline.width / side * icon.side, 1))
            )
        shifts = ((round(across + number - (box.repeat - 1) / 2, 4), round(down, 4)) for number in range(box.repeat))
        icons = tuple(replace(layer, shift=shift) for shift in shifts for layer in drawn)
        if not box.text_shadow or icon.picture:
            return icons
        shade, fall = hex_of(box.text_shadow.colour), round(box.text_shadow.width / side, 4)
        shadows = (
            replace(one, fill=shade, stroke=one.stroke and shade, shift=(one.shift[0] + fall, one.shift[1] + fall))
            for one in icons
        )
        return *shadows, *icons

    def _writing_room(self, box: Box) -> Paint:
        """Lines to write on. They are on white, since a pen would not show on a dark ground."""
        count = max(1, round(box.inside.height / _WRITING_LINE))
        rule = f'<div class="writing-line" style="height:{self.length(box.inside.height / count)}"></div>'
        if box.shape != "rectangle":
            return f"background:white;border-radius:50%;inset:{_ROOM_INSETS.get(box.shape, '8%')};", ""
        return (
            f"background:white;border-radius:{self.length(box.radius if box.fill else min(1, box.inside.height / 4))};",
            rule * (count - 1),
        )

    def _type(self, box: Box, fit: Fit) -> str:
        """The CSS for the box's font, size, alignment and colour."""
        style, family = self.html.style, box.font
        variables = style.variables
        font = {
            "body": f"font-family:{variables['--body-font']};font-weight:400",
            "heading": f"font-family:{variables['--heading-font']};font-weight:{variables['--heading-weight']}",
        }.get(family) or "font-weight:400;font-family:" + ", ".join(f'"{one}"' for one in style.theme.families(family))
        align = {"": "start", "centre": "center"}.get(box.align, box.align)
        return (
            f"{Markup.escape(font)};font-size:{self.length(type_size(box, fit) * POINT)};text-align:{align};"
            f"line-height:{leading(box, fit):g};color:{hex_of(box.colour) if box.colour else INK};"
        )

    def _content(self, box: Box, fit: Fit) -> str:
        parts: list[str] = []
        for sort, run in groupby(box.children, _child_type):
            if sort == "prose":
                parts.append(self.prose(box, self.words(box, tuple(run))))
                continue
            for node in run:
                if isinstance(node, Box):
                    parts.append(self._stacked(node, fit, box.gap if parts else 0))
                elif isinstance(node, Element):
                    parts.append(self._row(box, node))
        return "".join(parts)

    def words(self, box: Box, nodes: Sequence[Node | str]) -> str:
        return str(self.html(nodes))

    def _row(self, box: Box, row: Element) -> str:
        """One row of a box of facts. Neighbouring cells and rows share a border, and labels take its colour."""
        cells = [cell.children for cell in row.children if isinstance(cell, Element)]
        border = overlap = ""
        if box.border:
            colour, width = hex_of(box.border.colour), self.length(box.border.width)
            border = f"border:{width} solid {colour}"
            overlap = "" if row is box.children[0] else f' style="margin-top:-{width}"'
            if contrast(colour, hex_of(box.fill) if box.fill else WHITE) > 4:
                cells = [_with_label_colour(cell, colour) for cell in cells]
        inner = ""
        for number, cell in enumerate(cells):
            css = f"{border};border-left-width:0" if border and number else border
            inner += f'<div class="fact-cell" style="{css}">{self.words(box, cell)}</div>'
        return f'<div class="fact-row"{overlap}>{inner}</div>'


def _with_label_colour(cell: Nodes, colour: str) -> Nodes:
    match cell:
        case (Element(tag="label") as label, *value):
            return replace(label, attributes=(("style", f"color:{colour}"),)), *value
    return cell


def _child_type(node: Node | str) -> str:
    return "box" if isinstance(node, Box) else "row" if isinstance(node, Element) and node.tag == "tr" else "prose"


def _polygon(box: Box, margin: float, fill: str = "", stroke: str = "") -> Layer:
    side = max(box.at.width, box.at.height)
    corners = inset(outline(box.shape, box.at.size), margin)
    path = "M" + "L".join(f"{side / 2 + x:.2f} {side / 2 + y:.2f}" for x, y in corners) + "Z"
    return Layer(path, fill, stroke, side=side, fit="cover")
