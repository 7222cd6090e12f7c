"""Themes are data, and the typesetter's troubles with a game's look are told."""

import logging
import re
from dataclasses import replace

import pytest

from generator import bundled
from generator.outputs.html.style import usual_style
from generator.pdf.finishing import ornaments
from tests import pdfs
from tests.load.helpers import only, problems
from tests.printing.tools import RED, colour_at, game, is_near, numbered, pages, run, typesetting_here

STYLED = "format: 1\ntitle: T\ntheme: {colour: '#e60000', css: own.css}"
OWN = "format: 1\ntitle: T\ntheme: mine"


def build(folder, files, only="decks", status=0):
    made = game(folder, numbered(1), files)
    done = run("build", made, "--only", only, "--paper", "a4", "--no-cache", "-o", folder / "o", status=status)
    return folder / "o/trial/decks/cards-a4.pdf", done.stderr


def card_colour(path, right, down):
    return colour_at(pdfs.images(path)[0], pages(path)[0].cards()[0].at(right, down))


def test_no_python_or_template_asks_for_a_theme_by_name():
    files = [*bundled.CODE.rglob("*.py"), *bundled.TEMPLATES.rglob("*.html")]
    # `plain` is also one of the book's openers.
    asking = re.compile(rf"""(?<!openers )(==|!=|in) \(?["']({"|".join(bundled.theme_names())})["']""")
    assert [path for path in files if asking.search(path.read_text("utf-8"))] == []


def test_plain_is_black_on_white(lighthouse, tmp_path):
    (lighthouse / "game.yaml").write_text("format: 1\ntitle: Last Light\ntheme: plain\nvalues: {oil: 6}")
    assert "warning" not in run("build", lighthouse, "--only", "decks", "--paper", "a4", "-o", tmp_path / "o").stderr
    for page in pdfs.images(tmp_path / "o/lighthouse/decks/moves-a4.pdf", 50):
        pixels = page.getcolors(10**6)
        assert sum(count for count, pixel in pixels if min(pixel) > 250) > 0.85 * page.width * page.height
        assert all(max(pixel) - min(pixel) < 20 for _, pixel in pixels)


def test_a_game_carries_a_theme_of_its_own(tmp_path):
    files = {
        "game.yaml": OWN,
        "themes/mine/theme.yaml": "like: classic\ncolor: '#e60000'\n"
        "ornaments: {emblem: [], ground: [{shape: M0 0H100V100H0Z, fill: own}]}",
        "themes/mine/print.css": ".title::after { content: ' paper'; }",
        "themes/mine/site.css": ".card-title::after { content: 'screen'; }",
        "themes/mine/cards.html": "{{ 1 / 0 }}",
    }
    path, said = build(tmp_path, files, "decks,site")
    assert "warning" not in said and is_near(card_colour(path, 0, -10), RED)
    assert "Cinzel-Bold" in pdfs.fonts(path) and "paper" in pdfs.text(path).lower()
    css = (tmp_path / "o/trial/assets/site.css").read_text("utf-8")
    assert '"screen"' in css and '" paper"' not in css


@pytest.mark.parametrize(
    "wrong",
    [
        "like: comik",
        "fonts: {body: Nope}",
        "colours: {frame: reddish}",
        "ornaments: {badge: [{shape: 'M0 0\"/>'}]}",
        "ornaments: {badge: [{shape: M0}]}",
    ],
)
def test_a_mistake_in_a_theme_has_its_line(tmp_path, wrong):
    place = only(problems(tmp_path, {"game.yaml": OWN, "themes/mine/theme.yaml": f"icon: oak\n{wrong}"})).place
    assert place.file.endswith("theme.yaml") and place.line == 2


def test_a_typo_in_css_has_its_line(tmp_path):
    css = "/* One\ntwo */\n.title {\n  colr: red;\n  margin: 3;\n  color: var(--acent);\n}\n"
    css += "@media screen { p { filter: blur(1px) } }"
    _, said = build(tmp_path, {"game.yaml": STYLED, "own.css": css})
    assert re.findall(r"own.css:(\d+)", said) == ["4", "5", "6"]
    assert "colr" in said and "Did you mean `--accent`?" in said


@pytest.mark.parametrize("name", bundled.theme_names())
def test_the_typesetter_understands_the_bundled_css(name):
    from generator.load.content.theme import bundled_theme
    from tests.printing.tools import typesetting_here

    with typesetting_here():
        from generator.pdf.typesetting.typesetter import css_faults

    style = replace(usual_style(), theme=bundled_theme(name), low_ink=True)
    assert css_faults("\n".join(style.print_css("cards layouts pages book kit"))) == []


@pytest.mark.parametrize(
    "value", ["var(--colour, green)", "var( --colour )", "var(--other, var(--colour, rgb(0 200 0)))"]
)
def test_a_variable_with_a_fallback_is_the_themes(tmp_path, value):
    path, _ = build(tmp_path, {"game.yaml": STYLED, "own.css": f".front .frame {{ background: {value} }}"})
    assert is_near(card_colour(path, 0, 30), RED)


def test_a_font_that_the_typesetter_cannot_load_is_an_error_at_its_line(tmp_path):
    font = (bundled.FONTS / "LilitaOne-Regular.ttf").read_bytes().replace(b"maxp", b"maxq", 1)
    _, said = build(
        tmp_path,
        {"game.yaml": "format: 1\ntitle: T\nfonts: [a.ttf]", "a.ttf": font.replace(b"hhea", b"hheb", 1)},
        status=1,
    )
    assert "a.ttf" in said and "game.yaml:3" in said


def test_anything_else_that_the_typesetter_logs_is_a_warning(tmp_path, monkeypatch):
    with typesetting_here():
        from weasyprint import HTML

    render, log = HTML.render, logging.getLogger("weasyprint")
    monkeypatch.setattr(HTML, "render", lambda *given, **named: log.warning("New trouble") or render(*given, **named))
    assert "New trouble" in build(tmp_path, {})[1]


def test_a_marker_colour_that_survives_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(ornaments, "_MARKED", re.compile(b"(no such operator)"))
    assert "could not be drawn" in build(tmp_path, {}, status=1)[1]


def test_an_ornament_is_drawn_in_a_box_with_round_corners(tmp_path):
    path, _ = build(tmp_path, {"game.yaml": STYLED, "own.css": ".art { border-radius: 3mm }"})
    assert card_colour(path, -24, -10)[0] > 200
