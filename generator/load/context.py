"""What every part of the loader shares while it reads one game."""

from dataclasses import dataclass, field

from generator.diagnostics import Place, Problem, Report
from generator.load.folder import Folder, Source
from generator.load.nodes import Broken, Node, Scalar
from generator.load.yaml_reader import read_yaml
from generator.model.look import Picture

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass
class Context:
    """`unread` names the parts that could not be read; references into them are not reported as well.

    `owner` is the entry being read. `unusual` is the text that needs more than the Latin alphabet, with its owner.
    """

    folder: Folder
    report: Report
    values: dict[str, str | None] | None = None
    icons: set[str] = field(default_factory=set)
    pictures: dict[str, Picture] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)
    owner: str = ""
    unusual: list[tuple[Scalar, str]] = field(default_factory=list)

    def source(self, name: str) -> Source | None:
        try:
            return self.folder.read_text(name)
        except Problem as problem:
            self.report.problem(problem, Place(self.folder.shown(name)))
            return None

    def yaml(self, stem: str) -> Node:
        """A YAML file at the top of the folder. One that is not there reads as empty."""
        names = self.folder.named(stem, YAML_SUFFIXES)
        place = Place(self.folder.shown(names[0] if names else f"{stem}.yaml"))
        if not names:
            return Scalar("", place)
        if len(names) > 1:
            self.report.error(f"both {names[0]} and {names[1]} exist", place, "Keep one.")
        source = self.source(names[0])
        return read_yaml(source, self.report) if source else Broken(place)
