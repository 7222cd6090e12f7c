"""The `table` block: a table from tables.yaml."""

from generator.load.fields.scalars import Id
from generator.load.fields.shapes import Key, Record
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.model.tables import TableBlock
from generator.model.text import Address

_KEYS = Record({"table": Key(Id(), "The table's id.", required=True)}, shorthand="table")


def _make(block: Fenced) -> TableBlock:
    given = block.keys()
    block.catalogue.guard.check(Address("table", given["table"]), given.at("table"))
    return TableBlock(table=block.catalogue.table(given["table"], given.at("table")))


TABLE = BlockType("table", _make, _KEYS)
