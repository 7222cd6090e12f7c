"""Whatever looks meant for the GM is held back, or is an error at its line. Ordinary rules are neither."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game, load_whole_game
from generator.load.quick_book import BookRequest, load_book
from generator.model.audience import for_audience
from generator.model.held_back import held_back
from tests.load.helpers import loaded, only, problems, read_deck
from tests.printing.tools import spreadsheet
from tests.secrets import means
from tests.support import write_game

CARDS = {"kinds.yaml": "card: {}"}
IGNORING = {"kinds.yaml": "card: {source: {others: ignore}}"}


def is_only_the_gms(folder, files):
    gms = load_game(write_game(folder, files), Report(), audience="gm")
    return "SECRET" not in repr(loaded(folder)) and "SECRET" in repr(gms)


def first_error(folder, files):
    return next(one for one in problems(folder, files) if one.severity == "error")


def chapter(text):
    return {"rules/a.md": f"# A\n\nStart.\n\n{text}\n\nEnd.\n"}


def with_front(text):
    return {"rules/a.md": f"---\nlayout: page\n{text}\n---\n# A\n\nSECRET\n"}


def rows(column, value):
    return spreadsheet([{"name": "Open", "text": "Plain"}, {"name": "Shut", "text": "SECRET", column: value}])


@pytest.mark.parametrize("text", means.HELD_PROSE)
def test_a_marked_passage_is_the_gms(tmp_path, text):
    assert is_only_the_gms(tmp_path, chapter(text))
    assert "End." in repr(loaded(tmp_path))


@pytest.mark.parametrize(("text", "line"), means.REFUSED_PROSE + means.REFUSED_IN_CHAPTERS)
def test_a_passage_that_only_looks_marked_is_an_error_at_its_line(tmp_path, text, line):
    assert first_error(tmp_path, chapter(text)).place.line == line + 4
    assert load_book(BookRequest(tmp_path / "rules"), Report()) is None


@pytest.mark.parametrize("text", [text for text, _ in means.REFUSED_PROSE if "<!--" not in text and "%%" not in text])
def test_the_same_in_a_cell_is_an_error_at_that_cell(tmp_path, text):
    cards, found = read_deck(tmp_path / "a.csv", spreadsheet([{"name": "A", "text": f"Start.\n\n{text}\n\nEnd."}]))
    assert cards is None and found[0].place.cell == "B2"


@pytest.mark.parametrize("text", means.PUBLIC_PROSE)
def test_rules_about_the_gm_and_secrets_are_published(tmp_path, text):
    whole = load_whole_game(write_game(tmp_path, chapter(text)), report := Report())
    assert not list(report)
    assert len(held_back(whole)) == ("Hush" in text)


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_a_chapter_that_names_its_audience_may_use_any_wording(tmp_path, audience):
    game = loaded(tmp_path, {"rules/gm-notes.md": f"---\naudience: {audience}\n---\n# GM notes\n\n**GM only:** Smile."})
    assert len(game.chapters) == (audience == "players")


def test_markup_that_hides_is_an_error_even_for_the_players(tmp_path):
    assert first_error(tmp_path, {"rules/a.md": "---\naudience: players\n---\n<gm>x</gm>"}).place.line == 4


@pytest.mark.parametrize(
    ("embed", "note"),
    [
        ("b", "---\naudience: gm\n---\nSECRET"),
        ("b#Truth", "---\ndraft: true\n---\n# B\n\n## Truth\n\nSECRET"),
        ("b#^clue", "---\ngm: true\n---\nSECRET ^clue"),
        ("b", "Open.\n\n> [!GM]\n> SECRET"),
        ("b#^clue", "Open.\n\n> [!GM]\n> - SECRET ^clue"),
        ("b#^clue", "Open.\n\n> [!GM]\n> SECRET\n\n^clue"),
    ],
)
def test_the_gms_text_stays_the_gms_where_it_is_embedded(tmp_path, embed, note):
    assert is_only_the_gms(tmp_path, chapter(f"![[{embed}]]") | {"rules/b.md": note})
    assert "SECRET" in repr(load_game(tmp_path, Report(), audience="gm").chapters[0])


def test_a_one_line_gm_block_may_end_a_text(tmp_path):
    assert is_only_the_gms(tmp_path, {"rules/a.md": "# A\n\nStart.\n\n> [!GM] SECRET\n"})


@pytest.mark.parametrize("text", means.HELD_FRONT_MATTER)
def test_marked_front_matter_makes_the_chapter_the_gms(tmp_path, text):
    assert is_only_the_gms(tmp_path, with_front(text))


@pytest.mark.parametrize("text", means.REFUSED_FRONT_MATTER)
def test_doubtful_front_matter_is_an_error_at_its_line(tmp_path, text):
    assert first_error(tmp_path, with_front(text)).place.line == 3 + text.count("\n")


@pytest.mark.parametrize("text", means.PUBLIC_FRONT_MATTER)
def test_other_front_matter_hides_nothing(tmp_path, text):
    assert "SECRET" in repr(loaded(tmp_path, with_front(text)))


@pytest.mark.parametrize("text", ["+++\ndraft = true\n+++\nSECRET", "---\ngm: true\n---\nSECRET"])
def test_front_matter_with_nothing_but_the_marking_counts(tmp_path, text):
    assert is_only_the_gms(tmp_path, {"rules/a.md": text})


@pytest.mark.parametrize("text", ["# A\n---\ndraft: true\n---\n", "---\ntitle: A\ngm: true\n\nNever closed."])
def test_front_matter_out_of_place_is_an_error(tmp_path, text):
    assert first_error(tmp_path, {"rules/a.md": text}).place.line == 3


@pytest.mark.parametrize(
    "path", ["GM/plot.md", "drafts/x/plot.md", "05-gm-notes.md", "Plot (GM).md", "plot.secret.md", "DM Stuff/a.md"]
)
def test_a_files_name_can_make_it_the_gms(tmp_path, path):
    assert is_only_the_gms(tmp_path, {"rules/a.md": "# A", f"rules/{path}": "SECRET"})


@pytest.mark.parametrize("name", ["02-plot-gm-only", "GM notes on the plot", "map_GM", "DRAFT plot", "plot SECRET"])
def test_a_longer_name_with_a_marking_in_it_must_say_whose_it_is(tmp_path, name):
    assert "may mean" in first_error(tmp_path, {f"rules/{name}.md": "Words"}).message


@pytest.mark.parametrize(
    "name", ["gm-guide", "being-the-gm", "tips-for-gms", "secret-doors", "private-eye", "SECRET DOORS"]
)
def test_a_name_that_only_speaks_of_the_gm_or_secrets_is_public(tmp_path, name):
    assert len(loaded(tmp_path, {f"rules/{name}.md": "Words"}).chapters) == 1


def test_a_number_called_dm_is_a_dice_modifier(tmp_path):
    files = {"kinds.yaml": "card: {fields: {dm: integer}}", "entries/card.yaml": "a: {name: A, dm: 2}"}
    assert loaded(tmp_path, files).entries["card"]["a"].values["dm"] == 2


def test_a_file_called_secrets_must_say_whose_it_is_unless_it_is_a_numbered_chapter(tmp_path):
    assert "may mean" in first_error(tmp_path / "a", {"rules/secrets.md": "Words"}).message
    assert len(loaded(tmp_path / "b", {"rules/03-secrets.md": "Words", "rules/gm.md": "Words"}).chapters) == 2


@pytest.mark.parametrize("kinds", [CARDS, IGNORING], ids=["plain", "others ignored"])
@pytest.mark.parametrize(("column", "value"), means.HELD_COLUMNS)
def test_a_marked_row_is_the_gms(tmp_path, kinds, column, value):
    assert is_only_the_gms(tmp_path, kinds | {"entries/card.csv": rows(column, value)})
    for audience, names in (("players", ["Open"]), ("gm", ["Open", "Shut (GM)"])):
        cards, _ = read_deck(tmp_path / "entries/card.csv", audience=audience)
        assert [card["name"] for card in cards] == names


@pytest.mark.parametrize(("column", "value"), means.REFUSED_COLUMNS)
def test_a_doubtful_row_is_an_error_at_its_cell(tmp_path, column, value):
    assert first_error(tmp_path, IGNORING | {"entries/card.csv": rows(column, value)}).place.cell == "C3"
    assert only(read_deck(tmp_path / "entries/card.csv")[1]).place.cell == "C3"


def test_markings_in_a_database_are_read_unless_the_kind_says_not_to(tmp_path):
    records = {"entries/card.json": '[{"name": "A"}, {"name": "SECRET", "isHidden": true}]'}
    assert is_only_the_gms(tmp_path / "a", IGNORING | records)
    opted_out = {"kinds.yaml": "card: {source: {others: ignore, map: {audience: null}}}"}
    assert "SECRET" in repr(loaded(tmp_path / "b", opted_out | records))
    nested = {"entries/card.json": '[{"name": "A", "meta": {"audience": "gm"}}]'}
    assert "meta.audience" in first_error(tmp_path / "c", IGNORING | nested).message
    flagged = {"entries/card.json": '[{"name": "A", "flags": {"hidden": true}}]'}
    assert "flags.hidden" in first_error(tmp_path / "d", IGNORING | flagged).message


@pytest.mark.parametrize(
    ("column", "value"), [("Tags", "Secret"), ("Player", "no"), ("Hide", "3"), ("Class", "Referee")]
)
def test_a_column_that_is_part_of_the_game_hides_nothing(tmp_path, column, value):
    assert len(read_deck(tmp_path / "a.csv", rows(column, value))[0]) == 2


def test_a_file_of_entries_can_be_the_gms_by_its_name(tmp_path):
    assert is_only_the_gms(tmp_path, CARDS | {"entries/card/gm-only.yaml": "a: {name: SECRET}"})


def test_deck_holds_back_a_gm_block_and_a_column_of_gm_notes(tmp_path):
    cards, _ = read_deck(tmp_path / "a.csv", spreadsheet([{"name": "A", "text": "Open.\n> [!GM]\n> SECRET"}]))
    assert cards[0]["text"] == "Open."
    cards, _ = read_deck(
        tmp_path / "a.json", '[{"name": "A", "desc": ["Open."], "gm_notes": "A SECRET door", "size": 2}]'
    )
    assert "SECRET" not in repr(cards) and "Size 2" in repr(cards)


@pytest.mark.parametrize(
    "files",
    [
        CARDS | {"entries/card.yaml": "a: {name: Kraken (GM only)}"},
        CARDS | {"entries/card.yaml": "a: {name: Kraken (GM)}"},
        CARDS | {"entries/card.yaml": "a: {name: A, subtitle: 'Friend <!-- a spy -->'}"},
        CARDS | {"entries/card.yaml": "a: {name: 'A %%a spy%%'}"},
        {"kinds.yaml": "card: {name: Twist (GM only)}", "entries/card.yaml": "a: {name: A}"},
        CARDS | {"entries/card.yaml": "a: {name: A, subtitle: '[!GM] It bites'}"},
        CARDS | {"entries/card.yaml": "a: {name: A, tags: [gm]}"},
        CARDS | {"entries/card.yaml": "a: {name: Kraken (secret)}"},
        {"game.yaml": "format: 1\ntitle: A\ntagline: 'GM only: the butler did it'"},
        {"kinds.yaml": "card: {fields: {gm_notes: prose}}"},
        {"kinds.yaml": "card: {fields: {x: {type: record, fields: {dm: text}}}}"},
        {"tables.yaml": "t: {name: Omens (DM only), rows: {a: {}}}"},
    ],
)
def test_a_name_or_field_that_looks_like_the_gms_is_an_error(tmp_path, files):
    assert "everyone would see" in first_error(tmp_path, files).message


@pytest.mark.parametrize(("card", "is_shown"), [("{}", False), ("{callout: secret}", True)])
def test_a_field_called_secret_is_secret_unless_it_is_put_on_the_card(tmp_path, card, is_shown):
    kinds = {"kinds.yaml": f"card: {{fields: {{secret: prose}}, card: {card}}}"}
    assert (
        "SECRET" in repr(loaded(tmp_path, kinds | {"entries/card.yaml": "a: {name: A, secret: SECRET}"}))
    ) == is_shown


def test_saying_players_or_secret_false_settles_it(tmp_path):
    kinds = {"kinds.yaml": "card: {fields: {secret: {type: text, secret: false}}}"}
    entries = {"entries/card.yaml": "a: {name: GM notes, text: 'GM only: x', secret: Open, audience: players}"}
    assert loaded(tmp_path, kinds | entries).entries["card"]["a"].values["secret"] == "Open"


DECKS = {
    "kinds.yaml": "card: {}\ntwist: {text: SECRET}",
    "entries/card.yaml": "a: {name: Shared}\nb: {name: SECRET, tags: [late]}\nc: {name: Told, audience: players}",
    "entries/twist.yaml": "t: {name: SECRET}",
    "prints.yaml": "decks: {mine: {entries: [card, twist], audience: gm}, ours: {entries: [card.a]}}",
}


def test_cards_that_are_only_in_the_gms_deck_are_the_gms(tmp_path):
    assert is_only_the_gms(tmp_path, DECKS)
    assert {kind: list(entries) for kind, entries in loaded(tmp_path).entries.items()} == {"card": ["a", "c"]}
    assert "only in the deck `mine`" in first_error(tmp_path, {"rules/a.md": "[[card.b]]"}).message


SPIES = {
    "kinds.yaml": "spy: {fields: {aim: {type: text, secret: true}}}",
    "entries/spy.yaml": "a: {name: A, aim: SECRET}",
}


def test_a_look_up_shows_a_secret_field_only_where_it_is_told_to(tmp_path):
    assert first_error(tmp_path, SPIES | chapter("{{ spy.a.aim }}")).place.line == 5
    assert is_only_the_gms(tmp_path, chapter("> [!GM]\n> {{ spy.a.aim }}"))
    assert "SECRET" in repr(loaded(tmp_path, {"rules/a.md": "---\naudience: players\n---\n{{ spy.a.aim }}"}))


@pytest.mark.parametrize(
    "made",
    [
        "slips: {p: {entries: [spy], inside: aim%s}}",
        "slips: {p: {entries: [spy], inside: name, outside: aim%s}}",
        "sheets: {p: {filled: spy, panels: [{rows: [[{from: aim}]]}]%s}}",
    ],
)
def test_a_print_of_secret_fields_is_published_only_if_it_says_so(tmp_path, made):
    assert is_only_the_gms(tmp_path, SPIES | {"prints.yaml": made % ""})
    assert ("p" in loaded(tmp_path).prints) == made.startswith("sheets")
    whole = load_whole_game(write_game(tmp_path, {"prints.yaml": made % ", audience: players"}), Report())
    assert "SECRET" in repr(for_audience(whole)) and not held_back(whole)
