"""Sheets to be cut up: pieces placed on paper, with their backs, cut guides and margins."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Problem
from generator.model.outlines import grown
from generator.model.sizes import Paper, Size, safe_inset
from generator.outputs.cards.cutouts import Cutout, tiles
from generator.outputs.cards.deck import CardSet
from generator.outputs.cards.margins import margins
from generator.outputs.context import BuildContext, PrintOptions
from generator.pdf.imposing.geometry import STRIP_DEPTH, Packing, Strip, behind, grid, outlines
from generator.pdf.imposing.packing import pack
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Rules, Side, Spot

_TRIM_COLOUR, _SAFE_COLOUR = (0.9, 0.0, 0.5), (0.0, 0.55, 0.9)
# Given the pieces, the paper, whether it is folded, and the depth of margin to keep for text.
Arrange = Callable[[Sequence[Cutout], Size, bool, float], Packing]


@dataclass(frozen=True)
class CutSheet:
    """One sheet of pieces. It has a `back` if it is two-sided. `placed` says where each piece is on the front."""

    front: Side
    back: Side | None
    placed: tuple[tuple[Cutout, Spot], ...]


@dataclass(frozen=True)
class _Sheet:
    """A sheet whose pieces are placed, before its margins are typeset. `labels` are for its front and back."""

    bundle: str
    labels: tuple[str, str]
    packing: Packing
    placed: tuple[tuple[Cutout, Spot], ...]


def in_grid(pieces: Sequence[Cutout], paper: Size, folded: bool, strip: float) -> Packing:
    """Arrange pieces that are all of one size and shape."""
    return grid([one.cell for one in pieces], paper, folded, strip, pieces[0].shape)


def packed(pieces: Sequence[Cutout], paper: Size, folded: bool, strip: float) -> Packing:
    """Arrange pieces of mixed sizes."""
    return pack([one.cell for one in pieces], paper, folded, strip)


def imposed(context: BuildContext, cards: CardSet, paper: Paper, arrange: Arrange = in_grid) -> bytes:
    """One deck as a PDF."""
    cutouts = [Cutout.of(card, cards) for card in cards.dealt()]
    return imposed_pieces(context, cards.name, cutouts, cards.icons, paper, arrange)


def imposed_pieces(
    context: BuildContext,
    name: str,
    cutouts: list[Cutout],
    icons: Collection[str],
    paper: Paper,
    arrange: Arrange = in_grid,
) -> bytes:
    """A PDF of sheets that hold the pieces, with `name` and the credit for `icons` in their margins."""
    options = context.options
    sheets = cut_sheets(context, paper, {name: cutouts}, icons, arrange)[name]
    sides, flip = printing_order(sheets, options.flip)
    # An offset is measured on paper as it was asked for, and printers differ in which way they turn a landscape page.
    if sides[0].placements[0].spot.turn and not (flip and any(options.back_offset)):
        sides = tuple(replace(side, sideways=True) for side in sides)
    stock = "folded" if options.layout == "fold" and any(one.back for one in cutouts) else ""
    return context.runner.run(Imposition(sides, replace(context.pdf_info(name, flip), stock=stock)))


def printing_order(sheets: Sequence[CutSheet], flip: str) -> tuple[tuple[Side, ...], str]:
    """The sides, and the edge to flip on, which is empty when no sheet has a back."""
    sides = tuple(side for sheet in sheets for side in (sheet.front, sheet.back) if side)
    return sides, flip if any(sheet.back for sheet in sheets) else ""


def cut_sheets(
    context: BuildContext, paper: Paper, bundles: Mapping[str, list[Cutout]], icons: Collection[str], arrange: Arrange
) -> dict[str, list[CutSheet]]:
    """The sheets of each bundle, labelled with its name. No two bundles share a sheet."""
    options = context.options
    if options.layout == "duplex" and not any(one.back for cutouts in bundles.values() for one in cutouts):
        options = replace(options, layout="fronts")
    # A long notice takes a deeper margin, even at the cost of a row of cards.
    for depth in (STRIP_DEPTH, 7.2, 12, 24):
        sheets = [one for bundle in bundles.items() for one in _arranged(context, paper, *bundle, arrange, depth)]
        if (words := _margin_words(context, sheets, icons)) is not None:
            found: dict[str, list[CutSheet]] = {name: [] for name in bundles}
            for sheet in sheets:
                found[sheet.bundle].append(_sides(sheet, paper, words[sheet.packing.strips], options))
            return found
    message = f"the notice and the name of “{next(iter(bundles))}” do not fit the margin of {paper.name} paper"
    raise Problem(message, "Shorten `notice` or `title` in game.yaml, or use larger paper.")


def _arranged(
    context: BuildContext, paper: Paper, name: str, cutouts: list[Cutout], arrange: Arrange, depth: float
) -> list[_Sheet]:
    """Place one bundle's pieces on sheets, keeping a margin `depth` deep for text."""
    found = []
    for folded in (True, False):
        # A piece with no back need not give up half of its sheet to one.
        if group := [one for one in cutouts if folded == (context.options.layout == "fold" and bool(one.back))]:
            parts = {one: tiles(context, one, paper.portrait, folded, depth) for one in dict.fromkeys(group)}
            group = [part for one in group for part in parts[one]]
            packing = arrange(group, paper.portrait, folded, depth)
            found += [(packing, tuple((group[n], spot) for n, spot in sheet.items())) for sheet in packing.sheets]
    words, title = context.game.words, context.game.titled(name)
    numbers = (words("sheet-number", number=n + 1, count=len(found)) for n in range(len(found)))
    labels = ((f"{title} · {number}", f"{title} · {words('backs')}") for number in numbers)
    return [_Sheet(name, pair, *sheet) for pair, sheet in zip(labels, found, strict=True)]


