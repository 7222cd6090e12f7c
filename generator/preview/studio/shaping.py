"""The Game screen: forms for the game's settings, kinds and prints, made from the shapes that read their files."""

import re
from collections.abc import Mapping
from functools import cached_property

from generator import bundled
from generator.diagnostics import Problem
from generator.load.content.field_types import FIELD_TYPES
from generator.load.content.kinds import BUILT_IN_FIELDS, label_for
from generator.load.fields.shapes import Keyed, OrFalse, Record
from generator.load.files.nodes import Broken
from generator.load.resolve.prints.reader import PRINTS
from generator.model.look import bundled_fonts
from generator.model.sizes import CARDS
from generator.preview.editing import forms
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.field_values import declaration, distinct_values, holders
from generator.preview.editing.kept_columns import fitting_type, kept_columns
from generator.preview.editing.kind_edits import PIECES, print_name
from generator.preview.editing.layout_edits import found_layout
from generator.preview.editing.mentions import declarations
from generator.preview.editing.part_edits import is_part
from generator.preview.editing.retyping import TYPE_OPTIONS
from generator.preview.editing.settings import FILES, Settings
from generator.preview.editing.usage import listed_kinds
from generator.preview.editing.values import record_at
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio import wording
from generator.preview.studio.cards import choices
from generator.preview.studio.notes import View
from generator.preview.studio.wording import Word

# Values that are offered, where any other may be typed.
_SUGGESTIONS = {
    "sizes": {name: f"{label_for(name)}, {size}" for name, size in CARDS.items()},
    "pages": {name: label_for(name) for name in ("a4", "a5", "letter", "digest")},
    "licences": {name: name for name in ("CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-NC-4.0", "CC0-1.0")},
}


def _pattern(settings: Settings) -> str:
    """An address with `*` for each name that the designer chose."""
    if not settings.parent:
        return settings.stem
    return f"{_pattern(settings.parent)}/{'*' if settings.is_named else settings.steps[-1]}"


