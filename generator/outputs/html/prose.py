"""Prose as HTML. Every string is escaped; a subclass says how its medium links, and shows icons and pictures."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from markupsafe import Markup, escape

from generator.model.charts import Chart
from generator.model.entries import EntriesBlock
from generator.model.joined_icons import with_icons_joined
from generator.model.look import Picture
from generator.model.scenes import Scene, Strip
from generator.model.tables import Table, TableBlock
from generator.model.text import (
    Address,
    Block,
    DieFace,
    Element,
    Figure,
    Footnote,
    Heading,
    Icon,
    Image,
    Link,
    Node,
    Number,
    NumberedIcon,
    Prose,
    Sidebar,
    plain,
    walk,
)
from generator.outputs.html import dice_faces, strips
from generator.outputs.html.charts import ChartView, outcome_paints
from generator.outputs.html.scenes import SceneView
from generator.outputs.html.style import Style
from generator.pdf.finishing.drawing import Ornament

_AS_SPAN = {"tick": "tick", "ticked": "tick done", "label": "label", "note": "note"}
_AS_BLOCK = {"callout": ("div", "callout"), "title": ("p", "sidebar-title"), "caption": ("p", "figure-caption")}
# Each of our sidebar styles, with the kinds of sidebar from other programs that are shown in it.
_SIDEBAR_KINDS = {
    "note": "note info todo abstract summary tldr question help faq highlight",
    "tip": "tip hint success check done",
    "important": "important",
    "warning": "warning attention",
    "caution": "caution danger error failure fail missing bug",
    "example": "example quote cite",
    "details": "details",
    "gm": "gm",
    "stats": "stats",
}
_LOOKS = {kind: look for look, kinds in _SIDEBAR_KINDS.items() for kind in kinds.split()}
USUAL_FLOAT = 0.38
_NARROWEST_FLOAT = 12.5
_MOST_FLOATED_LINES = 30


class ProseHtml:
    """Renders prose when called. Its public methods are hooks for the print and site subclasses."""

    # Whether charts carry their exact fractions.
    exact = False

    def __init__(self, style: Style) -> None:
        self.style = style
        # Renderers for further types of block, added by subclasses and by the site.
        self.blocks: dict[type, Callable[[Any], Markup]] = {}

    def __call__(self, prose: Prose | Iterable[Node | str]) -> Markup:
        return Markup(self._nodes(with_icons_joined(prose.nodes if isinstance(prose, Prose) else tuple(prose))))

    def narrowest(self) -> float:
        """The least percentage of a chart's bar that has room for a figure."""
        return 6

    def plain_text(self, text: str) -> Markup:
        return escape(text)

    def link(self, node: Link, label: Markup) -> Markup:
        return label

    def link_to(self, address: Address, label: str) -> Markup:
        """The name of an entry or table that is shown in full here, as a link if the medium has a page for it."""
        return escape(label)

    def anchor(self, address: Address) -> Markup:
        """The `id` attribute, with a leading space, for something that is being shown in full."""
        return Markup()

    def heading(self, node: Heading, text: Markup) -> Markup:
        return Markup("<h{0}>{1}</h{0}>").format(node.level, text)

    def number(self, node: Number, text: Markup) -> Markup:
        return text

    def spoken(self, text: str) -> Markup:
        """Words for screen readers alone."""
        return Markup('<span class="spoken">{} </span>').format(text)

    def icon(self, name: str, colour: str = "") -> Markup:
        raise NotImplementedError

    def image(self, node: Image) -> Markup:
        raise NotImplementedError

    def placed_image(self, node: Image, place: str, share: float) -> Markup:
        """A figure's picture. `share` is how much of the column the figure takes."""
        return self.image(node)

    def within(self, share: float, render: Callable[[], Markup]) -> Markup:
        """Call `render` with only that share of the column's width available."""
        return render()

    def painted(self, ornament: Ornament, classes: str, style: str = "", inner: Markup | str = "") -> Markup:
        """A span with an ornament behind whatever is in it."""
        raise NotImplementedError

    def described(self, alt: str, classes: str, drawing: Markup) -> Markup:
        """A span that holds a drawing, which a screen reader gives as `alt`."""
        return Markup('<span class="{}">{}{}</span>').format(classes, self.spoken(alt), drawing)

    def covering(self, picture: Picture, aspect: float) -> Markup:
        """A picture that fills a drawing of that shape."""
        raise NotImplementedError

    def footnote(self, node: Footnote) -> Markup:
        """A footnote in brackets, for a medium that has no foot of a page."""
        return Markup(' <span class="aside">({})</span>').format(self(node.children))

    def face(self, node: DieFace) -> Markup:
        if isinstance(node, NumberedIcon):
            number = self.painted(dice_faces.icon_number(node), "icon-number")
            drawing = self.icon(node.icon) + number if node.icon else number
            return self.described(node.label, "face numbered-icon", drawing)
        ink = dice_faces.lettering(node.colour)
        shown = (
            self.icon(one.name, ink if node.colour else "") if isinstance(one, Icon) else self((one,))
            for one in (() if dice_faces.has_pips(node) else node.children)
        )
        length = sum(len(one) if isinstance(one, str) else 2 for one in node.children)
        marks = Markup('<span class="face-marks">{}</span>').format(Markup().join(shown))
        if length > (3 if node.sides > 6 else 2):  # Words do not fit a die's outline, so they get a tile.
            paint = f"color:{ink};background:{node.colour or '#fff'}"
            return self.described(
                node.label, "face", Markup('<span class="face-tile" style="{}">{}</span>').format(paint, marks)
            )
        classes = f"face-die sides-{node.sides} marks-{length}"
        return self.described(
            node.label, "face", self.painted(dice_faces.face_ornament(node), classes, f"color:{ink}", marks)
        )

    def sidebar(self, node: Sidebar) -> Markup:
        look = _LOOKS.get(node.kind, "note")
        return Markup('<div class="sidebar sidebar-{}" role="note">{}</div>').format(look, self(self.titled(node)))

    def titled(self, node: Sidebar) -> tuple[Node | str, ...]:
        """Return a sidebar's children, with the name of its kind as a title if it has no other."""
        if node.kind == "stats" or (node.children and getattr(node.children[0], "tag", "") == "title"):
            return node.children
        name = self.style.words.texts.get(f"sidebar-{node.kind}") or node.kind.replace("-", " ").capitalize()
        return Element((name,), tag="title"), *node.children

    def can_float(self, node: Figure) -> bool:
        """Whether a figure may stand beside the text.

        On paper, its words need a readable width and must fit one page, or WeasyPrint loses the rest.
        """
        if not any(isinstance(one, Sidebar | Element | TableBlock | EntriesBlock | Chart) for one in node.content):
            return True
        width = (node.share or USUAL_FLOAT) * self.column_ems()
        breaks = sum(
            isinstance(one, Element) and one.tag in ("p", "li", "tr", "br") for one in walk(node.content, True)
        )
        return width >= _NARROWEST_FLOAT and len(plain(node.content)) / (width * 1.6) + breaks <= _MOST_FLOATED_LINES

    def figure(self, node: Figure) -> Markup:
        if node.place in ("left", "right") and not self.can_float(node):
            node = replace(node, place="", share=0)
        share = node.share or (USUAL_FLOAT if node.place in ("left", "right") else 1)
        classes = f"figure place-{node.place}" if node.place else "figure"
        if picture := node.picture:
            classes += " pictured vector" if picture.picture.is_vector and (node.place or node.share) else " pictured"
        width = Markup(' style="width:{:.0%}"').format(share) if share < 1 else ""
        return Markup('<div class="{}"{}>{}</div>').format(classes, width, self.figure_contents(node, share))

    def figure_contents(self, node: Figure, share: float) -> Markup:
        """What a figure shows, followed by its caption. `share` is how much of the column it takes."""
        picture = node.picture
        shown = self.within(
            share, lambda: self.placed_image(picture, node.place, share) if picture else self(node.content)
        )
        return shown + self(node.children[len(node.content) :])

    def drawing(self, node: Scene | Strip) -> Markup:
        rows = list(strips.rows(node, self.column_ems()))
        return self.style.render("blocks/strip.html", rows=rows, is_strip=isinstance(node, Strip), html=self)

    def column_ems(self) -> float:
        """About how wide the column is, in ems of a strip's lettering."""
        return 44

    def scene(self, scene: Scene, aspect: float, ground: bool = True, top: float = 0) -> Markup:
        """A scene that fills the nearest positioned box, whose width over its height is `aspect`.

        `top` is the share of that height to keep clear for lettering.
        """
        view = SceneView(scene, aspect, self.style.art, self.style.words, ground, top, self.column_ems())
        return self.style.render("blocks/scene.html", scene=scene, view=view, html=self)

    def block(self, node: Block) -> Markup:
        if render := self.blocks.get(type(node)):
            return render(node)
        return self.style.render(node.template, block=node, html=self) if node.template else self(node.parts())

    def wide(self, label: str, table: Markup) -> Markup:
        """Finish the HTML of a table, which may be wider than its column. `label` names it for a screen reader."""
        return table

    def roll_buttons(self, table: Table) -> Markup:
        """What goes above the rows of a table from tables.yaml, in a medium that can roll its dice."""
        return Markup()

    def _nodes(self, nodes: Iterable[Node | str]) -> str:
        return "".join([self._node(node) for node in nodes])

    def _node(self, node: Node | str) -> str:
        match node:
            case str():
                return self.plain_text(node)
            case Element():
                return self._element(node)
            case Link():
                return self.link(node, self(node.children))
            case Heading():
                return self.heading(node, self(node.children))
            case Number():
                return self.number(node, self(node.children))
            case Icon():
                return self.icon(node.name)
            case Image():
                return self.image(node)
            case DieFace():
                return self.face(node)
            case Footnote():
                return self.footnote(node)
            case Sidebar():
                return self.sidebar(node)
            case Figure():
                return self.figure(node)
            case Scene() | Strip():
                return self.drawing(node)
            case Chart():
                view = ChartView(node, self.narrowest(), self.style.low_ink)
                return self.style.render("blocks/chart.html", chart=node, view=view, html=self)
            case TableBlock():
                paints = outcome_paints(tuple(row.tone for row in node.table.rows), self.style.low_ink)
                return self.style.render("blocks/table.html", table=node.table, paints=paints, html=self)
            case Block():
                return self.block(node)
        raise TypeError(node)

    def _element(self, node: Element) -> str:
        tag, inner = node.tag, self._nodes(node.children)
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes)
        if tag == "br":
            return "<br>"
        if tag.endswith("-break"):
            return f'<hr class="{tag}">'
        if tag in _AS_BLOCK:
            name, classes = _AS_BLOCK[tag]
            return f'<{name} class="{classes}">{inner}</{name}>'
        if tag in _AS_SPAN:
            return f'<span class="{_AS_SPAN[tag]}"{attributes}>{inner}</span>'
        if tag == "li" and _is_task(node):
            return f'<li class="task">{inner}</li>'
        if tag == "th" and not inner:
            tag = "td"
        whole = f"<{tag}{attributes}>{inner}</{tag}>"
        return self.wide("", Markup(whole)) if tag == "table" else whole


def _is_task(item: Element) -> bool:
    match item.children:
        case (Element(tag="p") as first, *_):
            return _is_task(first)
        case (Element(tag="tick" | "ticked"), *_):
            return True
    return False
