"""Reading HTML, and finding an element's neighbours."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cssselect2 import ElementWrapper
from tinyhtml5 import inputstream
from tinyhtml5.constants import Token
from tinyhtml5.tokenizer import HTMLTokenizer

# A tag with nothing to decode or correct.
_PLAIN_TAG = re.compile(r'/([a-z][a-z0-9]*)>|([a-z][a-z0-9]*)((?: [a-z][a-z-]*="[^"&\0]*")*)>')
_ATTRIBUTE = re.compile(r' ([a-z-]+)="([^"]*)"')


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 files each pattern under the wrong key, and so makes it again for every word of markup."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, is_opposite = key
        self[key] = re.compile(f"[{'' if is_opposite else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


def _tag(tokenizer: Any, usual: Any = HTMLTokenizer.tag_open_state) -> Any:
    """All at once, where tinyhtml5 takes a letter at a time."""
    stream = tokenizer.stream
    if not (found := _PLAIN_TAG.match(stream.chunk, stream.chunk_offset)):
        return usual(tokenizer)
    ended, started, attributes = found.groups("")
    tokenizer.current_token = {
        "type": Token.END_TAG if ended else Token.START_TAG,
        "name": ended or started,
        "data": _ATTRIBUTE.findall(attributes),
        "selfClosing": False,
        "selfClosingAcknowledged": False,
    }
    stream.chunk_offset = found.end()
    tokenizer.emit_current_token()
    return True


def _children(wrapper: Any, usual: Any = ElementWrapper.iter_children) -> Any:
    """Made once. A selector such as `p:has(+ ul)` would make them all again for each of them."""
    if not wrapper.in_html_document:  # Drawing an SVG changes its elements.
        return usual(wrapper)
    if (children := vars(wrapper).get("known_children")) is None:
        children = wrapper.known_children = list(usual(wrapper))
    return iter(children)


def _next_siblings(wrapper: Any) -> Iterator[Any]:
    return iter(list(_children(wrapper.parent))[wrapper.index + 1 :] if wrapper.parent else ())


class _Kept:
    """A `cached_property` that takes no lock, as from Python 3.12."""

    def __init__(self, usual: "cached_property[Any]") -> None:
        self.name, self.function = usual.attrname, usual.func

    def __get__(self, wrapper: Any, _: type) -> Any:
        value = wrapper.__dict__[self.name] = self.function(wrapper)
        return value


QUICKER = (
    (inputstream, "characters_until_regex", _Patterns()),
    (HTMLTokenizer, "tag_open_state", _tag),
    (ElementWrapper, "iter_children", _children),
    (ElementWrapper, "iter_next_siblings", _next_siblings),
    *(
        (ElementWrapper, name, _Kept(usual))
        for name, usual in vars(ElementWrapper).items()
        if isinstance(usual, cached_property)
    ),
)
