"""Makes the PDF form that paints a gradient."""

from collections.abc import Callable
from itertools import pairwise

import pikepdf
from pikepdf import Dictionary, Name

from generator.pdf.finishing.drawing import Shading, Stop

_AXIAL, _RADIAL = 2, 3
_INTERPOLATED, _STITCHED = 2, 3


def shading_form(pdf: pikepdf.Pdf, shading: Shading) -> pikepdf.Object:
    """A form in which the gradient runs across the unit square, and its end colours fill the `bounds` round it."""

    def form(space: Name, levels: Callable[[Stop], list[float]], mask: pikepdf.Object | None = None) -> pikepdf.Object:
        resources = Dictionary(Shading=Dictionary(Colours=_shading(shading, space, levels)))
        if mask is not None:
            resources.ExtGState = Dictionary(Fade=Dictionary(SMask=Dictionary(S=Name.Luminosity, G=mask)))
        content = b"/Colours sh" if mask is None else b"/Fade gs /Colours sh"
        return pdf.make_stream(content, Type=Name.XObject, Subtype=Name.Form, BBox=shading.bounds, Resources=resources)

    fade = None
    if any(stop.is_clear for stop in shading.stops):
        fade = form(Name.DeviceGray, lambda stop: [0 if stop.is_clear else 1])
        fade.Group = Dictionary(S=Name.Transparency, CS=Name.DeviceGray)
    return form(Name.DeviceRGB, lambda stop: [round(byte / 255, 4) for byte in bytes.fromhex(stop.colour[1:])], fade)


def _shading(shading: Shading, space: Name, levels: Callable[[Stop], list[float]]) -> Dictionary:
    steps = [(first, last) for first, last in pairwise(shading.stops) if first.offset < last.offset]
    blends = [
        Dictionary(FunctionType=_INTERPOLATED, Domain=[0, 1], C0=levels(first), C1=levels(last), N=1)
        for first, last in steps
    ]
    bounds = [first.offset for first, _ in steps[1:]]
    return Dictionary(
        ShadingType=_AXIAL if shading.ends else _RADIAL,
        ColorSpace=space,
        Coords=[*shading.ends[0], *shading.ends[1]] if shading.ends else [0.5, 0.5, 0, 0.5, 0.5, 0.5],
        Extend=[True, True],
        Function=Dictionary(
            FunctionType=_STITCHED, Domain=[0, 1], Functions=blends, Bounds=bounds, Encode=[0, 1] * len(blends)
        ),
    )
