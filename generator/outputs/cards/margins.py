"""The words in a sheet's margin: its name and number, a ruler, the icon credit and the game's notice."""

from collections.abc import Iterable, Sequence

from generator.outputs.context import BuildContext
from generator.outputs.credits import icon_credit, notice
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.pdf.imposing.geometry import Strip
from generator.pdf.pages import Placement

_SMALL_PRINT = 5
_MOST_IN_RUN = 64


def margins(
    context: BuildContext, strips: tuple[Strip, Strip], labels: Sequence[str], icons: Iterable[str]
) -> dict[str, tuple[Placement, ...]]:
    """What to place on a side, for each label. Empty if the words do not fit the strips."""
    top, bottom = strips
    views = [
        {"part": "notice", "text": notice(context.game)},
        {"part": "ruler", "text": icon_credit(icons, context.game.words)},
        *({"part": "label", "text": label} for label in labels),
    ]
    pieces = tuple(FixedPage("print/margin.html", view, 6.5, _SMALL_PRINT) for view in views)
    runs = (pieces[start : start + _MOST_IN_RUN] for start in range(0, len(pieces), _MOST_IN_RUN))
    made = context.runner.run_all([FixedPages(context.style, "cards", top.size, run) for run in runs])
    if any(run.too_long for run in made):
        return {}
    context.pass_on((note for run in made for note in run.warnings), context.game.place)
    small_print, ruler, *faces = (face for run in made for face in run.faces)
    fixed = Placement(small_print, bottom.spot), Placement(ruler, top.spot)
    return {label: (Placement(face, top.spot), *fixed) for label, face in zip(labels, faces, strict=True)}
