"""The whole site as one document, where each page is an element and each link a fragment."""

import re
from collections.abc import Collection
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator.outputs.site.assets import Assets
from generator.outputs.site.pages import Page

_OWN_ANCHOR = re.compile(r' (?<!<use )(?:id="|href="#)')
_REFERENCE = re.compile(r' (href|src)="~/([^"#]*)(?:#([^"]*))?"')


def page_id(path: str) -> str:
    return path.removesuffix(".html")


def as_element(page: Page) -> str:
    """Two pages can have a heading of the same name, so each anchor takes its page's name first."""
    start = Markup('<div id="{}" class="page page-{}" data-title="{}" data-tab="{}" data-listed="{}">').format(
        page_id(page.path), page.type, page.title, page.tab, page_id(page.listed.removeprefix("~/"))
    )
    prefix = f"{escape(page_id(page.path))}:"
    return f"{start}{_OWN_ANCHOR.sub(lambda found: found[0] + prefix, str(page.body))}</div>"


def self_contained(html: str, pages: Collection[str], assets: Assets, web_address: str) -> str:
    """What cannot come along, such as a PDF, is sought on the published site, or else beside the file."""

    def resolved(found: re.Match[str]) -> str:
        attribute, path, anchor = found.groups()
        if unquote(path) in pages:
            target = f"#{page_id(path)}:{anchor}" if anchor else f"#{page_id(path)}"
        else:
            target = assets.embedded(path) if path in assets.files else f"{escape(web_address)}{path}"
        return f' {attribute}="{target}"'

    return _REFERENCE.sub(resolved, html)