class FormMaker:
    """`kinds` are those whose fields a control may offer."""

    def __init__(self, snapshot: Snapshot, kinds: list[str]) -> None:
        self.snapshot, self.drafts, self.kinds = snapshot, snapshot.drafts, kinds

    @cached_property
    def _options(self) -> dict[str, dict[str, str]]:
        """The lists that a value may be chosen from, each with the labels of its values."""
        drafts, game = self.drafts, self.snapshot.game
        own = (field for kind in self.kinds for field in drafts.kinds[kind].kind.fields.values())
        fields = {field.name: field.label or label_for(field.name) for field in own if not field.secret}
        own_themes = (name for name in drafts.folder.names("themes") if "." not in name)
        families = (font.family for font in (*bundled_fonts(), *(game.theme.fonts if game else ())))
        decks = record_at(drafts.typed("prints"), ("decks",))
        return {
            "fields": fields,
            "sorts": {
                sign + name: label + way
                for name, label in fields.items()
                for sign, way in (("", ""), ("-", ", backwards"))
            },
            "kinds": {name: draft.kind.plural for name, draft in drafts.kinds.items()},
            "layouts": {name: label_for(name) for name in (drafts.layouts.names if drafts.layouts else ())},
            "themes": {name: label_for(name) for name in (*bundled.theme_names(), *own_themes)},
            "fonts": {family: family for family in families},
            "decks": {name: print_name(drafts, ("decks", name)) for name in decks},
        }

    def form(self, settings: Settings) -> View:
        """A control for each plain key of a record, and a form of its own for each record inside it."""
        pattern, shape = _pattern(settings), settings.shape
        keys = _keys(settings, pattern)
        pattern = re.sub(r"(/of|/fields/\*)+/fields/\*$", "/fields/*", pattern)  # A part has the form of a field.
        common = wording.COMMON.get(pattern, {})
        view: View = {"at": settings.address, "controls": [], "values": {}, "groups": []}
        view |= {
            "isList": isinstance(shape, Keyed),
            "canBeOff": isinstance(settings.declared, OrFalse),
            "isOff": settings.is_off,
        }
        for key in sorted(keys, key=lambda key: (*common, key).index(key)):
            word = self._word(pattern, key) if isinstance(shape, Record) else Word(key)
            is_rare = bool(common) and key not in common and not settings.shown(key)
            about = {"name": key, "label": word.label, "help": _plainly(word.help or keys[key]), "isRare": is_rare}
            about |= {"usual": word.usual or self._usual(settings, key), "isShort": word.is_short}
            if key != "default" and isinstance((inner := settings.inside(key)).shape, Record | Keyed):
                if can_rename := bool(inner.kind) and is_part(self.drafts, inner.steps):
                    about["label"] = declarations(self.drafts, inner.steps)[-1].label
                view["groups"].append(self.form(inner) | about | {"canRename": can_rename})
            else:
                view["controls"].append(self._worded(forms.control(settings.shape_of(key)), word, key) | about)
                view["values"][key] = settings.shown(key)
        return view

    def _usual(self, settings: Settings, key: str) -> str:
        """What the loader has worked out for a key that may be left empty, where the designer would want to know."""
        known = {}
        if settings.stem == "layouts":
            layout = found_layout(self.drafts, settings.steps[0])
            sizes = (label for name, label in _SUGGESTIONS["sizes"].items() if CARDS[name] == layout.size)
            way = "landscape" if layout.size.is_landscape else "portrait"
            known = {"size": next(sizes, str(layout.size)), "orientation": way, "shape": layout.shape}
        elif settings.address == f"kinds/{settings.kind}" and (draft := self.drafts.kinds.get(settings.kind)):
            known = {"name": draft.kind.name, "plural": draft.kind.plural}
        elif settings.address.startswith("game/theme") and self.snapshot.game:
            theme = self.snapshot.game.theme
            known = {"name": label_for(theme.name), "heading": theme.heading_font, "body": theme.body_font}
            known |= {"colour": theme.colour, "accent": theme.accent, "icon": theme.icon, "pattern": theme.pattern}
        elif key == "label" and settings.kind:
            return label_for(settings.steps[-1])
        return known.get(key, "")

    def _word(self, pattern: str, key: str) -> Word:
        tables = (wording.COMMON.get(pattern, {}), wording.OTHERS.get(pattern, {}), wording.OTHERS[""])
        return next((table[key] for table in tables if key in table), Word(label_for(key)))

    def _worded(self, control: forms.Control, word: Word, key: str) -> forms.Control:
        """A control with what it offers, and with plain labels for its parts."""
        if "of" in control:
            return control | {"of": self._worded(control["of"], word, key)}
        if "parts" in control:
            words = [self._word(key, part["name"]) for part in control["parts"]]
            inner = key if key in wording.OTHERS else ""
            parts = (
                self._worded(part, one, inner) | {"label": one.label, "usual": one.usual}
                for part, one in zip(control["parts"], words, strict=True)
            )
            return control | {"parts": list(parts)}
        if word.offers in _SUGGESTIONS:
            return control | {"type": "suggested", "options": _as_options(_SUGGESTIONS[word.offers])}
        if word.offers:
            options = _as_options(self._options[word.offers])
            return control | {"type": "options", "options": options, "offers": word.offers}
        return control


def _as_options(labels: dict[str, str]) -> list[View]:
    return [{"value": value, "label": label} for value, label in labels.items()]


def _keys(settings: Settings, pattern: str) -> dict[str, str]:
    """The keys that a form shows, each with the loader's help. A field has only the options of its type."""
    if not isinstance(shape := settings.shape, Record):
        return dict.fromkeys(settings.given, "")
    hidden = set(wording.HIDDEN.get(pattern, ()))
    if shape.shorthand == "type":
        own = FIELD_TYPES.get(str(settings.given.get("type", "")).lower())
        hidden |= TYPE_OPTIONS - set(own.options if own else ())
    if pattern == "kinds/*" and settings.given.get("layout"):
        hidden |= {"card"} - settings.given.keys()
    return {name: key.help for name, key in shape.keys.items() if name not in hidden}


