"""Four sites built once, a server that has them under a sub-path, and a real browser."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Error

from tests.site import awkward
from tests.site.browsers import PHONE, ChromiumTab, FirefoxTab, running_firefox
from tests.support import DATA, rulepress


@pytest.fixture(scope="session")
def sites(run_folder, private_cache):
    """The output folder, with both shipped games, the example and the awkward game. Do not change it."""
    folder = run_folder / "sites" / "some" / "path"
    with FileLock(run_folder / "sites.lock"):
        if not (folder / "index.html").exists():
            games = "power-grab", "super-action-now", DATA / "lighthouse", awkward.write(run_folder / "games")
            rulepress("build", *games, "--only", "site", "-o", folder)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Two builds can fall within the same second.
        return super().send_head()


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=Path(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="package")
def served(sites):
    with serving(sites.parent.parent) as address:
        yield f"{address}some/path/"


@pytest.fixture(scope="package")
def disk(sites):
    return f"{sites.as_uri()}/"


@pytest.fixture(params=["disk", "served"])
def anywhere(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser):
    """Opens a page. A script error, a dialogue or a request that leaves the site fails the test."""
    contexts, faults = [], []

    def check(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            faults.append(request.url)

    def open_page(address, width=1200, service_workers="block", **options):
        size = {"width": width, "height": 800}
        contexts.append(context := browser.new_context(viewport=size, service_workers=service_workers, **options))
        context.set_default_timeout(20_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialogue: (faults.append(dialogue.message), dialogue.dismiss()))
        page.on("request", check)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        # Closing has no time limit, and can hang on a page that is in the middle of reloading itself.
        for page in context.pages:
            with suppress(Error):
                page.goto("about:blank")
        context.close()
    assert not faults


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture(params=["chromium", "firefox"])
def phone(request):
    """Opens a page on a phone-sized screen, in each browser. A script error fails the test."""
    if request.param == "chromium":
        visit = request.getfixturevalue("visit")

        def in_chromium(address, locale="en-GB"):
            page = visit("data:,", service_workers="allow", locale=locale)
            page.set_viewport_size(PHONE)
            page.goto(address)
            return ChromiumTab(page)

        yield in_chromium
        return
    running, tabs = request.getfixturevalue("firefox"), []
    running.faults.clear()

    def in_firefox(address, locale="en-GB"):
        tabs.append(tab := FirefoxTab(running, locale))
        tab.goto(address)
        return tab

    yield in_firefox
    for tab in tabs:
        tab.close()
    assert not running.faults
