"""Text as people type it: right to left, accented, with emoji, and in fonts that lack a bold or have every weight."""

import io
import random
import re

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests import pdfs
from tests.printing.fonts import block_font
from tests.printing.tools import deck, game, pages, run

HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"


def seen(path):
    """For each card, the lines of its text as the eye meets them from the left, with where each starts and ends."""
    document = pypdfium2.PdfDocument(path)
    found = []
    for page, sheet in zip(document, pages(path), strict=True):
        text, height = page.get_textpage(), page.get_height()
        marks = []
        for index in range(text.count_chars()):
            left, bottom, right, top = (n * pdfs.MM for n in text.get_charbox(index, loose=True))
            if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).isalnum():
                marks.append((complex((left + right) / 2, height * pdfs.MM - (bottom + top) / 2), letter))
        for card in sheet.cards():
            lines = []
            inside = [(at - card.centre, letter) for at, letter in marks if card.holds(at)]
            for at, letter in sorted(inside, key=lambda mark: mark[0].imag):
                if not lines or at.imag - lines[-1][0] > 1.6:
                    lines.append((at.imag, []))
                lines[-1][1].append((at.real, letter))
            found.append([("".join(c for _, c in sorted(line)), min(line)[0], max(line)[0]) for _, line in lines[1:-1]])
    document.close()
    return found


def printed(folder, texts):
    return seen(deck(folder, [{"name": "N", "text": text} for text in texts], "--layout", "fronts")[0])


def test_hebrew_and_arabic_keep_their_order(tmp_path):
    cases = {
        "אחת **שתיים** שלוש": "שולש םייתש תחא",
        "הטל 2d6 ועוד **3** נזק": "קזנ 3 דועו 2d6 לטה",
        "2d6 נזק *אש*": "שא קזנ 2d6",
        "קח **קלף Magic** Missile מהר": "רהמ Magic Missile ףלק חק",
        "- אחת **שתיים**\n- שלוש": "םייתש תחא",
        "و **د** 2d6 ر": "ر 2d6 د و",
        "Say אחת **שתיים** שלוש now": "Say שולש םייתש תחא now",
    }
    cards = printed(tmp_path, cases)
    assert [lines[0][0] for lines in cards] == [line.replace(" ", "") for line in cases.values()]
    assert all(lines[0][2] > 20 and lines[0][1] > -20 for lines in cards[:-1])
    assert cards[-1][0][1] < -24


def test_long_paragraphs_of_both_directions_wrap_in_order(tmp_path):
    chance, cards = random.Random(1), []
    for _ in range(18):
        words = [
            "".join(chance.choices(chance.choice([HEBREW, HEBREW, "abcdeghk"]), k=chance.randint(2, 7)))
            for _ in range(30)
        ]
        cards.append(["אב", *words, "גד"])
    marked = [" ".join(chance.choice(["{}", "{}", "**{}**", "*{}*"]).format(word) for word in words) for words in cards]
    for words, lines in zip(cards, printed(tmp_path, marked), strict=True):
        read = (re.sub("[a-z]+", lambda latin: latin[0][::-1], line[::-1]) for line, _, _ in lines)
        assert "".join(read) == "".join(words)
        assert all(24 < right < 27 and left > -27 for _, left, right in lines)


def ink(image, word, dpi):
    """The dark pixels in a word's box."""
    part = image.convert("L").crop([n / 25.4 * dpi for n in (word.left, word.top, word.right + 0.8, word.bottom)])
    return [(x, y) for y in range(part.height) for x in range(part.width) if part.getpixel((x, y)) < 128]


