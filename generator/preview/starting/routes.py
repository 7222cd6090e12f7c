"""What the server answers until there is a game. After that, it passes each request on to the game's own routes."""

import json
import queue
import secrets
import tempfile
import threading
from pathlib import Path
from typing import Any

from generator import bundled
from generator.diagnostics import Diagnostic, Place, Problem, Report, counted
from generator.load import limits
from generator.load.content.index import slug
from generator.load.context import run
from generator.load.fields import glyphs
from generator.load.files.nodes import Scalar
from generator.load.game import is_game, load_whole_game
from generator.load.tabular.paths import follow
from generator.load.tabular.workbooks import PICTURES_NOT_READ
from generator.pipeline import stopping
from generator.pipeline.starter import STARTERS, copied_files, starter_files, title_for, write_new_folder
from generator.preview.answers import OWN, Answer, Request, as_json, plain, refusal
from generator.preview.routes import STUDIO_POLICY, Routes, asset
from generator.preview.starting.importing import Choice, imported_files
from generator.preview.starting.pictures import embedded_pictures
from generator.preview.starting.spreadsheet import SUFFIXES, Tab, read_tabs

View = dict[str, Any]
_EXAMPLES, _LONGEST_EXAMPLE, _MOST_NOTES = 3, 80, 12


class Start:
    """`folder` is where `studio` was pointed. `chosen` gets the game's folder once the user has settled on one.

    Whoever waits for that calls `hand_over`. Without `offers` there is a game already, and requests wait for it.
    """

    def __init__(self, folder: Path, key: str, offers: bool) -> None:
        self.folder, self.key, self.offers = folder, key, offers
        self.chosen: queue.Queue[Path] = queue.Queue()
        self.ticket = secrets.token_urlsafe(18)
        self._is_ticket_used = False
        self._routes: Routes | None = None
        self._handed_over = threading.Event()
        self._lock = threading.Lock()

    def hand_over(self, routes: Routes) -> None:
        self._routes = routes
        self._handed_over.set()

    def answer(self, request: Request) -> Answer:
        if request.path == f"{OWN}open/{self.ticket}":
            return self._let_in()
        if routes := self._game():
            return routes.answer(request)
        if request.path.startswith(f"{OWN}studio/"):
            return asset(request.path.removeprefix(OWN))
        if request.path == f"{OWN}api/start" and request.has_key:
            return as_json(self._offers())
        if request.path.startswith(f"{OWN}api/"):
            return refusal("this page does not have the key", "Open the studio's address from the terminal.", 403)
        if request.path.startswith(f"{OWN}after/"):
            return plain("There is no game yet.", 503)
        return Answer((bundled.TEMPLATES / "preview" / "start.html").read_bytes(), policy=STUDIO_POLICY)

    def change(self, request: Request) -> Answer:
        if routes := self._game():
            return routes.change(request)
        try:
            with self._lock:
                return as_json(self._act(request))
        except Problem as problem:
            return refusal(problem.message, problem.hint, 422)

    def failure(self, request: Request, note: Diagnostic) -> Answer:
        return self._routes.failure(request, note) if self._routes else refusal(note.message, note.hint, 500)

    def _game(self) -> Routes | None:
        if not self.offers:
            self._handed_over.wait()
        return self._routes

    def _let_in(self) -> Answer:
        """Other users can read a browser's command line, so it gets a ticket that is good once, and not the key."""
        with self._lock:
            was_used, self._is_ticket_used = self._is_ticket_used, True
        address = f"/{OWN}" if was_used else f"/{OWN}#key={self.key}"
        return Answer(f'<!doctype html><meta http-equiv="refresh" content="0; url={address}">'.encode())

    def _games_here(self) -> dict[str, Path]:
        found = (path for pattern in ("*/", "content/*/") for path in sorted(self.folder.glob(pattern)))
        return {path.relative_to(self.folder).as_posix(): path for path in found if is_game(path)}

    def _is_empty(self) -> bool:
        return not any(path.name[0] != "." for path in self.folder.glob("*"))

    def _offers(self) -> View:
        return {
            "folder": str(self.folder.resolve()),
            "isEmpty": self._is_empty(),
            "title": title_for(self.folder.resolve().name if self._is_empty() else ""),
            "here": list(self._games_here()),
            "shipped": [{"id": name, "title": _title(path)} for name, path in _shipped().items()],
            "suffixes": SUFFIXES,
            "largestUpload": limits.WORKBOOK_BYTES,
        }

    def _act(self, request: Request) -> View:
        action, query = request.path.removeprefix(f"{OWN}api/"), request.query
        name, title = query.get("name", ""), " ".join(query.get("title", "").split())
        if self._handed_over.is_set():
            raise Problem("a game has been started already", "Reload this page.")
        if action == "upload-tabs":
            tabs, notes = read_tabs(name, request.body)
            notes = [*_picture_notes(request.body), *(note for note in notes if note.message != PICTURES_NOT_READ)]
            return {"tabs": [_tab_view(tab, len(tabs) == 1) for tab in tabs], "notes": _note_views(notes)}
        if action == "open" and name in self._games_here():
            return self._open(self._games_here()[name])
        if action == "copy" and name in _shipped():
            return self._create(name, copied_files(_shipped()[name]))
        _check_title(title)
        if action == "starter" and name in STARTERS:
            return self._create(title, starter_files(title, name))
        if action == "upload-game":
            files, errors = _tried(imported_files(title, _choices(request)) | embedded_pictures(request.body)[0])
            return {"errors": _note_views(errors)} if errors and not query.get("anyway") else self._create(title, files)
        raise Problem("there is no such way to start")

    def _create(self, title: str, files: dict[str, bytes]) -> View:
        folder = self.folder if self._is_empty() else self.folder / (slug(title) or "my-game")
        with stopping.held_off():
            write_new_folder(folder, files)
        return self._open(folder)

    def _open(self, folder: Path) -> View:
        self.chosen.put(folder)
        self._handed_over.wait()
        return {"errors": []}


