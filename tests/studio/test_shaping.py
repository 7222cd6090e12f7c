"""The Game screen's forms, the table's edits, and changes to a layout as a whole."""

import random
import re

import pytest

from generator.diagnostics import Problem
from generator.load.fields.scalars import Integer
from generator.load.fields.shapes import Key
from generator.load.game import GAME
from generator.model.prints import Deck
from generator.model.sizes import CARDS
from generator.pipeline.saving import Conflict
from generator.pipeline.starter import STARTERS
from generator.preview.studio import layout_views, shaping
from tests import pdfs
from tests.authoring.running import run
from tests.studio.driving import Studio
from tests.studio.shapes import wood
from tests.support import tree, write_game


@pytest.fixture
def studio(tmp_path):
    return wood(tmp_path)


def boxes(studio):
    return list(studio.snapshots.latest().drafts.layouts.find("beast", None).boxes)


def test_a_new_key_of_the_loader_gets_a_control_after_the_common_ones(studio, monkeypatch):
    monkeypatch.setitem(GAME.keys, "least_age", Key(Integer(0, 99), "How old players must be."))
    controls = studio.view(shaping.settings_view, at="game")["form"]["controls"]
    assert [one["label"] for one in controls[:4]] == ["Title", "Tagline", "Description", "Players"]
    assert [controls[-1][key] for key in ("label", "type", "isRare")] == ["Least age", "number", True]
    assert studio.setting("game", "least_age", "8") == "8"


def test_settings_change_only_their_own_lines(studio):
    start = tree(studio.folder)
    studio.setting("game/credits", "authors", ["Ana", "Bo"])
    studio.setting("game/theme", "colour", "#102030")
    studio.setting("kinds/beast/fields/attack", "max", "9")
    studio.setting("prints/decks/clans", "where", [{"field": "rank", "is": "1, 2"}, {"field": "chief"}])
    studio.do("switch-setting", at="prints/decks/stars/back", isOn=False)
    assert 'theme: {name: classic, colour: "#102030"}  # calm\n' in studio.text("game.yaml")
    assert "attack: {type: integer, max: 9}   # how hard\n" in studio.text("kinds.yaml")
    prints = studio.game.prints
    assert studio.game.credits.authors == ("Ana", "Bo") and not prints["stars"].back
    assert [entry.id for entry in prints["clans"].entries] == ["night-pack"]
    studio.setting("game/credits", "authors", "")
    studio.setting("prints/decks/clans", "where", "")
    studio.do("switch-setting", at="prints/decks/stars/back", isOn=True)
    assert tree(studio.folder)["prints.yaml"] == start["prints.yaml"] and "credits" not in studio.text("game.yaml")


@pytest.mark.parametrize(
    ("at", "key", "value", "words"),
    [
        ("game", "title", "", "`title` is missing"),
        ("kinds/beast/fields/attack", "max", "2", "3 is out of range"),
        ("prints/decks/beasts", "size", "huge", "huge"),
        ("prints/decks/gone", "name", "Gone", "no `gone` now"),
        ("../game", "title", "X", "there is no"),
    ],
)
def test_a_setting_that_the_loader_would_refuse_is_not_written(studio, at, key, value, words):
    start = tree(studio.folder)
    with pytest.raises(Problem, match=words):
        studio.setting(at, key, value)
    assert tree(studio.folder) == start


@pytest.mark.parametrize(
    ("at", "key", "value", "control"),
    [
        ("game", "title", "", "cannot be left empty"),
        ("game/theme", "colour", "dusky", "Pick one"),
        ("prints/book", "cover", "none.png", "Upload"),
        ("kinds/beast/fields/mood", "label", "GM Notes", "set Secret"),
        ("kinds/beast/fields/mood", "label", "Secret", "set Secret"),
        ("kinds/beast/fields/mood", "required", "true", "Every card needs one"),
        ("kinds/beast/fields/attack", "secret", "true", "its Formula"),
        ("kinds/beast/fields/double", "formula", "", "in the table"),
        ("kinds/beast/fields/double", "default", "1", "Value when left empty"),
        ("kinds/clan/fields/rank", "secret", "true", "Where fields go"),
    ],
)
def test_a_refusal_speaks_of_the_controls_and_not_of_keys(studio, at, key, value, control):
    with pytest.raises(Problem) as refused:
        studio.setting(at, key, value)
    assert control in refused.value.hint and "`" not in refused.value.hint


