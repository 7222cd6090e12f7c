"""HTML to laid-out pages and PDF, with no access to anything that was not handed in."""

import logging
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any
from urllib.request import DataHandler, Request

from generator.diagnostics import Diagnostic, Problem
from generator.model.languages import RIGHT_TO_LEFT_LETTER, direction
from generator.model.look import BOLD, REGULAR, Font
from generator.pdf.system import import_weasyprint
from generator.pdf.typesetting import bidi, emphasis, painting, tags, tuning
from generator.pdf.typesetting.measuring import Page, measured
from generator.pdf.typesetting.weasyprint_workarounds import (
    block_level_width,
    keep_spelling,
    move_markers_past_floats,
    work_around_faults,
)

weasyprint = import_weasyprint()

from weasyprint.text.fonts import FontConfiguration  # noqa: E402
from weasyprint.urls import URLFetcher, URLFetcherResponse  # noqa: E402


def _margin_boxes(usual: Any, context: Any, page: Any, state: Any) -> Any:
    """Wraps WeasyPrint's `make_margin_boxes`, so that a page with no margins gets no head or foot."""
    return usual(context, page, state) if page.margin_top or page.margin_bottom else ()


tuning.install()
weasyprint.layout.make_margin_boxes = partial(_margin_boxes, weasyprint.layout.make_margin_boxes)
weasyprint.pdf.tags._build_box_tree = tags.tagged
weasyprint.layout.inline.remove_last_whitespace = bidi.remove_last_whitespace
weasyprint.draw.text.draw_first_line = partial(emphasis.draw_first_line, weasyprint.draw.text.draw_first_line)
weasyprint.draw.text.draw_first_line = partial(painting.draw_first_line, weasyprint.draw.text.draw_first_line)
weasyprint.layout.block.block_level_width = _width = partial(
    block_level_width, weasyprint.layout.block.block_level_width
)
_width.without_min_max = partial(_width, with_min_max=False)  # type: ignore[attr-defined]
_hyphenator = weasyprint.text.line_break.pyphen.Pyphen
_hyphenator.iterate = keep_spelling(_hyphenator.iterate)
weasyprint.draw.draw_background = partial(painting.draw_fill, weasyprint.draw.draw_background)
weasyprint.draw.draw_replacedbox = partial(painting.draw_fill, weasyprint.draw.draw_replacedbox)
weasyprint.Document._build_layout_context = staticmethod(
    partial(painting.build_layout_context, weasyprint.Document._build_layout_context)
)


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the files that it was given, and `data:` addresses. It has no way to open anything else."""

    def __init__(self) -> None:
        # The base class would set up handlers for files and the network.
        self._fail_on_errors = False
        self.files: dict[str, tuple[bytes, str]] = {}

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            response = DataHandler().data_open(Request(url))
            data, kind = response.read(), response.headers.get_content_type()
        elif url in self.files:
            data, kind = self.files[url]
        else:
            _log.heard.append(f"`{url[:100]}` is not part of the game, and was not opened")
            raise ValueError(url)
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class _Log(logging.Handler):
    """WeasyPrint logs what it could not draw and carries on, so every record becomes a diagnostic."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().replace(".notdef glyph rendered for Unicode string", "a character is")
        if "HarfBuzz-Subset" not in message:  # `rulepress doctor` tells of a missing font subsetter.
            self.heard.append(message)

    def taken(self) -> list[str]:
        """Return the messages logged so far, each once, and forget them."""
        heard, self.heard = self.heard, []
        return list(dict.fromkeys(heard))

    def warnings(self) -> list[Diagnostic]:
        """Take the messages as warnings. Raises `Problem` if a character or a picture was lost."""
        heard = self.taken()
        if lost := next(filter(_SOMETHING_LOST.search, heard), None):
            hint = "Pictures and fonts must be sound files in the game's folder; list fonts under `fonts` in game.yaml."
            raise Problem(f"this cannot be typeset: {lost[:300]}", hint)
        hint = "Look at the PDF, and check any CSS, fonts and templates of your own."
        return [Diagnostic("warning", f"the typesetter says: {message[:300]}", None, hint) for message in heard]


_SOMETHING_LOST = re.compile(r"^(a character is|Failed to (load|render))|was not opened$")
# A sheet with such an at-rule must be parsed by each typesetter for itself.
_DEFINES_FONT_OR_LAYER = re.compile(r"@(?!page|media|footnote|top-|bottom-)")
_EMOJI = range(0x1F300, 0x1FB00)
_log = _Log()
logging.getLogger("weasyprint").addHandler(_log)
logging.getLogger("weasyprint").propagate = False
logging.getLogger("fontTools").setLevel(logging.ERROR)


