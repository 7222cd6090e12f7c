"""The studio in a real browser, from `new --starter cards` to a changed PDF."""

import base64
import io
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests import pdfs
from tests.authoring.previews import save, serve
from tests.support import Deadline, rulepress, tree, write_game

SLOW = {"timeout": 90_000}
LONG = "It circles the field, and every beast below it must wait. " * 4
DROP = """async ([target, data]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "Green Pond.png"));
  const drop = new DragEvent("drop", { dataTransfer: files, bubbles: true, cancelable: true });
  document.querySelector(target).dispatchEvent(drop);
}"""


@pytest.fixture(scope="module")
def running(started, tmp_path_factory):
    folder = shutil.copytree(started, tmp_path_factory.mktemp("studio") / started.name)
    with serve(folder, "--edit", "--paper", "a4") as preview:
        preview.game = folder
        yield preview


@pytest.fixture
def studio(running, started, visit):
    """Opens a page of the studio, on the game as it started."""
    if tree(running.game) != tree(started):
        last = running.reading()
        shutil.rmtree(running.game / "art", ignore_errors=True)
        shutil.copytree(started, running.game, dirs_exist_ok=True)
        running.reading(last)

    def opened(path="", **options):
        page = visit(f"{running.address}/_preview/{path}#key={running.key}", **options)
        page.set_default_timeout(SLOW["timeout"])
        return page

    return opened


def written(page, path, words, present=True):
    deadline = Deadline(f"{words!r} to {'come' if present else 'go'}", 60)
    while (words in (text := path.read_text("utf-8"))) != present:
        deadline.check(text)
        page.wait_for_timeout(100)
    expect(page.locator(".saved")).to_have_text("Saved", **SLOW)


def face(page, other_than=None):
    picture = page.locator(".fitted > img")
    expect(picture).not_to_have_attribute("src", other_than or "none", **SLOW)
    return picture.get_attribute("src")


def field(page, label):
    return page.get_by_label(label, exact=True)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(one["id"], [node["html"][:120] for node in one["nodes"]]) for one in found]


