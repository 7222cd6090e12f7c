"""What each part of a card shows."""

from dataclasses import dataclass, field

from generator.model.entries import Entry, Kind
from generator.model.game import Words
from generator.model.joined_icons import with_icons_joined
from generator.model.look import Picture
from generator.model.text import Element, Nodes


@dataclass(frozen=True)
class CardView:
    """A card, for print and for the site. `kind` is an id, for CSS. `rest` holds the fields that no slot shows."""

    kind: str
    kind_name: str
    title: str
    icon: str
    colour: str
    pattern: str
    text: Nodes
    subtitle: str = ""
    badge: str = ""
    badge_label: str = ""
    callout: Nodes = ()
    back: Nodes = ()
    image: Picture | None = None
    crop: bool = True
    number: str = ""
    rest: Nodes = field(default=(), repr=False)

    @property
    def kicker(self) -> str:
        """The small line above the title."""
        return " · ".join(filter(None, (self.kind_name, self.subtitle)))

    @property
    def body(self) -> Nodes:
        return (*self.text, Element(self.callout, tag="callout")) if self.callout else self.text


def card_view(entry: Entry, kind: Kind, number: str = "") -> CardView:
    slots, facts = kind.slots_for(entry), entry.facts
    on_front = (slots.title, slots.subtitle, slots.badge, *slots.body, slots.callout)

    def words(name: str) -> str:
        return facts[name].prose.plain if name in facts else ""

    def labelled(*names: str) -> Nodes:
        return with_icons_joined(tuple(node for name in names if name in facts for node in facts[name].labelled.nodes))

    return CardView(
        kind=kind.id,
        kind_name=kind.name,
        title=words(slots.title) or entry.name,
        icon=entry.icon,
        colour=entry.colour,
        pattern=entry.pattern or kind.pattern,
        text=labelled(*slots.body),
        subtitle=words(slots.subtitle),
        badge=words(slots.badge),
        badge_label=facts[slots.badge].label if slots.badge in facts else "",
        callout=labelled(slots.callout),
        back=with_icons_joined(facts[slots.back].prose.nodes) if slots.back in facts else (),
        image=entry.image,
        crop=kind.crop,
        number=number,
        rest=labelled(*(name for name in dict.fromkeys(("subtitle", *kind.listed_fields)) if name not in on_front)),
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
