"""Speeds WeasyPrint up with a few wrappers, each of which calls WeasyPrint's own function and remembers its answer.

No wrapper changes what is drawn: tests/printing/test_tuning.py makes the same PDFs with and without them. An answer
is kept from one document to the next only under a key that holds everything it depends on.

A wrapper is used only while the modules that it relies on are the ones in `KNOWN_MODULES`. With any others, builds
are right but slower. After upgrading WeasyPrint, that test names the modules that have changed and gives their new
fingerprints. Read what changed in them, mend the wrappers if need be, and then update the fingerprints.
"""

from generator.pdf.typesetting.tuning import sizes, styles, text
from generator.pdf.typesetting.tuning.wrapping import Wrapper, fingerprint

# As in WeasyPrint 70.0.
KNOWN_MODULES = {
    "weasyprint.css": "77ad7287f90d",
    "weasyprint.css.computed_values": "0dec45caf604",
    "weasyprint.css.functions": "38bdeaa9559a",
    "weasyprint.css.properties": "872a2e5602b5",
    "weasyprint.layout.percent": "bac190e240dc",
    "weasyprint.text.fonts": "59d74d0c1613",
    "weasyprint.text.line_break": "1f5a855ad992",
}
_STYLES = "weasyprint.css", "weasyprint.css.computed_values", "weasyprint.css.properties"
_SIZES = "weasyprint.layout.percent", "weasyprint.css.functions"
_TEXT = "weasyprint.text.line_break", "weasyprint.text.fonts", "weasyprint.css.functions"

WRAPPERS = [
    Wrapper("weasyprint.css", "ComputedStyle.__missing__", styles.remember_undeclared, _STYLES),
    Wrapper("weasyprint.css", "AnonymousStyle.__missing__", styles.remember_undeclared, _STYLES),
    Wrapper("weasyprint.css", "find_style_attributes", styles.remember_style_attributes, _STYLES),
    Wrapper("weasyprint.layout.percent", "resolve_percentages", sizes.remember_sizes, _SIZES),
    Wrapper("weasyprint.text.line_break", "split_first_line", text.remember_lines, _TEXT),
    Wrapper("weasyprint.text.fonts", "FontConfiguration.add_font_face", text.forget_lines, _TEXT),
    Wrapper("weasyprint.text.line_break", "strut", text.remember_struts, _TEXT),
    Wrapper("weasyprint.text.line_break", "can_break_text", text.remember_breaks, _TEXT),
]


def install() -> list[str]:
    """Install each wrapper that suits the WeasyPrint which has been imported, and return their names."""
    unchanged = {module for module, known in KNOWN_MODULES.items() if fingerprint(module) == known}
    return [wrapper.name for wrapper in WRAPPERS if unchanged.issuperset(wrapper.relies_on) and wrapper.install()]
