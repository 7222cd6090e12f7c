"""Arranges the changes as items under headings, and writes them as text or as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.game import Game, Words
from generator.outputs.changes.chances import figures
from generator.outputs.changes.found import Change, Changes, Edit, Pile, Recut
from generator.outputs.changes.wording import differences

# A value this short is shown whole, before and after.
_LONGEST_BRIEF = 24
_MOST_NAMED_OF_A_WHOLE_DECK = 3


@dataclass(frozen=True)
class Item:
    """One line of the list. `note` is such as `added`. With `is_task`, it is a job for the reader, with a tick box."""

    name: str
    note: str = ""
    edits: tuple[Edit, ...] = ()
    is_new: bool = False
    is_task: bool = False


def sections(changes: Changes, words: Words) -> dict[str, list[Item]]:
    """The items under each heading that has any."""
    found: dict[str, list[Item]] = {}
    for change in (one for one in changes.changes if one.type != "print"):
        found.setdefault(change.group, []).append(_item(change, words))
    for odds in changes.odds:
        edits = tuple(Edit("", move.outcome, *figures(move)) for move in odds.moves)
        found.setdefault(words("changes-chances"), []).append(Item(odds.name, odds.inputs, edits))
    found[words("changes-take-out")] = list(taken_out(changes.recuts, words))
    put_in = (one for one in changes.recuts if one.put_in)
    found[words("changes-put-in")] = [_task(one.name, one.put_in, one.is_all_new, words) for one in put_in]
    found[words("changes-prints")] = [Item(one.name, is_task=True) for one in changes.changes if one.type == "print"]
    return {heading: items for heading, items in found.items() if items}


def taken_out(recuts: Sequence[Recut], words: Words) -> Iterator[Item]:
    """For each deck, the task of taking out its old cards."""
    return (_task(one.name, one.take_out, one.is_all_gone, words) for one in recuts if one.take_out)


def _task(deck: str, piles: Sequence[Pile], is_all: bool, words: Words) -> Item:
    return Item(
        deck,
        words("changes-all") if is_all and len(piles) > _MOST_NAMED_OF_A_WHOLE_DECK else ", ".join(map(_pile, piles)),
        is_task=True,
    )


def _pile(pile: Pile) -> str:
    count = f"{pile.copies}\xa0×\xa0" if pile.copies > 1 or pile.is_part else ""
    return f"{count}{pile.name}" + (f" ({pile.number})" if pile.number else "")


def _item(change: Change, words: Words) -> Item:
    notes = {"added": words("changes-added"), "removed": words("changes-removed"), "changed": ""}
    note = notes.get(change.status, words("changes-renamed", name=change.old_name))
    return Item(change.name, note, change.edits, is_new=change.status == "added")


def is_brief(edit: Edit) -> bool:
    """Whether an edit is short enough to show as `before → after`, rather than word by word."""
    return edit.field == "icon" or (
        max(len(edit.before), len(edit.after)) <= _LONGEST_BRIEF
        and (bool(edit.label) or bool(edit.before and edit.after))
    )


def as_text(changes: Changes, game: Game) -> str:
    words = game.words
    lines = [game.titled(words("changes-since", old=changes.since))]
    for heading, items in sections(changes, words).items():
        lines += ["", heading]
        for item in items:
            note = item.note and (f": {item.note}" if item.is_task else f" ({item.note})")
            lines.append(f"  {item.name}{note}".replace("\xa0", " "))
            lines += [f"    {line}" for edit in item.edits for line in _edit_lines(edit, item.is_new, words)]
    return "\n".join(lines if changes else [*lines, words("changes-none")])


def _edit_lines(edit: Edit, is_new: bool, words: Words) -> list[str]:
    label = f"{edit.label}: " if edit.label else ""
    if is_new:
        return [label + edit.after]
    if edit.before == edit.after:
        return [f"{label}{edit.after} {words('changes-changed')}"]
    if is_brief(edit):
        return [label + " -> ".join(text or words("changes-nothing") for text in (edit.before, edit.after))]
    runs = differences(edit.before, edit.after)
    return [
        f"{sign} {label}{''.join(text for sort, text in runs if sort != other).strip()}"
        for sign, other, whole in (("-", "in", edit.before), ("+", "out", edit.after))
        if whole
    ]


def as_json(changes: Changes, game: Game, files: Sequence[str]) -> dict[str, Any]:
    def piles(listed: Sequence[Pile]) -> list[dict[str, Any]]:
        return [{"name": one.name, "number": one.number, "copies": one.copies} for one in listed]

    return {
        "game": game.id,
        "since": changes.since,
        "old_version": changes.old_version,
        "version": game.version,
        "changes": [
            {key: getattr(one, key) for key in ("type", "id", "status", "name", "old_name")}
            | {"fields": [vars(edit) for edit in one.edits]}
            for one in changes.changes
        ],
        "chances": [
            {"id": odds.id, "name": odds.name, "inputs": odds.inputs, "outcome": move.outcome}
            | {"before": str(move.before), "after": str(move.after)}
            for odds in changes.odds
            for move in odds.moves
        ],
        "cards": [
            {"deck": one.id, "name": one.name, "print": piles(one.put_in), "take_out": piles(one.take_out)}
            for one in changes.recuts
        ],
        "files": list(files),
    }
