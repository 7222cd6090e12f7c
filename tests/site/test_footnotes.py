"""Footnotes on headings, cited twice and inside others, and numerals in Hebrew, in a browser."""

from tests.support import rulepress, write_game

NOTED = """# One

## Tides[^h]

First[^a] and second[^b] and again[^a].

> [!GM]
> Hidden[^g].

[^h]: Hazel.
[^a]: Ash[^i].
[^i]: Ivy.
[^b]: Birch.
[^g]: Traitor[^n].
[^n]: Poisoner.
"""
LEFT_EDGES = """cell => [...'45'].map(digit => {
    const range = new Range(), at = cell.firstChild.data.indexOf(digit);
    range.setStart(cell.firstChild, at);
    range.setEnd(cell.firstChild, at + 1);
    return range.getBoundingClientRect().left;
})"""


def chapter(tmp_path, visit, files):
    rulepress("build", write_game(tmp_path / "game", files), "--only", "site", "-o", tmp_path / "out")
    return visit(next((tmp_path / "out").rglob("rules/one.html")).as_uri())


def test_marks_are_numbered_as_in_the_book_and_open_their_notes(tmp_path, visit):
    page = chapter(tmp_path, visit, {"rules/1-one.md": NOTED})
    numbers = page.eval_on_selector_all(".footnote-call", "marks => marks.map(mark => mark.style.counterSet)")
    assert numbers == [f"footnote {number}" for number in (1, 2, 3, 4, 2, 3)]
    page.click("h2 .footnote-call")
    assert page.locator(".footnote:popover-open").all_inner_texts() == ["Hazel."]
    page.keyboard.press("Escape")
    page.locator("p .footnote-call").first.click()
    page.click(".footnote:popover-open > .footnote-call")
    assert page.locator(".footnote:popover-open").last.inner_text() == "Ivy."
    published = b"".join(path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())
    assert b"Traitor" not in published and b"Poisoner" not in published


def test_a_range_in_a_hebrew_table_reads_from_left_to_right(tmp_path, visit):
    game = "format: 1\ntitle: משחק\nlanguage: he"
    page = chapter(
        tmp_path, visit, {"game.yaml": game, "rules/1-one.md": "# פרק\n\n| אחת | שתיים |\n|-|-|\n| נזק | 4–5 |"}
    )
    four, five = page.locator("td").last.evaluate(LEFT_EDGES)
    assert four < five
