"""A device that holds one edition of the rules meets the next, on hosts and signals that are less than perfect."""

import shutil

import pytest

from tests.site.hosts import files_in, hosting
from tests.support import DATA, rulepress, write_game

SAVED = "Saved on this device. These rules work with no signal."
OLDER = "With no signal you get an older edition, until the new one is all saved. Files to go: {}"
READ_ALL = "(files) => Promise.all(files.map(async (file) => (await fetch(file)).text()))"
CHAPTERS = ("one", "two", "three")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """The files of three builds, whose chapters all say 3, 4 or 5 cards. `released` is the first with an old worker."""
    folder, made = tmp_path_factory.mktemp("editions"), {}
    (folder / "templates/site/js").mkdir(parents=True)
    shutil.copy(DATA / "release-2/worker.js", folder / "templates/site/js")
    for name, cards, options in (
        (3, 3, ()),
        (4, 4, ()),
        (5, 5, ()),
        ("released", 3, ("--templates", folder / "templates")),
    ):
        chapters = {f"rules/{n}-{one}.md": f"# {one}\n\nTake {cards} cards.\n" for n, one in enumerate(CHAPTERS)}
        game = write_game(folder / str(name) / "trial", chapters)
        rulepress("build", game, "--only", "site", "-o", folder / f"out-{name}", *options)
        made[name] = files_in(folder / f"out-{name}/trial")
    return made


def visited(phone, host):
    tab = phone(f"{host.address}credits.html")
    tab.shows("footer .stored", SAVED)
    return tab


def revisit(tab, host, status):
    tab.goto(f"{host.address}credits.html")
    tab.shows("footer .stored", status)


def with_no_signal(tab, host):
    """How many cards the chapters say to take."""
    host.is_down, said = True, set()
    for one in CHAPTERS:
        tab.goto(f"{host.address}rules/{one}.html")
        tab.until("Boolean(document.querySelector('.stored').textContent)")
        said.add(int(tab.texts(".prose")[0].split()[1]))
    host.is_down = False
    return said


def caches(tab):
    return len(tab.evaluate("() => caches.keys()"))


@pytest.mark.parametrize(
    ("phone", "first"), [("chromium", 3), ("chromium", "released"), ("firefox", "released")], indirect=["phone"]
)
def test_a_visit_during_an_upload_stores_no_old_chapter(phone, editions, first):
    with hosting(editions[first]) as host:
        tab = visited(phone, host)
        new = editions[4]
        late = {"rules/two.html": editions[3]["rules/two.html"], "rules/three.html": new["rules/three.html"][:-200]}
        host.files = new | late
        revisit(tab, host, OLDER.format(2))
        assert with_no_signal(tab, host) == {3}
        assert "With no signal you get the older one" in tab.texts(".notice.older")[0]

        host.files = new
        revisit(tab, host, SAVED)
        assert with_no_signal(tab, host) == {4}
        assert caches(tab) == 1


@pytest.mark.parametrize("phone", ["chromium"], indirect=True)
def test_a_first_visit_during_an_upload_leaves_the_old_chapter_out(phone, editions):
    with hosting(editions[4] | {"rules/two.html": editions[3]["rules/two.html"]}) as host:
        tab = phone(f"{host.address}credits.html")
        tab.shows("footer .stored", "Saved on this device, but not all of it. Files that still need a signal: 1")
        host.files = editions[4]
        revisit(tab, host, SAVED)
        assert with_no_signal(tab, host) == {4}


def test_the_older_copy_stays_whole_wherever_the_signal_is_lost(phone, editions):
    old, new = editions[3], editions[4]
    changed = [name for name in new if old.get(name) != new[name] and f'"{name}"' in new["sw.js"].decode()]
    assert len(changed) > len(CHAPTERS)
    with hosting(old) as host:
        tab = visited(phone, host)
        host.files, host.cut = new, set(changed)
        for name in changed:
            revisit(tab, host, OLDER.format(len(host.cut)))
            host.is_down = True
            assert tab.evaluate(READ_ALL, changed) == [old[one].decode() for one in changed]
            host.is_down = False
            host.cut.remove(name)
        revisit(tab, host, SAVED)
        assert with_no_signal(tab, host) == {4}


@pytest.mark.parametrize("phone", ["chromium"], indirect=True)
def test_a_file_that_never_comes_keeps_nobody_with_a_signal_on_old_rules(phone, editions):
    with hosting(editions[3]) as host:
        tab = visited(phone, host)
        for cards in (4, 5):
            host.files = {name: data for name, data in editions[cards].items() if name != "rules/two.html"}
            tab.reload()
            tab.shows(".updated button", "Reload")
            tab.shows("footer .stored", OLDER.format(1))
            tab.goto(f"{host.address}rules/one.html")
            tab.shows(".prose", f"Take {cards} cards.")
            assert with_no_signal(tab, host) == {3}
        assert caches(tab) == 2


def test_a_host_may_add_to_pages_redirect_them_and_cache_them(phone, editions):
    def rewritten(files):
        added = b"<script>/* the host's */</script></body>"
        return {name: data.replace(b"</body>", added) if ".html" in name else data for name, data in files.items()}

    with hosting(rewritten(editions[3])) as host:
        host.hides_html = True
        tab = visited(phone, host)
        host.stale = {"rules/two.html": host.files["rules/two.html"]}
        host.files, host.asked = rewritten(editions[4]), []
        tab.reload()
        tab.shows(".updated button", "Reload")
        tab.shows("footer .stored", SAVED)
        assert with_no_signal(tab, host) == {4}
        assert "glossary.html" not in host.asked  # It has not changed, so it was not fetched again.
