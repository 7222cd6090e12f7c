"""Markdown becomes a tree, and loses no words on the way."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.model.text import Element, plain, walk
from generator.prose.marks import Mark
from generator.prose.parser import parse


def html(nodes):
    return "".join(
        node if isinstance(node, str) else f"<{node.tag}>{html(node.children)}</{node.tag}>" for node in nodes
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Deal **2** *fire* ~~ice~~ `{{ x }}`",
            "<p>Deal <strong>2</strong> <em>fire</em> <s>ice</s> <code>{{ x }}</code></p>",
        ),
        ("<script>alert(1)</script>", "<p><script>alert(1)</script></p>"),
        ("one\ntwo", "<p>one two</p>"),
        ("one  \ntwo", "<p>one<br></br>two</p>"),
        ("- 2 gold\n- 1 rope", "<ul><li>2 gold</li><li>1 rope</li></ul>"),
        ("1. a\n1. b", "<ol><li>a</li><li>b</li></ol>"),
        ("3. a\n4. b", "<ol><li>a</li><li>b</li></ol>"),
        ("6. hit\n4. graze\n   - a\n1. miss", "<p>6. hit</p><p>4. graze</p><ul><li>a</li></ul><p>1. miss</p>"),
        ("1) a\n\n5) b", "<p>1) a</p><p>5) b</p>"),
        ("2d6*2 or (1+d4)*3, *not* 4", "<p>2d6*2 or (1+d4)*3, <em>not</em> 4</p>"),
        ("*2d6* and **3**", "<p><em>2d6</em> and <strong>3</strong></p>"),
        ("[Fire]: burns", "<p>[Fire]: burns</p>"),
        ("At 1:30:00, odds are 2:1:1", "<p>At 1:30:00, odds are 2:1:1</p>"),
    ],
)
def test_prose(text, expected):
    assert html(parse(text)) == expected


def test_unknown_html_is_only_text():
    assert parse("<iframe>x</iframe>") == (Element(("<iframe>x</iframe>",), tag="p"),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one\ntwo", "<p>one<br></br>two</p>"),
        ("+ 1 Might\n- 2 Wits", "<p>+ 1 Might<br></br>- 2 Wits</p>"),
        ("Take:\n- 2 gold\n- 1 rope", "<p>Take:</p><ul><li>2 gold</li><li>1 rope</li></ul>"),
        ("~~~ Fire ~~~\nBurns", "<pre>Fire ~~~\nBurns</pre>"),
    ],
)
def test_a_cell(text, expected):
    assert html(parse(text, marks=False, breaks=True)) == expected


SYNTAX = [
    "*",
    "**",
    "_",
    "`",
    "```",
    "~~~",
    "\n",
    "\n\n",
    " ",
    "- ",
    "# ",
    "> ",
    "|",
    "\n-|-\n",
    "[",
    "]",
    "]: ",
    "<",
    ">",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*SYNTAX, *["WORD"] * 8]), max_size=12))
def test_every_word_of_a_cell_is_kept_or_reported(pieces):
    text = "".join(f"w{number}x" if piece == "WORD" else piece for number, piece in enumerate(pieces))
    nodes = parse(text, marks=False, breaks=True)
    if not any(isinstance(node, Mark) for node in walk(nodes)):
        assert re.findall(r"w\d+x", plain(nodes)) == re.findall(r"w\d+x", text)
