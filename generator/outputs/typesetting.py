"""The way from HTML to PDF, for every printed product.

All HTML is laid out by `lay_out`, often several times while its text is fitted. The pages that are kept all go through
`_write_pdf`, once, on their way to one of the three forms of PDF. That is where they are proofread.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from generator.diagnostics import Diagnostic, Problem
from generator.model.look import Font
from generator.pdf.finishing.drawing import Ornaments
from generator.pdf.pages import SourcePdf
from generator.pdf.proofreading.faults import Misprint
from generator.pdf.proofreading.proofreader import Proof, proofread
from generator.pdf.proofreading.words import Meant
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.painting import recorded


@dataclass
class Resources:
    """What one PDF needs besides its HTML. It is filled in as the HTML is written, and as it is typeset.

    `files` has the bytes and media type of each picture, by the address in the HTML. `shown_cards` has the name of each
    card that is shown in prose, by the id of its element. `meant` has the game's words that the kept pages must hold.
    With `is_restyled`, the author has CSS or templates of their own. `warnings` has the proofreader's errors too.
    """

    css: tuple[str, ...]
    fonts: tuple[Font, ...]
    files: dict[str, tuple[bytes, str]] = field(default_factory=dict)
    ornaments: Ornaments = field(default_factory=Ornaments)
    shown_cards: dict[str, str] = field(default_factory=dict)
    warnings: list[Diagnostic] = field(default_factory=list)
    meant: list[Meant] = field(default_factory=list)
    is_restyled: bool = False


def lay_out(html: str, resources: Resources, forms: bool = False) -> list[Page]:
    """Typeset a whole HTML document. With `forms`, its inputs become fields that can be typed in."""
    from generator.pdf.typesetting.typesetter import typesetter

    pages, warnings = typesetter(resources.css, resources.fonts).lay_out(str(html), resources.files, forms)
    for anchor, name in resources.shown_cards.items():
        if f'id="{anchor}"' in html and not any(anchor in page.boxes for page in pages):
            hint = "Write `{: wide}` under its block, or move it."
            raise Problem(f"there is no room for the card “{name}” where it is shown", hint)
    resources.warnings += warnings
    return pages


def _write_pdf(pages: Sequence[Page], resources: Resources, tagged: bool) -> tuple[bytes, Proof]:
    """The pages as a PDF whose ornaments are still to be drawn, and its proof. They may come from several layouts."""
    from generator.pdf.typesetting.typesetter import typesetter

    with recorded() as painting:
        data, warnings = typesetter(resources.css, resources.fonts).write(pages, tagged)
    resources.warnings += warnings
    return data, proofread(pages, painting, resources.meant)


def _misprints(proof: Proof, resources: Resources) -> list[Misprint]:
    return [fault.misprint(resources.is_restyled) for fault in proof.faults]


def source_pdf(pages: Sequence[Page], resources: Resources) -> SourcePdf:
    """An untagged PDF whose pages will be placed on other pages, as cards are on a sheet."""
    from generator.pdf.finishing.document import as_source_pdf

    data, proof = _write_pdf(pages, resources, tagged=False)
    resources.warnings += _misprints(proof, resources)
    return replace(as_source_pdf(data, resources.ornaments), worded=proof.worded)


def document_pdf(pages: Sequence[Page], resources: Resources) -> bytes:
    """A finished, tagged PDF."""
    from generator.pdf.finishing.document import as_document

    data, proof = _write_pdf(pages, resources, tagged=True)
    resources.warnings += [misprint.with_page() for misprint in _misprints(proof, resources)]
    return as_document(data, resources.ornaments)


def section_pdf(pages: Sequence[Page], resources: Resources) -> SourcePdf:
    """A tagged PDF that will be bound with others into the rulebook."""
    from generator.pdf.imposing.binding import as_section

    data, proof = _write_pdf(pages, resources, tagged=True)
    resources.warnings += _misprints(proof, resources)
    return replace(as_section(data, resources.ornaments), worded=proof.worded)


def shared_out(notes: Iterable[Diagnostic], page_counts: Sequence[int]) -> list[list[Diagnostic]]:
    """Divide a PDF's notes among the things in it, which take that many pages each. One with no page is the first's."""
    ends, shares = list(accumulate(page_counts)), [list[Diagnostic]() for _ in page_counts]
    for note in dict.fromkeys(notes):
        shares[bisect_right(ends, note.page) if isinstance(note, Misprint) else 0].append(note)
    return shares
