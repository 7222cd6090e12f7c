"""Which Markdown tables can be rolled on, with which dice, and what each score gives."""

import pytest

from generator.load.content.words import usual_words
from generator.model.text import walk
from generator.outputs.site.random_tables import RandomTable, with_random_tables
from generator.outputs.site.table_dice import scores_of
from generator.prose.parser import parse


def lookups(rows, above="", language="en"):
    """`rows` has a semicolon between rows. The first is the heading."""
    first, *rest = (f"| {row} |" for row in rows.split(";"))
    text = "\n".join((above, "", first, "|" + "---|" * (first.count("|") - 1), *rest))
    nodes = with_random_tables(parse(text), usual_words(language))
    return [lookup for node in walk(nodes) if isinstance(node, RandomTable) for lookup in node.lookups]


def reading(lookup):
    """The result for each score in turn, with a dash for none."""
    found = (
        [cell.text for one in lookup.results if any(score in span for span in one.ranges) for cell in one.cells]
        for score in sorted(scores_of(lookup.dice))
    )
    return " ".join("".join(texts) or "-" for texts in found)


@pytest.mark.parametrize(
    ("rows", "read"),
    [
        ("d4 | What; 1 | a; 2–3 | b; **4** | c", "a b b c"),
        ("Roll (1d4) | What; 1, 3 | a; 2/4 | b", "a b a b"),
        ("`dice: 1d4` | What; 1 or 2 | a; 3. | b; 4. | c", "a a b c"),
        ("2D4 | What; <=3 | a; 4 to 6 | b; >6 | c", "a a b b b c c"),
        ("d4+d4 | What; 2-7 | a; 8 | b", "a a a a a a b"),
        ("d4+1 | What; 2-4 | a; 5 | b", "a a a b"),
        ("2dF | What; -2 to -1 | a; 0 | b; +1 or more | c", "a a b c c"),
        ("d10 | What; 1-8 | a; 9-0 | b", "a a a a a a a a b b"),
        ("d10 | What; 0-1 | a; 2-9 | b", "a b b b b b b b b a"),
        ("d% | What; 01-98 | a; 99 | b; 00 | c", "a " * 98 + "b c"),
        ("d100 | What; 01-90 | a; 91–00 | b", "a " * 90 + "b " * 9 + "b"),
        ("d66 | What; 11-36 | a; 41-66 | b", "a " * 18 + "b " * 17 + "b"),
        ("d44 | What; 11-34 | a; 41-44 | b", "a " * 12 + "b b b b"),
        ("d66 | What; 1-65 | a; 66 | b", "a " * 65 + "b"),
        ("d4 | Who | Why; 1-2 | a | x; 3-4 | b | y", "ax ax by by"),
        ("What | d4; a | 1; b | 2-4", "a b b b"),
        ("d4 | Who | d4 | Who; 1 | a | 3 | c; 2 | b | 4 | d", "a b c d"),
        ("Who | d4 | Who | d4; a | 1 | c | 3; b | 2 | d | 4", "a b c d"),
        ("d4 | 1-3 | 4; What | a | b", "a a a b"),
        (" | ; d4 | What; 1-2 | a; 3-4 | b", "a a b b"),
        ("d4 | What; 1-2 | a; | x; 3-4 | b", "ax ax b b"),
        ("d4 | What; 1-2 | a; 4 | b", "a a - b"),
        ("Roll | What; 1 | a; 2 | b; 3 | c; 4 | d", "a b c d"),
        (" | Effect on 1d4; 1-2 | a; 3-4 | b", "a a b b"),
    ],
)
def test_each_score_gives_its_row(rows, read):
    assert list(map(reading, lookups(rows))) == [read]


@pytest.mark.parametrize("above", ["## Loot (d4)", "# Gear (d4)\n\n## Hats", "Roll a d4 or flee.", "Roll below."])
def test_the_dice_can_be_named_above_the_table(above):
    assert list(map(reading, lookups(" | | | ; 1 | a | 3 | c; 2 | b | 4 | d", above))) == ["a b c d"]


def test_a_square_of_six_by_six():
    rows = [f"{tens} | " + " | ".join(f"r{tens}{units}" for units in range(1, 7)) for tens in range(1, 7)]
    (lookup,) = lookups(";".join(("d66 | 1 | 2 | 3 | 4 | 5 | 6", *rows)))
    assert reading(lookup).split() == [f"r{score}" for score in sorted(scores_of("d66"))]


def test_tables_side_by_side_and_a_choice_of_dice_each_get_a_button():
    def buttons(rows):
        return [(one.label, one.about, reading(one)) for one in lookups(rows)]

    assert buttons("d2 | Sky | d4 | Wind; 1 | a | 1-3 | x; 2 | b | 4 | y") == [
        ("d2", "Sky", "a b"),
        ("d4", "Wind", "x x x y"),
    ]
    assert buttons("Day (d4) | Night (d4) | Who; 1-3 | 1 | a; 4 | 2-4 | b") == [
        ("d4", "Day", "a a a b"),
        ("d4", "Night", "a b b b"),
    ]
    assert buttons("d2 or d4 | What; 1 | a; 2-4 | b") == [("d2", "", "a b"), ("d4", "", "a b b b")]


@pytest.mark.parametrize(
    ("rows", "wanted"),
    [
        ("d4 | What; 1-2 | a; 3-4 | b", False),
        ("d4 + Wits | What; 1-2 | a; 3-4 | b", True),
        ("2d6 | What; 6- | a; 7-9 | b; 10+ | c", True),
        ("d4 | What; 1-4 | a; 5-6 | b", True),
    ],
)
def test_a_modifier_is_offered_where_the_table_expects_one(rows, wanted):
    assert [one.takes_modifier for one in lookups(rows)] == [wanted]


def test_only_columns_of_short_words_can_be_rolled_one_by_one():
    tables = ("d2 | A | B; 1 | a | x; 2 | b | y", "d2 | A | HP; 1 | a | 4; 2 | b | 6", "d2 | A; 1 | a; 2 | b")
    assert [one.is_word_lists for rows in tables for one in lookups(rows)] == [True, False, False]


def test_a_languages_own_letter_for_dice():
    rows = "W4 | Was; 1-2 | a; 3-4 | b"
    assert [(one.label, one.dice) for one in lookups(rows, language="de")] == [("W4", "d4")]
    assert lookups(rows) == []


@pytest.mark.parametrize(
    ("rows", "above"),
    [
        ("Level | Hits; 1 | a; 2 | b; 3 | c; 4 | d", "## Fighter (d4)"),
        ("Level | Sneak attack (d6); 1 | 1; 2 | 1; 3 | 2; 4 | 2", ""),
        ("Beast | Hit dice (d8); Rat | 1; Wolf | 2; Bear | 4; Ogre | 5", ""),
        ("d4 | d6 | d8; Knife | Club | Sword; Dart | Bow | Axe", ""),
        ("Weapon | Damage; Knife | d4; Club | d6", ""),
        (" | ; 1 | a; 2 | b; 3 | c; 4 | d", "## Scars (d6)"),
        (" | ; 1 | a; 2 | b; 3 | c; 4 | d", "## Ranks"),
        ("Roll | What; 1-3 | a; 4/5 | b; 6 | c", ""),
        ("d0 | What; 1 | a; 2 | b", ""),
        ("d20 | What; 1 | a; 2 | b", ""),
        ("d6 | What", ""),
        ("d2; 1; 2", ""),
    ],
)
def test_other_tables_get_no_button(rows, above):
    assert lookups(rows, above) == []
