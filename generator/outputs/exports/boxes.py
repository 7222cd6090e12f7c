"""A tuck box as pictures: its art, and the same with the lines to cut and fold."""

from dataclasses import replace

from generator.model.prints import TuckBox
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.png import png_files
from generator.outputs.tuck_boxes import tuck_box_art


def box_files(context: BuildContext, box: TuckBox) -> list[Artifact]:
    """The files of `png_files` for the unfolded box, and cut-lines.png. There are none if the box has an error."""
    if not (made := tuck_box_art(context, box)):
        return []
    bleed = context.options.bleed
    plain = CardSet(box.name, made.size, bleed, (Card(box.name, made.plain, None, 1),), made.icons)
    ruled = replace(plain, cards=(Card(box.name, made.ruled, None, 1),))
    guide, *_ = png_files(context, ruled, may_coarsen=True)
    return [*png_files(context, plain, may_coarsen=True), Artifact("cut-lines.png", guide.data)]
