"""Changes to a layout as a whole: its size and shape, and the names and order of its boxes."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from generator.diagnostics import Problem
from generator.load.content.box_keys import BOX
from generator.load.content.index import slug
from generator.load.content.layouts import bundled_names
from generator.model.designs import Rect
from generator.model.sizes import CARDS, SMALLEST_TYPE, parse_length, parse_size
from generator.preview.editing import yaml_edits
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.layout_edits import Keys, LayoutInFile, as_numbers, found_layout, free_name, stretched
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.spans import spans
from generator.preview.editing.usage import layout_kinds, layout_of, listed_kinds
from generator.preview.editing.values import Steps, Typed, record_at, texts_at, value_at

_USUAL_TYPE = 9


def _made_own(revision: Revision, name: str) -> LayoutInFile:
    """The layout, as one of the game's own. A bundled one is overridden by one that is like it."""
    if not LayoutInFile(revision.drafts, name).is_own:
        found_layout(revision.drafts, name)
        revision.add("layouts", (name,), {"like": name})
    return LayoutInFile(revision.read_again(), name)


def add_layout(revision: Revision, name: str, size: str, fields: Sequence[str], is_round: bool = False) -> str:
    """Adds a plain layout, and gives its id. It has an icon, the first of the `fields` as its title, and the others."""
    new = free_name(slug(name) or "layout", [*record_at(revision.drafts.typed("layouts"), ()), *bundled_names()])
    cut = parse_size(size, CARDS)
    side = min(cut.width, cut.height)

    def centred(width: float, top: float, height: float) -> Typed:
        """A position, from shares of the shorter side. `top` is measured from the middle."""
        lengths = ((cut.width - width * side) / 2, cut.height / 2 + top * side, width * side, height * side)
        return as_numbers(Rect(*(round(length * 2) / 2 for length in lengths)))

    words: Keys = {"font": "heading", "size": str(max(7, round(side / 4))), "align": "centre", "valign": "middle"}
    under: Keys = {"at": centred(0.8, 0.31, cut.height / side / 2 - 0.39), "align": "centre"}
    has_only_icon: Keys = {one: "false" for one in ("image", "value") if one in fields}
    emblem: Keys = {"icon": "{{ icon }}", "at": centred(0.4, -0.34, 0.4)}
    every: dict[str, Keys] = {
        "ground": {"at": "full", "fill": "{{ colour }}"},
        "image": {"image": "{{ image }}", "at": "full", "if": "image"},
        "emblem": emblem | ({"if": has_only_icon} if has_only_icon else {}),
        "value": {"text": "{{ value }}", "at": emblem["at"]} | words | {"size": str(round(side * 0.8))},
        "title": {"text": f"{{{{ {fields[0]} }}}}", "at": centred(0.6 if is_round else 0.8, 0.08, 0.22)} | words,
        **{one: under | {"text": f"{{{{ {one} }}}}"} for one in ("subtitle", "text", "back")},
    }
    boxes: Typed = {box: keys for box, keys in every.items() if box in ("ground", "emblem", "title", *fields)}
    shape: Keys = {"shape": "circle"} if is_round else {}
    revision.add("layouts", (new,), {"size": size} | shape | {"boxes": boxes})
    return new


def size_of(drafts: Drafts, stem: str, steps: Steps) -> str:
    """The size for a new layout of the kind or the print that the steps lead into."""
    keys = record_at(drafts.typed(stem), steps[: 1 if stem == "kinds" else 2])
    if stem == "prints" and steps[0] == "tokens":
        width = parse_length(str(keys.get("size") or "25mm"))
        return f"{width:g}x{width:g}mm"
    fronts = (layout_of(drafts, kind) for kind in listed_kinds(drafts, steps[:2]))
    front = keys.get("layout") or next(filter(None, fronts), "")
    if keys.get("size") or not front:
        return str(keys.get("size") or "poker")
    size = found_layout(drafts, str(front)).size
    return next((name for name, one in CARDS.items() if one == size), f"{size.width:g}x{size.height:g}mm")


