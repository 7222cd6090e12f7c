"""The examples in the pages on customising and templates change real PDFs, and their lists match the templates."""

import contextlib
import re

import jinja2
import pytest
from jinja2 import meta

from generator import bundled
from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.html.style import Style
from tests import pdfs
from tests.authoring import manual
from tests.authoring.running import run
from tests.support import edit, write_game

PAGE = "customising.md"
TEMPLATES_PAGE = "templates.md"
# Macros; the printer's test sheet, which takes no templates; and those whose data the page says is not promised.
_NOT_LISTED = re.compile(
    r"parts\.html|calibration|print/book/|print/die\.|blocks/(scene|strip|card-row|components|thumbnail)\."
)
TEMPLATES = sorted(
    path.relative_to(bundled.TEMPLATES).as_posix()
    for folder in ("print", "blocks")
    for path in (bundled.TEMPLATES / folder).rglob("*.html")
    if not _NOT_LISTED.search(path.as_posix())
)


def deck(game, *options, name="tricks"):
    output = game.parent / "output"
    with contextlib.chdir(game):
        run("build", "-o", output, "--only", "decks", "--paper", "a4", *options)
    return output / game.name / "decks" / f"{name}-a4.pdf"


def test_the_yaml_examples_set_fonts_and_slots(tmp_path):
    theme, kinds = manual.examples(PAGE, "yaml")
    files = {
        "game.yaml": f"format: 1\ntitle: Grove\n{theme}",
        "kinds.yaml": kinds,
        "entries/spell.yaml": "a: {name: Ember, mana: 7, school: Fire, text: It burns., flavour: Mind the cat.}",
        "prints.yaml": "decks: {spells: {entries: spell}}",
    }
    pdf = deck(write_game(tmp_path / "grove", files), name="spells")
    assert {font.partition("-")[0] for font in pdfs.fonts(pdf)} == {"Lilita", "Literata"}
    text = pdfs.page_texts(pdf)[0]
    assert "It burns. Mind the cat." in text and "Mana" not in text and "7" in text.split()


def test_the_css_example_changes_the_cards(game):
    """Without it, they have "1 of 6" and "Soft Paws", as the next test shows."""
    (game / "theme.css").write_text(manual.examples(PAGE, "css")[0])
    edit(game / "game.yaml", "theme:\n", "theme:\n  css: theme.css\n")
    pdf = deck(game)
    assert "1 of 6" not in (styled := pdfs.text(pdf)) and "SOFT PAWS" in styled
    loaded = load_game(game, Report())
    tint = tuple(bytes.fromhex(Style(loaded.theme, loaded.words).variables["--tint"][1:]))
    sheet = pdfs.images(pdf, 40)[0]
    assert {colour: n for n, colour in sheet.getcolors(10**6)}.get(tint, 0) > sheet.width * sheet.height / 20


def test_templates_in_a_games_folder_are_used_only_when_named(game):
    (game / "templates/print").mkdir(parents=True)
    (game / "templates/print/back.html").write_text(manual.examples(TEMPLATES_PAGE, "html")[0])
    fronts, backs = pdfs.page_texts(deck(game))
    assert "Property" not in backs and "1 of 6" in fronts and "Soft Paws" in fronts
    backs = pdfs.page_texts(deck(game, "--templates", "templates"))[1]
    assert backs.count("Property of Fox Raid") == 9


def test_the_documented_variables_are_those_supplied(started):
    game = load_game(started, Report())
    assert set(re.findall(r"`(--[\w-]+)`", manual.section(PAGE, "Variables"))) == set(
        Style(game.theme, game.words).variables
    )


def test_every_documented_class_is_in_use():
    sources = [*bundled.TEMPLATES.rglob("*.html"), bundled.CODE / "outputs/html/prose.py"]
    markup = "".join(path.read_text("utf-8") for path in sources if path.parent.name != "preview")
    used = set(re.findall(r"[\w-]+", " ".join(re.findall(r'class="([^"]*)"', markup)))) | {"icon", "label", "note"}
    documented = set(re.findall(r"`\.([\w-]+?)(?:ID)?`", manual.section(PAGE, "Classes")))
    assert len(documented) > 30 and not documented - used


@pytest.mark.parametrize("name", TEMPLATES)
def test_all_that_a_template_uses_is_documented(name):
    source = (bundled.TEMPLATES / name).read_text("utf-8")
    environment = jinja2.Environment()
    environment.filters.update(dict.fromkeys(("legible", "text_on", "mix", "percent"), str))
    tree = environment.parse(source)
    own = {node.name for node in tree.find_all(jinja2.nodes.Name) if node.ctx != "load"}
    own |= {name for node in tree.find_all(jinja2.nodes.FromImport) for name in node.names}
    used = meta.find_undeclared_variables(tree) - own
    (row,) = re.findall(rf"(?m)^\| `{re.escape(name)}` \|(.*)", manual.page(TEMPLATES_PAGE))
    given = set(re.findall(r"`([\w.]+)", row + manual.section(TEMPLATES_PAGE, "What every print template is given")))
    if "view." in row or "Nothing more" in row:
        used |= set(re.findall(r"\bview\.\w+", source))
        given |= {"view", "size", "bleed", "type_size"}
    assert not used - given
