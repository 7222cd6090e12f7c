"""The names by which a saved character finds each field of a sheet again, in a later build or another language.

A field has several names, from the surest to the weakest, and keeps only those that no other field has. A saved value
goes to the field that shares one. Saved files hold these names, so the way that they are made must never change.
They are hashes, so that they are short and publish nothing, such as what a secret field is called.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.model.languages import untranslated
from generator.model.prints import Blank, Panel

_LEADING_BOLD = re.compile(r"(\*\*|__)(.+?)\1")


@dataclass(frozen=True)
class Names:
    """`sure` names place a saved value. `likely` ones only suggest a place to the player."""

    sure: tuple[str, ...] = ()
    likely: tuple[str, ...] = ()


def hashed(letter: str, *parts: str | int) -> str:
    """A name. Its `letter` says what it is made from."""
    return f"{letter}:{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:10]}"


def value_type(blank: Blank) -> str:
    """What a player can put in the field: `number`, `marks` or `text`. It is empty for fixed prose."""
    return "number" if blank.numbers else "marks" if blank.marks else "" if blank.fixed else "text"


def _caption(blank: Blank) -> str:
    """Its label and its text, untranslated. Of text that starts in bold, only that counts, so the rest can change."""
    bold = _LEADING_BOLD.match(blank.origin.wording)
    words = f"{untranslated(blank.label)} {bold[2] if bold else blank.origin.wording}"
    return " ".join(words.casefold().split()).strip(".:")


def field_names(panels: Sequence[Panel]) -> list[Names]:
    """The names of every field, in reading order."""
    found = [names for panel in panels for names in _candidates(panel)]
    # Fields that are alike in every way can only be told apart by their order.
    seen: Counter[str] = Counter()
    for number, names in enumerate(found):
        if names.sure:
            *others, last = names.sure
            found[number] = Names((*others, hashed("p", last, seen[last])), names.likely)
            seen[last] += 1
    uses = Counter(name for names in found for name in (*names.sure, *names.likely))

    def unique(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if uses[name] == 1)

    return [Names(unique(names.sure), unique(names.likely)) for names in found]


def _candidates(panel: Panel) -> Iterator[Names]:
    title = untranslated(panel.title).casefold()
    uses = Counter(_caption(blank) for row in panel.rows[: panel.labelled] for blank in row)
    landmark = ""  # The last caption so far that stands only once in the panel.
    for number, row in enumerate(panel.rows):
        landmark = landmark if number % panel.labelled else ""
        captions = list(map(_caption, row))
        for column, (blank, caption) in enumerate(zip(row, captions, strict=True)):
            landmark = caption if caption and uses[caption] == 1 else landmark
            if not (sort := value_type(blank)):
                yield Names()
                continue
            origin = blank.origin
            repeat = origin.item, origin.copy
            before = next(filter(None, reversed(captions[:column])), "")
            after = next(filter(None, captions[column + 1 :]), "")
            sure = (
                origin.id and hashed("i", origin.id, *repeat),
                origin.source and hashed("f", origin.each, origin.source, sort, *repeat),
                caption and hashed("l", title, caption, sort, *repeat),
                (before or after) and hashed("n", title, caption, before, after, sort, *repeat),
                hashed("p", title, caption, before, after, landmark, sort, *repeat),
            )
            likely = (
                caption and hashed("c", caption, *repeat),
                hashed("s", title, number % panel.labelled, column, origin.position),
                hashed("t", *captions, column, origin.position),
            )
            yield Names(tuple(filter(None, sure)), tuple(filter(None, likely)))
