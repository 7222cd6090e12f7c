"""The cover for the copy shop, and the packing list for the GM."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic
from generator.model.game import Game
from generator.model.prints import Deck, Kit, KitItem
from generator.outputs import typesetting
from generator.outputs.context import BuildContext
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.kit.cutting import Cutting
from generator.outputs.kit.extras import STYLE_SHEETS, character, full_pages
from generator.outputs.kit.materials import Materials
from generator.outputs.kit.order import Hand, Order, each_count
from generator.outputs.page_frame import PageFrame, page_frame
from generator.pdf.pages import Side


@dataclass(frozen=True)
class PrintRun:
    """One PDF as the copy shop sees it. `stock` is `paper` or `card`; `flip` is empty for one side.

    `colour` has the first and last number of each run of pages that wants colour.
    """

    stock: str
    file: str
    sheets: int
    flip: str
    cutting: Cutting
    colour: tuple[tuple[int, int], ...] = ()

    @property
    def pages(self) -> int:
        return self.sheets * (2 if self.flip else 1)


@dataclass(frozen=True)
class Line:
    """A row of the packing list: `each` for every holder of the sort `per`, and `total` in all."""

    name: str
    each: int
    total: int
    per: str
    is_card: bool
    every: int = 1


@dataclass(frozen=True)
class Pile:
    """The sheets of paper and card for the GM or for one table.

    `seats` names each player's ready-made entries. `first` names the print on top of the paper.
    """

    name: str
    paper: int
    card: int
    seats: tuple[str, ...]
    first: str


@dataclass(frozen=True)
class PackingList:
    sheet: PageFrame
    facts: tuple[tuple[str, str], ...]
    groups: tuple[tuple[str, tuple[Line, ...]], ...]
    bring: tuple[Line, ...]
    piles: tuple[Pile, ...]
    steps: tuple[str, ...]
    finishing: tuple[tuple[str, tuple[str, ...]], ...]

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        html = PrintHtml(self.sheet.style, STYLE_SHEETS, (self.sheet.width, self.sheet.height))
        document = html.document("print/kit/packing-list.html", sheet=self.sheet, list=self)
        pages = typesetting.lay_out(document, html.resources)
        return typesetting.document_pdf(pages, html.resources), html.resources.warnings


def _facts(game: Game, order: Order) -> tuple[tuple[str, str], ...]:
    facts = {"kit-event": order.event, "kit-slot": order.slot, "kit-gm": order.gm}
    facts |= {"kit-tables": str(order.tables), "kit-seats": str(order.players)}
    return tuple((game.words(label), text) for label, text in facts.items() if text)


def _letterhead(context: BuildContext) -> PageFrame:
    return replace(page_frame(context, context.options.papers[0]), address="")


def cover(context: BuildContext, order: Order, runs: Sequence[PrintRun]) -> Side:
    view = {
        "sheet": _letterhead(context),
        "facts": _facts(context.game, order),
        "runs": tuple(runs),
        "paper": context.options.papers[0],
        "folded": context.options.layout == "fold",
    }
    return full_pages(context, "cover", [view], 12, "the copy shop's cover")[0]


def seats(game: Game, hands: Sequence[Hand]) -> tuple[str, ...]:
    """The names of each player's ready-made entries. A slip goes by its outside, since a player may sort the kit."""
    known = ((character(game, {name: entry})[0] for name, entry in hand.items()) for hand in hands)
    names = tuple(" / ".join(dict.fromkeys(one)) for one in known)
    return names if any(names) else ()


def packing_list(
    materials: Mapping[str, Materials],
    kit: Kit,
    pairs: Sequence[tuple[KitItem, ...]],
    piles: Sequence[Pile],
    steps: Sequence[str],
    finishing: Mapping[str, tuple[str, ...]],
    extras: Collection[str],
) -> bytes:
    """The packing list as a PDF. `pairs` are the players' items that share a sheet, and so share a line.

    `steps` names the assembly steps, and `finishing` those for single prints. `extras` names the extras that were made.
    """
    context, order = materials["player"].context, materials["player"].order
    game, words = context.game, context.game.words

    def line(who: str, name: str, each: int = 1, is_card: bool = False, every: int = 1) -> Line:
        return Line(name, each, each * order.times(who, every), who, is_card, every)

    def printed(who: str, item: KitItem) -> Line:
        source = materials[who].source(item.print)
        each = each_count(item, source)
        if isinstance(source, Deck) and not item.cards:  # An entry can continue over several cards.
            each = item.copies * len(materials[who].picked(item).dealt())
        name = materials[who].name(item)
        if back := next((back for front, back in pairs if front is item), None):
            name = words("kit-back-to-back", front=name, back=materials[who].name(back))
        return line(who, name, each, bool(source and source.folder == "decks"), item.every)

    lines = {
        who: [printed(who, item) for item in kit.items[who] if not any(item is back for _, back in pairs)]
        for who in ("player", "table", "gm")
    }
    if "zine" in extras:
        lines["player"].append(line("player", words("kit-zine")))
    if "tents" in extras:
        lines["player"].append(line("player", words("kit-tent"), is_card=True))
    lines["table"][:0] = [line("table", words(f"kit-{name}")) for name in ("sign", "sign-up") if name in extras]
    job = PackingList(
        _letterhead(context),
        _facts(game, order),
        tuple((who, tuple(listed)) for who, listed in lines.items() if listed),
        tuple(line(one.per, one.name, one.count) for one in kit.bring),
        tuple(piles),
        tuple(steps),
        tuple(finishing.items()),
    )
    return context.run(job, game.place)
