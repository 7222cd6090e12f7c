"""Helpers for tests that work the studio in a browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import Deadline

SLOW = {"timeout": 90_000}
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def open_studio(visit, preview, path="", **options):
    page = visit(f"{preview.address}/_preview/{path}#key={preview.key}", **options)
    page.set_default_timeout(SLOW["timeout"])
    return page


def holds(page, path, data):
    """Waits until a file has some bytes in it, and the bar agrees."""
    deadline = Deadline(f"{data!r} in {path.name}", 90)
    while data not in (found := path.read_bytes() if path.exists() else b""):
        deadline.check(found)
        page.wait_for_timeout(100)
    expect(page.locator(".saved")).to_have_text("Saved", **SLOW)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(one["id"], [node["html"][:120] for node in one["nodes"]]) for one in found]
