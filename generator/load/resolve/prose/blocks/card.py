"""The `card` block: an entry's card, beside the text."""

import re

from generator.diagnostics import Problem
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.model.text import Figure


def _make(block: Fenced) -> Figure | None:
    """The card for the entry that the block names, or None, to print it as typed, if its body is not an id."""
    catalogue = block.catalogue
    if not catalogue.card_block or not re.fullmatch(r"[\w-]+(\.[\w-]+)?", typed := block.body.strip()):
        return None
    try:
        target = catalogue.index.find(typed, kind="")
    except Problem as problem:
        catalogue.context.report.warning(f"{problem.message}, so this prints as typed", block.place, problem.hint)
        return None
    catalogue.guard.check(target)
    return Figure((catalogue.card_block(target.group, target.id),), place="right")


CARD = BlockType("card", _make, is_common=True)
