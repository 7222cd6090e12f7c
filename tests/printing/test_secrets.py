"""A secret field of any type is in no output but the slip or sheet that is told to publish it."""

import pytest

from tests import pdfs
from tests.printing.tools import run
from tests.support import tree, write_game

# Each field's declaration and value. Every secret holds "zq", or is one of two unusual numbers.
FIELDS = {
    "subtitle": ("type: text", "zqsubtitle"),
    "text": ("type: prose", "zqtext"),
    "back": ("type: prose", "zqback"),
    "word": ("type: text", "zqword"),
    "story": ("type: prose", "'**zqstory** of [[den]]'"),
    "age": ("type: integer", "987654"),
    "lying": ("type: boolean, label: zqlying", "true"),
    "side": ("type: choice, choices: [zqleft, zqright]", "zqleft"),
    "pool": ("type: dice", "3d977"),
    "lair": ("type: ref, kind: place, label: zqlair", "den"),
    "names": ("type: list, of: text", "[zqone, zqtwo]"),
    "stats": ("type: record, fields: {wit: text}", "{wit: zqwit}"),
}
PARTLY = {
    "items": ("type: list, of: {type: text, secret: true}", "[zqitem]"),
    "mask": ("type: record, fields: {face: text, under: {type: text, secret: true}}", "{face: Smile, under: zqunder}"),
    "pals": (
        "type: list, of: {type: record, fields: {who: text, why: {type: text, secret: true}}}",
        "[{who: Bo, why: zqwhy}]",
    ),
}
SECRETS = ("zq", "987654", "3d977")
BLOCKS = "".join(f"```entries\nkind: spy\nstyle: {style}\n```\n\n" for style in ("list", "table", "notes"))


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secrets")
    declared = [f"{name}: {{{spec}, secret: true}}" for name, (spec, _) in FIELDS.items()]
    declared += [f"{name}: {{{spec}}}" for name, (spec, _) in PARTLY.items()]
    values = ", ".join(f"{name}: {value}" for name, (_, value) in (FIELDS | PARTLY).items())
    files = {
        "kinds.yaml": f"place: {{}}\nspy: {{glossary: true, fields: {{{', '.join(declared)}}}}}",
        "entries/place.yaml": "den: {name: Den}",
        "entries/spy.yaml": f"ann: {{name: Ann, {values}}}\nbea: {{name: Bea, {values.replace('zqw', 'zqv')}}}",
        "rules/1-spies.md": f"# Spies\n\nAnn is a spy.\n\n{BLOCKS}",
        "handouts/cast.md": f"# Cast\n\n{BLOCKS}",
        "prints.yaml": """
            decks: {spies: {entries: [spy]}}
            handouts: {cast: {}}
            slips: {orders: {entries: [spy], inside: back, audience: players}}
            sheets: {dossier: {filled: spy, audience: players, panels: [{rows: [[{label: Cover, from: subtitle}]]}]}}
            kit: {player: [cast], table: [spies]}
            """,
    }
    game, out = write_game(folder / "spies", files), folder / "out"
    run("build", game, "--paper", "a4", "-o", out)
    run("kit", game, "--tables", 1, "--players", 2, "-o", out)
    for to in ("shop", "png", "tts"):
        run("export", game, "--to", to, "-o", out)
    return out / "spies"


def test_no_output_holds_a_secret(output):
    texts = {
        name: pdfs.text(output / name) if name.endswith(".pdf") else data.decode()
        for name, data in tree(output).items()
        if not name.endswith((".png", ".woff2"))
    }
    # The single file holds its fonts as base64, in which any pair of letters turns up.
    words = {name: " ".join(word for word in text.split() if len(word) < 2000).lower() for name, text in texts.items()}
    leaks = {
        name
        for name, text in words.items()
        if any(secret in text.replace(str(output.parent), "") for secret in SECRETS)
    }
    assert leaks == {"handouts/orders-a4.pdf", "handouts/dossier-filled-a4.pdf"}
    assert "zqback" in texts["handouts/orders-a4.pdf"] and "zqsubtitle" in texts["handouts/dossier-filled-a4.pdf"]
    for name in ("decks/spies-a4.pdf", "rulebook-a4.pdf", "entries/spy/ann.html", "assets/search.js", "game.json"):
        assert "Smile" in texts[name]


def test_a_secret_back_is_not_a_picture_of_its_own(output):
    assert [path.name for path in (output / "png/spies/backs").iterdir()] == ["back.png"]


def test_a_secret_link_is_not_a_mention(output):
    assert "spy/ann" not in (output / "entries/place/den.html").read_text("utf-8")
