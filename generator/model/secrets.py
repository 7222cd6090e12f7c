"""Who a copy of a game is for, and which of its parts are the GM's alone."""

from dataclasses import dataclass, field

from generator.diagnostics import Place
from generator.model.entries import Field
from generator.model.text import Address

PLAYERS, GM = AUDIENCES = ("players", "gm")


@dataclass(frozen=True)
class Secrets:
    """`addresses` are of entries, tables, rolls and chapters. `blocks` are where the `> [!GM]` blocks start.

    `decks` and `symbols` are those that `draw` and `count` know, and that only the GM's cards have.
    `kit_only` are the slips and filled sheets that show secret fields, which players get in a kit but not on the site.
    `published` are the secret fields that the author has chosen to publish, with `audience: players`.
    """

    kinds: frozenset[str] = frozenset()
    addresses: frozenset[Address] = frozenset()
    prints: frozenset[str] = frozenset()
    decks: frozenset[str] = frozenset()
    symbols: frozenset[str] = frozenset()
    kit_only: frozenset[str] = frozenset()
    blocks: tuple[Place, ...] = field(default=(), repr=False)
    published: tuple[Field, ...] = field(default=(), repr=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.kinds or self.addresses or self.prints or self.blocks)

    def __contains__(self, address: object) -> bool:
        return isinstance(address, Address) and holder(address) in self.addresses


def holder(address: Address) -> Address:
    """The address of a row's table, or of a heading's chapter. Any other address is returned as it is."""
    if address.type == "row":
        return Address("table", address.group)
    return Address("chapter", address.group) if address.type == "heading" else address
