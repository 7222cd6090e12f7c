"""The frozen games, each built once for the whole run. Do not change their output."""

import pytest
from filelock import FileLock

from tests.released.frozen import EXAMPLES, FIRST, GAME, KIT, SECOND, TEMPLATES
from tests.released.upgrading import upgraded, with_secret_prints_published
from tests.support import rulepress


def _made_once(folder, *commands):
    done = folder.with_suffix(".done")
    with FileLock(f"{folder}.lock"):
        if not done.exists():
            for command in commands:
                rulepress(*command, "-o", folder)
            done.touch()
    return folder


def _build_and_kit(folder, scratch, *options):
    game = with_secret_prints_published(GAME, scratch.mktemp("upgraded"))
    return _made_once(folder, ("build", game, "--paper", "a4", *options), ("kit", game, *KIT, *options)) / GAME.name


@pytest.fixture(scope="session")
def built(run_folder, private_cache, tmp_path_factory):
    """The game's folder in the output of `build` and `kit`."""
    return _build_and_kit(run_folder / "released", tmp_path_factory)


@pytest.fixture(scope="session")
def built_second(run_folder, private_cache):
    """The second game's folder in the output of `build`. Its kit holds the GM's prints, so it is made elsewhere."""
    return _made_once(run_folder / "released-2", ("build", SECOND.game, "--paper", "a4")) / SECOND.game_id


@pytest.fixture
def output(request, release):
    """The built game of the test's `release`."""
    return request.getfixturevalue({FIRST: "built", SECOND: "built_second"}[release])


@pytest.fixture(scope="session")
def built_with_old_templates(run_folder, private_cache, tmp_path_factory):
    templates = upgraded(TEMPLATES, tmp_path_factory.mktemp("old") / "templates")
    return _build_and_kit(run_folder / "released-templates", tmp_path_factory, "--templates", templates)


@pytest.fixture(scope="session")
def samples(run_folder, private_cache, tmp_path_factory):
    """The examples from the docs, built for the default papers."""
    mine = upgraded(EXAMPLES / "mine", tmp_path_factory.mktemp("old") / "mine")
    command = ("build", EXAMPLES / "samples", "--only", "decks,handouts,site", "--templates", mine)
    return _made_once(run_folder / "released-samples", command) / "samples"


@pytest.fixture(scope="module")
def tab(browser):
    """A page of a real browser, with no network."""
    with browser.new_page(offline=True) as page:
        yield page
