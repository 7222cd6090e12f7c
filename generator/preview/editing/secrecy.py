"""Stops a change from publishing a secret as a side effect.

A field can be secret only because of its name or label, and a card only because of the decks that it is in.
"""

from generator.diagnostics import Problem
from generator.model.secrets import GM
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import entry_source
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.revision import Revision
from generator.preview.editing.values import record_at, value_at


def keep_field_secret(revision: Revision, before: Drafts, kind: str, old: str, new: str) -> None:
    """Writes `secret: true` on the field `new`, if it was secret as `old` and would not be now."""
    after = revision.read_again()
    was, now = before.kinds[kind].kind.fields.get(old), after.kinds[kind].kind.fields.get(new)
    if was and now and was.secret and not now.secret:
        found = value_at(after.typed("kinds"), (kind, "fields", new))
        keys: Keys = {"type": found} if isinstance(found, str) else record_at(found, ())
        revision.set("kinds", (kind, "fields", new), keys | {"secret": "true"})
        revision.read_again()


def _gm_entries(drafts: Drafts) -> set[tuple[str, str]]:
    """The kind and id of each entry that is the GM's."""
    return {(one.group, one.id) for one in drafts.gm_addresses() if one.type == "entry"}


def _has_gm_deck(drafts: Drafts) -> bool:
    decks = record_at(drafts.typed("prints"), ("decks",))
    return any(str(value_at(deck, ("audience",))).lower() == GM for deck in decks.values())


def keep_copy_secret(revision: Revision, kind: str, original: str, copy: str) -> None:
    """Writes `audience: gm` on the copy of a card that a GM's deck lists by name."""
    drafts = revision.read_again()
    if _has_gm_deck(drafts) and (kind, original) in (secret := _gm_entries(drafts)) and (kind, copy) not in secret:
        revision.set_fields([(entry_source(drafts, kind, copy), "audience", GM)])
        revision.read_again()


def published_by(before: Drafts, after: Drafts) -> list[str]:
    """The names of the cards that are the GM's `before`, and that everyone would see `after`."""
    if not _has_gm_deck(before):
        return []
    freed = sorted(_gm_entries(before) - _gm_entries(after))
    return [after.entries[kind][name].get("name", name) for kind, name in freed if name in after.entries.get(kind, ())]


def refuse_to_publish(before: Drafts, after: Drafts) -> None:
    """For a change that is saved with no question asked, and is not of an `audience`."""
    if published := published_by(before, after):
        message = f"only a GM's deck keeps “{published[0]}” from the players, and this would take it out of that deck"
        raise Problem(message, "First set the card's Audience: gm to keep it secret, or players to publish it.")
