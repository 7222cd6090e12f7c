"""A fault that comes again and again in one file is told once, with a count."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from generator.diagnostics import Diagnostic

MANY = 10
_OWNER = re.compile(r"(?: from|, used in) “.*”")


@dataclass(eq=False)
class Repeats:
    """Only faults in the same words are counted together, so that the one which is shown stands for them all."""

    groups: dict[tuple[str, ...], set[Diagnostic]] = field(default_factory=dict)

    def add(self, found: Diagnostic) -> bool:
        """Counts a diagnostic. True while fewer than `MANY` have the same words."""
        group = self.groups.setdefault(_group_key(found), set())
        group.add(found)
        return len(group) < MANY

    def told(self, every: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
        seen = set()
        for found in every:
            if (count := len(self.groups[key := _group_key(found)])) < MANY:
                yield found
            elif key not in seen:
                seen.add(key)
                is_lacking = re.match(r"`(?!name`)[^`]+` is missing from", found.message)
                advice = " If some may go without, give the field `required: false`." if is_lacking else ""
                yield replace(found, message=f"{found.message} ({count:,} times in all)", hint=found.hint + advice)


def _group_key(found: Diagnostic) -> tuple[str, ...]:
    """The key by which diagnostics are grouped. The files in a kind's folder count as one file."""
    file = re.sub(r"(entries[/\\][^/\\]+)[/\\].*", r"\1", found.place.file) if found.place else ""
    return found.severity, file, _OWNER.sub("", found.message), found.hint
