"""Adds, renames and removes a kind's fields: in kinds.yaml, in its entries, and wherever they are named."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.diagnostics import Problem, counted
from generator.dice import symbol_name
from generator.load.content.index import slug
from generator.load.content.kinds import BUILT_IN_FIELDS, ENTRY_KEYS, label_for
from generator.load.tabular.paths import simplified
from generator.model.gm_words import is_secret_label
from generator.preview.editing import yaml_edits
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import entry_source
from generator.preview.editing.field_mentions import own_mentions, remove_mentions
from generator.preview.editing.field_values import (
    RELABEL,
    check_other_fields,
    declaration,
    holders,
    is_mapped,
    remove_values,
    rename_values,
    some,
)
from generator.preview.editing.kept_columns import kept_columns
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.layout_shaping import own_copies_of_keys
from generator.preview.editing.mentions import Mention
from generator.preview.editing.retyping import tell_of_lost_settings
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.secrecy import (
    NOW_SECRET,
    gm_keys,
    is_secret_field,
    keep_field_secret,
    refuse_to_publish,
)
from generator.preview.editing.values import record_at, texts_at

_TAKEN = ("id", "kind", "color", *ENTRY_KEYS)
# The built-in keys into which a field's or a column's values can be moved.
_FILLABLE = ("subtitle", "text", "back", "aliases", "tags", "icon", "image", "colour", "copies")


def part_id(label: str) -> str:
    if not (name := slug(label)) or name.isdecimal():
        raise Problem("a field's name needs a letter in it", "Call it something like Cost or Hit points.")
    return name


def _new_id(drafts: Drafts, kinds: Sequence[str], label: str) -> str:
    if (name := part_id(label)) in _TAKEN:
        raise Problem(f"every card has `{name}` already", "Use that, or choose another name.")
    if any(name in drafts.kinds[kind].shape.keys for kind in kinds):
        raise Problem(f"there is a field `{name}` already", "Choose another name.")
    return name


def new_field_keys(revision: Revision, kind: str, label: str, keys: Keys) -> Keys:
    """The declaration of a new field or part, which entries may leave out."""
    labelled: Keys = {} if label_for(part_id(label)) == label else {"label": label}
    if secret := gm_keys(revision.drafts, kind, keys, label):
        revision.effects.append(NOW_SECRET)
    return keys | {"required": "false"} | labelled | secret


def add_field(revision: Revision, kind: str, label: str, keys: Keys, column: str = "") -> str:
    """Adds a field that entries may leave out, and gives its id.

    It takes its values from any column that fills no field and is called `column`, or else is called as the field is.
    """
    before = revision.drafts
    kept = [one for one in kept_columns(before, kind) if simplified(one.name) == simplified(column or label)]
    if column and not kept:
        raise Problem(f"there is no column “{column}” now", "It may have been renamed or removed.")
    is_built_in = bool(kept) and part_id(label) in _FILLABLE
    name = part_id(label) if is_built_in else _new_id(before, [kind], label)
    is_secret = any(is_secret_label(one.name) for one in kept)
    if is_built_in:
        _clear_built_in(revision, kind, name, is_secret)
        kept = [one for one in kept_columns(revision.drafts, kind) if one.name in {one.name for one in kept}]
    else:
        keys = new_field_keys(revision, kind, label, keys) | ({"secret": "true"} if is_secret else {})
        revision.add("kinds", (kind, "fields", name), keys)
    for one in kept:
        one.give_to(revision, name)
    body = texts_at(before.typed("kinds"), (kind, "card", "body"))
    if is_secret := is_secret_field(revision.read_again(), (kind, "fields", name)):
        revision.effects.append(NOW_SECRET)
    elif body and name not in body and (name == "text" or not is_built_in):
        revision.set("kinds", (kind, "card", "body"), [*body, name])
    check_other_fields(before, revision.read_again(), kind, {name})
    if kept and (names := [one.name for one in holders(revision.drafts, kind, name)]):
        effect = f"The column “{kept[0].name}” gives it a value on {counted(len(names), 'card')}: {some(names)}."
        revision.effects.insert(0, effect if is_secret else f"{effect} Whoever sees those cards can then read it.")
    return name


def _clear_built_in(revision: Revision, kind: str, name: str, is_secret: bool) -> None:
    """Makes way for values that are to become a built-in key's, by removing its empty columns and keys."""
    if is_secret:
        raise Problem(f"this is secret, and everyone sees a card's `{name}`", "Choose another name.")
    if revision.drafts.errors:  # A card that could not be read may have a value, which would be removed.
        raise Problem("some cards may not have been read", "Mend the mistakes listed under Problems first.")
    if names := [source.name for source in holders(revision.drafts, kind, name)]:
        message = (
            f"every card has `{name}` already, and it is filled in on {counted(len(names), 'card')}: {some(names)}"
        )
        raise Problem(message, "Choose another name, or first empty that column in the table.")
    if is_mapped(revision.drafts, kind, name):
        raise Problem(f"the kind's `source` says where `{name}` comes from", "Change kinds.yaml under Write.")
    remove_values(revision, kind, name)
    revision.read_again()


