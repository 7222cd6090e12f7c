"""Generates rolls, with a model that throws every die and shares no code with the engine.

A generated piece is its text and a function that plays it, given `throw(faces)` and the named parts.
"""

import operator
from collections import Counter
from fractions import Fraction
from math import prod

from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
MOST_ROLLS = 2000
TESTS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
         ">=": operator.ge}  # fmt: skip
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, **TESTS,
             "and": lambda a, b: bool(a and b), "or": lambda a, b: bool(a or b)}  # fmt: skip
QUESTIONS = {"highest": lambda faces: max(faces, default=0), "lowest": lambda faces: min(faces, default=0),
             "size": len, "": sum}  # fmt: skip


def every_roll(play):
    """Count through all throws like an odometer whose wheels appear as the play asks for them."""
    chances, wheels = Counter(), []
    for _ in range(MOST_ROLLS):
        turned = iter(list(wheels))

        def throw(faces, turned=turned):
            wheel = next(turned, None)
            if wheel is None:
                wheels.append(wheel := [0, len(faces)])
            return faces[wheel[0]]

        result = play(throw)
        chances[result] += Fraction(1, prod(size for _, size in wheels))
        while wheels and wheels[-1][0] == wheels[-1][1] - 1:
            wheels.pop()
        if not wheels:
            return dict(chances)
        wheels[-1][0] += 1
    return assume(False)


def constant(value):
    return f"({value})", lambda throw, names: value


def name(text):
    return text, lambda throw, names: names[text]


def dice(count, sides):
    faces = (-1, 0, 1) if sides == "F" else tuple(range(1, sides + 1))
    return f"{count[0]}d{sides}", lambda t, n: [(t(faces), faces) for _ in range(count[1](t, n))]


def join(left, right):
    return f"({left[0]} + {right[0]})", lambda t, n: left[1](t, n) + right[1](t, n)


def keep(pool, mode, number):
    def play(throw, names):
        ordered = sorted(pool[1](throw, names), reverse=mode[1] == "h")
        cut = number[1](throw, names)
        return ordered[:cut] if mode[0] == "k" else ordered[cut:]

    return f"({pool[0]}){mode}{number[0]}", play


def reroll(pool, test, target):
    def play(throw, names):
        held, value = pool[1](throw, names), target[1](throw, names)
        return [(throw(faces) if TESTS[test](face, value) else face, faces) for face, faces in held]

    return f"reroll({pool[0]} {test} {target[0]})", play


def reroll_ones(pool):
    def play(throw, names):
        held = pool[1](throw, names)
        return [(throw([f for f in faces if f != 1]) if face == 1 else face, faces) for face, faces in held]

    return f"({pool[0]})rr1", play


def explode(pool, sign, rolls):
    def play(throw, names):
        held = []
        for face, faces in pool[1](throw, names):
            chain = [face]
            while chain[-1] == faces[-1] and len(chain) < rolls(len(faces)):
                chain.append(throw(faces))
            names["cut"] |= chain[-1] == faces[-1]
            held += [(value, faces) for value in (chain if sign == "!" else [sum(chain)])]
        return held

    return f"({pool[0]}){sign} ", play


def ask(question, pool):
    text = f"{question}({pool[0]})" if question else f"({pool[0]} + 0)"
    return text, lambda t, n: QUESTIONS[question]([face for face, _ in pool[1](t, n)])


def count(pool, test, target, short):
    def play(throw, names):
        held, value = pool[1](throw, names), target[1](throw, names)
        return sum(TESTS[test](face, value) for face, _ in held)

    return f"(({pool[0]})cs{test}({target[0]}))" if short else f"count({pool[0]} {test} {target[0]})", play


def binary(left, sign, right):
    return f"({left[0]} {sign} {right[0]})", lambda t, n: int(OPERATORS[sign](left[1](t, n), right[1](t, n)))


def extreme(function, left, right):
    return f"{function.__name__}({left[0]}, {right[0]})", lambda t, n: function(left[1](t, n), right[1](t, n))


def divide(left, right):
    return f"({left[0]} / (abs({right[0]}) + 1))", lambda t, n: left[1](t, n) // (abs(right[1](t, n)) + 1)


def small(number):
    return f"(min(2, abs({number[0]})))", lambda t, n: min(2, abs(number[1](t, n)))


tests = st.sampled_from(list(TESTS))
constants = st.sampled_from([2, 1, 3, 0, -1]).map(constant)
counts = st.sampled_from([2, 1, 3, 0]).map(constant)
sides = st.sampled_from([3, 2, 4, "F"])
fresh = st.builds(dice, counts, sides)


def loose_pools(base, targets=constants):
    """Pools that can still be rerolled."""
    return st.one_of(
        base,
        st.builds(join, base, base),
        st.builds(reroll, base | st.builds(join, base, base), tests, targets),
        st.builds(reroll_ones, base),
    )


def pools(loose, numbers=counts):
    modes = st.sampled_from(["kh", "kl", "dh", "dl"])
    kept = st.builds(keep, loose, modes, numbers)
    mixed = st.builds(join, kept, loose)
    return st.one_of(loose, kept, mixed, st.builds(keep, mixed | kept, modes, numbers))


def questions(pool, targets=constants):
    asked = st.builds(ask, st.sampled_from(list(QUESTIONS)), pool)
    return asked | st.builds(count, pool, tests, targets, st.booleans())


def arithmetic(leaves):
    def extend(inner):
        operand = inner | constants
        return st.one_of(
            st.builds(binary, inner, st.sampled_from(list(OPERATORS)), operand),
            st.builds(extreme, st.sampled_from([min, max]), operand, inner),
            st.builds(divide, operand, inner),
        )

    return st.recursive(leaves, extend, max_leaves=3)


named = st.sampled_from(["a", "b"]).map(name)
about_named = questions(pools(loose_pools(named)))
random_numbers = st.just(name("n")) | questions(named)
