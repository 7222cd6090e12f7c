"""The changes as a page to hand round the table."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator import bundled
from generator.diagnostics import BrokenSetup, Problem
from generator.model.audience import icons_used
from generator.model.game import Words
from generator.model.prints import Handout
from generator.model.sizes import Paper
from generator.model.text import Element, Heading, Icon, Node, Nodes, Prose
from generator.outputs.changes.found import Changes, Edit
from generator.outputs.changes.listing import Item, is_brief, sections
from generator.outputs.changes.wording import differences
from generator.outputs.context import BuildContext
from generator.outputs.handouts import handout_pdf

Sections = Mapping[str, Sequence[Item]]
# The characters in a line of one column, at the smallest type.
_LINE_LENGTH = 66
# The numbers of lines to try in turn, to fit a page of two columns.
_LINE_BUDGETS = (150, 135, 120, 100, 75, 50)
# A list of up to this many lines is set in one column.
_ONE_COLUMN = 36
_LONGEST_NOTE, _FEWEST_KEPT = 200, 3


def handout_pdfs(context: BuildContext, changes: Changes, paper: Paper) -> tuple[bytes, bytes | None]:
    """A one-page handout, and the full list as well if that page had to leave anything out."""
    page = _ChangesHandout(context, context.game.words("changes-since", old=changes.since), paper)
    listed = sections(changes, context.game.words)
    if page.lines(listed) <= _LINE_BUDGETS[0] and (whole := page.one_page(listed)):
        return whole, None
    full = page.pdf(listed)
    for budget in _LINE_BUDGETS[1:]:
        if brief := page.one_page(*page.shortened(listed, budget)):
            return brief, full
    return full, None


def list_pdf(context: BuildContext, title: str, listed: Sections, paper: Paper) -> bytes:
    return _ChangesHandout(context, title, paper).pdf(listed)


class _ChangesHandout:
    """Typesets a list of changes, and estimates its length so that it can be shortened to one page."""

    def __init__(self, context: BuildContext, title: str, paper: Paper) -> None:
        self.context, self.title, self.paper = context, title, paper
        self.words: Words = context.game.words
        self.icons = {f":{icon}:": icon for icon in (*bundled.icon_authors(), *icons_used(context.game)) if icon}

    def pdf(self, listed: Sections, ending: str = "", pages: int = 0) -> bytes:
        nodes: list[Node | str] = []
        for heading, items in listed.items():
            nodes += [Heading((heading,), level=2), *(node for item in items for node in self._item(item))]
        nodes += Prose.of(Element((ending,), tag="em")).nodes if ending else ()
        columns = 1 if self.lines(listed) <= _ONE_COLUMN else 2
        prose = Prose(tuple(nodes))
        handout = Handout(id="changes", name=self.title, title=self.title, prose=prose, pages=pages, columns=columns)
        return handout_pdf(self.context, handout, self.paper)

    def one_page(self, listed: Sections, ending: str = "") -> bytes | None:
        """The PDF, or None if it does not fit on one page."""
        try:
            return self.pdf(listed, ending, pages=1)
        except BrokenSetup:
            raise
        except Problem:
            return None

    def lines(self, listed: Sections) -> float:
        """An estimate of how many lines the list takes."""
        return sum(2 + sum(map(self._height, items)) for items in listed.values())

    def _height(self, item: Item) -> float:
        paragraphs = (one for node in self._item(item) for one in (node.children if node.tag == "ul" else (node,)))
        return sum(math.ceil(len(Prose((one,)).plain) / _LINE_LENGTH) + 0.3 for one in paragraphs)

    def shortened(self, listed: Sections, budget: int) -> tuple[Sections, str]:
        """The list cut down to about `budget` lines, and a closing note that says so.

        First the longest items lose their details, and their names are run together under their heading. Then the
        longest of those runs lose their last names. Whole items, such as cards to swap, are dropped last.
        """
        whole = {heading: list(items) for heading, items in listed.items()}
        named: dict[str, list[str]] = {heading: [] for heading in listed}
        heights = {(heading, n): self._height(one) for heading, items in whole.items() for n, one in enumerate(items)}
        total, bare, left_out = self.lines(listed), set(), 0
        for heading, number in sorted(heights, key=heights.__getitem__, reverse=True):
            item = listed[heading][number]
            if total > budget and item.is_task and len(item.note) > _LONGEST_NOTE:
                item = whole[heading][number] = replace(
                    item, note=f"{item.note[:_LONGEST_NOTE].rpartition(', ')[0]}, …"
                )
                total += self._height(item) - heights[heading, number]
            elif total > budget and not item.is_task:
                bare.add((heading, number))
                total += len(_name_only(item)) / _LINE_LENGTH - heights[heading, number]
        for heading, items in whole.items():
            named[heading] = [_name_only(one) for n, one in enumerate(items) if (heading, n) in bare]
            items[:] = [one for n, one in enumerate(items) if (heading, n) not in bare]
        while total > budget and len(names := max(named.values(), key=len)) > _FEWEST_KEPT:
            total, left_out = total - len(names.pop()) / _LINE_LENGTH, left_out + 1
        while total > budget and len(items := max(whole.values(), key=len)) > _FEWEST_KEPT:
            total, left_out = total - self._height(items.pop()), left_out + 1
        for heading in (heading for heading in named if named[heading]):
            whole[heading].append(Item("", "".join(named[heading]).removesuffix(" · ")))
        return whole, self.words("changes-more", count=left_out) if left_out else self.words("changes-shortened")

    def _item(self, item: Item) -> Iterator[Element]:
        if not item.name:
            yield Element((item.note,), tag="p")
            return
        line: list[Node | str] = [Element(tag="tick")] if item.is_task else []
        line.append(Element((item.name,), tag="strong"))
        if item.note:
            line += [f": {item.note}"] if item.is_task else [" ", Element((f"({item.note})",), tag="em")]
        brief = [one for one in item.edits if is_brief(one) and one.before != one.after]
        for number, edit in enumerate(brief):
            line += [" · " if number else " – ", *self._edit(edit, item.is_new)]
        yield Element(tuple(line), tag="p")
        if long := [one for one in item.edits if one not in brief]:
            yield Element(tuple(Element(self._edit(one, item.is_new), tag="li") for one in long), tag="ul")

    def _edit(self, edit: Edit, is_new: bool) -> Nodes:
        label = (f"{edit.label}: ",) if edit.label else ()
        if is_new:
            return *label, *self._with_icons(edit.after)
        if edit.before == edit.after:
            return *label, f"{edit.after} {self.words('changes-changed')}"
        if is_brief(edit):
            before, after = (
                self._with_icons(text or self.words("changes-nothing")) for text in (edit.before, edit.after)
            )
            return *label, *before, "\xa0→\xa0", _highlighted(after)
        nodes: list[Node | str] = [*label]
        for sort, text in differences(edit.before, edit.after):
            shown = self._with_icons(text.lstrip())
            nodes += (
                [" "]
                if text.startswith(" ") or (sort == "in" and nodes and getattr(nodes[-1], "tag", "") == "s")
                else []
            )
            nodes += shown if sort == "same" else [Element(shown, tag="s") if sort == "out" else _highlighted(shown)]
        return tuple(nodes)

    def _with_icons(self, text: str) -> Nodes:
        """The text, with each `:name:` that is a known icon turned into that icon."""
        parts = filter(None, re.split(r"(:[\w-]+:)", text))
        return tuple(Icon(name=self.icons[part]) if part in self.icons else part for part in parts)


def _name_only(item: Item) -> str:
    return f"{item.name} ({item.note}) · " if item.note else f"{item.name} · "


def _highlighted(nodes: Nodes) -> Element:
    """New wording. It is bold as well as tinted, so that it shows on a printer that has no colour."""
    return Element((Element(nodes, tag="strong"),), tag="mark")
