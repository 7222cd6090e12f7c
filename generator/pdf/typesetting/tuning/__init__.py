"""Keeps WeasyPrint from working out the same thing twice.

None of it may change what is drawn: a test makes the same PDFs with and without it, and compares their bytes.
"""

import sys
from typing import Any

from generator.pdf.system import import_weasyprint

import_weasyprint()

from generator.pdf.typesetting.tuning import (  # noqa: E402
    boxes,
    c_types,
    cascade,
    columns,
    garbage,
    glyphs,
    ink,
    lines,
    markup,
    neighbours,
    passes,
    selectors,
    text,
)


def _replacements() -> list[tuple[Any, str, Any, Any]]:
    """Each holder and name, with what it has and what it is to have. A function is held by all who import it."""
    parts = boxes, c_types, cascade, columns, garbage, glyphs, ink, lines, markup, neighbours, passes, selectors, text
    modules = [module for name, module in sys.modules.copy().items() if name.startswith("weasyprint.")]
    found = []
    for home, name, quick in (one for part in parts for one in part.QUICKER):
        usual = vars(home).get(name)
        holders = {home, *(module for module in modules if usual is not None and vars(module).get(name) is usual)}
        found += [(holder, name, usual, quick) for holder in holders]
    return found


REPLACEMENTS = _replacements()


def install() -> None:
    for holder, name, _, quick in REPLACEMENTS:
        setattr(holder, name, quick)
