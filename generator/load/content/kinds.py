"""kinds.yaml: the game's own kinds of entry, turned into shapes that read those entries."""

from dataclasses import dataclass, field
from typing import Any

from generator.diagnostics import Place
from generator.load import limits
from generator.load.content.field_types import FIELD_TYPES
from generator.load.content.field_types.containers import LIST
from generator.load.content.field_types.plain import TEXT
from generator.load.content.field_types.rich import PROSE
from generator.load.content.formulas import Formula, inputs_of, read_formulas
from generator.load.content.gm_markings import mark_fields_by_name
from generator.load.content.source import SOURCE, EntrySource, read_source
from generator.load.content.stat_parts import STATS, read_stat_parts
from generator.load.content.theme_file import LOOK
from generator.load.context import Context, Part
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.scalars import (
    Boolean,
    Choice,
    Colour,
    IconName,
    Id,
    Integer,
    Markdown,
    PictureFile,
    Text,
)
from generator.load.fields.shapes import Fields, Key, Keyed, Later, ListOf, Record, Shape
from generator.load.files.nodes import Scalar
from generator.model.entries import Field, Kind, PoolRules, Slots
from generator.model.keywords import KeywordStyle
from generator.model.languages import untranslated
from generator.model.look import Theme
from generator.model.names import plural
from generator.model.secrets import GM

STYLES = ("list", "table", "notes", "stats")
_RESERVED = ("values", "game", "table", "roll", "chapter")
_OPTIONS = {name: key for one in FIELD_TYPES.values() for name, key in one.options.items()}

ENTRY_KEYS = {
    "name": Key(Text(), "What it is called.", required=True),
    "subtitle": Key(Text(), "A few words above the name."),
    "text": Key(Markdown(), "What it says."),
    "back": Key(Markdown(), "Text on the card's own back."),
    "aliases": Key(ListOf(Text()), "Other names, for links and search."),
    "tags": Key(ListOf(Text()), "Words to filter by."),
    "icon": Key(IconName(), "A name from game-icons.net."),
    "image": Key(PictureFile(), "A picture in the game's folder, such as art/horn.jpg."),
    "colour": Key(Colour(), "Its own colour."),
    "copies": Key(Integer(0, limits.COPIES), "How many cards to print."),
    "autolink": Key(Boolean(), "false for a name that is also a common word."),
    "layout": Key(Text(), "Its card's layout, in place of its deck's or its kind's."),
    "audience": Key(Text(), AUDIENCE.help),
}
BUILT_IN_FIELDS = {
    "name": TEXT.field("name"),
    "subtitle": TEXT.field("subtitle"),
    "text": PROSE.field("text"),
    "back": PROSE.field("back"),
    "aliases": LIST.field("aliases", of=TEXT.field("")),
    "tags": LIST.field("tags", of=TEXT.field("")),
}


def _field_shape(depth: int) -> Record:
    keys = {
        "type": Key(Choice(tuple(FIELD_TYPES)), "What the field holds.", required=True),
        "required": Key(Boolean(), "false lets entries leave it out."),
        "default": Key(Later(), "The value when it is left out."),
        "label": Key(Text(), "What readers see before the value."),
        "tick": Key(Boolean(), "Print a box to tick before the label."),
        "note": Key(Markdown(), "Printed in grey after the value, on every entry."),
        "show": Key(ListOf(Markdown(), 1, limits.WORDINGS), "How its value reads, as in {{ value }} ft."),
        "secret": Key(Boolean(), "Show it only where a slip or sheet asks for it."),
        **{name: key for name, key in _OPTIONS.items() if name not in ("of", "fields")},
    }
    if depth:
        inner = _field_shape(depth - 1)
        keys |= {"of": Key(inner, _OPTIONS["of"].help), "fields": Key(Keyed(inner), _OPTIONS["fields"].help)}
    return Record(keys, shorthand="type")


