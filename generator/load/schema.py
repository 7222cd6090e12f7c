"""JSON Schema for a game's files, taken from the shapes that read them, so the two cannot drift apart."""

import json
from pathlib import Path, PurePosixPath
from typing import Any

from generator import bundled
from generator.diagnostics import Place, Report
from generator.load.content.dice import DICE, read_dice
from generator.load.content.kinds import KINDS, read_kinds
from generator.load.content.layouts import LAYOUTS
from generator.load.content.rolls import ROLLS
from generator.load.content.tables import TABLES
from generator.load.content.theme import bundled_theme
from generator.load.content.theme_file import THEME_FILE
from generator.load.content.words import words_shape
from generator.load.context import YAML_SUFFIXES, Context
from generator.load.fields.scalars import Id, own_icons
from generator.load.fields.shapes import Key, Record, Schema, Shape
from generator.load.files.folder import Folder
from generator.load.game import GAME, read_settings
from generator.load.resolve.prints.reader import PRINTS
from generator.load.resolve.questions import QUESTIONS

FOLDER = ".schema"
MODELINE = "# yaml-language-server: $schema="
_DRAFT = "http://json-schema.org/draft-07/schema#"
# How each of our schemas starts.
SCHEMA_START = f'{{\n "$schema": "{_DRAFT}",\n "title": '.encode()
_OTHER_SPELLINGS = {"colour": "color", "licence": "license"}


def file_shapes() -> dict[str, Shape]:
    return {
        "game": GAME,
        "kinds": KINDS,
        "tables": TABLES,
        "rolls": ROLLS,
        "dice": DICE,
        "prints": PRINTS,
        "layouts": LAYOUTS,
        "search": QUESTIONS,
        "words": words_shape(),
        "theme": THEME_FILE,
    }


def built_in_schemas(game: Path | None = None) -> dict[str, bytes]:
    """The schemas that need no kinds, by file name. Given a game, they accept its own icons and themes."""
    schemas = {stem: shape.schema() for stem, shape in file_shapes().items()}
    themes = [*bundled.theme_names(), *(one.name for one in (sorted(game.glob("themes/*/")) if game else ()))]
    whole, alone = schemas["game"]["properties"]["theme"]["anyOf"]
    whole["properties"]["name"]["enum"] = alone["enum"] = list(dict.fromkeys(themes))
    return {
        f"{stem}.schema.json": _document(f"{stem}.yaml", schema, game, may_be_empty=stem != "game")
        for stem, schema in schemas.items()
    }


def entry_schemas(path: Path, report: Report) -> dict[str, bytes]:
    """One for each of a game's kinds, or none if game.yaml or kinds.yaml has errors. No entry is read."""
    context = Context(Folder(path), report)
    with report.catching(Place(str(path))):
        read_settings(context)
        read_dice(context)
        kinds = read_kinds(bundled_theme(), context)
    if report.failed:
        return {}
    return {
        f"entries/{name}.schema.json": _document(draft.kind.plural, _entries(draft.shape), path, may_be_empty=True)
        for name, draft in kinds.items()
    }


def schema_name(file: str) -> str | None:
    """The schema that would describe a file, given its path in the game's folder."""
    path = PurePosixPath(file.lower())
    if path.suffix not in YAML_SUFFIXES:
        return None
    if len(path.parts) == 1 or path.parts[0] == "themes":
        return f"{path.stem}.schema.json"
    return f"entries/{PurePosixPath(path.parts[1]).stem}.schema.json" if path.parts[0] == "entries" else None


def _entries(entry: Record) -> Schema:
    """The schema of an entries file, keyed by id or listed. It avoids `anyOf`, which makes editors' errors vague."""
    listed = Record({"id": Key(Id(), "Made from the name if it is left out."), **entry.keys})
    return {"type": ["object", "array"], "additionalProperties": entry.schema(), "items": listed.schema()}


def _with_other_spellings(part: Any) -> Any:
    """The loader takes American spellings, so an editor should not mark them; nor need it offer them."""
    if isinstance(part, list):
        return [_with_other_spellings(item) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _with_other_spellings(value) for key, value in part.items()}
    if copy.get("additionalProperties") is False:
        known = copy["properties"]
        others = {other: known[ours] for ours, other in _OTHER_SPELLINGS.items() if ours in known}
        copy["properties"] = known | {k: v | {"doNotSuggest": True} for k, v in others.items() if k not in known}
    return copy


def _document(title: str, schema: Schema, game: Path | None, may_be_empty: bool) -> bytes:
    whole = {"$schema": _DRAFT, "title": title, **_with_other_spellings(schema)}
    if may_be_empty:
        whole["type"] = [*([whole["type"]] if isinstance(whole["type"], str) else whole["type"]), "null"]
    if '"#/definitions/icon"' in json.dumps(whole):
        own = own_icons(Context(Folder(game), Report())) if game else {}
        icon = {
            "description": "A name from game-icons.net or art/icons.",
            "enum": sorted({*bundled.icon_authors(), *own}),
        }
        whole["definitions"] = {"icon": icon}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode() + b"\n"
