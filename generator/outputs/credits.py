"""Who is owed credit, in the words that every PDF, page and export carries."""

from collections.abc import Iterable

from generator import bundled
from generator.model.game import Game, Words
from generator.model.icons import OwnIcon
from generator.model.secrets import GM


def edition(game: Game) -> str:
    """The game's version, marked as the GM's copy if it is one. Empty if there is nothing to say."""
    version = game.version and game.words("version", version=game.version)
    return " · ".join(filter(None, (game.words("gm-copy") if game.audience == GM else "", version)))


def short_version(game: Game) -> str:
    """The version as printed on a card. One that starts with a digit gets a prefix, such as `v`."""
    return game.words("version-short", version=game.version) if game.version[:1].isdigit() else game.version


def notice(game: Game) -> str:
    """The game's edition, authors, terms and original, as one run of text. Empty if it names none."""
    credits, words = game.credits, game.words
    parts = (
        edition(game) and f"{edition(game)}.",
        credits.authors and words("by", title=game.title, authors=", ".join(credits.authors)),
        credits.notice,
        credits.licence and words("licence", licence=credits.licence),
        credits.original and words("original", address=credits.original),
    )
    return " ".join(part for part in parts if part)


def icon_credit(icons: Iterable[str], words: Words) -> str:
    """The sentence that credits the authors of these icons. Empty if all are the game's own."""
    authors = sorted(
        {author for icon in icons if not isinstance(icon, OwnIcon) for author in bundled.icon_authors()[icon]}
    )
    return words("icons-by", authors=", ".join(a.replace("-", " ").title() for a in authors)) if authors else ""
