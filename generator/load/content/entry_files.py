"""Finds the files that hold each kind's entries: those in entries/, and the one that its `source.file` names."""

from collections.abc import Iterator
from pathlib import PurePath

from generator.diagnostics import Place, Problem, closest
from generator.load import limits
from generator.load.content.kinds import KindDraft
from generator.load.content.notes import is_note
from generator.load.context import Context, Part
from generator.load.fields.pictures import SUFFIXES as PICTURE_SUFFIXES
from generator.load.files.folder import folded
from generator.load.tabular import spreadsheets

# A shared workbook is unpacked again for each kind.
_MOST_NAMED_FILES = 40


def entry_files(kinds: dict[str, KindDraft], context: Context) -> list[tuple[str, str]]:
    """Pairs of a kind and a path in the game's folder. The file that a `source` names may not exist."""
    named = [(kind, draft.source.file) for kind, draft in kinds.items() if draft.source and draft.source.file]
    if len(named) > _MOST_NAMED_FILES:
        message = f"this is over the limit of {_MOST_NAMED_FILES} kinds that name a `file`"
        raise Problem(message, "Give some of them a file in entries/.", named[_MOST_NAMED_FILES][1].place)
    paths = {kind: _as_listed(file.text, context) for kind, file in named}
    has_broken_source = any((Part.KINDS, kind) in context.faulty and _names_a_file(one) for kind, one in kinds.items())
    if has_broken_source:
        context.faulty.add(Part.ENTRIES)
    found = list(paths.items())
    for top in context.game_files("entries"):
        kind = folded(PurePath(top).stem)
        for name in _within(f"entries/{top}", kinds, context):
            if kind in kinds:
                found.append((kind, name))
            elif name not in paths.values() and not has_broken_source:
                _report_stray(kind, name, kinds, context)
    return list(dict.fromkeys(found))


def _names_a_file(draft: KindDraft) -> bool:
    return bool(draft.given and "source" in draft.given and draft.given["source"].given("file"))


def _as_listed(typed: str, context: Context) -> str:
    """A path from the game's folder, or failing that from entries/, spelled as the disk has it."""
    for path in (typed, f"entries/{typed}"):
        directory, _, name = path.rpartition("/")
        alike = [one for one in context.folder.names(directory) if folded(one) == folded(name)]
        if alike:
            return path if name in alike else f"{directory}/{alike[0]}".lstrip("/")
    return typed


def _report_stray(kind: str, name: str, kinds: dict[str, KindDraft], context: Context) -> None:
    context.faulty.add(Part.ENTRIES)
    if Part.KINDS in context.faulty:
        return
    near = closest(kind, kinds)
    hint = f"Did you mean `{near}`? Name the file after its kind." if near else "Declare it in kinds.yaml."
    if name.lower().endswith(spreadsheets.WORKBOOK_SUFFIXES):
        hint += f" If it has a tab for each kind, give each `source: {{file: {name}, sheet: TAB}}`."
    context.report.error(f"there is no kind `{kind}`", Place(context.folder.shown(name)), hint)


def _within(name: str, kinds: dict[str, KindDraft], context: Context) -> Iterator[str]:
    """The files at or below a path in entries/ that can hold entries."""
    path, place = context.folder.root / name, Place(context.folder.shown(name))
    is_in_a_kind = name.count("/") > 1 and folded(PurePath(name.split("/")[1]).stem) in kinds

    def is_beside_notes() -> bool:
        return any(map(is_note, context.folder.names(name.rpartition("/")[0])))

    if name.count("/") > limits.NESTING:
        raise Problem(f"this folder is nested more than {limits.NESTING} levels deep", "Flatten it.", place)
    if path.is_symlink() and path.is_dir():
        # Links between folders can go round in circles, or read the same entries many times over.
        message, hint = "this is a link to a folder, which is not followed", "Move the files themselves here."
        context.report.error(message, place, hint)
        context.faulty.add(Part.ENTRIES)
    elif path.is_dir():
        for child in context.folder.names(name):
            yield from _within(f"{name}/{child}", kinds, context)
    elif name.lower().endswith(spreadsheets.SUFFIXES) or (is_note(name) and is_in_a_kind):
        yield name
    elif not (is_in_a_kind and name.lower().endswith(PICTURE_SUFFIXES) and is_beside_notes()):
        hint = f"Entries are read from {', '.join(spreadsheets.SUFFIXES)}, and from .md in a kind's own folder."
        context.report.warning("this file is not read", place, hint)
