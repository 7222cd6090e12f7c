"""The fenced blocks that Markdown can hold. To add one, write its module and list it here."""

from generator.load.resolve.prose.blocks.card import CARD
from generator.load.resolve.prose.blocks.components import COMPONENTS
from generator.load.resolve.prose.blocks.drawings import DIAGRAM, SCENE, STRIP
from generator.load.resolve.prose.blocks.entries import ENTRIES
from generator.load.resolve.prose.blocks.odds import ODDS
from generator.load.resolve.prose.blocks.statblock import STATBLOCK
from generator.load.resolve.prose.blocks.table import TABLE
from generator.load.resolve.prose.blocks.tally import TALLY

BLOCKS = {
    block.name: block for block in (ODDS, TALLY, TABLE, ENTRIES, CARD, COMPONENTS, SCENE, DIAGRAM, STRIP, STATBLOCK)
}
