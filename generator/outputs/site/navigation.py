"""The site's tabs and its side bar."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from generator.model.game import Game
from generator.model.prints import Form, Handout
from generator.outputs.site import paths
from generator.outputs.site.structure import Pointer

# A longer list shows only the neighbours of the current page, or the site would grow with the square of its pages.
LONGEST_LIST = 24


@dataclass(frozen=True)
class Tab:
    id: str
    label: str
    href: str


@dataclass(frozen=True)
class Group:
    """A heading in the side bar and its links. `more` leads to the whole list, when `links` is only part of it."""

    label: str
    links: Sequence[Pointer]
    more: str = ""


class Navigation:
    def __init__(self, game: Game, has_downloads: bool) -> None:
        words = game.words
        self.chapters = [Pointer(one.title, paths.href(one.address)) for one in game.chapters]
        self.kinds = [
            Pointer(kind.plural, paths.href(paths.kind_page(kind.id)))
            for kind in game.kinds.values()
            if kind.listed and game.entries[kind.id]
        ]
        self.handouts = [
            Pointer(one.name, paths.href(paths.handout_page(one.id)))
            for one in game.prints.values()
            if isinstance(one, Handout)
        ]
        has_odds = bool(game.tables) or any(roll.explorer for roll in game.rolls.values())
        tabs = (
            ("rules", paths.CONTENTS, bool(self.chapters or self.handouts)),
            ("cards", paths.CARDS, bool(self.kinds)),
            ("odds", paths.ODDS, has_odds),
            ("a-z", paths.INDEX, bool(self.chapters or self.kinds or has_odds)),
            ("downloads", paths.DOWNLOADS, has_downloads),
        )
        self.tabs = [Tab(name, words(name), paths.href(page)) for name, page, wanted in tabs if wanted]
        self.sheets = [
            Pointer(one.name, paths.sheet_href(one.id)) for one in game.prints.values() if isinstance(one, Form)
        ]
        self.play_tab = Tab("play", words("play-tab"), paths.href(paths.SHEETS)) if self.sheets else None
        glossary = [Pointer(words("glossary"), paths.href(paths.GLOSSARY))] if game.glossary else []
        self.reference = [*self.handouts, *glossary]
        parts = groupby(zip(game.chapters, self.chapters, strict=True), lambda pair: pair[0].part)
        contents = paths.href(paths.CONTENTS)
        self._parts = [
            Group(part.title if part else words("rules"), [link for _, link in run], contents) for part, run in parts
        ]
        self._all_parts = Group(
            words("rules"), [replace(one.links[0], label=one.label) for one in self._parts], contents
        )
        self._others = (
            Group(words("reference"), self.reference, contents),
            Group(words("cards"), self.kinds, paths.href(paths.CARDS)),
            Group(words("play-tab"), self.sheets, paths.href(paths.SHEETS)),
        )
        self._positions = {
            link.href: (group, number)
            for group in (*self._parts, *self._others)
            for number, link in enumerate(group.links)
        }

    def side_bar(self, current: str) -> list[Group]:
        """The side bar for the page at `current`. In a long book, only that page's part lists its chapters."""
        own, position = self._positions.get(current, (None, 0))
        rules = self._parts
        if len(self.chapters) > LONGEST_LIST and len(rules) > 1:
            rules = [*(part for part in rules if part is own), self._all_parts]
        groups = []
        for group in (*rules, *self._others):
            count = len(group.links)
            start = max(0, min(position - LONGEST_LIST // 2, count - LONGEST_LIST)) if group is own else 0
            if links := group.links[start : start + LONGEST_LIST]:
                groups.append(Group(group.label, links, group.more if len(links) < count else ""))
        return groups
