"""The rulebook, and the same as a folded booklet."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from generator.diagnostics import Diagnostic, Problem
from generator.model.entries import EntriesBlock, Entry
from generator.model.game import Game
from generator.model.sizes import Paper, Size
from generator.model.tables import TableBlock
from generator.model.text import Address, Heading, Link, Nodes, Prose, walk
from generator.outputs.credits import icon_credit, notice
from generator.outputs.html.printing import Printing
from generator.outputs.stationery import MARGIN, Stationery, stationery
from generator.outputs.workshop import Workshop
from generator.pdf.geometry import booklet_order
from generator.pdf.pages import Face, Imposition, Placement, Side, Spot, Stock

_SIDE_MARGIN = 21
# A booklet page drops this much of each side margin, so that its type is as large as can be.
_BOOKLET_CROP = 4


@dataclass(frozen=True)
class Section:
    """A part of the reference at the back."""

    id: str
    title: str
    nodes: Nodes


def _sort_key(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name.casefold()) if c.isalnum() or c == " ").strip()


def _reference(game: Game, glossary: list[Entry]) -> Iterator[Section]:
    """Whatever no chapter shows, so that the book is complete and every link has a page to lead to."""
    blocks = list(walk(node for chapter in game.chapters for node in chapter.prose.nodes))
    shown = {entry.address for block in blocks if isinstance(block, EntriesBlock) for entry in block.entries}
    shown |= {block.table.address for block in blocks if isinstance(block, TableBlock)}
    shown |= {entry.address for entry in glossary if game.kinds[entry.kind].listed(entry) in ([], ["text"])}
    for kind in game.kinds.values():
        if entries := tuple(entry for entry in game.entries[kind.id].values() if entry.address not in shown):
            fields = tuple(kind.fields[name] for name in kind.listed_fields)
            block = EntriesBlock(kind_name=kind.name, entries=entries, fields=fields, style="list")
            yield Section(f"kind.{kind.id}", kind.plural, (*kind.text.nodes, block))
    if tables := tuple(TableBlock(table=table) for table in game.tables.values() if table.address not in shown):
        yield Section("tables", game.words("tables"), tables)


@dataclass
class _IndexLine:
    name: str
    kind: str
    anchors: list[str] = field(default_factory=list)


class _BookHtml(Printing):
    """Remembers where each thing is shown and mentioned, for page references and the index."""

    def __init__(self, sheet: Stationery, game: Game) -> None:
        super().__init__(sheet.style, "book", (sheet.paper.width - 2 * _SIDE_MARGIN, sheet.paper.height * 0.5))
        self.game = game
        self.chapter = ""
        self.linked: set[Address] = set()
        self._homes: dict[Address, str] = {}
        self._mentions: dict[Address, dict[str, str]] = {}
        self._cited: set[Address] = set()

    def in_chapter(self, chapter: str, prose: Prose) -> Markup:
        self.chapter, self._cited = chapter, set()
        rendered = self(prose)
        self.chapter = ""
        return rendered

    def anchor(self, address: Address) -> Markup:
        if address in self._homes:
            return Markup()
        self._homes[address] = self.chapter
        return Markup(' id="{}"').format(address.anchor)

    def heading(self, node: Heading, text: Markup) -> Markup:
        self._cited = set()
        anchor = self.anchor(Address("heading", node.id, self.chapter)) if node.id else ""
        return Markup("<h{0}{1}>{2}</h{0}>").format(node.level if node.id else 3, anchor, text)

    def folio(self, anchor: str) -> Markup:
        return Markup('<a class="folio" href="#{}"></a>').format(anchor)

    def link(self, node: Link, label: Markup) -> Markup:
        target, own = node.target, Markup()
        if target.type == "row":
            target = Address("table", target.group)
        self.linked.add(target)
        mentions = self._mentions.setdefault(target, {})
        if self.chapter and self.chapter not in mentions:
            mentions[self.chapter] = f"mention.{len(mentions)}.{target.anchor}"
            own = Markup(' id="{}"').format(mentions[self.chapter])
        link = Markup('<a href="#{}"{}>{}</a>').format(target.anchor, own, label)
        # Automatic links are many, and a page number after each would bury the text.
        if node.automatic or not self.chapter or target in self._cited:
            return link
        self._cited.add(target)
        return link + Markup(' <span class="see">({}&nbsp;{})</span>').format(
            self.style.words("see-page"), self.folio(target.anchor)
        )

    def index(self) -> list[_IndexLine]:
        """Each thing's own page, then its first mention in each other chapter."""
        lines = []
        for address, home in self._homes.items():
            if address.type != "row":
                kind = self.game.kinds[address.group].name if address.type == "entry" else ""
                others = [anchor for chapter, anchor in self._mentions.get(address, {}).items() if chapter != home]
                lines.append(_IndexLine(self.game.names[address], kind, [address.anchor, *others]))
        return sorted(lines, key=lambda line: (_sort_key(line.name), line.kind))


