"""Sheet geometry against a model of real paper, which shares no arithmetic with it."""

from itertools import combinations, product
from types import SimpleNamespace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from generator.diagnostics import Problem
from generator.model.sizes import CARDS, PAPERS, Size
from generator.pdf.imposing import geometry
from generator.pdf.imposing.geometry import behind, booklet_order, corners, cut_guides

MARGIN = 6.35
# One pair of margins also holds two lines of small type, and a fold has a gap on each side.
FOR_TEXT, FOLD_GAP = 6.3, 3
CLOSE = 1e-3


def lengths(least, most):
    return st.integers(least * 20, most * 20).map(lambda n: n / 20)


cards = st.sampled_from([*CARDS.values(), *(size.turned for size in CARDS.values())]) | st.builds(
    Size, lengths(25, 150), lengths(25, 150)
)
papers = st.sampled_from(list(PAPERS.values())) | st.builds(
    lambda short, more: Size(short, short + more), lengths(100, 300), lengths(1, 150)
)
layouts = st.sampled_from(["duplex", "fronts", "fold"])
flips = st.sampled_from(["long", "short"])
bleeds = st.sampled_from([0, 3.175]) | lengths(0, 6)


def plan(card, paper, layout="duplex", flip="long", bleed=0):
    """The first sheet of a large deck."""
    packing = geometry.grid([card.grown(bleed)] * 600, paper, layout == "fold")
    fronts = list(packing.sheets[0].values())
    backs = [behind(spot, paper, packing.fold or flip) for spot in fronts]
    given = {"card": card, "paper": paper, "bleed": bleed}
    return SimpleNamespace(**given, fronts=fronts, backs=backs, strips=packing.strips, fold=packing.crease)


@st.composite
def grids(draw, layouts=layouts, flips=flips):
    try:
        return plan(draw(cards), draw(papers), draw(layouts), draw(flips), draw(bleeds))
    except Problem:
        assume(False)


def outline(spot, size):
    """Top left, top right, bottom right and bottom left as the face is read, as complex numbers."""
    signs = ((-1, 1), (1, 1), (1, -1), (-1, -1))
    turn = 1j ** (spot.turn // 90)
    return [complex(spot.x, spot.y) + turn * complex(x * size.width, y * size.height) / 2 for x, y in signs]


def box(points):
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)


def inked(grid):
    """Every face with its bleed, and the bands of text, on the front of the sheet."""
    spots = (*grid.fronts, *grid.backs) if grid.fold else grid.fronts
    faces = [outline(spot, grid.card.grown(grid.bleed)) for spot in spots]
    return [box(points) for points in (*faces, *(outline(strip.spot, strip.size) for strip in grid.strips))]


def swung(point, start, end):
    """A point of the paper after half a turn in space about the line from `start` to `end`."""
    along = (end - start) / abs(end - start)
    foot = start + along * ((point - start) / along).real
    return 2 * foot - point


def assert_back_to_back(grid, start, end):
    """A pin through the front's top left comes out at the back's top right, and so on round."""
    for front, back in zip(grid.fronts, grid.backs, strict=True):
        pins = [swung(point, start, end) for point in outline(front, grid.card)]
        top_left, top_right, bottom_right, bottom_left = outline(back, grid.card)
        assert pins == pytest.approx([top_right, top_left, bottom_left, bottom_right], abs=CLOSE)


@given(grids())
def test_cards_are_cut_to_their_exact_size(grid):
    crossings = {
        (round((x1 + x2) / 2, 2), round((y1 + y2) / 2, 2)) for x1, y1, x2, y2 in cut_guides(grid.fronts, grid.card)
    }
    for spot in (grid.fronts[0], grid.fronts[-1]):
        cut = [complex(*corner) for corner in corners(spot, grid.card)]
        assert box(cut) == pytest.approx(box(outline(spot, grid.card)), abs=CLOSE)
        assert all(any(abs(corner - complex(*cross)) < 0.02 for cross in crossings) for corner in cut)


@given(grids())
def test_nothing_overlaps(grid):
    for a, b in combinations(inked(grid), 2):
        assert min(a[2], b[2]) - max(a[0], b[0]) < CLOSE or min(a[3], b[3]) - max(a[1], b[1]) < CLOSE


@given(grids())
def test_everything_is_inside_the_printable_margins(grid):
    backs = [box(outline(spot, grid.card.grown(grid.bleed))) for spot in grid.backs]
    for left, bottom, right, top in (*inked(grid), *backs):
        assert min(left, bottom, grid.paper.width - right, grid.paper.height - top) > MARGIN - CLOSE


@given(cards, papers, layouts, bleeds)
def test_no_grid_holds_more_cards(card, paper, layout, bleed):
    def in_a_row(length, room):
        return next(count for count in range(100) if (count + 1) * (length + 2 * bleed) > room + 1e-5)

    counts = []
    for size, text_at_sides in product((card, card.turned), (True, False)):
        width = paper.width - 2 * (MARGIN + FOR_TEXT * text_at_sides)
        height = paper.height - 2 * (MARGIN + FOR_TEXT * (not text_at_sides))
        halves = [(width / 2 - FOLD_GAP, height), (width, height / 2 - FOLD_GAP)]
        for across, down in halves if layout == "fold" else [(width, height)]:
            counts.append(in_a_row(size.width, across) * in_a_row(size.height, down))
    if max(counts):
        assert len(plan(card, paper, layout, bleed=bleed).fronts) == max(counts)
    else:
        with pytest.raises(Problem, match="does not fit"):
            plan(card, paper, layout, bleed=bleed)


@pytest.mark.parametrize("flip", ["long", "short"])
@given(data=st.data())
def test_every_back_is_behind_its_front_when_the_sheet_is_turned_over(flip, data):
    grid = data.draw(grids(st.just("duplex"), st.just(flip)))
    middle = complex(grid.paper.width, grid.paper.height) / 2
    assert_back_to_back(grid, middle, middle + (1j if flip == "long" else 1))


@given(grids(st.just("fold")))
def test_every_back_is_behind_its_front_when_the_sheet_is_folded(grid):
    assert_back_to_back(grid, complex(*grid.fold[:2]), complex(*grid.fold[2:]))


@given(grids())
def test_fronts_are_in_reading_order(grid):
    upright = [complex(spot.x, spot.y) / 1j ** (spot.turn // 90) for spot in grid.fronts]
    assert upright == sorted(upright, key=lambda point: (-round(point.imag, 3), point.real))


@given(st.integers(1, 60))
def test_a_folded_booklet_reads_in_order(count):
    sides = booklet_order(count)
    leaves = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for outer, inner in leaves for page in (outer[1], inner[0])]
    outwards = [page for outer, inner in reversed(leaves) for page in (inner[1], outer[0])]
    assert inwards + outwards == [*range(count), *[None] * (-count % 4)]
