"""Collects the faults of many cards, and reports each cause once."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.diagnostics import Diagnostic, Place
from generator.load.content.layouts import Layout
from generator.load.resolve.cards.design_checks import MISPLACED, OVERPAINTED

# A layout, and where the game asked for it.
Choice = tuple[Layout, Place | None]
# From this many faults of one sort, the layout is blamed and not its boxes.
_MANY = 3
_UNKNOWN_FIELD = re.compile(r"(`.*`) has no field (`.*`).*, for \{card\}")


@dataclass(eq=False)
class _Fault:
    """`key` tells it from other faults at its place. `cards` names those that have it, in order."""

    key: str
    diagnostic: Diagnostic
    choice: Choice | None
    cards: dict[str, None] = field(default_factory=dict)

    @property
    def unknown_field(self) -> re.Match[str] | None:
        """The owner and the name of the field, if this is a look-up of one that does not exist."""
        return _UNKNOWN_FIELD.fullmatch(self.diagnostic.message)


class FaultList:
    """A message has `{card}` where the first card with that fault is to be named."""

    def __init__(self) -> None:
        self._faults: dict[tuple[Place | None, str], _Fault] = {}

    def add(self, key: str, diagnostic: Diagnostic, card: str, choice: Choice | None = None) -> None:
        self._faults.setdefault((diagnostic.place, key), _Fault(key, diagnostic, choice)).cards[card] = None

    def taken(self) -> Iterator[Diagnostic]:
        """One diagnostic for each cause. The list is left empty."""
        faults, self._faults = list(self._faults.values()), {}
        faults = _merged(faults, _layout_with_misplaced_box, _wrong_cut)
        faults = _merged(faults, _layout_for_other_fields, _wrong_layout)
        faults = _merged(faults, _missing_field, lambda same: same[0].diagnostic if len(same) > 1 else None)
        faults = _merged(faults, _look_up_with_bad_value, _wrong_look_up)
        for fault in faults:
            first, *others = fault.cards
            named = f"“{first[:60]}”" + (f" and {len(others):,} more" if others else "")
            yield replace(fault.diagnostic, message=named.join(fault.diagnostic.message.rsplit("{card}", 1)))


def _merged(
    faults: Iterable[_Fault],
    cause: Callable[[_Fault], Hashable],
    summary: Callable[[Sequence[_Fault]], Diagnostic | None],
) -> list[_Fault]:
    """Replace the faults that share a `cause` with their `summary`, if they have one. None is no cause."""
    groups: dict[Hashable, list[_Fault]] = defaultdict(list)
    for fault in faults:
        groups[cause(fault)].append(fault)
    found = groups.pop(None, [])
    for group in groups.values():
        cards = {card: None for fault in group for card in fault.cards}
        found += [_Fault("", whole, None, cards)] if (whole := summary(group)) else group
    return found


def _layout_with_misplaced_box(fault: _Fault) -> Hashable:
    return fault.choice[0] if fault.choice and fault.key in (MISPLACED, OVERPAINTED) else None


def _wrong_cut(faults: Sequence[_Fault]) -> Diagnostic | None:
    """When many boxes are off a layout's card, its `size` or `shape` is the likely mistake."""
    errors = [one.diagnostic for one in faults if one.diagnostic.severity == "error"]
    if len(errors) < _MANY or not faults[0].choice:
        return None
    layout = faults[0].choice[0]
    names = ", ".join(f"`{error.message.split('`')[1]}`" for error in errors)
    message = f"the layout `{layout.name}` is a {layout.shape} of {layout.size}, too small for {names}, on {{card}}"
    hint = "Check its `size`, `orientation` and `shape`. A box's `at` is [left, top, width, height] in millimetres."
    return Diagnostic("error", message, layout.cut_place, hint)


def _layout_for_other_fields(fault: _Fault) -> Hashable:
    unknown, is_typo = fault.unknown_field, fault.diagnostic.hint.startswith("Did you mean")
    return (fault.choice, unknown[1]) if unknown and fault.choice and not is_typo else None


def _wrong_layout(faults: Sequence[_Fault]) -> Diagnostic | None:
    """When a layout looks up many fields that a card lacks, the likely mistake is where it was chosen."""
    unknown = {found[2]: found[1] for fault in faults if (found := fault.unknown_field)}
    if len(unknown) < _MANY or not faults[0].choice:
        return None
    (layout, asked_at), owner = faults[0].choice, next(iter(unknown.values()))
    message = f"the layout `{layout.name}` shows {', '.join(unknown)}, which {owner} does not have, for {{card}}"
    return Diagnostic("error", message, asked_at, f"Choose another layout, or add them. {faults[0].diagnostic.hint}")


def _missing_field(fault: _Fault) -> Hashable:
    return fault.diagnostic.message if fault.unknown_field else None


def _look_up_with_bad_value(fault: _Fault) -> Hashable:
    """The place and the complaint, for a message such as "`Ant` is not a colour"."""
    found = re.fullmatch(r"`.*` (is not .*)", fault.diagnostic.message)
    return (fault.diagnostic.place, found[1]) if found else None


def _wrong_look_up(faults: Sequence[_Fault]) -> Diagnostic | None:
    """When a look-up gives many different values of the wrong type, it probably names the wrong field."""
    if len(faults) < _MANY:
        return None
    first = faults[0].diagnostic
    message = first.message.replace(", for {card}", f", nor are {len(faults) - 1:,} other values here, for {{card}}")
    return replace(first, message=message, hint=f"Check that this looks up the right field. {first.hint}")
