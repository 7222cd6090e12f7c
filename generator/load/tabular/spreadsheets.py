"""Any table of cards as located rows: CSV, TSV, XLSX, ODS, or a YAML or JSON list."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import YAML_SUFFIXES, Context, Part
from generator.load.files.folder import Source
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence, is_empty
from generator.load.tabular.cells import Cells, cell_name, check_extent, column_name, without_text_mark
from generator.load.tabular.paths import is_nothing, simplified
from generator.load.yaml.mistakes import too_deep
from generator.load.yaml.reader import read_yaml

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
LIST_SUFFIXES = (*YAML_SUFFIXES, ".json")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES, *LIST_SUFFIXES)
# Headings are looked for this far down, below any titles and notes.
_TITLE_ROWS = 20
_JSON_HINTS = {
    "/": "JSON has no comments: delete this one.",
    "`": "Delete the line of backticks.",
    "'": "JSON takes only double quotes.",
    **dict.fromkeys("]}", "Delete the comma after the last item."),
}
# As Excel, LibreOffice and Google Sheets write them, in English and the larger European languages.
_FAILED_FORMULA = re.compile(
    r"#[¡¿]?(?:DIV/0|DEEL/0|DZIEL/0|ДЕЛ/0|REF|BEZUG|RIF|VERW|ADR|ССЫЛКА|VALUE|WERT|VALEUR|VALOR|VALORE|WAARDE|ARG|ЗНАЧ"
    r"|NAME|NOM|NOMBRE|NOME|NAAM|NAZWA|ИМЯ|NUM|NÚM|ZAHL|GETAL|LICZBA|ЧИСЛО|NULL|NUL|NULO|SPILL|CALC|ERROR)[!?]"
    r"|#(?:N/A|NV|N/D|N/B|Н/Д)\b|\bErr:5\d\d\b"
)

Recognise = Callable[[str], bool]


@dataclass(eq=False)
class Rows:
    """One table. `columns` are its headings, and each row is keyed by them.

    `beside` are the keys that stand beside the rows in a JSON or YAML file, and are not read.
    """

    columns: list[Scalar]
    rows: list[Mapping]
    place: Place
    beside: tuple[str, ...] = ()


def read_rows(name: str, recognise: Recognise, context: Context, sheets: tuple[Scalar, ...] = ()) -> list[Rows]:
    """The tables in a file: one, or one for each sheet of a workbook.

    `recognise` says whether a text is a heading. `sheets` names the only sheets of a workbook to read, if any.
    """
    suffix = PurePath(name).suffix.lower()
    if suffix in WORKBOOK_SUFFIXES:
        from generator.load.tabular import workbooks

        return [_table(sheet, recognise, context) for sheet in workbooks.read_sheets(name, context, sheets)]
    if suffix in LIST_SUFFIXES:
        return [listed_rows(read_list_file(name, context), context)]
    if suffix in TEXT_SUFFIXES:
        source = context.folder.read_text(name)
        cells = _delimited(source, delimiter := _delimiter(source, recognise))
        _warn_of_swallowed_rows(cells, delimiter, source, context)
        return [_table(cells, recognise, context)] if cells else []
    raise Problem(f"`{name}` is not a kind of file that can be read", f"Save it as one of: {', '.join(SUFFIXES)}.")


def tabs_of(name: str, context: Context) -> list[str]:
    """The names of a workbook's tabs. Any other file has none."""
    if not name.lower().endswith(WORKBOOK_SUFFIXES):
        return []
    from generator.load.tabular import workbooks

    return workbooks.read_tab_names(name, context)


def read_list_file(name: str, context: Context) -> Node:
    source = context.folder.read_text(name)
    if not name.lower().endswith(".json"):
        return read_yaml(source, context.report)
    if not source.text.strip():
        return Scalar("", source.place())
    try:
        json.loads(source.text, parse_int=str)
    except json.JSONDecodeError as error:
        place = source.place(error.lineno - 1, error.colno - 1)
        # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
        found = re.match(r"(?:,\s*(?=[\]}]))?(.?)", source.text[error.pos :])
        hint = _JSON_HINTS.get(found[1] if found else "", "Check the commas and quotes here.")
        raise Problem(f"this is not valid JSON: {error.msg}", hint, place) from error
    except RecursionError as error:
        raise too_deep(None) from error
    # Read it as YAML, whose reader gives places. Only JSON's tabs, null and \u escapes need rewriting first.
    tokens = re.compile(r'"(?:[^"\\]++|\\.)*+"|null|\t')
    return read_yaml(source, context.report, tokens.sub(lambda token: _as_yaml(token[0]), source.text))


