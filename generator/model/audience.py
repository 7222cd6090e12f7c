"""The one step that turns a whole game into the copy for its audience. Every output is made from its result.

Neither copy has secret fields. A slip, a sheet or a look-up that may show one holds its own copy of the words.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress

from generator.dice import Pieces
from generator.model.dice import Die
from generator.model.entries import EntriesBlock, Entry, Field, Kind, Value
from generator.model.game import Chapter, Game
from generator.model.prints import Deck, Form, Handout, KitItem, Print, Secret
from generator.model.questions import Question
from generator.model.rewriting import parts_of, rewritten
from generator.model.rolls import Roll
from generator.model.secrets import GM, Secrets
from generator.model.tables import Table
from generator.model.text import Address, Block, Element, Figure, Icon, Link, Prose, Sidebar


def for_audience(game: Game) -> Game:
    return _copy(game if game.audience == GM else _without_kit_only(game))


def for_kit(game: Game) -> Game:
    """The same, with the slips and filled sheets that show secret fields. A kit deals each to its one player."""
    return _copy(game)


def _copy(game: Game) -> Game:
    game = _without_secret_fields(game)
    return _for_gm(game) if game.audience == GM else _for_players(game)


def _without_kit_only(game: Game) -> Game:
    """Of a sheet, the blank one stays."""
    if not (ids := game.secrets.kit_only):
        return game
    forms = {name: replace(one, filled=()) for name in ids if isinstance(one := game.prints[name], Form)}
    secrets = replace(game.secrets, prints=game.secrets.prints | (ids - forms.keys()))
    return replace(game, prints={**game.prints, **forms}, secrets=secrets)


def _for_players(game: Game) -> Game:
    if not (secrets := game.secrets):
        return replace(game, secrets=Secrets())
    known = replace(
        game,
        entries={kind: found for kind, found in game.entries.items() if kind not in secrets.kinds},
        names={address: name for address, name in game.names.items() if address not in secrets},
        designs={address: design for address, design in game.designs.items() if address not in secrets},
        pieces=_public_pieces(game.pieces, secrets),
        secrets=Secrets(),
    )
    shown: set[str] = set()

    def public(part: object) -> object:
        if _is_left_out(part, secrets):
            return None
        shown.update(_own_icons(part))
        return _public(part, secrets)

    made = rewritten(known, public)
    # Even the credits must not name the artist of an icon that only the GM sees.
    unseen = game.icons - shown
    return replace(made, icons=game.icons - (unseen & icons_used(game))) if unseen else made


def _is_left_out(part: object, secrets: Secrets) -> bool:
    match part:
        case Sidebar() | Question():
            return part.is_secret
        case Chapter() | Entry() | Table() | Roll():
            return part.address in secrets
        case Kind():
            return part.id in secrets.kinds
        case Print():
            return part.id in secrets.prints
        case KitItem():
            return part.print in secrets.prints or _are_left_out(part.entries, secrets)
        case Address():
            return part in secrets
        case Block():
            return part.is_secret(secrets)
        case Secret():
            return part.owner.address in secrets
        case Figure():
            return _are_left_out(part.content, secrets)
    return False


def _are_left_out(parts: tuple[object, ...], secrets: Secrets) -> bool:
    return bool(parts) and all(_is_left_out(part, secrets) for part in parts)


def _public(part: object, secrets: Secrets) -> object:
    """Remove links to secrets, and the fields, designs, numbers and filled sheets of secret entries."""
    match part:
        case Link() if part.target in secrets:
            return Element(part.children, tag="span")
        case Entry() if bare := {name for name, fact in part.facts.items() if _are_left_out(fact.prose.nodes, secrets)}:
            values = {name: value for name, value in part.values.items() if name not in bare}
            return replace(part, values=values, facts={n: one for n, one in part.facts.items() if n not in bare})
        case EntriesBlock():
            shown = [_public(one, secrets) for one in part.entries if one.address not in secrets]
            held = {name for one in shown if isinstance(one, Entry) for name in one.facts}
            return replace(part, fields=tuple(one for one in part.fields if one.name in held))
        case Deck():
            kept = [entry.address not in secrets for entry in part.entries]
            return replace(
                part, designs=tuple(compress(part.designs, kept)), numbers=tuple(compress(part.numbers, kept))
            )
        case Form():
            return replace(part, filled=tuple(pair for pair in part.filled if pair[0].address not in secrets))
        case Roll() if part.mechanic.pieces.decks or part.mechanic.pieces.symbols:
            return replace(part, mechanic=replace(part.mechanic, pieces=_public_pieces(part.mechanic.pieces, secrets)))
    return part


def _public_pieces(pieces: Pieces, secrets: Secrets) -> Pieces:
    decks = tuple(deck for deck in pieces.decks if deck.id not in secrets.decks)
    return replace(pieces, decks=decks, symbols=tuple(one for one in pieces.symbols if one not in secrets.symbols))


def icons_used(game: Game) -> set[str]:
    return {icon for part in parts_of(game) for icon in _own_icons(part)}


def _own_icons(part: object) -> Iterable[str]:
    if isinstance(part, Die):
        return part.icons.values()
    return (part.name if isinstance(part, Icon) else getattr(part, "icon", ""),)


def _for_gm(game: Game) -> Game:
    """The name of each secret says so, wherever it is listed."""
    secrets, words = game.secrets, game.words

    def mark(name: str) -> str:
        return words("gm-marked", name=name)

    def marked(part: object) -> object:
        match part:
            case Sidebar(children=(Element(tag="title") as own, *rest)) if part.is_secret:
                titled = replace(own, children=(*own.children, mark("")))
                return replace(part, children=(titled, *rest), is_revealed=True)
            case Sidebar() if part.is_secret:
                return replace(part, is_revealed=True)
            case Chapter() if part.address in secrets:
                return replace(part, title=mark(part.title))
            case Entry() if part.address in secrets:
                title = (
                    {"name": replace(part.facts["name"], prose=Prose.of(mark(part.name)))}
                    if "name" in part.facts
                    else {}
                )
                return replace(part, name=mark(part.name), facts={**part.facts, **title})
            case Table() | Roll() if part.address in secrets:
                return replace(part, name=mark(part.name))
            case Kind() if part.id in secrets.kinds:
                return replace(part, plural=mark(part.plural))
            case Handout() if part.id in secrets.prints:
                return replace(part, name=mark(part.name), title=mark(part.title))
            case Print() if part.id in secrets.prints:
                return replace(part, name=mark(part.name))
        return part

    names = {address: mark(name) if address in secrets.addresses else name for address, name in game.names.items()}
    tagline = " · ".join(filter(None, (words("gm-copy"), game.tagline)))
    return rewritten(replace(game, names=names, tagline=tagline), marked)


def _without_secret_fields(game: Game) -> Game:
    kinds = {kind.id for kind in game.kinds.values() if any(map(_has_secret, kind.fields.values()))}

    def public(part: object) -> object:
        match part:
            case Kind() if part.id in kinds:
                return replace(part, fields={name: one for name, one in part.fields.items() if not one.secret})
            case Entry() if part.kind in kinds:
                fields = game.kinds[part.kind].fields
                facts = {name: fact for name, fact in part.facts.items() if not fields[name].secret}
                subtitle = "" if fields["subtitle"].secret else part.subtitle
                return replace(part, values=_record(part.values, fields), facts=facts, subtitle=subtitle)
        return part

    return rewritten(game, public) if kinds else game


def _has_secret(field: Field) -> bool:
    return field.secret or any(map(_has_secret, (field.of,) if field.of else field.fields))


def _record(values: Mapping[str, Value], fields: Mapping[str, Field]) -> dict[str, Value]:
    return {name: _value(values[name], one) for name, one in fields.items() if name in values and not one.secret}


def _value(value: Value, field: Field) -> Value:
    if isinstance(value, tuple):
        return tuple(_value(item, field.of or field) for item in value)
    return _record(value, {part.name: part for part in field.fields}) if isinstance(value, Mapping) else value


def secret_parts(whole: Game) -> list[object]:
    """All that the players' copy leaves out, so that two editions' secrets can be compared."""
    secrets = whole.secrets
    found = [part for part in parts_of(whole) if _is_left_out(part, secrets)] if secrets else []
    found += [whole.prints[name] for name in sorted(secrets.kit_only)]
    for kind in whole.kinds.values():
        for field in filter(_has_secret, kind.fields.values()):
            found += [field, *(entry.values.get(field.name) for entry in whole.entries[kind.id].values())]
    return found