_SLOTS = {
    "title": Key(Id(), "The large name."),
    "subtitle": Key(Id(), "The small line above the title."),
    "badge": Key(Id(), "A short value in a burst or seal."),
    "body": Key(ListOf(Id()), "The fields of the card's text, in order."),
    "callout": Key(Id(), "One field in a tinted box."),
    "back": Key(Id(), "Text on the card's own back."),
    "omit": Key(ListOf(Id()), "Fields that are meant to stay off the card."),
}
_KEYWORD = Record(
    {
        "bold": Key(Boolean(), "true sets them in bold."),
        "italic": Key(Boolean(), "true sets them in italics."),
        "colour": Key(Colour(), "Their colour on cards."),
    }
)
_POOL = Record(
    {
        "rolls": Key(ListOf(Id(), 1), "The rolls that their dice can go into. The site opens on the first."),
        "text": Key(Text(), "Tells players which dice to tick."),
    }
)
_KIND = Record(
    {
        "name": Key(Text(), "What one is called."),
        "plural": Key(Text(), "What several are called."),
        "text": Key(Markdown(), "Shown above the list of them on the site."),
        **LOOK,
        "crop": Key(Boolean(), "false shows the whole of each picture, instead of filling the slot with it."),
        "autolink": Key(Boolean(), "false stops their names being linked automatically."),
        "mark": Key(Text(), "A sign, such as †, that a link to one of them shows in place of its name."),
        "keyword": Key(_KEYWORD, "How their names are styled wherever card text mentions them."),
        "glossary": Key(Boolean(), "true puts them in the glossary."),
        "style": Key(Choice(STYLES), "How `entries` blocks show them."),
        "fields": Key(Keyed(_field_shape(3)), "What each entry has besides its name and text."),
        "stats": Key(STATS, "The parts of its stat block, in order."),
        "listed": Key(Boolean(), "false keeps them out of the site's lists and the book's reference."),
        "pool": Key(_POOL, "How the site rolls their dice."),
        "card": Key(Record(_SLOTS), "Which field each part of a card shows."),
        "layout": Key(Id(), "Its cards' layout, from layouts.yaml or a bundled one."),
        "back_layout": Key(Id(), "A layout that gives each card a back from its own fields."),
        "audience": AUDIENCE,
        "source": Key(SOURCE, "How to read entries that were written for another program."),
    }
)
KINDS = Keyed(_KIND)


@dataclass(eq=False)
class EntryShape(Record):
    """A record whose missing values come from their defaults, and then from their `formulas`."""

    defaults: dict[str, Any] = field(default_factory=dict)
    formulas: list[Formula] = field(default_factory=list)

    def convert(self, node: Any, context: Context) -> Fields:
        fields = super().convert(node, context)
        fields.update({name: value for name, value in self.defaults.items() if not fields.given(name)})
        for formula in self.formulas:
            with context.report.catching(fields.place):
                if not fields.given(formula.name) and (result := formula.result(fields, context)) is not None:
                    typed = Scalar(str(result).lower(), fields.place)
                    fields.put(formula.name, self.keys[formula.name].shape.read(typed, context))
        self.translate(fields, context)
        return fields

    def is_wording(self, name: str) -> bool:
        return self.keys[name] is not ENTRY_KEYS["layout"]


@dataclass(eq=False)
class KindDraft:
    """A kind whose prose is not yet resolved. `broken` names the fields whose declarations were at fault.

    `off_card` are the fields that its `card` neither shows nor omits. `given` are its keys as they were read.
    """

    kind: Kind
    shape: EntryShape
    text: Scalar | None = None
    notes: dict[str, Scalar] = field(default_factory=dict)
    autolink: bool = True
    broken: set[str] = field(default_factory=set)
    off_card: tuple[str, ...] = ()
    card_place: Place | None = None
    source: EntrySource | None = None
    omitted: tuple[str, ...] = ()
    given: Fields | None = None

    @property
    def mark(self) -> str:
        return str(self.given.get("mark", "")) if self.given else ""

    @property
    def keyword(self) -> KeywordStyle | None:
        return KeywordStyle(**self.given["keyword"]) if self.given and self.given.get("keyword") else None

    @property
    def placed(self) -> set[str]:
        """The fields that its `stats` or its `card` asks for by name."""
        card = self.given.get("card", {}) if self.given else {}
        slots = (names if isinstance(names, tuple) else (names,) for slot, names in card.items() if slot != "omit")
        return {name for names in (*slots, *(part.fields for part in self.kind.stats)) for name in names}


