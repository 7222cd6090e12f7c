"""`export`: what a print service or Tabletop Simulator would be given."""

import csv
import json
from pathlib import Path
from urllib.parse import unquote, urlparse

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from generator.model.sizes import Size
from generator.outputs.exports.png import file_name
from generator.outputs.exports.presets import PRESETS
from generator.outputs.exports.tts import grid_for
from tests import pdfs
from tests.printing.fonts import block_font
from tests.printing.tools import BLUE, GREEN, RED, game, is_near, numbered, picture, run
from tests.support import DATA, ROOT, edit, rulepress, tree

NOTICE = "Free to copy — not to sell."
DETAILS = {"game.yaml": f"format: 1\ntitle: Trial\ncredits:\n  authors: [Zoë]\n  notice: {NOTICE}\n"}
CREDITS = ("Trial by Zoë.", NOTICE, "game-icons.net, CC BY 3.0")
MIXED = [
    {"name": "Plain", "text": "F1", "copies": 3},
    {"name": "=1+1", "text": "F2", "back": "B2"},
    {"name": "[b]Bold;=2", "text": "F3"},
]


def export(folder, to, *options):
    """The folder of the deck `cards`."""
    run("export", folder, "--to", to, "-o", folder.parent / "my out#1", *options)
    return folder.parent / "my out#1" / folder.name / to / "cards"


