"""Recognises the words with which people mark something as the GM's, or as not for publishing.

Each function suits one place that a mark can stand in. Markup, such as a callout's kind or a front matter key, is read
most freely. Running text is read most strictly, since rules speak of the GM and of secrets all the time.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache


class Marking(IntEnum):
    """How sure it is that something is the GM's. A doubtful one is reported as an error, and never guessed at."""

    NONE = 0
    DOUBTFUL = 1
    GM = 2


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_GM = _set("gm dm gamemaster dungeonmaster referee spielleiter spielleitung spielleiterin")
# What other languages and games call the GM. Most are also ordinary words, or characters in a game.
_FOREIGN_TITLES = _set("sl mj mg dj meister maitre mestre narrador arbitro mistrz spelledare мастер ведущии гм")
_OTHER_TITLES = _FOREIGN_TITLES | _set(
    "keeper narrator storyteller warden judge master mc ref moderator facilitator loremaster"
)
_SECRET = _set(
    "secret spoiler private confidential classified hidden hide redacted internal"
    " geheim geheimnis secreto segreto segredo oculto prive privat privado tajne секрет"
)
_UNPUBLISHED = _set("draft wip unpublished unpublish unfinished unreleased nopublish entwurf brouillon borrador")
_PUBLISHED = _set("publish published public visible share")
_TO_PLAYERS = _set("player facing show for")
_PLAYERS = _set("all everyone everybody player public both any")
_AUDIENCE_KEYS = _set("audience visibility access privacy permission")
_TAG_KEYS = _set("tag cssclass cssclasse status state stage for")
# Keys that sort or describe a thing, and so mark it only with an outright warning.
_DESCRIBING_KEYS = _set("type kind category categorie group note comment remark who")
# Keys that may mean "leave this out" if they are true.
_EXCLUDING_KEYS = _set("exclude excluded ignore ignored unlisted")
# Keys that may mean the same if they are false.
_INCLUDING_KEYS = _set("revealed players print")
_FOREIGN_ONLY = _set("nur seulement uniquement reserve solo apenas")
# Words that make a title into a warning: "GM only", "DM's notes".
_ONLY = _FOREIGN_ONLY | _set("only eye note info information knowledge stuff section content")
_FILLER = _set("for the to a is of and keep top warning alert ahead block fur den pour le para el au")
_YES = _set("true yes y on x ✓ ✔ ja oui si sim tak wahr vrai verdadero да")
_NO = _set("false no n off never nein non nao nie falsch faux falso нет")

_NOT_FOR_PLAYERS = re.compile(
    r"(not for|no|hide from|hidden from|secret from|keep from|(do not|dont) (show|tell)( to)?) (the )?player( eye)?"
    r"|player (stop|(do not|dont) read|keep out)( reading)?( here| this| further| on)*"
    r"|(do not|dont|no|not for) (publish|publishing|publication)( this)?"
    r"|(stop|stop reading|(do not|dont) read)( here| this| further| on)* if (you are|youre) a player"
    r"|if (you are|youre) a player (stop|(do not|dont) read)( reading)?( here| this| further| on| now)*"
    r"|not (public|published)|behind the screen"
)
_GM_SLIP = re.compile(r"g+m+|d+m+|gn|dn|fm|hm")
_LAST_BRACKETS = re.compile(r"\(([^()]{2,30})\)[*_ ]*$")
# Before "GM" at the end of a name, these show that the GM is its subject: `playing-without-a-gm`.
_BEFORE_A_SUBJECT = _FILLER | _set("as no non with without your one new good being playing")
_LONGEST_LABEL = 60
_NEAR = 0.82


