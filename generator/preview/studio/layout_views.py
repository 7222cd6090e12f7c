"""The layout editor: a layout's boxes, the cards that use it, and how well each fits."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import astuple, replace
from typing import Any

from generator import bundled
from generator.diagnostics import Problem
from generator.load.content.box_keys import BOX
from generator.load.content.layouts import CONTENT, BoxDraft, Layout, bundled_names
from generator.model.designs import FULL_BLEED, Design
from generator.model.game import Game
from generator.model.outlines import grown, outline
from generator.model.prints import Deck, Tokens, TuckBox
from generator.model.sizes import Size, safe_inset
from generator.outputs.cards.layouts.faces import DesignFaces, FittedSide
from generator.preview.editing import forms
from generator.preview.editing.layout_edits import LayoutInFile, found_layout, position, usable_keys
from generator.preview.editing.settings import Settings
from generator.preview.editing.usage import other_uses
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.cards import choices
from generator.preview.studio.faces import design_picture, inline_picture
from generator.preview.studio.notes import Notes, View, design_faults
from generator.preview.studio.shaping import FormMaker

_RUN = 20


def _designs(game: Game) -> Iterator[tuple[str, Design | None]]:
    """Every design in a game, each with a key that an edit does not change, such as its entry's kind and id."""
    for one in game.prints.values():
        if isinstance(one, Deck):
            for entry, sides in one.sides:
                yield from ((f"{entry.kind}/{entry.id}", design) for design in (sides.front, sides.back))
            yield f"{one.id}:back", one.back.design if one.back else None
        elif isinstance(one, Tokens):
            yield from ((f"{one.id}:{number}", token.design) for number, token in enumerate(one.faces))
            backs = ((number, token.back) for number, token in enumerate(one.faces))
            yield from ((f"{one.id}:{number}:back", back.design) for number, back in backs if back)
        elif isinstance(one, TuckBox):
            yield from ((f"{one.id}:front", one.front), (f"{one.id}:back", one.back), (f"{one.id}:spine", one.spine))
    yield from ((f"{address.group}/{address.id}", design) for address, design in game.designs.items())


def _uses(game: Game | None, layout: str) -> dict[str, Design]:
    found: dict[str, Design] = {}
    for key, design in _designs(game) if game else ():
        if design and design.layout == layout:
            found.setdefault(key, design)
    return found


def layout_names(snapshot: Snapshot) -> list[str]:
    """The game's own layouts, and the bundled ones that it uses."""
    own = snapshot.drafts.layouts.own if snapshot.drafts.layouts else ()
    used = (design.layout for _, design in (_designs(snapshot.game) if snapshot.game else ()) if design)
    return list(dict.fromkeys((*own, *(name for name in used if name in bundled_names()))))


def box_values(source: LayoutInFile, box: str) -> dict[str, Any]:
    return {key: forms.shown(value, BOX.keys[key].shape) for key, value in source.keys(box).items()}


def _box(draft: BoxDraft, layout: Layout) -> View:
    at, turn = position(draft, layout), draft.keys.get("rotate")
    return {
        "name": draft.name,
        "at": astuple(at) if at else None,
        "rotate": turn if isinstance(turn, float) else 0,
        "shape": draft.keys["shape"] if isinstance(draft.keys.get("shape"), str) else "rectangle",
        "holds": next((key for key in (*CONTENT, "image") if key in draft.keys), "fill"),
    }


def _outlines(layout: Layout) -> View:
    size = layout.size

    def corners(of: Size) -> list[tuple[float, float]]:
        return [(round(x + size.width / 2, 3), round(y + size.height / 2, 3)) for x, y in outline(layout.shape, of)]

    safe = corners(grown(layout.shape, size, -safe_inset(size)))
    return {"width": size.width, "height": size.height, "bleed": FULL_BLEED, "trim": corners(size), "safe": safe}


def layout_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    drafts = snapshot.drafts
    source = LayoutInFile(drafts, query.get("layout", ""))
    layout, uses = source.layout, _uses(snapshot.game, source.name)
    kinds = [
        drafts.kinds[kind] for kind in dict.fromkeys(key.partition("/")[0] for key in uses) if kind in drafts.kinds
    ]
    fields = {name: one.type for kind in kinds for name, one in kind.kind.fields.items() if not one.secret}
    boxes = [
        _box(draft, layout)
        | {"values": box_values(source, name), "isInherited": name in source.inherited, "usable": usable_keys(draft)}
        | {"own": [key.lower().replace("color", "colour") for key in source.own_keys(name)]}
        for name, draft in layout.boxes.items()
    ]
    return _outlines(layout) | {
        "size": str(layout.size),
        "file": source.file,
        "like": source.base.name if source.base else "",
        "boxes": boxes,
        "removed": [name for name in source.inherited if name not in layout.boxes],
        "controls": forms.controls(BOX, {}),
        "fields": fields,
        "cards": [{"key": key, "name": design.name} for key, design in uses.items()],
        "choices": choices(drafts),
        "isOwn": source.is_own,
        "form": FormMaker(snapshot, []).form(Settings(drafts, f"layouts/{source.name}")),
        "kinds": [
            {"id": name, "name": draft.kind.plural}
            for name, draft in drafts.kinds.items()
            if draft.given and draft.given.get("layout") == source.name
        ],
    }


