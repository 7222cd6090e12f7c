"""The wrappers that remember WeasyPrint's answers, for speed, change nothing that is printed."""

import base64
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from generator.model.look import bundled_fonts
from generator.pdf.typesetting import tuning
from generator.pdf.typesetting.tuning.text import PROPERTIES
from tests import pdfs
from tests.printing.tools import typesetting_here
from tests.support import ROOT, edit, rulepress, tree

WEASYPRINT = Path(find_spec("weasyprint").origin).parent
WORDS = "The keeper trims the *wick* and climbs the stair, then **counts** the ships that pass the reef. "
SIGN = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40">
  <text x="100" y="25" text-anchor="middle">Head<tspan fill="red">span</tspan>Tail</text>
</svg>
"""
CHAPTER = f"""\
# Odd corners

{WORDS * 6}

![A sign](../art/sign.svg)

> Floated
>
> Beside

{WORDS * 30}

| Watch | Oil |
|---|--:|
| First | 3 |
| Second | 12 |

- One
- Two, which is longer than the first

1. {WORDS * 2}
2. {WORDS}
"""
CSS = """
@page :right { @right-middle { content: counter(page); } }
h1, td { letter-spacing: -0.2em; }
blockquote { display: flex; gap: 2mm; outline: 0.5pt dotted red; }
blockquote p:first-child { float: left; }
h1 + p::first-letter { float: left; font-size: 3em; }
h1 + p::first-line { font-variant-caps: small-caps; }
blockquote + p { columns: 3; column-rule: 0.3pt solid; text-align: justify; hyphens: auto; }
p:has(+ table) { padding-inline: 2vw; margin-block-end: calc(1em + 2mm); }
table { border-collapse: collapse; }
td { border: 1pt solid; width: 50%; }
ul { display: grid; grid-template-columns: 1fr 2fr; }
li:nth-child(2) { border-radius: 2mm; background: linear-gradient(red, white); letter-spacing: 0.1em; }
ol li { --gap: 1mm; padding-left: 1mm; }
ol li + li { --gap: 3mm; border-bottom: 1pt solid; }
ol li em { border-bottom: inherit; margin-left: var(--gap); }
ol li strong { padding: var(--none, inherit); }
blockquote + p em:nth-of-type(7n) { float: right; padding: 2mm; }
blockquote + p::after { content: leader(".") "fin"; }
ol li::after { content: "end"; position: relative; top: -1pt; text-decoration: underline; }
.front .title { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; text-transform: uppercase; }
"""


def differing(tuned, folder, *arguments):
    """The PDFs that come out differently from WeasyPrint as it comes."""
    command = sys.executable, "-m", "tests.printing.untuned", "build", *arguments, "--paper", "a4", "-o", folder
    subprocess.run(command, cwd=ROOT, check=True)
    made = {name: data for name, data in tree(folder).items() if name.endswith(".pdf")}
    assert len(made) >= 3
    return [name for name, data in made.items() if (tuned / name).read_bytes() != data]


@pytest.mark.parametrize("game", sorted(path.name for path in (ROOT / "content").iterdir()))
def test_a_shipped_game_has_the_same_bytes(shipped, game, tmp_path):
    assert differing(shipped, tmp_path, game) == []


def test_a_game_with_unusual_styles_has_the_same_bytes(lighthouse, tmp_path):
    (lighthouse / "art").mkdir()
    for name, text in {"art/sign.svg": SIGN, "rules/03-corners.md": CHAPTER, "theme.css": CSS}.items():
        (lighthouse / name).write_text(text)
    edit(lighthouse / "game.yaml", "  name: classic\n", "  name: classic\n  css: theme.css\n")
    rulepress("build", lighthouse, "--paper", "a4", "-o", tmp_path / "tuned")
    printed = "".join(pdfs.text(tmp_path / "tuned/lighthouse/rulebook-a4.pdf").split())
    assert "Floated" in printed
    assert "HeadspanTail" in printed
    assert differing(tmp_path / "tuned", tmp_path / "untuned", lighthouse) == []


def test_random_text_under_random_rules_has_the_same_bytes():
    def digests(way):
        command = sys.executable, "-m", "tests.printing.random_pages", way, "1", "80"
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.splitlines()

    pairs = zip(digests("tuned"), digests("untuned"), strict=True)
    compared = [(tuned, usual) for tuned, usual in pairs if "failed" not in usual]
    assert len(compared) > 70
    assert [tuned for tuned, usual in compared if tuned != usual] == []


def test_a_fault_in_a_style_is_reported_each_time_it_is_met():
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import Typesetter

        typesetter = Typesetter((), ())
        for _ in range(2):
            _, warnings = typesetter.lay_out('<div style="width: wide"></div>', {})
            assert ["width: wide" in warning.message for warning in warnings] == [True]


def test_style_sheets_that_are_parsed_apart_cascade_as_one():
    first, last = "@page { margin: 0 } #box { width: 10px; height: 10px }", "#box { width: 20px }"
    layered = "@layer low { #box { width: 30px; margin-left: 5px } } #box { height: 40px }"
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import Typesetter

        def corner(*sheets):
            (page,), _ = Typesetter(sheets, ()).lay_out('<body style="margin:0"><div id="box"></div>', {})
            return page.page.anchors["box"][2:]

        assert corner(first, layered, last) == (25, 40)
        assert corner(last, first) == (10, 10)
        assert corner(first, "#other { width: 1px", last) == (20, 10)


def test_lines_are_told_apart_by_every_property_that_sets_text():
    sources = (WEASYPRINT / "text").glob("*.py")
    read = {name for path in sources for name in re.findall(r"style\['(\w+)'\]", path.read_text("utf-8"))}
    assert read - {"line_height"} == set(PROPERTIES)  # Only `strut` reads the line's height.


@pytest.mark.parametrize("width", ["50vw", "calc(25% + 25vw)"])
def test_a_document_on_a_wider_page_does_not_change_the_next(width):
    css = f"@page {{ size: 200px; margin: 0 }} @page wide {{ size: 800px }} body {{ margin: 0 }} p {{ width: {width} }}"
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import Typesetter

        typesetter = Typesetter((css,), ())

        def paragraph_width(before):
            pages, _ = typesetter.lay_out(f'{before}<p id="p"></p>', {})
            left, _, right, _ = pages[-1].page.anchors["p"]
            return right - left

        assert paragraph_width('<div style="page: wide; height: 9px"></div>') > 200
        assert paragraph_width("") == 100


def test_a_font_that_one_document_brings_is_not_measured_as_the_last_documents_fallback():
    font = base64.b64encode((ROOT / "fonts/Bangers-Regular.ttf").read_bytes()).decode()
    face = f'<style>@font-face {{ font-family: Own; src: url("data:font/ttf;base64,{font}") }}</style>'
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import Typesetter

        def widths(*heads):
            typesetter = Typesetter(("span { font-family: Own }",), bundled_fonts())
            pages = (typesetter.lay_out(f'{head}<span id="s">Lighthouse</span>', {})[0][0] for head in heads)
            return [page.page.anchors["s"][2] for page in pages]

        without, brought = widths("", face)
        assert [brought] == widths(face) != [without]


def test_an_anchor_that_is_defined_twice_is_reported():
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import Typesetter

        _, warnings = Typesetter((), ()).lay_out('<p id="twice"></p><p id="twice"></p>', {})
    assert ["twice" in warning.message for warning in warnings] == [True]


def python(code, *folders):
    """What some code prints in a new process, with these folders first on its path."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (*folders, ROOT)))}
    start = "from generator.pdf.system import import_weasyprint; weasyprint = import_weasyprint()\n"
    command = sys.executable, "-c", start + code
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout.split()


