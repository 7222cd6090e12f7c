"""Makes the pictures of the studio, by using it in Chromium. Run it as `python -m docs.studio_pictures`."""

import io
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from docs.pictures import IMAGES, rulepress
from tests.authoring.previews import serve
from tests.studio.journey import Journey

DRAWN = """() => !document.querySelector(".spinner")
    && [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight)"""


@contextmanager
def studio(browser: Browser, game: Path) -> Iterator[Page]:
    with serve(game, "--no-browser", command="studio") as preview:
        page = browser.new_page(viewport={"width": 1280, "height": 780})
        page.set_default_timeout(120_000)
        page.goto(f"{preview.address}/_preview/#key={preview.key}")
        yield page
        page.goto("about:blank")


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(1000)
    page.wait_for_function(DRAWN)
    page.evaluate("document.querySelector('.start .help code')?.replaceChildren('fox-raid')")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        IMAGES / f"studio-{name}.png", optimize=True
    )


def shaping(page: Page) -> None:
    page.get_by_role("link", name="Game", exact=True).click()
    page.get_by_role("link", name="Beasts", exact=True).first.click()
    page.wait_for_selector(".field-list")
    page.wait_for_selector(".samples img")
    save(page, "fields")
    page.get_by_role("link", name="Table").click()
    page.get_by_role("gridcell", name="3", exact=True).first.click()
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Shift+ArrowDown")
    save(page, "table")


def manual(page: Page) -> None:
    page.get_by_role("link", name="Storm Griffin").click()
    save(page, "cards")
    page.get_by_role("link", name="Edit layout").click()
    page.get_by_role("button", name="attack").click()
    save(page, "layout")
    page.get_by_role("link", name="Proofs").click()
    page.get_by_role("link", name="Rulebook", exact=True).click()
    page.wait_for_selector(".spread img")
    page.get_by_label("Size").fill("0.5")
    save(page, "book")
    page.get_by_role("link", name="Write", exact=True).click()
    page.wait_for_selector(".live-pages img")
    page.locator("#text").press("Control+Home")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("\n\n")
    page.keyboard.press("ArrowUp")
    page.keyboard.type("Beware of the ")
    page.wait_for_timeout(1000)
    page.wait_for_function(DRAWN)
    page.keyboard.type("[[g")
    page.wait_for_selector(".suggestions")
    save(page, "write")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rulepress("new", duel := Path(scratch, "wild-duel"), "--starter", "cards")
        with (duel / "prints.yaml").open("a") as prints:
            prints.write("book: {size: a5}\n")
        with studio(chromium, duel) as opened:
            shaping(opened)
        with studio(chromium, duel) as opened:
            manual(opened)
        with studio(chromium, raid := Path(scratch, "fox-raid")) as opened:
            Journey(opened, raid, partial(save, opened)).follow()
