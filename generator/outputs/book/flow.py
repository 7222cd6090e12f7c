"""How a section's blocks fall into columns and pages."""

from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup

from generator.model.charts import Chart
from generator.model.entries import EntriesBlock
from generator.model.scenes import Scene, Strip
from generator.model.sizes import INCH
from generator.model.text import Element, Figure, Heading, Image, Node, plain
from generator.outputs.book.breaks import Adjustments, Role
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plates import MARK, PLATE, Headed, is_plate, with_headed_plates
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.long_tables import LEAST_ROWS, in_columns, is_cramped
from generator.outputs.html.paged import PagedHtml, mark_tall_boxes
from generator.outputs.html.print_html import PrintedCard
from generator.outputs.html.style import Style
from generator.outputs.html.wide_tables import as_labelled_lines

_HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# The styles in which each entry is a box, and a block of its own.
_BOXED = ("stats", "notes")
# A first paragraph no longer than this is set large, as the chapter's lead.
_LEAD_CHARACTERS = 160
# A paragraph this short under a heading stays with what follows it.
_SUBTITLE_CHARACTERS = 50
# In two columns, a shorter table is not worth interrupting them for.
_SPANNING_ROWS = 40
# The size of a table's type in book.css, as a share of the body's.
_TABLE_TYPE = 0.9
# Charts and drawings need a column of this many millimetres.
_NARROW_COLUMN = 75


def _is_figure(node: Node | str) -> bool:
    """Whether the node is a picture or a drawing, which may be moved a little later than it was written."""
    match node:
        case Scene() | Strip() | PrintedCard() | Image() | Element(tag="p", children=(Image(),)):
            return True
        case Figure(place="" | "wide", content=(inner,)):
            return _is_figure(inner)
    return False


def _first_element(fragment: Tag) -> Tag:
    """The element that a fragment starts with. One that starts with bare text is first wrapped in a `div`."""
    first = next((child for child in fragment.children if isinstance(child, Tag) or child.strip()), "")
    if not isinstance(first, Tag):
        first = Tag("div", {}, fragment.children)
        fragment.children = [first]
    return first


def _entry_elements(fragment: Tag, block: EntriesBlock) -> list[Tag]:
    """The element that shows each entry, or none at all if an author's template has arranged them differently."""
    holder: Tag | None = fragment
    if block.style not in _BOXED:
        holder = next(fragment.find_all("tbody" if block.style == "table" else "div"), None)
    elements = [child for child in holder.children if isinstance(child, Tag)] if holder else []
    return elements if len(elements) == len(block.entries) else []


def _before_heading(block: str, heading: str) -> str:
    """Marks the block with the heading's tag. For `:has(+ h2)`, WeasyPrint goes through all blocks for each one."""
    fragment = parsed(block)
    *_, last = (child for child in fragment.children if isinstance(child, Tag))
    last.attributes["data-before"] = _first_element(parsed(heading)).name
    return str(fragment.markup())


