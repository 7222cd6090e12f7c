"""Cards imposed on sheets of paper."""

from collections.abc import Sequence

from generator.diagnostics import Problem
from generator.model.sizes import Paper, Size
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.cards.margins import Margins, margins
from generator.outputs.credits import notice
from generator.outputs.workshop import PrintOptions, Workshop
from generator.pdf.geometry import SAFE_INSET, STRIP_DEPTH, Grid, cut_guides, outlines, plan
from generator.pdf.pages import Imposition, Placement, Rules, Side, Spot

_TRIM_COLOUR, _SAFE_COLOUR = (0.9, 0.0, 0.5), (0.0, 0.55, 0.9)


def imposed(shop: Workshop, cards: CardSet, paper: Paper) -> bytes:
    sides, flip = sheet_sides(shop, cards, paper)
    game = shop.game
    return shop.press.run(Imposition(_title(shop, cards), sides, flip, notice(game), game.language))


def _title(shop: Workshop, cards: CardSet) -> str:
    return cards.name if cards.name == shop.game.title else f"{shop.game.title}: {cards.name}"


def sheet_sides(shop: Workshop, cards: CardSet, paper: Paper) -> tuple[tuple[Side, ...], str]:
    """Each side of each sheet in printing order, and the edge to flip on (empty if printed on one side)."""
    options, words, dealt = shop.options, shop.game.words, cards.dealt()
    layout = options.layout if any(card.back for card in dealt) else "fronts"
    # A long notice takes a deeper margin, even at the cost of a row of cards.
    for depth in (STRIP_DEPTH, 7.2, 12, 24):
        grid = plan(cards.size, paper.size, layout, options.flip, cards.bleed, depth)
        sheets = [dealt[start : start + len(grid.fronts)] for start in range(0, len(dealt), len(grid.fronts))]
        numbers = [words("sheet-number", number=n + 1, count=len(sheets)) for n in range(len(sheets))]
        labels = [f"{_title(shop, cards)} · {part}" for part in (*numbers, words("backs"))]
        if words_round := margins(shop, grid.strips, labels, cards.icons):
            sides = (_sides(grid, sheet, n, words_round, layout, options) for n, sheet in enumerate(sheets))
            return tuple(side for pair in sides for side in pair), options.flip if layout == "duplex" else ""
    hint = "Shorten `notice` in game.yaml or the name, or use larger paper."
    raise Problem(f"the notice and the name of “{cards.name}” do not fit the margin of {paper.name} paper", hint)


def _sides(
    grid: Grid, cards: Sequence[Card], number: int, words: Margins, layout: str, options: PrintOptions
) -> list[Side]:
    right, down = options.back_offset if layout == "duplex" else (0, 0)
    fronts = [Placement(card.front, spot) for card, spot in zip(cards, grid.fronts, strict=False)]
    backs = [
        Placement(card.back, spot.moved(right, -down))
        for card, spot in zip(cards, grid.backs, strict=False)
        if card.back
    ]
    # Only fronts have guides: a printer's drift would put a second set in the wrong place.
    rules = [Rules(cut_guides((one.spot for one in fronts), grid.card))]
    if grid.fold:
        rules.append(Rules((grid.fold,), width=0.25, dashed=True))
    # An offset is measured on portrait paper, and printers differ in which way they turn a landscape page.
    sideways = grid.turned and not (right or down)

    def side(faces: list[Placement], label: Placement, lines: Sequence[Rules] = ()) -> Side:
        proof = proof_lines([one.spot for one in faces], grid.card) if options.proof else ()
        return Side(grid.paper, (*faces, label, *words.fixed), (*lines, *proof), sideways)

    front = side(fronts + backs if layout == "fold" else fronts, words.labels[number], rules)
    return [front, side(backs, words.labels[-1])] if layout == "duplex" else [front]


def proof_lines(spots: Sequence[Spot], card: Size) -> tuple[Rules, Rules]:
    """Where the knife goes, and the area that text must keep within."""
    safe = outlines(spots, card.grown(-SAFE_INSET))
    return Rules(outlines(spots, card), _TRIM_COLOUR, 0.25), Rules(safe, _SAFE_COLOUR, 0.25, dashed=True)
