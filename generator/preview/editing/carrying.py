"""Keeps references leading to the same things when entries get new ids, and takes out those to what is removed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath

from generator.diagnostics import AlreadyReported, Problem
from generator.dice import symbol_name
from generator.load.content.index import Index, slug
from generator.load.resolve.links import unnumbered
from generator.model.entries import Field
from generator.model.text import Address
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, entry_source
from generator.preview.editing.mentions import Mention, linked_kinds
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.values import Typed, record_at, spelled, value_at

# Words that can stand in YAML, CSV or PO just as they are.
_PLAIN_WORDS = re.compile(r"[\w ’*-]+")


class Targets:
    """Finds what a reference leads to, as the loader does. `others` are the game's chapters, headings and rows."""

    def __init__(self, drafts: Drafts, others: Mapping[Address, str]) -> None:
        self.index = Index(drafts.context())
        for kind, entries in drafts.entries.items():
            for name, fields in entries.items():
                self.index.add(Address("entry", name, kind), str(fields.get("name", name)))
        known = {address: name for address, name in others.items() if address.type != "entry"}
        known |= {Address("table", name): name for name in record_at(drafts.typed("tables"), ())}
        known |= {Address("roll", name): name for name in record_at(drafts.typed("rolls"), ())}
        for address, name in known.items():
            self.index.add(address, name)

    def find(self, text: str, kind: str | None, file: str = "") -> Address | None:
        """`kind` is None for a link, and empty for an entry of any kind."""
        chapter = "-".join(slug(unnumbered(step)) for step in PurePosixPath(file or "x").with_suffix("").parts[1:])
        with suppress(Problem, AlreadyReported):
            return self.index.find(text, chapter, kind)
        return None


def scope(mention: Mention) -> str | None:
    """The `kind` with which `Targets.find` looks for a mention's target."""
    return None if mention.named == "link" else next(iter(mention.kinds)) if len(mention.kinds) == 1 else ""


def where(revision: Revision, mention: Mention) -> str:
    line = revision.drafts.text(mention.file).count("\n", 0, mention.start) + 1
    return f"{mention.file}, line {line}"


def with_texts_changed(field: Field, value: Typed, change: Callable[[Field, str], str]) -> Typed:
    """A field's value with each text in it passed through `change`. A list drops an item that becomes empty."""
    if field.of:
        items = value if isinstance(value, list) else [value]
        new = [with_texts_changed(field.of, item, change) for item in items]
        return value if new == items else [item for item in new if item]
    if isinstance(value, dict):
        parts = {spelled(part.name, value): part for part in field.fields}
        return {key: with_texts_changed(parts[key], one, change) if key in parts else one for key, one in value.items()}
    return change(field, value) if value and isinstance(value, str) else value


def with_refs_changed(revision: Revision, change: Callable[[EntryInFile, Field, str], str]) -> None:
    """Passes the value of each `ref` field of every entry through `change`, and writes those that differ."""
    drafts = revision.drafts

    def changed(source: EntryInFile, field: Field, text: str) -> str:
        return change(source, field, text) if field.traits.is_link else text

    changes = []
    for kind, entries in drafts.entries.items():
        fields = [field for field in drafts.kinds[kind].kind.fields.values() if _holds_refs(field)]
        for source in (entry_source(drafts, kind, name) for name in entries) if fields else ():
            values = source.values
            for field in (field for field in fields if field.name in values):
                new = with_texts_changed(field, values[field.name], partial(changed, source))
                if new != values[field.name]:
                    changes.append((source, field.name, new))
    revision.set_fields(changes)


def _linked_from(drafts: Drafts, kinds: Iterable[str]) -> list[str]:
    return linked_kinds(drafts, (field for kind in kinds for field in drafts.kinds[kind].kind.fields.values()))


def _holds_refs(field: Field) -> bool:
    return field.traits.is_link or any(map(_holds_refs, (*filter(None, [field.of]), *field.fields)))


