"""The user's pictures, and the bundled icons, as they come out on cards."""

import io
import json
import random
import re

import pikepdf
import pytest
from PIL import Image

from generator import bundled
from generator.pdf.finishing.ornaments import _outline
from tests import pdfs
from tests.printing.tools import BLUE, GREEN, RED, YELLOW, colour_at, deck, game, is_near, pages, picture, run

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'
DISC = '<rect width="400" height="100" fill="#0000e6"/><circle cx="200" cy="50" r="20" fill="#e60000"/>'


def area(image, colour):
    """The box round every pixel of nearly that colour, or None."""
    channels = zip(image.split(), colour, strict=True)
    masks = [
        channel.point(lambda level, wanted=wanted: 255 * (abs(level - wanted) < 12)) for channel, wanted in channels
    ]
    return Image.merge("RGB", masks).convert("L").point(lambda level: level == 255).getbbox()


def faces(path, side=0):
    """A picture of each card on one side of the first sheet."""
    image = pdfs.images(path)[side]
    corners = [card.corners() for card in pages(path)[side].cards()]
    return [image.crop([round(n / 0.254) for n in (a.real, a.imag, c.real, c.imag)]) for a, _, c, _ in corners]


def embedded(path):
    with pikepdf.open(path) as pdf:
        streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
        return [(int(item.Width), int(item.Height)) for item in streams if item.get("/Subtype") == "/Image"]


def with_image(name, **more):
    return [{"name": "Card", "text": "Words.", "image": name, **more}]


def test_nothing_leaks_from_one_card_to_the_next(tmp_path):
    art, inks = (RED, GREEN, BLUE), ((120, 20, 140), (0, 100, 110), (140, 70, 0))
    rows = []
    for number, (colour, ink) in enumerate(zip(art, inks, strict=True)):
        (tmp_path / f"{number}.png").write_bytes(picture(colour))
        rows += with_image(f"{number}.png", colour=f"#{bytes(ink).hex()}")
    path, _ = deck(tmp_path, [*rows, {"name": "Card", "text": "Words."}], "--theme", "classic")
    shown = [[colour for colour in (*art, *inks) if area(face, colour)] for face in faces(path)]
    assert shown == [*map(list, zip(art, inks, strict=True)), []]


