"""Sheets of faces, and a saved object that makes a deck of them in Tabletop Simulator."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote

from generator.model.game import Game
from generator.model.prints import Deck, Tokens
from generator.model.sizes import CARDS, INCH, Size
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.images import GridPng, Pixels, Stamp
from generator.outputs.exports.labels import card_name, credit_lines, notice_file, quantities
from generator.outputs.pictures import PRINT_DPI

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
# A sheet's last slot is what other players see of a card in your hand, so it never holds a card.
_MOST_ON_SHEET = MOST_COLUMNS * MOST_ROWS - 1
_THUMBNAIL = 256
# Above the ids that Tabletop Simulator gives out itself, but not far above: it multiplies them by 100 for CardIDs.
_SHEET_IDS = range(10_000, 100_000)
# Cards have round corners, and tokens have sharp ones.
_CARD_TYPES = {"rectangle": 0, "hexagon": 2, "circle": 4}
_TOKEN_TYPES = {"rectangle": 1, "hexagon": 3, "circle": 4}
# What Tabletop Simulator would take for formatting in a name.
_TAG = re.compile(r"\[(/?(?:[biusc]|sub|sup|url[^\]]*)|-|(?:[0-9a-f]{2}){1,4})\]", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    cell: Pixels


def grid_for(count: int, card: Size) -> Grid:
    """The grid that gives the sharpest pictures of `count` cards, with one slot to spare.

    Tabletop Simulator needs at least two columns and two rows.
    """

    def density(columns: int, rows: int) -> float:
        return min(PRINT_DPI / INCH, MOST_PIXELS // columns / card.width, MOST_PIXELS // rows / card.height)

    shapes = [(c, r) for c in range(2, MOST_COLUMNS + 1) for r in range(2, MOST_ROWS + 1) if c * r > count]
    columns, rows = max(shapes, key=lambda shape: (density(*shape), -shape[0] * shape[1]))
    scale = density(columns, rows)
    return Grid(columns, rows, (max(1, round(card.width * scale)), max(1, round(card.height * scale))))


def tts_files(context: BuildContext, source: Deck | Tokens, cards: CardSet, base_url: str) -> list[Artifact]:
    """The export's files. `base_url` is where the decks' folders will be published, and ends in a slash."""
    game = context.game
    # Sheets share the cards evenly, since an emptier sheet has room for larger pictures.
    each = -(-len(cards.cards) // -(-len(cards.cards) // _MOST_ON_SHEET))
    sheets = [cards.cards[start : start + each] for start in range(0, len(cards.cards), each)]
    # Tabletop Simulator draws every hexagon on a square, whatever the picture's shape. It needs a flat side up.
    side = max(cards.size.width, cards.size.height)
    canvas = Size(side, side) if cards.shape == "hexagon" else cards.size
    turn = 90 if cards.shape == "hexagon" and not cards.size.is_landscape else 0
    grid, credit = grid_for(each, canvas), " ".join(credit_lines(game, cards))
    stamp = Stamp(game.titled(cards.name), credit, round(grid.cell[0] / canvas.width * INCH))
    pairs = [_sheet_jobs(sheet, grid, GridPng((), grid.columns, grid.cell, stamp, turn, canvas)) for sheet in sheets]
    shrink = _THUMBNAIL / max(grid.cell)
    small = max(1, round(grid.cell[0] * shrink)), max(1, round(grid.cell[1] * shrink))
    thumbnail = GridPng((cards.cards[0].back or cards.cards[0].front,), 1, small, stamp, turn, canvas)
    jobs = list(dict.fromkeys((thumbnail, *(job for pair in pairs for job in pair))))
    drawn = dict(zip(jobs, context.runner.run_all(jobs), strict=True))
    folder = file_stem(source.id)
    files = {f"{folder}.png": drawn[thumbnail]}

    def address(stem: str, job: GridPng) -> str:
        # Tabletop Simulator never fetches an address twice, so a changed picture must have a new name.
        name = f"{stem}-{hashlib.sha256(drawn[job]).hexdigest()[:8]}.png"
        files[name] = drawn[job]
        return f"{base_url}{quote(folder)}/{name}"

    ids = _sheet_ids(game, source, [drawn[job] for pair in pairs for job in pair], len(sheets))
    described = {
        ids[number - 1]: {
            "FaceURL": address(f"faces-{number}", faces),
            "BackURL": address(f"backs-{number}" if len(backs.slots) > 1 else "back", backs),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": len(backs.slots) > 1,
            "Type": (_TOKEN_TYPES if isinstance(source, Tokens) else _CARD_TYPES)[cards.shape],
        }
        for number, (faces, backs) in enumerate(pairs, 1)
    }
    numbered = [(100 * n + slot, card) for n, sheet in zip(ids, sheets, strict=True) for slot, card in enumerate(sheet)]
    state = _deck_object(cards, numbered, described) | {"Description": _without_formatting(credit)}
    saved = {
        "SaveName": game.titled(cards.name),
        "Note": _without_formatting(credit),
        "ObjectStates": [state] * cards.copies,
    }
    files[f"{folder}.json"] = (json.dumps(saved, ensure_ascii=False, indent=1) + "\n").encode()
    rows = ((card_name(card), cards.quantity(card), number) for number, card in numbered)
    listed = quantities(("name", "quantity", "card id"), rows)
    return [*(Artifact(*file) for file in files.items()), listed, notice_file(game, cards)]


def _sheet_ids(game: Game, source: Deck | Tokens, pictures: Sequence[bytes], count: int) -> list[int]:
    """An id for each of a deck's `count` sheets.

    Tabletop Simulator shares sheet ids among all the decks on a table, and the first sheet to take an id keeps it. So
    no two decks of a game get the same id, and the ids start from a hash of the pictures, which makes a clash with
    another game or version very rare.
    """
    step, digest = len(game.prints), hashlib.sha256(game.id.encode())
    for picture in pictures:
        digest.update(picture)
    first = _SHEET_IDS[int.from_bytes(digest.digest()) % len(_SHEET_IDS)] // step
    return [(first + number) * step + list(game.prints).index(source.id) for number in range(count)]


def _sheet_jobs(cards: Sequence[Card], grid: Grid, empty: GridPng) -> tuple[GridPng, GridPng]:
    """The jobs for a sheet of faces and for its backs: one back if all share it, or else a matching sheet."""
    spare = (None,) * (grid.columns * grid.rows - len(cards))
    faces = replace(empty, slots=(*(card.front for card in cards), *spare))
    backs = tuple(card.back for card in cards)
    if len(set(backs)) == 1:
        return faces, replace(empty, slots=backs[:1], columns=1)
    return faces, replace(empty, slots=(*backs, *spare))


def _deck_object(cards: CardSet, numbered: Sequence[tuple[int, Card]], sheets: dict[int, Any]) -> dict[str, Any]:
    """The saved object: a deck, or a single card. `numbered` pairs each card with its CardID."""
    scale = round(cards.size.height / CARDS["poker"].height, 3)
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    common = {"Transform": {**position, "scaleX": scale, "scaleY": 1, "scaleZ": scale}, "HideWhenFaceDown": True}
    dealt = [
        {
            "Name": "Card",
            "Nickname": _without_formatting(card_name(card)),
            "CardID": number,
            "CustomDeck": {number // 100: sheets[number // 100]},
            "Hands": True,
            **common,
        }
        for number, card in numbered
        for _ in range(card.copies)
    ]
    if len(dealt) == 1:  # A deck object must have at least two cards.
        return dealt[0]
    return {
        "Name": "DeckCustom",
        "Nickname": _without_formatting(cards.name),
        "DeckIDs": [card["CardID"] for card in dealt],
        "CustomDeck": sheets,
        **common,
        "ContainedObjects": dealt,
    }


def _without_formatting(text: str) -> str:
    """Change square brackets to round ones where Tabletop Simulator would take them for formatting."""
    return _TAG.sub(r"(\1)", text)
