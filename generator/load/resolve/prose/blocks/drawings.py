"""The `scene`, `diagram` and `strip` blocks."""

import re

from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.load.resolve.prose.scene_shapes import DRAWINGS
from generator.load.resolve.prose.scenes import SceneMaker
from generator.model.text import Node

_OUR_KEY = re.compile(r"(^[ {-]*|, *)(icons?|things|panels|image|speech):", re.MULTILINE)


def _make(block: Fenced) -> Node | None:
    """The drawing, or None, to print the block as typed, if it has none of our keys: it may be drawn in letters."""
    if not _OUR_KEY.search(block.body):
        return None
    return SceneMaker(block.catalogue, block.chapter).block(block.type.name, block.keys())


SCENE, DIAGRAM, STRIP = (
    BlockType(name, _make, DRAWINGS[name], is_common=True) for name in ("scene", "diagram", "strip")
)
