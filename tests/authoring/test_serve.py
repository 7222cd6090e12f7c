import contextlib
import io
import re
import shutil
import socket
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from generator.preview.routes import Routes
from generator.preview.server import serving
from generator.preview.watching import listing
from tests import pdfs
from tests.authoring.previews import save, serve
from tests.support import Deadline, edit, rulepress, tree, write_game

DECK = "decks/tricks"
HANDOUT = "handouts/quick-reference"
OWL = "Blame the Owl"


@pytest.fixture(scope="module")
def running(started, tmp_path_factory):
    folder = shutil.copytree(started, tmp_path_factory.mktemp("served") / started.name)
    (templates := folder.parent / "mine").mkdir()
    with serve(folder, "--templates", templates, cwd=folder.parent) as preview:
        preview.game, preview.templates = folder, templates
        yield preview


@contextlib.contextmanager
def saved(preview, name, old, new):
    """An edit that the preview has read, undone afterwards."""
    path = preview.game / name
    last = preview.reading()
    save(path, old, new)
    preview.reading(last)
    try:
        yield
    finally:
        last = preview.reading()
        save(path, new, old)
        preview.reading(last)


def test_it_shows_each_card_and_the_shared_back(running):
    pictures = running.pictures(DECK)
    assert list(pictures)[3] == OWL and list(pictures)[-1] == "Back" and len(pictures) == 8
    card = Image.open(io.BytesIO(running.get(pictures[OWL]).data))
    assert card.width / card.height == pytest.approx(2.5 / 3.5, abs=0.005)
    red, green, blue = card.getpixel((card.width // 10, card.height // 3))
    assert blue > red > green


def test_a_save_reaches_the_browser_and_redraws_only_that_card(running, visit):
    page = visit(f"{running.address}/_preview/{DECK}.html")
    before = running.pictures(DECK)
    with saved(running, "entries/trick.csv", "You must hoot.", "You must hoot twice."):
        expect(page.get_by_alt_text(OWL)).not_to_have_attribute("src", before[OWL], timeout=60_000)
        page.wait_for_function("alt => document.querySelector(`[alt='${alt}']`)?.naturalWidth > 500", arg=OWL)
        after = running.pictures(DECK)
        assert [name for name in after if after[name] != before[name]] == [OWL]
        assert running.get(after["Soft Paws"]).status == 200
        twice = Image.open(io.BytesIO(running.get(after[OWL]).data))
    expect(page.get_by_alt_text(OWL)).not_to_have_attribute("src", after[OWL], timeout=60_000)
    once = Image.open(io.BytesIO(running.get(running.pictures(DECK)[OWL]).data))
    assert ImageChops.difference(once, twice).getbbox()[1] > once.height / 2


def test_an_error_is_shown_as_text_with_its_place_over_the_last_good_site(running, visit):
    page = visit(f"{running.address}/entries/trick/blame-the-owl.html")
    panel = page.get_by_role("complementary", name="Preview")
    markup = "</pre></template><img src=x onerror=alert(1)>"
    with saved(running, "entries/trick.csv", ",owl,", f",{markup},"):
        expect(panel).to_contain_text(f"there is no icon `{markup}`", timeout=60_000)
        expect(panel).to_contain_text("trick.csv")
        expect(page.get_by_role("main")).to_contain_text("You must hoot.")
        assert OWL in running.pictures(DECK)
        assert running.get("/decks/tricks-a4.pdf").status == 500
    expect(panel).not_to_contain_text("error", timeout=60_000)
    assert "trick.csv" in running.said()
    panel.get_by_role("link", name="Studio").click()
    expect(page.get_by_role("heading", name="Trick cards")).to_be_visible(timeout=60_000)


def test_a_print_that_no_longer_fits_keeps_its_last_pictures(running):
    before = running.pictures(HANDOUT)
    assert list(before) == ["Page 1"]
    with saved(running, "handouts/quick-reference.md", "## Tricks", "***\n\n## Overleaf"):
        assert running.pictures(HANDOUT) == before and running.get(before["Page 1"]).status == 200
        state = running.checked()
        assert [re.search(r"2 pages of (\w+)", note["message"])[1] for note in state["notes"]] == ["210", "215"]
        assert "takes 2 pages of 215" in running.get("/").text
        deadline = Deadline("the count of errors")
        while ": 2 errors, 0 warnings." not in running.said():
            deadline.check()
            running.get("/_preview/api/state")
        assert "0 errors" not in running.said().rpartition("takes 2 pages of 210")[2]


def test_a_template_is_read_again_on_save(running):
    before, last = running.pictures(DECK), running.reading()
    (running.templates / "print").mkdir()
    (running.templates / "print" / "back.html").write_text("{% broken")
    deadline = Deadline("the template's error")
    while "print/back.html, line 1" not in str(running.api("proof", stem=DECK)["notes"]):
        deadline.check()
        last = running.reading(last)
    assert running.pictures(DECK) == before
    (running.templates / "print" / "back.html").unlink()
    deadline = Deadline("the error to go")
    while running.api("proof", stem=DECK)["notes"]:
        deadline.check()
        last = running.reading(last)


def test_saves_are_still_noticed_after_the_folder_is_replaced(running, started):
    for _ in range(2):
        shutil.rmtree(running.game)
        running.state_when(lambda state: state["failed"])
        shutil.copytree(started, running.game)
        running.catch_up(running.game)
        assert not running.api("state")["failed"]
    with saved(running, "entries/trick.csv", OWL, "Blame the Cat"):
        assert "Blame the Cat" in running.pictures(DECK)


def test_a_temporary_files_warning_goes_with_it(running):
    for gone in (Path.unlink, lambda path: path.rename(running.game / "entries/.hidden")):
        (temporary := running.game / "entries/trick.csv.4913").write_text("words")
        notes = running.state_when(lambda state: state["notes"])["notes"]
        assert [note["place"] for note in notes] == ["entries/trick.csv.4913"]
        gone(temporary)
        running.state_when(lambda state: not state["notes"])
    (running.game / "entries/.hidden").unlink()


def test_its_pdf_is_the_one_that_build_makes_and_its_pictures_are_of_that(running, tmp_path):
    rulepress("build", running.game, "-o", tmp_path, "--only", "decks", "--paper", "a4")
    built = tmp_path / "fox-raid/decks/tricks-a4.pdf"
    reply = running.get("/decks/tricks-a4.pdf")
    assert reply.headers["Content-Type"] == "application/pdf" and reply.data == built.read_bytes()

    def inked(image):
        """The card's frame and all inside it, small enough that a pixel's shift does not matter."""
        box = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
        return image.crop(box).resize((25, 35), Image.Resampling.BOX)

    shown = Image.open(io.BytesIO(running.get(running.pictures(DECK)["Back"]).data))
    sheet = pdfs.images(built, 220)[1]
    left, top = (sheet.width - shown.width) // 2, (sheet.height - shown.height) // 2
    middle = sheet.crop((left, top, left + shown.width, top + shown.height))
    assert max(ImageStat.Stat(ImageChops.difference(inked(shown), inked(middle))).mean) < 4


def test_it_serves_no_file_from_disk_and_writes_none(running, started):
    (running.game.parent / "private.txt").write_text("private words")
    for path in ("/game.yaml", "/../private.txt", "/%2e%2e/private.txt", f"/{running.game.parent}/private.txt", "/%00"):
        reply = running.get(path)
        assert reply.status == 404 and "private words" not in reply.text and "format: 1" not in reply.text
    assert running.get("/_preview/pictures/../../game.yaml").status == 404
    assert tree(running.game) == tree(started)
    assert {path.name for path in running.game.parent.iterdir()} == {"fox-raid", "mine", "private.txt"}


def test_it_answers_only_to_this_computers_names(running):
    assert running.get("/", Host=f"localhost:{running.port}").status == 200
    for host in ("example.org", f"localhost.example.org:{running.port}", ""):
        reply = running.get("/", Host=host)
        assert reply.status == 403 and "Fox" not in reply.text


def test_it_starts_with_a_broken_game_and_ends_cleanly(game, visit):
    edit(game / "game.yaml", "format: 1", "format: one")
    with serve(game) as preview:
        page = visit(preview.address)
        panel = page.get_by_role("complementary", name="Preview")
        expect(panel).to_contain_text("game.yaml:4:9")
        edit(game / "game.yaml", "format: one", "format: 1")
        expect(page.get_by_role("heading", level=1)).to_have_text("Fox Raid", timeout=60_000)
        deadline = Deadline("the terminal's last word on the game")
        while ": 0 errors" not in preview.said():
            deadline.check()
            page.wait_for_timeout(100)
        assert preview.stop() == 0
        assert preview.said().endswith("Stopped.\n")
        expect(panel.get_by_text("The preview has stopped.")).to_be_visible(timeout=20_000)


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(started):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(Routes(None, None), [port, 0]) as address:
            assert address.startswith("http://127.0.0.1:") and f":{port}/" not in address
        assert "another program is using it" in rulepress("serve", started, "--port", port, status=2).stderr


def test_editors_litter_and_built_output_are_not_saves(game):
    (game / "output").mkdir()
    (game / "output" / ".rulepress.json").write_text("{}")
    before = listing([game])
    for name in (".game.yaml.swp", "game.yaml~", "entries/~$trick.xlsx", ".schema/x.json", "output/index.html"):
        (game / name).write_text("litter")
    assert listing([game]) == before
    edit(game / "game.yaml", "format: 1", "format: 2")
    assert listing([game]) != before


def test_tokens_slips_sheets_own_backs_and_the_book_are_all_reached(tmp_path):
    files = {
        "kinds.yaml": "spy: {}",
        "entries/spy.yaml": "a: {name: <Éva>, text: A mole., back: Alias}\nb: {name: Bo, text: A cook.}",
        "prints.yaml": """
            decks: {rôles: {entries: spy}}
            tokens: {coins: {faces: [{name: Coin}]}}
            slips: {secrets: {entries: spy, inside: text}}
            sheets: {dossier: {filled: spy, panels: [{rows: [[{label: Name, from: name}]]}]}}
            """,
    }
    with serve(write_game(tmp_path / "spies", files), "--proof", "--paper", "letter") as preview:
        for page, captions in {
            "decks/rôles": ["<Éva>", "Back of <Éva>", "Bo", "Back of Bo"],
            "decks/coins": ["Coin"],
            "handouts/secrets": ["<Éva>", "Back of <Éva>", "Bo", "Back of Bo"],
            "handouts/dossier-filled": ["Page 1", "Page 2"],
        }.items():
            pictures = preview.pictures(page)
            assert list(pictures) == captions
            assert preview.get(pictures[captions[0]]).data.startswith(b"\x89PNG")
        assert preview.api("state")["prints"][0]["pdfs"] == {"Letter": "/rulebook-letter.pdf"}
        (tmp_path / "book.pdf").write_bytes(preview.get("/rulebook-letter.pdf").data)
        assert "A cook." in pdfs.text(tmp_path / "book.pdf")
