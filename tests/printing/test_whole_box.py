"""Exports of everything in a game's box."""

import csv
import json
from itertools import combinations

import pytest
from PIL import Image

from tests import pdfs
from tests.layouts.whole_box import PRINTS, whole_box
from tests.printing.tools import BLUE, GREEN, RED, is_near, run
from tests.support import edit

SITE = "https://example.org/"


def export(folder, to, *options):
    done = run("export", folder, "--to", to, "-o", folder.parent / "out", *options)
    return folder.parent / "out/trial" / to, done.stderr


def opened(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return [int(row["quantity"]) for row in csv.DictReader(file)]


def test_one_saved_object_lays_out_the_whole_box(tmp_path):
    game = whole_box(tmp_path, PRINTS.replace("    boxes:", "      lair: {layout: mat, audience: gm}\n    boxes:"))
    folder, _ = export(game, "tts", "--base-url", SITE)
    # Exporting one deck again must not take away a picture that the whole box uses.
    edit(game / "entries/card.yaml", "Copper", "Silver")
    export(game, "tts", "--base-url", SITE, "--deck", "boards")
    states = json.loads((folder / "trial.json").read_bytes())["ObjectStates"]
    assert [(one["Name"], one["Nickname"], one.get("Number") or len(one.get("DeckIDs", "1"))) for one in states] == [
        ("Custom_Tile", "Map", 1),
        *[("Custom_Tile", "Mat", 1)] * 2,
        *[("DeckCustom", "Starter", 4)] * 3,
        ("Custom_Tile_Stack", "Lit F1", 2),
        ("Custom_Tile", "Coin F2", 1),
        ("Custom_Tile", "Same F3", 1),
    ]
    assert sorted(path.parent.name for path in folder.glob("*/*.json")) == ["boards", "lamps", "map", "mat"]
    assert quantities(folder / "boards") == [6, 3, 3]

    def picture(address):
        return opened(folder / address.removeprefix(SITE))

    for tile in (states[0], states[6]):
        front, back = (picture(tile["CustomImage"][key]) for key in ("ImageURL", "ImageSecondaryURL"))
        point = front.width // 6, front.height // 2
        assert [is_near(side.getpixel(point), BLUE) for side in (front, back)] == [False, True]
        assert (tile["Hands"], tile["Transform"]["rotZ"]) == (False, 0)
    assert all(picture(sheet["FaceURL"]).width <= 4096 for sheet in states[3]["CustomDeck"].values())

    def footprint(state):
        """Its centre and size in millimetres. At scale 1, a poker card is 3.06 units tall, and a tile is 2."""
        at, unit = state["Transform"], 88.9 / 3.06
        if "CustomImage" not in state:
            return at["posX"] * unit, at["posZ"] * unit, 63.5 * at["scaleX"], 88.9 * at["scaleZ"]
        image, height = picture(state["CustomImage"]["ImageURL"]), 2 * at["scaleZ"] * unit
        return at["posX"] * unit, at["posZ"] * unit, height * image.width / image.height, height

    places = list(map(footprint, states))
    assert places[0][2:] == pytest.approx((300, 200), abs=0.2)
    for a, b in combinations(places, 2):
        assert abs(a[0] - b[0]) > (a[2] + b[2]) / 2 or abs(a[1] - b[1]) > (a[3] + b[3]) / 2


def test_boards_and_boxes_have_bleed_where_no_product_matches(tmp_path):
    folder, said = export(whole_box(tmp_path), "png", "--preset", "thegamecrafter")
    assert "warning" not in said
    mat = opened(folder / "mat/001-mat.png")
    assert mat.size == (1492, 1020)
    assert is_near(mat.getpixel((0, 0)), RED)
    assert is_near(opened(folder / "map/backs/back.png").getpixel((0, 0)), BLUE)
    assert [quantities(folder / name) for name in ("mat", "boards", "box")] == [[2], [6, 3, 3], [1]]

    art, guide = opened(folder / "box/001-box.png"), opened(folder / "box/cut-lines.png")

    def at(image, x, y):
        """The colour that many millimetres right of and above the net's corner."""
        return image.getpixel((round((x + 3.175) / 25.4 * 300), image.height - round((y + 3.175) / 25.4 * 300)))

    # The back's foot is cut 21 mm up, and it joins a white spine 73.5 mm across.
    assert all(is_near(at(art, 40, y), GREEN) for y in (22, 21, 18.2))
    assert not is_near(at(guide, 40, 21), GREEN)
    assert at(art, 74.5, 30) == (255, 255, 255)


def test_a_huge_board_is_drawn_coarser_and_not_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.outputs.exports.png._MOST_MEGAPIXELS", 1)
    folder, said = export(whole_box(tmp_path), "png", "--deck", "map")
    assert "“Map” is drawn at 103 dpi" in said
    assert opened(folder / "map/001-map.png").size == (1217, 811)


def test_a_shop_prints_every_copy_of_a_deck(tmp_path):
    folder, _ = export(whole_box(tmp_path), "shop", "--deck", "boards")
    assert quantities(folder / "boards") == [6, 3, 3, 3]
    fronts = pdfs.page_texts(folder / "boards/boards.pdf")[1::2]
    assert ["copper" in text.lower() for text in fronts] == [True] * 6 + [False] * 9
