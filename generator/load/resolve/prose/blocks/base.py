"""What a type of block says about itself, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from generator.diagnostics import AlreadyReported, Place, Problem
from generator.load.fields.shapes import Fields, Record
from generator.load.files.folder import Source
from generator.load.resolve.catalogue import Catalogue
from generator.load.yaml.reader import read_yaml
from generator.model.text import Node


class NothingToShow(Problem):
    """Raised by a block whose deck or kind has no cards yet. The block is left out, with this as a warning."""


@dataclass(frozen=True)
class Fenced:
    """One block as it was typed. `source` is its file, or None in a spreadsheet's cell. `chapter` may be empty."""

    type: "BlockType"
    body: str
    place: Place
    source: Source | None
    chapter: str
    catalogue: Catalogue

    def keys(self) -> Fields:
        """Its body, read as YAML with its type's `keys`. Any fault is reported at its own line."""
        context, name, shape = self.catalogue.context, self.type.name, self.type.keys
        if self.source is None:
            raise Problem(f"an `{name}` block cannot be in a spreadsheet cell", "Move this entry to a YAML file.")
        indent = " " * (self.place.column - 1)
        body = "\n".join(indent + line for line in self.body.split("\n"))
        unusual = len(context.unusual)
        given: Fields | None = shape.read(read_yaml(self.source, context.report, body, self.place.line), context)
        del context.unusual[unusual:]  # The prose round this block has been noted already.
        if given is None or given.failed:
            raise AlreadyReported
        return given


@dataclass(frozen=True)
class BlockType:
    """`make` gives what the block shows, or None to have it printed as typed.

    One whose name `is_common` in other people's Markdown is never offered as a correction of another name.
    """

    name: str
    make: Callable[[Fenced], Node | None]
    keys: Record = field(default_factory=lambda: Record({}))
    is_common: bool = False
