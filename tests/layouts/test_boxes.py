"""What each key of a box does to the printed card."""

import io

import pikepdf
import pytest
from PIL import Image

from tests import pdfs
from tests.layouts.making import NAME, SVG, TEXT, built, game, words
from tests.printing.tools import BLUE, GREEN, RED, colour_at, is_near, pages, picture, run

WHITE, DPI = (255, 255, 255), 200


class Face:
    """The first card of a PDF. Lengths are millimetres from its trimmed top left corner."""

    def __init__(self, pdf, bleed=0, size=(63.5, 88.9), number=0):
        self.placed = pages(pdf)[0].cards((size[0] + 2 * bleed, size[1] + 2 * bleed))[number]
        self.size, self.image = size, pdfs.images(pdf, DPI)[0]
        corner = self.placed.at(-size[0] / 2, -size[1] / 2)
        self.words = {
            word.text: (
                word.left - corner.real,
                word.top - corner.imag,
                word.right - corner.real,
                word.bottom - corner.imag,
            )
            for word in pdfs.page_words(pdf)[0]
            if self.placed.holds(complex(*word.centre))
        }

    def colour(self, x, y):
        return colour_at(self.image, self.placed.at(x - self.size[0] / 2, y - self.size[1] / 2), DPI)

    def extent(self, is_wanted, left, top, width, height):
        """The rectangle round the points of an area that have a wanted colour."""
        points = [(left + x / 10, top + y / 10) for x in range(width * 10) for y in range(height * 10)]
        xs, ys = zip(*(point for point in points if is_wanted(self.colour(*point))), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def halves(first, second, size=(1200, 600)):
    image, buffer = Image.new("RGB", size, first), io.BytesIO()
    image.paste(second, (size[0] // 2, 0, *size))
    image.save(buffer, "PNG")
    return buffer.getvalue()


def test_text_stands_where_its_box_and_alignment_say(tmp_path):
    boxes = [
        "a: {text: Left, at: [10, 10, 40, 12]}",
        "b: {text: Right, at: [1cm, 30, 40, 12], align: right, valign: bottom}",
        "c: {text: Middle, at: [10, 2in, 40, 12], align: center, valign: middle, color: red}",
        "d: {text: Padded, at: [10, 70, 40, 12], padding: [2, 5]}",
    ]
    found = Face(built(game(tmp_path, boxes))[0]).words
    assert found["Left"][:2] == pytest.approx((10, 10), abs=0.5)
    assert found["Right"][2:] == pytest.approx((50, 42), abs=0.5)
    left, top, right, bottom = found["Middle"]
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((30, 56.8), abs=0.3)
    assert found["Padded"][:2] == pytest.approx((15, 72), abs=0.5)


def test_look_ups_follow_refs_and_records_and_text_stays_text(tmp_path):
    line = "{{ friend.name }} {{ stats.might }} {{ note }} {{ values.hand }} {{ thing.two.cost }}"
    line += " {{ card.number }}/{{ card.count }}"
    entries = "one: {name: One, friend: two, stats: {might: 7}, note: '*a* <b> :owl: [[x]]'}\ntwo: {name: Two, cost: 4}"
    files = {"game.yaml": "format: 1\ntitle: T\nvalues: {hand: 5}"}
    pdf, _ = built(game(tmp_path, [f'a: {{text: "{line}", at: [5, 5, 53, 40]}}'], entries, files=files))
    assert [" ".join(card.words) for card in pages(pdf)[0].cards()] == ["Two 7 *a* <b> :owl: [[x]] 5 4 1/2", "5 4 2/2"]


def test_conditions(tmp_path):
    tests = {
        "has": "if: cost",
        "lacks": "unless: cost",
        "rare": "if: rare",
        "cheap": "if: {cost: 0-2}",
        "end": "if: {sort: [low, high]}",
        "grouped": "if: {groups: Elves}",
        "both": "if: {cost: 3+, friend: one}",
    }
    boxes = [
        f"{name}: {{text: {name}, at: [5, {5 + n * 9}, 40, 8], {test}}}" for n, (name, test) in enumerate(tests.items())
    ]
    entries = """
        one: {name: One, cost: 0, rare: false, sort: low}
        two: {name: Two, rare: true, groups: [orcs, elves], sort: middle}
        three: {name: Three, cost: 3, friend: one}
    """
    cards = pages(built(game(tmp_path, boxes, entries))[0])[0].cards()
    assert [set(card.words) for card in cards] == [
        {"has", "cheap", "end"},
        {"lacks", "rare", "grouped"},
        {"has", "both"},
    ]


def test_each_box_is_fitted_on_its_own_and_never_below_the_least(tmp_path):
    boxes = [NAME, TEXT, "tiny: {text: TINY, at: [5, 82, 20, 3], size: 5}"]
    pdf, _ = built(game(tmp_path, boxes, f"one: {{name: Name, text: {words(190)}}}", deck="back: false"))
    sizes = pdfs.type_sizes(pdf)
    (body,) = (size for size, text in sizes.items() if "w100" in text)
    assert 6.5 <= body < 9.5 and sizes[12] == "Name" and "TINY" in sizes[5]
    assert words(190) in pdfs.text(pdf)


def test_a_long_word_shrinks_before_it_is_broken(tmp_path):
    pdf, said = built(game(tmp_path, ["a: {text: Unpronounceable, at: [5, 5, 25, 30], size: 20}"]))
    assert Face(pdf).words["Unpronounceable"][2] <= 30.1 and "warning" not in said
    _, said = built(game(tmp_path, ["a: {text: Unpronounceable, at: [5, 5, 10, 30], size: 20}"]))
    assert "too long for the box `a`" in said


def test_fills_borders_shapes_opacity_and_turning(tmp_path):
    boxes = [
        "a: {fill: '#e60000', border: '2 #0000e6', at: [5, 5, 20, 20]}",
        "b: {fill: '#00c800', shape: circle, at: [30, 5, 20, 20]}",
        "c: {fill: '#e60000', shape: hexagon, at: [5, 30, 20, 17]}",
        "d: {fill: black, opacity: 50%, at: [30, 30, 20, 10]}",
        "e: {fill: '#0000e6', rotate: 90, at: [5, 65, 30, 4]}",
        "f: {fill: 'black 50% white', radius: 5, at: [35, 60, 20, 20]}",
    ]
    face = Face(built(game(tmp_path, boxes))[0])
    wanted = {(15, 15): RED, (6, 15): BLUE, (40, 15): GREEN, (31, 6): WHITE, (6, 38.5): RED, (6, 31): WHITE}
    wanted |= {(40, 35): (128,) * 3, (20, 55): BLUE, (8, 67): WHITE, (45, 70): (128,) * 3, (35.5, 60.5): WHITE}
    assert [point for point, colour in wanted.items() if not is_near(face.colour(*point), colour)] == []


def test_a_picture_is_cropped_round_its_focus_or_shown_whole(tmp_path):
    boxes = [
        "a: {image: art/two.png, at: [5, 5, 20, 20], focus: left}",
        "b: {image: art/two.png, at: [30, 5, 20, 20], focus: [90%, 50%]}",
        "c: {image: art/two.png, at: [5, 30, 20, 20], crop: false}",
        "d: {image: art/two.png, at: [30, 30, 20, 17], shape: hexagon}",
    ]
    face = Face(built(game(tmp_path, boxes, files={"art/two.png": halves(RED, BLUE)}))[0])
    wanted = {
        (23, 15): RED,
        (32, 15): BLUE,
        (7, 40): RED,
        (23, 40): BLUE,
        (7, 32): WHITE,
        (31, 38.5): RED,
        (31, 31): WHITE,
    }
    assert [point for point, colour in wanted.items() if not is_near(face.colour(*point), colour)] == []


@pytest.mark.parametrize("bleed", [0, 3, 5])
def test_what_touches_an_edge_runs_into_the_bleed_and_nothing_moves(tmp_path, bleed):
    boxes = [
        "a: {image: art/two.png, at: full}",
        "b: {image: art/wide.png, at: [0, 0, 40, 20]}",
        "c: {fill: '#00c800', at: [20, 70, 43.5, 18.9]}",
    ]
    files = {"art/two.png": halves(BLUE, RED, (825, 1125)), "art/wide.png": halves(RED, GREEN)}
    face = Face(built(game(tmp_path, boxes, files=files), "--bleed", f"{bleed}mm", "--layout", "fronts")[0], bleed)
    out = 0.4 - bleed
    wanted = {(19.6, 10): RED, (20.4, 10): GREEN, (31.4, 40): BLUE, (32.1, 40): RED, (out, 10): RED, (30, out): GREEN}
    wanted |= {
        (out, 40): BLUE,
        (63.5 - out, 40): RED,
        (63.5 - out, 80): GREEN,
        (40, 88.9 - out): GREEN,
        (19.5, 80): BLUE,
    }
    assert [point for point, colour in wanted.items() if not is_near(face.colour(*point), colour)] == []


def test_own_icons_keep_their_colours_win_and_repeat(tmp_path):
    boxes = [
        'a: {icon: owl, repeat: "{{ cost }}", at: [5, 5, 50, 10], align: left, colour: blue}',
        "b: {icon: dot, at: [5, 20, 10, 10]}",
    ]
    files = {"art/icons/owl.svg": SVG, "art/icons/dot.png": picture(GREEN, (300, 300))}
    pdf, _ = built(
        game(tmp_path, boxes, "one: {name: One, cost: 3}\ntwo: {name: Two}", deck="back: false", files=files)
    )
    face = Face(pdf)
    assert face.extent(lambda colour: is_near(colour, RED), 2, 2, 58, 15) == pytest.approx((5, 5, 35, 15), abs=0.3)
    assert is_near(face.colour(10, 25), GREEN) and Face(pdf, number=1).colour(10, 10) == WHITE


@pytest.mark.parametrize(
    ("text", "align"), [("ÉHÀ :dot: H", "left"), ("2:dot:", "right"), (":dot:", "right"), (":dot:", "left")]
)
def test_icons_sit_on_the_baseline(tmp_path, text, align):
    boxes = [
        f'a: {{text: "{text}", at: [5, 10, 50, 14], size: 24, align: {align}}}',
        "b: {text: H, at: [5, 30, 50, 14], size: 24}",
    ]
    face = Face(built(game(tmp_path, boxes, files={"art/icons/dot.svg": SVG}))[0])
    baseline = face.extent(lambda colour: max(colour) < 90, 4, 28, 12, 16)[3] - 20
    left, top, right, bottom = face.extent(lambda colour: is_near(colour, RED), 3, 6, 56, 20)
    em = 24 * 25.4 / 72
    assert bottom - top == pytest.approx(1.15 * em, abs=0.3) and bottom == pytest.approx(baseline + 0.22 * em, abs=0.25)
    assert right == pytest.approx(55, abs=0.2) if align == "right" else left < 30


def test_an_outline_surrounds_the_letters(tmp_path):
    box = "a: {text: I, at: [20, 10, 30, 40], size: 90, colour: '#0000e6', outline: '1 #e60000'}"
    pdf, _ = built(game(tmp_path, [box]))
    face = Face(pdf)
    inner, outer = (face.extent(lambda colour, c=c: is_near(colour, c), 15, 10, 25, 40) for c in (BLUE, RED))
    assert [b - a for a, b in zip(inner, outer, strict=True)] == pytest.approx([-1, -1, 1, 1], abs=0.3)
    assert face.placed.words == ("I",)


def test_facts_leave_out_empty_fields(tmp_path):
    box = "a: {facts: [cost, note, sort, stats.might], columns: 2, at: [5, 5, 53, 40]}"
    found = Face(built(game(tmp_path, [box], "one: {name: One, cost: 0, sort: low, stats: {might: 7}}"))[0]).words
    assert set(found) == {"Cost", "0", "Sort", "low", "Might", "7"}
    assert found["Cost"][1] == pytest.approx(found["Sort"][1]) and found["Might"][1] > found["0"][1] > found["Cost"][1]


def test_like_replaces_changes_and_removes_boxes(tmp_path):
    layouts = """
        base:
          boxes:
            a: {text: Kept, at: [5, 5, 40, 8]}
            b: {text: Gone, at: [5, 15, 40, 8]}
            c: {text: Old, at: [5, 25, 40, 8], size: 20}
            d: {text: Moved, at: [5, 35, 40, 8]}
        plain:
          like: base
          boxes:
            b: false
            c: {text: New, at: [5, 25, 40, 8]}
            d: {at: [20, 60, 30, 8]}
            e: {like: a, at: [5, 70, 40, 8], text: Copy}
    """
    pdf, _ = built(game(tmp_path, [], files={"layouts.yaml": layouts}))
    found = Face(pdf).words
    assert set(found) == {"Kept", "New", "Moved", "Copy"} and found["Moved"][0] == pytest.approx(20, abs=0.2)
    assert "New" in pdfs.type_sizes(pdf)[9]


def test_an_entry_wins_over_its_deck_and_that_over_its_kind(tmp_path):
    layouts = "".join(
        f"{name}: {{boxes: {{a: {{text: {name}, at: [5, 5, 40, 8]}}}}}}\n" for name in ("plain", "deck", "own")
    )
    entries = "one: {name: One}\ntwo: {name: Two, layout: own}"
    for deck, wanted in (("", ["plain", "own"]), ("layout: deck", ["deck", "own"])):
        pdf, _ = built(game(tmp_path, [], entries, deck, files={"layouts.yaml": layouts}))
        assert [card.words[0] for card in pages(pdf)[0].cards()] == wanted


def test_at_another_size_the_layout_is_scaled(tmp_path):
    boxes = ["a: {fill: '#e60000', at: [31.75, 44.45, 20, 20]}", "b: {text: Small, at: [10, 10, 40, 10], size: 7}"]
    pdf, _ = built(game(tmp_path, boxes, deck="size: 127x177.8mm"), "--layout", "fronts")
    assert "Small" in pdfs.type_sizes(pdf)[14]
    pdf, _ = built(game(tmp_path, boxes, deck="size: mini"))
    face = Face(pdf, size=(44.45, 63.5))
    assert face.extent(lambda colour: is_near(colour, RED), 15, 25, 25, 25) == pytest.approx(
        (22.2, 31.75, 36.2, 46), abs=0.3
    )
    assert "Small" in pdfs.type_sizes(pdf)[6.5]


def test_backs_come_from_the_deck_or_from_each_cards_fields(tmp_path):
    layouts = """
        plain: {boxes: {a: {text: "front-{{ name }}", at: [5, 5, 50, 8]}}}
        shared: {boxes: {a: {text: "{{ title }}-{{ name }}", at: [5, 5, 50, 8]}}}
        own: {boxes: {a: {text: "back-{{ name }}", at: [5, 5, 50, 8]}}}
    """
    files = {
        "layouts.yaml": layouts,
        "kinds.yaml": "thing: {layout: plain}\nquiz: {back_layout: own}",
        "entries/quiz.yaml": "q: {name: Q}",
        "prints.yaml": "decks: {cards: {entries: [thing, quiz], back: {layout: shared, title: T}}}",
    }
    pdf, _ = built(game(tmp_path, [], "one: {name: One}\ntwo: {name: Two, back: Answer}", files=files))
    fronts, backs = (page.cards() for page in pages(pdf))
    assert [card.words for card in backs] == [("T-Cards",), ("Answer",), ("back-Q",)]
    assert fronts[1].words == ("front-Two",) and "Q" in fronts[2].words


def test_a_blank_keeps_the_frame_and_none_of_a_cards_words(tmp_path):
    boxes = [
        'ground: {fill: "{{ colour }}", at: full}',
        NAME,
        TEXT,
        "label: {text: Always, at: [40, 82, 19, 3.6], size: 7}",
    ]
    pdf, _ = built(game(tmp_path, boxes, "one: {name: One, text: Win., colour: '#0000e6'}", deck="blanks: 1"))
    blank = Face(pdf, number=1)
    assert set(blank.words) == {"Always"} and is_near(blank.colour(2, 40), BLUE) and blank.colour(30, 9) == WHITE


def test_a_blank_keeps_labels_and_drops_a_cards_pips_and_number(tmp_path):
    boxes = [
        'a: {text: "Cost {{ cost }}", at: [5, 5, 40, 8]}',
        'b: {icon: dot, repeat: "{{ cost }}", at: [5, 20, 10, 10]}',
        'c: {text: "{{ card.number }}/{{ card.count }}", at: [5, 40, 40, 8]}',
    ]
    path = game(tmp_path, boxes, "one: {name: One, cost: 1}", deck="blanks: 1", files={"art/icons/dot.svg": SVG})
    blank = Face(built(path)[0], number=1)
    assert set(blank.words) == {"Cost", "____"} and blank.colour(10, 23) == WHITE


def test_low_ink_drops_fields_of_colour_and_keeps_every_word_readable(tmp_path):
    boxes = [
        "art: {image: art/blue.png, at: full}",
        "a: {text: Pale, fill: navy, colour: white, size: 30, at: [5, 5, 53, 30]}",
    ]
    face = Face(built(game(tmp_path, boxes, files={"art/blue.png": picture(BLUE)}), "--ink", "low")[0])
    assert face.colour(50, 30) == WHITE and min(face.colour(30, 60)) > 200
    assert face.extent(lambda colour: max(colour) < 60, 6, 6, 30, 14)[2] > 20


def test_a_picture_is_stored_once_however_many_cards_show_it(tmp_path):
    entries = "".join(f"c{n}: {{name: Card {n}}}\n" for n in range(70))
    pdf, _ = built(
        game(tmp_path, ["a: {image: art/blue.png, at: full}", NAME], entries, files={"art/blue.png": picture(BLUE)})
    )
    with pikepdf.open(pdf) as opened:
        assert sum(isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image" for one in opened.objects) == 1


def test_exports_show_the_layout(tmp_path):
    path = game(tmp_path, ["a: {fill: '#00c800', at: full}", NAME])
    run("export", path, "--to", "png", "--preset", "thegamecrafter", "-o", tmp_path)
    run("export", path, "--to", "tts", "-o", tmp_path)
    run("export", path, "--to", "shop", "-o", tmp_path)
    front = Image.open(next(tmp_path.rglob("001-one.png"))).convert("RGB")
    assert front.size == (825, 1125) and is_near(front.getpixel((1, 1)), GREEN)
    assert any(
        is_near(Image.open(one).convert("RGB").getpixel((9, 300)), GREEN) for one in (path / "tts").rglob("faces-*.png")
    )
    assert pdfs.page_texts(next(tmp_path.rglob("cards.pdf")))[1] == "One"
