"""What the site needs to know of a sheet's field, beyond how it is printed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """Where a field comes from. The site tells fields apart by this, so none of it is translated.

    `id` is the author's name for the field. `each` and `source` are its panel's `each` and its own first `from`.
    `wording` is the Markdown of its `text`. In a repeated row, `item` names the list item that fills the row, or else
    `copy` says which of the unfilled repeats it is, from 0. `position` counts all the repeats, from 1.
    """

    id: str = ""
    each: str = ""
    source: str = ""
    wording: str = ""
    item: str = ""
    copy: int = 0
    position: int = 1


@dataclass(frozen=True)
class DiceUse:
    """What a field does to a roll on the site.

    `die` is added to the pool once for each mark or point. `wear` is `one` if each mark takes a die from the dice in
    its row, or `all` if any mark takes them all, and `keep` dice are never taken. The field's number can be rolled as
    the `input` of `roll`.
    """

    die: str = ""
    wear: str = ""
    keep: int = 0
    roll: str = ""
    input: str = ""
