"""Marks where prose lacks something because of an error. A game that has loaded without errors has no gaps."""

from dataclasses import dataclass, field

from generator.diagnostics import Place
from generator.model.text import Element


@dataclass(frozen=True, kw_only=True)
class Gap(Element):
    """Stands for a link, a look-up or a block that could not be resolved, and goes wherever its prose is copied.

    `place` is that of its error, or None if it only refers to something that has one.
    """

    tag: str = "span"
    place: Place | None = field(default=None, repr=False, compare=False)