@lru_cache(maxsize=4096)
def _words(label: str) -> tuple[str, ...]:
    """`GM's Notes`, `gmNotes` and `G.M. notes` all give `gm` and `note`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[: 2 * _LONGEST_LABEL])
    text = re.sub(r"[\u0300-\u036f]|['’]s\b|['’]", "", unicodedata.normalize("NFKD", text).casefold())
    text = re.sub(r"(?<![^\W_])([gd])[. ]+m(?![^\W_])", r"\1m", text)
    text = re.sub(r"(game|dungeon)s?[\W_]*master", r"\1master", text)
    text = re.sub(r"(?<![^\W_])(for)?([gd]m|gamemaster)s?(only|note|eye|secret|info)", r"\2 \3", text)
    return tuple(re.sub(r"(?<=..)(?<![isu])s$", "", word) for word in re.findall(r"[^\W_]+", text))


def _is_near(word: str, known: Iterable[str]) -> bool:
    """Whether it is one of the longer known words with a slip of typing. The first letter is seldom wrong."""
    return any(
        one[0] == word[:1] and (sorted(one) == sorted(word) or SequenceMatcher(None, one, word).ratio() >= _NEAR)
        for one in known
        if len(one) > 4
    )


def _has(words: Collection[str], *known: frozenset[str]) -> bool:
    return any(not one.isdisjoint(words) for one in known)


def _only_has(words: Collection[str], *known: frozenset[str]) -> bool:
    return bool(words) and all(any(word in one for one in known) for word in words)


def is_warning(label: str) -> bool:
    """Whether a whole phrase of running text warns players off, as "GM only" and "Spoilers" do and "GM" does not."""
    if len(label) > _LONGEST_LABEL:
        return False
    words = _words(label)
    if _NOT_FOR_PLAYERS.fullmatch(" ".join(words)):
        return True
    if not _only_has(words, _GM, _OTHER_TITLES, _SECRET, _ONLY, _FILLER):
        return False
    is_gms = _has(words, _GM) and _has(words, _ONLY, _SECRET)
    is_gms |= _has(words, _OTHER_TITLES) and "only" in words
    is_gms |= _has(words, _FOREIGN_TITLES) and _has(words, _FOREIGN_ONLY)
    return is_gms or "spoiler" in words


def is_note_to_gm(label: str) -> bool:
    """Whether a whole label is like "Keeper's note", under another game's name for the GM."""
    words = _words(label)
    return "note" in words and _has(words, _OTHER_TITLES) and _only_has(words, _OTHER_TITLES, _ONLY, _FILLER)


def gm_suffix(title: str) -> str:
    """The "(GM)", "(secret)" or "(draft)" that ends a title. In "The Game Master (GM)" it is an abbreviation."""
    found = _LAST_BRACKETS.search(title)
    if found and _only_has(_words(found[1]), _UNPUBLISHED | {"secret"}):
        return found[0]
    if not found or not names_gm(found[1]) or _words(found[1])[0] == "the":
        return ""
    before = title[: found.start()]
    initials = "".join(word[0] for word in re.findall(r"\w+", before)[-2:])
    is_abbreviation = initials.casefold() == found[1].casefold() or _has(_words(before)[-1:], _GM, _OTHER_TITLES)
    return "" if is_abbreviation else found[0]


def names_gm(label: str) -> bool:
    """Whether a whole label is a warning, or just names the GM: "GM", "For the DM"."""
    words = _words(label)
    return is_warning(label) or (_has(words, _GM) and _only_has(words, _GM, _FILLER))


def is_secret_label(label: str) -> bool:
    """Whether a whole label says nothing but that something is the GM's or secret: "GM", "Secret", "Private notes"."""
    words = _words(label)
    if words == ("private", "eye"):
        return False
    return names_gm(label) or (_has(words, _SECRET) and _only_has(words, _SECRET, _ONLY, _FILLER))


def of_label(label: str) -> Marking:
    """A whole tag, class, key or folder's name."""
    words = _words(label)
    if is_secret_label(label) or (_has(words, _UNPUBLISHED) and _only_has(words, _UNPUBLISHED, _ONLY, _FILLER)):
        return Marking.GM
    rest = [word for word in words if word not in _ONLY and word not in _FILLER]
    is_slip = len(rest) == 1 and _is_near(rest[0], _GM | _SECRET | _UNPUBLISHED)
    return Marking.DOUBTFUL if is_slip else Marking.NONE


def of_markup(name: str) -> Marking:
    """A callout's kind, or the like. Any word of it counts: `gm-tip`, `ad-secret`."""
    words = _words(name)
    if _has(words, _GM, _SECRET, _UNPUBLISHED) or is_warning(name):
        return Marking.GM
    if _has(words, _OTHER_TITLES):
        return Marking.DOUBTFUL
    is_slip = any(_GM_SLIP.fullmatch(word) or _is_near(word, _GM | _SECRET | _UNPUBLISHED) for word in words)
    return Marking.DOUBTFUL if is_slip else Marking.NONE


