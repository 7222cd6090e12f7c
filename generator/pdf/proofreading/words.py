"""Finds words that were lost, repeated, renumbered or put out of order, between the game, the HTML and the ink."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, zip_longest

from generator.pdf.proofreading.faults import Fault, Kind
from generator.pdf.proofreading.ink import Text
from generator.pdf.proofreading.manuscript import Flow, Manuscript, letters, list_number
from generator.pdf.typesetting.measuring import Page

# A longer word may be divided anywhere between two pages, as text with no spaces is.
_LONGEST_WORD = 24


@dataclass(frozen=True)
class Meant:
    """Strings and list numbers that must be on some `pages` in this order, though other words may come between."""

    words: tuple[str | int, ...]
    pages: tuple[Page, ...]


def written_on(pages: Sequence[Page]) -> str:
    """The `Manuscript.written` of pages that may come from several documents."""
    return "".join(Manuscript(list(own)).written for _, own in groupby(pages, lambda page: id(page.document)))


def left_out(meant: Meant, written: str) -> str | None:
    """The first of the words meant that is missing from `written`, or None if all are there."""
    at = 0
    for number, string in enumerate(meant.words):
        for word in _words(string):
            if (at := written.find(word, at)) < 0:
                return _to_blame(meant.words, number, written)
            at += len(word)
    return None


def _words(string: str | int) -> Iterator[str]:
    if isinstance(string, int):
        yield list_number(string)
        return
    for word in string.split():
        yield from letters(word) if len(word) > _LONGEST_WORD else (letters(word),)


def _to_blame(strings: Sequence[str | int], failed: int, written: str) -> str:
    """The first string that is nowhere in one piece. Its words may have been matched with later ones, one by one."""
    absent = (n for n, one in enumerate(strings[:failed]) if "".join(_words(one)) not in written)
    start = next(absent, failed)
    return " ".join(one for one in strings[start : start + 3] if isinstance(one, str))


def misprinted(manuscript: Manuscript, texts: Sequence[Text]) -> Iterator[Fault]:
    """Compare the HTML of some pages with the `texts` that were painted on them, in reading order."""
    painted: dict[Flow, list[Text]] = defaultdict(list)
    markers = defaultdict(list)
    for text in texts:
        if text.generated == "marker":
            markers[text.element].append(text)
        elif not text.generated and (flow := manuscript.flow_of.get(text.element)):
            painted[flow].append(text)
    page = texts[0].page if texts else 0
    for flow in manuscript.flows:
        page = painted[flow][0].page if painted[flow] else page
        if fault := _compared(flow, painted[flow], page):
            yield fault
    for item, number in manuscript.numbers.items():
        if (shown := "".join(letters(marker.words) for marker in markers[item])) != str(number):
            inside = set(item.iter())
            page = next((text.page for text in texts if text.element in inside), page)
            yield Fault(Kind.RENUMBERED, "".join(item.itertext()), page, f"{shown or 'blank'} and not {number}")


def _compared(flow: Flow, texts: Sequence[Text], page: int) -> Fault | None:
    """The first difference between a flow and the texts painted for it. With no texts, it is lost from `page`."""
    lines = [letters(text.words) for text in texts]
    meant, found = "".join(letters(piece.text) for piece in flow.pieces), "".join(lines)
    if found == meant or (flow.repeats and meant and found and not found.replace(meant, "")):
        return None
    at = next(n for n, (one, other) in enumerate(zip_longest(meant, found)) if one != other)
    line = texts[min(bisect_right(list(accumulate(map(len, lines))), at), len(texts) - 1)] if texts else None
    if line and not Counter(meant) - Counter(found) and len(found) > len(meant):
        return Fault(Kind.REPEATED, line.words, line.page)
    kind = Kind.REORDERED if Counter(found) == Counter(meant) else Kind.LOST
    return Fault(kind, _words_from(flow, at), line.page if line else page)


def _words_from(flow: Flow, at: int) -> str:
    """A flow's words, from the one that holds its letter number `at`."""
    words = [word for piece in flow.pieces for word in piece.text.split()]
    start = bisect_right(list(accumulate(len(letters(word)) for word in words)), at)
    return " ".join(words[start : start + 20])
