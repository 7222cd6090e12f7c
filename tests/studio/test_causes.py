"""What only typesetting finds is shown by the preview, and placed at the line that causes it."""

import io

from PIL import Image

from tests.authoring.previews import serve
from tests.support import write_game


def test_the_books_and_the_handouts_problems_are_shown_at_their_lines(tmp_path):
    Image.new("RGB", (60, 40), "teal").save(coarse := io.BytesIO(), "png")
    wide = "".join(f"{f'| {cell} ' * 40}|\n" for cell in ("Unbreakable", "---", "Unbreakable"))
    files = {
        "art/map.png": coarse.getvalue(),
        "rules/01-start.md": "# Start\n\nWords.\n\n![Map](art/map.png){width=100%}\n",
        "handouts/long.md": "# Long\n\nOne.\n\n***\n\nTwo.\n",
        "handouts/wide.md": f"# Wide\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n{wide}",
        "prints.yaml": "handouts:\n  wide: {}\n  long:\n    name: Long\n    pages: 1\n",
        "translations/fr.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n',
    }
    with serve(write_game(tmp_path / "faulty", files), "--paper", "a4") as preview:
        notes = [(note["place"], note["message"]) for note in preview.checked()["notes"]]
    assert any(message.startswith("in `fr`, “Long” takes 2 pages") for _, message in notes)
    found = {place: message for place, message in notes if "fr" not in f"{place} {message[:7]}"}
    assert "takes 2 pages" in found.pop("prints.yaml, line 5")
    assert "dpi" in found.pop("rules/01-start.md, line 5") and not found


def test_what_the_proofreader_finds_is_shown_at_its_line(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Trial\ntheme: {css: own.css}\n",
        "own.css": "blockquote { margin-left: -120mm }",
        "handouts/tides.md": "# Tides\n\nWords.\n\n> The tide turns at dawn.\n",
        "prints.yaml": "handouts:\n  tides: {}\n",
    }
    with serve(write_game(tmp_path / "faulty", files), "--paper", "a4") as preview:
        notes = [(note["place"], note["message"]) for note in preview.checked()["notes"]]
    message = "“The tide turns at dawn.” would be printed outside its page, on page 1"
    assert notes == [("handouts/tides.md, line 5", message)]
