"""A game's theme, with its own fonts and style sheet."""

import base64
import hashlib
import io
import mimetypes
import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from generator.diagnostics import Place, Problem, suggest
from generator.load import limits, pictures
from generator.load.context import Context
from generator.load.folder import Folder, Source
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
            changes["css"] = _style_sheet(given["css"], context)
        except Problem as problem:
            context.report.problem(problem, given.at("css"))
    theme = replace(THEMES[given.get("name", "comic")], fonts=tuple(fonts), **changes)
    context.icons.add(theme.icon)
    return theme


def read_font(folder: Folder, name: str) -> Font:
    from fontTools.ttLib import TTFont

    data = folder.read_bytes(name, limits.FONT_BYTES)
    try:
        font = TTFont(io.BytesIO(data), lazy=True)
        family = re.sub(r"[^\w .-]", "", font["name"].getBestFamilyName() or "") or "Unnamed"
        bold, italic = font["OS/2"].usWeightClass >= 600, bool(font["head"].macStyle & 2)
        usable = font.getBestCmap() and font.flavor is None and any(t in font for t in ("glyf", "CFF ", "CFF2"))
    except Exception:  # fontTools raises whatever its parsers happen to hit in a damaged file.
        usable = False
    if not usable:
        raise Problem(f"`{name}` is not a usable font", "Use a .ttf or .otf file that holds one outline font.")
    return Font(family, bold, italic, hashlib.sha256(data).hexdigest(), folder.locate(name))


def _style_sheet(name: str, context: Context) -> str:
    """The CSS with its pictures written into it, so that it needs to fetch nothing."""
    import tinycss2

    source = context.folder.read_text(name)
    try:
        tokens = tinycss2.parse_component_value_list(source.text, skip_comments=True)
        _embed(tokens, source, posixpath.dirname(name), context)
        css: str = tinycss2.serialize(tokens)
    except RecursionError as error:
        raise Problem(f"`{name}` is nested too deeply", "Flatten it.") from error
    if len(css) > limits.TEXT_BYTES:
        raise Problem(f"with its pictures, `{name}` is over the limit of 4 MB", "Use smaller pictures.")
    return css.replace("</", "<\\/")


def _embed(tokens: Iterable[Any], source: Source, directory: str, context: Context) -> None:
    for token in tokens:
        place = source.place(token.source_line - 1, token.source_column - 1)
        name = getattr(token, "lower_name", None) or getattr(token, "lower_value", "")
        if token.type == "error":
            raise Problem(f"this CSS cannot be read: {token.message}", "Check its brackets and quotes.", place)
        if token.type == "at-keyword" and name in ("import", "font-face"):
            hint = "Keep all the CSS in this file, and list fonts under `fonts` in game.yaml."
            raise Problem(f"`@{name}` cannot be used", hint, place)
        if token.type == "function" and (name.endswith(("image-set", "image")) or name == "src"):
            raise Problem(f"`{name}()` cannot be used", "Use url() with a picture in the game's folder.", place)
        if token.type == "url":
            token.representation = f"url({_data_url(token.value, directory, place, context)})"
        elif token.type == "function" and name == "url":
            text = next((part for part in token.arguments if part.type == "string"), None)
            url = _data_url(text.value if text else "", directory, place, context)
            if text:
                text.representation = f'"{url}"'
                token.arguments = [text]
        else:
            inner = getattr(token, "content", None) or getattr(token, "arguments", ())
            _embed(inner, source, directory, context)


def _data_url(address: str, directory: str, place: Place, context: Context) -> str:
    try:
        name = address if ":" in address else posixpath.join(directory, address)
        picture = pictures.read_picture(name, place, context)
    except Problem as problem:
        raise Problem(problem.message, problem.hint, place) from problem
    encoded = base64.b64encode(picture.path.read_bytes()).decode()
    return f"data:{mimetypes.guess_type(picture.name)[0]};base64,{encoded}"
