"""Matches a spreadsheet's headings to fields."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from collections.abc import Mapping as Lookup
from dataclasses import dataclass

from generator.load.context import Context
from generator.load.files.nodes import Mapping, Scalar, is_empty
from generator.load.tabular.paths import simplified
from generator.model import gm_words

# The usual headings for each field, best first.
USUAL = {
    "name": ("name", "title", "cardname", "cardtitle", "card"),
    "text": ("text", "body", "description", "cardtext", "rulestext", "rules", "effect", "desc"),
    "subtitle": ("subtitle", "type", "cardtype"),
    "copies": ("copies", "qty", "quantity", "count"),
    "colour": ("colour", "color"),
    "image": ("image", "picture", "art"),
    "back": ("back", "backtext"),
}
TOTAL_NAMES = ("total", "totals", "grandtotal", "sum")
_WORKING_NOTES = re.compile(r"^#|\b(notes?|comments?|remarks?|to ?dos?|feedback|changelog|playtest\w*)\b")


def is_working_notes(heading: str) -> bool:
    """Whether a column or key is named like the author's own notes: `Notes`, `designer_comments`, `To do`."""
    return bool(_WORKING_NOTES.search(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", heading).lower()))


def looks_private(heading: str) -> bool:
    """Whether a column or key seems to be for the author or the GM, so that no hint should offer to print it."""
    return bool(is_working_notes(heading) or gm_words.of_label(heading) or gm_words.is_audience_key(heading))


@dataclass(eq=False)
class Columns:
    """`fields` are those that can be filled; `chosen` gives the heading of any that the user has mapped."""

    fields: Collection[str]
    chosen: Lookup[str, str]

    def headings(self, field: str) -> tuple[str, ...]:
        if field in self.chosen:
            return (simplified(self.chosen[field]),)
        taken = {simplified(name) for name in (*self.fields, *self.chosen.values())} - {simplified(field)}
        usual = USUAL.get(field, (simplified(field),))
        return tuple(name for name in usual if name not in taken and name not in map(simplified, self.chosen.values()))

    def known(self) -> set[str]:
        return {heading for field in self.fields for heading in self.headings(field)}

    def match(self, columns: Iterable[Scalar]) -> dict[str, list[str]]:
        """The columns of each field. A list of records can spell one key in several ways, so there may be several."""
        found: dict[str, list[str]] = {}
        for column in columns:
            found.setdefault(simplified(column.text), []).append(column.text)
        best = {field: next((found[h] for h in self.headings(field) if h in found), []) for field in self.fields}
        return {field: headings for field, headings in best.items() if headings}


def rekeyed(
    rows: list[Mapping],
    matched: Lookup[str, list[str]],
    context: Context,
    fill: Callable[[Mapping, Mapping], None] | None = None,
) -> Iterator[Mapping]:
    """The rows keyed by field, without those that have nothing in any column that is used.

    `fill` is given each result and its row, to add further fields.
    """
    for row in rows:
        keyed = _rekeyed(row, matched, context)
        if fill:
            fill(keyed, row)
        if row.place.cell and all(is_empty(value) for _, value in keyed.pairs.values()):
            continue
        if row is rows[-1] and _is_total(keyed):
            hint = "Delete the row, unless it is meant as a card."
            context.report.warning("this looks like a row of totals, but is read as a card", row.place, hint)
        yield keyed


def _is_total(row: Mapping) -> bool:
    name, text = (row.pairs.get(key, (None, None))[1] for key in ("name", "text"))
    is_named_so = isinstance(name, Scalar) and simplified(name.text) in TOTAL_NAMES
    return is_named_so and (text is None or is_empty(text))


def _rekeyed(row: Mapping, matched: Lookup[str, list[str]], context: Context) -> Mapping:
    """A dotted field, such as `stats.might`, fills part of a record."""
    result = Mapping(row.place)
    for field, headings in matched.items():
        pairs = [row.pairs[heading] for heading in headings if heading in row.pairs]
        if not pairs:
            continue
        (key, value), *others = [pair for pair in pairs if not is_empty(pair[1])] or pairs[:1]
        for other, _ in others:
            context.report.error(f"`{other.text}` and `{key.text}` both give the {field}", other.place, "Keep one.")
        outer, dot, inner = field.partition(".")
        if not dot:
            result.pairs[field] = key, value
        elif not is_empty(value):
            if outer not in result.pairs or is_empty(result.pairs[outer][1]):
                result.pairs[outer] = key, Mapping(value.place)
            if isinstance(record := result.pairs[outer][1], Mapping):
                record.pairs[inner] = key, value
    return result