def of_file_name(name: str, is_folder: bool) -> Marking:
    """Without its ending. A file called `gm` or `03-secrets` may be a chapter of rules about those things."""
    bare = re.sub(r"^\d+[-_. ]+", "", name)
    if any(map(is_warning, (bare, *re.split(r"[()\[\]]| - ", bare)))):
        return Marking.GM
    if any(of_label(one) is Marking.GM for one in re.findall(r"[(\[.]([^()\[\].]+)", bare)):
        return Marking.GM
    if of_label(bare) is not Marking.GM:
        return Marking.DOUBTFUL if _has_marking_at_an_end(bare, is_numbered=bare != name) else Marking.NONE
    if is_folder:
        return Marking.GM
    return Marking.NONE if names_gm(bare) or bare != name else Marking.DOUBTFUL


def _has_marking_at_an_end(name: str, is_numbered: bool) -> bool:
    """For a longer name with no brackets round its marking: `plot-gm-only`, `DRAFT plot`, `map_GM`."""
    words = _words(name)
    if len(words) < 2:
        return False
    ends = (end for length in (2, 3, 4) for end in (words[:length], words[-length:]))
    if any(is_warning(" ".join(end)) for end in ends):
        return True
    typed = re.findall(r"[^\W_]+", name)
    if not name.isupper() and any(word.isupper() and word.lower() in _SECRET | _UNPUBLISHED for word in typed):
        return True
    return not is_numbered and words[-1] in ("gm", "dm") and words[-2] not in _BEFORE_A_SUBJECT


def of_audience(value: str) -> Marking:
    """What an `audience` says. Every game has its own name for the GM, so anything unknown is doubtful."""
    words = _words(value)
    if _only_has(words, _PLAYERS, _FILLER, _ONLY) and _has(words, _PLAYERS):
        return Marking.NONE
    return Marking.GM if of_label(value) is Marking.GM else Marking.DOUBTFUL


def of_setting(key: str, values: Collection[str]) -> Marking:
    """Another program's key and its values, such as `draft: true`, `published: false` or `tags: [gm]`."""
    words = [word for word in _words(key) if word not in ("is", "dg", "to")]
    said = {value.strip().casefold() for value in values} - {""}
    if not words or not said:
        return Marking.NONE
    if is_audience_key(key):
        return Marking.DOUBTFUL if any(of_audience(one) for one in said if not one.isdigit()) else Marking.NONE
    if _only_has(words, _DESCRIBING_KEYS):
        return Marking.DOUBTFUL if any(is_warning(one) and len(_words(one)) > 1 for one in said) else Marking.NONE
    if (_only_has(words, _EXCLUDING_KEYS) and said & _YES) or (key.casefold() in _INCLUDING_KEYS and said & _NO):
        return Marking.DOUBTFUL
    if _only_has(words, _AUDIENCE_KEYS, _TAG_KEYS):
        return max(map(of_label, said))
    if marking := of_label(key):
        is_set = any(
            re.split("[ ,!]", one)[0] in _YES or sorted(one) == sorted("true") or of_label(one) for one in said
        )
        return marking if is_set else Marking.DOUBTFUL if "1" in said else Marking.NONE
    marking = _of_publishing_key(words)
    return marking if said & _NO else min(marking, Marking.DOUBTFUL) if "0" in said else Marking.NONE


def _of_publishing_key(words: list[str]) -> Marking:
    """What it means if this key is false. `player` alone may tell a character from a monster."""
    if _only_has(words, _PUBLISHED, _TO_PLAYERS) and (_has(words, _PUBLISHED) or len(words) > 1):
        return Marking.GM
    return Marking.DOUBTFUL if len(words) == 1 and _is_near(words[0], ("published", "publish")) else Marking.NONE


def is_audience_key(key: str) -> bool:
    """`audience`, or a slip for it."""
    return _is_near("".join(_words(key)), ("audience",))