def _as_yaml(token: str) -> str:
    if token.startswith('"') and "\\u" in token:
        token = json.dumps(json.loads(token), ensure_ascii=False)
    return {"null": '""', "\t": " "}.get(token, token.encode(errors="replace").decode())


def listed_rows(node: Node, context: Context) -> Rows:
    """A list of records, a record that wraps such lists, or records keyed by id."""
    items: list[Node] = [node]
    beside: list[str] = []
    if isinstance(node, Mapping):
        items = [value for _, value in node.pairs.values()]
        if lists := [v for v in items if isinstance(v, Sequence) and any(isinstance(i, Mapping) for i in v.items)]:
            items = [item for one in lists for item in one.items]
            for key, value in node.pairs.values():
                if isinstance(value, Mapping):
                    hint = "If it is a card, move it into the list."
                    context.report.warning(f"`{key.text}` is not read", key.place, hint)
                elif value not in lists and not is_nothing(value):
                    beside.append(key.text)
    elif isinstance(node, Sequence):
        items = node.items
    for item in items:
        if not isinstance(item, Mapping | Broken) and not is_empty(item):
            hint = "Write a list of cards, each starting `- name: …`."
            raise Problem("expected a card's keys and values here", hint, item.place)
    rows = [item for item in items if isinstance(item, Mapping)]
    columns = {name: key for row in reversed(rows) for name, (key, _) in row.pairs.items()}
    in_order = sorted(columns.values(), key=lambda key: (key.place.line, key.place.column))
    return Rows(in_order, rows, node.place, tuple(beside))


def _delimiter(source: Source, recognise: Recognise) -> str:
    """The separator that splits some early line into the most headings."""
    lines = list(islice((line[:5000] for line in source.lines if line.strip(",;\t ")), _TITLE_ROWS))

    def merit(delimiter: str) -> tuple[int, int]:
        split = ([cell.strip("\"' ") for cell in line.split(delimiter)] for line in lines)
        headings = max((sum(map(recognise, cells)) for cells in split), default=0)
        return headings, sum(delimiter in line for line in lines)

    return max(",;\t|", key=merit)


def _delimited(source: Source, delimiter: str, quoting: bool = True) -> list[Cells]:
    # Spaces after a quoted cell are harmless, but the strict reader would refuse them.
    cell = rf'(?:^|(?<=[{delimiter}])) *+("(?:[^"]++|"")*+") *+(?=[{delimiter}]|$)'
    text = re.sub(cell, r"\1", source.text, flags=re.MULTILINE)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )
    found: list[tuple[int, int, list[str]]] = []
    line = 0
    try:
        for number, texts in enumerate(reader, 1):
            if delimiter == "\t" and any("\t" in text and "\n" in text for text in texts):
                raise csv.Error  # Two stray quote marks have swallowed the rows between them.
            # A table pasted from a chat comes between lines of backticks, or with a rule under its headings.
            is_rule = delimiter == "|" and re.fullmatch(r"[-: ]*---[-: ]*", "".join(texts[:50])[:500])
            if (whole := "".join(texts).strip()) and not (is_rule or re.fullmatch(r"```(csv|tsv|text)?", whole)):
                width = len(texts) - next(i for i, text in enumerate(reversed(texts)) if text.strip())
                check_extent(len(found) + 1, width, source.place(line))
                found.append((line + 1, number, texts[: limits.COLUMNS]))
            line = reader.line_num
    except csv.Error as error:
        if delimiter == "\t" and quoting:
            # Google Sheets writes TSV with no quoting at all.
            return _delimited(source, delimiter, quoting=False)
        hint = 'A cell that holds a quote mark goes inside quotes, with that mark doubled: """Hi,"" she said."'
        fault = "its quote marks do not pair up"
        if "field limit" in str(error):
            fault = f"a cell is over the limit of {limits.VALUE_CHARACTERS:,} characters, or {fault}"
        raise Problem(f"this row cannot be read: {fault}", hint, source.place(line)) from error
    source.allowances.cells.spend(sum(len(texts) for _, _, texts in found), source.place())
    return [
        [_cell(text, Place(source.name, line, i + 1, text, cell_name(number, i))) for i, text in enumerate(texts)]
        for line, number, texts in found
    ]


