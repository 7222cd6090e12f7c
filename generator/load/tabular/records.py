"""Records with nested values, as a database exports them, flattened into a table of text for `deck`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from generator.diagnostics import Problem
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence
from generator.load.tabular import paths
from generator.load.tabular.columns import USUAL, looks_private
from generator.load.tabular.paths import first_step, follow, is_nothing, simplified
from generator.load.tabular.spreadsheets import Rows
from generator.load.tabular.unread import UnreadKey

# Keys and values that are for programs, not for readers.
_MACHINE_KEY = re.compile(r"^[_$#]|(^|[_ -])(id|index|slug|key|uuid|url|uri|href)$|[a-z](Id|Ur[li])$|^(cre|upd)ated")
_ADDRESS = re.compile(r"https?://\S+|/\S+/\S+")
_PAGING_KEYS = ("count", "total", "next", "previous", "page", "limit", "offset")
# `{quantity: 5, unit: gold}` reads better without its keys.
_UNSPOKEN = ("value", "amount", "quantity", "unit", "type")
_LONGEST_ITEM = 40
_LONGEST_DETAIL = 80


@dataclass(eq=False)
class Flat:
    """`table` has a text in each cell. `is_nested` is true of a database's records, and false of a hand-typed list.

    `details` are its columns of a few words and `passages` those of sentences. Ids and addresses are in neither.
    """

    table: Rows
    is_nested: bool = False
    details: list[str] = field(default_factory=list)
    passages: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def flattened(table: Rows, mapped: Collection[str], text: str) -> Flat:
    """Each of the `mapped` paths becomes a column, in place of the one that it starts at. `text` is the main one."""
    if not table.rows or table.rows[0].place.cell:
        return Flat(table)
    header = Mapping(table.place, {column.text: (column, column) for column in table.columns})
    steps = {path: step for path in mapped if (step := first_step(header, path))}
    deep = [path for path, (_, rest) in steps.items() if rest and any(follow(row, path) for row in table.rows)]
    asked = {*deep, *(key for key, rest in steps.values() if not rest)}
    entered = {steps[path][0] for path in deep} - asked
    columns = [column for column in table.columns if column.text not in entered]
    columns += [Scalar(path, header.pairs[steps[path][0]][0].place) for path in deep]
    flat = Flat(Rows([], [Mapping(row.place) for row in table.rows], table.place))
    prose = {*USUAL["text"], *USUAL["back"], simplified(text)}
    for column in columns:
        name = column.text
        found = (follow(row, name) if name in deep else row.pairs.get(name, (None, None))[1] for row in table.rows)
        values = {row: value for row, value in zip(flat.table.rows, found, strict=True) if value}
        is_prose = simplified(name) in prose
        flat.is_nested |= name in deep or any(_is_nested(value, is_prose) for value in values.values())
        cells = {
            row: _cell(value, name, is_prose or simplified(name) in USUAL["name"]) for row, value in values.items()
        }
        if None in cells.values() and name in asked:
            inside = dict.fromkeys(path for value in values.values() for path, _ in paths.paths_in(value, name))
            hint = f"Give the path to one of them: {', '.join(list(inside)[:12])}."
            raise Problem(f"`{name}` holds records inside records", hint, column.place)
        texts = [cell.text for cell in cells.values() if isinstance(cell, Scalar) and cell.text.strip()]
        is_addresses = bool(texts) and all(map(_ADDRESS.fullmatch, texts))
        if None in cells.values() or (is_addresses and name not in asked):
            flat.left_out.append(name)
            continue
        flat.table.columns.append(column)
        for row, cell in cells.items():
            row.pairs[name] = column, cell or values[row]
        if texts and not _MACHINE_KEY.search(name):
            usual = sorted(map(len, texts))[len(texts) * 9 // 10]
            is_short = usual <= _LONGEST_DETAIL and not any("\n" in one for one in texts)
            (flat.details if is_short else flat.passages).append(name)
    return flat


def is_for_programs(key: UnreadKey, is_beside_root: bool = False) -> bool:
    """Whether a key holds ids, addresses or a web service's paging, which no reader would miss."""
    if is_beside_root and key.path in _PAGING_KEYS:
        return True
    return is_program_key(key.path) or all(_ADDRESS.fullmatch(value.text) for value in key.values)


def is_program_key(path: str) -> bool:
    """Whether the last key of a path is named like an id or an address."""
    return bool(_MACHINE_KEY.search(path.rpartition(".")[2]))


