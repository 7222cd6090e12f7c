"""A piece of HTML as a tree, for changing what a template has rendered.

Users can replace templates, so the HTML of a block is not known until it has been rendered.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from markupsafe import Markup, escape

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


@dataclass
class Tag:
    """An element, or with no `name`, a whole fragment. A child that is `Markup` is written without escaping."""

    name: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Tag | str"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def text(self) -> str:
        return "".join(child.text if isinstance(child, Tag) else child for child in self.children)

    def find_all(self, *names: str) -> Iterator["Tag"]:
        """The elements inside this one that have one of those names, or all of them, in the order written."""
        for child in self.children:
            if isinstance(child, Tag):
                if not names or child.name in names:
                    yield child
                yield from child.find_all(*names)

    def markup(self) -> Markup:
        return Markup(self._html())

    def _html(self) -> str:
        inner = "".join(child._html() if isinstance(child, Tag) else escape(child) for child in self.children)
        if not self.name:
            return inner
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in self.attributes.items())
        start = f"<{self.name}{attributes}>"
        return start if self.name in _VOID else f"{start}{inner}</{self.name}>"


def parsed(html: str) -> Tag:
    """The fragment's tree, without its comments."""
    builder = _TreeBuilder()
    builder.feed(str(html))
    builder.close()
    return builder.open_tags[0]


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open_tags = [Tag()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Tag(tag, {name: value or "" for name, value in attrs})
        self.open_tags[-1].children.append(element)
        if tag not in _VOID:
            self.open_tags.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open_tags) - 1, 0, -1):
            if self.open_tags[depth].name == tag:
                del self.open_tags[depth:]
                return

    def handle_data(self, data: str) -> None:
        parent = self.open_tags[-1]
        parent.children.append(Markup(data) if parent.name in ("script", "style") else data)
