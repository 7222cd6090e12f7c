"""Drawings made of icons: a scene, a diagram, and a strip of comic panels."""

from dataclasses import dataclass

from generator.model.look import Picture
from generator.model.text import Address, Block, DieFace, Icon, Nodes

SHAPES = ("card", "pile", "hand", "box", "circle", "table", "grid")
HORIZONS = ("city", "hills", "mountains", "forest", "sea")


@dataclass(frozen=True, kw_only=True)
class Thing:
    """Something in a scene: what it `shows`, on a `shape`, with a `label`. Any of those may be missing.

    `across` and `down` place its middle, from 0 to 1; with neither, it stands in a row with the others. `size` is a
    multiple of the usual, and `width` a share of the scene's. `to` has the positions of the things it points at.
    """

    shows: Icon | DieFace | None = None
    shape: str = ""
    label: Nodes = ()
    across: float | None = None
    down: float | None = None
    size: float = 1
    width: float = 0
    colour: str = ""
    turn: float = 0
    to: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scene(Block):
    """An empty `colour` or `pattern` is the theme's. A diagram stands on bare paper. `aspect` is width over height.

    `caption` and `speech` are lettered inside it, as in a comic.
    """

    things: tuple[Thing, ...] = ()
    colour: str = ""
    pattern: str = ""
    horizon: str = ""
    picture: Picture | None = None
    caption: Nodes = ()
    speech: tuple[Nodes, ...] = ()
    alt: str = ""
    aspect: float = 2.5
    is_diagram: bool = False

    def parts(self) -> Nodes:
        shown = (thing.shows for thing in self.things if isinstance(thing.shows, Icon))
        words = (self.caption, *self.speech, *(thing.label for thing in self.things))
        return (*(node for nodes in words for node in nodes), self.alt, *shown)

    def shows(self) -> tuple[Address, ...]:
        return ()


@dataclass(frozen=True, kw_only=True)
class Strip(Block):
    panels: tuple[Scene, ...]

    def parts(self) -> Nodes:
        return self.panels

    def shows(self) -> tuple[Address, ...]:
        return ()
