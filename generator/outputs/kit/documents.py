"""Puts a kit's handouts, sheets and rulebooks on sheets of paper."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from generator.model.prints import Form, Handout, KitItem
from generator.model.sizes import Size
from generator.outputs.kit.cutting import Cutting
from generator.outputs.kit.materials import Materials
from generator.outputs.kit.order import Hand
from generator.outputs.whole_pages import page_grid, pieces_of
from generator.pdf.imposing.spreads import PageGrid
from generator.pdf.pages import Leaf, Side, Spread

# Pages that belong together and start on a sheet of their own: finished, or still to be drawn.
Run = Sequence[Leaf | Spread | Side]
# A run, with its name in the packing list.
NamedRun = tuple[str, Run]
Finished = TypeVar("Finished", Leaf, Spread)


@dataclass
class Documents:
    """Arranges the `items` of one sort of holder: the GM, a table or a player. `cutting` adds up as it does so.

    With `pairs_handouts`, two one-page handouts for the same holders go back to back. No other prints share a sheet,
    since one may be secret.
    """

    materials: Materials
    items: Sequence[KitItem]
    pairs_handouts: bool
    cutting: Cutting = field(default_factory=Cutting)

    def __post_init__(self) -> None:
        options = self.materials.context.options
        self._paper, self._is_two_sided = options.papers[0], options.layout == "duplex"

    def _source(self, item: KitItem) -> Handout | Form | None:
        return source if isinstance(source := self.materials.source(item.print), Handout | Form) else None

    def _grid(self, item: KitItem) -> PageGrid | None:
        return page_grid(source, self._paper) if (source := self._source(item)) else None

    def _can_pair(self, item: KitItem) -> bool:
        is_plain = isinstance(source := self._source(item), Handout) and not source.fold
        return self.pairs_handouts and is_plain and [len(one) for one in self.materials.documents(item, {})] == [1]

    def groups(self) -> list[tuple[KitItem, ...]]:
        """The items with pages as large as the paper, in the order of printing. Two in a group go back to back."""
        groups: list[tuple[KitItem, ...]] = []
        fronts: dict[int, KitItem] = {}
        for item in (item for item in self.items if not self._grid(item)):
            front = fronts.get(item.every)
            if not self._can_pair(item) or (front and front.print == item.print):
                groups.append((item,))
            elif front:
                groups.append((fronts.pop(item.every), item))
            else:
                fronts[item.every] = item
        return [*groups, *((item,) for item in fronts.values())]

    def whole_sheets(self, hand: Hand, seat: int = 0) -> list[NamedRun]:
        """What one holder gets that is not cut out."""
        runs: list[NamedRun] = []
        for group in (group for group in self.groups() if seat % group[0].every == 0):
            own = [run for item in group for run in self._runs(item, hand)]
            joined = [[page for run in own for page in run]] if len(group) > 1 else own
            runs += [(self.materials.name(group[0]), run) for run in joined]
        return runs

    def _runs(self, item: KitItem, hand: Hand) -> list[Run]:
        copies = self.materials.documents(item, hand)
        if not (source := self._source(item)):
            return list(copies)
        size = source.shape.on(self._paper.size)
        pieces = pieces_of(source, copies, self._is_two_sided)
        return [[self._lying(leaf, size) for leaf in piece] for piece in pieces]

    def cut_sheets(self, hands: Sequence[Hand]) -> list[NamedRun]:
        """The prints that are smaller than the paper, for all the holders at one table. Copies of one share sheets."""
        runs: list[NamedRun] = []
        for item in self.items:
            if not (source := self._source(item)) or not (grid := self._grid(item)):
                continue
            copies = [one for hand in hands[:: item.every] for one in self.materials.documents(item, hand)]
            for front, back in grid.sheets(pieces_of(source, copies, self._is_two_sided)):
                sides = (front, back) if back.placed else (front,)
                runs.append((source.name, [self._lying(side, grid.sheet) for side in sides]))
                if cuts := grid.cuts(len(front.placed)):
                    self.cutting += Cutting(len(front.placed), len(cuts))
        return runs

    def _lying(self, page: Finished, size: Size) -> Finished:
        """The page, turned to lie as the paper does, since printers differ in which way they would turn it."""
        return page if size.is_landscape == self._paper.size.is_landscape else replace(page, turn=90)
