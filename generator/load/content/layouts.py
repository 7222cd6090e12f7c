"""layouts.yaml and the bundled layouts, with every `like` followed. Look-ups are left for each card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from generator import bundled
from generator.diagnostics import AlreadyReported, Place, Problem, Report
from generator.load import limits
from generator.load.content.box_keys import BOX, NOT_IN_CELL, SHAPE, Pending
from generator.load.content.grid_keys import CellNames
from generator.load.context import Context, Part
from generator.load.fields.scalars import CardSize, Choice, Id
from generator.load.fields.shapes import Fields, Key, Keyed, ListOf, OrFalse, Record, is_sound
from generator.load.files.folder import Folder
from generator.load.files.nodes import Node
from generator.model.designs import Box, Line
from generator.model.grids import Cell
from generator.model.look import Mix
from generator.model.outlines import POLYGONS
from generator.model.sizes import CARDS, Size

_FOLDER = bundled.TEMPLATES / "layouts"
# A box holds one of these at most.
CONTENT = ("text", "icon", "facts", "stack", "grid")
_DRAWN = (*CONTENT, "image", "fill", "gradient", "border")
_NEEDS = {"repeat": "icon", "columns": "facts", "crop": "image", "focus": "image", "gap": "stack", "pattern": "fill"}
_NOT_IN_STACK = ("at", "rotate", "continues", "valign")
_CELL_LINE = Line(Mix("#000000"), 0.3)

LAYOUT = Record(
    {
        "size": Key(CardSize(), "The size that it is drawn for."),
        "orientation": Key(Choice(("portrait", "landscape"))),
        "shape": Key(SHAPE, "What the card is cut to."),
        "like": Key(Id(), "Another layout to start from, the game's or a bundled one."),
        "boxes": Key(Keyed(OrFalse(BOX)), "Named boxes, painted in order."),
        "order": Key(ListOf(Id()), "Boxes that exchange places, so that they are painted in this order."),
    }
)
LAYOUTS = Keyed(LAYOUT)


@dataclass(frozen=True, eq=False)
class BoxDraft:
    """`keys` are as they were read, but for `stack` and `grid`, which hold drafts. A bundled box takes any kind of
    card, so the keys in `lenient` may look up fields that the kind lacks."""

    name: str
    place: Place
    keys: Mapping[str, Any]
    places: Mapping[str, Place]
    lenient: frozenset[str]
    is_bundled: bool

    def drafts(self) -> Iterator["BoxDraft"]:
        yield self
        for child in self.keys.get("stack", ()):
            yield from child.drafts()

    def over(self, start: "BoxDraft | None") -> "BoxDraft":
        """This box, with the keys of `start` that it does not replace."""
        if start is None:
            return self
        replaced = [key for key in CONTENT if key not in self.keys] if self.keys.keys() & CONTENT else []
        kept = {key: one for key, one in start.keys.items() if key not in replaced and _NEEDS.get(key) not in replaced}
        lenient = (start.lenient - self.keys.keys()) | self.lenient
        return replace(self, keys={**kept, **self.keys}, places={**start.places, **self.places}, lenient=lenient)


@dataclass(frozen=True, eq=False)
class GridDraft:
    """A box's `grid`. `own` has its `columns`, `rows`, `shape` and `gap`. In `only`, None removes the named cells."""

    own: BoxDraft
    cells: BoxDraft
    only: tuple[tuple[tuple[CellNames, ...], BoxDraft | None], ...]

    @property
    def is_looked_up(self) -> bool:
        """Whether the number of cells depends on the card."""
        return any(isinstance(self.own.keys.get(key), Pending) for key in ("columns", "rows"))

    @property
    def parts(self) -> list[BoxDraft]:
        return [self.cells, *(change for _, change in self.only if change)]

    def draft_of(self, cell: Cell) -> BoxDraft | None:
        """`cells` with each change that names this cell, in order. None if one of them removes it."""
        draft = self.cells
        for names, change in self.only:
            if any(name.has(cell) for name in names):
                if change is None:
                    return None
                draft = change.over(draft)
        return draft


@dataclass(frozen=True, eq=False)
class Layout:
    """`cut_place` is where its shape or size is given. `empty_boxes` caches boxes before a card's text goes in."""

    name: str
    place: Place
    size: Size
    shape: str
    boxes: Mapping[str, BoxDraft]
    cut_place: Place
    empty_boxes: dict[tuple[Any, ...], Box] = field(default_factory=dict)


