"""`export --profile`: the inks, the transparency and the labels, all measured from the finished file."""

import base64
import io
import random

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageStat

from generator.model.sizes import Size
from generator.pdf.finishing.cmyk import Profile, Separation
from generator.pdf.finishing.cmyk.inks import inks_for
from generator.pdf.jobs import Imposition
from generator.pdf.pages import PdfInfo, Placement, Side, SourcePage, SourcePdf, Spot
from tests import pdfs
from tests.printing import press
from tests.printing.tools import game, run, typesetting_here
from tests.support import DATA, rulepress, write_game

INK = "#17151f"


def encoded(image, kind="PNG"):
    buffer = io.BytesIO()
    image.save(buffer, kind)
    return buffer.getvalue()


def address(data, kind):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def photograph():
    """Every hue, with deep shadows beside highlights."""
    noise = Image.frombytes("RGB", (12, 12), random.Random(1).randbytes(432)).resize(
        (600, 600), Image.Resampling.BICUBIC
    )
    ImageDraw.Draw(noise).rectangle((0, 500, 600, 600), "#05020a")
    return noise


def cut_out():
    """A disc with a soft edge, and nothing in its corners."""
    alpha = Image.new("L", (400, 400))
    ImageDraw.Draw(alpha).ellipse((120, 120, 280, 280), 255)
    return Image.merge(
        "RGBA", (*Image.new("RGB", alpha.size, "#a01020").split(), alpha.filter(ImageFilter.BoxBlur(20)))
    )


def svg(inside):
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{inside}</svg>'
    return f'<img class="whole" src="{address(source.encode(), "image/svg+xml")}">'


PHOTO = f'<img class="whole" src="{address(encoded(photograph(), "JPEG"), "image/jpeg")}">'
CUT_OUT = f'<img class="whole" src="{address(encoded(cut_out()), "image/png")}">'
GREY = f'<img class="whole" src="{address(encoded(Image.linear_gradient("L")), "image/png")}">'
STOPS = '<stop stop-color="#003"/><stop offset="1" stop-color="orange" stop-opacity=".4"/>'
# Each page that has a paragraph has it in its top 14 mm.
PAGES = {
    "plain": '<p>Small <b>black</b> words</p><div style="top:20mm;height:30mm;background:#000"></div>',
    "photograph": PHOTO,
    "grey picture": GREY,
    "cut-out beside text": f"<p>Words first</p>{CUT_OUT}",
    "cut-out on a photograph": PHOTO + CUT_OUT,
    "translucent fill": f'{PHOTO}<p style="background:#ffffffb0">On a wash</p>{CUT_OUT}',
    "translucent box": f'{PHOTO}<p style="background:#fff;opacity:.85">In a faded box</p>',
    "translucent text": '<p style="color:#000000d0">Faded words</p>',
    "watermark": f'{PHOTO}<div style="top:18mm;font-size:50pt;opacity:.5;transform:rotate(20deg)">Draft</div>',
    "gradient": '<div style="height:60mm;background:linear-gradient(#fc6, #004)"></div><p>On a gradient</p>',
    "fading gradient": f'{PHOTO}<div style="height:60mm;background:radial-gradient(transparent, #000)"></div>',
    "shadow": '<div style="top:20mm;width:30mm;height:20mm;background:gold;box-shadow:2mm 2mm 0 #0008"></div>',
    "other colour spaces": (
        '<div style="height:20mm;background:oklch(60% 0.05 150)"></div>'
        '<div style="top:20mm;height:20mm;background:lab(50 40 -30)"></div>'
    ),
    "drawing": svg(
        f'<linearGradient id="g">{STOPS}</linearGradient><rect width="60" height="25" fill="url(#g)"/>'
        '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><rect width="5" height="9" fill="teal"/>'
        '</pattern><rect y="30" width="30" height="30" fill="url(#p)"/>'
        '<g opacity=".6"><circle cx="30" cy="28" r="12" fill="red" stroke="#000" stroke-dasharray="4"/>'
        '<circle cx="38" cy="28" r="6" fill="#fe0"/></g><text x="3" y="12" font-family="Literata" font-size="9" '
        'fill="#fff" stroke="#000" stroke-width=".3" letter-spacing="1">Sign</text>'
    ),
    "mask": svg(
        '<mask id="m"><circle cx="30" cy="30" r="20" fill="#aaa"/></mask>'
        '<rect width="60" height="60" fill="navy" mask="url(#m)"/>'
    ),
    "blend": svg(
        '<filter id="f"><feBlend mode="multiply"/></filter><rect width="40" height="40" fill="#0cf"/>'
        '<rect x="20" y="20" width="40" height="40" fill="#fe0" filter="url(#f)"/>'
    ),
}
CSS = f"""
@page {{ size: 60mm 60mm; margin: 0 }}
body {{ margin: 0; font: 10pt Literata; color: {INK} }}
section {{ position: relative; height: 60mm; break-after: page }}
section > * {{ position: absolute; left: 0; top: 0; width: 60mm; margin: 0 }}
p {{ height: 10mm; padding-top: 4mm; text-indent: 2mm }}
.whole {{ height: 60mm }}
"""


