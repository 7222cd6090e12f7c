"""The two shipped games, as they come out of a build."""

import html
import re
import shutil

import pikepdf
import pytest
from PIL import ImageStat

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.prints import Deck, Form
from tests import pdfs
from tests.support import ROOT, edit, rulepress, tree

CREDITS = {
    "power-grab": ["James Mullen", "unofficial", "groundhoggth.blogspot.com/2014/11/power-grab.html"],
    "super-action-now": [
        "D. Marshall Burns",
        "non-commercial",
        "modified",
        "angelfire.com/indie/btw/SUPER_ACTION_NOW_3.htm",
    ],
}
COUNTS = {
    "power-grab": {"power": 54, "scene": 18},
    "super-action-now": {"move": 9, "raw-trait": 5, "trait": 40, "power": 24, "swag": 18, "suggestion": 54}
    | {"knack": 12, "shortcoming": 12, "drive": 12, "gotcha": 12, "character": 6, "scenario": 6},
}


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


@pytest.fixture(scope="module", params=CREDITS)
def game(request):
    report = Report()
    loaded = load_game(ROOT / "content" / request.param, report)
    assert not list(report)
    return loaded


def decks(game):
    return [one for one in game.prints.values() if isinstance(one, Deck)]


def test_it_has_all_its_cards_each_with_its_own_icon(game):
    for kind, count in COUNTS[game.id].items():
        assert len({entry.icon for entry in game.entries[kind].values()}) == len(game.entries[kind]) == count


def test_every_book_and_every_loose_page_carries_the_credit(game, shipped):
    for path in (shipped / game.id).rglob("*.pdf"):
        is_one_piece = path.name.startswith(("rulebook", "pamphlet"))
        pages = [pdfs.text(path)] if is_one_piece else pdfs.page_texts(path)
        for number, page in enumerate(pages, 1):
            assert all(squeezed(words) in squeezed(page) for words in CREDITS[game.id]), (path.name, number)


def test_pdfs_use_only_bundled_fonts_and_are_small_enough_to_email(game, shipped):
    bundled = {squeezed(path.stem.partition("-")[0]) for path in (ROOT / "fonts").glob("*.ttf")}
    for path in (shipped / game.id).rglob("*.pdf"):
        assert all(squeezed(name.replace("-", "")).startswith(tuple(bundled)) for name in pdfs.fonts(path)), path.name
        assert path.stat().st_size < 2_000_000


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_word_of_every_card_is_printed_at_8_pt_or_more(game, shipped, paper):
    for deck in decks(game):
        sizes = pdfs.type_sizes(shipped / game.id / f"decks/{deck.id}-{paper}.pdf")
        large = [squeezed(text) for size, text in sizes.items() if size >= 8]
        for entry in deck.entries:
            slots = game.kinds[entry.kind].slots
            for name in set(entry.facts) & {*slots.body, slots.callout}:
                assert any(squeezed(entry.facts[name].prose.plain) in text.replace("•", "") for text in large), entry.id


def test_a_decks_backs_give_nothing_away(game, shipped):
    for deck in decks(game):
        with pikepdf.open(shipped / game.id / f"decks/{deck.id}-a4.pdf") as pdf:
            # One back, and the three layers of the margin.
            assert len({form.objgen for page in pdf.pages[1::2] for form in page.Resources.XObject.values()}) == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_handouts_are_one_page_in_type_of_8_pt_or_more(game, shipped, paper):
    for name in (path.stem for path in (ROOT / "content" / game.id / "handouts").iterdir()):
        if name in game.prints and not game.prints[name].fold:
            path = shipped / game.id / f"handouts/{name}-{paper}.pdf"
            assert len(pdfs.page_texts(path)) == 1
            (small_print,) = (text for size, text in pdfs.type_sizes(path).items() if size < 8)
            assert small_print.startswith(game.title.replace(" ", "") + "by")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pamphlet_is_one_sheet_in_large_type(game, shipped, paper):
    path = shipped / game.id / f"handouts/pamphlet-{paper}.pdf"
    sizes = pdfs.type_sizes(path)
    assert len(pdfs.page_texts(path)) == 2 and max(sizes, key=lambda size: len(sizes[size])) > 10


