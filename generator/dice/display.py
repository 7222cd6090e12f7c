"""Fractions as people read them, rounded exactly."""

from fractions import Fraction


def percent(chance: Fraction, places: int = 0) -> str:
    """A percentage that reads 0% only when impossible and 100% only when certain."""
    value = Fraction(chance.numerator * 100, chance.denominator)
    if value.denominator <= value.numerator <= 99 * value.denominator:
        return f"{_fixed(value, places)}%"
    if value in (0, 100):
        return f"{value}%"
    finest = max(places, 1)
    least = Fraction(1, 10**finest)
    if value < least:
        return f"<{_fixed(least, finest)}%"
    if value > 100 - least:
        return f">{_fixed(100 - least, finest)}%"
    if places == 0:
        return f"{decimal(value, 1)}%"
    return f"{_fixed(value, places)}%"


def decimal(value: Fraction, places: int = 2) -> str:
    """At most `places` decimals, with halves rounded away from zero."""
    text = _fixed(value, places)
    return text.rstrip("0").rstrip(".") if places else text


def _fixed(value: Fraction, places: int) -> str:
    units = (abs(value.numerator) * 10**places * 2 + value.denominator) // (2 * value.denominator)
    whole, rest = divmod(units, 10**places)
    sign = "-" if value.numerator < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}}" if places else f"{sign}{whole}"
