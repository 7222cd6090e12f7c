"""The index of the game's terms."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.model.game import Game
from generator.model.names import filing_key, initial, sort_key
from generator.pdf.typesetting.sections import PAGE


@dataclass(frozen=True)
class IndexLine:
    """One term. `pages` pairs numbers with anchors, the defining page first. `kind` tells namesakes apart."""

    name: str
    kind: str
    pages: list[tuple[int, str]]
    filed_as: str
    language: str = "en"

    @property
    def letter(self) -> str:
        first = initial(self.filed_as, self.language)
        return first if first.isalpha() else "#"

    @property
    def runs(self) -> list[tuple[str, str, bool]]:
        """In order, each page or run of pages as its text, its anchor, and whether it is the defining one."""
        own = self.pages[0][0]
        runs: list[list[tuple[int, str]]] = []
        for number, anchor in sorted(self.pages):
            if runs and runs[-1][-1][0] == number - 1 and own not in (number, number - 1):
                runs[-1].append((number, anchor))
            else:
                runs.append([(number, anchor)])
        return [
            (f"{run[0][0]}–{run[-1][0]}" if len(run) > 1 else str(run[0][0]), run[0][1], run[0][0] == own)
            for run in runs
        ]


def index_lines(game: Game, page_of: Mapping[str, int], links: Mapping[int, Sequence[str]]) -> list[IndexLine]:
    """The sorted lines for entries, tables and rolls.

    `page_of` gives each anchor's page, and `links` the anchors that each page of a chapter links to.
    """
    mentions = defaultdict(list)
    for number, targets in links.items():
        for target in targets:
            mentions[target].append(number)
    listed = [one for one in game.names if one.type in ("entry", "table", "roll") and one.anchor in page_of]
    namesakes = Counter(sort_key(game.names[address]) for address in listed)
    found: dict[tuple[str, str], dict[int, str]] = {}
    for address in listed:
        name = game.names[address]
        shared = address.type == "entry" and namesakes[sort_key(name)] > 1
        pages = found.setdefault((name, game.kinds[address.group].name if shared else ""), {})
        pages.setdefault(page_of[address.anchor], address.anchor)
        for number in mentions[address.anchor]:
            pages.setdefault(number, f"{PAGE}{number}")
    lines = (
        IndexLine(*key, list(pages.items()), filing_key(key[0], game.language), game.language)
        for key, pages in found.items()
    )
    return sorted(lines, key=lambda line: (line.letter != "#", line.filed_as, line.kind))
