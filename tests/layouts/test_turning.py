"""Landscape faces on portrait cards and the reverse, shared backs, and rotated boxes in the bleed."""

import pytest
from PIL import Image, ImageChops, ImageStat

from tests import pdfs
from tests.layouts.making import built, game
from tests.printing.tools import BLUE, POKER, RED, colour_at, is_near, pages, picture, run, turned_over
from tests.support import write_game

LAYOUTS = """
wide:
  orientation: landscape
  boxes:
    top: {fill: "#e60000", at: [0, 0, 88.9, 10]}
    square: {fill: "#0000e6", at: [20, 20, 20, 20]}
    name: {text: "{{ name }}", at: [45, 20, 35, 10]}
tall:
  boxes:
    top: {fill: "#e60000", at: [0, 0, 63.5, 10]}
    square: {fill: "#0000e6", at: [20, 20, 20, 20]}
    name: {text: "{{ name }}", at: [5, 50, 35, 10]}
wide-back: {like: wide, boxes: {name: false}}
tall-back: {like: tall, boxes: {name: false}}
"""


def two_decks(folder, back="{title: Shared}", kind="{}", more=""):
    """The decks `tall` and `wide`, which each hold a portrait card and a landscape one."""
    files = {
        "kinds.yaml": f"card: {kind}",
        "layouts.yaml": LAYOUTS,
        "entries/card.yaml": "a: {name: Tall, layout: tall}\nb: {name: Wide, layout: wide}",
        "prints.yaml": f"""
            decks:
              tall: {{entries: [card], orientation: portrait, back: {back}}}
              wide: {{entries: [card], orientation: landscape, back: {back}}}
            {more}
        """,
    }
    if "image" in back:
        art = Image.new("RGB", (1200, 900), BLUE)
        art.paste(RED, (0, 0, 500, 200))
        (folder / "trial/art").mkdir(parents=True)
        art.save(folder / "trial/art/back.png")
    return write_game(folder / "trial", files)


def exported(folder):
    run("export", folder, "--to", "png", "--preset", "thegamecrafter", "-o", folder.parent / "out")
    return {
        deck: [Image.open(path).convert("RGB") for path in sorted(folder.parent.glob(f"out/**/{deck}/**/*.png"))]
        for deck in ("tall", "wide")
    }


def blue_size(image):
    red, _, blue = image.split()
    left, top, right, bottom = ImageChops.subtract(blue, red).point(lambda value: 255 * (value > 200)).getbbox()
    return (right - left) / 300 * 25.4, (bottom - top) / 300 * 25.4


def test_a_face_is_turned_and_not_squashed(tmp_path):
    for fronts in exported(two_decks(tmp_path)).values():
        assert [blue_size(front) for front in fronts[:2]] == [pytest.approx((20, 20), abs=0.3)] * 2


@pytest.mark.parametrize(
    "back",
    [
        "{title: Shared, subtitle: By both}",
        "{title: Shared, orientation: landscape}",
        "{image: art/back.png}",
        "{layout: tall-back}",
        "{layout: wide-back}",
    ],
)
def test_a_portrait_and_a_landscape_deck_print_the_same_cards(tmp_path, back):
    decks = exported(two_decks(tmp_path, back))
    assert len(decks["tall"]) == 3
    for one, other in zip(decks["tall"], decks["wide"], strict=True):
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 0.3


def red_edge(image, card):
    """The middle of the card's edge that has the red band."""
    across, down = card.size[0] / 2 - 3, card.size[1] / 2 - 3
    edges = (card.at(0, -down), card.at(0, down), card.at(-across, 0), card.at(across, 0))
    (found,) = (point for point in edges if is_near(colour_at(image, point), RED))
    return found


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("deck", "size", "turned"), [("tall", POKER, "wide"), ("wide", POKER[::-1], "tall")])
def test_a_turned_back_has_its_top_behind_the_top_of_its_turned_front(tmp_path, deck, size, turned, flip):
    folder = two_decks(tmp_path, kind=f"{{back_layout: {turned}-back}}")
    pdf, said = built(folder, "--flip", flip, name=deck)
    (front, back), images = pages(pdf), pdfs.images(pdf)
    (card,) = (one for one in front.cards(size) if turned.capitalize() in one.words)
    through = turned_over(card.centre, front.width, front.height, flip)
    (behind,) = (one for one in back.cards(size) if abs(one.centre - through) < 0.1)
    top = turned_over(red_edge(images[0], card), front.width, front.height, flip)
    assert abs(red_edge(images[1], behind) - top) < 0.1 and "warning" not in said


def test_art_is_judged_at_the_size_that_it_is_printed(tmp_path):
    boxes = ["art: {image: art/wide.png, at: full}"]
    files = {"art/wide.png": picture(RED, (1125, 825))}
    _, said = built(game(tmp_path, boxes, deck="orientation: portrait", layout="orientation: landscape", files=files))
    assert "warning" not in said


def test_a_box_for_a_portrait_and_a_landscape_deck_is_the_size_of_one_card(tmp_path):
    boxes = "boxes: {both: {holds: [tall, wide]}, one: {holds: [tall]}}"
    pdf, _ = built(two_decks(tmp_path, "{layout: wide-back}", more=boxes), name="both")
    sizes = [
        max(face.size for face in pages(path)[0].faces if min(face.size) > 50)
        for path in (pdf, pdf.with_name("one-a4.pdf"))
    ]
    assert sizes[0] == pytest.approx(sizes[1], abs=3)


@pytest.mark.parametrize("paint", ['fill: "#e60000"', "image: art/red.png"])
@pytest.mark.parametrize(
    ("box", "red", "white"),
    [
        ("at: [0, 0, 63.5, 10], rotate: 180", [(-2.5, -2.5), (66, 9), (30, -2.5)], [(30, 11), (-2.5, 11)]),
        ("at: [-39.45, 39.45, 88.9, 10], rotate: 90", [(-2.5, -2.5), (9, 91.4), (-2.5, 40)], [(11, 40), (11, -2.5)]),
        ("at: [14.05, 39.45, 88.9, 10], rotate: -90", [(66, -2.5), (54.5, 91.4)], [(52.5, 40)]),
        ("at: [-7.5, 7, 35, 6], rotate: -45", [(-2.5, 22.5), (22.5, -2.5), (10, 10)], [(2, 2), (15, 15)]),
        ("at: full, rotate: 90", [(-2.5, -2.5), (66, 91.4), (30, 40)], []),
        ("at: full, rotate: 10", [(-2.5, -2.5), (66, -2.5), (66, 91.4), (-2.5, 91.4)], []),
        ("at: [10, 10, 30, 10], rotate: 90", [(25, 1)], [(19, 15), (25, 31)]),
    ],
)
def test_a_rotated_box_that_reaches_the_edge_fills_the_bleed(tmp_path, paint, box, red, white):
    folder = game(tmp_path, [f"band: {{{paint}, {box}}}"], files={"art/red.png": picture(RED, (1500, 1500))})
    pdf, said = built(folder, "--bleed", "3mm", "--layout", "fronts")
    (card,), image = pages(pdf)[0].cards((69.5, 94.9)), pdfs.images(pdf)[0]
    for points, colour in ((red, RED), (white, (255, 255, 255))):
        assert all(is_near(colour_at(image, card.at(x - 31.75, y - 44.45)), colour) for x, y in points)
    assert "warning" not in said
