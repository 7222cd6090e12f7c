"""The proofreader finds each sort of fault in plain HTML, and passes whatever only looks like one."""

import pytest

from generator.diagnostics import Problem
from generator.model.sizes import Size
from generator.outputs import typesetting
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, Spot
from generator.pdf.proofreading.words import Meant
from tests.printing.tools import picture, typesetting_here

PAGE = "@page { size: 80mm 60mm; margin: 8mm } body { margin: 0; font: 10pt/1.2 sans-serif } p { margin: 0 }"
FILLER = "<p>Filler</p>" * 12
AT_TOP = "position:absolute;top:0;left:0"
BLOCK = f"{AT_TOP};width:30mm;height:10mm"
LONG = "Unbreakable" * 3


@pytest.fixture(autouse=True)
def _typesetting():
    with typesetting_here():
        yield


def laid_out(html, css="", **settings):
    resources = typesetting.Resources((PAGE, css), (), {"picture:red": (picture("red"), "image/png")}, **settings)
    return typesetting.lay_out(f'<html lang="en"><title>T</title><body>{html}', resources), resources


def found(pages, resources):
    typesetting.document_pdf(pages, resources)
    return [f"{note.severity}: {note.message}" for note in resources.warnings]


FAULTS = {
    "over text": (f'<p>Under</p><p style="{AT_TOP}">Above</p>', "“Above” would be printed over “Under”"),
    "over turned text": (f'<p>Under it all</p><p style="{AT_TOP};transform:rotate(30deg)">Above</p>', "over"),
    "under a box": (f'<p>Under</p><div style="{BLOCK};background:white"></div>', "“Under” would be hidden under"),
    "under a picture": (f'<p>Under</p><img alt="Red" src="picture:red" style="{BLOCK}">', "“Under” would be hidden"),
    "off the page": ('<p style="position:absolute;top:-20mm">Gone</p>', "“Gone” would be printed outside its page"),
    "in the margin": ('<p style="margin-left:-7mm">Edge</p>', "outside its page's margins"),
    "out of a column": (f'<div style="columns:2"><p>{LONG[:25]}</p></div>', "outside its column"),
    "out of the trim": (f'<div class="piece" style="width:20mm">{LONG[:25]}</div>', "outside its trim"),
    "cropped": ('<div style="height:5mm;overflow:hidden">One<br>Two<br>Three</div>', "outside its box"),
    "renumbered": (
        '<ol><li>Smoke<li style="counter-increment:list-item 6">Fire</ol>',
        "“Fire” would be numbered 7 and not 2",
    ),
    "on a later page": (f'{FILLER}<p style="margin-left:90mm">Gone</p>', "outside its page, on page 2"),
}


@pytest.mark.parametrize(("html", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_an_error(html, message):
    (note,) = found(*laid_out(html))
    assert note.startswith("error: ") and message in note


def _paragraphs(page):
    return page.page._page_box.children[0].children[0]


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ((0, 2), "“Two Three” would not be printed"),
        ((0, 1, 2, 2), "“Three” would be printed twice"),
        ((0, 2, 1), "“Two Three” would be printed out of order"),
    ],
)
def test_a_typesetter_that_drops_repeats_or_swaps_lines_is_caught(order, message):
    pages, resources = laid_out("<p>One</p><p>Two</p><p>Three</p>")
    body = _paragraphs(pages[0])
    body.children = [body.children[number].deepcopy() for number in order]
    assert found(pages, resources) == [f"error: {message}, on page 1"]


def test_a_page_that_is_dropped_from_the_middle_of_a_paragraph_is_missed():
    pages, resources = laid_out(f"<p>{'<br>'.join(f'Line{n}' for n in range(15))}</p>")
    (note,) = found(pages[:1], resources)
    assert "“Line10 Line11" in note and "would not be printed" in note


@pytest.mark.parametrize(
    ("words", "quoted"),
    [
        (("Smoke and fire", "Ash"), "Smoke and fire Ash"),
        (("Ash", "Smoke"), "Smoke"),
        (("Smoke", "Smoke", "Ash"), "Smoke Ash"),
        ((5, "Smoke", 6, "Ash"), "Smoke"),
    ],
    ids=["lost", "reordered", "once too few", "renumbered"],
)
def test_html_that_lacks_the_words_meant_is_an_error(words, quoted):
    pages, resources = laid_out("<ol><li>Smoke<li>Ash</ol>")
    resources.meant += [Meant((1, "Smoke", 2, "Ash"), tuple(pages)), Meant(words, tuple(pages))]
    assert found(pages, resources) == [f"error: “{quoted}” would be left out, or out of order, on page 1"]


