"""Write fractions as percentages and decimals, rounded exactly."""

from fractions import Fraction


def percent(chance: Fraction, places: int = 0) -> str:
    """Write a percentage. It reads 0% only if the chance is 0, and 100% only if it is 1."""
    # This works in whole numbers, since reducing a fraction of thousands of digits is slow.
    numerator, denominator = chance.numerator * 100, chance.denominator
    if denominator <= numerator <= 99 * denominator:
        return f"{_rounded(numerator, denominator, places)}%"
    if numerator in (0, 100 * denominator):
        return f"{numerator // denominator}%"
    finest = max(places, 1)
    steps = 10**finest
    if numerator * steps < denominator:
        return f"<{_rounded(1, steps, finest)}%"
    if (100 * denominator - numerator) * steps < denominator:
        return f">{_rounded(100 * steps - 1, steps, finest)}%"
    text = _rounded(numerator, denominator, finest)
    return f"{text if places else text.removesuffix('.0')}%"


def decimal(value: Fraction, places: int = 2) -> str:
    """Write a number with at most `places` decimals, rounding halves away from zero."""
    text = _rounded(value.numerator, value.denominator, places)
    return text.rstrip("0").rstrip(".") if places else text


def _rounded(numerator: int, denominator: int, places: int) -> str:
    units = (abs(numerator) * 10**places * 2 + denominator) // (2 * denominator)
    whole, rest = divmod(units, 10**places)
    sign = "-" if numerator < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}}" if places else f"{sign}{whole}"
