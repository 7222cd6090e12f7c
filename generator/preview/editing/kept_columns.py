"""The columns of a kind's CSV and TSV files that fill no field, and bringing one in as a field."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.diagnostics import Problem
from generator.load.content.gm_markings import is_marking_column
from generator.load.files.nodes import Scalar
from generator.load.tabular.paths import simplified
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import InSheet, sheets_of
from generator.preview.editing.revision import Revision

# Several lines, emphasis, an icon or a link.
_RICH = re.compile(r"\n|(?<!\w)\*+\w[^*]*\*|:[a-z][a-z-]+:|\[\[")


@dataclass(frozen=True)
class KeptColumn:
    """`headings` is the first row of its file, and `heading` its own cell there."""

    headings: InSheet
    heading: Scalar

    @property
    def name(self) -> str:
        return self.heading.text.lstrip("# ")

    @property
    def cells(self) -> list[Scalar]:
        """Those that are not empty."""
        found = (row.pairs[self.heading.text][1] for row in self.headings.table.rows if self.heading.text in row.pairs)
        return [cell for cell in found if isinstance(cell, Scalar) and cell.text.strip()]

    @property
    def marks_cards(self) -> bool:
        """Whether it marks cards as the GM's, which it would stop doing as a field."""
        return is_marking_column(self.heading.text, self.headings.table.rows)

    def give_to(self, revision: Revision, field: str) -> None:
        """Changes its heading to one that fills the field."""
        if self.marks_cards:
            message = f"the column “{self.name}” marks cards as the GM's, and as a field it would not"
            raise Problem(message, "Choose another name. Each card's Audience shows what the column says.")
        headings, place = self.headings, self.heading.place
        heading = self.name if simplified(self.name) == simplified(field) else field
        revision.edit(
            headings.file, lambda text: headings.sheet(text).with_cell(place.line, place.column, heading).text
        )


def kept_columns(drafts: Drafts, kind: str) -> Iterator[KeptColumn]:
    draft = drafts.kinds[kind]
    parts = [f"{field.name}.{part.name}" for field in draft.kind.fields.values() for part in field.fields]
    paths = (path for several in (draft.source.mapped if draft.source else {}).values() for path in several)
    mapped = {simplified(path.text) for path in paths}
    for headings in sheets_of(drafts, kind):
        used = set(map(headings.column, ("id", *draft.shape.keys, *parts)))
        for heading in headings.table.columns:
            if heading.place.column not in used and simplified(heading.text) not in mapped and heading.text.strip("# "):
                yield KeptColumn(headings, heading)


def fitting_type(cells: Sequence[Scalar]) -> str:
    """Only numbers that print back as they were typed are integers: not 007 or +2. Plain words stay plain."""
    texts = [cell.text.strip() for cell in cells if cell.text.strip()]
    if texts and all(re.fullmatch(r"0|-?[1-9][0-9]{0,2}", text) for text in texts):
        return "integer"
    is_rich = any(cell.emphasised for cell in cells) or any(_RICH.search(text) for text in texts)
    return "prose" if is_rich else "text"
