"""prints.yaml: decks, tokens, boards, handouts, sheets and slips."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from generator.diagnostics import AlreadyReported, Place, Problem, at, suggest
from generator.load.content.kinds import name_of
from generator.load.context import Part
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.scalars import (
    Boolean,
    Choice,
    Integer,
    Ref,
    Text,
)
from generator.load.fields.shapes import Fields, Key, Keyed, Record, is_sound
from generator.load.resolve.audiences import check_kit, mark_decks, mark_print, says_gm
from generator.load.resolve.cards.maker import CardMaker
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prints.book import BOOK, read_book
from generator.load.resolve.prints.decks import ENTRIES, deck_lists, listed_entries
from generator.load.resolve.prints.forms import SHEET, check_blank_sources, read_panels, read_secret, sheet_pages
from generator.load.resolve.prints.kit import KIT, read_kit
from generator.load.resolve.prints.page_shape import PAGE_SHAPE, check_fold, read_page_shape
from generator.load.resolve.prints.pieces import BLANKS, BOARD, DECK, TOKENS, TUCK_BOX, PieceReader, check_count
from generator.load.resolve.prose.dice import DIE_PRINT, read_die_print
from generator.load.resolve.prose.documents import MARKDOWN_SUFFIXES, mark_by_name, read_handout
from generator.load.resolve.prose.translated import translate_document
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.prints import LEAFLET_PANELS, Form, Handout, Kit, Print, Slips
from generator.model.secrets import GM
from generator.model.text import Address

_COMMON = {
    "name": Key(Text(), "What it is called."),
    "text": Key(Text(), "Advice shown beside its download."),
    "audience": AUDIENCE,
}
_LINK = Key(Ref(), "Where its QR code leads.")
_SECTIONS: dict[str, dict[str, Key]] = {
    "decks": DECK,
    "tokens": TOKENS,
    "boards": BOARD,
    "boxes": TUCK_BOX,
    "dice": DIE_PRINT,
    "handouts": {
        "pages": Key(Integer(1, 100), "More than this is an error."),
        "columns": Key(Integer(1, 4)),
        "fold": Key(Choice((*LEAFLET_PANELS, "screen")), "Makes it a leaflet or a GM's screen. --- ends a panel."),
        **PAGE_SHAPE,
        "start": Key(Boolean(), "true for the one page to start playing from. It leads the Print page."),
        "link": _LINK,
    },
    "sheets": {**SHEET, **PAGE_SHAPE, "link": _LINK},
    "slips": {
        **ENTRIES,
        "blanks": BLANKS,
        "outside": Key(Text(), "The field left in view."),
        "inside": Key(Text(), "The field that is folded away."),
    },
}
PRINTS = Record(
    {name: Key(Keyed(Record(_COMMON | keys))) for name, keys in _SECTIONS.items()}
    | {"kit": Key(KIT, "What a convention table needs."), "book": Key(BOOK, "The rulebook's pages.")}
)


def list_prints(catalogue: Catalogue) -> Fields | None:
    """Reads the file, and tells the catalogue what each deck holds."""
    given: Fields | None = PRINTS.read(catalogue.context.yaml("prints"), catalogue.context)
    catalogue.decks = deck_lists(given.get("decks") if given else None, catalogue)
    mark_decks(catalogue)
    declared = given.get("decks", ()) if given else ()
    if (
        given is None
        or given.failed
        or (declared and declared.failed)
        or set(declared) != {one.source for one in catalogue.decks.values()}
    ):
        catalogue.context.faulty.add(Part.DECKS)
    return given


class PrintReader:
    """Reads the prints of prints.yaml. `game` is complete except for its prints."""

    def __init__(self, game: Game, cards: CardMaker) -> None:
        self.game, self.cards, self.catalogue, self.context = game, cards, cards.catalogue, cards.context
        self.book, self.guard = game.book, cards.catalogue.guard

    def read(self, given: Fields | None) -> tuple[dict[str, Print], Kit | None]:
        if given is None:
            return {}, None
        self.book = read_book(given.get("book"), self.catalogue)
        prints: dict[str, Print] = {}
        taken: set[str] = set()
        empty = self.catalogue.empty_prints
        pieces = PieceReader(self.game, self.cards, prints)
        makers: dict[str, Callable[..., Print]] = {
            "decks": pieces.deck,
            "tokens": pieces.tokens,
            "boards": pieces.board,
            "boxes": pieces.tuck_box,
            "dice": partial(read_die_print, context=self.context),
            "handouts": self._handout,
            "sheets": self._sheet,
            "slips": self._slips,
        }
        whole = not given.failed and not any(given[section].failed for section in makers if section in given)
        whole &= Part.DECKS not in self.context.faulty
        for section, make in makers.items():
            for name, item, title, place in self._items(section, given.get(section)):
                common = {"id": name, "name": title, "text": item.get("text", "")}
                if says_gm(item):
                    self.guard.prints.add(name)
                reader = GM if name in self.guard.prints else item.get("audience", "")
                with self.context.report.catching(place), self.guard.read_by(reader):
                    if name in taken or name == "rulebook" or name.endswith("-filled"):
                        raise Problem(f"the id `{name}` is taken", "Ids become file names: choose another.")
                    taken.add(name)
                    if not is_sound(item):
                        raise AlreadyReported
                    if section == "boxes" and empty.issuperset(item["holds"]):
                        empty.add(name)
                        message = f"the box “{title}” is not printed, since it holds no cards"
                        self.context.report.warning(message, place, "Give its decks some.")
                    if name not in empty:
                        prints[name] = make(item, common | {"place": place})
                        mark_print(prints[name], item, self.catalogue)
                whole &= name in prints or name in empty
        if not whole or not is_sound(given.get("kit")):
            return prints, None
        kit = read_kit(given["kit"], prints, empty, self._zine, self.context) if "kit" in given else None
        if kit:
            check_kit(kit, self.catalogue)
        self._warn_of_strays({*prints, kit.zine.id if kit and kit.zine else ""})
        return prints, kit

    def _items(self, section: str, declared: Fields | None) -> Iterator[tuple[str, Fields, str, Place]]:
        """The id, keys, name and place of each print in a section."""
        if declared and section == "decks":
            yield from (
                (name, one.given, one.name, declared.at(one.source)) for name, one in self.catalogue.decks.items()
            )
        elif declared:
            yield from (
                (name, one, name_of(one, name, self.context), declared.at(name)) for name, one in declared.items()
            )

    def _warn_of_strays(self, used: set[str]) -> None:
        for name in self.context.game_files("handouts"):
            if name.lower().rpartition(".")[0] not in used and not self.context.report.failed:
                place = Place(self.context.folder.shown(f"handouts/{name}"))
                self.context.report.warning("this is not printed", place, "List it under `handouts` in prints.yaml.")

    def _link(self, given: Fields, is_secret: bool) -> Address | None:
        if "link" not in given:
            return None
        with at(given.at("link")), self.guard.read_by(GM if is_secret else ""):
            self.guard.check(target := self.catalogue.index.find(given["link"].text))
        # The GM's pages are not on the published site, so the code leads to its home page.
        return None if self.guard.keeps(target) else target

    def _handout(self, given: Fields, common: dict[str, Any]) -> Handout:
        folder, name = self.context.folder, common["id"]
        if not (files := folder.named(f"handouts/{name}", MARKDOWN_SUFFIXES)):
            hint = suggest(f"{name}.md", folder.names("handouts"), "Write its text there.")
            raise Problem(f"there is no file handouts/{name}.md", hint)
        if not (document := read_handout(files[0], self.context, is_folded="fold" in given)):
            raise AlreadyReported
        if (leads := given.get("start", False)) and given.get("pages", 1) > 1:
            raise Problem("a `start` handout is one page", "Take out `pages`, or `start`.", given.at("pages"))
        document.audience = GM if self.guard.is_inside else document.audience or self.guard.reader
        mark_by_name(document, files[0].removeprefix("handouts/"), self.context)
        if document.is_secret:
            self.guard.prints.add(name)
        translate_document(document, self.context)
        common["place"] = document.source.place
        handout = Handout(
            **common,
            title=document.heading_text(document.title, self.catalogue) if document.title else common["name"],
            prose=document.prose(self.catalogue),
            leads=leads,
            pages=given.get("pages", 1 if leads else 0),
            columns=given.get("columns", 1),
            icon=document.icon(self.context),
            link=self._link(given, document.is_secret),
            shape=read_page_shape(given),
            fold=given.get("fold", ""),
        )
        check_fold(handout, given)
        return handout

    def _zine(self, name: str, place: Place) -> Handout:
        return self._handout(Fields(place), {"id": name, "name": name_of(Fields(place), name, self.context)})

    def _sheet(self, given: Fields, common: dict[str, Any]) -> Form:
        entries: list[Entry] = []
        if "filled" in given:
            entries += self.game.entries[self.catalogue.draft(given["filled"], given.at("filled")).kind.id].values()
        pages = sheet_pages(given)
        if "filled" in given:
            check_blank_sources(pages, self.catalogue)
        panels = (panel for page in pages for panel in page["panels"])
        fields = sum(panel.get("repeat", 1) * sum(map(len, panel.get("rows", ()))) for panel in panels)
        self.context.allowances.sheet_fields.spend(0, given.place, to_come=fields * (1 + len(entries)))
        return Form(
            **common,
            panels=read_panels(pages, None, self.catalogue),
            page_titles=tuple(page.get("title", "") for page in pages),
            shape=read_page_shape(given),
            notes=given.get("notes", True),
            filled=tuple((entry, read_panels(pages, entry, self.catalogue)) for entry in entries),
            link=self._link(given, self.guard.is_inside),
        )

    def _slips(self, given: Fields, common: dict[str, Any]) -> Slips:
        entries = [self.game.entries[kind][name] for kind, name in listed_entries(given, self.catalogue)[0]]
        if entries and "inside" not in given:
            raise Problem("these slips have no `inside`", "Name the field that holds the secret.")
        secrets = tuple(filter(None, (read_secret(given, entry, self.catalogue) for entry in entries)))
        if not secrets and self.context.report.failed:
            raise AlreadyReported
        check_count(len(secrets) + given.get("blanks", 0), common["name"])
        return Slips(**common, secrets=secrets, blanks=given.get("blanks", 0))
