"""What every part of the loader shares while it reads one game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import TypeVar

from generator.diagnostics import Place, Problem, Report
from generator.dice import Pieces
from generator.load import limits
from generator.load.files.folder import Folder, Source
from generator.load.files.made_up import MadeUp
from generator.load.files.nodes import Broken, Node, Scalar
from generator.load.translator import Translator
from generator.load.yaml.reader import read_yaml
from generator.model.dice import Die
from generator.model.look import Picture

YAML_SUFFIXES = (".yaml", ".yml")
T = TypeVar("T")


class Part(Enum):
    VALUES = "value"
    FONTS = "font"
    KINDS = "kind"
    ENTRIES = "entry"
    TABLES = "table"
    ROLLS = "roll"
    DECKS = "deck"
    DICE = "die"
    LAYOUTS = "layout"
    CHAPTERS = "chapter"


@dataclass(eq=False)
class Context:
    """The state of one reading of a game.

    `faulty` has each part that could not be read, or a pair of a part and one id in it. A reference into one of
    those gets no error of its own.

    `language` is the one that the files are in. `owner` is the entry being read.
    `unusual` is the text that needs more than the Latin alphabet, with its owner.
    `made_up` stands in for the game's files, where there is no game folder.
    """

    folder: Folder
    report: Report
    values: dict[str, str | None] | None = None
    values_used: set[str] = field(default_factory=set)
    icons: set[str] = field(default_factory=set)
    own_icons: dict[str, str] | None = None
    pictures: dict[str, Picture] = field(default_factory=dict)
    faulty: set[Part | tuple[Part, str]] = field(default_factory=set)
    owner: str = ""
    language: str = "en"
    unusual: list[tuple[Scalar, str]] = field(default_factory=list)
    dice: dict[str, Die] = field(default_factory=dict)
    pieces: Pieces = field(default_factory=Pieces)
    computed: set[object] = field(default_factory=set)
    translator: Translator = field(default_factory=Translator)
    made_up: MadeUp | None = None

    @property
    def allowances(self) -> limits.Allowances:
        return self.folder.allowances

    def suggest(self, word: str, options: Collection[str], otherwise: str = "Check the spelling.") -> str:
        return self.folder.speller.suggest(word, options, otherwise)

    def source(self, name: str, limit: int = limits.TEXT_BYTES) -> Source | None:
        with self.report.catching(Place(self.folder.shown(name))):
            return self.folder.read_text(name, limit)
        return None

    def game_files(self, directory: str) -> list[str]:
        """The names in one of the game's folders. Empty for a made-up game, which reads no files beside its source."""
        return [] if self.made_up else self.folder.names(directory)

    def yaml(self, stem: str) -> Node:
        """A YAML file, named without its ending. One that is not there reads as empty."""
        if self.made_up:
            return self.made_up.files.get(stem) or Scalar("", Place(str(self.folder.path)))
        names = self.folder.named(stem, YAML_SUFFIXES)
        place = Place(self.folder.shown(names[0] if names else f"{stem}.yaml"))
        if not names:
            return Scalar("", place)
        if len(names) > 1:
            self.report.error(f"both {names[0]} and {names[1]} exist", place, "Keep one.")
        source = self.source(names[0])
        return read_yaml(source, self.report) if source else Broken(place)


def run(
    load: Callable[[Context], T], folder: Path, place: Place, report: Report, translator: Translator | None = None
) -> T | None:
    """Calls `load` on a folder, and gives its result, or None after errors. `place` is for errors that have none."""
    found = limits.BoundedReport()
    loaded = stopped = None
    try:
        context = Context(Folder(folder, found), found, translator=translator or Translator())
        context.translator.folder, context.translator.report = context.folder, found
        loaded = load(context)
    except Problem as problem:
        stopped = problem
    except OSError as error:
        where = Place(str(error.filename)) if error.filename else None
        stopped = Problem(f"this cannot be read: {error.strerror}", "Check its name and its permissions.", where)
    for diagnostic in found:
        report.add(diagnostic)
    if stopped:
        report.problem(stopped, place)
    return None if stopped or found.failed else loaded
