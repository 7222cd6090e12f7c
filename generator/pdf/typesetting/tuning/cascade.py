"""Computed styles that are shared between documents.

WeasyPrint shares a style only within one document, and not at all below an element with a `style` attribute. A page
that is laid out again, or the next run of cards, has nearly the same styles as the last. So have the children of two
elements that differ only in what is not inherited, such as their place or background.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf
from typing import Any

from weasyprint import css
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.layout import page

from generator.pdf.typesetting.tuning import neighbours
from generator.pdf.typesetting.tuning.selectors import Lineage

# About 60 MB.
_MOST_STYLES = 4000
_LOGICAL = {to(block="ttb", inline=way) for to in PHYSICAL_FUNCTIONS.values() for way in ("ltr", "rtl")}
# Working out any of these has an effect besides giving its value.
_SPECIAL = {"page", "position", "float", "display", *(name for name in INITIAL_VALUES if "decoration_" in name)}
_INITIAL = {name: INITIAL_VALUES[name] for name in INITIAL_VALUES.keys() - INHERITED - INITIAL_NOT_COMPUTED - _SPECIAL}
_LINES = ("border_top", "border_right", "border_bottom", "border_left", "outline", "column_rule")
# Each of these has that value, unless it or the property beside it is given.
_UNLESS_ASKED = (
    ("position", "position", "static"),
    ("float", "position", "none"),
    *((f"{line}_width", f"{line}_style", 0) for line in _LINES),
)
_INHERITED = INHERITED - _SPECIAL
_PASSED_ON = INHERITED | _SPECIAL - {"position", "float", "display"}
_DEFAULT = "user agent"
_SHARED_PSEUDO = ("before", "after", "marker")
# This key is in the cache that a document's styles share, if any of them asks for a page by name.
NAMES_PAGES = "names_pages"
# The attributes whose values WeasyPrint's own rules read, and the tags for which they look at more than ancestors.
_VALUES_ASKED, _CONTENT_ASKED = ("dir", "frame", "rules", "type", "value"), ("option", "textarea")
Cascaded = dict[str, tuple[Any, Any]]


@dataclass
class _Defaults:
    matched: list[tuple[Any, Any]]
    key: str


def _key(matched: list[tuple[Any, Any]]) -> list[tuple[Any, ...]]:
    """Each sheet, and the numbers of its rules that match."""
    return [(sheet[0], *[rule[1] for rule in rules]) for sheet, rules in matched]


@dataclass
class Known:
    """What has been worked out with one set of fonts."""

    sheets: dict[str, Any] = field(default_factory=dict)
    attributes: dict[Any, Any] = field(default_factory=dict)
    defaults: dict[Any, _Defaults] = field(default_factory=dict)
    cascades: dict[Any, dict[str | None, Cascaded]] = field(default_factory=dict)
    styles: dict[Any, Any] = field(default_factory=dict)
    asking_more: set[int] = field(default_factory=set)
    inherited: dict[Any, object] = field(default_factory=dict)
    outermost: Lineage = field(default_factory=Lineage)


def known(fonts: Any) -> Known:
    if "known_styles" not in vars(fonts) or len(fonts.known_styles.styles) > _MOST_STYLES:
        forget(fonts)
    found: Known = fonts.known_styles
    return found


def forget(fonts: Any) -> None:
    """Call it after a warning, which is given only when a style is first worked out."""
    fonts.known_styles = Known()


def _style_sheets(wrapper: Any, *given: Any, usual: Any = css.find_stylesheets) -> Iterable[Any]:
    """A document's own sheets, parsed once. An at-rule other than `@page` would leave something in the document."""
    elements = [one for one in wrapper.etree_element.iter() if one.tag in ("style", "link")]
    text = "\0".join(one.text or "" for one in elements)
    if any(one.attrib for one in elements) or text.count("@") > text.count("@page"):
        return list(usual(wrapper, *given))
    sheets = known(given[3]).sheets
    if text not in sheets:
        sheets[text] = list(usual(wrapper, *given))
    return list(sheets[text])


def _cascade(rules: Iterable[tuple[str | None, str, float, Any, Any]]) -> dict[str | None, Cascaded]:
    """The winning declarations, for an element and for each of its pseudo-elements."""
    found: dict[str | None, Cascaded] = {None: {}}
    for pseudo, origin, layer, specificity, declarations in rules:
        winners = found.setdefault(pseudo, {})
        for name, value, is_important in declarations:
            weight = css.declaration_precedence(origin, is_important), layer, specificity
            if name not in winners or winners[name][1] <= weight:
                winners[name] = value, weight
    return found