def separate(data, path, limit=240):
    path.write_bytes(Separation(SourcePdf.of(data), Profile.read(press.profile()), limit).run())
    return path


def typeset(html):
    from generator.model.look import bundled_fonts

    with typesetting_here():
        from generator.pdf.typesetting.typesetter import typesetter

        setter = typesetter((CSS,), tuple(font for font in bundled_fonts() if font.family == "Literata"))
        return setter.write(setter.lay_out(html, {})[0])[0]


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    """The RGB file and the CMYK one. As in a deck, each page is a form; they are placed off the corner."""
    folder = tmp_path_factory.mktemp("cmyk")
    stock = SourcePdf.of(typeset("".join(f"<section>{page}</section>" for page in PAGES.values())))
    faces = (SourcePage(stock, number, Size(60, 60)) for number in range(len(PAGES)))
    sides = tuple(Side(Size(63.5, 63.5), (Placement(face, Spot(33, 33)),), trim=3) for face in faces)
    (folder / "rgb.pdf").write_bytes(Imposition(sides, PdfInfo("Sampler")).run())
    return folder / "rgb.pdf", separate((folder / "rgb.pdf").read_bytes(), folder / "cmyk.pdf")


@pytest.fixture(scope="module")
def pictures(sampler):
    """For each page: the RGB original, and the plates."""
    return dict(zip(PAGES, zip(pdfs.images(sampler[0], 300), press.plates(sampler[1], 300), strict=True), strict=True))


def test_no_rgb_or_transparency_is_left_and_the_ink_is_under_the_limit(sampler):
    press.assert_fit_for_a_press(sampler[1])


@pytest.mark.parametrize("name", PAGES)
def test_a_page_prints_as_the_colour_engine_says_that_its_original_would(pictures, name):
    original, plates = pictures[name]
    expected, found = (
        one.resize((50, 50), Image.Resampling.BOX)
        for one in (press.through_the_press(original), press.as_printed(plates))
    )
    difference = ImageStat.Stat(ImageChops.difference(expected, found))
    assert max(difference.mean) < 5
    assert max(most for _, most in difference.extrema) < 40


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if "<p" in page and "<pattern" not in page])
def test_small_black_text_stays_text_in_black_ink_alone(sampler, pictures, name):
    number = list(PAGES).index(name)
    assert pdfs.page_texts(sampler[1])[number] == pdfs.page_texts(sampler[0])[number] != ""
    strip = pictures[name][1].crop((0, 0, 750, 165))
    dark = [(count, inks) for count, inks in strip.getcolors(2**20) if inks[3] > 180]
    assert sum(count for count, _ in dark) > 1000
    assert {inks[:3] for _, inks in dark} == {(0, 0, 0)}


def test_a_large_black_is_rich_and_white_is_bare_paper(pictures):
    plates = pictures["plain"][1]
    assert min(plates.getpixel((375, 400))) > 50
    assert plates.getpixel((375, 680)) == (0, 0, 0, 0)


def test_what_pdf_x_1a_asks_of_a_file(sampler):
    data = sampler[1].read_bytes()
    assert data.startswith(b"%PDF-1.4")
    assert b"/ObjStm" not in data
    assert pdfs.fonts(sampler[1])
    with pikepdf.open(sampler[1]) as pdf:
        info, (intent,) = pdf.docinfo, pdf.Root.OutputIntents
        assert (info.GTS_PDFXVersion, info.Trapped, info.Title) == ("PDF/X-1a:2003", "/False", "Sampler")
        assert {"/CreationDate", "/ModDate"} <= info.keys()
        assert "/ID" in pdf.trailer
        assert not pdf.is_encrypted
        assert set(pdf.Root.keys()) == {"/Type", "/Pages", "/Lang", "/OutputIntents"}
        assert (intent.S, intent.DestOutputProfile.N) == ("/GTS_PDFX", 4)
        assert intent.DestOutputProfile.read_bytes() == press.profile().read_bytes()
        assert {"/OutputConditionIdentifier", "/Info"} <= intent.keys()
        for page in pdf.pages:
            media, bleed, trim = (pikepdf.Rectangle(box) for box in (page.MediaBox, page.BleedBox, page.TrimBox))
            assert trim <= bleed <= media


@pytest.mark.parametrize("limit", [150, 300])
def test_another_limit_is_kept_and_used(tmp_path, limit):
    inks = '<div style="top:50mm;height:10mm;background:device-cmyk(1 1 1 1)"></div>'
    made = separate(typeset(f"<section>{PHOTO}</section><section>{inks}</section>"), tmp_path / "a.pdf", limit)
    press.assert_fit_for_a_press(made, limit)
    assert all(press.most_ink(page) > limit - 25 for page in press.plates(made))


@given(st.tuples(*[st.floats(0, 1)] * 3), st.booleans())
def test_no_colour_passes_the_limit(colour, fine):
    assert sum(inks_for(press.profile().read_bytes(), 240).colour(colour, fine)) <= 2.4


