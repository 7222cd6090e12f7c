"""Prose as HTML for the site's pages and previews."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import count, groupby

from markupsafe import Markup, escape

from generator.bundled import icon_path
from generator.model.designs import CardBlock
from generator.model.icons import OwnIcon
from generator.model.look import Picture
from generator.model.scenes import Scene, Strip
from generator.model.tables import Table
from generator.model.text import (
    Address,
    Block,
    DieFace,
    Figure,
    Footnote,
    Heading,
    Image,
    Link,
    Node,
    Nodes,
    Number,
    Prose,
    Sidebar,
    plain,
)
from generator.outputs.context import BuildContext
from generator.outputs.html.colours import legible
from generator.outputs.html.prose import ProseHtml
from generator.outputs.pictures import Reduced
from generator.outputs.site.assets import Assets, digest
from generator.outputs.site.footnotes import is_heading_notes, needs_own_numbers, with_notes_in_headings
from generator.outputs.site.look import surfaces
from generator.outputs.site.outlines import Rounded
from generator.outputs.site.paths import href, url
from generator.outputs.site.random_tables import RandomTable, from_table, with_random_tables
from generator.pdf.finishing.drawing import Ornament

ICON_SIDE = 512
PICTURE_WIDTH = 1400
_ICON_WIDTH = 160
_DRAWN_WIDTH = 720
_USED_SHAPE = re.compile(r'<use href="#shape:(\w+)"')


@cache
def _shape_id(path: str) -> str:
    return digest(path.encode())


class SiteHtml(ProseHtml):
    """Icons and ornaments refer to their paths with `<use>`, and `shapes` defines each path once for a page."""

    exact = True

    def __init__(self, context: BuildContext, assets: Assets) -> None:
        super().__init__(context.style)
        self._runner = context.runner
        self._rolls = context.game.rolls
        self.assets = assets
        self._surfaces = surfaces(context.style.theme)
        self._shapes: dict[str, str] = {}
        self._unrounded: dict[str, str] = {}
        self._drawn: dict[Ornament, Markup] = {}
        self._pictures: dict[Reduced, str] = {}
        self._footnotes = count(1)
        # The number of each footnote, while rendering prose whose notes the style sheet cannot count.
        self._note_numbers: dict[str, int] | None = None
        # The table whose own page is being made: its rows have anchors there and nowhere else.
        self.own_table = ""
        # Whether the pages are for their author, under `serve`, and will not be published.
        self.is_preview = False

    def __call__(self, prose: Prose | Iterable[Node | str]) -> Markup:
        if not isinstance(prose, Prose):
            return super().__call__(self._with_buttons(tuple(prose)))
        outer = self._note_numbers
        if outer is None and needs_own_numbers(prose.nodes):
            self._note_numbers = {}
        rendered = super().__call__(with_notes_in_headings(self._with_buttons(prose.nodes)))
        self._note_numbers = outer
        return rendered

    def _with_buttons(self, nodes: Nodes) -> Nodes:
        return with_random_tables(nodes, self.style.words) if RandomTable in self.blocks else nodes

    def roll_buttons(self, table: Table) -> Markup:
        return self.block(from_table(table)) if table.dice and RandomTable in self.blocks else Markup()

    def narrowest(self) -> float:
        return 11  # The percentage of a bar that its figure needs, on a screen 320 pixels wide.

    def link(self, node: Link, label: Markup) -> Markup:
        return Markup(f'<a class="ref{" automatic" if node.automatic else ""}" href="{href(node.target)}">{label}</a>')

    def link_to(self, address: Address, label: str) -> Markup:
        return Markup(f'<a class="name" href="{href(address)}">{escape(label)}</a>')

    def anchor(self, address: Address) -> Markup:
        is_own = address.type == "row" and address.group == self.own_table
        return Markup(' id="{}"').format(address.id) if is_own else Markup()

    def heading(self, node: Heading, text: Markup) -> Markup:
        if not node.id:  # Inside a field or a quotation, it is no part of the page's outline.
            return Markup('<p class="subheading">{}</p>').format(text)
        notes = Markup()
        if node.children and is_heading_notes(node.children[-1]):  # A link cannot hold their buttons.
            text, notes = self(node.children[:-1]), self(node.children[-1:])
        whole = Markup('<h{0} id="{1}"><a class="self" href="#{1}">{2}</a>{3}</h{0}>')
        return whole.format(node.level, node.id, text, notes)

    def number(self, node: Number, text: Markup) -> Markup:
        if node.exact == text:
            return text
        return Markup('<data class="number" value="{0}" title="{0}">{1}</data>').format(node.exact, text)

    def wide(self, label: str, table: Markup) -> Markup:
        named = escape(label or self.style.words("a-table"))
        return Markup(f'<div class="wide" tabindex="0" role="group" aria-label="{named}">{table}</div>')

    def explorer(self, roll: str) -> str:
        """The link to a roll's explorer, or nothing if it has none."""
        found = self._rolls.get(roll)
        return href(found.address) if found and found.explorer and found.inputs else ""

    def tinted(self, colour: str) -> str:
        """CSS variables that give an element a colour, with shades of it that are legible in light and dark mode."""
        day, night = self._surfaces
        return f"--own:{colour};--day:{legible(colour, day)};--night:{legible(colour, night, 6)}"

    def icon(self, name: str, colour: str = "") -> Markup:
        if isinstance(name, OwnIcon):
            return self.image(Image(picture=name.picture, alt=name.replace("-", " "), is_icon=True))
        paint = f' tinted" style="{self.tinted(colour)}' if colour else ""
        use = self._use(icon_path(name), is_icon=True)
        return Markup(f'<svg class="icon{paint}" viewBox="0 0 512 512" aria-hidden="true">{use}/></svg>')

    def draw(self, ornament: Ornament) -> Markup:
        """An ornament that fills its parent, as it would in a PDF."""
        if ornament not in self._drawn:
            layers = []
            for layer in ornament:
                side = layer.side / layer.scale
                left, top = ((layer.side - side) / 2 - shift * layer.side for shift in layer.shift)
                cover = ' preserveAspectRatio="xMidYMid slice"' if layer.fit == "cover" else ""
                stroke = f' stroke="{layer.stroke}" stroke-width="{layer.line:g}"' if layer.stroke else ""
                if layer.picture:
                    source = self.picture(layer.picture, _DRAWN_WIDTH)
                    drawn = f'<image href="{source}" width="{layer.side:g}" height="{layer.side:g}"/>'
                else:
                    drawn = f'{self._use(layer.path, layer.side == ICON_SIDE)} fill="{layer.fill or "none"}"{stroke}/>'
                layers.append(f'<svg viewBox="{left:.1f} {top:.1f} {side:.1f} {side:.1f}"{cover}>{drawn}</svg>')
            self._drawn[ornament] = Markup(f'<svg class="art" aria-hidden="true">{"".join(layers)}</svg>')
        return self._drawn[ornament]

    def painted(self, ornament: Ornament, classes: str, style: str = "", inner: Markup | str = "") -> Markup:
        return Markup('<span class="{}" style="{}">{}{}</span>').format(classes, style, self.draw(ornament), inner)

    def described(self, alt: str, classes: str, drawing: Markup) -> Markup:
        return Markup('<span class="{}" role="img" aria-label="{}">{}</span>').format(classes, alt, drawing)

    def covering(self, picture: Picture, aspect: float) -> Markup:
        return Markup('<img class="scene-ground" src="{}" alt="" loading="lazy">').format(
            self.picture(picture, PICTURE_WIDTH, aspect)
        )

    def footnote(self, node: Footnote) -> Markup:
        """A button and a popover, which the browser opens and closes with no script."""
        counter = Markup()
        if self._note_numbers is not None:
            number = self._note_numbers.setdefault(repr(node), len(self._note_numbers) + 1)
            counter = Markup(' style="counter-set:footnote {}"').format(number)
        return Markup(
            '<button class="footnote-call" type="button" popovertarget="note:{0}" aria-label="{1}"{3}></button>'
            '<span class="footnote" id="note:{0}" role="note" popover{3}>{2}</span>'
        ).format(next(self._footnotes), self.style.words("footnote"), self(node.children), counter)

    def can_float(self, node: Figure) -> bool:
        return True

    def sidebar(self, node: Sidebar) -> Markup:
        if node.kind != "details":
            return super().sidebar(node)
        title, *rest = self.titled(node)
        whole = Markup(
            '<details class="sidebar sidebar-details"><summary class="sidebar-title">{}</summary>{}</details>'
        )
        return whole.format(self(getattr(title, "children", ())), self(rest))

    def _use(self, path: str, is_icon: bool) -> str:
        if (shape := _shape_id(path)) not in self._shapes:
            (self._unrounded if is_icon else self._shapes)[shape] = path
        return f'<use href="#shape:{shape}"'

    def _round_icons(self) -> None:
        """Shorten the paths of the icons used so far.

        Each batch is one file in the cache, so there are few files, and a new icon changes only one.
        """
        for _, batch in groupby(sorted(self._unrounded), key=lambda shape: shape[0]):
            paths = {shape: self._unrounded.pop(shape) for shape in batch}
            self._shapes |= zip(paths, self._runner.run_here(Rounded(tuple(paths.values()))), strict=True)

    def shapes(self, *html: str) -> Markup:
        """A `<path>` for each shape that this HTML uses."""
        self._round_icons()
        used = dict.fromkeys(shape for part in html for shape in _USED_SHAPE.findall(part))
        return Markup("".join(f'<path id="shape:{shape}" d="{self._shapes[shape]}"/>' for shape in used))

    def picture(self, picture: Picture, width: int, aspect: float = 0, focus: tuple[float, float] = (0.5, 0.5)) -> str:
        """Add the picture to the site's assets, at most `width` pixels wide, and return a link to it.

        With an `aspect`, it is cut to that shape, so that what is cropped away is not published.
        """
        job = Reduced(picture, width, max(1, round(width / aspect)), True, focus) if aspect else Reduced(picture, width)
        if job not in self._pictures:
            self._pictures[job] = href(self.assets.add("picture", *self._runner.run_here(job)))
        return self._pictures[job]

    def image(self, node: Image) -> Markup:
        picture = node.picture
        if node.is_icon:
            return Markup('<img class="icon" src="{}" alt="{}">').format(self.picture(picture, _ICON_WIDTH), node.alt)
        width = min(picture.width, PICTURE_WIDTH)
        # Its width and height reserve its room, so the page does not jump away from an anchor as it loads.
        size = f' width="{width}" height="{max(1, picture.height * width // picture.width)}"' if width else ""
        source = self.picture(picture, PICTURE_WIDTH)
        return Markup('<img src="{}" alt="{}"{} loading="lazy">').format(source, node.alt, Markup(size))


