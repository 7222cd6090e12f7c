"""Every character is drawn by a bundled font or the game's own, or else is reported."""

import pytest

from generator.model.look import bundled_fonts
from tests import pdfs
from tests.printing.fonts import block_font
from tests.printing.tools import colour_at, deck, game, run


def foreign(path):
    families = tuple(font.family.replace(" ", "") for font in bundled_fonts())
    return {name for name in pdfs.fonts(path) if not name.replace("-", "").startswith(families)}


def test_a_character_that_no_font_has_is_an_error(tmp_path):
    _, said = deck(tmp_path, [{"name": "Ember", "text": "It means 火."}], status=1)
    for part in ("火 (U+706B)", "“Ember”", "--font", "cards.csv:2:"):
        assert part in said


def test_a_declared_font_that_lacks_a_character_is_no_excuse(tmp_path):
    files = {"game.yaml": "format: 1\ntitle: Trial\nfonts: [own.ttf]\n", "own.ttf": block_font("Trial Han", "火")}
    said = run(
        "build", game(tmp_path, [{"name": "Wave", "text": "火水"}], files), "-o", tmp_path / "o", status=1
    ).stderr
    assert "no font has 水 (U+6C34), used in “Wave”" in said
    assert "`fonts`" in said


@pytest.mark.parametrize("theme", ["comic", "classic"])
def test_a_games_own_font_sets_another_script(tmp_path, theme):
    files = {
        "game.yaml": f"format: 1\ntitle: 山\ntheme: {theme}\nfonts: [fonts/own.ttf]\n",
        "fonts/own.ttf": block_font("Trial Han", "火水山木"),
    }
    folder = game(tmp_path, [{"name": "火", "text": "Cool: **水** and " + "木" * 60}], files)
    run("build", folder, "--only", "decks", "--paper", "a4", "-o", tmp_path / "o")
    path = tmp_path / "o/trial/decks/cards-a4.pdf"
    assert {name.replace("-", "")[:8] for name in foreign(path)} == {"TrialHan"}
    assert pdfs.text(path).count("木") == 60
    image, words = pdfs.images(path)[0], {word.text: word for word in pdfs.page_words(path)[0]}
    assert all(max(colour_at(image, complex(*words[character].centre))) < 150 for character in "火水")


def test_a_font_named_like_a_bundled_one_still_supplies_what_that_lacks(tmp_path):
    (tmp_path / "own.ttf").write_bytes(block_font("Atkinson Hyperlegible Next", "火"))
    path, _ = deck(tmp_path, [{"name": "Ember", "text": "It means 火."}], "--font", tmp_path / "own.ttf")
    assert "火" in pdfs.text(path)


def test_symbols_code_and_svg_text_borrow_no_system_font(tmp_path):
    label = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 60"><text y="30" font-family="Arial">Map</text></svg>'
    )
    (tmp_path / "map.svg").write_text(label)
    path, _ = deck(tmp_path, [{"name": "Жар ★", "text": "≥ ♥ → Ω `code` ***both***", "image": "map.svg"}])
    assert foreign(path) == set()
    assert all(text in pdfs.text(path) for text in ("Жар", "★", "≥", "♥", "→", "Ω", "code", "both", "Map"))


def test_every_pdf_of_a_game_embeds_bundled_fonts_alone(lighthouse_output):
    paths = list(lighthouse_output.rglob("*-a4.pdf"))
    assert {path.parent.name for path in paths} == {"lighthouse", "decks", "handouts"}
    for path in paths:
        assert pdfs.fonts(path)
        assert foreign(path) == set()
