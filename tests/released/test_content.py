"""The frozen games are published whole, and the first also with its released templates."""

import json

import pytest

from tests import pdfs
from tests.released.frozen import FIRST, SECOND, Page, absent, absent_from_pdf, each_release, squashed
from tests.support import rulepress, tree

BUILDS = {"built": FIRST, "built_with_old_templates": FIRST, "built_second": SECOND}
PDFS = [(build, name) for build, release in BUILDS.items() for name in release.promised("words.yaml")["pdfs"]]


@each_release
def test_the_game_has_no_errors(release):
    problems = json.loads(rulepress("check", release.game, "--json").stdout)
    assert [problem for problem in problems if problem["severity"] == "error"] == []


@pytest.mark.parametrize(("build", "name"), PDFS)
def test_a_pdf_has_every_word(request, build, name):
    output, release = request.getfixturevalue(build), BUILDS[build]
    assert absent_from_pdf(release.phrases(release.promised("words.yaml")["pdfs"][name]), output / name) == []


@pytest.mark.parametrize("build", BUILDS)
def test_the_pages_have_every_word(request, build):
    output, release = request.getfixturevalue(build), BUILDS[build]
    pages = release.promised("words.yaml")["pages"]
    lost = {name: absent(release.phrases(groups), Page(output / name).text) for name, groups in pages.items()}
    assert {name: words for name, words in lost.items() if words} == {}


@pytest.mark.parametrize("build", BUILDS)
def test_the_single_file_has_every_word(request, build):
    output, release = request.getfixturevalue(build), BUILDS[build]
    pages = release.promised("words.yaml")["pages"]
    groups = {group for name, groups in pages.items() if not name.startswith("lang/") for group in groups}
    assert absent(release.phrases(sorted(groups)), Page(output / release.single_file).text) == []


@pytest.mark.parametrize("build", ["built", "built_with_old_templates"])
def test_secrets_stay_off_the_site_the_cards_and_the_book(request, build):
    output = request.getfixturevalue(build)
    texts = {
        name: content.decode() for name, content in tree(output).items() if name.endswith((".html", ".js", ".json"))
    }
    texts |= {name: pdfs.text(output / name) for name in ("decks/book-a4.pdf", "rulebook-a4.pdf")}
    secrets = [squashed(secret) for secret in FIRST.phrases(["secrets"])]
    assert [name for name, text in texts.items() if any(map(squashed(text).__contains__, secrets))] == []


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("decks/book-a4.pdf", ["Pulped", "accidentally", "Barnaby"]),
        ("decks/express-a4.pdf", ["doorway", "Forwarding"]),
        ("decks/sundries-a4.pdf", ["serial1", "unprinted"]),
    ],
)
def test_a_deck_leaves_out_what_it_is_told_to(built, name, left_out):
    assert absent_from_pdf(left_out, built / name) == left_out


def test_pictures_are_on_the_page_with_their_descriptions(built):
    page = Page(built / "rules/the-round.html")
    assert page.values("alt") >= {"A moonlit meadow", "coin", "stamp", "A perforated stamp"}


@pytest.mark.parametrize("name", ["decks/book-a4.pdf", "rulebook-a4.pdf"])
def test_pictures_are_printed_in_their_own_colours(built, name):
    seen = {colour for page in pdfs.images(built / name, 30) for _, colour in page.getcolors(page.width * page.height)}
    pictures = {"art/meadow.jpg": (0x1B, 0x7F, 0x3B), "art/icons/stamp.svg": (0xC2, 0x18, 0x5B)}
    for picture, wanted in pictures.items():
        assert any(all(abs(a - b) < 8 for a, b in zip(wanted, one, strict=True)) for one in seen), picture


def test_the_games_own_font_is_used(built):
    assert any("moth" in font.lower() for font in pdfs.fonts(built / "rulebook-a4.pdf"))
