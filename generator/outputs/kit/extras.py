"""What a table has besides the game: its sign, its sign-up sheet and its name tents."""

from collections.abc import Mapping, Sequence

from generator.diagnostics import Problem
from generator.model.entries import icons_in
from generator.model.game import Game
from generator.model.prints import Slips
from generator.model.sizes import Size
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.context import BuildContext
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.outputs.kit.order import Hand, Order
from generator.outputs.page_frame import page_frame
from generator.pdf.pages import Placement, Side, SourcePage, Spot

STYLE_SHEETS = "cards pages kit"
# Before folding. It takes the room of two poker cards, so it packs well among them.
TENT = Size(127, 88.9)
_RESERVES = 3
_SHORTEN = "Shorten --event, --gm or --slot, or the words in game.yaml; or use larger paper."


def fitted(
    context: BuildContext, size: Size, pieces: Sequence[FixedPage], what: str, hint: str = _SHORTEN
) -> tuple[SourcePage, ...]:
    """Typeset the pieces, or raise an error that calls them `what` if one does not fit."""
    made = context.runner.run(FixedPages(context.style, STYLE_SHEETS, size, tuple(pieces)))
    context.pass_on(made.warnings, context.game.place)
    if made.too_long:
        raise Problem(f"the words of {what} do not fit {size}", hint)
    return made.faces


def full_pages(
    context: BuildContext, template: str, views: Sequence[Mapping[str, object]], type_size: float, what: str
) -> list[Side]:
    """A whole page from print/kit/TEMPLATE.html for each of the views."""
    size = context.options.papers[0].size
    faces = fitted(context, size, [FixedPage(f"print/kit/{template}.html", view, type_size) for view in views], what)
    return [Side(size, (Placement(face, Spot(size.width / 2, size.height / 2)),)) for face in faces]


def table_name(game: Game, table: int) -> str:
    return game.words("kit-table", number=table + 1)


def character(game: Game, hand: Hand) -> tuple[str, str]:
    """The public name and icon of a player's character. A slip gives only what is on its outside."""
    for name, entry in sorted(hand.items(), key=lambda pair: isinstance(game.prints[pair[0]], Slips)):
        if isinstance(source := game.prints[name], Slips):
            return next(one.outside for one in source.secrets if one.owner.address == entry.address), game.theme.icon
        return entry.name, entry.icon
    return "", game.theme.icon


def signs(context: BuildContext, order: Order) -> list[Side]:
    game = context.game
    facts = {"kit-players": str(order.players), "kit-length": game.length, "kit-slot": order.slot, "kit-gm": order.gm}
    view = {
        "sheet": page_frame(context, context.options.papers[0], icons_in(game.pitch.nodes)),
        "tagline": game.tagline,
        "pitch": game.pitch,
        "event": order.event,
        "facts": tuple((game.words(label), text) for label, text in facts.items() if text),
    }
    views = [view | {"table": table_name(game, table)} for table in range(order.tables)]
    return full_pages(context, "sign", views, 15, "the table sign")


def sign_up_sheets(context: BuildContext, order: Order, tables: Sequence[Sequence[Hand]]) -> list[Side]:
    game = context.game
    facts = {"kit-event": order.event, "kit-slot": order.slot, "kit-gm": order.gm}
    view = {
        "sheet": page_frame(context, context.options.papers[0]),
        "tagline": game.tagline,
        "facts": tuple((game.words(label), text) for label, text in facts.items()),
        "reserves": _RESERVES,
    }
    views = [
        view | {"table": table_name(game, table), "seats": tuple(character(game, hand)[0] for hand in hands)}
        for table, hands in enumerate(tables)
    ]
    return full_pages(context, "sign-up", views, 12, "the sign-up sheet")


def tents(context: BuildContext, order: Order, hands: Sequence[Hand]) -> dict[tuple[str, str], Cutout]:
    """A name tent for each distinct result of `character`."""
    game = context.game
    characters = sorted({character(game, hand) for hand in hands})
    kicker = " · ".join(filter(None, (game.title, order.event)))
    views = [{"name": name, "icon": icon, "kicker": kicker} for name, icon in characters]
    pieces = [FixedPage("print/kit/tent.html", view, 8) for view in views]
    faces = fitted(context, TENT, pieces, "a name tent", "Shorten --event, or the game's title.")
    return {one: Cutout(face, None, TENT) for one, face in zip(characters, faces, strict=True)}
