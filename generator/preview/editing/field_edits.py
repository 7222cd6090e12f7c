"""Adds, renames, retypes and removes a kind's fields: in kinds.yaml, in its entries, and wherever they are named."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from generator.diagnostics import Place, Problem, Report, counted
from generator.dice import symbol_name
from generator.load.content.field_types import FIELD_TYPES
from generator.load.content.index import slug
from generator.load.content.kinds import BUILT_IN_FIELDS, ENTRY_KEYS, label_for, read_kinds
from generator.load.content.theme import bundled_theme
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.files.nodes import Sequence as Items
from generator.load.tabular.paths import simplified
from generator.model.gm_words import is_secret_label
from generator.preview.editing import forms, yaml_edits
from generator.preview.editing.carrying import Targets, drop_from_lists, where
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, InList, InNote, InSheet, entry_source, sheets_of
from generator.preview.editing.kept_columns import kept_columns
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.layout_shaping import own_copies_of_keys
from generator.preview.editing.mentions import Mention
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.secrecy import (
    NOW_SECRET,
    field_keys,
    gm_keys,
    is_secret_field,
    keep_field_secret,
    refuse_to_publish,
)
from generator.preview.editing.values import Steps, Typed, record_at, texts_at, typed, value_at

TYPE_OPTIONS = {name for one in FIELD_TYPES.values() for name in one.options}
_TAKEN = ("id", "kind", "color", *ENTRY_KEYS)
# The built-in keys into which a field's or a column's values can be moved.
_FILLABLE = ("subtitle", "text", "back", "aliases", "tags", "icon", "image", "colour", "copies")
# What a field's keys are called in a sentence about losing them.
_SETTINGS = {
    "kind": "its link to a kind of card",
    "choices": "its list of choices",
    "min": "its least value",
    "max": "its greatest value",
    "default": "its value when left empty",
    "formula": "its formula",
    "of": "the settings of its items",
    "fields": "its parts",
    "label": "its printed label",
    "sides": "its sizes of dice",
    "brings": "the dice that it brings",
    "signed": "its plus sign",
    "show": "its wording",
}
_FEW = 5
RELABEL = "Change its Printed label instead: that is all that readers see."


def declaration(drafts: Drafts, kind: str, name: str) -> Keys:
    """A field's keys in kinds.yaml, where a lone word is its type."""
    if name not in record_at(drafts.typed("kinds"), (kind, "fields")):
        raise Problem(f"there is no field `{name}` now", "It may have been renamed or removed.")
    return field_keys(drafts, (kind, "fields", name))


def holders(drafts: Drafts, kind: str, name: str) -> list[EntryInFile]:
    """The entries that have a value for a field."""
    sources = (
        entry_source(drafts, kind, entry) for entry, fields in drafts.entries[kind].items() if name in fields.nodes
    )
    return [source for source in sources if typed(source.fields.nodes[name])]


def some(names: Sequence[str]) -> str:
    """The first few names in quotes, and how many more there are."""
    more = f" and {len(names) - _FEW:,} more" if len(names) > _FEW else ""
    return ", ".join(f"“{name}”" for name in names[:_FEW]) + more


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
    _check_other_fields(before, revision.read_again(), kind, {name})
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
    if _is_mapped(revision.drafts, kind, name):
        raise Problem(f"the kind's `source` says where `{name}` comes from", "Change kinds.yaml under Write.")
    _remove_values(revision, kind, name)
    revision.read_again()


def _move_to_built_in(revision: Revision, kind: str, name: str, new: str) -> None:
    """Makes a field's values those of a built-in key, such as `text` or `copies`, and removes its declaration."""
    before, keys = revision.drafts, declaration(revision.drafts, kind, name)
    if not (field := before.kinds[kind].kind.fields.get(name)) or "formula" in keys or (field.of or field).fields:
        raise Problem(f"the values of this field cannot become a card's `{new}`", "Choose another name.")
    _clear_built_in(revision, kind, new, field.secret or (field.of or field).secret)
    revision.effects.append(f"Its values become each card's own {label_for(new)}, and the field itself goes.")
    _tell_of_lost_settings(revision, keys.keys() - {"type", "required", "default"})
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
    _remove_mentions(revision, kind, name, only=is_slot)
    drafts = revision.read_again()
    found = _own_mentions(drafts, kind, name)
    shown = {one.steps[:1] for one in found if one.file == drafts.yaml_name("layouts")}
    revision.effects += (f"The layout `{one[0]}` has a box for it, and may now show it twice." for one in sorted(shown))
    revision.replace((one, new) for one in found)
    _rename_values(revision, kind, name, new)
    _remove_declaration(revision, kind, name)
    _check_other_fields(before, after := revision.read_again(), kind, {name, new})
    if len(holders(after, kind, new)) != len(holders(drafts, kind, name)):
        raise Problem(f"not every `{name}` could be moved in its file", RELABEL)
    refuse_to_publish(before, after)


