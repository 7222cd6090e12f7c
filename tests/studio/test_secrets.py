"""A read-only preview for the players shows no secret at any address."""

import re

import pytest

from generator.outputs.context import PrintOptions
from generator.preview.answers import Request
from generator.preview.routes import Routes
from generator.preview.snapshots import Snapshots
from tests.authoring.previews import save, serve
from tests.hidden_pictures import MEANS
from tests.support import write_game

WORD = "xyzzy"
FILES = {
    "kinds.yaml": """
        card:
          fields:
            motive: {type: choice, choices: [xyzzy, other], secret: true}
            stats: {type: record, required: false, fields: {might: text, weak: {type: text, secret: true}}}
        xyzzy-plot: {audience: gm, layout: xyzzy-look}
        """,
    "entries/card.yaml": """
        open:
          name: Open
          icon: mark
          motive: xyzzy
          stats: {might: big, weak: xyzzy}
          text: "Hi.\\n\\n> [!GM]\\n> xyzzy"
        later: {name: Later, motive: other, text: Plugh}
        xyzzy: {name: Xyzzy, motive: other, audience: gm, icon: xyzzy}
        """,
    "entries/xyzzy-plot.yaml": "a: {name: Xyzzy plot}",
    "entries/xyzzy-plot/xyzzy.doc": "An unread file, which gets a warning.",
    "layouts.yaml": "xyzzy-look: {size: poker, boxes: {a: {at: [9, 9, 40, 20], text: xyzzy}}}",
    "prints.yaml": "decks: {cards: {entries: card}}",
    "art/icons/mark.svg": MEANS["hidden layer"][1](WORD),
    "art/icons/xyzzy.svg": MEANS["comment"][1](WORD),
}
ADDRESSES = [
    *("/_preview/", "/_preview/notes", "/_preview/icons/mark", "/_preview/api/state", "/_preview/api/starts"),
    *("/_preview/api/icons?words=xyz", "/_preview/api/kind?kind=card", "/_preview/api/kind?kind=card&entry=xyzzy"),
    *("/_preview/api/kind?kind=xyzzy-plot", "/_preview/api/card?kind=card&entry=xyzzy"),
    *(f"/_preview/api/{view}?layout=xyzzy-look" for view in ("layout", "design", "fits")),
    *("/_preview/api/card?kind=card&entry=open", "/_preview/api/proof?stem=decks/cards", "/", "/nowhere.html"),
]


def leaks(preview):
    without_pictures = {path: re.sub(r";base64,[^\"]*", "", preview.get(path).text) for path in ADDRESSES}
    return [path for path, text in without_pictures.items() if WORD in text.lower()]


def test_no_address_gives_a_secret_even_when_the_game_has_an_error(tmp_path):
    folder = write_game(tmp_path / "game", FILES)
    with serve(folder, "--paper", "a4") as preview:
        state = preview.checked()
        assert state["warnings"] and not state["failed"], preview.said()
        assert not leaks(preview)
        assert preview.get("/_preview/icons/xyzzy").status == 404 and preview.get("/_preview/icons/mark").status == 200
        view = preview.api("kind", kind="card")
        assert [one["name"] for one in view["entries"]] == ["Open", "Later"]
        assert view["entry"]["values"]["text"] == "Hi." and "motive" not in view["entry"]["values"]

        old_picture, reading = preview.pictures("decks/cards")["Later"], preview.reading()
        save(folder / "entries/card.yaml", "text: Plugh", "text: Plugh, audience: gm")
        reading = preview.reading(reading)
        assert preview.get(old_picture).status == 404

        save(folder / "entries/card.yaml", "motive: xyzzy", "motive: xyzy")
        preview.reading(reading)
        assert preview.api("state")["errors"] == 1 and not leaks(preview)
        assert "terminal" in preview.get("/_preview/notes").text


@pytest.mark.parametrize(
    ("is_public", "entry", "is_quoted"),
    [(True, "audiance: gm", False), (False, "audiance: gm", True), (True, "copies: x", True)],
)
def test_a_game_that_has_never_loaded_is_quoted_only_if_it_cannot_have_secrets(tmp_path, is_public, entry, is_quoted):
    folder = write_game(tmp_path, {"kinds.yaml": "card: {}", "entries/card.yaml": f"a: {{name: Plugh, {entry}}}"})
    (snapshots := Snapshots(folder, PrintOptions, None, is_public=is_public)).read()
    for path in ("_preview/api/state", "index.html"):
        assert (b"Plugh" in Routes(snapshots).answer(Request(path)).data) == is_quoted
