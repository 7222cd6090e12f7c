"""The tokens of the dice notation, and the hints for forms that other dice rollers use."""

import re

from .errors import DiceError
from .syntax import FUNCTIONS

_FLAGS = re.IGNORECASE
_LETTER = r"[^\W\d]"
_MODIFIERS = "kh|kl|dh|dl|cs|ro|rr"
_WORD_END = rf"(?=(?:{_MODIFIERS})*(?!{_LETTER}))"

SPACE = re.compile(r"[\s\u200b\u2060\ufeff]*")
NUMBER = re.compile(r"[0-9]+")
NAME = re.compile(rf"{_LETTER}\w*")
DIE = re.compile(rf"d(?=[0-9%(]|f{_WORD_END}|(?!\w))", _FLAGS)
SPECIAL_SIDES = re.compile(r"f|%|66(?![0-9])", _FLAGS)
MODIFIER = re.compile(rf"(?:{_MODIFIERS}){_WORD_END}|!!?(?!=(?!=))", _FLAGS)
COMPARISON = re.compile(r"[<>!=]=|<(?!>)|>|=(?![<>])|[≤≥≠]")
SUM = re.compile(r"[-+]")
PRODUCT = re.compile(r"[*/]")
OPEN, CLOSE, COMMA, MINUS = (re.compile(re.escape(sign)) for sign in "(),-")
OPEN_LIST, CLOSE_LIST = re.compile(r"\["), re.compile(r"\]")
FIELD = re.compile(rf"\.{_LETTER}\w*")
FACE_NUMBER = re.compile(r"[-+]?[0-9]+(?![\w-])")
# A symbol, or the id of a die or a deck. It stands alone between commas and brackets, so `-` is part of it.
LABEL = re.compile(r"""\w[\w-]*(?: +\w[\w-]*)*|"[^"]+"|“[^”]+”|'[^']+'""")
AND, OR, NOT = (re.compile(rf"{word}\b", _FLAGS) for word in ("and", "or", "not"))

# Each typographic sign becomes exactly one plain character, so that positions in errors stay right.
_TYPOGRAPHY = str.maketrans("−–—‐‑×·÷", "-----**/")
_SPELLINGS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}

# Mistakes where an operator belongs, as (pattern, message, hint). `{before}` is the dice or value before it.
_ADVICE = (
    (r"k(?P<n>[0-9]*)(?![a-z])", "Dice rollers disagree on what “k” keeps",
     "Write {before}kh{n} to keep the highest, or {before}kl{n} to keep the lowest."),
    (r"r(?P<n>(?:[<>=]=?)?[0-9]+)", "Dice rollers disagree on how often “r” rerolls",
     "Write {before}ro{n} to reroll once, or {before}rr{n} to reroll until it stops."),
    (r"(?<=[0-9])d(?P<n>[0-9]+)", "Dice rollers disagree on what a second “d” means",
     "Write {before}dl{n} to drop the lowest, {before}dh{n} to drop the highest, or + to add a die."),
    (r"d[0-9%(]", "An operator is missing before this die",
     "Join dice with +. A name for the number of dice goes in brackets, as in (skill)d6."),
    (r"(?<=[0-9)])d(?P<n>[a-z_]\w*)", "A die needs a number of sides",
     "A name for the number of sides goes in brackets: {before}d({n})."),
    (r"x(?![a-z])", "“x” is not an operator", "Multiply with *, or explode dice with !."),
    (r"[.,][0-9]", "Only whole numbers can be used", "Write 1000 without a comma, and a half as / 2."),
    (r"=>|=<|<>", "This is not a comparison", "The comparisons are ==, !=, <, <=, > and >=."),
    (r"&|\|", "This is not an operator", "Write “and” or “or”."),
    (r"\^", "There are no powers in dice expressions", ""),
    (r"[\[\]{}]", "Only round brackets can be used",
     "A mixed pool is written (1d6 + 1d8)kh1. Square brackets go after d, for a die's faces: 2d[0, 1, 1]."),
    (r"\)", "This bracket closes nothing", ""),
    (r"(?<=!)(?P<n>[0-9]+)", "Dice rollers disagree on what a number after “!” means",
     "Write explode({pool} >= {n}) to explode on {n} or more, explode({pool} == {n}) to explode on {n} alone, "
     "or {before} >= {n} to compare the total."),
    (r"[\w(]", "An operator is missing here",
     "Operators are + - * / and the comparisons. Dice take kh, kl, dh, dl, cs, ro, rr, ! and !!."),
)  # fmt: skip


def is_reserved(name: str) -> bool:
    """Whether an expression would read this lower-case name as part of the notation."""
    return name in (*FUNCTIONS, "and", "or", "not") or bool(DIE.match(name))


class Scanner:
    """A position in an expression. The parser asks for one token at a time, since `d` and `kh` depend on context."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.text = source.translate(_TYPOGRAPHY)
        self.end = 0  # where the last token ended
        self.position = 0  # where the next token starts, after any spaces
        self._skip_spaces()

    def _skip_spaces(self) -> None:
        spaces = SPACE.match(self.text, self.end)
        self.position = spaces.end() if spaces else self.end

    @property
    def finished(self) -> bool:
        return self.position == len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.match(self.text, self.position))

    def take(self, pattern: re.Pattern[str]) -> str:
        """Move past `pattern` and give it in its plain spelling, or give "" if it is not next."""
        found = pattern.match(self.text, self.position)
        if not found:
            return ""
        self.end = found.end()
        self._skip_spaces()
        return _SPELLINGS.get(found[0], found[0].casefold())

    def error(self, message: str, hint: str = "", at: int | None = None) -> DiceError:
        return DiceError(message, hint, self.source, self.position if at is None else at)

    def unexpected(self) -> DiceError:
        """Make the error for text that follows a complete value but is no operator or modifier."""
        for pattern, message, hint in _ADVICE:
            if found := re.compile(pattern, _FLAGS).match(self.text, self.position):
                before = re.split(r"[\s+*/,-](?![^(]*\))", self.text[: self.end])[-1]
                while before.count("(") > before.count(")"):
                    before = before.partition("(")[2]
                return self.error(message, hint.format(before=before, pool=before.rstrip("!"), **found.groupdict()))
        return self.error(f"{self.next_character()} has no meaning here")

    def next_character(self) -> str:
        character = self.source[self.position]
        return f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
