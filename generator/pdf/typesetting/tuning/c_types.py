"""The C types that WeasyPrint names, parsed all at once. For each new name, cffi parses every typedef again."""

import re
from typing import Any

from weasyprint.text.ffi import ffi

_USUAL = (
    *("char[]", "char[4]", "unsigned int *", "hb_codepoint_t[]", "hb_tag_t[100]"),
    *("PangoFcFontMap *", "PangoLogAttr[]", "PangoRectangle *"),
)
# They are read off a function that takes a pointer to each.
_POINTERS = (re.sub(r"(?=\[)|$", "(*)", name, count=1) for name in _USUAL)
_TYPES = {name: one.item for name, one in zip(_USUAL, ffi.typeof(f"void(*)({','.join(_POINTERS)})").args, strict=True)}
_usual_new, _usual_cast = type(ffi).new, type(ffi).cast


def _new(api: Any, declared: Any, given: Any = None) -> Any:
    # Cutting a font names an array by its length, which makes a new name of nearly every one.
    if type(given) in (list, tuple) and declared == f"hb_codepoint_t[{len(given)}]":
        declared = "hb_codepoint_t[]"
    return _usual_new(api, _TYPES.get(declared, declared) if api is ffi else declared, given)


def _cast(api: Any, declared: Any, given: Any) -> Any:
    return _usual_cast(api, _TYPES.get(declared, declared) if api is ffi else declared, given)


QUICKER = ((type(ffi), "new", _new), (type(ffi), "cast", _cast))
