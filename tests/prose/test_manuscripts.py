"""Manuscripts that were written for the Homebrewery, Obsidian, MkDocs or a web page."""

from pathlib import Path

import pytest

from generator.diagnostics import Report
from generator.load.quick_book import BookRequest, load_book
from generator.load.translations import load_languages
from generator.model.audience import for_audience
from generator.model.text import Element, Link, Sidebar, plain, walk
from generator.prose.parser import Origin, parse
from generator.prose.typography import with_typography
from tests import pdfs
from tests.languages.translating import translate
from tests.load.helpers import loaded, only, problems
from tests.prose.shapes import shape
from tests.support import rulepress, write_game

MANUSCRIPTS = Path(__file__).parents[1] / "data" / "manuscripts"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<div onclick="x()">\n    <h3>A</h3>\n    <p>b <u>c</u></p><p>d</p>\n</div>', "h(A)p(b u(c))p(d)"),
        ("<center>a</center>", "p[style=text-align:center](a)"),
        ('<span style="color:red">a</span> <target> <a href="https://a.b/" id=x>c</a>', "p(a <target> WebLink(c))"),
        ("<ol start=3>\n<li>a<ul><li>b</li></ul>\n<li>c\n</ol>", "ol[start=3](li(aul(li(b)))li(c))"),
        ("|a|\n|-|\n|<ul><li>b</li><li>c</li></ul>|", "table(thead(tr(th(a)))tbody(tr(td(• bbr()• c))))"),
        ("<style>\np { color: red }\n\nb {}\n</style>\na", "p(a)"),
        ("<script>a</script>\n\n<div>b", "p(<script>a</script>)p(<div>b)"),
        ("{{note\n##### A\nb\n}}", "sidebar[note](title(A)p(b))"),
        ("{{descriptive\n##### A\nb\n}}", "blockquote(p(strong(A))p(b))"),
        ("{{wide\n##### A\n{{pen\nb\n}}\n}}", "figure[wide](p(strong(A))p(b))"),
        ("{{wide\n# A\nb\n}}", "h(A)p(b)"),
        (
            "{{monster,frame\n## A\n**B** :: 1\n**C** :: 2\n:\nd\n}}",
            "sidebar[stats](title(A)p(strong(B) 1br()strong(C) 2)p(d))",
        ),
        ("___\n> ## A\n> - **B** 1\n> - **C** 2", "sidebar[stats](title(A)p(strong(B) 1br()strong(C) 2))"),
        ("a\n{{pageNumber,auto}}\n\n{{footnote PART 1 | B}}\n\\page\n\\column\nc", "p(a )p(c)"),
        ("<div class='pageNumber auto'></div>\n<div class='footnote'>A</div>\n\n```\n```\n\nb", "p(b)"),
        ("```metadata\ntitle: A\n```\n\n```css\np {}\n```\nb", "p(b)"),
        ("{{pen,color:red a {{x *b*}}}} *c*{color:red} 1^st^ {T}", "p(a em(b) em(c) 1sup(st) {T})"),
        ("\\page\n{{values.a}} {{odds a : b}} {{name}}", "p(Lookup() Lookup() Lookup())"),
        ("\\page\n{{titlepage}}\n\n[a](#p4){{myLogo}}", "p(a)"),
        ("![A](a.png){width:50%,opacity:1}", "figure[0.5](img[a.png|A]())"),
        (
            "|a|b||\n|c^|d|e|\n|-|-|-|\n|1|2|3|",
            "table(thead(tr(th[rowspan=2](a c)th[colspan=2](b))tr(th(d)th(e)))tbody(tr(td(1)td(2)td(3))))",
        ),
        ("|a|b|c|\n|-|-|-|\n|1||3|", "table(thead(tr(th(a)th(b)th(c)))tbody(tr(td(1)td()td(3))))"),
        ("Range:: Touch\nstd::x", "p(strong(Range) Touchbr()std::x)"),
        ("```css\np {}\n```", "Fence()"),
        ('!!! warning "Mind"\n    a\n\n    b\nc', "sidebar[warning](title(Mind)p(a)p(b))p(c)"),
        (":::tip Mind\na\n:::", "sidebar[tip](title(Mind)p(a))"),
        ("a ^held\n\n|b|\n|-|\n|1|\n^loot", "p(a )table(thead(tr(th(b)))tbody(tr(td(1))))"),
        ("a^[b *c* [d]] 2 ^2", "p(anote(b em(c) [d]) 2 ^2)"),
        ("| |a| |\n|-|-|\n|1|2|", "table(thead(tr(th()th(a)))tbody(tr(td(1)td(2))))"),
        ("lose** rep** now, 2** or **a**", "p(losestrong( rep) now, 2** or strong(a))"),
        ("a[]() [b]()", "p(a b)"),
    ],
)
def test_another_programs_markup(text, expected):
    assert shape(parse(text)) == expected