def test_whatever_is_added_can_be_printed_as_it_is(studio, tmp_path):
    assert studio.do("add-kind", name="Event", withDeck=True)["id"] == "event"
    for number, one in enumerate(studio.view(shaping.outline_view)["types"]):
        studio.confirm("add-field", kind="event", name=f"Field {number}", type=one["id"], lines="A\nB")
    for section in ("decks", "tokens", "boards", "boxes"):
        studio.confirm("add-print", section=section, name=f"More {section}")
    for at, key in (
        ("prints/decks/events/back", "layout"),
        ("prints/tokens/more-tokens", "layout"),
        ("kinds/event", "layout"),
    ):
        studio.confirm("add-layout", at=at, key=key)
    for section in studio.view(shaping.outline_view)["sections"]:
        assert all(studio.view(shaping.settings_view, at=item["at"])["form"]["controls"] for item in section["items"])
    assert len(studio.view(shaping.settings_view, at="kinds/event")["fields"]) == 10
    assert studio.text("entries/event.csv") == "name,text\nNew Event,\n"
    assert {"events", "more-decks", "more-tokens", "more-boards", "more-boxes"} <= studio.game.prints.keys()


def test_many_cells_and_new_rows_are_one_step(studio):
    start = tree(studio.folder)
    cells = {
        ("grey-wolf", "text"): "Short.",
        ("hare", "text"): "Two\nlines",
        ("hare", "tags"): "a, b",
        ("owl", "tags"): "c",
    }
    studio.set_cells("beast", cells | {("owl", "name"): "Crow"}, rows=[{"name": "Elk", "attack": "4"}])
    assert studio.text("entries/beast.csv") == (
        "Name,Attack,clan,mood,text,#notes,tags\r\n"
        'Grey Wolf,3,Night Pack,1,"Short.",keep\r\n'
        'Hare,1,day-folk,shy,"Two\nlines",,"a, b"\r\n'
        "Crow,2,Night Pack,,,,c\r\nElk,4,Night Pack,,,,\r\n"
    )
    assert "beast.crow" in studio.text("prints.yaml") and studio.game
    studio.do("undo")
    with pytest.raises(Problem, match="`many` is not a whole number"):
        studio.set_cells("beast", {("owl", "attack"): "7", ("hare", "attack"): "many"})
    with pytest.raises(Conflict):
        studio.do("set-cells", kind="beast", cells=[{"entry": "owl", "key": "attack", "value": "1", "was": "9"}])
    assert tree(studio.folder) == start


def test_boxes_are_reordered_and_renamed(studio):
    start, order = tree(studio.folder), boxes(studio)
    studio.do("move-box", layout="beast", box="moon", isUp=True)
    assert boxes(studio)[-2:] == ["rank", "moon"] and "order" not in (text := studio.text("layouts.yaml"))
    assert text.index("# Its clan") < text.index("rank:") < text.index("# A mark") < text.index("moon:")
    studio.do("move-box", layout="beast", box="moon", isUp=False)
    assert tree(studio.folder) == start
    studio.do("move-box", layout="beast", box="moon", isUp=False)
    assert boxes(studio)[-3:] == ["moon", "number", "rank"] and "order: [moon, number]" in studio.text("layouts.yaml")
    drawn = studio.drawn("attack")
    studio.confirm("rename-box", layout="beast", box="moon", name="Night mark")
    studio.confirm("rename-box", layout="beast", box="attack", name="Might")
    assert boxes(studio) == [one.replace("attack", "might") for one in order[:-3]] + ["night-mark", "number", "rank"]
    assert studio.drawn("might").at == drawn.at and "  night-mark: By night." in studio.text("rules/01-play.md")
    was = studio.box("beast", "night-mark")["values"]
    assert "rules/01-play.md" in str(studio.do("remove-box", layout="beast", box="night-mark", was=was)["notes"])
    studio.do("remove-box", layout="beast", box="number", was=studio.box("beast", "number")["values"])
    assert boxes(studio)[-4:] == ["might", "health", "night-mark", "rank"] and studio.game


def test_a_resized_layout_keeps_its_boxes_in_place_and_its_decks_follow(studio):
    studio.setting("prints/decks/beasts", "size", "poker")
    studio.setting("layouts/beast", "size", "127x177.8mm")
    assert "at: [16, 28, 14, 14], size: 20}" in studio.text("layouts.yaml")
    assert studio.game.prints["beasts"].size.width == 127