def remove_layout(revision: Revision, name: str) -> None:
    """Removes one of the game's layouts. The kinds and prints that chose it go back to the built-in look."""
    drafts = revision.drafts
    if not (boxes := record_at(drafts.typed("layouts"), (name,))):
        raise Problem(f"`{name}` is not one of this game's own layouts")
    revision.effects.append(f"Its {'changes to ' + str(boxes['like']) if 'like' in boxes else 'boxes'} would be lost.")
    for stem in ("kinds", "prints") if name not in bundled_names() else ():
        for steps, _, value in reversed(list(spans(drafts.text(drafts.yaml_name(stem))).walk())):
            if str(steps[-1]).lower().endswith("layout") and value.text.lower() == name and "fields" not in steps:
                owner = steps[0 if stem == "kinds" else 1]
                if steps[0] == "boards":
                    raise Problem(f"the board `{owner}` is drawn by this layout", "Remove the board first.")
                revision.effects.append(f"`{owner}` uses it, and goes back to the built-in look.")
                revision.remove(stem, steps)
    revision.remove("layouts", (name,))


def set_cut(revision: Revision, name: str, key: str, value: Typed) -> None:
    """Sets a layout's `size`, `orientation` or `shape`. Its own boxes keep their places on the card, as others do."""
    source = _made_own(revision, name)
    old = source.layout
    revision.set("layouts", (name, key), value) if value else revision.remove("layouts", (name, key))
    size = found_layout(revision.read_again(), name).size
    if size == old.size:
        return
    across, down = size.width / old.size.width, size.height / old.size.height
    for box in old.boxes.values():
        own, at = source.own_keys(box.name), box.keys.get("at")
        if "at" in own and isinstance(at, Rect):
            revision.set("layouts", (name, "boxes", box.name, "at"), as_numbers(stretched(at, box, across, down)))
        # The type of a box that has no `at` of its own is scaled by the loader.
        type_size = box.keys.get("size", _USUAL_TYPE)
        if "at" in own and "size" in box.keys and isinstance(type_size, float) and abs(min(across, down) - 1) > 0.01:
            scaled = max(type_size * min(across, down), min(type_size, SMALLEST_TYPE))
            revision.set("layouts", (name, "boxes", box.name, "size"), f"{round(scaled, 1):g}")
    _free_decks(revision, name, ("size", "orientation") if key == "size" else ("orientation",))


def _free_decks(revision: Revision, name: str, of: tuple[str, ...]) -> None:
    """A deck's own keys win over its layout's, so these are taken out of the decks that have only this layout."""
    drafts = revision.drafts
    for deck, given in record_at(drafts.typed("prints"), ("decks",)).items():
        keys = record_at(given, ())
        kinds = listed_kinds(drafts, ("decks", deck))
        layouts = {str(keys.get("layout") or layout_of(drafts, kind)).lower() for kind in kinds}
        for key in (key for key in of if key in keys and layouts == {name}):
            revision.remove("prints", ("decks", deck, key))


def own_copies_of_keys(revision: Revision, kinds: set[str], field: str) -> None:
    """Copies into layouts.yaml each key of a bundled box that names a field of these kinds, so it can be renamed."""
    pattern = re.compile(rf"(?i)\{{\{{ *{re.escape(field)}(?![\w-])|^{re.escape(field)}(\.|$)")
    for name, users in layout_kinds(revision.drafts).items():
        source = LayoutInFile(revision.drafts, name)
        is_like_own = (
            source.is_own
            and source.base
            and source.base.name != name
            and LayoutInFile(revision.drafts, source.base.name).is_own
        )
        if not users & kinds or is_like_own or not (source.is_own or _is_chosen(revision.drafts, name)):
            continue
        for box, draft in source.layout.boxes.items():
            for key, value in source.keys(box).items():
                if key in draft.lenient and any(map(pattern.search, _field_names(key, value))):
                    revision.read_again(LayoutInFile(revision.drafts, name).with_value(box, key, value))


def _field_names(key: str, value: Typed) -> Iterator[str]:
    """The texts in a box's key that may name a field: look-ups, and the words of tests and `facts`."""
    if isinstance(value, dict):
        yield from value if key in ("if", "unless") else ()
        yield from (text for inner, part in value.items() if inner in BOX.keys for text in _field_names(inner, part))
    elif isinstance(value, list):
        yield from (text for item in value for text in _field_names(key, item))
    elif "{{" in value or key in ("if", "unless", "facts"):
        yield value


def _is_chosen(drafts: Drafts, name: str) -> bool:
    """Whether a kind, a deck or an entry names a layout itself, and not only through one that is like it."""
    decks = (record_at(deck, ()) for deck in record_at(drafts.typed("prints"), ("decks",)).values())
    kinds = (draft.given for draft in drafts.kinds.values() if draft.given)
    entries = (fields for own in drafts.entries.values() for fields in own.values())
    return any(given.get(key) == name for given in (*kinds, *decks, *entries) for key in ("layout", "back_layout"))


