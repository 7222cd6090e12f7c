"""`export --to epub`."""

import io
import re
import shutil
import zipfile

import pytest
from PIL import Image

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.load.resolve.prose.blocks import BLOCKS
from generator.model.audience import for_audience
from generator.model.charts import Chart
from generator.model.text import walk
from generator.outputs.html.meaning import passages
from generator.outputs.html.print_html import PrintedCard
from tests.epub.reading import Epub, assert_valid, exported, text_of
from tests.epub.sample import SECRET, every_block
from tests.site import awkward
from tests.site.accessibility import violations
from tests.support import ROOT, rulepress, write_game


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return every_block(tmp_path_factory.mktemp("epub") / "market")


@pytest.fixture(scope="module")
def epub(folder):
    return exported(folder, folder.parent / "output")


@pytest.fixture(scope="module", params=["power-grab", "super-action-now", "every block"])
def game_and_epub(request, tmp_path_factory):
    if request.param == "every block":
        path, epub = request.getfixturevalue("folder"), request.getfixturevalue("epub")
    else:
        path = ROOT / "content" / request.param
        epub = exported(path, tmp_path_factory.mktemp("shipped"))
    return for_audience(load_game(path, Report())), epub


def test_the_sample_uses_every_block(folder):
    used = {name for path in folder.glob("rules/**/*.md") for name in re.findall(r"```(\w+)", path.read_text("utf-8"))}
    assert used == set(BLOCKS)


def test_epubcheck_passes_it(game_and_epub):
    assert_valid(game_and_epub[1])


def assert_in_order(nodes, text):
    """Each passage's words are in the text, in their order."""
    for passage in passages(nodes, lambda node: isinstance(node, PrintedCard)):
        at = 0
        for word in (word for piece in passage if isinstance(piece, str) for word in piece.split()):
            at = text.find(word, at)
            assert at >= 0, (word, passage)
            at += len(word)


def readable(element):
    """Its words, and then the descriptions of its drawings and of its rows of cards."""
    drawings = (one.get("aria-label", "") for one in element.iterfind(".//*[@role='img']"))
    cards = (one.get("alt") for one in element.iterfind(".//{*}img[@alt]"))
    return " ".join([text_of(element), *drawings, *cards])


def test_every_word_of_each_chapter_is_in_its_document(game_and_epub):
    game, epub = game_and_epub
    assert game.chapters
    for chapter in game.chapters:
        (body,) = (one for one in epub.find_all("{*}body") if one.findall(f".//*[@id='{chapter.address.anchor}']"))
        assert_in_order((chapter.title, *chapter.prose.nodes), readable(body))
        for chart in (node for node in walk(chapter.prose.nodes) if isinstance(node, Chart)):
            figures = (cell.text for row in chart.rows for cell in (*row.cells, *row.totals) if cell.value)
            assert all(figure in text_of(body) for figure in figures)


def test_every_entry_and_table_is_there_to_link_to(game_and_epub):
    game, epub = game_and_epub
    ids, text = {one.get("id") for one in epub.find_all(".//*[@id]")}, epub.text
    for entry in (entry for kind in game.kinds.values() if kind.listed for entry in game.entries[kind.id].values()):
        assert entry.address.anchor in ids
        assert entry.name in text
    assert {table.address.anchor for table in game.tables.values()} <= ids


def test_the_back_has_what_no_chapter_shows_and_the_credits(epub):
    for words in ("Listed only at the back.", "The boat goes over.", "A sale below the asking price.", "Keep Watch"):
        assert words in epub.text
    for words in (
        "Ann <& Co>",
        "CC BY 4.0",
        "game-icons.net, CC BY 3.0",
        "Sell it all by dawn.",
        "Words for the back.",
    ):
        assert words in epub.text


def test_the_contents_nest_chapters_in_parts_and_headings_in_chapters(epub):
    def outline(items):
        return {text_of(item[0]): outline(item.iterfind("{*}ol/{*}li")) for item in items}

    (nav,) = epub.find_all(".//{*}nav[@id='contents']")
    assert list(outline(nav.iterfind("{*}ol/{*}li")).items()) == [
        ("Setting up", {"Haggling": {}, "Before you start": {}}),
        ("The Market", {"Traders": {}}),
        ("Everything & more", {"Ça va": {}}),
        ("Reference", {"Wares": {}, "Tables": {}, "Rolls": {}}),
        ("Glossary", {}),
        ("Credits", {}),
    ]


def test_links_lead_to_what_they_name(epub):
    links = {text_of(link): link for link in epub.find_all(".//{*}a[@class='ref']")}
    assert "Listed only at the back." in text_of(epub.target(links["Épée"]))
    assert text_of(epub.target(links["Haggling"])) == "Haggling"
    assert text_of(epub.target(links["Keep Watch"])) == "Keep Watch"
    assert "The boat goes over." in text_of(epub.target(links["Rowing out"]))