def test_a_layout_that_is_turned_leaves_its_deck_the_size_that_it_had(studio):
    studio.setting("prints/decks/beasts", "size", "tarot")
    studio.setting("layouts/beast", "orientation", "landscape")
    assert studio.game.prints["beasts"].size == CARDS["tarot"].turned


def test_a_new_layout_prints_the_words_that_the_built_in_look_did(tmp_path):
    files = {
        "kinds.yaml": "card: {}",
        "entries/card.csv": "name,text,back\nWolf,It howls.,Turned over\nHare,It runs.,\n",
        "prints.yaml": """
            decks: {cards: {entries: card, size: mini, back: {title: Wild, subtitle: Woodland}}}
            tokens: {coins: {faces: [{name: Gold, value: "25"}, {name: Moon, icon: moon}]}}
            """,
    }
    studio = Studio(write_game(tmp_path / "game", files))
    for at in ("kinds/card", "prints/decks/cards/back", "prints/tokens/coins"):
        studio.confirm("add-layout", at=at, key="layout")
    run("build", studio.folder, "--only", "decks", "--paper", "a4", "-o", tmp_path / "out")
    printed = " ".join(map(pdfs.text, (tmp_path / "out").rglob("*.pdf"))).lower()
    assert all(words in printed for words in ("it howls", "turned over", "wild", "woodland", "gold", "25"))


def test_removing_a_card_says_where_its_name_is_written_out(tmp_path):
    files = {"kinds.yaml": "card: {}", "entries/card.csv": "name,text\nWake,Turn it.\nSnail,Wake twice.\n"}
    studio = Studio(write_game(tmp_path, files))
    said = studio.confirm("remove-entry", kind="card", entry="wake", was=studio.values("card", "wake"))
    assert said == "“Wake” is still written out in entries/card.csv, line 2."


def test_the_layout_of_a_back_is_not_offered_for_fronts(studio):
    back = studio.do("add-layout", at="prints/decks/beasts/back", key="layout")["id"]
    offered = [one["name"] for one in studio.view(layout_views.starts_view)["starts"]]
    assert "beast" in offered and "spell" in offered and back not in offered


def test_another_layout_is_chosen_and_the_old_one_is_kept_until_it_is_removed(studio):
    studio.do("set-file", file="rules/01-play.md", was=studio.text("rules/01-play.md"), text="# Play\n")
    assert studio.do("give-layout", kind="beast", start="spell")["layout"] == "beast-spell"
    assert "changes to trading-card would be lost" in studio.confirm("remove-layout", layout="beast")
    assert "`beast` uses it" in studio.confirm("remove-layout", layout="beast-spell")
    assert "layout" not in studio.text("kinds.yaml") and studio.game


WORDS = ["Élan", "Hit points", "Ash, the: 2nd", 'Say "no"', "Owl", "Winning", "night", "true", "Level #1", "Größe"]


def random_change(studio, chance):
    drafts = studio.snapshots.latest().drafts
    kind, word = chance.choice(list(drafts.kinds)), chance.choice(WORDS)
    rows, field = list(studio.rows(kind)), chance.choice(list(drafts.kinds[kind].given["fields"]))
    chance.choice(
        [
            lambda: studio.set_cells(kind, {(row, "name"): chance.choice(WORDS) for row in chance.sample(rows, 2)}),
            lambda: studio.set_cells(kind, {(row, "subtitle"): word for row in rows}),
            lambda: studio.confirm("rename-field", kind=kind, field=field, name=word),
            lambda: studio.confirm("add-field", kind=kind, name=word, type="prose"),
            lambda: studio.confirm("rename-kind", kind=kind, name=word),
            lambda: studio.confirm("rename-print", at=f"prints/decks/{next(iter(studio.game.prints))}", name=word),
            lambda: studio.confirm("rename-box", layout="beast", box=chance.choice(boxes(studio)), name=word),
            lambda: studio.do("move-box", layout="beast", box=chance.choice(boxes(studio)), isUp=True),
            lambda: studio.setting("game/theme/fonts", "heading", "Cinzel"),
        ]
    )()


def meaning(game):
    """What no renaming may change: the odds, each deck's cards, and where each entry's `ref` fields lead."""
    entries = [entry for own in game.entries.values() for entry in own.values()]
    number = {entry.address: number for number, entry in enumerate(entries)}
    links = [[number[one.target] for one in entry.values.values() if hasattr(one, "target")] for entry in entries]
    held = [sorted(number[entry.address] for entry in getattr(one, "entries", ())) for one in game.prints.values()]
    return game.rolls["luck"].odds({}).scores, links, held, [len(one.boxes) for one in game.designs.values()]