@pytest.mark.parametrize("size", [(4000, 1000), (1000, 4000)])
def test_a_picture_is_cropped_about_its_middle_and_never_stretched(tmp_path, size):
    image, (x, y) = Image.new("RGB", size, BLUE), (size[0] // 2, size[1] // 2)
    image.paste(RED, (x - 200, y - 200, x + 200, y + 200))
    image.save(tmp_path / "art.png")
    path, _ = deck(tmp_path, with_image("art.png", back="art.png"))
    for side in (0, 1):
        assert_square_in_the_middle(*faces(path, side))


def assert_square_in_the_middle(face):
    mark, slot = area(face, RED), area(face, BLUE)
    assert mark[2] - mark[0] == pytest.approx(mark[3] - mark[1], abs=2)
    assert (mark[0] + mark[2], mark[1] + mark[3]) == pytest.approx((slot[0] + slot[2], slot[1] + slot[3]), abs=4)
    assert slot[2] - slot[0] > 0.85 * face.width
    assert slot[3] - slot[1] > 0.35 * face.height


@pytest.mark.parametrize(
    "sized", ['viewBox="0 0 400 100"', 'width="400" height="100"', 'width="4in" height="1in" viewBox="0 0 400 100"']
)
def test_svg_fills_its_slot_and_stays_vector(tmp_path, sized):
    (tmp_path / "art.svg").write_text(SVG.format(sized, DISC))
    path, said = deck(tmp_path, with_image("art.svg", back="art.svg"))
    for side in (0, 1):
        assert_square_in_the_middle(*faces(path, side))
    assert embedded(path) == []
    assert "warning" not in said


@pytest.mark.parametrize(("orientation", "stored"), [(3, 180), (6, 90), (8, 270)])
@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_photo_is_upright(tmp_path, orientation, stored, suffix):
    image, exif = Image.new("RGB", (900, 600), GREEN), Image.Exif()
    image.paste(BLUE, (0, 0, 900, 300))
    exif[0x0112], exif[0x010F] = orientation, "Private camera"
    image.rotate(stored, expand=True).save(tmp_path / f"photo.{suffix}", exif=exif)
    path, _ = deck(tmp_path, with_image(f"photo.{suffix}"), "--layout", "fronts")
    (face,) = faces(path)
    sky, grass = area(face, BLUE), area(face, GREEN)
    assert sky[3] <= grass[1]
    assert b"Private camera" not in path.read_bytes()


def test_a_large_photo_is_reduced_to_print_resolution_and_stored_once(tmp_path):
    noise = Image.frombytes("RGB", (1000, 750), random.Random(1).randbytes(2_250_000))
    noise.resize((4000, 3000)).save(tmp_path / "photo.jpg", quality=95)
    path, _ = deck(tmp_path, with_image("photo.jpg", copies=3) * 2)
    ((width, _),) = embedded(path)
    assert width / (57.15 / 25.4) == pytest.approx(300, abs=12)
    assert path.stat().st_size < (tmp_path / "photo.jpg").stat().st_size / 10


def test_every_kind_of_raster_keeps_its_colour(tmp_path):
    plain = Image.new("RGB", (900, 700), RED)
    plain.convert("CMYK").save(tmp_path / "cmyk.jpg")
    plain.quantize().save(tmp_path / "palette.png")
    Image.new("I;16", plain.size, 128 * 257).save(tmp_path / "deep.png")
    Image.new("RGBA", plain.size, (0, 0, 255, 0)).save(tmp_path / "clear.png")
    expected = {"cmyk.jpg": RED, "palette.png": RED, "deep.png": (128, 128, 128), "clear.png": (255, 255, 255)}
    path, _ = deck(tmp_path, [row for name in expected for row in with_image(name)])
    for face, colour in zip(faces(path), expected.values(), strict=True):
        assert is_near(face.getpixel((face.width // 2, face.height // 3)), colour)


@pytest.mark.parametrize(
    "use", [{"image": "small.png"}, {"back": "small.png"}, {"text": "![](small.png)"}, {"back": "Look: ![](small.png)"}]
)
def test_a_coarse_picture_is_reported_at_its_own_entry_alone(tmp_path, use):
    (tmp_path / "small.png").write_bytes(picture(RED, (120, 120)))
    (tmp_path / "large.png").write_bytes(picture(BLUE))
    rows = [*with_image("large.png"), {"name": "Blurred", "text": "Words.", **use}, *with_image("large.png")]
    _, said = deck(tmp_path, rows)
    assert re.findall(r"warning: `(.*)` prints at \d+ dpi.*\n.*cards.csv:(\d+):", said) == [("small.png", "3")]


def test_a_picture_just_sharp_enough_is_not_reported(tmp_path):
    (tmp_path / "art.png").write_bytes(picture(RED, (500, 700)))
    assert "warning" not in deck(tmp_path, with_image("", back="art.png"))[1]
    (tmp_path / "art.png").write_bytes(picture(RED, (490, 686)))
    assert "196 dpi" in deck(tmp_path, with_image("", back="art.png"))[1]


@pytest.mark.parametrize("column", ["image", "back"])
def test_a_missing_picture_is_an_error_at_its_entry(tmp_path, column):
    _, said = deck(tmp_path, [{"name": "Card", "text": "Words.", column: "lost.png"}], status=1)
    assert "lost.png" in said
    assert "cards.csv:2:" in said


def test_a_picture_cut_short_is_an_error_at_its_entry(tmp_path):
    buffer = io.BytesIO()
    Image.frombytes("L", (900, 900), random.Random(1).randbytes(810_000)).save(buffer, "JPEG")
    (tmp_path / "half.jpg").write_bytes(buffer.getvalue()[:50_000])
    _, said = deck(tmp_path, with_image("half.jpg"), status=1)
    assert "`half.jpg` is damaged" in said
    assert "cards.csv:2:" in said


def test_a_decks_back_can_be_a_picture(tmp_path):
    files = {"art/back.jpg": picture(YELLOW, (300, 400), "JPEG")}
    folder = game(tmp_path, [{"name": "Card"}], files, "back: {image: art/back.jpg}")
    said = run("build", folder, "--only", "decks", "--paper", "a4", "-o", tmp_path / "o").stderr
    assert re.search(r"`art/back.jpg` prints at 114 dpi.*\n.*prints.yaml:2:", said)
    path = tmp_path / "o/trial/decks/cards-a4.pdf"
    (card,), image = pages(path)[1].cards(), pdfs.images(path)[1]
    assert all(is_near(colour_at(image, corner), YELLOW) for corner in card.corners(0.5))


def test_every_bundled_icon_can_be_drawn():
    """An icon is drawn from its first path alone, so it must have no other part."""
    bodies = json.loads((bundled.TEMPLATES / "icons/game-icons.json").read_bytes())["icons"]
    assert len(bundled.icon_authors()) > 4000
    for name in bundled.icon_authors():
        assert bodies[name]["body"] == f'<path fill="currentColor" d="{bundled.icon_path(name)}"/>', name
        _, content = _outline.__wrapped__(bundled.icon_path(name), "f")
        assert re.match(rb"[\d. -]+ m\n[\d. -]+ [lcm]\n", content), name
        assert not re.search(rb"[^\d. \nmlchf-]", content), name


@pytest.mark.parametrize("theme", ["classic", "comic"])
def test_the_badge_is_drawn_over_the_picture(tmp_path, theme):
    (tmp_path / "a.png").write_bytes(picture(BLUE))
    path, _ = deck(tmp_path, with_image("a.png", cost="8"), "--theme", theme)
    (face,) = faces(path)
    left, top, right, _ = area(face, BLUE)
    just_inside = top + 4
    assert is_near(face.getpixel((left + 10, just_inside)), BLUE)
    assert not is_near(face.getpixel((right - 26, just_inside)), BLUE)


def test_a_kind_can_have_its_pictures_whole(tmp_path):
    files = {"kinds.yaml": "card: {crop: false}", "art/a.png": picture(RED, (500, 2000))}
    run("build", game(tmp_path, with_image("art/a.png"), files), "-o", tmp_path / "out", "--only", "decks")
    left, top, right, bottom = area(faces(tmp_path / "out/trial/decks/cards-a4.pdf")[0], RED)
    assert (bottom - top) / (right - left) == pytest.approx(4, abs=0.2)


def test_pictures_in_prose_are_found_as_people_write_them(tmp_path):
    chapter = '# A\n\n![](art/old town.png)\n\nPay ![coin](../art/coin.png "icon") now.\n'
    files = {"rules/1.md": chapter, "art/old town.png": picture(RED), "art/coin.png": picture(GREEN, (900, 900))}
    run("build", game(tmp_path, [{"name": "Card"}], files), "-o", tmp_path / "out", "--only", "book", "--paper", "a4")
    page = pdfs.images(tmp_path / "out/trial/rulebook-a4.pdf")[2]
    (left, _, right, _), (_, top, _, bottom) = area(page, RED), area(page, GREEN)
    assert (left + right) / 2 == pytest.approx(page.width / 2, abs=2)
    assert bottom - top == pytest.approx(11 * 1.15 / 72 * 100, abs=2)


def test_a_token_keeps_its_colour_however_pale_and_bleeds_it(tmp_path):
    prints = {"prints.yaml": 'tokens: {coins: {faces: [{name: Gold, value: "5", colour: "#f0f000"}]}}'}
    folder = game(tmp_path, [{"name": "Card"}], prints)
    run("export", folder, "--to", "png", "--preset", "thegamecrafter", "-o", tmp_path / "out")
    token = Image.open(next((tmp_path / "out").rglob("001-*.png"))).convert("RGB")
    assert is_near(token.getpixel((2, 2)), YELLOW)
    assert is_near(token.getpixel((token.width // 4, token.height // 2)), YELLOW)
    left, top, right, bottom = area(token, (23, 21, 31))
    assert area(token.crop((left + 60, top + 60, right - 60, bottom - 60)), (23, 21, 31))
