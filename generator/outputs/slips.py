"""Slips: strips of paper with a name at one end, and a secret that a flap folds over.

Printed two-sided, the secrets are on the back of the sheet. Printed one-sided, the slips stand in one column, so that
a single fold of the whole sheet shuts them all before they are cut apart.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from generator.diagnostics import Problem
from generator.model.entries import icons_in
from generator.model.prints import Slips
from generator.model.sizes import Size
from generator.model.text import Prose
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.cards.sheets import imposed, in_grid
from generator.outputs.context import BuildContext
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.outputs.html.colours import INK
from generator.outputs.html.measurements import SLIP_BORDER, SLIP_FLAP, SLIP_MARGIN
from generator.pdf.finishing.drawing import Layer, Ornament
from generator.pdf.imposing.geometry import Packing, folding_column

SLIP = Size(186, 42)


@cache
def _screen() -> Ornament:
    """A tangle of letter-sized strokes, which stops words being read through the paper. A regular pattern does not."""
    chance = random.Random(0).random

    def stroke(x: float, y: float) -> str:
        bends = " ".join(f"{chance() * 5 - 2.5:.1f}" for _ in range(6))
        return f"M{x + chance():.1f} {y + chance():.1f}c{bends}"

    path = "".join(stroke(across * 1.1 - 1, down * 1.1 + 24) for across in range(93) for down in range(48))
    return (Layer(path, stroke=INK, line=0.24, fit="cover"),)


def for_slips(context: BuildContext) -> BuildContext:
    """The context to impose slips with. `--layout fold` would put secrets on the outside, so it counts as `fronts`."""
    layout = "duplex" if context.options.layout == "duplex" else "fronts"
    return replace(context, options=replace(context.options, layout=layout, proof=False))


def to_fold_shut(slips: Sequence[Cutout], paper: Size, folded: bool, strip: float) -> Packing:
    """Arranges one-sided slips. It is an `Arrange`."""
    return folding_column([slip.cell for slip in slips], paper, strip, SLIP_MARGIN + SLIP_BORDER + SLIP_FLAP)


def slip_set(context: BuildContext, slips: Slips) -> CardSet:
    """A card for each secret, whose `entry` is its owner, followed by the blank slip if any are asked for."""
    theme = context.game.theme
    views = [(one.outside, one.inside, one.owner.icon) for one in slips.secrets] + [("", Prose(), theme.icon)]
    is_one_sided = context.options.layout != "duplex"
    shared = {"name": slips.name, "screen": _screen(), "is_one_sided": is_one_sided}
    pieces = [
        FixedPage("print/slip.html", shared | {"outside": outside, "inside": inside, "icon": icon}, 9)
        for outside, inside, icon in views
    ]
    if not is_one_sided:
        covers = (shared | {"outside": outside, "icon": icon} for outside, _, icon in views)
        pieces += [FixedPage("print/slip-front.html", view, 8) for view in covers]
    made = context.runner.run(FixedPages(context.style, "cards", SLIP, tuple(pieces)))
    context.pass_on(made.warnings, slips.place)
    owners = [secret.owner for secret in slips.secrets]
    if made.too_long:
        number = made.too_long[0] % len(views)
        blamed = owners[number] if number < len(owners) else slips
        raise Problem(f"the text for “{blamed.name}” does not fit on a slip", "Shorten it.", blamed.place)
    insides, fronts = made.faces[: len(views)], made.faces[len(views) :]
    sides = list(zip_longest(fronts or insides, insides if fronts else ()))
    cards = [Card(owner.name, front, back, 1, owner) for owner, (front, back) in zip(owners, sides, strict=False)]
    if slips.blanks:
        cards.append(Card(slips.name, *sides[-1], slips.blanks))
    inline = icons_in(tuple(node for secret in slips.secrets for node in secret.inside.nodes))
    return CardSet(slips.name, SLIP, 0, tuple(cards), frozenset({*inline, *(icon for _, _, icon in views)}))


def slip_pdfs(context: BuildContext, slips: Slips) -> list[bytes]:
    """A PDF of the slips for each paper."""
    cards = slip_set(context, slips)
    arrange = in_grid if context.options.layout == "duplex" else to_fold_shut
    return [imposed(for_slips(context), cards, paper, arrange) for paper in context.options.papers]
