"""The tabs of an XLSX or ODS workbook: their names, and the workbook without those that are not chosen."""

from collections.abc import Collection, Mapping
from xml.etree import ElementTree
from xml.parsers import expat

_ODS_CONTENT = "content.xml"


def tab_names(parts: Mapping[str, bytes]) -> list[str]:
    """`parts` are the files inside the workbook, by their names."""
    if _ODS_CONTENT in parts:
        return [name for name, _, _ in _ods_tabs(parts[_ODS_CONTENT]) if name]
    listing = {name.lower(): part for name, part in parts.items()}["xl/workbook.xml"]
    return [sheet.get("name", "") for sheet in ElementTree.fromstring(listing).iterfind("{*}sheets/*")]


def with_only(parts: Mapping[str, bytes], chosen: Collection[str]) -> dict[str, bytes]:
    """Empties the other tabs of an ODS, since calamine reads them all on opening it. An XLSX is read tab by tab."""
    if _ODS_CONTENT not in parts:
        return dict(parts)
    content, kept, position = parts[_ODS_CONTENT], [], 0
    for name, start, end in _ods_tabs(content):
        if name not in chosen:
            kept.append(content[position:start])
            position = end
    return {**parts, _ODS_CONTENT: b"".join((*kept, content[position:]))}


def _ods_tabs(content: bytes) -> list[tuple[str, int, int]]:
    """Each tab's name, and the positions of the bytes at which its rows and columns start and end."""
    parser = expat.ParserCreate()
    tabs: list[tuple[str, int, int]] = []
    name, depth, start = "", 0, 0

    def opened(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, depth, start
        if depth:
            depth, start = depth + 1, start or parser.CurrentByteIndex
        elif tag == "table:table":
            name, depth, start = attributes.get("table:name", ""), 1, 0

    def closed(tag: str) -> None:
        nonlocal depth
        if depth == 1:
            tabs.append((name, start or parser.CurrentByteIndex, parser.CurrentByteIndex))
        depth = max(depth - 1, 0)

    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.Parse(content, True)
    return tabs
