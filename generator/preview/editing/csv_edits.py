"""Changes cells and rows of a CSV or TSV text, and leaves every other character where it is."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.diagnostics import Problem
from generator.preview.editing.spans import LINE_END

_ENDS = "\r\n\x85\u2028\u2029"


@lru_cache(maxsize=4)
def _line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in LINE_END.finditer(text))]


@dataclass(frozen=True)
class Sheet:
    """Rows are given by the line that they start on, and columns by number. Both count from 1.

    Without `quoting`, a quote mark is a character like any other, as Google Sheets writes TSV.
    """

    text: str
    delimiter: str
    quoting: bool = True

    def _spans(self, line: int) -> list[tuple[int, int]]:
        inside = r'(?: *+"(?:[^"]++|"")*+" *+)|' if self.quoting else ""
        cell = re.compile(f"{inside}[^{re.escape(self.delimiter)}{_ENDS}]*")
        offset, found = _line_starts(self.text)[line - 1], []
        while matched := cell.match(self.text, offset):
            found.append(matched.span())
            if self.text[matched.end() : matched.end() + 1] != self.delimiter:
                break
            offset = matched.end() + 1
        return found

    def cells(self, line: int) -> list[str]:
        texts = (LINE_END.sub("\n", self.text[start:end]).strip() for start, end in self._spans(line))
        return [text[1:-1].replace('""', '"') if self.quoting and text[:1] == '"' else text for text in texts]

    @property
    def _ending(self) -> str:
        unquoted = re.sub(r'"[^"]*"', "", self.text[:100_000]) if self.quoting else self.text
        return found[0] if (found := re.search("\r\n|[\r\n]", unquoted)) else "\n"

    def _cell(self, value: str, old: str = "") -> str:
        """A value as a cell, with the quote marks and leading spaces of the `old` one."""
        lead = old[: len(old) - len(old.lstrip(" "))]
        if not self.quoting:
            if re.search(f"[\t{_ENDS}]", value):
                raise Problem("a cell of this file cannot hold a new line or a tab", "Save the file as CSV.")
            return lead + value
        if old.lstrip(" ")[:1] == '"' or re.search(f'["{re.escape(self.delimiter)}{_ENDS}]', value):
            inside = LINE_END.search(old)
            return lead + '"' + value.replace('"', '""').replace("\n", inside[0] if inside else "\n") + '"'
        return lead + value

    def _spliced(self, start: int, end: int, new: str) -> "Sheet":
        return Sheet(self.text[:start] + new + self.text[end:], self.delimiter, self.quoting)

    def with_cell(self, line: int, column: int, value: str) -> "Sheet":
        spans = self._spans(line)
        if column > len(spans):
            end = spans[-1][1]
            return (
                self._spliced(end, end, self.delimiter * (column - len(spans)) + self._cell(value)) if value else self
            )
        start, end = spans[column - 1]
        is_same = self.cells(line)[column - 1] == value
        return self if is_same else self._spliced(start, end, self._cell(value, self.text[start:end]))

    def with_row(self, after: int, values: Mapping[int, str]) -> "Sheet":
        """The sheet with a new row below the row `after`, and at least as wide. `values` are by column."""
        spans = self._spans(after)
        row = (self._cell(values.get(column, "")) for column in range(1, max(len(spans), *values) + 1))
        return self._spliced(spans[-1][1], spans[-1][1], self._ending + self.delimiter.join(row))

    def without_column(self, lines: Iterable[int], column: int) -> "Sheet":
        """The sheet without one cell of each of those rows, and without the delimiter beside it."""
        text = self.text
        for spans in (self._spans(line) for line in sorted(lines, reverse=True)):
            if column <= len(spans):
                start, end = spans[column - 1]
                start, end = (start - 1, end) if column > 1 else (start, end + (len(spans) > 1))
                text = text[:start] + text[end:]
        return Sheet(text, self.delimiter, self.quoting)

    def lines_from(self, line: int) -> list[int]:
        """The line on which each row starts, from that one to the last."""
        found, count = [], len(_line_starts(self.text))
        while line <= count:
            found.append(line)
            spans = self._spans(line)
            line += 1 + len(LINE_END.findall(self.text, spans[0][0], spans[-1][1]))
        return found

    def without_row(self, line: int) -> "Sheet":
        spans = self._spans(line)
        start = spans[0][0]
        return self._spliced(start - (2 if self.text.endswith("\r\n", 0, start) else 1), spans[-1][1], "")
