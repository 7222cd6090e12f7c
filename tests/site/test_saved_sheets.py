"""A saved character meets a later build of its game."""

import json

import pytest
from playwright.sync_api import expect

from tests.site import playing
from tests.site.accessibility import violations
from tests.site.hosts import files_in, hosting
from tests.site.playing import PAGE, field, filled_in, leftovers, load, save
from tests.support import DATA, rulepress

# Saved by the first release that had the format. Never edit these: every later release must open them.
BLANK, READY_MADE = ((DATA / f"saved-sheets/format-1-{name}.json").read_bytes() for name in ("blank", "ready-made"))
IN_BLANK = {
    "Who · Name": "Bo",
    "Who · Player": "Jo",
    "Who · Vow": "Never again",
    "Who · Story": "Two\nlines, żółć 🎲",
    "State · Stress 2": True,
    "State · Stress 4": True,
    "State · Doom": 5,
    "State · Luck": "4",
    "State · Gold": "30",
    "State · Might": "4d6",
    "State · Might 1": True,
    "State · Rope": True,
    "State · Arrows 2": True,
    "Knacks 1 · Knack": "Juggle",
    "Knacks 2 · Knack": "Whistle",
    "Your notes": "Owes Ada.",
}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return playing.site(tmp_path_factory.mktemp("first") / "trial")


@pytest.fixture
def rebuilt(visit, first, tmp_path):
    """Loads a file in the first build, then publishes another and opens the sheet in that."""
    with hosting(first) as host:

        def rebuild(file, *arguments, page=None, then=PAGE, **keys):
            if page is None:
                page = visit(host.address + PAGE)
                load(page, file)
                page.wait_for_function("location.search.includes('character=')")
            host.files = playing.site(tmp_path / "trial", *arguments, **keys)
            page.goto(page.url.replace(PAGE, then))
            return page

        yield rebuild


def test_the_frozen_files_open_and_are_saved_as_they_were(visit, first):
    with hosting(first) as host:
        page = visit(host.address + PAGE)
        for file, name in ((READY_MADE, "Ada"), (BLANK, "Bo")):
            load(page, file)
            expect(page.locator(".playing-who b")).to_have_text(name)
            assert leftovers(page) == {}
            assert json.loads(save(page))["values"] == json.loads(file)["values"]
        assert filled_in(page) == IN_BLANK


def test_fields_that_are_added_reordered_and_enlarged_keep_their_values(rebuilt):
    who, state, knacks = playing.panels()
    who["rows"] = [["Alias", {"label": "Story", "lines": 5}], *(row[::-1] for row in who["rows"])]
    who["rows"][2].pop(0)
    state["rows"][0] = [{"label": "Doom", "clock": 8}, {"label": "Harm", "boxes": 4}, {"label": "stress:", "boxes": 9}]
    state["rows"].reverse()
    page = rebuilt(BLANK, [knacks | {"repeat": 3}, {"title": "Foe", "rows": [["Name"]]}, state, who])
    assert filled_in(page) == {name.replace("Stress", "stress:"): value for name, value in IN_BLANK.items()}
    assert leftovers(page) == {}


def test_a_value_with_no_sure_place_is_shown_apart_until_it_is_moved(rebuilt):
    who, state, knacks = playing.panels()
    who["rows"] = [[{"label": "Called", "from": "name"}, "Nemesis"], [{"label": "Oath", "id": "vow"}]]
    state["rows"][0] = [{"label": "Stress", "boxes": 3}, {"label": "Doom", "clock": 4}]
    state["rows"][1][1]["track"]["last"] = 20
    state["rows"][4] = [{"boxes": 1}, {"text": "**Lamp** is bright."}, {"boxes": 1}, {"text": "**Rope** is long."}]
    page = rebuilt(BLANK, [who, state, knacks | {"repeat": 1}])
    apart = {
        "Who · Player": "Jo",
        "Who · Story": "Two\nlines, żółć 🎲",
        "State · Stress": "Marked: 2, 4",
        "State · Doom": "Marked: 1, 2, 3, 4, 5",
        "State · Gold": "30",
        "State · Rope": "Marked: 1",
        "Knacks 2 · Knack": "Whistle",
    }
    assert leftovers(page) == apart
    kept = ("State · Luck", "State · Might", "State · Might 1", "State · Arrows 2", "Your notes")
    others = {"Who · Called": "Bo", "Who · Oath": "Never again", "State · Gold": "3", "Knacks · Knack": "Juggle"}
    assert filled_in(page) == {name: IN_BLANK[name] for name in kept} | others
    assert violations(page) == []

    story = page.locator(".leftovers li", has_text="żółć")
    story.get_by_role("combobox").select_option(label="Your notes")
    story.get_by_role("button", name="Move").click()
    expect(field(page, "Your notes")).to_have_value("Owes Ada.\nTwo\nlines, żółć 🎲")

    # The author thinks better of it, and all that was set apart goes back.
    rebuilt(None, page=page)
    moved = {"Your notes": "Owes Ada.\nTwo\nlines, żółć 🎲"}
    assert filled_in(page) == {name: value for name, value in IN_BLANK.items() if name != "Who · Story"} | moved
    assert leftovers(page) == {}