def _tell_of_lost_settings(revision: Revision, keys: Collection[str]) -> None:
    if lost := sorted({_SETTINGS.get(key, f"its “{label_for(key)}”") for key in keys}):
        revision.effects.append(f"The field no longer has {' or '.join(lost)}.")


def _check_other_fields(before: Drafts, after: Drafts, kind: str, changed: set[str]) -> None:
    """Refuses a change that would make a column fill another field, as a heading such as `Type` or `Effect` can."""
    for old, new in zip(before.entries[kind].values(), after.entries[kind].values(), strict=False):
        if moved := (old.nodes.keys() ^ new.nodes.keys()) - changed:
            hint = "First rename that column under Write, or choose another name."
            raise Problem(f"this would change which column gives the cards their `{min(moved)}`", hint)


def rename_field(revision: Revision, kind: str, name: str, label: str) -> str:
    """Renames a field, also in any other kind that shares a layout or a filter which names it. Gives its new id."""
    steps = (kind, "fields", name)
    if secret := gm_keys(revision.drafts, kind, declaration(revision.drafts, kind, name), label):
        revision.effects += [] if is_secret_field(revision.drafts, steps) else [NOW_SECRET]
        _remove_mentions(revision, kind, name, stays=True)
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
        _rename_values(revision, one, name, new)
        if declaration(before, one, name).get("label") or label_for(new) != label:
            _set_label(revision, one, name, label)
    declared = [(one, "fields", name) for one in kinds]
    revision.edit(before.yaml_name("kinds"), partial(yaml_edits.with_keys_renamed, several=declared, name=new))
    after = revision.read_again()
    for one in kinds:
        _check_other_fields(before, after, one, {name, new})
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


def _is_mapped(drafts: Drafts, kind: str, name: str) -> bool:
    source = drafts.kinds[kind].source
    return bool(source) and any(key.partition(".")[0] == name for key in (source.mapped if source else ()))


def _columns(headings: InSheet, name: str) -> dict[int, str]:
    """The numbers of a field's columns, each with its part's name after a dot if the field is a record."""
    declared = headings.draft.kind.fields.get(name)
    endings = ("", *(f".{part.name}" for part in (declared.fields if declared else ())))
    return {column: ending for ending in endings if (column := headings.column(name + ending))}


def keys_by_file(drafts: Drafts, kind: str, name: str, hint: str, is_needed: bool) -> dict[str, list[Steps]]:
    """The steps to a field's values in each YAML or JSON file. `is_needed` if no other file may keep the field."""
    found: dict[str, list[Steps]] = {}
    for entry, fields in drafts.entries[kind].items():
        if name in fields.nodes:
            source = entry_source(drafts, kind, entry)
            if isinstance(source, InList) and (steps := source.steps(name)):
                found.setdefault(source.file, []).append(steps)
            elif not isinstance(source, InSheet) and (is_needed or isinstance(source, InNote)):
                raise Problem(f"{source.file} has `{name}` in it, and the studio cannot write that file", hint)
    return found


def _rename_values(revision: Revision, kind: str, name: str, new: str) -> None:
    drafts = revision.drafts
    if _is_mapped(drafts, kind, name):  # Its key in `source.map` is a mention, and the file's own names stay.
        return
    for file, several in keys_by_file(drafts, kind, name, RELABEL, is_needed=True).items():
        is_json = file.lower().endswith(".json")
        revision.edit(file, partial(yaml_edits.with_keys_renamed, several=several, name=new, is_json=is_json))
    for headings in sheets_of(drafts, kind):
        columns = _columns(headings, name)
        others = (one.text for one in headings.table.columns if one.place.column not in columns)
        if simplified(new) in map(simplified, others):
            raise Problem(f"{headings.file} has a column `{new}` already", "Choose another name.")
        revision.edit(headings.file, partial(_with_headings, headings, columns, new))


def _with_headings(headings: InSheet, columns: dict[int, str], new: str, text: str) -> str:
    sheet, line = headings.sheet(text), headings.fields.place.line
    for column, ending in columns.items():
        is_capital = sheet.cells(line)[column - 1][:1].isupper()
        sheet = sheet.with_cell(line, column, (label_for(new) if is_capital else new) + ending)
    return sheet.text


