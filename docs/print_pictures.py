"""Makes the pictures in docs/reference/prints.md from real output. Run it as `python docs/print_pictures.py`."""

import tempfile
from pathlib import Path

from pictures import BODY_FONT, NIGHT, pages, rulepress, save, side_by_side
from PIL import ImageDraw, ImageFont

PLAYBOOK = Path(__file__).parents[1] / "tests/data/playbook"


def pamphlet(handouts: Path) -> None:
    """Both sides, with each panel's number in reading order."""
    sides = pages(handouts / "pamphlet-a4.pdf", 64, 2)
    for side, numbers in zip(sides, ("561", "234"), strict=True):
        draw = ImageDraw.Draw(side)
        for place, number in enumerate(numbers, 1):
            x, y = side.width * place / 3 - 30, 26
            draw.ellipse((x - 20, y - 20, x + 20, y + 20), NIGHT, "white", 2)
            draw.text((x, y), number, "white", ImageFont.truetype(BODY_FONT, 28), anchor="mm")
    save(side_by_side(sides), "pamphlet.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rulepress("build", "power-grab", "--only", "handouts", "--paper", "a4", "-o", folder / "games")
        pamphlet(handouts := folder / "games/power-grab/handouts")
        save(side_by_side(pages(handouts / "gm-screen-a4.pdf", 48, 3), 4), "screen.png")
        rulepress("build", PLAYBOOK, "--only", "handouts", "--paper", "210x148mm", "-o", folder / "playbook")
        save(side_by_side(pages(next((folder / "playbook").rglob("*-filled-*.pdf")), 110)), "playbook.png")
