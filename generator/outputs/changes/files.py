"""The PDFs of a list of changes."""

from collections.abc import Iterator
from dataclasses import replace

from generator.model.prints import Deck
from generator.model.sizes import Paper
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.deck import CardSet, card_set, reprinted
from generator.outputs.cards.sheets import cut_sheets, in_grid, printing_order
from generator.outputs.changes.found import Changes, Recut
from generator.outputs.changes.handout import handout_pdfs, list_pdf
from generator.outputs.changes.listing import taken_out
from generator.outputs.context import Artifact, BuildContext
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot

_LONGEST_LABEL = 50


def changes_files(context: BuildContext, changes: Changes) -> list[Artifact]:
    """For each paper: the handout, the full list if the handout is shortened, and the cards to cut, if any.

    There are no files if nothing has changed.
    """
    sets = [made for one in changes.recuts if one.put_in and (made := _card_set(context, one)).cards]
    files = []
    for paper in context.options.papers if changes and not context.report.failed else ():
        page, full = handout_pdfs(context, changes, paper)
        pdfs = {
            "handout": page,
            "full-list": full,
            "cards": _cards_pdf(context, changes, sets, paper) if sets else None,
        }
        files += [Artifact(f"{name}-{paper.id}.pdf", data) for name, data in pdfs.items() if data]
    return files


def _card_set(context: BuildContext, recut: Recut) -> CardSet:
    """Only the cards or tokens that must be printed again."""
    source = recut.source
    assert source
    if isinstance(source, Deck):
        return reprinted(context, source, recut.copies, recut.blanks)
    faces = tuple(replace(face, copies=n) for face, n in zip(source.faces, recut.copies, strict=False) if n)
    return card_set(context, replace(source, faces=faces))


def _cards_pdf(context: BuildContext, changes: Changes, sets: list[CardSet], paper: Paper) -> bytes:
    """The cards to cut, and then the checklist. Decks of one size and shape share their sheets."""
    options, alike = context.options, dict[object, list[CardSet]]()
    for one in sets:
        alike.setdefault((one.size, one.shape, one.is_nested), []).append(one)
    bundles: dict[str, list[Cutout]] = {}
    for group in alike.values():
        label = ", ".join(one.name for one in group)
        label = label if len(label) <= _LONGEST_LABEL else f"{label[:_LONGEST_LABEL]}…"
        label += f" {len(bundles) + 1}" if label in bundles else ""
        bundles[label] = [Cutout.of(card, one) for one in group for card in one.dealt()]
    sheets = cut_sheets(context, paper, bundles, {icon for one in sets for icon in one.icons}, in_grid)
    sides, flip = printing_order([sheet for bundle in sheets.values() for sheet in bundle], options.flip)
    title = context.game.words("changes-since", old=changes.since)
    info = context.pdf_info(title, flip)
    return context.runner.run(Imposition((*sides, *_checklist(context, changes, title, paper)), info))


def _checklist(context: BuildContext, changes: Changes, title: str, paper: Paper) -> Iterator[Side]:
    """Pages that list the old cards to take out. They come last, so that fronts and backs stay paired."""
    from generator.pdf.imposing.merging import page_count

    words = context.game.words
    if items := list(taken_out(changes.recuts, words)):
        source = SourcePdf.of(list_pdf(context, title, {words("changes-take-out"): items}, paper))
        middle = Spot(paper.size.width / 2, paper.size.height / 2)
        for page in range(page_count(source.data)):
            yield Side(paper.size, (Placement(SourcePage(source, page, paper.size), middle),))
