"""A layout's boxes as they were typed, and the smallest change to layouts.yaml that moves or alters one."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count

from generator import bundled
from generator.diagnostics import AlreadyReported, Place, Problem, Report
from generator.load.content.box_keys import BOX, LOOK_UP
from generator.load.content.index import slug
from generator.load.content.layouts import _DRAWN, _NEEDS, CONTENT, BoxDraft, Layout, Layouts, bundled_names
from generator.load.context import Context
from generator.load.files.folder import Folder
from generator.load.files.nodes import Node
from generator.model.designs import Box, Rect
from generator.model.scaling import scaled_box
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.values import Steps, Typed, spelled, typed, walk

Keys = dict[str, Typed]
_FOLDER = bundled.TEMPLATES / "layouts"


def _by_place(node: Node) -> dict[Place, Node]:
    """Every value of a file by its place. Of two records that start at one place, the inner one is kept."""
    return {one.place: one for _, _, one in walk(node)}


@cache
def _bundled_values() -> dict[Place, Node]:
    context = Context(Folder(_FOLDER), Report())
    return {at: node for path in _FOLDER.glob("*.yaml") for at, node in _by_place(context.yaml(path.stem)).items()}


def found_layout(drafts: Drafts, name: str) -> Layout:
    try:
        if drafts.layouts:
            return drafts.layouts.find(name, None)
    except AlreadyReported:
        pass
    raise Problem(f"the layout `{name}` cannot be read", "Mend the mistake that is listed under Problems.")


def with_layout(drafts: Drafts, kind: str, start: str) -> Files:
    """Gives a kind a layout: one of the game's, or a new one that is like a bundled one. With no `start`, it has none.

    A layout of the game's that the kind had is kept, since it is the designer's work.
    """
    layouts, files = _layouts(drafts), {}
    name = found_layout(drafts, start).name if start else None
    if start and start not in layouts.own:
        name = free_name(f"{kind}-{start}" if kind in layouts.own else kind, [*layouts.own, *bundled_names()])
        files = drafts.with_new_value(drafts.yaml_name("layouts"), (name,), {"like": start})
    return files | drafts.with_values(drafts.yaml_name("kinds"), {(kind, "layout"): name})


def _layouts(drafts: Drafts) -> Layouts:
    if not drafts.layouts:
        raise Problem("the layouts cannot be read", "Mend the mistake that is listed under Problems.")
    return drafts.layouts


def free_name(name: str, taken: list[str]) -> str:
    return next(one for n in count(1) if (one := f"{name}-{n}" if n > 1 else name) not in taken)


def position(box: BoxDraft, layout: Layout) -> Rect | None:
    """A box's position on the card, or None if its `at` has a look-up in it."""
    at = box.keys.get("at")
    if not isinstance(at, Rect):
        return Rect.full(layout.size) if at == "full" else None
    return stretched(at, box, *box.keys.get("scale", (1, 1)))


def usable_keys(box: BoxDraft) -> list[str]:
    """The keys that the loader would accept on this box."""
    held = [key for key in CONTENT if key in box.keys]
    idle = {"height", *(key for key, needed in _NEEDS.items() if needed not in box.keys), *(CONTENT if held else ())}
    idle |= {"continues"} if held in ([], ["icon"], ["grid"]) else set()
    return [key for key in BOX.keys if key in box.keys or key not in idle]


def stretched(at: Rect, box: BoxDraft, across: float, down: float) -> Rect:
    shape = box.keys.get("shape")
    plain = Box(name=box.name, at=at, shape=shape if isinstance(shape, str) else "rectangle")
    turn = box.keys.get("rotate")
    return scaled_box(replace(plain, rotate=turn if isinstance(turn, float) else 0), across, down).at


