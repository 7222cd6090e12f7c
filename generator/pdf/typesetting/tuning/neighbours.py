"""Finding an element's neighbours, for selectors."""

from collections.abc import Iterator
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from cssselect2 import ElementWrapper
from weasyprint import html


def _children(wrapper: Any, usual: Any = ElementWrapper.iter_children) -> Any:
    """Made once. A selector such as `p:has(+ ul)` would make them all again for each of them."""
    if not wrapper.in_html_document:  # Drawing an SVG changes its elements.
        return usual(wrapper)
    if (children := vars(wrapper).get("known_children")) is None:
        children = wrapper.known_children = list(usual(wrapper))
    return iter(children)


def _next_siblings(wrapper: Any) -> Iterator[Any]:
    return iter(list(_children(wrapper.parent))[wrapper.index + 1 :] if wrapper.parent else ())


def forget(root: Any) -> None:
    """Parents and children refer to one another, and would wait for the garbage collector."""
    waiting = [root]
    while waiting:
        waiting += vars(waiting.pop()).pop("known_children", ())


def _metadata(source: Any, usual: Any = html.get_html_metadata) -> Any:
    """It asks for three tags by name, which needs no element's neighbours."""

    def named(*tags: str) -> list[Any]:
        return [SimpleNamespace(etree_element=one) for one in source.etree_element.iter() if one.tag in tags]

    return usual(SimpleNamespace(**vars(source) | {"wrapper_element": SimpleNamespace(query_all=named)}))


class _Kept:
    """A `cached_property` that takes no lock, as from Python 3.12."""

    def __init__(self, usual: "cached_property[Any]") -> None:
        self.name, self.function = usual.attrname, usual.func

    def __get__(self, wrapper: Any, _: type) -> Any:
        value = wrapper.__dict__[self.name] = self.function(wrapper)
        return value


QUICKER = (
    (html, "get_html_metadata", _metadata),
    (ElementWrapper, "iter_children", _children),
    (ElementWrapper, "iter_next_siblings", _next_siblings),
    *(
        (ElementWrapper, name, _Kept(usual))
        for name, usual in vars(ElementWrapper).items()
        if isinstance(usual, cached_property)
    ),
)
