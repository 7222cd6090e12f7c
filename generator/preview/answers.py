"""What passes between the server and the routes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

# The site has the rest of the addresses, just as it will when it is published.
OWN = "_preview/"
HTML = "text/html; charset=utf-8"


@dataclass(frozen=True)
class Request:
    """`path` is decoded, with no leading slash or query. `has_key` says whether it came with this run's key."""

    path: str
    query: Mapping[str, str] = field(default_factory=dict)
    has_key: bool = False
    body: bytes = b""


@dataclass(frozen=True)
class Answer:
    """A `lasting` answer never changes at its address, so the browser may keep it. `policy` limits what it may do."""

    data: bytes
    type: str = HTML
    status: int = 200
    lasting: bool = False
    policy: str = ""


def plain(text: str, status: int = 200) -> Answer:
    return Answer(text.encode(errors="replace"), "text/plain; charset=utf-8", status)


def as_json(value: Any, status: int = 200) -> Answer:
    return Answer(json.dumps(value).encode(), "application/json", status)


def refusal(message: str, hint: str, status: int) -> Answer:
    return as_json({"refused": {"message": message, "hint": hint}}, status)
