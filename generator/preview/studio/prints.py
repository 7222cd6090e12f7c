"""Proofs: a deck as a grid of cards, the book as spreads, and anything else as pages."""

from collections.abc import Callable, Mapping
from typing import TypeVar
from urllib.parse import quote

from generator.diagnostics import Problem
from generator.model.game import Game
from generator.model.prints import Deck, Print, Slips, Tokens
from generator.outputs.addresses import Download, downloads
from generator.outputs.context import BuildContext
from generator.preview.answers import OWN, Answer, plain
from generator.preview.proofs import FacePicture, Figure, Proof, proof
from generator.preview.snapshots import Made, Snapshot, Snapshots
from generator.preview.studio.notes import Notes, View

T = TypeVar("T")


def made(
    snapshots: Snapshots, snapshot: Snapshot, name: str, download: Download, make: Callable[[BuildContext], T]
) -> Made[T | None]:
    """`Snapshots.make`, with any problem that has no place of its own put at the print's place."""

    def placed(context: BuildContext) -> T | None:
        with context.report.catching((download.source or context.game).place):
            return make(context)
        return None

    return snapshots.make(snapshot, name, placed)


def figure_view(figure: Figure, source: str) -> View:
    size = {"width": figure.size.width, "height": figure.size.height, "shape": figure.shape}
    view = {"src": source, "caption": figure.caption, "copies": figure.copies, "isBack": figure.is_back, **size}
    return view | {"headings": figure.headings}


def picture_address(name: str, key: str) -> str:
    """`name` is the one that a proof was made under, and `key` that of one of its figures."""
    return f"/{OWN}pictures/{quote(name)}/{key}.png"


def _download(game: Game | None, stem: str) -> Download | None:
    return next((one for one in downloads(game) if one.stem == stem), None) if game else None


def _source(game: Game, stem: str) -> Print | None:
    """None for the book, which shows the whole game."""
    download = _download(game, stem)
    return download.source if download else None


def proof_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    stem = query.get("stem", "")
    snapshot = snapshot.unbroken(lambda game: _source(game, stem))
    if not (download := _download(snapshot.game, stem) or _download(snapshot.newest_game, stem)):
        raise Problem("there is no such print", "It may have been renamed or removed.")
    source, papers = download.source, snapshot.options.papers
    by_paper = not (isinstance(source, Deck | Tokens | Slips) or download.has_own_size)
    paper = next((one for one in papers if by_paper and one.id == query.get("paper")), papers[0])
    name = f"{download.stem}/{paper.id}"

    def make(context: BuildContext) -> Proof | None:
        own = _download(context.game, stem)  # A print that is new has no version from before an error.
        return proof(context, own, paper, snapshots.last_made(name)) if own else None

    result = made(snapshots, snapshot, name, download, make)
    notes, every = Notes(snapshot), snapshot.all_notes(result.notes)
    sides = {entry.address: both for entry, both in source.sides} if isinstance(source, Deck) else {}
    figures, on_cards = [], set()
    for key, figure in result.value.figures.items() if result.value else ():
        view = figure_view(figure, picture_address(name, key) if figure.picture else "")
        if entry := figure.entry:
            view["owner"] = {"kind": entry.kind, "entry": snapshot.handle(entry.kind, entry.id)}
        if entry and isinstance(source, Deck) and (both := sides.get(entry.address)) and not figure.is_back:
            on_cards.update(own := notes.about(entry, (both.front, both.back), source.size, every))
            view["notes"] = notes.views(own)
        figures.append(view)
    return {
        "figures": figures,
        "form": result.value.form if result.value else "pages",
        "paper": paper.id if by_paper else "",
        "failed": result.failed,
        "stale": snapshot.failed or result.is_older,
        "notes": notes.views(note for note in result.notes if note not in on_cards),
    }


def picture(snapshots: Snapshots, snapshot: Snapshot, address: str) -> Answer:
    name, _, key = address.removesuffix(".png").rpartition("/")
    shown = snapshots.last_made(name) if not snapshot.withholds or snapshots.is_up_to_date(snapshot, name) else None
    if not isinstance(shown, Proof) or key not in shown.figures or not (found := shown.figures[key].picture):
        return plain("There is no such picture.", 404)
    return Answer(snapshots.runner.run(found) if isinstance(found, FacePicture) else found, "image/png", lasting=True)
