"""Only what can be seen of a picture is published."""

import io
import random

import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageChops

from generator import bundled
from generator.outputs.pictures import Reduced
from tests import pdfs
from tests.hidden_pictures import MEANS, SHOWN, hiding, holds
from tests.load.helpers import loaded, problems
from tests.printing.tools import deck, game, picture, run
from tests.support import tree, write_game

WORD = "xyzzyplugh"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">{}</svg>'


def showing(name, data):
    return {"kinds.yaml": "card: {}", "entries/card.yaml": f"a: {{name: A, image: {name}}}", name: data}


def published(folder, name, data):
    return Reduced(loaded(folder, showing(name, data)).entries["card"]["a"].image, 900).run()[0]


def drawn(svg):
    fonts = {"skip_system_fonts": True, "font_dirs": [str(bundled.FONTS)], "font_family": "DejaVu Sans"}
    fonts["serif_family"] = "DejaVu Sans"
    png = resvg_py.svg_to_bytes(svg.decode(), width=900, background="#888", **fonts)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def assert_look_alike(one, other):
    assert ImageChops.difference(drawn(one), drawn(other)).convert("L").reduce(6).getextrema()[1] < 12


@pytest.mark.parametrize("means", MEANS)
def test_a_hidden_word_is_left_out_and_the_picture_looks_the_same(tmp_path, means):
    ending, make = MEANS[means]
    original = make(WORD)
    copy = published(tmp_path, f"a.{ending}", original)
    assert holds(original, WORD) and not holds(copy, WORD)
    if means in ("runs off the page", "masked", "hidden span", "photo in an SVG"):
        assert b"<text" not in copy
    elif ending == "svg":
        assert SHOWN.encode() in copy and b"<image" not in copy
    if ending == "svg":
        assert_look_alike(original, copy)


def test_hidden_shapes_are_left_out_and_faint_ones_kept(tmp_path):
    hidden = (
        '<circle cx="50" cy="50" r="11.1"/><circle cx="-50" r="11.2"/><circle cx="200" cy="50" r="11.3" fill="#fff"/>'
    )
    veiled = '<circle cx="99" cy="150" r="22.2"/><rect y="100" width="300" height="99" fill="red" opacity=".5"/>'
    original = SVG.format(f'<rect width="300" height="200" fill="#fff"/>{hidden}<rect width="90" height="90"/>{veiled}')
    copy = published(tmp_path, "a.svg", original.encode())
    assert b"11." not in copy and b"22.2" in copy
    assert_look_alike(original.encode(), copy)


def test_styles_symbols_and_gradients_survive_as_vectors(tmp_path):
    original = SVG.format(
        "<style>.a{fill:url(#two)} g>circle{stroke:red!important;stroke-width:4px} text{font:bold 20px serif}</style>"
        '<linearGradient id="one"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
        '<linearGradient id="two" href="#one"/><rect class="a" width="300" height="50"/>'
        '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>'
        '<use href="#s" x="10" y="60" width="40" height="40" fill="green"/>'
        '<g><circle id="c" cx="99" cy="99" r="20" style="stroke:blue"/></g><use href="#c" x="60" opacity=".5"/>'
        '<text x="9" y="180">Fire <tspan fill="red">field</tspan>, off.</text>'
    ).encode()
    copy = published(tmp_path, "a.svg", original)
    assert b"<image" not in copy and b"field" in copy
    assert_look_alike(original, copy)


def test_words_that_a_slot_crops_away_are_left_out(tmp_path):
    wide = f'<rect width="900" height="100" fill="#ccf"/><text y="50">{WORD}</text><text x="430" y="50">{SHOWN}</text>'
    image = (
        loaded(tmp_path, showing("a.svg", SVG.format(wide).replace("300 200", "900 100"))).entries["card"]["a"].image
    )
    middle, left = (Reduced(image, 600, 400, True, focus).run()[0] for focus in ((0.5, 0.5), (0, 0.5)))
    assert [[holds(copy, word) for word in (WORD, SHOWN)] for copy in (middle, left)] == [[False, True], [True, False]]


def test_no_route_publishes_a_hidden_word(tmp_path):
    chance = random.Random(29)
    named = [hiding(WORD, chance) for _ in range(4)]
    card, back, figure, ground = (f"art/{name}" for name, _ in named)
    icon, icon_data = hiding(WORD, chance, ("svg",))
    files = {f"art/{name}": data for name, data in named} | {
        f"art/icons/{icon}": icon_data,
        "art/photo.jpg": MEANS["JPEG EXIF"][1](WORD),
        "art/layers.svg": MEANS["hidden layer"][1](WORD),
        "rules/1.md": f"# A\n\n![Map]({figure})\n\nPay :{icon[:-4]}: now.",
        "game.yaml": "format: 1\ntitle: Trial\ntheme: {css: own.css}",
        "own.css": "".join(
            f"h{n}{{background:url({name})}}" for n, name in enumerate((ground, "art/photo.jpg", "art/layers.svg"), 1)
        ),
    }
    folder = game(tmp_path, [{"name": "Card", "image": card}], files, f"back: {{image: {back}}}")
    run("build", folder, "--paper", "a4", "-o", tmp_path / "out")
    written = tree(tmp_path / "out")
    assert any(str(name).endswith(".svg") for name in written)
    assert not [name for name, data in written.items() if holds(data, WORD)]
    for path in (tmp_path / "out").rglob("*.pdf"):
        assert not any(WORD in word.text for page in pdfs.page_words(path) for word in page)
        with pikepdf.open(path) as pdf:
            streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
            assert not any(WORD.encode() in one.read_raw_bytes() for one in streams)


def test_a_path_needs_no_font(tmp_path):
    chapter = "# A\n\n![Dragon](art/竜.png) ![[竜.png]] [More](https://example.org/竜)"
    files = showing("art/竜.png", picture((0, 0, 230))) | {"rules/1.md": chapter}
    assert loaded(tmp_path, files).entries["card"]["a"].image.name == "art/竜.png"
    assert deck(tmp_path, [{"name": "A", "text": "![](art/竜.png)", "back": "art/竜.png"}])[0].exists()
    (found,) = problems(tmp_path, files | {"rules/1.md": chapter + " 竜"})
    assert "no font has 竜" in found.message


@pytest.mark.parametrize(
    "files",
    [
        {"rules/a.md": "# A\n\n```scene\nimage: art/zqpath.png\nheight: 20\n```"},
        {
            "kinds.yaml": "card: {layout: own}",
            "layouts.yaml": "own: {boxes: {art: {image: art/zqpath.png, at: [5, 5, 50, 10]}}}",
            "entries/card.yaml": "a: {name: A}",
        },
    ],
    ids=["scene", "layout"],
)
def test_the_site_has_neither_what_is_cropped_away_nor_the_path(tmp_path, files):
    image = Image.new("RGB", (600, 600), "blue")
    image.paste("red", (0, 0, 600, 100))
    image.save(file := io.BytesIO(), "PNG")
    game = write_game(tmp_path / "game", files | {"art/zqpath.png": file.getvalue()})
    run("build", game, "--only", "site", "-o", tmp_path / "out")
    made = tree(tmp_path / "out")
    (published,) = (data for name, data in made.items() if "/picture" in name)
    assert Image.open(io.BytesIO(published)).convert("RGB").getextrema()[0][1] < 50
    assert not any(b"zqpath" in data for data in made.values())