def test_a_renamed_panel_and_label_are_put_right_with_one_tap(rebuilt):
    who, state, knacks = playing.panels()
    state["rows"][1][0]["label"] = "Fortune"
    page = rebuilt(BLANK, [who | {"title": "You"}, state, knacks])
    assert leftovers(page).keys() == {"Who · Player", "Who · Story", "State · Luck"}
    page.get_by_role("button", name="Move all to the places shown").click()
    assert filled_in(page) == {
        name.replace("Who", "You").replace("Luck", "Fortune"): one for name, one in IN_BLANK.items()
    }


def test_a_ready_made_character_follows_the_game_and_outlasts_its_entry(rebuilt):
    page = rebuilt(
        READY_MADE, files={"entries/hero.yaml": "ada: {name: Ada, might: 5d6, wit: 2, knacks: [stare, shove]}"}
    )
    shown = filled_in(page)
    assert (shown["State · Might"], shown["Who · Player"]) == ("5d6", "Jo")
    assert [name for name in shown if "Worn" in name] == ["Knacks · Shove · Worn 1"]

    rebuilt(None, page=page, files={"entries/hero.yaml": "eve: {name: Eve, might: 1d6, wit: 0, knacks: []}"})
    expect(page.locator(".playing-message")).to_contain_text("no longer in the game")
    assert filled_in(page).items() >= {"Who · Name": "Ada", "State · Might": "5d6", "Who · Player": "Jo"}.items()
    assert leftovers(page)["Knacks · Shove · Knack"] == "Shove Push hard."


def test_a_character_outlasts_the_renaming_of_its_sheet(rebuilt):
    page = rebuilt(BLANK, sheet="play", then="sheets.html")
    page.get_by_role("link", name="Open on Hero sheet").click()
    assert filled_in(page) == IN_BLANK


def test_a_translation_shows_the_same_character(visit, tmp_path):
    texts = {"title": {"Who": "Wer", "State": "Lage"}, "label": {"Player": "Spieler", "Stress": "Druck"}}
    texts["text"] = {"**Rope** is long.": "**Seil** ist lang.", "Arrows {{ boxes 2 }}": "Pfeile {{ boxes 2 }}"}
    messages = [("prints", key, *pair) for key, pairs in texts.items() for pair in pairs.items()]
    messages.append(("game", "title", "Trial", "Versuch"))
    po = "\n".join('msgctxt "{}: {}"\nmsgid "{}"\nmsgstr "{}"\n'.format(*one) for one in messages)
    game = playing.game(tmp_path / "trial", files={"translations/de.po": po})
    rulepress("build", game, "--only", "site", "-o", tmp_path / "output")
    with hosting(files_in(tmp_path / "output/trial")) as host:
        page = visit(host.address + PAGE)
        load(page, BLANK)
        expect(page.locator(".playing-who b")).to_have_text("Bo")
        page.locator(".languages summary").click()
        page.get_by_role("link", name="Deutsch").click()
        expect(field(page, "Wer · Spieler")).to_have_value("Jo")
        assert "character=" in page.url
        shown = filled_in(page)
        assert len(shown) == len(IN_BLANK) and leftovers(page) == {}
        assert shown.keys() >= {"Lage · Druck 4", "Lage · Seil", "Lage · Pfeile 2"}