def css_faults(css: str) -> list[tuple[int, str]]:
    """What WeasyPrint cannot use in a style sheet, by line."""
    weasyprint.CSS(string=css, url_fetcher=_Fetcher())
    found = ((re.search(r" at (\d+):\d+", message), message) for message in _log.taken())
    return [(int(at[1]), message.replace(at[0], "")) if at else (1, message) for at, message in found]


@lru_cache(maxsize=64)
def _rules(css: str) -> tuple[list[Any], list[Any]]:
    """Parse a style sheet into selectors and page rules. They are kept, since most products use the same sheets."""
    selectors: list[Any] = []
    matcher = SimpleNamespace(add_selector=lambda *selector: selectors.append(selector))
    return selectors, weasyprint.CSS(string=css, url_fetcher=_Fetcher(), matcher=matcher).page_rules


def _has_emoji(font: Font) -> bool:
    with font.opened() as face:
        return not face.getBestCmap().keys().isdisjoint(_EMOJI)


class Typesetter:
    """Lays out and writes any number of documents with one set of style sheets and fonts."""

    def __init__(self, css: Sequence[str], fonts: Sequence[Font]) -> None:
        self._fetcher = _Fetcher()
        self._fonts = FontConfiguration()
        for font in fonts:
            address = f"font:{font.digest}-{font.number}"
            self._fetcher.files = {address: (font.unpacked(), "font/ttf")}
            # Given no weight, a variable font answers to all of its own.
            weight = "" if font.varies else f"font-weight: {BOLD if font.bold else REGULAR};"
            style = f"font-style: {'italic' if font.italic else 'normal'}"
            for family in (font.family, "emoji") if _has_emoji(font) else (font.family,):
                self._parsed(f'@font-face {{font-family: "{family}"; src: url("{address}"); {weight} {style}}}')
            if _log.taken():
                raise Problem(
                    f"the font `{font.path.name}` cannot be loaded", "Download or export it again.", font.place
                )
        self._css = self._joined(css)
        _log.taken()  # `css_faults` reports these, with their files and lines.

    def _parsed(self, css: str, **into: Any) -> Any:
        return weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher, **into)

    def _joined(self, sheets: Sequence[str]) -> Any:
        """Parse the style sheets into one, which is quicker to match than several."""
        joined = self._parsed("")
        for css in sheets:
            if _DEFINES_FONT_OR_LAYER.search(css):
                self._parsed(css, matcher=joined.matcher, page_rules=joined.page_rules, layers=joined.layers)
                continue
            selectors, page_rules = _rules(css)
            joined.page_rules += page_rules
            for selector in selectors:
                joined.matcher.add_selector(*selector)
        return joined

    def lay_out(
        self, html: str, files: Mapping[str, tuple[bytes, str]], forms: bool = False
    ) -> tuple[list[Page], list[Diagnostic]]:
        """Lay out a document. `files` gives the bytes and media type of each address that the HTML uses."""
        self._fetcher.files = dict(files)
        source = weasyprint.HTML(string=html, url_fetcher=self._fetcher, base_url="game:/")
        work_around_faults(source.etree_element)
        way = direction(source.etree_element.get("lang", ""))
        if way == "rtl" or (not html.isascii() and RIGHT_TO_LEFT_LETTER.search(html)):
            bidi.set_directions(source.etree_element, way)
            source.wrapper_element = type(source.wrapper_element).from_html_root(source.etree_element)
        document = source.render(font_config=self._fonts, stylesheets=[self._css], pdf_forms=forms)
        move_markers_past_floats(document, source.etree_element)
        return measured(document, source.etree_element), _log.warnings()

    def write(self, pages: Sequence[Page], tagged: bool = False) -> tuple[bytes, list[Diagnostic]]:
        """An uncompressed PDF, for `finishing`. Pages that are not tagged will be imposed, and lose their links."""
        for one in pages:
            # Whatever is inside a link, such as bold text, would get a second link, which PDF/UA forbids.
            one.page.links = [link for link in one.page.links if tagged and link[-1].element_tag.split(":")[0] == "a"]
            if not tagged:
                one.page.anchors, one.page.bookmarks = {}, []
        document = pages[0].document.copy([one.page for one in pages])
        options = {"pdf_variant": "pdf/ua-1", "pdf_forms": True} if tagged else {}
        return document.write_pdf(uncompressed_pdf=True, **options), _log.warnings()


@lru_cache(maxsize=8)
def typesetter(css: tuple[str, ...], fonts: tuple[Font, ...]) -> Typesetter:
    """Parsed style sheets and loaded fonts are kept between jobs."""
    return Typesetter(css, fonts)
