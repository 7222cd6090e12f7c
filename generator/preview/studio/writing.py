"""The Write screen: the game's text files, the text of one, and its pages."""

from collections.abc import Iterator, Mapping
from itertools import islice

from generator.diagnostics import Problem
from generator.load.context import YAML_SUFFIXES
from generator.load.files.folder import Folder
from generator.load.resolve.prose.documents import MARKDOWN_SUFFIXES, title_from
from generator.model.game import Chapter, Game
from generator.model.prints import Handout, Kit
from generator.outputs.context import BuildContext
from generator.pipeline.output_folder import MANIFEST
from generator.preview.chapter_proofs import chapter_proof, zine_proof
from generator.preview.editing.text_files import SUFFIXES, TextFile
from generator.preview.proofs import Proof
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio import prints
from generator.preview.studio.notes import Notes, View

_MOST_FILES = 3_000
# These are listed even if the game lacks them, since a hint may say to add something to one.
_OFFERED = ("game", "kinds", "prints", "layouts", "rolls", "tables", "dice")


def part_of(name: str) -> str:
    """Whether a file is one of the `chapters`, one of the `handouts`, or `other`."""
    parts = {"rules": "chapters", "handouts": "handouts"} if name.lower().endswith(MARKDOWN_SUFFIXES) else {}
    return parts.get(name.partition("/")[0], "other")


def text_files(folder: Folder, inside: str = "") -> Iterator[str]:
    """A folder's own files come before those in its folders. Pictures and what a build wrote are left out."""
    names = [f"{inside}/{child}".lstrip("/") for child in folder.names(inside)]
    folders = [name for name in names if (folder.root / name).is_dir()]
    texts = (name for name in names if name.lower().endswith(SUFFIXES) and not name.lower().endswith(".svg"))
    yield from (name for name in texts if name not in folders)
    for name in folders:
        if not (folder.root / name).is_symlink() and not (folder.root / name / MANIFEST).exists():
            yield from text_files(folder, name)


def files_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """Chapters come in the order of the book, and go by their titles."""
    folder, titles = Folder(snapshot.path), dict[str, str]()
    if game := snapshot.newest_game:
        titled = [(one.place, one.title) for one in game.chapters]
        titled += [(one.place, one.name) for one in game.prints.values() if isinstance(one, Handout)]
        for place, title in titled:
            titles.setdefault(place.file if place else "", title)
    order = {file: number for number, file in enumerate(titles)}
    names = sorted(islice(text_files(folder), _MOST_FILES), key=lambda one: order.get(folder.shown(one), len(order)))

    absent = [f"{stem}.yaml" for stem in _OFFERED if not folder.named(stem, YAML_SUFFIXES)]

    def row(name: str) -> View:
        title = name if part_of(name) == "other" else titles.get(folder.shown(name)) or title_from(name)
        return {"file": name, "part": part_of(name), "title": title, "exists": name not in absent}

    return {"files": list(map(row, (*names, *absent)))}


def file_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    file = TextFile(snapshot.path, query.get("file", ""))
    return {"file": file.name, "part": part_of(file.name), "exists": file.exists, "values": {"text": file.text or ""}}


def pages_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """The pages of a chapter's or a handout's file."""
    name = query.get("file", "")
    file = Folder(snapshot.path).shown(name)
    for game in filter(None, (snapshot.newest_game, snapshot.game)):
        for one in game.prints.values():
            if isinstance(one, Handout) and one.place and one.place.file == file:
                stem = f"{one.folder}/{one.id}"
                return prints.proof_view(snapshots, snapshot, {"stem": stem}) | {"stem": stem}
    snapshot = snapshot.unbroken(lambda game: _printed_from(game, file) or None)
    if not (snapshot.failed or (snapshot.game and _printed_from(snapshot.game, file))):
        hint = "It has no text, is not listed in prints.yaml, or is for the GM, whose pages need `--audience gm`."
        raise Problem("this file has no pages", hint)

    def make(context: BuildContext) -> Proof | None:
        with context.report.catching(context.game.place):
            if isinstance(printed := _printed_from(context.game, file), Kit):
                return zine_proof(context, printed)
            return chapter_proof(context, printed, context.options.papers[0])
        return None

    made = snapshots.make(snapshot, "chapter", make, name)
    figures = made.value.figures if made.value else {}
    return {
        "figures": [prints.figure_view(one, prints.picture_address("chapter", key)) for key, one in figures.items()],
        "stem": "rulebook" if part_of(name) == "chapters" else "",
        "stale": snapshot.failed or made.is_older,
        "notes": Notes(snapshot).views(made.notes),
    }


def _printed_from(game: Game, file: str) -> Kit | tuple[Chapter, ...]:
    """The kit whose zine a file is, or else its chapters. A file that holds a whole book has several."""
    if game.kit and game.kit.zine and game.kit.zine.place and game.kit.zine.place.file == file:
        return game.kit
    return tuple(one for one in game.chapters if one.place and one.place.file == file)
