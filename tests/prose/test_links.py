"""Links, automatic links and look-ups, as a loaded game has them."""

import pytest

from generator.model.text import Element, Icon, Link, Number, plain, walk
from tests.load.helpers import loaded

TERMS = {
    "kinds.yaml": "term: {}\nmood: {autolink: false}",
    "entries/mood.yaml": "calm: {name: Calm}",
    "entries/term.yaml": """
        oil: {name: oil, text: The oil feeds the Lamp.}
        lamp: {name: Lamp, aliases: [Great Light]}
        lamp-room: {name: Lamp Room}
        ally: {name: Ally}
        torch: {name: Torch}
        tilt: {name: ¡TILT!}
        change: {name: Change, autolink: false}
        bell: {name: Bell}
        other-bell: {name: Bell}
    """,
}


def links(prose):
    return [f"{plain(node.children)}>{node.target}" for node in walk(prose.nodes) if isinstance(node, Link)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Lamp, the Lamp.\n\nThe Lamp.", ["Lamp>term.lamp"]),
        ("The Lamp.\n\n## The Torch\n\nThe Lamp.", ["Lamp>term.lamp", "Lamp>term.lamp"]),
        ("The Great\nLight, or Lamp.", ["Great Light>term.lamp"]),
        ("Lamps, Allies, Torches", ["Lamps>term.lamp", "Allies>term.ally", "Torches>term.torch"]),
        ("The Lamp Room's Lamp", ["Lamp Room>term.lamp-room", "Lamp>term.lamp"]),
        ("Oil burns.", ["Oil>term.oil"]),
        ("Spend a ¡TILT!.", ["¡TILT!>term.tilt"]),
        ("- **Lamp**", ["Lamp>term.lamp"]),
        ("[[lamp]] and Lamp", ["Lamp>term.lamp"]),
        ("[Lamp](plain:) then Lamps", ["Lamps>term.lamp"]),
        ("a lamp, toil, Lamp-black, Lamplight", []),
        ("Change, Calm, Bell", []),
        ("`Lamp` [Lamp](https://example.invalid/)", []),
    ],
)
def test_automatic_links(tmp_path, text, expected):
    assert links(loaded(tmp_path, {**TERMS, "rules/a.md": f"# A\n\n{text}"}).chapters[0].prose) == expected


def test_an_entry_links_to_others_but_not_itself(tmp_path):
    assert links(loaded(tmp_path, TERMS).entries["term"]["oil"].text) == ["Lamp>term.lamp"]


@pytest.fixture
def prose(lighthouse):
    def made(text):
        (lighthouse / "rules" / "09-more.md").write_text(f"# More\n\n{text}\n\n## Spending oil\n", "utf-8")
        return loaded(lighthouse).chapters[-1].prose.nodes[0].children

    return made


@pytest.mark.parametrize(
    ("text", "label", "target"),
    [
        ("[[trim-the-wick]]", "Trim the Wick", "move.trim-the-wick"),
        ("[[Trim the Wick]]", "Trim the Wick", "move.trim-the-wick"),
        ("[*trim*](ref:move.trim-the-wick)", "trim", "move.trim-the-wick"),
        ("[[night]]", "What the night brings", "table.night"),
        ("[[night.hit]]", "Yes, but", "night.hit"),
        ("[[watch]]", "Keep Watch", "roll.watch"),
        ("[[the-boat]]", "The Boat", "chapter.the-boat"),
        ("[[spending-oil]]", "Spending oil", "more.spending-oil"),
        ("[x](#spending-oil)", "x", "more.spending-oil"),
        ("[x](01-the-night.md#spending-oil)", "x", "the-night.spending-oil"),
        ("[x](../rules/02-the-boat.md)", "x", "chapter.the-boat"),
    ],
)
def test_links_by_id(prose, text, label, target):
    (link,) = prose(text)
    assert (plain(link.children), str(link.target)) == (label, target)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{values.oil}} in {{ game.title }}", "6 in Last Light"),
        ("{{ move.trim-the-wick.cost }}", "1"),
        ("{{ move.trim-the-wick.text }}", "Add +1 to your next Keep Watch roll."),
        ("{{ move.sound-the-horn.aliases.1 }}", "foghorn"),
    ],
)
def test_look_ups(prose, text, expected):
    assert plain(prose(text)) == expected


@pytest.mark.parametrize(
    ("text", "shown", "exact"),
    [
        ("{{ odds watch nerve=1 : hit, strong-hit }}", "72%", "13/18"),
        ("{{ odds watch\n: 9+ }}", "28%", "5/18"),
        ("{{ odds row-out crew=5d20 : swamped }}", "<0.1%", "243/3200000"),
        ("{{ mean watch nerve=-1 }}", "6", "6"),
        ("{{ rolls until-dawn ships=1 : 50% }}", "1", "1"),
    ],
)
def test_computed_look_ups(prose, text, shown, exact):
    assert prose(text) == (Number((shown,), exact=exact),)


def test_icons_and_code(prose):
    assert prose(":lighthouse:`:lighthouse: [[x]]`") == (
        Icon(name="lighthouse"),
        Element((":lighthouse: [[x]]",), tag="code"),
    )


def test_a_value_is_text_not_markdown(tmp_path):
    files = {"game.yaml": "format: 1\ntitle: T\nvalues: {a: '*x* <b>'}", "rules/a.md": "# A\n\n{{ values.a }}"}
    assert loaded(tmp_path, files).chapters[0].prose.inline == ("*x* <b>",)
