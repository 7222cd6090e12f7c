"""Folders as parts, front matter, titles, links between files, and what is kept for the GM."""

import pytest

from generator.model.text import Heading, Link, plain, walk
from tests.load.helpers import loaded, only, problems
from tests.prose.pictures import SQUARE

PARTS = {
    "rules/01-start.md": "# Start",
    "rules/combat/index.md": "---\ntitle: Fighting\norder: 3\n---\nSteel decides.",
    "rules/combat/01-attacks.md": "# Attacks\n\n## Cover\n\n## End\n\n## End\n\n## End\n\n## Odd one {#my-id}",
    "rules/magic/README.md": "---\nweight: 2\n---\n# Sorcery",
    "rules/magic/01-attacks.md": "# Attacks\n\n## Bolts",
    "rules/magic/My Page.md": "---\nnav_order: 0\npermalink: /spells/\n---\n## Cover\n\n## Wands",
    "rules/magic/img/map.svg": SQUARE,
}


def test_folders_are_parts(tmp_path):
    chapters = loaded(tmp_path, PARTS).chapters
    assert [(one.id, one.title, one.part and one.part.title, one.opens_part) for one in chapters] == [
        ("start", "Start", None, False),
        ("magic-my-page", "My Page", "Sorcery", False),
        ("magic-attacks", "Attacks", "Sorcery", False),
        ("combat", "Fighting", "Fighting", True),
        ("combat-attacks", "Attacks", "Fighting", False),
    ]


@pytest.mark.parametrize(
    ("text", "title", "outline"),
    [
        ("Just words.", "The Long Night", []),
        ("# One\n\n## a\n\n# Two\n\n### b", "The Long Night", [(2, "One"), (3, "a"), (2, "Two"), (3, "b")]),
        ("## One\n\n## Two", "The Long Night", [(2, "One"), (2, "Two")]),
        ("# **Bold** #\n\n### a", "Bold", [(2, "a")]),
        ("# The Long Night\n\n# Dawn", "The Long Night", [(2, "Dawn")]),
        ("---\ntitle: Dusk\n---\n# Dusk\n\n## a", "Dusk", [(2, "a")]),
        ("---\ntitle: Dusk\n---\n# At dusk\n\n## a", "Dusk", [(2, "At dusk"), (2, "a")]),
        ("---\ntitle: Dusk: a tale\nmade: {{date}}\ntags:\n- [x\n---\nWords.", "Dusk: a tale", []),
        ('+++\ntitle = "Dusk"\n+++\nWords.', "Dusk", []),
    ],
)
def test_titles_and_outlines(tmp_path, text, title, outline):
    (chapter,) = loaded(tmp_path, {"rules/02-the-long_night.md": text}).chapters
    headings = [(node.level, plain(node.children)) for node in chapter.prose.nodes if isinstance(node, Heading)]
    assert (chapter.title, headings) == (title, outline)


def test_front_matter_is_never_printed_and_gives_the_opener(tmp_path):
    text = "---\n# note\nowner: Zelda 𓀀\nimage: a.svg\nicons: [owl, bank small top gold]\n---\n# A\n\nWords."
    game = loaded(tmp_path, {"rules/a.md": text, "art/a.svg": SQUARE})
    (chapter,) = game.chapters
    assert "Zelda" not in repr(game)
    assert chapter.image.name == "art/a.svg"
    assert [(one.shows.name, one.colour) for one in chapter.scene.things] == [("owl", ""), ("bank", "#ffd700")]


def test_prose_between_two_rules_is_not_front_matter(tmp_path):
    (chapter,) = loaded(tmp_path, {"rules/a.md": "---\n\nNote: it was night.\n\n---\n\n# A"}).chapters
    assert chapter.prose.plain == "Note: it was night."


@pytest.mark.parametrize("line", ["image: https://example.org/a.png", "order: first", "icons: [owll]"])
def test_a_fault_in_front_matter_is_a_warning(tmp_path, line):
    assert only(problems(tmp_path, {"rules/a.md": f"---\nx: y\n{line}\n---\n# A"}), "warning").place.line == 3