class FlowHtml(PagedHtml):
    """Numbers the top-level blocks that it renders, and corrects each as `adjustments` say."""

    PRODUCT = "book book/flow book/openers book/covers"

    def __init__(self, style: Style, layout: PageLayout, adjustments: Adjustments) -> None:
        super().__init__(style, self.PRODUCT, (layout.column, layout.height * 0.5), layout.width)
        self.layout = layout
        # What each block so far is.
        self.roles: list[Role] = []
        self.plates = 0
        # How many units there have been: nodes, or entries in one. A long chapter may be cut between two.
        self.units = 0
        self._adjustments, self.plainness = adjustments, adjustments.plainness
        self._held: list[str] | None = None
        self._chapter = ""

    def flow(self, nodes: Iterable[Node | str], lead: bool = False) -> Markup:
        """Render top-level blocks, in the page's columns or across them. A node that is `Markup` is already HTML."""
        first, plates = len(self.roles), [] if self._held is None else self._held
        blocks = self._numbered(nodes, plates, lead)
        return Markup(self._arranged(blocks, first) + "".join(plates if self._held is None else ()))

    def _numbered(self, nodes: Iterable[Node | str], plates: list[str], lead: bool = False) -> list[tuple[str, bool]]:
        """Each block's HTML, and whether it spans the columns. Figures with a page of their own go in `plates`."""
        blocks: list[tuple[str, bool]] = []
        for node in with_headed_plates(nodes):
            if isinstance(node, Headed):
                blocks.append((self._blocks(self._plate(node.figure, node.headings), False)[0][0], True))
                self.roles[-1] = Role.BREAK
                self.units += len(node.headings)
            elif isinstance(node, Figure) and is_plate(node):
                blocks += self._blocks(self._mark(), False)
                plates.append(self._plate(node))
            else:
                blocks += self._blocks(node, lead and not blocks)
        return blocks

    def held_plates(self) -> list[str]:
        """Collect all later plates in the returned list, for the template to put last, so that chapters can run on."""
        self._held = []
        return self._held

    def _arranged(self, blocks: list[tuple[str, bool]], first: int) -> str:
        """Join blocks, with delayed figures moved down and each run of narrow blocks wrapped in columns.

        `blocks` has the HTML of each and whether it spans the columns. `first` is the number of the first.
        """
        order = list(range(len(blocks)))
        for number, delay in sorted(self._adjustments.delays.items(), reverse=True):
            if number - first in order:
                at = order.index(number - first)
                order.insert(at + delay, order.pop(at))
        if self.layout.columns == 1 or self.plainness.one_column:
            return "".join(blocks[index][0] for index in order)
        spans = [blocks[index][1] for index in order]
        for at in reversed(range(len(order) - 1)):  # A heading goes with what it heads.
            spans[at] |= spans[at + 1] and self.roles[first + order[at]] is Role.HEADING
        texts = [blocks[index][0] for index in order]
        for at in range(1, len(order)):
            if self.roles[first + order[at]] is Role.HEADING and not spans[at]:
                texts[at - 1] = _before_heading(texts[at - 1], texts[at])
        runs = groupby(zip(texts, spans, strict=True), key=lambda pair: pair[1])
        joined = ((wide, "".join(text for text, _ in run)) for wide, run in runs)
        return "".join(text if wide else f'<div class="flowing">{text}</div>' for wide, text in joined)

    def _mark(self) -> Markup:
        """An empty element that records where the next plate was written."""
        return Markup('<div class="plate-mark" id="{}{}"></div>').format(MARK, self.plates)

    def _plate(self, node: Figure, headings: tuple[Heading, ...] | None = None) -> Markup:
        """A figure on a page of its own. Given `headings`, even empty ones, the page stays where it was written."""
        head = (
            "" if headings is None else Markup('<div class="plate-head">{}</div>').format(self._mark() + self(headings))
        )
        lines = sum(1 + self.text_width(plain((one,)), 22) // self.layout.width for one in headings or ())
        bleeds, caption = bool(node.place == "bleed" and node.picture), self.text_width(plain(node.caption), 11)
        taken = 2 + 14 * lines + (caption and 9 + 5 * (caption // self.layout.width))
        self.room = self.layout.width, self.layout.height - taken
        view = {"bleeds": bleeds, "image": node.picture, "caption": node.caption, "body": bleeds or self((node,))}
        self.plates += 1
        anchor = f"{PLATE}{self.plates - 1}"
        page = self.style.render("print/book/plate.html", anchor=anchor, layout=self.layout, html=self, **view)
        fragment = parsed(page)
        _first_element(fragment).children.insert(0, head)
        return fragment.markup()

    def _spans(self, node: Node | str) -> bool:
        """Whether the node runs across both columns."""
        match node:
            case Figure(place="wide") | Element(tag="page-break"):
                return True
            case Figure(place="", content=(inner,)):
                return self._spans(inner)
            case Strip():
                return len(node.panels) not in (1, 2, 4) or self.layout.column < _NARROW_COLUMN
            case Chart() | Scene(is_diagram=True):
                return self.layout.column < _NARROW_COLUMN
        return False

    def _blocks(self, node: Node | str, may_lead: bool) -> list[tuple[str, bool]]:
        """Render a node as a numbered block, or as one for each box if it shows several entries."""
        words = self._adjustments.words.get(len(self.roles), ())
        tallest = self.layout.height * (0.32 if "shrunk" in words else 0.52)
        is_boxes = isinstance(node, EntriesBlock) and node.style in _BOXED
        spans = ("span" in words and not is_boxes) or self._spans(node)
        self.room = self.layout.width if spans else self.layout.column, tallest
        fragment = parsed(node if isinstance(node, Markup) else self((node,)))
        em = self.layout.type_size * INCH / 72
        mark_tall_boxes(fragment, self.room[0] / em, self.layout.height / em)
        boxes = [Tag(children=[one]) for one in fragment.children if isinstance(one, Tag) or one.strip()]
        blocks = boxes if is_boxes and boxes else [fragment]
        self._number_units(node, fragment, blocks)
        return [self._block(node, one, may_lead) for one in blocks]

    def _number_units(self, node: Node | str, fragment: Tag, blocks: list[Tag]) -> None:
        """Set `data-unit` on all that a node shows. Each entry that has an element of its own gets its own number."""
        for element in (child for block in blocks for child in (_first_element(block), *block.children)):
            if isinstance(element, Tag):
                element.attributes["data-unit"] = str(self.units)
        if isinstance(node, EntriesBlock) and node.entries:
            for number, element in enumerate(_entry_elements(fragment, node), self.units):
                element.attributes["data-unit"] = str(number)
            self.units += len(node.entries)
        else:
            self.units += 1

    def _block(self, node: Node | str, fragment: Tag, may_lead: bool) -> tuple[str, bool]:
        """One numbered block's HTML, and whether it spans the columns. `may_lead` lets a paragraph be set large."""
        number = len(self.roles)
        words = list(self._adjustments.words.get(number, ()))
        if "lines" in words and not isinstance(node, Chart):
            as_labelled_lines(fragment)
            words = [word for word in words if word not in ("small", "smaller")]
        element = _first_element(fragment)
        role = Role.HEADING if element.name in _HEADING_TAGS else Role.TEXT
        if "page-break" in element.classes:
            role = Role.BREAK
        elif _is_figure(node):
            role = Role.FIGURE
        elif element.name == "p" and may_lead:
            shown = " ".join(fragment.text.split())
            if 0 < len(shown) <= _LEAD_CHARACTERS and not shown.endswith(":"):
                words += ("lead", "span")
        elif element.name == "p" and self.roles[-1:] == [Role.HEADING] and len(fragment.text) <= _SUBTITLE_CHARACTERS:
            words.append("subtitle")
        elif isinstance(node, Element) and node.tag == "table" and "span" not in words and self._is_cramped(fragment):
            words.append("span")
        self.roles.append(role)
        element.attributes["data-block"] = str(number)
        if words:
            element.attributes["data-set"] = " ".join(words)
        has_own_columns = any("in-columns" in div.classes for div in fragment.find_all("div"))
        return str(fragment.markup()), self._spans(node) or "span" in words or has_own_columns

    def _is_cramped(self, table: Tag) -> bool:
        """Whether a table would be hard to read in one of two columns."""
        room = self.layout.column / (self.layout.type_size * _TABLE_TYPE * INCH / 72)
        return self.layout.columns > 1 and is_cramped(table, lambda text: self.text_width(text, 72 / INCH), room)

    def column_ems(self) -> float:
        return self.room[0] / (self.layout.type_size * INCH / 72) * 1.1

    def narrowest(self) -> float:
        figure = self.text_width("88%", self.layout.type_size * 0.84) + 0.8
        return 100 * figure / (self.room[0] * 0.68) * self._adjustments.figure_room.get(len(self.roles), 1)

    def arranged_table(self, table: Tag) -> Tag:
        least = LEAST_ROWS if self.layout.columns == 1 else _SPANNING_ROWS
        return in_columns(table, lambda text: self.text_width(text, 72 / INCH), least)
