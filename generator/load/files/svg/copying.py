"""Copies what an SVG draws into a new document.

Only the elements and attributes listed here are copied, so comments, titles, metadata, layer names and whatever else
an editor adds are left behind. Style sheets are applied to the elements, each `use` becomes a copy of what it uses,
and definitions are copied only when something refers to them, under new ids.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2

from generator.load.files.svg.checks import elements_by_id, href_of, local_name

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
_TEXT = frozenset({"text", "tspan", "textPath"})
_DRAWN = SHAPES | {"svg", "g", "a", "switch", "use", "image", "text"}


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DEFINITIONS = _names("linearGradient radialGradient pattern marker clipPath mask filter")
_PARTS_OF_DEFINITIONS = _names(
    """stop feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
    feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence"""
)
_PROPERTIES = _names(
    """alignment-baseline background-color baseline-shift clip-path clip-rule color color-interpolation-filters
    direction display dominant-baseline fill fill-opacity fill-rule filter flood-color flood-opacity font font-family
    font-kerning font-size font-stretch font-style font-variant font-weight image-rendering isolation letter-spacing
    lighting-color marker marker-end marker-mid marker-start mask mask-type mix-blend-mode opacity overflow paint-order
    shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration transform transform-box transform-origin
    unicode-bidi vector-effect visibility white-space word-spacing writing-mode"""
)
_ATTRIBUTES = _PROPERTIES | _names(
    """x y x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy width height d points pathLength viewBox preserveAspectRatio rotate
    textLength lengthAdjust startOffset side offset spreadMethod gradientUnits gradientTransform patternUnits
    patternContentUnits patternTransform markerUnits markerWidth markerHeight refX refY orient clipPathUnits maskUnits
    maskContentUnits {http://www.w3.org/XML/1998/namespace}space"""
)
_FILTER_ATTRIBUTES = _names(
    """filterUnits primitiveUnits in in2 result mode type values operator k1 k2 k3 k4 order kernelMatrix divisor bias
    targetX targetY edgeMode preserveAlpha surfaceScale diffuseConstant specularConstant specularExponent scale
    xChannelSelector yChannelSelector azimuth elevation z pointsAtX pointsAtY pointsAtZ limitingConeAngle stdDeviation
    tableValues slope intercept amplitude exponent radius baseFrequency numOctaves seed stitchTiles"""
)
# From CSS, these go in `style`, since they mean something else as attributes, or nothing. The rest become attributes.
_CSS_ONLY = ("font", "marker", "transform", "mix-blend-mode", "isolation", "white-space", "background-color")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"]*)['"]?\s*\)""", re.IGNORECASE)
_NAMESPACE = "{http://www.w3.org/2000/svg}"


def drawn_copy(root: Element) -> Element:
    """`root` has passed `checks.check`. The copy's tags have no namespace."""
    return _Copier(root).document()


