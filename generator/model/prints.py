"""What a game prints: decks, tokens, boards, handouts, sheets, slips, and the kit made of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from generator.diagnostics import Place
from generator.model.designs import Design, Sides
from generator.model.entries import Entry, Kind
from generator.model.look import Picture
from generator.model.play import DiceUse, Origin
from generator.model.sizes import Size
from generator.model.text import Address, Element, Node, Nodes, Prose


@dataclass(frozen=True, kw_only=True)
class Print:
    """Anything in prints.yaml that becomes a PDF.

    The class variables describe each type of print to the site's Print page: see `Download`. `count_word` is the key
    of the text that says how many pieces it has.
    """

    folder: ClassVar[str] = "handouts"
    stock: ClassVar[str] = "paper"
    finish: ClassVar[str] = ""
    count_word: ClassVar[str] = ""
    is_secret: ClassVar[bool] = False
    id: str
    name: str
    text: str = ""
    leads: bool = False
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def count(self) -> int:
        """How many pieces it is cut into."""
        return 1


@dataclass(frozen=True)
class Back:
    """The back that a deck's cards share. With a `design`, that is printed in place of the built-in back."""

    title: str
    subtitle: str
    icon: str
    colour: str
    pattern: str
    image: Picture | None = None
    design: Design | None = None
    orientation: str = ""

    def size_on(self, card: Size, shape: str) -> Size:
        """The size to typeset it at. It is the same whichever way up the deck is, or the back would mark the cards."""
        if self.design and self.design.size != self.design.size.turned:
            return card.lying_like(self.design.size)
        if self.orientation:
            return card.oriented(self.orientation)
        if self.image and not self.design and self.image.width != self.image.height:
            return card.lying_like(Size(self.image.width, self.image.height))
        return card.oriented("landscape" if shape == "hexagon" else "portrait")


@dataclass(frozen=True, kw_only=True)
class Deck(Print):
    """A deck of cards. `entries` leaves out those with no copies, and `blank` is the kind that blank cards are for.

    `designs` has the `Sides` of each entry, or is empty if none has a layout. `continues` is `back` when long text may
    run on to a card's back. `numbers` has each entry's number and count; if it is empty, entries are numbered in order.
    `copies` is how many whole decks are printed.
    """

    folder: ClassVar[str] = "decks"
    stock: ClassVar[str] = "card"
    finish: ClassVar[str] = "cut"
    count_word: ClassVar[str] = "card-count"
    entries: tuple[Entry, ...]
    size: Size
    back: Back | None
    blanks: int = 0
    blank: Kind | None = None
    numbered: bool = True
    shape: str = "rectangle"
    designs: tuple[Sides, ...] = ()
    blank_design: Design | None = None
    continues: str = "cards"
    numbers: tuple[tuple[int, int], ...] = ()
    copies: int = 1

    @property
    def has_layouts(self) -> bool:
        return all(sides.front for _, sides in self.sides) and bool(self.blank_design or not self.blanks)

    def number(self, position: int) -> tuple[int, int]:
        return self.numbers[position] if self.numbers else (position + 1, len(self.entries))

    @property
    def sides(self) -> list[tuple[Entry, Sides]]:
        return list(zip(self.entries, self.designs or (Sides(),) * len(self.entries), strict=True))

    @property
    def count(self) -> int:
        return self.copies * (sum(entry.copies for entry in self.entries) + self.blanks)


@dataclass(frozen=True)
class Token:
    """One face of a token, and how many have it. `back` is the other face, if that is different."""

    name: str
    value: str
    icon: str
    colour: str
    copies: int
    design: Design | None = None
    back: "Token | None" = None

    @property
    def label(self) -> str:
        """What lists and messages call it."""
        return " ".join(filter(None, (self.name, self.value))) or self.icon

    @property
    def sides(self) -> tuple["Token", ...]:
        return (self, self.back) if self.back else (self,)


@dataclass(frozen=True, kw_only=True)
class Tokens(Print):
    """A set of tokens. `round` and `square` ones are printed on squares, for straight cuts; others are cut to shape."""

    folder: ClassVar[str] = "decks"
    stock: ClassVar[str] = "card"
    finish: ClassVar[str] = "cut"
    count_word: ClassVar[str] = "token-count"
    faces: tuple[Token, ...]
    size: Size
    shape: str

    @property
    def count(self) -> int:
        return sum(face.copies for face in self.faces)


@dataclass(frozen=True, kw_only=True)
class Board(Tokens):
    """A board or mat, which is printed as a set of one large token. Without a `back`, its other side is blank."""

    finish: ClassVar[str] = "board"
    count_word: ClassVar[str] = "board-count"


@dataclass(frozen=True, kw_only=True)
class TuckBox(Print):
    """A box for decks. `thickness` is one card's, in millimetres.

    A `front`, `back` or `spine` that has no design matches the back of the first deck.
    """

    folder: ClassVar[str] = "decks"
    stock: ClassVar[str] = "card"
    finish: ClassVar[str] = "box"
    holds: tuple[Deck, ...]
    thickness: float
    front: Design | None = None
    back: Design | None = None
    spine: Design | None = None


@dataclass(frozen=True)
class PageShape:
    """The `size` and `orientation` that a handout or sheet asks for. Whatever is not given is the paper's."""

    size: Size | None = None
    orientation: str = ""

    def on(self, paper: Size) -> Size:
        """The size of a page on this paper. One that the paper cannot hold is made smaller, in proportion."""
        size = (self.size or paper).oriented(self.orientation)
        room = paper.lying_like(size)
        scale = min(1, room.width / size.width, room.height / size.height)
        return size if scale == 1 else Size(round(size.width * scale, 4), round(size.height * scale, 4))