def move_box(revision: Revision, name: str, box: str, by: int) -> None:
    """Paints a box one place later, over its neighbour, or with -1 one place earlier."""
    source = _made_own(revision, name)
    order = list(source.layout.boxes)
    source.keys(box)
    if not 0 <= (other := (number := order.index(box)) + by) < len(order):
        return
    order[number], order[other] = order[other], order[number]
    pair, text = (order[number], order[other]), revision.text(source.file)
    is_own_pair = not any(one in source.inherited for one in pair) and not texts_at(
        revision.drafts.typed("layouts"), (name, "order")
    )
    if is_own_pair and (swapped := yaml_edits.swapped(text, (name, "boxes"), *pair)):
        revision.edit(source.file, lambda _: swapped)
    else:
        _set_order(revision, name, order)


def _set_order(revision: Revision, name: str, wanted: list[str]) -> None:
    """Lists under `order` the boxes that would otherwise be painted out of turn."""
    revision.remove("layouts", (name, "order"))
    natural = found_layout(revision.read_again(), name).boxes
    if moved := [box for box, usual in zip(wanted, natural, strict=True) if box != usual]:
        revision.set("layouts", (name, "order"), list(moved))


def remove_box(revision: Revision, name: str, box: str) -> None:
    source = LayoutInFile(revision.drafts, name)
    source.keys(box)
    # A box that is like this one gets the keys that it took from it.
    for other in (one for one in source.layout.boxes if one != box and box not in source.inherited):
        if str(source.own_keys(other).get("like", "")).lower() == box:
            keys = {key: value for key, value in source.keys(other).items() if key != "like"}
            revision.set("layouts", (name, "boxes", other), keys)
    is_ordered = bool(texts_at(revision.drafts.typed("layouts"), (name, "order")))
    if is_ordered:
        revision.remove("layouts", (name, "order"))
    revision.read_again(LayoutInFile(revision.read_again(), name).without_box(box))
    if is_ordered:
        _set_order(revision, name, [one for one in source.layout.boxes if one != box])


def rename_box(revision: Revision, name: str, box: str, words: str) -> str:
    """Renames a box, with the boxes that are like it and the labels that point at it. Gives its new name."""
    source = _made_own(revision, name)
    source.keys(box)
    if (new := slug(words)) == box:
        return box
    if not new or new in (*source.layout.boxes, *source.inherited):
        raise Problem(
            f"there is a box `{new}` already" if new else "a name needs a letter in it", "Choose another name."
        )
    drafts, order = revision.drafts, [new if one == box else one for one in source.layout.boxes]
    kinds = layout_kinds(drafts).get(name, set())
    revision.replace(
        (one, new) for one in mentions(drafts) if one.named == "box" and one.names(box) and one.kinds & kinds
    )
    own = source.own_keys(box)
    family = _family(drafts, name)
    for steps in _box_names(drafts, family, box):
        if steps[:3] != (name, "boxes", box):
            revision.set("layouts", steps, new)
    having = [(one, "boxes", box) for one in family if value_at(drafts.typed("layouts"), (one, "boxes", box))]
    revision.edit(source.file, partial(yaml_edits.with_keys_renamed, several=having, name=new))
    if box in source.inherited:
        # The box that came with `like` is removed, and one that is like it takes its place.
        if not source.replaces(box) and "like" not in own:
            revision.set("layouts", (name, "boxes", new, "like"), box)
        revision.set("layouts", (name, "boxes", box), "false")
    _set_order(revision, name, order)
    return new


def _family(drafts: Drafts, name: str) -> list[str]:
    """A layout, and those of the game's that start from it, however remotely."""
    family, layouts = [name], record_at(drafts.typed("layouts"), ())
    for parent in family:
        family += (one for one in layouts if one not in family and texts_at(layouts, (one, "like")) == [parent])
    return family


def _box_names(drafts: Drafts, layouts: list[str], box: str) -> Iterator[Steps]:
    """The steps to each `like` and each item of `order` that names a box, in some layouts."""
    for steps, _, value in spans(drafts.text(drafts.yaml_name("layouts"))).walk():
        names_a_box = (len(steps) > 3 and steps[-1] == "like") or steps[1:2] == ("order",)
        if str(steps[0]).lower() in layouts and names_a_box and value.text.lower() == box:
            yield steps
