"""Makes a kit from the players' copy of a game, and from the GM's if some of it is for the GM alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.model.audience import for_kit
from generator.model.game import Game
from generator.model.prints import Slips
from generator.outputs.context import BuildContext
from generator.outputs.kit.collating import KitFile, kit_files
from generator.outputs.kit.order import Order, gm_items, kit_of
from generator.outputs.own_css import check_css


@dataclass(frozen=True)
class MadeKit:
    """`secrecy` says why the files must not be published. It is empty if they may be."""

    files: list[KitFile]
    secrecy: str


def make_kit(whole: BuildContext, order: Order, load_for_gm: Callable[[], Game]) -> MadeKit:
    """`whole` has the game as it was loaded for the players, with its secrets. There are no files after an error."""
    context = for_gm = replace(whole, game=for_kit(whole.game))
    secrecy = "It holds each player's secrets." if _deals_secret_fields(whole.game, order) else ""
    if whole.game.secrets and gm_items(whole.game, order):
        for_gm = replace(context, game=replace(for_kit(load_for_gm()), url=context.game.url))
        secrecy = "The first pile is for the GM alone."
    check_css(context)
    with context.report.catching():
        return MadeKit(kit_files(context, order, for_gm), secrecy)
    return MadeKit([], secrecy)


def _deals_secret_fields(whole: Game, order: Order) -> bool:
    """Whether the kit prints any secret field. A sheet that is not dealt is printed blank, so it has none."""
    items = (item for items in kit_of(whole, order.full).items.values() for item in items)
    secret = (item for item in items if item.print in whole.secrets.kit_only)
    return any(item.deal or isinstance(whole.prints[item.print], Slips) for item in secret)
