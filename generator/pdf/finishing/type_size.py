"""How large the words on a finished face are."""

import io
import math
import re
from functools import lru_cache
from statistics import median_low

import pikepdf
import pypdfium2

from generator.pdf.pages import SourcePage

_WORD = re.compile(r"\w+")


def _on_a_page(face: SourcePage) -> bytes:
    """A one-page PDF that shows the face."""
    with pikepdf.open(io.BytesIO(face.source.data)) as pdf:
        page, form = pdf.pages[0], pdf.Root.Faces[face.index]
        page.MediaBox = form.BBox
        page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(SourcePage=form))
        page.Contents = pdf.make_stream(b"/SourcePage Do")
        pdf.save(buffer := io.BytesIO())
    return buffer.getvalue()


@lru_cache(maxsize=256)
def type_size(face: SourcePage, text: str) -> float:
    """The size in points of most of `text` on a face, or 0 if the face has none of it. Call it from a job."""
    wanted, raw, sizes = set(_WORD.findall(text.lower())), pypdfium2.raw, []
    with pypdfium2.PdfDocument(_on_a_page(face)) as document:
        page, matrix = document[0].get_textpage(), raw.FS_MATRIX()
        shown = "".join(chr(raw.FPDFText_GetUnicode(page, at)) for at in range(page.count_chars()))
        for word in (word for word in _WORD.finditer(shown) if word[0].lower() in wanted):
            raw.FPDFText_GetMatrix(page, word.start(), matrix)
            sizes += [raw.FPDFText_GetFontSize(page, word.start()) * math.hypot(matrix.c, matrix.d)] * len(word[0])
    return float(median_low(sizes or [0]))