@dataclass(eq=False)
class LayoutInFile:
    """A layout and its text in layouts.yaml. To change a bundled one, one of the same name is added, `like` it."""

    drafts: Drafts
    name: str

    @cached_property
    def layout(self) -> Layout:
        return found_layout(self.drafts, self.name)

    @property
    def file(self) -> str:
        return self.drafts.yaml_name("layouts")

    @property
    def is_own(self) -> bool:
        return self.name in _layouts(self.drafts).own

    @cached_property
    def base(self) -> Layout | None:
        layouts = _layouts(self.drafts)
        like = layouts.own[self.name].get("like") if self.is_own else self.name
        return layouts.bundled(like) if like == self.name else found_layout(self.drafts, like) if like else None

    @property
    def inherited(self) -> dict[str, BoxDraft]:
        return dict(self.base.boxes) if self.base else {}

    @cached_property
    def _file(self) -> Node:
        return self.drafts.context().yaml("layouts")

    @cached_property
    def _values(self) -> dict[Place, Node]:
        return _bundled_values() | _by_place(self._file)

    @cached_property
    def _declared(self) -> Keys:
        found = typed(self._file)
        for step in (self.name, "boxes"):
            found = found.get(spelled(step, found), "") if isinstance(found, dict) else ""
        return found if isinstance(found, dict) else {}

    def own_keys(self, box: str) -> Keys:
        """The keys that this layout itself gives a box."""
        found = self._declared.get(spelled(box, self._declared))
        return found if isinstance(found, dict) else {}

    def keys(self, box: str) -> Keys:
        """A box's own keys, and those that came with `like`."""
        if box not in self.layout.boxes:
            raise Problem(f"there is no box `{box}` now", "It may have been renamed or removed.")
        draft, own = self.layout.boxes[box], self.own_keys(box)
        keys = {key: typed(self._values.get(place)) for key, place in draft.places.items() if key in draft.keys}
        keys |= {key: self._for_this_game(keys[key]) for key in draft.lenient & {"text", "stack"} if key in keys}
        if "scale" in draft.keys and isinstance(draft.keys["at"], Rect) and (at := position(draft, self.layout)):
            keys["at"] = as_numbers(at)
        return keys | ({"like": own["like"]} if own.get("like", box) != box else {})

    def _for_this_game(self, value: Typed) -> Typed:
        """A bundled box's value without the fields that no kind has, which are errors in a game's own layout."""
        known = {"id", "color", *(key for kind in self.drafts.kinds.values() for key in kind.shape.keys)}

        def is_known(name: Typed) -> bool:
            return not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name) or name in (*known, "false")

        def cleaned(part: Typed) -> Typed:
            if isinstance(part, str):
                return LOOK_UP.sub(lambda found: found[0] if is_known(found[1].strip()) else "", part)
            if isinstance(part, list):
                return [one for one in map(cleaned, part) if one]
            keys = {key: cleaned(one) for key, one in part.items() if key != "unless" or is_known(one)}
            is_emptied = keys.get("text") != part.get("text") and not re.search(r"\w", str(keys["text"]))
            return keys if is_known(part.get("if", "")) and not is_emptied else {}

        return cleaned(value)

    def _written(self, box: str, value: "Typed | None") -> Files:
        changes: dict[Steps, Typed | None] = {(self.name, "boxes", box): value}
        if not self.is_own:
            if value:
                return self.drafts.with_new_value(self.file, (self.name,), {"like": self.name, "boxes": {box: value}})
            changes = {}
        elif value is None and len(self._declared) == 1:
            changes = {(self.name, "boxes"): None}
        return self.drafts.with_values(self.file, changes)

    def with_value(self, box: str, key: str, value: Typed) -> Files:
        """Sets one key of a box. An empty value removes it, which brings back any that came with `like`."""
        before, start = self.own_keys(box), self.inherited.get(box)
        if key == "at" and start and "scale" in start.keys and isinstance(value, list) and not _is_whole(before):
            across, down = start.keys["scale"]
            value = as_numbers(stretched(Rect(*(float(str(one)) for one in value)), start, 1 / across, 1 / down))
        own = {name: one for name, one in (before | {spelled(key, before): value}).items() if one}
        # With an `at` and something to draw, it would replace the box that it is only meant to change.
        if start and _is_whole(own) and not _is_whole(before) and "like" not in own:
            own["like"] = box
        return self._written(box, None if own in ({}, {"like": box}) else own)

    def replaces(self, box: str) -> bool:
        """Whether this layout's own keys for a box stand alone, and do not only change a box that came with `like`."""
        return _is_whole(self.own_keys(box))

    def with_box(self, name: str, keys: Keys) -> tuple[Files, str]:
        """The files with a new box painted last, and that box's name, which is numbered if it was taken."""
        name = free_name(slug(name) or "box", [*self.layout.boxes, *self.inherited, *map(str.lower, self._declared)])
        return self._written(name, keys), name

    def without_box(self, box: str) -> Files:
        self.keys(box)
        return self._written(box, "false" if box in self.inherited else None)

    def restored(self, box: str) -> Files:
        """The files with a box put back as it came with `like`."""
        if box not in self.inherited:
            raise Problem(f"the box `{box}` did not come with `like`", "Undo can bring it back.")
        return self._written(box, None)


def _is_whole(keys: Keys) -> bool:
    return "at" in keys and any(key in keys for key in _DRAWN)


def as_numbers(at: Rect) -> Typed:
    return [f"{round(length, 2):g}" for length in (at.left, at.top, at.width, at.height)]