@dataclass(frozen=True)
class BookPdf:
    """`game` has no prints or icons, which the book does not show; `icon_credit` names their authors."""

    sheet: Stationery
    game: Game
    icon_credit: str

    def run(self) -> tuple[bytes, int, list[Diagnostic]]:
        game, html = self.game, _BookHtml(self.sheet, self.game)
        glossary = [entry for entry in game.glossary if game.kinds[entry.kind].glossary]
        pages = html.lay_out(
            "print/book.html",
            sheet=self.sheet,
            game=game,
            side_margin=_SIDE_MARGIN,
            outline=[
                (one, [n for n in one.prose.nodes if isinstance(n, Heading) and n.level == 2]) for one in game.chapters
            ],
            reference=list(_reference(game, glossary)),
            glossary=sorted(glossary, key=lambda entry: _sort_key(entry.name)),
            icon_credit=self.icon_credit,
        )
        for number, page in enumerate(pages, 1):
            boxes = page.boxes
            if any(
                name.startswith("wide") and box.right > self.sheet.paper.width - MARGIN for name, box in boxes.items()
            ):
                raise Problem(
                    f"a table on page {number} of the rulebook is too wide for the page", "Give it fewer columns."
                )
        if pages[0].boxes["flow"].height > pages[0].boxes["slot"].height:
            raise Problem("the tagline and authors do not fit the rulebook's cover", "Shorten them in game.yaml.")
        return html.document(pages), len(pages), html.warnings


def book_pdf(shop: Workshop, paper: Paper) -> tuple[bytes, int]:
    """The rulebook, and its number of pages."""
    game = shop.game
    sheet = replace(stationery(shop, paper), small_print=notice(game))
    job = BookPdf(sheet, replace(game, prints={}, kit=None, icons=frozenset()), icon_credit(game.icons, game.words))
    data, pages, warnings = shop.press.run(job)
    shop.pass_on(warnings, game.place)
    return data, pages


def booklet_pdf(shop: Workshop, book: bytes, pages: int, paper: Paper) -> bytes:
    """Two pages to a side, in the order that makes a booklet when the stack is folded."""
    size, stock, flip = paper.size, Stock.of(book), shop.options.flip
    half = Size(size.height / 2, size.width)
    scale = round(min(half.width / (size.width - 2 * _BOOKLET_CROP), half.height / size.height) * 0.985, 4)
    sides = []
    for number, pair in enumerate(booklet_order(pages)):
        # Turned over its long edge, the paper comes back upside down.
        upside_down = number % 2 and flip == "long"
        heights = (0.75, 0.25) if upside_down else (0.25, 0.75)
        spots = [Spot(size.width / 2, size.height * share, 270 if upside_down else 90) for share in heights]
        placed = (
            Placement(Face(stock, n, size), spot, scale) for n, spot in zip(pair, spots, strict=True) if n is not None
        )
        sides.append(Side(size, tuple(placed), sideways=True))
    game = shop.game
    title = f"{game.title}: {game.words('booklet')}"
    return shop.press.run_here(Imposition(title, tuple(sides), flip, notice(game), game.language))
