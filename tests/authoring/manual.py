"""Reads the docs, so that tests can hold them to what they say."""

import re

from tests.support import ROOT

DOCS = ROOT / "docs"
FENCE = re.compile(r"^(?P<fence>`{3,})(?P<language>\w*)\n(?P<code>.*?)^(?P=fence)$", re.MULTILINE | re.DOTALL)


def page(name):
    """The text of the one page with this file name, in whichever folder of the docs it is."""
    (path,) = DOCS.glob(f"*/{name}")
    return path.read_text("utf-8")


def examples(name, language):
    return [found["code"] for found in FENCE.finditer(page(name)) if found["language"] == language]


def section(name, heading):
    """The text under a heading, as far as the next of the same level or higher."""
    level, text = re.search(rf"(?ms)^(#+) {re.escape(heading)}\n(.*)", FENCE.sub("", page(name))).groups()
    return re.split(rf"(?m)^#{{1,{len(level)}}} ", text)[0]
