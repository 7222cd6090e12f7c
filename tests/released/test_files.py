"""Each command writes its files where it did."""

import csv
import json

from tests import pdfs
from tests.released.frozen import EXAMPLES, GAME, TEMPLATES, absent, absent_from_pdf, promised, unwritten
from tests.released.upgrading import upgraded
from tests.support import rulepress, tree

PATHS = promised("paths.yaml")


def exported(tmp_path, to, *options):
    """The deck's folder, under the default output folder, once what every format has is checked."""
    rulepress("export", GAME, "--to", to, "--deck", "express", *options, cwd=tmp_path)
    folder = tmp_path / "output" / GAME.name / to / "express"
    assert unwritten(PATHS["export"][to], folder) == []
    assert "Photocopy freely." in (folder / "NOTICE.txt").read_text("utf-8")
    return folder


def test_build_and_kit(built):
    assert unwritten(PATHS["build"] + PATHS["kit"], built.parent) == []


def test_build_makes_a4_and_letter_unless_told(samples):
    names = [f"{name}-{paper}.pdf" for name in ("decks/hand", "handouts/variables") for paper in ("a4", "letter")]
    assert unwritten(names, samples) == []


def test_export_png(tmp_path):
    folder = exported(tmp_path, "png", "--preset", "thegamecrafter")
    row = next(csv.DictReader((folder / "quantities.csv").read_text("utf-8-sig").splitlines()))
    assert row.items() >= {"name": "Gilded Invitation", "quantity": "1", "front": "001-gilded-invitation.png"}.items()
    assert (folder / row["back"]).is_file()


def test_export_shop(tmp_path):
    folder = exported(tmp_path, "shop")
    assert absent_from_pdf(["Gilded Invitation", "Return unopened", "Photocopy freely"], folder / "express.pdf") == []


def test_export_tts(tmp_path):
    folder = exported(tmp_path, "tts", "--base-url", "https://example.org/tts/")
    deck = json.loads((folder / "express.json").read_bytes())["ObjectStates"][0]
    assert {card["Nickname"] for card in deck["ContainedObjects"]} >= {"Gilded Invitation", "Dizzy Spiral"}
    pictures = [sheet[side] for sheet in deck["CustomDeck"].values() for side in ("FaceURL", "BackURL")]
    assert pictures
    assert unwritten([url.removeprefix("https://example.org/tts/") for url in pictures], folder.parent) == []


def test_deck_in_the_classic_theme_of_the_released_templates(tmp_path):
    columns = "--map", "name=Spell", "--map", "text=Effect", "--map", "text=Range"
    templates = upgraded(TEMPLATES, tmp_path / "templates")
    look = "--title", "Grimoire", "--theme", "classic", "--templates", templates, "--ink", "low", "--numbered"
    font = "--font", GAME / "fonts" / "MothDisplay-Regular.ttf"
    rulepress(
        "deck", EXAMPLES / "spells.csv", "-o", tmp_path / "cards.pdf", "--size", "63x88mm", *columns, *look, *font
    )
    words = ["Frostbite", "Numbs fingers", "Range", "Touching distance", "Cantrip", "Grimoire"]
    assert absent_from_pdf(words, tmp_path / "cards.pdf") == []


def test_calibrate(tmp_path):
    rulepress("calibrate", "--paper", "a4", "--flip", "short", "--back-offset", "2,-1", cwd=tmp_path)
    assert absent(["back-offset"], pdfs.text(tmp_path / "calibration.pdf")) == []


def test_new(tmp_path):
    rulepress("new", tmp_path / "fresh")
    assert unwritten(PATHS["new"], tmp_path / "fresh") == []


def test_new_from_a_game_and_its_schemas_in_the_default_place(tmp_path):
    rulepress("new", tmp_path / "copy", "--from", GAME)
    rulepress("schema", tmp_path / "copy")
    assert unwritten(tree(GAME), tmp_path / "copy") == []
    assert unwritten(promised("schemas.yaml"), tmp_path / "copy" / ".schema") == []


def test_the_unchanged_game_keeps_its_secret_prints_for_the_gm(tmp_path):
    names = [f"{GAME.name}/handouts/{name}-a4.pdf" for name in ("confessions", "licence-filled", "rivals")]
    for audience in ("players", "gm"):
        rulepress("build", GAME, "--only", "handouts", "--paper", "a4", "--audience", audience, cwd=tmp_path)
    assert unwritten(names, tmp_path / "output") == names
    assert unwritten(names, tmp_path / "output-gm") == []
