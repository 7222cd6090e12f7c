"""Puts a game's site together."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any

from markupsafe import Markup

from generator.model.components import Thumbnail
from generator.model.designs import CardBlock
from generator.model.icons import OwnIcon
from generator.model.languages import direction
from generator.model.sizes import Paper
from generator.outputs import credits
from generator.outputs.addresses import Download
from generator.outputs.context import Artifact, BuildContext, Job
from generator.outputs.html.directions import with_own_directions
from generator.outputs.site import cards, explorer, fonts, look, offline, paths, scripts, search_index, switch
from generator.outputs.site.app_icon import SIDE, AppIcon
from generator.outputs.site.assets import Assets
from generator.outputs.site.game_json import game_json
from generator.outputs.site.navigation import Navigation
from generator.outputs.site.pages import Page, Pages, linked_notice
from generator.outputs.site.previews import previews
from generator.outputs.site.print_page import ReadPdf
from generator.outputs.site.prose import SiteHtml
from generator.outputs.site.random_tables import RandomTable
from generator.outputs.site.sheets import labels_of
from generator.outputs.site.single_file import SingleFile
from generator.outputs.site.throwing import Throwing

_MOST_FILES_ON_ITCH = 1000
# Stands for the pages in the single file's frame, so that they are not parsed a second time with it.
_PAGES_GO_HERE = Markup("<!--pages-->")


def site_files(context: BuildContext, pdfs: Sequence[tuple[Download, Paper]], preview: bool = False) -> list[Artifact]:
    """Every file of a site, without reading its PDFs. The Print page then gives no counts of sheets."""
    site = Site(context, pdfs, preview)
    return [*site.first_files(), *site.last_files(None)]


class Site:
    """A game's site, which links to `pdfs`. A `preview` has no service worker and no single file.

    It is made in two steps: `first_files` can run while the PDFs are typeset, and `last_files` reads them.
    """

    def __init__(self, context: BuildContext, pdfs: Sequence[tuple[Download, Paper]], preview: bool = False) -> None:
        self.game = game = context.game
        self.context = context
        self.style = context.style
        self.pdfs = pdfs
        self.preview = preview
        self.assets = Assets()
        self.html = SiteHtml(context, self.assets)
        self.html.blocks[CardBlock] = partial(cards.card_in_prose, self.html)
        self.html.blocks[Thumbnail] = partial(cards.thumbnail, self.html)
        self.html.is_preview = preview
        self.throwing = Throwing(game, self.html)
        self.html.blocks[RandomTable] = self.throwing.buttons
        self.navigation = Navigation(game, has_downloads=bool(pdfs) or not preview)
        self.maker = Pages(game, self.html, self.navigation)

    def first_files(self) -> list[Artifact]:
        """Every file that does not depend on what the PDFs hold."""
        scripts.warn_of_missing_exports(self.style, self.context.report)
        with ThreadPoolExecutor() as threads:  # They only wait for the workers.
            started: Any = cache(lambda job: threads.submit(self.context.runner.run, job))
            return self._first_files(started)

    def _first_files(self, started: Callable[[Job[bytes]], Future[bytes]]) -> list[Artifact]:
        game, style, assets, maker = self.game, self.style, self.assets, self.maker
        icon = started(AppIcon(game.theme.icon, look.emblem_ink(game.theme.colour), game.theme.colour))
        others = (game.title, credits.notice(game), *game.words.texts.values(), *map(repr, game.rolls.values()), "≤")
        others += tuple(labels_of(game))
        if not self.pdfs:  # The workers are idle, so start on the fonts. The pages often add no character to these.
            for likely in fonts.subsets(style, others):
                started(likely)
        pages = [
            maker.home(),
            *maker.chapters(),
            *maker.cards(),
            *map(maker.table, game.tables.values()),
            *maker.lists(),
            *maker.sheets(),
        ]
        downloads = maker.downloads(self.pdfs, None)
        own = game.theme.icon
        emblem = self.html.picture(own.picture, SIDE).removeprefix("~/") if isinstance(own, OwnIcon) else ""

        rolls = [explorer.exploration(roll) for roll in game.rolls.values()]
        subsets = fonts.subsets(style, (*(page.body for page in (*pages, downloads)), *others))
        cut = [(job.font, started(job)) for job in subsets]
        # These keep their names from build to build, so that editing one page does not rewrite all the others.
        self.lazy = {
            "assets/search.js": search_index.search_script(game, style),
            "assets/explorer.js": scripts.modules(style, "explorer"),
            "assets/previews.js": scripts.data_module("previews", previews(game, style)),
        }
        for roll, job, explored in zip(game.rolls.values(), rolls, self.context.runner.run_all(rolls), strict=True):
            explorer.warn_of_failures(roll, explored, self.context.report)
            pages.append(maker.roll(roll, job.roll, explored, assets.script("odds", explored.script)))
        self.lazy["assets/throwing.js"] = self.throwing.script()
        self.icon = assets.add("icon", icon.result(), "image/png")
        framed = list(map(self._framed, pages))
        faces = [(font, assets.add("font", data, "font/woff2")) for font, one in cut if (data := one.result())]
        self.faces = faces
        pages.append(maker.credits([font for font, _ in faces]))
        self.home = pages[0]
        self.single = SingleFile({page.path for page in (*pages, downloads)}, assets, game.url)
        self.elements = [] if self.preview else list(map(self.single.element, pages))
        starts = ("main",) if self.preview else ("main", "offline")

        css = look.style_sheet(style, [(font, path.removeprefix("assets/")) for font, path in faces])
        self.stored = [
            *framed,
            self._framed(pages[-1]),
            *(Artifact(path, data) for path, (data, _) in assets.files.items()),
            *(Artifact(path, source.encode()) for path, source in self.lazy.items()),
            Artifact("assets/site.css", css.encode()),
            Artifact("assets/site.js", scripts.page_script(style, *starts).encode()),
            offline.manifest(game, self.icon),
        ]
        links = [{"label": tab.label, "page": tab.href.removeprefix("~/")} for tab in self.navigation.tabs]
        heading_font = next((path for font, path in faces if font == style.heading_font), "")
        described = game_json(game, self.pdfs, {"links": links, "heading_font": heading_font, "emblem": emblem})
        return [*self.stored, Artifact(paths.DATA, described)]

    def last_files(self, read: ReadPdf | None) -> list[Artifact]:
        """The Print page, the service worker and the single file. Call it after `first_files`."""
        if self.preview:
            return [self._framed(self.maker.downloads(self.pdfs, read))]
        downloads = self._framed(self.maker.downloads(self.pdfs, read, paths.single_file(self.game.id)))
        files = [
            downloads,
            offline.service_worker(self.style, [*self.stored, downloads]),
            self._single_file(self.maker.downloads(self.pdfs, read)),
        ]
        pdfs = {one.path(paper) for one, paper in self.pdfs}
        self._warn_if_too_many(len((paths.DATA, *self.stored, *files, *pdfs)))
        return files

    def _warn_if_too_many(self, count: int) -> None:
        if count > _MOST_FILES_ON_ITCH:
            message = f"{self.game.title} has {count:,} files, and itch.io takes at most {_MOST_FILES_ON_ITCH:,}"
            name = f"{self.game.folder}/{paths.single_file(self.game.id)}"
            hint = f"There, upload {name} instead: it is the whole site. Other hosts can take the folder."
            self.context.report.warning(message, None, hint)

    def _frame(self, template: str, page: Page, body: Markup, shown: Markup, **view: Any) -> str:
        """Render a frame round `body`, with the outlines of the icons that are used in `shown`."""
        game, icon = self.game, self.icon
        brand = self.html.icon(game.theme.icon)
        return self.style.render(
            f"site/{template}.html",
            page=page,
            body=body,
            direction=direction(game.language),
            game_title=game.title,
            brand=brand,
            shapes=self.html.shapes(brand, shown),
            icon=paths.href(icon),
            bar_colour=look.bar_colour(game.theme),
            tabs=self.navigation.tabs,
            play_tab=self.navigation.play_tab,
            side_bar=self.navigation.side_bar(page.listed),
            notice=linked_notice(credits.notice(game), game.credits.original),
            languages=switch.languages(game, page.path) if template == "page" else [],
            web_address=game.url and game.url + paths.url(page.path),
            web_icon=game.url and game.url + icon,
            **view,
        )

    def _framed(self, page: Page) -> Artifact:
        html = self._frame("page", page, self._directed(page.body), page.body)
        return Artifact(page.path, offline.stamped(paths.made_relative(html, page.path)))

    def _directed(self, body: Markup) -> Markup:
        return Markup(with_own_directions(str(body))) if self.style.is_mirrored else body

    def _single_file(self, last_page: Page) -> Artifact:
        css = look.style_sheet(self.style, [(font, self.assets.embedded(path)) for font, path in self.faces])
        pages = Markup("\n").join((*self.elements, self.single.element(last_page)))
        frame = self._frame(
            "single-file-whole",
            self.home,
            _PAGES_GO_HERE,
            pages,
            style_sheet=Markup(css.replace("</", "<\\/")),
            lazy_scripts={path: Markup(source) for path, source in (self.lazy | self.assets.scripts).items()},
            page_script=Markup(scripts.page_script(self.style, "single-file")),
        )
        before, _, after = self.single.relinked(frame).rpartition(_PAGES_GO_HERE)
        whole = before + self._directed(pages) + after
        return Artifact(paths.single_file(self.game.id), whole.encode(errors="replace"))
