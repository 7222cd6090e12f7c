"""Read the numbers, symbols and fields on custom dice and cards.

Such a die is rolled for the index of its face. A `view` node then maps that index to whatever is asked about, such as
the number of hits on the face, so the rest of the engine handles only numbers. A view maps a face to None to leave that
die out of the pool.
"""

from collections.abc import Iterable, Iterator

from generator.diagnostics import closest

from . import limits
from .errors import Place
from .graph import Graph, Node
from .limits import Budget
from .pieces import Face, Piece, Pieces, find_piece, symbol_name

Pool = tuple[Node, ...]

# Faces without a number are told apart by codes from here up, which no real number reaches.
_FIRST_CODE = 2 * limits.NUMBER


def named_piece(pieces: tuple[Piece, ...], name: str, what: str, place: Place) -> Piece:
    """Find a die or a deck by its id, or raise an error that suggests one. `what` is `die` or `deck`."""
    if found := find_piece(pieces, name):
        return found
    otherwise = {
        "die": "Name it in a game's dice.yaml, or write out its faces: 2d[hit, hit, miss].",
        "deck": "A deck is one of the `decks` in a game's prints.yaml.",
    }
    hint = _suggestion(name, [piece.id for piece in pieces]) or otherwise[what]
    raise place.error(f"There is no {what} called “{name}”", hint)


def _suggestion(name: str, known: Iterable[str]) -> str:
    known = list(dict.fromkeys(known))
    if close := closest(name, known[:2000]):
        return f"Did you mean “{close}”?"
    return f"Choose from: {', '.join(known[:20])}{', …' if known[20:] else '.'}" if known else ""


def faces_of(node: Node) -> tuple[Face, ...]:
    """Give the faces that a node's indexes stand for, or () if the node holds plain numbers."""
    while node.kind in ("ro", "rr"):
        node = node.parts[0]
    faces: tuple[Face, ...] = node.data.faces if node.kind in ("marked", "draw") else ()
    return faces


