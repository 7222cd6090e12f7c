"""PDF pages as pictures."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2
from PIL import Image


def page_images(data: bytes, dpi: float = 0, pixels: tuple[int, int] | None = None) -> Iterator[Image.Image]:
    """Each page as an RGB picture, at `dpi` or of exactly `pixels`. Call it from a job: pdfium is not thread-safe."""
    raw = pypdfium2.raw
    with closing(pypdfium2.PdfDocument(data)) as document:
        document.init_forms()
        for page in document:
            width, height = pixels or (round(side * dpi / 72) for side in page.get_size())
            with closing(page), closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_ANNOT)
                raw.FPDF_FFLDraw(document.formenv, bitmap, page, 0, 0, width, height, 0, 0)
                yield bitmap.to_pil().convert("RGB")
