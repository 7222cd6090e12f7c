"""Typesets a picture once, as a page that can be drawn on any number of other pages.

WeasyPrint would encode it again for every document, and draw an SVG again at every use.
"""

from functools import lru_cache

from generator.diagnostics import Diagnostic
from generator.model.look import Font
from generator.model.sizes import Size
from generator.outputs import typesetting
from generator.outputs.pictures import Reduced
from generator.pdf.pages import SourcePage


@lru_cache(maxsize=64)
def picture_face(
    job: Reduced, size: Size, fit: str, fonts: tuple[Font, ...]
) -> tuple[SourcePage, tuple[Diagnostic, ...]]:
    """The picture as a page of that size. `fit` is a value of CSS `object-fit`. `fonts` are for text in an SVG."""
    sides, position = f"width:{size.width}mm;height:{size.height}mm", " ".join(f"{share:.0%}" for share in job.focus)
    html = (
        f"<style>@page{{size:{size.width}mm {size.height}mm;margin:0}}"
        f"img{{position:absolute;top:0;left:0;{sides};object-fit:{fit};object-position:{position}}}</style>"
        '<img src="picture:alone" alt="">'
    )
    resources = typesetting.Resources((), fonts, {"picture:alone": job.run()})
    source = typesetting.source_pdf(typesetting.lay_out(html, resources), resources)
    return SourcePage(source, 0, size), tuple(resources.warnings)
