"""Counts that are looked up, the `components` block, rows of cards with callouts, and filtered `entries`."""

import pytest

from generator.diagnostics import Place, Report
from generator.load.files.nodes import Scalar
from generator.load.game import load_game
from generator.load.translator import Translator
from generator.model.card_rows import CardRow
from generator.model.text import walk
from generator.outputs.changes.wording import said
from tests import pdfs
from tests.authoring.running import run
from tests.support import write_game

FILES = {
    "kinds.yaml": "ware: {layout: ware, fields: {cost: integer}}\nnote: {}\n",
    "entries/ware.yaml": """
        - {name: Poison, cost: 9, copies: 7, audience: gm}
        - {name: Salt, cost: 1, copies: 3, text: Keeps.}
        - {name: Silk, cost: 4, copies: 2, text: Shines.}
        - {name: Tea, cost: 2, text: Warms.}
    """,
    "entries/note.yaml": "- {name: Memo, text: Plain.}",
    "layouts.yaml": """
        ware:
          boxes:
            name: {text: "{{ name }}", at: [5, 5, 40, 10]}
            cost: {text: "{{ cost }}", at: [48, 5, 10, 10]}
            text: {text: "{{ text }}", at: [5, 50, 53, 20]}
    """,
    "prints.yaml": """
        decks:
          market: {name: Market cards, entries: [ware], blanks: 1}
          start: {name: Starting cards, entries: [note], copies: 4}
          tier: {entries: [ware], split: cost}
          plots: {entries: [ware.poison], audience: gm}
        tokens:
          oil: {name: Oil, faces: [{icon: oil-drum, copies: 12}, {name: Oil, value: "5"}]}
          clues: {audience: gm, faces: [{value: "?"}]}
    """,
}


def load(tmp_path, text, audience="players", files=None, translator=None):
    folder = write_game(tmp_path / "game", FILES | {"rules/1-play.md": f"# Play\n\n{text}\n"} | (files or {}))
    game = load_game(folder, report := Report(), audience=audience, translator=translator)
    return game and game.chapters[0].prose, list(report)


@pytest.mark.parametrize(("audience", "counts"), [("players", "7 6 3 4 1 13"), ("gm", "14 13 3 4 1 13")])
def test_counts_are_those_of_the_copy_that_is_made(tmp_path, audience, counts):
    asked = "deck.market.count deck.tier.count deck.tier-1.count deck.start.count deck.start.each tokens.oil.count"
    prose, problems = load(tmp_path, " ".join(f"{{{{ {one} }}}}" for one in asked.split()), audience)
    assert (prose.plain, problems) == (counts, [])


def test_a_kind_called_deck_wins(tmp_path):
    files = {
        "kinds.yaml": FILES["kinds.yaml"] + "deck: {fields: {count: integer}}",
        "entries/deck.yaml": "- {name: Market, count: 99}",
    }
    assert load(tmp_path, "{{ deck.market.count }}", files=files)[0].plain == "99"


def test_components_tell_the_players_nothing_of_the_gms(tmp_path):
    prose, problems = load(tmp_path, "```components\nalso: [{name: Dice, count: 2}]\n```")
    assert not problems
    assert said(prose.nodes).startswith("7 × Market cards, 4 × Starting cards, 3 × Tier")
    assert said(prose.nodes).endswith("13 × Oil, 2 × Dice")
    assert not any(secret in repr(prose).lower() for secret in ("poison", "plots", "clues", "tier-9"))


def test_entries_are_filtered_and_sorted(tmp_path):
    prose, _ = load(tmp_path, "```entries\nkind: ware\nwhere: {cost: 2+}\nsort: -cost\n```")
    assert [entry.name for entry in prose.nodes[0].entries] == ["Silk", "Tea"]


