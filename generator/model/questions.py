"""Questions that an author lists for search."""

from dataclasses import dataclass

from generator.model.text import Address


@dataclass(frozen=True)
class Question:
    """Something that a reader may ask. `answer` is the address of the place that answers it, or a handout's id.

    It `is_secret` if it is marked for the GM, or if its answer is the GM's.
    """

    text: str
    answer: Address | str
    is_secret: bool = False
