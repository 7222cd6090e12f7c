"""The whole site as one document, where each page is an element and each link a fragment.

Templates write plain ids and `~/` links whichever form the site takes, so a parser changes those attributes here.
"""

from collections.abc import Collection
from html.parser import HTMLParser
from itertools import accumulate
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator.outputs.site.assets import Assets
from generator.outputs.site.pages import Page

# Each holds one id, or several with spaces between them.
_ID_ATTRIBUTES = (
    "id",
    "for",
    "headers",
    "list",
    "popovertarget",
    "aria-controls",
    "aria-describedby",
    "aria-labelledby",
)


def page_id(path: str) -> str:
    return path.removesuffix(".html")


class SingleFile:
    """`pages` are the paths of the site's pages, and `web_address` is where it is published, if anywhere."""

    def __init__(self, pages: Collection[str], assets: Assets, web_address: str) -> None:
        self._pages, self._assets, self._web_address = pages, assets, web_address

    def element(self, page: Page) -> Markup:
        """A page as an element. Two pages can have a heading of the same name, so each id takes its page's first."""
        return Markup(
            '<div id="{}" class="page page-{}" data-title="{}" data-tab="{}" data-listed="{}">{}</div>'
        ).format(
            page_id(page.path),
            page.type,
            page.title,
            page.tab,
            page_id(page.listed.removeprefix("~/")),
            self.relinked(page.body, f"{page_id(page.path)}:"),
        )

    def relinked(self, html: str, id_prefix: str = "") -> Markup:
        """The HTML with its `~/` links resolved and its ids prefixed. All other text is left as it was written."""
        parts, copied = [], 0
        for start, written, tag, attributes in _StartTags(html).found:
            changed = [(name, value and self._value(tag, name, value, id_prefix)) for name, value in attributes]
            if changed != attributes:
                parts += [html[copied:start], _start_tag(tag, changed, is_closed=written.endswith("/>"))]
                copied = start + len(written)
        return Markup("".join((*parts, html[copied:])))

    def _value(self, tag: str, attribute: str, value: str, id_prefix: str) -> str:
        if attribute in _ID_ATTRIBUTES:
            return " ".join(id_prefix + one for one in value.split(" "))
        if attribute in ("href", "src") and value.startswith("~/"):
            return self._target(value.removeprefix("~/"))
        # The outlines that `use` refers to belong to the whole document.
        if attribute == "href" and value.startswith("#") and tag != "use":
            return f"#{id_prefix}{value[1:]}"
        return value

    def _target(self, address: str) -> str:
        """A file that is not embedded, such as a PDF, is sought on the published site, or else beside this one."""
        target, _, anchor = address.partition("#")
        path, mark, settings = target.partition("?")
        if unquote(path) in self._pages:
            return f"#{page_id(path)}{anchor and ':'}{anchor}{mark}{settings}"
        return str(self._assets.embedded(path)) if path in self._assets.files else self._web_address + path


_Attributes = list[tuple[str, str | None]]


class _StartTags(HTMLParser):
    """`found` has each start tag's offset, its text as written, its name and its attributes."""

    def __init__(self, html: str) -> None:
        super().__init__(convert_charrefs=False)
        self.found: list[tuple[int, str, str, _Attributes]] = []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        line, column = self.getpos()
        self.found.append((self._line_starts[line - 1] + column, self.get_starttag_text() or "", tag, attrs))


def _start_tag(tag: str, attributes: _Attributes, is_closed: bool) -> str:
    written = "".join(f" {name}" if value is None else f' {name}="{escape(value)}"' for name, value in attributes)
    return f"<{tag}{written}{'/' if is_closed else ''}>"
