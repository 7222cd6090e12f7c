"""Answers the preview's requests, for the site, the PDFs and the studio. No address is used as a path on disk."""

import mimetypes
from collections.abc import Sequence
from functools import cache
from typing import Any

import jinja2

from generator import bundled
from generator.diagnostics import Diagnostic, Problem
from generator.model.sizes import Paper
from generator.outputs.addresses import Download, downloads
from generator.outputs.context import BuildContext
from generator.pipeline.saving import Conflict
from generator.preview import api
from generator.preview.answers import OWN, Answer, Request, as_json, plain, refusal
from generator.preview.checking import site
from generator.preview.proofs import pdf_file
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio import icons, overview, prints
from generator.preview.studio.editor import Editor

# How many seconds a page's request for news is held open.
_PATIENCE = 25
_FOLDER = bundled.TEMPLATES / "preview"
# Python's own table of file types. `mimetypes.guess_type` also reads the system's, which can be wrong about scripts.
_TYPES = mimetypes.MimeTypes()
# The studio's page holds the key, so it runs only its own scripts, and no other page may frame it.
STUDIO_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
# The other style sheets follow these, in the order of their names.
_FIRST_SHEETS = ("base", "frame", "forms", "stage", "proofs")


@cache
def _templates() -> jinja2.Environment:
    """Separate from the game's templates, so that a broken override cannot hide its own error."""
    loader = jinja2.FileSystemLoader(_FOLDER)
    return jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def _render(template: str, snapshot: Snapshot, notes: Sequence[Diagnostic] = (), **view: Any) -> bytes:
    shown = [snapshot.shown(note) for note in snapshot.all_notes(notes)]
    view |= {"version": snapshot.version, "notes": shown, "failed": snapshot.failed}
    view |= {"title": overview.title(snapshot), "own": f"/{OWN}"}
    return _templates().get_template(template).render(**view).encode(errors="replace")


def _typed(name: str, data: bytes) -> Answer:
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return Answer(data, f"{kind}; charset=utf-8" if name.endswith((".css", ".js")) else kind)


def asset(name: str) -> Answer:
    files = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.glob("studio/**/*.*")}
    files |= {f"studio/fonts/{path.name}": path for path in bundled.FONTS.glob("*.ttf")}
    return _typed(name, files[name].read_bytes()) if name in files else plain("There is no such file.", 404)


def _sheets() -> list[str]:
    names = sorted(path.stem for path in _FOLDER.glob("studio/css/*.css"))
    return list(dict.fromkeys((*_FIRST_SHEETS, *names)))


class Routes:
    """With no `editor`, the studio is read-only."""

    def __init__(self, snapshots: Snapshots, editor: Editor | None = None) -> None:
        self.snapshots, self.editor = snapshots, editor

    def answer(self, request: Request) -> Answer:
        if request.path.startswith(OWN):
            return self._own(request, *request.path.removeprefix(OWN).partition("/")[::2])
        if request.path == OWN.rstrip("/"):
            return self._own(request, "", "")
        if request.path == "favicon.ico":  # Browsers ask unprompted, and it is not worth making the site to say no.
            return plain("There is no such file.", 404)
        snapshot = self.snapshots.latest()
        if not snapshot.game:
            return self._page(snapshot, status=500)
        for download in downloads(snapshot.game):
            for paper in snapshot.options.papers:
                if request.path == download.path(paper):
                    return self._pdf(snapshot, download, paper)
        return self._site_file(snapshot, request.path or "index.html")

    def _own(self, request: Request, part: str, rest: str) -> Answer:
        """Answers `/_preview/PART/REST`. Any part that is not known gives the studio's page."""
        if part == "after":
            return plain(self.snapshots.latest(rest, _PATIENCE).version)
        if part == "studio":
            return asset(f"studio/{rest}")
        snapshot = self.snapshots.latest()
        if part == "pictures":
            return prints.picture(self.snapshots, snapshot, rest)
        if part == "icons":
            return icons.picture(snapshot, rest)
        if part == "notes":
            return Answer(_render("notes.html", snapshot, stale=True))
        if part != "api":
            return Answer(_render("studio.html", snapshot, sheets=_sheets()), policy=STUDIO_POLICY)
        if rest == "state":
            return as_json(overview.state(snapshot, self.editor, request.has_key))
        if rest in api.KEYED_VIEWS and not request.has_key:
            return refusal("the game's files are shown only to a page that can save them", "", 403)
        views = api.PUBLIC_VIEWS if snapshot.withholds else api.VIEWS
        try:
            if rest not in api.VIEWS:
                raise Problem("there is no such page")
            if rest not in views:
                raise Problem("this page could show the game's secrets", "Use `serve --audience gm` or `serve --edit`.")
            view = views[rest](self.snapshots, snapshot, request.query)
            return view if isinstance(view, Answer) else as_json(view)
        except Problem as problem:
            return refusal(problem.message, problem.hint, 404)

    def change(self, request: Request) -> Answer:
        """Makes a change in the studio. The server has already checked the request's key and origin."""
        assert self.editor
        name = request.path.removeprefix(f"{OWN}api/")
        try:
            if name in api.CHANGES:
                view = api.CHANGES[name](self.editor, request)
                return view if isinstance(view, Answer) else as_json(view)
            return as_json(self.editor.act(name, request.query, request.body))
        except Problem as problem:
            return refusal(problem.message, problem.hint, 409 if isinstance(problem, Conflict) else 422)

    def failure(self, request: Request, note: Diagnostic) -> Answer:
        if request.path.startswith(f"{OWN}api/"):
            return refusal(note.message, note.hint, 500)
        return self._page(self.snapshots.latest(), (note,), 500)

    def _page(self, snapshot: Snapshot, notes: Sequence[Diagnostic] = (), status: int = 200) -> Answer:
        return Answer(_render("page.html", snapshot, notes, missing=status == 404), status=status)

    def _pdf(self, snapshot: Snapshot, download: Download, paper: Paper) -> Answer:
        def make(context: BuildContext) -> bytes:
            return pdf_file(context, download, paper)

        made = prints.made(self.snapshots, snapshot, download.path(paper), download, make)
        # A PDF cannot say that it is out of date, and might be printed, so an old one is never given.
        if made.failed or not made.value or snapshot.failed:
            return self._page(snapshot, made.notes, 500)
        return Answer(made.value, "application/pdf")

    def _site_file(self, snapshot: Snapshot, path: str) -> Answer:
        made = site(self.snapshots, snapshot)
        if not made.value or path not in made.value:
            return self._page(snapshot, made.notes, 404 if made.value else 500)
        if path.endswith(".html"):
            return Answer(made.value[path] + _render("overlay.html", snapshot, made.notes, stale=True))
        return _typed(path, made.value[path])
