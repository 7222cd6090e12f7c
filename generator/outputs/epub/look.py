"""An EPUB's style sheet. It sets no font, size or colour for the text, so that the reader's own choices hold."""

import tinycss2

from generator import bundled
from generator.model.languages import direction
from generator.outputs.html import measurements
from generator.outputs.html.print_css import resolved
from generator.outputs.html.style import Style


def style_sheet(style: Style) -> str:
    """The blocks' style sheets and the EPUB's own. Older e-readers need variables and logical sides written out."""
    blocks = sorted(f"blocks/{path.name}" for path in bundled.TEMPLATES.glob("blocks/*.css"))
    css = "\n".join([*(_portable(style.source(name)) for name in blocks), style.source("epub/epub.css")])
    return resolved(css, (*_variables(style).items(), *measurements.VARIABLES.items()), direction(style.language))


def _portable(css: str) -> str:
    """Remove the at-rules, which are for paper, and the rules that use `:has()`, which EPUBCheck cannot parse."""
    rules = (rule for rule in tinycss2.parse_stylesheet(css, skip_comments=True) if rule.type == "qualified-rule")
    kept = (rule for rule in rules if not any(one.type == "function" and one.name == "has" for one in rule.prelude))
    return "\n".join(rule.serialize() for rule in kept)


def _variables(style: Style) -> dict[str, str]:
    """Colours that suit any page. Tints are translucent, since an e-reader may darken its page without telling CSS."""
    return style.variables | {
        "--ink": "currentColor",
        "--deep": "currentColor",
        "--muted": "currentColor",
        "--paper": "transparent",
        "--rule": _translucent("#808080", 0.5),
        "--tint": _translucent(style.theme.colour, 0.12),
        "--highlight": _translucent(style.theme.accent, 0.2),
        "--heading-font": "sans-serif",
        "--heading-weight": "700",
        "--body-font": "sans-serif",
    }


def _translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity})"