def bar_font(family="Bars", weight=400, width=100, varies=False):
    """Each letter is an upright bar. With `varies`, it runs from hair-thin, which is the default, to heavy."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, 700), (100 + width, 700), (100 + width, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "space", "p", "b", "i"])
    font.setupCharacterMap({32: "space", **{ord(letter): letter for letter in "pbi"}})
    font.setupGlyf(dict.fromkeys("pbi", pen.glyph()) | dict.fromkeys((".notdef", "space"), TTGlyphPen(None).glyph()))
    font.setupHorizontalMetrics(dict.fromkeys((".notdef", "space", *"pbi"), (600, 100)))
    font.setupHorizontalHeader(ascent=850, descent=-150)
    font.setupNameTable(
        {"familyName": family, "styleName": "Bold" if weight == 700 else "Regular", "psName": f"{family}{weight}"}
    )
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    if varies:
        font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        deltas = [(0, 0), (0, 0), (240, 0), (240, 0), *[(0, 0)] * 4]
        font.setupGvar({letter: [TupleVariation({"wght": (0, 1, 1)}, deltas)] for letter in "pbi"})
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    whole.save(buffer := io.BytesIO())
    return buffer.getvalue()


# In each, regular bars are 100 units wide. The second number is the width of bold ones.
FAMILIES = {
    "one weight": (lambda: {"a.ttf": bar_font()}, 140),
    "variable": (lambda: {"a.ttf": bar_font(weight=100, width=10, varies=True)}, 190),
    "collection": (
        lambda: {"a.ttc": collection(block_font("Han", "火"), bar_font(), bar_font(weight=700, width=220))},
        220,
    ),
    "many weights": (lambda: {f"{w}.ttf": bar_font(weight=w, width=w // 4) for w in (100, 900, 400, 700, 200)}, 175),
}


@pytest.mark.parametrize("name", FAMILIES)
def test_bold_and_italic_can_be_seen_in_any_font(tmp_path, name):
    files, bold = FAMILIES[name][0](), FAMILIES[name][1]
    settings = f"format: 1\ntitle: T\nfonts: [{', '.join(files)}]\ntheme: {{fonts: {{body: Bars}}}}\n"
    folder = game(tmp_path, [{"name": "N", "text": "ppp\n\n**bbb**\n\n*iii*"}], files | {"game.yaml": settings})
    said = run("build", folder, "--only", "decks,site", "--paper", "a4", "--layout", "fronts", "-o", tmp_path / "o")
    assert "warning" not in said.stderr
    path = tmp_path / "o/trial/decks/cards-a4.pdf"
    image, words = pdfs.images(path, 700)[0], {word.text: word for word in pdfs.page_words(path)[0]}
    plain, heavy, slanted = (ink(image, words[text], 700) for text in ("ppp", "bbb", "iii"))
    assert len(heavy) / len(plain) == pytest.approx(bold / 100, rel=0.12)

    def lean(dots):
        return min(x for x, y in dots if y == dots[0][1] + 2) - min(x for x, y in dots if y == dots[-1][1] - 2)

    assert lean(plain) == 0 and lean(slanted) > 8
    web = [TTFont(file) for file in (tmp_path / "o/trial/assets").glob("*.woff2")]
    # Subsets are renamed, so this font is known by its glyphs, which are bars with four corners.
    glyphs = (font["glyf"][font.getBestCmap()[ord("p")]] for font in web if ord("p") in font.getBestCmap())
    bars = (glyph for glyph in glyphs if len(glyph.coordinates) == 4)
    assert sorted(bar.xMax - bar.xMin for bar in bars) == ([100] if name == "one weight" else [100, bold])


def test_emoji_are_drawn_by_the_bundled_font_unless_the_game_has_its_own(tmp_path):
    rows = [{"name": "Fire 🔥", "text": "Burn 🔥 **✅** 1️⃣ # 3"}]
    path, said = deck(tmp_path, rows)
    assert "Noto-Emoji" in pdfs.fonts(path) and pdfs.text(path).count("🔥") == 2 and "warning" not in said
    (tmp_path / "own.ttf").write_bytes(block_font("Own Pictures", "🔥"))
    path, _ = deck(tmp_path, [{"name": "Fire", "text": "🔥"}], "--font", tmp_path / "own.ttf")
    assert "Noto-Emoji" not in pdfs.fonts(path) and "🔥" in pdfs.text(path)


def test_the_site_alone_needs_no_font_for_its_characters(tmp_path):
    folder = game(tmp_path, [{"name": "火", "text": "水"}])
    run("build", folder, "--only", "site", "-o", tmp_path / "o")
    assert any("水" in page.read_text("utf-8") for page in (tmp_path / "o/trial").rglob("*.html"))
    assert "no font has 火" in run("build", folder, "--only", "site,decks", "-o", tmp_path / "o", status=1).stderr


def test_accents_in_a_title_clear_the_line_above(tmp_path):
    path, _ = deck(tmp_path, [{"name": "Été glacé", "type": "HHHHHHHHHHHH", "text": "x"}], "--layout", "fronts")
    kicker = next(word for word in pdfs.page_words(path)[0] if word.text.startswith("H"))
    band = pdfs.Word("", kicker.left, kicker.top, kicker.left + 20, kicker.bottom + 3)
    rows = sorted({y for _, y in ink(pdfs.images(path, 600)[0], band, 600)})
    first_gap = next(y for y in range(rows[0], rows[-1] + 2) if y not in rows)
    assert (first_gap - rows[0]) / 600 * 72 < 0.75 * 6.5  # No taller than the small capitals themselves.


def test_short_lines_with_bold_numbers_leave_the_art_its_full_size(tmp_path):
    texts = ["Top", "Top **3** MP **4** AC **12** SP **1**\nStr **3** Dex **4** Con **12** Int **1**"]
    path, _ = deck(tmp_path, [{"name": "N", "text": text} for text in texts], "--layout", "fronts")
    first, second = (word.top for word in pdfs.page_words(path)[0] if word.text == "Top")
    assert second == pytest.approx(first, abs=0.1)


def test_a_hebrew_chapter_keeps_its_order_and_its_footnote_whole(tmp_path):
    chapter = "# פרק\n\nאחת **שתיים** Magic[^1] שלוש\n\n[^1]: Missile ארבע *חמש* שש\n".encode("utf-8-sig")
    folder = game(tmp_path, [{"name": "A", "text": "a"}], {"rules/a.md": chapter})
    run("build", folder, "--only", "book", "--paper", "a4", "-o", tmp_path / "o")
    (words,) = (page for page in pdfs.page_words(tmp_path / "o/trial/rulebook-a4.pdf") if "Missile" in str(page))

    def place(wanted):
        (word,) = (word for word in words if wanted in word.text or wanted[::-1] in word.text)
        return word

    for line in (["אחת", "שתיים", "Magic", "שלוש"], ["Missile", "ארבע", "חמש", "שש"]):
        lefts = [place(word).left for word in line]
        assert lefts == sorted(lefts, reverse=True)
        assert all(abs(place(word).bottom - place(line[0]).bottom) < 2 for word in line)
