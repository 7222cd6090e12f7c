"""Stops a change from publishing a secret as a side effect.

A field can be secret only because of its name or label, and a card only because of the decks that it is in.
"""

from collections.abc import Sequence

from generator.diagnostics import Problem
from generator.load.content.gm_markings import is_named_for_gm
from generator.load.content.index import slug
from generator.model.secrets import GM
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import entry_source
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.mentions import declarations
from generator.preview.editing.revision import Revision
from generator.preview.editing.values import Steps, record_at, value_at

NOW_SECRET = (
    "A field with this name is secret: it is on no card or page, even in the GM's copy, unless a slip or a sheet asks"
    " for it. To show it to everyone, set Secret to No, under its More settings."
)


def field_keys(drafts: Drafts, steps: Steps) -> Keys:
    """The keys of the field or part at these `steps` of kinds.yaml, where a lone word is its type."""
    found = value_at(drafts.typed("kinds"), steps)
    return {"type": found} if isinstance(found, str) else record_at(found, ())


def is_secret_field(drafts: Drafts, steps: Sequence[str]) -> bool:
    return any(field.secret for field in declarations(drafts, steps)[-1:])


def gm_keys(drafts: Drafts, kind: str, keys: Keys, label: str) -> Keys:
    """`secret: true`, for a field with these `keys` that is to be called something like "GM notes". Otherwise none."""
    is_settled = "secret" in keys or "secret" in record_at(keys, ("of",))
    is_gm_kind = str(value_at(drafts.typed("kinds"), (kind, "audience"))).lower() == GM
    is_for_gm = is_named_for_gm(slug(label), label, str(keys.get("type")).lower())
    return {"secret": "true"} if is_for_gm and not is_settled and not is_gm_kind else {}


def keep_field_secret(revision: Revision, before: Drafts, old: Sequence[str], new: Sequence[str]) -> None:
    """Writes `secret: true` on the field at the steps `new` of kinds.yaml, if it was secret at `old` and is not now.

    If it is the other way round, the designer is told, since the field then leaves the cards.
    """
    after = revision.read_again()
    was, now = is_secret_field(before, old), is_secret_field(after, new)
    if was and not now and declarations(after, new):
        revision.set("kinds", tuple(new), field_keys(after, tuple(new)) | {"secret": "true"})
        revision.read_again()
    elif now and not was:
        revision.effects.insert(0, NOW_SECRET)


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
        message = f"only a GM's deck keeps “{published[0]}” from the players, and after this it would not"
        raise Problem(message, "First set the card's Audience: gm to keep it secret, or players to publish it.")
