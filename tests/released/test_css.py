"""A game's CSS still reaches what the docs said that it would, and the docs' examples still work."""

import ctypes

import pypdfium2

from tests import pdfs
from tests.released.frozen import absent, absent_from_pdf, each_promise, promised

CSS = promised("css.yaml")
MARKS = """selector => [...document.querySelectorAll(selector)].map(one => getComputedStyle(one, "::before").content)"""
VARIABLE = "name => getComputedStyle(document.body).getPropertyValue(name).trim()"


def lettering(path, word):
    """The colour and the font of a word on a PDF's first page."""
    with pypdfium2.PdfDocument(path) as document:
        characters = document[0].get_textpage()
        index, _ = characters.search(word, match_whole_word=True).get_next()
        channels, font = [ctypes.c_uint() for _ in "rgba"], ctypes.create_string_buffer(256)
        pypdfium2.raw.FPDFText_GetFillColor(characters, index, *channels)
        pypdfium2.raw.FPDFText_GetFontInfo(characters, index, font, len(font), ctypes.c_int())
    return "#" + bytes(channel.value for channel in channels[:3]).hex(), font.value.decode()


@each_promise("css.yaml", "print")
def test_selectors_take_effect_in_print(release, output, name):
    text, marks = pdfs.text(output / name), release.promised("css.yaml")["print"][name]
    assert [selector for selector, mark in marks.items() if absent([mark], text)] == []


@each_promise("css.yaml", "site")
def test_selectors_take_effect_on_the_site(release, output, tab, name):
    tab.goto((output / name).as_uri())
    marks = release.promised("css.yaml")["site"][name]
    assert [selector for selector, mark in marks.items() if f'"{mark}"' not in tab.evaluate(MARKS, selector)] == []


def test_colour_variables_take_effect_in_print(samples):
    path = samples / "handouts/variables-a4.pdf"
    colours = {name: lettering(path, "use" + name.replace("-", ""))[0] for name in CSS["colour variables"]}
    assert [name for name, colour in colours.items() if colour == "#010203"] == []
    assert (colours["--colour"], colours["--accent"]) == ("#14532d", "#fde68a")


def test_font_variables_take_effect_in_print(samples):
    path = samples / "handouts/variables-a4.pdf"
    assert "Lilita" in lettering(path, "useheadingfont")[1]
    assert "Literata" in lettering(path, "usebodyfont")[1]


def test_the_site_has_its_variables_and_a_game_can_set_them(samples, tab):
    tab.goto((samples / "index.html").as_uri())
    values = {name: tab.evaluate(VARIABLE, name) for name in CSS["site variables"]}
    assert [name for name, value in values.items() if not value] == []
    assert (values["--colour"], values["--page"]) == ("#14532d", "#fafbfc")


def test_the_example_css_hides_the_footer_and_capitalises_titles(samples, tab):
    text = pdfs.text(samples / "decks/hand-a4.pdf")
    assert "FEINT" in text
    assert absent(["serial1"], text) == ["serial1"]
    tab.goto((samples / "kinds/trick.html").as_uri())
    assert "SLY FEINT" in tab.locator(".card-title").inner_text()


def test_the_example_slots_and_back_are_printed(samples):
    words = ["Ember", "Fire", "Kindles tinder", "Warmth lingers", "Misdirects onlookers", "Property of Samples"]
    assert absent_from_pdf(words, samples / "decks/hand-a4.pdf") == []


def test_the_printed_theme_can_be_replaced(samples):
    assert absent_from_pdf(["ownprinttheme"], samples / "decks/hand-a4.pdf") == []


def test_the_sites_theme_can_be_replaced(samples, tab):
    tab.goto((samples / "index.html").as_uri())
    assert '"ownsitetheme"' in tab.evaluate(MARKS, ".top")