def test_sheets_are_fillable_forms(game, shipped):
    for sheet in (one for one in game.prints.values() if isinstance(one, Form)):
        with pikepdf.open(shipped / game.id / f"handouts/{sheet.id}-letter.pdf") as pdf:
            fields = list(pdf.Root.AcroForm.Fields)
            assert len(pdf.pages) == 1
            assert {str(field.FT) for field in fields} == {"/Tx", "/Btn"}
            assert len({str(field.T) for field in fields}) == len(fields) > 20


def test_ready_made_characters_keep_their_secret_on_a_slip(shipped):
    game = load_game(ROOT / "content/super-action-now", Report())
    folder = shipped / game.id / "handouts"
    sheets = pdfs.page_texts(folder / "character-sheet-filled-a4.pdf")
    slips = pdfs.page_texts(folder / "gotcha-slips-a4.pdf")
    fronts, backs = squeezed(" ".join(slips[::2])), squeezed(" ".join(slips[1::2]))
    secrets = {one.owner.id: one.inside.plain for one in game.prints["gotcha-slips"].secrets}
    for character, sheet in zip(game.entries["character"].values(), sheets, strict=True):
        secret = secrets[character.id]
        assert character.name in sheet
        assert all(squeezed(link.children[0]) in squeezed(sheet) for link in character.values["traits"])
        assert secret not in sheet
        assert squeezed(character.name) in fronts and squeezed(secret) in backs and squeezed(secret) not in fronts


def test_low_ink_uses_at_most_a_third(game, shipped, tmp_path):
    def ink(path):
        return sum(255 - level for page in pdfs.images(path, 100)[:2] for level in ImageStat.Stat(page).mean)

    rulepress("build", game.id, "-o", tmp_path, "--only", "decks", "--paper", "a4", "--ink", "low")
    for path in (tmp_path / game.id / "decks").iterdir():
        assert ink(path) <= ink(shipped / game.id / "decks" / path.name) / 3, path.name


def test_changing_one_cost_changes_the_card_the_handout_and_the_site(tmp_path):
    game = shutil.copytree(ROOT / "content/super-action-now", tmp_path / "super-action-now")
    moves = game / "entries/move.yaml"
    twist = re.search(r"^twist:\n(?: .*\n)*?  cost: 3\n", moves.read_text("utf-8"), re.MULTILINE)[0]
    edit(moves, twist, twist.replace("cost: 3", "cost: 47"))
    rulepress("build", game, "-o", tmp_path / "output", "--only", "decks,handouts,site", "--paper", "a4")
    output = tmp_path / "output/super-action-now"
    words = pdfs.page_words(output / "decks/moves-a4.pdf")[0]
    (badge,) = (word for word in words if word.text == "47")
    assert any(
        word.text == "Twist" and 0 < badge.left - word.left < 55 and 0 < badge.top - word.top < 20 for word in words
    )
    assert "Twist 47 " in pdfs.text(output / "handouts/quick-reference-a4.pdf")
    page = html.unescape(re.sub(r"<[^>]*>", " ", (output / "entries/move/twist.html").read_text("utf-8")))
    assert re.search(r"Cost\s+47\b", page)


def test_no_shipped_game_is_named_in_the_tool():
    for folder in ("generator", "templates"):
        for name, data in tree(ROOT / folder).items():
            if "__pycache__" not in name:
                assert not re.search(r"power.?grab|super.?action|¡tilt|gotcha!", data.decode().lower()), name


def test_no_probability_is_typed_into_a_game():
    # A figure's place and size, and a mixture of colours, are also written as percentages.
    not_chances = r"\{\{.*?\}\}(?: \d+% (?:white|black))?|show: .*|\{:[\w ]*\d+%|\b(?:width|height|size): \d+%"
    for name, data in tree(ROOT / "content").items():
        assert not re.search(r"\d ?(%|per ?cent)", re.sub(not_chances, "", data.decode())), name
