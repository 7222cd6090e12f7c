"""What calamine does not tell about a workbook's cells, read from its XML, which also bounds each sheet's size.

This second parse stays because calamine gives a cell that shows 25% as 0.25, and a failed formula as empty.
It also fills in the rectangle up to the furthest cell, and copies repeated text, so a tiny file could fill memory.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.load import limits
from generator.load.tabular import number_formats
from generator.load.tabular.cells import check_extent
from generator.load.tabular.emphasis import Run

Position = tuple[int, int]


@dataclass
class Details:
    """One sheet's details, by row and column from 0. `merged` maps a merged block's first cell to its last.

    `styled` are those with struck-out, raised or lowered characters, which as plain text say something else.
    `runs` has the text of those with bold or italic characters.
    `objects` are those that hold a picture or a linked value, which Excel saves as a failed formula.
    `has_drawings` is true if a picture may be placed in it.
    """

    formats: dict[Position, str] = field(default_factory=dict)
    shown: dict[Position, str] = field(default_factory=dict)
    no_result: dict[Position, str] = field(default_factory=dict)
    merged: dict[Position, Position] = field(default_factory=dict)
    styled: set[Position] = field(default_factory=set)
    objects: set[Position] = field(default_factory=set)
    runs: dict[Position, list[Run]] = field(default_factory=dict)
    rows: int = 0
    columns: int = 0
    has_drawings: bool = False

    def reach(self, row: int, column: int, characters: int, allowances: limits.Allowances) -> None:
        """Records that a cell is filled. Its row and column count from 1."""
        allowances.cell_text.spend(characters, None)
        if row > self.rows or column > self.columns:
            check_extent(row, column)
            before = self.rows * self.columns
            self.rows, self.columns = max(self.rows, row), max(self.columns, column)
            allowances.cells.spend(self.rows * self.columns - before, None)


def read_details(
    parts: Mapping[str, bytes], chosen: Collection[str], allowances: limits.Allowances
) -> dict[str, Details]:
    """Those of the `chosen` sheets, by name. `parts` are the files inside the workbook, by their lower-case names."""

    def part(name: str) -> Element:
        return ElementTree.fromstring(parts[name.lower()])

    def optional(name: str) -> Element:
        return part(name) if name in parts else Element("none")

    if "content.xml" in parts:
        content = part("content.xml")
        styling = {_attribute(style, "name") for style in content.iterfind(".//{*}style") if _ods_is_styled(style)}
        tags = {_attribute(style, "name"): _ods_tags(style) for style in content.iterfind(".//{*}style")}
        tables = content.iterfind(".//{*}table")
        return {_attribute(table, "name"): _ods_details(table, styling, tags, allowances) for table in tables}
    styles = optional("xl/styles.xml")
    own = {item.get("numFmtId", ""): item.get("formatCode", "") for item in styles.iterfind(".//{*}numFmt")}
    codes = number_formats.BUILT_IN | own
    formats = [codes.get(xf.get("numFmtId", "0"), number_formats.UNKNOWN) for xf in styles.iterfind("{*}cellXfs/*")]
    shared = optional("xl/sharedstrings.xml").iterfind(".//{*}si")
    texts = [_XlsxText.of(item) for item in shared]
    fonts = dict(enumerate(map(_xlsx_tags, styles.iterfind("{*}fonts/*"))))
    cell_tags = dict(enumerate(fonts.get(int(xf.get("fontId", 0)), "") for xf in styles.iterfind("{*}cellXfs/*")))
    targets = {link.get("Id"): link.get("Target", "") for link in part("xl/_rels/workbook.xml.rels")}
    details = {}
    for sheet in part("xl/workbook.xml").iterfind("{*}sheets/*"):
        if sheet.get("name", "") not in chosen:
            continue
        name = "xl/" + re.sub("^/?xl/", "", targets[_attribute(sheet, "id")])
        allowances.text.spend(len(parts[name.lower()]), None)
        details[sheet.get("name", "")] = _xlsx_details(part(name), formats, cell_tags, texts, allowances)
    return details


def _position(name: str) -> Position:
    """From a name such as B7, counting from 1."""
    if not (match := re.fullmatch(r"([A-Z]{1,9})(\d{1,12})", name.upper())):
        raise ValueError(name)
    return int(match[2]), sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(match[1])))


def _xlsx_is_styled(text: Element) -> bool:
    marks = (mark for mark in text.iter() if mark.tag.endswith(("}strike", "}vertAlign")))
    return any(mark.get("val") not in ("0", "false", "baseline") for mark in marks)


def _xlsx_tags(font: Element) -> str:
    marks = ((tag, font.find(f"{{*}}{tag}")) for tag in "bi")
    return "".join(tag for tag, mark in marks if mark is not None and mark.get("val") not in ("0", "false"))


@dataclass(frozen=True)
class _XlsxText:
    """A shared text, or a cell's own. A run whose tags are None takes the cell's font."""

    length: int
    is_styled: bool
    runs: list[tuple[str, str | None]]

    @staticmethod
    def of(text: Element) -> "_XlsxText":
        inner = next(text.iterfind("{*}is"), text)
        runs: list[tuple[str, str | None]] = [(inner.findtext("{*}t") or inner.findtext("{*}v") or "", None)]
        for run in inner.iterfind("{*}r"):
            font = run.find("{*}rPr")
            runs.append((run.findtext("{*}t", ""), None if font is None else _xlsx_tags(font)))
        runs = [(words.replace("_x000D_", ""), tags) for words, tags in runs]
        return _XlsxText(sum(len(words) for words, _ in runs), _xlsx_is_styled(text), runs)


def _ods_tags(style: Element) -> dict[str, bool]:
    """Whether a style turns bold and italic on or off. One that it does not mention is left out."""
    marks = (
        (tag, _attribute(part, name)) for part in style for tag, name in (("b", "font-weight"), ("i", "font-style"))
    )
    return {tag: mark not in ("normal", "400") for tag, mark in marks if mark}


def _ods_runs(element: Element, styles: dict[str, dict[str, bool]], outer: dict[str, bool]) -> Iterator[Run]:
    own = outer | styles.get(_attribute(element, "style-name"), {})
    tags = "".join(tag for tag in "bi" if own.get(tag))
    yield element.text or "", tags
    for child in element:
        yield from _ods_runs(child, styles, own)
        yield child.tail or "", tags


def _ods_is_styled(style: Element) -> bool:
    marks = (_attribute(part, name) for part in style for name in ("text-line-through-style", "text-position"))
    return any(mark and not mark.startswith(("none", "0")) for mark in marks)


def _xlsx_details(
    sheet: Element, formats: list[str], cell_tags: dict[int, str], texts: list[_XlsxText], allowances: limits.Allowances
) -> Details:
    """`formats` and `cell_tags` are by the number of a cell's style. `texts` are those that cells share."""
    details = Details(has_drawings=sheet.find("{*}drawing") is not None)
    space = sheet.tag.removesuffix("worksheet")
    row = 0
    for line in sheet.iterfind(".//{*}row"):
        row, column = int(line.get("r", row + 1)), 0
        for cell in line:
            row, column = _position(name) if (name := cell.get("r")) else (row, column + 1)
            if not len(cell):
                continue
            formula, value, style = cell.findtext(f"{space}f"), cell.findtext(f"{space}v"), int(cell.get("s", 0))
            text = texts[int(value)] if value and cell.get("t") == "s" else _XlsxText.of(cell)
            details.reach(row, column, text.length, allowances)
            if text.is_styled:
                details.styled.add((row - 1, column - 1))
            runs = [(words, cell_tags.get(style, "") if tags is None else tags) for words, tags in text.runs]
            if any(tags for _, tags in runs):
                details.runs[row - 1, column - 1] = runs
            if cell.get("t") == "e" or (formula is not None and not value and cell.get("t") != "str"):
                details.no_result[row - 1, column - 1] = value or f"={formula}"
                if cell.get("vm"):
                    details.objects.add((row - 1, column - 1))
                    details.has_drawings = True
            elif style < len(formats) and formats[style].lower() not in ("", "general", "@"):
                details.formats[row - 1, column - 1] = formats[style]
    for block in sheet.iterfind("{*}mergeCells/*"):
        start, _, end = block.get("ref", "").partition(":")
        first, last = _position(start), _position(end or start)
        details.merged[first[0] - 1, first[1] - 1] = last[0] - 1, last[1] - 1
    return details


