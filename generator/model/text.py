"""Prose as a tree. Strings are always plain text: markup exists only as nodes."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from generator.model.look import Picture


@dataclass(frozen=True, slots=True)
class Address:
    """Something that can be linked to. `group` is an entry's kind, a row's table or a heading's chapter."""

    type: Literal["entry", "table", "row", "roll", "chapter", "heading"]
    id: str
    group: str = ""

    def __str__(self) -> str:
        """The id with its prefix, as it is written between double brackets."""
        return f"{self.group or self.type}.{self.id}"

    @property
    def anchor(self) -> str:
        """Unique in a game, and safe as an HTML id."""
        return ".".join(part for part in (self.type, self.group, self.id) if part)


@dataclass(frozen=True)
class Node:
    children: "tuple[Node | str, ...]" = ()


Nodes = tuple[Node | str, ...]


@dataclass(frozen=True, kw_only=True)
class Element(Node):
    """A CommonMark element, named by its HTML tag.

    `column-break` and `page-break` are thematic breaks; `tick`, `label`, `note` and `callout` dress a field.
    `ticked` is a task that is done. `title` and `caption` belong to a sidebar and a figure.
    """

    tag: str
    attributes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Heading(Node):
    level: int
    id: str = ""


@dataclass(frozen=True, kw_only=True)
class Link(Node):
    target: Address
    automatic: bool = False


@dataclass(frozen=True, kw_only=True)
class Icon(Node):
    name: str


@dataclass(frozen=True, kw_only=True)
class Image(Node):
    """With `is_icon`, it is as tall as a line of text."""

    picture: Picture
    alt: str
    is_icon: bool = False


@dataclass(frozen=True, kw_only=True)
class Number(Node):
    """A computed value: rounded in `children`, and whole in `exact`."""

    exact: str


@dataclass(frozen=True, kw_only=True)
class DieFace(Node):
    """One face of a die, in the line. It shows its children, which are words and icons, and reads as `label`.

    `sides` chooses its outline. With `pips`, a number from 1 to 6 is drawn as spots, and +, − or 0 as on a Fate die.
    """

    label: str
    sides: int = 6
    pips: bool = False
    colour: str = ""


@dataclass(frozen=True, kw_only=True)
class NumberedIcon(DieFace):
    """An icon with a number or letter on it, which is its only child. With no `icon`, it is a plain coin.

    It is a face that has the icon in place of a die's outline.
    """

    icon: str


@dataclass(frozen=True, kw_only=True)
class Footnote(Node):
    """Stands where its mark goes, and holds the note, which may hold further footnotes."""


# The classes of a `span` round footnotes. One that is cited again still holds the note, since its first mark may be in
# a GM block or on another card. Those of a heading start the paragraph after it, to keep them out of the contents.
CITED_AGAIN, HEADING_NOTES = "cited-again", "heading-notes"


@dataclass(frozen=True, kw_only=True)
class Sidebar(Node):
    """`kind` is the word in `> [!NOTE]`, in lower case. A title is a first child with the tag `title`.

    One for the GM is secret until it `is_revealed`, in the GM's copy.
    """

    kind: str
    is_revealed: bool = False

    @property
    def is_secret(self) -> bool:
        return self.kind == "gm" and not self.is_revealed


@dataclass(frozen=True, kw_only=True)
class Figure(Node):
    """Blocks with a place on the page. A caption is a last child with the tag `caption`.

    `share` is how much of the column it takes, or 0 for the usual.
    """

    place: Literal["", "left", "right", "wide", "page", "bleed"] = ""
    share: float = 0

    @property
    def caption(self) -> Nodes:
        match self.children:
            case (*_, Element(tag="caption", children=words)):
                return words
        return ()

    @property
    def content(self) -> Nodes:
        return self.children[:-1] if self.caption else self.children

    def merged(self) -> "Figure":
        """One figure, where a block that is a figure by nature has been given a place as well."""
        match self.content:
            case (Figure() as inner,):
                own = self.children[len(self.content) :]
                children = (*inner.content, *own) if own else inner.children
                return Figure(children, place=self.place or inner.place, share=self.share or inner.share)
        return self

    @property
    def picture(self) -> Image | None:
        """The picture, if that is all it holds."""
        match self.content:
            case (Image() as image,):
                return image
        return None


@dataclass(frozen=True, kw_only=True)
class Block(Node, ABC):
    """A table, chart, drawing or list of entries. It holds what it shows, so it renders without the game.

    It is set by its `template`, which is given it as `block`. With none, its `parts` are set as ordinary prose.
    """

    template: ClassVar[str] = ""

    @abstractmethod
    def parts(self) -> Nodes:
        """The prose inside it, in reading order."""

    @abstractmethod
    def shows(self) -> tuple[Address, ...]:
        """The entries, tables and rolls that it shows something of."""

    def is_secret(self, secrets: Container[Address]) -> bool:
        """Whether the players' copy must leave all of it out."""
        return any(address in secrets for address in self.shows())

    def summary(self) -> Nodes:
        """What stands for it in a list of changes. Whatever is written elsewhere is compared there."""
        return self.parts()


@dataclass(frozen=True)
class Prose:
    nodes: Nodes = ()

    @staticmethod
    def of(*inline: Node | str) -> "Prose":
        """One paragraph, or nothing if there is nothing to put in it."""
        return Prose((Element(inline, tag="p"),) if any(inline) else ())

    def __bool__(self) -> bool:
        return bool(self.nodes)

    @property
    def inline(self) -> Nodes:
        """The nodes without their paragraph, when there is just one."""
        match self.nodes:
            case (Element(tag="p", children=children),):
                return children
        return self.nodes

    @property
    def plain(self) -> str:
        return plain(self.nodes)


_INLINE_TAGS = frozenset(
    {"em", "strong", "s", "u", "code", "a", "span", "sup", "sub", "mark", "tick", "ticked", "label", "note"}
)


def is_inline(node: Node | str) -> bool:
    if isinstance(node, Element):
        return node.tag in _INLINE_TAGS
    return not isinstance(node, Heading | Block | Sidebar | Figure)


def walk(nodes: Iterable[Node | str], into_blocks: bool = False) -> Iterator[Node | str]:
    for node in nodes:
        yield node
        if isinstance(node, Block):
            yield from walk(node.parts() if into_blocks else (), into_blocks)
        elif isinstance(node, Node):
            yield from walk(node.children, into_blocks)


def plain(nodes: Iterable[Node | str]) -> str:
    """The words alone, on one line. No secret is among them, since nothing could find it there afterwards."""
    return " ".join("".join(map(_words, nodes)).split())


def _words(node: Node | str) -> str:
    match node:
        case str():
            return node
        case DieFace():
            return node.label
        case Sidebar(is_secret=True):
            return " "
        case Footnote():
            return f" ({plain(node.children)})"
        case Block():
            return f" {' '.join(map(_words, node.parts()))} "
        case Element(tag="ol"):
            items = enumerate(node.children, int(dict(node.attributes).get("start", 1)))
            return "".join(f" {number}. {_words(item)}" for number, item in items)
    inner = "".join(map(_words, node.children))
    return inner if is_inline(node) else f" {inner} "


def without_links(nodes: Nodes) -> Nodes:
    """For text that goes inside a link, which cannot hold another."""
    kept: list[Node | str] = []
    for node in nodes:
        match node:
            case Link() | Element(tag="a"):
                kept.extend(without_links(node.children))
            case str():
                kept.append(node)
            case _:
                kept.append(replace(node, children=without_links(node.children)))
    return tuple(kept)
