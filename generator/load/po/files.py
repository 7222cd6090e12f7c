"""Find a game's PO files, and read one."""

import re
import unicodedata

import polib

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.files.folder import Folder, Source
from generator.load.files.nodes import Scalar
from generator.load.po.syntax import Parsed, parse
from generator.load.translator import TextKey
from generator.model.languages import language_code

FOLDER = "translations"


def po_files(folder: Folder) -> dict[str, str]:
    """Map each language to its file. Poedit leaves .mo files beside them, and writes pt_BR for pt-BR."""
    found: dict[str, str] = {}
    for name in (name for name in folder.names(FOLDER) if name.lower().endswith(".po")):
        place = Place(folder.shown(f"{FOLDER}/{name}"))
        if not (code := language_code(name[:-3])):
            folder.report.warning(
                "this file is not read", place, "Name it after its language, as in fr.po or pt-BR.po."
            )
        elif code in found:
            raise Problem(f"this and {found[code]} are for the same language", "Keep one.", place)
        elif len(found) == limits.LANGUAGES:
            raise Problem(f"this is over the limit of {limits.LANGUAGES} translations", "Keep fewer here.", place)
        else:
            found[code] = f"{FOLDER}/{name}"
    return found


def read_po(folder: Folder, name: str) -> polib.POFile:
    po = polib.POFile(wrapwidth=0)
    for entry, _ in _entries(_source(folder, name)):
        if entry.msgid or entry.msgctxt:
            po.append(entry)
        elif not entry.obsolete:
            pairs = (line.partition(":") for line in entry.msgstr.split("\n"))
            po.header, po.metadata = entry.tcomment, {key: value.strip() for key, colon, value in pairs if colon}
    return po


def translations_in(folder: Folder, name: str) -> dict[TextKey, Scalar]:
    """Give the translations that are ready to use. One marked `fuzzy` is of an earlier text, and may now be wrong."""
    source = _source(folder, name)
    return {
        text_key(entry): Scalar(_plain(entry.msgstr), source.place(lines["msgstr"]), source, keeps_lines=False)
        for entry, lines in _entries(source)
        if entry.msgid and entry.msgstr.strip() and not entry.obsolete and not entry.fuzzy
    }


def text_key(entry: polib.POEntry) -> TextKey:
    return entry.msgctxt or "", entry.msgid


def _source(folder: Folder, name: str) -> Source:
    """Read the file, keeping U+0085, U+2028 and U+2029. `read_text` makes those line ends, which would cut a string."""
    read = folder.read_text(name)
    text = folder.read_bytes(name, limits.TEXT_BYTES).decode(read.encoding)
    return Source(read.name, unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)), read.allowances, read.encoding)


def _plain(translation: str) -> str:
    """Treat Unicode's line separators and combining accents as they are treated in the game's other files."""
    return unicodedata.normalize("NFC", re.sub("[\x85\u2028\u2029]", "\n", translation))


def _entries(source: Source) -> list[Parsed]:
    found, seen = parse(source), set()
    for entry, lines in found:
        if entry.obsolete:
            continue
        if text_key(entry) in seen:
            raise Problem("this text is in the file twice", "Keep one.", source.place(lines.get("msgid", 0)))
        seen.add(text_key(entry))
    return found
