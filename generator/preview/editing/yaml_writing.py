"""New values, written as a person would write them in YAML."""

import json
import re

import yaml

from generator.diagnostics import Problem
from generator.preview.editing.spans import spans
from generator.preview.editing.values import Typed

_PLAIN = re.compile(r"(?!(null|~)$)(?:[^\W_]|[(+/]|[-.]\d)(?:(?!: |:$| #)[^\t\n])*(?<! )")
_JSON_PLAIN = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|true|false", re.ASCII)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_SHORT = 70


def quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def inline(value: Typed, in_flow: bool = False, is_json: bool = False) -> str:
    """A value as one line of YAML or JSON."""
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True, is_json) for item in value)}]"
    if isinstance(value, dict):
        pairs = (f"{key_text(key, is_json)}: {inline(part, True, is_json)}" for key, part in value.items())
        return f"{{{', '.join(pairs)}}}"
    if is_json:
        return value if _JSON_PLAIN.fullmatch(value) else quoted(value)
    is_plain = _PLAIN.fullmatch(value) and value.isprintable() and not (in_flow and re.search(r"[][{},:?]", value))
    return value if is_plain else quoted(value)


def key_text(key: str, is_json: bool = False) -> str:
    return quoted(key) if is_json else inline(key, in_flow=True)


def is_short(value: Typed) -> bool:
    """Whether it reads well on one line."""
    if isinstance(value, str):
        return "\n" not in value
    parts = value.values() if isinstance(value, dict) else value
    return len(inline(value)) <= _SHORT and not any(isinstance(part, dict) or not is_short(part) for part in parts)


def block(value: Typed, indent: int, opened: bool = False) -> str:
    """What follows the colon of a key that is indented that far. With `opened`, even a short record gets lines."""
    lead = "\n" + " " * (indent + 2)
    if isinstance(value, str) and "\n" in value and value == value.strip():
        return " |" + indented(value, lead)
    if isinstance(value, str) or not value or (is_short(value) and not (opened and isinstance(value, dict))):
        return f" {inline(value)}"
    if isinstance(value, list):
        return "".join(lead + item_text(item, indent + 2) for item in value)
    return "".join(f"{lead}{key_text(key)}:{block(part, indent + 2)}" for key, part in value.items())


def item_text(value: Typed, indent: int, opened: bool = False) -> str:
    """One item of a list, from its dash."""
    return "- " + block(value, indent, opened).lstrip()


def indented(text: str, lead: str) -> str:
    return "".join(lead + line if line else "\n" for line in text.split("\n"))


def from_inline(text: str) -> Typed:
    """Reads one line of YAML, from `inline` or as typed in a control. Brackets round a list may be left out."""
    if ("{{" in text and text[0] not in "[{") or text.startswith("{{"):
        return text
    try:
        return spans(f"[{text}]" if "," in text and text[0] not in "[{\"'" and ":" not in text else text).meant()
    except yaml.YAMLError as error:
        raise Problem(f"`{text[:80]}` cannot be read", "Close each bracket and quote mark.") from error
