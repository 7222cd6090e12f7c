"""Lists what the players' copy of a game leaves out, so that nothing vanishes unexplained."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.diagnostics import Place
from generator.model.entries import Field
from generator.model.game import Game
from generator.model.prints import Form


@dataclass(frozen=True)
class HeldBack:
    """`sort` is a noun, such as `chapter`."""

    sort: str
    name: str
    place: Place | None = None


def held_back(whole: Game) -> list[HeldBack]:
    """`whole` still has its secrets."""
    secrets = whole.secrets
    entries = [entry for of_kind in whole.entries.values() for entry in of_kind.values()]
    return [
        *(HeldBack("chapter", one.title, one.place) for one in whole.chapters if one.address in secrets),
        *(HeldBack("passage", "", place) for place in secrets.blocks),
        *(HeldBack("kind", one.plural) for one in whole.kinds.values() if one.id in secrets.kinds),
        *(HeldBack("entry", one.name, one.place) for one in entries if one.address in secrets),
        *(HeldBack("table", one.name) for one in whole.tables.values() if one.address in secrets),
        *(HeldBack("roll", one.name) for one in whole.rolls.values() if one.address in secrets),
        *(HeldBack("print", one.name, one.place) for one in whole.prints.values() if one.id in secrets.prints),
        *(
            HeldBack("print", whole.words("filled", name=one.name) if isinstance(one, Form) else one.name, one.place)
            for one in whole.prints.values()
            if one.id in secrets.kit_only - secrets.prints
        ),
        *(
            HeldBack("secret field", f"{kind.id}.{field.name}")
            for kind in whole.kinds.values()
            for field in _secret_fields(kind.fields.values())
            if not any(field is one for one in secrets.published)
        ),
    ]


def _secret_fields(fields: Iterable[Field]) -> Iterator[Field]:
    for field in fields:
        yield from [field] if field.secret else _secret_fields((field.of,) if field.of else field.fields)
