"""Lists, notes, tables and charts start under a card that floats above them, in a book and in a handout."""

import pytest

from tests import pdfs
from tests.support import rulepress, write_game

# The first word that each block prints, and its fence.
BLOCKS = {
    "Bowline": "entries\nkind: knot\nids: [bowline, reef]",
    "Hitch": "entries\nkind: knot\nids: [hitch]\nstyle: notes",
    "Weather": "table\ntable: weather",
    "Hauling": "odds\nroll: hauling",
}
FILES = {
    "game.yaml": "format: 1\ntitle: Ropes\ntheme: {css: theme.css}",
    "theme.css": ".entry-list { columns: 2; }",
    "kinds.yaml": "knot: {}",
    "entries/knot.yaml": "\n".join(
        f"{name}: {{name: {name.title()}, text: Holds fast.}}" for name in ("shown", "bowline", "reef", "hitch")
    ),
    "tables.yaml": "weather: {name: Weather, dice: 1d6, rows: {calm: {range: 1-6, text: Calm}}}",
    "rolls.yaml": "hauling: {name: Hauling, score: 1d4}",
}


@pytest.fixture(scope="module", params=[1, 2])
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clearing")
    card = "```card\nknot.shown\n```"
    text = "# Ropes\n\n" + "".join(
        f'## Part {number}\n\n{card}\n{{: right 40% "Caption{number}"}}\n\nShort.\n\n```{fence}\n```\n\n'
        for number, fence in enumerate(BLOCKS.values())
    )
    columns = f"columns: {request.param}"
    prints = f"book: {{size: a4, {columns}}}\nhandouts: {{ropes: {{name: Ropes, {columns}}}}}"
    game = write_game(folder / "game", {**FILES, "prints.yaml": prints, "rules/1.md": text, "handouts/ropes.md": text})
    rulepress("build", game, "--only", "book,handouts", "--paper", "a4", "-o", folder / "out")
    return folder / "out/game", request.param


@pytest.mark.parametrize("name", ["rulebook.pdf", "handouts/ropes-a4.pdf"])
def test_a_block_starts_under_the_card_above_it(built, name):
    folder, columns = built
    pages = pdfs.page_words(folder / name)
    middle = pdfs.page_sizes(folder / name)[0][0] / 2

    def place(text):
        """The page, column and height at which the word is first printed."""
        return min(
            (number, columns == 2 and word.left > middle, word.top)
            for number, page in enumerate(pages)
            for word in page
            if word.text.lower() == text.lower()
        )

    assert [word for number, word in enumerate(BLOCKS) if place(word) < place(f"Caption{number}")] == []
