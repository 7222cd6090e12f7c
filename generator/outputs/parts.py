"""The parts that `build` makes. To add one, write its module and list it here."""

from generator.outputs.context import Part
from generator.outputs.site.tasks import SITE
from generator.outputs.tasks import BOOK, DECKS, HANDOUTS

PARTS: dict[str, Part] = {part.name: part for part in (DECKS, HANDOUTS, BOOK, SITE)}
