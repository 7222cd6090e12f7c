"""Bring a PO file up to date with the game."""

from collections.abc import Mapping

import polib

from generator.load.po.files import text_key
from generator.load.po.matching import UnusedTranslations
from generator.load.translator import TextKey, Uses

_MOST_OWNERS = 5
_MOST_PLACES = 20


def updated(old: polib.POFile | None, found: Mapping[TextKey, Uses], title: str, language: str) -> polib.POFile:
    """List every text in `found`, with its translation from `old`.

    The translation of an edited text is marked `fuzzy`. One whose text has gone is kept at the end, as obsolete, and
    is used again if the text comes back.
    """
    po = polib.POFile(wrapwidth=0)
    po.header = (old.header.strip("\n") if old else "") or f"{title}. Update this file with `rulepress translate`."
    po.metadata = {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **(old.metadata if old else {}),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    earlier = {text_key(entry): entry for entry in sorted(old or (), key=lambda entry: not entry.obsolete)}
    unused = UnusedTranslations([entry for key, entry in earlier.items() if key not in found and entry.msgstr])
    for key, uses in sorted(found.items(), key=lambda pair: _reading_order(pair[1])):
        entry = polib.POEntry(msgctxt=key[0], msgid=key[1], comment=_owners_comment(uses))
        entry.occurrences = [(file.replace(" ", "%20"), str(line)) for file, line in uses.places][:_MOST_PLACES]
        before = earlier.get(key)
        if before and (before.msgstr or before.tcomment):
            entry.msgstr, entry.tcomment, entry.flags = before.msgstr, before.tcomment, before.flags
            entry.previous_msgid = before.previous_msgid if before.fuzzy else None
        elif not (before and not before.obsolete) and (near := unused.take(entry)):
            entry.msgstr, entry.tcomment = near.msgstr, near.tcomment
            if near.msgid != entry.msgid or near.fuzzy:
                entry.flags, entry.previous_msgid = ["fuzzy"], (near.fuzzy and near.previous_msgid) or near.msgid
        po.append(entry)
    for entry in unused.left():
        kept = {name: getattr(entry, name) for name in ("msgctxt", "msgid", "msgstr", "tcomment", "flags")}
        po.append(polib.POEntry(**kept, obsolete=True))
    return po


def _reading_order(uses: Uses) -> tuple[int, str, int]:
    """Sort names first, since other texts must agree with them, and rulepress's own words last."""
    file, line = next(iter(uses.places), ("", 0))
    tops = ("game", "kinds", "entries", "rules", "handouts")
    return next((n for n, top in enumerate(tops) if file.startswith(top)), len(tops) + (not file)), file, line


def _owners_comment(uses: Uses) -> str:
    owners = [" ".join(owner.split()) for owner in uses.owners]
    return "; ".join(owners[:_MOST_OWNERS]) + ("; …" if owners[_MOST_OWNERS:] else "")