def _is_nested(value: Node, is_prose: bool) -> bool:
    return not isinstance(value, Scalar) and (is_prose or paths.texts_in(value) is None)


def _cell(value: Node, column: str, is_prose: bool) -> Node | None:
    place = value.place
    is_bracketed = place.source.startswith("[", place.column - 1) and not place.file.lower().endswith(".json")
    if isinstance(value, Broken) or (is_prose and is_bracketed and len(paths.items_of(value)) == 1):
        return value  # In YAML that is text in brackets, which has its own error.
    return Scalar("", place) if is_nothing(value) else as_text(value, is_prose, column)


def as_text(value: Node, is_prose: bool = False, key: str = "") -> Scalar | None:
    """A value written out as text, or None if it is nested too deeply to read well. It must not be empty."""
    if isinstance(value, Mapping):
        return _record(value, key)
    if not isinstance(value, Sequence):
        return value if isinstance(value, Scalar) else None
    found = [as_text(item, is_prose) for item in value.items if not is_nothing(item)]
    if len(texts := [text for text in found if text]) < len(found):
        return None
    is_long = is_prose or any(len(text.text) > _LONGEST_ITEM for text in texts)
    return paths.paragraphs(texts) if is_long else paths.listed(texts)


def as_line(value: Node) -> Scalar | None:
    """A record as one line of plain text, or None if it needs paragraphs or has a key that looks private."""
    if is_nothing(value) or any(looks_private(key) for path, _ in paths.paths_in(value) for key in path.split(".")):
        return None
    text = as_text(value)
    return text if text and "\n" not in text.text and "**" not in text.text else None


def _named_passage(name: Scalar, text: Scalar, others: dict[str, Node]) -> Scalar:
    """`**Name (details).** Text`. The details are those of the record's `others` keys that read well there."""
    details = [detail for key, value in others.items() if (detail := _detail(key, value, text.text.casefold()))]
    brackets = f" ({'; '.join(detail.text for detail in details)})" if details else ""
    return paths.joined([text, name, *details], f"**{name.text.strip().rstrip('.:')}{brackets}.** {text.text}")


def _detail(key: str, value: Node, passage: str) -> Scalar | None:
    """A short, flat value with its label. None if it looks private, or if the `passage` has all its words already."""
    inside = list(paths.paths_in(value))
    is_flat = all("." not in path and not (path and isinstance(value, Sequence)) for path, _ in inside)
    words = set(re.findall(r"\w+", passage))
    is_repeat = all(words.issuperset(re.findall(r"\w+", one.text.casefold())) for _, one in inside)
    if not is_flat or is_repeat or looks_private(key) or key.endswith("_type"):
        return None
    if not (line := as_line(value)) or len(line.text) > _LONGEST_DETAIL:
        return None
    needs_label = not (key in _UNSPOKEN or (isinstance(value, Mapping) and "type" in value.pairs))
    label = f"{key.replace('_', ' ')}: " if needs_label else ""
    return replace(line, text=label + line.text.strip().replace("; ", ", "))


def _record(record: Mapping, outer: str) -> Scalar | None:
    """A record as text: its name and any text, or else all its keys and values."""
    parts = {key: value for key, (_, value) in record.pairs.items() if not is_nothing(value)}
    parts = {key: value for key, value in parts.items() if not _MACHINE_KEY.search(key)} or parts
    by_spelling = {simplified(key): value for key, value in parts.items()}
    name, words = (
        next((by_spelling[key] for key in keys if key in by_spelling), None)
        for keys in (("name", "title"), (*USUAL["text"], "entries"))
    )
    if isinstance(name, Scalar) and words:
        text = as_text(words, is_prose=True)
        others = {key: value for key, value in parts.items() if value is not name and value is not words}
        return text and _named_passage(name, text, others)
    if isinstance(name, Scalar) and len(parts) == 1:
        return name
    texts = {key: as_text(value) for key, value in parts.items()}
    if any(text is None or (": " in text.text and text is not parts[key]) for key, text in texts.items()):
        return None
    labels = {key: key.removeprefix(f"{outer}_").replace("_", " ") for key in parts}
    said = [
        text if labels[key] in _UNSPOKEN or text is name else replace(text, text=f"{labels[key]}: {text.text}")
        for key, text in texts.items()
        if text
    ]
    return paths.listed(said, " " if parts.keys() <= {*_UNSPOKEN} else "; ")
