"""Fractions as people read them, rounded exactly."""

from fractions import Fraction


def percent(chance: Fraction, places: int = 0) -> str:
    """A percentage that reads 0% only when impossible and 100% only when certain."""
    # Whole numbers, since reducing a fraction of thousands of digits is slow.
    above, below = chance.numerator * 100, chance.denominator
    if below <= above <= 99 * below:
        return f"{_fixed(above, below, places)}%"
    if above in (0, 100 * below):
        return f"{above // below}%"
    finest = max(places, 1)
    steps = 10**finest
    if above * steps < below:
        return f"<{_fixed(1, steps, finest)}%"
    if (100 * below - above) * steps < below:
        return f">{_fixed(100 * steps - 1, steps, finest)}%"
    text = _fixed(above, below, finest)
    return f"{text if places else text.removesuffix('.0')}%"


def decimal(value: Fraction, places: int = 2) -> str:
    """At most `places` decimals, with halves rounded away from zero."""
    text = _fixed(value.numerator, value.denominator, places)
    return text.rstrip("0").rstrip(".") if places else text


def _fixed(above: int, below: int, places: int) -> str:
    units = (abs(above) * 10**places * 2 + below) // (2 * below)
    whole, rest = divmod(units, 10**places)
    sign = "-" if above < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}}" if places else f"{sign}{whole}"