# How many panels each sort of leaflet has, on its two sides together.
LEAFLET_PANELS = {"half": 4, "thirds": 6}


def split_at(nodes: Nodes, *tags: str) -> list[Nodes]:
    """Split the nodes at each element that has one of those tags."""
    parts: list[list[Node | str]] = [[]]
    for node in nodes:
        if isinstance(node, Element) and node.tag in tags:
            parts.append([])
        else:
            parts[-1].append(node)
    return [tuple(part) for part in parts]


@dataclass(frozen=True, kw_only=True)
class Handout(Print):
    """Pages of prose. `title` is the first heading, which `prose` leaves out. `pages` is 0 when there is no limit.

    `fold` is `half` or `thirds` for a leaflet, whose `shape` is that of its unfolded sheet, or else `screen` or empty.
    """

    title: str
    prose: Prose
    pages: int = 0
    columns: int = 1
    icon: str = ""
    link: Address | None = None
    shape: PageShape = PageShape()
    fold: str = ""

    @property
    def is_leaflet(self) -> bool:
        return self.fold in LEAFLET_PANELS

    @property
    def panels(self) -> list[Nodes]:
        """The text of each panel, for one with a `fold`. A first panel with no text is kept, as the cover."""
        first, *others = split_at(self.prose.nodes, "column-break", "page-break")
        return [*([first] if first or self.is_leaflet or not any(others) else []), *filter(None, others)]


@dataclass(frozen=True)
class Blank:
    """One field of a sheet: lines to write on, marks to tick, or fixed `text`. A filled-in line has `text` too.

    The marks are that many `boxes`, `dots` or segments of a `clock`, of which the first `marked` are filled already.
    Any `text` stands beside them. The boxes of a track have `numbers`, of which `start` is ringed.
    `origin` and `dice` are for the site, and change nothing on paper.
    """

    label: str
    width: int = 1
    lines: int = 1
    boxes: int = 0
    text: Prose = field(default_factory=Prose)
    fixed: bool = False
    secret: bool = False
    numbers: tuple[int, ...] = ()
    start: int | None = None
    dots: int = 0
    clock: int = 0
    marked: int = 0
    origin: Origin = field(default=Origin(), repr=False, compare=False)
    dice: DiceUse = field(default=DiceUse(), repr=False, compare=False)

    @property
    def marks(self) -> int:
        """How many boxes, dots or segments it has."""
        return self.boxes or self.dots or self.clock


@dataclass(frozen=True)
class Panel:
    """A titled group of a sheet's fields. Rows after the first `labelled` are repeats, and show no labels.

    `page` is the sheet's page that it is on, counting from 0. If it `is_under` the panel before it, the two share a
    column, and so have the same `width`.
    """

    title: str
    icon: str
    note: Prose
    width: int
    rows: tuple[tuple[Blank, ...], ...]
    labelled: int
    page: int = 0
    is_under: bool = False


@dataclass(frozen=True, kw_only=True)
class Form(Print):
    """A sheet to fill in. `filled` has its panels for each ready-made entry. With `notes`, spare room gets lines.

    `panels` holds those of all its pages, in order. `page_titles` has an item for each page, which may be empty.
    """

    panels: tuple[Panel, ...]
    page_titles: tuple[str, ...] = ("",)
    shape: PageShape = PageShape()
    notes: bool = True
    filled: tuple[tuple[Entry, tuple[Panel, ...]], ...] = ()
    link: Address | None = None

    @property
    def fills_in_secrets(self) -> bool:
        return any(one.secret for _, panels in self.filled for panel in panels for row in panel.rows for one in row)


@dataclass(frozen=True)
class Secret:
    """What one slip says."""

    owner: Entry
    outside: str
    inside: Prose
    shows_secret_field: bool = False


@dataclass(frozen=True, kw_only=True)
class Slips(Print):
    finish: ClassVar[str] = "flap"
    is_secret: ClassVar[bool] = True
    secrets: tuple[Secret, ...]
    blanks: int = 0

    @property
    def fills_in_secrets(self) -> bool:
        return any(one.shows_secret_field for one in self.secrets)


@dataclass(frozen=True)
class KitItem:
    """One print in a kit. `print` is a print's id, or `rulebook`.

    `cards` and `entries` take only part of a deck. With `deal`, each player gets a different entry. One copy is shared
    by `every` players. A GM's item is made once `per` kit or table. `only` is `lean` or `full`, or empty for both kits.
    """

    print: str
    copies: int = 1
    cards: int = 0
    deal: bool = False
    every: int = 1
    per: str = "kit"
    entries: tuple[Address, ...] = ()
    only: str = ""
    place: Place | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Supply:
    """Something to bring that is not printed, such as dice."""

    name: str
    count: int
    per: str
    only: str = ""


KIT_EXTRAS = ("sign", "sign-up", "tents", "zine")


@dataclass(frozen=True)
class Kit:
    """What to print for an event. `items` is keyed by `player`, `table` and `gm`.

    `extras` has each wanted extra, with `lean` or `full` if it is only for that kit.
    """

    items: Mapping[str, tuple[KitItem, ...]]
    bring: tuple[Supply, ...] = ()
    zine: Handout | None = None
    extras: Mapping[str, str] = field(default_factory=lambda: dict.fromkeys(KIT_EXTRAS, ""))
