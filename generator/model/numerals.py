"""Numerals that read from left to right in every language."""

import re

from generator.model.languages import SIGNED_NUMBER

_DICE = r"[0-9]{0,9}[dD](?:[0-9]{1,9}|[%F])(?:[a-z]{1,2}[0-9]{0,9})?"
_TERM = rf"(?:{_DICE}|[0-9]{{1,9}}(?:[.,][0-9]{{1,9}}){{0,3}}%?)"
_JOIN = "[-+−–‒—×*/]"
_START = r"(?:(?<![\w=])[-+−]|(?<![0-9A-Za-z]))"

# A range, a sum, dice or a signed number. In right-to-left text, Unicode's rules would turn 4–5 into 5–4.
# A dash with spaces round it may be punctuation, so it joins only dice, or two numbers with nothing else beside them.
LEFT_TO_RIGHT_NUMERALS = re.compile(
    rf"\A\s*{_TERM} [-–] {_TERM}\s*\Z"
    rf"|{_START}{_DICE}(?: ?[+−×*] ?{_TERM}|{_JOIN}{_TERM})*(?![0-9A-Za-z])"
    rf"|{_START}{_TERM}(?:{_JOIN}[+−]?{_TERM})+(?:\+(?!\w))?"
    rf"|{SIGNED_NUMBER.pattern}"
)
