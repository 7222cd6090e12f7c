"""Translated PDFs, and right-to-left ones by where their glyphs stand."""

import shutil

import pikepdf
import pypdfium2
import pytest

from tests import pdfs
from tests.languages.translating import FRENCH, ferry
from tests.support import rulepress, tree, write_game

WORDS = {
    "he": ["אחד", "שניים", "שלושה", "ארבעה", "חמישה", "שישה", "שבעה"],
    "ar": ["واحد", "قمر", "شمس", "بحر", "جبل", "نهر", "فرس"],
}


def test_a_translation_is_built_beside_the_original_and_goes_with_its_file(tmp_path):
    game, output = ferry(tmp_path), tmp_path / "output"
    done = rulepress("build", game, "--paper", "a4", "-o", output)
    files = tree(output / "ferry")
    french = {name.removeprefix("lang/fr/"): data for name, data in files.items() if name.startswith("lang/")}
    named = [{name for name in side if not name.startswith(("assets/", "lang/"))} for side in (files, french)]
    assert named[0] == named[1]
    assert "stay in `en`" in done.stderr
    cards = pdfs.text(output / "ferry/lang/fr/decks/boats-a4.pdf")
    assert "Péniche Coque en Chêne Solide Payez 3 pour traverser." in cards
    assert "Écuelle Coque en Roseau It spins." in cards
    book = pdfs.text(output / "ferry/lang/fr/rulebook-a4.pdf")
    assert all(words in book for words in ("Passez à gué", "4,47", "Lancez 2 dés à six faces"))
    everything = " ".join((book, cards, *(data.decode(errors="ignore") for data in files.values())))
    assert not [word for word in ("un dragon", "a serpent", "espion", "a spy") if word in everything]

    rulepress("export", game, "--to", "shop", "--deck", "boats", "--language", "fr", "-o", output)
    assert "Péniche" in pdfs.text(next((output / "ferry/lang/fr/shop").rglob("*.pdf")))
    shutil.rmtree(game / "translations")
    assert (
        "no translation into `fr`"
        in rulepress("kit", game, "--tables=1", "--players=2", "--language=fr", status=2).stderr
    )
    rulepress("build", game, "--paper", "a4", "-o", output)
    assert all(name.startswith("fr/shop/") for name in tree(output / "ferry/lang"))


def test_cards_are_fitted_again(tmp_path):
    longer = (
        "Elle tourne et tourne encore sur le fleuve, sans jamais aller où vous voulez, ni le matin ni le soir venu. "
    )
    game = ferry(tmp_path, FRENCH | {"It spins.": longer * 2})
    rulepress("build", game, "--paper", "a4", "--only", "decks", "-o", tmp_path / "output")
    sizes = pdfs.type_sizes(tmp_path / "output/ferry/lang/fr/decks/boats-a4.pdf")
    (fitted,), (usual,) = ([size for size, text in sizes.items() if word in text] for word in ("tourne", "Payez"))
    assert fitted < usual
    game = ferry(tmp_path, FRENCH | {"It spins.": longer * 20})
    done = rulepress("build", game, "--paper", "a4", "--only", "decks", "-o", tmp_path / "output", status=1)
    assert "error: in `fr`," in done.stderr
    assert "Écuelle" in done.stderr


def test_words_are_divided_by_the_languages_rules(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Probe\nlanguage: de\n",
        "prints.yaml": "handouts: {hilfe: {columns: 2}}\n",
        "handouts/hilfe.md": "# Hilfe\n\n" + "Der Schadensverminderungszauber wirkt sofort. " * 12,
    }
    rulepress(
        "build", write_game(tmp_path / "probe", files), "--only", "handouts", "--paper", "a4", "-o", tmp_path / "out"
    )
    (words,) = pdfs.page_words(tmp_path / "out/probe/handouts/hilfe-a4.pdf")
    starts = {word.text for word in words if word.text.endswith("-")}
    allowed = ["Schadens-", "Schadensver-", "Schadensvermin-", "Schadensverminde-", "Schadensverminderungs-", "Scha-"]
    assert starts
    assert starts <= set(allowed)


