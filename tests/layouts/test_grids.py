"""A box's `grid`: where its cells are, what they hold, and its mistakes."""

import math
from itertools import combinations

import pytest

from generator.model.designs import Rect
from generator.model.grids import cells
from generator.model.text import plain
from tests.layouts.making import faults, front, game
from tests.studio.driving import Studio


@pytest.mark.parametrize("in_columns", [False, True])
@pytest.mark.parametrize(("lengths", "neighbours"), [((4, 5, 6, 7, 6, 5, 4), 90), ((3, 3, 3), 16)])
def test_hexagons_interlock_inside_their_box(lengths, neighbours, in_columns):
    room = Rect(10, 20, 150, 120)
    found = cells(room, lengths, "hexagon", 2, in_columns)
    pitch = min(found[0].at.width, found[0].at.height) + 2
    distances = [round(math.dist(one.at.centre, other.at.centre) / pitch, 6) for one, other in combinations(found, 2)]
    assert (len(found), min(distances), distances.count(1)) == (sum(lengths), 1, neighbours)
    assert found[0].at.size.is_landscape == in_columns
    slack = room.grown(1e-6, 1e-6, 1e-6, 1e-6)
    assert all(slack.holds((one.at.left, one.at.top)) and slack.holds((one.at.right, one.at.bottom)) for one in found)


def test_cells_know_their_place_and_only_changes_those_it_names(tmp_path):
    grid = (
        'columns: 3, rows: 2, gap: 1, cells: {text: "{{ cell.number }}/{{ cell.row }}/{{ cell.column }}"}, '
        "only: {row 2: {fill: '#ff0000'}, '1, 6': {text: End}, 2: false}"
    )
    boxes = front(game(tmp_path, [f"map: {{at: [5, 5, 50, 21], size: 8, grid: {{{grid}}}}}"])).boxes
    assert [plain(box.children).strip() for box in boxes] == ["End", "3/1/3", "4/2/1", "5/2/2", "End"]
    assert [bool(box.fill) for box in boxes] == [False, False, True, True, True]
    assert (boxes[-1].at, boxes[-1].size) == (Rect(39, 16, 16, 10), 8)


@pytest.mark.parametrize(("entry", "count"), [("cost: 4", 4), ("cost: 0", 0), ("note: none", 0)])
def test_a_track_can_be_as_long_as_a_field_says(tmp_path, entry, count):
    track = 'track: {at: [5, 5, 50, 8], grid: {columns: "{{ cost }}", shape: circle, only: {9: {fill: red}}}}'
    assert len(front(game(tmp_path, [track], f"one: {{name: One, {entry}}}")).boxes) == count


def test_the_studio_changes_a_grid_and_keeps_the_rest_of_it(tmp_path):
    grid = "rows: [1, 2], cells: {fill: red}, only: {'1, 2': {text: Go}}"
    studio = Studio(path := game(tmp_path, [f"map: {{at: [5, 5, 50, 50], grid: {{{grid}}}}}"]))
    studio.set_box("plain", "map", "grid", studio.box("plain", "map")["values"]["grid"] | {"rows": "[2, 3, 2]"})
    studio.set_box("plain", "map", "gradient", "{colours: [navy, teal], to: right}")
    ground, *found = front(path).boxes
    assert ground.gradient.towards == (1, 0)
    assert [plain(box.children) for box in found] == ["Go", "Go", "", "", "", "", ""]


@pytest.mark.parametrize(
    ("grid", "said"),
    [
        ("shape: circle", "has no cells"),
        ("columns: 3, rows: [1, 2]", "takes no `columns`"),
        ("columns: 100, rows: 100", "over the limit of 900"),
        ("columns: 9, gap: 20", "under 1 mm"),
        ("columns: 3, only: {4: false}", "has no cell `4`"),
        ("columns: 3, only: {middle: false}", "does not name a cell"),
        ("columns: 3, cells: {text: '{{ cell.nmber }}'}", "has no `nmber`"),
        ("columns: 3, cells: {at: full}", "unknown key `at`"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(tmp_path, grid, said):
    ((severity, place, message),) = faults(game(tmp_path, [f"map: {{at: [5, 5, 50, 50], grid: {{{grid}}}}}"]))
    assert (severity, place) == ("error", "layouts.yaml:4")
    assert said in message