def design_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """One card in a layout, with its bleed."""
    snapshot = snapshot.unbroken(lambda game: _uses(game, query.get("layout", "")) or None)
    uses = _uses(snapshot.game, query.get("layout", ""))
    if not snapshot.game or not (design := uses.get(query.get("card", "")) or next(iter(uses.values()), None)):
        return {"src": "", "name": "", "drawn": None, "notes": [], "stale": snapshot.failed}
    picture, side = design_picture(snapshots.context(snapshot), design, FULL_BLEED)
    notes, names = Notes(snapshot), {box.place: box.name for box in design.boxes}
    found = [(design.boxes[n].name if n >= 0 else "", note) for n, note in side.notes]
    for box in design.boxes:
        found += [(box.name, note) for note in design_faults(replace(design, boxes=(box,)), design.size)]
    # A box that covers another is a fault of neither alone.
    alone = [note for _, note in found]
    found += [(names.get(note.place, ""), note) for note in design_faults(design, design.size) if note not in alone]
    # What stops the game loading is not in the design, which is the last one that worked.
    errors = (note for note in snapshot.notes if note.severity == "error")
    found += [(notes.owner(note).get("box") or names.get(note.place, ""), note) for note in errors]
    return {
        "src": inline_picture(snapshots.runner.run(picture)) if picture else "",
        "name": design.name,
        "parts": len(side.faces),
        "drawn": {
            box.name: {"at": astuple(box.at), "size": round(box.size * scale, 1), "scale": scale, "full": full}
            for box, (scale, full) in zip(design.boxes, side.fills, strict=True)
        },
        "notes": [notes.view(note) | {"box": box} for box, note in found],
        "stale": snapshot.failed,
    }


def _badness(design: Design, side: FittedSide, wanted: str) -> tuple[float, ...]:
    """A sort key for how badly text fits the box `wanted`, or any: overflow, then parts, shrinking and fullness."""
    boxes = [
        (box, *fill)
        for box, fill in zip(design.boxes, side.fills, strict=True)
        if box.children and wanted in ("", box.name)
    ]
    if not boxes:
        return (-1,)
    unfit = any(note.severity == "error" and wanted in ("", design.boxes[n].name) for n, note in side.notes)
    parts = len(side.faces) if any(box.continues for box, _, _ in boxes) else 0
    fullest = max(boxes, key=lambda one: one[0].at.width * one[0].at.height)[2]
    return unfit, max(1, parts), -min(scale for _, scale, _ in boxes), fullest


def fits_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """The card that fits worst."""
    if not (uses := _uses(snapshot.game, query.get("layout", ""))):
        raise Problem("no card has this layout")
    style, designs = snapshots.context(snapshot).style, tuple(uses.values())
    runs = [DesignFaces(style, 0, designs[n : n + _RUN]) for n in range(0, len(designs), _RUN)]
    sides = dict(zip(uses, (side for run in snapshots.runner.run_all(runs) for side in run), strict=True))
    return {"card": max(uses, key=lambda key: _badness(uses[key], sides[key], query.get("box", "")))}


def starts_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """The layouts that a kind could be given."""
    layouts, starts = snapshot.drafts.layouts, []
    unsuited = other_uses(snapshot.drafts) - set(bundled_names())
    for name in (name for name in dict.fromkeys(layouts.names if layouts else ()) if name not in unsuited):
        layout, about = found_layout(snapshot.drafts, name), "One of this game's own."
        if layouts and name not in layouts.own:
            text = (bundled.TEMPLATES / "layouts" / f"{name}.yaml").read_text("utf-8")
            about = " ".join(re.findall(r"(?m)^# (.*)", text.partition("\nsize:")[0]))
        boxes = [
            _box(draft, layout) for draft in layout.boxes.values() if "if" not in draft.keys or "text" in draft.keys
        ]
        starts.append({"name": name, "about": about, "boxes": boxes, **_outlines(layout)})
    return {"starts": starts}
