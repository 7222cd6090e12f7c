"""A card's number and the game's version, which change without changing what a card or a rule says."""

from generator.model.text import Element

NUMBER, VERSION = "running", "running version"


def running(text: str, sort: str) -> Element:
    return Element((text,), tag="span", attributes=(("class", sort),))


def is_running(node: object, *sorts: str) -> bool:
    """Whether a node is a card's number or the game's version. `sorts` narrows that to one of them."""
    return isinstance(node, Element) and any(("class", one) in node.attributes for one in sorts or (NUMBER, VERSION))
