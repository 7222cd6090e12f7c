"""Entries as cards, and the filters that a kind's cards are worth having."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from generator.model.entries import Entry, Field, Kind, Value
from generator.model.game import Game, Words
from generator.model.text import Link, plain
from generator.outputs.site.paths import href
from generator.outputs.site.prose import SiteHtml
from generator.outputs.site.structure import sort_key

_MOST_OPTIONS = 30
_LONGEST_OPTION = 40
_PICTURE_WIDTH = 720


@dataclass(frozen=True)
class Card:
    """`rest` holds the fields that the card has no slot for."""

    name: str
    href: str
    kicker: str
    title: str
    colours: str
    copies: int
    art: Markup
    picture: str
    badge: str
    badge_label: str
    body: Markup
    callout: Markup
    rest: Markup


def card(game: Game, entry: Entry, html: SiteHtml) -> Card:
    kind = game.kinds[entry.kind]
    slots, facts = kind.slots_for(entry), entry.facts

    def brief(name: str) -> str:
        return facts[name].prose.plain if name in facts else ""

    def full(*names: str) -> Markup:
        return Markup().join(html(facts[name].labelled) for name in names if name in facts)

    on_card = (slots.title, slots.subtitle, slots.badge, *slots.body, slots.callout)
    art = html.style.art
    return Card(
        name=entry.name,
        href=href(entry.address),
        kicker=brief(slots.subtitle),
        title=brief(slots.title) or entry.name,
        colours=html.tinted(entry.colour),
        copies=entry.copies,
        art=Markup() if entry.image else html.draw(art.panel(entry.icon, entry.colour, kind.pattern)),
        picture=html.picture(entry.image, _PICTURE_WIDTH) if entry.image else "",
        badge=brief(slots.badge),
        badge_label=facts[slots.badge].label if slots.badge in facts else "",
        body=full(*slots.body),
        callout=full(slots.callout),
        rest=full(*(name for name in dict.fromkeys(("subtitle", *kind.listed_fields)) if name not in on_card)),
    )


@dataclass(frozen=True)
class Filter:
    """`options` pairs each value with the positions of the cards that have it."""

    name: str
    label: str
    options: tuple[tuple[str, tuple[int, ...]], ...]


def filters(kind: Kind, entries: Sequence[Entry], words: Words) -> list[Filter]:
    """One for the tags, and for each field whose few, short values sort the cards into groups."""
    found: list[Filter] = []
    for field in sorted(kind.fields.values(), key=lambda one: (one.name != "tags", one.name == "subtitle")):
        if field.name in ("name", "aliases") or (field.of or field).type in ("prose", "record", "list"):
            continue
        cards: dict[str, list[int]] = {}
        for position, entry in enumerate(entries):
            value = entry.tags if field.name == "tags" else entry.values.get(field.name, ())
            for text in dict.fromkeys(_shown(one, words) for one in (value if isinstance(value, tuple) else (value,))):
                cards.setdefault(text, []).append(position)
        cards.pop("", None)
        options = tuple((text, tuple(cards[text])) for text in sorted(cards, key=_in_order))
        is_repeat = any(_groups(options) == _groups(other.options) for other in found) and field.name == "subtitle"
        if _is_useful(field, cards, len(entries)) and not is_repeat:
            label = field.label or words("tags" if field.name == "tags" else "group")
            found.append(Filter(field.name, label, options))
    return found


def _groups(options: Sequence[tuple[str, tuple[int, ...]]]) -> Counter[tuple[int, ...]]:
    return Counter(positions for _, positions in options)


def _is_useful(field: Field, cards: dict[str, list[int]], count: int) -> bool:
    if not any(len(positions) < count for positions in cards.values()):
        return False
    if field.name == "tags" or (field.of or field).type != "text":
        return True
    is_brief = len(cards) <= _MOST_OPTIONS and all(len(text) <= _LONGEST_OPTION for text in cards)
    return is_brief and len(cards) < sum(map(len, cards.values()))


def _shown(value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("yes" if value else "no")
    return plain(value.children) if isinstance(value, Link) else str(value)


def _in_order(text: str) -> tuple[bool, int, str]:
    is_number = text.removeprefix("-").isdecimal() and len(text) < 20
    return not is_number, int(text) if is_number else 0, sort_key(text)
