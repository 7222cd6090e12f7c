"""`translate`, and what is made of the file that it writes."""

import gettext
import io
import shutil

import polib
import pytest
from click.testing import CliRunner

from generator import cli
from generator.diagnostics import Report
from generator.load import limits
from generator.load.translations import load_languages
from generator.model.prints import Deck
from generator.model.text import Link, walk
from tests.languages.translating import FRENCH, GAME, GREEK, entries, ferry, spelled_in, translate
from tests.support import DATA, ROOT, edit, write_game

TAKE = next(text for text in FRENCH if text.startswith("Take"))


def run(*arguments, status=0):
    done = CliRunner().invoke(cli.rulepress, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def loaded(game, **options):
    games = load_languages(game, report := Report(), **options)
    assert not report.failed, "\n".join(map(str, report))
    return games


def errors(game):
    load_languages(game, report := Report())
    return [one for one in report if one.severity == "error"]


def test_each_text_has_its_place_and_context(tmp_path):
    game = write_game(tmp_path / "ferry", GAME)
    assert "0 translated" in run("translate", game, "fr")
    found = entries(game)
    assert (found["It spins."].msgctxt, found["It spins."].comment) == ("boat: text", "Coracle")
    assert found["It spins."].occurrences == [("entries/boat.csv", "3")]
    assert found["Wade across"].occurrences == [("rules/01-river.md", "17")]
    assert found["Wade across"].comment == "under “Low water”"
    assert found["The river is a serpent."].comment == "for the GM only"
    assert not {"3", "1", "{{ name }}", "plain", "Search the rules"} & found.keys()


def test_gettext_can_use_it_and_a_second_run_changes_nothing(tmp_path):
    game = ferry(tmp_path)
    path = game / "translations/fr.po"
    before = path.read_bytes()
    run("translate", game, "FR")
    assert path.read_bytes() == before
    compiled = gettext.GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary()))
    assert compiled.pgettext("boat: name", "Barge") == "Péniche"


def test_earlier_work_is_kept_and_stale_work_is_marked_and_not_used(tmp_path):
    game = ferry(tmp_path)
    edit(
        game / "translations/fr.po",
        'msgctxt "boat: name"\nmsgid "Barge"',
        '# Ask Zoé\nmsgctxt "boat: name"\nmsgid "Barge"',
    )
    edit(game / "entries/boat.csv", "to cross.", "to cross twice.")
    edit(game / "rules/01-river.md", "> [!GM]\n> The river is a serpent.\n", "")
    assert "1 stale" in run("translate", game, "fr")
    run("translate", game, "fr")
    found = entries(game)
    stale = found["Pay {{ values.toll }} to cross twice."]
    assert stale.fuzzy
    assert (stale.previous_msgid, stale.msgstr) == (
        "Pay {{ values.toll }} to cross.",
        "Payez {{ values.toll }} pour traverser.",
    )
    assert (found["Barge"].msgstr, found["Barge"].tcomment) == ("Péniche", "Ask Zoé")
    assert found["The river is a serpent."].obsolete
    assert loaded(game)[1].entries["boat"]["barge"].text.plain == "Pay 3 to cross twice."
    write_game(game, GAME)
    run("translate", game, "fr")
    back = entries(game)["The river is a serpent."]
    assert (back.obsolete, back.fuzzy, back.msgstr) == (False, False, "Le fleuve est un dragon.")


def test_look_ups_links_and_tests_survive(tmp_path):
    english, french = loaded(ferry(tmp_path))
    (chapter,) = french.chapters
    assert chapter.title == "Le Fleuve"
    assert "Prenez la Péniche et payez un coquillage. Une traversée vaut 4,47 en moyenne." in chapter.prose.plain
    targets = [str(node.target) for node in walk(chapter.prose.nodes) if isinstance(node, Link)]
    assert targets == ["boat.barge", "river.low-water"]
    assert french.names.keys() == english.names.keys()
    assert {name: [one.id for one in deck.entries] for name, deck in french.prints.items()} == {
        "boats": ["barge", "coracle"], "slow": ["barge"], "by-oak": ["barge"], "by-reed": ["coracle"]
    }  # fmt: skip
    assert french.prints["by-oak"].name == "By\xa0: Chêne"


