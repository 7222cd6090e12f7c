"""A card's number and the game's version, which change without changing what a card or a rule says."""

from generator.model.text import Element

NUMBER, VERSION = "running", "running version"


def running(text: str, sort: str) -> Element:
    return Element((text,), tag="span", attributes=(("class", sort),))


def is_running(node: object, *sorts: str) -> bool:
    """With no `sorts`, either will do."""
    return isinstance(node, Element) and any(("class", one) in node.attributes for one in sorts or (NUMBER, VERSION))