SOUND = {
    "hyphens": ('<p style="hyphens:auto;width:15mm">Extraordinarily incomprehensible soft&shy;ware</p>', ""),
    "hyphens that would respell": ('<p lang="hu" style="hyphens:auto;width:16mm">kisasszonyhoz vadasszony</p>', ""),
    "ligatures and capitals": ("<p>Office straße <b>ﬁrst ıİ</b></p>", "p { text-transform: uppercase }"),
    "small capitals": ("<p>Office hours</p>", "p { font-variant: small-caps }"),
    "a large initial": ("<p>Once upon a time</p>", "p::first-letter { font-size: 2em }"),
    "a first line": ("<p>Once upon<br>a time</p>", "p::first-line { font-weight: bold }"),
    "two directions": ("<p>שלום <b>עולם</b> and 2d6 שוב</p>", ""),
    "a table's head": (f"<table><thead><tr><th>Head</thead>{'<tr><td>A<td>B' * 30}</table>", ""),
    "a footnote": (f"<p>Before<span>The note</span> after</p>{FILLER}", "span { float: footnote }"),
    "a float": ('<p>Before <span style="float:right">Aside</span> after</p>', ""),
    "a reversed row": ('<div style="display:flex;flex-direction:row-reverse"><p>One</p><p>Two</p></div>', ""),
    "a turned box": ('<p style="transform:rotate(-40deg);margin:15mm;width:40mm">One two three<br>Four five</p>', ""),
    "a shadow": (f'<p>Title</p><p style="{AT_TOP};margin:1px">Title</p>', ""),
    "close lines": ('<p style="line-height:0.8">gjpqy<br>ÅÉbdl</p>', ""),
    "a box behind": (f'<div style="{BLOCK};background:red;z-index:-1"></div><p>Above</p>', ""),
    "a tint above": (f'<p>Under</p><div style="{BLOCK};background:red;opacity:0.3"></div>', ""),
    "hidden parts": ('<p hidden>A</p><p style="visibility:hidden">B</p><p style="font-size:0">C</p><p>D</p>', ""),
    "a running foot": (f"<h1>Foot</h1>{FILLER}", "h1 { position: running(foot) }"),
    "generated words": ("<p>Words</p>", 'p::before { content: "Stamp"; position: absolute }'),
    "other markers": ("<ol><li>One<li>Two</ol>", "ol { list-style: upper-roman }"),
    "a form": ("<textarea>Typed</textarea><select><option>One<option>Two</select>", ""),
    "boxes placed by hand": (f'<p class="fitted" style="{BLOCK}">One</p><p class="fitted" style="{BLOCK}">Two</p>', ""),
}


@pytest.mark.parametrize(("html", "css"), SOUND.values(), ids=SOUND)
def test_a_sound_page_passes(html, css):
    assert found(*laid_out(html, css)) == []


def test_pages_that_are_not_kept_are_not_missed():
    pages, resources = laid_out("<main><p>One</p><p>Two</p><p>Three</p></main>", "p { break-after: page }")
    assert found([pages[2], pages[0]], resources) == []


def test_an_authors_own_css_may_mean_to_overlap_words():
    (overlap,) = found(*laid_out(FAULTS["over text"][0], is_restyled=True))
    assert overlap.startswith("warning: ")


@pytest.mark.parametrize("is_restyled", [False, True])
def test_words_that_are_laid_out_but_never_painted_are_an_error(is_restyled):
    pages, resources = laid_out('<p>Kept</p><p style="transform:scale(0)">Gone</p>', is_restyled=is_restyled)
    typesetting.source_pdf(pages, resources)
    assert [(note.severity, note.message) for note in resources.warnings] == [("error", "“Gone” would not be printed")]


@pytest.mark.parametrize(
    ("spot", "is_whole"),
    [(Spot(40, 30), True), (Spot(35, 30), True), (Spot(25, 30), False), (Spot(25, 30, 180), True)],
)
def test_words_must_be_placed_on_the_paper_though_their_margins_need_not(spot, is_whole):
    face = SourcePage(typesetting.source_pdf(*laid_out("<p>Corner</p>")), 0, Size(80, 60))
    job = Imposition((Side(Size(80, 60), ()), Side(Size(80, 60), (Placement(face, spot),))))
    if is_whole:
        assert job.run().startswith(b"%PDF")
    else:
        with pytest.raises(Problem, match="cut off at the edge of the paper, on page 2"):
            job.run()
