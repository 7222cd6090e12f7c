"""A game's own CSS, checked so that it reaches nothing outside the game's folder."""

import posixpath
import re
from collections.abc import Iterable
from typing import Any

import tinycss2

from generator.diagnostics import Place, Problem, at, closest
from generator.load import limits
from generator.load.context import Context
from generator.load.fields import pictures
from generator.load.files.folder import Source
from generator.load.files.rasters import data_url

_COLOURS = (
    "colour",
    "accent",
    "deep",
    "on-accent",
    "tint",
    "highlight",
    "ink",
    "muted",
    "rule",
    "paper",
    "page",
    "line",
)
_VARIABLES = tuple(f"--{name}" for name in (*_COLOURS, "heading-font", "heading-weight", "body-font"))


def read_style_sheet(name: str, context: Context) -> str:
    """The CSS with its pictures written into it, so that it needs to fetch nothing."""
    source = context.folder.read_text(name, limits.MARKDOWN_BYTES)
    room = limits.Allowance(
        limits.TEXT_BYTES, f"with its pictures, `{name}` is over the limit of 4 MB", "Use smaller pictures."
    )
    try:
        tokens = tinycss2.parse_component_value_list(source.text, skip_comments=False)
        _embed(tokens, source, posixpath.dirname(name), room, context)
        css: str = tinycss2.serialize(tokens)
    except RecursionError as error:
        raise Problem(f"`{name}` is nested too deeply", "Flatten it.") from error
    known = {*_VARIABLES, *re.findall(r"(--[\w-]+)\s*:", css)}
    for used in re.findall(r"var\(\s*(--[\w-]+)\s*\)", css):
        if used not in known and (near := closest(used, _VARIABLES, 0.8)):
            context.report.warning(f"nothing sets `{used}`", source.find(used), f"Did you mean `{near}`?")
    return css.replace("</", "<\\/")


def _embed(tokens: Iterable[Any], source: Source, directory: str, room: limits.Allowance, context: Context) -> None:
    for token in tokens:
        place = source.place(token.source_line - 1, token.source_column - 1)
        name = getattr(token, "lower_name", None) or getattr(token, "lower_value", "")
        if token.type == "comment":  # Notes are not published. Their lines stay, so that faults keep their places.
            token.value = "\n" * token.value.count("\n")
        if token.type == "error":
            raise Problem(f"this CSS cannot be read: {token.message}", "Check its brackets and quotes.", place)
        if token.type == "at-keyword" and name in ("import", "font-face"):
            hint = "Keep all the CSS in this file, and list fonts under `fonts` in game.yaml."
            raise Problem(f"`@{name}` cannot be used", hint, place)
        if token.type == "function" and (name.endswith(("image-set", "image")) or name == "src"):
            raise Problem(f"`{name}()` cannot be used", "Use url() with a picture in the game's folder.", place)
        if token.type == "url":
            token.representation = f"url({_picture_url(token.value, directory, place, room, context)})"
        elif token.type == "function" and name == "url":
            text = next((part for part in token.arguments if part.type == "string"), None)
            url = _picture_url(text.value if text else "", directory, place, room, context)
            if text:
                text.representation = f'"{url}"'
                token.arguments = [text]
        else:
            inner = getattr(token, "content", None) or getattr(token, "arguments", ())
            _embed(inner, source, directory, room, context)


def _picture_url(address: str, directory: str, place: Place, room: limits.Allowance, context: Context) -> str:
    with at(place):
        name = address if ":" in address else posixpath.join(directory, address)
        picture = pictures.read_picture(name, place, context)
        data, media_type = pictures.whole_copy(picture)
    # The style sheet's limit is on the files that the author can see. Their copies may be larger.
    room.spend(picture.path.stat().st_size * 4 // 3, place)
    context.allowances.text.spend(len(data), place)
    return data_url(data, media_type)
