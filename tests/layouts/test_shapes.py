"""Circles, hexagons, pieces larger than the paper, and tuck boxes."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.model.outlines import is_inside
from generator.model.sizes import PAPERS, Size
from generator.pdf.imposing.geometry import UNPRINTABLE, corners, grid
from generator.pdf.imposing.tuck_box import inside, net
from tests import pdfs
from tests.layouts.making import NAME, built, game, words
from tests.printing.tools import BLUE, GREEN, RED, colour_at, is_near, pages, picture, run, turned_over

MIDDLE = 'name: {text: "{{ name }}", at: [15, 20, 30, 12], align: centre, valign: middle}'


@settings(max_examples=40)
@given(
    st.sampled_from(["circle", "hexagon"]),
    st.floats(30, 85),
    st.booleans(),
    st.sampled_from(["a4", "letter"]),
    st.booleans(),
)
def test_nested_pieces_never_overlap_or_leave_the_paper(shape, width, is_pointed, paper, folded):
    size = Size(width, width * (0.866 if shape == "hexagon" else 1))
    size, paper = size.turned if is_pointed else size, PAPERS[paper]
    spots = grid([size] * 200, paper, folded, shape=shape).sheets[0].values()
    rings = [corners(spot, Size(size.width - 0.2, size.height - 0.2), shape) for spot in spots]
    assert len(spots) >= len(grid([size] * 200, paper, folded).sheets[0])
    assert all(UNPRINTABLE <= x <= paper.width - UNPRINTABLE for ring in rings for x, _ in ring)
    assert all(UNPRINTABLE <= y <= paper.height - UNPRINTABLE for ring in rings for _, y in ring)
    near = ((a, b) for a, b in combinations(rings, 2) if math.dist(a[0], b[0]) < 2 * width)
    assert not any(is_inside(point, b) for a, b in near for point in a[:: len(a) // 6])


def test_nesting_saves_paper():
    for shape, size in (("circle", Size(40, 40)), ("hexagon", Size(60, 52))):
        counts = [len(grid([size] * 99, PAPERS["a4"], False, shape=one).sheets[0]) for one in (shape, "rectangle")]
        assert counts[0] > counts[1]


@pytest.mark.parametrize(("shape", "size", "flip"), [("hexagon", (60, 52), "long"), ("circle", (60, 60), "short")])
def test_shaped_cards_have_cut_lines_and_backs_behind_them(tmp_path, shape, size, flip):
    entries = "".join(
        f"c{n}: {{name: F{n}, back: B{n}, colour: '{'#e60000' if n % 2 else '#0000e6'}'}}\n" for n in range(9)
    )
    layout = f"shape: {shape}\n  size: {size[0]}x{size[1]}mm"
    pdf, _ = built(
        game(tmp_path, ['a: {fill: "{{ colour }}", at: full}', MIDDLE], entries, layout=layout), "--flip", flip
    )
    (front, back), image = pages(pdf), pdfs.images(pdf)[0]
    assert len(front.cards(size)) == 9
    for number, (card, behind) in enumerate(zip(front.cards(size), back.cards(size), strict=True)):
        assert abs(turned_over(card.centre, front.width, front.height, flip) - behind.centre) < 0.01
        assert f"F{number}" in card.words and f"B{number}" in behind.words
        # No neighbour's corner is painted over this card.
        rim = [card.at(x * 13, y * 23) for x in (-1, 1) for y in (-1, 1)] + [card.at(x * 28, 0) for x in (-1, 1)]
        assert all(is_near(colour_at(image, point), RED if number % 2 else BLUE) for point in rim)
        assert any(abs(stroke.start - card.at(30, 0)) < 0.01 for stroke in front.strokes)


def test_tokens_take_pictures_and_layouts(tmp_path):
    prints = """
        tokens:
          coins: {size: 30mm, faces: [{image: art/green.png, name: Gold}, {value: 5, colour: "#e60000"}]}
          hexes: {shape: hexagon, size: 30mm, faces: [{value: 3, name: Wood}, {icon: owl}]}
          chits: {layout: chit, faces: [{name: Fog, value: 2}]}
    """
    chit = 'chit: {size: 40x20mm, boxes: {a: {text: "{{ name }}={{ value }}", at: [4, 4, 30, 10]}}}'
    files = {"prints.yaml": prints, "art/green.png": picture(GREEN), "layouts.yaml": chit, "kinds.yaml": "thing:"}
    pdf, said = built(game(tmp_path, [], files=files), name="coins")
    coin, five = pages(pdf)[0].cards((30, 30))
    image = pdfs.images(pdf)[0]
    assert is_near(colour_at(image, coin.at(0, -8)), GREEN) and colour_at(image, coin.at(-13, -13)) == (255, 255, 255)
    assert "Gold" in coin.words and "5" in five.words and "warning" not in said
    assert set(pages(pdf.with_name("hexes-a4.pdf"))[0].cards((30, 25.98))[0].words) == {"3", "Wood"}
    assert [page.cards((40, 20))[0].words for page in pages(pdf.with_name("chits-a4.pdf"))] == [("Fog=2",)] * 2


def test_a_board_is_tiled_with_overlap_and_join_marks(tmp_path):
    boxes = ["a: {fill: '#0000e6', at: full}", "b: {fill: '#e60000', at: [0, 0, 200, 300]}"]
    pdf, _ = built(game(tmp_path, boxes, "one: {name: Board}", "back: false", layout="size: 400x300mm"))
    found, images = pages(pdf), pdfs.images(pdf)
    windows = [max(page.faces, key=lambda face: face.size[0] * face.size[1]) for page in found]
    width, height = (side - 10 for side in windows[0].size)
    assert len(found) == 4 and (2 * width - 10, 2 * height - 10) == pytest.approx((400, 300))
    assert all(f"row {n // 2 + 1} of 2, column {n % 2 + 1} of 2" in text for n, text in enumerate(pdfs.page_texts(pdf)))
    # The red half ends in the middle of the overlap, which both parts show.
    left, right = windows[:2]
    seen = [colour_at(images[0], left.at(width / 2 - x, 0)) for x in (7, 3)]
    seen += [colour_at(images[1], right.at(x - width / 2, 0)) for x in (3, 7)]
    assert all(is_near(*pair) for pair in zip(seen, (RED, BLUE, RED, BLUE), strict=True))
    mark = [colour_at(images[0], left.at(width / 2 - 10 + x / 10, height / 2 + 2)) for x in range(-3, 4)]
    assert min(map(max, mark)) < 160


@given(st.floats(30, 100), st.floats(40, 130), st.integers(1, 200), st.floats(0.2, 0.8))
def test_the_net_closes_into_a_box_that_holds_the_cards(width, height, count, thickness):
    across, up, depth = inside(Size(width, height), count, thickness)
    assert (across, up) == pytest.approx((width + 2, height + 2)) and depth >= count * thickness + 1.9
    plan = net(across, up, depth)
    rects = {}
    for name, panel in plan.panels.items():
        xs, ys = zip(*corners(panel.spot, panel.size), strict=True)
        rects[name] = min(xs), min(ys), max(xs), max(ys)
    walls = [rects[name] for name in ("glue", "back", "side", "front", "other side")]
    assert [wall[2] - wall[0] for wall in walls] == pytest.approx([8, across, depth, across, depth], abs=0.01)
    assert [wall[0] for wall in walls[1:]] == pytest.approx([wall[2] for wall in walls[:-1]], abs=0.01)
    assert [wall[3] - wall[1] for wall in walls] == pytest.approx([up] * 5, abs=0.01)
    back, front = walls[1], walls[3]
    assert rects["lid"] == pytest.approx((back[0], back[3], back[2], back[3] + depth), abs=0.01)
    assert rects["bottom"] == pytest.approx((front[0], front[1] - depth, front[2], front[1]), abs=0.01)
    assert all(a[2:] == b[:2] for a, b in zip(plan.cuts, (*plan.cuts[1:], plan.cuts[0]), strict=True))


@pytest.mark.parametrize(("copies", "more", "depth"), [(54, "", 19.8), (20, "thickness: 0.6mm, layout: lid", 14)])
def test_the_printed_box_has_those_sizes(tmp_path, copies, more, depth):
    files = {
        "prints.yaml": f"decks: {{cards: {{entries: [thing]}}}}\nboxes: {{box: {{name: Crate, holds: cards, {more}}}}}",
        "layouts.yaml": f"plain: {{boxes: {{{NAME}}}}}\n"
        'lid: {boxes: {a: {text: "{{ name }}-{{ count }}", at: [5, 5, 50, 9]}}}',
    }
    pdf, _ = built(game(tmp_path, [], f"one: {{name: One, copies: {copies}}}", files=files), name="box")
    (page,) = pages(pdf)
    assert page.cards((8 + 2 * (65.5 + depth) + 0.6, 90.9 + 2 * (depth + 15) + 0.6))
    assert (
        f"{copies} cards" in pdfs.text(pdf)
        and "Glue" in pdfs.text(pdf)
        and ("Crate-20" in pdfs.text(pdf)) == bool(more)
    )


def test_a_box_counts_the_cards_that_continue(tmp_path):
    files = {
        "prints.yaml": "decks: {cards: {entries: [thing]}}\nboxes: {box: {holds: cards, layout: lid}}",
        "layouts.yaml": 'lid: {boxes: {a: {text: "Holds-{{ count }}", at: [5, 5, 50, 9]}}}',
        "kinds.yaml": "thing:",
    }
    pdf, _ = built(game(tmp_path, [], f"one: {{name: One, text: {words(300)}}}", files=files), name="box")
    assert "Holds-2" in pdfs.text(pdf)


def test_a_kit_holds_shapes_boards_and_boxes(tmp_path):
    files = {
        "layouts.yaml": f"plain: {{shape: hexagon, size: 60x52mm, boxes: {{{MIDDLE}}}}}\n"
        f"mat: {{size: 300x300mm, boxes: {{{MIDDLE}}}}}",
        "prints.yaml": "decks: {cards: {entries: [thing]}, mat: {entries: [thing], layout: mat, back: false}}\n"
        "boxes: {box: {holds: cards}}",
    }
    run("kit", game(tmp_path, [], files=files), "--tables", 1, "--players", 1, "--paper", "a4", "-o", tmp_path / "out")
    pdf = next((tmp_path / "out").rglob("card-a4.pdf"))
    assert "Glue" in pdfs.text(pdf) and "row 2 of 2, column 2 of 2" in pdfs.text(pdf)
    assert any(page.cards((60, 52)) for page in pages(pdf))