def _is_passed_on(name: str) -> bool:
    return name in _PASSED_ON or name.startswith("__")


def _asks_for_more(cascaded: Cascaded) -> bool:
    """Whether it may take from its parent something that is not usually inherited."""
    own = (value for name, (value, _) in cascaded.items() if not _is_passed_on(name))
    return any(isinstance(value, css.Pending) or value == "inherit" for value in own)


class _Styles(css.StyleFor):  # type: ignore[misc]
    """Gives each element's style. That of a pseudo-element is made only if it is asked for."""

    def __init__(self, html: Any, sheets: list[Any], hints: bool, fonts: Any, targets: Any) -> None:
        self._cascaded_styles: dict[Any, Cascaded] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config, self._html = sheets, fonts, html
        self._cascades: dict[Any, dict[str | None, Cascaded]] = {}
        self._default_sheets = [sheet for sheet in sheets if sheet[1] == _DEFAULT]
        self._own_sheets = [sheet for sheet in sheets if sheet[1] != _DEFAULT]
        self._defaults: dict[Any, _Defaults] = {}
        self._known = known(fonts)
        self._root: Any = None
        self.pages: dict[Any, dict[str | None, Any]] = {}
        self.with_margin_boxes: set[Any] = set()
        self.initial_page_sizes = {"box": None, "area": None}
        for wrapper in html.wrapper_element.iter_subtree():
            element = wrapper.etree_element
            cascade = self._cascades[element] = self._cascade_of(wrapper)
            parent = self._computed_styles[wrapper.parent.etree_element, None] if wrapper.parent else None
            key = id(cascade), self._depends_on(parent, cascade)
            # WeasyPrint moves this property from the body's style to the page's.
            is_altered = "overflow" in cascade[None] and element.tag in ("html", "body")
            if is_altered or (style := self._known.styles.get(key)) is None:
                style = self._new(parent, cascade[None], None)
                style.inherited = self._inherited(parent, cascade[None])
                self._known.styles[object() if is_altered else key] = style
            if parent is None:
                self._root, self.initial_page_sizes = style, style.initial_page_sizes
            self._computed_styles[element, None] = style
            if style["anchor"]:
                targets.collect_anchor(style["anchor"])
        neighbours.forget(html.wrapper_element)

    def _new(self, parent: Any, cascaded: Cascaded, pseudo: str | None) -> Any:
        root = self._root if parent else css.InitialStyle(self.font_config)
        given = self._html.base_url, self.font_config, self.initial_page_sizes
        style = css.ComputedStyle(parent, cascaded, pseudo, root, *given)
        if "page" in cascaded:
            style.cache[NAMES_PAGES] = {}
        return style

    def _depends_on(self, parent: Any, cascade: dict[str | None, Cascaded]) -> object:
        """What a style depends on beside its own declarations."""
        if parent is None:
            return tuple(self._sheets)  # The page's size is among them, and units such as `vw` depend on it.
        return id(parent) if id(cascade) in self._known.asking_more else parent.inherited

    def _inherited(self, parent: Any, cascaded: Cascaded) -> object:
        """A token that is the same for two styles only if their children inherit the same."""
        if parent is None:
            return object()
        said = [(name, value) for name, (value, _) in cascaded.items() if _is_passed_on(name)]
        try:
            return self._known.inherited.setdefault((parent.inherited, *said), object()) if said else parent.inherited
        except TypeError:  # A value that cannot be a key.
            return object()

    def _cascade_of(self, wrapper: Any) -> dict[str | None, Cascaded]:
        element = wrapper.etree_element
        own = self._own_rules(element) if element.attrib else ()
        defaults = self._defaults[element] = self._defaults_of(wrapper)
        above = wrapper.parent.lineage if wrapper.parent else self._known.outermost
        lineage = wrapper.lineage = above.of_child(wrapper)
        matched = [(sheet, lineage.matches(sheet[0].matcher, wrapper)) for sheet in self._own_sheets]
        key = id(own), defaults.key, *_key(matched)
        if (cascade := self._known.cascades.get(key)) is None:
            rules = [
                (pseudo, origin, inf if layer is None else sheet.layers.index(layer), forced or specificity, said)
                for (sheet, origin, forced), found in (*defaults.matched, *matched)
                for specificity, _, pseudo, (said, layer) in found
            ]
            cascade = self._known.cascades[key] = _cascade((*own, *rules))
            if _asks_for_more(cascade[None]):
                self._known.asking_more.add(id(cascade))
        return cascade

    def _defaults_of(self, wrapper: Any) -> _Defaults:
        """WeasyPrint's own rules. Nearly all ask only about an element's tag and attributes, and its ancestors'."""
        element = wrapper.etree_element
        above = self._defaults[wrapper.parent.etree_element] if wrapper.parent else None
        key = id(above), len(self._default_sheets), element.tag, *element.attrib, *map(element.get, _VALUES_ASKED)
        if element.tag in _CONTENT_ASKED:
            key = *key, object()
        if (found := self._known.defaults.get(key)) is None:
            matched = [(sheet, sheet[0].matcher.match(wrapper)) for sheet in self._default_sheets]
            found = self._known.defaults[key] = _Defaults(matched, repr(_key(matched)))
        return found

    def _own_rules(self, element: Any) -> Any:
        """What its attributes declare."""
        get, tag = element.get, element.tag
        of_svg = tag.endswith("}svg") and tuple(element.items())
        key = get("style"), get("lang"), get("id"), tag == "a" and get("name"), of_svg
        if key not in self._known.attributes:
            alone = element.makeelement(element.tag, element.attrib)
            self._known.attributes[key] = tuple(
                (None, "author", inf, specificity, list(css.preprocess_declarations(base, declarations)))
                for specificity, _, declarations, base in css.find_style_attributes(alone, False, self._html.base_url)
            )
        return self._known.attributes[key]

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        if pseudo_type and (cascade := self._cascades.get(element)):
            if pseudo_type not in cascade:
                return None
            if (element, pseudo_type) not in self._computed_styles:
                parent = self._computed_styles[element, None]
                # WeasyPrint writes in the styles of some others.
                key = (id(cascade), id(parent), pseudo_type) if pseudo_type in _SHARED_PSEUDO else object()
                if key not in self._known.styles:
                    self._known.styles[key] = self._new(parent, cascade[pseudo_type], pseudo_type)
                self._computed_styles[element, pseudo_type] = self._known.styles[key]
        return super().__call__(element, pseudo_type)


