"""Where everything in a scene goes, and how it is drawn. Lengths are shares of the scene's height."""

import math
from dataclasses import dataclass, replace

from generator.model.game import Words
from generator.model.scenes import Scene, Thing
from generator.model.text import DieFace, Icon, Nodes, plain
from generator.outputs.html.art import Art
from generator.outputs.html.colours import INK, WHITE, contrast, legible, mix, text_on
from generator.outputs.html.dice_faces import large_face
from generator.outputs.html.scene_shapes import outlines
from generator.outputs.html.skylines import horizon
from generator.pdf.finishing.drawing import Layer, Ornament

# A shape's width and height, at the usual size of 1.
_EXTENTS = {
    "card": (0.76, 1.05),
    "pile": (0.88, 1.15),
    "hand": (1.5, 1.15),
    "box": (2.1, 0.8),
    "table": (6.4, 3.1),
    "grid": (2, 2),
}
_BARE_LABEL = (1.7, 0.4)
_USUAL_IN_A_DIAGRAM = 0.105  # Of its width.
# A label's type as a share of the text's, and the width of one of its letters in ems.
_LABEL_TYPE, _LETTER = 0.82, 0.7
_LABEL = 0.04  # The height of a line of lettering, as a share of the width.
_ICON_SIDE = 512
_MARGIN = 0.035
_LINE = 0.0032


@dataclass(frozen=True)
class PlacedThing:
    """One of a scene's things, with its size and the position of its centre."""

    thing: Thing
    x: float
    y: float
    width: float
    height: float

    @property
    def holds_label(self) -> bool:
        return self.thing.shape in ("box", "circle", "table", "") and not self.thing.shows


@dataclass(frozen=True)
class Piece:
    """An ornament or a label in a scene, with the CSS `style` that places it."""

    style: str
    ornament: Ornament = ()
    label: Nodes = ()
    kind: str = ""


