"""Automatic links in text that is looked up."""

import re

from tests.authoring.running import run
from tests.support import write_game

FILES = {
    "kinds.yaml": 'term: {}\nruling: {mark: "†", autolink: false}\nrule: {listed: false, autolink: false}\n',
    "entries/term.yaml": "oil: {name: Oil, text: Fuel.}\n",
    "entries/ruling.yaml": "spills: {name: Spills, text: Ours.}\n",
    "entries/rule.yaml": 'burn: {name: Burning, text: "Burn Oil.[[ruling.spills]]"}\n',
    "rules/1-play.md": "# Play\n\n{{ rule.burn.text }} {{ rule.burn.text }}\n\n## Again\n\n{{ rule.burn.text }}\n",
}


def test_a_term_is_linked_once_in_each_section_and_a_mark_every_time(tmp_path):
    run("build", write_game(tmp_path / "lamp", FILES), "--only", "site", "-o", tmp_path / "output")
    page = (tmp_path / "output/lamp/rules/play.html").read_text("utf-8")
    assert re.findall(r'href="[^"]*entries/(term|ruling)/', page) == ["term", "ruling", "ruling", "term", "ruling"]
    assert re.sub(r"<[^>]*>", "", page).count("Burn Oil.†") == 3