def _without_columns(headings: InSheet, columns: dict[int, str], text: str) -> str:
    sheet = headings.sheet(text)
    for column in sorted(columns, reverse=True):
        sheet = sheet.without_column(sheet.lines_from(headings.fields.place.line), column)
    return sheet.text


def remove_field(revision: Revision, kind: str, name: str) -> None:
    """Removes a field with its values, and with the boxes, sorts and card slots that are only for it."""
    before = revision.drafts
    declaration(before, kind, name)
    if name not in BUILT_IN_FIELDS:
        _remove_mentions(revision, kind, name)
        _remove_values(revision, kind, name)
    _remove_declaration(revision, kind, name)
    _check_other_fields(before, revision.read_again(), kind, {name})


def _remove_declaration(revision: Revision, kind: str, name: str) -> None:
    is_last = len(record_at(revision.drafts.typed("kinds"), (kind, "fields"))) == 1
    revision.remove("kinds", (kind, "fields") if is_last else (kind, "fields", name))


def _remove_values(revision: Revision, kind: str, name: str) -> None:
    drafts = revision.drafts
    if having := holders(drafts, kind, name):
        names = some([source.name for source in having])
        revision.effects.insert(0, f"Its value is lost from {counted(len(having), 'card')}: {names}.")
    if _is_mapped(drafts, kind, name):
        return
    hint = "Take it out of that file first."
    for file, several in keys_by_file(drafts, kind, name, hint, is_needed=False).items():
        is_json = file.lower().endswith(".json")
        revision.edit(file, partial(yaml_edits.with_keys_removed, several=several, is_json=is_json))
    for headings in sheets_of(drafts, kind):
        revision.edit(headings.file, partial(_without_columns, headings, _columns(headings, name)))


def _own_mentions(drafts: Drafts, kind: str, name: str) -> list[Mention]:
    """Leaves out what another kind needs for its own field of this name."""
    return [one for one in mentions(drafts) if one.named == "field" and one.names(name) and one.kinds == {kind}]


def _remove_mentions(
    revision: Revision, kind: str, name: str, stays: bool = False, only: Callable[[Mention], bool] | None = None
) -> None:
    """A field that `stays` just leaves the cards. `only` picks the mentions to remove, if not all."""
    drafts = revision.drafts
    found = list(filter(only, _own_mentions(drafts, kind, name)))
    stems = {drafts.yaml_name(stem): stem for stem in ("kinds", "layouts", "prints")}
    going: dict[tuple[str, Steps], str] = {}
    listed, cut = [], []
    for mention in (one for one in found if not one.file.endswith(".po")):
        stem, steps = stems.get(mention.file, ""), mention.steps
        keys = [str(step).lower() for step in steps if isinstance(step, str)]
        if stays and (keys[1:2] == ["source"] or keys[2:3] == ["omit"] or keys[:1] in (["slips"], ["sheets"])):
            continue
        is_item = stem and isinstance(steps[-1], int) and len(value_at(drafts.typed(stem), steps[:-1])) > 1
        if stem == "layouts" and mention.whole and _has_other_look_ups(drafts, mention):
            cut.append((replace(mention, start=mention.whole[0], end=mention.whole[1]), ""))
            revision.effects.append(f"It is taken out of the box `{keys[2]}` of the layout `{keys[0]}`.")
        elif is_item and keys[-1] not in ("if", "unless", "where"):
            listed.append(mention)
            revision.effects.append(f"It is taken out of `{keys[-1]}` in {where(revision, mention)}.")
        elif stem == "layouts":
            going.setdefault(*_in_layout(steps, keys))
        elif (stem, keys[1:2]) in (("kinds", ["card"]), ("kinds", ["source"])) or keys[::2] == ["decks", "sort"]:
            key = steps[:-1] if isinstance(steps[-1], int) else steps
            going[stem, key] = f"It is no longer the `{keys[-1]}` in {where(revision, mention)}."
        elif (stem, keys[1:2]) == ("kinds", ["stats"]):
            going[stem, steps[:3]] = "Its part of the stat block goes."
        elif keys[:3] != [kind, "fields", name]:
            revision.effects.append(f"It is used in {where(revision, mention)}.")
    revision.replace(cut)
    drop_from_lists(revision, listed)
    outermost = [
        key for key in going if not any(key[0] == one[0] and key[1][: len(one[1])] == one[1] != key[1] for one in going)
    ]
    for stem, steps in reversed(outermost):
        revision.remove(stem, steps)
    revision.effects += (going[key] for key in outermost)