@cache
def bundled_names() -> tuple[str, ...]:
    """Those whose files start with `_` are used only by rulepress itself."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("[!_]*.yaml")))


@cache
def _bundled_node(name: str) -> Node:
    return Context(Folder(_FOLDER), Report()).yaml(name)


class Layouts:
    """A game's own layout wins over a bundled one of the same name."""

    def __init__(self, node: Node, context: Context) -> None:
        self.context = context
        own: Fields | None = LAYOUTS.read(node, context)
        if own is None or own.failed:
            context.faulty.add(Part.LAYOUTS)
        self.own = own or Fields(node.place)
        self._made: dict[tuple[str, bool], Layout | None] = {}
        for name in self.own:
            with context.report.catching(self.own.at(name)):
                self.find(name, self.own.at(name))

    @property
    def names(self) -> list[str]:
        return [*self.own, *bundled_names()]

    def find(self, name: str, place: Place | None, trail: tuple[str, ...] = ()) -> Layout:
        """`trail` holds the game's layouts that are waiting for this one."""
        if name in self.own and (name not in trail[-1:] or name not in bundled_names()):
            if name in trail or len(trail) > limits.NESTING:
                raise Problem(f"the layout `{name}` is like itself, or too many others", "Break the chain.", place)
            return self._once(name, self.own[name], self.own.at(name), False, (*trail, name))
        if name in bundled_names():
            return self.bundled(name)
        if Part.LAYOUTS in self.context.faulty:
            raise AlreadyReported
        raise Problem(f"there is no layout `{name}`", self.context.suggest(name, self.names), place)

    def bundled(self, name: str) -> Layout:
        if made := self._made.get((name, True)):
            return made
        node = _bundled_node(name)
        return self._once(name, LAYOUT.read(node, self.context), node.place, True, ())

    def _once(self, name: str, given: Fields, place: Place, is_bundled: bool, trail: tuple[str, ...]) -> Layout:
        key = name, is_bundled
        if key not in self._made:
            made = None
            with self.context.report.catching(place):
                if is_sound(given):
                    base = self.find(given["like"], given.at("like"), trail) if "like" in given else None
                    made = _Assembler(given, base, is_bundled, self.context).layout(name, place)
            self._made[key] = made
        if not (found := self._made[key]):
            raise AlreadyReported
        return found


class _Assembler:
    def __init__(self, given: Fields, base: Layout | None, is_bundled: bool, context: Context) -> None:
        self.given, self.base, self.is_bundled, self.context = given, base, is_bundled, context
        self.declared: Fields = given.get("boxes", Fields(given.place))
        self.inherited = base.boxes if base else {}
        self.left = limits.BOXES * (limits.NESTING + 1)

    def layout(self, name: str, place: Place) -> Layout:
        given, base = self.given, self.base
        boxes, is_whole = dict(self.inherited), True
        for key, box in self.declared.items():
            is_whole, was_whole = False, is_whole
            with self.context.report.catching(self.declared.at(key)):
                if box is not False:
                    boxes[key] = self._named(key, self.declared.at(key), ())
                    _check(boxes[key], in_stack=False)
                elif not boxes.pop(key, None):
                    hint = self.context.suggest(key, self.inherited, "`false` removes a box that came with `like`.")
                    raise Problem(f"there is no box `{key}` to remove", hint)
                is_whole = was_whole
        if not is_whole:
            raise AlreadyReported
        count = sum(1 for box in boxes.values() for _ in box.drafts())
        if not 0 < count <= limits.BOXES:
            raise Problem(
                f"a layout takes 1 to {limits.BOXES} boxes, and `{name}` has {count}", "See docs/reference/layouts.md."
            )
        boxes = self._ordered(boxes)
        size = given.get("size", base.size if base else CARDS["poker"]).oriented(given.get("orientation"))
        if base and size != base.size:
            scale = size.width / base.size.width, size.height / base.size.height
            boxes = {
                key: box if "at" in self.declared.get(key, ()) else _scaled(box, scale) for key, box in boxes.items()
            }
        shape = given.get("shape", base.shape if base else "rectangle")
        cut_keys = ("size", "orientation") if shape == "rectangle" else ("shape", "size")
        return Layout(name, place, size, shape, boxes, next((given.at(key) for key in cut_keys if key in given), place))

    def _ordered(self, boxes: dict[str, BoxDraft]) -> dict[str, BoxDraft]:
        """The boxes in painting order. Those under `order` share out the places that they have; the others stay."""
        listed = self.given.get("order", ())
        for number, name in enumerate(listed):
            place = self.given.item_at("order", number)
            if name not in boxes:
                raise Problem(f"there is no box `{name}`", self.context.suggest(name, boxes), place)
            if name in listed[:number]:
                raise Problem(f"`{name}` is in `order` twice", "Keep one.", place)
        waiting = iter(listed)
        return {name: boxes[name] for name in (next(waiting) if one in listed else one for one in boxes)}

    def _named(self, name: str, place: Place, trail: tuple[str, ...]) -> BoxDraft:
        """A box that is like its own name is like the one that it replaces."""
        given = self.declared.get(name)
        if given in (None, False) or (trail[-1:] == (name,) and name in self.inherited):
            if name not in self.inherited:
                raise Problem(
                    f"there is no box `{name}`", self.context.suggest(name, [*self.declared, *self.inherited]), place
                )
            return self.inherited[name]
        if name in trail or len(trail) > limits.NESTING:
            raise Problem(f"the box `{name}` is like itself, or too many others", "Break the chain.", place)
        is_whole = "at" in given and any(key in given for key in _DRAWN)
        start = None if is_whole else self.inherited.get(name)
        return self._draft(name, self.declared.at(name), given, start, (*trail, name))

    def _draft(
        self, name: str, place: Place, given: Fields, start: BoxDraft | None, trail: tuple[str, ...]
    ) -> BoxDraft:
        self.left -= 1
        if self.left < 0:
            raise Problem(f"with its copies, this layout is over the limit of {limits.BOXES} boxes", "Use fewer.")
        if "like" in given:
            start = self._named(given["like"], given.at("like"), trail)
        own = {key: value for key, value in given.items() if key != "like"}
        if "stack" in own:
            own["stack"] = tuple(self._stacked(name, one, trail) for one in own["stack"])
        if "grid" in own:
            own["grid"] = self._grid(name, own["grid"], trail)
        lenient = frozenset(own if self.is_bundled else ())
        return BoxDraft(name, place, own, {key: given.at(key) for key in own}, lenient, self.is_bundled).over(start)

    def _grid(self, name: str, given: Fields, trail: tuple[str, ...]) -> GridDraft:
        def part(keys: Fields) -> BoxDraft:
            draft = self._draft(name, keys.place, keys, None, trail)
            return replace(draft, keys={key: value for key, value in draft.keys.items() if key not in NOT_IN_CELL})

        counts = [key for key in ("columns", "rows") if key in given]
        if not counts or 0 in map(given.get, counts):
            place = next((given.at(key) for key in counts if given[key] == 0), given.place)
            raise Problem(f"the grid of `{name}` has no cells", "Give it `columns`, `rows` or both, from 1.", place)
        if len(counts) == 2 and (listed := next((key for key in counts if isinstance(given[key], tuple)), None)):
            counts.remove(listed)
            hint = f"The list says how many cells are in each, so take out `{counts[0]}`."
            raise Problem(f"a grid with a list of `{listed}` takes no `{counts[0]}`", hint, given.at(counts[0]))
        cells = part(given.get("cells", Fields(given.place)))
        usual: dict[str, Any] = {} if cells.keys.keys() & {"fill", "gradient", "image"} else {"border": _CELL_LINE}
        usual |= {"shape": given["shape"]} if "shape" in given else {}
        cells = replace(cells, keys={**usual, **cells.keys})
        only = tuple((names, None if keys is False else part(keys)) for names, keys in given.get("only", {}).values())
        return GridDraft(part(given), cells, only)

    def _stacked(self, name: str, given: Fields, trail: tuple[str, ...]) -> BoxDraft:
        if stray := next((key for key in _NOT_IN_STACK if key in given), None):
            raise Problem(f"a box in a stack takes no `{stray}`", "Give it to the stack itself.", given.at(stray))
        draft = self._draft(name, given.place, given, None, trail)
        dropped = (*_NOT_IN_STACK, "grid")
        return replace(draft, keys={key: value for key, value in draft.keys.items() if key not in dropped})


