"""What the Print page says about each PDF: what it is, from its `Download`, and how it prints, from the file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.model.game import Words
from generator.model.prints import Form, Handout
from generator.model.sizes import Paper
from generator.outputs.addresses import Download
from generator.outputs.site import paths
from generator.outputs.whole_pages import finishing_steps
from generator.pdf.finishing.printout import Printout

# Says how a PDF prints, by its path in the game's folder.
ReadPdf = Callable[[str], Printout | None]


@dataclass(frozen=True)
class File:
    """One PDF. `paper` is the id of the paper that it is for, or empty if it has a size of its own."""

    label: str
    href: str
    paper: str
    advice: Sequence[tuple[str, str]]
    context: str = ""


@dataclass(frozen=True)
class Item:
    """One deck, handout or book, with a file for each paper. `on_screen` leads to where a sheet is filled in."""

    name: str
    text: str
    count: str
    secret: bool
    on_screen: str
    files: list[File] = field(default_factory=list)


def groups(pdfs: Sequence[tuple[Download, Paper]], words: Words, read: ReadPdf | None) -> list[tuple[str, list[Item]]]:
    """The downloads under their headings. Without `read`, there are no counts of sheets and no flip edges."""
    found: dict[str, dict[str, Item]] = {}
    for one, paper in sorted(pdfs, key=lambda pair: not pair[0].leads):
        items = found.setdefault(words("downloads-first" if one.leads else f"downloads-{one.part}"), {})
        text = one.source.text if one.source else ""
        item = items.setdefault(one.stem, Item(one.name, text, one.count, one.secret, _on_screen(one)))
        path = one.path(paper)
        if all(file.href != paths.href(path) for file in item.files):
            made = read(path) if read else None
            is_for_paper = path.endswith(f"-{paper.id}.pdf")
            label = paper.name if is_for_paper else str(made.size) if made else words("own-size")
            item.files.append(
                File(label, paths.href(path), paper.id if is_for_paper else "", _advice(one, paper, made, words))
            )
    for item in (item for items in found.values() for item in items.values()):
        # A file for the reader's own paper comes before one with a size of its own.
        item.files.sort(key=lambda file: not file.paper)
    return [(heading, list(items.values())) for heading, items in found.items()]


def _on_screen(download: Download) -> str:
    if not isinstance(download.source, Form):
        return ""
    return paths.href(paths.SHEETS) if download.filled else paths.sheet_href(download.source.id)


def _advice(download: Download, paper: Paper, made: Printout | None, words: Words) -> list[tuple[str, str]]:
    """How to print it, as pairs of a label and its text."""
    is_folded = made is not None and made.stock == "folded" and download.stock == "card"
    stock, finish = ("folded", "glue") if is_folded else (download.stock, download.finish)
    steps, source = [finish], download.source
    if isinstance(source, Handout | Form):
        steps = finishing_steps(source, paper, is_two_sided=made is None or bool(made.flip))
        stock = "card" if "screen" in steps else stock
    lines = {
        "sheets": str(made.sheets) if made else "",
        "sides": words(f"sides-{made.flip or 'one'}") if made else "",
        "scale": words("scale-actual"),
        "stock": words(f"stock-{stock}"),
        "finish": " ".join(words(f"finish-{step}") for step in steps if step),
    }
    return [(words(f"how-{name}"), text) for name, text in lines.items() if text]
