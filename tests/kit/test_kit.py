"""Whole kits, made by the command and read from their PDFs."""

import math
import re
import shutil

import pikepdf
import pypdfium2
import pytest
import zxingcpp
from filelock import FileLock

from tests import pdfs
from tests.kit.games import PANELS, SECRETS, crewed
from tests.kit.reading import has, kind_of, sheets_of, squeezed
from tests.support import DATA, edit, rulepress, tree

NOTICE = "Last Light by The rulepress project. Licence: CC0-1.0."
EVENT = "<b>Fish & Chips</b> {{ Con }}"
ASKED = ("--tables", 2, "--players", 4, "--event", EVENT, "--gm", "Zoe\u0308", "--slot", "Sat  14:00")
SITE = ("--url", "https://example.org/light/index.html#top")


@pytest.fixture(scope="module")
def made(run_folder):
    """A two-sided kit for two tables of four, of a game with three ready-made entries."""
    folder = run_folder / "kit"
    with FileLock(f"{folder}.lock"):
        if not (folder / "told").exists():
            game = crewed(shutil.copytree(DATA / "lighthouse", folder / "lighthouse", dirs_exist_ok=True))
            done = rulepress("kit", game, *ASKED, *SITE, "-o", folder / "output")
            (folder / "told").write_text(done.stdout + done.stderr, "utf-8")
    return folder


@pytest.fixture(scope="module")
def paper(made):
    return made / "output/lighthouse/kit/paper-a4.pdf"


@pytest.fixture(scope="module")
def card(made):
    return made / "output/lighthouse/kit/card-a4.pdf"


def kit(game, *options, tables=1, players=1, status=0):
    output = game.parent / "output"
    done = rulepress("kit", game, "--tables", tables, "--players", players, "-o", output, *options, status=status)
    return output / game.name / "kit", " ".join(done.stderr.split())


def pages_of(path, kind):
    return [number for number, text in enumerate(pdfs.page_texts(path)) if kind_of(text) == kind]


def test_the_paper_is_collated_by_table_and_only_a_players_own_handouts_share_a_sheet(paper):
    sheets = [tuple(map(kind_of, sheet)) for sheet in sheets_of(paper)]
    player = [("reference", "tides"), ("sheet", ""), ("zine", "")]
    table = [("sign", ""), ("sign-up", ""), ("slips", "secrets"), ("gm", ""), ("reference", ""), *player * 4]
    book = sheets[2 : -2 * len(table)]
    assert sheets == [("cover", ""), ("list", ""), *book, *table * 2]
    assert {front for front, _ in book} == {"book"}
    assert sum(has(text, "Contents") for text in pdfs.page_texts(paper)) == 1


def test_the_cover_and_the_list_count_the_real_sheets(made, paper, card):
    papers, cards = len(sheets_of(paper)), len(sheets_of(card))
    cover, _, listed, *_ = pdfs.page_texts(paper)
    assert f"File paper-a4.pdf card-a4.pdf Sheets {papers} {cards} PDF pages {2 * papers} {2 * cards} " in cover
    assert "Sides Two-sided Two-sided Flip on Long edge Long edge Colour pages" in cover and "All Scale 100%" in cover
    assert f"slot {papers - 2 - 2 * 17} 0 Rulebook Table 1 17 {cards // 2} Table sign " in listed
    assert f"{papers} sheets of paper, two-sided" in (made / "told").read_text("utf-8")


def test_the_cover_lists_the_sheets_that_want_colour(paper):
    texts = pdfs.page_texts(paper)
    ranges = re.findall(r"(\d+)-(\d+)", texts[0].partition("Colour pages")[2].partition("Scale")[0])
    listed = {number for first, last in ranges for number in range(int(first), int(last) + 1)}
    coloured = [kind_of(text) for number, text in enumerate(texts, 1) if number in listed]
    assert coloured.count("sign") == 2 and not {"cover", "list", "sheet", "reference", "gm"} & set(coloured)
    assert all(int(first) % 2 and not int(last) % 2 for first, last in ranges)


