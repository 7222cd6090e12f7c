"""A sheet's page: filling it in, keeping it, and rolling its dice."""

import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.site import playing
from tests.site.accessibility import violations
from tests.site.hosts import hosting
from tests.site.making import made
from tests.site.playing import PAGE, field, filled_in, load, save

MARKUP = '<img src=x onerror="alert(1)"> &amp; </textarea>'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return made(playing.game(tmp_path_factory.mktemp("playing") / "trial"), preview=False)[0]


@pytest.fixture
def host(files):
    with hosting(files) as running:
        yield running


def test_a_ready_made_character_is_played_on_a_phone_and_is_there_with_no_signal(phone, host):
    tab = phone(f"{host.address}entries/hero/ada.html")
    tab.shows("footer .stored", "Saved on this device. These rules work with no signal.")
    tab.click("main a", "Play: Hero sheet")
    tab.shows(".playing-who b", "Ada")
    tab.click('[aria-label="Who · Player"]')
    tab.type("Jo/e")
    for mark in ("State · Stress 2", "State · Wit 3", "State · Doom: one more", "State · Gold: one less"):
        tab.click(f'[aria-label="{mark}"]')
    tab.click('[aria-label="State · Luck"] label', "4")
    tab.click('[aria-label="Roll Knacks · Shove · Dice: 2d8"]')
    tab.shows(".headline .rolled", "3d6+2d8")
    tab.click(".throw")
    tab.click(".tray button", "Mark the dice as used")
    tab.shows(".sheet-use b", "2d6", "none left", "1d12")

    host.is_down = True
    tab.click(".tabs a", "Play")
    tab.shows(".kept b", "Ada")
    tab.back()
    tab.shows(".sheet-use b", "2d6", "none left", "1d12")
    tab.reload()
    tab.shows(".sheet-use b", "2d6", "none left", "1d12")
    tab.shows(".sheet-track :checked + span", "4")
    state = """() => [
      document.querySelector('[aria-label="Who · Player"]').value,
      document.querySelector(".sheet-counter select").value,
      document.querySelectorAll(".filled").length,
      [...document.querySelectorAll(".mark:checked")].map((one) => one.ariaLabel.split(" · ").at(-1)),
      document.documentElement.scrollWidth <= innerWidth,
    ]"""
    marks = ["Stress 2", "Wit 1", "Wit 2", "Wit 3", "Might 1", "Worn 1", "Spent"]
    assert tab.evaluate(state) == ["Jo/e", "2", 1, marks, True]


def test_typed_dice_build_the_pool_and_wear_down(visit, host):
    page = visit(host.address + PAGE)
    rolled = page.locator(".headline .rolled")
    field(page, "State · Might").fill("3d6")
    field(page, "Knacks 1 · Under").fill("might")
    field(page, "Knacks 1 · Dice").fill("1d4 + 2D8")
    field(page, "State · Grit 2").click()
    page.get_by_label("Roll Knacks 1 · Dice").check()
    page.get_by_label("Roll State · Grit").check()
    expect(rolled).to_have_text("2d10+3d6+1d4+2d8")
    field(page, "Knacks 1 · Worn 2").check()
    for box in (1, 2, 3):
        field(page, f"State · Might {box}").check()
    expect(rolled).to_have_text("2d10+1d6+2d8")
    page.reload()
    expect(rolled).to_have_text("2d10+1d6+2d8")
    field(page, "Knacks 1 · Spent").check()
    expect(rolled).to_have_text("2d10")
    expect(page.get_by_label("Roll Knacks 1 · Dice")).to_be_disabled()


def test_a_field_rolls_its_own_number_or_says_why_not(visit, host):
    page = visit(f"{host.address}{PAGE}?entry=ada")
    page.get_by_role("button", name="Roll State · Wit").click()
    expect(page.locator(".tray")).to_contain_text("21")
    page.locator(".tray").get_by_role("button", name="Close").click()
    field(page, "State · Wit 4").click()
    expect(page.locator(".playing-message")).to_contain_text("cannot be rolled with “4”. It takes a number from 0 to 3")
    expect(page.locator(".throw")).to_be_disabled()


