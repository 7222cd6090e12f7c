"""Rewrites every page of a PDF in inks, and labels the file for the press."""

import hashlib
import io
import zlib
from dataclasses import replace
from typing import cast

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Name
from PIL import Image

from generator.pdf.finishing.cmyk.flattening import Patch, flattened
from generator.pdf.finishing.cmyk.inks import Inks, inks_for, most_ink
from generator.pdf.finishing.cmyk.marks import Mark, Resources, numbers
from generator.pdf.finishing.cmyk.reading import Reader

# JPEG changes each ink a little, so a photograph is converted this many percent under the limit. Each is tried in turn.
_JPEG_ROOM = 5, 12
# PDF/X requires dates. A fixed one keeps the same content giving the same bytes.
_DATE = "D:20000101000000Z"
_PAGE_KEYS = {
    "/Type",
    "/Parent",
    "/MediaBox",
    "/CropBox",
    "/BleedBox",
    "/TrimBox",
    "/Rotate",
    "/Contents",
    "/Resources",
}


def separated(data: bytes, profile: bytes, limit: int, condition: str, pdf_x: bool) -> bytes:
    """The PDF in CMYK, with at most `limit` percent of ink. `condition` names the press in its output intent."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        pages = _Pages(pdf, profile, limit)
        for page in pdf.pages:
            pages.rewrite(page)
        for category, font in pages.resources.named.values():
            if category == "/Font":
                _unwrap_font(pdf, font.DescendantFonts[0].FontDescriptor)
        _label(pdf, profile, condition, pdf_x)
        buffer = io.BytesIO()
        streams = pikepdf.ObjectStreamMode.disable
        pdf.save(buffer, deterministic_id=True, object_stream_mode=streams, force_version="1.4" if pdf_x else "1.7")
        return buffer.getvalue()


class _Pages:
    """Rewrites pages in CMYK. Equal pages, such as a deck's backs, and equal pictures are converted only once."""

    def __init__(self, pdf: pikepdf.Pdf, profile: bytes, limit: int) -> None:
        self.resources = Resources(pdf)
        self._pdf, self._profile, self._limit = pdf, profile, limit
        self._reader = Reader(self.resources)
        self._pages: dict[tuple[bytes, ...], tuple[pikepdf.Object, pikepdf.Object]] = {}
        self._pictures: dict[bytes, bytes] = {}

    @property
    def _inks(self) -> Inks:
        return inks_for(self._profile, self._limit)

    def rewrite(self, page: pikepdf.Page) -> None:
        page.contents_coalesce()
        key = page.Contents.read_bytes(), page.Resources.unparse(), page.mediabox.unparse()
        if key not in self._pages:
            drawn = flattened(self._reader.page(page), self.resources)
            content = self.resources.content(
                [self._placed(one) if isinstance(one, Patch) else self._inked(one) for one in drawn]
            )
            self._pages[key] = (
                self._pdf.make_stream(content + b"\n"),
                self._pdf.make_indirect(self.resources.used_by(content)),
            )
        page.Contents, page.Resources = self._pages[key]
        for name in page.obj.keys() - _PAGE_KEYS:
            del page.obj[name]
        if "/TrimBox" not in page.obj:
            page.TrimBox = page.mediabox

    def _inked(self, mark: Mark) -> Mark:
        """The same mark with its colours, or its picture, in CMYK."""
        if mark.kind == "picture":
            if mark.body not in self._pictures:
                _, image = self.resources.named[mark.body.split()[0].decode()]
                picture = pikepdf.PdfImage(cast(pikepdf.Stream, image)).as_pil_image()
                self._pictures[mark.body] = self._drawing(self._image(picture))
            return replace(mark, body=self._pictures[mark.body])
        fill, stroke = (
            self._inks.colour(paint, mark.fine) if isinstance(paint, tuple) else None
            for paint in (mark.fill, mark.stroke)
        )
        return replace(mark, fill=fill, stroke=stroke)

    def _placed(self, patch: Patch) -> Mark:
        """A mark that draws a patch in CMYK."""
        box, size = patch.box, patch.picture.size
        key = hashlib.sha256(repr(size).encode() + patch.picture.tobytes() + patch.shown.tobytes()).digest()
        if key not in self._pictures:
            image = self._image(patch.picture)
            if patch.shown.getextrema()[0] == 0:
                # A stencil has no shades, so it is not transparency: PDF/X-1a allows it.
                stencil = self._stream(size, patch.shown.tobytes(), ImageMask=True, BitsPerComponent=1, Decode=[1, 0])
                image.Mask = stencil
            self._pictures[key] = self._drawing(image)
        return Mark("picture", box, numbers((box.width, 0, 0, box.height, *box[:2])) + b" cm", self._pictures[key])

    def _drawing(self, image: pikepdf.Object) -> bytes:
        return f"{self.resources.name('/XObject', image)} Do".encode()

    def _image(self, picture: Image.Image) -> pikepdf.Object:
        """A CMYK image. A photograph is stored as a JPEG if that keeps it under the ink limit; others are lossless."""
        described = {"ColorSpace": Name.DeviceCMYK, "BitsPerComponent": 8}
        for room in _JPEG_ROOM if picture.convert("RGB").getcolors(8192) is None else ():
            buffer = io.BytesIO()
            inks_for(self._profile, self._limit - room).picture(picture).save(buffer, "JPEG", quality=95)
            # Decoders differ by a level in each ink.
            if most_ink(Image.open(buffer)) <= self._limit - 2:
                image = self._stream(picture.size, b"", Decode=[1, 0] * 4, **described)
                image.write(buffer.getvalue(), filter=Name.DCTDecode)
                return image
        return self._stream(picture.size, self._inks.picture(picture).tobytes(), **described)

    def _stream(self, size: tuple[int, int], pixels: bytes, **keys: object) -> pikepdf.Stream:
        image = self._pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Image, Width=size[0], Height=size[1], **keys)
        image.write(zlib.compress(pixels), filter=Name.FlateDecode)
        return image


def _unwrap_font(pdf: pikepdf.Pdf, descriptor: pikepdf.Object) -> None:
    """PDF 1.4 cannot hold an OpenType file, but can hold the outlines that are inside it."""
    if "/FontFile3" in descriptor and descriptor.FontFile3.Subtype == Name.OpenType:
        outlines = TTFont(io.BytesIO(descriptor.FontFile3.read_bytes())).getTableData("CFF ")
        descriptor.FontFile3 = pdf.make_stream(outlines, Subtype=Name.CIDFontType0C)


def _label(pdf: pikepdf.Pdf, profile: bytes, condition: str, pdf_x: bool) -> None:
    """Add the output intent and PDF/X keys. Remove tags, links, bookmarks and forms, which are only for screens."""
    for name in pdf.Root.keys() - {"/Type", "/Pages", "/Lang"}:
        del pdf.Root[name]
    intent = pikepdf.Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        Info=condition,
        DestOutputProfile=pdf.make_stream(profile, N=4),
    )
    pdf.Root.OutputIntents = [intent]
    info = pdf.docinfo
    info.Trapped, info.CreationDate, info.ModDate = Name("/False"), _DATE, _DATE
    if pdf_x:
        info.GTS_PDFXVersion = "PDF/X-1a:2003"