INSTALLED = "from generator.pdf.typesetting import tuning; print(*tuning.install())"
NAMES = [wrapper.name for wrapper in tuning.WRAPPERS]


def test_every_wrapper_suits_the_pinned_weasyprint():
    with typesetting_here():
        assert {module: tuning.fingerprint(module) for module in tuning.KNOWN_MODULES} == tuning.KNOWN_MODULES
    assert python(INSTALLED) == NAMES


def test_a_function_that_has_changed_runs_without_its_wrapper(tmp_path):
    changed = shutil.copytree(WEASYPRINT, tmp_path / "weasyprint")
    # The wrapper's stand-in for a box has no such property, so this would fail if it were wrapped.
    reads_more = "    adjust_box_sizing(box, 'width')\n    box.margin_left += box.style['font_size']\n"
    edit(changed / "layout/percent.py", "    adjust_box_sizing(box, 'width')\n", reads_more)
    assert python(INSTALLED, tmp_path) == [name for name in NAMES if name != "resolve_percentages"]
    left_edge = """
from generator.pdf.typesetting.typesetter import Typesetter
(page,), _ = Typesetter((), ()).lay_out('<p id="p">', {})
print(page.page.anchors["p"][0])
"""
    assert float(*python(left_edge, tmp_path)) > float(*python(left_edge))


@pytest.mark.parametrize("change", ["line_break.strut = lambda style: (0, 0)", "del line_break.strut"])
def test_a_function_that_has_been_replaced_or_removed_is_not_wrapped(change):
    installed = python(f"from weasyprint.text import line_break; {change}; {INSTALLED}")
    assert installed == [name for name in NAMES if name != "strut"]