def test_each_footnote_is_given_once_and_links_back(epub):
    marks = epub.documents["chapter-4.xhtml"].findall(".//*[@role='doc-noteref']")
    assert [mark.text for mark in marks] == ["1", "2", "3", "2", "4"]
    notes = [epub.target(mark) for mark in marks]
    assert [text_of(note) for note in notes[::2]] == ["1. Inside a link.", "3. On a heading.", "4. Inside a note."]
    assert notes[1] is notes[3]
    assert text_of(notes[1]).startswith("2. Cited twice.")
    assert notes[1].findall(".//{*}br")[-1].tail.strip() == "With a second paragraph."
    assert epub.target(notes[3].find(".//*[@role='doc-backlink']")) is marks[1]


def test_the_cover_and_a_card_are_pictures(epub):
    cover = epub.package.find(".//{*}item[@properties='cover-image']").get("href")
    picture = Image.open(io.BytesIO(epub.files[f"EPUB/{cover}"])).convert("RGB")
    assert picture.size == (1410, 2000)
    assert picture.getpixel((5, 5))[0] > 2 * picture.getpixel((5, 5))[1]
    (card,) = epub.find_all(".//{*}img[@alt='Moonlight']")
    assert Image.open(io.BytesIO(epub.files[f"EPUB/{card.get('src')}"])).size == (714, 1000)


def test_secrets_are_only_in_the_gms_copy(epub, folder, tmp_path):
    assert not [name for name, data in epub.files.items() if SECRET.lower().encode() in data.lower()]
    rulepress("export", folder, "--to", "epub", "--audience", "gm", cwd=tmp_path)
    gms = Epub(tmp_path / "output-gm/market/epub/market.epub")
    assert f"{SECRET} owns every stall." in gms.text
    assert f"{SECRET}'s spies" in gms.text.replace("’", "'")
    assert "GM" in gms.package.find(".//{*}title").text


def test_the_same_game_gives_the_same_bytes_from_any_folder(epub, folder, tmp_path):
    again = exported(shutil.copytree(folder, tmp_path / "market"), tmp_path / "output", "--no-cache")
    assert again.path.read_bytes() == epub.path.read_bytes()


def test_it_claims_to_be_readable_as_text_only_if_every_picture_is_described(epub, tmp_path):
    assert "textual" in epub.claims("accessModeSufficient")
    assert "alternativeText" in epub.claims("accessibilityFeature")
    assert epub.find_all(".//*[@role='img'][@aria-label='two coins']")
    files = {"rules/1.md": "# Rules\n\n![](sky.jpg)\n", "rules/sky.jpg": awkward.picture()}
    done = rulepress("export", write_game(tmp_path / "bare", files), "--to", "epub", "-o", tmp_path / "output")
    assert "sky.jpg` has no description" in done.stderr
    bare = Epub(tmp_path / "output/bare/epub/bare.epub")
    assert bare.claims("accessModeSufficient") == {"textual,visual"}
    assert "alternativeText" not in bare.claims("accessibilityFeature")


def test_markup_in_a_games_text_stays_text(tmp_path):
    epub = exported(awkward.write(tmp_path), tmp_path / "output")
    assert f"Chapter {awkward.MARKUP}" in epub.text
    assert epub.package.find(".//{*}title").text == f"Awk {awkward.MARKUP}"
    assert not epub.find_all(".//{*}script") + epub.find_all(".//*[@onerror]")
    assert not any(secret in epub.text for secret in awkward.SECRETS)


def test_a_right_to_left_book_turns_its_pages_that_way(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: משחק\nlanguage: he\n",
        "rules/1.md": "# חוקים\n\nהטילו 2d6+1 :two-coins: וקראו.\n\n> ציטוט\n\nThis was never translated.\n",
    }
    epub = exported(write_game(tmp_path / "hebrew", files), tmp_path / "output")
    assert epub.package.find("{*}spine").get("page-progression-direction") == "rtl"
    assert {(one.get("dir"), one.get("lang")) for one in epub.documents.values()} == {("rtl", "he")}
    assert "\u20662d6+1\u2069" in epub.text
    assert "This was never translated." in map(text_of, epub.find_all(".//{*}p[@dir='ltr']"))
    assert_valid(epub)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_its_pages_fit_a_phone_and_can_be_read(epub, browser, tmp_path, scheme):
    with zipfile.ZipFile(epub.path) as archive:
        archive.extractall(tmp_path)
    with browser.new_page(viewport={"width": 340, "height": 640}, color_scheme=scheme) as page:
        for path in epub.documents:
            page.goto((tmp_path / "EPUB" / path).as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
            scrolls = "[...document.querySelectorAll('.wide')].some((box) => box.scrollWidth > box.clientWidth + 1)"
            assert not page.evaluate(scrolls), path
            assert page.evaluate("[...document.images].every((image) => image.naturalWidth)"), path
            # An e-reader paints the page, and axe takes one that is unpainted to be white.
            page.evaluate("document.documentElement.style.background = 'Canvas'")
            assert violations(page, runOnly=["wcag2a", "wcag2aa"]) == []
