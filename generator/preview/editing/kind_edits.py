"""Adds, renames and removes kinds, and the decks, tokens and other things that prints.yaml lists."""

from pathlib import PurePosixPath

from generator.diagnostics import Problem, counted
from generator.dice import symbol_name
from generator.load.content.index import slug
from generator.load.content.kinds import label_for
from generator.load.resolve.prints.reader import PRINTS
from generator.model.entries import Kind
from generator.model.names import plural
from generator.preview.editing.carrying import drop_from_lists, where
from generator.preview.editing.cells import add_entry
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import files_of
from generator.preview.editing.field_values import some
from generator.preview.editing.layout_edits import Keys, free_name
from generator.preview.editing.layout_shaping import add_layout
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.secrecy import published_by
from generator.preview.editing.usage import listed_kinds
from generator.preview.editing.values import Steps, record_at, texts_at

# Look-ups and links start with these words, so no kind has one as its id.
_RESERVED = ("values", "game", "table", "roll", "chapter", "deck", "tokens", "dice", "card", "cell", "theme")
# The sections of prints.yaml to which the studio can add.
PIECES = ("decks", "tokens", "boards", "boxes")


def _id(name: str) -> str:
    if not slug(name):
        raise Problem("a name needs a letter or a digit in it")
    return slug(name)


def _kind_id(drafts: Drafts, name: str) -> str:
    kind = f"{_id(name)}-card" if _id(name) in _RESERVED else _id(name)
    if kind in record_at(drafts.typed("kinds"), ()):
        raise Problem(f"there is a kind `{kind}` already", "Choose another name.")
    return kind


def print_ids(drafts: Drafts) -> list[str]:
    sections = (name for name in PRINTS.keys if name not in ("kit", "book"))
    return [name for section in sections for name in record_at(drafts.typed("prints"), (section,))]


def _print_id(drafts: Drafts, name: str) -> str:
    return free_name(_id(name), ["rulebook", *print_ids(drafts)])


def add_kind(revision: Revision, name: str, with_deck: bool) -> str:
    """Adds a kind with a spreadsheet of one card, and gives its id."""
    kind = _kind_id(revision.drafts, name)
    if revision.drafts.folder.has(sheet := f"entries/{kind}.csv"):
        raise Problem(f"there is a file {sheet} already", "Choose another name.")
    revision.add("kinds", (kind,), {"name": name})
    revision.edit(sheet, lambda _: "name,text\n")
    if with_deck:
        several = plural(name, "en") if _is_english(revision.drafts) else name
        revision.add("prints", ("decks", _print_id(revision.drafts, several)), {"name": several, "entries": [kind]})
    add_entry(revision, kind)
    return kind


def _is_english(drafts: Drafts) -> bool:
    return str(record_at(drafts.typed("game"), ()).get("language", "en")).lower().startswith("en")


def rename_kind(revision: Revision, kind: str, name: str) -> str:
    """Gives a kind another name, and the id and the file name that go with it. Gives that id."""
    drafts = revision.drafts
    new = kind if kind in (_id(name), f"{_id(name)}-card") else _kind_id(drafts, name)
    if new != kind:
        found = (
            one for one in mentions(drafts) if one.named == "kind" or (one.named == "symbol" and kind in one.kinds)
        )
        revision.replace((one, new) for one in found if symbol_name(one.text) == symbol_name(kind))
        _move_files(revision, kind, new)
    given = record_at(drafts.typed("kinds"), (kind,))
    revision.set("kinds", (kind, "name"), name)
    if "plural" in given and name != drafts.kinds[kind].kind.name:
        revision.remove("kinds", (kind, "plural"))
    revision.rename("kinds", (kind,), new)
    if len(revision.read_again().entries.get(new, ())) != len(drafts.entries[kind]):
        raise Problem("the kind's files could not all be renamed", "Change only its name, in the form.")
    _rename_its_decks(revision, drafts.kinds[kind].kind, revision.drafts.kinds[new].kind)
    return new


def _rename_its_decks(revision: Revision, old: Kind, new: Kind) -> None:
    """Renames each deck that holds only this kind, and is called just what one or several of its cards were."""
    names = {old.name.lower(): new.name, old.plural.lower(): new.plural}
    for deck in record_at(revision.drafts.typed("prints"), ("decks",)):
        called = print_name(revision.drafts, ("decks", deck))
        name = names.get(called.lower(), called)
        if name != called and set(listed_kinds(revision.drafts, ("decks", deck))) == {new.id}:
            rename_print(revision, "decks", deck, name)
            revision.read_again()


def _own_files(drafts: Drafts, kind: str) -> list[str]:
    """The files that are read for a kind because they are named after it."""
    inside = (name for name in files_of(drafts, kind) if name.startswith("entries/"))
    return [name for name in inside if PurePosixPath(name.split("/")[1]).stem.lower() == kind]


def _move_files(revision: Revision, kind: str, new: str) -> None:
    named = {
        draft.source.file.text.lower() for draft in revision.drafts.kinds.values() if draft.source and draft.source.file
    }
    for name in _own_files(revision.drafts, kind):
        if name.lower().endswith((".md", ".markdown")) or {name.lower(), name.lower().removeprefix("entries/")} & named:
            raise Problem(
                f"{name} would have to move, and other files may name it", "Change only its name, in the form."
            )
        revision.move(name, f"entries/{new}{name[len('entries/') + len(kind) :]}")


