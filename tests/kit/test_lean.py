"""The lean kit and the full one: what each holds, what it says, and how much cutting it takes."""

import re
import shutil

import pytest
from PIL import ImageStat

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.kit.cutting import straight_cuts
from generator.outputs.kit.order import kit_of
from tests import pdfs
from tests.kit.games import SECRETS, crewed
from tests.kit.reading import SLIP, extracted, has, kind_of, sheets_of, squeezed
from tests.printing.tools import pages, run, turned_over
from tests.support import DATA, edit

KIT = """
kit:
  player:
    - {print: quick-reference, every: 2, only: lean}
    - {print: quick-reference, only: full}
    - {print: tides, every: 2}
    - {print: secrets, deal: true}
  table:
    - {print: moves, entries: [trim-the-wick], only: lean}
    - {print: moves, only: full}
    - {print: oil, only: full}
  gm: [{print: rulebook, only: full}]
  bring: [Candles, {name: Saucer, only: full}]
  extras: {sign: never, sign-up: full, tents: full, zine: false}
"""


def make(game, *options, status=0):
    done = run("kit", game, "--tables", 1, "--players", 3, "-o", game.parent / "out", *options, status=status)
    return game.parent / "out" / game.name / "kit", " ".join(done.output.split())


@pytest.fixture(scope="module")
def lean(tmp_path_factory):
    game = crewed(shutil.copytree(DATA / "lighthouse", tmp_path_factory.mktemp("lean") / "lighthouse"), KIT)
    edit(game / "handouts/tides.md", "midnight.", "midnight. Take six oil\ntokens, and the keeper moves.")
    return make(game)


def test_the_lean_kit_shares_and_leaves_out(lean):
    folder, _ = lean
    kinds = [tuple(map(kind_of, sheet)) for sheet in sheets_of(folder / "paper-a4.pdf")]
    assert kinds == [("cover", ""), ("list", ""), ("slips", "secrets"), *[("reference", "tides")] * 2]
    ((front, _),) = sheets_of(folder / "card-a4.pdf")
    assert squeezed(front).count("trimthewick") == 2
    assert len(pages(folder / "card-a4.pdf")[0].cards()) == 2


def test_sheets_pieces_and_cuts_are_on_the_cover_and_in_the_terminal(lean):
    folder, told = lean
    # Two cards side by side take 3 + 2 cuts, and three slips in a column take 4 + 2.
    assert "In all: 6 sheets, 5 pieces, 11 straight cuts." in told
    cover = squeezed(pdfs.page_texts(folder / "paper-a4.pdf")[0])
    assert re.search("sheetsinall.*piecestocutout.*straightcuts", cover)
    assert re.sub(r"\D", "", cover[cover.index("sheetsinall") : cover.index("thecounts")]) == "6511"


def test_the_paperwork_mentions_only_what_is_there(lean):
    cover, _, listed, *_ = pdfs.page_texts(lean[0] / "paper-a4.pdf")
    assert not re.findall(r"token|tent|zine|sign|rulebook|saucer|shape|box", f"{cover} {listed}".lower())
    shared = "Quick reference, with Tides on the back 1 for every 2 2"
    assert all(line in listed for line in (shared, "Keeper moves card 2 2", "Candles"))


def test_a_handout_that_names_what_was_left_out_gets_a_warning(lean):
    assert re.findall("“([^”]+)” mentions “([^”]+)”", lean[1]) == [("Tides", "Oil tokens")]


def test_each_secret_lies_behind_its_owners_name_and_under_the_screen(lean, tmp_path):
    path = extracted(lean[0] / "paper-a4.pdf", [4, 5], tmp_path / "slips.pdf")
    front, back = pages(path)
    assert len(front.cards(SLIP)) == 3
    for slip in front.cards(SLIP):
        (name,) = set(slip.words) & set(SECRETS)
        (behind,) = (one for one in back.cards(SLIP) if one.holds(turned_over(slip.centre, 210, 297, "long")))
        assert SECRETS[name] in " ".join(behind.words)
    picture = pdfs.images(path, 50)[0].convert("L")
    secret = [word for word in pdfs.page_words(path)[1] if word.text in ("Cannot", "wick.", "smugglers.")]
    assert len(secret) == 3
    for word in secret:
        over = (210 - word.right, word.top, 210 - word.left, word.bottom)
        assert ImageStat.Stat(picture.crop([round(mm * 50 / 25.4) for mm in over])).mean[0] < 150


