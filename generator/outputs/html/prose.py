"""Prose as HTML. Every string is escaped; a subclass says how its medium links, and shows icons and pictures."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from generator.model.charts import Chart
from generator.model.entries import EntriesBlock
from generator.model.tables import TableBlock
from generator.model.text import Address, Element, Heading, Icon, Image, Link, Node, Number, Prose
from generator.outputs.html.charts import ChartView, outcome_paints
from generator.outputs.html.style import Style

_AS_SPAN = frozenset({"tick", "label", "note"})


class ProseHtml:
    # Whether charts carry their exact fractions.
    exact = False

    def __init__(self, style: Style) -> None:
        self.style = style

    def __call__(self, prose: Prose | Iterable[Node | str]) -> Markup:
        return Markup(self._nodes(prose.nodes if isinstance(prose, Prose) else prose))

    def narrowest(self) -> float:
        """The least percentage of a chart's bar that has room for a figure."""
        return 6

    def link(self, node: Link, label: Markup) -> Markup:
        return label

    def link_to(self, address: Address, label: str) -> Markup:
        """The name of something that is being shown in full."""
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

    def wide(self, label: str, table: Markup) -> Markup:
        """A table, which may be wider than its column."""
        return table

    def _nodes(self, nodes: Iterable[Node | str]) -> str:
        return "".join([self._node(node) for node in nodes])

    def _node(self, node: Node | str) -> str:
        match node:
            case str():
                return escape(node)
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
            case Chart():
                view = ChartView(node, self.narrowest(), self.style.low_ink)
                return self.style.render("blocks/chart.html", chart=node, view=view, html=self)
            case TableBlock():
                paints = outcome_paints(tuple(row.tone for row in node.table.rows), self.style.low_ink)
                return self.style.render("blocks/table.html", table=node.table, paints=paints, html=self)
            case EntriesBlock():
                return self.style.render("blocks/entries.html", block=node, html=self)
        raise TypeError(node)

    def _element(self, node: Element) -> str:
        tag, inner = node.tag, self._nodes(node.children)
        if tag == "br":
            return "<br>"
        if tag.endswith("-break"):
            return f'<hr class="{tag}">'
        if tag == "callout":
            return f'<div class="callout">{inner}</div>'
        if tag in _AS_SPAN:
            return f'<span class="{tag}">{inner}</span>'
        if tag == "th" and not inner:
            tag = "td"
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes)
        whole = f"<{tag}{attributes}>{inner}</{tag}>"
        return self.wide("", Markup(whole)) if tag == "table" else whole
