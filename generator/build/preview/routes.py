"""What each address gives. Every answer comes from memory: an address is never taken as a path on disk."""

import mimetypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import jinja2

from generator import bundled
from generator.build.preview.editions import Edition, Editions, Made
from generator.build.preview.proofs import Proof, proof
from generator.diagnostics import Diagnostic, Problem
from generator.model.sizes import Paper
from generator.outputs.addresses import Download, downloads
from generator.outputs.products import pdf_tasks, print_files
from generator.outputs.site import site_files
from generator.outputs.workshop import Press, Workshop

# The site has the rest of the addresses, just as it will when it is published.
OWN = "_preview/"
_PATIENCE = 25
_HTML = "text/html; charset=utf-8"
# Unlike the module's functions, this table does not read the system's, which can be wrong about scripts.
_TYPES = mimetypes.MimeTypes()


@dataclass(frozen=True)
class Answer:
    """A `lasting` answer has its content's digest in its address, so the browser may keep it."""

    data: bytes
    type: str = _HTML
    status: int = 200
    lasting: bool = False


def plain(text: str, status: int = 200) -> Answer:
    return Answer(text.encode(errors="replace"), "text/plain; charset=utf-8", status)


@cache
def _templates() -> jinja2.Environment:
    """Apart from the game's templates, so that a broken override cannot hide its own error."""
    loader = jinja2.FileSystemLoader(bundled.TEMPLATES / "preview")
    return jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def _render(template: str, edition: Edition, notes: Sequence[Diagnostic], **view: Any) -> bytes:
    every = sorted(dict.fromkeys((*edition.notes, *notes)), key=lambda note: note.severity)
    html = _templates().get_template(template).render(edition=edition.id, notes=every, own=f"/{OWN}", **view)
    return html.encode(errors="replace")


def _site(shop: Workshop) -> dict[str, bytes]:
    pdfs = [(download, paper) for download in downloads(shop.game) for paper in shop.options.papers]
    return {artifact.path: artifact.data for artifact in site_files(shop, pdfs, preview=True)}


def _pdf(shop: Workshop, download: Download, paper: Paper) -> bytes:
    shop = replace(shop, options=replace(shop.options, papers=(paper,)))
    files = print_files(shop, download) if download.source else next(pdf_tasks(shop, ["book"])).make()
    return next(file.data for file in files if file.path == download.path(paper))


class Routes:
    def __init__(self, editions: Editions, press: Press) -> None:
        self.editions = editions
        self.press = press

    def answer(self, path: str) -> Answer:
        """`path` is decoded, with no leading slash or query."""
        if path.startswith(f"{OWN}after/"):
            return plain(self.editions.latest(path.rpartition("/")[2], _PATIENCE).id)
        if path.startswith(f"{OWN}pictures/"):
            return self._picture(*path.removeprefix(f"{OWN}pictures/").removesuffix(".png").rpartition("/")[::2])
        if path == "favicon.ico":  # Browsers ask unprompted, and it is not worth making the site to say no.
            return plain("There is no such file.", 404)
        edition = self.editions.latest()
        if not edition.game:
            return self._page(edition, status=500)
        listed = downloads(edition.game)
        if path == OWN:
            return self._print_page(edition, next((one for one in listed if one.source), listed[0]))
        for download in listed:
            if path == f"{OWN}{download.stem}.html":
                return self._print_page(edition, download)
            for paper in edition.options.papers:
                if path == download.path(paper):
                    return self._pdf(edition, download, paper)
        return self._page(edition, status=404) if path.startswith(OWN) else self._site_file(edition, path)

    def failure(self, note: Diagnostic) -> Answer:
        return self._page(self.editions.latest(), (note,), 500)

    def _page(self, edition: Edition, notes: Sequence[Diagnostic] = (), status: int = 200, **view: Any) -> Answer:
        game = edition.game
        view = {
            "title": game.title if game else self.editions.path.resolve().name,
            "downloads": downloads(game) if game else [],
            "papers": edition.options.papers,
            "current": None,
            "figures": (),
            "missing": status == 404,
        } | view
        return Answer(_render("page.html", edition, notes, **view), status=status)

    def _make(self, edition: Edition, name: str, download: Download, make: Callable[[Workshop], Any]) -> Made[Any]:
        """A job knows no place, so its failure is put at the print that it was making."""

        def placed(shop: Workshop) -> Any:
            try:
                return make(shop)
            except Problem as problem:
                shop.report.problem(problem, (download.source or shop.game).place)
                return None

        return self.editions.make(edition, name, placed)

    def _print_page(self, edition: Edition, download: Download) -> Answer:
        if not download.source:
            return self._page(edition, current=download)
        name = f"proof {download.stem}"
        made = self._make(edition, name, download, lambda shop: proof(shop, download, self.editions.last_made(name)))
        figures = made.value.figures if made.value else ()
        return self._page(edition, made.notes, 200 if made.value else 500, current=download, figures=figures)

    def _picture(self, stem: str, picture_id: str) -> Answer:
        shown: Proof | None = self.editions.last_made(f"proof {stem}")
        for figure in shown.figures if shown else ():
            if figure.id == picture_id:
                data = figure.picture if isinstance(figure.picture, bytes) else self.press.run(figure.picture)
                return Answer(data, "image/png", lasting=True)
        return plain("There is no such picture.", 404)

    def _pdf(self, edition: Edition, download: Download, paper: Paper) -> Answer:
        made = self._make(edition, download.path(paper), download, lambda shop: _pdf(shop, download, paper))
        # A PDF cannot say that it is out of date, and might be printed, so an old one is never given.
        if made.failed or not made.value or any(note.severity == "error" for note in edition.notes):
            return self._page(edition, made.notes, 500)
        return Answer(made.value, "application/pdf")

    def _site_file(self, edition: Edition, path: str) -> Answer:
        made = self.editions.make(edition, "site", _site)
        path = path or "index.html"
        if not made.value or path not in made.value:
            return self._page(edition, made.notes, 404 if made.value else 500)
        data = made.value[path]
        if path.endswith(".html"):
            return Answer(data + _render("overlay.html", edition, made.notes, on_site=True, stale=True))
        kind = _TYPES.guess_type(path)[0] or "application/octet-stream"
        return Answer(data, f"{kind}; charset=utf-8" if path.endswith((".css", ".js")) else kind)
