"""Anchors such as `&rules.core`. YAML allows nearly any character in their names, and libyaml only a few."""

import re
from itertools import product
from string import ascii_letters

_NAME = r"[^\s\[\]{},]{1,200}+"
_ANCHOR = re.compile(rf"(?:^|[:?-] |[\[{{,]) *+&({_NAME})", re.MULTILINE)
_USE = re.compile(rf"(?<=[&*]){_NAME}")


class StandIns:
    """Plain names of the same length, so that every place in the file stays where it is."""

    def __init__(self, text: str = "") -> None:
        taken = set(_USE.findall(text))
        odd = dict.fromkeys(name for name in _ANCHOR.findall(text) if not re.fullmatch(r"[\w-]+", name, re.ASCII))
        free = {size: map("".join, product(ascii_letters, repeat=size)) for size in set(map(len, odd))}
        self._plain = {name: next((one for one in free[len(name)] if one not in taken), name) for name in odd}
        self._typed = {plain: name for name, plain in self._plain.items()}

    def __bool__(self) -> bool:
        return bool(self._plain)

    def applied(self, text: str) -> str:
        return _USE.sub(lambda name: self._plain.get(name[0], name[0]), text)

    def undone(self, text: str) -> str:
        """Puts the original names back, in text where `&` or `*` was not an anchor after all."""
        return _USE.sub(lambda name: self._typed.get(name[0], name[0]), text) if self._typed else text
