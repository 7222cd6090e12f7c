"""Kinds, their fields, and the entries that fill them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, TypeAlias

from generator.diagnostics import Place
from generator.model.facts import Fact, StatPart
from generator.model.languages import untranslated
from generator.model.look import Picture
from generator.model.stat_blocks import stat_block
from generator.model.text import Address, Block, Icon, Image, Link, Nodes, NumberedIcon, Prose, plain, walk

_LONGEST_BADGE = 5
# A ref is a Link, a list is a tuple and a record is a mapping.
Value: TypeAlias = str | int | bool | Prose | Link | tuple["Value", ...] | Mapping[str, "Value"]


def as_text(value: Value) -> str:
    """A value as untranslated text, so that a `where` or an `if` picks the same cards in every language."""
    if isinstance(value, Link):
        return plain(untranslated(one) if isinstance(one, str) else one for one in value.children)
    return untranslated(value) if isinstance(value, str) else as_shown(value)


def as_shown(value: Value) -> str:
    """A value in plain words, in the language of this copy."""
    match value:
        case Link():
            return plain(value.children)
        case Prose():
            return value.plain
        case bool():
            return str(value).lower()
    return str(value)


@dataclass(frozen=True, slots=True)
class Traits:
    """Facts about a field type's values. Code tests these and not the type's name, so a new type works everywhere."""

    # Short enough to stand beside an entry's name.
    is_brief: bool = False
    # One line of plain text, and whether that is whatever the author likes.
    is_line: bool = False
    is_free_text: bool = False
    is_number: bool = False
    is_flag: bool = False
    is_dice: bool = False
    is_prose: bool = False
    is_picture: bool = False
    is_link: bool = False


@dataclass(frozen=True)
class Field:
    """`type` is the name of its type. `of` describes a list's items and `fields` a record's parts.

    `kind` is what a ref points to. On dice, `brings` is the field beside it that has, or names, dice to roll with them.
    """

    name: str
    type: str
    traits: Traits = field(repr=False)
    label: str = ""
    tick: bool = False
    secret: bool = False
    kind: str = ""
    of: "Field | None" = None
    fields: "tuple[Field, ...]" = ()
    choices: tuple[str, ...] = ()
    signed: bool = False
    brings: str = ""

    @property
    def is_plain_subtitle(self) -> bool:
        return self.name == "subtitle" and self.traits.is_line

    @property
    def is_brief(self) -> bool:
        """Whether its values are short enough to stand beside an entry's name."""
        return self.traits.is_brief and not self.tick


@dataclass(frozen=True)
class Slots:
    """Which field each part of a card shows."""

    title: str
    subtitle: str
    badge: str
    body: tuple[str, ...]
    callout: str
    back: str


