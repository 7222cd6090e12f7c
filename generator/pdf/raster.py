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
