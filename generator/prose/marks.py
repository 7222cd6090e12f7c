"""What the parser leaves in the tree for the loader to resolve."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.diagnostics import Place
from generator.model.text import Node


@dataclass(frozen=True, kw_only=True, eq=False)
class Mark(Node):
    """`typed` is the mark as it stands in the source, at or after `line` (from 0), so errors can point at it.

    One that stands in a translation is found by `locate` instead.
    """

    typed: str
    line: int
    locate: Callable[[str], Place] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Reference(Mark):
    """A link by id. With no children, it shows its target's name."""

    target: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Lookup(Mark):
    """`{{ query }}`."""

    query: str


@dataclass(frozen=True, kw_only=True, eq=False)
class IconName(Mark):
    """`:name:`. With `is_unsure` it may be ordinary text, and `name` may be several names with colons between."""

    name: str
    is_unsure: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class NumberedIconName(IconName):
    """`:name(2):`. Its children are what stands in the brackets, which may be a look-up."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ImagePath(Mark):
    """A picture that is yet to be found. Its children are its caption, and `words` say where it goes.

    `tag` is the HTML that it was written as, if it was.
    """

    path: str
    alt: str
    is_icon: bool = False
    words: tuple[str, ...] = ()
    tag: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class WebLink(Mark):
    """An ordinary Markdown link, whose address is yet to be checked."""

    url: str
    title: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Fence(Mark):
    """A fenced block with a name."""

    name: str
    body: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Mistake(Mark):
    """Markdown that would lose words or print as it was not meant to. Its children are a way to go on."""

    message: str
    hint: str
    is_error: bool = True


@dataclass(frozen=True, kw_only=True, eq=False)
class Exposed(Mistake):
    """Text that looks meant for the GM. It is no mistake where only the GM will see it.

    One that `is_wording` is no mistake either where the author has said `audience: players`.
    """

    is_wording: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class GmBlockStart(Mark):
    """Where a GM block starts, for the list of what is held back. It prints nothing."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Note(Mark):
    """A footnote's mark, holding a copy of the note."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Anchor(Mark):
    """A name by which links can reach this section. It prints nothing."""

    name: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Tag(Mark):
    """`<b>` or `</b>`, until it is paired. `tag` is what it means, and `url` is a link's address."""

    tag: str
    url: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Verbatim(Mark):
    """A quote with a backslash before it, which stays straight. It is its own child."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Embed(Mark):
    """`![[Note]]` on a line of its own, which stands for that note's text."""

    target: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Settings(Mark):
    """`{: right 40% "A caption"}`, until it is applied. Its children are the caption.

    One that `leads` stands right above its block.
    """

    words: tuple[str, ...]
    leads: bool = False