def test_the_packing_list_multiplies(paper):
    listed = pdfs.page_texts(paper)[2]
    assert "Quick reference, with Tides on the back 1 8" in listed and listed.count("Tides") == 1
    for line in ("Spare cards card 2 16", "Oil tokens card 8 16", "Keeper moves card 5 10", "Rulebook 1"):
        assert line in listed
    assert "Dice 2 a player 16 Candles 5 a table 10 Foghorn 1" in listed


def test_each_table_has_its_own_card_sheets_with_all_its_pieces(card):
    fronts = [front for front, _ in sheets_of(card)]
    assert len(fronts) == 6  # Printed apart, the two decks, the tokens and the tents would take eight.
    for table, sheets in ((1, fronts[:3]), (2, fronts[3:])):
        assert all(f"Table {table} · sheet {n} of 3" in text for n, text in enumerate(sheets, 1))
        counts = {"Drum": 8, "write your own": 2 + 4 * 2, "Trim the Wick": 2, "Played by": 2 * 3, "Agnes": 2}
        assert {words: squeezed("".join(sheets)).count(squeezed(words)) for words in counts} == counts


def middle(boxes):
    left, bottom, right, top = zip(*boxes, strict=True)
    return (min(left) + max(right)) / 2 * pdfs.MM, 297 - (min(bottom) + max(top)) / 2 * pdfs.MM


def token_centres(path):
    """For each sheet, the middle of the word on each token: in front, and behind."""
    document, pages = pypdfium2.PdfDocument(path), []
    for page in document:
        characters = page.get_textpage()
        starts = (index for index, _ in iter(characters.search("Drum").get_next, None))
        pages.append([middle([characters.get_charbox(start + n) for n in range(4)]) for start in starts])
    document.close()
    return list(zip(pages[::2], pages[1::2], strict=True))


def test_backs_lie_behind_their_fronts(card):
    sheets = token_centres(card)
    assert sum(len(fronts) for fronts, _ in sheets) == 16
    for fronts, backs in sheets:
        assert len(fronts) == len(backs)
        assert all(min(math.dist((210 - x, y), back) for back in backs) < 0.1 for x, y in fronts)


def test_sheets_and_slips_match_and_the_fourth_player_gets_blanks(made, paper):
    texts = pdfs.page_texts(paper)
    owners = [next((name for name in SECRETS if name in texts[n]), None) for n in pages_of(paper, "sheet")]
    for table, number in enumerate(pages_of(paper, "secrets")):
        *named, last = owners[4 * table : 4 * table + 4]
        assert (sorted(named), last) == (sorted(SECRETS), None)
        assert re.findall("|".join(SECRETS.values()), texts[number]) == [SECRETS[name] for name in named]
        assert texts[number].count("Fold here") == 4
        assert re.findall("|".join((*SECRETS, *SECRETS.values())), texts[number - 1]) == named
    told = (made / "told").read_text("utf-8")
    assert "1 player at a table gets a blank one" in told
    assert "is for 2–3 players" in told


def test_every_sheet_is_portrait_and_carries_the_notice(paper, card):
    for path in (paper, card):
        assert set(pdfs.page_sizes(path)) == {(210, 297)}
        assert all(NOTICE in front for front, _ in sheets_of(path) if path == card or kind_of(front) != "book")
        assert all(name.startswith(("Cinzel", "Literata", "DejaVu")) for name in pdfs.fonts(path))


def test_words_from_flags_stay_text(paper):
    texts = pdfs.page_texts(paper)
    for kind in ("cover", "list", "sign", "sign-up"):
        assert all(has(texts[pages_of(paper, kind)[0]], words) for words in (EVENT, "Zoë", "Sat 14:00"))
    assert has(texts[pages_of(paper, "sign")[1]], "Table 2")
    assert has(texts[pages_of(paper, "sign")[1]], "One night")


def test_qr_codes_lead_to_the_matching_pages(paper):
    document = pypdfium2.PdfDocument(paper)
    site = "https://example.org/light/"
    for kind, address in (("sign", site), ("tides", site), ("reference", f"{site}rules/the-night.html")):
        picture = document[pages_of(paper, kind)[-1]].render(scale=200 / 72).to_pil()
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == [address]
    document.close()