def _ods_details(
    table: Element, styling: set[str], tags: dict[str, dict[str, bool]], allowances: limits.Allowances
) -> Details:
    """`styling` names the styles that strike out, raise or lower. `tags` has each style's bold and italic."""
    details = Details(has_drawings=table.find(".//{*}image") is not None)
    column_styles: list[str] = []
    for one in table.iterfind(".//{*}table-column"):
        repeats = min(_count(one, "number-columns-repeated"), limits.COLUMNS - len(column_styles))
        column_styles += [_attribute(one, "default-cell-style-name")] * repeats
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        rows, column = _count(line, "number-rows-repeated"), 0
        for cell in line:
            columns = _count(cell, "number-columns-repeated")
            if len(cell) or any(key.endswith(("value", "value-type", "formula")) for key in cell.attrib):
                text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("{*}p"))
                length = sum(map(len, (*cell.itertext(), *cell.attrib.values())))
                length += sum(_count(spaces, "c") for spaces in cell.iterfind(".//{*}s"))
                details.reach(row + rows, column + columns, length * rows * columns, allowances)
                block = [(row + r, column + c) for r in range(rows) for c in range(columns)]
                if any(_attribute(span, "style-name") in styling for span in cell.iterfind(".//{*}span")):
                    details.styled.update(block)
                own = tags.get(_attribute(cell, "style-name") or "".join(column_styles[column : column + 1]), {})
                runs = [run for paragraph in cell.iterfind("{*}p") for run in _ods_runs(paragraph, tags, own)]
                if any(marks for _, marks in runs):
                    details.runs |= dict.fromkeys(block, runs)
                formula = _attribute(cell, "formula").partition(":")[2]
                if "error" in cell.attrib.values() or (formula and not text and not _attribute(cell, "value-type")):
                    details.no_result |= dict.fromkeys(block, text or formula) if text or not len(cell) else {}
                elif text and _attribute(cell, "value-type") != "string":
                    details.shown |= dict.fromkeys(block, text)
                down, across = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
                if down * across > 1:
                    details.merged[row, column] = row + down - 1, column + across - 1
            column += columns
        row += rows
    return details


def _count(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, name) or 1))


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")
