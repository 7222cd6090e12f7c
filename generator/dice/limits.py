"""The engine's limits, and the budget that stops a calculation before it takes too long."""

from .errors import DiceError

LENGTH = 500  # characters in an expression
NESTING = 20  # brackets inside brackets
DEPTH = 100  # operations applied one to the result of another, through lets too
PARTS = 50  # each of inputs, lets and first conditions in a roll
GROUPS = 50  # groups of dice in a pool
DICE = 1_000  # in a group
SIDES = 10_000
NUMBER = 10**15  # still exact in JavaScript, which reads game.json
FACE_NUMBER = 1_000_000  # on a custom die
SCORES = 20_000
DIGITS = 4_000  # in a fraction; Python refuses to print more than 4,300
ROLLS = 200  # of a repeated roll
WORK = 1_000_000  # steps; one step combines two small weights

EXPLOSION_ODDS = 10**9  # a die explodes until going on is at most one chance in this many
LONG_EXPLOSION = 50  # rolls of a die, tried when an outcome would otherwise read as impossible
LONG_EXPLOSION_WORK = WORK // 3

_BITS = DIGITS * 3321 // 1000


class Budget:
    """Counts steps, not seconds, so that a roll is accepted or refused alike on every machine."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int, bits: int = 0, other_bits: int = 0) -> None:
        """Count work that is about to be done, and raise an error if it passes the limit.

        The work is `steps` multiplications of weights with `bits` and `other_bits` bits. Large weights cost more.
        """
        self.spent += steps + steps * ((bits + 200) * (other_bits + 200) - 40_000) // 300_000
        if self.spent > WORK:
            raise DiceError(
                "This roll is too much work to calculate exactly",
                "Use fewer or smaller dice, or ask fewer questions about one pool.",
            )


def check_bits(bits: int) -> None:
    """Refuse a denominator that would be too long to print."""
    if bits > _BITS:
        raise DiceError(
            f"The exact odds of this roll need fractions of more than {DIGITS:,} digits",
            "Use fewer dice, rolls or explosions.",
        )
