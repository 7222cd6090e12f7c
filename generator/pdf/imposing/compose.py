"""Imposition: draws described pages into a PDF."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Name

from generator.pdf.finishing.document import page_forms, save
from generator.pdf.pages import PdfInfo, Placement, Rules, Side, SourcePdf

POINTS_PER_MM = 72 / 25.4
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def compose(sides: Sequence[Side], info: PdfInfo) -> bytes:
    """A PDF with a page for each side of a sheet."""
    with ExitStack() as opened:
        pdf = opened.enter_context(pikepdf.new())
        shared: dict[str, pikepdf.Object] = {}
        forms: dict[SourcePdf, pikepdf.Object] = {}
        for side in sides:
            for placement in side.placements:
                if (source := placement.face.source) not in forms:
                    opened_pdf = opened.enter_context(pikepdf.open(io.BytesIO(source.data)))
                    forms[source] = pdf.copy_foreign(
                        opened_pdf.Root.Faces if "/Faces" in opened_pdf.Root else page_forms(opened_pdf)
                    )
                    share_art(forms[source][0].Resources, shared)
            _add_page(pdf, side, forms)
        return save(pdf, info)


def share_art(resources: pikepdf.Object, shared: dict[str, pikepdf.Object]) -> None:
    """Keep one copy of each ornament and picture, however many source PDFs brought it."""
    art = resources.get("/XObject", pikepdf.Dictionary())
    for name in list(art.keys()):
        if name.startswith("/Ornament"):
            art[name] = shared.setdefault(name, art[name])
        elif art[name].Subtype == Name.Image:
            pixels = b"".join(
                part.read_raw_bytes() for part in (art[name], art[name].get("/SMask")) if part is not None
            )
            art[name] = shared.setdefault(f"{art[name].Width} {hashlib.sha256(pixels).hexdigest()}", art[name])


def _add_page(pdf: pikepdf.Pdf, side: Side, forms: dict[SourcePdf, pikepdf.Object]) -> None:
    width, height = side.size.width * POINTS_PER_MM, side.size.height * POINTS_PER_MM
    content = []
    if side.sideways:
        content.append(f"0 -1 1 0 0 {width:.4f} cm")
        width, height = height, width
    names = {face: f"/Face{n}" for n, face in enumerate(dict.fromkeys(one.face for one in side.placements))}
    content += [
        f"q {_matrix(placement)} cm {_clip(placement)}{names[placement.face]} Do Q" for placement in side.placements
    ]
    content += map(ruled, side.rules)
    used = pikepdf.Dictionary({name: forms[face.source][face.index] for face, name in names.items()})
    page = pikepdf.Dictionary(
        Type=Name.Page,
        MediaBox=[0, 0, width, height],
        Resources=pikepdf.Dictionary(XObject=used),
        Contents=pdf.make_stream("\n".join(content).encode()),
    )
    if side.trim is not None:
        inset = side.trim * POINTS_PER_MM
        left, right = (0 if side.spine == edge else inset for edge in ("left", "right"))
        page.TrimBox, page.BleedBox = [left, inset, width - right, height - inset], page.MediaBox
    pdf.pages.append(pikepdf.Page(page))


def _matrix(placement: Placement) -> str:
    cos, sin = (part * placement.scale for part in _TURNS[placement.spot.turn])
    across, up = placement.face.size.width / 2, placement.face.size.height / 2
    x = (placement.spot.x - across * cos + up * sin) * POINTS_PER_MM
    y = (placement.spot.y - across * sin - up * cos) * POINTS_PER_MM
    return f"{cos:g} {sin:g} {-sin:g} {cos:g} {x:.4f} {y:.4f}"


def _clip(placement: Placement) -> str:
    size = placement.face.size
    points = (((size.width / 2 + x) * POINTS_PER_MM, (size.height / 2 + y) * POINTS_PER_MM) for x, y in placement.clip)
    path = " ".join(f"{x:.2f} {y:.2f} {'l' if number else 'm'}" for number, (x, y) in enumerate(points))
    return path and f"{path} h W n "


def ruled(rules: Rules) -> str:
    """The PDF operators that draw the lines."""
    setting = f"{' '.join(f'{c:g}' for c in rules.colour)} RG {rules.width:g} w {'[1.5 1] 0 d' if rules.dashed else ''}"
    lines = "\n".join("{:.3f} {:.3f} m {:.3f} {:.3f} l".format(*line) for line in rules.lines)
    return f"q {POINTS_PER_MM:.6f} 0 0 {POINTS_PER_MM:.6f} 0 0 cm {setting}\n{lines}\nS Q" if lines else ""
