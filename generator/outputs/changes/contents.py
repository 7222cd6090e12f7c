"""Finds what was added, removed, renamed and reworded between two editions."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher

from generator.model.game import Game, Words
from generator.outputs.changes.found import Change, Edit, Status
from generator.outputs.changes.pairing import paired, words_in
from generator.outputs.changes.things import Thing, things

Pair = tuple[Thing | None, Thing | None]
# Takes text from the old edition, and returns it without anything that has since become secret.
Quote = Callable[[str], str]
# These are not listed for a new entry, since its card shows them.
_LOOKS = ("icon", "colour", "image")
# The ways to match an old thing with a new one, surest first.
_KEYS: Sequence[Callable[[Thing], Hashable]] = (
    # Content comes before id: when entries share a name, removing one changes the ids of the others.
    lambda one: (one.home, one.name, tuple(one.fields.items()), one.lines),
    lambda one: (one.id, one.name),
    lambda one: (one.home, one.name),
    lambda one: one.id,
    lambda one: one.name,
)


def pairs_of(old: Game, new: Game) -> dict[str, list[Pair]]:
    """For each type of thing, the pairs of its old and new versions. One side is None if it was added or removed."""
    before = things(old)
    return {sort: paired(before[sort], found, _KEYS, _traits) for sort, found in things(new).items()}


def _traits(thing: Thing) -> set[str]:
    """The words of a thing, by which it can be recognised after both its id and its name have changed."""
    values = (
        f"{name} {word}" for name, (_, text) in thing.fields.items() if name != "copies" for word in words_in(text)
    )
    return {*values, *words_in(*thing.lines)}


def changed(pairs: dict[str, list[Pair]], words: Words, quote: Quote) -> Iterator[Change]:
    """A `Change` for each pair that differs."""
    for old, new in (pair for found in pairs.values() for pair in found):
        thing = new or old
        assert thing
        status: Status = "removed" if not new else "added" if not old else "changed"
        edits = tuple(_edits(old, new, words, quote)) if new else ()
        if old and new and _is_renamed(old, new):
            status = "renamed"
        if edits or status != "changed":
            name = words("gm-marked", name=thing.name) if thing.is_secret else thing.name
            yield Change(thing.type, thing.id, thing.group, status, name, old.name if old else "", edits)


def _is_renamed(old: Thing, new: Thing) -> bool:
    """Whether the name changed. A section's name includes its chapter's title, but a new title does not count."""
    if new.type == "passage" and new.id != new.home and old.id.rpartition(".")[2] == new.id.rpartition(".")[2]:
        return False
    return old.name != new.name


def _edits(old: Thing | None, new: Thing, words: Words, quote: Quote) -> Iterator[Edit]:
    """The fields, paragraphs and pictures that differ. For something new, its fields and paragraphs."""
    before = old.fields if old else {"copies": ("", "1")} if "copies" in new.fields else {}
    for name, (label, _) in {**new.fields, **before, **new.fields}.items():
        was, now = (fields.get(name, ("", ""))[1] for fields in (before, new.fields))
        if was != now and (was := quote(was)) != now and (old or name not in _LOOKS):
            yield Edit(name, label, was if old else "", now)
    lines = [text for line in (old.lines if old else ()) if (text := quote(line))]
    for tag, a, b, c, d in SequenceMatcher(None, lines, new.lines, autojunk=False).get_opcodes():
        if tag != "equal":
            yield from _reworded(lines[a:b], new.lines[c:d])
    for name, digest in old.pictures.items() if old else ():
        if new.pictures.get(name, digest) != digest:
            yield Edit("image", words("changes-picture"), f"[{name}]", f"[{name}]")


def _reworded(old: Sequence[str], new: Sequence[str]) -> Iterator[Edit]:
    """Match old paragraphs with the new ones that share most of their words, and give those that differ."""
    pairs = zip(old, new, strict=True) if len(old) == len(new) == 1 else paired(old, new, (), words_in)
    for was, now in pairs:
        if was != now:
            yield Edit("text", "", was or "", now or "")
