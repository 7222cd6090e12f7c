"""What Power Grab's content promises to a table."""

import re

import pytest
import yaml

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import Link, plain, walk
from tests import pdfs
from tests.support import ROOT, rulepress

GAME = ROOT / "content/power-grab"


def read(name):
    return yaml.safe_load((GAME / name).read_text("utf-8"))


@pytest.mark.parametrize(("scale", "last_scene"), [("street", 2), ("city", 4), ("world", 5)])
def test_a_scene_card_has_enough_obstacles_for_the_largest_table(scale, last_scene):
    scenes = [scene for scene in read("entries/scene.yaml").values() if scale in scene["tags"]]
    counts = [
        sum(int(big[1]) if (big := re.search(r"×(\d)", idea)) else 1 for idea in scene["obstacles"]) for scene in scenes
    ]
    assert min(counts) >= read("game.yaml")["values"]["max-players"] + last_scene - 1


def test_the_sizes_of_deck_follow_from_the_cards_for_each_player():
    values = read("game.yaml")["values"]
    sizes = re.findall(r"(\d+) (?:cards )?for", read("entries/rule.yaml")["deal"]["text"])
    tables = range(values["min-players"], values["max-players"] + 1)
    assert [int(size) for size in sizes] == [values["cards"] * players for players in tables]


def test_every_ruling_and_addition_is_marked_in_the_book():
    game = load_game(GAME, Report())
    nodes = walk((node for chapter in game.chapters for node in chapter.prose.nodes), into_blocks=True)
    marked = {node.target for node in nodes if isinstance(node, Link) and plain(node.children) in ("†", "‡")}
    assert marked == {entry.address for kind in ("ruling", "addition") for entry in game.entries[kind].values()}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """The pages of paper and of card in the default kit for the largest table."""
    folder = tmp_path_factory.mktemp("kit")
    rulepress("kit", GAME, "--tables", 1, "--players", 5, "-o", folder)
    return [pdfs.page_texts(folder / f"power-grab/kit/{stock}-a4.pdf") for stock in ("paper", "card")]


def test_the_default_kit_holds_every_rule(kit):
    def letters(text):
        return re.sub(r"[\W_]", "", text).lower()

    printed = letters(" ".join(kit[0]))
    rules = load_game(GAME, Report()).entries["rule"].values()
    assert [rule.id for rule in rules if letters(rule.text.plain) not in printed] == []
    assert not re.search("token|rulebook", " ".join(kit[0]), re.IGNORECASE)


def test_the_default_kit_has_the_cards_for_the_largest_table(kit):
    cards = " ".join(kit[1])
    assert cards.count("write your own") == 25
    assert cards.count("keep the highest") == 50
    assert cards.count("Lucky break!") == cards.count("Suddenly!") == 8
    assert "First Mutual Bank" in cards
