"""Describe a roll in words, so that its author can see whether it means what they intended."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce

from .model import Mechanic
from .parser import parse
from .phrases import ENGLISH
from .pieces import Pieces, find_piece
from .syntax import ARITHMETIC, COMPARISONS, KEEPS, Term

_RELATIONS = {"==": "equal", "!=": "not", "<": "below", "<=": "at-most", ">": "above", ">=": "at-least"}
_SIGNS = {"+": "plus", "-": "minus", "*": "multiplied", "/": "divided"}
# The keys of each modifier's phrases: as an instruction, and as a participle.
_MODIFIERS = {
    **dict.fromkeys(KEEPS, ("drop", "dropping")),
    **dict.fromkeys(("kh", "kl"), ("keep", "keeping")),
    "ro": ("reroll-once", "rerolling-once"),
    "rr": ("reroll", "rerolling"),
    "!": ("explode", "exploding"),
    "!!": ("compound", "compounding"),
}
_POOLS = ("dice", "custom", "draw", "field", "cancel", "ro symbol", *_MODIFIERS)
_QUESTIONS = ("cs", "highest", "lowest", "size")
_LOGIC = (*COMPARISONS, "and", "or", "not")
_BLANK = re.compile(r"\{(\w+)\}")
Phrases = Mapping[str, str]


def describe(
    mechanic: Mechanic, values: Mapping[str, int | str], phrases: Phrases = ENGLISH, names: Phrases | None = None
) -> str:
    """Describe a roll in sentences. The last has no full stop, so that a single one can serve as a heading.

    `names` are what to call inputs and outcomes, in place of their ids.
    """
    numbers = {name.casefold(): value for name, value in values.items() if not isinstance(value, str)}
    words = _Describer(numbers, mechanic.pieces, phrases, names or {})
    named = [(name, text) for name, text in (*values.items(), *mechanic.lets) if isinstance(text, str)]
    terms = {name.casefold(): parse(text) for name, text in named}
    for name, term in terms.items():
        words.define(name, term)
    sentences = [words.definition(name, term) for name, term in terms.items()]
    score = parse(mechanic.score)
    sentences.append(words.instructions(score) or words.say("score-is", value=words.noun(score)))
    for index, (condition, outcome) in enumerate(mechanic.first):
        parts = {"condition": words.clause(parse(condition)), "outcome": words.names.get(outcome, outcome)}
        sentences.append(words.say("else-if" if index else "if", **parts))
    return ". ".join(sentence[:1].upper() + sentence[1:] for sentence in sentences)


def describe_repeat(
    step: str,
    steps: Mapping[str, int],
    start: int,
    rolls: int,
    phrases: Phrases = ENGLISH,
    names: Phrases | None = None,
) -> str:
    words = _Describer({}, Pieces(), phrases, names or {})
    moves = [
        words.say("adds" if by > 0 else "removes", outcome=words.names.get(outcome, outcome), number=abs(by))
        for outcome, by in steps.items()
        if by
    ]
    times = words.say("once" if rolls == 1 else "times", number=rolls)
    return words.say("repeat", step=step, times=times, start=start, moves=words.listed(moves) or words.say("no-moves"))


def _spaced(name: str) -> str:
    return name.replace("_", " ").strip() or name


class _Describer:
    """Describes terms, using `phrases`. `numbers` are the values of the roll's whole-number inputs."""

    def __init__(self, numbers: dict[str, int], pieces: Pieces, phrases: Phrases, names: Phrases) -> None:
        self.numbers, self.pieces, self.phrases, self.names = numbers, pieces, phrases, names
        self.terms: dict[str, Term] = {}
        self.pools: dict[str, bool] = {}

    def say(self, key: str, /, **parts: object) -> str:
        """Fill in the braces of the phrase `key`."""
        return _BLANK.sub(lambda blank: str(parts.get(blank[1], blank[0])), self.phrases[key])

    def listed(self, items: Sequence[str], key: str = "list") -> str:
        return self.say(key, first=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)

    def name(self, name: str) -> str:
        return self.names.get(name) or _spaced(name)

    def define(self, name: str, term: Term) -> None:
        """Record an input or a let, and update which names are known to be pools."""
        self.terms[name] = term
        # Lets come in any order, so this one may show that an earlier one is a pool.
        while found := [n for n, t in self.terms.items() if n not in self.pools and self.is_pool(t)]:
            self.pools.update(dict.fromkeys(found, True))

    def is_pool(self, term: Term) -> bool:
        if term.kind == "+":
            return self.is_pool(term.args[1]) and self.is_pool(term.args[0])
        return term.kind in _POOLS or (term.kind == "name" and term.text in self.pools)

    def is_plain(self, term: Term) -> bool:
        """Whether a term is only dice joined by `+`, with no modifiers."""
        return term.kind in ("dice", "custom") or (term.kind == "+" and all(map(self.is_plain, term.args)))

    def fixed_value(self, term: Term) -> int | None:
        """Give the value of a term that is made only of numbers and inputs, or None if it has dice."""
        if term.kind in ("number", "name"):
            return int(term.text) if term.kind == "number" else self.numbers.get(term.text)
        if term.kind not in ARITHMETIC:
            return None
        values = []
        for arg in reversed(term.args):
            if (value := self.fixed_value(arg)) is None:
                return None
            values.append(value)
        return int(ARITHMETIC[term.kind](*reversed(values)))

    def is_single(self, term: Term) -> bool:
        """Whether a pool is certainly one die."""
        if term.kind in ("ro", "rr", "!!"):
            return self.is_single(term.args[0])
        if term.kind == "name":
            named = self.terms.get(term.text)
            return named is not None and named.kind == "dice" and self.is_single(named)
        return term.kind in ("dice", "custom", "kh", "kl") and self.fixed_value(term.args[-(term.kind in KEEPS)]) == 1

    def is_cards(self, term: Term) -> bool:
        while term.kind in ("name", "+", "field", "cancel", *KEEPS):
            term = self.terms[term.text] if term.kind == "name" else term.args[0]
        return term.kind == "draw"

    def definition(self, name: str, term: Term) -> str:
        if self.is_plain(term) or term.kind == "draw":
            key = "define-cards" if term.kind == "draw" else "define-dice"
            return self.say(key, pool=self.pool(term), name=self.name(name))
        return self.say(
            "define", name=self.name(name), value=self.pool(term) if self.is_pool(term) else self.noun(term)
        )

    def custom_or_cards(self, term: Term) -> str:
        """Describe custom dice or a draw of cards."""
        piece = find_piece(self.pieces.decks if term.kind == "draw" else self.pieces.dice, term.text)
        form = {None: "-rolled", 1: "-single"}.get(self.fixed_value(term.args[0]), "")
        marks = ((*([] if face.number is None else [str(face.number)]), *face.symbols) for face in term.faces)
        return self.say(
            ("faces" if term.faces else term.kind) + form,
            number=self.setting(term.args[0]),
            name=piece and piece.name,
            faces=", ".join("+".join(face) or self.say("blank") for face in marks),
        )

    def phrase(self, key: str, term: Term) -> str:
        """Fill in the phrase `key` from the arguments of a function on pools."""
        parts = {"pool": self.bracketed_pool(term.args[0]), "label": _spaced(term.text)}
        if term.kind in ("cancel", "paired"):
            parts |= {"other": self.bracketed_pool(term.args[1]), "relation": self.relation(term.text)}
        elif term.args[1:]:
            parts |= {"test": self.test(term)} if term.kind == "cs" else {"number": self.setting(term.args[1])}
        return self.say(key.replace(" ", "-"), **parts)

    def relation(self, sign: str) -> str:
        return self.say(f"is-{_RELATIONS[sign]}") if sign in _RELATIONS else ""

    def amount(self, term: Term) -> str:
        """Describe a rolled number: "the result of one six-sided die"."""
        return self.say("result", pool=self.pool(term)) if self.is_single(term) else self.operand(term)

    def setting(self, term: Term) -> str:
        """Describe a count or a target: its value if that is fixed, and otherwise how it is rolled."""
        value = self.fixed_value(term)
        return self.amount(term) if value is None else str(value)

    def test(self, term: Term) -> str:
        """Describe the comparison that each die must meet: "5 or more"."""
        number = self.setting(term.args[1])
        return number if term.text == "==" else self.say(f"test-{_RELATIONS[term.text]}", number=number)

    def dice(self, term: Term) -> str:
        count, sides = map(self.fixed_value, term.args)
        noun = "die" if count == 1 else "dice"
        if term.text:
            kind = self.say(f"fudge-{noun}" if term.text == "f" else "d66")
        elif sides is None:
            kind = self.say(f"varying-{noun}", sides=self.amount(term.args[1]))
        else:
            spelled = dict(re.findall(r"(\d+) ([^,]+)", self.phrases["numbers"]))
            kind = self.say(noun, sides=spelled.get(str(sides), sides))
        if count is None:
            return self.say("as-many", dice=kind, number=self.amount(term.args[0]))
        return self.say("single", die=kind) if count == 1 else f"{count} {kind}"

    def picked_dice(self, term: Term) -> str:
        """Describe the dice that a keep or a drop picks: "the highest 3"."""
        number, key = self.setting(term.args[1]), "top" if term.kind[1] == "h" else "bottom"
        return self.say(key if number == "1" else f"{key}-few", number=number)

    def modifier(self, term: Term) -> list[str]:
        """Describe a modifier twice: as an instruction ("drop the lowest") and as a participle ("dropping…")."""
        if term.kind == "!" and term.text:
            return [self.say(key, test=self.test(term)) for key in ("explode-on", "exploding-on")]
        parts = {"end": self.picked_dice(term)} if term.kind in KEEPS else {}
        parts |= {"test": self.test(term)} if term.kind in ("ro", "rr") else {}
        return [self.say(key, **parts) for key in _MODIFIERS[term.kind]]

    def groups(self, term: Term) -> list[str]:
        return [*self.groups(term.args[0]), *self.groups(term.args[1])] if term.kind == "+" else [self.pool(term)]

    def pool(self, term: Term) -> str:
        if term.kind == "+":
            return self.listed(self.groups(term))
        if term.kind == "dice":
            return self.dice(term)
        if term.kind in ("custom", "draw"):
            return self.custom_or_cards(term)
        if term.kind == "name":
            return self.name(term.text)
        if term.kind not in _MODIFIERS:
            return self.phrase(term.kind, term)
        if term.kind in ("kh", "kl"):
            return self.say("kept", end=self.picked_dice(term), pool=self.bracketed_pool(term.args[0]))
        return f"{self.bracketed_pool(term.args[0])} ({self.modifier(term)[1]})"

    def bracketed_pool(self, term: Term) -> str:
        """Describe a pool, in brackets if it has several groups or a keep."""
        return f"({self.pool(term)})" if term.kind in ("+", *KEEPS) else self.pool(term)

    def noun(self, term: Term) -> str:
        """Describe a term as a noun phrase: "the total of 2 six-sided dice"."""
        kind, args = term.kind, term.args
        if self.is_pool(term):
            return self.pool(term) if self.is_single(term) else self.say("total", pool=self.pool(term))
        if kind == "number":
            return term.text
        if kind == "name":
            name = self.name(term.text)
            return f"{name} ({self.numbers[term.text]})" if term.text in self.numbers else name
        if kind in _SIGNS:
            chained = kind in "+-" and args[0].kind in ("+", "-")
            left = self.noun(args[0]) if chained else self.operand(args[0])
            return self.say(_SIGNS[kind], first=left, last=self.operand(args[1]))
        if kind in _LOGIC:
            return self.say("truth", condition=self.clause(term))
        if kind in ("min", "max"):
            values = self.listed([self.operand(arg) for arg in args])
            return self.say(f"{kind}-several" if len(args) > 2 else kind, values=values)
        if kind == "negate" and args[0].kind == "number":
            return f"-{args[0].text}"
        if kind in ("negate", "abs"):
            return self.say("abs" if kind == "abs" else "negative", value=self.operand(args[0]))
        return self.phrase(f"{kind}-cards" if f"{kind}-cards" in ENGLISH and self.is_cards(args[0]) else kind, term)

    def operand(self, term: Term) -> str:
        """Describe a term as a noun phrase, in brackets if its end would be unclear."""
        compound = term.kind in (*_SIGNS, *_LOGIC, "min", "max")
        return f"({self.noun(term)})" if compound else self.noun(term)

    def clause(self, term: Term) -> str:
        """Describe a term as something true or false: "hits is at least 3"."""
        kind, args = term.kind, term.args
        if kind in COMPARISONS:
            sides = [self.noun(arg) if arg.kind in _SIGNS else self.operand(arg) for arg in args]
            return f"{sides[0]} {self.relation(kind)} {sides[1]}"
        if kind not in _LOGIC:
            return self.say("not-zero", value=self.noun(term))
        mixed = [arg.kind in ("and", "or", "not") and arg.kind != kind for arg in args]
        parts = [f"({self.clause(a)})" if m else self.clause(a) for a, m in zip(args, mixed, strict=True)]
        if kind == "not":
            return self.say("not", condition=parts[0])
        return reduce(lambda first, last: self.say(kind, first=first, last=last), parts)

    def instructions(self, term: Term) -> str | None:
        """Describe a term as instructions, or give None unless it starts by rolling dice and goes on step by step."""
        kind, args = term.kind, term.args
        if kind in _QUESTIONS and (steps := self.steps(args[0])):
            if kind in ("cs", "size"):
                return self.joined_steps(*steps, self.say(f"do-{kind}", test=self.test(term) if kind == "cs" else ""))
            return self.joined_steps(
                *steps, self.say("do-take", end=self.say("top" if kind == "highest" else "bottom"))
            )
        if steps := self.steps(term):
            if kind in ("kh", "kl"):
                last = self.say("do-take" if self.is_single(term) else "do-add", end=self.picked_dice(term))
                return self.joined_steps(*steps[:-1], last)
            if self.is_single(term):
                return self.joined_steps(*steps)
            return self.joined_steps(*steps, self.say("do-add-rest" if kind in KEEPS else "do-add-all"))
        if kind in _SIGNS and (before := self.instructions(args[0])):
            return self.say(f"then-{_SIGNS[kind]}", before=before, value=self.operand(args[1]))
        if kind in COMPARISONS and args[0].kind not in _LOGIC and (before := self.instructions(args[0])):
            return self.say("then-test", before=before, relation=self.relation(kind), value=self.operand(args[1]))
        return None

    def steps(self, term: Term) -> list[str]:
        """List the instructions that roll and modify a pool, or give [] if the term is not such a pool."""
        if self.is_plain(term):
            return [self.say("do-roll", pool=self.pool(term))]
        if term.kind in _MODIFIERS and (before := self.steps(term.args[0])):
            return [*before, self.modifier(term)[0]]
        return []

    def joined_steps(self, *steps: str) -> str:
        """Join instructions into one sentence."""
        is_long = len(steps) > 2 or self.say("list", first="", last="") in steps[0]
        return self.listed(steps, "steps" if is_long else "list")
