"""Icons that touch words, and comments that are indented."""

import pytest

from generator.diagnostics import Place, Problem, Report
from generator.load.quick_deck import DeckRequest, load_deck
from generator.model.text import Icon, plain, walk
from generator.prose.parser import parse
from generator.prose.passages import check_marks
from tests.load.helpers import loaded

TEXT = "Pay X:hearts:, Gain:hearts:now, 2:Hearts:, Cost:zz:fire: at 1:30:00, HP:warm:cold"


def assert_icons(prose):
    assert [node.name for node in walk(prose.nodes) if isinstance(node, Icon)] == ["hearts"] * 3 + ["fire"]
    assert prose.plain == "Pay X, Gainnow, 2, Cost:zz at 1:30:00, HP:warm:cold"


def test_icons_in_a_chapter(tmp_path):
    assert_icons(loaded(tmp_path, {"rules/a.md": TEXT}).chapters[0].prose)


def test_icons_under_a_card_layout(tmp_path):
    (path := tmp_path / "a.csv").write_text(f'name,text\nA,"{TEXT}"')
    assert_icons(load_deck(DeckRequest(path, layout="item"), Report()).deck.entries[0].text)


def test_a_translation_keeps_the_icons_and_may_change_the_rest():
    check_marks("X:Hearts: HP:warm:cold", "X:hearts: PV:chaud:froid", lambda _: Place(""))
    with pytest.raises(Problem, match="lacks `:hearts:`"):
        check_marks("Gain:hearts:now", "Gagnez", lambda _: Place(""))


@pytest.mark.parametrize(
    "text",
    [
        "Type this:\n\n    <!-- x -->\n\nDone. <!-- y -->",
        "Some code.\n\n    <b>\n    <!-- x -->",
        "# Code\n\n\t<!-- x -->",
        "- Item\n\n      code <!-- x -->",
    ],
)
def test_a_comment_in_indented_code_is_kept(text):
    assert "<!-- x -->" in plain(parse(text)) and "y -->" not in plain(parse(text))


@pytest.mark.parametrize(
    "text",
    [
        "Words:\n    <!-- x -->",
        "Words.\n\n    <!-- x -->",
        "- Item:\n\n    <!-- x -->",
        "- Item:\n\n        <!-- x -->",
        "1. Item\n\n    More <!-- x -->",
        "- Item\n\n<!-- y -->\n\n    More <!-- x -->",
        "Words.\n\n    code <!-- x\n\nand on -->",
        "Words[^a]\n\n[^a]: A note.\n\n    More <!-- x -->",
    ],
)
def test_a_comment_that_is_only_indented_is_removed(text):
    assert parse(text) and "<!--" not in repr(parse(text))
