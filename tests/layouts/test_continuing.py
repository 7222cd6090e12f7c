"""Text that one card cannot hold: no word is lost, and no card carries only a line or two."""

import re

import pytest

from tests import pdfs
from tests.layouts.making import NAME, built, game, words
from tests.printing.tools import deck, pages, turned_over
from tests.printing.tools import game as plain_game

STACK = 'a: {at: [5, 5, 53, 78], continues: true, stack: [{text: "{{ name }}", size: 12}, {text: "{{ text }}"}]}'


def counted(card):
    return [int(word.strip("w.")) for word in card.words if re.fullmatch(r"w\d+\.?", word)]


def fronts(pdf):
    return [card for page in pages(pdf) for card in page.cards()]


def assert_well_shared(cards, count):
    shares = [counted(card) for card in cards]
    assert [number for share in shares for number in share] == list(range(count))
    assert min(map(len, shares)) > max(map(len, shares)) / 5


@pytest.mark.parametrize("count", [255, 268, 281, 540])
def test_a_layout_shares_its_text_out(tmp_path, count):
    pdf, said = built(game(tmp_path, [STACK], f"one: {{name: Title, text: {words(count)}}}", deck="back: false"))
    cards = fronts(pdf)
    assert_well_shared(cards, count)
    assert all("Title" in card.words and ("part" in card.words) == (len(cards) > 1) for card in cards)
    assert "warning" not in said and min(size for size, text in pdfs.type_sizes(pdf).items() if "w1" in text) >= 6.5


@pytest.mark.parametrize("count", [215, 230, 245, 440])
def test_a_built_in_card_shares_its_text_out(tmp_path, count):
    pdf, _ = deck(tmp_path, [{"name": "Title", "text": words(count)}], "--layout", "fronts")
    assert_well_shared(fronts(pdf), count)


def test_two_cards_that_are_needed_anyway_get_larger_type(tmp_path):
    pdf, _ = built(game(tmp_path, [STACK], f"one: {{name: Title, text: {words(300)}}}", deck="back: false"))
    assert len(fronts(pdf)) == 2 and min(size for size, text in pdfs.type_sizes(pdf).items() if "w200" in text) > 7


@pytest.mark.parametrize("has_layout", [True, False])
def test_text_continues_on_the_cards_own_back(tmp_path, has_layout):
    if has_layout:
        box = 'a: {text: "{{ text }}", at: [5, 15, 53, 68], continues: back}'
        path = game(tmp_path, [NAME, box], f"one: {{name: Title, text: {words(280)}}}")
    else:
        path = plain_game(tmp_path, [{"name": "Title", "text": words(280)}], settings="continues: back")
    pdf, said = built(path)
    front, back = pages(pdf)
    assert_well_shared([*front.cards(), *back.cards()], 280)
    assert abs(turned_over(front.cards()[0].centre, 210, 297, "long") - back.cards()[0].centre) < 0.01
    assert len(front.cards()) == 1 and "warning" not in said
    assert_well_shared(fronts(built(path, "--layout", "fronts")[0]), 280)


def test_many_long_cards_are_one_warning(tmp_path):
    _, said = deck(tmp_path, [{"name": f"Long {n}", "text": words(40)} for n in range(11)], "--size", "30x40mm")
    assert said.count("warning:") == 1 and "11 cards" in said and "“Long 0”, “Long 1”, “Long 2” and 8 more" in said


def test_the_warning_offers_the_back(tmp_path):
    assert "continues: back" in built(plain_game(tmp_path, [{"name": "Title", "text": words(400)}]))[1]


@pytest.mark.parametrize("text", ["x" * 50_000, "word " * 10_000], ids=["one word", "many words"])
def test_what_cannot_fit_is_refused_after_a_few_short_trials(tmp_path, monkeypatch, text):
    from generator.outputs.html.print_html import PrintHtml

    laid_out, usual = [], PrintHtml.document

    def counting(self, template, **view):
        laid_out.extend(len(repr(face.body)) for face in view.get("faces", ()))
        return usual(self, template, **view)

    monkeypatch.setattr(PrintHtml, "document", counting)
    _, said = deck(tmp_path, [{"name": "Long", "text": text.strip()}], "--size", "mini", status=1)
    assert "over 40 cards" in said and sum(laid_out) < 10_000
