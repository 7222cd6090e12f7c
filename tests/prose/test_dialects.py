"""What other programs and real desks put in Markdown comes out as it was meant."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import DieFace, Element, Icon, Image, plain, walk
from generator.prose.marks import Mistake
from generator.prose.parser import parse
from tests.load.helpers import loaded, only, problems
from tests.prose.pictures import SQUARE
from tests.prose.shapes import shape
from tests.support import write_game


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("HP ___/___ MP ___/___", "p(HP ___/___ MP ___/___)"),
        ("___d___+___, __/__, _/_ (___) ___HP/___", "p(___d___+___, __/__, _/_ (___) ___HP/___)"),
        ("Name:\n______\n__Cost:__ _a_ ___both___", "p(Name:br()______br()strong(Cost:) em(a) em(strong(both)))"),
        ("**Cost:**2 **Range:**3 *Hit:*4", "p(strong(Cost:)2 strong(Range:)3 em(Hit:)4)"),
        ("**Cost: **2", "p(strong(Cost: )2)"),
        ("**效果：**抽两张牌。", "p(strong(效果：)抽两张牌。)"),
        ("抽**「火」**牌和**水**。", "p(抽strong(「火」)牌和strong(水)。)"),
        ("2 ** 3 and **a** (**b**)", "p(2 ** 3 and strong(a) (strong(b)))"),
        ("**a *b***: **c** (*d*) *e (**f**)*", "p(strong(a em(b)): strong(c) (em(d)) em(e (strong(f))))"),
        ("Attack\n---\nDefend", "p(Attack)column-break()p(Defend)"),
        ("Choose one:\n- Draw 1\n- Gain 2\nThen discard.", "p(Choose one:)ul(li(Draw 1)li(Gain 2))p(Then discard.)"),
        ("1. a\n   more\n2. b\nEnd", "ol(li(abr()more)li(b))p(End)"),
        ("|a|\n|-|\n|1|\nEnd", "table(thead(tr(th(a)))tbody(tr(td(1))))p(End)"),
        ("a<br>b <!-- c --> 5%% <target> %% d", "p(abr()b <!-- c --> 5%% <target> %% d)"),
    ],
)
def test_a_cell(text, expected):
    assert shape(parse(text, marks=False, breaks=True)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a <!-- x --> b %% y %% c{% comment %}z{% endcomment %}", "p(a b c)"),
        ("a\n\n<!--\n# x\n\n```\n-->\n\n%%\n\ny\n%%\nb", "p(a)p(b)"),
        ("|a|\n|-|\n<!-- x -->\n|1|", "table(thead(tr(th(a)))tbody(tr(td(1))))"),
        (
            "`<!-- x -->` 5%% d%% \\<!-- y -->\n\n```\n%% z %%\n```",
            "p(code(<!-- x -->) 5%% d%% <!-- y -->)pre(%% z %%\n)",
        ),
        ("a ` b\n\n<!-- x --> c `", "p(a ` b)p(c `)"),
        ("a[^x] b[^2]\n\n[^x]: *One*\n\n    Two\n\n[^3]: Idle", "p(anote(em(One)br()Two) b[^2])p([^3]: Idle)"),
        ("a[^1]\n\n[^1]: Again[^1]", "p(anote(Again[^1]))"),
        ("> [!warning]- A *title*\n> Words", "sidebar[warning](title(A em(title))p(Words))"),
        ("> [!stats]\n> **A** b\n> c\n> **D** e", "sidebar[stats](p(strong(A) b cbr()strong(D) e))"),
        ("{: .note }\nWords", "sidebar[note](p(Words))"),
        ('<b onclick="x()">a <i>b</i></b> x<sup>2</sup><SUB>3</SUB>', "p(strong(a em(b)) xsup(2)sub(3))"),
        ("<b>a <foe>b</foe> <i and j> </sup>", "p(<b>a <foe>b</foe> <i and j> </sup>)"),
        ("<details open>\n<summary>Why</summary>\n\n- a\n</details> b", "sidebar[details](title(Why)ul(li(a)))p(b)"),
        ("> <details>\n> a\n> </details>", "blockquote(sidebar[details](p(a)))"),
        (
            '<table style="x">\n<caption>C</caption>\n<tr><th colspan="2" id=a>H\n\n<tr><td><b>1</b></td><td><p>a<p>b'
            "</table>",
            "p(strong(C))table(thead(tr(th[colspan=2](H)))tbody(tr(td(strong(1))td(abr()b))))",
        ),
        ("<table><tr><td>a", "p(<table><tr><td>a)"),
        ('<img src="a.png" alt="A" onerror="x()" align="right">', "figure[right](img[a.png|A]())"),
        ("![[a b.png|350]]", "figure[0.5](img[a b.png|a b]())"),
        ('![A](a.png "The *end*")\n{: bleed}', "figure[bleed](img[a.png|A]()caption(The em(end)))"),
        ("![A](a.png){: left 25%} Words", "figure[left0.25](img[a.png|A]())p( Words)"),
        ('|a|\n|-|\n{: wide "B"}\n\nc', "figure[wide](table(thead(tr(th(a))))caption(B))p(c)"),
        ("## A\n{: wide}\n> b", "h(A)figure[wide](blockquote(p(b)))"),
        ("## A {#my-id}\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nb ^a1b2c3", "h(A )p(b )"),
        ("<details markdown=block><summary>Table of contents</summary>\n{: .text-delta }\n- x\n{:toc}\n</details>", ""),
        ("{wide} {#3} 2 ^ 3 a==b==c", "p({wide} {#3} 2 ^ 3 a==b==c)"),
        ("- [ ] a ==*b*==\n- [x] ~~c~~", "ul(li(tick()a mark(em(b)))li(ticked()s(c)))"),
        ("| | |\n|-|-|\n|1<br/>2|3|", "table(tbody(tr(td(1br()2)td(3))))"),
    ],
)
def test_a_chapter(text, expected):
    assert shape(parse(text)) == expected


def test_icons_beside_numbers_and_dice(tmp_path):
    text = "Pay 2:hearts::hearts:3 at 1:30:00, 2:1a:3 {:fire:} :d6-4: :d20-17:"
    (chapter,) = loaded(tmp_path, {"rules/a.md": text}).chapters
    nodes = list(walk(chapter.prose.nodes))
    assert [node.name for node in nodes if isinstance(node, Icon)] == ["hearts", "hearts", "fire"]
    assert [(node.sides, node.pips) for node in nodes if isinstance(node, DieFace)] == [(6, True), (20, False)]
    assert chapter.prose.plain == "Pay 23 at 1:30:00, 2:1a:3 {} d6 showing 4 d20 showing 17"


def test_a_plain_chapter_reads_bold_tags_too(tmp_path):
    report = Report()
    (chapter,) = load_game(write_game(tmp_path, {"rules/a.md": "<b>x</b>"}), report).chapters
    assert shape(chapter.prose.nodes) == "p(strong(x))"
    assert not list(report)


def test_a_diagram_in_letters_stays_one(tmp_path):
    (chapter,) = loaded(tmp_path, {"rules/a.md": "```diagram\nA --> B\n```"}).chapters
    assert chapter.prose.nodes == (Element(("A --> B\n",), tag="pre"),)


def test_a_drawing_takes_a_place_and_keeps_its_caption(tmp_path):
    text = "```scene\nicons: [owl]\ncaption: Dusk\n```\n{: right}\n\n![A](a.svg)\n\n{: page}"
    scene, picture = loaded(tmp_path, {"rules/a.md": text, "art/a.svg": SQUARE}).chapters[0].prose.nodes
    assert (scene.place, scene.caption, len(scene.content)) == ("right", ("Dusk",), 1)
    assert picture.place == "page" and isinstance(picture.picture, Image)


@pytest.mark.parametrize(
    ("text", "severity", "message", "line"),
    [
        ("{{ site.baseurl }}", "error", "Jekyll's Liquid syntax", 1),
        ("[x]({{ site.baseurl }}/a/)", "warning", "Jekyll's Liquid syntax", 1),
        ("<!--\n[[nowhere]]\n-->\n\n{% include x %}", "warning", "Jekyll's Liquid syntax", 5),
        ("<!--\n[[nowhere]]\n-->\n\n[[nowhere]]", "error", "nothing has the id", 5),
        ("<img src=x>", "warning", "prints as typed", 1),
        ("{{< note >}}", "warning", "Hugo", 1),
        ("> a\n{: rihgt}", "warning", "not a place on the page", 2),
        (":d6-7:", "warning", "no icon", 1),
        ("```scene\nicons:\n- owl\n- owll\n```", "error", "no icon `owll`", 4),
        ("```scene\nicons: [owl enormous]\n```", "error", "`enormous` is not a colour", 2),
        ("```diagram\nthings:\n- {shape: card, to: Deck}\n```", "error", "nothing here has the label", 3),
        ("```diagram\nthings:\n- {shape: card, at: [200, 1]}\n```", "error", "not a place in the drawing", 3),
        ("```strip\n- speech: '[[nowhere]]'\n```", "error", "nothing has the id", 2),
    ],
)
def test_a_fault_is_named_at_its_line(tmp_path, text, severity, message, line):
    found = only(problems(tmp_path, {"rules/a.md": text}), severity)
    assert message in found.message and found.place.line == line


SYNTAX = [
    *("\n", "\n\n", " ", "> ", "- ", "|", "\n-|-\n", "**", "__", "==", "<b>", "</b>", "<br>", "> [!NOTE] "),
    *("<details>", "</details>", "<summary>", "</summary>", "<table>", "<tr>", "<td>", "</td>", "</table>"),
    *("<div>", "</div>", "<p>", "</p>", "<ul>", "<li>", "</li>", "</ul>", "<span>", "</span>", "<h3>", "</h3>"),
    *("\n{{note\n", "\n{{wide\n", "\n}}\n", " :: ", "\n:\n", "^|", "\n!!! tip\n    ", "^[", "]", "\n___\n> ## "),
    *("[^1]", "\n[^1]: ", "\n{: right}\n", "{: .x}"),
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*SYNTAX, *["WORD"] * 12]), max_size=14))
def test_every_word_of_a_chapter_is_kept_or_reported(pieces):
    text = "".join(f"w{number}x" if piece == "WORD" else piece for number, piece in enumerate(pieces))
    nodes = parse(text)
    if not any(isinstance(node, Mistake) for node in walk(nodes)):
        assert set(re.findall(r"w\d+x", plain(nodes))) == set(re.findall(r"w\d+x", text))
