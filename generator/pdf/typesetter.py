"""HTML to laid-out pages and PDF, with no access to anything that was not handed in."""

import base64
import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import unquote_to_bytes

from generator.diagnostics import Problem
from generator.model.look import Font
from generator.pdf.measuring import Page, measured
from generator.pdf.shortcuts import prepared
from generator.pdf.system import import_weasyprint

weasyprint = import_weasyprint()

from weasyprint.text.fonts import FontConfiguration  # noqa: E402
from weasyprint.urls import URLFetcher, URLFetcherResponse  # noqa: E402


def _margin_boxes(context: Any, page: Any, state: Any, usual: Any = weasyprint.layout.make_margin_boxes) -> Any:
    """Laying out the sixteen empty margin boxes of a page with no margins would take a fifth of each card's time."""
    return usual(context, page, state) if page.margin_top or page.margin_bottom else ()


weasyprint.layout.make_margin_boxes = _margin_boxes


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the files that it was given, and `data:` addresses. It has no way to open anything else."""

    def __init__(self) -> None:
        # The base class would set up handlers for files and the network.
        self._fail_on_errors = False
        self.files: dict[str, tuple[bytes, str]] = {}

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            head, _, body = url[5:].partition(",")
            data = unquote_to_bytes(body)
            data, kind = base64.b64decode(data) if head.endswith(";base64") else data, head.partition(";")[0]
        elif url in self.files:
            data, kind = self.files[url]
        else:
            _complaints.heard.append(f"`{url[:100]}` is not part of the game, and was not opened")
            raise ValueError(url)
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class _Complaints(logging.Handler):
    """WeasyPrint logs what it could not draw and carries on. That would be a silent fault, so we listen."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith((".notdef", "Failed to load", "Failed to render")):
            self.heard.append(
                record.getMessage().replace(".notdef glyph rendered for Unicode string", "a character is")
            )

    def check(self) -> None:
        heard, self.heard = self.heard, []
        if heard:
            hint = "Pictures and fonts must be sound files in the game's folder; list fonts under `fonts` in game.yaml."
            raise Problem(f"this cannot be typeset: {heard[0][:300]}", hint)


_complaints = _Complaints()
logging.getLogger("weasyprint").addHandler(_complaints)
logging.getLogger("weasyprint").propagate = False
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typesetter:
    def __init__(self, css: str, fonts: Sequence[Font]) -> None:
        self._fetcher = _Fetcher()
        self._fonts = FontConfiguration()
        faces = []
        for font in fonts:
            self._fetcher.files[f"font:{font.digest}"] = font.path.read_bytes(), "font/ttf"
            faces.append(
                f'@font-face {{font-family: "{font.family}"; src: url("font:{font.digest}");'
                f" font-weight: {700 if font.bold else 400}; font-style: {'italic' if font.italic else 'normal'}}}"
            )
        self._css = weasyprint.CSS(string="\n".join([*faces, css]), font_config=self._fonts, url_fetcher=self._fetcher)

    def lay_out(self, html: str, files: Mapping[str, tuple[bytes, str]], forms: bool = False) -> list[Page]:
        """`files` gives the bytes and media type of each address that the HTML uses."""
        self._fetcher.files = dict(files)
        source = weasyprint.HTML(string=prepared(html), url_fetcher=self._fetcher, base_url="game:/")
        document = source.render(font_config=self._fonts, stylesheets=[self._css], pdf_forms=forms)
        _complaints.check()
        return [measured(document, page) for page in document.pages]

    def write(self, pages: Sequence[Page], tagged: bool = False) -> bytes:
        """An uncompressed PDF, for `finishing`. Pages that are not tagged will be imposed, and lose their links."""
        for one in pages:
            # Whatever is inside a link, such as bold text, would get a second link, which PDF/UA forbids.
            one.page.links = [link for link in one.page.links if tagged and link[-1].element_tag.split(":")[0] == "a"]
            if not tagged:
                one.page.anchors, one.page.bookmarks = {}, []
        document = pages[0].document.copy([one.page for one in pages])
        options = {"pdf_variant": "pdf/ua-1", "pdf_forms": True} if tagged else {}
        data: bytes = document.write_pdf(uncompressed_pdf=True, **options)
        _complaints.check()
        return data


@lru_cache(maxsize=8)
def typesetter(css: str, fonts: tuple[Font, ...]) -> Typesetter:
    """Parsed style sheets and loaded fonts are kept between jobs."""
    return Typesetter(css, fonts)