def test_untranslated_text_falls_back_with_a_count(tmp_path):
    game = ferry(tmp_path)
    found = polib.pofile(str(game / "translations/fr.po"))
    assert f"{len(found.untranslated_entries())} of {len(found)} texts are untranslated" in run("check", game)
    assert loaded(game)[1].entries["boat"]["coracle"].text.plain == "It spins."


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{{ values.coin }}", "{{ valeurs.monnaie }}", "`{{ valeurs.monnaie }}` is not in the original"),
        ("{{ mean cross }}", "4,47", "lacks `{{ mean cross }}`"),
        ("{{ mean cross }}", "{{ mean cross }", "lacks `{{ mean cross }}`"),
        ("[[barge]]", "[[péniche]]", "has `[[péniche]]`, and lacks `[[barge]]`"),
        ("moyenne", "[[moyenne]]", "nothing has the id `moyenne`"),
        ("moyenne", "{{ boat.barge.plot }}", "is not in the original"),
        ("moyenne", "![carte](../outside.png)", "outside the game's folder"),
        ("moyenne", "漢", "no font has"),
        ("moyenne", "x" * limits.VALUE_CHARACTERS, "over the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_translation_is_an_error_at_its_line(tmp_path, old, new, said):
    game = ferry(tmp_path, FRENCH | {TAKE: FRENCH[TAKE].replace(old, new)})
    (error,) = errors(game)
    assert said in error.message
    assert error.place.file.endswith("fr.po")
    assert (
        (game / "translations/fr.po").read_text("utf-8").split("\n")[error.place.line - 1].startswith('msgstr "Prenez')
    )


@pytest.mark.parametrize("line", ['msgstr "Péniche', 'msgstr "la "Péniche""', "msgstr “Péniche”", "<<<<<<< HEAD"])
def test_a_damaged_file_is_an_error_and_is_left_alone(tmp_path, line):
    game = ferry(tmp_path)
    edit(path := game / "translations/fr.po", 'msgstr "Péniche"', line)
    before = path.read_bytes()
    (error,) = errors(game)
    assert error.place.source == line
    assert "fr.po" in run("translate", game, "fr", status=1)
    assert path.read_bytes() == before


def test_a_file_as_other_programs_save_it(tmp_path):
    game = ferry(tmp_path)
    po = polib.pofile(str(game / "translations/fr.po"), wrapwidth=30)
    (game / "translations/fr.po").unlink()
    (game / "translations/fr_CA.po").write_bytes(
        ("\ufeff" + str(po) + '\n#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "c"\n').replace("\n", "\r\n").encode()
    )
    (game / "translations/fr_CA.mo").write_bytes(po.to_binary())
    french = loaded(game)[1]
    assert (french.folder, french.title) == ("ferry/lang/fr-CA", "Le Bac")
    assert "Prenez la Péniche" in french.chapters[0].prose.plain
    assert "fr_CA.po" in run("translate", game, "fr-ca")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('#note\nmsgctxt "boat: name"\nmsgid "Barge"\nmsgstr "Péniche"', "Péniche"),
        ('#:boat.csv:2\n#.x\n#\tnote\n#\nmsgctxt"boat: name"msgid"Barge"msgstr"Péniche"', "Péniche"),
        ('msgctxt\n"boat: name"\nmsgid "Bar" "ge"\n\f\nmsgstr\n\t"Péni"  "che" # a "note', "Péniche"),
        ('#,fuzzy\nmsgctxt "boat: name"\nmsgid "Barge"\nmsgstr "Péniche"', "Barge"),
        ('#,c-format,fuzzy\n#|msgid "Bar"\n#|"que"\nmsgctxt "boat: name"\nmsgid "Barge"\nmsgstr "Péniche"', "Barge"),
        ('#~msgctxt "boat: name"\n#~msgid "Barge"\n#~msgstr "Péniche"', "Barge"),
        ('msgctxt "boat: name"\nmsgid "Barge"\nmsgstr "P\\303\\251n\\x69\\\nsse"', "Pénisse"),
        ('msgctxt "boat: name"\nmsgid "Barge"\nmsgstr "a\\\\\\"b\\\\101"', 'a\\"b\\101'),
        (
            'domain "x"\nmsgid "a"\nmsgid_plural "b"\nmsgstr [0] "c"\nmsgstr[ 1 ] "d"\n'
            'msgctxt "boat: name"\nmsgid "Barge"\nmsgstr "Péniche"',
            "Péniche",
        ),
        *(
            (f'# one{end}two\nmsgctxt "boat: name"\nmsgid "Barge"\nmsgstr "Grande{end}péniche"', "Grande péniche")
            for end in "\u2028\u2029\x85"
        ),
    ],
)
def test_whatever_msgfmt_takes_is_read_and_survives_an_update(tmp_path, typed, name):
    game = write_game(tmp_path / "ferry", GAME | {"translations/fr.po": typed.encode()})
    assert loaded(game)[1].entries["boat"]["barge"].name == name
    run("translate", game, "fr")
    assert ("note" in (game / "translations/fr.po").read_text("utf-8")) == ("note" in typed)
    assert loaded(game)[1].entries["boat"]["barge"].name == ("Péniche" if "#~" in typed else name)


