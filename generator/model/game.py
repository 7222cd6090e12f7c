"""A whole game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.diagnostics import Place
from generator.dice import Pieces
from generator.model.book import Book
from generator.model.designs import Design
from generator.model.dice import Die
from generator.model.entries import Entry, Kind
from generator.model.look import Picture, Theme
from generator.model.prints import Kit, Print
from generator.model.questions import Question
from generator.model.rolls import Roll
from generator.model.scenes import Scene
from generator.model.secrets import PLAYERS, Secrets
from generator.model.tables import Range, Table
from generator.model.text import Address, Element, Prose
from generator.model.words import Words as Words

FORMAT = 1


@dataclass(frozen=True)
class Credits:
    authors: tuple[str, ...] = ()
    licence: str = ""
    original: str = ""
    notice: str = ""


@dataclass(frozen=True)
class BookPart:
    """A folder of chapters."""

    id: str
    title: str


@dataclass(frozen=True)
class Chapter:
    """`prose` leaves out the title, and its headings have unique ids. `icon` is one written in the title.

    `image` and `scene` are for its opener. The chapter that `opens_part` is its folder's index.
    Credits and licences at the end of the book have `is_numbered` off.
    """

    id: str
    title: str
    prose: Prose
    place: Place | None = field(default=None, repr=False, compare=False)
    icon: str = ""
    part: BookPart | None = None
    opens_part: bool = False
    image: Picture | None = None
    scene: Scene | None = None
    is_secret: bool = False
    is_numbered: bool = True

    @property
    def address(self) -> Address:
        return Address("chapter", self.id)

    @property
    def starts_page(self) -> bool:
        """Whether a page break follows the title."""
        return self.prose.nodes[:1] == (Element(tag="page-break"),)


@dataclass(frozen=True, kw_only=True)
class Game:
    """`entries` is keyed by kind, then by id. `names` has the name of everything that has an address.

    `icons` are all that the content names, for the credits. `url` ends in a slash, or is empty.
    `designs` has the front of each entry that has a layout. A copy for the players has no `secrets`.
    """

    id: str
    title: str
    theme: Theme
    words: Words
    version: str = ""
    tagline: str = ""
    pitch: Prose = field(default_factory=Prose)
    language: str = "en"
    languages: tuple[str, ...] = ()
    players: Range | None = None
    length: str = ""
    url: str = ""
    credits: Credits = Credits()
    values: Mapping[str, str] = field(default_factory=dict)
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    entries: Mapping[str, Mapping[str, Entry]] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    rolls: Mapping[str, Roll] = field(default_factory=dict)
    dice: Mapping[str, Die] = field(default_factory=dict)
    pieces: Pieces = field(default_factory=Pieces)
    chapters: tuple[Chapter, ...] = ()
    prints: Mapping[str, Print] = field(default_factory=dict)
    kit: Kit | None = None
    designs: Mapping[Address, Design] = field(default_factory=dict)
    book: Book = field(default_factory=Book)
    names: Mapping[Address, str] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()
    icons: frozenset[str] = frozenset()
    audience: str = PLAYERS
    secrets: Secrets = field(default_factory=Secrets)
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def is_translation(self) -> bool:
        """`languages` are all that it is built in, its original first, if there are several."""
        return self.language in self.languages[1:]

    @property
    def folder(self) -> str:
        """Where its files go, in the output folder."""
        return f"{self.id}/lang/{self.language}" if self.is_translation else self.id

    def titled(self, name: str) -> str:
        """The name of one of its prints, with the game's before it."""
        return name if name == self.title else f"{self.title}: {name}"

    @property
    def glossary(self) -> list[Entry]:
        """The entries of the kinds marked `glossary`, or of all kinds if none is."""
        kinds = [kind.id for kind in self.kinds.values() if kind.glossary] or list(self.kinds)
        return [entry for kind in kinds for entry in self.entries[kind].values()]
