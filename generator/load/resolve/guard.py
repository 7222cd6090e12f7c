"""Knows what is the GM's while a game is resolved, and refuses to let any other text show it or point at it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from generator.diagnostics import Place, Problem
from generator.model.entries import Field
from generator.model.secrets import GM, PLAYERS, Secrets, holder
from generator.model.text import Address

EntryKey = tuple[str, str]
# The reader of a secret field's own text: the one player whose slip or sheet shows it.
OWNER = "owner"
_HINT = "Move this into a `> [!GM]` block, or give what it stands in `audience: gm`."


class ForTheGm(Problem):
    """Something that everyone sees asks for something that is the GM's."""


@dataclass(eq=False)
class Guard:
    """Knows what is the GM's while a game is resolved, and refuses public text that refers to it.

    `audience` is whose copy is wanted. `reasons` says why each thing is the GM's, where it is not marked itself.
    `for_players` are the entries marked `audience: players`. `asked_for` are the secret fields that anything shows,
    and `published` those shown by something marked for players. `reader` is the audience, if any, that the text
    now being resolved is marked for.
    """

    audience: str = PLAYERS
    kinds: set[str] = field(default_factory=set)
    addresses: set[Address] = field(default_factory=set)
    prints: set[str] = field(default_factory=set)
    decks: set[str] = field(default_factory=set)
    symbols: set[str] = field(default_factory=set)
    reasons: dict[Address, str] = field(default_factory=dict)
    blocks: list[Place] = field(default_factory=list)
    kit_only: set[str] = field(default_factory=set)
    for_players: set[Address] = field(default_factory=set)
    published: list[Field] = field(default_factory=list)
    asked_for: list[Field] = field(default_factory=list)
    reader: str = ""

    @property
    def is_inside(self) -> bool:
        """Whether only the GM will see the text that is being resolved."""
        return self.reader == GM

    @property
    def secrets(self) -> Secrets:
        return Secrets(
            kinds=frozenset(self.kinds),
            addresses=frozenset(self.addresses),
            prints=frozenset(self.prints),
            decks=frozenset(self.decks),
            symbols=frozenset(self.symbols),
            kit_only=frozenset(self.kit_only),
            blocks=tuple(dict.fromkeys(self.blocks)),
            published=tuple(self.published),
        )

    def keeps(self, address: Address) -> bool:
        return holder(address) in self.addresses

    def keeps_entry(self, key: EntryKey) -> bool:
        return bool(self.addresses) and Address("entry", key[1], key[0]) in self.addresses

    def shows_entry(self, key: EntryKey) -> bool:
        """Whether it will be in the copy that is wanted, and so counts in a deck."""
        return self.audience == GM or not self.keeps_entry(key)

    def reader_of(self, address: Address) -> str:
        return GM if self.keeps(address) else PLAYERS if address in self.for_players else ""

    @contextmanager
    def read_by(self, reader: str) -> Iterator[None]:
        """Sets `reader` while some text is resolved."""
        outer, self.reader = self.reader, reader
        try:
            yield
        finally:
            self.reader = outer

    def note_shown(self, secret_fields: Sequence[Field]) -> None:
        self.asked_for += (one for one in secret_fields if not any(one is known for known in self.asked_for))
        if self.reader == PLAYERS:
            self.published += (one for one in secret_fields if not any(one is known for known in self.published))

    def check_fields(self, secret_fields: Sequence[Field]) -> None:
        if secret_fields and not self.reader:
            hint = "Move this into a `> [!GM]` block. To publish it, give what it stands in `audience: players`."
            raise ForTheGm(f"`{secret_fields[0].name}` is a secret field, and everyone sees this", hint)
        self.note_shown(secret_fields)

    def check(self, address: Address, place: Place | None = None) -> None:
        if self.keeps(address) and not self.is_inside:
            reason = self.reasons.get(holder(address), "")
            raise ForTheGm(f"`{address}` is for the GM{reason}, and everyone sees this", _HINT, place)

    def check_kind(self, kind: str, place: Place) -> None:
        if kind in self.kinds and not self.is_inside:
            raise ForTheGm(f"the kind `{kind}` is for the GM, and everyone sees this", _HINT, place)
