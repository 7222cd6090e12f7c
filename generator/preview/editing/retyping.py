"""Gives a field another type, and finds which of its values that can hold."""

from collections.abc import Collection

from generator.diagnostics import Place, Problem, Report, counted
from generator.load.content.field_types import FIELD_TYPES
from generator.load.content.kinds import label_for, read_kinds
from generator.load.content.theme import bundled_theme
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.files.nodes import Sequence as Items
from generator.preview.editing import forms
from generator.preview.editing.carrying import Targets
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.field_values import declaration, holders, some
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.revision import Revision
from generator.preview.editing.values import Typed, texts_at

TYPE_OPTIONS = {name for one in FIELD_TYPES.values() for name in one.options}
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


def tell_of_lost_settings(revision: Revision, keys: Collection[str]) -> None:
    if lost := sorted({_SETTINGS.get(key, f"its “{label_for(key)}”") for key in keys}):
        revision.effects.append(f"The field no longer has {' or '.join(lost)}.")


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
    tell_of_lost_settings(revision, dropped := [key for key in old if key not in new])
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
