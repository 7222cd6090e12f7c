"""The shapes of single values. A value is text until one of these converts it."""

import math
import re
from dataclasses import dataclass
from typing import Any

from generator import bundled, dice
from generator.diagnostics import AlreadyReported, Place, Problem, closest
from generator.load import limits
from generator.load.context import Context, Part
from generator.load.fields import glyphs, pictures
from generator.load.fields.shapes import Schema, Shape, check_id
from generator.load.files.folder import encoding_name
from generator.load.files.nodes import Node, Scalar, Sequence
from generator.load.yaml.mistakes import quoting_hint
from generator.model.icons import OwnIcon
from generator.model.languages import Translated, untranslated
from generator.model.look import Picture
from generator.model.sizes import CARDS, Size, parse_length, parse_size
from generator.model.tables import Range

ICON_FOLDER = "art/icons"
_FEW_CHOICES = 8
_SPACES = re.compile(r"[ \t\n]{2,}|[\t\n]")
_VALUE = re.compile(r"\{\{ *values\.([\w-]+) *\}\}")
# Editors read YAML with types, so text that looks like a number or a boolean must pass their check.
_ANY_SCALAR = ["string", "number", "boolean"]
_LOOK_UP: Schema = {"type": "string", "pattern": r"^\{\{.*\}\}$"}


def named_value(name: str, place: Place, context: Context) -> str:
    values = context.values or {}
    if Part.VALUES in context.faulty:
        raise AlreadyReported
    if name.lower() not in values:
        raise Problem(
            f"there is no value `{name}`", context.suggest(name, values, "Add it under `values` in game.yaml.")
        )
    if (value := values[name.lower()]) is None:
        raise AlreadyReported
    context.allowances.copied.spend(len(value), place)
    context.values_used.add(name.lower())
    return value


def scalar(node: Node, context: Context) -> Scalar:
    if not isinstance(node, Scalar):
        typed = node.place.source[node.place.column - 1 :]
        found = "a list" if isinstance(node, Sequence) else "keys and values"
        raise Problem(f"expected a single value here, but YAML reads this as {found}", quoting_hint(typed))
    if len(node.text) > limits.VALUE_CHARACTERS:
        raise Problem(f"this is over the limit of {limits.VALUE_CHARACTERS:,} characters", "Move it to a chapter.")
    if node.doubt and node.is_wrong:
        raise Problem(*node.doubt)
    if node.doubt:
        context.report.warning(node.doubt[0], node.place, node.doubt[1])
    glyphs.note(node, context)
    return node


class Text(Shape):
    """One line of plain words, and the base of the other scalars. It may use the game's named values."""

    def convert(self, node: Node, context: Context) -> Any:
        text = _SPACES.sub(" ", scalar(node, context).text.strip())
        if "{{" in text and context.values is not None:
            try:
                text = _VALUE.sub(lambda found: untranslated(named_value(found[1], node.place, context)), text)
            except AlreadyReported:
                return None
            if "}}" in text.partition("{{")[2]:
                hint = "Only `{{ values.NAME }}` works here. Other look-ups need a `prose` field."
                context.report.warning("this look-up will print as typed", node.place, hint)
        return self.parse(text, node, context)

    def parse(self, text: str, node: Node, context: Context) -> Any:
        return text

    def schema(self) -> Schema:
        return {"type": _ANY_SCALAR}

    def translated(self, value: Any, node: Node, key: str, owner: str, context: Context) -> Any:
        if type(self) not in (Text, Choice) or isinstance(value, Translated):
            return value
        if not (isinstance(node, Scalar) and "{{" in node.text and context.values):
            return context.translator.text(value, key, node.place, owner)
        text = context.translator.text(_SPACES.sub(" ", node.text.strip()), key, node.place, owner)
        return Translated.of(_VALUE.sub(lambda found: named_value(found[1], node.place, context), text), value)


class Markdown(Text):
    """Kept as a node: prose is resolved once everything that it can refer to is known."""

    def convert(self, node: Node, context: Context) -> Scalar:
        return scalar(node, context)

    def translated(self, value: Any, node: Node, key: str, owner: str, context: Context) -> Any:
        context.translator.name_prose(value, key, owner)
        return value


class Ref(Markdown):
    """The id of something, checked once every id is known."""


