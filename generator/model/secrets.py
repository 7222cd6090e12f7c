"""Who a copy of a game is for, and which of its parts are the GM's alone."""

from dataclasses import dataclass

from generator.model.text import Address

PLAYERS, GM = AUDIENCES = ("players", "gm")


@dataclass(frozen=True)
class Secrets:
    """`addresses` are of entries, tables, rolls and chapters. `has_blocks` tells of any `> [!GM]` block.

    `decks` and `symbols` are those that `draw` and `count` know, and that only the GM's cards have.
    """

    kinds: frozenset[str] = frozenset()
    addresses: frozenset[Address] = frozenset()
    prints: frozenset[str] = frozenset()
    has_blocks: bool = False
    decks: frozenset[str] = frozenset()
    symbols: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.kinds or self.addresses or self.prints or self.has_blocks)

    def __contains__(self, address: Address) -> bool:
        return holder(address) in self.addresses


def holder(address: Address) -> Address:
    """A row's table, or a heading's chapter. Anything else stands alone."""
    if address.type == "row":
        return Address("table", address.group)
    return Address("chapter", address.group) if address.type == "heading" else address
