"""An EPUB's pictures. All are PNG or JPEG, because e-readers draw SVG files poorly and lack the game's fonts."""

from dataclasses import dataclass

from generator.load.fields.pictures import Drawing
from generator.load.files import rasters
from generator.load.files.svg.canvas import Canvas, natural_size
from generator.load.files.svg.checks import parse
from generator.load.files.svg.copying import drawn_copy
from generator.model.book import TRIMS
from generator.model.look import Font
from generator.model.sizes import Size
from generator.outputs.book.jobs import SectionPdf
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Passage
from generator.outputs.book.rulebook import book_look
from generator.outputs.context import BuildContext
from generator.outputs.pictures import Reduced
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot

# In pixels. No picture's longer side is more than this.
_LONGEST_SIDE = 2000


@dataclass(frozen=True)
class Rasterised:
    """The job that gives the bytes and media type of a reduced picture, with an SVG turned into pixels."""

    reduced: Reduced

    def run(self) -> tuple[bytes, str]:
        data, media_type = self.reduced.run()
        if not isinstance(drawing := self.reduced.picture, Drawing):
            return data, media_type
        return _svg_as_pixels(data, self.reduced.width, drawing.fonts)


def _svg_as_pixels(data: bytes, width: int, fonts: tuple[Font, ...]) -> tuple[bytes, str]:
    root = drawn_copy(parse(data))
    size = natural_size(root)
    scale = min(width / size[0], _LONGEST_SIDE / max(size))
    return rasters.encoded(Canvas(size, scale, fonts=fonts).draw(root), is_photo=False)


@dataclass(frozen=True)
class PagePicture:
    """The job that gives the bytes and media type of a picture of a PDF's first page, whose longer side is `pixels`."""

    source: SourcePdf
    size: Size
    pixels: int

    def run(self) -> tuple[bytes, str]:
        from generator.pdf.finishing.raster import page_images

        scale = self.pixels / max(self.size.width, self.size.height)
        pixels = round(self.size.width * scale), round(self.size.height * scale)
        image, *_ = page_images(self.source.data, pixels=pixels)
        return rasters.encoded(image, is_photo=False)


def card_picture(context: BuildContext, face: SourcePage) -> tuple[bytes, str]:
    """A typeset card as the bytes and media type of a picture."""
    side = Side(face.size, (Placement(face, Spot(face.size.width / 2, face.size.height / 2)),))
    source = SourcePdf.of(context.runner.run(Imposition((side,))))
    return context.runner.run(PagePicture(source, face.size, _LONGEST_SIDE // 2))


def cover_picture(context: BuildContext) -> tuple[bytes, str]:
    """The rulebook's front cover as the bytes and media type of a picture. A book with no size gets A5."""
    size = context.game.book.size or TRIMS["a5"]
    look = book_look(context, PageLayout(size, 1, trimmed=True))
    section = context.run(SectionPdf(look, (Passage("cover", "cover"),)), context.game.place)
    return context.runner.run(PagePicture(section.source, size, _LONGEST_SIDE))