def _move_to_built_in(revision: Revision, kind: str, name: str, new: str) -> None:
    """Makes a field's values those of a built-in key, such as `text` or `copies`, and removes its declaration."""
    before, keys = revision.drafts, declaration(revision.drafts, kind, name)
    if not (field := before.kinds[kind].kind.fields.get(name)) or "formula" in keys or (field.of or field).fields:
        raise Problem(f"the values of this field cannot become a card's `{new}`", "Choose another name.")
    _clear_built_in(revision, kind, new, field.secret or (field.of or field).secret)
    revision.effects.append(f"Its values become each card's own {label_for(new)}, and the field itself goes.")
    tell_of_lost_settings(revision, keys.keys() - {"type", "required", "default"})
    if "default" in keys:
        having = {source.id for source in holders(before, kind, name)}
        lacking = (entry_source(revision.drafts, kind, one) for one in before.entries[kind] if one not in having)
        revision.set_fields((source, name, keys["default"]) for source in lacking)

    # A built-in key has its own place on a card. Only `text` needs one in a `card` or `stats` that lists the fields.
    needs_place = new == "text" and new not in before.kinds[kind].placed

    def is_slot(mention: Mention) -> bool:
        keys = [str(step).lower() for step in mention.steps] if mention.file == before.yaml_name("kinds") else []
        return keys[1:2] in (["card"], ["stats"]) and ("omit" in keys or not needs_place)

    revision.read_again()
    remove_mentions(revision, kind, name, only=is_slot)
    drafts = revision.read_again()
    found = own_mentions(drafts, kind, name)
    shown = {one.steps[:1] for one in found if one.file == drafts.yaml_name("layouts")}
    revision.effects += (f"The layout `{one[0]}` has a box for it, and may now show it twice." for one in sorted(shown))
    revision.replace((one, new) for one in found)
    rename_values(revision, kind, name, new)
    _remove_declaration(revision, kind, name)
    check_other_fields(before, after := revision.read_again(), kind, {name, new})
    if len(holders(after, kind, new)) != len(holders(drafts, kind, name)):
        raise Problem(f"not every `{name}` could be moved in its file", RELABEL)
    refuse_to_publish(before, after)


def rename_field(revision: Revision, kind: str, name: str, label: str) -> str:
    """Renames a field, also in any other kind that shares a layout or a filter which names it. Gives its new id."""
    steps = (kind, "fields", name)
    if secret := gm_keys(revision.drafts, kind, declaration(revision.drafts, kind, name), label):
        revision.effects += [] if is_secret_field(revision.drafts, steps) else [NOW_SECRET]
        remove_mentions(revision, kind, name, stays=True)
        revision.set("kinds", steps, declaration(revision.drafts, kind, name) | secret)
        revision.read_again()
    if name in BUILT_IN_FIELDS or slug(label) == name:
        before = revision.drafts
        _set_label(revision, kind, name, label)
        keep_field_secret(revision, before, steps, steps)
        return name
    if (built_in := slug(label).replace("color", "colour")) in _FILLABLE:
        _move_to_built_in(revision, kind, name, built_in)
        return built_in
    kinds = {kind}
    while True:
        if not secret:
            own_copies_of_keys(revision, kinds, name)
        every = mentions(revision.read_again())
        found = [one for one in every if one.named == "field" and one.names(name) and one.kinds & kinds]
        if not (others := {other for one in found for other in one.kinds} - kinds):
            break
        kinds |= others
    before, new = revision.drafts, _new_id(revision.drafts, sorted(kinds), label)
    symbols = [one for one in every if one.named == "symbol" and one.kinds & kinds]
    revision.replace([*((one, one.spelling(new)) for one in found), *_symbols(before, symbols, kinds, name, new)])
    for one in sorted(kinds):
        if one != kind:
            plural = before.kinds[one].kind.plural
            revision.effects.append(f"It is renamed in {plural} too, since a layout or a filter is for both.")
        rename_values(revision, one, name, new)
        if declaration(before, one, name).get("label") or label_for(new) != label:
            _set_label(revision, one, name, label)
    declared = [(one, "fields", name) for one in kinds]
    revision.edit(before.yaml_name("kinds"), partial(yaml_edits.with_keys_renamed, several=declared, name=new))
    after = revision.read_again()
    for one in kinds:
        check_other_fields(before, after, one, {name, new})
        if len(holders(after, one, new)) != len(holders(before, one, name)):
            raise Problem(f"not every `{name}` could be renamed in its file", RELABEL)
        keep_field_secret(revision, before, (one, "fields", name), (one, "fields", new))
    return new


def _symbols(
    drafts: Drafts, found: Sequence[Mention], kinds: set[str], name: str, new: str
) -> Iterator[tuple[Mention, str]]:
    """A roll counts the cards with one value of a field by both words, as in `faction-guild`."""
    items = [field.of or field for kind in kinds if (field := drafts.kinds[kind].kind.fields.get(name))]
    values = [value for item in items for value in (*item.choices, *drafts.entries.get(item.kind, ()))]
    words = {symbol_name(f"{name}-{value}") for value in values}
    return ((one, new + one.text[len(name) :]) for one in found if symbol_name(one.text) in words)


def _set_label(revision: Revision, kind: str, name: str, label: str) -> None:
    revision.set("kinds", (kind, "fields", name), declaration(revision.drafts, kind, name) | {"label": label})


def remove_field(revision: Revision, kind: str, name: str) -> None:
    """Removes a field with its values, and with the boxes, sorts and card slots that are only for it."""
    before = revision.drafts
    declaration(before, kind, name)
    if name not in BUILT_IN_FIELDS:
        remove_mentions(revision, kind, name)
        remove_values(revision, kind, name)
    _remove_declaration(revision, kind, name)
    check_other_fields(before, revision.read_again(), kind, {name})


def _remove_declaration(revision: Revision, kind: str, name: str) -> None:
    is_last = len(record_at(revision.drafts.typed("kinds"), (kind, "fields"))) == 1
    revision.remove("kinds", (kind, "fields") if is_last else (kind, "fields", name))
