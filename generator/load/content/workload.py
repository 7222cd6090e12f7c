"""The dice engine bounds the work of one roll. This bounds the work of all that a game asks for."""

from collections.abc import Iterator, Sequence

from generator.diagnostics import Place
from generator.load.context import Context
from generator.model.rolls import Inputs, Roll

# Compiling and describing even the simplest roll takes about as long as this many steps.
_OVERHEAD = 500


def afforded(roll: Roll, cases: Sequence[Inputs], place: Place | None, context: Context) -> Iterator[Inputs]:
    """Yields each case for the caller to compute, and raises as soon as the rest seem sure to pass the limit."""
    spent = 0
    for number, values in enumerate(cases, 1):
        yield values
        key = roll.id, roll.name, *roll.with_defaults(values).values()
        if key not in context.computed:
            context.computed.add(key)
            work = _OVERHEAD + (roll.counter(values)[0] if roll.repeat else roll.odds(values)).work
            spent += work
            context.allowances.odds.spend(work, place, to_come=spent // number * (len(cases) - number))


def afford(roll: Roll, cases: Sequence[Inputs], place: Place | None, context: Context) -> None:
    """Compute these cases now, if they are within the limit. The model remembers the results."""
    for _ in afforded(roll, cases, place, context):
        pass
