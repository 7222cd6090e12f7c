"""Pictures typeset alone, once, to be drawn on any number of pages. The typesetter would encode each again for every
document, and draw an SVG again at every use."""

from functools import lru_cache

from generator.diagnostics import Diagnostic
from generator.model.look import Font
from generator.model.sizes import Size
from generator.outputs.pictures import Reduced
from generator.pdf.finishing.drawing import Ornaments
from generator.pdf.pages import SourcePage


@lru_cache(maxsize=64)
def picture_face(
    job: Reduced, size: Size, fit: str, fonts: tuple[Font, ...]
) -> tuple[SourcePage, tuple[Diagnostic, ...]]:
    """`fit` is a value of the CSS property `object-fit`. `fonts` are for the text in an SVG."""
    from generator.pdf.finishing.document import as_stock
    from generator.pdf.typesetting.typesetter import typesetter

    sides, position = f"width:{size.width}mm;height:{size.height}mm", " ".join(f"{share:.0%}" for share in job.focus)
    html = (
        f"<style>@page{{size:{size.width}mm {size.height}mm;margin:0}}"
        f"img{{position:absolute;top:0;left:0;{sides};object-fit:{fit};object-position:{position}}}</style>"
        '<img src="picture:alone" alt="">'
    )
    setter = typesetter((), fonts)
    pages, warnings = setter.lay_out(html, {"picture:alone": job.run()})
    data, more = setter.write(pages)
    return SourcePage(as_stock(data, Ornaments()), 0, size), (*warnings, *more)
