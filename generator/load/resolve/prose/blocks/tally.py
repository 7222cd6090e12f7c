"""The `tally` block: a chart of a deck's or a kind's cards by a field, counting copies."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from generator.diagnostics import AlreadyReported, Problem, at
from generator.load import limits
from generator.load.content.kinds import name_of
from generator.load.context import Part
from generator.load.fields.scalars import Id, Markdown, Ref, Text
from generator.load.fields.shapes import Fields, Key, Record
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.guard import EntryKey, ForTheGm
from generator.load.resolve.prose.blocks.base import BlockType, Fenced, NothingToShow
from generator.model.charts import Chart, ChartRow
from generator.model.rolls import Measure
from generator.model.tallies import Card, Pile, total

_MOST_ROWS = 60
_MOST_COLUMNS = 12
_OUR_KEY = re.compile(r"""(^|[{,])\s*["']?(deck|kind|by|split)["']? *:""", re.MULTILINE | re.IGNORECASE)
_KEYS = Record(
    {
        "deck": Key(Id(), "The deck to count."),
        "kind": Key(Id(), "The kind to count, in place of a deck."),
        "by": Key(Ref(), "The field that has a row for each value.", required=True),
        "split": Key(Ref(), "A second field, that has a column for each value."),
        "title": Key(Text()),
        "note": Key(Markdown()),
    }
)


def _make(block: Fenced) -> Chart | None:
    """A block that has words and none of our keys is somebody's own, and is printed as typed."""
    if block.body.strip() and not _OUR_KEY.search(block.body):
        return None
    given, catalogue = block.keys(), block.catalogue
    words = catalogue.words
    pile, paths = _pile(given, catalogue)
    by = pile.tally(paths["by"], words)
    _check_size(len(by.groups), _MOST_ROWS, given, "by")
    heading = words("card-count", count=total(pile.cards))
    chart = Chart(
        shape="tally",
        title=given.get("title", pile.name),
        row_heading=by.label,
        columns=(heading,),
        rows=tuple(ChartRow(group.label, (_figure(group.count),)) for group in by.groups),
        note=catalogue.prose(given.get("note"), block.chapter),
    )
    if "split" not in paths:
        return chart
    split = pile.tally(paths["split"], words)
    _check_size(len(split.groups), _MOST_COLUMNS, given, "split")
    rows = []
    for group in by.groups:
        within = {one.value: one.count for one in replace(pile, cards=group.cards).tally(split.path, words).groups}
        cells = tuple(_figure(within.get(column.value, 0)) for column in split.groups)
        rows.append(ChartRow(group.label, cells, (_figure(group.count),)))
    columns = tuple(column.label for column in split.groups)
    return replace(chart, columns=columns, column_heading=split.label, rows=tuple(rows), totals=(heading,))


def _figure(count: int) -> Measure:
    return Measure(str(count), Fraction(count), is_chance=False)


def _check_size(values: int, most: int, given: Fields, key: str) -> None:
    if values > most:
        message = f"`{given[key].text.strip()}` has {values:,} values, over the limit of {most} for `{key}`"
        raise Problem(message, "Count by a field that has fewer, or list them with `rulepress stats`.", given.at(key))


def _pile(given: Fields, catalogue: Catalogue) -> tuple[Pile, dict[str, str]]:
    """The cards that this copy of the game has, and the paths that `by` and `split` name."""
    if ("deck" in given) == ("kind" in given):
        raise Problem("a `tally` block needs either `deck` or `kind`", "Give one, such as `deck: market`.", given.place)
    which, guard = "deck" if "deck" in given else "kind", catalogue.guard
    with at(given.at(which)):
        name, keys = _deck(given["deck"], catalogue) if which == "deck" else _kind(given, catalogue)
    if catalogue.index.lacks_entries:
        raise AlreadyReported
    catalogue.context.allowances.copied.spend(len(keys) * limits.COPIED_VALUE, given.place)
    copies = {key: catalogue.read[key[0]][key[1]].get("copies", 1) for key in keys}
    if not any(copies.values()):
        raise NothingToShow(f"`{given[which]}` has no cards to count", "Give it some.")
    keys = [key for key in keys if copies[key] and (guard.is_inside or guard.shows_entry(key))]
    if not keys:
        hint = "They are all the GM's, so move this into a `> [!GM]` block."
        raise Problem(f"`{given[which]}` has no cards to count", hint, given.at(which))
    drafts = {kind: catalogue.kinds[kind] for kind, _ in keys}
    pile = Pile(given[which], name, tuple(draft.kind for draft in drafts.values()), ())
    paths = {}
    for key in (key for key in ("by", "split") if key in given):
        typed = given[key].text.strip()
        if any(typed.partition(".")[0] in draft.broken for draft in drafts.values()):
            raise AlreadyReported
        with at(given.at(key)):
            paths[key] = pile.path(typed)
    fields = {path.partition(".")[0] for path in paths.values()}

    def card(kind: str, entry: str) -> Card:
        values = {field: catalogue.value(kind, entry, field, as_typed=True) for field in fields}
        return Card(drafts[kind].kind, copies[kind, entry], values)

    return replace(pile, cards=tuple(card(*key) for key in keys)), paths


def _kind(given: Fields, catalogue: Catalogue) -> tuple[str, list[EntryKey]]:
    kind = catalogue.draft(given["kind"]).kind
    catalogue.guard.check_kind(kind.id, given.at("kind"))
    return kind.plural, [(kind.id, entry) for entry in catalogue.read[kind.id]]


def _deck(wanted: str, catalogue: Catalogue) -> tuple[str, list[EntryKey]]:
    """A deck's name and entries. One that is split can be counted whole, or by its parts."""
    guard, context = catalogue.guard, catalogue.context
    parts = {name: deck for name, deck in catalogue.decks.items() if wanted in (name, deck.source)}
    if not parts:
        if Part.DECKS in context.faulty:
            raise AlreadyReported
        known = dict.fromkeys(one for name, deck in catalogue.decks.items() for one in (deck.source, name))
        raise Problem(f"there is no deck `{wanted}`", context.suggest(wanted, known, "Add it to prints.yaml."))
    if wanted in guard.decks and not guard.is_inside:
        raise ForTheGm(
            f"the deck `{wanted}` is for the GM, and everyone sees this", "Move this into a `> [!GM]` block."
        )
    # A card with a list can be in several parts, and is one card of the whole.
    held: Counter[EntryKey] = Counter()
    for deck in parts.values():
        held |= Counter(deck.keys)
    name = parts[wanted].name if wanted in parts else name_of(next(iter(parts.values())).given, wanted, context)
    return name, list(held.elements())


TALLY = BlockType("tally", _make, _KEYS)
