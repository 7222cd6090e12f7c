"""What each part of a card shows."""

from dataclasses import dataclass

from generator.model.entries import Entry, Kind
from generator.model.game import Words
from generator.model.look import Picture
from generator.model.text import Element, Nodes


@dataclass(frozen=True)
class CardView:
    """`kind` is an id, for CSS. `kicker` is the small line above the title."""

    kind: str
    kicker: str
    title: str
    badge: str
    body: Nodes
    back: Nodes
    icon: str
    colour: str
    pattern: str
    image: Picture | None
    number: str
    crop: bool = True


def card_view(entry: Entry, kind: Kind, number: str) -> CardView:
    slots = kind.slots_for(entry)

    def text(slot: str) -> str:
        return entry.facts[slot].prose.plain if slot in entry.facts else ""

    def labelled(*names: str) -> Nodes:
        return tuple(node for name in names if name in entry.facts for node in entry.facts[name].labelled.nodes)

    callout = (Element(labelled(slots.callout), tag="callout"),) if slots.callout in entry.facts else ()
    return CardView(
        kind=kind.id,
        kicker=" · ".join(filter(None, (kind.name, text(slots.subtitle)))),
        title=text(slots.title) or entry.name,
        badge=text(slots.badge),
        body=(*labelled(*slots.body), *callout),
        back=entry.facts[slots.back].prose.nodes if slots.back in entry.facts else (),
        icon=entry.icon,
        colour=entry.colour,
        pattern=kind.pattern,
        image=entry.image,
        crop=kind.crop,
        number=number,
    )


@dataclass(frozen=True)
class BlankView:
    """A card to write on: ruled lines, of which the last start with `labels`, then a box for each of `ticks`."""

    kicker: str
    colour: str
    badge: bool
    labels: tuple[str, ...]
    ticks: tuple[str, ...]
    number: str


def blank_view(kind: Kind | None, colour: str, words: Words) -> BlankView:
    fields = [kind.fields[name] for name in (*kind.slots.body, kind.slots.callout) if name] if kind else []
    return BlankView(
        kicker=kind.name if kind else "",
        colour=kind.colour if kind else colour,
        badge=bool(kind and kind.slots.badge),
        labels=tuple(field.label for field in fields if not field.tick),
        ticks=tuple(field.label for field in fields if field.tick),
        number=words("write-your-own"),
    )