class PreviewHtml(ProseHtml):
    """Prose for a link's preview. It can pop up on any page, so it has no links, pictures or shared shapes."""

    def heading(self, node: Heading, text: Markup) -> Markup:
        return Markup('<p class="subheading">{}</p>').format(text)

    def icon(self, name: str, colour: str = "") -> Markup:
        if isinstance(name, OwnIcon):
            return escape(name.replace("-", " "))
        return Markup(f'<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d="{icon_path(name)}"/></svg>')

    def image(self, node: Image) -> Markup:
        return escape(node.alt)

    def block(self, node: Block) -> Markup:
        return Markup() if isinstance(node, CardBlock) else super().block(node)

    def face(self, node: DieFace) -> Markup:
        return escape(node.label)

    def footnote(self, node: Footnote) -> Markup:
        return Markup()

    def drawing(self, node: Scene | Strip) -> Markup:
        return Markup("<p>{}</p>").format(plain((node,)))


class PortableHtml(PreviewHtml):
    """Prose that a script may put on any page. js/portable.js turns each link's `data-path` into its `href`."""

    def link(self, node: Link, label: Markup) -> Markup:
        classes = "ref automatic" if node.automatic else "ref"
        return Markup('<a class="{}" data-path="{}">{}</a>').format(classes, url(node.target), label)
