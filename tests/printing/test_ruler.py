"""The ruler's heights are those that the typesetter gives."""

import csv
import random

import pytest

from generator.diagnostics import Report
from generator.load.quick_deck import DeckRequest, load_deck
from generator.outputs.cards import faces
from generator.outputs.cards.deck import card_set
from generator.outputs.context import BuildContext, PrintOptions
from tests.book.making import Runner

WORDS = ["the", "a", "of", "lantern", "**Range**", "*quiet*", "well-known", "2d6,", "unoccupied", "30-foot", "it."]


def long_text(pick):
    def words(count):
        return " ".join(pick.choices(WORDS, k=count))

    blocks = (lambda: words(pick.randint(5, 70)), lambda: "\n".join(f"- {words(12)}" for _ in range(3)))
    return "\n\n".join(write() for write in pick.choices(blocks, (4, 1), k=pick.randint(4, 11)))


@pytest.mark.parametrize("theme", ["comic", "classic", "plain"])
def test_long_texts_take_as_many_cards_as_by_trial_layouts_with_under_half_the_layouts(tmp_path, monkeypatch, theme):
    pick = random.Random(theme)
    with (file := tmp_path / "spells.csv").open("w", newline="") as opened:
        csv.writer(opened).writerows([("name", "text"), *((f"Spell {n}", long_text(pick)) for n in range(6))])
    loaded, laid_out, usual = load_deck(DeckRequest(file, theme=theme), Report()), [], faces.Faces._attempt_all

    def attempt_all(self, html, settings):
        laid_out.extend(one for one in settings if one.body)
        return usual(self, html, settings)

    def made():
        laid_out.clear()
        cards = card_set(BuildContext(loaded.game, PrintOptions(), Runner(), report := Report()), loaded.deck).cards
        assert not report.failed
        return [card.name for card in cards], len(laid_out)

    monkeypatch.setattr(faces.Faces, "_attempt_all", attempt_all)
    cards, layouts = made()
    monkeypatch.setattr(faces, "can_measure", lambda nodes, style: False)
    tried_cards, tried_layouts = made()
    assert cards == tried_cards and len(cards) > 6
    assert layouts < tried_layouts / 2
