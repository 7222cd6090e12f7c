"""The studio's downloads are what the commands make."""

import io
import json
import zipfile

import pytest

from generator.diagnostics import Problem
from generator.preview.answers import Request
from generator.preview.studio.downloading import download
from tests import pdfs
from tests.studio.driving import Studio
from tests.support import edit, rulepress, tree, write_game

FILES = {
    "kinds.yaml": "tool: {}\n",
    "entries/tool.yaml": "rope: {name: Rope, text: Long.}\nmole: {name: Mole, text: Zanzibar., audience: gm}\n",
    "prints.yaml": "decks:\n  tools: {entries: [tool]}\n",
    "rules/01-play.md": "# Play\n\nTie a knot.\n",
}


@pytest.fixture
def folder(tmp_path):
    return write_game(tmp_path / "knots", FILES)


def fetched(folder, **asked):
    return download(Studio(folder).editor, Request("", body=json.dumps(asked).encode())).data


def unzipped(folder, **asked):
    with zipfile.ZipFile(io.BytesIO(fetched(folder, **asked))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def written(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_site_is_the_players_build_with_its_first_page_at_the_top(folder, tmp_path):
    before = tree(folder)
    files = unzipped(folder, what="site")
    rulepress("build", folder, "-o", tmp_path / "out")
    assert files == written(tmp_path / "out/knots") and "index.html" in files
    assert not any(b"Zanzibar" in data for data in files.values()) and tree(folder) == before


def test_the_kit_is_the_commands_and_says_that_it_is_the_gms(folder, tmp_path):
    files = unzipped(folder, what="kit", tables="2", players="3", paper="letter")
    rulepress("kit", folder, "--tables", "2", "--players", "3", "--paper", "letter", "-o", tmp_path / "out")
    assert files.pop("GM-ONLY.txt") and files == written(tmp_path / "out/knots/kit")


@pytest.mark.parametrize("asked", [{"what": "epub"}, {"what": "tts", "base-url": "https://example.org/tts"}])
def test_an_export_is_the_commands(folder, tmp_path, asked):
    options = ["--base-url", asked["base-url"]] if "base-url" in asked else []
    rulepress("export", folder, "--to", asked["what"], *options, "-o", tmp_path / "out")
    assert unzipped(folder, **asked) == written(tmp_path / "out/knots" / asked["what"])


def test_a_pdf_follows_the_choices_and_is_never_an_old_one(folder, tmp_path):
    (pdf := tmp_path / "deck.pdf").write_bytes(
        fetched(folder, what="pdf", stem="decks/tools", paper="letter", layout="fronts")
    )
    assert pdfs.page_sizes(pdf) == [(215.9, 279.4)] and "Long." in pdfs.text(pdf) and "Zanzibar" not in pdfs.text(pdf)
    edit(folder / "entries/tool.yaml", "text: Long.", "icon: no-such-icon")
    for asked in ({"what": "pdf", "stem": "decks/tools"}, {"what": "site"}, {"what": "png"}):
        with pytest.raises(Problem, match=r"there is no icon.*tool\.yaml:1"):
            fetched(folder, **asked)
