"""Pictures and saved objects for Tabletop Simulator: one object for each print, and one for the game's whole box."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

from generator.model.die_prints import DiePrint
from generator.model.game import Game
from generator.model.prints import Board, Deck, Tokens
from generator.model.sizes import CARDS, INCH, Size
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.images import GridPng, Pixels, Stamp
from generator.outputs.exports.labels import card_name, credit_lines, notice_file, quantities
from generator.outputs.exports.tts_table import UNITS_PER_MM, TableObject, saved_object, transform, without_formatting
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
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2}
# A tile at scale 1 is this many of the table's units from top to bottom.
_TILE_HEIGHT = 2
# No id has a dot, so no deck's folder can have this name.
_BOX_PICTURES = "box.pictures"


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


@dataclass(frozen=True)
class _Pictures:
    """The pictures that one saved object refers to. They go in `folder`, which will be published at `base_url`."""

    base_url: str
    folder: str
    files: dict[str, bytes] = field(default_factory=dict)

    def address(self, stem: str, data: bytes) -> str:
        """Keep the picture, and give its address."""
        # Tabletop Simulator never fetches an address twice, so a changed picture must have a new name.
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        self.files[name] = data
        return f"{self.base_url}{quote(self.folder)}/{name}"


def tts_files(context: BuildContext, source: Deck | Tokens, cards: CardSet, base_url: str) -> list[Artifact]:
    """One print's files. `base_url` is where the prints' folders will be published, and ends in a slash."""
    game, pictures = context.game, _Pictures(base_url, file_stem(source.id))
    if isinstance(source, Board):
        objects = _tiles(context, source, cards, pictures)
        listed = quantities(("name", "quantity"), ((card.name, card.copies) for card in cards.cards))
    else:
        objects, numbered = _decks(context, source, cards, pictures)
        rows = ((card_name(card), cards.quantity(card), number) for number, card in numbered)
        listed = quantities(("name", "quantity", "card id"), rows)
    saved = saved_object(game.titled(cards.name), " ".join(credit_lines(game, cards)), [objects])
    return [
        Artifact(f"{pictures.folder}.png", _thumbnail(context, source, cards)),
        *(Artifact(*file) for file in pictures.files.items()),
        Artifact(f"{pictures.folder}.json", saved),
        listed,
        notice_file(game, cards),
    ]


def whole_box_files(
    context: BuildContext, prints: Sequence[tuple[Deck | Tokens, CardSet]], base_url: str
) -> list[Artifact]:
    """One saved object with rows of boards, then decks, then tokens.

    It has pictures of its own, so that it still works after one deck has been exported again with new ones.
    """
    game, pictures = context.game, _Pictures(base_url, _BOX_PICTURES)
    boards: list[TableObject] = []
    decks: list[TableObject] = []
    tokens: list[TableObject] = []
    for source, cards in prints:
        if isinstance(source, Deck | DiePrint):
            decks += _decks(context, source, cards, pictures)[0]
        else:
            (boards if isinstance(source, Board) else tokens).extend(_tiles(context, source, cards, pictures))
    everything = replace(prints[0][1], icons=frozenset(icon for _, cards in prints for icon in cards.icons))
    saved = saved_object(game.title, " ".join(credit_lines(game, everything)), [boards, decks, tokens])
    return [
        Artifact(f"{file_stem(game.id)}.json", saved),
        Artifact(f"{file_stem(game.id)}.png", _thumbnail(context, *prints[0])),
        *(Artifact(f"{_BOX_PICTURES}/{name}", data) for name, data in pictures.files.items()),
    ]


def _canvas(cards: CardSet) -> Size:
    """The size that a face's picture covers. Tabletop Simulator draws every hexagon on a square."""
    side = max(cards.size.width, cards.size.height)
    return Size(side, side) if cards.shape == "hexagon" else cards.size


def _picture_job(game: Game, cards: CardSet, cell: Pixels) -> GridPng:
    """A job that draws faces at that size, once it is given `slots`. A hexagon is turned to have a flat side up."""
    canvas, turn = _canvas(cards), 90 if cards.shape == "hexagon" and not cards.size.is_landscape else 0
    stamp = Stamp(game.titled(cards.name), " ".join(credit_lines(game, cards)), round(cell[0] / canvas.width * INCH))
    return GridPng((), 1, cell, stamp, turn, canvas)