def test_the_packing_list_knows_a_slip_only_by_its_outside(lighthouse):
    crewed(
        lighthouse, "kit: {player: [{print: secrets, deal: true}], extras: {zine: never, tents: never, sign: never}}"
    )
    edit(lighthouse / "prints.yaml", "outside: name, inside: secret", "outside: secret, inside: name")
    texts = pdfs.page_texts(make(lighthouse)[0] / "paper-a4.pdf")
    assert "Cannot swim." in texts[2]
    assert [kind_of(text) for text in texts if has(text, "Agnes")] == ["secrets"]


def test_the_full_kit_has_the_rest(lighthouse):
    game = load_game(crewed(lighthouse, KIT), Report())
    kit = kit_of(game, full=True)
    assert {who: [(item.print, item.every) for item in items] for who, items in kit.items.items()} == {
        "player": [("quick-reference", 1), ("tides", 2), ("secrets", 1)],
        "table": [("moves", 1), ("oil", 1)],
        "gm": [("rulebook", 1)],
    }
    assert ([one.name for one in kit.bring], list(kit.extras)) == (["Candles", "Saucer"], ["sign-up", "tents"])


def test_a_kit_with_no_card_is_one_file_and_shapes_are_counted_apart(lighthouse):
    extras = "extras: {sign: never, sign-up: never, tents: never, zine: never}"
    crewed(
        lighthouse, f"kit: {{player: [{{print: secrets, deal: true}}], table: [{{print: oil, only: full}}], {extras}}}"
    )
    edit(lighthouse / "prints.yaml", "Oil tokens,", "Oil tokens, shape: hexagon,")
    folder, told = make(lighthouse, "--full", "--layout", "fronts")
    assert "7 pieces, 5 straight cuts, and 4 shapes to cut round." in told
    assert has(pdfs.text(folder / "paper-a4.pdf"), "cut round each outline")

    make(lighthouse, "--layout", "fronts")
    assert [path.name for path in folder.iterdir()] == ["paper-a4.pdf"]
    cover, listed, slips = pdfs.page_texts(folder / "paper-a4.pdf")
    assert "card" not in f"{cover} {listed}".lower()
    assert has(listed, "fold each sheet shut") and all(secret in slips for secret in SECRETS.values())


@pytest.mark.parametrize(
    ("rectangles", "cuts"),
    [
        ([], 0),
        ([((x, x + 1), (y, y + 1)) for x in range(3) for y in range(3)], 8),
        ([((x, x + 1), (y, y + 1)) for x in (0, 2, 4) for y in (0, 2, 4)], 12),
        # The wide piece in the middle interrupts the line down the right of the other two.
        ([((0, 1), (0, 1)), ((0, 2), (1, 2)), ((0, 1), (2, 3))], 8),
    ],
)
def test_edges_in_line_take_one_cut(rectangles, cuts):
    assert straight_cuts(rectangles) == cuts


@pytest.mark.parametrize(
    ("kit", "message"),
    [
        ("table: [{print: tides, every: 2}]", "only players share with `every`"),
        ("player: [{print: secrets, every: 2, deal: true}]", "what is dealt cannot be shared"),
        ("table: [{print: moves, entries: [trim-the-wik]}]", "“Keeper moves” has no card `trim-the-wik`"),
        ("table: [{print: oil, entries: [drum]}]", "`oil` is not a deck"),
        ("table: [{print: oil, only: big}]", "`big` is not one of the choices"),
        ("player: [{print: tides, per: table}]", "`per` is for the GM's prints"),
        ("extras: {tent: full}", "unknown key `tent`"),
    ],
)
def test_mistakes_in_a_kit_are_named(lighthouse, kit, message):
    load_game(crewed(lighthouse, f"kit: {{{kit}}}"), report := Report())
    assert [found.message for found in report] == [message]
