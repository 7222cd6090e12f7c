"""A game's theme, with its own fonts and style sheet."""

import io
import re
from dataclasses import replace

from generator.diagnostics import Problem, suggest
from generator.load import limits
from generator.load.context import Context
from generator.load.folder import Folder
from generator.load.scalars import Choice, Colour, IconName, Text
from generator.load.shapes import Fields, Key, Record
from generator.model.look import PATTERNS, THEMES, Font, Theme, bundled_fonts

LOOK = {
    "colour": Key(Colour(), 'The main colour, such as "#1f4e79" or teal.'),
    "icon": Key(IconName(), "A name from game-icons.net."),
    "pattern": Key(Choice(PATTERNS), "The pattern behind icons."),
}
THEME = Record(
    {
        "name": Key(Choice(tuple(THEMES)), "The overall look."),
        **LOOK,
        "accent": Key(Colour(), "A light second colour, for badges and highlights."),
        "fonts": Key(Record({"heading": Key(Text()), "body": Key(Text())}), "Font families, by name."),
        "css": Key(Text(), "A style sheet in the game's folder."),
    },
    shorthand="name",
)


def read_theme(game: Fields, context: Context) -> Theme:
    given: Fields = game.get("theme", Fields(game.place))
    fonts = []
    for number, name in enumerate(game.get("fonts", ())):
        try:
            fonts.append(read_font(context.folder, name))
        except Problem as problem:
            context.report.problem(problem, game.item_at("fonts", number))
            context.unread.add("fonts")
    changes = {key: given[key] for key in (*LOOK, "accent") if key in given}
    families = {font.family.lower(): font.family for font in (*bundled_fonts(), *fonts)}
    for role, family in given.get("fonts", {}).items():
        if family.lower() in families:
            changes[f"{role}_font"] = families[family.lower()]
        elif "fonts" not in context.unread:
            hint = f"{suggest(family, families.values())} To add one, list its files under `fonts` in game.yaml."
            context.report.error(f"there is no font `{family}`", given["fonts"].at(role), hint)
    if "css" in given:
        try:
            from generator.load.style_sheet import read_style_sheet

            changes["css"] = read_style_sheet(given["css"], context)
        except Problem as problem:
            context.report.problem(problem, given.at("css"))
    theme = replace(THEMES[given.get("name", "comic")], fonts=tuple(fonts), **changes)
    context.icons.add(theme.icon)
    return theme


def read_font(folder: Folder, name: str) -> Font:
    import hashlib

    from fontTools.ttLib import TTFont

    data = folder.read_bytes(name, limits.FONT_BYTES)
    try:
        if data.startswith(b"wOF"):
            raise ValueError("WOFF is packed, and could unpack to any size")
        font = TTFont(io.BytesIO(data), lazy=True)
        family = re.sub(r"[^\w .-]", "", font["name"].getBestFamilyName() or "") or "Unnamed"
        bold, italic = font["OS/2"].usWeightClass >= 600, bool(font["head"].macStyle & 2)
        usable = font.getBestCmap() and any(t in font for t in ("glyf", "CFF ", "CFF2"))
    except Exception:  # fontTools raises whatever its parsers happen to hit in a damaged file.
        usable = False
    if not usable:
        raise Problem(f"`{name}` is not a usable font", "Use a .ttf or .otf file that holds one outline font.")
    if any(family.lower() == font.family.lower() for font in bundled_fonts()):
        family += " own"  # Under the same name, the typesetter would never look beyond the bundled file.
    return Font(family, bold, italic, hashlib.sha256(data).hexdigest(), folder.locate(name))
