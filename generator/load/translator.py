"""Translate each text that readers see, as the loader reads it.

Texts are changed as they are read, since look-ups and layouts copy them into one another afterwards. Markdown is
changed a paragraph at a time, inside the blocks that the original has, so a translation cannot move a word out of
a secret block, or add a block.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from generator.diagnostics import Place, Problem, Report
from generator.load import limits
from generator.load.files.folder import Folder
from generator.load.files.nodes import Scalar
from generator.model.languages import Translated
from generator.prose.passages import Passage, Rewording, Translate, check_marks, has_words

# A text's context, such as `spell: name`, and the text itself.
TextKey = tuple[str, str]


@dataclass
class Uses:
    """The files and lines where a text is used, and the names of what it belongs to. Both are ordered sets."""

    places: dict[tuple[str, int], None] = field(default_factory=dict)
    owners: dict[str, None] = field(default_factory=dict)


@dataclass(eq=False)
class Translator:
    """Looks texts up in `translations`. With no `language`, it does nothing.

    It records every text that it is asked for in `found`, and each translation that it looks up in `used`, with None
    for one that has an error.
    """

    language: str = ""
    translations: Mapping[TextKey, Scalar] = field(default_factory=dict)
    folder: Folder = field(default_factory=lambda: Folder(Path()))
    report: Report = field(default_factory=Report)
    found: dict[TextKey, Uses] = field(default_factory=dict)
    used: dict[TextKey, Scalar | None] = field(default_factory=dict)
    _prose: dict[Scalar, Translate] = field(default_factory=dict)

    def text(self, text: str, key: str, place: Place, owner: str = "", area: str = "") -> str:
        """Translate one line of plain words. `area` replaces the file's name in the context of a text with no file."""
        if not self.language or isinstance(text, Translated):
            return text
        found = self._translation(text, key, place, owner, area)
        return Translated.of(re.sub(r"[ \t\n]+", " ", found.text).strip(" "), text) if found else text

    def name_prose(self, source: Scalar, key: str, owner: str) -> None:
        """Record the key and owner of some Markdown, so that `prose` can give them to the PO file later."""
        self._prose.setdefault(source, partial(self._passage, source, key, owner))

    def prose(self, source: Scalar) -> Translate | None:
        """Give the function that the Markdown parser calls to translate each passage of `source`."""
        if not self.language:
            return None
        self.name_prose(source, "text", "")
        return self._prose[source]

    def _passage(self, source: Scalar, key: str, owner: str, passage: Passage) -> Rewording | None:
        place = source.find(passage.text[:12], passage.line)
        named = ", ".join(filter(None, (owner, passage.within)))
        found = self._translation(passage.text, passage.role or key, place, named)
        return Rewording(found.text.strip(" \n"), found.find) if found else None

    def _translation(self, text: str, key: str, place: Place, owner: str, area: str = "") -> Scalar | None:
        if not has_words(text):
            return None
        file = PurePosixPath(Path(place.file).as_posix().removeprefix(f"{self.folder.path.as_posix()}/"))
        parts = file.parts[1:] if file.parts[0] == "entries" else file.parts
        wanted = f"{area or PurePosixPath(parts[0]).stem.lower()}: {key}", text
        uses = self.found.setdefault(wanted, Uses())
        uses.places |= {} if area or file.is_absolute() else {(str(file), place.line): None}
        uses.owners |= {owner: None} if owner else {}
        if not (found := self.translations.get(wanted)):
            return None
        if wanted in self.used:
            # Each use copies the translation, so a long one counts against the limit on copied text.
            self.folder.allowances.copied.spend(max(0, len(found.text) - 2 * len(text)), found.place)
            return self.used[wanted]
        self.used[wanted] = None
        with self.report.catching(found.place):
            if len(found.text) > limits.VALUE_CHARACTERS:
                raise Problem(f"this is over the limit of {limits.VALUE_CHARACTERS:,} characters", "Shorten it.")
            check_marks(text, found.text, found.find, spare="{count}" if key.endswith(_SPELLED_OUT) else "")
            self.used[wanted] = found
        return self.used[wanted]


# Plural forms whose translations may leave out `{count}`, as in "one card".
_SPELLED_OUT = ("-zero", "-one", "-two")
