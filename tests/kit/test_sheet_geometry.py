"""The arithmetic of shared sheets and of the zine."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.diagnostics import Problem
from generator.model.sizes import CARDS, PAPERS, Size
from generator.pdf.imposing import zine
from generator.pdf.imposing.geometry import STRIP_DEPTH, UNPRINTABLE, behind, corners
from generator.pdf.imposing.packing import pack

TOKEN = Size(25, 25)
SIZES = [*CARDS.values(), TOKEN, Size(18, 18), Size(127, 88.9), Size(88.9, 63.5)]
NEAR = 0.002


def rectangle(spot, size):
    (left, bottom), _, (right, top), _ = corners(spot, size)
    return left, bottom, right, top


def apart(one, other):
    return any(one[axis + 2] <= other[axis] + NEAR or other[axis + 2] <= one[axis] + NEAR for axis in (0, 1))


def can_be_cut(boxes):
    """Whether cuts from edge to edge part them all, which is all that a guillotine can do."""
    for axis in (0, 1):
        for line in {box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis + 2] <= line + NEAR]
            after = [box for box in boxes if box[axis] >= line - NEAR]
            if before and after and len(before) + len(after) == len(boxes):
                return can_be_cut(before) and can_be_cut(after)
    return len(boxes) == 1


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from(SIZES), st.integers(1, 14)), min_size=1, max_size=5),
    st.sampled_from(list(PAPERS.values())),
    st.booleans(),
)
def test_every_piece_is_placed_once_where_it_can_be_printed_and_cut(groups, paper, folded):
    cells = [size for size, count in groups for _ in range(count)]
    packing = pack(cells, paper, folded, STRIP_DEPTH)
    assert sorted(number for sheet in packing.sheets for number in sheet) == list(range(len(cells)))
    strips = [rectangle(strip.spot, strip.size) for strip in packing.strips]
    assert all(strip.size.height >= STRIP_DEPTH - NEAR for strip in packing.strips)
    for sheet in packing.sheets:
        boxes = [rectangle(spot, cells[n]) for n, spot in sheet.items()]
        assert can_be_cut(boxes)
        if folded:
            boxes += [rectangle(behind(spot, paper, packing.fold), cells[n]) for n, spot in sheet.items()]
        assert all(apart(*pair) for pair in combinations(boxes + strips, 2))
        for left, bottom, right, top in boxes:
            assert min(left, bottom, paper.width - right, paper.height - top) >= UNPRINTABLE - NEAR


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_packing_wastes_no_sheet(paper):
    def sheets(cells):
        return len(pack(cells, PAPERS[paper], False, STRIP_DEPTH).sheets)

    assert sheets([CARDS["poker"]] * 18) == 2
    assert sheets([CARDS["poker"]] * 4 + [TOKEN] * 30) == 1
    assert sheets([CARDS["tarot"]] * 4 + [TOKEN] * 9) == 1


def test_a_piece_too_large_for_the_paper_is_refused():
    with pytest.raises(Problem, match="200 × 290 mm does not fit"):
        pack([TOKEN, Size(200, 290)], PAPERS["a4"], False, STRIP_DEPTH)


@pytest.mark.parametrize("paper", PAPERS.values())
def test_the_zines_panels_join_in_reading_order(paper):
    """Each panel is joined to the next by a fold: at its right edge, or at its head where the slit does not reach."""
    size, spots = zine.panel_size(paper), zine.panel_spots(paper)
    _, slit_start, _, slit_end = zine.cut(paper)
    for number, (spot, following) in enumerate(zip(spots, [*spots[1:], spots[0]], strict=True), 1):
        right, up = {90: ((0, 1), (-1, 0)), 270: ((0, -1), (1, 0))}[spot.turn]
        if number in (1, 5):
            assert not slit_start < spot.y < slit_end
            expected = spot.x + up[0] * size.height, spot.y, (spot.turn + 180) % 360
        else:
            expected = spot.x, spot.y + right[1] * size.width, spot.turn
        assert (following.x, following.y, following.turn) == pytest.approx(expected)
    assert [n for n, spot in enumerate(spots, 1) if slit_start < spot.y < slit_end] == [3, 4, 7, 8]
