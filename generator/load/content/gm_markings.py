"""Reads the ways in which an entry or a field is marked as secret, besides `audience` and `secret`."""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from pathlib import PurePosixPath

from generator.diagnostics import Place, Report
from generator.load.fields.shapes import Fields
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.tabular.paths import paths_in, simplified
from generator.model import gm_words
from generator.model.gm_words import Marking
from generator.model.secrets import GM

SAY_WHICH = "Write `audience: gm` to keep it from the players, or `audience: players` to publish it."
# As the name of a field, these are more often something that a card or a creature can be.
_STATES_IN_PLAY = ("hidden", "hide", "internal")
# Keys under which a database keeps facts about a record, rather than about the thing in the game.
_ABOUT_THE_RECORD = ("meta", "metadata", "flags")


def path_marking(path: str) -> Marking:
    """What the names of a file and of the folders in its path say."""
    file = PurePosixPath(path)
    folders = (gm_words.of_file_name(name, is_folder=True) for name in file.parts[:-1])
    return max(gm_words.of_file_name(file.stem, is_folder=False), *folders, Marking.NONE)


def _of_key(key: str, values: list[str]) -> Marking:
    """An entry's tags are the game's own words, and many games have a trait called Secret or Hidden."""
    if simplified(key) in ("tag", "tags"):
        tags = (tag for value in values for tag in re.split(r"[,;\n]", value))
        return Marking.DOUBTFUL if any(map(gm_words.names_gm, tags)) else Marking.NONE
    return gm_words.of_setting(key, values)


def _markings(record: Mapping, used: Collection[str], home: str) -> Iterator[tuple[Marking, str, Place]]:
    """Each with the words that say so."""
    yield path_marking(home), f"the name of `{home}`", record.place
    if sheet := record.place.cell.rpartition("!")[0].strip("'"):
        marking = Marking.GM if gm_words.names_gm(sheet) else gm_words.of_file_name(sheet, is_folder=False)
        yield marking, f"the name of the sheet `{sheet}`", record.place
    for typed, (key, value) in record.pairs.items():
        texts = list(paths_in(value)) if typed not in used else []
        if values := [text.text for path, text in texts if not path]:
            yield _of_key(typed, values), f"`{typed}: {values[0][:40]}`", value.place
        for path, text in texts:
            inner = path.rpartition(".")[2]
            if path and (gm_words.is_audience_key(inner) or simplified(typed) in _ABOUT_THE_RECORD):
                marking = min(_of_key(inner, [text.text]), Marking.DOUBTFUL)
                yield marking, f"`{key.text}.{path}: {text.text[:40]}`", text.place


def apply_markings(entry: Node, record: Node, used: Collection[str], home: str, report: Report) -> None:
    """Give `entry` the key `audience: gm`, if the record that it was made from is marked so in some other way.

    `used` are the record's keys that fill fields, and so are the game's own. `home` is its file, within its kind.
    An `audience` that the entry has already is the last word.
    """
    if not isinstance(entry, Mapping) or not isinstance(record, Mapping):
        return
    said = entry.pairs.get("audience", (None, None))[1]
    if said and not (isinstance(said, Scalar) and not said.text.strip()):
        return
    marking, words, place = max(_markings(record, used, home), key=lambda found: found[0])
    if marking is Marking.GM:
        entry.pairs["audience"] = Scalar("audience", place), Scalar(GM, place)
    elif marking is Marking.DOUBTFUL:
        hint = f"{SAY_WHICH} In a spreadsheet, that is a column called audience. Or map `audience` to null."
        report.error(f"{words} may mean that this is for the GM", place, hint)


def is_marking_column(heading: str, rows: Iterable[Mapping]) -> bool:
    """Whether a column that fills no field marks some of the rows as the GM's, and so is used after all."""
    cells = (row.pairs[heading][1] for row in rows if heading in row.pairs)
    return any(_of_key(heading, [cell.text]) for cell in cells if isinstance(cell, Scalar))


def _telling_labels(name: str, label: str, field_type: str) -> list[str]:
    """Those of a field's id and label that could mark it as secret. A number called DM is a dice modifier."""
    if name.lower() == "dm" and field_type in ("integer", "number"):
        return []
    return [one for one in (name, label) if one.lower() not in _STATES_IN_PLAY]


def is_named_for_gm(name: str, label: str, field_type: str) -> bool:
    """Whether a field with this id and label must say if it is `secret`."""
    return any(map(gm_words.names_gm, _telling_labels(name, label, field_type)))


def mark_fields_by_name(specs: Fields, on_card: Container[str], report: Report) -> None:
    """Give `secret: true` to a field called `secret` or the like, unless it says otherwise or is put `on_card`.

    One that is named for the GM must say which it is, since no copy shows a secret field, not even the GM's.
    """
    for name, spec in specs.items():
        item = spec.get("of", spec)
        if "secret" in spec or "secret" in item:
            continue
        labels = _telling_labels(name, spec.get("label", ""), item.get("type", ""))
        if label := next(filter(gm_words.names_gm, labels), ""):
            hint = "Move its text into a `> [!GM]` block, or give the field `secret: true` or `secret: false`."
            report.error(f"everyone would see the field `{label}`", spec.place, hint)
        elif name not in on_card and any(map(gm_words.is_secret_label, labels)):
            spec["secret"] = True
        mark_fields_by_name(item.get("fields", Fields(spec.place)), (), report)
