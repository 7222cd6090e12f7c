"""What is in a game's box, as a `components` block lists it."""

from dataclasses import dataclass, field
from typing import ClassVar

from generator.diagnostics import Place
from generator.model.prints import Deck, Tokens
from generator.model.text import Address, Block, Element, Icon, Nodes

# A picture's largest width and height in ems, and the ems that it takes for each millimetre of a small piece.
_WIDEST, _TALLEST, _EMS_PER_MILLIMETRE = 6.6, 4.4, 0.11


@dataclass(frozen=True, kw_only=True)
class Thumbnail(Block):
    """A small picture of a print that has been cut down to one card or one face. `icons` are those on it."""

    piece: Deck | Tokens
    icons: tuple[Icon, ...]
    # How many pictures share the room.
    among: int = 1

    def style(self, width: float, height: float) -> str:
        """The CSS size of the picture, for a piece of that many millimetres."""
        scale = min(_EMS_PER_MILLIMETRE, _WIDEST / self.among / width, _TALLEST / height)
        return f"width:{width * scale:.2f}em;height:{height * scale:.2f}em"

    def parts(self) -> Nodes:
        return self.icons

    def shows(self) -> tuple[Address, ...]:
        return tuple(entry.address for entry in self.piece.entries) if isinstance(self.piece, Deck) else ()


@dataclass(frozen=True)
class Component:
    """`pictures` are thumbnails, or the icon of something that is not printed."""

    name: str
    count: int
    pictures: Nodes

    @property
    def words(self) -> Element:
        return Element((Element((f"{self.count} ×",), tag="strong"), f" {self.name}"), tag="p")


@dataclass(frozen=True, kw_only=True)
class Components(Block):
    """Prose is read before the prints are, so at first `items` has only what is not printed.

    The loader then adds the prints that are `wanted`, each with its place, or all of them if none is named.
    """

    template: ClassVar[str] = "blocks/components.html"
    items: tuple[Component, ...]
    wanted: tuple[tuple[str, Place], ...] = field(default=(), repr=False, compare=False)
    is_for_gm: bool = False

    def parts(self) -> Nodes:
        return tuple(node for item in self.items for node in (*item.pictures, item.words))

    def shows(self) -> tuple[Address, ...]:
        """Only a block that is the GM's already has anything of the GM's in it."""
        return ()

    def summary(self) -> Nodes:
        return (", ".join(f"{item.count} × {item.name}" for item in self.items),)
