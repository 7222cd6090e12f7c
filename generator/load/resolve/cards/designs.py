"""Fills a layout in for one card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from generator.diagnostics import AlreadyReported, Place, Problem, at
from generator.load import limits
from generator.load.content.box_keys import LOOK_UP, Pending
from generator.load.content.kinds import name_of
from generator.load.content.layouts import BoxDraft, GridDraft, Layout
from generator.load.fields.conditions import Test
from generator.load.fields.shapes import Fields
from generator.load.files import nodes as yaml
from generator.load.resolve.cards.box_prose import fact_rows, stat_rows
from generator.load.resolve.cards.card_fields import CardFields, as_typed
from generator.load.resolve.cards.conditions import holds
from generator.load.resolve.cards.design_checks import is_solid
from generator.load.resolve.cards.grid_cells import cells_of, placed
from generator.load.resolve.paragraphs import tidied
from generator.load.resolve.prose.resolver import Resolver, copied_size
from generator.load.resolve.values import UnknownField
from generator.model.designs import USUAL_TYPE, Box, Design, Line, Rect
from generator.model.facts import Fact
from generator.model.icons import OwnIcon
from generator.model.joined_icons import with_icons_joined
from generator.model.look import bundled_fonts
from generator.model.scaling import scaled_box
from generator.model.sizes import INCH
from generator.model.stat_blocks import stat_block
from generator.model.text import Link, Nodes, Prose
from generator.prose import marks
from generator.prose.icons import NUMBERED_ICON
from generator.prose.parser import parse
from generator.prose.passages import Translate
from generator.prose.typography import with_typography

_INHERITED = ("font", "size", "colour", "outline", "align", "line_height")
# The keys that `none` takes away.
_REMOVABLE = ("fill", "gradient", "border", "colour", "outline", "shadow")
# How far a box's shadow falls, if no distance is given.
_BOX_SHADOW = 0.6
_NOT_FOR_BOX = ("text", "facts", "stack", "grid", "if", "unless", "height", "scale")
_WRITING_RULE = r"\_\_\_\_"


@lru_cache(maxsize=1024)
def _parsed(text: str, translate: Translate | None, language: str | None) -> Nodes:
    """A box's text, with the quotes and dashes of `language`, if any. Only its look-ups differ from card to card."""
    nodes = parse(text.strip(), breaks=True, translate=translate)
    return nodes if language is None else with_typography(nodes, language)


@lru_cache(maxsize=1024)
def _shown_look_ups(draft: BoxDraft) -> tuple[str, ...]:
    """The look-ups that decide a box's words, its picture, or its number of icons or cells."""
    pending = [draft.keys.get(key) for key in ("image", "icon", "repeat")]
    pending += [draft.keys["grid"].own.keys.get(key) for key in ("columns", "rows") if "grid" in draft.keys]
    texts = [one.node for one in pending if isinstance(one, Pending)] + [draft.keys.get("text")]
    return tuple(query.strip() for one in texts if isinstance(one, yaml.Scalar) for query in LOOK_UP.findall(one.text))


@dataclass(eq=False, kw_only=True)
class _CardResolver(Resolver):
    """Resolves a box's text, trying the card's own fields first. Errors are reported at `blame`, if that is set."""

    card: CardFields
    lenient: bool
    blame: Place | None

    def box_text(self) -> Nodes:
        catalogue = self.catalogue
        language = catalogue.words.language if catalogue.marks else None
        return self._resolve(_parsed(self.source.text, catalogue.context.translator.prose(self.source), language))

    def _place(self, mark: marks.Mark) -> Place:
        return self.blame or super()._place(mark)

    def _replacement(self, mark: marks.Mark) -> Nodes:
        if isinstance(mark, marks.Lookup):
            found = self.card.nodes(mark.query, self.lenient)
            if found is not None:
                self.catalogue.context.allowances.layouts.spend(copied_size(found, 0), self.source.place)
                return found
        return super()._replacement(mark)


