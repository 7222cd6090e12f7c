"""Puts a wrapper in place of one of WeasyPrint's functions."""

import hashlib
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

Function = Callable[..., Any]


@dataclass(frozen=True)
class Wrapper:
    """`wrap` is given WeasyPrint's function, and returns the one to use instead."""

    module: str
    name: str  # `function` or `Class.method`.
    wrap: Callable[[Function], Function]
    relies_on: tuple[str, ...]  # The modules whose code decides what the function reads and does.

    def install(self) -> bool:
        """Return False, having changed nothing, if the function is missing or something else has replaced it."""
        class_name, _, name = self.name.rpartition(".")
        module = sys.modules[self.module]
        owner = getattr(module, class_name, None) if class_name else module
        original: Any = getattr(owner, name, None)
        if not inspect.isfunction(original) or original.__globals__ is not vars(module):
            return False
        wrapped = self.wrap(original)
        for holder in [owner] if class_name else _modules_holding(name, original):
            setattr(holder, name, wrapped)
        return True


def fingerprint(module: str) -> str | None:
    """A short digest of a module's source, or None if there is no such module or it has no source."""
    try:
        source = inspect.getsource(sys.modules[module])
    except (KeyError, OSError, TypeError):
        return None
    return hashlib.sha256(source.encode()).hexdigest()[:12]


def _modules_holding(name: str, function: Function) -> list[ModuleType]:
    """The function's own module, and those of WeasyPrint's that have imported it by name."""
    modules = (module for path, module in sys.modules.copy().items() if path.startswith("weasyprint."))
    return [module for module in modules if vars(module).get(name) is function]