def test_several_characters_are_kept_and_what_is_typed_stays_text(visit, host):
    page = visit(host.address + PAGE)
    field(page, "Who · Name").fill(MARKUP)
    page.get_by_role("button", name="New").click()
    field(page, "Who · Name").fill("Bo")
    page.goto(host.address + PAGE)
    expect(field(page, "Who · Name")).to_have_value("Bo")
    page.get_by_role("button", name="Delete").click()
    page.locator(".playing-message").get_by_role("button", name="Delete").click()
    expect(field(page, "Who · Name")).to_have_value("")
    page.get_by_role("link", name="All sheets").click()
    expect(page.locator(".kept b")).to_have_text([MARKUP])
    page.locator(".kept a").click()
    expect(field(page, "Who · Name")).to_have_value(MARKUP)
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize("hears", [True, False])
def test_two_tabs_keep_each_others_changes(visit, host, hears):
    one = visit(host.address + PAGE)
    field(one, "Who · Name").fill("Bo")
    other = one.context.new_page()
    if not hears:  # As when a phone has put the tab to sleep.
        other.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    other.goto(one.url)
    expect(field(other, "Who · Name")).to_have_value("Bo")
    field(one, "Who · Player").fill("Jo")
    field(one, "State · Stress 1").check()
    other.wait_for_function("Object.values(localStorage)[0].includes('Stress')")
    if hears:
        expect(field(other, "Who · Player")).to_have_value("Jo")
    field(other, "State · Stress 3").check()
    expect(field(one, "State · Stress 3")).to_be_checked()
    both = {"Who · Name": "Bo", "Who · Player": "Jo", "State · Stress 1": True, "State · Stress 3": True}
    assert filled_in(one) == filled_in(other) == both | {"State · Gold": "3"}


def test_full_storage_is_said_and_nothing_is_lost_when_there_is_room_again(visit, host):
    page = visit(host.address + PAGE)
    field(page, "Who · Name").fill("Bo")
    page.evaluate("""() => {
      for (let size = 2 ** 23, key = 0; size >= 1; ) {
        try { localStorage.setItem(`x${key++}`, "x".repeat(size)) } catch { size /= 2 }
      }
    }""")
    field(page, "Who · Story").fill("Long ago. " * 20)
    expect(page.get_by_role("alert")).to_contain_text("This device has no room")
    assert b"Long ago." in save(page)
    page.evaluate(
        "Object.keys(localStorage).filter((key) => key[0] === 'x').map((key) => localStorage.removeItem(key))"
    )
    field(page, "Who · Player").fill("Jo")
    expect(page.locator(".playing-unsaved")).to_be_empty()
    page.reload()
    assert filled_in(page).keys() >= {"Who · Name", "Who · Story", "Who · Player"}