def test_each_sheet_has_fields_of_its_own_and_repeated_pages_are_stored_once(paper):
    with pikepdf.open(paper) as pdf:
        form, seen = pdf.Root.AcroForm, []
        for number in pages_of(paper, "sheet"):
            page = pdf.pages[number]
            fields = [note for note in page.Annots if "/FT" in note]
            assert [field.FT for field in fields][-3:] == ["/Tx", "/Btn", "/Btn"]
            assert all(field.P.objgen == page.obj.objgen for field in fields)
            seen += fields
        assert [field.objgen for field in form.Fields] == [field.objgen for field in seen]
        assert len({str(field.T) for field in seen}) == len(seen) == 2 * (3 * 3 + 4)
        for field in (field for field in seen if field.FT == "/Tx"):
            (font,) = re.findall(r"/\S+", str(field.DA))
            assert "/FontFile2" in form.DR.Font[font].DescendantFonts[0].FontDescriptor
        for kind in ("reference", "zine"):
            assert len({pdf.pages[number].Contents.objgen for number in pages_of(paper, kind)}) == 1
        assert pdf.check_pdf_syntax() == []


def test_the_zines_panels_are_in_folding_order_with_their_heads_to_the_middle(paper):
    document = pypdfium2.PdfDocument(paper)
    characters = document[pages_of(paper, "zine")[0]].get_textpage()

    def panel(word):
        """Its column and row from the top left, and which way its first letter is turned."""
        index, _ = characters.search(word).get_next()
        x, y, *_ = characters.get_charbox(index)
        matrix = pypdfium2.raw.FS_MATRIX()
        pypdfium2.raw.FPDFText_GetMatrix(characters, index, matrix)
        return int(x * pdfs.MM / 105), 3 - int(y * pdfs.MM / 74.25), "up" if matrix.b > 0 else "down"

    left, right = [(0, row, "down") for row in range(4)], [(1, row, "up") for row in range(4)]
    assert [panel(word) for word in ("Frontispiece", *PANELS)] == [right[0], *left, *right[:0:-1]]
    document.close()


def test_the_same_order_gives_the_same_bytes(made, tmp_path):
    rulepress("kit", made / "lighthouse", *ASKED, *SITE, "--no-cache", "-o", tmp_path)
    assert tree(tmp_path) == tree(made / "output")


def test_one_sided_kits_have_no_blank_pages_and_replace_the_last_kit(lighthouse):
    folder, told = kit(lighthouse, "--layout", "fronts", players=2)
    assert "warning" not in told
    texts, (cards,) = pdfs.page_texts(folder / "paper-a4.pdf"), pdfs.page_texts(folder / "card-a4.pdf")
    assert all(NOTICE in text for text in texts)
    assert "Sheets 8 1 PDF pages 8 1 " in texts[0]
    assert "One-sided One-sided" in texts[0]
    assert len(texts) == 8
    assert has(texts[-1], "Start with 6 oil")  # With no `zine`, the first handout is used.

    kit(lighthouse, "--layout", "fold", "--paper", "letter", "--ink", "low")
    assert set(tree(folder)) == {"paper-letter.pdf", "card-letter.pdf"}
    assert set(pdfs.page_sizes(folder / "card-letter.pdf")) == {(215.9, 279.4)}
    backs = squeezed(pdfs.text(folder / "card-letter.pdf")).count("lastlight") - squeezed(cards).count("lastlight")
    assert backs >= 5