def _scaled(box: BoxDraft, scale: tuple[float, float]) -> BoxDraft:
    """A box that came from a layout of another size keeps its place on the card."""
    across, down = box.keys.get("scale", (1, 1))
    return replace(box, keys={**box.keys, "scale": (across * scale[0], down * scale[1])})


def _check(box: BoxDraft, in_stack: bool, is_cell: bool = False) -> None:
    keys = box.keys
    if not (in_stack or is_cell) and "at" not in keys:
        raise Problem(
            f"the box `{box.name}` has no `at`", "Add at: [left, top, width, height], or at: full.", box.place
        )
    if len(held := [key for key in CONTENT if key in keys]) > 1:
        hint = "Make them two boxes, or a `stack`. In text, :name: is an icon."
        raise Problem(f"a box cannot have both `{held[0]}` and `{held[1]}`", hint, box.places[held[1]])
    if not any(key in keys for key in _DRAWN):
        raise Problem(f"the box `{box.name}` draws nothing", f"Give it one of: {', '.join(_DRAWN)}.", box.place)
    if lone := next((key for key, needed in _NEEDS.items() if key in keys and needed not in keys), None):
        raise Problem(
            f"`{lone}` does nothing without `{_NEEDS[lone]}`", "Add that, or take this out.", box.places[lone]
        )
    if "continues" in keys and held in ([], ["icon"], ["grid"]):
        raise Problem("this box has no text to continue", "Move it to the box with the text.", box.places["continues"])
    if "pattern" in keys and (shape := keys.get("shape")) in POLYGONS:
        named = "hexagonal" if shape == "hexagon" else f"{shape}-shaped"
        raise Problem(f"a {named} box takes no `pattern`", "Use a picture, or another shape.", box.places["pattern"])
    if keys.get("shadow") and not any(key in keys for key in _DRAWN if key != "border"):
        raise Problem("a border alone casts no `shadow`", "Give the box a `fill`.", box.places["shadow"])
    if "height" in keys and not in_stack:
        raise Problem("only a box in a stack takes `height`", "It is the last number of `at`.", box.places["height"])
    for child in keys.get("stack", ()):
        _check(child, in_stack=True)
    if grid := keys.get("grid"):
        for part in grid.parts:
            _check(part.over(grid.cells), in_stack=False, is_cell=True)
