"""The formats that make a folder for each deck, set of tokens, board or box."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from generator.diagnostics import BrokenSetup, Place, Problem, suggest
from generator.model.game import Game
from generator.model.prints import Board, Deck, Tokens, TuckBox
from generator.model.sizes import INCH
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import CardSet, card_set
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.boxes import box_files
from generator.outputs.exports.png import png_files
from generator.outputs.exports.presets import NotSold, Preset
from generator.outputs.exports.request import Folders, Format, Request
from generator.outputs.exports.shop import shop_files
from generator.outputs.exports.tts import tts_files, whole_box_files

_Export = Callable[[Deck | Tokens, CardSet], list[Artifact]]
_Exported = Deck | Tokens | TuckBox


def _chosen(game: Game, ids: Sequence[str], with_boxes: bool) -> list[_Exported]:
    cut_out = (one for one in game.prints.values() if isinstance(one, _Exported))
    known = {one.id: one for one in cut_out if with_boxes or not isinstance(one, TuckBox)}
    if not known:
        raise Problem(f"“{game.title}” has no decks to export", "List one under `decks` in prints.yaml.", game.place)
    for name in (name for name in ids if name not in known):
        if isinstance(game.prints.get(name), TuckBox):
            raise BrokenSetup(f"`{name}` is a tuck box, which is exported only as pictures", "Use --to png.")
        raise BrokenSetup(f"there is no deck `{name}`", suggest(name, known))
    return [one for name, one in known.items() if not ids or name in ids]


def _each_deck(context: BuildContext, request: Request, export: _Export, with_boxes: bool = False) -> Folders:
    sources, made = _chosen(context.game, request.decks, with_boxes), {}
    for number, source in enumerate(sources, 1):
        request.say(f"[{number}/{len(sources)}] {source.name}")
        with context.report.catching(source.place):
            if isinstance(source, TuckBox):
                files = box_files(context, source)
                _say_if_unmatched(request)
            else:
                cards = card_set(context, source)
                files = [] if context.report.failed else export(source, cards)
            if files:
                made[file_stem(source.id)] = files
    return made


def _say_if_unmatched(request: Request) -> None:
    if request.preset:
        request.say(f"      At its own size, with bleed. Fit it to a template from {request.preset.name}.")


def _at_own_size(context: BuildContext, source: Deck | Tokens, cards: CardSet) -> list[Artifact]:
    return png_files(context, cards, may_coarsen=isinstance(source, Board))


def _for_service(context: BuildContext, request: Request, preset: Preset) -> Folders:
    """A deck that the service cannot print is an error if it was asked for, or if nothing can be. Else it is left out.

    A board that matches no product keeps its own size, with the service's bleed.
    """
    refused: list[tuple[NotSold, Place | None]] = []

    def export(source: Deck | Tokens, cards: CardSet) -> list[Artifact]:
        try:
            product = preset.product(source.name, cards.shape, cards.size)
        except NotSold as problem:
            if isinstance(source, Board):
                _say_if_unmatched(request)
                return _at_own_size(context, source, cards)
            refused.append((problem, source.place))
            return []
        if (bleed := product.bleed(cards.size)) > cards.bleed + 0.01:
            cards = card_set(replace(context, options=replace(context.options, bleed=bleed)), source)
        request.say(f"      Order it as: {product.name}")
        return [] if context.report.failed else png_files(context, cards, product)

    made = _each_deck(context, request, export, with_boxes=True)
    for problem, place in refused:
        if request.decks or not made:
            context.report.problem(problem, place)
        else:
            context.report.warning(f"{problem.message}, so it is left out", place, problem.hint)
    return made


def _png(context: BuildContext, request: Request) -> Folders:
    if request.preset:
        return _for_service(context, request, request.preset)
    return _each_deck(context, request, partial(_at_own_size, context), with_boxes=True)


def _shop(context: BuildContext, request: Request) -> Folders:
    return _each_deck(context, request, partial(shop_files, context))


def _tts(context: BuildContext, request: Request) -> Folders:
    prints = []

    def export(source: Deck | Tokens, cards: CardSet) -> list[Artifact]:
        prints.append((source, cards))
        return tts_files(context, source, cards, request.base_url)

    made = _each_deck(context, request, export)
    if not request.decks and not context.report.failed:
        made[""] = whole_box_files(context, prints, request.base_url)
    return made


PNG = Format(
    "png",
    "a picture of each card",
    "quantities.csv in each folder says how many of each card to order, and which back it takes.",
    _png,
    ("deck", "size", "bleed", "preset"),
)
SHOP = Format(
    "shop",
    "a PDF with a card to a page",
    "Each PDF runs back, front, back, front. A deck ends with a credits card.",
    _shop,
    ("deck", "size", "bleed", "profile"),
    bleed=INCH / 8,
)
TTS = Format(
    "tts",
    "Tabletop Simulator",
    "Copy the game's .json, or one deck's, and the .png of the same name, into Tabletop Simulator's "
    "Saves/Saved Objects.",
    _tts,
    ("deck", "size", "base-url"),
)