class _Copier:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = elements_by_id(root)
        self.styles = dict(_styles(root))
        self.new_ids: dict[Element, str] = {}
        self.to_define: list[Element] = []

    def document(self) -> Element:
        copy, definitions = self._copy(self.root, "svg"), Element("defs")
        while self.to_define:
            original = self.to_define.pop()
            definitions.append(definition := self._copy(original, _tag(original)))
            definition.set("id", self.new_ids[original])
        if len(definitions):
            copy.insert(0, definitions)
        return copy

    def _copy(self, original: Element, tag: str) -> Element:
        copy = Element(tag, self._attributes(original))
        if link := self._link(original, tag):
            copy.set("href", link)
        if tag in _TEXT:
            self._copy_words(original, copy)
        elif tag not in SHAPES:
            copy.extend(child for one in _chosen_children(original) if (child := self._child(one)) is not None)
        return copy

    def _child(self, original: Element) -> Element | None:
        tag = _tag(original)
        if tag in _PARTS_OF_DEFINITIONS:
            return self._copy(original, tag)
        if tag not in _DRAWN or self._is_switched_off(original):
            return None
        if tag == "use":
            return self._used(original)
        copy = self._copy(original, "g" if tag in ("a", "switch") else tag)
        return None if copy.tag == "g" and not len(copy) else copy

    def _is_switched_off(self, original: Element) -> bool:
        return self.styles[original].get("display", original.get("display", "")).strip().lower() == "none"

    def _used(self, use: Element) -> Element | None:
        if (target := self.by_id.get(href_of(use).removeprefix("#"))) is None:
            return None
        if (copy := self._copy(target, "svg") if _tag(target) == "symbol" else self._child(target)) is None:
            return None
        group = Element("g", self._attributes(use))
        x, y, width, height = (group.attrib.pop(key, "") for key in ("x", "y", "width", "height"))
        if copy.tag == "svg":
            copy.attrib |= {key: length for key, length in (("width", width), ("height", height)) if length}
        if x or y:
            group.set("transform", f"{group.get('transform', '')} translate({pixels(x):g} {pixels(y):g})".lstrip())
        # A clip path may hold shapes and text, but not groups.
        if copy.tag != "svg" and not {"clip-path", "opacity", "mask", "filter", "style"} & {*group.attrib}:
            transform = " ".join(filter(None, (group.get("transform"), copy.get("transform"))))
            copy.attrib = group.attrib | copy.attrib | ({"transform": transform} if transform else {})
            return copy
        group.append(copy)
        return group

    def _copy_words(self, original: Element, copy: Element) -> None:
        copy.text = original.text
        for child in original:
            if (tag := _tag(child)) in ("tspan", "textPath", "a") and not self._is_switched_off(child):
                copy.append(self._copy(child, "tspan" if tag == "a" else tag))
            if len(copy):
                copy[-1].tail = (copy[-1].tail or "") + (child.tail or "")
            else:
                copy.text = (copy.text or "") + (child.tail or "")

    def _attributes(self, original: Element) -> dict[str, str]:
        is_filter = _tag(original) == "filter" or _tag(original) in _PARTS_OF_DEFINITIONS
        allowed = _ATTRIBUTES | _FILTER_ATTRIBUTES if is_filter else _ATTRIBUTES
        styles = self.styles[original]
        found = {key: value for key, value in original.items() if key in allowed}
        found |= {key: value for key, value in styles.items() if not key.startswith(_CSS_ONLY)}
        if css := ";".join(f"{key}:{value}" for key, value in styles.items() if key.startswith(_CSS_ONLY)):
            found["style"] = css
        return {key: _REFERENCE.sub(self._new_url, value) for key, value in found.items() if value != "inherit"}

    def _new_url(self, reference: re.Match[str]) -> str:
        return f"url({self._new_address(reference[1], _DEFINITIONS) or '#none'})"

    def _link(self, original: Element, tag: str) -> str:
        link = href_of(original)
        if not link.startswith("#"):
            return link if tag in ("image", "feImage") and link.lower().startswith("data:") else ""
        targets = SHAPES | {"g", "image", "text"} if tag in ("textPath", "feImage") else _DEFINITIONS
        return self._new_address(link[1:], targets) if tag in ("textPath", "feImage", *_DEFINITIONS) else ""

    def _new_address(self, old_id: str, tags: frozenset[str]) -> str:
        if (target := self.by_id.get(old_id)) is None or _tag(target) not in tags:
            return ""
        if target not in self.new_ids:
            self.new_ids[target] = f"d{len(self.new_ids)}"
            self.to_define.append(target)
        return f"#{self.new_ids[target]}"


def pixels(length: str) -> float:
    """A length in CSS pixels, or 0 if it is relative or unreadable."""
    per_inch = {"": 96, "px": 96, "pt": 72, "pc": 6, "mm": 25.4, "cm": 2.54, "in": 1}
    found = re.fullmatch(r"\s*([+-]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:e[+-]?\d)?)\s*([a-z]*)\s*", length.lower())
    return float(found[1]) * 96 / per_inch[found[2]] if found and found[2] in per_inch else 0


def _tag(element: Element) -> str:
    """An editor's own element keeps its namespace, and so is in none of the lists."""
    return str(element.tag).removeprefix(_NAMESPACE)


def _chosen_children(element: Element) -> list[Element]:
    """A `switch` draws only its first child that is for every language."""
    if _tag(element) != "switch":
        return list(element)
    return [child for child in element if _tag(child) in _DRAWN and not child.get("systemLanguage")][:1]


def _styles(root: Element) -> Iterator[tuple[Element, dict[str, str]]]:
    """Each element with the properties that style sheets and its `style` give it."""
    matcher = cssselect2.Matcher()
    for sheet in ("".join(one.itertext()) for one in root.iter() if local_name(one.tag) == "style"):
        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
            for selector in _selectors(rule):
                matcher.add_selector(selector, _declarations(rule.content))
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [one for *_, pseudo, declarations in matcher.match(wrapper) if not pseudo for one in declarations]
        found += _declarations(wrapper.etree_element.get("style", ""))
        found.sort(key=lambda one: one.important)
        yield wrapper.etree_element, {one.lower_name: tinycss2.serialize(one.value).strip() for one in found}


def _selectors(rule: Any) -> list[Any]:
    try:
        return list(cssselect2.compile_selector_list(rule.prelude)) if rule.type == "qualified-rule" else []
    except cssselect2.SelectorError:
        return []


def _declarations(css: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return [one for one in parsed if one.type == "declaration" and one.lower_name in _PROPERTIES]
