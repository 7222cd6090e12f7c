"""A game's own dice in prose, as stickers, and to fold up."""

from collections import Counter
from itertools import combinations

import pypdfium2
import pytest

from generator.model.text import DieFace, Icon, walk
from generator.outputs.dice.nets import edges, unfolded, widest_circle
from tests.load.helpers import loaded, only, problems
from tests.support import rulepress, write_game

DICE = """
    battle: {name: Battle die, faces: [[], [], hit, hit, [hit, hit], [2, wave]], icons: {hit: broadsword}}
    fate: {faces: [-1, 0, 1]}
    lucky: {faces: [1, 2, 3, 4, 5, 6, 7]}
"""


def test_faces_in_prose(tmp_path):
    text = "# A\n\n{{ dice.battle.name }}: {{ dice.battle }}, {{ dice.battle.hit }} and {{ dice.fate.1 }}"
    prose = loaded(tmp_path, {"dice.yaml": DICE, "rules/a.md": text}).chapters[0].prose
    sword = Icon(name="broadsword")
    shown = [node.children for node in walk(prose.nodes) if isinstance(node, DieFace)]
    assert shown == [(), (), (sword,), (sword,), (sword, sword), ("2", " wave"), (sword,), ("−1",)]
    assert prose.plain.startswith("Battle die: Battle die: blank")


def test_a_kind_called_dice_keeps_its_look_ups(tmp_path):
    files = {"kinds.yaml": "dice: {name: Dice}", "entries/dice.yaml": "battle: {name: Mine}", "dice.yaml": DICE}
    assert loaded(tmp_path, files | {"rules/a.md": "# A\n\n{{ dice.battle }}"}).chapters[0].prose.plain == "Mine"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"rules/a.md": "# A\n\n{{ dice.batle }}"}, "Did you mean `battle`"),
        ({"rules/a.md": "# A\n\n{{ dice.battle.7 }}"}, "has no `7`"),
        ({"prints.yaml": "dice: {stickers: {copies: 2}}"}, "no die `stickers`"),
        ({"prints.yaml": "dice: {lucky: {form: fold-up}}"}, "7 equal faces"),
    ],
)
def test_mistake(tmp_path, files, said):
    found = only(problems(tmp_path, {"dice.yaml": DICE} | files))
    assert said in f"{found.message} {found.hint}"


def apart(first, second):
    """Whether some edge of one convex shape has all of the other on or outside it."""
    for shape, other in ((first, second), (second, first)):
        inside = sum(shape) / len(shape)
        for a, b in edges(shape):
            if all(((p - a) / (b - a)).imag * ((inside - a) / (b - a)).imag < 1e-6 for p in other):
                return True
    return False


@pytest.mark.parametrize(("sides", "corners"), [(6, 4), (8, 3), (10, 4), (12, 5), (20, 3)])
def test_a_net_has_equal_faces_one_tab_for_each_join_and_no_overlaps(sides, corners):
    net = unfolded(sides)
    shapes = {tuple(round(abs(a - b), 5) for a, b in edges(face)) for face in net.faces}
    assert (len(net.faces), len(shapes), len(net.faces[0])) == (sides, 1, corners)
    assert len(net.tabs) == sides * corners // 2 - (sides - 1)
    assert all(apart(*pair) for pair in combinations(net.faces + net.tabs, 2))
    centre, radius = widest_circle(net.faces[0])
    gaps = [abs(((centre - a) / (b - a)).imag * abs(b - a)) for a, b in edges(net.faces[0])]
    assert gaps == pytest.approx([radius] * corners)


def test_the_prints_have_every_face_as_often_as_it_is_needed(tmp_path):
    prints = "dice: {battle: {copies: 3, size: 20mm}, cubes: {die: fate, form: fold-up, copies: 2}}"
    game = write_game(tmp_path / "g", {"dice.yaml": DICE, "prints.yaml": prints})
    rulepress("build", game, "--only", "decks", "--paper", "a4", "-o", tmp_path / "out")

    def words(name):
        (page,) = pypdfium2.PdfDocument(tmp_path / f"out/g/decks/{name}-a4.pdf")
        return Counter(page.get_textpage().get_text_range().lower().split())

    assert (words("battle")["wave"], words("battle")["2"]) == (3, 3)
    assert (words("cubes")["−1"], words("cubes")["0"], words("cubes")["glue"]) == (4, 4, 2)


def test_a_word_that_cannot_be_read_is_an_error(tmp_path):
    files = {"dice.yaml": "d: {faces: [antidisestablishmentarianism, 1]}", "prints.yaml": "dice: {d: {size: 8mm}}"}
    done = rulepress("build", write_game(tmp_path / "g", files), "--only", "decks", "-o", tmp_path / "out", status=1)
    assert "does not fit on a face" in done.stderr
