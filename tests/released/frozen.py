"""The frozen files, and ways to compare today's output with them."""

import json
import re
import unicodedata
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml

from tests import pdfs


@dataclass(frozen=True)
class Release:
    """A frozen folder: a game, smaller examples, and the values that the released code gave for them."""

    folder: Path
    game_id: str

    @property
    def game(self):
        return self.folder / self.game_id

    @property
    def examples(self):
        return self.folder / "examples"

    @property
    def single_file(self):
        return f"{self.game_id}-offline.html"

    def promised(self, name):
        text = (self.folder / "promised" / name).read_text("utf-8")
        return json.loads(text) if name.endswith(".json") else yaml.safe_load(text)

    def phrases(self, groups):
        known = self.promised("words.yaml")["groups"]
        return [CORRECTED.get(phrase, phrase) for group in groups for phrase in known[group]]


FIRST = Release(Path(__file__).resolve().parent / "fixture", "moth-post")
SECOND = Release(Path(__file__).resolve().parent / "fixture-2", "snail-derby")
RELEASES = (FIRST, SECOND)
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.game_id)

GAME, EXAMPLES, SINGLE_FILE, promised = FIRST.game, FIRST.examples, FIRST.single_file, FIRST.promised
TEMPLATES = FIRST.folder / "templates"
# The first release printed these tags as typed. They are now read for what they mean, and their words stay.
CORRECTED = {"<b>Markup</b> remains": "Markup remains"}
KIT = ("--tables", 1, "--players", 2, "--event", "Lantern Fair", "--gm", "Philippa", "--slot", "Saturday evening")


def each_promise(file, section):
    """Runs a test with `release` and `name`, for each name in that section of each release's promised file."""
    cases = [
        pytest.param(release, name, id=f"{release.game_id} {name}")
        for release in RELEASES
        for name in release.promised(file)[section]
    ]
    return pytest.mark.parametrize(("release", "name"), cases)


def losses(old, new, place=""):
    """The places where `new` lacks something of `old`, in which "*" stands for any value."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new[key], f"{place}/{key}") if key in new else [f"{place}/{key}"]
    elif isinstance(old, list) and isinstance(new, list):
        for index, item in enumerate(old):
            if all(any(losses(item, other, "/")) for other in new):
                yield f"{place}/{index}"
    elif old != "*" and (type(old), old) != (type(new), new):
        yield place


def squashed(text):
    """Text without the case, spaces, hyphens and punctuation that a design can change."""
    return re.sub(r"[^\w%*=+£<>]", "", unicodedata.normalize("NFKC", text).casefold())


def absent(phrases, text):
    text = squashed(text)
    return [phrase for phrase in phrases if squashed(phrase) not in text]


def absent_from_pdf(phrases, path):
    """Words are sought singly, since a page or column can end between any two."""
    return absent([word for phrase in phrases for word in phrase.split()], pdfs.text(path))


def unwritten(paths, folder):
    return [path for path in paths if not (folder / path).is_file()]


class Page(HTMLParser):
    """A web page's text, outside its scripts and styles, and its elements' attributes."""

    def __init__(self, path):
        super().__init__()
        self.text, self._attributes, self._in_code = "", [], False
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self._attributes += attrs
        self._in_code = tag in ("script", "style")

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        if not self._in_code:
            self.text += data

    def values(self, attribute):
        return {value for name, value in self._attributes if name == attribute}
