"""An icon stays on the line of the word, number or punctuation that touches it."""

import pytest

from tests import pdfs
from tests.layouts.making import NAME, TEXT, built, game
from tests.printing import tools

RUNS = ["10:hearts:!", "**10**:hearts:!", "**at 10:hearts:**!", "*at 10*:hearts:**! too**"]


def texts(run):
    """Texts that put the run at every distance from the end of a line."""
    return [f"{'i ' * count}{run}" for count in range(18, 42)]


def assert_together(pdf, count):
    words = [word for page in pdfs.page_words(pdf) for word in page]
    numbers, marks = ([word for word in words if word.text == text] for text in ("10", "!"))
    assert len(numbers) == len(marks) == count
    for page in pdfs.page_words(pdf):
        for number in (word for word in page if word.text == "10"):
            assert any(
                word.text == "!" and abs(word.bottom - number.bottom) < 1 and 0 < word.left - number.right < 6
                for word in page
            )


@pytest.mark.parametrize("run", RUNS)
def test_on_built_in_cards(tmp_path, run):
    rows = [{"name": "Card", "text": "\n\n".join(texts(run)[start::6])} for start in range(6)]
    assert_together(built(tools.game(tmp_path, rows))[0], 24)


def test_in_a_layout(tmp_path):
    entries = "\n".join(f'e{n}: {{name: Card, text: "{text}"}}' for n, text in enumerate(texts(RUNS[0])))
    assert_together(built(game(tmp_path, [NAME, TEXT], entries, "back: false"))[0], 24)


def test_a_long_row_of_icons_still_wraps(tmp_path):
    pdf, said = built(tools.game(tmp_path, [{"name": "Card", "text": ":hearts:/" * 40}]))
    words = [word for word in pdfs.page_words(pdf)[0] if "/" in word.text]
    assert len(words) == 40
    assert max(word.right for word in words) - min(word.left for word in words) < 56 and "warning" not in said
