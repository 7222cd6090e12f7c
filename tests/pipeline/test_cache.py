"""Whatever is edited, and whatever has happened to the cache, a cached build equals a cold one."""

import os
import shutil
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from generator import bundled
from generator.diagnostics import BrokenSetup
from generator.pipeline.cache import Cache
from generator.pipeline.runner import JobRunner
from tests.support import DATA, edit, rulepress, tree


def paint(game, colour):
    Image.new("RGB", (900, 600), colour).save(game / "wick.png")


def add_font(game, source):
    font = TTFont(bundled.FONTS / source)
    for name in (1, 16):
        font["name"].setName("Own Face", name, 3, 1, 0x409)
    font.save(game / "own.ttf")


@pytest.fixture(scope="module")
def dressed(tmp_path_factory):
    """The example game with a picture, a font, a style sheet and a template of its own; and its build."""
    folder = tmp_path_factory.mktemp("dressed")
    game = shutil.copytree(DATA / "lighthouse", folder / "lighthouse")
    paint(game, "orange")
    add_font(game, "Bangers-Regular.ttf")
    (game / "extra.css").write_text(".title { color: teal }")
    edit(game / "game.yaml", "theme:", "fonts: [own.ttf]\ntheme:\n  css: extra.css\n  fonts: {heading: Own Face}")
    edit(game / "entries/move.yaml", "icon: candle-light", "image: wick.png")
    (game / ".templates/print").mkdir(parents=True)
    shutil.copy(bundled.TEMPLATES / "print/masthead.html", game / ".templates/print")
    return game, build(game, folder / "output")


def build(game, output, *options, **settings):
    rulepress("build", game, "-o", output, "--paper", "a4", "--templates", game / ".templates", *options, **settings)
    return tree(output)


EDITS = {
    "text": lambda game: edit(game / "entries/move.yaml", "One ship", "Any ship"),
    "value": lambda game: edit(game / "game.yaml", "oil: 6", "oil: 9"),
    "template": lambda game: edit(game / ".templates/print/masthead.html", "{{ sheet.game }}", "House rules"),
    "css": lambda game: edit(game / "extra.css", "teal", "maroon"),
    "font": lambda game: add_font(game, "LilitaOne-Regular.ttf"),
    "picture": lambda game: paint(game, "navy"),
    "option": lambda game: None,
}


@pytest.mark.parametrize("what", EDITS)
def test_after_an_edit_a_cached_build_equals_a_cold_one(dressed, tmp_path, what):
    game = shutil.copytree(dressed[0], tmp_path / "lighthouse")
    EDITS[what](game)
    options = ("--ink", "low") * (what == "option")
    cached = build(game, tmp_path / "cached", *options)
    assert cached == build(game, tmp_path / "cold", "--no-cache", *options)
    assert any(data != dressed[1][name] for name, data in cached.items() if name.endswith(".pdf"))


def test_the_same_game_in_another_folder_gives_the_same_bytes(dressed, tmp_path):
    moved = shutil.copytree(dressed[0], tmp_path / "elsewhere" / "lighthouse")
    assert build(moved, tmp_path / "output", "--no-cache") == dressed[1]


def test_inserting_a_card_typesets_only_its_neighbours(tmp_path):
    environment = os.environ | {"RULEPRESS_CACHE": str(tmp_path / "cache")}
    rows = [f"Card {number},Words {number}" for number in range(120)]

    def deck(name, first, *options):
        (tmp_path / "cards.csv").write_text("\n".join(["name,text", *first, *rows]))
        rulepress("deck", tmp_path / "cards.csv", "-o", tmp_path / name, *options, env=environment)
        return len(tree(tmp_path / "cache"))

    cold = deck("before.pdf", [])
    assert cold > 8
    assert deck("cached.pdf", ["New,At the top"]) - cold <= 3
    deck("cold.pdf", ["New,At the top"], "--no-cache")
    assert (tmp_path / "cached.pdf").read_bytes() == (tmp_path / "cold.pdf").read_bytes()


def test_a_damaged_or_unwritable_cache_costs_only_time(tmp_path):
    def deck(cache):
        environment = os.environ | {"RULEPRESS_CACHE": str(cache)}
        rulepress("deck", DATA / "inputs/clean.csv", "-o", tmp_path / "deck.pdf", env=environment)
        return (tmp_path / "deck.pdf").read_bytes()

    sound = deck(tmp_path / "cache")
    first, second, third, *_ = (tmp_path / "cache/jobs").iterdir()
    third.write_bytes(first.read_bytes())
    first.write_bytes(first.read_bytes()[:-40])
    second.write_bytes(b"")
    assert deck(tmp_path / "cache") == sound
    (tmp_path / "a-file").touch()
    assert deck(tmp_path / "a-file") == sound


def test_the_cache_keeps_to_its_size_by_dropping_the_least_used(tmp_path):
    cache = Cache(tmp_path, most_bytes=3500)
    for number in range(6):
        cache.put(cache.path(number), bytes(1000))
        os.utime(cache.path(number), (number, number))
    assert cache.get(cache.path(0)) == (bytes(1000),)
    cache.trim()
    assert [number for number in range(6) if cache.get(cache.path(number))] == [0, 4, 5]


@pytest.mark.parametrize("package", ["pyphen", "tinyhtml5", "pillow_heif"])
def test_another_version_of_a_library_gives_a_job_another_key(tmp_path, monkeypatch, package):
    about = tmp_path / f"{package}-0.dist-info/METADATA"
    about.parent.mkdir()
    monkeypatch.syspath_prepend(tmp_path)

    def key(version):
        about.write_text(f"Name: {package}\nVersion: {version}\n")
        return Cache(tmp_path).path("job")

    assert key("98") == key("98") != key("99")


@dataclass(frozen=True)
class UsesStandardStreams:
    """Reads descriptor 0 and writes to descriptor 1, as a library might."""

    def run(self):
        os.write(1, b"Not an answer.\n")
        return os.path.samestat(os.fstat(0), Path(os.devnull).stat()) and os.read(0, 1)


def test_a_workers_pipes_are_not_its_standard_input_and_output():
    with JobRunner(use_cache=False) as runner:
        assert [runner.run(UsesStandardStreams()) for _ in range(2)] == [b"", b""]


@dataclass(frozen=True)
class Dies:
    """Kills its worker, as the system does when memory runs out, until it has done so `times` times."""

    folder: Path
    times: int

    def run(self):
        deaths = len(list(self.folder.iterdir()))
        if deaths < self.times:
            (self.folder / str(deaths)).touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return deaths


def test_a_job_whose_worker_is_killed_is_run_again(tmp_path):
    with JobRunner(use_cache=False) as press:
        assert press.run(Dies(tmp_path, 1)) == 1
        with pytest.raises(BrokenSetup, match="died twice"):
            press.run(Dies(tmp_path, 9))
