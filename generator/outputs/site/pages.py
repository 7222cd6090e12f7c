"""The content of each page, without the frame that all of them share."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from generator.model.entries import Kind
from generator.model.game import Game
from generator.model.look import Font
from generator.model.names import filing_key
from generator.model.prints import Handout
from generator.model.rolls import Roll
from generator.model.sizes import Paper
from generator.model.tables import Table, TableBlock
from generator.model.text import Address, plain
from generator.outputs import credits
from generator.outputs.addresses import Download, site_path
from generator.outputs.html.charts import outcome_paints
from generator.outputs.site import alphabet, cards, fonts, paths, print_page, structure
from generator.outputs.site.explorer import Explored
from generator.outputs.site.navigation import Navigation
from generator.outputs.site.odds_views import OddsViews
from generator.outputs.site.print_page import ReadPdf
from generator.outputs.site.prose import SiteHtml
from generator.outputs.site.scripts import compact_json
from generator.outputs.site.search_index import shortened, software_licences
from generator.outputs.site.sheets import SheetView, play_script, sheets_of
from generator.outputs.site.structure import Pointer


@dataclass(frozen=True)
class Page:
    """A page's content. `type` names its template.

    `tab` and `listed` are the tab and the side bar's link to mark as current on it.
    """

    path: str
    type: str
    title: str
    description: str
    body: Markup
    tab: str
    listed: str


class Pages:
    def __init__(self, game: Game, html: SiteHtml, navigation: Navigation) -> None:
        self.game = game
        self.html = html
        self.navigation = navigation
        self.odds = OddsViews(game, html)
        self._mentions = structure.mentions(game)
        self._kinds = [kind for kind in game.kinds.values() if kind.listed and game.entries[kind.id]]
        self._ready_made: dict[Address, list[Pointer]] = {}
        for form in sheets_of(game):
            for entry, _ in form.filled:
                link = Pointer(form.name, paths.sheet_href(form.id, entry.id))
                self._ready_made.setdefault(entry.address, []).append(link)
        self._rolls = [
            Pointer(roll.name, paths.href(roll.address), shortened(roll.text.plain))
            for roll in game.rolls.values()
            if roll.explorer
        ]

    def _page(
        self, path: str, template: str, title: str, about: str = "", tab: str = "", listed: str = "", **view: Any
    ) -> Page:
        game, html = self.game, self.html
        body = html.style.render(f"site/pages/{template}.html", html=html, title=title, **view)
        description = shortened(about or game.tagline or game.title)
        return Page(path, template, title, description, body, tab, listed or paths.href(path))

    def _mentioned(self, address: Address) -> list[Pointer]:
        return [structure.pointer(self.game, source) for source in self._mentions.get(address, ())]

    def _tiles(self) -> list[dict[str, Any]]:
        return [
            {
                "label": kind.plural,
                "href": paths.href(paths.kind_page(kind.id)),
                "count": len(self.game.entries[kind.id]),
                "art": self.html.draw(self.html.style.art.panel(kind.icon, kind.colour, kind.pattern)),
            }
            for kind in self._kinds
        ]

    def home(self) -> Page:
        game, theme, art = self.game, self.game.theme, self.html.style.art
        facts = (game.players and game.words("players", count=game.players), game.length)
        return self._page(
            paths.HOME,
            "home",
            game.title,
            game.tagline or game.pitch.plain,
            tagline=game.tagline,
            pitch=game.pitch,
            facts=[fact for fact in facts if fact],
            emblem=self.html.draw(art.emblem(theme.icon, theme.colour, 1.1)),
            chapters=self.navigation.chapters,
            numbered=[chapter.is_numbered for chapter in game.chapters],
            reference=self.navigation.reference,
            kinds=[
                {"label": link.label, "href": link.href, "colours": self.html.tinted(kind.colour)}
                for kind, link in zip(self._kinds, self.navigation.kinds, strict=True)
            ],
            rolls=self._rolls,
            sheets=self.navigation.sheets,
        )

    def chapters(self) -> Iterator[Page]:
        links, contents = self.navigation.chapters, []
        for number, chapter in enumerate(self.game.chapters):
            sections = structure.sections(chapter)
            headings = [Pointer(one.title, paths.href(one.address)) for one in sections if one.level == 2]
            contents.append((links[number], headings))
            about = next((text for one in sections if (text := plain(one.nodes[:1]))), "")
            view: dict[str, Any] = {
                "number": number + 1 if chapter.is_numbered else "",
                "chapter": chapter,
                "prose": chapter.prose,
                "headings": headings,
                **_neighbours(links, number),
            }
            yield self._page(site_path(chapter.address)[0], "chapter", chapter.title, about, "rules", **view)
        for one in self.game.prints.values():
            if isinstance(one, Handout):
                yield self._page(
                    paths.handout_page(one.id),
                    "handout",
                    one.name,
                    one.text,
                    "rules",
                    heading=one.title or one.name,
                    prose=one.prose,
                )
        view = {"game": self.game, "chapters": contents, "reference": self.navigation.reference}
        yield self._page(paths.CONTENTS, "contents", self.game.words("rules"), tab="rules", **view)

    def cards(self) -> Iterator[Page]:
        yield self._page(paths.CARDS, "cards", self.game.words("cards"), tab="cards", tiles=self._tiles())
        for kind in self.game.kinds.values():
            yield from self._kind(kind)

    def _kind(self, kind: Kind) -> Iterator[Page]:
        game, html = self.game, self.html
        entries = list(game.entries[kind.id].values())
        shown = [cards.card(game, entry, html) for entry in entries]
        filters = cards.filters(kind, entries, game.words)
        path = paths.kind_page(kind.id)
        common: dict[str, Any] = {"kind": kind, "badge": html.draw(html.style.art.badge())}
        yield self._page(path, "kind", kind.plural, kind.text.plain, "cards", cards=shown, filters=filters, **common)
        links = [Pointer(card.name, card.href) for card in shown]
        for number, (entry, card) in enumerate(zip(entries, shown, strict=True)):
            yield self._page(
                site_path(entry.address)[0],
                "entry",
                entry.name,
                entry.text.plain or kind.name,
                "cards",
                paths.href(path),
                card=card,
                entry=entry,
                stats=cards.stat_block(entry, kind).stat_block(entry) if kind.style == "stats" else (),
                odds=self.odds,
                kind_href=paths.href(path),
                aliases=entry.aliases,
                tags=entry.tags,
                sheets=self._ready_made.get(entry.address, []),
                mentions=self._mentioned(entry.address),
                **common,
                **_neighbours(links, number),
            )

    def table(self, table: Table) -> Page:
        # Here a hidden row is shown too, as the target of its links.
        whole = replace(table, rows=tuple(replace(row, hidden=False) for row in table.rows))
        self.html.own_table = table.id
        block = self.html((TableBlock(table=whole),))
        self.html.own_table = ""
        view: dict[str, Any] = {"table": block, "mentions": self._mentioned(table.address)}
        return self._page(site_path(table.address)[0], "table", table.name, table.text.plain, "odds", **view)

    def roll(self, roll: Roll, offered: Roll, explored: Explored, script: str) -> Page:
        """`offered` is the roll with just the choices that `script` has answers for."""
        game = self.game
        inputs = [
            {
                "name": name,
                "label": one.label,
                "options": [
                    {"value": str(value).replace(" ", ""), "label": one.show(value), "chosen": value == one.default}
                    for value in offered.inputs[name].choices
                ],
                "default": str(one.default).replace(" ", ""),
                "word": shlex.quote(f"{name}={one.default}".replace(" ", "")),
            }
            for name, one in roll.inputs.items()
        ]
        paints = outcome_paints(tuple(outcome.tone for outcome in roll.outcomes))
        return self._page(
            site_path(roll.address)[0],
            "roll",
            roll.name,
            roll.text.plain,
            "odds",
            roll=roll,
            odds=self.odds,
            inputs=inputs,
            outcomes=[
                (outcome.name or str(outcome.range or outcome.id), paint)
                for outcome, paint in zip(roll.outcomes, paints, strict=True)
            ],
            cleared=[outcome.id for outcome in roll.outcomes].index("cleared") if roll.repeat else None,
            answer=explored.first,
            script=script,
            command=f"rulepress odds --game {shlex.quote(game.id)} {roll.id}",
            table=structure.pointer(game, game.tables[roll.table].address) if roll.table in game.tables else None,
            mentions=self._mentioned(roll.address),
        )

    def lists(self) -> Iterator[Page]:
        game, words = self.game, self.game.words
        tables = [Pointer(t.name, paths.href(t.address), shortened(t.text.plain)) for t in game.tables.values()]
        yield self._page(
            paths.ODDS, "odds", words("odds"), tab="odds", rolls=self._rolls, tables=tables, odds=self.odds
        )
        yield self._page(
            paths.INDEX,
            "index",
            words("a-z"),
            tab="a-z",
            letters=alphabet.index(game),
            has_glossary=bool(game.glossary),
        )
        terms = []
        listed = [entry for entry in game.glossary if game.kinds[entry.kind].listed]
        for entry in sorted(listed, key=lambda one: filing_key(one.name, game.language)):
            kind = game.kinds[entry.kind]
            facts = [entry.facts[name].labelled for name in kind.listed_fields if name in entry.facts]
            terms.append((structure.pointer(game, entry.address), facts))
        yield self._page(paths.GLOSSARY, "glossary", words("glossary"), tab="a-z", terms=terms)

    def sheets(self) -> Iterator[Page]:
        """The list of sheets to fill in, and a page for each."""
        game, forms = self.game, sheets_of(self.game)
        if not forms:
            return
        script = play_script(game, self.html)
        listed = [
            {
                "name": form.name,
                "text": form.text,
                "href": f"{paths.sheet_href(form.id)}?new",
                "ready": [
                    Pointer(entry.name, f"{paths.sheet_href(form.id, entry.id)}&new") for entry, _ in form.filled
                ],
            }
            for form in forms
        ]
        yield self._page(paths.SHEETS, "sheets", game.words("play-tab"), tab="play", sheets=listed, script=script)
        for form in forms:
            view = SheetView(game, self.html, form)
            size = form.shape.size
            yield self._page(
                paths.sheet_page(form.id),
                "sheet",
                form.name,
                form.text,
                "play",
                data=Markup(compact_json(view.data)),
                pieces=view.pieces,
                script=script,
                odds=self.odds,
                kind=form.filled[0][0].kind if form.filled else "",
                is_landscape=form.shape.orientation == "landscape" or bool(size and size.width > size.height),
                list_href=paths.href(paths.SHEETS),
            )

    def downloads(self, pdfs: Sequence[tuple[Download, Paper]], read: ReadPdf | None, single_file: str = "") -> Page:
        """`single_file` is the path of the site in one file, where that is on offer."""
        words = self.game.words
        return self._page(
            paths.DOWNLOADS,
            "downloads",
            words("downloads"),
            tab="downloads",
            groups=print_page.groups(pdfs, words, read),
            papers=list(dict.fromkeys(paper for _, paper in pdfs)),
            single_file=single_file and paths.href(single_file),
        )

    def credits(self, used: Sequence[Font]) -> Page:
        game = self.game
        icons = {game.theme.icon, *game.icons, *(kind.icon for kind in game.kinds.values())}
        return self._page(
            paths.CREDITS,
            "credits",
            game.words("credits"),
            notice=linked_notice(credits.notice(game), game.credits.original),
            icons=credits.icon_credit(icons, game.words),
            fonts=list({font.family: fonts.licence(font) for font in used}.items()),
            search_licence=self.html.style.source("site/vendor/minisearch-LICENSE.txt"),
            software=software_licences(game.language),
        )


def _neighbours(links: Sequence[Pointer], number: int) -> dict[str, Pointer | None]:
    return {
        "previous": links[number - 1] if number else None,
        "next": links[number + 1] if number + 1 < len(links) else None,
    }


def linked_notice(notice: str, original: str) -> Markup:
    """The notice, with the original's address as a link."""
    if not re.match("https?://", original, re.IGNORECASE):
        return Markup("{}").format(notice)
    return Markup('<a href="{0}">{0}</a>').format(original).join(notice.split(original))