def label_for(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def name_of(given: Fields, name: str, context: Context, key: str = "name") -> str:
    """What something is called: what its keys say, or else its id in words."""
    return given[key] if key in given else context.translator.text(label_for(name), key, given.place)


def read_kinds(theme: Theme, context: Context) -> dict[str, KindDraft]:
    declared: Fields | None = KINDS.read(context.yaml("kinds"), context)
    if declared is None or declared.failed:
        context.faulty.add(Part.KINDS)
    drafts = {}
    for name, given in (declared or {}).items():
        if declared and name in _RESERVED:
            hint = f"Look-ups and links use that word. Call the kind `{name}-card`, and keep its `name` as it is."
            context.report.error(f"a kind cannot have the id `{name}`", declared.at(name), hint)
            context.faulty.add(Part.KINDS)
        elif declared:
            draft = drafts[name] = _draft(name, given, declared, theme, context)
            if "source" in given:
                draft.source = read_source(given["source"], draft.kind.fields, draft.shape.keys, context)
            if given.given("source") and not draft.source:
                context.faulty.add((Part.KINDS, name))
    return drafts


def _draft(name: str, given: Fields, declared: Fields, theme: Theme, context: Context) -> KindDraft:
    own: Fields = given.get("fields", Fields(given.place))
    for taken in own.keys() & (ENTRY_KEYS.keys() - {"text", "subtitle", "back", "layout", "audience"}):
        hint = "Every entry can have that already. Remove it here, or choose another name."
        context.report.error(f"`{taken}` is a built-in field", own.at(taken), hint)
        del own[taken]
    card: Fields = given.get("card", Fields(given.place))
    if given.get("audience") != GM:
        placed_fields = (names for slot, names in card.items() if slot != "omit")
        on_card = {name for names in placed_fields for name in (names if isinstance(names, tuple) else (names,))}
        mark_fields_by_name(own, on_card, context.report)
    fields, record, broken = _record(own, declared, context)
    # A field's name could not be read, so the entries cannot be checked.
    unnamed = "fields" in given.failed or given.failed - _KIND.keys.keys() or own.failed - own.nodes.keys()
    if unnamed:
        context.faulty.add((Part.KINDS, name))
    every = BUILT_IN_FIELDS | {one.name: one for one in fields}
    title = name_of(given, name, context)
    several = given.get("plural") or plural(untranslated(title), context.language)
    stats = () if unnamed else read_stat_parts(given.get("stats", ()), every, broken, context)
    kind = Kind(
        id=name,
        name=title,
        plural=several
        if "plural" in given
        else context.translator.text(several, "plural", given.place, untranslated(title)),
        fields=every,
        slots=_slots(card, every, broken, bool(unnamed), context),
        colour=given.get("colour", theme.colour),
        icon=given.get("icon", theme.icon),
        pattern=given.get("pattern", theme.pattern),
        style=given.get("style", "stats" if stats else "list"),
        stats=stats,
        listed=given.get("listed", True),
        glossary=given.get("glossary", False),
        crop=given.get("crop", True),
        pool=PoolRules(**given.get("pool", {})),
    )
    notes = {key: spec["note"] for key, spec in own.items() if "note" in spec}
    whole = EntryShape(ENTRY_KEYS | record.keys, defaults=record.defaults, formulas=record.formulas)
    slots = kind.slots
    placed = {slots.title, slots.subtitle, slots.badge, *slots.body, slots.callout, slots.back, *card.get("omit", ())}
    placed |= inputs_of(record.formulas, placed)
    off_card = tuple(key for key, one in every.items() if key not in (*placed, "aliases", "tags") and not one.secret)
    autolink = given.get("autolink", True)
    return KindDraft(
        kind,
        whole,
        given.get("text"),
        notes,
        autolink,
        broken,
        off_card,
        card.at("body"),
        omitted=card.get("omit", ()),
        given=given,
    )


def _record(specs: Fields, kinds: Fields, context: Context) -> tuple[tuple[Field, ...], EntryShape, set[str]]:
    fields, keys, defaults = [], dict.fromkeys(specs.failed, Key(Later())), {}
    for name, spec in specs.items():
        built = _field(name, spec, kinds, context)
        if built is None:
            keys[name] = Key(Later())
            continue
        fields.append(built[0])
        is_supplied = spec.given("default") or spec.given("formula")
        keys[name] = Key(built[1], required=spec.get("required", True) and not is_supplied)
        if "default" in spec and (default := built[1].read(spec["default"], context)) is not None:
            defaults[name] = default
    broken = keys.keys() - {one.name for one in fields}
    formulas = read_formulas(specs, fields, not broken, context)
    _check_brings(specs, fields, broken, context)
    return tuple(fields), EntryShape(keys, defaults=defaults, formulas=formulas), broken


def _check_brings(specs: Fields, fields: list[Field], broken: set[str], context: Context) -> None:
    """Each `brings` must name another of these fields, which has dice or can name some."""
    usable = [one.name for one in fields if (one.of or one).traits.is_line or (one.of or one).traits.is_link]
    for one in fields:
        others = [name for name in usable if name != one.name]
        if one.brings and one.brings not in (*others, *broken):
            message = f"`{one.brings}` is not another dice, ref, choice or text field here"
            hint = context.suggest(one.brings, others, "Add a field that says which dice go with these.")
            context.report.error(message, specs[one.name].at("brings"), hint)


@dataclass(frozen=True)
class _Parts:
    """Declares the fields inside a list or a record."""

    kinds: Fields
    context: Context

    def item(self, spec: Fields) -> tuple[Field, Shape] | None:
        if "formula" in spec:
            hint = "Give the formula to a field of the kind, or to a part of a record."
            self.context.report.error("a list's items cannot have a `formula`", spec.at("formula"), hint)
            return None
        if "brings" in spec:
            hint = "Make each item a record, with its dice and a field that says what they bring."
            self.context.report.error("a list's items cannot have `brings`", spec.at("brings"), hint)
            return None
        return _field("", spec, self.kinds, self.context)

    def record(self, specs: Fields) -> tuple[tuple[Field, ...], Shape] | None:
        fields, shape, broken = _record(specs, self.kinds, self.context)
        return None if broken else (fields, shape)


def _field(name: str, spec: Fields, kinds: Fields, context: Context) -> tuple[Field, Shape] | None:
    if spec.failed or not _options_fit(spec, kinds, context):
        return None
    field_type = FIELD_TYPES[spec["type"]]
    label = spec.get("label", "") if name in BUILT_IN_FIELDS else name_of(spec, name, context, "label")
    bare = field_type.field(name, label=label, tick=spec.get("tick", False), secret=spec.get("secret", False))
    return field_type.declare(bare, spec, _Parts(kinds, context))


def _options_fit(spec: Fields, kinds: Fields, context: Context) -> bool:
    kind, report = spec["type"], context.report
    needed = FIELD_TYPES[kind].needs
    if stray := next(
        (option for option in _OPTIONS if option in spec and option not in FIELD_TYPES[kind].options), None
    ):
        takers = " or ".join(f"`{one.name}`" for one in FIELD_TYPES.values() if stray in one.options)
        report.error(f"a `{kind}` field has no `{stray}`", spec.at(stray), f"That goes with the type {takers}.")
    elif needed and needed not in spec:
        report.error(f"a `{kind}` field needs `{needed}`", spec.place, f"Write it as {{type: {kind}, {needed}: …}}.")
    elif "formula" in spec and "default" in spec:
        report.error("a field cannot have both `formula` and `default`", spec.at("default"), "Keep one.")
    elif "min" in spec and spec["min"] > spec.get("max", spec["min"]):
        report.error("`min` is more than `max`", spec.at("min"), "Swap them.")
    elif "kind" in spec and not kinds.given(spec["kind"]):
        report.error(f"there is no kind `{spec['kind']}`", spec.at("kind"), context.suggest(spec["kind"], kinds))
    else:
        return True
    return False


def _slots(card: Fields, fields: dict[str, Field], broken: set[str], quiet: bool, context: Context) -> Slots:
    def known(slot: str, name: str, index: int = 0) -> bool:
        if name not in fields and name not in broken and not quiet:
            context.report.error(
                f"there is no field `{name}`", card.item_at(slot, index), context.suggest(name, fields)
            )
        elif name in fields and fields[name].secret and slot != "omit":
            hint = "Cards are shown on the site too. Put it on a slip or a sheet, or give it `secret: false`."
            context.report.error(f"`{name}` is secret, so it cannot be on a card", card.item_at(slot, index), hint)
        return name in fields

    single = {"title": "name", "subtitle": "subtitle", "badge": "", "callout": "", "back": "back"}
    single |= {slot: card[slot] for slot in single if slot in card and known(slot, card[slot])}
    shown = (name for name, one in fields.items() if name not in ("name", "aliases", "tags") and not one.secret)
    omitted = [name for index, name in enumerate(card.get("omit", ())) if known("omit", name, index)]
    body = tuple(name for name in shown if name not in (*single.values(), *omitted))
    if "body" in card:
        body = tuple(name for index, name in enumerate(card["body"]) if known("body", name, index))
    return Slots(body=body, **single)
