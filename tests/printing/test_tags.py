"""The tags of handouts and forms hold all of their text and fields, and little else."""

import re

import pikepdf
import pytest

# The most pieces of text in a page's foot, which comes last and is not read aloud.
FOOT = 3


def elements(parent):
    kids = parent.get("/K", [])
    for kid in kids if isinstance(kids, pikepdf.Array) else [kids]:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield kid
            yield from elements(kid)


@pytest.fixture(params=["power-grab", "super-action-now"])
def tagged(request, shipped):
    opened = [pikepdf.open(path) for path in sorted((shipped / request.param).glob("*/*-a4.pdf"))]
    yield [pdf for pdf in opened if "/StructTreeRoot" in pdf.Root]
    for pdf in opened:
        pdf.close()


def test_every_word_and_field_can_be_reached_from_the_root(tagged):
    fields = 0
    for pdf in tagged:
        reached = {one.objgen for one in elements(pdf.Root.StructTreeRoot)}
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for page in pdf.pages:
            owners = list(parents[int(page.StructParents)])
            assert len(owners) == len(re.findall(rb"/MCID \d+", page.Contents.read_bytes()))
            widgets = [parents[int(one.StructParent)] for one in page.get("/Annots", []) if one.Subtype == "/Widget"]
            assert {one.objgen for one in (*owners[:-FOOT], *widgets)} <= reached
            fields += len(widgets)
    assert fields > 10


def test_a_box_that_is_only_for_layout_has_no_tag(tagged):
    groups = [one for pdf in tagged for one in elements(pdf.Root.StructTreeRoot) if one.S == "/Div"]
    assert groups
    assert all(len(one.K) for one in groups)


def test_a_paragraph_holds_its_own_text_and_each_piece_knows_its_holder(tagged):
    pieces = 0
    for pdf in tagged:
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for paragraph in (one for one in elements(pdf.Root.StructTreeRoot) if one.S == "/P"):
            marks = [kid for kid in paragraph.K if isinstance(kid, int)]
            assert marks == sorted(marks)
            assert all(parents[int(paragraph.Pg.StructParents)][mark].objgen == paragraph.objgen for mark in marks)
            pieces += len(marks)
    assert pieces > 100