class SceneView:
    def __init__(
        self, scene: Scene, aspect: float, art: Art, words: Words, has_ground: bool, top: float = 0, ems: float = 44
    ) -> None:
        """`ems` is the scene's width, in ems of the text round it."""
        self._label_em = _LABEL_TYPE * aspect / ems
        self.scene, self.aspect, self.art, self.words = scene, aspect, art, words
        self.has_ground, self.top = has_ground, top
        self.colour = scene.colour or art.theme.colour
        self.boxes = self._boxes()

    @property
    def alt(self) -> str:
        """The description for a screen reader: the things without labels, and where the arrows lead."""
        things = self.scene.things

        def name(thing: Thing) -> str:
            shows = thing.shows
            own = shows.name.replace("-", " ") if isinstance(shows, Icon) else shows.label if shows else ""
            return plain(thing.label) or own or thing.shape

        arrows = (self.words("points-at", thing=name(one), other=name(things[n])) for one in things for n in one.to)
        names = [*filter(None, map(name, things)), *arrows]
        return self.scene.alt or (
            self.words("scene-of", things=", ".join(names)) if names else self.words("changes-picture")
        )

    @property
    def ground(self) -> Ornament:
        scene, art = self.scene, self.art
        if not self.has_ground or scene.is_diagram or scene.picture:
            return ()
        ground = art.ground(self.colour, scene.pattern or art.theme.pattern)
        if not scene.horizon:
            return ground
        height = 100 / self.aspect
        land, lights = horizon(scene.horizon, 50 + height / 2, min(height * 0.33, 22))
        is_filled = self._is_filled
        fill = mix(self.colour, INK, 0.85) if is_filled else WHITE if art.low_ink else mix(self.colour, WHITE, 0.8)
        layers = [self._across(land, fill, "" if is_filled else mix(self.colour, WHITE, 0.5), 0.15)]
        return *ground, *layers, *([self._across(lights, art.theme.accent if is_filled else WHITE)] if lights else [])

    def _across(self, path: str, fill: str, stroke: str = "", line: float = 0) -> Layer:
        """A layer whose 100 units are the scene's width."""
        return Layer(path, fill, stroke, line, fit="cover" if self.aspect >= 1 else "contain")

    def _boxes(self) -> list[PlacedThing]:
        scene, aspect = self.scene, self.aspect
        top = self.top
        free = [one for one in scene.things if one.across is None and one.shape != "table"]
        weights = [self._extent(one)[0] for one in free]
        usual = min(0.86 * (1 - top), 0.92 * aspect / max(1, sum(weights)))
        usual = min(usual, 0.92 * (1 - top) / max((self._extent(one)[1] for one in free), default=1))
        if any(one.label for one in free):
            usual = min(usual, 0.6 * (1 - top))
        if scene.is_diagram:
            usual = min(usual, _USUAL_IN_A_DIAGRAM * aspect) if free else _USUAL_IN_A_DIAGRAM * aspect
        gap = (aspect - usual * sum(weights)) / (len(free) + (0 if scene.is_diagram else 1) or 1)
        gap = gap if scene.is_diagram else min(gap, usual * 0.45)
        left = (aspect - usual * sum(weights) - gap * (len(free) - 1)) / 2
        boxes = []
        for thing in scene.things:
            unit = usual if thing.across is None or scene.is_diagram else min(0.7 * (1 - top), 0.7 * aspect)
            width, height = (unit * side for side in self._extent(thing))
            if thing.shape == "table" and scene.is_diagram:
                width, height = 0.68 * aspect * thing.size, 0.46 * thing.size
            if thing.width:
                height *= 1 if thing.shape in ("box", "table") else thing.width * aspect / width
                width = thing.width * aspect
            under = 0.0
            if thing.label and not PlacedThing(thing, 0, 0, 0, 0).holds_label:
                lines = math.ceil(self._label_width(thing) / (0.3 * aspect))
                under = max(_LABEL * aspect * 1.4, min(0.5, 1.2 * lines * self._label_em))
            if thing.across is not None and thing.down is not None:
                x, y = thing.across * aspect, top + thing.down * (1 - top)
            elif thing.shape == "table":
                x, y = aspect / 2, 0.5
            else:
                span = usual * self._extent(thing)[0]
                x, left = left + span / 2, left + span + gap
                y = top + (1 - top - (_LABEL * aspect * 1.4 if any(one.label for one in free) else 0)) / 2
            x = _within(x, width / 2 + _MARGIN, aspect - width / 2 - _MARGIN)
            y = _within(y, top + height / 2 + _MARGIN, 1 - height / 2 - under - _MARGIN)
            boxes.append(PlacedThing(thing, x, y, width, height))
        return boxes

    def _label_width(self, thing: Thing) -> float:
        """About how wide a thing's label is on one line. Its padding counts as two letters."""
        return (len(plain(thing.label)) + 2) * _LETTER * self._label_em

    def _extent(self, thing: Thing) -> tuple[float, float]:
        width, height = _EXTENTS.get(thing.shape, (1, 1)) if thing.shape or thing.shows else _BARE_LABEL
        size = thing.size * (0.62 if isinstance(thing.shows, DieFace) and not thing.shape else 1)
        return width * size, height * size

    def _style(self, x: float, y: float, width: float, height: float, turn: float = 0) -> str:
        across = 100 / self.aspect
        place = f"left:{(x - width / 2) * across:.2f}%;top:{(y - height / 2) * 100:.2f}%"
        return f"{place};width:{width * across:.2f}%;height:{height * 100:.2f}%" + (
            f";transform:rotate({turn:g}deg)" if turn else ""
        )

    @property
    def pieces(self) -> list[Piece]:
        pieces = []
        for box in self.boxes:
            thing = box.thing
            if thing.shape:
                pieces.append(Piece(self._style(box.x, box.y, box.width, box.height, thing.turn), self._shape(box)))
            side = min(box.width, box.height) * (0.7 if thing.shape else 1)
            style = self._style(box.x, box.y, side, side, thing.turn)
            if thing.shows:
                pieces.append(Piece(style, self._mark(thing, thing.shows)))
        if arrows := "".join(self._arrow(box, self.boxes[n]) for box in self.boxes for n in box.thing.to):
            pieces.append(
                Piece(self._style(self.aspect / 2, 0.5, self.aspect, 1), (self._across(arrows, INK, WHITE, 0.12),))
            )
        return pieces

    @property
    def labels(self) -> list[Piece]:
        labels = []
        for box in (box for box in self.boxes if box.thing.label):
            if box.holds_label:
                ink = text_on(self._fill(box.thing))
                height = box.height if box.thing.shape != "table" else _LABEL * self.aspect * 1.5
                style = self._style(box.x, box.y - (box.height - height) / 2, box.width, height)
                labels.append(
                    Piece(f"{style};color:{ink}", label=box.thing.label, kind="inside" if box.thing.shape else "bare")
                )
            else:
                others = (
                    abs(one.x - box.x)
                    for one in self.boxes
                    if one.thing.label and one is not box and abs(one.y - box.y) < 0.1
                )
                # A label that would be squeezed between its thing and the scene's edge is moved inwards.
                wanted = max(self._label_width(box.thing), 2 * min(box.x, self.aspect - box.x))
                width = max(0.1 * self.aspect, min(0.3 * self.aspect, *others, wanted))
                x = _within(box.x, width / 2, self.aspect - width / 2)
                labels.append(Piece(self._style(x, box.y + box.height / 2 + 0.008, width, 0), label=box.thing.label))
        return labels

    def _fill(self, thing: Thing) -> str:
        if self.art.low_ink:
            return WHITE
        usual = {
            "table": mix(self.colour, WHITE, 0.88),
            "pile": self.colour if self.scene.is_diagram else WHITE,
            "box": mix(self.art.theme.accent, WHITE, 0.6),
        }
        return thing.colour or usual.get(thing.shape, WHITE)

    def _mark(self, thing: Thing, shows: Icon | DieFace) -> Ornament:
        if isinstance(shows, DieFace):
            return large_face(shows, "" if self.art.low_ink else thing.colour)
        if thing.shape:
            fill = self._fill(thing)
            return self.art.icon(
                shows.name, legible(thing.colour or self.colour) if fill == WHITE else text_on(fill, 3)
            )
        if self.scene.is_diagram:
            return self.art.icon(shows.name, _on_white(thing.colour or legible(self.colour), self.colour))
        # A theme may set its emblems on medallions. Here the icon stands alone, in the medallion's colour.
        emblem = self.art.emblem(shows.name, self.colour) or self.art.icon(shows.name)
        plate = next((layer.fill for layer in emblem if layer.side != _ICON_SIDE and layer.fill), "")
        icons = [layer for layer in emblem if layer.side == _ICON_SIDE] or self.art.icon(shows.name)
        *under, top = (replace(layer, scale=0.94) for layer in icons)
        if self.art.low_ink:
            return *under, top
        fill = thing.colour or (plate if contrast(plate or WHITE, self.colour) > 1.5 and plate else top.fill)
        return *under, replace(
            top, fill=fill if self._is_filled or self.scene.picture else _on_white(fill, self.colour)
        )

    @property
    def _is_filled(self) -> bool:
        """Whether the theme's ground is a field of colour, or paper."""
        return any(layer.fill not in ("", WHITE) for layer in self.art.ground(self.colour, "plain"))

    def _shape(self, box: PlacedThing) -> Ornament:
        """The drawing of a thing's shape, in a square of 100 units that covers its box."""
        shape, fill, unit = box.thing.shape, self._fill(box.thing), 100 / max(box.width, box.height)
        line = _LINE * self.aspect * unit
        width, height = box.width * unit - 2 * line, box.height * unit - 2 * line
        stroke = mix(self.colour, WHITE, 0.45) if shape == "table" else INK
        return tuple(Layer(path, fill, stroke, line, fit="cover") for path in outlines(shape, width, height))

    def _arrow(self, start: PlacedThing, end: PlacedThing) -> str:
        """SVG path data for an arrow from the edge of one thing, clear of its label, to the edge of the other."""
        length = math.hypot(end.x - start.x, end.y - start.y)
        if not length:
            return ""
        dx, dy, unit = (end.x - start.x) / length, (end.y - start.y) / length, 100 / self.aspect

        def reach(box: PlacedThing, down: float) -> float:
            label = _LABEL * self.aspect if down > 0 and box.thing.label and not box.holds_label else 0
            return min(box.width / 2 / max(abs(dx), 1e-6), (box.height / 2 + label) / max(abs(dy), 1e-6)) * unit + 1

        tip = length * unit - reach(end, -dy)
        tail = min(reach(start, dy), tip - 3)
        side = ((tail, 0.3), (tip - 2.3, 0.3), (tip - 2.3, 1.3), (tip, 0))
        points = (*side, *((along, -off) for along, off in reversed(side)))
        x, y = start.x * unit, 50 + (start.y - 0.5) * unit
        return (
            "M"
            + " ".join(f"{x + along * dx - off * dy:.2f} {y + along * dy + off * dx:.2f}" for along, off in points)
            + "Z"
        )


def _on_white(colour: str, otherwise: str) -> str:
    if contrast(colour, WHITE) < 1.15:
        return legible(otherwise)
    return colour if contrast(colour, WHITE) > 1.8 else mix(colour, INK, 0.18)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most) if least <= most else (least + most) / 2
