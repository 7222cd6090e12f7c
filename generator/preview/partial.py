"""A game that has errors, and which of its cards, prints and chapters those errors do not touch."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.diagnostics import Diagnostic, Place, Report
from generator.load.context import Context, run
from generator.load.game import read_game
from generator.model.audience import for_audience
from generator.model.components import Components
from generator.model.game import Chapter, Game
from generator.model.gaps import Gap
from generator.model.prints import Handout
from generator.model.rewriting import parts_of
from generator.model.tables import Table
from generator.model.text import Address, Link

# What is in these files and folders reaches other parts only through links, look-ups and blocks.
_REFERRED_TO = ("rules", "handouts", "rolls.yaml", "rolls.yml", "tables.yaml", "tables.yml")


def load_despite_errors(path: Path, report: Report, audience: str) -> Game | None:
    """The whole game, even if `report` gets errors. None if one of them stopped the loader."""
    loaded: list[Game] = []

    def read(context: Context) -> None:
        loaded.append(read_game(context, audience=audience))

    run(read, path, Place(str(path)), report)
    return loaded[0] if loaded else None


@dataclass(eq=False)
class PartialGame:
    """Use a part of `game` only if it `is_sound`. An error may have hidden a mark that makes something a secret."""

    path: Path
    whole: Game
    errors: tuple[Diagnostic, ...]

    @cached_property
    def game(self) -> Game:
        return for_audience(self.whole)

    def is_sound(self, part: object) -> bool:
        """Whether a part of `game` is just as it will be once the errors are mended. None is not."""
        return part is not None and self._errors_are_traceable and not any(map(self._is_faulty, parts_of(part)))

    @cached_property
    def _errors_are_traceable(self) -> bool:
        """An error in a kind, an entry, a layout or a print can change cards and counts without leaving a `Gap`."""
        untraced = {error.place for error in self.errors if self._top_name(error.place) not in _REFERRED_TO}
        return not untraced or untraced <= {one.place for one in _gaps(self.whole) if one.place}

    @cached_property
    def _faulty_files(self) -> set[str]:
        return {error.place.file for error in self.errors if error.place}

    @cached_property
    def _has_faulty_tables(self) -> bool:
        return any(self._top_name(error.place).startswith("tables.") for error in self.errors)

    def _top_name(self, place: Place | None) -> str:
        """The file or folder, directly in the game's, that holds a place."""
        if not place or not (file := Path(place.file)).is_relative_to(self.path):
            return ""
        return file.relative_to(self.path).as_posix().partition("/")[0].lower()

    def _is_faulty(self, part: object) -> bool:
        match part:
            case Gap() | Components():  # The loader fills in a list of components only if there are no errors.
                return True
            case Chapter(place=Place(file=file)) | Handout(place=Place(file=file)):
                return file in self._faulty_files
            case Table() | Link(target=Address(type="table" | "row")):
                return self._has_faulty_tables
            case Link(target=Address(type="roll", id=roll)):
                return roll not in self.whole.rolls
        return False


def _gaps(game: Game) -> Iterable[Gap]:
    return (part for part in parts_of(game) if isinstance(part, Gap))
