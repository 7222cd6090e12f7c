"""HTML and CSS are changed as trees and tokens, so text that looks like markup stays text."""

import pytest

from generator.outputs.html.directions import with_own_directions
from generator.outputs.html.fragments import parsed
from generator.outputs.html.print_css import resolved
from tests import pdfs
from tests.printing.tools import game, run

VARIABLES = (("--ink", "#123456"),)


@pytest.mark.parametrize(
    "html",
    [
        '<p class="a">1 &lt; 2 &amp; &#34;3&#34;<br><img alt="&lt;table&gt;" src="x"></p>',
        '<style>p > a { content: "&" }</style><table><tr><td>&lt;/td&gt;</td></tr></table>',
    ],
)
def test_a_fragment_is_written_as_it_was_read(html):
    assert parsed(html).markup() == html


def test_signed_numbers_and_untranslated_paragraphs_keep_their_order():
    page = with_own_directions('<p title="4+">אחד 4+</p><p>Plain words</p><code>-1</code>')
    assert page == '<p title="4+">אחד \u20664+\u2069</p><p dir="ltr">Plain words</p><code>-1</code>'


def test_variables_are_filled_in_only_where_they_are_values():
    css = 'p {\n color: var( --ink );\n content: "var(--ink)"; top: var(--ink, 0); left: var(--other) }'
    assert resolved(css, VARIABLES) == css.replace("var( --ink )", "#123456")


@pytest.mark.parametrize(("direction", "start", "end"), [("ltr", "left", "right"), ("rtl", "right", "left")])
def test_logical_sides_follow_the_games_language_and_physical_ones_stay(direction, start, end):
    css = "@media print { .start { %s: 0; %s: 0; float: %s; text-align: %s; align-items: end; left: 0 } }"
    logical = css % ("margin-inline-start", "inset-inline-end", "inline-start", "end")
    assert resolved(logical, (), direction) == css % (f"margin-{start}", end, start, end)


def test_a_games_physical_property_overrides_our_logical_one(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Trial\ntheme: {name: plain, css: own.css}\n",
        "own.css": "ul { padding-left: 50mm }\n",
        "prints.yaml": "handouts: {aid: {columns: 1}}\n",
        "handouts/aid.md": "# Aid\n\nFlush\n\n- Indented\n",
    }
    run("build", game(tmp_path, [{"name": "A"}], files), "--only", "handouts", "--paper", "a4", "-o", tmp_path / "out")
    lefts = {word.text: word.left for word in pdfs.page_words(tmp_path / "out/trial/handouts/aid-a4.pdf")[0]}
    assert lefts["Indented"] - lefts["Flush"] == pytest.approx(50, abs=0.5)
