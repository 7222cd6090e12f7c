"""Tells whether a file that was written for the players may hold something that has since become the GM's.

The output folder's manifest gives each file a stamp: a digest of the players' copy that it was made from. Such a file
is known to be safe while the players' copy is the same, or while the secrets are as they were when it was written.
That second fact is kept in the cache, since the manifest gets published and must tell nothing of the secrets.
Without it, the file counts as unsafe.
"""

import hashlib
from dataclasses import dataclass, replace

from generator.model.audience import for_audience, secret_parts
from generator.model.game import Game
from generator.pipeline.cache import Cache


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Edition:
    """`secrets` is a digest of all that the players' copy leaves out, or empty if that is nothing.

    `quoted` is the stamp of an older edition, for files that show some of that too.
    """

    public: str
    secrets: str
    quoted: str = ""

    @property
    def stamp(self) -> str:
        return self.public + self.quoted

    @staticmethod
    def of(whole: Game) -> "Edition":
        """`whole` was loaded for the players, in its own language, and still has its secrets."""
        public, secrets = for_audience(whole), secret_parts(whole)
        # A set has no fixed order, and translations come and go without changing what is secret.
        return Edition(_digest(replace(public, icons=frozenset(), languages=())), _digest(secrets) if secrets else "")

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
