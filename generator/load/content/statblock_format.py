"""What the keys of a `statblock` fence mean, as Obsidian's Fantasy Statblocks plug-in documents them."""

from dataclasses import replace

from generator.load.files.nodes import Node, Scalar
from generator.load.tabular.paths import texts_in

FENCE = "statblock"
# These say how the plug-in draws a block. They are in the form that `simplified` gives.
SETTINGS = ("layout", "columns", "columnwidth", "columnheight", "forcecolumns", "dice", "render", "bestiary")
# These name a creature in the plug-in's own bestiary, whose values the block takes.
BORROWING = ("monster", "creature", "extends")
TYPE_LINE = ("size", "type", "subtype", "alignment")
# The headings of the lists of scores. Those of `stats` hold in the plug-in's default layout.
SCORES = {
    "stats": ("STR", "DEX", "CON", "INT", "WIS", "CHA"),
    "fage_stats": (
        *("Accuracy", "Communication", "Constitution", "Dexterity", "Fighting"),
        *("Intelligence", "Perception", "Strength", "Willpower"),
    ),
}
# Lists of bonuses by name, which are printed with a sign.
BONUSES = {"saves": "Saving throws", "skillsaves": "Skills"}


def picture_path(node: Node) -> Scalar | None:
    """The file that an `image` names. YAML reads an unquoted `[[wolf.png]]` as a list in a list."""
    texts = texts_in(node) or []
    return replace(texts[0], text=texts[0].text.strip("![] ").partition("|")[0]) if len(texts) == 1 else None
