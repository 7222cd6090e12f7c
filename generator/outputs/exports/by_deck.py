"""The formats that make a folder for each deck."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.diagnostics import BrokenSetup, Place, Problem, suggest
from generator.model.game import Game
from generator.model.prints import Deck, Tokens
from generator.model.sizes import INCH
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import CardSet, card_set
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.png import png_files
from generator.outputs.exports.presets import NotSold, Preset
from generator.outputs.exports.request import Folders, Format, Request
from generator.outputs.exports.shop import shop_files
from generator.outputs.exports.tts import tts_files

_Export = Callable[[Deck | Tokens, CardSet], list[Artifact]]


def _chosen(game: Game, ids: Sequence[str]) -> list[Deck | Tokens]:
    known = {one.id: one for one in game.prints.values() if isinstance(one, Deck | Tokens)}
    if not known:
        raise Problem(f"“{game.title}” has no decks to export", "List one under `decks` in prints.yaml.", game.place)
    for name in ids:
        if name not in known:
            raise BrokenSetup(f"there is no deck `{name}`", suggest(name, known))
    return [one for name, one in known.items() if not ids or name in ids]


def _each_deck(context: BuildContext, request: Request, export: _Export) -> Folders:
    sources, made = _chosen(context.game, request.decks), {}
    for number, source in enumerate(sources, 1):
        request.say(f"[{number}/{len(sources)}] {source.name}")
        with context.report.catching(source.place):
            cards = card_set(context, source)
            if not context.report.failed and (files := export(source, cards)):
                made[file_stem(source.id)] = files
    return made


def _for_service(context: BuildContext, request: Request, preset: Preset) -> Folders:
    """A deck that the service cannot print is an error if it was asked for, or if none can be. Else it is left out."""
    refused: list[tuple[NotSold, Place | None]] = []

    def export(source: Deck | Tokens, cards: CardSet) -> list[Artifact]:
        try:
            product = preset.product(source.name, cards.shape, cards.size)
        except NotSold as problem:
            refused.append((problem, source.place))
            return []
        if (bleed := product.bleed(cards.size)) > cards.bleed + 0.01:
            cards = card_set(replace(context, options=replace(context.options, bleed=bleed)), source)
        request.say(f"      Order it as: {product.name}")
        return [] if context.report.failed else png_files(context, cards, product)

    made = _each_deck(context, request, export)
    for problem, place in refused:
        if request.decks or not made:
            context.report.problem(problem, place)
        else:
            context.report.warning(f"{problem.message}, so it is left out", place, problem.hint)
    return made


def _png(context: BuildContext, request: Request) -> Folders:
    if request.preset:
        return _for_service(context, request, request.preset)
    return _each_deck(context, request, lambda source, cards: png_files(context, cards))


def _shop(context: BuildContext, request: Request) -> Folders:
    return _each_deck(context, request, lambda source, cards: shop_files(context, source, cards))


def _tts(context: BuildContext, request: Request) -> Folders:
    return _each_deck(context, request, lambda source, cards: tts_files(context, source, cards, request.base_url))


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
    "Copy each deck's .json, and the .png of the same name, into Tabletop Simulator's Saves/Saved Objects.",
    _tts,
    ("deck", "size", "base-url"),
)
