"""Who is dealt what."""

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.kit.order import Order, check, deal, kit_of
from tests.kit.games import crewed
from tests.support import edit


def dealt(folder, order):
    report = Report()
    game = load_game(folder, report)
    tables = deal(game, kit_of(game), order, report)
    names = [[{name: entry.name for name, entry in hand.items()} for hand in hands] for hands in tables]
    return names, [found.message for found in report]


def test_no_entry_repeats_at_a_table_and_a_players_prints_match(lighthouse):
    tables, warnings = dealt(crewed(lighthouse), Order(30, 3))
    assert not warnings
    for hands in tables:
        assert sorted(hand["keeper"] for hand in hands) == ["Agnes", "Bram", "Cora"]
        assert all(hand["keeper"] == hand["secrets"] for hand in hands)
    assert len({str(hands) for hands in tables}) == 6


def test_the_seed_decides_the_deal(lighthouse):
    crewed(lighthouse)
    first, again, other = (dealt(lighthouse, Order(6, 2, seed))[0] for seed in (1, 1, 2))
    assert first == again != other
    assert dealt(lighthouse, Order(2, 2))[0] == first[:2]


def test_players_past_the_last_entry_get_blanks(lighthouse):
    (hands,), warnings = dealt(crewed(lighthouse), Order(1, 5))
    assert [bool(hand) for hand in hands] == [True, True, True, False, False]
    assert "“Keeper sheet” has 3 ready-made entries, so 2 players at a table get a blank one" in warnings


def test_entries_with_all_their_prints_are_dealt_first(lighthouse):
    edit(crewed(lighthouse) / "prints.yaml", "entries: [keeper]", "entries: [keeper.agnes, keeper.cora]")
    tables, warnings = dealt(lighthouse, Order(10, 2))
    assert not warnings
    assert {hand["secrets"] for hands in tables for hand in hands} == {"Agnes", "Cora"}


def test_a_game_with_no_kit_gets_one_of_everything(lighthouse):
    kit = kit_of(load_game(crewed(lighthouse, kit=""), Report()))
    listed = {who: {item.print: item.deal for item in items} for who, items in kit.items.items()}
    assert listed == {
        "player": {"quick-reference": False, "tides": False, "gm-notes": False, "keeper": True, "secrets": True},
        "table": {"moves": False, "spares": False, "oil": False},
        "gm": {},
    }


def test_a_player_count_outside_the_games_range_gets_a_warning(lighthouse):
    game = load_game(crewed(lighthouse), Report())
    for players, expected in ((1, 1), (2, 0), (3, 0), (4, 1)):
        check(game, game.kit, Order(1, players), report := Report())
        assert sum("is for 2–3 players" in found.message for found in report) == expected
