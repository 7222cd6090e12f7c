"""Parse an expression into a tree of `Term`s, by recursive descent from the loosest operator to the tightest."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from . import limits
from . import scanner as sign
from .errors import DiceError
from .pieces import Face, symbol_name
from .syntax import FUNCTIONS, KEEPS, POOL_FUNCTIONS, Term

T = TypeVar("T")
_USAGE = {
    "abs": "Write it as abs(1d6 - 1d6).",
    "count": "Write it as count(5d6 >= 4) or count(3d[hit, miss], hit). The number of dice in a pool is size(5d6).",
    "reroll": "Write it as reroll(5d6 < 3), or reroll(3d[hit, miss], miss) for a symbol.",
    "highest": "Write it as highest(2d6 + 1d8). The larger of two numbers is max(2d6, 1d8).",
    "lowest": "Write it as lowest(2d6 + 1d8). The smaller of two numbers is min(2d6, 1d8).",
    "max": "Write it as max(2d6, 1d8). The highest die of a pool is highest(2d6).",
    "min": "Write it as min(2d6, 1d8). The lowest die of a pool is lowest(2d6).",
    "size": "Write it as size(2d6 + 1d8).",
    "cancel": "Write it as cancel(4d6, 2d6).",
    "draw": "Write it as draw(5, deck), with the id of a deck in prints.yaml.",
    "explode": "Write it as explode(6d10 >= 9). Dice that explode on their highest face alone are 6d10!.",
    "matches": "Write it as matches(5d6).",
    "nth": "Write it as nth(4d6, 2), for the second highest.",
    "paired": "Write it as paired(3d6 > 2d6).",
    "run": "Write it as run(5d6).",
    "sets": "Write it as sets(5d6, 2), for groups of two or more.",
}
_FACES_HINT = "Write faces as in d[0, 1, 1] or d[[], hit, [hit, hit]], or a die's id as in d[battle]."


@lru_cache(maxsize=2048)
def parse(source: str, part: str = "") -> Term:
    """Parse `source`. `part` says which part of a roll it is, for errors."""
    try:
        return _Parser(source).whole_expression()
    except DiceError as error:
        raise DiceError(error.message, error.hint, source, error.position, part) from None


class _Parser(sign.Scanner):
    """Each method parses one form at the current position. Those that may give None do so if it is not there."""

    nesting = 0

    def whole_expression(self) -> Term:
        if len(self.source) > limits.LENGTH:
            raise self.error(f"An expression can be at most {limits.LENGTH} characters", at=limits.LENGTH)
        if self.finished:
            raise self.error("The expression is empty", "Write dice such as 2d6 + 1.", 0)
        term = self.or_expression()
        if not self.finished:
            raise self.unexpected()
        return term

    def term(self, kind: str, args: tuple[Term, ...], start: int, at: int, text: str = "") -> Term:
        """Make a term that ends where the scanner has got to."""
        depth = 1 + max((arg.depth for arg in args), default=-1)
        if depth > limits.DEPTH:
            raise self.error(f"An expression can chain at most {limits.DEPTH} operations", at=at)
        return Term(kind, args, text, start, at, self.end, depth)

    def constant(self, value: int, at: int) -> Term:
        return self.term("number", (), at, at, str(value))

    def chain(self, operators: re.Pattern[str], operand: Callable[[], Term]) -> Term:
        """Parse operands joined by operators of one precedence, from left to right."""
        start, left = self.position, operand()
        while self.sees(operators):
            at, kind = self.position, self.take(operators)
            left = self.term(kind, (left, operand()), start, at)
        return left

    def prefixed(self, operators: re.Pattern[str], operand: Callable[[], Term]) -> Term:
        """Parse an operand with any number of `-`, `+` or `not` before it."""
        prefixes = []
        while self.sees(operators):
            prefixes.append((self.position, self.take(operators)))
        term = operand()
        for at, prefix in reversed(prefixes):
            if prefix != "+":
                term = self.term("negate" if prefix == "-" else "not", (term,), at, at)
        return term

    def or_expression(self) -> Term:
        return self.chain(sign.OR, self.and_expression)

    def and_expression(self) -> Term:
        return self.chain(sign.AND, lambda: self.prefixed(sign.NOT, self.comparison))

    def comparison(self) -> Term:
        start, left = self.position, self.sum()
        at = self.position
        if kind := self.take(sign.COMPARISON):
            left = self.term(kind, (left, self.sum()), start, at)
            if self.sees(sign.COMPARISON):
                raise self.error("Comparisons cannot be chained", "Join them with “and”: 3 < x and x < 6.")
        return left

    def sum(self) -> Term:
        return self.chain(sign.SUM, self.product)

    def product(self) -> Term:
        return self.chain(sign.PRODUCT, lambda: self.prefixed(sign.SUM, self.modified))

    def modified(self) -> Term:
        """Parse dice or a value, followed by a card's field and modifiers such as `kh3`."""
        start, term = self.position, self.dice()
        if self.sees(sign.FIELD):
            at, field = self.position + 1, self.take(sign.FIELD)
            term = self.term("field", (term,), start, at, field[1:])
        while self.sees(sign.MODIFIER):
            at, kind = self.position, self.take(sign.MODIFIER)
            if kind in KEEPS:
                number = self.number() or self.bracket() or self.constant(1, at)
                term = self.term(kind, (term, number), start, at)
            elif kind in ("!", "!!"):
                term = self.term(kind, (term,), start, at)
            else:
                comparison = self.take(sign.COMPARISON)
                if not comparison and (kind == "cs" or not self.sees(sign.NUMBER)):
                    example = "5d10cs>=8" if kind == "cs" else f"2d6{kind}<3"
                    raise self.error(f"“{kind}” needs a comparison", f"Write it as {example}.")
                term = self.term(kind, (term, self.target()), start, at, comparison or "==")
        return term

    def target(self) -> Term:
        """Parse what follows the comparison in `cs`, `ro` or `rr`."""
        at = self.position
        negative = self.take(sign.MINUS)
        target = None if self.sees(sign.DIE) else self.number() or self.bracket() or self.name()
        if not target or self.sees(sign.DIE):
            hint = "Anything longer than a number or a name goes in brackets: 5d6cs>=(1d6)."
            raise self.error("A number to compare each die with is missing", hint, at)
        return self.term("negate", (target,), at, at) if negative else target

    def dice(self) -> Term:
        """Parse dice such as `3d6`, or else a number, a bracket or a name."""
        start = self.position
        count = self.number() or self.bracket()
        at = self.position
        if not self.take(sign.DIE):
            value = count or self.name()
            if not value:
                found = "The expression ends" if self.finished else f"{self.next_character()} stands"
                raise self.error(f"{found} where a number, a die or a name belongs")
            return value
        if self.sees(sign.OPEN_LIST):
            return self.custom(count or self.constant(1, at), start)
        after = self.position
        special = self.take(sign.SPECIAL_SIDES)
        if special:
            sides: Term | None = self.constant({"f": 3, "%": 100, "66": 36}[special], after)
        else:
            sides = self.number() or self.bracket()
        if not sides:
            raise self.error("A die needs a number of sides", "Write d6, d20, dF, d% or d(sides).", at + 1)
        return self.term("dice", (count or self.constant(1, at), sides), start, start, special.strip("%"))

    def custom(self, count: Term, start: int) -> Term:
        """Parse the square brackets of a custom die, which hold its id or its faces."""
        at = self.position + 1
        items = self.listed(lambda: self.listed(self.mark) if self.sees(sign.OPEN_LIST) else self.mark())
        if not items:
            raise self.error("A die needs at least 1 face", _FACES_HINT, at)
        if len(items) == 1 and isinstance(items[0], str):
            return self.term("custom", (count,), start, at, items[0])
        faces = tuple(Face.showing(item if isinstance(item, list) else [item]) for item in items)
        return self.term("custom", (count,), start, start)._replace(faces=faces)

    def listed(self, item: Callable[[], T]) -> list[T]:
        """Parse items in square brackets, parted by commas."""
        opened, items = self.position, []
        self.take(sign.OPEN_LIST)
        while not self.take(sign.CLOSE_LIST):
            if self.finished:
                raise self.error("This bracket is never closed", at=opened)
            items.append(item())
            if not (self.take(sign.COMMA) or self.sees(sign.CLOSE_LIST) or self.finished):
                raise self.error(f"{self.next_character()} stands where a comma or ] belongs", _FACES_HINT)
        return items

    def mark(self) -> int | str:
        """Parse one number or symbol on a face."""
        at = self.position
        if digits := self.take(sign.FACE_NUMBER):
            if abs(int(digits)) > limits.FACE_NUMBER:
                raise self.error(f"A number on a face can be at most {limits.FACE_NUMBER:,} from zero", at=at)
            if self.sees(sign.LABEL):
                raise self.error("A comma is missing here", _FACES_HINT)
            return int(digits)
        label = self.label("A number or a symbol is missing here", _FACES_HINT)
        if " " in label and self.source[at].isalnum():
            raise self.error("A comma is missing here", _FACES_HINT, at + label.index(" "))
        if re.fullmatch(r"[0-9]+-[0-9]+", label):
            raise self.error("A die's faces cannot be a range", "Write each one out: d[2, 3, 4].", at)
        return label

    def label(self, message: str, hint: str) -> str:
        if label := self.take(sign.LABEL).strip("\"'“”"):
            return label
        raise self.error(message, hint)

    def number(self) -> Term | None:
        at, digits = self.position, self.take(sign.NUMBER)
        if digits and int(digits) > limits.NUMBER:
            raise self.error(f"A number can be at most {limits.NUMBER:,}", at=at)
        return self.constant(int(digits), at) if digits else None

    def bracket(self) -> Term | None:
        if not self.sees(sign.OPEN):
            return None
        opened = self.open()
        term = self.or_expression()
        self.close(opened)
        return term

    def open(self) -> int:
        at = self.position
        self.nesting += 1
        if self.nesting > limits.NESTING:
            raise self.error(f"Brackets can be nested at most {limits.NESTING} deep")
        self.take(sign.OPEN)
        return at

    def close(self, opened: int) -> None:
        if self.finished:
            raise self.error("This bracket is never closed", at=opened)
        if not self.take(sign.CLOSE):
            raise self.unexpected()
        self.nesting -= 1

    def name(self) -> Term | None:
        at, name = self.position, self.take(sign.NAME)
        if not name:
            return None
        if name in FUNCTIONS or (name in POOL_FUNCTIONS and self.sees(sign.OPEN)):
            return self.call(name, at)
        if sign.is_reserved(name):
            raise self.error(f"“{name}” stands where a number, a die or a name belongs", at=at)
        if self.sees(sign.OPEN):
            hint = f"The functions are {', '.join(sorted(FUNCTIONS + POOL_FUNCTIONS))}. Multiply with *."
            raise self.error(f"There is no function called “{name}”", hint, at)
        return self.term("name", (), at, at, name)

    def call(self, name: str, at: int) -> Term:
        if not self.sees(sign.OPEN):
            raise self.error(f"“{name}” needs brackets after it", _USAGE[name], at)
        opened = self.open()
        args = [self.or_expression()]
        is_test = bool(sign.COMPARISON.fullmatch(args[0].kind))
        if name == "draw" or (name in ("count", "reroll") and not is_test and self.sees(sign.COMMA)):
            return self.call_with_label(name, args[0], at, opened)
        while self.take(sign.COMMA):
            args.append(self.or_expression())
        self.close(opened)
        if name in ("min", "max"):
            if len(args) < 2:
                raise self.error(f"“{name}” needs two or more numbers", _USAGE[name], at)
        elif name in ("cancel", "nth", "sets"):
            if len(args) != 2:
                raise self.error(f"“{name}” takes two things", _USAGE[name], at)
        elif len(args) > 1:
            raise self.error(f"“{name}” takes one thing, not a list", _USAGE[name], args[1].start)
        if name not in ("count", "reroll", "explode", "paired"):
            return self.term(name, tuple(args), at, at)
        if not is_test:
            raise self.error(f"“{name}” needs one comparison for each die", _USAGE[name], args[0].at)
        kind = {"count": "cs", "reroll": "ro", "explode": "!"}.get(name, name)
        return self.term(kind, args[0].args, at, at, args[0].kind)

    def call_with_label(self, name: str, first: Term, start: int, opened: int) -> Term:
        """Parse the rest of a call whose second argument is a deck or a symbol, and so is not an expression."""
        missing = "A deck is missing here" if name == "draw" else "A symbol is missing here"
        if not self.take(sign.COMMA):
            raise self.error(missing, _USAGE[name])
        at, label = self.position, self.label(missing, _USAGE[name])
        if self.sees(sign.COMMA):
            raise self.error(f"“{name}” takes two things", _USAGE[name])
        self.close(opened)
        kind = {"count": "symbol", "reroll": "ro symbol"}.get(name, name)
        return self.term(kind, (first,), start, at, label if name == "draw" else symbol_name(label))
