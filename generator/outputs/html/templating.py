"""The Jinja environment."""

import contextlib
import sys
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from generator import bundled, dice
from generator.outputs.html.colours import legible, mix, text_on

_SETTINGS: dict[str, Any] = {
    "autoescape": True,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "optimized": False,  # Folding constants takes longer than it saves.
}


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Our templates' bytecode, kept where Python keeps that of our modules, and only if it does."""

    def __init__(self) -> None:
        beside = Path(cache_from_source(__file__))
        super().__init__(str(beside.parent), f"template-%s.{sys.implementation.cache_tag}.jinja")

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(f"{jinja2.__version__} {_SETTINGS} {source}")

    def dump_bytecode(self, bucket: Bucket) -> None:
        if not sys.dont_write_bytecode:
            with contextlib.suppress(OSError):
                super().dump_bytecode(bucket)


@cache
def environment(overrides: tuple[tuple[str, str], ...]) -> jinja2.Environment:
    """`overrides` are the user's templates, as names and texts."""
    loader = jinja2.ChoiceLoader([jinja2.DictLoader(dict(overrides)), jinja2.FileSystemLoader(bundled.TEMPLATES)])
    compiled = None if overrides else _Compiled()
    made = jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined, bytecode_cache=compiled, **_SETTINGS)
    made.filters.update(legible=legible, text_on=text_on, mix=mix, percent=dice.percent)
    return made
