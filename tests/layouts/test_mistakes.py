"""Every mistake in a layout has a line, and names the card."""

import pytest

from tests.layouts.making import NAME, TEXT, built, faults, game, words
from tests.printing.tools import RED, picture

AT = "at: [5, 20, 40, 10]"


@pytest.mark.parametrize(
    ("box", "severity", "said"),
    [
        (f'{{text: "{{{{ cots }}}}", {AT}}}', "error", "no field `cots`, for “One” and 1 more"),
        (f'{{text: "{{{{ stats.wits }}}}", {AT}}}', "error", "no field `wits`, for “One”"),
        (f'{{fill: "{{{{ hue }}}}", {AT}}}', "error", "no field `hue`, for “One”"),
        (f"{{facts: [cots], {AT}}}", "error", "no field `cots`, for “One”"),
        (f"{{text: a, if: cots, {AT}}}", "error", "no field `cots`, for “One”"),
        (f"{{text: a, if: {{sort: lwo}}, {AT}}}", "error", "`lwo` is not one of the choices"),
        (f"{{text: a, if: {{friend: nobody}}, {AT}}}", "error", "there is no thing `nobody`"),
        (f'{{fill: "{{{{ note }}}}", {AT}}}', "error", "`mauvish` is not a colour, for “Two”"),
        (f'{{text: "{{{{ hidden }}}}", {AT}}}', "error", "`hidden` is secret"),
        (f"{{text: a, if: hidden, {AT}}}", "error", "`hidden` is secret"),
        (f'{{text: "{{{{ friend.hidden }}}}", {AT}}}', "error", "`hidden` is secret"),
        (f'{{image: "../{{{{ id }}}}.png", if: note, {AT}}}', "error", "leads outside the game's folder, for “Two”"),
        (f"{{text: a, font: Comic Sans, {AT}}}", "error", "there is no font `Comic Sans`"),
        ("{text: a, at: [70, 5, 20, 10]}", "error", "is off the card, so it is lost from “One” and 1 more"),
        ("{text: a, at: [40, 5, 40, 10]}", "error", "runs 16.5 mm off the right of “One”"),
        ("{fill: red, at: [5, 60, 20, 40]}", "warning", "runs 11.1 mm off the bottom of “One”"),
        ("{text: a, at: [1, 20, 20, 10]}", "warning", "outside the safe area of “One”"),
        ("{text: a, at: [10, 80, 20, 8], valign: bottom}", "warning", "outside the safe area of “One”"),
        (f"{{image: art/small.png, {AT}}}", "warning", "prints at 32 dpi in the box `odd` of “One”"),
        ("{text: Gone, at: [-3, 20, 20, 10]}", "error", "some would be cut off"),
        ("{fill: red, at: [4, 4, 20, 20]}", "warning", "is painted over the text of `name`, on “One”"),
        ("{text: Over, at: [5, 5, 20, 8]}", "warning", "is painted over the text of `name`"),
        ("{text: a}", "error", "has no `at`"),
        ("{text: a, at: [1, 2, 3]}", "error", "takes four lengths"),
        (f"{{text: a, icon: owl, {AT}}}", "error", "cannot have both `text` and `icon`"),
        (f"{{{AT}}}", "error", "draws nothing"),
        ("{like: odd}", "error", "is like itself"),
        ("{like: nmae}", "error", "there is no box `nmae`"),
        ("false", "error", "no box `odd` to remove"),
        (f"{{stack: [{{text: a, {AT}}}], {AT}}}", "error", "a box in a stack takes no `at`"),
        (f"{{txet: a, {AT}}}", "error", "unknown key `txet`"),
    ],
)
def test_a_mistake_is_told_once_at_its_line(tmp_path, box, severity, said):
    entries = "one: {name: One}\ntwo: {name: Two, note: mauvish, friend: one, hidden: x}"
    path = game(tmp_path, [NAME, f"odd: {box}"], entries, files={"art/small.png": picture(RED, (50, 50))})
    ((found, place, message),) = faults(path)
    assert (found, place) == (severity, "layouts.yaml:5") and said in message


def test_a_short_title_in_a_banner_from_edge_to_edge_is_safe(tmp_path):
    banner = 'name: {text: "{{ name }}", at: [0, 10, 63.5, 10], fill: navy, align: center, valign: middle}'
    assert faults(game(tmp_path, [banner])) == []
    ((_, _, message),) = faults(game(tmp_path, [banner], f"one: {{name: {words(12)}}}"))
    assert "outside the safe area" in message


