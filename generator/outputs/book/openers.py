"""How a book's chapters open."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import median

from generator.model.game import Chapter
from generator.model.text import Element, Nodes, Prose, Sidebar

# More banners than this, with no art of their own, look all alike.
_MOST_BANNERS = 12
# Chapters run on if there are at least `_MANY_NOTES`, and most are guessed to take under `_NOTE_PAGES` of a page.
_MANY_NOTES, _NOTE_PAGES = 6, 0.6
# Chapters shorter than this would leave much of the book empty, if each started a page.
_SHORT_PAGES = 2


def suited_openers(chapters: Sequence[Chapter], pages: Callable[[Nodes], float]) -> str:
    """`banner` for illustrated chapters or a few long ones, `run-on` for many short ones, and otherwise `plain`."""
    chapters = [one for one in chapters if not one.opens_part]
    if 2 * sum(bool(one.image or one.scene) for one in chapters) >= len(chapters):
        return "banner"
    usual = median(pages(one.prose.nodes) for one in chapters)
    if len(chapters) >= _MANY_NOTES and usual < _NOTE_PAGES:
        return "run-on"
    has_own_icons = 2 * len({one.icon for one in chapters if one.icon}) >= len(chapters)
    if has_own_icons or len(chapters) <= _MOST_BANNERS:
        return "banner"
    return "run-on" if usual < _SHORT_PAGES else "plain"


def without_repeated_title(chapter: Chapter) -> Chapter:
    """Remove the title of a stat block that starts the chapter, if it is the same as the chapter's."""
    match chapter.prose.nodes:
        case (Sidebar(kind="stats", children=(Element(tag="title", children=(chapter.title,)), _, *_)) as box, *rest):
            return replace(chapter, prose=Prose((replace(box, children=box.children[1:]), *rest)))
    return chapter
