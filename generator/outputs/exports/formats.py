"""The formats that `export` makes. To add one, write its module and list it here."""

from generator.outputs.exports.by_deck import PNG, SHOP, TTS
from generator.outputs.exports.request import Format
from generator.outputs.exports.whole_book import EPUB, POD

FORMATS: dict[str, Format] = {one.name: one for one in (PNG, SHOP, POD, TTS, EPUB)}