class Marks:
    """Makes the `view` nodes through which the compiler asks about custom dice and cards."""

    def __init__(self, graph: Graph, pieces: Pieces, budget: Budget) -> None:
        self.graph, self.budget = graph, budget
        self.known = {*pieces.symbols, *(s for die in pieces.dice for face in die.faces for s in face.symbols)}
        self.codes: dict[tuple[str, ...], int] = {}

    def view(self, node: Node, table: Iterable[int | None]) -> Node:
        """Add a node that shows `table[index]` for each die of `node`."""
        values = tuple(table)
        self.budget.spend(len(values))
        return self.graph.add("view", node.place, (), (node,), data=values)

    def numbers(self, pool: Pool, place: Place) -> Pool:
        """View a pool as the numbers on its faces, leaving out dice that show none."""
        leaves = list(_source_groups(pool))
        if cards := next((leaf for leaf in leaves if leaf.kind == "draw"), None):
            field = cards.data.fields[0].replace("-", "_") if cards.data.fields else ""
            hint = f"Count a tag, as in count(hand, {cards.data.faces[0].symbols[0]})"
            hint += f", or name a field, as in hand.{field}." if field else "."
            raise place.error("A card is not a number", hint)
        shown = [faces_of(leaf) for leaf in leaves]
        if all(shown) and all(face.number is None for faces in shown for face in faces):
            symbol = next((symbol for faces in shown for face in faces for symbol in face.symbols), "hit")
            raise place.error("These dice have no numbers on them", f"Count a symbol, as in count(pool, {symbol}).")
        return self._viewed(pool, coded=False)

    def values(self, pool: Pool) -> Pool:
        """View a pool so that equal dice have equal values: a face's number, or else a code for its symbols."""
        return self._viewed(pool, coded=True)

    def _viewed(self, pool: Pool, coded: bool) -> Pool:
        def viewed(part: Node) -> Node:
            if part.kind == "versus":
                return self.graph.add("versus", part.place, (), self._viewed(part.parts, coded), value=part.value)
            faces = faces_of(part)
            return self.view(part, (self._code(face) if coded else face.number for face in faces)) if faces else part

        return tuple(map(viewed, pool))

    def _code(self, face: Face) -> int:
        if face.number is not None:
            return face.number
        return self.codes.setdefault(tuple(sorted(face.symbols)), _FIRST_CODE + len(self.codes))

    def ranked(self, pool: Pool, place: Place) -> Pool:
        """View a pool as numbers, for keeping or dropping. Every face must have one, so that the dice can be sorted."""
        numbers = self.numbers(pool, place)
        if any(face.number is None for leaf in _source_groups(pool) for face in faces_of(leaf)):
            hint = "Give the other faces one too, as in [0, skull]."
            raise place.error("Dice can be kept or dropped only if every face has a number", hint)
        return numbers

    def field(self, pool: Pool, name: str, place: Place) -> Pool:
        """View drawn cards as the values of one of their integer fields."""
        if any(part.kind != "draw" for part in pool):
            raise place.error("Only cards that have just been drawn have fields", "Write it as draw(5, deck).cost.")
        fields = [field for part in pool for field in part.data.fields]
        wanted = next((field for field in fields if symbol_name(field) == symbol_name(name)), None)
        if wanted is None:
            hint = _suggestion(name, (field.replace("-", "_") for field in fields)) or "Give them one in kinds.yaml."
            raise place.error(f"These cards have no integer field called “{name}”", hint)
        return tuple(self.view(part, (dict(face.fields).get(wanted) for face in faces_of(part))) for part in pool)

    def check_symbol(self, pool: Pool, symbol: str, place: Place) -> None:
        """Raise an error for a symbol that is nowhere in the game. A misspelt one would otherwise count as 0."""
        leaves = (leaf.parts[0] if leaf.kind == "view" else leaf for leaf in _source_groups(pool, kept=True))
        shown = [one for leaf in leaves for face in faces_of(leaf) for one in face.symbols]
        if symbol not in shown and symbol not in self.known:
            hint = _suggestion(symbol, shown) or "Symbols are on custom dice, such as 2d[hit, hit, miss], and on cards."
            hint = f"To count a number, write count(pool == {symbol})." if symbol.isdecimal() else hint
            raise place.error(f"Nothing in this pool has the symbol “{symbol}”", hint)

    def count(self, part: Node, symbol: str, place: Place) -> Node:
        """Add a node for how often one part of a pool shows a symbol."""
        if faces := faces_of(part):
            part = self.view(part, (face.symbols.count(symbol) for face in faces))
        elif part.kind == "view":
            shown = zip(faces_of(part.parts[0]), part.data, strict=True)
            part = self.view(part.parts[0], (0 if value is None else f.symbols.count(symbol) for f, value in shown))
        else:
            (part,) = self.values((part,))
            return self.graph.add("symbol", place, (), (part,), data=_symbol_counts_by_value(part, symbol, place))
        return self.graph.add("total", place, (), (part,))


def _source_groups(pool: Pool, kept: bool = False) -> Iterator[Node]:
    """Yield the groups that a pool's dice come from. With `kept`, also look inside keeps and drops."""
    for part in pool:
        if part.kind == "versus":
            yield from _source_groups(part.parts[: part.value], kept)
        elif kept and part.kind in ("kh", "kl", "dh", "dl"):
            yield from _source_groups(part.parts, kept)
        else:
            yield part


def _symbol_counts_by_value(part: Node, symbol: str, place: Place) -> tuple[tuple[int, int], ...]:
    """Give (value, how often a face with that value shows the symbol), for dice that were kept or cancelled.

    Only the values of such dice are known, so it is an error if two faces with one value differ in the symbol.
    """
    leaves = list(_source_groups((part,), kept=True))
    counts = {
        (value, face.symbols.count(symbol))
        for leaf in leaves
        if leaf.kind == "view"
        for face, value in zip(faces_of(leaf.parts[0]), leaf.data, strict=True)
        if value is not None
    }
    has_plain = any(leaf.kind != "view" for leaf in leaves)
    if len(dict(counts)) < len(counts) or (has_plain and any(n and value < _FIRST_CODE for value, n in counts)):
        raise place.error(
            f"Equal numbers here can differ in “{symbol}”, so the count would depend on which of them is left",
            "Count the symbol in the whole pool, before any are kept, dropped or cancelled.",
        )
    return tuple(sorted(pair for pair in counts if pair[1]))
