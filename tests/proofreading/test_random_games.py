"""Random books, handouts and decks print right, by the proofreader and by Poppler.

Set RULEPRESS_DOCUMENTS to a number for a longer search.
"""

import os

import pytest

from tests.book.making import Runner
from tests.proofreading.judging import poppler_faults, printed
from tests.proofreading.random_games import sample

# Covers and card backs are the same in many games, and are made once.
RUNNER = Runner()
# Lines that fall between those of a float; a right-to-left table that is too wide for its card; a Latin name in a
# Hebrew index; a Latin item in a Hebrew list; and a card that ends at a line's number.
ONCE_FAULTY = (2476, 2658, 4313, 4397, 4499)


@pytest.mark.parametrize("seed", [*range(int(os.environ.get("RULEPRESS_DOCUMENTS", "48"))), *ONCE_FAULTY])
def test_a_random_game_prints_right(tmp_path, seed):
    game = sample(seed)
    path, report = printed(tmp_path, game.files, game.paper, RUNNER)
    assert [note.message for note in report if note.severity == "error"] == []
    assert list(poppler_faults(path, game)) == []
