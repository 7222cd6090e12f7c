"""The `card` block: an entry's card beside the text, or several in a row, with callouts that point at their boxes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.diagnostics import AlreadyReported, Problem, suggest
from generator.load.fields.scalars import Markdown
from generator.load.fields.shapes import Fields, Key, Keyed, Record
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.guard import ForTheGm
from generator.load.resolve.prose.blocks.base import BlockType, Fenced, NothingToShow
from generator.load.resolve.prose.blocks.components import icons_on
from generator.load.resolve.prose.counts import named_decks
from generator.model.card_rows import CardRow, RowCard, place_callouts
from generator.model.designs import Box, CardBlock
from generator.model.text import Address, Figure

_MOST_CARDS, _MOST_LABELS = 12, 20
_ID = re.compile(r"[\w-]+(\.[\w-]+)?")
_LABELS = re.compile(r"^(?=labels:)", re.MULTILINE)
_KEYS = Record({"labels": Key(Keyed(Markdown()), "Words for the boxes of the card's layout, by their names.")})


def _make(block: Fenced) -> Figure | None:
    """The cards that the block names, or None, to print it as typed, if it does not start with their ids."""
    catalogue = block.catalogue
    head, *rest = _LABELS.split(block.body, maxsplit=1)
    if not catalogue.card_block or not (targets := _entries(block, head, has_labels=bool(rest))):
        return None
    if len(targets) > _MOST_CARDS:
        raise Problem(f"this shows {len(targets):,} cards, and the limit is {_MOST_CARDS}", "Use several blocks.")
    for target in targets:
        catalogue.guard.check(target)
    made = (catalogue.card_block(target.group, target.id) for target in targets)
    cards = [card for card in made if isinstance(card, CardBlock)]
    if len(cards) == 1 and not rest:
        return Figure((cards[0],), place="right")
    # The ids are blanked, so that the keys keep their line numbers.
    given = replace(block, body="\n" * head.count("\n") + "".join(rest)).keys() if rest else Fields(block.place)
    labels = given.get("labels", Fields(block.place))
    if labels.failed:
        raise AlreadyReported
    row = CardRow(
        cards=_with_callouts(cards, labels),
        labels=tuple(catalogue.prose(words, block.chapter).inline for words in labels.values()),
        icons=tuple(icon for card in cards for icon in icons_on(card.design, card.entry.icon)),
    )
    return Figure((row,))


def _entries(block: Fenced, typed: str, has_labels: bool) -> list[Address]:
    """The entries whose ids are typed, on lines or between commas. If any is not one, there are none."""
    report = block.catalogue.context.report
    names = [name.strip() for name in re.split(r"[,\n]", typed) if name.strip()]
    if not names or not all(map(_ID.fullmatch, names)):
        if has_labels:
            hint = "Write each card's id on a line of its own, and then `labels:`."
            report.warning("this does not start with the id of a card, so it prints as typed", block.place, hint)
        return []
    found, problems = [], []
    for name in names:
        try:
            found.append(_first_of_deck(block.catalogue, name) or block.catalogue.index.find(name, kind=""))
        except (ForTheGm, NothingToShow):
            raise
        except Problem as problem:
            problems.append(problem)
    # Several words, of which none is an id, are somebody's own text.
    if problems and (found or has_labels or len(names) == 1):
        report.warning(f"{problems[0].message}, so this prints as typed", block.place, problems[0].hint)
    return [] if problems else found


def _first_of_deck(catalogue: Catalogue, typed: str) -> Address | None:
    """The first card that `deck.ID` prints. One that everybody may see comes before any of the GM's."""
    prefix, _, name = typed.lower().partition(".")
    if prefix != "deck" or prefix in catalogue.kinds:
        return None
    guard = catalogue.guard
    decks = [deck for one, deck in named_decks(name, catalogue).items() if guard.is_inside or one not in guard.decks]
    printed = [key for deck in decks for key in deck.keys if catalogue.read[key[0]][key[1]].get("copies", 1)]
    if not printed:
        raise NothingToShow(f"the deck `{name}` has no cards", "Give it some.")
    kind, entry = min(printed, key=guard.keeps_entry)
    return Address("entry", entry, kind)


def _with_callouts(cards: Sequence[CardBlock], labels: Fields) -> tuple[RowCard, ...]:
    """Each label points at the first card that has a box of its name."""
    if len(labels) > _MOST_LABELS:
        message = f"this has {len(labels):,} labels, and the limit is {_MOST_LABELS}"
        raise Problem(message, "Share them between two blocks.", labels.place)
    boxes = [{box.name: box for box in card.design.boxes} if card.design else {} for card in cards]
    labelled: list[list[tuple[int, Box]]] = [[] for _ in cards]
    for number, name in enumerate(labels, 1):
        if not any(card.design for card in cards):
            hint = "Give its kind a `layout`: see docs/reference/layouts.md."
            raise Problem(f"“{cards[0].entry.name}” has no layout, so it has no boxes to label", hint, labels.at(name))
        position = next((position for position, known in enumerate(boxes) if name in known), None)
        if position is None:
            hint = suggest(name, [one for known in boxes for one in known], "Show a card on which that box is printed.")
            raise Problem(f"no card here shows a box `{name}`", hint, labels.at(name))
        labelled[position].append((number, boxes[position][name]))
    return tuple(
        RowCard(card, card.size, place_callouts(card.design, own) if card.design else ())
        for card, own in zip(cards, labelled, strict=True)
    )


CARD = BlockType("card", _make, _KEYS, is_common=True)