@pytest.mark.parametrize("seed", range(5))
def test_any_renamings_keep_the_games_meaning_and_its_comments_and_are_undone_exactly(studio, seed):
    chance, start, meant = random.Random(seed), tree(studio.folder), meaning(studio.game)
    for _ in range(7):
        before = tree(studio.folder)
        try:
            random_change(studio, chance)
        except Problem as problem:
            assert "already" in problem.message or "wrong cards" in problem.message, problem.message
            assert tree(studio.folder) == before
        assert meaning(studio.game) == meant
    end = tree(studio.folder)
    assert all(
        words in b"".join(end.values()) for words in (b"# The kinds.", b"   # how hard", b"# the first", b",keep")
    )
    while studio.editor.history.last_step:
        studio.do("undo")
    assert tree(studio.folder) == start
    while studio.editor.history.labels["redo"]:
        studio.do("redo")
    assert tree(studio.folder) == end


ROWS = {
    "trick": [{"name": "Hide"}, {"name": "Run", "bonus": "3", "copies": "0", "catch": "Never."}],
    "beast": [{"name": "Knight", "attack": "-2", "health": "0"}, {"name": "Giant", "attack": "900", "copies": "40"}],
    "helper": [{"name": "Moth", "cost": "0"}, {"name": "Ant", "flight": "12", "copies": "3"}],
    "order": [{"name": "Cafe", "honey": "0"}, {"name": "Fair", "nectar": "99", "honey": "20", "text": "Win."}],
    "guild": [{"name": "Pirates"}],
    "keyword": [{"name": "Sting", "text": "Ouch."}],
}


def assert_is_live(studio):
    """The game loads, and nothing but a lack of cards is warned of."""
    snapshot = studio.snapshots.latest()
    assert not snapshot.failed, snapshot.notes
    assert all(re.search("no cards|no entry passes", note.message) for note in snapshot.notes), snapshot.notes


def remove_every_card(studio, kind):
    studio.confirm("remove-rows", kind=kind, rows=[{"entry": e, "was": was} for e, was in studio.rows(kind).items()])
    assert not studio.rows(kind)
    assert_is_live(studio)


def decks(studio):
    return [one for one in studio.game.prints.values() if isinstance(one, Deck)]


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_survives_having_every_card_replaced_and_keeps_its_files(tmp_path, starter):
    run("new", tmp_path / "game", "--starter", starter)
    studio, start = Studio(tmp_path / "game"), tree(tmp_path / "game")
    kinds = list(studio.game.kinds)
    assert all(f"entries/{entry.kind}.csv" in start for deck in decks(studio) for entry in deck.entries)
    for kind in reversed(kinds):  # The guilds go while helpers still name them.
        remove_every_card(studio, kind)
    assert all(deck.blanks for deck in decks(studio))
    said = run("build", studio.folder, "-o", tmp_path / "empty", "--paper", "a4", "--only", "book,site").stderr
    book = pdfs.text(tmp_path / "empty/game/rulebook-a4.pdf")
    assert "Shuffle the" in book and "deck." not in book and ("is not printed" in said or starter == "story")

    for kind in kinds:
        entry = studio.do("add-entry", kind=kind)["entry"]
        assert_is_live(studio)
        for key, typed in (("name", "Q"), ("name", f"Quick {kind}"), ("text", "Anything.")):
            entry = studio.set(kind, entry, key, typed)["entry"]
            assert_is_live(studio)
    assert {entry.name for deck in decks(studio) for entry in deck.entries} >= {f"Quick {kinds[0]}"}

    for kind in kinds:
        remove_every_card(studio, kind)
        for row in ROWS[kind]:
            studio.set_cells(kind, {}, [row])
            assert_is_live(studio)
    assert not studio.snapshots.latest().notes
    said = run("build", studio.folder, "-o", tmp_path / "out", "--paper", "a4", "--only", "book,decks").stderr
    printed = "".join(map(pdfs.text, (tmp_path / "out/game/decks").glob("*.pdf"))).lower()
    assert ROWS[kinds[0]][0]["name"].lower() in printed and "warning" not in said, said
    end = tree(studio.folder)
    assert end.keys() == start.keys() and all(name.startswith("entries/") for name in end if end[name] != start[name])
