"""Adding and removing chapters and handouts, and what the text editor is given."""

import codecs
import json

import pytest

from generator.diagnostics import Problem
from generator.pipeline.runner import JobRunner
from generator.preview.answers import Request
from generator.preview.routes import Routes
from generator.preview.studio import completions, documents, writing
from tests.studio.driving import Studio
from tests.support import tree, write_game

FILES = {
    "game.yaml": "format: 1\ntitle: Trial\nplayers: 2-4\nvalues: {hand: 5}\n",
    "kinds.yaml": "beast: {fields: {might: integer}}",
    "entries/beast.yaml": "wolf: {name: Grey Wolf, might: 2, text: It howls.}\nplay: {name: Play Dead, might: 0}",
    "tables.yaml": "fight: {name: Fight, rows: {miss: {name: Miss, range: 2-6}, hit: {name: Hit, range: 7-12}}}",
    "rolls.yaml": "attack: {score: 2d6, table: fight}",
    "prints.yaml": "decks: {beasts: {entries: beast}}\ntokens: {coins: {faces: [{name: Coin}]}}\n",
    "rules/01-play.md": "# Play\n\n## Turns\n\nSee [[ending]].\n",
    "rules/09-ending.md": "# The End\n\n## Turns\n\nIt ends.\n",
}


def add(studio, part, title):
    return documents.add(studio.editor, Request("", {"part": part, "title": title}))["file"]


def remove(studio, file):
    documents.remove(studio.editor, Request("", {"file": file}))


@pytest.mark.parametrize("title", ["Play", "Beasts", "Rulebook", "../../x", "Ærø", "?", "<b> & [c] #", "A filled"])
def test_any_title_gives_a_new_file_with_that_title(tmp_path, title):
    studio = Studio(write_game(tmp_path, FILES))
    before = tree(tmp_path)
    files = [add(studio, part, title) for part in ("chapters", "handouts") * 2]
    assert tree(tmp_path).keys() - before.keys() == set(files) and len(set(files)) == 4
    assert [one.title for one in studio.game.chapters] == ["Play", "The End", title, title]
    assert [one.title for one in studio.game.prints.values() if one.folder == "handouts"] == [title, title]
    for _ in files:
        studio.do("undo")
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    "prints",
    [
        codecs.BOM_UTF8 + b"# Mine.\r\nhandouts:\r\n  aid: {pages: 1}  # Short.\r\n",
        "handouts: {aid: {name: Aidé}}\n".encode("utf-16"),
    ],
)
def test_a_handout_comes_and_goes_without_a_trace_in_prints_yaml(tmp_path, prints):
    studio = Studio(write_game(tmp_path, {"prints.yaml": prints, "handouts/aid.md": "# Aid\n\nWords."}))
    before = tree(tmp_path)
    remove(studio, add(studio, "handouts", "Map"))
    assert tree(tmp_path) == before
    remove(studio, "handouts/aid.md")
    assert not studio.game.prints
    add(studio, "handouts", "Map")
    assert list(studio.game.prints) == ["map"]


def test_a_game_with_no_prints_or_rules_gets_them(tmp_path):
    studio = Studio(write_game(tmp_path, {}))
    assert [add(studio, "chapters", "One"), add(studio, "handouts", "Two")] == ["rules/01-one.md", "handouts/two.md"]
    assert list(studio.game.prints) == ["two"] and len(studio.game.chapters) == 1


def test_nothing_is_written_for_a_request_that_cannot_be_met(tmp_path):
    studio = Studio(write_game(tmp_path / "game", FILES | {"prints.yaml": "decks: [", "../rules/x.md": "Outside."}))
    before = tree(tmp_path)
    for part, title in (("handouts", "Map"), ("chapters", "  ")):
        with pytest.raises(Problem):
            add(studio, part, title)
    for file in ("art/a.png", "rules/none.md", "rules/../../rules/x.md", ""):
        with pytest.raises(Problem):
            remove(studio, file)
    assert tree(tmp_path) == before


def test_what_uses_a_chapter_is_found_before_it_is_removed(tmp_path):
    studio = Studio(write_game(tmp_path, FILES))
    uses = studio.view(documents.uses_view, file="rules/09-ending.md")["notes"]
    assert [note["place"] for note in uses] == ["rules/01-play.md, line 5"]
    assert not studio.view(documents.uses_view, file="rules/01-play.md")["notes"]


def test_a_second_copy_of_a_file_can_be_removed(tmp_path):
    studio = Studio(write_game(tmp_path, FILES | {"rolls.yml": "other: {score: d6}"}))
    assert studio.snapshots.latest().failed
    assert "no game.yaml" in studio.view(documents.uses_view, file="game.yaml")["notes"][0]["message"]
    remove(studio, "rolls.yml")
    assert list(studio.game.rolls) == ["attack"]


def test_a_zine_is_shown_as_its_panels(tmp_path, private_cache):
    studio = Studio(write_game(tmp_path, {"prints.yaml": "kit: {zine: pocket}", "handouts/pocket.md": "# Go\n\nRun."}))
    assert studio.game.kit.zine
    with JobRunner() as studio.snapshots.runner:
        assert len(studio.view(writing.pages_view, file="handouts/pocket.md")["figures"]) == 8


def test_all_that_is_offered_can_be_written(tmp_path):
    studio = Studio(write_game(tmp_path, FILES))
    offered = studio.view(completions.completions_view)
    written = [f"[[{one['text']}]]" for one in offered["links"]]
    written += [f"{{{{ {one['text']} }}}}" for one in offered["lookUps"]]
    assert {"[[wolf]]", "[[chapter.play]]", "[[ending.turns]]", "{{ odds attack : hit }}"} < set(written)
    assert {"{{ beast.wolf.might }}", "{{ tokens.coins.count }}", "{{ game.players }}"} < set(written)
    studio.do("set-file", file="rules/10-all.md", was=None, text="# All\n\n" + "\n\n".join(written))
    assert not studio.snapshots.latest().notes


def test_files_are_listed_in_the_books_order_and_shown_only_with_the_key(tmp_path):
    more = {"rules/09-ending.md": "---\norder: 0\n---\n# The End", "out/.rulepress.json": "{}", "out/a.css": ""}
    studio = Studio(write_game(tmp_path, FILES | more | {"art/a.svg": "", ".hidden.md": ""}))
    rows = studio.view(writing.files_view)["files"]
    assert [one["file"] for one in rows if not one["exists"]] == ["layouts.yaml", "dice.yaml"]
    titles = [one["title"] for one in rows if one["exists"]]
    assert titles == ["The End", "Play", *sorted(name for name in FILES if "/" not in name), "entries/beast.yaml"]
    routes = Routes(studio.snapshots, studio.editor)

    def read(file, has_key):
        return routes.answer(Request("_preview/api/file", {"file": file}, has_key))

    assert json.loads(read("rolls.yaml", True).data)["values"]["text"] == FILES["rolls.yaml"]
    assert [read("rolls.yaml", False).status, read("../x.md", True).status] == [403, 404]
