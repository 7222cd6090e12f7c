"""Pictures of a print, drawn from the same PDF pages that go to the printer."""

import io
from collections import Counter
from dataclasses import dataclass, field, replace

from generator.model.entries import Entry
from generator.model.prints import Deck, Slips, Tokens
from generator.model.sizes import INCH, Paper, Size
from generator.outputs.addresses import Download
from generator.outputs.book import book_files
from generator.outputs.book.rulebook import laid_out
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.deck import CardSet, card_set
from generator.outputs.cards.sheets import proof_lines
from generator.outputs.context import BuildContext
from generator.outputs.slips import slip_set
from generator.outputs.tasks import print_files
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot
from generator.preview.typesetting import Fitted, OnlyChangedCards, digest

CARD_DPI, _PAGE_DPI = 220, 150
# A board is drawn at a lower resolution than a card.
_MOST_PIXELS = 2400


def _pngs(pdf: bytes, dpi: float) -> list[tuple[bytes, Size]]:
    from generator.pdf.finishing.raster import page_images

    files = []
    for image in page_images(pdf, dpi):
        image.save(file := io.BytesIO(), "png", compress_level=1)
        files.append((file.getvalue(), Size(image.width * INCH / dpi, image.height * INCH / dpi)))
    return files


@dataclass(frozen=True)
class FacePicture:
    """The job that draws one card or page as a PNG."""

    side: Side
    dpi: int = CARD_DPI

    @staticmethod
    def of(face: SourcePage, dpi: int) -> "FacePicture":
        return FacePicture(Side(face.size, (Placement(face, _centre(face)),)), dpi)

    def run(self) -> bytes:
        dpi = min(self.dpi, _MOST_PIXELS * INCH / max(self.side.size.width, self.side.size.height))
        return _pngs(Imposition((self.side,)).run(), dpi)[0][0]


@dataclass(frozen=True)
class PagePictures:
    """The job that draws every page of a PDF, each as a PNG with its size."""

    pdf: SourcePdf

    def run(self) -> list[tuple[bytes, Size]]:
        return _pngs(self.pdf.data, _PAGE_DPI)


@dataclass(frozen=True)
class Figure:
    """One picture in a proof. If `picture` is a job, it is run when the page asks. It is None for a faulty card.

    `headings` are those on a chapter's page, each with how far down it is, from 0 to 1.
    """

    caption: str
    size: Size
    picture: bytes | FacePicture | None
    copies: int = 1
    shape: str = "rectangle"
    entry: Entry | None = None
    is_back: bool = False
    headings: tuple[tuple[str, float], ...] = ()

    @property
    def id(self) -> str:
        """A digest of the picture, for its address."""
        return digest(self.picture if isinstance(self.picture, bytes) else repr(self.picture))


@dataclass(frozen=True)
class Proof:
    """`fitted` keeps a deck's cards for the next edit. `form` is `cards`, `pages` or `spreads`."""

    figures: dict[str, Figure]
    form: str
    fitted: Fitted = field(default_factory=dict)

    @staticmethod
    def of(figures: list[Figure], form: str, fitted: Fitted | None = None) -> "Proof":
        seen: Counter[str] = Counter()
        by_id = {}
        for figure in figures:
            seen[name := figure.id] += 1
            by_id[f"{name}-{seen[name]}"] = figure
        return Proof(by_id, form, fitted or {})


def pdf_file(context: BuildContext, download: Download, paper: Paper) -> bytes:
    context = replace(context, options=replace(context.options, papers=(paper,)))
    files = print_files(context, download) if download.source else book_files(context, (paper,))
    return next(file.data for file in files if file.path == download.path(paper))


def proof(context: BuildContext, download: Download, paper: Paper, earlier: Proof | None) -> Proof:
    """The pictures of one download. Cards that are unchanged since the `earlier` proof are not typeset again."""
    source = download.source
    if isinstance(source, Deck | Tokens):
        runner = OnlyChangedCards(context.runner, earlier.fitted if earlier else {})
        cards = card_set(replace(context, runner=runner), source)
        entries = source.entries if isinstance(source, Deck) else ()
        return Proof.of(card_figures(cards, context.options.proof, entries), "cards", runner.fitted)
    if isinstance(source, Slips):
        return Proof.of(card_figures(slip_set(context, source), with_lines=False), "cards")
    if not source and not download.finish:
        book, size = laid_out(context, paper.size), context.game.book.size or paper.size
        bound = SourcePdf.of(book.bound().pdf)
        pictures = (FacePicture.of(SourcePage(bound, number, size), _PAGE_DPI) for number in range(book.pages))
        return Proof.of([Figure(f"Page {number}", size, one) for number, one in enumerate(pictures, 1)], "spreads")
    pages = enumerate(context.runner.run(PagePictures(SourcePdf.of(pdf_file(context, download, paper)))), 1)
    return Proof.of([Figure(f"Page {number}", size, png) for number, (png, size) in pages], "pages")


def _centre(face: SourcePage) -> Spot:
    return Spot(face.size.width / 2, face.size.height / 2)


def card_figures(
    cards: CardSet, with_lines: bool, entries: tuple[Entry, ...] = (), dpi: int = CARD_DPI
) -> list[Figure]:
    """Each card, then its own back if it has one. A back that several share comes once, at the end.

    Any of `entries` that could not be made keeps its place.
    """
    shape = cards.shape if cards.is_nested else "rectangle"
    clip = Cutout.of(cards.cards[0], cards).clip if cards.cards else ()

    def figure(face: SourcePage, caption: str, copies: int = 1, entry: Entry | None = None) -> Figure:
        lines = proof_lines([_centre(face)], cards.size, shape) if with_lines else ()
        job = FacePicture(Side(face.size, (Placement(face, _centre(face), clip=clip),), lines), dpi)
        return Figure(caption, face.size, job, copies, shape, entry)

    backs = Counter(card.back for card in cards.cards if card.back and card.back != card.front)
    figures = []
    for card in cards.cards:
        name = f"{card.name}, part {card.part}" if card.part else card.name
        figures.append(figure(card.front, name, card.copies, card.entry))
        if card.back and backs[card.back] == 1:
            figures.append(replace(figure(card.back, f"Back of {name}", entry=card.entry), is_back=True))
    made = {id(card.entry) for card in cards.cards}
    figures += [Figure(one.name, cards.size, None, one.copies, shape, one) for one in entries if id(one) not in made]
    order = {id(entry): number for number, entry in enumerate(entries)}
    figures.sort(key=lambda one: order.get(id(one.entry), len(order)))
    return [*figures, *(replace(figure(back, "Back"), is_back=True) for back, uses in backs.items() if uses > 1)]
