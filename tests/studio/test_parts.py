"""Renaming the parts of a `record` field, and naming a field or a part for the GM."""

import random

import pytest
from playwright.sync_api import expect

from generator.diagnostics import Problem
from generator.preview.studio import shaping
from tests.authoring.previews import serve
from tests.studio.driving import Studio
from tests.studio.pages import SLOW, holds, open_studio, violations
from tests.studio.shapes import wood
from tests.support import tree, write_game

FILES = {
    "kinds.yaml": """\
        hero:
          layout: figure
          fields:
            stats:
              type: record
              show: "{{ might }} and {{ value.wits }}"
              default: {might: 1, wits: 1}
              fields:
                might: integer   # how strong
                wits: {type: integer, show: "{{ value }} to {{ stats.might }}"}
                sum: {type: integer, formula: might + wits}
            might: {type: integer, formula: stats.might * 10}
        foe:
          layout: figure
          fields:
            stats: {type: record, fields: {might: integer}}
        pack:
          fields:
            owner: {type: ref, kind: hero}
            gear:
              type: list
              of: {type: record, fields: {item: text, might: integer, size: {type: record, fields: {high: integer}}}}
          source: {others: warn}
        tool:
          fields:
            stats: {type: record, fields: {might: integer}}
          source: {map: {stats.might: Force}}
        """,
    "entries/hero.csv": "name,Stats.Might,stats.wits,#notes\r\nAsh,3,4,keep\r\nBo,5,6,\r\nCy,,,\r\n",
    "entries/hero.yaml": "di: {name: Di, stats: &usual {Might: 7, wits: 8}}\ned: {name: Ed, stats: *usual}\n",
    "entries/foe.json": '[{"name": "Orc", "stats": {"might": 9}}]',
    "entries/pack.yaml": """\
        - name: Sack
          owner: ash
          gear:
            - {item: Rope, might: 11, size: {high: 12}}   # the first
            - {item: Axe, might: 13, size: {high: 14}}
          text: "{{ pack.sack.owner.stats.might }}, {{ pack.sack.gear.2.might }}, {{ pack.sack.gear.1.size.high }}"
        """,
    "entries/tool.csv": "name,Force\nSaw,15\n",
    "layouts.yaml": """\
        figure:
          boxes:
            power: {text: "{{ stats.might }}", at: [5, 5, 30, 10], if: {stats.might: 2+}}
        """,
    "prints.yaml": "decks:\n  heroes: {entries: [hero], sort: -stats.might, where: {stats.wits: 2+}}\n",
    "rules/play.md": """\
        # Play

        {{ hero.bo.stats.might }}, {{ hero.bo.might }}, {{ hero.cy.stats }}, {{ hero.ed.stats.sum }},
        {{ foe.orc.stats.might }} and {{ tool.saw.stats.might }}.
        """,
}
WORDS = ["Élan", "Hit points", "Ash, the: 2nd", 'Say "no"', "Might", "wits", "true", "Level #1", "Größe"]


@pytest.fixture
def studio(tmp_path):
    files = {name: text.encode() if "\r" in text else text for name, text in FILES.items()}
    return Studio(write_game(tmp_path / "game", files))


def parts(studio):
    """The address of every part that the Game screen offers to rename."""

    def inside(form):
        for group in form["groups"]:
            yield from [group["at"]] if group["canRename"] else []
            yield from inside(group)

    views = (studio.view(shaping.settings_view, at=f"kinds/{kind}") for kind in studio.game.kinds)
    return [at for view in views for field in view["fields"] for at in inside(field["form"])]


def meaning(game):
    """What no renaming may change: every value, the words that look them up, the deck, and the boxes' text."""

    def bare(value):
        if isinstance(value, dict | tuple):
            return [bare(one) for one in (value.values() if isinstance(value, dict) else value)]
        return getattr(value, "plain", None) or str(value)

    values = [bare(dict(entry.values)) for own in game.entries.values() for entry in own.values()]
    boxes = [str(box.children) for design in game.designs.values() for box in design.boxes]
    return values, game.chapters[0].prose.plain, [entry.id for entry in game.prints["heroes"].entries], boxes


def test_a_part_is_renamed_with_its_columns_and_no_namesake(studio):
    start, meant = tree(studio.folder), meaning(studio.game)
    assert "5, 50, 1 and 1 to 1, 15" in meant[1] and len(parts(studio)) == 9
    said = studio.confirm("rename-part", at="kinds/hero/fields/stats/fields/might", name="Raw power")
    assert "renamed in Foes too" in said and meaning(studio.game) == meant
    assert studio.text("entries/hero.csv").startswith("name,stats.raw-power,stats.wits,#notes\r\nAsh,3,")
    kinds = studio.text("kinds.yaml")
    assert "raw-power: integer   # how strong" in kinds and "formula: raw_power + wits" in kinds
    assert "might: {type: integer, formula: stats.raw_power * 10}" in kinds and "{stats.might: Force}" in kinds
    assert tree(studio.folder)["entries/pack.yaml"].count(b"might") == 3
    studio.do("undo")
    assert tree(studio.folder) == start


