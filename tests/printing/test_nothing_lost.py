"""Content that a layout has no usual place for is printed all the same, or reported."""

import json

from tests import pdfs
from tests.printing.tools import deck, game, numbered, run
from tests.support import write_game

TABLE = "|" + "Unbreakable|" * 7 + "\n|" + "-|" * 7 + "\n|" + "x|" * 7 + "\n"
PANEL = {"width": 4, "note": TABLE, "rows": [[{"label": "A"}]]}


def built(folder, *options, status=0):
    done = run("build", folder, "-o", folder.parent / "out", "--paper", "a4", *options, status=status)
    return folder.parent / "out" / folder.name, done.stderr


def test_the_book_keeps_list_numbers_subtitles_bare_rows_and_a_roll_s_inputs(tmp_path):
    blocks = "".join(f"```entries\nkind: card\nstyle: {style}\n```\n\n" for style in ("list", "table", "notes"))
    files = {
        "tables.yaml": "sea: {name: Sea, rows: {a: {name: Swamped}, b: {range: 0+}, c: {name: Eaten, hidden: true}}}",
        "rolls.yaml": "sail: {inputs: {sails: {type: integer, min: 2, max: 5}}, score: (sails)d6}",
        "rules/#1 start.md": f"# Start\n\n{blocks}```table\nsea\n```\n",
    }
    rows = [{"name": "Lamp", "subtitle": "Brassy", "text": "Roll:\n\n1. It flares.\n2. It dies."}]
    output, _ = built(game(tmp_path, rows, files), "--only", "book,site")
    text = pdfs.text(output / "rulebook-a4.pdf")
    assert text.count("Brassy") == 3 and "Swamped" in text and "Eaten" not in text
    assert "For example, with Sails 2: Roll 2 six-sided dice" in text
    words = [word.text for page in pdfs.page_words(output / "rulebook-a4.pdf")[2:] for word in page]
    assert words.count("2.") == 3
    entry = json.loads((output / "game.json").read_bytes())["entries"]["card"]["c0"]
    assert entry["fields"]["text"] == "Roll: 1. It flares. 2. It dies."


def test_an_icon_in_the_badge_moves_the_field_into_the_text(tmp_path):
    kinds = {"kinds.yaml": "card: {fields: {price: prose}, card: {badge: price}}"}
    output, _ = built(game(tmp_path, [{"name": "Lamp", "price": "2 :two-coins:"}], kinds), "--only", "decks")
    assert "Price 2" in pdfs.text(output / "decks/cards-a4.pdf")


def test_a_table_wider_than_its_panel_is_an_error_there(tmp_path):
    files = {"prints.yaml": json.dumps({"sheets": {"s": {"panels": [PANEL]}}})}
    _, said = built(write_game(tmp_path / "wide", files), "--only", "handouts,book", status=1)
    assert "too wide" in said and "prints.yaml:1:" in said


def test_a_long_word_in_a_name_is_made_smaller_before_it_is_broken(tmp_path):
    rows = [{"name": "The Quartermasters Due", "text": "A.", "cost": "1"}, {"name": "Unbreakable" * 4, "text": "B."}]
    path, said = deck(tmp_path, rows, "--size", "mini", "--theme", "classic")
    assert "quartermasters" in pdfs.text(path).lower().split()
    assert said.count("too long for one line") == 1 and "Unbreakable" in said


def test_a_word_on_a_token_is_never_broken(tmp_path):
    def token(size):
        prints = f"tokens: {{t: {{size: {size}mm, faces: [{{name: Harbourmaster}}]}}}}"
        return write_game(tmp_path / "coins", {"prints.yaml": prints})

    assert "Harbourmaster" in pdfs.text(built(token(25), "--only", "decks")[0] / "decks/t-a4.pdf")
    assert "do not fit" in built(token(20), "--only", "decks", status=1)[1]


def test_printing_fronts_only_says_that_own_backs_are_left_out(tmp_path):
    assert "own backs of 2 cards" in deck(tmp_path, numbered(2, backs=True), "--layout", "fronts")[1]


def test_a_spreadsheet_is_never_taken_for_the_pdf_to_write(tmp_path):
    deck(tmp_path, numbered(1))
    (tmp_path / "other.csv").write_text("mine")
    run("deck", tmp_path / "cards.csv", "-o", tmp_path / "other.csv", status=2)
    assert (tmp_path / "other.csv").read_text() == "mine"


def test_replacing_pdfs_that_the_site_links_to_is_reported(tmp_path):
    folder = game(tmp_path, numbered(1))
    built(folder, "--only", "decks,site")
    assert "warning" not in built(folder, "--only", "decks")[1]
    said = run("build", folder, "-o", tmp_path / "out", "--only", "decks", "--paper", "letter").stderr
    assert "cards-a4.pdf" in said and "--only site" in said
