"""What is stored on the device and what the reader is told of it, in Chromium and Firefox."""

import shutil

import pytest

from tests.site.conftest import serving
from tests.support import rulepress, write_game

SAVED = "Saved on this device. These rules work with no signal."


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    game = write_game(folder / "trial", {"rules/1-one.md": "# One\n\nTake 3 cards.\n", "rules/2-two.md": "# Two\n"})
    rulepress("build", game, "--only", "site", "-o", folder / "output")
    return folder / "output"


@pytest.fixture
def host(built, tmp_path):
    return shutil.copytree(built, tmp_path / "host" / "games")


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


def test_a_site_that_could_not_be_stored_says_so(phone, host):
    (host / "trial/sw.js").unlink()
    with serving(host.parent) as address:
        tab = phone(f"{address}games/trial/")
        tab.shows("footer .stored", "These rules could not be saved on this device, so they need a signal.")
