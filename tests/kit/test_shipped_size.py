"""The shipped games' default kits are small enough to make the night before."""

import pikepdf
import pytest

from tests import pdfs
from tests.kit.reading import SLIP, extracted, has
from tests.printing.tools import pages
from tests.support import rulepress

# A sheet's name, its ruler and the notice.
IN_THE_MARGIN = 3


def is_straight(stroke):
    run = stroke.end - stroke.start
    return min(abs(run.real), abs(run.imag)) < 0.001


@pytest.mark.parametrize("game", ["power-grab", "super-action-now"])
def test_two_tables_of_four_take_40_sheets_150_pieces_and_straight_cuts(tmp_path, game):
    done = rulepress("kit", game, "--tables", 2, "--players", 4, "-o", tmp_path)
    assert "warning" not in done.stderr
    paper, card = (tmp_path / game / "kit" / f"{stock}-a4.pdf" for stock in ("paper", "card"))
    for path in (paper, card):
        with pikepdf.open(path) as pdf:
            assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    texts, fronts = pdfs.page_texts(paper), pages(card)[::2]
    sheets = len(texts) // 2 + len(fronts)
    pieces = sum(len(page.faces) - IN_THE_MARGIN for page in fronts)
    if numbers := [number for number, text in enumerate(texts) if has(text, "Only its owner may look")]:
        slips = pages(extracted(paper, numbers, tmp_path / "slips.pdf"))
        pieces += sum(len(page.cards(SLIP)) for page in slips)
        fronts += slips
    assert sheets <= 40
    assert pieces <= 150
    assert all(page.strokes and all(map(is_straight, page.strokes)) for page in fronts)
    assert f"In all: {sheets} sheets, {pieces} pieces, " in done.stdout
    assert "to cut round" not in done.stdout
