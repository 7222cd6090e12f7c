"""The commands, files and addresses that the second release added."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.released.frozen import SECOND, Page, absent, absent_from_pdf, losses, unwritten
from tests.support import edit, rulepress, tree

GAME, EXAMPLES = SECOND.game, SECOND.examples
PATHS = SECOND.promised("paths.yaml")


def all_text(folder):
    texts = [data.decode() for name, data in tree(folder).items() if name.endswith((".html", ".js", ".json"))]
    return " ".join([*texts, *map(pdfs.text, folder.rglob("*.pdf"))])


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(GAME, tmp_path / GAME.name)


def test_build_writes_each_language(built_second):
    assert unwritten(PATHS["build"], built_second.parent) == []


def test_the_players_get_nothing_of_the_gms(built_second):
    hidden = SECOND.phrases(["for-the-gm", "never-published"])
    assert absent(hidden, all_text(built_second)) == hidden


def test_the_gm_gets_all_of_it_in_another_folder(tmp_path):
    rulepress("build", GAME, "--audience", "gm", "--paper", "a4", "--only", "decks,handouts,site", cwd=tmp_path)
    assert unwritten(PATHS["gm"], tmp_path / "output-gm") == []
    assert absent(SECOND.phrases(["for-the-gm"]), all_text(tmp_path / "output-gm")) == []


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("decks/stables-south-a4.pdf", ["Thunderbolt"]),
        ("decks/errata-a4.pdf", ["Thunderbolt"]),
        ("handouts/play-a4.pdf", ["Pedigree"]),
        ("handouts/play-filled-a4.pdf", ["Wager"]),
    ],
)
def test_a_print_leaves_out_what_it_is_told_to(built_second, name, left_out):
    assert absent_from_pdf(left_out, built_second / name) == left_out


def test_the_lean_kit_with_the_gms_pile(tmp_path):
    rulepress("kit", GAME, "--tables", 1, "--players", 2, cwd=tmp_path)
    paper, card = (tmp_path / "output-gm" / path for path in PATHS["kit"])
    assert absent_from_pdf(["mollusc", "skulduggery", "Watering", "Furlongs"], paper) == ["Watering", "Furlongs"]
    assert absent_from_pdf(["scorched", "pebbles"], card) == ["pebbles"]


def test_the_full_kit_in_a_translation(tmp_path):
    rulepress("kit", GAME, "--tables", 1, "--players", 2, "--full", "--language", "fr", "-o", tmp_path)
    kit = tmp_path / GAME.name / "lang/fr/kit"
    assert absent_from_pdf(["Watering", "Furlongs"], kit / "paper-a4.pdf") == []
    assert absent_from_pdf(["traînée", "pebbles"], kit / "card-a4.pdf") == []


def test_an_export_in_a_translation(tmp_path):
    rulepress("export", GAME, "--to", "shop", "--deck", "racers", "--language", "fr", "-o", tmp_path)
    assert absent_from_pdf(["traînée"], tmp_path / GAME.name / "lang/fr/shop/racers/racers.pdf") == []


def test_export_pod(tmp_path):
    rulepress("export", EXAMPLES / "paperback", "--to", "pod", "-o", tmp_path)
    assert absent_from_pdf(["Leaf27", "Finis"], tmp_path / "paperback/pod/interior.pdf") == []
    assert absent_from_pdf(["Mostly margins"], tmp_path / "paperback/pod/cover.pdf") == []


def test_changes(copy, tmp_path):
    edit(copy / "entries/snail/racers.yaml", "speed: 4", "speed: 3")
    edit(copy / "game.yaml", "0.10", "0.9")
    told = json.loads(rulepress("changes", GAME, "--since", copy, "--paper", "a4", "--json", cwd=tmp_path).stdout)
    assert list(losses(SECOND.promised("changes.json"), told)) == []
    files = [tmp_path / "output" / GAME.name / "changes" / name for name in ("handout-a4.pdf", "cards-a4.pdf")]
    assert {tmp_path / file for file in told["files"]} >= set(files)
    assert [absent_from_pdf(["Thunderbolt"], file) for file in files] == [[], []]


def test_translate_keeps_what_the_translator_wrote(copy):
    rulepress("translate", copy, "fr")
    written = ["Checked twice", "traînée brûlée", "Sommeille entre", "laitue est factice", "Retraité au printemps"]
    assert absent([*written, "Tangles stragglers"], (copy / "translations/fr.po").read_text("utf-8")) == []


def test_book(tmp_path):
    options = "--size", "6x9in", "--columns", 2, "--theme", "plain", "--title", "Rainy Days"
    rulepress("book", EXAMPLES / "notes", "-o", tmp_path / "book.pdf", *options)
    assert absent_from_pdf(["Rainy Days", "Gather umbrellas", "Signal with antennae"], tmp_path / "book.pdf") == []


def test_deck_with_a_layout_and_an_encoding(tmp_path):
    options = "--card-layout", "spell", "--encoding", "windows-1250", "--continues", "back", "--theme", "plain"
    rulepress("deck", EXAMPLES / "herd.csv", "-o", tmp_path / "cards.pdf", *options)
    assert absent_from_pdf(["Żółw", "Wolno kroczy ścieżką"], tmp_path / "cards.pdf") == []


def test_new_with_a_starter_and_a_workflow(tmp_path):
    rulepress("new", tmp_path / "fresh", "--starter", "cards", "--github", "https://example.org/rulepress.git")
    assert unwritten(["game.yaml", "layouts.yaml", ".github/workflows/publish.yml"], tmp_path / "fresh") == []


def test_odds_with_the_games_own_dice_and_decks():
    def odds(*asked):
        return json.loads(rulepress("odds", "--game", GAME, *asked, "--json").stdout)

    assert odds("dash", "pool=4d[garden]")["outcomes"] == {"trailing": "625/20736", "placed": "20111/20736"}
    assert odds("count(draw(1, racers), sprinter)")["mean"] == "2/3"
    assert odds("count(draw(1, racers), sprinter)", "--audience", "gm")["mean"] == "1/2"


@pytest.mark.parametrize("page", ["rolls/dash.html", f"{SECOND.single_file}#rolls/dash"])
def test_an_address_gives_a_roll_any_pool(built_second, tab, page):
    tab.goto(f"{built_second.as_uri()}/{page}?pool=1d%5Bgarden%5D%2B3d%5Bgarden%5D")
    expect(tab.locator("body")).to_contain_text("625/20736", use_inner_text=True, timeout=30_000)


def test_an_address_chooses_the_paper(samples, tab):
    for paper, other in (("letter", "a4"), ("a4", "letter")):
        tab.goto(f"{samples.as_uri()}/downloads.html?paper={paper}")
        expect(tab.locator(f'a[href="decks/hand-{paper}.pdf"]')).to_be_visible(timeout=30_000)
        expect(tab.locator(f'a[href="decks/hand-{other}.pdf"]')).to_be_hidden(timeout=30_000)


def test_a_page_links_to_its_translation(built_second):
    assert "../lang/fr/rules/play.html" in Page(built_second / "rules/play.html").values("href")


def test_the_games_theme_colours_the_site(built_second, tab):
    tab.goto((built_second / "index.html").as_uri())
    assert tab.evaluate("getComputedStyle(document.body).getPropertyValue('--page').trim()") == "#f1f5ee"