def test_the_safe_area_follows_the_shape(tmp_path):
    corner = "a: {text: Corner, at: [5, 5, 20, 6]}"
    assert faults(game(tmp_path, [corner], layout="size: square")) == []
    assert "outside the safe area" in faults(game(tmp_path, [corner], layout="shape: circle"))[0][2]


def test_rules_text_that_no_box_shows_is_told_of(tmp_path):
    ((severity, place, message),) = faults(game(tmp_path, [NAME], "one: {name: One, text: Win.}"))
    assert (severity, place) == ("warning", "layouts.yaml:1") and "shows `text`, so it is missing from “One”" in message


def test_an_unknown_layout_is_told_where_it_is_named(tmp_path):
    assert faults(game(tmp_path, [NAME], deck="layout: spel"))[0][1:] == ("prints.yaml:2", "there is no layout `spel`")


def test_text_that_cannot_fit_names_the_card_and_the_box(tmp_path):
    pdf, said = built(game(tmp_path, [NAME, TEXT], f"one: {{name: One, text: {words(600)}}}"), status=1)
    assert "“One” does not fit the box `rules` at 6.5 pt" in said and "layouts.yaml:5" in said and not pdf.exists()


def test_layouts_that_copy_each_other_without_end_are_refused(tmp_path):
    files = {"layouts.yaml": "plain: {like: other}\nother: {like: plain}"}
    assert "is like itself" in faults(game(tmp_path, [], files=files))[0][2]
    copies = [f"b{n}: {{at: full, stack: [{', '.join([f'{{like: b{n - 1}}}'] * 9)}]}}" for n in range(1, 12)]
    assert "200" in faults(game(tmp_path, ["b0: {fill: red, at: full}", *copies]))[0][2]


def test_a_column_called_layout_in_a_game_with_no_layouts_is_only_a_warning(tmp_path):
    files = {
        "kinds.yaml": "thing:",
        "layouts.yaml": "",
        "entries/thing.yaml": "",
        "entries/thing.csv": "name,layout\nA,wide",
    }
    assert [one[0] for one in faults(game(tmp_path, [], files=files))] == ["warning"]


TEN_CARDS = "\n".join(f"e{n}: {{name: Card {n}, text: Some words to fit in}}" for n in range(10))


def ten_boxes(box):
    return [f"b{n}: {box.replace('TOP', str(4 + 8 * n)).replace('#', str(n))}" for n in range(10)]


@pytest.mark.parametrize(
    ("box", "layout", "place", "said"),
    [
        (
            "{text: a, at: [70, TOP, 15, 6]}",
            "size: poker",
            "layouts.yaml:2",
            "63.5 × 88.9 mm, too small for `b0`, `b1`",
        ),
        ("{text: abc, at: [4, TOP, 15, 6]}", "shape: circle", "layouts.yaml:2", "is a circle of"),
        ('{text: "{{ cots }}", at: [5, TOP, 15, 6]}', "", "layouts.yaml:4", "no field `cots` (10 times in all)"),
        ('{text: "{{ q# }}", at: [5, TOP, 15, 6]}', "", "kinds.yaml:2", "`q8`, `q9`, which `thing` does not have"),
    ],
)
def test_one_mistake_in_a_layout_is_one_error_at_its_cause(tmp_path, box, layout, place, said):
    found = faults(game(tmp_path, ten_boxes(box), TEN_CARDS, layout=layout))
    ((_, at, message),) = (one for one in found if one[0] == "error")
    assert at == place and said in message


def test_a_layout_that_ten_cards_misspell_is_one_error(tmp_path):
    ((_, _, message),) = faults(game(tmp_path, [NAME], TEN_CARDS.replace("text:", "layout: plane, text:")))
    assert "there is no layout `plane`" in message


def test_a_look_up_of_the_wrong_field_is_one_error(tmp_path):
    found = faults(game(tmp_path, ['band: {fill: "{{ name }}", at: [5, 5, 10, 2]}'], TEN_CARDS))
    ((_, at, message),) = (one for one in found if one[0] == "error")
    assert at == "layouts.yaml:4" and "`Card 0` is not a colour, nor are 9 other values" in message


def test_a_box_too_small_for_ten_cards_is_one_error_that_names_them(tmp_path):
    _, said = built(game(tmp_path, ['rules: {text: "{{ text }}", at: [5, 15, 8, 3]}'], TEN_CARDS), status=1)
    assert said.count("error:") == 1 and "“Card 8”, “Card 9” does not fit the box `rules`" in said
