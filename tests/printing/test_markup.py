"""HTML that is read with expat, for speed, gives the tree that an HTML parser gives."""

import io
import random

import pytest
import tinyhtml5

from tests.printing.tools import typesetting_here

HTML_PARSER = tinyhtml5.parser.parse
INLINE = ["a", "b", "em", "span", "strong", "code", "sup"]
BLOCKS = ["div", "p", "h1", "ul", "ol", "table", "section"]
USUAL = {
    **dict.fromkeys([*INLINE, "p", "h1", "h2"], INLINE),
    **dict.fromkeys(["div", "li", "td", "th", "section"], BLOCKS + INLINE),
    **{"ul": ["li"], "ol": ["li"], "table": ["thead", "tbody"], "thead": ["tr"], "tbody": ["tr"], "tr": ["td", "th"]},
}
ANY = [*USUAL, "pre", "textarea", "style", "title", "svg", "form", "button", "dd", "caption", "body", "hr", "br", "DIV"]
TEXT = ["", "\n", "Oil", " é 灯 ", "&amp;nbsp;", "&nbsp;", "&#34;&#39;&lt;&gt;", "<br>", '<img src="a>b" alt="">']
ODD_TEXT = [
    *("&", "&copy;", "&#128;", "&apos;", "<", "]]>", "\r\n", "\f", "\0", "\x85", "\ufeff", "\ud800", "\t", "<hr>"),
    *(
        "<!-- note -->",
        "<![CDATA[x]]>",
        "<?x?>",
        "<br/>",
        "<div/>",
        "</br>",
        "</p>",
        "<p>",
        "</body>",
        "<input hidden>",
    ),
    *("<style>a>b{}</style>", "<style>&lt;</style>", "<textarea></textarea>", "<textarea>\nx</textarea>"),
]
ATTRIBUTES = ["", ' class="one two"', ' style="font:&#34;A&#34;" id="x"']
ODD_ATTRIBUTES = [
    ' title="a\nb"',
    ' title="a\tb"',
    ' id="a" id="b"',
    ' ID="a"',
    " id='a'",
    ' xmlns="x"',
    ' id="<"',
    " ",
]
STARTS = ['<!doctype html>\n<html lang="en">\n<head><title>A</title></head>\n<body class="plain">', "<body>"]
ODD_STARTS = ["", "<b><body>", "<table><body>", "<title><body>", "<!--<body>", "<template><body>", '<body id=">">']
ENDS = ["</body>\n</html>\n", ""]


def document(pick, oddness):
    def choice(usual, odd):
        return pick.choice(odd if pick.random() < oddness else usual)

    def inside(parent, depth):
        text = ["", "\n  "] if parent in ("table", "thead", "tbody", "tr") else TEXT
        found = choice(text, ODD_TEXT + TEXT)
        for _ in range(pick.randint(1, 2) if depth else 0):
            tag = choice(USUAL.get(parent, INLINE), ANY)
            found += f"<{tag}{choice(ATTRIBUTES, ODD_ATTRIBUTES)}>{inside(tag, depth - 1)}</{tag}>"
            found += choice(text, ODD_TEXT + TEXT)
        return found

    body = inside("div", pick.randint(1, 4))
    return choice(STARTS, ODD_STARTS), body, choice(ENDS, ["</body>More", "</html><p>More"])


def described(root):
    return [(one.tag, one.items(), one.text or "", one.tail or "", len(one)) for one in root.iter()]


@pytest.mark.parametrize("oddness", [0, 0.03, 0.15])
def test_any_markup_gives_the_same_tree(oddness):
    with typesetting_here():
        from generator.pdf.typesetting.tuning.markup import parse, plain_body

    pick, read_quickly = random.Random(1), 0
    for _ in range(600):
        parts = document(pick, oddness)
        text = "".join(parts)
        ours, theirs = (read(io.StringIO(text), namespace_html_elements=False) for read in (parse, HTML_PARSER))
        assert described(ours) == described(theirs), text
        read_quickly += plain_body(parts[1]) is not None
    assert read_quickly > 100