@pytest.mark.parametrize(
    ("text", "label", "target"),
    [
        ("[x](../combat/attacks)", "x", "chapter.combat-attacks"),
        ("[x](01-attacks.md)", "x", "chapter.magic-attacks"),
        ("[x](/rules/attacks/#cover)", "x", "combat-attacks.cover"),
        ("[x](/rules/combat/attacks.html#cover)", "x", "combat-attacks.cover"),
        ("[x](../combat/)", "x", "chapter.combat"),
        ("[x](README.md)", "x", "chapter.magic-my-page"),
        ("[x](/spells/#wands)", "x", "magic-my-page.wands"),
        ("[x](My%20Page.md)", "x", "chapter.magic-my-page"),
        ("[[My Page]]", "My Page", "chapter.magic-my-page"),
        ("[[My Page#Cover|x]]", "x", "magic-my-page.cover"),
        ("a|b\n-|-\n[[My Page#Cover\\|x]]|c", "x", "magic-my-page.cover"),
        ("[x](../combat/01-attacks.md#end-1)", "x", "combat-attacks.end-2"),
        ("[x](../combat/01-attacks.md#end-2)", "x", "combat-attacks.end-3"),
        ("[x](../combat/01-attacks.md#my-id)", "x", "combat-attacks.my-id"),
        ("[x](#links)", "x", "chapter.magic-links"),
    ],
)
def test_links_between_files(tmp_path, text, label, target):
    game = loaded(tmp_path, PARTS | {"rules/magic/links.md": f"# Links\n\n{text}"})
    (link,) = (node for one in game.chapters for node in walk(one.prose.nodes) if isinstance(node, Link))
    assert (plain(link.children), str(link.target)) == (label, target)


def test_a_repeated_heading_has_both_numbers_in_a_plain_chapter(tmp_path):
    (chapter,) = loaded(tmp_path, {"rules/a.md": "# A\n\n[x](#end-1) [x](#end-2)\n\n## End\n\n## End"}).chapters
    assert [node.target.id for node in walk(chapter.prose.nodes) if isinstance(node, Link)] == ["end-2", "end-2"]


def test_a_link_that_fits_two_files_is_an_error(tmp_path):
    assert "could mean 2 files" in only(problems(tmp_path, PARTS | {"rules/b.md": "[x](attacks)"})).message


@pytest.mark.parametrize("text", ["![[map.svg]]", "![](/img/map.svg)", '<img src="magic/img/map.svg" onload="x()">'])
def test_a_picture_is_found_by_its_name(tmp_path, text):
    assert "rules/magic/img/map.svg" in repr(loaded(tmp_path, PARTS | {"rules/00-b.md": text}).chapters[0])


@pytest.mark.parametrize(
    "files",
    [
        {"rules/b.md": "---\naudience: gm\n---\n# Traitor\n\n## Traitor again"},
        {"rules/b.md": "\ufeff---\r\nlayout: x\r\nstray words\r\naudience: gm\r\n---\r\n# Traitor".encode()},
        {"rules/b.md": "---\nAudience: [GM]\nbroken: {{\n---\n# Traitor"},
        {"rules/traitor/index.md": "---\naudience: gm\n---", "rules/traitor/x/b.md": "# Traitor"},
        {"rules/b.md": "# B\n\n> [!GM] Traitor\n> traitor\n>\n> ## Traitor[^1]\n\n[^1]: traitor"},
        {"rules/b.md": "# B\n\n> [!gm]-\ntraitor"},
        {"rules/b.md": "# B\n\n- a\n  > [!NOTE]\n  > > [!GM]\n  > > traitor"},
        {"rules/b.md": '# B\n\n> [!GM]\n> traitor\n{: right "Traitor"}'},
        {"kinds.yaml": "card: {}", "entries/card.csv": 'name,text\nA,"Hi\n> [!GM]\n> 5 traitors"'},
        {"prints.yaml": "handouts: {h: {}}", "handouts/h.md": "# H\n\n> [!GM]\n> traitor"},
        {"tables.yaml": "t: {name: T, rows: {a: {text: '> [!GM] traitor'}}}"},
    ],
)
def test_what_is_for_the_gm_is_not_in_the_game(tmp_path, files):
    assert "traitor" not in repr(loaded(tmp_path, {"rules/a.md": "# A", **files})).lower()


