"""Links and paragraphs in text that is looked up."""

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


def test_a_list_that_is_looked_up_is_not_left_inside_a_paragraph(tmp_path):
    files = FILES | {
        "entries/rule.yaml": "burn:\n  name: Burning\n  text: |\n    Like so:\n\n    1. Strike.\n    2. Light.\n",
        "rules/1-play.md": "# Play\n\n## Fire\n\n{{ rule.burn.text }} Then duck.\n",
    }
    run("build", write_game(tmp_path / "lamp", files), "--only", "site", "-o", tmp_path / "output")
    page = re.sub(r">\s+", ">", (tmp_path / "output/lamp/rules/play.html").read_text("utf-8"))
    assert "<p>Like so:</p><ol><li>Strike.</li><li>Light.</li></ol><p>Then duck.</p>" in page
    assert "<p><p>" not in page
