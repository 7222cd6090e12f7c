"""Tells whether a file that was written for the players may hold something that has since become the GM's.

The output folder's manifest gives each file a stamp: a digest of the players' copy that it was made from. Such a file
is known to be safe while the players' copy is the same, or while the secrets are as they were when it was written.
That second fact is kept in the cache, since the manifest gets published and must tell nothing of the secrets.
Without it, the file counts as unsafe.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.model.audience import for_audience, secret_parts
from generator.model.game import Game
from generator.model.secrets import GM
from generator.pipeline.cache import Cache


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Edition:
    """`secrets` is a digest of all that the players' copy leaves out, or empty if that is nothing.

    `quoted` is the stamp of an older edition, for files that show some of that too.
    `title` and `source`, the game's folder, serve to recognise its output after that folder is renamed.
    """

    public: str
    secrets: str
    title: str
    source: Path | None
    quoted: str = ""

    @property
    def stamp(self) -> str:
        return self.public + self.quoted

    @staticmethod
    def of(whole: Game) -> "Edition":
        """`whole` was loaded for the players, in its own language, and still has its secrets."""
        public, secrets = for_audience(whole), secret_parts(whole)
        # A set has no fixed order, and translations come and go without changing what is secret.
        digest = _digest(replace(public, icons=frozenset(), languages=()))
        source = Path(whole.place.file).resolve().parent if whole.place else None
        return Edition(digest, _digest(secrets) if secrets else "", whole.title, source)

    def was_called(self, game_id: str, title: str) -> bool:
        """Whether output with that id and title is this game's, from before its folder was renamed."""
        return title == self.title and not (self.source and (self.source.parent / game_id).is_dir())

    def quoting(self, older: "Edition") -> "Edition":
        return replace(self, quoted=older.public)

    def remember(self, cache: Cache | None) -> None:
        if cache and self.secrets:
            cache.put(cache.path((self.stamp, self.secrets)), True)

    def allows(self, stamp: str, cache: Cache | None) -> bool:
        """Whether a file with that stamp is known to hold none of this edition's secrets."""
        if stamp == self.public or not self.secrets:
            return True
        return bool(cache and cache.get(cache.path((stamp, self.secrets))))


def editions_of(wholes: Iterable[Game]) -> Mapping[str, Edition]:
    """The `Edition` of each game that was loaded for the players in its own language, by the game's id."""
    return {one.id: Edition.of(one) for one in wholes if one.audience != GM and not one.is_translation}
