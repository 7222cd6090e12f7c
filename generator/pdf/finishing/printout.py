"""Reads from a finished PDF how it is to be printed: its pages, size, sides and stock."""

import io
from dataclasses import dataclass

from generator.model.sizes import INCH, Size
from generator.pdf.pages import SourcePdf

# The key in a PDF's document information that names its stock, where that depends on how it was built.
STOCK = "/RulepressStock"
_FLIPS = {"/DuplexFlipLongEdge": "long", "/DuplexFlipShortEdge": "short"}


@dataclass(frozen=True)
class Printout:
    """How to print a PDF. `flip` is the edge to flip on, or empty for one side. `size` is the first page's."""

    pages: int
    flip: str
    size: Size
    stock: str

    @property
    def sheets(self) -> int:
        return (self.pages + 1) // 2 if self.flip else self.pages


@dataclass(frozen=True)
class Inspection:
    """The job that reads a PDF's `Printout`."""

    file: SourcePdf

    def run(self) -> Printout | None:
        """None if it is not a PDF: a file left by an earlier build may have been replaced since."""
        import pikepdf

        try:
            with pikepdf.open(io.BytesIO(self.file.data)) as pdf:
                duplex = pdf.Root.get("/ViewerPreferences", pikepdf.Dictionary()).get("/Duplex")
                box = pikepdf.Rectangle(pdf.pages[0].mediabox)
                size = Size(round(box.width * INCH / 72, 1), round(box.height * INCH / 72, 1))
                return Printout(len(pdf.pages), _FLIPS.get(str(duplex), ""), size, str(pdf.docinfo.get(STOCK, "")))
        except (pikepdf.PdfError, pikepdf.PasswordError, IndexError):
            return None
