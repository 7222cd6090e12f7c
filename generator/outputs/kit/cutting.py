"""Sheets to be cut up. A table's cards, tokens and tents share them; no two tables do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from generator.diagnostics import Problem
from generator.model.sizes import Size
from generator.outputs.cards.margins import margins
from generator.outputs.cards.sheets import proof_lines
from generator.outputs.workshop import PrintOptions, Workshop
from generator.pdf.geometry import STRIP_DEPTH, Strip, behind, cut_guides
from generator.pdf.packing import Packing, pack
from generator.pdf.pages import Face, Placement, Rules, Side, Spot


@dataclass(frozen=True)
class Cutout:
    """`size` is the trimmed size; the faces may also have bleed."""

    front: Face
    back: Face | None
    size: Size


@dataclass(frozen=True)
class _Sheet:
    bundle: str
    label: str
    packing: Packing
    placed: tuple[tuple[Cutout, Spot], ...]


# A sheet's front, and its back if anything is printed there.
CutSheet = tuple[Side, Side | None]


def cut_sheets(
    shop: Workshop, options: PrintOptions, bundles: dict[str, list[Cutout]], icons: Collection[str]
) -> dict[str, list[CutSheet]]:
    """The sheets of each bundle, labelled with its name."""
    # A long notice takes a deeper margin, even at the cost of a row of cards.
    for depth in (STRIP_DEPTH, 7.2, 12, 24):
        sheets = [sheet for name in bundles for sheet in _packed(shop, options, name, bundles[name], depth)]
        if (words := _margin_words(shop, sheets, icons)) is not None:
            found: dict[str, list[CutSheet]] = {name: [] for name in bundles}
            for sheet in sheets:
                found[sheet.bundle].append(_sides(sheet, words[sheet.label], options))
            return found
    hint = "Shorten `notice` or `title` in game.yaml, or use larger paper."
    raise Problem(f"the notice and the game's name do not fit the margin of {options.papers[0].name} paper", hint)


def _packed(shop: Workshop, options: PrintOptions, name: str, cutouts: list[Cutout], depth: float) -> list[_Sheet]:
    groups = {False: cutouts}
    if options.layout == "fold":
        # What has no back need not give up half of its sheet to one.
        groups = {folded: [one for one in cutouts if bool(one.back) == folded] for folded in (True, False)}
    found = []
    for folded, group in groups.items():
        if group:
            packing = pack([one.front.size for one in group], options.papers[0].size, folded, depth)
            found += [(packing, tuple((group[n], spot) for n, spot in sheet.items())) for sheet in packing.sheets]
    numbers = (shop.game.words("sheet-number", number=n + 1, count=len(found)) for n in range(len(found)))
    labels = (f"{shop.game.title} · {name} · {number}" for number in numbers)
    return [_Sheet(name, label, *sheet) for label, sheet in zip(labels, found, strict=True)]


def _margin_words(
    shop: Workshop, sheets: Sequence[_Sheet], icons: Collection[str]
) -> dict[str, tuple[Placement, ...]] | None:
    """What goes in each sheet's margin, by its label; or None if any of it does not fit."""
    labels: dict[tuple[Strip, Strip], list[str]] = {}
    for sheet in sheets:
        labels.setdefault(sheet.packing.strips, []).append(sheet.label)
    found: dict[str, tuple[Placement, ...]] = {}
    for strips, texts in labels.items():
        if not (made := margins(shop, strips, texts, icons)):
            return None
        found |= {text: (label, *made.fixed) for text, label in zip(texts, made.labels, strict=True)}
    return found


def _sides(sheet: _Sheet, words: tuple[Placement, ...], options: PrintOptions) -> CutSheet:
    paper, packing = options.papers[0].size, sheet.packing
    right, down = options.back_offset if options.layout == "duplex" else (0, 0)
    fronts = [(Placement(one.front, spot), one.size) for one, spot in sheet.placed]
    backs = [
        (Placement(one.back, behind(spot, paper, packing.fold or options.flip).moved(right, -down)), one.size)
        for one, spot in sheet.placed
        if one.back and options.layout != "fronts"
    ]
    guides = dict.fromkeys(line for face, size in fronts for line in cut_guides([face.spot], size))
    rules = [Rules(tuple(guides))]

    def side(faces: list[tuple[Placement, Size]], lines: Sequence[Rules] = ()) -> Side:
        proof = (one for face, size in faces if options.proof for one in proof_lines([face.spot], size))
        return Side(paper, (*(face for face, _ in faces), *words), (*lines, *proof))

    if packing.crease:
        return side(fronts + backs, [*rules, Rules((packing.crease,), width=0.25, dashed=True)]), None
    return side(fronts, rules), side(backs) if backs else None