@pytest.fixture(scope="module", params=WORDS)
def mirrored(request, tmp_path_factory):
    a, b, c, d, e, f, g = words = WORDS[request.param]
    folder = tmp_path_factory.mktemp("mirrored")
    files = {
        "game.yaml": f"format: 1\ntitle: '7'\nlanguage: {request.param}\ntheme: {{name: plain}}\n",
        "kinds.yaml": "card: {}\n",
        "entries/card.yaml": f"one:\n  name: X\n  text: {a} d6+1 **{b}** −3\n",
        "prints.yaml": "decks: {cards: {entries: [card], back: false}}\nbook: {size: a5}\n",
        "rules/two.md": f"# {c}{d}\n\n2\n",
        "rules/one.md": f"# 1\n\n{a} *{b}* {c}\n\n| {d} | {e} |\n|---|---|\n| 4+ | {f} |\n\n"
        f"***\n\n{g} [[chapter.one|{f}]]\n",
    }
    rulepress(
        "build", write_game(folder / "game", files), "--only", "decks,book", "--paper", "a4", "-o", folder / "out"
    )
    return folder / "out/game", words


def positions(path):
    """For each page, where the middle of each word is, by its letters in any order: readers of PDFs differ in that."""
    return [{"".join(sorted(word.text)): word.centre for word in page} for page in pdfs.page_words(path)]


def across(page, *words):
    return [page["".join(sorted(word))][0] for word in words]


def page_with(path, word):
    return next((n, page) for n, page in enumerate(positions(path), 1) if "".join(sorted(word)) in page)


def figures_in_line(path, page):
    """The digits and signs in the line that has a plus sign, from left to right."""
    text = pypdfium2.PdfDocument(path)[page].get_textpage()
    found = [(*text.get_charbox(n, loose=True)[:2], text.get_text_range(n, 1)) for n in range(text.count_chars())]
    (line,) = (foot for _, foot, character in found if character == "+")
    return "".join(one for _, foot, one in sorted(found) if abs(foot - line) < 4 and one in tuple("0123456789+−"))


def test_a_cards_words_run_from_the_right(mirrored):
    output, (a, b, *_) = mirrored
    _, page = page_with(output / "decks/cards-a4.pdf", a)
    places = across(page, a, "d6+1", b)
    assert places == sorted(places, reverse=True)
    assert figures_in_line(output / "decks/cards-a4.pdf", 0) == "−36+1"


def test_a_pages_words_and_columns_run_from_the_right(mirrored):
    output, (a, b, c, d, e, *_) = mirrored
    number, page = page_with(output / "rulebook.pdf", e)
    assert across(page, a, b, c) == sorted(across(page, a, b, c), reverse=True)
    assert across(page, a)[0] > 115
    assert across(page, d) > across(page, e)
    assert figures_in_line(output / "rulebook.pdf", number - 1) == "4+"


def test_the_contents_have_titles_at_the_right_and_page_numbers_at_the_left(mirrored):
    output, (_, _, c, d, *_) = mirrored
    number, _ = page_with(output / "rulebook.pdf", c + d)
    words = pdfs.page_words(output / "rulebook.pdf")[number - 1]
    (title,) = (word for word in words if sorted(word.text) == sorted(c + d))
    line = sorted((word for word in words if abs(word.centre[1] - title.centre[1]) < 2), key=lambda word: word.left)
    assert line[0].text.isdigit()
    assert line[0].right < 40 < 100 < title.left


def test_the_book_is_bound_on_the_right(mirrored):
    output, (*_, e, _, g) = mirrored
    pages = pdfs.page_words(output / "rulebook.pdf")
    edges = {}
    for number, _ in (page_with(output / "rulebook.pdf", word) for word in (e, g)):
        folio = max((word for word in pages[number - 1] if word.text == str(number)), key=lambda word: word.top)
        assert (folio.left < 74) == bool(number % 2)
        edges[number % 2] = max(word.right for word in pages[number - 1])
    assert edges[1] < edges[0] - 4  # An odd page's gutter is at its right.
    with pikepdf.open(output / "rulebook.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Direction == "/R2L"
    # The booklet's outside has the front cover, with the title, on its left.
    outside = pdfs.page_words(output / "rulebook-booklet-a4.pdf")[0]
    title = max((word for word in outside if word.text == "7"), key=lambda word: word.bottom - word.top)
    assert title.centre[0] < 148
