"""What the pages of rolls and entries need in order to work out odds in the browser."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator import dice
from generator.dice.export import exported, exported_faces, exported_text
from generator.dice.parser import parse
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.rolls import Baseline, Input, Roll, comparisons
from generator.outputs.html.charts import outcome_paints
from generator.outputs.html.style import Style
from generator.outputs.site import paths
from generator.outputs.site.entry_dice import Group, entry_dice
from generator.outputs.site.prose import PortableHtml, SiteHtml
from generator.outputs.site.scripts import data_module, modules
from generator.outputs.site.structure import Pointer

_DICE_MODULES = (
    *("limits", "faces", "operations", "distribute", "reader", "evaluate"),
    *("figures", "pools", "answers", "views", "comparison"),
)
_POOL_MODULES = ("goes-with", "panel", "ticks")
_SHARED_WORDS = ("result", "chance", "score", "exactly", "at-least", "mean", "cut-off")
_PLAIN_POOL = re.compile(r"[\dd +-]*")


class OddsViews:
    """Given to templates as `odds`. A script joins the site's assets only if some page asks for its path."""

    def __init__(self, game: Game, html: SiteHtml) -> None:
        self.game, self.html = game, html

    @cached_property
    def tools(self) -> str:
        """The path of the script that works out odds in the browser."""
        return self.html.assets.script("dice", tools_script(self.game, self.html.style))

    @cached_property
    def pools(self) -> str:
        """The path of the script for ticking dice, with the dice of every entry that has any."""
        entries = [_entry(entry, groups, self.game) for entry, groups in _entries_with_dice(self.game)]
        source = modules(self.html.style, *(f"dice/{name}" for name in _POOL_MODULES))
        return self.html.assets.script("pools", source + data_module("pools", entries))

    def dice_of(self, entry: Entry) -> list[Group]:
        return entry_dice(self.game, entry)

    def is_compared(self, roll: str) -> bool:
        return any(one.id == roll for group in comparisons(self.game.rolls.values()) for one in group)

    def can_throw(self, roll: Roll) -> bool:
        """Whether the roll has any dice or cards in it."""
        terms = (term for text in roll.mechanic.expressions for term in parse(text).walk())
        has_own = any(term.kind in ("dice", "custom", "draw") for term in terms)
        return has_own or any(one.is_dice for one in roll.inputs.values())

    def comparisons(self) -> list[Pointer]:
        """For each set of rolls that are compared, a link to its baseline's page."""
        return [
            Pointer(
                (baseline.compare and baseline.compare.name) or baseline.name,
                paths.href(baseline.address),
                " · ".join(roll.name for roll in others),
            )
            for baseline, *others in comparisons(self.game.rolls.values())
        ]


def tools_script(game: Game, style: Style) -> str:
    """The modules that work out odds, and the game's rolls, already parsed."""
    html = PortableHtml(style)
    # Any entry's dice can at least be added up.
    pool = Input("pool", game.words("odds-dice"), "1d6", ("1d6",))
    total = Roll("", game.words("odds-total"), {"pool": pool}, dice.Mechanic("pool"))
    data = {
        "words": {
            key: text for key, text in game.words.texts.items() if key.startswith("odds-") or key in _SHARED_WORDS
        },
        "customDice": [
            {"id": die.id, "name": die.name, "faces": exported_faces(die.faces)} for die in game.pieces.dice
        ],
        "parsedPools": {
            text: exported_text(text, game.pieces) for text in written_pools(game) if not _PLAIN_POOL.fullmatch(text)
        },
        "rolls": [_roll(roll) for roll in (*game.rolls.values(), total)],
        "comparisons": [_comparison(group, html) for group in comparisons(game.rolls.values())],
        "rollsByKind": {
            kind.id: [name for name in kind.pool.rolls if name in game.rolls]
            for kind in game.kinds.values()
            if kind.pool.rolls
        },
    }
    return data_module("dice", data) + modules(style, *(f"dice/{name}" for name in _DICE_MODULES))


def written_pools(game: Game) -> list[str]:
    """The pools in the game's own files. Unlike those that players type, they can use the whole dice language."""
    inputs = (one for roll in game.rolls.values() for one in roll.inputs.values() if one.is_dice)
    items = (item for _, groups in _entries_with_dice(game) for group in groups for item in group.items)
    return list(dict.fromkeys((*(str(pool) for one in inputs for pool in one.choices), *(one.dice for one in items))))


def _entries_with_dice(game: Game) -> Iterator[tuple[Entry, list[Group]]]:
    for entries in game.entries.values():
        yield from ((entry, groups) for entry in entries.values() if (groups := entry_dice(game, entry)))


def _entry(entry: Entry, groups: list[Group], game: Game) -> dict[str, Any]:
    return {
        "id": f"{entry.kind}.{entry.id}",
        "name": entry.name,
        "kind": game.kinds[entry.kind].plural,
        "kindId": entry.kind,
        "goesWith": list(dict.fromkeys(name for group in groups for item in group.items for name in item.goes_with)),
        "groups": [
            {
                "label": group.label,
                "items": [
                    {"key": item.key, "label": item.label, "dice": item.dice, "brings": item.brings}
                    for item in group.items
                ],
            }
            for group in groups
        ],
    }


def _comparison(rolls: list[Roll], html: PortableHtml) -> dict[str, Any]:
    words = rolls[0].compare or Baseline()
    labels = (words.label or rolls[0].name, *(roll.name for roll in rolls[1:]))
    return {
        "name": words.name,
        "text": html(words.text),
        "rows": [
            {"roll": roll.id, "label": label, "cost": html(roll.cost.inline)}
            for roll, label in zip(rolls, labels, strict=True)
        ],
    }


def _roll(roll: Roll) -> dict[str, Any]:
    paints = outcome_paints(tuple(outcome.tone for outcome in roll.outcomes))
    data = {
        "id": roll.id,
        "name": roll.name,
        "page": roll.id and paths.url(roll.address),
        "explorer": roll.explorer,
        "inputs": [_input(one) for one in roll.inputs.values()],
        "table": roll.table,
        "outcomes": [
            {"id": outcome.id, "name": outcome.name, "fill": paint.fill}
            for outcome, paint in zip(roll.outcomes, paints, strict=True)
        ],
        "good": [number for number, outcome in enumerate(roll.outcomes) if outcome.id in roll.good],
        **exported(roll.mechanic),
    }
    if roll.repeat:
        data["repeat"] = {
            "start": exported_text(roll.repeat.start, roll.mechanic.pieces),
            "steps": [roll.repeat.steps.get(outcome, 0) for outcome in roll.mechanic.outcomes],
            "names": [name for _, name in roll.repeat.names],
            "usesCount": roll.uses_count,
        }
    return data


def _input(one: Input) -> dict[str, Any]:
    choices: list[int | str] = [*one.choices]
    return {
        "name": one.name,
        "label": one.label,
        "default": str(one.default),
        "choices": list(map(str, choices)),
        "isDice": one.is_dice,
        "shown": [] if one.is_dice else [one.show(value) for value in choices],
    }
