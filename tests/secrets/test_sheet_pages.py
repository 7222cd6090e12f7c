"""The pages on which sheets are filled in publish no secret."""

import pytest

from tests.secrets.searching import files_holding
from tests.support import rulepress, write_game

GAME = {
    "rules/1-one.md": "# One\n",
    "kinds.yaml": """
        spy:
          fields:
            zqxaim: {type: text, secret: true}
            zqxtricks: {type: list, of: text, secret: true}
            zqxdebt: {type: integer, secret: true}
    """,
    "entries/spy.yaml": """
        ann: {name: Ann, zqxaim: Zqxwin, zqxtricks: [Zqxhide], zqxdebt: 2}
        zqxmole: {name: Zqxmole, audience: gm, zqxaim: Zqxdig, zqxtricks: [], zqxdebt: 0}
    """,
    "prints.yaml": """
        sheets:
          open: {filled: spy, panels: [{note: "Hello.\\n\\n> [!GM]\\n> Zqxnote", rows: [[{from: name}]]}]}
          dealt: {filled: spy, panels: &secret [{rows: [[{from: zqxaim}, {from: zqxdebt, dots: 3}]]},
                                                {each: zqxtricks, rows: [[{from: name}, {boxes: 1}]]}]}
          published: {filled: spy, audience: players, panels: *secret}
          zqxplot: {audience: gm, panels: [{rows: [[Zqxvillain]]}]}
    """,
}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "trial", GAME)


def sheets_in(folder):
    files = (*folder.glob("output*/**/play/*.html"), *folder.glob("output*/**/assets/sheet-*.js"))
    return "".join(file.read_text("utf-8") for file in files)


def test_the_players_sheets_hold_no_secret_field_entry_or_sheet(game, tmp_path):
    rulepress("build", game, "--only", "site", "-o", tmp_path / "output")
    pages = {page.stem: page.read_text("utf-8") for page in (tmp_path / "output/trial/play").iterdir()}
    offered = {name: '"entry":"ann"' in text for name, text in pages.items()}
    assert offered == {"open": True, "dealt": False, "published": True}
    assert '"given":[1,2]' not in sheets_in(tmp_path)
    assert files_holding("zqx", tmp_path / "output") == files_holding("Zqx", tmp_path / "output") == []


def test_the_gms_sheets_hold_them_all(game, tmp_path):
    rulepress("build", game, "--only", "site", "--audience", "gm", "-o", tmp_path / "output")
    text = sheets_in(tmp_path)
    assert all(word in text for word in ("Zqxwin", "Zqxhide", "Zqxmole", "Zqxnote", "Zqxvillain", '"given":[1,2]'))
