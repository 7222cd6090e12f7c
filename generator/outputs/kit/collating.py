"""Makes a kit's parts and puts them in order: the paperwork, the GM's things, then table after table."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

from generator.diagnostics import Problem
from generator.model.prints import Deck, Handout, Print, Slips, Tokens, TuckBox
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.sheets import Arrange, CutSheet, cut_sheets, packed, printing_order
from generator.outputs.context import BuildContext
from generator.outputs.kit import extras, paperwork
from generator.outputs.kit.cutting import Cutting, cutting
from generator.outputs.kit.materials import Document, Materials, document
from generator.outputs.kit.mentions import warn_of_absentees
from generator.outputs.kit.order import Hand, Order, check, deal, gm_items, kit_of, refuse_if_huge
from generator.outputs.kit.paperwork import Pile, PrintRun
from generator.outputs.kit.zine import zine_side
from generator.outputs.slips import for_slips, to_fold_shut
from generator.pdf.jobs import Collation, Imposition
from generator.pdf.pages import Leaf, Side

_THREADS = 6

# Pages that belong together and start on a sheet of their own: of a finished PDF, or still to be drawn.
Run = Sequence[Leaf | Side]
# A run, with its name in the packing list.
NamedRun = tuple[str, Run]


@dataclass(frozen=True)
class KitFile:
    run: PrintRun
    data: bytes


def kit_files(context: BuildContext, order: Order, for_gm: BuildContext) -> list[KitFile]:
    """The PDF for plain paper, and any for card. Empty if the report has errors.

    Only the kit's `gm` items are made from `for_gm`, which is `context` itself for a game with no GM's copy.
    """
    return _Collator(context, order, for_gm).files()


class _Collator:
    def __init__(self, context: BuildContext, order: Order, for_gm: BuildContext) -> None:
        self.context, self.order, self.game = context, order, context.game
        kit = kit_of(context.game, order.full)
        warn_of_absentees(self.game, kit, context.report)
        self.kit = replace(kit, items={**kit.items, "gm": gm_items(for_gm.game, order)})
        check(for_gm.game, self.kit, order, context.report)
        self.tables = deal(self.game, self.kit, order, context.report)
        self.hands = [hand for hands in self.tables for hand in hands]
        public = Materials(context, order, self.hands)
        private = public if for_gm is context else Materials(for_gm, order, ())
        self.materials = {"gm": private, "table": public, "player": public}
        self.paper = context.options.papers[0]
        self.flip = context.options.flip if context.options.layout == "duplex" else ""
        self.gm = self.game.words("kit-for-gm")
        self.names = [extras.table_name(self.game, table) for table in range(order.tables)]

    def files(self) -> list[KitFile]:
        context, order = self.context, self.order
        used = dict.fromkeys((made, item.print) for who, made in self.materials.items() for item in self.kit.items[who])
        makers: dict[str, Callable[[], Any]] = {
            "zine": partial(zine_side, context, self.kit),
            "sign": partial(extras.signs, context, order),
            "sign-up": partial(extras.sign_up_sheets, context, order, self.tables),
            "tents": partial(extras.tents, context, order, self.hands),
        }
        makers = {name: make for name, make in makers.items() if name in self.kit.extras}
        results = self._in_threads(*(partial(materials.make, name) for materials, name in used), *makers.values())
        if context.report.failed:
            return []
        made = {name: result for name, result in zip(makers, results[len(used) :], strict=True) if result}
        (card, card_cutting), (slips, slip_cutting) = self._card(made.get("tents", {})), self._slips()
        paper = self._paper(made, slips)
        refuse_if_huge(sum(len(run) for runs in paper.values() for _, run in runs))
        if not any(paper.values()) and not any(card.values()):
            raise Problem("this kit has nothing in it", "List some prints under `kit` in prints.yaml, or try --full.")

        steps = self._steps(
            [materials.source(name) for materials, name in used],
            card,
            made.keys() | ({"slips"} if any(slips.values()) else set()),
        )
        listed = paperwork.packing_list(self.materials, self.kit, self._piles(paper, card), steps, made)
        sheets = [sheet for sheets in card.values() for sheet in sheets]
        card_files = [self._card_file(sheets, card_cutting)] if sheets else []
        # A zine has one slit.
        paper_cutting = replace(slip_cutting, cuts=slip_cutting.cuts + (len(self.hands) if "zine" in made else 0))
        return [self._paper_file(document(listed), paper, paper_cutting, card_files), *card_files]

    def _paper(self, made: Mapping[str, Any], slips: Mapping[str, list[CutSheet]]) -> dict[str, list[NamedRun]]:
        """What goes on plain paper, for the GM and for each table.

        Slips come before a table's other prints, so that no secret is left on the outside of the stack.
        """
        words = self.game.words
        paper: dict[str, list[NamedRun]] = {name: [] for name in (self.gm, *self.names)}
        for extra in ("sign", "sign-up"):
            for name, side in zip(self.names, made.get(extra, ()), strict=False):
                paper[name].append((words(f"kit-{extra}"), [side]))
        for name, sheets in slips.items():
            paper[name] += [(words("kit-slips"), printing_order([sheet], self.flip)[0]) for sheet in sheets]
        paper[self.gm] += self._documents("gm", {})
        for name, hands in zip(self.names, self.tables, strict=True):
            paper[name] += self._documents("table", {})
            for seat, hand in enumerate(hands):
                paper[name] += self._documents("player", hand, seat)
                paper[name] += [(words("kit-zine"), [made["zine"]])] if "zine" in made else []
        return paper

    def _steps(
        self, sources: Sequence[Print | None], card: Mapping[str, list[CutSheet]], held: Collection[str]
    ) -> list[str]:
        """The assembly steps that the packing list needs, each as the end of a word's key after `kit-step-`."""
        pieces = [one for sheets in card.values() for sheet in sheets for one, _ in sheet.placed]
        is_folded = self.context.options.layout == "fold" and any(one.back for one in pieces)
        steps = {
            "fold" if is_folded else "cards": any(isinstance(one, Deck | Tokens) for one in sources),
            "shapes": any(one.clip for one in pieces),
            "box": any(isinstance(one, TuckBox) for one in sources),
            "tents": "tents" in held,
            "hidden-slips" if self.flip else "slips": "slips" in held,
            "zine": "zine" in held,
        }
        return [step for step, is_needed in steps.items() if is_needed]

    def _in_threads(self, *tasks: Callable[[], Any]) -> list[Any]:
        """Run the tasks in threads, which mostly wait for workers. One that fails is reported, and gives None."""

        def result(future: Future[Any]) -> Any:
            with self.context.report.catching():
                return future.result()
            return None

        threads = ThreadPoolExecutor(_THREADS)
        try:
            return [result(future) for future in [threads.submit(task) for task in tasks]]
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _documents(self, who: str, hand: Hand, seat: int = 0) -> Iterator[NamedRun]:
        """The full-page prints for one holder.

        Two one-page handouts for the same players go back to back. Nothing else shares a sheet, as it may be secret.
        """
        fronts: dict[int, tuple[str, Document]] = {}
        for item in (item for item in self.kit.items[who] if seat % item.every == 0):
            documents, name = self.materials[who].documents(item, hand), self.materials[who].name(item)
            is_public = who == "player" and isinstance(self.game.prints.get(item.print), Handout)
            front = fronts.get(item.every)
            if not is_public or [len(one) for one in documents] != [1] or (front and documents == [front[1]]):
                yield from ((name, one) for one in documents)
            elif front:
                yield fronts.pop(item.every)[0], (*front[1], *documents[0])
            else:
                fronts[item.every] = name, documents[0]
        yield from fronts.values()

    def _bundles(self, *sorts: type[Print]) -> tuple[dict[str, list[Cutout]], set[str]]:
        """The pieces to cut out of those sorts of print, for the GM and for each table, and the icons on them."""
        icons: set[str] = set()

        def cutouts(who: str, table: int, hands: Sequence[Hand]) -> list[Cutout]:
            materials = self.materials[who]
            items = [item for item in self.kit.items[who] if isinstance(materials.source(item.print), sorts)]
            icons.update(*(materials.sets[item.print].icons for item in items))
            return [one for item in items for one in materials.cutouts(item, table, hands)]

        bundles = {self.gm: cutouts("gm", -1, [{}])}
        for table, (name, hands) in enumerate(zip(self.names, self.tables, strict=True)):
            bundles[name] = cutouts("table", table, [{}]) + cutouts("player", table, hands)
        return bundles, icons

    def _card(self, tents: dict[tuple[str, str], Cutout]) -> tuple[dict[str, list[CutSheet]], Cutting]:
        bundles, icons = self._bundles(Deck, Tokens, TuckBox)
        for name, hands in zip(self.names, self.tables, strict=True):
            bundles[name] += [tents[extras.character(self.game, hand)] for hand in hands if tents]
        return self._cut(self.context, bundles, icons | {icon for _, icon in tents})

    def _slips(self) -> tuple[dict[str, list[CutSheet]], Cutting]:
        bundles, icons = self._bundles(Slips)
        if self.flip:
            return self._cut(for_slips(self.context), bundles, icons)
        sheets, work = self._cut(for_slips(self.context), bundles, icons, to_fold_shut)
        # The flaps' edge is folded in, and is not cut.
        return sheets, replace(work, cuts=work.cuts - sum(map(len, sheets.values())))

    def _cut(
        self, context: BuildContext, bundles: dict[str, list[Cutout]], icons: set[str], arrange: Arrange = packed
    ) -> tuple[dict[str, list[CutSheet]], Cutting]:
        sheets = cut_sheets(context, self.paper, bundles, icons, arrange)
        return sheets, cutting(chain(*sheets.values()), [*chain(*bundles.values())])

    def _sheets(self, runs: Iterable[Run]) -> int:
        """How many sheets of paper the runs take."""
        return sum(-(-len(run) // 2) if self.flip else len(run) for run in runs)

    def _piles(self, paper: dict[str, list[NamedRun]], card: dict[str, list[CutSheet]]) -> list[Pile]:
        def pile(name: str, hands: Sequence[Hand]) -> Pile:
            first = paper[name][0][0] if paper[name] else ""
            sheets = self._sheets(run for _, run in paper[name])
            return Pile(name, sheets, len(card[name]), paperwork.seats(self.game, hands), first)

        piles = map(pile, (self.gm, *self.names), ((), *self.tables))
        return [one for one in piles if one.paper or one.card]

    def _run(self, stock: str, sheets: int, flip: str, work: Cutting) -> PrintRun:
        return PrintRun(stock, f"{stock}-{self.paper.id}.pdf", sheets, flip, work)

    def _card_file(self, sheets: Sequence[CutSheet], work: Cutting) -> KitFile:
        sides, flip = printing_order(sheets, self.flip)
        job = Imposition(sides, self.context.pdf_info(self.game.words("kit-title-card"), flip))
        return KitFile(self._run("card", len(sheets), flip, work), job.run())

    def _paper_file(
        self, packing_list: Document, piles: dict[str, list[NamedRun]], work: Cutting, others: Sequence[KitFile]
    ) -> KitFile:
        words = self.game.words
        sections: list[tuple[str, list[Run]]] = [(words("kit-packing-list"), [packing_list])]
        sections += [(name, [run for _, run in runs]) for name, runs in piles.items()]
        print_run = self._run("paper", 1 + self._sheets(run for _, runs in sections for run in runs), self.flip, work)
        cover = paperwork.cover(self.context, self.order, (print_run, *(one.run for one in others)))
        sections.insert(0, (words("kit-cover"), [[cover]]))
        pages: list[Leaf | Side | None] = []
        bookmarks = []
        for name, runs in sections:
            if runs:
                bookmarks.append((name, len(pages)))
            for run in runs:
                pages += [*run, *[None] * (len(run) % 2 if self.flip else 0)]
        info = self.context.pdf_info(words("kit-title-paper"), self.flip)
        job = Collation(self.paper.size, self._leaves(pages), tuple(bookmarks), info)
        return KitFile(print_run, job.run())

    def _leaves(self, pages: Sequence[Leaf | Side | None]) -> tuple[Leaf | None, ...]:
        """Turn each `Side` into a PDF page, drawing repeated ones once.

        If the paper flips over the top of the page, backs are turned upside down so that the pages read like a book's.
        A `Side` is left alone, since the backs of slips are already imposed for the flip.
        """
        sides = tuple(dict.fromkeys(page for page in pages if isinstance(page, Side)))
        drawn = dict(zip(sides, document(Imposition(sides).run()), strict=True))
        turned = self.flip == ("long" if self.paper.size.is_landscape else "short")
        return tuple(
            drawn[page] if isinstance(page, Side) else page and replace(page, upside_down=turned and n % 2 == 1)
            for n, page in enumerate(pages)
        )
