"""Turns the typesetter's output into a finished document, or into a source PDF for imposition."""

import hashlib
import io

import pikepdf
from pikepdf import Name

from generator.model.languages import direction
from generator.pdf.finishing import ornaments
from generator.pdf.finishing.drawing import Ornaments
from generator.pdf.finishing.printout import STOCK
from generator.pdf.pages import PdfInfo, SourcePdf


def save(pdf: pikepdf.Pdf, info: PdfInfo | None = None) -> bytes:
    """A PDF's bytes, which are always the same for the same content. It asks viewers to print it unscaled."""
    preferences = pdf.Root.get("/ViewerPreferences", pikepdf.Dictionary())
    preferences.PrintScaling = Name("/None")
    preferences.DisplayDocTitle = True
    if info:
        pdf.docinfo.Title, pdf.docinfo.Creator, pdf.Root.Lang = info.title, "rulepress", info.language
        if info.notice:
            pdf.docinfo.Subject = info.notice
        if info.stock:
            pdf.docinfo[STOCK] = info.stock
        if info.flip:
            preferences.Duplex = Name(f"/DuplexFlip{info.flip.capitalize()}Edge")
    if direction(str(pdf.Root.get("/Lang", ""))) == "rtl":
        preferences.Direction = Name.R2L
    pdf.Root.ViewerPreferences = preferences
    if "/AcroForm" in pdf.Root:
        _give_ticks(pdf.Root.AcroForm)
    for page in pdf.pages:
        # An empty stream would be saved as compressed data of no length, which Ghostscript reports as damage.
        if isinstance(contents := page.obj.get("/Contents"), pikepdf.Stream) and not contents.read_raw_bytes():
            contents.write(b"\n")
    buffer = io.BytesIO()
    pdf.save(
        buffer,
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        min_version="1.7",
        fix_metadata_version=False,
    )
    return buffer.getvalue()


def _give_ticks(form: pikepdf.Object) -> None:
    """Give each checkbox a tick character and font. Poppler redraws every field, and draws no tick without them."""
    drawn: dict[bytes, pikepdf.Object] = {}
    for box in (field for field in form.Fields.as_list() if field.get("/FT") == Name.Btn):
        box.DA, box.MK = "/ZaDb 0 Tf 0 g", pikepdf.Dictionary(CA="4")
        # WeasyPrint draws a tick for each box, and a sheet can have hundreds that are alike.
        for state, tick in box.AP.N.items() if "/AP" in box else ():
            box.AP.N[state] = drawn.setdefault(tick.read_raw_bytes(), tick)
        if "/ZaDb" not in form.DR.Font:
            # These are copied, since the pages share them and must use only embedded fonts.
            ticks = pikepdf.Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
            form.DR = pikepdf.Dictionary(
                {**dict(form.DR.items()), "/Font": {**dict(form.DR.Font.items()), "/ZaDb": ticks}}
            )


def painted(data: bytes, asked: Ornaments) -> pikepdf.Pdf:
    """Open the typesetter's PDF, paint its ornaments, and give its font subsets distinct names."""
    pdf = pikepdf.open(io.BytesIO(data))
    ornaments.paint(pdf, list(asked.numbers))
    _name_subsets(pdf)
    return pdf


def _name_subsets(pdf: pikepdf.Pdf) -> None:
    """Name each font subset after its glyphs. Printers keep fonts by name, and would mix up two subsets of one."""
    for _, font in pdf.pages[0].Resources.get("/Font", pikepdf.Dictionary()).items():
        for descendant in font.get("/DescendantFonts", pikepdf.Array()).as_list():
            descriptor = descendant.FontDescriptor
            program = descriptor.FontFile2 if "/FontFile2" in descriptor else descriptor.FontFile3
            tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program.read_raw_bytes()).digest()[:6])
            name = Name(f"/{tag}+{str(font.BaseFont).partition('+')[2]}")
            font.BaseFont = descendant.BaseFont = descriptor.FontName = name


def as_document(data: bytes, asked: Ornaments) -> bytes:
    """Finish the typesetter's PDF as a document of its own."""
    with painted(data, asked) as pdf:
        return save(pdf)


def page_forms(pdf: pikepdf.Pdf) -> pikepdf.Object:
    """An array with a form XObject for each page. pikepdf's `as_form_xobject` would cut off the bleed."""
    for page in pdf.pages:
        page.contents_coalesce()
    forms = [
        pdf.make_stream(
            page.Contents.read_bytes(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=page.MediaBox,
            Resources=page.Resources,
        )
        for page in pdf.pages
    ]
    return pdf.make_indirect(pikepdf.Array(forms))


def as_source_pdf(data: bytes, asked: Ornaments) -> SourcePdf:
    """Finish the typesetter's PDF as a source for imposition, with its pages as forms in `/Faces`.

    The forms are made now, in a worker and for the cache, so that imposing them is only copying.
    """
    with painted(data, asked) as pdf:
        pdf.Root.Faces = page_forms(pdf)
        del pdf.pages[:]
        pdf.add_blank_page()
        return SourcePdf.of(save(pdf))
