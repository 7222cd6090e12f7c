"""Remembers parsed `style` attributes, and the values of the CSS properties that a style does not declare.

WeasyPrint works out each property of each style when it is first read. A style is asked for some eighty, and
declares only a few.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from generator.pdf.typesetting.tuning.wrapping import Function


class _Undeclared:
    """What WeasyPrint answers for a property that a style does not declare."""

    def __init__(self) -> None:
        from weasyprint.css import ComputedStyle
        from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
        from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

        # These depend on other properties, or working them out has a side effect. They are left to WeasyPrint.
        special = {"float", "page", "position", *INITIAL_NOT_COMPUTED}
        names = [name for name in INITIAL_VALUES if name not in special and "text_decoration" not in name]
        # Ask once, of a style that declares nothing and has no parent.
        blank = ComputedStyle(None, {}, None, None, None, None, None)
        blank.is_prefilled = True
        self._at_root = {name: blank[name] for name in names}
        self._uninherited = {name: blank[name] for name in names if name not in INHERITED}
        self._inherited_names = [name for name in names if name in INHERITED]
        # Declaring `margin_inline_start` also declares `margin_left` or `margin_right`.
        self._also_declared: dict[str, set[str]] = {}
        for physical, logical_name in PHYSICAL_FUNCTIONS.items():
            for direction in ("ltr", "rtl"):
                self._also_declared.setdefault(logical_name(block="ttb", inline=direction), set()).add(physical)

    def prefill(self, style: Any) -> None:
        """Give a style the answers that are already known: the blank style's, and what its parent passes on."""
        style.is_prefilled = True
        parent = style.parent_style
        if parent is None:
            known = self._at_root.copy()
        else:
            if not hasattr(parent, "is_prefilled"):
                self.prefill(parent)
            known = self._uninherited | {name: parent[name] for name in self._inherited_names if name in parent}
        for declared in getattr(style, "cascaded", ()):  # An anonymous style declares nothing.
            for name in (declared, *self._also_declared.get(declared, ())):
                known.pop(name, None)
        known.update(style)  # Values that the style already has are kept.
        style.update(known)


def remember_undeclared(work_out: Function) -> Function:
    """Wraps a style's `__missing__`, which is called when a property is first read."""
    undeclared = _Undeclared()

    def missing(style: Any, name: str) -> Any:
        # Most pseudo-elements' styles are asked for their anchor and nothing else, so are not worth filling.
        if name != "anchor" and not hasattr(style, "is_prefilled"):
            undeclared.prefill(style)
            return style[name]
        return work_out(style, name)

    return missing


def remember_style_attributes(find: Function) -> Function:
    """Wraps `find_style_attributes`, so that elements with equal attributes get the very same declarations.

    That saves parsing them again. It also lets WeasyPrint share one style between such elements, since it compares
    their declarations by identity.
    """

    def parsed(tag: str, attributes: tuple[tuple[str, str], ...], base_url: str) -> list[tuple[Any, ...]]:
        return list(find(Element(tag, dict(attributes)), False, base_url))

    remembered = lru_cache(maxsize=4096)(parsed)

    def find_style_attributes(tree: Element, presentational_hints: bool, base_url: str) -> Iterator[tuple[Any, ...]]:
        if presentational_hints:  # These depend on an element's children too. We never turn them on.
            yield from find(tree, presentational_hints, base_url)
            return
        for element in tree.iter():
            # An anchor keeps a style of its own, or WeasyPrint would not warn when two have the same name.
            is_anchor = "id" in element.attrib or "name" in element.attrib
            parse = parsed if is_anchor else remembered
            for specificity, _, declarations, _ in parse(element.tag, tuple(element.items()), base_url):
                yield specificity, element, declarations, base_url

    return find_style_attributes