class Id(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        return check_id(text)


@dataclass(eq=False)
class Matching(Text):
    pattern: str
    what: str
    example: str

    def parse(self, text: str, node: Node, context: Context) -> str:
        if not re.fullmatch(self.pattern, text):
            raise Problem(f"`{text}` is not {self.what}", f"Write it like {self.example}.")
        return text


@dataclass(eq=False)
class Integer(Text):
    least: int | None = None
    most: int | None = None

    def parse(self, text: str, node: Node, context: Context) -> int:
        # Spreadsheets save 3 as 3.0 or 3,00. Three zeros could be a thousand, so those are refused.
        match = re.fullmatch(r"([+-]?\d{1,12})(?:[.,]00?)?", text.replace("−", "-").replace("–", "-"))
        if not match:
            raise Problem(f"`{text}` is not a whole number", f"Write {self._allowed}, in digits alone.")
        number = int(match[1])
        if (self.least is not None and number < self.least) or (self.most is not None and number > self.most):
            raise Problem(f"{number} is out of range", f"Write {self._allowed}.")
        return number

    @property
    def _allowed(self) -> str:
        if self.least is None:
            return "a number" if self.most is None else f"{self.most} or less"
        return f"{self.least} or more" if self.most is None else f"a number from {self.least} to {self.most:,}"

    def schema(self) -> Schema:
        bounds = {"minimum": self.least, "maximum": self.most}
        return {"anyOf": [{"type": "integer", **{k: v for k, v in bounds.items() if v is not None}}, _LOOK_UP]}


class Boolean(Text):
    def parse(self, text: str, node: Node, context: Context) -> bool:
        if text.lower() not in ("true", "yes", "y", "on", "1", "false", "no", "n", "off", "0"):
            raise Problem(f"`{text}` is neither true nor false", "Write `true` or `false`.")
        return text.lower() in ("true", "yes", "y", "on", "1")

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


@dataclass(eq=False)
class Choice(Text):
    choices: tuple[str, ...]

    def parse(self, text: str, node: Node, context: Context) -> str:
        matches = [choice for choice in self.choices if choice.lower() == text.lower()]
        if not matches:
            hint = context.suggest(text, self.choices)
            if hint.endswith("?") and len(self.choices) <= _FEW_CHOICES:
                hint += f" The choices are: {', '.join(self.choices)}."
            raise Problem(f"`{text}` is not one of the choices", hint)
        return text if text in matches else matches[0]

    def schema(self) -> Schema:
        return {"enum": [*self.choices, *(int(choice) for choice in self.choices if choice.isdecimal())]}


def dice_problem(error: dice.DiceError, node: Node) -> Problem:
    """Point at the character that the dice engine stopped on."""
    rest = error.source[error.position :]
    place = node.place
    if isinstance(node, Scalar) and rest and (start := node.find(error.source)).source.count(error.source):
        place = node.source.place(start.line - 1, start.column - 1 + error.position) if node.source else place
    return Problem(error.message, error.hint or "See docs/reference/dice.md for the notation.", place)


def warn_of_totals(text: str, place: Place, context: Context) -> None:
    for note in dice.comparison_notes(text, likely=True):
        context.report.warning(
            "this compares a total, not each die", place, f"{note} If the total is meant, add `+ 0` to the dice."
        )


@dataclass(eq=False)
class Dice(Text):
    """`least` and `most` count dice."""

    least: int | None = None
    most: int | None = None
    sides: tuple[int, ...] = ()

    def parse(self, text: str, node: Node, context: Context) -> str:
        try:
            dice.check_expression(text, None if Part.DICE in context.faulty else context.pieces)
            warn_of_totals(text, node.place, context)
            if self.least is None and self.most is None and not self.sides:
                return text
            groups = dice.pool_shape(text)
        except dice.DiceError as error:
            raise dice_problem(error, node) from error
        count = sum(number for number, _ in groups)
        if count < (self.least or 0) or (self.most is not None and count > self.most):
            allowed = f"{self.least or 1} or more" if self.most is None else f"{self.least or 1} to {self.most}"
            raise Problem(f"`{text}` has too {'few' if count < (self.least or 0) else 'many'} dice", f"Use {allowed}.")
        for _, sides in groups:
            if self.sides and sides not in self.sides:
                die = f"d{sides}" if sides else "custom die"
                raise Problem(f"a {die} is not allowed here", f"Use {', '.join(f'd{n}' for n in self.sides)}.")
        return text


class Colour(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
            return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
        from PIL import ImageColor

        try:
            channels = ImageColor.getrgb(text.replace(" ", ""))[:3]
        except (ValueError, OverflowError):
            channels = (256, 0, 0)
        if not all(0 <= channel <= 255 for channel in channels):
            hint = context.suggest(text, ImageColor.colormap, 'Write it like "#1f4e79", or a name such as teal.')
            raise Problem(f"`{text}` is not a colour", hint)
        return "#" + bytes(channels).hex()


def _icon_key(text: str) -> str:
    return re.sub(r"[ _]", "-", text.lower().strip(":"))


def own_icons(context: Context) -> dict[str, str]:
    """The files in art/icons, by the names that they go by. An SVG wins over a PNG."""
    if context.own_icons is None:
        inside = (context.folder.root / ICON_FOLDER).resolve().is_relative_to(context.folder.root)
        files = (name.rpartition(".") for name in (context.folder.names(ICON_FOLDER) if inside else ()))
        context.own_icons = {
            _icon_key(stem): f"{ICON_FOLDER}/{stem}.{ending}"
            for stem, _, ending in files
            if ending.lower() in ("png", "svg")
        }
    return context.own_icons


def is_icon(name: str, context: Context) -> bool:
    return name in own_icons(context) or name in bundled.icon_authors()


def icon_name(text: str, context: Context) -> str:
    name = _icon_key(text)
    if file := own_icons(context).get(name):
        return OwnIcon.of(name, pictures.read_picture(file, Place(context.folder.shown(file)), context))
    if not is_icon(name, context):
        raise Problem(f"there is no icon `{text}`", icon_hint(name, context))
    context.icons.add(name)
    return name


def icon_hint(name: str, context: Context) -> str:
    """A hint for an unknown icon. Names that hold the word come before near spellings: `ship-bow`, not `shrimp`."""
    if own := closest(name, own_icons(context), 0.75):
        return f"Did you mean `{own}`?"
    if holding := sorted((icon for icon in bundled.icon_authors() if f"-{name}-" in f"-{icon}-"), key=len):
        return f"Try {', '.join(f'`{icon}`' for icon in holding[:_FEW_CHOICES])}, or browse game-icons.net."
    return context.suggest(name, bundled.icon_authors(), "Browse game-icons.net.")


class IconName(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        return icon_name(text, context)

    def schema(self) -> Schema:
        return {"$ref": "#/definitions/icon"}


class PictureFile(Text):
    def parse(self, text: str, node: Node, context: Context) -> Picture:
        return pictures.read_picture(text, node.place, context)


class ScoreRange(Text):
    def parse(self, text: str, node: Node, context: Context) -> Range:
        return Range.parse(text)


class CardSize(Text):
    def parse(self, text: str, node: Node, context: Context) -> Size:
        return parse_size(text, CARDS)

    def schema(self) -> Schema:
        return {"type": "string", "examples": [*CARDS, "63x88mm"]}


@dataclass(eq=False)
class Length(Text):
    least: float
    most: float

    def parse(self, text: str, node: Node, context: Context) -> float:
        if not self.least <= (length := parse_length(text)) <= self.most:
            raise Problem(f"`{text}` is out of range", f"Use {self.least:g}mm to {self.most:g}mm.")
        return length


WEB_ADDRESS = Matching(r"https?://[^\s<>\"]{1,500}", "a web address", "https://example.org/my-game/")


class Encoding(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        return encoding_name(text)


@dataclass(eq=False)
class Decimal(Text):
    least: float
    most: float

    def parse(self, text: str, node: Node, context: Context) -> float:
        typed = re.fullmatch(r"([+-]?(?:\d{1,6}(?:[.,]\d{0,9})?|\.\d{1,9})) ?(%|pt)?", text.replace("−", "-"))
        number = float(typed[1].replace(",", ".")) / (100 if typed[2] == "%" else 1) if typed else math.nan
        if not self.least <= number <= self.most:
            raise Problem(f"`{text}` is not a number in range", f"Write one from {self.least:g} to {self.most:g}.")
        return number
