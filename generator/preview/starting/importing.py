"""Makes a game's files from a spreadsheet: a kind, a deck and a CSV file for each tab that was chosen."""

import csv
import io
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Problem
from generator.load.content.index import Ids, slug
from generator.load.content.kinds import ENTRY_KEYS
from generator.load.files.nodes import Scalar
from generator.load.tabular.cells import as_text_cell
from generator.load.tabular.columns import USUAL
from generator.load.tabular.paths import simplified
from generator.model.game import FORMAT
from generator.model.secrets import GM
from generator.preview.editing.kept_columns import fitting_type
from generator.preview.editing.values import Typed
from generator.preview.editing.yaml_writing import block, key_text
from generator.preview.starting.spreadsheet import BUILT_IN, LEFT_OUT, OWN_FIELD, Tab

# A field with one of these names would be taken for a built-in one.
_TAKEN = {*ENTRY_KEYS, *BUILT_IN, "id", *(heading for headings in USUAL.values() for heading in headings)}
_RULES = "# How to play\n\nWrite the rules here.\n\n## In the box\n\n```components\n```\n"


@dataclass(frozen=True)
class Choice:
    """What the user said of a tab. `name` is what one of its cards is called, and each column has a role.

    `left_out` has the numbers, from 0, of the rows that are not cards.
    """

    tab: Tab
    name: str
    roles: Sequence[str]
    is_for_gm: bool
    left_out: Collection[int] = ()


def imported_files(title: str, choices: Sequence[Choice]) -> dict[str, bytes]:
    if not choices:
        raise Problem("no tab is ticked", "Tick at least one that holds cards.")
    kinds: dict[str, Typed] = {}
    decks: dict[str, Typed] = {}
    files, ids = {"rules/01-how-to-play.md": _RULES.encode()}, Ids()
    for choice in (replace(one, tab=one.tab.without_rows(one.left_out)) for one in choices):
        _check(choice)
        name = ids.take(slug(choice.name))
        headings, kinds[name] = _kind(choice)
        decks[name] = {"name": choice.tab.name, "entries": [name]}
        files[f"entries/{name}.csv"] = _csv(choice, headings)
    game: dict[str, Typed] = {"format": str(FORMAT), "title": title}
    return files | {"game.yaml": _yaml(game), "kinds.yaml": _yaml(kinds), "prints.yaml": _yaml({"decks": decks})}


def _check(choice: Choice) -> None:
    tab, roles = choice.tab, choice.roles
    if len(roles) != len(tab.headings) or not {*roles} <= {*BUILT_IN, OWN_FIELD, LEFT_OUT}:
        raise Problem(f"the columns of `{tab.name}` have changed", "Choose the file again.")
    if not slug(choice.name):
        raise Problem(f"the cards of `{tab.name}` need a name", "Say what one of them is called, such as Spell.")
    if "name" not in roles:
        raise Problem(f"no column of `{tab.name}` is the card's name", "Choose one.")
    if twice := next((role for role in BUILT_IN if roles.count(role) > 1), None):
        raise Problem(f"two columns of `{tab.name}` are both the {twice}", "Make one of them a field of its own.")
    if error := next((note for note in tab.notes if note.severity == "error"), None):
        raise Problem(f"at {error.place.cell if error.place else tab.name}, {error.message}", error.hint)
    used = (heading for heading, role in zip(tab.headings, roles, strict=True) if role != LEFT_OUT)
    for cell in (cell for heading in used for cell in tab.cells(heading)):
        if cell.is_wrong and cell.doubt:
            raise Problem(f"at {cell.place.cell}, {cell.doubt[0]}", cell.doubt[1])


def _kind(choice: Choice) -> tuple[list[str], Typed]:
    """Each column's heading in the CSV file, and the kind that reads them. A `#` keeps a column without using it."""
    headings: list[str] = []
    fields: dict[str, Typed] = {}
    ids = Ids()
    for heading, role in zip(choice.tab.headings, choice.roles, strict=True):
        if role in (OWN_FIELD, "cost"):
            is_free = slug(heading) and simplified(heading) not in _TAKEN
            name = "cost" if role == "cost" else ids.take(slug(heading if is_free else f"own {heading}"))
            fields[name] = {"type": fitting_type(choice.tab.cells(heading)), "label": heading, "required": "false"}
            headings.append(name)
        else:
            headings.append(role or f"#{heading.removeprefix('#')}")
    kind: dict[str, Typed] = {"name": choice.name}
    kind |= {"audience": GM} if choice.is_for_gm else {}
    kind |= {"fields": fields} if fields else {}
    kind |= {"card": {"badge": "cost"}} if "cost" in fields else {}
    return headings, kind


def _csv(choice: Choice, headings: Sequence[str]) -> bytes:
    def text(cell: Scalar, role: str) -> str:
        is_prose = role in ("text", "back", "cost", OWN_FIELD)
        return as_text_cell((is_prose and cell.emphasised) or cell.text)

    pairs = zip(choice.tab.headings, choice.roles, strict=True)
    columns = [[text(cell, role) for cell in choice.tab.cells(heading)] for heading, role in pairs]
    written = io.StringIO()
    csv.writer(written).writerows([headings, *zip(*columns, strict=True)])
    return written.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for another encoding.


def _yaml(record: dict[str, Typed]) -> bytes:
    return "".join(f"{key_text(key)}:{block(value, 0, opened=True)}\n" for key, value in record.items()).encode()
