"""Joins pages of finished PDFs into one. A page used many times is stored once, but has form fields of its own."""

import hashlib
import io
import re
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Name

from generator.model.sizes import Size
from generator.pdf.finishing.document import save
from generator.pdf.finishing.field_fonts import NAMES, font_name, rename_font
from generator.pdf.imposing.compose import POINTS_PER_MM, share_art
from generator.pdf.pages import Leaf, PdfInfo, SourcePdf


def page_count(data: bytes) -> int:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        return len(pdf.pages)


def merge(paper: Size, leaves: Sequence[Leaf | None], bookmarks: Sequence[tuple[str, int]], info: PdfInfo) -> bytes:
    """A PDF of those pages in order. `jobs.Collation` says what the arguments mean."""
    with ExitStack() as opened:
        merged = _Merged(opened.enter_context(pikepdf.new()))
        pdf = merged.pdf
        for source in dict.fromkeys(leaf.source for leaf in leaves if leaf):
            merged.take(source, opened.enter_context(pikepdf.open(io.BytesIO(source.data))))
        blank = pikepdf.Dictionary(
            MediaBox=[0, 0, paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM], Resources={}
        )
        for number, leaf in enumerate(leaves, 1):
            merged.add(merged.pages[leaf] if leaf else blank, number, bool(leaf and leaf.upside_down))
        merged.finish_form()
        with pdf.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(title, page) for title, page in bookmarks)
        return save(pdf, info)


class _Merged:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self.pages: dict[Leaf, pikepdf.Object] = {}
        self._shared: dict[str, pikepdf.Object] = {}
        self._fields: list[pikepdf.Object] = []
        self._field_fonts = pikepdf.Dictionary()
        self._font_names: dict[str, str] = {}

    def take(self, source: SourcePdf, opened_pdf: pikepdf.Pdf) -> None:
        """Copy a source's pages into `self.pages`, without tags and internal links, which would lead nowhere."""
        for index, page in enumerate(opened_pdf.pages):
            notes = [one for one in page.obj.get("/Annots", pikepdf.Array()).as_list() if "/FT" in one or "/A" in one]
            kept = [{key: value for key, value in one.items() if key not in ("/P", "/StructParent")} for one in notes]
            parts = pikepdf.Dictionary(
                MediaBox=page.MediaBox, Contents=page.Contents, Resources=page.Resources, Annots=kept
            )
            copy = self.pages[Leaf(source, index)] = self.pdf.copy_foreign(opened_pdf.make_indirect(parts))
            share_art(copy.Resources, self._shared)
            self._share_fonts(copy.Resources.get("/Font", pikepdf.Dictionary()), list(copy.Annots.as_list()))

    def _share_fonts(self, fonts: pikepdf.Object, notes: list[pikepdf.Object]) -> None:
        """Keep one copy of each font that form fields use. Every source PDF embeds the whole of such a font.

        Two sources may use one name for different fonts, so the fields are given the merged PDF's own names.
        """
        names = {}
        for name in dict.fromkeys(filter(None, map(font_name, notes))):
            descriptor = fonts[name].DescendantFonts[0].FontDescriptor
            key = "/FontFile2" if "/FontFile2" in descriptor else "/FontFile3"
            digest = hashlib.sha256(descriptor[key].read_raw_bytes()).hexdigest()
            descriptor[key] = self._shared.setdefault(digest, descriptor[key])
            free = NAMES[len(self._font_names) :] or (f"/Field{len(self._font_names)}",)
            names[name] = self._font_names.setdefault(digest, free[0])
            self._field_fonts[names[name]] = fonts[name]
        for note in filter(font_name, notes):
            rename_font(note, names[font_name(note)])

    def add(self, parts: pikepdf.Object, number: int, upside_down: bool) -> None:
        """Append a page. Its form fields are renamed after its `number`, so that each copy is filled in separately."""
        page = self.pdf.make_indirect(pikepdf.Dictionary({**dict(parts.items()), "/Type": Name.Page}))
        notes = []
        for note in parts.get("/Annots", pikepdf.Array()).as_list():
            notes.append(own := self.pdf.make_indirect(pikepdf.Dictionary({**dict(note.items()), "/P": page})))
            if "/FT" in own:
                own.T = f"page-{number}-{own.T}"
                self._fields.append(own)
            if "/DA" in own:  # The typesetter names a graphics state, which says only that the text is opaque.
                own.DA = re.sub(r"/\S+ gs ?", "", str(own.DA))
        page.Annots = notes
        if upside_down:
            page.Rotate = 180
        self.pdf.pages.append(pikepdf.Page(page))

    def finish_form(self) -> None:
        if self._fields:
            resources = pikepdf.Dictionary(Font=self._field_fonts)
            self.pdf.Root.AcroForm = pikepdf.Dictionary(Fields=self._fields, DR=resources, NeedAppearances=True)
