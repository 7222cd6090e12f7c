"""Gradients, shadows, line height, shapes, numbered icons, Fate dice and keywords."""

import subprocess

import pytest
from PIL import Image

from generator.model.keywords import colour_of, is_keyword
from generator.model.text import DieFace, NumberedIcon, plain, walk
from generator.outputs.cards.layouts.inks import hex_of, inked
from generator.outputs.html.colours import INK, WHITE, contrast
from tests.layouts.making import KINDS, TEXT, faults, front, game
from tests.printing.tools import run

KEYWORDS = {
    "kinds.yaml": KINDS + "word: {keyword: {bold: true, colour: '#ffff00'}}\n",
    "entries/word.yaml": "flier: {name: Flier}\nmole: {name: Mole, audience: gm}\n",
}


def test_gradients_shapes_and_shadows_are_printed_with_no_false_alarm(tmp_path):
    boxes = [
        "ground: {at: [0, 0, 63.5, 20], gradient: {colours: ['#ff0000', '#0000ff'], to: right}}",
        "fade: {at: [5, 22, 20, 20], fill: '#00ff00', gradient: [none, '#000000']}",
        "gem: {at: [35, 22, 20, 20], shape: diamond, gradient: ['#ff0000', '#ff0000']}",
        "arms: {at: [5, 45, 20, 20], shape: shield, fill: '#0000ff'}",
        "panel: {at: [35, 45, 15, 15], fill: '#00ff00', shadow: 3 black}",
        "words: {at: [5, 68, 50, 14], text: 'Pay :coin(2): or :hearts(X): to fly. Then go on for a second line.',"
        " shadow: 2 grey, line_height: 0.8}",
    ]
    done = run(
        "export", game(tmp_path, boxes, deck="back: false"), "--to", "shop", "--bleed", "0", "-o", tmp_path / "o"
    )
    assert "warning" not in done.output
    (pdf,) = (tmp_path / "o").rglob("*.pdf")
    subprocess.run(["pdftoppm", "-r", "127", "-f", "2", "-png", "-singlefile", pdf, tmp_path / "card"], check=True)
    wanted = {
        (1, 10): (255, 0, 0),
        (32, 10): (128, 0, 128),
        (62, 10): (0, 0, 255),
        (15, 32): (0, 128, 0),
        (45, 32): (255, 0, 0),
        (38, 25): (255, 255, 255),
        (6, 46): (0, 0, 255),
        (7, 63): (255, 255, 255),
        (52, 62): (140, 140, 140),
    }
    with Image.open(tmp_path / "card.png") as picture:
        for (x, y), colour in wanted.items():
            assert picture.getpixel((5 * x, 5 * y))[:3] == pytest.approx(colour, abs=12), (x, y)


def test_text_suits_the_gradient_where_it_stands_and_low_ink_drops_it(tmp_path):
    boxes = [
        "ground: {at: full, gradient: [black, white]}",
        "top: {at: [5, 5, 50, 8], text: Top, shadow: true}",
        "foot: {at: [5, 75, 50, 8], text: Foot}",
    ]
    design = front(game(tmp_path, boxes))
    assert [hex_of(box.colour) for box in inked(design, low_ink=False).boxes[1:]] == [WHITE, INK]
    ground, top, _ = inked(design, low_ink=True).boxes
    assert (ground.gradient, top.text_shadow, hex_of(top.colour)) == (None, None, INK)


def test_numbers_stand_on_icons_and_fate_dice_have_faces(tmp_path):
    text = "x:coin({{ cost }}): :hearts(-1)::coin({{ note }}): :dF-1::dF0::dF+1: f:g(x):"
    box = f"cost: {{at: [5, 5, 50, 9], text: '{text}'}}"
    design = front(game(tmp_path, [box], "one: {name: One, cost: 0}"))
    faces = [one for one in walk(design.boxes) if isinstance(one, DieFace)]
    assert [one.children[0] for one in faces] == ["0", "−1", "−", "0", "+"]
    assert [one.icon for one in faces if isinstance(one, NumberedIcon)] == ["", "hearts"]
    assert design.icons == {"hearts"} and plain(design.boxes).endswith("f:g(x):")


def test_every_mention_of_a_keyword_is_styled_but_not_a_secret_one(tmp_path):
    entry = "one: {name: Flier King, text: 'Flier. Stop Fliers, a Mole, [[flier]] and `Flier`.'}"
    design = front(game(tmp_path, ["name: {at: [5, 5, 50, 8], text: '{{ name }}'}", TEXT], entry, files=KEYWORDS))
    found = list(filter(is_keyword, walk(design.boxes)))
    assert [plain((one,)) for one in found] == ["Flier", "Fliers", "Flier"]
    assert {(colour_of(one), one.children[0].tag) for one in found} == {("#ffff00", "strong")}
    in_low_ink = filter(is_keyword, walk(inked(design, low_ink=True).boxes))
    assert min(contrast(colour_of(one), WHITE) for one in in_low_ink) > 4.5


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("gradient: navy", "takes a list of colours"),
        ("gradient: [navy]", "at least 2"),
        ("gradient: [navy, tael]", "`tael`"),
        ("gradient: {colours: [navy, teal], to: up}", "`up`"),
        ("border: black, shadow: true", "casts no `shadow`"),
        ("text: A, line_height: 14", "14"),
        ("fill: red, shape: shield, pattern: dots", "takes no `pattern`"),
        ("text: ':hearts(1000):'", "cannot stand on an icon"),
        ("text: ':heartz(2):'", "no icon `heartz`"),
        ("text: ':dF-2:'", "no icon `dF-2`"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(tmp_path, keys, said):
    ((_, place, message),) = faults(game(tmp_path, [f"box: {{at: [5, 5, 50, 50], {keys}}}"]))
    assert place == "layouts.yaml:4"
    assert said in message
