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
from generator.pdf.imposing.compose import POINTS_PER_MM, ruled, share_art
from generator.pdf.pages import Leaf, PdfInfo, SourcePdf, Spread, leaves_on


def page_count(data: bytes) -> int:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        return len(pdf.pages)


def merge(
    paper: Size, leaves: Sequence[Leaf | Spread | None], bookmarks: Sequence[tuple[str, int]], info: PdfInfo
) -> bytes:
    """A PDF of those pages in order. `jobs.Collation` says what the arguments mean."""
    with ExitStack() as opened:
        merged = _Merged(opened.enter_context(pikepdf.new()))
        pdf = merged.pdf
        for source in dict.fromkeys(leaf.source for one in leaves for leaf in leaves_on(one)):
            merged.take(source, opened.enter_context(pikepdf.open(io.BytesIO(source.data))))
        blank = pikepdf.Dictionary(MediaBox=_box(paper), Resources={})
        for number, leaf in enumerate(leaves, 1):
            parts = merged.spread(leaf) if isinstance(leaf, Spread) else merged.pages[leaf] if leaf else blank
            merged.add(parts, number, leaf.turn if leaf else 0)
        merged.finish_form()
        with pdf.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(title, page) for title, page in bookmarks)
        return save(pdf, info)


def _box(size: Size) -> list[float]:
    return [0, 0, size.width * POINTS_PER_MM, size.height * POINTS_PER_MM]


class _Merged:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self.pages: dict[Leaf, pikepdf.Object] = {}
        self._forms: dict[Leaf, pikepdf.Object] = {}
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

    def spread(self, spread: Spread) -> pikepdf.Object:
        """The parts of a page that shows several others. Each brings its own copies of its fields and links."""
        content, forms, notes = [], {}, []
        for number, (leaf, left, bottom) in enumerate(spread.placed, 1):
            right, up = left * POINTS_PER_MM, bottom * POINTS_PER_MM
            forms[f"/Leaf{number}"] = self._form(leaf)
            content.append(f"q 1 0 0 1 {right:.4f} {up:.4f} cm /Leaf{number} Do Q")
            for note in self.pages[leaf].Annots.as_list():
                edges = zip(note.Rect.as_list(), (right, up, right, up), strict=True)
                own = {**dict(note.items()), "/Rect": [float(edge) + shift for edge, shift in edges]}
                notes.append(own | ({"/T": f"{number}-{note.T}"} if "/FT" in note else {}))
        drawn = self.pdf.make_stream("\n".join((*content, *map(ruled, spread.rules))).encode())
        return pikepdf.Dictionary(
            MediaBox=_box(spread.size), Contents=drawn, Resources={"/XObject": forms}, Annots=notes
        )

    def _form(self, leaf: Leaf) -> pikepdf.Object:
        if leaf not in self._forms:
            page = self.pages[leaf]
            self._forms[leaf] = self.pdf.make_stream(
                page.Contents.read_bytes(),
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=page.MediaBox,
                Resources=page.Resources,
            )
        return self._forms[leaf]

    def add(self, parts: pikepdf.Object, number: int, turn: int) -> None:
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
        if turn:
            page.Rotate = turn
        self.pdf.pages.append(pikepdf.Page(page))

    def finish_form(self) -> None:
        if self._fields:
            resources = pikepdf.Dictionary(Font=self._field_fonts)
            self.pdf.Root.AcroForm = pikepdf.Dictionary(Fields=self._fields, DR=resources, NeedAppearances=True)