def _has_other_look_ups(drafts: Drafts, mention: Mention) -> bool:
    return (
        str(mention.steps[-1]).lower() == "text"
        and str(value_at(drafts.typed("layouts"), mention.steps)).count("{{") > 1
    )


def _in_layout(steps: Steps, keys: list[str]) -> tuple[tuple[str, Steps], str]:
    """What to remove from a layout for a mention in it, and that in words: the box, unless it can do without a key."""
    last = max(
        number for number, step in enumerate(steps) if number == 2 or (number > 2 and steps[number - 1] == "stack")
    )
    box, key = steps[: last + 1], str(steps[last + 1]).lower()
    about = f"the box `{keys[2]}` of the layout `{keys[0]}`"
    if key in ("text", "icon", "image", "facts", "if", "grid", "repeat"):
        return ("layouts", box), f"{'Part of ' + about if last > 2 else about.capitalize()} goes with it."
    return ("layouts", steps[: last + 2]), f"`{key}` is taken out of {about}."


def retype_field(revision: Revision, kind: str, name: str, keys: Keys) -> None:
    """Gives a field another type, with the options in `keys`. Values that the new type cannot hold are removed."""
    before = revision.drafts
    old = declaration(before, kind, name)
    options = FIELD_TYPES[str(keys["type"])].options
    is_alike = str(old.get("type")).lower() == keys["type"]
    new = {key: value for key, value in old.items() if key not in TYPE_OPTIONS or (is_alike and key in options)} | keys
    trial = _Trial(before, kind, name, {key: value for key, value in new.items() if key != "default"})
    if "default" in new and not trial.converted(new["default"]):
        del new["default"]
    _tell_of_lost_settings(revision, dropped := [key for key in old if key not in new])
    lost, changes = [], []
    for source in holders(before, kind, name):
        value = source.values[name]
        if not (converted := trial.converted(value)):
            lost.append(f"{source.name}: {forms.as_cell(value, source.draft.shape.keys[name].shape)[:40]}")
        is_same_cell = source.fields.at(name).cell and converted and not isinstance(value, dict)
        if converted != value and not is_same_cell:
            changes.append((source, name, converted))
    revision.set_fields(changes)
    if lost:
        revision.effects.insert(0, f"{counted(len(lost), 'value')} would not fit, and would be lost: {some(lost)}.")
    if lost or {"default", "formula"} & set(dropped):
        new["required"] = "false"
    revision.set("kinds", (kind, "fields", name), new["type"] if list(new) == ["type"] else new)
    revision.read_again()


class _Trial:
    """Tries values against a field as it would be with the `keys`."""

    def __init__(self, drafts: Drafts, kind: str, name: str, keys: Keys) -> None:
        files = drafts.with_values(drafts.yaml_name("kinds"), {(kind, "fields", name): keys})
        self.context = Drafts.read(drafts.folder.path, drafts.proposed | files).settings_context()
        draft = read_kinds(bundled_theme(), self.context).get(kind)
        if not draft or name not in draft.kind.fields:
            error = next(one for one in self.context.report if one.severity == "error")
            raise Problem(error.message, error.hint)
        self.field, self.shape = draft.kind.fields[name], draft.shape.keys[name].shape
        self.targets = Targets(drafts, {})

    def converted(self, value: Typed) -> Typed:
        """The value as the new type holds it, or empty text if it cannot."""
        if isinstance(value, list) and not self.field.of and all(isinstance(item, str) for item in value):
            value = ", ".join(map(str, value))
        elif isinstance(value, str) and self.field.of:
            value = forms.from_cell(value, self.shape)
        self.context.report = Report()
        self.shape.read(_node(value), self.context)
        item = self.field.of or self.field
        texts = texts_at(value, ()) if item.traits.is_link else ()
        is_lost = self.context.report.failed or not all(self.targets.find(text, item.kind) for text in texts)
        return "" if is_lost else value


def _node(value: Typed) -> Node:
    place = Place("kinds.yaml")
    if isinstance(value, dict):
        return Mapping(place, {key: (Scalar(key, place), _node(part)) for key, part in value.items()})
    return Items(place, list(map(_node, value))) if isinstance(value, list) else Scalar(value, place)


def distinct_values(drafts: Drafts, kind: str, name: str) -> list[str]:
    """The different short texts that a field has, which could be its choices."""
    texts = (text for source in holders(drafts, kind, name) for text in texts_at(source.values[name], ()))
    return list({text.lower(): text for text in texts if not re.search(r"\n|.{60}", text)}.values())
