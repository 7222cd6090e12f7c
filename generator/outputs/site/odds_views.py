"""What the pages of rolls and entries need in order to work out odds in the browser."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from generator import dice
from generator.dice.export import exported, exported_faces, exported_text
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.rolls import Input, Roll
from generator.outputs.html.charts import outcome_paints
from generator.outputs.html.style import Style
from generator.outputs.site import paths
from generator.outputs.site.entry_dice import Group, entry_dice
from generator.outputs.site.prose import SiteHtml
from generator.outputs.site.scripts import data_module, modules
from generator.outputs.site.structure import Pointer

_DICE_MODULES = (
    *("limits", "faces", "operations", "distribute", "reader", "evaluate"),
    *("figures", "pools", "answers", "views", "ticks"),
)
_SHARED_WORDS = ("result", "chance", "score", "exactly", "at-least", "mean", "cut-off")
# Every roll in a comparison is worked out again whenever an input changes.
MOST_COMPARED = 12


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
        """The path of the script with the dice of every entry that has any."""
        entries = [
            {
                "id": f"{kind}.{one.id}",
                "name": one.name,
                "kind": self.game.kinds[kind].plural,
                "groups": [
                    {"label": group.label, "items": [item._asdict() for item in group.items]} for group in groups
                ],
            }
            for kind, found in self.game.entries.items()
            for one in found.values()
            if (groups := self.dice_of(one))
        ]
        return self.html.assets.script("pools", data_module("pools", entries))

    def dice_of(self, entry: Entry) -> list[Group]:
        return entry_dice(self.game, entry)

    def is_compared(self, roll: str) -> bool:
        return any(one.id == roll for family in _families(self.game) for one in family)

    def comparisons(self) -> list[Pointer]:
        """For each set of rolls that are compared, a link to the first one's page."""
        return [
            Pointer(first.name, paths.href(first.address), " · ".join(roll.name for roll in others))
            for first, *others in _families(self.game)
        ]


def tools_script(game: Game, style: Style) -> str:
    """The modules in js/dice, and the game's rolls, already parsed."""
    rivals = {roll.id: [one.id for one in family if one is not roll] for family in _families(game) for roll in family}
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
        "rolls": [_roll(roll, rivals.get(roll.id, [])) for roll in (*game.rolls.values(), total)],
    }
    return data_module("dice", data) + modules(style, *(f"dice/{name}" for name in _DICE_MODULES))


def _families(game: Game) -> list[list[Roll]]:
    """Rolls that take the same inputs, and are judged alike: by their good outcomes, or else by their scores."""
    alike = defaultdict(list)
    for roll in game.rolls.values():
        if roll.explorer and roll.inputs and (roll.good or not roll.outcomes):
            inputs = frozenset((name, one.is_dice) for name, one in roll.inputs.items())
            alike[inputs, bool(roll.good), bool(roll.repeat)].append(roll)
    return [family for family in alike.values() if 1 < len(family) <= MOST_COMPARED]


def _roll(roll: Roll, rivals: list[str]) -> dict[str, Any]:
    paints = outcome_paints(tuple(outcome.tone for outcome in roll.outcomes))
    data = {
        "id": roll.id,
        "name": roll.name,
        "page": roll.id and paths.url(roll.address),
        "explorer": roll.explorer,
        "inputs": [_input(one) for one in roll.inputs.values()],
        "outcomes": [
            {"name": outcome.name, "fill": paint.fill} for outcome, paint in zip(roll.outcomes, paints, strict=True)
        ],
        "good": [number for number, outcome in enumerate(roll.outcomes) if outcome.id in roll.good],
        "rivals": rivals,
        **exported(roll.mechanic),
    }
    if roll.repeat:
        steps = [roll.repeat.steps.get(outcome, 0) for outcome in roll.mechanic.outcomes]
        data["repeat"] = {"start": exported_text(roll.repeat.start, roll.mechanic.pieces), "steps": steps}
    # The evaluator makes the same roll every time, so it has no answer where that depends on the number of rolls.
    return data | {"score": None} if roll.repeat and roll.uses_count else data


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