@pytest.mark.parametrize("seed", range(3))
def test_any_renamings_of_parts_keep_the_games_meaning_and_its_comments_and_are_undone_exactly(studio, seed):
    chance, start, meant = random.Random(seed), tree(studio.folder), meaning(studio.game)
    for at in chance.choices(range(len(parts(studio))), k=6):
        before = tree(studio.folder)
        try:
            studio.confirm("rename-part", at=parts(studio)[at], name=(word := chance.choice(WORDS)))
            assert word.lower() in repr(studio.game.kinds).lower()
        except Problem as problem:
            assert "already" in problem.message and tree(studio.folder) == before, problem.message
        assert meaning(studio.game) == meant and not studio.snapshots.latest().notes
    end = tree(studio.folder)
    assert all(words in b"".join(end.values()) for words in (b"   # how strong", b"   # the first", b",keep", b"Force"))
    while studio.editor.history.last_step:
        studio.do("undo")
    assert tree(studio.folder) == start
    while studio.editor.history.labels["redo"]:
        studio.do("redo")
    assert tree(studio.folder) == end


def test_a_part_is_renamed_by_keyboard(studio, visit):
    with serve(studio.folder, "--edit", "--paper", "a4") as preview:
        page = open_studio(visit, preview, "game/kinds/hero")
        page.locator(".field-list .opener", has_text="Stats").press("Enter")
        page.get_by_role("button", name="Rename Wits").press("Enter")
        expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused(**SLOW)
        page.keyboard.type("Quick mind\n")
        holds(page, studio.folder / "entries/hero.csv", b"stats.quick-mind")
        expect(page.get_by_role("button", name="Rename Quick mind")).to_be_focused(**SLOW)
        assert not violations(page)


def test_a_part_in_a_note_is_refused_and_nothing_is_written(studio):
    (studio.folder / "entries/hero").mkdir()
    (studio.folder / "entries/hero/Fay.md").write_text("---\nstats: {might: 2, wits: 2}\n---\nShe flies.\n")
    studio, start = Studio(studio.folder), tree(studio.folder)
    with pytest.raises(Problem, match="cannot write that file"):
        studio.confirm("rename-part", at="kinds/hero/fields/stats/fields/wits", name="Cunning")
    assert tree(studio.folder) == start


def test_a_part_that_is_named_for_the_gm_or_as_a_secret_is_secret_and_stays_so(studio):
    at = "kinds/pack/fields/gear/of/fields"
    for old, name in (("item", "Secret"), ("secret", "Thing")):
        said = studio.confirm("rename-part", at=f"{at}/{old}", name=name)
        assert ("is secret" in said) == (name == "Secret") and "Rope" not in repr(studio.game)
    assert "is secret" in studio.confirm("add-field", kind="foe", name="Lore", type="record", lines="Age\nGM notes")
    assert "label: GM notes, secret: true" in studio.text("kinds.yaml") and studio.game


@pytest.mark.parametrize(("kind", "field"), [("beast", "mood"), ("clan", "rank")])
def test_a_field_that_is_renamed_for_the_gm_leaves_the_cards_once_that_is_agreed(tmp_path, kind, field):
    studio = wood(tmp_path, **{"translations/de.po": ""})
    start, asked = tree(studio.folder), {"kind": kind, "field": field, "name": "GM Notes"}
    assert "set Secret to No" in studio.do("rename-field", **asked)["effects"][0] and tree(studio.folder) == start
    studio.confirm("rename-field", **asked)
    assert "gm-notes" not in studio.game.kinds[kind].fields and ",shy," in studio.text("entries/beast.csv")
    studio.setting(f"kinds/{kind}/fields/gm-notes", "secret", "false")
    assert studio.game.kinds[kind].fields["gm-notes"].label == "GM Notes"


def test_a_field_that_the_rules_show_can_be_named_for_the_gm_once_it_is_said_to_be_public(tmp_path):
    studio, asked = wood(tmp_path), {"kind": "clan", "field": "rank", "name": "GM Notes"}
    studio.do("set-file", file="rules/02-more.md", was=None, text="# More\n\n{{ clan.day-folk.rank }}\n")
    with pytest.raises(Problem, match=r"02-more\.md") as refused:
        studio.confirm("rename-field", **asked)
    assert "set Secret to No" in refused.value.hint
    studio.setting("kinds/clan/fields/rank", "secret", "false")
    assert not studio.confirm("rename-field", **asked) and "gm-notes" in studio.game.kinds["clan"].fields


def test_a_new_field_for_the_gm_is_secret_and_is_not_put_on_the_card(tmp_path):
    studio = wood(tmp_path)
    assert "is secret" in studio.confirm("add-field", kind="clan", name="GM Notes", type="prose")
    studio.set("clan", "day-folk", "gm-notes", "Hush.")
    assert "Hush" not in repr(studio.game) and "body: [text, chief]" in studio.text("kinds.yaml")
    assert not studio.confirm("add-field", kind="clan", name="DM", type="integer")
