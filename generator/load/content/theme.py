"""Reads a game's theme.

The defaults, a bundled theme, the game's theme folder and game.yaml each override the last.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from generator import bundled
from generator.diagnostics import Place, Problem, Report, suggest
from generator.load.content.theme_file import BASICS, THEME_FILE
from generator.load.context import YAML_SUFFIXES, Context, Part
from generator.load.fields.scalars import Id, Text
from generator.load.fields.shapes import Fields, Key, Record
from generator.load.files.folder import Folder
from generator.load.files.fonts import nearest_weights, read_fonts
from generator.model.look import Drawing, Font, Shape, StyleSheet, Theme, bundled_fonts

USUAL = "comic"
THEME = Record(
    {
        "name": Key(Id(), f"One of {', '.join(bundled.theme_names())}, or a folder in the game's themes/."),
        **BASICS,
        "css": Key(Text(), "A style sheet in the game's folder."),
    },
    shorthand="name",
)


def _overlaid(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with the values of `top` in place of its own, merging nested mappings."""
    merged = {key: _overlaid(base[key], top[key]) for key in top if isinstance(base.get(key), Mapping)}
    return {**base, **top, **merged}


@cache
def _bundled_data(name: str) -> dict[str, Any]:
    context = Context(Folder(bundled.TEMPLATES / "themes"), Report())
    data = _overlaid(*(THEME_FILE.read(context.yaml(stem), context) for stem in ("defaults", f"{name}/theme")))
    for fault in context.report:
        raise Problem(fault.message, fault.hint, fault.place)
    return data


def _drawing(data: Mapping[str, Any]) -> Drawing:
    def shape(given: Fields) -> Shape:
        return Shape(given["shape"], **{key: value for key, value in given.items() if key != "shape"})

    ornaments = data["ornaments"].items()
    return Drawing(
        {name: tuple(shape(one) for one in layers if "shape" in one) for name, layers in ornaments},
        dict(data["colours"]),
    )


def _theme(name: str, base: str, data: Mapping[str, Any]) -> Theme:
    return Theme(
        name=name,
        base=base,
        **{key: data[key] for key in ("colour", "accent", "icon", "pattern")},
        heading_font=data["fonts"]["heading"],
        body_font=data["fonts"]["body"],
        full_ink=_drawing(data),
        low_ink=_drawing(_overlaid(data, data["low-ink"])),
        day=dict(data["day"]),
        night=dict(data["night"]),
        site_pattern=data["site-pattern"],
        site_font=data["site-font"],
    )


def bundled_theme(name: str = USUAL) -> Theme:
    return _theme(name, name, _bundled_data(name))


def read_theme(game: Fields, context: Context) -> Theme:
    given: Fields = game.get("theme", Fields(game.place))
    fonts: list[Font] = []
    for number, file in enumerate(game.get("fonts", ())):
        try:
            faces = read_fonts(context.folder, file, given.get("fonts", {}).values())
            fonts += [replace(face, place=game.item_at("fonts", number)) for face in faces]
        except Problem as problem:
            context.report.problem(problem, game.item_at("fonts", number))
            context.faulty.add(Part.FONTS)
    name = given.get("name", USUAL)
    base, own = name, Fields(given.place)
    sheets: list[tuple[str, tuple[str, ...], Place]] = []
    if context.folder.named(f"themes/{name}/theme", YAML_SUFFIXES):
        own = THEME_FILE.read(context.yaml(f"themes/{name}/theme"), context) or own
        base = own.get("like", "plain")
        sheets = [
            (file, (medium,), own.place)
            for medium in ("print", "site")
            for file in context.folder.named(f"themes/{name}/{medium}", (".css",))
        ]
    if base not in bundled.theme_names():
        hint = suggest(base, [*bundled.theme_names(), *(() if own else context.folder.names("themes"))])
        context.report.error(f"there is no theme `{base}`", own.at("like") if own else given.at("name"), hint)
        base = USUAL
    data = _bundled_data(base)
    for part in (own, given):
        _settle_fonts(part.get("fonts", {}), [font.family for font in (*bundled_fonts(), *fonts)], context)
        data = _overlaid(data, part)
    if "css" in given:
        sheets.append((given["css"], ("print", "site"), given.at("css")))
    context.icons.add(data["icon"])
    read = (_style_sheet(*sheet, context) for sheet in sheets)
    return replace(_theme(name, base, data), fonts=nearest_weights(fonts), sheets=tuple(filter(None, read)))


def _settle_fonts(roles: Fields, families: list[str], context: Context) -> None:
    """Respell each font family in `roles` as its file does. Report and remove any that is not among `families`."""
    known = {family.lower(): family for family in families}
    for role, family in list(roles.items()):
        if family.lower() in known:
            roles[role] = known[family.lower()]
            continue
        del roles[role]
        if Part.FONTS not in context.faulty:
            hint = f"{suggest(family, families)} To add one, list its files under `fonts` in game.yaml."
            context.report.error(f"there is no font `{family}`", roles.at(role), hint)


def _style_sheet(name: str, media: tuple[str, ...], place: Place, context: Context) -> StyleSheet | None:
    from generator.load.fields.style_sheet import read_style_sheet

    with context.report.catching(place):
        return StyleSheet(read_style_sheet(name, context), media, context.folder.shown(name))
    return None
