"""Binds sections into one book, keeping their tags, and adds what depends on the page: numbers, heads and gutters."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.diagnostics import Problem
from generator.pdf.finishing.document import page_forms, painted, save
from generator.pdf.finishing.drawing import Ornaments
from generator.pdf.imposing.compose import POINTS_PER_MM, share_art
from generator.pdf.pages import SourcePdf
from generator.pdf.typesetting.sections import DIGITS, NUMBER_OF, PAGE, Bound, Point, Section, SectionPage, page_numbers

_POINTS_PER_PIXEL = 0.75
_TEXT = re.compile(rb"(/\S+) (\S+) Tf\n\[([^\]]*)\] TJ")
_PATTERN = re.compile(rb"(/\S+) (?:scn|SCN)\b")


def as_section(data: bytes, asked: Ornaments) -> SourcePdf:
    """Finish the typesetter's PDF as a section of a book.

    The ids that tie table cells to their headings get a prefix, so that no two sections have the same.
    """
    prefix = SourcePdf.of(data).digest[:8]
    with painted(data, asked) as pdf:
        for table in _tables(pdf.Root.StructTreeRoot):
            for cell in (cell for group in table.K for row in group.get("/K", ()) for cell in row.get("/K", ())):
                if "/ID" in cell:
                    cell.ID = f"{prefix}-{cell.ID}"
                elif "/Headers" in cell.get("/A", ()):
                    cell.A.Headers = [f"{prefix}-{name}" for name in cell.A.Headers.as_list()]
        return SourcePdf.of(save(pdf))


def _tables(element: pikepdf.Object) -> Iterator[pikepdf.Object]:
    for child in element.K.as_list():
        if isinstance(child, Dictionary) and (tag := child.get("/S")) not in (None, Name.P, Name.Span):
            if tag == Name.Table:
                yield child
            yield from _tables(child)


def bind(sections: Sequence[Section], margins: SourcePdf, shift: float, bleed: float) -> Bound:
    """Join the sections into one book. `jobs.Binding` says what the arguments mean."""
    with ExitStack() as opened:
        pdf = opened.enter_context(pikepdf.new())
        *sources, heads = (
            opened.enter_context(pikepdf.open(io.BytesIO(source.data)))
            for source in (*(section.source for section in sections), margins)
        )
        book = _Book(pdf, page_numbers(sections), pdf.copy_foreign(heads.Root.Faces), shift, bleed)
        for section, opened_pdf in zip(sections, sources, strict=True):
            book.add(section, opened_pdf)
        book.finish(sources[0])
        # The pages are made into forms once, however many papers there are.
        source = opened.enter_context(pikepdf.new())
        source.Root.Faces = source.copy_foreign(page_forms(pdf))
        source.add_blank_page()
        return Bound(save(pdf), SourcePdf.of(save(source)))


class _Book:
    """The book as it is put together: its pages, tags, link targets and bookmarks."""

    def __init__(
        self, pdf: pikepdf.Pdf, numbers: Mapping[str, int], margins: pikepdf.Object, shift: float, bleed: float
    ) -> None:
        self.pdf, self.numbers, self.margins = pdf, numbers, margins
        self.shift, self.bleed = shift * POINTS_PER_MM, bleed * POINTS_PER_MM
        self.tags = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self.tags, K=[]))
        self.parents: list[pikepdf.Object] = []
        self.targets: dict[str, pikepdf.Object] = {}
        self.bookmarks: list[tuple[int, pikepdf.OutlineItem]] = []
        self.art: dict[str, pikepdf.Object] = {}

    def add(self, section: Section, opened_pdf: pikepdf.Pdf) -> None:
        """Append a section's pages, and its tags."""
        before = len(self.pdf.pages)
        for page in opened_pdf.pages:
            self.pdf.pages.append(page)
        tags = self.pdf.copy_foreign(opened_pdf.Root.StructTreeRoot)
        part = tags.K[0]
        part.S, part.P = Name.Part, self.document
        self.document.K.append(part)
        first = len(self.parents)
        self.parents += tags.ParentTree.Nums.as_list()[1::2]
        pages = [page.obj for page in self.pdf.pages[before:]]
        share_art(pages[0].Resources, self.art)
        for number, (copy, described) in enumerate(zip(pages, section.pages, strict=True), before + 1):
            copy.StructParents += first
            for link in copy.get("/Annots", ()):
                link.StructParent += first
            self._place(copy, described, number, section.depth)

    def _place(self, page: pikepdf.Object, described: SectionPage, number: int, depth: int) -> None:
        """Move a page's content away from the spine, and add its bleed, page references, head, foot and anchors."""
        right, up = self.bleed + (0 if described.whole else self.shift if number % 2 else -self.shift), self.bleed
        width, height = (float(side) for side in page.MediaBox.as_list()[2:])
        content = page.Contents.read_bytes()
        for link in page.get("/Annots", ()):
            left, top, end, bottom = map(float, link.Rect.as_list())
            link.Rect = [left + right, top + up, end + right, bottom + up]
            if (target := str(link.get("/Dest", ""))).startswith(NUMBER_OF):
                link.Dest = link.Contents = target = target.removeprefix(NUMBER_OF)
                content = self._numbered(content, page, link, target, abs(end - left))
        # A pattern is positioned from the page's corner and ignores `cm`, so it has to be moved separately.
        for name in set(_PATTERN.findall(content)):
            pattern = page.Resources.Pattern[name.decode()]
            *turn, x, y = map(float, pattern.Matrix.as_list())
            pattern.Matrix = [*turn, x + right, y + up]
        content = b"q 1 0 0 1 %.3f %.3f cm\n%s\nQ\n" % (right, up, content)
        if not described.whole:
            page.Resources.XObject[f"/Margins{number}"] = self.margins[number - 1]
            content += b"/Artifact BMC q 1 0 0 1 %.3f %.3f cm /Margins%d Do Q EMC" % (up, up, number)
        page.Contents.write(content)
        page.MediaBox = page.BleedBox = [0, 0, width + 2 * up, height + 2 * up]
        page.TrimBox = [up, up, width + up, height + up]

        def view(at: Point) -> Array:
            return Array([page, Name.XYZ, at[0] * POINTS_PER_MM + right, height + up - at[1] * POINTS_PER_MM, 0])

        for name, at in {f"{PAGE}{number}": (0.0, 0.0), **described.anchors}.items():
            self.targets.setdefault(name, view(at))
        for mark in described.bookmarks:
            self.bookmarks.append((mark.level + depth, pikepdf.OutlineItem(mark.title, view(mark.at))))

    def _numbered(self, content: bytes, page: pikepdf.Object, link: pikepdf.Object, target: str, room: float) -> bytes:
        """Return `content` with a blank's ten digits cut down to the target's page number, aligned to the right."""
        mark = next(kid for kid in self.parents[int(link.StructParent)].K.as_list() if isinstance(kid, int))
        text = _TEXT.search(content, content.index(b"<</MCID %d>>" % mark))
        glyphs = re.findall(rb"\w{4}", b"".join(re.findall(rb"<(\w*)>", text[3]))) if text else []
        if not text or len(glyphs) != len(DIGITS) or target not in self.numbers:
            hint = "Check that your fonts have all ten digits, and that templates of your own leave nothing out."
            raise Problem(f"the page number of `{target}` cannot be printed", hint)
        kept = [glyphs[int(digit)] for digit in str(self.numbers[target])]
        widths = _widths(page.Resources.Font[text[1].decode()])
        wanted, room = sum(widths[int(glyph, 16)] for glyph in kept), room / _POINTS_PER_PIXEL / float(text[2]) * 1000
        # A longer number than was expected takes most of the space before it, and then is narrowed.
        narrowed = min(1, (room + 150) / wanted)
        shown = b"%.1f Tz [%d <%s>] TJ 100 Tz" % (100 * narrowed, wanted - room / narrowed, b"".join(kept))
        return content[: text.start(3) - 1] + shown + content[text.end() :]

    def finish(self, first: pikepdf.Pdf) -> None:
        """Write the book's tag tree, link targets and bookmarks. Its metadata comes from the `first` section."""
        pdf = self.pdf
        numbered = Array([item for pair in enumerate(self.parents) for item in pair])
        self.tags.K, self.tags.ParentTree = [self.document], pdf.make_indirect(Dictionary(Nums=numbered))
        pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = self.tags, Dictionary(Marked=True)
        pdf.Root.Lang = str(first.Root.Lang)
        pdf.Root.Metadata, pdf.trailer.Info = pdf.copy_foreign(first.Root.Metadata), pdf.copy_foreign(first.docinfo)
        pdf.Root.PageLayout = Name.TwoPageRight
        names = sorted(self.targets, key=lambda name: bytes(pikepdf.String(name)))
        listed = Array([item for name in names for item in (pikepdf.String(name), self.targets[name])])
        pdf.Root.Names = Dictionary(Dests=pdf.make_indirect(Dictionary(Names=listed)))
        with pdf.open_outline() as outline:
            above = [(-1, outline.root)]
            for level, item in self.bookmarks:
                while above[-1][0] >= level:
                    above.pop()
                above[-1][1].append(item)
                above.append((level, item.children))


def _widths(font: pikepdf.Object) -> dict[int, float]:
    """Each glyph's width, in thousandths of the type size."""
    runs = font.DescendantFonts[0].W.as_list()
    pairs = zip(runs[::2], runs[1::2], strict=True)
    return {glyph: float(width) for first, run in pairs for glyph, width in enumerate(run.as_list(), int(first))}