def _shipped() -> dict[str, Path]:
    return {path.name: path for path in sorted(bundled.GAMES.glob("*/")) if is_game(path)}


def _title(game: Path) -> str:
    node = run(lambda context: context.yaml("game"), game, Place(str(game)), Report())
    title = follow(node, "title") if node else None
    return title.text if isinstance(title, Scalar) else game.name


def _check_title(title: str) -> None:
    if not title:
        raise Problem("the game has no title", "Give it one. You can change it later.")
    if lacking := glyphs.missing(title, ()):
        raise Problem(f"no font here has {glyphs.describe(lacking)}", "Start with another title, and add a font later.")


def _choices(request: Request) -> list[Choice]:
    tabs = {tab.id: tab for tab in read_tabs(request.query.get("name", ""), request.body)[0]}
    try:
        said = json.loads(request.query["tabs"])
        return [
            Choice(tabs[one["id"]], str(one["kind"]), [*map(str, one["roles"])], one["isGm"], {*one.get("leftOut", ())})
            for one in said
        ]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Problem("the file's tabs have changed", "Choose the file again.") from error


def _tried(files: dict[str, bytes]) -> tuple[dict[str, bytes], list[Diagnostic]]:
    """The files with their schemas, as any new game has, and the errors with which they load."""
    with tempfile.TemporaryDirectory(prefix="rulepress-") as scratch:
        write_new_folder(folder := Path(scratch, "game"), files)
        load_whole_game(folder, report := Report())
        return copied_files(folder), [note for note in report if note.severity == "error"]


def _picture_notes(data: bytes) -> list[Diagnostic]:
    """What becomes of the pictures that are placed in a workbook."""
    (kept, lost), notes = embedded_pictures(data), []
    if kept:
        message = f"{counted(len(kept), 'picture')} in this workbook will be copied into the game, but put on no card"
        notes.append(Diagnostic("warning", message, None, "Afterwards, choose each card's own under Image."))
    if lost:
        message = f"{counted(lost, 'picture')} in this workbook cannot be copied"
        notes.append(Diagnostic("warning", message, None, "Save each as a PNG or JPEG file, and drop it on its card."))
    return notes


def _total_views(tab: Tab) -> list[View]:
    rows = tab.row_texts()
    return [
        {
            "row": one.number,
            "shown": " · ".join(filter(None, map(str.strip, rows[one.number])))[:_LONGEST_EXAMPLE],
            "isLeftOut": one.adds_up,
        }
        for one in tab.total_rows()
    ]


def _tab_view(tab: Tab, is_alone: bool) -> View:
    def examples(heading: str) -> list[str]:
        texts = dict.fromkeys(" ".join(cell.text.split())[:_LONGEST_EXAMPLE] for cell in tab.cells(heading))
        return [text for text in texts if text][:_EXAMPLES]

    doubts = (cell for heading in tab.headings for cell in tab.cells(heading))
    warnings = [Diagnostic("warning", cell.doubt[0], cell.place, cell.doubt[1]) for cell in doubts if cell.doubt]
    return {
        "id": tab.id,
        "name": tab.name,
        "kind": title_for(tab.name) if not is_alone else "Card",
        "count": len(tab.table.rows),
        "isChosen": is_alone or tab.has_cards,
        "isGm": tab.looks_secret,
        "columns": [
            {"heading": heading, "examples": examples(heading), "namesPictures": tab.names_pictures(heading)}
            for heading in tab.headings
        ],
        "totals": _total_views(tab),
        "roles": tab.guessed_roles(),
        "notes": _note_views([*tab.notes, *warnings]),
    }


def _note_views(notes: list[Diagnostic]) -> list[View]:
    views = [
        {"message": f"at {one.place.cell}, {one.message}" if one.place and one.place.cell else one.message}
        | {"hint": one.hint}
        for one in notes[:_MOST_NOTES]
    ]
    more = len(notes) - _MOST_NOTES
    return [*views, {"message": f"there are {more:,} more", "hint": ""}] if more > 0 else views
