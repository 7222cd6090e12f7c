"""`rulepress book`, and `check` on a folder that is not yet a game."""

import re

import pytest

from generator.diagnostics import Report
from generator.load.quick_book import BookRequest, load_book
from generator.model.audience import for_audience
from generator.model.text import Element, Link, walk
from tests import pdfs
from tests.prose.pictures import SQUARE
from tests.support import rulepress, tree

VAULT = {
    "README.md": "# Salt Roads\n\nStart with [[Attacks#Cover|cover]]. ![badge](https://example.invalid/b.svg)",
    "CONTRIBUTING.md": "# Unprinted",
    ".obsidian/a.md": "Unprinted",
    "_site/a.md": "Unprinted",
    "files/map.svg": SQUARE,
    "Combat/Attacks.md": (
        "---\nowner: Unprinted\n---\nSwing.[^1] %% Unprinted %% See [the well](/gone/) and [[Lost Page]].\n\n"
        "## Cover\n\n![[map.svg]]\n\n> [!GM]\n> Unprinted\n\na|b\n-|-\n1|2|Spare\n\n[^1]: Or thrust. {{ site.x }}"
    ),
    "Combat/Wounds.md": "---\norder: 1\n---\nBleed.",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def load(path):
    report = Report()
    whole = load_book(BookRequest(path), report)
    return whole and for_audience(whole), list(report)


def test_a_vault_becomes_a_book(tmp_path):
    vault = write(tmp_path / "vault", VAULT)
    before = tree(vault)
    done = rulepress("book", vault, "-o", tmp_path / "b.pdf", "--size", "6x9in", "--columns", "2", "--theme", "plain")
    text = pdfs.text(tmp_path / "b.pdf")
    assert all(words in text for words in ("Salt Roads", "See the well and Lost Page.", "Or thrust.", "Spare"))
    assert "Unprinted" not in text and "[" not in text and text.index("Bleed") < text.index("Swing")
    assert {tuple(map(round, size)) for size in pdfs.page_sizes(tmp_path / "b.pdf")} == {(152, 229)}
    assert done.stderr.count("warning:") == 6 and "error" not in done.stderr
    assert tree(vault) == before


def test_a_long_file_is_parted_into_chapters(tmp_path):
    body = "Words. " * 400
    text = f"# Salt\n\n## Play\n\n[x](#end-1) [x](#rest)\n\n### End\n\n{body}\n\n## Rest\n\n### End\n\n{body}"
    game, found = load(write(tmp_path, {"rules.md": text, "other.md": "# Other"}) / "rules.md")
    assert (game.title, [one.title for one in game.chapters], found) == ("Salt", ["Play", "Rest"], [])
    links = [str(node.target) for node in walk(game.chapters[0].prose.nodes) if isinstance(node, Link)]
    assert links == ["rest.end-2", "chapter.rest"]


def test_a_short_file_is_one_chapter(tmp_path):
    game, _ = load(write(tmp_path, {"salt-roads.md": "# One\n\na\n\n# Two\n\nb"}) / "salt-roads.md")
    assert (game.title, [one.title for one in game.chapters]) == ("Salt Roads", ["Salt Roads"])


def test_jekyll_pages_are_ordered_under_their_parents(tmp_path):
    pages = {"a": "nav_order: 2", "b": "nav_order: 1", "c": "nav_order: 1\nparent: a", "d": "nav_order: 5\nparent: b"}
    game, _ = load(write(tmp_path, {f"{n}.md": f"---\ntitle: {n}\n{keys}\n---\nx" for n, keys in pages.items()}))
    assert [one.title for one in game.chapters] == ["b", "d", "a", "c"]


@pytest.mark.parametrize(("settings", "kept"), [("{}", True), ('{"strictLineBreaks": true}', False)])
def test_a_vault_keeps_its_new_lines_as_obsidian_does(tmp_path, settings, kept):
    game, _ = load(write(tmp_path, {".obsidian/app.json": settings, "a.md": "HP 5\nAC 12"}))
    assert game.chapters[0].prose.inline == (("HP 5", Element(tag="br"), "AC 12") if kept else ("HP 5 AC 12",))


def test_nothing_outside_the_folder_is_read(tmp_path):
    write(tmp_path, {"out.svg": SQUARE, "far/x.md": "# Far", "in/a.md": "![m](../out.svg) ![[out.svg]]"})
    (tmp_path / "in/far").symlink_to(tmp_path / "far")
    game, found = load(tmp_path / "in")
    assert [one.prose.plain for one in game.chapters] == ["m out"] and len(found) == 3


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.png": ""}, "no Markdown"),
        ({"a.md": "x [!GM]"}, "GM"),
    ],
)
def test_what_cannot_be_a_book_is_an_error(tmp_path, files, message):
    game, (found,) = load(write(tmp_path, files))
    assert game is None and message in found.message


def test_a_book_that_is_all_for_the_gm_is_made_only_for_the_gm(tmp_path):
    command = "book", write(tmp_path, {"a.md": "---\naudience: gm\n---\nThe plot."}), "-o", tmp_path / "a.pdf"
    assert "all of this is for the GM" in rulepress(*command, status=1).stderr
    rulepress(*command, "--audience", "gm")
    assert "The plot." in pdfs.text(tmp_path / "a.pdf")


def test_the_source_is_never_written_over(tmp_path):
    write(tmp_path, {"a.md": "# A"})
    assert "not the PDF" in rulepress("book", tmp_path, "-o", tmp_path / "a.md", status=2).stderr


def test_check_shows_the_two_lines_that_start_a_game(tmp_path):
    folder = write(tmp_path / "salt-roads", {"rules/a.md": "# A"})
    said = rulepress("check", folder, status=2).stderr
    lines = re.findall(r"(?m)^ +((?:format|title): .*)", said)
    assert "no game.yaml" in said and lines == ["format: 1", "title: Salt Roads"]
    rulepress("check", "--strict", write(folder, {"game.yaml": "\n".join(lines)}))
