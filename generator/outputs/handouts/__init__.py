"""Handouts: prose set as large as fits its pages, or the panels of a leaflet or a GM's screen."""

from dataclasses import replace

from generator.model.designs import CardBlock
from generator.model.entries import icons_in
from generator.model.prints import Handout
from generator.model.sizes import Paper
from generator.model.text import walk
from generator.outputs.cards.in_prose import with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.handouts.leaflets import LeafletPdf
from generator.outputs.handouts.plain import HandoutPdf
from generator.outputs.handouts.screens import ScreenPdf
from generator.outputs.page_frame import frame_for
from generator.outputs.whole_pages import Document, document, on_paper
from generator.pdf.imposing.spreads import flip_edge, leaflet_sides
from generator.pdf.jobs import Collation


def handout_pages(context: BuildContext, handout: Handout, paper: Paper) -> Document:
    """One copy, at its own size. A leaflet's pages are the outside and the inside of its sheet."""
    icons = icons_in(handout.prose.nodes) | {handout.icon}
    for card in (node for node in walk(handout.prose.nodes) if isinstance(node, CardBlock)):
        icons |= set(card.design.icons) if card.design else {card.entry.icon}
    frame, printed = frame_for(context, handout, paper, icons - {""}), with_printed_cards(context, handout)
    if not handout.is_leaflet:
        job = ScreenPdf(frame, printed) if handout.fold else HandoutPdf(frame, printed)
        return document(context.run(job, handout.place))
    panels = document(context.run(LeafletPdf(replace(frame, is_small=True), printed), handout.place))
    sides = leaflet_sides(handout.fold, frame.paper, panels, context.style.is_mirrored)
    info = context.pdf_info(handout.name, flip_edge(frame.paper) if context.options.layout == "duplex" else "")
    return document(context.runner.run(Collation(frame.paper, tuple(sides), (), info)))


def handout_pdf(context: BuildContext, handout: Handout, paper: Paper) -> bytes:
    return on_paper(context, handout, [handout_pages(context, handout, paper)], paper)
