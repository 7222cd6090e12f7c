"""An error stops only the proofs that depend on it, and the terminal never misses one."""

import threading

import pytest

from generator.outputs.context import PrintOptions
from generator.pipeline.runner import JobRunner
from generator.preview.answers import Request
from generator.preview.checking import keep_checking
from generator.preview.routes import Routes
from generator.preview.snapshots import Snapshots
from generator.preview.studio import cards, overview, prints, writing
from tests.support import edit, write_game

FILES = {
    "kinds.yaml": "plain: {}\nchancy: {}\nquoting: {}\nlinking: {}",
    "entries/plain.yaml": "a: {name: A, text: Words.}",
    "entries/chancy.yaml": "b: {name: B, text: 'It hits {{ odds attack : hit }} of the time.'}",
    "entries/quoting.yaml": "c: {name: C, text: '{{ chancy.b.text }}'}",
    "entries/linking.yaml": "d: {name: D, text: 'Roll [[attack]].'}",
    "tables.yaml": "fight: {name: Fight, rows: {miss: {name: Miss, range: 2-6}, hit: {name: Hit, range: 7-12}}}",
    "rolls.yaml": "attack: {name: Strike, score: 2d6, table: fight}",
    "prints.yaml": """
        decks:
          plain: {entries: plain}
          chancy: {entries: chancy}
          quoting: {entries: quoting}
          linking: {entries: linking}
        handouts: {aid: {}, chart: {}}
        """,
    "handouts/aid.md": "# Aid\n\nThere are {{ deck.plain.count }} cards.\n",
    "handouts/chart.md": "# Chart\n\n```table\ntable: fight\n```\n",
    "rules/one.md": "# One\n\nFirst, see [[two]].\n",
    "rules/box.md": "# Box\n\n```components\n```\n",
    "rules/two.md": "# Two\n\nSecond.\n",
    "rules/three.md": "# Three\n\n![[two]]\n",
}
ON_THE_ROLL = {"chancy", "quoting", "linking"}
EVERY = {"box", "plain", "aid", "chart", "one", "two", "three", *ON_THE_ROLL}


def read(folder, runner=None, **options):
    (snapshots := Snapshots(folder, PrintOptions, runner, **options)).read()
    return snapshots


def stale_parts(snapshot):
    def part(game, name):
        return {**game.prints, **{chapter.id: chapter for chapter in game.chapters}}.get(name)

    return {name for name in EVERY if snapshot.unbroken(lambda game, name=name: part(game, name)).failed}


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("rolls.yaml", "2d6", "2d", ON_THE_ROLL),
        ("rolls.yaml", "{name", "[name", ON_THE_ROLL),
        ("tables.yaml", "7-12", "many", {"chart", *ON_THE_ROLL}),
        ("rules/one.md", "[[two]]", "[[nothing]]", {"one"}),
        ("rules/two.md", "Second.", "{{ values.none }}", {"two", "three"}),
        ("handouts/aid.md", "plain.count", "none.count", {"aid"}),
        ("entries/chancy.yaml", ": hit", ": hut", {"chancy", "quoting"}),
        ("entries/plain.yaml", "Words.", "Words., copies: some", EVERY),
        ("game.yaml", "format: 1", "format: 2", EVERY),
    ],
)
def test_an_error_makes_stale_just_what_depends_on_it(tmp_path, file, old, new, stale):
    snapshots = read(write_game(tmp_path, FILES))
    assert not snapshots.latest().notes
    edit(tmp_path / file, old, new)
    assert stale_parts(snapshots.read()) == {"box", *stale}


def test_proofs_go_on_beside_an_error_even_if_the_game_has_never_loaded(tmp_path, private_cache):
    write_game(tmp_path, FILES | {"rolls.yaml": "attack: {score: 2d}"})
    with JobRunner() as runner:
        snapshots = read(tmp_path, runner)

        def shown():
            snapshot = snapshots.read()
            views = [prints.proof_view(snapshots, snapshot, {"stem": f"decks/{one}"}) for one in ("plain", "chancy")]
            views.append(writing.pages_view(snapshots, snapshot, {"file": "rules/two.md"}))
            return [([figure["src"] for figure in view["figures"]], view["stale"]) for view in views]

        plain, chancy, chapter = shown()
        assert plain[0] and chapter[0] and not (plain[1] or chapter[1]) and chancy == ([], True)
        assert "decks/plain" in [one["stem"] for one in overview.state(snapshots.latest(), None, False)["prints"]]
        assert Routes(snapshots).answer(Request("decks/plain-a4.pdf")).status == 500

        for kind, entry, is_stale in (("plain", "a", False), ("chancy", "b", True)):
            card = cards.card_view(snapshots, snapshots.latest(), {"kind": kind, "entry": entry})
            assert (card["stale"], bool(card["figures"])) == (is_stale, not is_stale)

        edit(tmp_path / "entries/plain.yaml", "Words.", "Other words.")
        edit(tmp_path / "rules/two.md", "Second.", "[[nothing]]")
        changed, _, kept = shown()
        assert changed[0] != plain[0] and not changed[1] and kept == (chapter[0], True)


def test_a_preview_for_the_players_makes_nothing_from_a_broken_game_with_secrets(tmp_path):
    snapshots = read(write_game(tmp_path, FILES | {"rules/two.md": "---\naudience: gm\n---\n# Two"}), is_public=True)
    edit(tmp_path / "rules/two.md", "audience: gm", "audience: gm?")
    snapshot = snapshots.read()
    assert snapshot.withholds and not snapshot.partial and stale_parts(snapshot) == EVERY


def test_an_error_is_told_though_it_is_mended_while_the_checker_is_busy(tmp_path):
    is_busy, told = threading.Event(), []

    class StuckRunner:
        def run(self, job):
            is_busy.set()
            threading.Event().wait()

        run_here = run

    snapshots = read(write_game(tmp_path, FILES))
    arguments = snapshots, StuckRunner(), lambda snapshot, notes, is_done: told.extend(notes)
    threading.Thread(target=keep_checking, args=arguments, daemon=True).start()
    assert is_busy.wait(90)
    for old, new in (("Second.", "[[nothing]]"), ("[[nothing]]", "Second.")):
        edit(tmp_path / "rules/two.md", old, new)
        snapshots.read()
    assert [note.message for note in told] == ["nothing has the id `nothing`"]