@dataclass(eq=False)
class Designer:
    """Makes the `Design` of one card from a layout.

    `asked_at` is where the game chose the layout. Faults in a bundled layout's boxes are reported there.
    A `blank` card keeps this card's look, with room to write in place of its words, picture and icon.
    """

    layout: Layout
    card: CardFields
    asked_at: Place | None
    blank: bool = False

    def design(self) -> Design:
        layout, drafts = self.layout, [one for box in self.layout.boxes.values() for one in box.drafts()]
        self.card.catalogue.context.allowances.layouts.spend(len(drafts) * limits.LAYOUT_BOX, layout.place)
        self._wanted = {draft: self._is_wanted(draft) for draft in drafts}
        for draft in (one for box in layout.boxes.values() for one in self._drawn(box)):
            parts = draft.keys["grid"].parts if "grid" in draft.keys else ()
            for one in (draft, *(one for part in parts for one in part.drafts())):
                self.card.shown |= self._fields_shown_by(one)
        boxes = tuple(self._boxes(list(layout.boxes.values()), None))
        return Design(self.card.subject.name, layout.name, layout.size, layout.shape, boxes, frozenset(self.card.shown))

    def _drawn(self, draft: BoxDraft) -> Iterator[BoxDraft]:
        """The box and the boxes stacked in it, without those that `if` or `unless` leaves out."""
        if self._wanted[draft]:
            yield draft
            yield from (one for child in draft.keys.get("stack", ()) for one in self._drawn(child))

    def _fields_shown_by(self, draft: BoxDraft) -> set[str]:
        """The card's fields that a box shows, as words, as a picture or as a number of icons or cells."""
        paths = [*filter(self.card.is_own, _shown_look_ups(draft)), *(one.text for one in draft.keys.get("facts", ()))]
        return {path.lower().removesuffix(".name") for path in paths}

    def _place(self, draft: BoxDraft, key: str = "") -> Place | None:
        is_bundled = key in draft.lenient if key else draft.is_bundled
        return self.asked_at if is_bundled else draft.places.get(key, draft.place)

    def _is_wanted(self, draft: BoxDraft) -> bool:
        """Whether the card passes the box's `if` and `unless`."""
        if "if" not in draft.keys and "unless" not in draft.keys:
            return True
        with self.card.catalogue.context.report.catching(self._place(draft)):
            shown, hidden = (self._value(draft, key) or () for key in ("if", "unless"))
            passed = [self._holds(test, "if" in draft.lenient) for test in shown]
            failed = [self._holds(test, "unless" in draft.lenient) for test in hidden]
            return all(passed) and not (failed and all(failed))
        return False

    def _holds(self, test: Test, lenient: bool) -> bool:
        catalogue, first = self.card.catalogue, test.path.partition(".")[0]
        try:
            if self.blank and not test.wanted:
                traits = self.card.value(test.path)[0].traits
                return not (traits.is_flag or traits.is_picture)
            return holds(test, self.card.subject, catalogue)
        except Problem as problem:
            # Kinds can share a layout, in which some boxes are for only one of them.
            belongs_to_other_kind = first not in self.card.declared and any(
                first in one.kind.fields for one in catalogue.kinds.values()
            )
            if lenient or (isinstance(problem, UnknownField) and belongs_to_other_kind):
                return False
            problem.place = test.place
            raise

    def _value(self, draft: BoxDraft, key: str) -> Any:
        """The value of one of a box's keys for this card. None if the key is absent, or looks up an empty field."""
        if not isinstance(given := draft.keys.get(key), Pending):
            return given
        with at(self._place(draft, key)):
            node = self._with_look_ups(given.node, key in draft.lenient, key in ("image", "icon"))
            if not isinstance(node, yaml.Scalar):
                return node and given.shape.convert(node, self.card.catalogue.context)
            if node.text not in given.known:
                given.known[node.text] = given.shape.convert(node, self.card.catalogue.context)
            return given.known[node.text]

    def _with_look_ups(self, node: yaml.Node, lenient: bool, is_art: bool) -> yaml.Node | None:
        """The YAML with its look-ups replaced by their values, or None if any of them is empty."""
        match node:
            case yaml.Sequence():
                items = [one for item in node.items if (one := self._with_look_ups(item, lenient, is_art))]
                return replace(node, items=items) if len(items) == len(node.items) else None
            case yaml.Mapping():
                pairs = {
                    name: (key, one)
                    for name, (key, value) in node.pairs.items()
                    if (one := self._with_look_ups(value, lenient, is_art))
                }
                return replace(node, pairs=pairs) if len(pairs) == len(node.pairs) else None
            case yaml.Scalar():
                parts = LOOK_UP.split(node.text)
                queries = [query.strip() for query in parts[1::2]]
                if self.blank and is_art and any("." not in query for query in queries):
                    return None
                parts[1::2] = found = [as_typed(self._look_up(query, node, lenient)) for query in queries]
                return yaml.Scalar("".join(parts), node.place) if all(found) else None
        return node

    def _look_up(self, query: str, node: yaml.Scalar, lenient: bool) -> Nodes:
        if (found := self.card.nodes(query, lenient)) is not None:
            return found
        return Resolver(self.card.catalogue, node).resolve((marks.Lookup(query=query, typed=query, line=0),))

    def _boxes(self, drafts: Sequence[BoxDraft], parent: Box | None) -> Iterator[Box]:
        for draft in filter(self._wanted.get, drafts):
            with self.card.catalogue.context.report.catching(self._place(draft)):
                whole = self._box(draft, parent)
                for box in (whole, *(self._cells(whole, draft.keys["grid"]) if "grid" in draft.keys else ())):
                    is_empty = not (box.children or box.icon or box.image or box.holds == "lines")
                    # An empty box in a stack would leave a gap.
                    if not is_empty or ((box.fill or box.gradient or box.border) and not (parent and box.holds)):
                        yield self._scaled(box, draft, is_cell=box is not whole)

    def _cells(self, box: Box, grid: GridDraft) -> Iterator[Box]:
        """An ordinary box for each cell of the grid in `box`, whose type it takes."""
        columns, rows = (self._value(grid.own, key) or 0 if key in grid.own.keys else 1 for key in ("columns", "rows"))
        shape, gap = self._value(grid.own, "shape") or "rectangle", self._value(grid.own, "gap") or 0
        inherited = {key: getattr(box, key) for key in _INHERITED} | {"align": box.align or "centre"}
        inherited |= {"valign": box.valign or "middle", "shadow": box.text_shadow}
        for cell in cells_of(box, grid, columns, rows, shape, gap):
            if (draft := grid.draft_of(cell)) is None:
                continue
            draft = replace(draft, keys={**inherited, **draft.keys, "at": cell.at})
            drafts = list(draft.drafts())
            self.card.catalogue.context.allowances.layouts.spend(len(drafts) * limits.LAYOUT_BOX, draft.place)
            values = {"number": str(cell.number), "row": str(cell.row), "column": str(cell.column)}
            # A cell's draft is made anew for each card, so its empty box is not worth keeping in the layout.
            designer = replace(self, layout=replace(self.layout, empty_boxes={}), card=replace(self.card, cell=values))
            designer._wanted = {one: designer._is_wanted(one) for one in drafts}
            if designer._wanted[draft]:
                yield placed(designer._box(draft, None), box, is_touching=not gap)

    def _scaled(self, box: Box, draft: BoxDraft, is_cell: bool) -> Box:
        """The box at this layout's size, if it came from a layout of another."""
        if "scale" not in draft.keys:
            return box
        box = scaled_box(box, *draft.keys["scale"])
        is_full = not is_cell and self._value(draft, "at") == "full"
        return box.but(at=Rect.full(self.layout.size, box.rotate)) if is_full else box

    def _box(self, draft: BoxDraft, parent: Box | None) -> Box:
        given = {
            key: self._value(draft, key) if isinstance(value, Pending) else value
            for key, value in draft.keys.items()
            if key not in _NOT_FOR_BOX
        }
        height = self._value(draft, "height")
        # Most cards have the same empty box, whatever they put in it.
        key = draft, self.asked_at, height, parent and id(parent), *given.values()
        if key not in self.layout.empty_boxes:
            self.layout.empty_boxes[key] = self._empty_box(draft, given, height, parent)
        return self._with_contents(draft, self.layout.empty_boxes[key])

    def _empty_box(self, draft: BoxDraft, given: Mapping[str, Any], height: float | None, parent: Box | None) -> Box:
        """The box with its position and style, but without its text, facts or stacked boxes."""
        if parent is None and given["at"] is None:
            raise AlreadyReported
        keys = {key: getattr(parent, key) for key in _INHERITED if parent}
        keys["shadow"] = parent and parent.text_shadow
        keys |= {key: value for key, value in given.items() if value is not None}
        keys |= {key: None for key in _REMOVABLE if keys.get(key) is False}
        keys["at"] = self._rect(draft, keys, height, parent)
        if keys.get("shape", "rectangle") != "rectangle":
            keys = {"align": "centre", "valign": "middle"} | keys
        if "font" in given:
            with at(self._place(draft, "font")):
                keys["font"] = self._family(keys.get("font", "body"))
        if isinstance(line := keys.get("outline"), Line) and not line.width:
            across = (
                min(keys["at"].width, keys["at"].height) / 60 if "icon" in keys else keys.get("size", USUAL_TYPE) / 45
            )
            keys["outline"] = replace(line, width=round(across, 3))
        # A field that says how many icons to draw gives none when it is empty.
        if given.get("repeat", 1) in (0, None):
            keys |= {"icon": "", "repeat": 1}
        if (icon := keys.get("icon")) and not isinstance(icon, OwnIcon):
            self.card.catalogue.context.icons.add(icon)
        box = _with_shadow_cast(Box(name=draft.name, place=self._place(draft), **keys), is_stacked=bool(parent))
        picture = box.image
        if (
            picture
            and not picture.is_vector
            and abs(picture.width / picture.height * box.at.height / box.at.width - 1) < 0.01
        ):
            return box.but(stretch=True)
        return box

    def _rect(self, draft: BoxDraft, keys: Mapping[str, Any], height: float | None, parent: Box | None) -> Rect:
        """Where the box is. In a stack, it has the stack's width and a height that suits what it holds."""
        if parent is None:
            return Rect.full(self.layout.size, keys.get("rotate", 0)) if keys["at"] == "full" else keys["at"]
        width, picture = parent.inside.width, keys.get("image")
        line = keys.get("size", USUAL_TYPE) * INCH / 72
        natural = width * picture.height / picture.width if picture and not picture.is_vector else width / 2
        is_rule = not any(key in draft.keys for key in ("image", "icon"))
        usual = 0.3 if is_rule else min(natural, parent.inside.height / 2) if picture else 1.6 * line
        return Rect(0, 0, width, height or usual)

    def _family(self, typed: str) -> str:
        families = ["heading", "body", *(font.family for font in (*self.card.theme.fonts, *bundled_fonts()))]
        if found := next((family for family in families if family.lower() == typed.lower()), None):
            return found
        hint = self.card.catalogue.context.suggest(typed, list(dict.fromkeys(families)))
        raise Problem(f"there is no font `{typed}`", f"{hint} A font of your own goes under `fonts` in game.yaml.")

    def _with_contents(self, draft: BoxDraft, box: Box) -> Box:
        """The empty `box` with its text, facts or stacked boxes put in."""
        if self.blank and isinstance(draft.keys.get("repeat"), Pending):
            return box.but(icon="", holds="lines")
        if "stack" in draft.keys:
            children = tuple(self._boxes(draft.keys["stack"], box))
            if self.blank and any(child.holds == "lines" for child in children):
                return box.but(holds="lines")
            return box.but(holds="stack", children=children)
        if "facts" in draft.keys:
            rows = self._stat_block(draft) or tuple(fact_rows(list(self._facts(draft)), box.columns))
            return box.but(holds="facts", children=with_icons_joined(rows))
        if (text := draft.keys.get("text")) is None:
            return box
        named = self._fields_shown_by(draft)
        if self.blank and (named or "card.number" in text.text):
            # A label beside a field stays, with a rule to write on. That also replaces an icon with a field on it.
            text = replace(text, text=NUMBERED_ICON.sub(lambda icon: icon[2 if "{{" in icon[2] else 0], text.text))
            is_labelled = (
                named
                and draft in self.layout.boxes.values()
                and re.search(r"[^\W\d_]{2}", re.sub(r":[\w()-]+:", "", LOOK_UP.sub("", text.text)))
            )
            if not is_labelled:
                return box.but(holds="lines" if named else "")
            text = replace(
                text,
                text=LOOK_UP.sub(
                    lambda found: _WRITING_RULE if self.card.is_own(found[1].strip()) else found[0], text.text
                ),
            )
        blame = self.asked_at if "text" in draft.lenient else None
        resolver = _CardResolver(
            self.card.catalogue, text, card=self.card, lenient="text" in draft.lenient, blame=blame
        )
        nodes = tuple(tidied(resolver.box_text()))
        if not named & {"name", "subtitle"}:
            nodes = self.card.catalogue.with_keywords(nodes)
        return replace(
            box,
            holds="text",
            children=with_icons_joined(nodes),
            shows_name="name" in named and not self.blank and len(nodes) == 1,
        )

    def _stat_block(self, draft: BoxDraft) -> Nodes:
        """What `facts: rest` gives for a kind that has `stats`."""
        card, link = self.card, self.card.subject.value
        is_rest = [one.text for one in draft.keys["facts"]] == ["rest"] and "rest" not in card.declared
        if self.blank or not is_rest or not isinstance(link, Link):
            return ()
        if not (parts := card.catalogue.kinds[link.target.group].kind.stats):
            return ()
        names = [name for name in unshown(card) if name != "back"]
        card.shown.update(names)
        nodes = stat_block(parts, card.catalogue.entry(link.target.group, link.target.id, names).facts)
        card.catalogue.context.allowances.layouts.spend(copied_size(nodes, 0), draft.place)
        return tuple(stat_rows(nodes))

    def _facts(self, draft: BoxDraft) -> Iterator[Fact]:
        card, kind = self.card, self.card.subject.declared.kind
        for typed in draft.keys["facts"]:
            paths = [typed.text]
            if typed.text == "rest" and "rest" not in card.declared:
                paths = [name for name in unshown(card) if name != "back"]
                card.shown.update(paths)
            for path in paths:
                try:
                    declared, value = card.value(path)
                except Problem as problem:
                    if "facts" in draft.lenient:
                        continue
                    problem.place = typed.place
                    raise
                label = declared.label
                if not label and path not in card.declared:
                    label = name_of(Fields(typed.place), path.partition(".")[0], card.catalogue.context, "label")
                if self.blank:
                    yield Fact(label, Prose.of("\xa0"), declared.tick)
                elif value is not None and (prose := card.displayed(path)):
                    card.catalogue.context.allowances.layouts.spend(copied_size(prose.nodes, 0), typed.place)
                    yield Fact(label, prose, declared.tick, card.catalogue.note(kind, path) if kind else Prose())


def _with_shadow_cast(box: Box, is_stacked: bool) -> Box:
    """A solid box casts its `shadow` itself. In any other, and inside a stack, the words or the icon cast it."""
    if not (shadow := box.shadow):
        return box
    if is_solid(box) and not is_stacked:
        return box.but(shadow=replace(shadow, width=shadow.width or _BOX_SHADOW))
    usual = min(box.at.width, box.at.height) / 25 if box.icon else box.size / 40
    return box.but(shadow=None, text_shadow=replace(shadow, width=shadow.width or round(usual, 3)))


def unshown(card: CardFields) -> list[str]:
    """The names of the card's fields that no box has shown, apart from secret, omitted and picture fields.

    A field that the `show` of another takes in counts as shown.
    """
    kind = card.subject.declared.kind
    passed_over = {"aliases", "tags", *card.shown, *(card.catalogue.kinds[kind].omitted if kind else card.declared)}
    if isinstance(link := card.subject.value, Link) and kind:
        hosts = [name for name in card.declared if name in card.shown or name not in passed_over]
        passed_over |= card.catalogue.taken_in(kind, link.target.id, hosts)
    return [
        name
        for name, one in card.declared.items()
        if name not in passed_over and not one.secret and not one.traits.is_picture
    ]
