"""Makes a kit's parts and puts them in order: the paperwork, the GM's things, then table after table."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from generator.diagnostics import BrokenSetup, Problem
from generator.model.prints import Deck, Handout, KitItem, Slips, Tokens
from generator.outputs.credits import notice
from generator.outputs.kit import extras, paperwork
from generator.outputs.kit.cutting import Cutout, CutSheet, cut_sheets
from generator.outputs.kit.materials import Document, Materials, document
from generator.outputs.kit.order import Hand, Order, check, deal, kit_of, refuse_if_huge
from generator.outputs.kit.paperwork import Pile, PrintRun
from generator.outputs.kit.zine import zine_side
from generator.outputs.workshop import Workshop
from generator.pdf.pages import Collation, Imposition, Leaf, Side

_THREADS = 6

# Pages that belong together and start on a sheet of their own: of a finished PDF, or still to be drawn.
Run = Sequence[Leaf | Side]


@dataclass(frozen=True)
class KitFile:
    run: PrintRun
    data: bytes


def kit_files(shop: Workshop, order: Order) -> list[KitFile]:
    """The PDF for plain paper and the one for card; or nothing, if the report has errors."""
    return _Collator(shop, order).files()


class _Collator:
    def __init__(self, shop: Workshop, order: Order) -> None:
        self.shop, self.order, self.game = shop, order, shop.game
        self.kit = kit_of(shop.game)
        check(self.game, self.kit, order, shop.report)
        self.tables = deal(self.game, self.kit, order, shop.report)
        self.hands = [hand for hands in self.tables for hand in hands]
        self.materials = Materials(shop, order, self.hands)
        self.paper = shop.options.papers[0]
        self.flip = shop.options.flip if shop.options.layout == "duplex" else ""
        self.gm = self.game.words("kit-for-gm")
        self.names = [extras.table_name(self.game, table) for table in range(order.tables)]

    def files(self) -> list[KitFile]:
        shop, order = self.shop, self.order
        used = dict.fromkeys(item.print for who in ("gm", "table", "player") for item in self.kit.items[who])
        *_, zine, signs, sign_ups, tents = self._side_by_side(
            *(partial(self._make, name) for name in used),
            partial(zine_side, shop, self.kit),
            partial(extras.signs, shop, order),
            partial(extras.sign_up_sheets, shop, order, self.tables),
            partial(extras.tents, shop, order, self.hands),
        )
        if shop.report.failed:
            return []
        card, slips = self._card(tents), self._slips()
        paper: dict[str, list[Run]] = {self.gm: [*self._documents("gm", {})]}
        for name, hands, sign, sign_up in zip(self.names, self.tables, signs, sign_ups, strict=True):
            paper[name] = [[sign], [sign_up], *self._documents("table", {})]
            for hand in hands:
                paper[name] += [*self._documents("player", hand), *([[zine]] if zine else [])]
        for name, runs in paper.items():
            runs += [[front] for front, _ in slips[name]]
        refuse_if_huge(sum(len(run) for runs in paper.values() for run in runs))

        steps = {
            "fold" if shop.options.layout == "fold" else "cards": any(map(self._is_card, used)),
            "tents": True,
            "slips": any(slips.values()),
            "zine": bool(zine),
        }
        needed = [step for step, is_needed in steps.items() if is_needed]
        listed = paperwork.packing_list(self.materials, self.kit, self._piles(paper, card), needed)
        card_file = self._card_file([sheet for sheets in card.values() for sheet in sheets])
        return [self._paper_file(document(listed), paper, card_file.run), card_file]

    def _make(self, name: str) -> None:
        try:
            self.materials.make(name)
        except Problem as problem:
            problem.place = problem.place or self.game.prints.get(name, self.game).place
            raise

    def _side_by_side(self, *tasks: Callable[[], Any]) -> list[Any]:
        """Each task has a thread, which mostly waits for the workers. One that fails is reported, and gives None."""

        def result(future: Future[Any]) -> Any:
            try:
                return future.result()
            except BrokenSetup:
                raise
            except Problem as problem:
                self.shop.report.problem(problem)
                return None

        threads = ThreadPoolExecutor(_THREADS)
        try:
            return [result(future) for future in [threads.submit(task) for task in tasks]]
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _documents(self, who: str, hand: Hand) -> Iterator[Document]:
        """Two one-page handouts that every player gets go back to back. Nothing else shares, as it may be secret."""
        front: Document = ()
        for item in self.kit.items[who]:
            documents = self.materials.documents(item, hand)
            is_public = who == "player" and isinstance(self.game.prints.get(item.print), Handout)
            if not is_public or [len(one) for one in documents] != [1] or documents == [front]:
                yield from documents
            elif front:
                yield (*front, *documents[0])
                front = ()
            else:
                front = documents[0]
        if front:
            yield front

    def _is_card(self, name: str) -> bool:
        return isinstance(self.game.prints.get(name), Deck | Tokens)

    def _bundles(self, wanted: Callable[[str], bool]) -> tuple[dict[str, list[Cutout]], set[str]]:
        """What is to be cut out for the GM and for each table, and the icons on it."""

        def cutouts(items: Sequence[KitItem], table: int, hands: Sequence[Hand]) -> list[Cutout]:
            return [one for item in items if wanted(item.print) for one in self.materials.cutouts(item, table, hands)]

        items = self.kit.items
        bundles = {self.gm: cutouts(items["gm"], -1, [{}])}
        for table, (name, hands) in enumerate(zip(self.names, self.tables, strict=True)):
            bundles[name] = cutouts(items["table"], table, [{}]) + cutouts(items["player"], table, hands)
        return bundles, {icon for name, made in self.materials.sets.items() if wanted(name) for icon in made.icons}

    def _card(self, tents: dict[tuple[str, str], Cutout]) -> dict[str, list[CutSheet]]:
        bundles, icons = self._bundles(self._is_card)
        for name, hands in zip(self.names, self.tables, strict=True):
            bundles[name] += [tents[extras.character(self.game, hand)] for hand in hands]
        return cut_sheets(self.shop, self.shop.options, bundles, icons | {icon for _, icon in tents})

    def _slips(self) -> dict[str, list[CutSheet]]:
        bundles, icons = self._bundles(lambda name: isinstance(self.game.prints.get(name), Slips))
        return cut_sheets(self.shop, replace(self.shop.options, layout="fronts", proof=False), bundles, icons)

    def _sheets(self, runs: Sequence[Run]) -> int:
        return sum(-(-len(run) // 2) if self.flip else len(run) for run in runs)

    def _piles(self, paper: dict[str, list[Run]], card: dict[str, list[CutSheet]]) -> list[Pile]:
        counts = [(self._sheets(paper[name]), len(card[name])) for name in (self.gm, *self.names)]
        tables = [paperwork.pile(self.game, n, *counts[n + 1], hands) for n, hands in enumerate(self.tables)]
        return [Pile(self.gm, *counts[0])] * any(counts[0]) + tables

    def _run(self, stock: str, sheets: int, flip: str) -> PrintRun:
        return PrintRun(stock, f"{stock}-{self.paper.id}.pdf", sheets, flip)

    def _title(self, stock: str) -> str:
        return f"{self.game.title}: {self.game.words(f'kit-title-{stock}')}"

    def _card_file(self, sheets: Sequence[CutSheet]) -> KitFile:
        flip = self.flip if any(back for _, back in sheets) else ""
        blank = Side(self.paper.size, ())
        sides = tuple(side for front, back in sheets for side in ((front, back or blank) if flip else (front,)))
        job = Imposition(self._title("card"), sides, flip, notice(self.game), self.game.language)
        return KitFile(self._run("card", len(sheets), flip), job.run())

    def _paper_file(self, packing_list: Document, piles: dict[str, list[Run]], card: PrintRun) -> KitFile:
        words = self.game.words
        sheets = 1 + self._sheets([packing_list, *(run for runs in piles.values() for run in runs)])
        print_run = self._run("paper", sheets, self.flip)
        cover = paperwork.cover(self.shop, self.order, (print_run, card))
        sections: list[tuple[str, list[Run]]] = [(words("kit-cover"), [[cover]])]
        sections += [(words("kit-packing-list"), [packing_list]), *piles.items()]
        pages: list[Leaf | Side | None] = []
        bookmarks = []
        for name, runs in sections:
            bookmarks += [(name, len(pages))] * bool(runs)
            for run in runs:
                pages += [*run, *[None] * (len(run) % 2 if self.flip else 0)]
        job = Collation(
            self._title("paper"),
            self.paper.size,
            self._leaves(pages),
            tuple(bookmarks),
            self.flip,
            notice(self.game),
            self.game.language,
        )
        return KitFile(print_run, job.run())

    def _leaves(self, pages: Sequence[Leaf | Side | None]) -> tuple[Leaf | None, ...]:
        """Sides are drawn, each once. Flipped on the short edge, a back must be upside down to read like a book's."""
        sides = tuple(dict.fromkeys(page for page in pages if isinstance(page, Side)))
        drawn = dict(zip(sides, document(Imposition("", sides).run()), strict=True))
        leaves = (drawn[page] if isinstance(page, Side) else page for page in pages)
        turned = self.flip == "short"
        return tuple(leaf and replace(leaf, upside_down=turned and n % 2 == 1) for n, leaf in enumerate(leaves))