def remove_kind(revision: Revision, kind: str) -> None:
    """Removes a kind with its entries' files, and with the prints and layouts that are only for it."""
    drafts = revision.drafts
    for owner, draft in drafts.kinds.items():
        for field in draft.kind.fields.values():
            if owner != kind and (field.of or field).kind == kind:
                message = f"the field “{field.label}” of {draft.kind.plural} links to these"
                raise Problem(message, "Remove that field first, or give it another type.")
    if names := [str(fields.get("name", name)) for name, fields in drafts.entries[kind].items()]:
        revision.effects.append(f"{counted(len(names), 'card')} would be lost: {some(names)}.")
    places = [
        (section, name) for section in ("decks", "slips") for name in record_at(drafts.typed("prints"), (section,))
    ]
    only = [place for place in places if set(listed_kinds(drafts, place)) == {kind}]
    found = [
        one
        for one in mentions(drafts)
        if one.named == "kind" and one.names(kind) and one.steps[:2] not in only and one.steps[:1] != (kind,)
    ]
    others = [one for one in found if one.file not in _own_files(drafts, kind) and not one.file.endswith(".po")]
    revision.effects += (f"It is used in {where(revision, one)}." for one in others)
    drop_from_lists(revision, others)
    for name in _own_files(drafts, kind):
        revision.move(name, None)
        revision.effects.append(f"The file {name} is removed.")
    revision.remove("kinds", (kind,))
    revision.read_again()
    for section, name in only:
        revision.effects.append(f"“{print_name(drafts, (section, name))}” has nothing else in it, and is removed.")
        remove_print(revision, section, name)


def print_name(drafts: Drafts, steps: Steps) -> str:
    return str(record_at(drafts.typed("prints"), steps).get("name") or label_for(str(steps[-1])))


def add_print(revision: Revision, section: str, name: str) -> str:
    """Adds a deck, a set of tokens, a board or a tuck box that can be printed as it is. Gives its id."""
    drafts = revision.drafts
    new, decks = _print_id(drafts, name), list(record_at(drafts.typed("prints"), ("decks",)))
    keys: Keys
    if section == "decks":
        printed = {kind for deck in decks for kind in listed_kinds(drafts, ("decks", deck))}
        if not (kinds := sorted(filter(drafts.entries.get, drafts.kinds), key=lambda kind: kind in printed)):
            raise Problem("a deck needs some cards", "Add a kind of card first.")
        keys = {"entries": [kinds[0]]}
    elif section == "boxes":
        if not decks:
            raise Problem("a box needs a deck to hold", "Add a deck first.")
        keys = {"holds": [decks[0]]}
    elif section == "boards":
        keys = {"layout": add_layout(revision, name, "180x240mm", ["name"])}
    else:
        keys = {"size": "25mm", "faces": [{"name": "Coin", "icon": "two-coins", "copies": "10"}]}
    revision.add("prints", (section, new), {"name": name, **keys})
    return new


def rename_print(revision: Revision, section: str, old: str, name: str) -> str:
    """Gives a print another name, and the id that goes with it, which names its PDF. Gives that id."""
    drafts = revision.drafts
    new = old if _id(name) == old or section not in PIECES else _print_id(drafts, name)
    is_split, others = "split" in record_at(drafts.typed("prints"), (section, old)), print_ids(drafts)
    revision.replace(
        (one, new + one.text[len(old) :])
        for one in mentions(drafts)
        if one.named == "print"
        if one.names(old) or (is_split and one.text.lower().startswith(f"{old}-") and one.text.lower() not in others)
    )
    revision.set("prints", (section, old, "name"), name)
    revision.rename("prints", (section, old), new)
    return new


def remove_print(revision: Revision, section: str, name: str) -> None:
    """Removes a print from prints.yaml, from the kit and from any box. A box that held nothing else goes too."""
    drafts = revision.drafts
    prints, file = drafts.typed("prints"), drafts.yaml_name("prints")
    found = [
        one for one in mentions(drafts) if one.named == "print" and one.names(name) and not one.file.endswith(".po")
    ]
    for mention in reversed(found):
        steps = mention.steps if mention.file == file else ()
        if steps[:1] == ("kit",):
            revision.remove("prints", steps[:3] if isinstance(steps[2:3] and steps[2], int) else steps[:2])
            revision.effects.append("It is taken out of the convention kit.")
        elif steps[:1] == ("boxes",) and len(texts_at(prints, steps[:3])) == 1:
            revision.effects.append(f"“{print_name(drafts, steps[:2])}” holds nothing else, and is removed.")
            revision.remove("prints", steps[:2])
        elif steps[:1] == ("boxes",):
            revision.effects.append(f"It is taken out of “{print_name(drafts, steps[:2])}”.")
            revision.remove("prints", steps)
        else:
            revision.effects.append(f"It is used in {where(revision, mention)}.")
    revision.remove("prints", (section, name))
    for emptied in (one for one in (section, "boxes") if one in record_at(prints, ())):
        if not record_at(revision.read_again().typed("prints"), (emptied,)):
            revision.remove("prints", (emptied,))
    if published := published_by(drafts, revision.read_again()):
        effect = f"Only this deck keeps {counted(len(published), 'card')} from the players: {some(published)}."
        revision.effects.insert(0, f"{effect} Without it, everyone would see what is on them.")
