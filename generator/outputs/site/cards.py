"""Entries as cards, and the filters that a kind's cards are worth having."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.model.components import Thumbnail
from generator.model.designs import CardBlock, Design
from generator.model.entries import EntriesBlock, Entry, Field, Kind, Value
from generator.model.game import Game, Words
from generator.model.names import sort_key
from generator.model.prints import Deck
from generator.model.text import Link, plain
from generator.outputs.cards.views import card_view
from generator.outputs.site.designs import SiteDesign
from generator.outputs.site.paths import href
from generator.outputs.site.prose import SiteHtml

_MOST_OPTIONS = 30
_LONGEST_OPTION = 40
_PICTURE_WIDTH = 720


@dataclass(frozen=True)
class Card:
    """A `CardView` as HTML, under the names that the site's templates are given.

    For a card with a layout, `design` is its face with its name as a link, and `design_alone` is that for its own page.
    """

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
    design: Markup
    design_alone: Markup


def card(game: Game, entry: Entry, html: SiteHtml) -> Card:
    return _card(entry, game.kinds[entry.kind], game.designs.get(entry.address), html)


def stat_block(entry: Entry, kind: Kind) -> EntriesBlock:
    fields = tuple(kind.fields[name] for name in kind.listed_fields)
    return EntriesBlock(kind_name=kind.name, entries=(entry,), fields=fields, style="stats", stats=kind.stats)


def card_in_prose(html: SiteHtml, block: CardBlock) -> Markup:
    shown = _card(block.entry, block.kind, block.design, html, "p")
    return html.style.render(
        "site/shown-card.html", card=shown, kind=block.kind, badge=html.draw(html.style.art.badge())
    )


def thumbnail(html: SiteHtml, block: Thumbnail) -> Markup:
    """A piece that has a layout is drawn with its own boxes. Any other is its icon or value, on its colour."""
    piece, art, value = block.piece, html.style.art, ""
    if isinstance(piece, Deck):
        (entry, sides), pattern = piece.sides[0], html.style.theme.pattern
        design, ornament = sides.front, art.panel(entry.icon, entry.colour, pattern)
        ink = ""
    else:
        face = piece.faces[0]
        design, value, ink = face.design, face.value, art.lettering(face.colour)
        ornament = (*art.disc(face.colour, piece.shape != "square"), *(() if value else art.icon(face.icon, ink, 0.6)))
    size = design.size if design else piece.size
    return html.style.render(
        "site/thumbnail.html",
        style=block.style(size.width, size.height),
        design=design and SiteDesign(html, design, "p").card(""),
        art=Markup() if design else html.draw(ornament),
        value=value,
        ink=ink,
    )


def _card(entry: Entry, kind: Kind, design: Design | None, html: SiteHtml, heading: str = "h2") -> Card:
    view, linked, alone = card_view(entry, kind), Markup(), Markup()
    if design:
        linked = SiteDesign(html, design, heading, href(entry.address)).card(entry.name)
        alone = SiteDesign(html, design).card(entry.name)
        # The page lists what the card leaves off, and its numbers, which may have no labels there.
        on_card = {name for name in design.shown if not isinstance(entry.values.get(name), int)}
        names = (name for name in dict.fromkeys(("subtitle", *kind.fields_of(entry))) if name in entry.facts)
        left = (name for name in names if name not in on_card and not kind.fields[name].traits.is_picture)
        rest = tuple(node for name in left for node in entry.facts[name].labelled.nodes)
        view = replace(view, title=entry.name, badge_label="", rest=rest)
    return Card(
        name=entry.name,
        href=href(entry.address),
        kicker=view.subtitle,
        title=view.title,
        colours=html.tinted(view.colour),
        copies=entry.copies,
        art=Markup() if view.image else html.draw(html.style.art.panel(view.icon, view.colour, view.pattern)),
        picture=html.picture(view.image, _PICTURE_WIDTH) if view.image else "",
        badge=view.badge,
        badge_label=view.badge_label,
        body=html(view.text),
        callout=html(view.callout),
        rest=html(view.rest),
        design=linked,
        design_alone=alone,
    )


@dataclass(frozen=True)
class Filter:
    """`options` pairs each value with the positions of the cards that have it."""

    name: str
    label: str
    options: tuple[tuple[str, tuple[int, ...]], ...]


def filters(kind: Kind, entries: Sequence[Entry], words: Words) -> list[Filter]:
    """A filter for the tags, and for each field whose few, short values sort the cards into groups."""
    found: list[Filter] = []
    for field in sorted(kind.fields.values(), key=lambda one: (one.name != "tags", one.name == "subtitle")):
        item = field.of or field
        if (
            field.name in ("name", "aliases")
            or item.traits.is_prose
            or item.traits.is_picture
            or item.fields
            or item.of
        ):
            continue
        cards: dict[str, list[int]] = {}
        for position, entry in enumerate(entries):
            value = entry.tags if field.name == "tags" else entry.values.get(field.name, ())
            for text in dict.fromkeys(_shown(one, words) for one in (value if isinstance(value, tuple) else (value,))):
                cards.setdefault(text, []).append(position)
        cards.pop("", None)
        options = tuple(
            (text, tuple(cards[text])) for text in sorted(cards, key=lambda one: _in_order(one, words.language))
        )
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
    if field.name == "tags" or not (field.of or field).traits.is_free_text:
        return True
    is_brief = len(cards) <= _MOST_OPTIONS and all(len(text) <= _LONGEST_OPTION for text in cards)
    return is_brief and len(cards) < sum(map(len, cards.values()))


def _shown(value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("yes" if value else "no")
    return plain(value.children) if isinstance(value, Link) else str(value)


def _in_order(text: str, language: str) -> tuple[bool, int, str]:
    is_number = text.removeprefix("-").isdecimal() and len(text) < 20
    return not is_number, int(text) if is_number else 0, sort_key(text, language)