def opentype_font():
    """Its X is a solid square, drawn with PostScript outlines."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for point in ((1000, 0), (1000, 800), (0, 800)):
        pen.lineTo(point)
    pen.closePath()
    font, order = FontBuilder(1000, isTTF=False), [".notdef", "space", "square"]
    font.setupGlyphOrder(order)
    font.setupCharacterMap({32: "space", ord("火"): "square"})
    blank = {name: T2CharStringPen(1000, None).getCharString() for name in order}
    font.setupCFF("Squares", {}, blank | {"square": pen.getCharString()}, {})
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    font.setupHorizontalHeader(ascent=850, descent=-150)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    font.setupOS2()
    font.setupPost()
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def test_a_deck_for_a_shop(tmp_path):
    files = {"game.yaml": "format: 1\ntitle: Trial\nfonts: [own.otf]\n", "own.otf": opentype_font()}
    files |= {"art/cut.png": encoded(cut_out().resize((900, 900)))}
    rows = [{"name": "Ember", "text": "Deal **2** 火火火.", "image": "art/cut.png", "copies": 2}, {"name": "Ash"}]
    folder = game(tmp_path, rows, files)
    run("export", folder, "--to", "shop", "-o", tmp_path / "rgb")
    options = "--to", "shop", "--profile", press.profile(), "--ink-limit", "260%", "-o"
    said = run("export", folder, *options, tmp_path / "cmyk").stdout
    assert "at most 260% ink, and labelled PDF/X-1a:2003" in said
    rgb, cmyk = (tmp_path / name / "trial/shop/cards/cards.pdf" for name in ("rgb", "cmyk"))
    press.assert_fit_for_a_press(cmyk, 260)
    assert len(press.plates(rgb, 20)) == 8  # Ghostscript finds no fault in the RGB file's blank page either.
    assert pdfs.page_texts(cmyk) == pdfs.page_texts(rgb)
    assert b"/OpenType" not in cmyk.read_bytes()
    for before, after in zip(pdfs.images(rgb), pdfs.images(cmyk), strict=True):
        assert ImageChops.difference(before.convert("L"), after.convert("L")).reduce(4).getextrema()[1] < 60
    with pikepdf.open(cmyk) as pdf:
        assert pdf.pages[1].Contents.objgen == pdf.pages[3].Contents.objgen
    rulepress("export", folder, *options, tmp_path / "again", "--no-cache")
    assert (tmp_path / "again/trial/shop/cards/cards.pdf").read_bytes() == cmyk.read_bytes()


def test_a_profile_too_new_for_pdf_x_gets_no_label(tmp_path):
    data = press.profile().read_bytes()
    (tmp_path / "new.icc").write_bytes(data[:8] + b"\4" + data[9:])
    made = Separation(SourcePdf.of(typeset("<p>Words</p>")), Profile.read(tmp_path / "new.icc")).run()
    assert b"GTS_PDFXVersion" not in made
    assert b"/OutputIntents" in made


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--to png --profile press.icc", "--profile is for --to shop and --to pod"),
        ("--to shop --ink-limit 300", "--ink-limit needs --profile"),
        ("--to shop --profile press.icc --ink-limit 2.4", "from 150 to 400"),
        ("--to shop --profile absent.icc", "cannot be read"),
        ("--to shop --profile screen.icc", "a profile for RGB, not CMYK"),
        ("--to shop --profile cut.icc", "is not an ICC profile, or is damaged"),
        ("--to shop --profile empty.icc", "is not an ICC profile, or is damaged"),
    ],
)
def test_a_wrong_profile_or_limit_is_explained(tmp_path, monkeypatch, options, said):
    data, screen = press.profile().read_bytes(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for name, content in {"press": data, "screen": screen, "cut": data[:2000], "empty": b""}.items():
        (tmp_path / f"{name}.icc").write_bytes(content)
    monkeypatch.chdir(tmp_path)
    assert said in run("export", DATA / "lighthouse", *options.split(), status=2).stderr
    assert not (tmp_path / "output").exists()


def test_a_book_for_a_printer(tmp_path):
    text = "# Part {0}\n\n![A disc](art/cut.png)\n\nWords of part {0}.\n\n> [!NOTE]\n> A *sidebar*.\n"
    files = {f"rules/{n:02}-part{n}.md": text.format(n) for n in range(1, 29)}
    files["prints.yaml"] = "book: {size: a5, openers: banner, cover: art/cover.jpg}"
    files["art/cut.png"] = encoded(cut_out())
    folder = write_game(tmp_path / "trial", files | {"art/cover.jpg": encoded(photograph(), "JPEG")})
    run("export", folder, "--to", "pod", "-o", tmp_path / "rgb")
    run("export", folder, "--to", "pod", "-o", tmp_path / "cmyk", "--profile", press.profile())
    for name in ("interior.pdf", "cover.pdf"):
        rgb, cmyk = (tmp_path / which / "trial/pod" / name for which in ("rgb", "cmyk"))
        press.assert_fit_for_a_press(cmyk, dpi=72)
        assert pdfs.page_sizes(cmyk) == pdfs.page_sizes(rgb)
        assert pdfs.page_texts(cmyk) == pdfs.page_texts(rgb)
