"""What the parser leaves in the tree for the loader to resolve."""

from dataclasses import dataclass

from generator.model.text import Node


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mark(Node):
    """`typed` is the mark as it stands in the source, at or after `line` (from 0), so errors can point at it."""

    typed: str
    line: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Reference(Mark):
    """A link by id. With no children, it shows its target's name."""

    target: str


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Lookup(Mark):
    """`{{ query }}`."""

    query: str


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class IconName(Mark):
    """`:name:`."""

    name: str


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ImagePath(Mark):
    """A picture that is yet to be found."""

    path: str
    alt: str
    is_icon: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class WebLink(Mark):
    """An ordinary Markdown link, whose address is yet to be checked."""

    url: str
    title: str = ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Fence(Mark):
    """A fenced block with a name."""

    name: str
    body: str


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mistake(Mark):
    """Markdown that would lose words or print as it was not meant to."""

    message: str
    hint: str
    is_error: bool = True
