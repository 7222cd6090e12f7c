"""What is stored on the device and what the reader is told of it, in Chromium and Firefox."""

import shutil

import pytest

from tests.site.conftest import serving
from tests.support import edit, rulepress, write_game

SAVED = "Saved on this device. These rules work with no signal."


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two builds of one game."""
    folder = tmp_path_factory.mktemp("editions")
    game = write_game(folder / "trial", {"rules/1-one.md": "# One\n\nTake 3 cards.\n", "rules/2-two.md": "# Two\n"})
    rulepress("build", game, "--only", "site", "-o", folder / "old")
    edit(game / "rules/1-one.md", "3 cards", "4 cards")
    rulepress("build", game, "--only", "site", "-o", folder / "new")
    return folder


@pytest.fixture
def host(editions, tmp_path):
    return shutil.copytree(editions / "old", tmp_path / "host" / "games")


def test_the_list_of_games_is_stored_and_says_which_games_are(phone, host):
    with serving(host.parent) as address:
        tab = phone(f"{address}games/")
        tab.until("navigator.serviceWorker.controller?.state", "activated")
        tab.shows(".unstored", "Open it once to keep it for when there is no signal.")
        tab.click(".cover")
        tab.shows(".notice.ready", f"{SAVED}Keep them")
        tab.click(".notice.ready a")
        tab.shows("main .stored", SAVED)
        assert "seven days" in tab.texts("#no-signal + ul")[0]

    for page in ("", "index.html"):
        tab.goto(f"{address}games/{page}")
        tab.shows(".stored", SAVED)
    tab.click(".links a", "Rules")
    tab.click(".chapter-link", "One")
    tab.shows(".prose", "Take 3 cards.")
    tab.shows("footer .stored", SAVED)
    assert tab.texts(".notice") == []


def test_a_file_missing_from_the_host_holds_up_no_update_and_is_stored_when_it_comes(phone, editions, host):
    with serving(host.parent) as address:
        tab = phone(f"{address}games/trial/rules/one.html")
        tab.shows("footer .stored", SAVED)
        shutil.copytree(editions / "new", host, dirs_exist_ok=True)
        (host / "trial/rules/two.html").unlink()
        tab.reload()
        tab.click(".updated button")
        tab.shows(".prose", "Take 4 cards.")
        tab.shows("footer .stored", "Saved on this device, but not all of it. Files that still need a signal: 1")
        shutil.copytree(editions / "new", host, dirs_exist_ok=True)
        tab.reload()
        tab.shows("footer .stored", SAVED)

    tab.goto(f"{address}games/trial/rules/two.html")
    tab.shows("h1", "Two")


def test_a_signal_lost_during_an_update_leaves_the_whole_older_copy(phone, editions, host):
    down = set()
    with serving(host.parent, down) as address:
        tab = phone(f"{address}games/trial/rules/one.html")
        tab.shows("footer .stored", SAVED)
        shutil.copytree(editions / "new", host, dirs_exist_ok=True)
        down.add(".html")
        outcome = """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          const deadline = Date.now() + 40000;
          while (installing.state === "installing" && Date.now() < deadline) {
            await new Promise((done) => setTimeout(done, 20));
          }
          return installing.state;
        }"""
        tab.until(lambda: tab.evaluate(outcome), "redundant")

    tab.reload()
    tab.shows(".prose", "Take 3 cards.")
    tab.shows("footer .stored", SAVED)


def test_a_site_that_could_not_be_stored_says_so(phone, host):
    (host / "trial/sw.js").unlink()
    with serving(host.parent) as address:
        tab = phone(f"{address}games/trial/")
        tab.shows("footer .stored", "These rules could not be saved on this device, so they need a signal.")