def test_a_handout_keeps_the_homebrewerys_breaks():
    assert shape(parse("a\n\\column\nb\n\\page", origin=Origin.HANDOUT)) == "p(a)column-break()p(b)page-break()"


def test_only_a_safe_address_is_kept(tmp_path):
    text = '<a href="https://a.example/" onclick="x()">a</a> <a href="javascript:x()">b</a>'
    problems(tmp_path, {"rules/a.md": text})
    nodes = walk(load_book(BookRequest(tmp_path / "rules"), Report()).chapters[0].prose.nodes)
    assert [one.attributes for one in nodes if getattr(one, "tag", "") == "a"] == [(("href", "https://a.example/"),)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "\"It's *'odd'*,\" -- a---b... the '90s, dogs' 1--3", "“It’s ‘odd’,” – a—b… the ’90s, dogs’ 1–3"),
        ("en", '5\'10" by 6", "Roll a 6" and 10\' more', "5'10\" by 6\", “Roll a 6” and 10' more"),
        ("en", '`"a" --` --flag --> https://a.b/c--d\'s 4dF-- \\"', '"a" -- --flag --> https://a.b/c--d\'s 4dF-- "'),
        ("de", "\"Er sagt 'ja', geht's?\"", "„Er sagt ‚ja‘, geht’s?“"),
        ("fr-CA", '"L\'eau"', "«\xa0L’eau\xa0»"),
        ("ja", '彼は"火"と言う', "彼は「火」と言う"),
    ],
)
def test_quotes_and_dashes(language, text, expected):
    assert "".join(one for one in walk(with_typography(parse(text), language)) if isinstance(one, str)) == expected


def test_curled_quotes_leave_ids_links_and_look_ups_alone(tmp_path):
    files = {
        "game.yaml": 'format: 1\ntitle: A\nvalues: {x: "a--b\'s"}',
        "kinds.yaml": "card: {}",
        "entries/card.yaml": "cant: {name: Thieves' Cant, text: It's sly.}",
        "rules/a.md": "# A\n\n## Who's First -- Why\n\nThieves' Cant, [x](#whos-first-why), \"{{ values.x }}\"",
    }
    game = loaded(tmp_path, files)
    nodes = game.chapters[0].prose.nodes
    assert [one.target.id for one in walk(nodes) if isinstance(one, Link)] == ["cant", "whos-first-why"]
    assert plain(nodes) == "Who’s First – Why Thieves’ Cant, x, “a--b's”"
    assert game.entries["card"]["cant"].values["text"].plain == "It’s sly."


NOTE = "# B\n\nOne. ^first\n\n## Two\n\nSecond.\n\n### Deep\n\n- x\n- y ^item\n\n## Three\n\n|t|\n|-|\n^loot\n"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("b", "One. Two Second. Deep x y Three t"),
        ("b#Two", "Two Second. Deep x y"),
        ("b#^first", "One."),
        ("b#^item", "y"),
        ("b#^loot", "t"),
    ],
)
def test_an_embed_is_that_text_in_place(tmp_path, name, expected):
    game = loaded(tmp_path, {"rules/a.md": f"# A\n\nBefore\n![[{name}]]\nafter", "rules/b.md": NOTE})
    assert game.chapters[0].prose.plain == f"Before {expected} after"


def test_embeds_and_boxes_are_translated_by_their_words_as_typed(tmp_path):
    files = {"rules/a.md": "# A\n\n![[b#Two]]\n\n{{note\n**Range** :: Touch\n}}", "rules/b.md": '# B\n\n## Two\n\n"Go"'}
    german = {"Two": "Zwei", '"Go"': '"Los"', "**Range** :: Touch": "**Weite** :: Nah"}
    translate(write_game(tmp_path, files), "de", lambda text: german.get(text, ""))
    game = load_languages(tmp_path, Report())[1]
    assert game.chapters[0].prose.plain == "Zwei „Los“ Weite Nah"


