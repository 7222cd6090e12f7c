"""A roll as JSON data, for the evaluator in templates/site/js/dice. js/types.d.ts there describes it."""

from typing import Any

from .model import Mechanic
from .parser import parse
from .pieces import Face, Pieces, find_piece
from .syntax import Term


def exported(mechanic: Mechanic) -> dict[str, Any]:
    """An outcome is known by its position. `bands` has each one's range of scores, or None if it has no range."""
    bands = {band.outcome: {"low": band.low, "high": band.high} for band in mechanic.bands}
    pieces, outcomes = mechanic.pieces, mechanic.outcomes
    return {
        "lets": {name.casefold(): exported_text(text, pieces) for name, text in mechanic.lets},
        "score": exported_text(mechanic.score, pieces),
        "first": [
            {"when": exported_text(when, pieces), "outcome": outcomes.index(outcome)}
            for when, outcome in mechanic.first
        ],
        "bands": [bands.get(outcome) for outcome in outcomes],
    }


def exported_text(text: str, pieces: Pieces) -> Any:
    return _term(parse(text), pieces)


def exported_faces(faces: tuple[Face, ...]) -> list[dict[str, Any]]:
    return [{"number": face.number, "symbols": sorted(face.symbols)} for face in faces]


def _term(term: Term, pieces: Pieces) -> Any:
    """A number, or a term's `kind`, `text` and `args`. A custom die also has its `faces`.

    The `text` of a named die or of a draw is the id of its die or deck, however that was spelt.
    """
    if term.kind == "number":
        return int(term.text)
    data = {"kind": term.kind, "text": term.text, "args": [_term(arg, pieces) for arg in term.args]}
    if term.kind == "draw":
        deck = find_piece(pieces.decks, term.text)
        return data | {"text": deck.id if deck else ""}
    if term.kind == "custom":
        die = find_piece(pieces.dice, term.text)
        return data | {"text": die.id if die else "", "faces": exported_faces(die.faces if die else term.faces)}
    return data