def _plainly(advice: str) -> str:
    """The loader's help, with the words that a control shows for `true` and `false`."""
    return re.sub(r"^`?(true|false)`?(?= )", lambda found: "Yes" if found[1] == "true" else "No", advice)


def _sections(drafts: Drafts) -> list[View]:
    found = []
    for section in (name for name, key in PRINTS.keys.items() if isinstance(key.shape, Keyed)):
        names = record_at(drafts.typed("prints"), (section,))
        title, one = wording.SECTIONS.get(section, (label_for(section), ""))
        items = [{"at": f"prints/{section}/{name}", "name": print_name(drafts, (section, name))} for name in names]
        if items or section in PIECES:
            found.append({"id": section, "name": title, "one": one, "items": items})
    return found


def _fields(maker: FormMaker, kind: str) -> list[View]:
    drafts, found = maker.drafts, []
    for name in record_at(drafts.typed("kinds"), (kind, "fields")):
        field = drafts.kinds[kind].kind.fields.get(name)
        keys = declaration(drafts, kind, name)
        found.append(
            {
                "id": name,
                "label": (field and field.label) or label_for(name),
                "type": str(keys.get("type", "")).lower(),
                "to": field.kind if field else "",
                "isBuiltIn": name in BUILT_IN_FIELDS,
                "count": len(holders(drafts, kind, name)),
                "lines": (field and (field.choices or [part.label for part in field.fields]))
                or distinct_values(drafts, kind, name)[:50],
                "form": maker.form(Settings(drafts, f"kinds/{kind}/fields/{name}")),
            }
        )
    return found


def _columns(drafts: Drafts, kind: str) -> list[View]:
    """The columns that could become fields. Their values stay out of it, since a read-only preview shows this too."""
    offered = (one for one in kept_columns(drafts, kind) if one.cells and not one.marks_cards)
    return list({one.name: {"name": one.name, "type": fitting_type(one.cells)} for one in offered}.values())


def _preview(snapshot: Snapshot, settings: Settings) -> str:
    """The id of the print that best shows these settings. For the game or a kind, that is a deck."""
    if settings.stem == "prints":
        return settings.steps[1] if settings.steps[1:] else "rulebook"
    decks = record_at(snapshot.drafts.typed("prints"), ("decks",))
    holding = (
        deck for deck in decks if not settings.kind or settings.kind in listed_kinds(snapshot.drafts, ("decks", deck))
    )
    return next(holding, "" if settings.kind else "rulebook")


def outline_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """What the screen lists at its side, and what a field can hold."""
    types = [
        {"id": name, **wording.TYPES.get(name, Word(label_for(name)))._asdict()}
        for name in dict.fromkeys((*wording.TYPES, *FIELD_TYPES))
    ]
    has_kit = "kit" in record_at(snapshot.drafts.typed("prints"), ())
    return {"sections": _sections(snapshot.drafts), "types": types, "hasKit": has_kit}


def settings_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    drafts = snapshot.drafts
    stem = (address := query.get("at", "game")).partition("/")[0]
    if stem in FILES and isinstance(drafts.context().yaml(stem), Broken):
        raise Problem(f"{drafts.yaml_name(stem)} has a mistake in its YAML", "Open it from the list of problems.")
    settings = Settings(drafts, address)
    kind = settings.kind if settings.kind in drafts.entries else ""
    maker = FormMaker(snapshot, [kind] if kind else listed_kinds(drafts, settings.steps[:2]))
    form = maker.form(settings)
    is_print = settings.stem == "prints" and settings.is_named
    return {
        "form": form,
        "name": drafts.kinds[kind].kind.name if kind else print_name(drafts, settings.steps) if is_print else "",
        "file": drafts.yaml_name(settings.stem),
        "fields": _fields(maker, kind) if kind else None,
        "preview": _preview(snapshot, settings),
        "choices": choices(drafts) | {"columns": _columns(drafts, kind) if kind else []},
    }