def test_a_card_is_made_and_a_box_moved_and_the_pdf_has_both(studio, running, tmp_path):
    page, sheet = studio(), running.game / "entries/beast.csv"
    first = face(page)
    assert "key" not in page.url
    page.get_by_role("button", name="New").click()
    expect(field(page, "Name")).to_be_focused(**SLOW)
    # Its id changes under it with each pause, and no letter may be lost.
    page.keyboard.type("Pond Dragon", delay=150)
    field(page, "Attack").fill("8")
    field(page, "Text").fill('It eats **frogs**, "whole".')
    page.get_by_role("button", name="Search icons").click()
    page.get_by_role("searchbox", name="Search icons").fill("dragon head")
    page.get_by_role("button", name="dragon head", exact=True).click()
    written(page, sheet, 'Pond Dragon,,dragon-head,,8,0,,,"It eats **frogs**, ""whole"".",\n')
    expect(page).to_have_url(re.compile("entry=pond-dragon$"))
    assert face(page, first)

    Image.new("RGB", (900, 700), "#00c800").save(picture := io.BytesIO(), "png")
    page.evaluate(DROP, [".stage", base64.b64encode(picture.getvalue()).decode()])
    expect(field(page, "Image")).to_have_value("art/green-pond.png", **SLOW)
    expect(page.locator(".work-head .spinner")).to_have_count(0, **SLOW)
    shown = Image.open(io.BytesIO(base64.b64decode(face(page).partition(",")[2])))
    assert shown.getpixel((shown.width // 2, shown.height // 3)) == pytest.approx((0, 200, 0), abs=4)

    page.get_by_role("link", name="Edit layout").click()
    page.wait_for_selector(".sheet > img")
    before = face(page)
    box, whole = page.locator("[data-box=attack]").bounding_box(), page.locator(".sheet").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(whole["x"] + whole["width"] / 2 + 3, whole["y"] + whole["height"] * 0.3, steps=4)
    expect(page.locator(".guide").first).to_be_attached()
    page.mouse.up()
    written(page, running.game / "layouts.yaml", "    attack: {at: [24.25, ")
    face(page, before)

    rulepress("build", running.game, "--only", "decks", "--paper", "a4", "--layout", "fronts", "-o", tmp_path)
    printed = tmp_path / "wild-duel/decks/beasts-a4.pdf"
    assert "It eats frogs" in pdfs.text(printed)
    words = next(one for one in pdfs.page_words(printed) if any(word.text == "eats" for word in one))
    eight, eats = (max((w for w in words if w.text == text), key=lambda w: w.bottom - w.top) for text in ("8", "eats"))
    assert eight.top < eats.top


def test_a_layout_is_edited_by_keyboard_alone(studio, running, started):
    page, layouts = studio("layouts/beast"), running.game / "layouts.yaml"
    face(page)
    page.get_by_role("button", name="number").press("Enter")
    expect(page.get_by_label("Box number")).to_be_focused()
    for key in ("ArrowUp", "ArrowUp", "Shift+ArrowRight", "Alt+ArrowLeft"):
        page.keyboard.press(key)
    written(page, layouts, "number: {at: [23.9, 81.6, 16, 3]}")
    expect(field(page, "Top")).to_have_value("81.6", **SLOW)
    field(page, "Size").press("ArrowUp")
    written(page, layouts, "3], size: 7}")
    page.get_by_label("Box number").press("Delete")
    written(page, layouts, "number: false")
    page.get_by_role("button", name="Add a box").press("Enter")
    page.get_by_role("button", name="Flavour").press("Enter")
    expect(page.get_by_label("Box flavour")).to_be_focused(**SLOW)
    page.keyboard.press("PageDown")
    expect(page.locator(".sheet > img")).to_have_attribute("alt", "Barn Owl", **SLOW)
    deadline = Deadline("every edit to be undone")
    while "number" in layouts.read_text():
        deadline.check()
        before = layouts.read_text()
        page.keyboard.press("Control+z")
        while layouts.read_text() == before:
            deadline.check()
            page.wait_for_timeout(50)
    expect(page.locator(".saved")).to_have_text("Saved", **SLOW)
    assert tree(running.game) == tree(started)


def test_the_worst_fit_is_found_and_a_box_too_small_is_shown_on_its_cards(studio, running):
    page = studio("layouts/beast?box=rules")
    face(page)
    before = running.reading()
    save(running.game / "entries/beast.csv", "Discard a card after it fights.", f'"{LONG}"')
    running.reading(before)
    expect(page.locator(".problems-button")).to_have_text("No problems", **SLOW)
    page.get_by_role("button", name="Worst fit").click()
    expect(page.locator(".sheet > img")).to_have_attribute("alt", "Old Bear", **SLOW)
    field(page, "Continues").fill("false")
    grip, whole = page.locator("[data-grip='0,1']").bounding_box(), page.locator(".sheet").bounding_box()
    page.mouse.move(grip["x"] + 5, grip["y"] + 5)
    page.mouse.down()
    page.mouse.move(grip["x"] + 5, grip["y"] + 5 - whole["height"] * 0.11, steps=3)
    page.mouse.up()
    expect(page.locator(".under")).to_contain_text("does not fit the box rules", **SLOW)
    assert face(page) and not violations(page)
    page.get_by_role("link", name="Proofs").click()
    expect(page.locator("figure.error")).to_have_text(re.compile("Old Bear.*does not fit"), **SLOW)
    expect(page.locator(".problems-button")).to_have_text("1 error", **SLOW)
    page.locator(".problems-button").click()
    assert not violations(page)
    page.locator("figure.error a").click()
    expect(field(page, "Name")).to_have_value("Old Bear", **SLOW)
    page.go_back()
    expect(page.get_by_role("heading", name="Beasts")).to_be_visible()


def test_the_form_follows_an_editor_and_never_writes_over_it(studio, running):
    page, sheet = studio("cards/beast?entry=hedgehog"), running.game / "entries/beast.csv"
    expect(field(page, "Health")).to_have_value("3", **SLOW)
    field(page, "Attack").fill("lots")
    expect(page.get_by_role("alert")).to_contain_text("lots is not a whole number", **SLOW)
    save(sheet, "#2e7d46,1,3,3", "#2e7d46,6,4,3")
    expect(field(page, "Health")).to_have_value("4", **SLOW)
    field(page, "Attack").fill("2")
    expect(page.get_by_role("alert")).to_contain_text("has been changed in entries/beast.csv", **SLOW)
    assert "#2e7d46,6,4,3" in sheet.read_text()
    page.get_by_role("button", name="Keep mine").click()
    written(page, sheet, "#2e7d46,2,4,3")
    page.get_by_role("button", name="Remove this card").click()
    expect(field(page, "Name")).to_have_value("Grey Wolf", **SLOW)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    written(page, sheet, "Hedgehog")


@pytest.mark.parametrize(("width", "scheme"), [(1200, "light"), (390, "dark")])
def test_each_page_passes_axe_and_fits_the_screen(studio, width, scheme):
    page = studio(width=width, color_scheme=scheme)

    def check(waiting_for):
        page.wait_for_selector(waiting_for)
        assert not violations(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.get_by_text("More fields").click()
    check(".fitted > img")
    page.get_by_role("button", name="Search icons").click()
    check(".icons button")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search icons")).to_be_focused()
    page.get_by_role("link", name="Layouts").click()
    page.get_by_role("button", name="rules").click()
    check(".sheet > img")
    page.get_by_role("link", name="Proofs").click()
    page.get_by_role("link", name="Rulebook", exact=True).click()
    check(".spread img")
    left, right = (page.get_by_alt_text(f"Page {number}", exact=True).bounding_box() for number in (2, 3))
    assert left["y"] == right["y"] and left["x"] + left["width"] == pytest.approx(right["x"], abs=1)


def test_a_kind_with_no_layout_is_offered_one_and_names_stay_text(tmp_path, visit):
    name = "<img src=x onerror=alert(1)>"
    game = write_game(tmp_path / "plain", {"kinds.yaml": "spy: {}", "entries/spy.yaml": f"a: {{name: {name}}}"})
    with serve(game, "--edit", "--paper", "a4") as preview:
        page = visit(f"{preview.address}/_preview/cards/")
        expect(field(page, "Name")).to_be_disabled(**SLOW)
        expect(page.get_by_text("This page cannot save")).to_be_visible()
        page.goto(f"{preview.address}/_preview/#key={preview.key}")
        page.get_by_role("button", name="Choose a layout").click(**SLOW)
        page.wait_for_selector(".sketch")
        assert not violations(page)
        page.get_by_role("button", name="Spell").click()
        expect(page.locator(".sheet > img")).to_have_attribute("alt", name, **SLOW)
        assert (game / "kinds.yaml").read_text() == "spy: {layout: spy}"
        page.goto("about:blank")


def test_the_balance_page_counts_by_any_field(studio):
    page = studio()
    page.get_by_role("link", name="Balance").click()
    expect(page.locator(".tally h2").first).to_contain_text("average", **SLOW)
    page.get_by_label("Count by").select_option("kind")
    expect(page.locator(".tally h2")).to_have_text(["Kind"], **SLOW)
    expect(page.locator(".tally td").last).to_contain_text("%")
    assert not Axe().run(page).violations_count
