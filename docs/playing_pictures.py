"""Makes docs/images/playing.png from a real site. Run it as `python docs/playing_pictures.py`."""

import io
import shutil
import tempfile
from pathlib import Path

from pictures import rulepress, save, side_by_side
from PIL import Image
from playwright.sync_api import Page, sync_playwright


def screen(page: Page) -> Image.Image:
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def main(folder: Path) -> None:
    rulepress("build", "super-action-now", "--only", "site", "-o", folder)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 700})
        page.goto(f"{folder.as_uri()}/super-action-now/play/character-sheet.html?entry=doreen")
        page.get_by_label("Raw Traits · Personality 1", exact=True).check()
        page.get_by_label("Roll Specific Traits").first.check()
        page.locator(".throw:enabled").wait_for()
        page.get_by_label("Raw Traits · Finesse 1", exact=True).evaluate("(box) => box.scrollIntoView()")
        screens = [screen(page)]
        page.locator(".throw").click()
        page.locator(".tray .actions").wait_for()
        screens.append(screen(page))
        page.get_by_role("link", name="All sheets").click()
        page.locator(".kept").wait_for()
        save(side_by_side([*screens, screen(page)]), "playing.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
