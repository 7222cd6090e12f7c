"""How the names of a kind's entries are styled in card text."""

from dataclasses import dataclass

from generator.model.text import Element, Node

_CLASS = ("class", "keyword")
_COLOUR = "--keyword:"


@dataclass(frozen=True)
class KeywordStyle:
    bold: bool = False
    italic: bool = False
    colour: str = ""

    def applied(self, words: str) -> Element:
        """The colour is a CSS variable that only cards use, since it was chosen for their ground and not a page's."""
        inner: Node | str = Element((words,), tag="em") if self.italic else words
        inner = Element((inner,), tag="strong") if self.bold else inner
        return in_colour(Element((inner,), tag="span"), self.colour)


def is_keyword(node: Node | str) -> bool:
    return isinstance(node, Element) and _CLASS in node.attributes


def colour_of(node: Node | str) -> str:
    """The colour of a keyword. It is empty for one with no colour, and for any other node."""
    style = dict(node.attributes).get("style", "") if isinstance(node, Element) and is_keyword(node) else ""
    return style.removeprefix(_COLOUR)


def in_colour(keyword: Node, colour: str) -> Element:
    attributes = (_CLASS, ("style", _COLOUR + colour)) if colour else (_CLASS,)
    return Element(keyword.children, tag="span", attributes=attributes)
