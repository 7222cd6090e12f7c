"""Back and reload return the reader to where they were, in Chromium and Firefox."""

import pytest

from tests.support import Deadline

SINGLE = "super-action-now-offline.html"
KINDS = ["kinds/{}.html", f"{SINGLE}#kinds/{{}}"]


def test_the_single_file_keeps_its_scroll_through_back_and_reload(phone, disk):
    tab = phone(f"{disk}super-action-now/{SINGLE}#rules/making-characters")
    tab.evaluate("() => document.fonts.ready.then(() => scrollTo(0, 2000))")
    tab.hover(".current a.ref", "Drive Points")
    left = tab.evaluate("() => Math.round(scrollY)")
    assert left > 500
    tab.press()
    tab.shows("main h1", "Drive Point")
    tab.until("scrollY", 0)
    tab.back()
    tab.shows("main h1", "Making Characters")
    tab.until("Math.round(scrollY)", left)
    tab.reload()
    tab.until("Math.round(scrollY)", left)


def test_the_skip_link_leaves_back_and_reload_alone(phone, disk):
    tab = phone(f"{disk}super-action-now/{SINGLE}")
    tab.click(".current .chapter-link", "Rolling Dice")
    tab.shows("main h1", "Rolling Dice")
    tab.evaluate("() => document.querySelector('.skip').focus()")
    tab.type("\n")
    tab.until("document.activeElement.localName", "main")
    tab.reload()
    tab.shows("main h1", "Rolling Dice")
    tab.back()
    tab.shows("main h1", "Super Action Now!")


@pytest.mark.parametrize("start", KINDS)
def test_filters_and_the_cards_drawn_survive_back_and_reload(phone, disk, start):
    tab = phone(f"{disk}super-action-now/{start.format('move')}")
    tab.choose(":is(.current, html:not(.routed)) select[data-field=cost]", "1")
    cheap, drawn = tab.texts(".card-title"), []
    assert 3 < len(cheap) < 9

    def draw():
        tab.click(".draw")
        tab.until(lambda: len(tab.texts(".earlier a")) + len(tab.texts(".drawn .card-title")), len(drawn) + 1)
        drawn.extend(tab.texts(".card-title"))

    draw()
    draw()
    status = tab.texts(".filters [role=status]")
    tab.click(".card-title a")
    tab.shows("main h1", drawn[1])
    for come_back in (tab.back, tab.reload):
        come_back()
        tab.shows(".filters [role=status]", *status)
        assert (tab.texts(".card-title"), tab.texts(".earlier a")) == ([drawn[1]], [drawn[0]])
    deadline = Deadline("every card to be drawn")
    while len(drawn) < len(cheap):
        deadline.check()
        draw()
    assert sorted(drawn) == sorted(cheap)


@pytest.mark.parametrize("start", KINDS)
def test_filters_that_match_nothing_say_so_and_can_be_cleared(phone, disk, start):
    tab = phone(f"{disk}super-action-now/{start.format('power')}?cost=3&dice=3d20")
    tab.shows(".no-match p", "No card matches all of these filters. Change one, or clear them.")
    assert tab.texts(".card-title") == []
    tab.click(".no-match button")
    tab.shows(".no-match p")
    assert "Summon Goose" in tab.texts(".card-title")
    assert "?" not in tab.evaluate("() => location.href")