def test_a_circle_of_embeds_is_an_error_even_in_a_book(tmp_path):
    found = problems(tmp_path, {"rules/a.md": "![[b]]", "rules/b.md": "![[a]]"})
    assert found and all("includes itself" in one.message for one in found)
    assert load_book(BookRequest(tmp_path / "rules"), Report()) is None


def test_embeds_cannot_multiply_without_end(tmp_path):
    files = {f"rules/n{n}.md": f"![[n{n + 1}]]\n\n" * 30 for n in range(6)} | {"rules/n6.md": "word " * 2000}
    assert any("over the limit" in one.message for one in problems(tmp_path, files))


def test_markup_that_is_left_gets_one_warning_with_a_count(tmp_path):
    files = {"rules/a.md": "<target> `</x>`\n\n[b]x[/b] {@dice 1d6}", "rules/b.md": "<blink>y</blink>"}
    found = only(problems(tmp_path, files), "warning")
    assert "in 3 places" in found.message and found.place.line == 3


@pytest.mark.parametrize("others", [{}, {"rules/0.md": "# Start"}])
def test_thirty_short_sections_are_thirty_chapters(tmp_path, others):
    text = (
        "".join(f"# Rule {n}\n\nShort.\n\n" for n in range(28)) + "# Credits\n\nUs.\n\n# Open Game License v1.0a\n\nA."
    )
    chapters = loaded(tmp_path, {"rules/a.md": text} | others).chapters[len(others) :]
    assert [one.is_numbered for one in chapters] == [True] * 28 + [False] * 2


def test_headings_that_skip_levels_stay_level_with_each_other(tmp_path):
    (chapter,) = loaded(tmp_path, {"rules/a.md": "# A\n#### B\n#### C\n## D\n#### E\n#### F"}).chapters
    assert [one.level for one in chapter.prose.nodes] == [2, 2, 2, 3, 3]


def book(name):
    whole = load_book(BookRequest(MANUSCRIPTS / name), report := Report())
    assert not list(report)
    return for_audience(whole)


def stat_blocks(game):
    return sum(isinstance(one, Sidebar) and one.kind == "stats" for c in game.chapters for one in walk(c.prose.nodes))


def test_the_homebrewery_class():
    game = book("tidecaller.md")
    assert game.title == "The Tidecaller" and stat_blocks(game) == 20
    assert [one.title for one in game.chapters if one.is_numbered] == [
        *("The Class", "Currents", "Spells", "Things That Answer")
    ]
    assert not any(mark in one.prose.plain for one in game.chapters for mark in ("{", "}", "::", "\\", "^", "|"))
    assert not any(Element(tag="page-break") in one.prose.nodes for one in game.chapters)


def test_the_vault():
    game = book("drowned-coast")
    assert len(game.chapters) > 150 and "The tide turns" in game.chapters[0].prose.plain
    assert "harbour master" not in repr(game)


def test_the_long_file():
    game = book("salt-and-lantern.md")
    assert [one.is_numbered for one in game.chapters] == [True] * 4 + [False] and stat_blocks(game) == 50


def test_the_start_of_the_class_is_printed_without_its_markup(tmp_path):
    (tmp_path / "a.md").write_text(
        (MANUSCRIPTS / "tidecaller.md").read_text("utf-8").partition("### Undertow")[0], "utf-8"
    )
    rulepress("book", tmp_path / "a.md", "-o", tmp_path / "a.pdf")
    text = pdfs.text(tmp_path / "a.pdf")
    assert all(words in text for words in ("She’s", "5'4\"", "“Well?”", "Far from the Sea"))
    assert not any(mark in text for mark in ("{", "::", "HOMEBREW", "renderer"))


def test_an_embed_of_a_missing_note_with_this_notes_name_is_no_circle(tmp_path):
    (tmp_path / "Drow.md").write_text("See:\n\n![[Humanoid/Drow]]", "utf-8")
    assert load_book(BookRequest(tmp_path), report := Report())
    assert "there is no note `Humanoid/Drow`" in only(list(report), "warning").message
