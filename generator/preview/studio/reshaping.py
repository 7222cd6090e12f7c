"""The changes that add, rename, retype or remove a part of the game. Each is worked out in full before it is saved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from generator.diagnostics import Problem
from generator.load.content.field_types import FIELD_TYPES
from generator.load.fields.shapes import Keyed
from generator.preview.editing import choice_edits, field_edits, kind_edits, layout_shaping, part_edits, retyping
from generator.preview.editing.brought_dice import tell_of_unlinked_dice
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.revision import Revision
from generator.preview.editing.settings import Settings
from generator.preview.studio.asked import RELOAD, Asked


@dataclass(frozen=True)
class Outcome:
    """`label` names the step for undo, and `id` is that of what was made or renamed.

    One that `may_break` the game is saved even if it brings new errors, once the designer has been shown them.
    """

    label: str
    id: str = ""
    may_break: bool = False


def _field_keys(revision: Revision, asked: Asked) -> Keys:
    """The type that is asked for, with the options that it cannot do without."""
    if (name := asked.text("type")) not in FIELD_TYPES:
        raise Problem(f"there is no type `{name}`", RELOAD)
    lines: list[str] = [line.strip() for line in str(asked.get("lines", "")).splitlines() if line.strip()]
    if FIELD_TYPES[name].needs and not lines:
        raise Problem(f"this needs some {'choices' if name == 'choice' else 'parts'}", "Write one on each line.")
    if name == "choice":
        return {"type": name, "choices": list(lines)}
    if name == "record":
        part_keys = partial(field_edits.new_field_keys, revision, asked.text("kind"), keys={"type": "text"})
        return {"type": name, "fields": {field_edits.part_id(line): part_keys(line) for line in lines}}
    return {"type": name, "kind": asked.text("to")} if name == "ref" and asked.get("to") else {"type": name}


def _add_field(revision: Revision, asked: Asked) -> Outcome:
    kind, column = asked.kind(revision.drafts), str(asked.get("column", ""))
    new = field_edits.add_field(revision, kind, asked.name(), _field_keys(revision, asked), column)
    return Outcome(f"adding the field “{asked.name()}”", new)


def _rename_field(revision: Revision, asked: Asked) -> Outcome:
    before = revision.drafts
    new = field_edits.rename_field(revision, asked.kind(before), asked.text("field"), asked.name())
    tell_of_unlinked_dice(revision, before)
    return Outcome(f"renaming the field “{asked.name()}”", new)


def _field_steps(revision: Revision, asked: Asked) -> tuple[str, ...]:
    """The keys of kinds.yaml that lead to the field or part that the request is `at`."""
    settings = Settings(revision.drafts, asked.text("at"))
    return settings.steps if settings.kind else ()


def _rename_part(revision: Revision, asked: Asked) -> Outcome:
    before = revision.drafts
    new = part_edits.rename_part(revision, _field_steps(revision, asked), asked.name())
    tell_of_unlinked_dice(revision, before)
    return Outcome(f"renaming the part “{asked.name()}”", new)


def _rename_choice(revision: Revision, asked: Asked) -> Outcome:
    before = revision.drafts
    choice_edits.rename_choice(revision, _field_steps(revision, asked), asked.text("choice"), asked.name())
    tell_of_unlinked_dice(revision, before)
    return Outcome(f"renaming the choice “{asked['choice']}”", may_break=True)


def _remove_choice(revision: Revision, asked: Asked) -> Outcome:
    choice_edits.remove_choice(revision, _field_steps(revision, asked), asked.text("choice"))
    return Outcome(f"removing the choice “{asked['choice']}”", may_break=True)


def _retype_field(revision: Revision, asked: Asked) -> Outcome:
    retyping.retype_field(revision, asked.kind(revision.drafts), asked.text("field"), _field_keys(revision, asked))
    return Outcome(f"changing what “{asked['field']}” holds", asked["field"], may_break=True)


def _remove_field(revision: Revision, asked: Asked) -> Outcome:
    field_edits.remove_field(revision, asked.kind(revision.drafts), asked.text("field"))
    return Outcome(f"removing the field “{asked['field']}”", may_break=True)


def _add_kind(revision: Revision, asked: Asked) -> Outcome:
    return Outcome(f"adding “{asked.name()}”", kind_edits.add_kind(revision, asked.name(), bool(asked.get("withDeck"))))


def _rename_kind(revision: Revision, asked: Asked) -> Outcome:
    new = kind_edits.rename_kind(revision, asked.kind(revision.drafts), asked.name())
    return Outcome(f"renaming “{asked.name()}”", new)


def _remove_kind(revision: Revision, asked: Asked) -> Outcome:
    plural = revision.drafts.kinds[asked.kind(revision.drafts)].kind.plural
    kind_edits.remove_kind(revision, asked["kind"])
    return Outcome(f"removing “{plural}”", may_break=True)


def _add_print(revision: Revision, asked: Asked) -> Outcome:
    if (section := asked.text("section")) not in kind_edits.PIECES:
        raise Problem(f"the studio cannot add to `{section}`", RELOAD)
    return Outcome(f"adding “{asked.name()}”", kind_edits.add_print(revision, section, asked.name()))


def _named(revision: Revision, asked: Asked) -> Settings:
    """The item of a list of names, such as a deck or a value, that the request is about."""
    settings = Settings(revision.drafts, asked.text("at"))
    if not settings.parent or not isinstance(settings.parent.shape, Keyed):
        raise Problem("this has no name of its own", RELOAD)
    return settings


def _rename_print(revision: Revision, asked: Asked) -> Outcome:
    if (settings := _named(revision, asked)).stem != "prints" or len(settings.steps) != 2:
        raise Problem("this is not a print", RELOAD)
    new = kind_edits.rename_print(revision, settings.steps[0], settings.steps[1], asked.name())
    return Outcome(f"renaming “{asked.name()}”", new)


def _remove_named(revision: Revision, asked: Asked) -> Outcome:
    settings = _named(revision, asked)
    if settings.stem == "prints" and len(settings.steps) == 2:
        name = kind_edits.print_name(revision.drafts, settings.steps)
        kind_edits.remove_print(revision, *settings.steps)
        return Outcome(f"removing “{name}”", may_break=True)
    revision.remove(settings.stem, settings.steps)
    return Outcome(f"removing “{settings.steps[-1]}”", may_break=True)


def _printed_fields(settings: Settings, key: str) -> list[str]:
    """The built-in keys that a new layout starts by showing, with its title first."""
    if settings.stem == "kinds":
        own = settings.drafts.kinds[settings.kind].kind.fields
        wanted = ("back",) if key == "back_layout" else ("image", "text")
        return ["name", *(one for one in wanted if not (one in own and own[one].secret))]
    if settings.steps[-1] == "back":
        return ["title", "image", "subtitle"]
    if settings.steps[0] == "tokens":
        return ["name", "image", "value"]
    return ["name", "image", "text"] if key == "layout" and settings.steps[0] != "boards" else ["name"]


def _add_layout(revision: Revision, asked: Asked) -> Outcome:
    """A plain layout of the game's own, for the `key` of the record that is `at` an address."""
    settings, key = Settings(revision.drafts, asked.text("at")), asked.text("key")
    settings.shape_of(key)
    owner = settings.steps[0 if settings.stem == "kinds" else 1]
    is_back = settings.steps[-1] == "back" or key == "back_layout"
    is_token = settings.stem == "prints" and settings.steps[0] == "tokens"
    size = layout_shaping.size_of(revision.drafts, settings.stem, settings.steps)
    name = f"{owner} back" if is_back else owner
    new = layout_shaping.add_layout(revision, name, size, _printed_fields(settings, key), is_token)
    settings.put(revision, key, new)
    return Outcome(f"adding the layout “{new}”", new)


def _remove_layout(revision: Revision, asked: Asked) -> Outcome:
    layout_shaping.remove_layout(revision, asked.text("layout"))
    return Outcome(f"removing the layout “{asked['layout']}”", may_break=True)


def _rename_box(revision: Revision, asked: Asked) -> Outcome:
    new = layout_shaping.rename_box(revision, asked.text("layout"), asked.text("box"), asked.name())
    return Outcome(f"renaming “{asked['box']}”", new)


RESHAPINGS: dict[str, Callable[[Revision, Asked], Outcome]] = {
    "add-field": _add_field,
    "rename-field": _rename_field,
    "rename-part": _rename_part,
    "rename-choice": _rename_choice,
    "remove-choice": _remove_choice,
    "retype-field": _retype_field,
    "remove-field": _remove_field,
    "add-kind": _add_kind,
    "rename-kind": _rename_kind,
    "remove-kind": _remove_kind,
    "add-print": _add_print,
    "rename-print": _rename_print,
    "remove-named": _remove_named,
    "add-layout": _add_layout,
    "remove-layout": _remove_layout,
    "rename-box": _rename_box,
}
