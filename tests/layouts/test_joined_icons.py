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


def test_in_a_handout_and_on_the_site(tmp_path, browser):
    text = "# Costs\n\n" + "\n\n".join(f"{'i ' * count}10:hearts:!" for count in range(60, 150))
    files = {"rules/costs.md": text, "handouts/costs.md": text, "prints.yaml": "handouts: {costs: {name: Costs}}"}
    folder = tools.game(tmp_path, [{"name": "Card"}], files)
    tools.run("build", folder, "--only", "handouts,site", "--paper", "a4", "-o", tmp_path / "out")
    assert_together(tmp_path / "out/trial/handouts/costs-a4.pdf", 90)
    chapter = tmp_path / "out/trial/rules/costs.html"
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        page.goto(chapter.as_uri())
        gaps = page.eval_on_selector_all(
            "main p .icon",
            """icons => icons.map(icon => {
                const number = document.createRange();
                number.selectNode(icon.previousSibling);
                return icon.getBoundingClientRect().left - [...number.getClientRects()].pop().right;
            })""",
        )
    assert len(gaps) == 90 and all(abs(gap) < 3 for gap in gaps)
