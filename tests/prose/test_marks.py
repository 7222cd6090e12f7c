"""A kind's `mark`, which a link shows in place of the entry's name."""

import re

import pytest

from tests import pdfs
from tests.authoring.running import run
from tests.support import write_game

FILES = {
    "kinds.yaml": 'ruling: {mark: "†", autolink: false}\nrule: {listed: false}\nmove: {}\n',
    "entries/ruling.yaml": "ties: {name: Dead heats, text: The original is silent.}\n",
    "entries/rule.yaml": 'race: {name: Racing, text: "Keepers win ties.[[ruling.ties]]"}\n',
    "entries/move.yaml": 'row: {name: Row, text: "{{ rule.race.text }}"}\n',
    "rules/1-play.md": "# Play\n\n{{ rule.race.text }} Read [our reasons](ref:ties), then [[row]].\n",
    "rules/2-ours.md": "# Ours\n\n```entries\nkind: ruling\n```\n",
    "handouts/aid.md": "# Aid\n\n- {{ rule.race.text }}\n",
    "prints.yaml": "decks: {moves: {name: Moves, entries: [move]}}\nhandouts: {aid: {name: Aid}}\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    run("build", write_game(folder / "race", FILES), "--paper", "a4", "-o", folder / "output")
    return folder / "output/race"


@pytest.mark.parametrize("name", ["rulebook-a4.pdf", "handouts/aid-a4.pdf", "decks/moves-a4.pdf"])
def test_a_rule_that_is_looked_up_brings_its_mark(built, name):
    assert "Keeperswinties.†" in re.sub(r"\s", "", pdfs.text(built / name))


def test_the_book_gives_no_page_after_a_mark_but_does_after_words(built):
    assert "†Readourreasons(seep." in re.sub(r"\s", "", pdfs.text(built / "rulebook-a4.pdf"))


def test_on_the_site_the_mark_leads_to_the_entry(built):
    page = (built / "rules/play.html").read_text("utf-8")
    assert re.findall(r'href="[^"]*entries/ruling/ties.html">(?:<span[^>]*>)?([^<]*)', page) == ["†", "our reasons"]
    assert re.search(r'entries/move/row.html">Row</a>', page)
