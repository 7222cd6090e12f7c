"""Keeps WeasyPrint from working out the same thing twice.

None of it may change what is drawn: a test makes the same PDFs with and without it, and compares their bytes.
"""

import sys
from typing import Any

from generator.pdf.system import import_weasyprint

import_weasyprint()

from generator.pdf.tuning import boxes, c_types, cascade, columns, garbage, ink, markup, neighbours, text  # noqa: E402


def _replacements() -> list[tuple[Any, str, Any, Any]]:
    """Each holder and name, with what it has and what it is to have. A function is held by all who import it."""
    modules = [module for name, module in sys.modules.copy().items() if name.startswith("weasyprint.")]
    found = []
    parts = boxes, c_types, cascade, columns, garbage, ink, markup, neighbours, text
    for home, name, quick in (one for part in parts for one in part.QUICKER):
        usual = vars(home)[name]
        holders = {home, *(module for module in modules if vars(module).get(name) is usual)}
        found += [(holder, name, usual, quick) for holder in holders]
    return found


REPLACEMENTS = _replacements()


def install() -> None:
    for holder, name, _, quick in REPLACEMENTS:
        setattr(holder, name, quick)
