"""PDF pages as pictures."""

from collections.abc import Iterator

import pypdfium2
from PIL import Image


def page_images(data: bytes, dpi: float) -> Iterator[Image.Image]:
    """Each page in RGB, with its form fields drawn. pdfium is not thread-safe: call this from a job."""
    document = pypdfium2.PdfDocument(data)
    try:
        document.init_forms()
        for page in document:
            yield page.render(scale=dpi / 72).to_pil().convert("RGB")
    finally:
        document.close()


def sized_images(data: bytes, width: int, height: int) -> Iterator[Image.Image]:
    """Each page in RGB, filling exactly that many pixels. A scale would be rounded up to one too many."""
    raw = pypdfium2.raw
    document = pypdfium2.PdfDocument(data)
    try:
        for page in document:
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            yield bitmap.to_pil().convert("RGB")
            bitmap.close()
            page.close()
    finally:
        document.close()