def _margin_words(
    context: BuildContext, sheets: Sequence[_Sheet], icons: Collection[str]
) -> dict[tuple[Strip, Strip], dict[str, tuple[Placement, ...]]] | None:
    """The typeset margins, by the strips that they fill and then by label. None if any does not fit."""
    labels: dict[tuple[Strip, Strip], dict[str, None]] = {}
    for sheet in sheets:
        labels.setdefault(sheet.packing.strips, {}).update(dict.fromkeys(sheet.labels))
    found = {strips: margins(context, strips, list(texts), icons) for strips, texts in labels.items()}
    return found if all(found.values()) else None


def _sides(sheet: _Sheet, paper: Paper, words: Mapping[str, tuple[Placement, ...]], options: PrintOptions) -> CutSheet:
    """The front and back of a sheet, with guides, any crease, and the margins' `words`."""
    packing, size = sheet.packing, paper.portrait
    right, down = options.back_offset if options.layout == "duplex" else (0, 0)
    fronts = [(Placement(one.front, spot, clip=one.clip), one) for one, spot in sheet.placed]
    backs = [
        (Placement(one.back, behind(spot, size, packing.fold or options.flip).moved(right, -down), clip=one.clip), one)
        for one, spot in sheet.placed
        if one.back and options.layout != "fronts"
    ]
    # Only fronts have guides: a printer's drift would put a second set in the wrong place.
    guides = Rules(tuple(dict.fromkeys(line for face, one in fronts for line in one.guides(face.spot))))

    def side(faces: list[tuple[Placement, Cutout]], label: str, *lines: Rules) -> Side:
        proof = (
            line
            for face, one in faces
            if options.proof and one.shape
            for line in proof_lines([face.spot], one.size, one.shape)
        )
        return Side(size, (*(face for face, _ in faces), *words[label]), (*lines, *proof), paper.size.is_landscape)

    if packing.crease:
        crease = Rules((packing.crease,), width=0.25, dashed=True)
        return CutSheet(side(fronts + backs, sheet.labels[0], guides, crease), None, sheet.placed)
    back = side(backs, sheet.labels[1]) if options.layout == "duplex" else None
    return CutSheet(side(fronts, sheet.labels[0], guides), back, sheet.placed)


def proof_lines(spots: Sequence[Spot], card: Size, shape: str = "rectangle") -> tuple[Rules, Rules]:
    """The trim lines, and the safe area that text must keep within."""
    safe = outlines(spots, grown(shape, card, -safe_inset(card)), shape)
    return Rules(outlines(spots, card, shape), _TRIM_COLOUR, 0.25), Rules(safe, _SAFE_COLOUR, 0.25, dashed=True)