def listed(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def opened(path):
    with Image.open(path) as image:
        image.load()
        return image


def saved_deck(folder, name="cards"):
    (state,) = json.loads((folder / f"{name}.json").read_bytes())["ObjectStates"]
    return state


def slot(state, card_id, side):
    """The picture that Tabletop Simulator would cut for one side of a card."""
    sheet = state["CustomDeck"][str(card_id // 100)]
    image = opened(Path(unquote(urlparse(sheet[f"{side}URL"]).path)))
    if side == "Back" and not sheet["UniqueBack"]:
        return image
    width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
    assert width.is_integer()
    assert height.is_integer()
    row, column = divmod(card_id % 100, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_png_is_trimmed_at_300_dpi_with_quantities_and_credits(tmp_path):
    folder = export(game(tmp_path, MIXED, DETAILS), "png")
    rows = listed(folder)
    assert [(row["name"], row["quantity"]) for row in rows] == [("Plain", "3"), ("'=1+1", "1"), ("[b]Bold;=2", "1")]
    assert '"[b]Bold;=2"' in (folder / "quantities.csv").read_text("utf-8")
    assert rows[0]["back"] == rows[2]["back"] != rows[1]["back"]
    pictures = {name: data for name, data in tree(folder).items() if name.endswith(".png")}
    assert set(pictures) == {row[side] for row in rows for side in ("front", "back")}
    assert len(set(pictures.values())) == 5
    for image in (opened(folder / name) for name in pictures):
        assert (image.size, image.mode) == ((750, 1050), "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert all(part in image.info["Copyright"] for part in CREDITS)
    assert all(part in (folder / "NOTICE.txt").read_text("utf-8") for part in CREDITS)


@pytest.mark.parametrize(
    ("preset", "size", "pixels"),
    [
        ("thegamecrafter", "poker", (825, 1125)),
        ("thegamecrafter", "bridge", (750, 1125)),
        ("thegamecrafter", "tarot", (900, 1500)),
        ("thegamecrafter", "mini", (600, 825)),
        ("thegamecrafter", "63x88mm", (825, 1125)),
        ("thegamecrafter", "52x87mm", (750, 1125)),
        ("makeplayingcards", "63x88mm", (816, 1110)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "bridge", (747, 1122)),
        ("makeplayingcards", "tarot", (897, 1497)),
        ("makeplayingcards", "mini", (597, 822)),
    ],
)
def test_presets_have_each_services_pixels_and_art_to_the_very_edge(tmp_path, preset, size, pixels):
    folder = game(tmp_path, numbered(1), {"art/red.png": picture(RED)}, "back: {image: art/red.png}")
    made = export(folder, "png", "--preset", preset, "--size", size)
    front, back = opened(made / "001-card.png"), opened(made / "backs/back.png")
    assert front.size == back.size == pixels
    assert all(is_near(colour, RED) for _, colour in back.getcolors())


def test_a_preset_matches_a_real_product_or_names_the_nearest(tmp_path):
    prints = """
        decks:
          cards: {name: Cards, entries: [card], size: index}
        tokens:
          oil: {name: Oil, size: 25mm, faces: [{name: Oil, value: '5'}]}
    """
    folder = game(tmp_path, numbered(1), {"prints.yaml": prints})
    arguments = "export", folder, "--to", "png", "-o", tmp_path / "out", "--preset"
    said = run(*arguments, "thegamecrafter", "--deck", "cards", status=1).stderr
    assert "nearest is its Tarot Deck: set the size to 69.85x120.65mm" in said
    assert "knows no such product at MakePlayingCards" in run(*arguments, "makeplayingcards", status=1).stderr
    assert not (tmp_path / "out").exists()
    said = run(*arguments, "thegamecrafter").stderr
    assert "Order it as: Large Circle Chit" in said
    assert "so it is left out" in said
    assert [opened(path).size for path in (tmp_path / "out").rglob("*.png")] == [(375, 375)]


def test_a_board_is_not_told_to_become_a_card(tmp_path):
    folder = game(tmp_path, numbered(1), settings="size: 254x254mm")
    said = run("export", folder, "--to", "png", "--preset", "thegamecrafter", "-o", tmp_path / "out", status=1).stderr
    assert "use --bleed in place of --preset" in said and "nearest" not in said


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_every_product_is_found_by_its_size_and_is_in_the_docs(preset):
    page = (ROOT / "docs/guides/exports.md").read_text("utf-8")
    for product in preset.products:
        assert preset.product("Cards", product.shape, product.size.turned) == product
        assert 3 <= product.bleed(product.size) <= 6
        assert f"| {product.name} | {product.size} | {product.pixels[0]} × {product.pixels[1]} |" in page


def test_a_preset_stands_landscape_cards_on_end_with_both_tops_at_one_edge(tmp_path):
    art = Image.new("RGB", (1200, 900), GREEN)
    art.paste(BLUE, (0, 0, 1200, 450))
    folder = game(
        tmp_path,
        [{"name": "Card", "text": "F1"}],
        settings="orientation: landscape, back: {image: back.png}",
    )
    art.save(folder / "back.png")
    made = export(folder, "png", "--preset", "thegamecrafter")
    front, back = opened(made / "001-card.png"), opened(made / "backs/back.png")
    assert front.size == back.size == (825, 1125)
    upright = opened(export(folder, "png", "--bleed") / "001-card.png")
    assert max(ImageStat.Stat(ImageChops.difference(front, upright.rotate(90, expand=True))).mean) < 3
    assert is_near(back.getpixel((800, 560)), BLUE)


def test_names_that_look_alike_make_four_files(tmp_path):
    files = {"game.yaml": "format: 1\ntitle: Trial\nfonts: [own.ttf]\n", "own.ttf": block_font("Trial Han", "火")}
    rows = [{"name": name} for name in ("Fire/Ice", "fire ice", "Fire Ice", "火")]
    made = tree(export(game(tmp_path, rows, files, "back: false"), "png"))
    names = ["001-fire-ice.png", "002-fire-ice.png", "003-fire-ice.png", "004-火.png"]
    assert sorted(name for name in made if name.endswith(".png")) == names
    assert len({made[name] for name in names}) == 4


@given(st.text() | st.sampled_from(["../../x", "CON", "a:b\\c", "𠀀" * 300, "...", ""]), st.integers(1, 10_000))
def test_a_file_name_is_safe_anywhere(name, number):
    made = file_name(number, 10_000, name)
    assert int(made[:5]) == number
    assert not set(made.removesuffix(".png")) & set('<>:"/\\|?*. \0')
    assert made.isprintable()
    assert len(made.encode()) < 200


def test_shop_runs_back_front_with_bleed_and_ends_with_the_notice(tmp_path):
    folder = export(game(tmp_path, MIXED, DETAILS), "shop")
    texts = pdfs.page_texts(folder / "cards.pdf")
    marks = [[word for word in text.split() if word in ("F1", "F2", "F3", "B2")] for text in texts]
    assert marks == [[], ["F1"]] * 3 + [["B2"], ["F2"], [], ["F3"], [], []]
    assert all(part in texts[-1].replace("- ", "-") for part in CREDITS)
    spans = [(row["quantity"], row["first page"], row["last page"]) for row in listed(folder)]
    assert spans == [("3", "1", "6"), ("1", "7", "8"), ("1", "9", "10"), ("1", "11", "12")]
    with pikepdf.open(folder / "cards.pdf") as pdf:
        assert all(part in str(pdf.docinfo.Subject) for part in CREDITS)
        for page in pdf.pages:
            assert [*map(float, page.TrimBox)] == pytest.approx([9, 9, 189, 261])
            assert [*map(float, page.BleedBox)] == [*map(float, page.MediaBox)] == pytest.approx([0, 0, 198, 270])


def test_shop_keeps_a_page_for_a_missing_back(tmp_path):
    folder = export(game(tmp_path, MIXED[1:], settings="back: false"), "shop", "--bleed", "0")
    assert [bool(text) for text in pdfs.page_texts(folder / "cards.pdf")] == [True, True, False, True, False, True]
    assert set(pdfs.page_sizes(folder / "cards.pdf")) == {(63.5, 88.9)}


def test_seventy_one_cards_make_two_sheets_with_no_seam_and_none_hidden(tmp_path):
    def colour(number):
        return 40 + 25 * (number % 8), 20 + 25 * (number // 8), 90

    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><rect width="5" height="7" fill="rgb{}"/></svg>'
    files = {f"art/{n}.svg": art.format(colour(n)) for n in range(71)}
    rows = [{"name": f"Card {n}", "image": f"art/{n}.svg", "back": f"![](art/{n}.svg)"} for n in range(71)]
    state = saved_deck(export(game(tmp_path, rows, files), "tts", "--size", "mini"))
    assert state["Name"] == "DeckCustom"
    assert len(state["CustomDeck"]) == 2
    assert state["DeckIDs"] == [card["CardID"] for card in state["ContainedObjects"]]
    assert [card["Nickname"] for card in state["ContainedObjects"]] == [row["name"] for row in rows]
    assert len(set(state["DeckIDs"])) == 71
    for card_id in state["DeckIDs"]:
        sheet = state["CustomDeck"][str(card_id // 100)]
        assert card_id % 100 < sheet["NumWidth"] * sheet["NumHeight"] - 1
    for number in (0, 20, 35, 36, 70):
        face, back = (slot(state, state["DeckIDs"][number], side) for side in ("Face", "Back"))
        assert face.getpixel((face.width // 2, face.height // 2)) == colour(number)
        assert [found for _, found in back.getcolors()] == [colour(number)]


@given(st.integers(1, 69), st.integers(10, 1200), st.integers(10, 1200))
def test_a_sheet_keeps_within_the_simulators_limits(count, width, height):
    grid = grid_for(count, Size(width, height))
    assert count < grid.columns * grid.rows
    assert 2 <= grid.columns <= 10
    assert 2 <= grid.rows <= 7
    assert max(grid.columns * grid.cell[0], grid.rows * grid.cell[1]) <= 4096


def test_a_saved_object_has_copies_names_credits_and_the_given_address(tmp_path):
    folder = export(game(tmp_path, MIXED, DETAILS), "tts", "--base-url", "https://example.org/my games")
    state = saved_deck(folder)
    ((number, sheet),) = state["CustomDeck"].items()
    assert [card - 100 * int(number) for card in state["DeckIDs"]] == [0, 0, 0, 1, 2]
    assert [card["Nickname"] for card in state["ContainedObjects"]][2:] == ["Plain", "=1+1", "(b)Bold;=2"]
    assert all(part in state["Description"] for part in CREDITS)
    for side in ("FaceURL", "BackURL"):
        base, _, name = sheet[side].rpartition("/")
        assert base == "https://example.org/my%20games/cards"
        assert opened(folder / name).mode == "RGB"


def test_one_card_is_not_a_deck_and_tokens_keep_their_shape(tmp_path):
    folder = game(tmp_path, numbered(1))
    with (folder / "prints.yaml").open("a") as file:
        file.write("tokens:\n  oil: {name: Oil, size: 25mm, faces: [{name: Oil, value: '5', copies: 2}]}\n")
    made = export(folder, "tts")
    card, tokens = saved_deck(made), saved_deck(made.with_name("oil"), "oil")
    assert (card["Name"], slot(card, card["CardID"], "Face").size) == ("Card", (750, 1050))
    ((number, sheet),) = tokens["CustomDeck"].items()
    assert (tokens["DeckIDs"], sheet["Type"]) == ([100 * int(number)] * 2, 4)


def test_no_two_decks_or_versions_share_a_sheet_id(tmp_path):
    prints = "decks:\n  cards: {name: Cards, entries: [card]}\n  twin: {name: Cards, entries: [card]}\n"
    folder = game(tmp_path, [{"name": "Old"}], {"prints.yaml": prints})
    made = export(folder, "tts")
    ids = [*saved_deck(made)["CustomDeck"], *saved_deck(made.with_name("twin"), "twin")["CustomDeck"]]
    assert list(saved_deck(export(folder, "tts", "--deck", "cards"))["CustomDeck"]) == ids[:1]
    edit(folder / "entries/card.csv", "Old", "New")
    ids += saved_deck(export(folder, "tts", "--deck", "cards"))["CustomDeck"]
    assert len(set(ids)) == 3


def test_exporting_again_replaces_only_what_was_asked_for(tmp_path):
    prints = "decks:\n  cards: {name: Cards, entries: [card.c0]}\n  more: {name: More, entries: [card.c1]}\n"
    folder = game(tmp_path, [{"name": "Old"}, {"name": "Other"}], {"prints.yaml": prints})
    shop, made = export(folder, "shop"), export(folder, "png").parent
    (made / "cards/mine.txt").write_text("Mine")
    edit(folder / "entries/card.csv", "Old", "New")
    export(folder, "png", "--deck", "cards")
    assert sorted(path.name for path in made.glob("*/0*")) == ["001-new.png", "001-other.png"]
    edit(folder / "prints.yaml", "  more", "  # more")
    export(folder, "png")
    assert [path.name for path in made.iterdir()] == ["cards"]
    assert (made / "cards/mine.txt").exists()
    assert (shop / "cards.pdf").exists()


def test_worker_processes_give_the_same_bytes(tmp_path):
    arguments = "export", game(tmp_path, MIXED), "--to", "tts", "--base-url", "https://example.org/", "-o"
    rulepress(*arguments, tmp_path / "workers", "--no-cache")
    run(*arguments, tmp_path / "here")
    assert tree(tmp_path / "workers") == tree(tmp_path / "here") != {}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--to png --deck mves", "Did you mean `moves`?"),
        ("--to tts --preset thegamecrafter", "--preset is for --to png"),
        ("--to png --base-url https://example.org", "--base-url is for --to tts"),
        ("--to tts --base-url example.org", "not the address of a folder"),
        ("--to pod --deck moves", "--deck is for --to png and --to shop and --to tts"),
        ("--to tts --bleed 3mm", "--bleed is for --to png and --to shop."),
        ("--to png --preset thegamecrafter --bleed 3mm", "sets the bleed"),
    ],
)
def test_wrong_usage_is_explained(tmp_path, options, said):
    assert said in run("export", DATA / "lighthouse", "-o", tmp_path / "o", *options.split(), status=2).stderr
    assert not (tmp_path / "o").exists()


@pytest.mark.parametrize(("files", "said"), [({"prints.yaml": "{}"}, "has no decks"), ({}, "cannot be fitted")])
def test_an_export_that_fails_writes_nothing(tmp_path, files, said):
    folder = game(tmp_path, [{"name": "Endless " * 200}], files)
    assert said in run("export", folder, "--to", "tts", "-o", tmp_path / "o", status=1).stderr
    assert not (tmp_path / "o").exists()


def test_a_picture_too_large_to_hold_is_refused(tmp_path):
    folder = game(tmp_path, numbered(1), settings="size: 900x900mm")
    assert "40 megapixels" in run("export", folder, "--to", "png", "-o", tmp_path / "o", status=1).stderr


def shaped(tmp_path, shape, size):
    layout = f"piece: {{size: {size}, shape: {shape}, boxes: {{ground: {{at: full, fill: '#e60000'}}}}}}"
    return game(tmp_path, numbered(2), {"layouts.yaml": layout}, "layout: piece, back: {layout: piece}")


@pytest.mark.parametrize(
    ("shape", "size", "pixels", "kind"),
    [("circle", "3.5x3.5in", (1125, 1125), 4), ("hexagon", "3.25x3.75in", (1200, 1050), 2)],
)
def test_circles_and_hexagons(tmp_path, shape, size, pixels, kind):
    folder = shaped(tmp_path, shape, size)
    plain = opened(export(folder, "png") / "001-card.png")
    assert [plain.getpixel(point)[3] for point in ((20, 20), (plain.width // 2, 20))] == [0, 255]
    upload = opened(export(folder, "png", "--preset", "thegamecrafter") / "001-card.png")
    assert (upload.size, upload.mode) == (pixels, "RGB")
    assert all(is_near(colour, RED) for _, colour in upload.getcolors())
    state = saved_deck(export(folder, "tts"))
    face = slot(state, state["DeckIDs"][0], "Face")
    assert [sheet["Type"] for sheet in state["CustomDeck"].values()] == [kind]
    assert face.width == face.height
    assert is_near(face.getpixel((5, face.height // 2)), RED)
    assert "has no credits card" in run("export", folder, "--to", "shop", "-o", tmp_path / "shop").stderr
    assert len(pdfs.page_sizes(tmp_path / "shop/trial/shop/cards/cards.pdf")) == 4
