"""Generates rolls of custom dice and cards, with a model that throws every die and deals every card.

A die on the table is (number or None, symbols, the faces that it could show). A card's third part is its fields.
"""

from itertools import groupby

from hypothesis import strategies as st

from generator.dice import Face, Piece, Pieces
from tests.dice.brute_force import TESTS

NUMBERED = [[0, 0, 1], [1, 2, 2, 4], [-1, 1], [1, 2, 3], [3, 100]]
# Every face has a number, and equal numbers have the same symbols, so these can be kept and then counted.
RANKED = [[[1, "x"], 2, [3, "y", "y"]], [[1, "x"], [1, "x"], 4]]
MIXED = [[1, 2, "x", []], [[1, "x"], "y", "y", 3]]
CARDS = (
    Face(None, ("a", "x"), (("cost", 1), ("rank", 1)), 2),
    Face(None, ("b", "y"), (("cost", 3), ("rank", 2)), 1),
    Face(None, ("c", "x", "y"), (("rank", 2),), 2),
    Face(None, ("d",), (("cost", 1), ("rank", 3)), 1),
)
PIECES = Pieces(decks=(Piece("my-deck", "Deck", CARDS, ("cost", "rank")),), symbols=("x", "y"))


def custom(count, faces):
    def landed(face):
        marks = face if isinstance(face, list) else [face]
        numbers = [mark for mark in marks if isinstance(mark, int)]
        return sum(numbers) if numbers else None, tuple(mark for mark in marks if isinstance(mark, str))

    sides = [landed(face) for face in faces]
    return f"{count}d{faces}".replace("'", ""), lambda t, n: [(*t(sides), sides) for _ in range(count)]


def plain(count, sides):
    return f"{count}d{sides}", custom(count, list(range(1, sides + 1)))[1]


def draw(count):
    def play(throw, names):
        deck = [card for card in CARDS for _ in range(card.copies)]
        hand = [deck.pop(throw(range(len(deck)))) for _ in range(count)]
        return [(None, card.symbols, dict(card.fields)) for card in hand]

    return f"draw({count}, my-deck)", play


def name(text):
    return text, lambda throw, names: names[text]


def changed(form, change, *pools):
    return form.format(*(text for text, _ in pools)), lambda t, n: change(*(play(t, n) for _, play in pools))


def field(pool, key):
    return changed(f"{{}}.{key}", lambda cards: [(f[key], s, f) for _, s, f in cards if key in f], pool)


def join(left, right):
    return changed("({} + {})", list.__add__, left, right)


def reroll(pool, form, is_rerolled):
    def play(throw, names):
        return [(*throw(die[2]), die[2]) if is_rerolled(die) else die for die in pool[1](throw, names)]

    return form.format(pool[0]), play


def rerolls(pools):
    return pools.map(lambda pool: reroll(pool, "reroll({}, x)", lambda die: "x" in die[1])) | low_rerolled(pools)


def low_rerolled(pools):
    return pools.map(lambda pool: reroll(pool, "reroll({} < 2)", lambda die: die[0] is not None and die[0] < 2))


def keep(pool, mode, number):
    def change(dice):
        ordered = sorted(dice, key=lambda die: die[0], reverse=mode[1] == "h")
        return ordered[:number] if mode[0] == "k" else ordered[number:]

    return changed(f"({{}}){mode}{number}", change, pool)


def value(die):
    return die[1] if die[0] is None else die[0]


def cancel(left, right):
    def change(ours, theirs):
        ours = list(ours)
        for die in theirs:
            if equal := [own for own in ours if value(own) == value(die)]:
                ours.remove(equal[0])
        return ours

    return changed("cancel({}, {})", change, left, right)


def numbers(dice):
    return sorted((die[0] for die in dice if die[0] is not None), reverse=True)


def longest_run(dice):
    shown = set(numbers(dice))
    return max((length for low in shown for length in range(1, 9) if set(range(low, low + length)) <= shown), default=0)


def groups(dice):
    return [len(list(alike)) for _, alike in groupby(sorted(repr(value(die)) for die in dice))]


BY_NUMBER = {
    "({} + 0)": lambda dice: sum(numbers(dice)),
    "highest({})": lambda dice: max(numbers(dice), default=0),
    "lowest({})": lambda dice: min(numbers(dice), default=0),
    "count({} <= 1)": lambda dice: sum(number <= 1 for number in numbers(dice)),
    "nth({}, 1)": lambda dice: [*numbers(dice), 0][0],
    "nth({}, 2)": lambda dice: [*numbers(dice), 0, 0][1],
    "run({})": longest_run,
}
BY_VALUE = {
    "size({})": len,
    "matches({})": lambda dice: max(groups(dice), default=0),
    "sets({}, 1)": lambda dice: len(groups(dice)),
    "sets({}, 2)": lambda dice: sum(size >= 2 for size in groups(dice)),
}
BY_SYMBOL = {
    "count({}, x)": lambda dice: sum(die[1].count("x") for die in dice),
    "count({}, y)": lambda dice: sum(die[1].count("y") for die in dice),
}


def asked(questions, pools):
    return st.builds(lambda form, pool: changed(form, questions[form], pool), st.sampled_from(list(questions)), pools)


def paired(left, test, right):
    return changed(f"paired({{}} {test} {{}})", lambda a, b: sum(map(TESTS[test], numbers(a), numbers(b))), left, right)


def pairings(pools):
    return st.builds(paired, pools, st.sampled_from(list(TESTS)), pools)


def kept(pools):
    return st.builds(keep, pools, st.sampled_from(["kh", "kl", "dh", "dl"]), st.sampled_from([1, 2, 0]))


def shaped(pools):
    once = kept(pools) | st.builds(cancel, pools, pools) | st.builds(join, pools, pools)
    return pools | once | kept(once) | st.builds(cancel, once, pools | once)


few = st.sampled_from([2, 3, 1, 0])
a_or_b = st.sampled_from(["a", "b"]).map(name)
numbered = st.builds(custom, few, st.sampled_from(NUMBERED)) | st.builds(plain, few, st.sampled_from([3, 2]))
ranked = st.builds(custom, few, st.sampled_from(RANKED))
mixed = st.builds(custom, few, st.sampled_from(MIXED + RANKED))
only_symbols = st.builds(custom, few, st.sampled_from([["x", "x", "y"], [[], "x", ["x", "y"]]]))
about_numbers = asked(BY_NUMBER | BY_VALUE, shaped(a_or_b)) | pairings(shaped(a_or_b))
loose = a_or_b | st.builds(join, a_or_b, a_or_b) | st.builds(cancel, a_or_b, a_or_b)
about_anything = asked(BY_NUMBER | BY_VALUE | BY_SYMBOL, loose) | pairings(loose)
fields = st.builds(field, a_or_b, st.sampled_from(["rank", "cost"]))
about_cards = st.one_of(
    asked(BY_VALUE | BY_SYMBOL, loose),
    asked(BY_SYMBOL, fields),
    asked(BY_NUMBER | BY_VALUE, shaped(fields)),
    pairings(fields | kept(fields)),
)