def _warn_of_swallowed_rows(rows: list[Cells], delimiter: str, source: Source, context: Context) -> None:
    """Two stray quote marks, such as one for inches, make one cell of all the rows between them."""
    first_line = source.lines[rows[0][0].place.line - 1] if rows else ""
    # In a sentence, a comma has a space after it or stands inside a number.
    in_sentence = "" if f"{delimiter} " in first_line else r"(?![ \n]|$|(?<=\d.)\d{3}\b)"
    separator = re.compile(re.escape(delimiter) + in_sentence)
    for column, cell in (pair for row in rows for pair in enumerate(row) if "\n" in pair[1].text):
        first, *later = (len(separator.findall(line)) for line in cell.text.split("\n"))
        if max(later) >= max(column, 1) or (first and not column):
            last = cell.place.line + len(later)
            message = f"a quote mark opens this cell and another ends it on line {last}, so the rows between are in it"
            hint = 'If they are separate cards, put each such cell in quotes, with its own mark doubled: "Range 12""".'
            context.report.warning(message, cell.place, hint)


def _cell(text: str, place: Place) -> Scalar:
    text = without_text_mark(text)
    if failed := _FAILED_FORMULA.search(text):
        hint = "Mend the formula in the spreadsheet, and save it again."
        return Scalar(text, place, doubt=(f"`{failed[0]}` is what a spreadsheet shows when a formula fails", hint))
    return Scalar(text, place)


def _table(cells: list[Cells], recognise: Recognise, context: Context) -> Rows:
    def merit(row: Cells) -> tuple[int, int]:
        known = sum(recognise(cell.text) for cell in row)
        return known, 0 if known else _filled(row)

    header = max(cells[:_TITLE_ROWS], key=merit)
    start = cells.index(header)
    for row in cells[:start]:
        if _filled(row) > max(1, _filled(header) // 2):
            hint = "If it is a card, move it below them."
            context.report.warning("this row is above the headings, so it is not read", row[0].place, hint)
    body = list(_without_headings(cells[start + 1 :], header, context))
    columns: dict[int, Scalar] = {}
    for number, heading in enumerate(header):
        text = " ".join(heading.text.split())
        if text and any(simplified(text) == simplified(column.text) for column in columns.values()):
            text = f"{text} ({column_name(number)})"
            if recognise(heading.text):
                context.report.error(f"two columns are headed `{heading.text}`", heading.place, "Rename one.")
        if text or any(number < len(row) and not is_empty(row[number]) for row in body):
            columns[number] = Scalar(text or f"column {column_name(number)}", heading.place)
    rows = []
    for row in body:
        if spare := next((cell for cell in row[len(header) :] if not is_empty(cell)), None):
            hint = "Put quotes round a cell that holds the separator, or give this column a heading."
            context.report.error("this row has more cells than there are headings", spare.place, hint)
            context.faulty.add(Part.ENTRIES)
            continue
        pairs: dict[str, tuple[Scalar, Node]]
        pairs = {column.text: (column, row[number]) for number, column in columns.items() if number < len(row)}
        rows.append(Mapping(row[0].place, pairs))
    return Rows(list(columns.values()), rows, header[0].place)


def _filled(row: Cells) -> int:
    return sum(not is_empty(cell) for cell in row)


def _without_headings(rows: list[Cells], header: Cells, context: Context) -> Iterator[Cells]:
    """The rows, less repeats of the headings. Headings in another order are an error, as fields would be swapped."""

    def words(row: Cells) -> dict[int, str]:
        return {number: text for number, cell in enumerate(row) if (text := cell.text.strip().casefold())}

    headings = words(header)
    names = set(headings.values())
    for row in rows:
        found = words(row)
        if sum(text in names for text in set(found.values())) < max(2, len(found) - 1) or len(found) < len(names) - 1:
            yield row
        elif found != headings:
            hint = "Give every row the same columns as the first, or move these to a sheet of their own."
            context.report.error("these headings differ from the first row of headings", row[0].place, hint)
            context.faulty.add(Part.ENTRIES)
            return