@dataclass(frozen=True)
class PoolRules:
    """How the site rolls the dice of a kind's entries. With no `rolls`, any roll that takes dice is offered."""

    rolls: tuple[str, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class Kind:
    """`fields` holds the built-in fields that can be shown, then the kind's own. Its look falls back on the theme's.

    One that is not `listed` is left out of the site's lists and the book's reference.
    """

    id: str
    name: str
    plural: str
    fields: Mapping[str, Field]
    slots: Slots
    colour: str
    icon: str
    pattern: str
    style: str = "list"
    glossary: bool = False
    crop: bool = True
    text: Prose = field(default_factory=Prose)
    stats: tuple[StatPart, ...] = ()
    listed: bool = True
    pool: PoolRules = PoolRules()

    @property
    def listed_fields(self) -> tuple[str, ...]:
        """What a full listing of an entry shows after its name and subtitle, in the order of its card."""
        on_card = (self.slots.badge, *self.slots.body, self.slots.callout)
        names = dict.fromkeys((*on_card, *self.fields))
        shown = (self.fields[name] for name in names if name in self.fields and name not in ("name", "tags", "aliases"))
        return tuple(one.name for one in shown if not one.secret and not one.is_plain_subtitle)

    def slots_for(self, entry: "Entry") -> Slots:
        """Move a title, subtitle or badge into the body if it has a picture in it, or is too long for a badge."""
        slots = self.slots
        for slot in ("badge", "subtitle", "title"):
            name = getattr(slots, slot)
            prose = entry.facts[name].prose if name in entry.facts else Prose()
            is_pictured = any(isinstance(node, Icon | Image) for node in walk(prose.nodes))
            if is_pictured or (slot == "badge" and len(prose.plain) > _LONGEST_BADGE):
                slots = replace(slots, **{slot: ""}, body=tuple(dict.fromkeys((name, *slots.body))))
        return slots

    def fields_of(self, entry: "Entry") -> list[str]:
        """Those of `listed_fields` that an entry has."""
        return [name for name in self.listed_fields if name in entry.facts]


@dataclass(frozen=True)
class Entry:
    """`values` are typed and `facts` are the same for display; both lack the fields that were left out.

    `icon` and `colour` fall back on the kind's.
    """

    kind: str
    id: str
    name: str
    values: Mapping[str, Value]
    facts: Mapping[str, Fact]
    icon: str
    colour: str
    subtitle: str = ""
    image: Picture | None = None
    copies: int = 1
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    pattern: str = ""
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def address(self) -> Address:
        return Address("entry", self.id, self.kind)

    @property
    def text(self) -> Prose:
        return self.facts["text"].prose if "text" in self.facts else Prose()


@dataclass(frozen=True, kw_only=True)
class EntriesBlock(Block):
    template: ClassVar[str] = "blocks/entries.html"
    kind_name: str
    entries: tuple[Entry, ...]
    fields: tuple[Field, ...]
    style: str
    shows_subtitles: bool = True
    stats: tuple[StatPart, ...] = ()

    def facts(self, entry: Entry, brief: bool | None = None) -> list[Fact]:
        """An entry's facts that the block shows. `brief` picks only the brief ones, or only the others."""
        shown = (one for one in self.fields if one.name in entry.facts and brief in (None, one.is_brief))
        return [entry.facts[one.name] for one in shown]

    def stat_block(self, entry: Entry) -> Nodes:
        """What an entry's stat block shows below its name."""
        facts = {one.name: entry.facts[one.name] for one in self.fields if one.name in entry.facts}
        subtitle = {"subtitle": Fact("", Prose.of(entry.subtitle))} if entry.subtitle else {}
        is_placed = any("subtitle" in part.fields for part in self.stats)
        first = () if is_placed or not subtitle or "subtitle" in facts else (StatPart("line", ("subtitle",)),)
        return stat_block((*first, *self.stats), subtitle | facts)

    def notes_on(self, shown: Field) -> list[Prose]:
        """The notes that follow a field's values, each once. A table has them in the column's heading."""
        notes = (entry.facts[shown.name].note for entry in self.entries if shown.name in entry.facts)
        return list(dict.fromkeys(filter(None, notes)))

    def parts(self) -> Nodes:
        return tuple(
            node
            for entry in self.entries
            for node in (
                Link((entry.name,), target=entry.address),
                *(node for fact in self.facts(entry) for node in (fact.label, *fact.prose.nodes, *fact.note.nodes)),
            )
        )

    def shows(self) -> tuple[Address, ...]:
        return tuple(entry.address for entry in self.entries)

    def is_secret(self, secrets: Container[Address]) -> bool:
        """Whether every entry listed is secret. Otherwise the players see the list without the secret ones."""
        return bool(self.entries) and all(address in secrets for address in self.shows())

    def summary(self) -> Nodes:
        return (f"[{self.kind_name}]",)


def icons_in(nodes: Nodes) -> set[str]:
    """The icons that some prose shows, for its credit."""
    found = set()
    for node in walk(nodes, into_blocks=True):
        if isinstance(node, Icon):
            found.add(node.name)
        elif isinstance(node, NumberedIcon) and node.icon:
            found.add(node.icon)
        elif isinstance(node, EntriesBlock) and node.style == "list":
            found |= {entry.icon for entry in node.entries}
    return found
