"""A game's translations/LANG.po files: finding them, reading one, and bringing one up to date with the game."""

from generator.load.po.files import FOLDER, po_files, read_po, translations_in
from generator.load.po.updating import updated

__all__ = ["FOLDER", "po_files", "read_po", "translations_in", "updated"]
