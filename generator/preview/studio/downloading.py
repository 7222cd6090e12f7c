"""The Download screen: what `build`, `kit` and `export` would write, as a PDF or a zip file."""

import io
import json
import posixpath
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Problem, Report
from generator.load.game import load_whole_game
from generator.load.translations import load_languages
from generator.model.audience import for_audience
from generator.model.game import Game
from generator.model.secrets import GM, PLAYERS
from generator.outputs.addresses import downloads
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.exports import request as exports
from generator.outputs.exports.formats import FORMATS
from generator.outputs.exports.presets import PRESETS
from generator.outputs.exports.printers import LULU, PRINTERS
from generator.outputs.kit.order import MOST_PLAYERS, MOST_TABLES, Order
from generator.outputs.own_css import check_css
from generator.outputs.parts import PARTS
from generator.pipeline import stopping
from generator.pipeline.builder import Build, build
from generator.pipeline.editions import editions_of
from generator.pipeline.kits import make_kit
from generator.pipeline.output_folder import OutputFolder
from generator.pipeline.publishing import GM_NOTE, Publisher
from generator.pipeline.runner import JobRunner
from generator.preview.answers import Answer, Request
from generator.preview.proofs import pdf_file
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.editor import Editor
from generator.preview.studio.hints import worded_for_controls
from generator.preview.studio.notes import View

Files = dict[str, bytes]


def offers_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    return {
        "formats": [
            {"id": one.name, "description": one.description, "advice": one.advice, "options": list(one.options)}
            for one in FORMATS.values()
        ],
        "presets": {key: preset.name for key, preset in PRESETS.items()},
        "printers": {key: printer.name for key, printer in PRINTERS.items()},
        "mostTables": MOST_TABLES,
        "mostPlayers": MOST_PLAYERS,
        "layout": snapshot.options.layout,
        "ink": "low" if snapshot.options.low_ink else "full",
    }


@dataclass(frozen=True)
class _Wanted:
    """`asked` is what was filled in on the screen."""

    path: Path
    asked: Mapping[str, str]
    options: PrintOptions
    runner: JobRunner
    report: Report

    @property
    def audience(self) -> str:
        return GM if self.asked.get("audience") == GM else PLAYERS

    def stop_if_failed(self) -> None:
        if error := next((note for note in self.report if note.severity == "error"), None):
            raise Problem(f"{error.message}{f', at {error.place}' if error.place else ''}", error.hint)

    def load(self, audience: str) -> Game:
        whole = load_whole_game(self.path, self.report, audience=audience)
        self.stop_if_failed()
        assert whole
        return whole

    def count(self, name: str, most: int) -> int:
        if (typed := self.asked.get(name, "")) not in map(str, range(1, most + 1)):
            raise Problem(f"there can be from 1 to {most} {name}")
        return int(typed)


def download(editor: Editor, request: Request) -> Answer:
    asked = {name: str(value) for name, value in json.loads(request.body).items()}
    what, snapshot = asked.get("what", ""), editor.snapshots.latest()
    # An error stops the workers that it happened in, so these are not the ones that draw the proofs.
    with JobRunner() as runner:
        wanted = _Wanted(snapshot.path, asked, _options(snapshot.options, asked), runner, Report())
        if what == "pdf":
            return Answer(_pdf(wanted, editor.snapshots.audience), "application/pdf")
        files = {"site": _site, "kit": _kit}.get(what, _export)(wanted)
    wanted.stop_if_failed()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in sorted(files.items()):
            archive.writestr(name, data)
    return Answer(packed.getvalue(), "application/zip")


def _options(usual: PrintOptions, asked: Mapping[str, str]) -> PrintOptions:
    """The options that the studio was started with, and those chosen on the screen in their place."""
    papers = tuple(paper for paper in usual.papers if paper.id == asked.get("paper")) or usual.papers
    layout = asked["layout"] if asked.get("layout") in ("duplex", "fronts", "fold") else usual.layout
    low_ink = asked["ink"] == "low" if asked.get("ink") else usual.low_ink
    return replace(usual, papers=papers, layout=layout, low_ink=low_ink)


def _gm_note(game: Game) -> Files:
    return {GM_NOTE: f"{game.titled(game.words('gm-copy'))}\n".encode()}


def _pdf(wanted: _Wanted, audience: str) -> bytes:
    context = BuildContext(for_audience(wanted.load(audience)), wanted.options, wanted.runner, wanted.report)
    if not (chosen := next((one for one in downloads(context.game) if one.stem == wanted.asked.get("stem")), None)):
        raise Problem("there is no such print", "It may have been renamed or removed.")
    data = pdf_file(context, chosen, wanted.options.papers[0])
    wanted.stop_if_failed()
    return data


def _site(wanted: _Wanted) -> Files:
    """The game's whole output folder, with index.html at the top, as hosts such as itch.io want it."""
    wholes = load_languages(wanted.path, wanted.report, True, wanted.audience, "", load_whole_game)
    wanted.stop_if_failed()
    request = Build([for_audience(whole) for whole in wholes], list(PARTS.values()), wanted.options)
    scratch = tempfile.TemporaryDirectory(prefix="rulepress-")
    with stopping.tidied(scratch.cleanup):
        publisher = Publisher(OutputFolder(Path(scratch.name)), editions_of(wholes), None, wanted.report)
        build(request, publisher, wanted.runner, wanted.report, lambda done, total, name: None)
        top = Path(scratch.name, wholes[0].folder)
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()}


def _kit(wanted: _Wanted) -> Files:
    order = Order(
        wanted.count("tables", MOST_TABLES), wanted.count("players", MOST_PLAYERS), full=wanted.asked.get("full") == "1"
    )
    options = replace(wanted.options, papers=wanted.options.papers[:1])
    whole = BuildContext(wanted.load(PLAYERS), options, wanted.runner, wanted.report)
    kit = make_kit(whole, order, lambda: wanted.load(GM))
    return {one.run.file: one.data for one in kit.files} | (_gm_note(whole.game) if kit.secrecy else {})


def _export(wanted: _Wanted) -> Files:
    asked = wanted.asked
    if not (chosen := FORMATS.get(asked.get("what", ""))):
        raise Problem("there is no such download")
    preset, whole = PRESETS.get(asked.get("preset", "")), wanted.load(wanted.audience)
    usual = wanted.options
    look = PrintOptions(bleed=(preset or chosen).bleed, low_ink=usual.low_ink, templates=usual.templates)
    context = BuildContext(for_audience(whole), look, wanted.runner, wanted.report)
    check_css(context)
    request = exports.Request(
        decks=(),
        preset=preset,
        base_url=_unpacked_at(asked.get("base-url", "").strip()) if "base-url" in chosen.options else "",
        say=lambda line: None,
        printer=PRINTERS.get(asked.get("printer", ""), LULU),
        spine=exports.parse_spine(asked["spine"]) if asked.get("spine") else None,
        in_cmyk=False,
    )
    with worded_for_controls():
        made = chosen.make(context, request)
    files = {posixpath.join(name, file.path): file.data for name in made for file in made[name]}
    return files | (_gm_note(whole) if wanted.audience == GM else {})


def _unpacked_at(typed: str) -> str:
    if not typed:
        raise Problem("say where the files will be", "Give a web address, or the folder that you will unpack them in.")
    folder = Path(typed).expanduser()
    return exports.local_url(folder) if folder.is_absolute() else exports.parse_base_url(typed)
