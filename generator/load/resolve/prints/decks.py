"""Which entries each deck holds, and in what order. This needs no prose and no rolls, so rolls can draw from decks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from generator.diagnostics import AlreadyReported, Problem, at
from generator.load import limits
from generator.load.content.index import Ids, slug
from generator.load.content.kinds import name_of
from generator.load.fields.conditions import Condition, FieldPath
from generator.load.fields.scalars import Ref, Text
from generator.load.fields.shapes import Fields, Key, ListOf, is_sound
from generator.load.files.nodes import Scalar
from generator.load.resolve.audiences import says_gm
from generator.load.resolve.cards.conditions import holds, values_at
from generator.load.resolve.catalogue import Catalogue, DeckList
from generator.load.resolve.values import Subject, UnknownField
from generator.model.entries import Value, as_shown, as_text
from generator.model.names import sort_key
from generator.model.text import Link

T = TypeVar("T")
EntryKey = tuple[str, str]
ENTRIES = {
    "entries": Key(ListOf(Ref()), "Kinds, or single entries as kind.id."),
    "tags": Key(ListOf(Text()), "Only entries with one of these tags."),
}
SELECTION = {
    "where": Key(Condition(), "Only entries whose fields pass this test."),
    "sort": Key(ListOf(FieldPath()), "Fields to order by. A minus sign before one turns its order round."),
    "split": Key(FieldPath(), "Make a deck for each value of this field."),
}


class NonePass(Problem):
    """A `where` that leaves no entry."""


def listed_entries(given: Fields, catalogue: Catalogue) -> tuple[list[EntryKey], list[str]]:
    """The entries that `entries` and `tags` name, and their kinds."""
    keys, kinds = named_entries(given, catalogue)
    return catalogue.tagged(keys, given), kinds


def named_entries(given: Fields, catalogue: Catalogue) -> tuple[list[EntryKey], list[str]]:
    """The entries that `entries` names, before any filter, and their kinds."""
    keys, kinds = [], []
    for node in given.get("entries", ()):
        kind, dot, name = node.text.strip().lower().partition(".")
        kinds.append(catalogue.draft(kind, node.place).kind.id)
        with at(node.place):
            names = [catalogue.index.find(name, kind=kind).id] if dot else catalogue.read[kind]
        keys += [(kind, name) for name in names]
        if len(keys) > limits.ROWS:
            raise Problem(f"this list is over the limit of {limits.ROWS:,} entries", "Split it.", node.place)
    if catalogue.index.lacks_entries:
        raise AlreadyReported
    return keys, kinds


def deck_lists(declared: Fields | None, catalogue: Catalogue) -> dict[str, DeckList]:
    """Each deck's entries, by the id that it is printed under. A deck with an error is reported and left out."""
    found: dict[str, DeckList] = {}
    for source, given in (declared or {}).items():
        with catalogue.context.report.catching(declared.at(source) if declared else None):
            if not is_sound(given):
                raise AlreadyReported
            decks = dict(Selector(catalogue).decks(source, given))
            if taken := next((one for one in decks if one in found or (one != source and one in (declared or ()))), ""):
                raise Problem(
                    f"`split` makes a deck `{taken}`, and that id is taken", "Give one of the decks another id."
                )
            found |= decks
    return found


