"""Changes to many entries of a kind at once. References follow any entry whose id changes with its name."""

from collections.abc import Collection, Mapping

from generator.diagnostics import Problem
from generator.model.text import Address
from generator.preview.editing import forms
from generator.preview.editing.carrying import carry_entries
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.entries import Values, added, entry_source
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import lines_with
from generator.preview.editing.secrecy import keep_copy_secret

# The names of everything that can be linked to.
Names = Mapping[Address, str]


def set_values(revision: Revision, kind: str, changes: Mapping[str, Values], names: Names) -> None:
    """`changes` has the new values of some entries, by their ids. An empty value removes the old one."""
    before = revision.drafts
    sources = [entry_source(before, kind, name) for name in changes]
    revision.set_fields((source, key, value) for source in sources for key, value in changes[source.id].items())
    after = revision.read_again()
    ids = _by_position(before, after, kind)
    for name, values in changes.items():
        source = entry_source(after, kind, ids[name])
        for key, value in values.items():
            shape = source.draft.shape.keys[key].shape
            if forms.shown(source.values.get(key, ""), shape) != forms.shown(value, shape):
                raise Problem(f"{source.file} cannot hold this value as it is", "Change its file under Write.")
    _carry(revision, before, kind, ids, names)


def set_name_and_id(revision: Revision, kind: str, files: Files, names: Names) -> None:
    """Takes in `files`, in which a new entry has been given both another name and another id."""
    before = revision.drafts
    _carry(revision, before, kind, _by_position(before, revision.read_again(files), kind), names)


def remove_entries(revision: Revision, kind: str, removed: Collection[str], names: Names) -> None:
    before = revision.drafts
    for source in (entry_source(before, kind, name) for name in reversed(before.entries[kind]) if name in removed):
        revision.edit(source.file, source.removal())
    ids = _by_position(before, revision.read_again(), kind, removed)
    staying = {fields.get("name") for fields in revision.drafts.entries[kind].values()}
    for name in (name for one in removed if (name := entry_source(before, kind, one).name) not in staying):
        lines = lines_with(revision.drafts, name, "")
        revision.effects += (f"“{name}” is still written out in {file}, line {line}." for file, line in lines)
    _carry(revision, before, kind, ids | dict.fromkeys(removed), names)


def add_entry(revision: Revision, kind: str, values: Values | None = None, like: str = "") -> str:
    """Adds an entry that starts with `values`, or a copy of the one whose id is `like`, and gives its id."""
    before = revision.read_again()
    after = revision.read_again(added(before, kind, entry_source(before, kind, like) if like else None, values))
    if not (new := [name for name in after.entries[kind] if name not in before.entries[kind]]):
        raise Problem("an entry cannot be added here", "Add it to its file, under Write.")
    if like:
        keep_copy_secret(revision, kind, like, new[0])
    return new[0]


def _by_position(before: Drafts, after: Drafts, kind: str, removed: Collection[str] = ()) -> dict[str, str]:
    """Each entry's id after an edit. One with no id of its own takes it from its name, so only its position stays."""
    kept, now = [name for name in before.entries[kind] if name not in removed], list(after.entries.get(kind, ()))
    if len(kept) != len(now):
        raise Problem("this would add or lose other entries of the file", "Change its file under Write.")
    return dict(zip(kept, now, strict=True))


def _carry(revision: Revision, before: Drafts, kind: str, ids: Mapping[str, str | None], names: Names) -> None:
    if any(old != new for old, new in ids.items()):
        carry_entries(revision, before, kind, ids, names)
        revision.read_again()