def test_short_edge_flip_offset_and_bleed(lighthouse):
    crewed(lighthouse, "kit: {player: [quick-reference, tides], table: [oil], zine: pocket}")
    folder, _ = kit(lighthouse, "--flip", "short", "--back-offset", "2,1", "--bleed", "3mm", "--proof")
    ((fronts, backs),) = token_centres(folder / "card-a4.pdf")
    assert min(math.dist(one, other) for one in fronts for other in fronts if one != other) == pytest.approx(
        31, abs=0.1
    )
    assert len(backs) == 4
    assert all(min(math.dist((x + 2, 297 - y + 1), back) for back in backs) < 0.1 for x, y in fronts)
    with pikepdf.open(folder / "paper-a4.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
        turned = [number for number, page in enumerate(pdf.pages) if page.obj.get("/Rotate") == 180]
    assert turned == pages_of(folder / "paper-a4.pdf", "tides")


def test_the_longest_words_and_the_fullest_table_fit(lighthouse):
    texts = {"--event": "W" * 120, "--gm": "Wilhelmina " * 10 + "Wainwright", "--slot": "M" * 120}
    folder, _ = kit(lighthouse, "--layout", "fronts", *(part for pair in texts.items() for part in pair), players=20)
    for page in pdfs.page_texts(folder / "paper-a4.pdf")[:4]:
        assert all(has(page, text) for text in texts.values())
    for page in pdfs.page_words(folder / "paper-a4.pdf")[:4]:
        assert all(10.9 < word.left < word.right < 199.1 for word in page)
    assert squeezed(pdfs.text(folder / "card-a4.pdf")).count("w" * 120) == 40


def test_cards_are_drawn_without_repeats_until_the_deck_runs_out(lighthouse):
    edit(lighthouse / "prints.yaml", "[quick-reference]\n  table: [moves]", "[{print: moves, cards: 2}]")
    folder, told = kit(lighthouse, "--layout", "fronts", players=2)
    assert "“Keeper moves” has 3 written cards and 4 are needed, so the rest are blanks" in told
    text = squeezed(pdfs.text(folder / "card-a4.pdf"))
    assert [text.count(name) for name in ("trimthewick", "soundthehorn", "writeyourown")] == [2, 1, 1]


def test_a_zine_that_cannot_fit_is_an_error_if_declared_and_otherwise_left_out(lighthouse):
    (lighthouse / "handouts/quick-reference.md").write_text("# Long\n\n" + "Trim the lamp again.\n\n" * 220)
    edit(lighthouse / "prints.yaml", "pages: 1 ", "")
    folder, told = kit(lighthouse)
    assert "warning: the kit has no zine" in told
    assert not has(pdfs.text(folder / "paper-a4.pdf"), "Pocket zine")

    before = tree(folder)
    edit(lighthouse / "prints.yaml", "  table:", "  zine: quick-reference\n  table:")
    _, told = kit(lighthouse, status=1)
    assert re.search(r"even at 6.5 pt: it is \d+ mm \(about \d+ lines\) too long --> \S+quick-reference.md", told)
    assert tree(folder) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--tables", 0), "1<=x<=40"),
        (("--players", 21), "1<=x<=20"),
        (("--url", "example.org/game"), "is not a web address"),
        (("--url", "https:///game"), "is not a web address"),
        (("--gm", "灯台"), "--gm: no font has 灯 (U+706F)"),
        (("--event", "x" * 121), "Keep it to 120"),
    ],
)
def test_bad_options_are_refused(lighthouse, options, message):
    folder, told = kit(lighthouse, *options, status=2)
    assert message in told
    assert not folder.exists()


def test_a_huge_kit_is_refused(lighthouse):
    edit(lighthouse / "prints.yaml", "[quick-reference]", "[{print: moves, cards: 1000, copies: 100}]")
    assert "over 20,000 cards" in kit(lighthouse, status=1)[1]


@pytest.mark.parametrize(
    ("game", "notice", "words", "count"),
    [("power-grab", "James Mullen", "write your own", 15), ("super-action-now", "Marshall Burns", "Played by", 6)],
)
def test_the_shipped_games(tmp_path, game, notice, words, count):
    done = rulepress("kit", game, "--tables", 1, "--players", 3, "--full", "-o", tmp_path)
    assert "warning" not in done.stderr
    paper, card = (sheets_of(tmp_path / game / "kit" / f"{stock}-a4.pdf") for stock in ("paper", "card"))
    assert f"Sheets {len(paper)} {len(card)} " in paper[0][0]
    assert all(has(front, notice) for front, _ in paper + card)
    assert sum(front.count(words) for front, _ in card) == count