def test_blocked_storage_is_said_and_files_still_work(visit, host):
    page = visit("data:,")
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Denied", "SecurityError") }
    })""")
    page.goto(host.address + PAGE)
    field(page, "Who · Name").fill("Bo")
    expect(page.get_by_role("alert")).to_contain_text("lets the site keep nothing")
    file = save(page)
    page.reload()
    expect(field(page, "Who · Name")).to_have_value("")
    load(page, file)
    expect(field(page, "Who · Name")).to_have_value("Bo")
    save(page)


def test_games_on_one_origin_keep_apart_and_a_game_that_moves_keeps_its_own(visit, files, tmp_path):
    namesake = playing.site(tmp_path / "trial", files={"game.yaml": "format: 1\ntitle: Another\n"})
    places = {"a": files, "moved": files, "b": namesake}
    with hosting({f"{at}/{name}": data for at, site in places.items() for name, data in site.items()}) as host:
        page = visit(f"{host.address}a/{PAGE}")
        field(page, "Who · Name").fill("Bo")
        page.goto(f"{host.address}b/{PAGE}")
        expect(field(page, "Who · Name")).to_have_value("")
        page.goto(f"{host.address}moved/{PAGE}")
        expect(field(page, "Who · Name")).to_have_value("Bo")


def test_a_file_is_loaded_on_another_device_and_a_wrong_one_is_explained(visit, host):
    page = visit(f"{host.address}{PAGE}?entry=ada")
    field(page, "Who · Story").fill("Two\nlines, żółć 🎲")
    file, shown = save(page), filled_in(page)
    good = json.loads(file)
    assert "site" not in good

    other = visit(page.url)
    message = other.locator(".playing-message")
    expect(message).to_contain_text("That sheet is not on this device")
    other.get_by_role("link", name="All sheets").click()
    wrong = [
        (b"%PDF-1.7 \xff\x00", "is not a saved sheet"),
        (file[:-40], "is damaged"),
        (b"null", "is not a saved sheet"),
        (good | {"values": [{"label": "", "value": {}, "names": []}]}, "is damaged"),
        (good | {"format": 2}, "newer version"),
        (good | {"game": {"id": "else", "title": MARKUP}}, f"for another game, {MARKUP}"),
    ]
    for data, said in wrong:
        load(other, data if isinstance(data, bytes) else json.dumps(data).encode())
        expect(message).to_contain_text(said)
    assert other.evaluate("localStorage.length") == 0
    load(other, b"\xef\xbb\xbf" + file)
    assert filled_in(other) == shown
    load(other, file)
    expect(message).to_have_text("“Ada” has been loaded.")
    assert other.evaluate("localStorage.length") == 1


def test_the_single_file_keeps_a_character(visit, files, tmp_path):
    (tmp_path / "sent.html").write_bytes(files["trial-offline.html"])
    page = visit(f"{(tmp_path / 'sent.html').as_uri()}#sheets")
    page.locator(".current").get_by_role("link", name="Ada").click()
    field(page, "Who · Player").fill("Jo")
    page.get_by_label("Roll State · Might").check()
    expect(page.locator(".current .rolled")).to_have_text("3d6")
    page.go_back()
    page.locator(".kept a").click()
    page.reload()
    expect(field(page, "Who · Player")).to_have_value("Jo")


def test_it_prints_all_that_is_typed_and_none_of_the_buttons(visit, host):
    page = visit(f"{host.address}{PAGE}?entry=ada", width=360)
    story = " ".join(f"word{number}" for number in range(150))
    field(page, "Who · Story").fill(story)
    printed = " ".join(one.get_textpage().get_text_range() for one in pypdfium2.PdfDocument(page.pdf())).split()
    assert [word for word in printed if word.startswith("word")] == story.split()
    assert {"Ada", "Shove", "2d8", "40"} <= set(printed)
    assert not {"Save", "Roll", "notes"} & set(printed)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_passes_axe_and_works_by_keyboard(visit, host, scheme):
    page = visit(f"{host.address}{PAGE}?entry=ada", width=360, color_scheme=scheme)
    field(page, "Who · Story").focus()
    for key in ("Tab", "Space", *["Tab"] * 4, "Enter", "Enter", "Tab", "Tab", "Space", "ArrowRight"):
        page.keyboard.press(key)
    assert filled_in(page).items() >= {"State · Stress 1": True, "State · Doom": 2, "State · Luck": "2"}.items()
    page.get_by_label("Roll State · Might").check()
    page.locator(".throw").click()
    expect(page.locator(".tray")).to_be_visible()
    page.wait_for_function("document.getAnimations().every((one) => one.playState !== 'running')")
    assert violations(page) == []
    page.goto(f"{host.address}sheets.html")
    expect(page.locator(".kept")).to_be_visible()
    assert violations(page) == []
