"""Names the fonts of form fields so that pdfium, the viewer in Chrome, draws every alphabet with them.

pdfium takes an embedded field font to be for Western letters alone, and leaves other letters blank unless the computer
has a font that it knows for them. It makes an exception for a font with one of the names in `NAMES`
(see its `CPDF_BAFontMap`). Only the key among the resources changes: the font keeps its own name.
"""

import io
import re

import pikepdf
from pikepdf import Name

from generator.pdf.finishing.document import save

NAMES = ("/Webdings", "/Wingdings", "/Wingdings2", "/Wingdings3")
_FONT = re.compile(r"/\S+(?= \S+ Tf)")


def font_name(field: pikepdf.Object) -> str:
    """The name of a text field's font among the resources. It is empty for any other annotation."""
    found = _FONT.search(str(field.get("/DA", ""))) if field.get("/FT") == Name.Tx else None
    return found[0] if found else ""


def rename_font(field: pikepdf.Object, name: str) -> None:
    field.DA = _FONT.sub(name, str(field.DA))


def with_fields_for_any_alphabet(data: bytes) -> bytes:
    """A finished PDF, with the fonts of its text fields renamed."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        fields = (
            [one for one in pdf.Root.AcroForm.Fields.as_list() if font_name(one)] if "/AcroForm" in pdf.Root else []
        )
        names = dict(zip(dict.fromkeys(map(font_name, fields)), NAMES, strict=False))
        for old, new in names.items():
            for resources in (pdf.Root.AcroForm.DR, *(page.Resources for page in pdf.pages)):
                resources.Font[new] = resources.Font[old]
        for field in fields:
            rename_font(field, names.get(font_name(field), font_name(field)))
        return save(pdf) if fields else data
