"""The words, numbers and order that go with a game's `language`."""

import re

import pytest

from generator import bundled
from generator.diagnostics import Report
from generator.load.content.words import english, shipped, usual_words
from generator.load.game import load_game
from generator.load.translations import load_languages
from generator.model.languages import direction
from generator.model.names import filing_key, initial, plural
from tests.languages.translating import FRENCH, GAME, entries, ferry, translate
from tests.support import write_game

SHIPPED = ("fr", "de", "es")


def game_in(folder, language, **files):
    game = load_game(
        write_game(folder, GAME | {"game.yaml": f"{GAME['game.yaml']}language: {language}\n"} | files),
        report := Report(),
    )
    assert game, "\n".join(map(str, report))
    return game


@pytest.mark.parametrize("language", SHIPPED)
def test_each_language_has_every_key_with_the_same_placeholders(language):
    def placeholders(texts):
        return {key: sorted(re.findall(r"\{[\w-]+\}", text)) for key, text in texts.items()}

    assert placeholders(shipped(language)) == placeholders(english())
    assert "Model-translated" in (bundled.TEMPLATES / f"words/translations/{language}.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("language", "meaning"),
    [
        ("en", "Roll 2 six-sided dice and take the highest"),
        ("fr", "Lancez 2 dés à six faces et prenez le plus élevé"),
        ("de-AT", "Wirf 2 Würfel mit sechs Seiten und nimm den höchsten"),
        ("es", "Tira 2 dados de seis caras y toma el más alto"),
    ],
)
def test_dice_are_described_in_the_language(tmp_path, language, meaning):
    game = game_in(tmp_path, language)
    assert game.rolls["cross"].meaning(game.words) == meaning


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", ">99.9%"), ("fr", ">99,9\xa0%"), ("es-MX", ">99.9%"), ("it", ">99,9%"), ("tr", ">%99,9"), ("xx", ">99.9%")],
)
def test_numbers(language, written):
    assert usual_words(language).number(">99.9%") == written


def test_a_chart_has_no_decimal_points_in_french(tmp_path):
    chart = game_in(tmp_path, "fr").chapters[0].prose.nodes[-1]
    assert (chart.measured, chart.rows[0].cells[0].text) == ("Moyenne\xa0: 4,47", "3\xa0%")


def test_the_games_own_words_win(tmp_path):
    own = "cards: Sorts\ndecimal-mark: ·\nplayers: '{count} mages'\nroll-do-roll: jetez {pool}\n"
    game = game_in(tmp_path, "fr", **{"words.yaml": own})
    assert (game.words("cards"), game.words("rules"), game.words.number("1.5")) == ("Sorts", "Règles", "1·5")
    assert game.words("players", count=1) == "1 mages"
    assert game.rolls["cross"].meaning(game.words).startswith("Jetez 2 dés")


def test_the_games_own_words_are_translated_and_so_are_ours_where_none_are_shipped(tmp_path):
    game = ferry(tmp_path, FRENCH | {"Fleet": "Flotte"}, **{"words.yaml": "cards: Fleet\nodds: Luck\n"})
    translate(game, "pl", lambda text: {"Rules": "Zasady", "{count} cards": "kart: {count}"}.get(text, ""))
    _, french, polish = load_languages(game, Report())
    assert (french.words("cards"), french.words("odds")) == ("Flotte", "Chances")
    assert (polish.words("rules"), polish.words("box-count", count=3)) == ("Zasady", "kart: 3")
    assert "Search the rules" in entries(game, "pl")


def test_counted_words_take_the_languages_forms(tmp_path):
    own = "players: '{count} graczy'\nplayers-one: jeden gracz\nplayers-few: '{count} gracze'\n"
    words = game_in(tmp_path, "pl", **{"words.yaml": own}).words
    assert [words("players", count=count) for count in (1, "2–4", 5, 22)] == [
        "jeden gracz",
        "2–4 gracze",
        "5 graczy",
        "22 gracze",
    ]
    assert [usual_words(code)("box-count", count=0) for code in ("fr", "en")] == ["0 carte", "0 cards"]


@pytest.mark.parametrize(
    ("code", "one", "several"),
    [
        ("fr", "Bateau à voile", "Bateaux à voile"),
        ("fr", "Animal", "Animaux"),
        ("es", "Poción", "Pociones"),
        ("de", "Waffe", "Waffen"),
        ("de", "Zauber", "Zauber"),
        ("he", "קלף", "קלף"),
    ],
)
def test_plurals_of_names(code, one, several):
    assert plural(one, code) == several


@pytest.mark.parametrize(
    ("code", "names", "letters"),
    [
        ("es", ["Nube", "El Ñandú", "Oso"], "NÑO"),
        ("sv", ["Apa", "Zon", "Åra", "Älg", "Örn"], "AZÅÄÖ"),
        ("de", ["Ärger", "Der Arm", "Zorn"], "AAZ"),
        ("fr", ["L’Épée", "Œil", "Or"], "EOO"),
    ],
)
def test_sorting(code, names, letters):
    assert sorted(set(names), key=lambda name: filing_key(name, code)) == names
    assert "".join(initial(filing_key(name, code), code) for name in names) == letters


@pytest.mark.parametrize(
    ("way", "codes"),
    [
        ("rtl", "ar ckb dv fa he ps sd ug ur yi ar-EG HE-il az-Arab pa-PK uz-AF ks syr nqo ff-Adlm iw arz prs ur-Aran"),
        ("ltr", "en en-GB fr ja az pa ku uz ff sd-Deva sd-IN ar-Latn ug-Cyrl de-1996 xx"),
    ],
)
def test_a_languages_script_decides_its_direction(way, codes):
    assert {code: direction(code) for code in codes.split()} == dict.fromkeys(codes.split(), way)
