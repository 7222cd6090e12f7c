"""Makes a kit's parts and puts them in order: the paperwork, the GM's things, then table after table."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

from generator.diagnostics import Problem
from generator.model.prints import Deck, Form, Handout, Print, Slips, Tokens, TuckBox
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.sheets import Arrange, CutSheet, cut_sheets, packed, printing_order
from generator.outputs.context import BuildContext
from generator.outputs.kit import extras, paperwork
from generator.outputs.kit.colour import ColouredCard, colour_ranges
from generator.outputs.kit.cutting import Cutting, cutting
from generator.outputs.kit.documents import Documents, NamedRun, Run
from generator.outputs.kit.materials import Materials
from generator.outputs.kit.mentions import warn_of_absentees
from generator.outputs.kit.order import Hand, Order, check, deal, gm_items, kit_of, refuse_if_huge
from generator.outputs.kit.paperwork import Pile, PrintRun
from generator.outputs.kit.zine import zine_side
from generator.outputs.slips import for_slips, to_fold_shut
from generator.outputs.whole_pages import Document, document, finishing_steps
from generator.pdf.jobs import Collation, Imposition
from generator.pdf.pages import Leaf, Side, SourcePdf, Spread

_THREADS = 6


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
        self.documents = {
            who: Documents(made, self.kit.items[who], pairs_handouts=who == "player")
            for who, made in self.materials.items()
        }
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

        sources = [materials.source(name) for materials, name in used]
        steps = self._steps(sources, card, made.keys() | ({"slips"} if any(slips.values()) else set()))
        pairs = [group for group in self.documents["player"].groups() if len(group) > 1 and self.flip]
        piles, finishing = self._piles(paper, card), self._finishing(sources)
        listed = paperwork.packing_list(self.materials, self.kit, pairs, piles, steps, finishing, made)
        sheets = [sheet for sheets in card.values() for sheet in sheets]
        card_files = [self._card_file(sheets, card_cutting)] if sheets else []
        slits = Cutting(cuts=len(self.hands) if "zine" in made else 0)
        paper_cutting = sum((one.cutting for one in self.documents.values()), slip_cutting + slits)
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
        gm, table, player = (self.documents[who] for who in ("gm", "table", "player"))
        paper[self.gm] += gm.whole_sheets({}) + gm.cut_sheets([{}])
        for name, hands in zip(self.names, self.tables, strict=True):
            paper[name] += table.whole_sheets({}) + table.cut_sheets([{}]) + player.cut_sheets(hands)
            for seat, hand in enumerate(hands):
                paper[name] += player.whole_sheets(hand, seat)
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

    def _finishing(self, sources: Sequence[Print | None]) -> dict[str, tuple[str, ...]]:
        """The steps for each handout or sheet that must be cut or folded, by its name."""
        pages = (one for one in sources if isinstance(one, Handout | Form))
        return {one.name: tuple(steps) for one in pages if (steps := finishing_steps(one, self.paper, bool(self.flip)))}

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
        print_run, data = self._run("card", len(sheets), flip, work), job.run()
        if not self.context.options.low_ink and self.context.runner.run(ColouredCard(SourcePdf.of(data))):
            print_run = replace(print_run, colour=((1, print_run.pages),))
        return KitFile(print_run, data)

    def _paper_file(
        self, packing_list: Document, piles: dict[str, list[NamedRun]], work: Cutting, others: Sequence[KitFile]
    ) -> KitFile:
        words = self.game.words
        sections: list[tuple[str, list[Run]]] = [(words("kit-packing-list"), [packing_list])]
        sections += [(name, [run for _, run in runs]) for name, runs in piles.items()]
        # The cover comes first, but is made last, since it describes the rest.
        sides = 2 if self.flip else 1
        pages: list[Leaf | Spread | Side | None] = []
        bookmarks = [(words("kit-cover"), 0)]
        for name, runs in sections:
            if runs:
                bookmarks.append((name, sides + len(pages)))
            for run in runs:
                pages += [*run, *[None] * (len(run) % sides)]
        body = self._leaves(pages)
        print_run = self._run("paper", 1 + len(body) // sides, self.flip, work)
        print_run = replace(print_run, colour=colour_ranges(self.context.runner, body, sides + 1, sides))
        cover = paperwork.cover(self.context, self.order, (print_run, *(one.run for one in others)))
        info = self.context.pdf_info(words("kit-title-paper"), self.flip)
        job = Collation(self.paper.size, (*self._leaves([cover, None][:sides]), *body), tuple(bookmarks), info)
        return KitFile(print_run, job.run())

    def _leaves(self, pages: Sequence[Leaf | Spread | Side | None]) -> tuple[Leaf | Spread | None, ...]:
        """Turn each `Side` into a PDF page, drawing repeated ones once, and turn the backs to suit the flip.

        A back is turned so that its sheet reads like a book's page: it has its top at the same edge as its front does.
        A `Side` is left alone, since the backs of slips are already imposed for the flip.
        """
        sides = tuple(dict.fromkeys(page for page in pages if isinstance(page, Side)))
        drawn = dict(zip(sides, document(Imposition(sides).run()) if sides else (), strict=True))
        flips_over_top = self.flip == ("long" if self.paper.size.is_landscape else "short")

        def finished(number: int, page: Leaf | Spread | Side | None) -> Leaf | Spread | None:
            if isinstance(page, Side):
                return drawn[page]
            if page and self.flip and number % 2:
                return replace(page, turn=(180 * flips_over_top - page.turn) % 360)
            return page

        return tuple(finished(number, page) for number, page in enumerate(pages))