@pytest.mark.parametrize(("left", "edge", "depth"), [(48, "top", 5), (52, "right", 1.5)])
def test_a_callout_follows_its_box(tmp_path, left, edge, depth):
    files = {"layouts.yaml": FILES["layouts.yaml"].replace("[48, 5", f"[{left}, 5")}
    prose, _ = load(tmp_path, "```card\nsalt\ntea\nlabels: {text: What it does, cost: Its price}\n```", files=files)
    (row,) = (node for node in walk(prose.nodes) if isinstance(node, CardRow))
    assert [len(one.callouts) for one in row.cards] == [2, 0]
    callout = row.cards[0].callouts[1]
    assert (callout.number, callout.edge) == (2, edge)
    assert callout.depth * row.cards[0].size.width == pytest.approx(depth, abs=1)


def test_labels_and_supplies_are_translated(tmp_path):
    text = "```card\nsalt\nlabels: {cost: Its price}\n```\n\n```components\nalso: [Pencil]\n```"
    german = {"Its price": "Der Preis", "Pencil": "Bleistift", "Market cards": "Marktkarten"}
    load(tmp_path, text, translator=(offered := Translator("de")))
    translations = {key: Scalar(german[key[1]], Place("de.po")) for key in offered.found if key[1] in german}
    prose, _ = load(tmp_path, text, translator=Translator("de", translations))
    assert all(words in prose.plain for words in german.values())


def test_a_layout_can_look_up_a_count(tmp_path):
    files = {"layouts.yaml": FILES["layouts.yaml"].replace("{{ text }}", "{{ text }} {{ tokens.oil.count }}")}
    prose, _ = load(tmp_path, "```card\nsalt\n```", files=files)
    assert said(prose.nodes[0].content[0].design.boxes[2].children) == "Keeps. 13"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("{{ deck.markte.count }}", 3, "there is no deck `markte`"),
        ("{{ deck.market.size }}", 3, "has no `size`"),
        ("{{ deck.plots.count }}", 3, "is for the GM"),
        ("{{ tokens.clues.count }}", 3, "is for the GM"),
        ("{{ tokens.oli.count }}", 3, "there are no tokens `oli`"),
        ("```components\nonly:\n- oil\n- oyl\n```", 6, "there is no deck, board"),
        ("```components\nonly: [plots]\n```", 4, "is for the GM"),
        ("```card\nsalt\nlabels:\n  name: A\n  price: B\n```", 7, "no card here shows a box `price`"),
        ("```card\nmemo\nlabels: {name: A}\n```", 5, "has no layout"),
        ("```card\nsalt, poison\n```", 3, "is for the GM"),
        ("```entries\nkind: ware\nwhere: {cost: 20+}\n```", 5, "no entry passes"),
    ],
)
def test_bad_input_gets_one_error_at_its_line(tmp_path, text, line, message):
    (problem,) = load(tmp_path, text)[1]
    assert (problem.severity, problem.place.line) == ("error", line) and message in problem.message


@pytest.mark.parametrize("fence", ["components\n- 2 dice\n- a pencil", "card\nFront\nBack", "card\nName: Salt"])
def test_a_fence_of_somebodys_own_words_prints_as_typed(tmp_path, fence):
    prose, problems = load(tmp_path, f"```{fence}\n```")
    assert (prose.nodes[0].children[0].strip(), problems) == (fence.partition("\n")[2], [])


def test_they_are_printed_in_a_handout_and_shown_on_the_site(tmp_path):
    text = "# Box\n\n```components\nonly: [market, start, oil]\n```\n\n```card\nsilk, tea\nlabels: {cost: Price}\n```\n"
    prints = FILES["prints.yaml"].rstrip() + "\n        handouts: {box: {}}\n"
    game = write_game(tmp_path / "game", FILES | {"handouts/box.md": text, "rules/box.md": text, "prints.yaml": prints})
    run("build", game, "-o", tmp_path / "out", "--paper", "a4", "--only", "handouts,site")
    (page,) = pdfs.page_words(tmp_path / "out/game/handouts/box-a4.pdf")
    words = {word.text: word for word in page}
    assert {"Market", "13", "Keeps.", "Price"} <= words.keys() and "Poison" not in words
    assert words["Shines."].top == pytest.approx(words["Warms."].top, abs=0.5)
    html = next(path for path in (tmp_path / "out/game").rglob("*.html") if "card-legend" in path.read_text("utf-8"))
    assert "Market cards" in html.read_text("utf-8") and "Poison" not in html.read_text("utf-8")