class Selector:
    """Filters, sorts and splits entries by their fields."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def decks(self, source: str, given: Fields) -> Iterator[tuple[str, DeckList]]:
        keys, kinds = listed_entries(given, self.catalogue)
        context = self.catalogue.context
        name = name_of(given, source, context)
        # A slip in the filter of a GM's deck would publish the cards that it was meant to hold, so that stays an error.
        may_be_empty = not (says_gm(given) or context.made_up)
        cause, place, remedy = "it has no cards", given.place, "Give it some entries, with `copies` above 0."
        try:
            keys = self.selected(keys, given, "deck")
        except NonePass as problem:
            if not may_be_empty:
                raise
            keys, cause, place, remedy = [], problem.message, problem.place or place, "Loosen it, or add a card."
        whole = DeckList(source, name, tuple(keys), tuple(kinds), given)
        if may_be_empty and not given.get("blanks") and not self._with_copies(keys):
            self.catalogue.empty_prints.add(source)
            if not context.report.failed:
                hint = f"{remedy} Until then, a draw from this deck deals nothing."
                context.report.warning(f"the deck “{name}” is not printed, since {cause}", place, hint)
            yield source, whole
        elif "split" in given:
            yield from self._split(whole, given["split"])
        else:
            yield source, whole

    def _with_copies(self, keys: Sequence[EntryKey]) -> list[EntryKey]:
        return [key for key in keys if self.catalogue.read[key[0]][key[1]].get("copies", 1)]

    def selected(self, keys: list[EntryKey], given: Fields, owner: str) -> list[EntryKey]:
        """The entries that pass `where`, in the order of `sort`. `owner` is what has those keys, for a message."""
        for test in given.get("where", ()):
            passed = self._each(keys, lambda subject: holds(test, subject, self.catalogue), False)  # noqa: B023
            if keys and not (keys := [key for key in keys if passed[key]]) and not given.get("blanks"):
                raise NonePass("no entry passes this test", f"Loosen it, or take the {owner} out.", test.place)
        for path in reversed(given.get("sort", ())):
            keys = self._sorted(keys, path)
        return keys

    def _each(self, keys: Sequence[EntryKey], ask: Callable[[Subject], T], otherwise: T) -> dict[EntryKey, T]:
        """Calls `ask` on each entry. A kind that lacks the field gives `otherwise`, unless every kind lacks it."""
        found, unknown = {}, {}
        for key in keys:
            try:
                found[key] = otherwise if key[0] in unknown else ask(self.catalogue.subject(*key))
            except UnknownField as problem:
                found[key], unknown[key[0]] = otherwise, problem
        if unknown and unknown.keys() == {kind for kind, _ in keys}:
            raise next(iter(unknown.values()))
        return found

    def _ranked(self, keys: Sequence[EntryKey], path: Scalar) -> dict[EntryKey, list[tuple[tuple[float, str], Value]]]:
        """Each entry's values, with their places in order. Choices keep the order that they were declared in."""

        def ranked(subject: Subject) -> list[tuple[tuple[float, str], Value]]:
            declared, items = values_at(self.catalogue, subject, path.text.lstrip("-−"))
            if declared.fields or declared.traits.is_picture:
                raise Problem(f"`{path.text}` is not a word or a number", "Name one of its parts, or another field.")
            return [(_rank(item, declared.choices, self.catalogue.context.language), item) for item in items]

        with at(path.place):
            return self._each(keys, ranked, [])

    def _sorted(self, keys: list[EntryKey], path: Scalar) -> list[EntryKey]:
        """Entries with no value come last, in either direction."""
        ranks = {key: [rank for rank, _ in items] for key, items in self._ranked(keys, path).items()}
        valued = sorted((key for key in keys if ranks[key]), key=ranks.__getitem__, reverse=path.text[:1] in "-−")
        return [*valued, *(key for key in keys if not ranks[key])]

    def _split(self, whole: DeckList, path: Scalar) -> Iterator[tuple[str, DeckList]]:
        printed = self._with_copies(whole.keys)
        groups: dict[tuple[tuple[float, str], str], tuple[Value, list[EntryKey]]] = {}
        values = self._ranked(printed, path)
        for key in printed:
            for group, item in {(rank, _id(item)): item for rank, item in values[key]}.items():
                groups.setdefault(group, (item, []))[1].append(key)
        if left := [key for key in printed if not values[key]]:
            name = self.catalogue.subject(*left[0]).name
            others = f", nor have {len(left) - 1} more," if len(left) > 1 else ","
            message = f"“{name}” has no `{path.text}`{others} so it is in none of these decks"
            hint = f"Give it one. To leave it out, add `where: {path.text}`."
            self.catalogue.context.report.warning(message, path.place, hint)
        if not 0 < len(groups) <= limits.SPLIT_DECKS:
            message = f"this makes {len(groups):,} decks, and the limit is {limits.SPLIT_DECKS}"
            raise Problem(message, "Split by a field that has a few different values.", path.place)
        ids, words = Ids(), self.catalogue.words
        for (_, name), (item, keys) in sorted(groups.items(), key=lambda pair: pair[0]):
            label = words("yes" if item else "no") if isinstance(item, bool) else as_shown(item)
            title = words("split-deck", deck=whole.name, value=label)
            yield ids.take(f"{whole.source}-{name or 'other'}"), replace(whole, name=title, keys=tuple(keys))


def _id(value: Value) -> str:
    if isinstance(value, Link):
        return value.target.id
    text = as_text(value)
    return slug(f"minus{text}" if re.fullmatch(r"-\d+", text) else text)


def _rank(value: Value, choices: Sequence[str], language: str) -> tuple[float, str]:
    """Numbers come first, in order, and `Level 2` before `Level 10`."""
    if isinstance(value, int):
        return value, ""
    if (text := as_text(value)) in choices:
        return choices.index(text), ""
    if re.fullmatch(r"[+−-]?\d{1,12}(?:\.\d{1,12})?", text):
        return float(text.replace("−", "-")), ""
    return float("inf"), sort_key(re.sub(r"\d{1,12}", lambda digits: digits[0].zfill(12), text), language)