@pytest.mark.parametrize(
    ("text", "severity", "message"),
    [
        ("[[plot]]", "error", "is for the GM"),
        ("[more](plot.md)", "error", "is for the GM"),
        ("> Hello\n> [!GM] traitor", "error", "starts no GM block"),
        ("> [!GM]\n> a\n\n> traitor", "error", "follows a GM block"),
        ("a[^1]\n\n> [!GM]\n> [^1]: traitor", "error", "in a GM block"),
        ("---\naudience: gm\n---", "error", "not in front matter"),
        ("<!-- traitor", "error", "never closed"),
    ],
)
def test_a_secret_that_would_slip_out_is_reported(tmp_path, text, severity, message):
    files = {"rules/a.md": f"# A\n\n{text}", "rules/plot.md": "---\naudience: gm\n---\n# Plot\n\n[[plot]]"}
    assert message in only(problems(tmp_path, files), severity).message


def test_a_mention_in_a_gm_block_does_not_use_up_the_link(tmp_path):
    files = {"kinds.yaml": "term: {}", "entries/term.yaml": "lamp: {name: Lamp}"}
    (chapter,) = loaded(tmp_path, files | {"rules/a.md": "# A\n\n> [!GM]\n> Lamp\n\nLamp"}).chapters
    assert sum(isinstance(node, Link) for node in walk(chapter.prose.nodes)) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Roll 2d6%% one %% and move.\n\nA rule.\n\n%% two %% End.", "Roll 2d6 and move. A rule. End."),
        ("Half is 50%% or 5%% less. %% one %%", "Half is 50%% or 5%% less."),
        ("Roll d%% now. %% one %% End.", "Roll d%% now. End."),
        ("[//]: # (one)\n[comment]: <> (two)\n\n[Fire]: burns", "[Fire]: burns"),
        ("One.\n\\page\nTwo.\n\\column\nThree.", "One. Two. Three."),
    ],
)
def test_comments_and_breaks_of_other_programs(tmp_path, text, said):
    assert loaded(tmp_path, {"rules/a.md": f"# A\n\n{text}"}).chapters[0].prose.plain == said


def test_a_file_beside_a_folder_is_its_index(tmp_path):
    files = {"rules/guide.md": "# Player's Guide\n\nRead on.", "rules/guide/a.md": "# A", "rules/z.md": "# Z"}
    assert [(one.id, one.part and one.part.title, one.opens_part) for one in loaded(tmp_path, files).chapters] == [
        ("guide", "Player’s Guide", True),
        ("guide-a", "Player’s Guide", False),
        ("z", None, False),
    ]


def test_the_children_of_a_gm_chapter_are_for_the_gm(tmp_path):
    files = {
        "rules/a.md": "# A",
        "rules/plot.md": "---\ntitle: Plot\naudience: gm\n---\nOne.",
        "rules/plot/twist.md": "Two.",
        "rules/end.md": "---\nparent: Plot\n---\nThree.",
    }
    assert [one.id for one in loaded(tmp_path, files).chapters] == ["a"]


def test_a_file_of_several_long_chapters_is_split_and_its_links_still_work(tmp_path):
    filler = "Words. " * 400
    text = f"# One\n\nSee [[all.two]], [it](#deep) and [[all#Deep]]. {filler}\n\n# Two\n\n## Deep\n\n{filler}"
    first, second = loaded(tmp_path, {"rules/all.md": text}).chapters
    assert [(one.id, one.title) for one in (first, second)] == [("all", "One"), ("two", "Two")]
    targets = [str(node.target) for node in walk(first.prose.nodes) if isinstance(node, Link)]
    assert targets == ["chapter.two", "two.deep", "two.deep"]