@pytest.mark.parametrize("typed", ['msgstr "a"', '"a"', "msgid", 'msgid "a"\nmsgid "b"', 'msgctxt "a"\nmsgstr "b"'])
def test_a_keyword_out_of_place_is_an_error_at_its_line(tmp_path, typed):
    (error,) = errors(write_game(tmp_path / "ferry", GAME | {"translations/fr.po": f"# Notes\n{typed}\n"}))
    assert ("out of place" in error.message, error.place.source) == (True, typed.split("\n")[-1])


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("Deal {n} damage to each foe in the front row, then draw a card and gain one coin.", "damage", "wounds"),
        ("Gain {n}.", "Gain", "Lose"),
        ("{n}" + "ειςτηνπολιν" * 7 + "αβγ", "αβγ", "δεζ"),
    ],
    ids=["long", "short", "no spaces"],
)
@pytest.mark.parametrize("inserted", ["", "Extra,Unheard of\n"], ids=["in place", "moved down"])
def test_a_word_changed_in_each_of_500_cards_leaves_each_its_own_translation(tmp_path, text, old, new, inserted):
    rows = "".join(f'Card {n},"{text.format(n=n)}"\n' for n in range(500))
    game = write_game(tmp_path / "game", {"kinds.yaml": "card: {}", "entries/card.csv": f"name,text\n{rows}"})
    translate(game, "fr", lambda english: f"{english} (fr)")
    write_game(game, {"entries/card.csv": f"name,text\n{inserted}{rows.replace(old, new)}"})
    assert "500 stale" in run("translate", game, "fr")
    stale = {entry.msgid: entry.msgstr for entry in entries(game).values() if entry.fuzzy}
    assert stale == {text.format(n=n).replace(old, new): f"{text.format(n=n)} (fr)" for n in range(500)}


def test_a_translation_cannot_lift_a_secret_out_of_its_block(tmp_path):
    hidden = {"The river is a serpent.": "Un.\n\nLe fleuve est un dragon.\n\n# Dragon"}
    game = ferry(tmp_path, FRENCH | hidden)
    assert not any(word in repr(loaded(game)[1]).lower() for word in ("dragon", "serpent", "espion", "spy"))
    assert "dragon" in loaded(game, audience="gm")[1].chapters[0].prose.plain


def test_a_translation_cannot_link_to_what_is_the_gms(tmp_path):
    secret = {"rules/02-truth.md": "---\naudience: gm\n---\n# The Truth\n"}
    (error,) = errors(ferry(tmp_path, FRENCH | {"Wade across": "Voir [[truth]]"}, **secret))
    assert "[[truth]]" in error.place.source


def test_limits_and_containment(tmp_path):
    game = ferry(tmp_path)
    path = game / "translations/fr.po"
    outside = shutil.move(path, tmp_path / "outside.po")
    path.symlink_to(outside)
    assert "leads outside" in errors(game)[0].message
    assert "leads outside" in run("translate", game, "fr", status=1)
    path.unlink()
    path.write_text(str(outside))
    assert "not in the form" in errors(game)[0].message
    path.write_text("#" * (limits.TEXT_BYTES + 1))
    assert "over the limit" in errors(game)[0].message
    for number in range(limits.LANGUAGES):
        (game / f"translations/de-{number}.po").touch()
    assert "50 translations" in errors(game)[0].message
    assert "not a language code" in run("translate", game, "../fr", status=2)
    assert "already in" in run("translate", game, "en", status=2)


@pytest.mark.parametrize(
    "folder",
    [ROOT / "content/power-grab", *(DATA / name for name in ("tide-and-cinder", "illustrated", "dice-box"))],
    ids=lambda folder: folder.name,
)
def test_a_whole_game_keeps_its_shape(tmp_path, folder):
    game = shutil.copytree(folder, tmp_path / folder.name)
    translate(game, "el", spelled_in(GREEK))
    original, greek = loaded(game)

    def shape(game):
        decks = {name: [one.id for one in deck.entries] for name, deck in game.prints.items() if isinstance(deck, Deck)}
        odds = {name: roll.odds({}).scores for name, roll in game.rolls.items()}
        return list(game.names), list(game.prints), decks, odds, game.icons

    assert shape(greek) == shape(original)
    assert not [name for name in greek.names.values() if name.isascii() and any(map(str.isalpha, name))]