def carry_entries(
    revision: Revision, before: Drafts, kind: str, ids: Mapping[str, str | None], others: Mapping[Address, str]
) -> None:
    """Rewrites references, now that the entries of a kind which were in `before` have the new `ids`.

    An id of None means that the entry was removed. Links to it become plain words, and it is taken out of lists. What
    cannot do without it, such as a look-up, is left for the loader to report.
    """
    old, new = Targets(before, others), Targets(revision.drafts, others)

    def is_removed(target: Address) -> bool:
        return target.type == "entry" and target.group == kind and ids.get(target.id, target.id) is None

    def respelled(text: str, target: Address, within: str | None, file: str = "") -> str:
        if target.type == "entry" and target.group == kind:
            target = Address("entry", ids.get(target.id) or target.id, kind)
        spellings = (text, *(() if "." in text else (target.id,)), str(target))
        return next((one for one in spellings if new.find(one, within, file) == target), str(target))

    changes: list[tuple[Mention, str]] = []
    dropped: list[Mention] = []
    for mention in mentions(revision.drafts):
        if mention.named == "symbol" and kind in (*mention.kinds, *_linked_from(before, mention.kinds)):
            changes += _symbol(mention, before, kind, ids)
        elif mention.named in ("link", "entry") and (target := old.find(mention.text, scope(mention), mention.file)):
            if not is_removed(target):
                changes.append((mention, respelled(mention.text, target, scope(mention), mention.file)))
                continue
            name = old.index.names[target]
            if not mention.file.endswith(".po"):
                revision.effects.append(f"“{name}” is used in {where(revision, mention)}.")
            changes += _unlinked(revision, mention, name)
            dropped += [] if mention.whole else [mention]
    revision.replace((mention, words) for mention, words in changes if words != mention.text)
    drop_from_lists(revision, dropped)

    def ref(source: EntryInFile, field: Field, text: str) -> str:
        if not (target := old.find(text, field.kind)):
            return text
        if is_removed(target):
            revision.effects.append(f"“{source.name}” has “{old.index.names[target]}” as its {field.label or 'link'}.")
            key = source.draft.shape.keys.get(field.name)
            return text if source.fixed or (key and key.required) else ""
        words = respelled(text, target, field.kind)
        name = new.index.names.get(new.find(words, field.kind) or target, words)
        is_by_name = words != text and text == old.index.names[target] and slug(name) == words
        return name if is_by_name and not re.search("[,;]", name) else words

    with_refs_changed(revision, ref)


def _unlinked(revision: Revision, mention: Mention, name: str) -> Iterator[tuple[Mention, str]]:
    """What takes the place of a link to an entry that is removed, or of its line in a `card` block."""
    if not mention.whole:
        return
    (start, end), text = mention.whole, revision.drafts.text(mention.file)
    typed = text[start:end]
    if typed.startswith("{{"):
        return
    if mention.named == "link":
        worded = re.fullmatch(r"\[\[[^|]*\|(.*)\]\]|\[(.*)\]\(ref:.*\)", typed, re.DOTALL)
        if worded or _PLAIN_WORDS.fullmatch(name):
            words = (worded[1] or worded[2] or "") if worded else name
            yield Mention("link", mention.file, start, end, typed), words
    elif mention.file.lower().endswith((".md", ".markdown")) and "labels:" not in typed:
        following = re.compile(r",? *(?:\r?\n)*").match(text, end)
        yield Mention("entry", mention.file, start, following.end() if following else end, typed), ""


def _symbol(
    mention: Mention, before: Drafts, kind: str, ids: Mapping[str, str | None]
) -> Iterator[tuple[Mention, str]]:
    """The new word for a roll that counts a card by its id, or by a `ref` to it, as in `faction-guild`."""
    word = symbol_name(mention.text)
    drawn = [fields for owner in mention.kinds for fields in before.entries.get(owner, {}).values()]
    declared = [field for owner in mention.kinds for field in before.kinds[owner].kind.fields.values()]
    tags = {symbol_name(tag) for tag in (*mention.kinds, *(tag for one in drawn for tag in one.get("tags", ())))}
    other_kinds = {*mention.kinds, *linked_kinds(before, declared)} - {kind}
    taken = tags | {symbol_name(name) for other in other_kinds for name in before.entries.get(other, ())}
    taken |= {symbol_name(choice) for field in declared for choice in (field.of or field).choices}
    prefixes = ("", *(f"{field.name}-" for field in declared if kind in linked_kinds(before, [field])))
    for old, new in ((old, new) for old, new in ids.items() if new and new != old):
        if symbol_name(new) in taken and word in (symbol_name(old), symbol_name(new)):
            raise Problem(f"a roll would count the wrong cards if this card's id were `{new}`", "Choose another name.")
        if word not in tags:
            yield from ((mention, prefix + new) for prefix in prefixes if word == symbol_name(prefix + old))


def drop_from_lists(revision: Revision, found: Iterable[Mention]) -> list[Mention]:
    """Removes the mentions that are items of a list in a YAML file, and gives the others.

    A list is never emptied, since an empty filter would let everything through.
    """
    found = list(found)
    items = [one for one in found if one.steps and isinstance(one.steps[-1], int)]
    for mention in sorted(items, key=lambda one: -one.start):
        stem, within = PurePosixPath(mention.file).stem.lower(), mention.steps[:-1]
        going = {one.steps for one in items if (one.file, one.steps[:-1]) == (mention.file, within)}
        if "/" not in mention.file and len(value_at(revision.drafts.typed(stem), within)) > len(going):
            revision.remove(stem, mention.steps)
            found.remove(mention)
    return found
