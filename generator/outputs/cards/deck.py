"""A deck or a set of tokens as finished faces, ready for any paper or export."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from generator.diagnostics import Diagnostic, Place, Problem
from generator.model.designs import Design, Sides
from generator.model.die_prints import DiePrint
from generator.model.entries import Entry, icons_in
from generator.model.game import Game
from generator.model.prints import Back, Board, Deck, Token, Tokens
from generator.model.scaling import scaled
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.outputs.cards.faces import Faces, FittedCard
from generator.outputs.cards.layouts.faces import DesignFaces, FittedSide
from generator.outputs.cards.proportions import Proportions
from generator.outputs.cards.stamps import foot, stamped
from generator.outputs.cards.turning import turned_to_fit
from generator.outputs.cards.views import CardView, blank_view, card_view
from generator.outputs.context import BuildContext, Job
from generator.outputs.dice.pieces import die_pieces
from generator.outputs.fixed_pages import FixedPage, FixedPages, Made
from generator.outputs.pictures import too_coarse
from generator.pdf.pages import SourcePage

T = TypeVar("T")
Pair = tuple[SourcePage, SourcePage | None]
_FEWEST_IN_RUN, _MOST_IN_RUN = 10, 30
# From this many continued cards, one warning covers them all. No message names more cards than this.
_MANY = 10


@dataclass(frozen=True)
class Card:
    """One distinct card. An entry whose text continues makes several, numbered by `part` from 1; otherwise it is 0."""

    name: str
    front: SourcePage
    back: SourcePage | None
    copies: int
    entry: Entry | None = None
    part: int = 0


@dataclass(frozen=True)
class CardSet:
    """The finished faces of a deck, tokens or slips.

    `size` is the trimmed size; each face also has `bleed` all round. `icons` are those used, for the credit. Faces are
    rectangles. With `is_nested` they are packed closely and cut to `shape`; otherwise they are cut straight. With
    `may_tile`, a piece that is larger than the paper is printed in parts. `copies` is how many whole decks there are.
    """

    name: str
    size: Size
    bleed: float
    cards: tuple[Card, ...]
    icons: frozenset[str]
    shape: str = "rectangle"
    is_nested: bool = False
    may_tile: bool = False
    copies: int = 1

    def dealt(self) -> list[Card]:
        """Every card, as often as it is printed, one whole deck after another."""
        return [card for card in self.cards for _ in range(card.copies)] * self.copies

    def quantity(self, card: Card) -> int:
        """How many of the card are printed, in all the copies of the deck."""
        return card.copies * self.copies


def card_set(context: BuildContext, source: Deck | Tokens) -> CardSet:
    """Typeset a deck or a set of tokens. A card with an error is reported to the context, and left out."""
    if isinstance(source, DiePrint):
        size, pieces = die_pieces(context, source)
        cards = tuple(Card(name, face, None, copies) for name, face, copies in pieces)
        return CardSet(source.name, size, context.options.bleed, cards, frozenset(source.die.icons.values()))
    if isinstance(source, Deck):
        return _deck(context, source, [entry.copies for entry in source.entries])
    return _tokens(context, source)


def _runs(cards: Sequence[T], name: Callable[[T], str]) -> list[tuple[T, ...]]:
    """Divide cards into runs, each typeset by one job.

    Runs end at cards chosen by their names, not by position, so adding a card leaves the other runs cached.
    """
    runs: list[list[T]] = [[]]
    for card in cards:
        runs[-1].append(card)
        is_end = zlib.crc32(name(card).encode()) % 8 == 0
        if len(runs[-1]) >= (_FEWEST_IN_RUN if is_end else _MOST_IN_RUN):
            runs.append([])
    return [tuple(run) for run in runs if run]


def _run_longest_first(context: BuildContext, jobs: Sequence[Job[Any]]) -> list[Any]:
    """Run the jobs, longest first so that the workers finish together, and give their results in the order asked."""
    order = sorted(range(len(jobs)), key=lambda number: -len(getattr(jobs[number], "cards", ())))
    results = dict(zip(order, context.runner.run_all([jobs[number] for number in order]), strict=True))
    return [results[number] for number in range(len(jobs))]


def design_faces(
    context: BuildContext, designs: Sequence[Design], size: Size, bleed: float, place: Place | None
) -> dict[Design, tuple[SourcePage, ...]]:
    """Typeset designs at that size, and give the faces of each. A design with an error has none.

    A face is portrait or landscape as its design is, whichever `size` is: see `turned_to_fit`.
    """
    sized = {design: scaled(design, size) for design in designs}
    groups = [
        [design for design in sized if (sized[design].size == size) == is_upright] for is_upright in (True, False)
    ]
    distinct = [design for group in groups for design in group]
    runs = [run for group in groups for run in _runs([sized[one] for one in group], lambda design: design.name)]
    results: list[list[FittedSide]] = _run_longest_first(
        context, [DesignFaces(context.style, bleed, run) for run in runs]
    )
    sides = dict(zip(distinct, (side for run in results for side in run), strict=True))
    _report_notes(context, sides, place)
    return {design: side.faces for design, side in sides.items()}


def _report_notes(context: BuildContext, sides: Mapping[Design, FittedSide], place: Place | None) -> None:
    """Report each note at its box, or else at `place`. A box that is too small for many cards is one error."""
    errors: dict[tuple[Place | None, str], dict[str, Diagnostic]] = {}
    for design, side in sides.items():
        for number, note in side.notes:
            at, name = (design.boxes[number].place if number >= 0 else None) or place, f"“{design.name[:60]}”"
            if note.severity == "error" and name in note.message:
                errors.setdefault((at, note.message.replace(name, "", 1)), {})[name] = note
            else:
                context.pass_on([note], at)
    for (at, _), notes in errors.items():
        (name, note), names = next(iter(notes.items())), list(notes)
        named = ", ".join(names[:_MANY]) + (f" and {len(names) - _MANY:,} more" if len(names) > _MANY else "")
        context.pass_on([replace(note, message=note.message.replace(name, named, 1))], at)


def built_in_view(game: Game, entry: Entry, sides: Sides, foot: str = "") -> CardView | None:
    """The sides of an entry that have no layout, for the built-in card to show. None if layouts cover them all."""
    view = card_view(entry, game.kinds[entry.kind], foot)
    if entry.address in game.secrets and view.title == entry.name:
        # Leave the GM's mark out of the title: the foot has it, and the card may be handed to a player.
        view = replace(view, title=str(entry.values["name"]))
    view = replace(view, back=()) if sides.back else view
    if sides.front:
        return replace(view, title="", text=(), callout=(), image=None, number="") if view.back else None
    return view


def reprinted(context: BuildContext, deck: Deck, copies: Sequence[int], blanks: int) -> CardSet:
    """Part of a deck: that many copies of each entry, numbered and sized as in the whole deck."""
    return _deck(context, replace(deck, blanks=blanks, copies=1), copies)


def _deck(context: BuildContext, deck: Deck, copies: Sequence[int]) -> CardSet:
    game, options, theme = context.game, context.options, context.game.theme
    size = (options.size or deck.size).oriented(options.orientation)
    deck = stamped(context, deck, size)
    wanted = {n: pair for n, pair in enumerate(deck.sides) if copies[n]}
    all_views = {
        n: view
        for n, pair in enumerate(deck.sides)
        if (view := built_in_view(game, *pair, foot(context, deck, n, size)))
    }
    views = {n: view for n, view in all_views.items() if n in wanted}
    look = replace(deck.back, design=None) if deck.back else Back("", "", theme.icon, theme.colour, theme.pattern)
    back_size = deck.back.size_on(size, deck.shape) if deck.back else size

    def fixed_page(template: str, at: Size, type_size: float, **view: object) -> FixedPages:
        page = FixedPage(template, {"proportions": Proportions(at), "footer": game.title, **view}, type_size)
        return FixedPages(context.style, "cards", at, (page,), options.bleed)

    extras = {}
    if deck.back and not deck.back.design:
        extras["back"] = fixed_page("print/back.html", back_size, 44, back=look)
    if deck.blanks and not deck.blank_design:
        blank = blank_view(deck.blank, theme.colour, game.words)
        extras["blank card"] = fixed_page("print/blank.html", size, 8, card=blank)
    type_size = Proportions(size).deck_type_size(list(all_views.values()))
    runs = _runs(list(views.values()), lambda view: view.title)
    jobs: list[Job[Any]] = [Faces(context.style, size, options.bleed, type_size, game.title, look, run) for run in runs]
    results = _run_longest_first(context, [*jobs, *extras.values()])
    fitted: dict[int, FittedCard] = dict(
        zip(views, (card for run in results[: len(runs)] for card in run), strict=True)
    )
    shared = {
        name: _back_or_blank(context, deck, job.size, name, made)
        for (name, job), made in zip(extras.items(), results[len(runs) :], strict=True)
    }

    back_design = deck.back and deck.back.design and scaled(deck.back.design, back_size)
    own = {"back": back_design, "blank card": deck.blank_design}
    designs = [
        one
        for one in (*(side for _, both in wanted.values() for side in (both.front, both.back)), *own.values())
        if one
    ]
    drawn = design_faces(context, designs, size, options.bleed, deck.place)
    shared |= {name: drawn[design][0] for name, design in own.items() if design and drawn[design]}

    cards, continued = [], []
    for number, (entry, sides) in wanted.items():
        context.pass_on(fitted[number].notes if number in fitted else (), entry.place)
        pairs = _continued_on_backs(context, deck, sides, _both_sides(fitted.get(number), sides, drawn))
        continued += [(entry, len(pairs))] if len(pairs) > 1 and not sides.front else []
        cards += [
            Card(entry.name, front, back or shared.get("back"), copies[number], entry, part if len(pairs) > 1 else 0)
            for part, (front, back) in enumerate(pairs, 1)
        ]
    _warn_of_continued(context, deck, continued)
    if "blank card" in shared:
        cards.append(Card(game.words("blank-card"), shared["blank card"], shared.get("back"), deck.blanks))
    inline = icons_in(tuple(node for view in views.values() for node in (*view.body, *view.back)))
    icons = {
        look.icon,
        *(view.icon for view in views.values()),
        *inline,
        *(icon for one in drawn for icon in one.icons),
    }
    return CardSet(
        deck.name,
        size,
        options.bleed,
        _turned_to_fit(context, cards, size),
        frozenset(icons),
        deck.shape,
        deck.shape != "rectangle",
        deck.has_layouts,
        deck.copies,
    )


def _turned_to_fit(context: BuildContext, cards: Sequence[Card], size: Size) -> tuple[Card, ...]:
    """The cards with all their faces portrait, or all landscape, as `size` is."""
    fronts = turned_to_fit(context, (card.front for card in cards), size)
    backs = turned_to_fit(context, (card.back for card in cards), size, is_back=True)
    return tuple(replace(card, front=fronts[card.front], back=card.back and backs[card.back]) for card in cards)


def _back_or_blank(context: BuildContext, deck: Deck, size: Size, name: str, made: Made) -> SourcePage:
    """The face of the built-in `back` or `blank card`. Raises if its words do not fit."""
    context.pass_on(made.warnings, deck.place)
    if made.too_long:
        message = f"the {name} of “{deck.name}” does not fit {size}"
        raise Problem(message, "Shorten its words, or use a larger size.", deck.place)
    if name == "back" and deck.back and (image := deck.back.image):
        whole = size.grown(context.options.bleed)
        context.pass_on([too_coarse(image, whole.width, whole.height)], image.place)
    return made.faces[0]


def _both_sides(fitted: FittedCard | None, sides: Sides, drawn: Mapping[Design, tuple[SourcePage, ...]]) -> list[Pair]:
    """The front and back of each card that an entry takes. A side that needs only one face repeats on them all."""
    parts = fitted.parts if fitted else ()
    if not sides.front and not sides.back:
        return list(parts)
    fronts = drawn[sides.front] if sides.front else tuple(front for front, _ in parts)
    backs = drawn[sides.back] if sides.back else tuple(back for _, back in parts if back)
    if not fronts or (not backs and (sides.back or fitted)):
        return []
    return [
        (fronts[min(n, len(fronts) - 1)], backs[n] if n < len(backs) else backs[0] if len(backs) == 1 else None)
        for n in range(max(len(fronts), len(backs)))
    ]


def _continued_on_backs(context: BuildContext, deck: Deck, sides: Sides, pairs: list[Pair]) -> list[Pair]:
    """For `continues: back`, put every second face on the back of the one before, if no card has its own back."""
    asked = {deck.continues, *(box.continues for box in (sides.front.boxes if sides.front else ()))}
    are_free = not any(back for _, back in pairs) and context.options.layout != "fronts"
    if "back" in asked and are_free:
        faces = [front for front, _ in pairs]
        pairs = [(faces[n], faces[n + 1] if n + 1 < len(faces) else None) for n in range(0, len(faces), 2)]
    return pairs


def _warn_of_continued(context: BuildContext, deck: Deck, continued: Sequence[tuple[Entry, int]]) -> None:
    """Warn of built-in cards that ran on to further cards, since the author did not ask for that."""
    hint = "Shorten it, or choose a larger card size."
    if deck.continues != "back":
        hint += " To use its own back, give the deck `continues: back`, or `deck` the option --continues back."
    if len(continued) >= _MANY:
        names = ", ".join(f"“{entry.name[:60]}”" for entry, _ in continued[:3])
        message = f"{len(continued):,} cards do not fit at {SMALLEST_TYPE} pt, and each continues on further cards"
        context.report.warning(f"{message}: {names} and {len(continued) - 3:,} more", continued[0][0].place, hint)
        return
    for entry, count in continued:
        message = f"“{entry.name[:60]}” does not fit one card at {SMALLEST_TYPE} pt, so it continues over {count} cards"
        context.report.warning(message, entry.place, hint)


def _tokens(context: BuildContext, tokens: Tokens) -> CardSet:
    def piece(token: Token) -> FixedPage:
        view = {"token": replace(token, copies=1, back=None), "is_round": tokens.shape != "square"}
        return FixedPage("print/token.html", view, max(6.5, round(tokens.size.width * 0.34, 1)))

    bleed, sides = context.options.bleed, [side for token in tokens.faces for side in token.sides]
    plain = [side for side in sides if not side.design]
    drawn = design_faces(context, [side.design for side in sides if side.design], tokens.size, bleed, tokens.place)
    faces = {side: drawn[side.design][0] for side in sides if side.design and drawn[side.design]}
    if plain:
        made = context.runner.run(FixedPages(context.style, "cards", tokens.size, tuple(map(piece, plain)), bleed))
        context.pass_on(made.warnings, tokens.place)
        if made.too_long:
            token = plain[made.too_long[0]]
            message = f"the words on the token “{token.name or token.value}” do not fit {tokens.size}"
            raise Problem(message, "Shorten them, or give the tokens a larger `size`.", tokens.place)
        faces |= dict(zip(plain, made.faces, strict=True))

    def back(token: Token) -> SourcePage | None:
        return None if isinstance(tokens, Board) and not token.back else faces[token.back or token]

    whole = (token for token in tokens.faces if all(side in faces for side in token.sides))
    cards = tuple(Card(token.label, faces[token], back(token), token.copies) for token in whole)
    icons = {*(one.icon for one in plain if not one.value), *(icon for design in drawn for icon in design.icons)}
    shape = {"round": "circle", "square": "rectangle"}.get(tokens.shape, tokens.shape)
    return CardSet(
        tokens.name,
        tokens.size,
        bleed,
        _turned_to_fit(context, cards, tokens.size),
        frozenset(icons),
        shape,
        tokens.shape in ("circle", "hexagon"),
        not plain,
    )
