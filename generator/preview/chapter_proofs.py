"""Pictures of one file's chapters, made without the rest of the rulebook, and of a kit's zine."""

from collections.abc import Sequence
from dataclasses import replace

from generator.model.game import Chapter
from generator.model.prints import Kit
from generator.model.sizes import Paper
from generator.outputs.book.jobs import SectionPdf
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Plan
from generator.outputs.book.rulebook import book_look
from generator.outputs.book.stretches import typeset
from generator.outputs.cards.in_prose import with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.kit.zine import zine_side
from generator.preview.proofs import CARD_DPI, FacePicture, Figure, PagePictures, Proof


def chapter_proof(context: BuildContext, chapters: Sequence[Chapter], paper: Paper) -> Proof:
    """The pages have no numbers, and links have no page references, since only the whole book could give those."""
    printed = {chapter.id: with_printed_cards(context, chapter) for chapter in chapters}
    game = replace(context.game, chapters=tuple(printed.get(one.id, one) for one in context.game.chapters))
    layout = PageLayout(game.book.size or paper.size, game.book.columns, trimmed=bool(game.book.size))
    anchors = {chapter.address.anchor for chapter in chapters}
    sections = ([one for one in section if one.anchor in anchors] for section in Plan(game, layout).sections())
    look, absent = book_look(context, layout), tuple(game.names)
    names = {address.anchor: name for address, name in game.names.items() if address.type in ("chapter", "heading")}
    figures: list[Figure] = []
    starting = [(replace(first, runs_on=False), *rest) for first, *rest in filter(None, sections)]
    for job, section, notes in typeset(starting, lambda some: SectionPdf(look, some, absent=absent), context.runner):
        context.pass_on(notes, job.passages[0].place)
        for page, (png, size) in zip(section.pages, context.runner.run(PagePictures(section.source)), strict=True):
            headings = tuple((names[one], top / size.height) for one, (_, top) in page.anchors.items() if one in names)
            figures.append(Figure(f"Page {len(figures) + 1}", size, png, headings=headings))
    return Proof.of(figures, "pages")


def zine_proof(context: BuildContext, kit: Kit) -> Proof:
    """Its panels, upright and in reading order."""
    side = zine_side(context, kit)
    faces = enumerate((placement.face for placement in side.placements) if side else (), 1)
    return Proof.of([Figure(f"Page {n}", face.size, FacePicture.of(face, CARD_DPI)) for n, face in faces], "pages")