def _page_styles(page_type: Any, html: Any, styles: Any, usual: Any = page.set_page_type_computed_styles) -> None:
    """Pages that the same rules match share their styles. The first is apart: it says how long a `vw` is."""
    rules = (rule for sheet, _, _ in styles._sheets for rule in sheet.page_rules)
    matches = (styles._page_type_match(one[2], page_type) for _, selectors, _ in rules for one in selectors)
    key, computed = (page_type.index == 0, *matches), styles._computed_styles
    if key not in styles.pages:
        usual(page_type, html, styles)
        parts = {None, *(part for owner, part in styles._cascaded_styles if owner == page_type)}
        styles.pages[key] = {part: computed[page_type, part] for part in parts}
    computed.update({(page_type, part): style for part, style in styles.pages[key].items()})
    if any("content" in style.cascaded for style in styles.pages[key].values()):
        styles.with_margin_boxes.add(page_type)


def _margin_boxes(context: Any, box: Any, state: Any, usual: Any = page.make_margin_boxes) -> Any:
    """Most pages have content for none of the sixteen."""
    return usual(context, box, state) if box.page_type in context.style_for.with_margin_boxes else ()


def _computed(style: Any, parent: Any, cascaded: Cascaded, *rest: Any, usual: Any = css.ComputedStyle.__init__) -> None:
    """Most properties have their initial values, which are quicker to copy all at once than to look up."""
    usual(style, parent, cascaded, *rest)
    style.update(_INITIAL)
    for name in cascaded if _LOGICAL.isdisjoint(cascaded) else (*cascaded, *PHYSICAL_FUNCTIONS):
        style.pop(name, None)
    for name, cause, value in _UNLESS_ASKED if _LOGICAL.isdisjoint(cascaded) else ():
        if name not in cascaded and cause not in cascaded:
            style[name] = style.specified[name] = value


def _anonymous(style: Any, parent: Any, usual: Any = css.AnonymousStyle.__init__) -> None:
    style.update(_INITIAL)
    usual(style, parent)


def _missing(style: Any, name: str, usual: Any = css.ComputedStyle.__missing__) -> Any:
    if name in _INHERITED and name not in style.cascaded and style.parent_style is not None:
        value = style[name] = style.parent_style[name]
        return value
    return usual(style, name)


QUICKER = (
    (css, "StyleFor", _Styles),
    (css, "find_stylesheets", _style_sheets),
    (page, "set_page_type_computed_styles", _page_styles),
    (page, "make_margin_boxes", _margin_boxes),
    (css.ComputedStyle, "__init__", _computed),
    (css.ComputedStyle, "__missing__", _missing),
    (css.AnonymousStyle, "__init__", _anonymous),
)