def _pixels_within(size: Size, most: int) -> Pixels:
    """The pixels for a picture of that size, with no more than `most` to a side, and no finer than print."""
    scale = min(PRINT_DPI / INCH, most / max(size.width, size.height))
    return max(1, round(size.width * scale)), max(1, round(size.height * scale))


def _thumbnail(context: BuildContext, source: Deck | Tokens, cards: CardSet) -> bytes:
    first, job = cards.cards[0], _picture_job(context.game, cards, _pixels_within(_canvas(cards), _THUMBNAIL))
    return context.runner.run(
        replace(job, slots=(first.back if isinstance(source, Deck) and first.back else first.front,))
    )


def _tiles(context: BuildContext, source: Tokens, cards: CardSet, pictures: _Pictures) -> list[TableObject]:
    """Each copy of a board, or a stack of each sort of token, face up.

    Boards are tiles too, since Tabletop Simulator's own Custom_Board adds a wooden frame and has only one side.
    """
    canvas, is_board = _canvas(cards), isinstance(source, Board)
    job = _picture_job(context.game, cards, _pixels_within(canvas, MOST_PIXELS))
    faces = list(dict.fromkeys(face for card in cards.cards for face in (card.front, card.back) if face))
    drawn = context.runner.run_all([replace(job, slots=(face,)) for face in faces])
    stem = "board" if is_board else "token"
    addresses = {face: pictures.address(stem, data) for face, data in zip(faces, drawn, strict=True)}
    # With Stretch, a tile takes the proportions of its picture.
    tile = {"Type": _TILE_TYPES[cards.shape], "Thickness": 0.1, "Stackable": not is_board, "Stretch": True}
    objects = []
    for card in cards.cards:
        state = {
            "Name": "Custom_Tile",
            "Nickname": without_formatting(card.name),
            "Transform": transform(canvas.height * UNITS_PER_MM / _TILE_HEIGHT, face_down=False),
            "Hands": False,
            "CustomImage": {
                "ImageURL": addresses[card.front],
                "ImageSecondaryURL": addresses[card.back or card.front],
                "CustomTile": tile,
            },
        }
        if is_board or card.copies == 1:
            objects += [TableObject(state, canvas)] * card.copies
        else:
            objects.append(TableObject(state | {"Name": "Custom_Tile_Stack", "Number": card.copies}, canvas))
    return objects


def _decks(
    context: BuildContext, source: Deck | Tokens, cards: CardSet, pictures: _Pictures
) -> tuple[list[TableObject], list[tuple[int, Card]]]:
    """Each copy of a deck, face down, and the CardID of each of its cards."""
    # Sheets share the cards evenly, since an emptier sheet has room for larger pictures.
    each = -(-len(cards.cards) // -(-len(cards.cards) // _MOST_ON_SHEET))
    sheets = [cards.cards[start : start + each] for start in range(0, len(cards.cards), each)]
    grid = grid_for(each, _canvas(cards))
    empty = replace(_picture_job(context.game, cards, grid.cell), columns=grid.columns)
    pairs = [_sheet_jobs(sheet, grid, empty) for sheet in sheets]
    jobs = list(dict.fromkeys(job for pair in pairs for job in pair))
    drawn = dict(zip(jobs, context.runner.run_all(jobs), strict=True))
    ids = _sheet_ids(context.game, source, [drawn[job] for pair in pairs for job in pair], len(sheets))
    described = {
        ids[number - 1]: {
            "FaceURL": pictures.address(f"faces-{number}", drawn[faces]),
            "BackURL": pictures.address(f"backs-{number}" if len(backs.slots) > 1 else "back", drawn[backs]),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": len(backs.slots) > 1,
            "Type": (_TOKEN_TYPES if isinstance(source, Tokens) else _CARD_TYPES)[cards.shape],
        }
        for number, (faces, backs) in enumerate(pairs, 1)
    }
    numbered = [(100 * n + slot, card) for n, sheet in zip(ids, sheets, strict=True) for slot, card in enumerate(sheet)]
    return [TableObject(_deck_object(cards, numbered, described), _canvas(cards))] * cards.copies, numbered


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
    common = {
        "Transform": transform(cards.size.height / CARDS["poker"].height, face_down=True),
        "HideWhenFaceDown": True,
    }
    dealt = [
        {
            "Name": "Card",
            "Nickname": without_formatting(card_name(card)),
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
        "Nickname": without_formatting(cards.name),
        "DeckIDs": [card["CardID"] for card in dealt],
        "CustomDeck": sheets,
        **common,
        "ContainedObjects": dealt,
    }
