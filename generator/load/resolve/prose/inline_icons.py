"""What `:name:` and `:name(2):` stand for in prose."""

import re

from generator.diagnostics import Place
from generator.load.context import Context
from generator.load.fields.scalars import icon_hint, icon_name, is_icon
from generator.model.text import Icon, Nodes, NumberedIcon, plain
from generator.prose.marks import NumberedIconName

# The bundled font that numbers are drawn from has all of these.
_NUMBER = re.compile(r"[0-9A-Za-z+−–?!*×/½-]{1,3}")
# No bundled icon is a plain coin, so one is drawn, unless the game has its own.
_COIN = "coin"


def inline_icon(name: str, number: str | None, context: Context) -> Icon | NumberedIcon | None:
    """None if there is no such icon, or if the number cannot stand on one."""
    icon = icon_name(name, context) if is_icon(name, context) else ""
    if number is None:
        return Icon(name=icon) if icon else None
    if not (icon or name == _COIN) or not _NUMBER.fullmatch(number := number.strip()):
        return None
    number = re.sub("^[-–]", "−", number)
    return NumberedIcon((number,), icon=icon, label=f"{number} {name.replace('-', ' ')}")


def numbered_icon(mark: NumberedIconName, resolved: Nodes, place: Place, context: Context) -> Nodes:
    """`resolved` is what stands in the brackets. A look-up of an empty field gives no icon."""
    name, number = mark.name.lower(), plain(resolved)
    if icon := inline_icon(name, number, context):
        return (icon,) if len(resolved) >= len(mark.children) else ()
    if is_icon(name, context) or name == _COIN:
        if not number:
            return ()
        hint = "Use up to three digits, signs or letters from A to Z."
        context.report.warning(f"`{number[:60]}` cannot stand on an icon, so it prints as text", place, hint)
        return *filter(None, (inline_icon(name, None, context),)), *resolved
    if not mark.is_unsure:
        context.report.warning(f"there is no icon `{name}`, so it prints as typed", place, icon_hint(name, context))
    return f":{mark.name}(", *resolved, "):"
