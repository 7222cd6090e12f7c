"""Selectors are tried only where they could match.

A selector such as `.sidebar > :last-child` would be tried on every element. Elements that have the same tag and
classes, inside ancestors that have the same, share one short list of those worth trying.
"""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from cssselect2 import Matcher, parser
from cssselect2.compiler import CompiledSelector


def _names(compound: Any) -> Iterator[str]:
    for part in compound.simple_selectors:
        if isinstance(part, parser.ClassSelector):
            yield f".{part.class_name}"
        elif isinstance(part, parser.LocalNameSelector):
            yield part.local_name.lower()


def _compiled(selector: Any, parsed: Any, usual: Any = CompiledSelector.__init__) -> None:
    """Notes on its test the tags and classes that an element's parent must have, and those of all its ancestors."""
    usual(selector, parsed)
    above, node = [], parsed.parsed_tree
    while isinstance(node, parser.CombinedSelector):
        if node.combinator in " >":
            above.append((node.combinator, frozenset(_names(getattr(node.left, "right", node.left)))))
        node = node.left
    of_parent = above[0][1] if above and above[0][0] == ">" else frozenset()
    selector.test.needs = of_parent, frozenset().union(*(names for _, names in above))


class Lineage:
    """The tags and classes of an element, its parent and all its ancestors."""

    def __init__(self, own: frozenset[str] = frozenset(), parent: "Lineage | None" = None) -> None:
        self.own: frozenset[str] = own
        self._of_parent: frozenset[str] = parent.own if parent else frozenset()
        self._above: frozenset[str] = parent.own | parent._above if parent else frozenset()
        self._children: dict[tuple[str, str | None], Lineage] = {}
        self._likely: dict[Any, list[Any]] = {}

    def of_child(self, wrapper: Any) -> "Lineage":
        key = wrapper.etree_element.tag, wrapper.etree_element.get("class")
        if key not in self._children:
            names = wrapper.local_name.lower(), *(f".{name}" for name in wrapper.classes)
            self._children[key] = Lineage(frozenset(names), self)
        return self._children[key]

    def matches(self, matcher: Any, wrapper: Any) -> list[Any]:
        """What `matcher.match` gives."""
        attributes = wrapper.etree_element.attrib
        key = matcher, (name := attributes.get("id")) in matcher.id_selectors and name, "lang" in attributes
        if (likely := self._likely.get(key)) is None:
            listing = SimpleNamespace(**vars(matcher), add_relevant_selectors=self._add_likely)
            likely = self._likely[key] = Matcher.match(listing, wrapper)
        return [rule for rule, test in likely if test(wrapper)]

    def _add_likely(self, _: Any, selectors: list[Any], likely: list[Any]) -> None:
        for test, *rule in selectors:
            of_parent, above = getattr(test, "needs", ((), ()))  # WeasyPrint's own were compiled when it was imported.
            if self._of_parent.issuperset(of_parent) and self._above.issuperset(above):
                likely.append((tuple(rule), test))


QUICKER = ((CompiledSelector, "__init__", _compiled),)
