"""Follows the tutorial in a browser, taking what to type from its own words. The docs' pictures are made on the way."""

import re

from playwright.sync_api import expect

from tests.authoring import manual
from tests.studio.pages import PASTE, SLOW, holds


class Journey:
    """`seen` is called with a name at each screen that the tutorial shows. `used` gathers the controls' names."""

    def __init__(self, page, game, seen):
        self.page, self.game, self.seen, self.used = page, game, seen, set()

    def control(self, role, name, exact=True):
        self.used.add(name)
        return self.page.get_by_role(role, name=name, exact=exact)

    def tab(self, name):
        self.used.add(name)
        self.page.get_by_role("navigation", name="Studio").get_by_role("link", name=name).click()

    def name_it(self, name):
        expect(self.page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused(**SLOW)
        self.page.keyboard.type(name)

    def follow(self):
        """Gives the downloaded files by what they are called on the screen."""
        self.control("button", "A story game", exact=False).wait_for()
        self.seen("start")
        self.control("button", "A story game", exact=False).click()
        self.add_a_card(manual.section("tutorial.md", "2. Add a card, and lay it out"))
        self.add_a_deck(manual.section("tutorial.md", "3. Add a second deck"))
        self.write(manual.section("tutorial.md", "4. Write rules, with odds"))
        return self.sign_and_download()

    def add_a_card(self, text):
        self.control("button", "New").click()
        self.page.wait_for_selector("#field-name:focus")
        for label, value in re.findall(r"^\| (\w+) \| `([^`]+)`", text, re.MULTILINE):
            self.page.get_by_label(label, exact=True).fill(value)
            self.page.locator(".panel h2").click()
            holds(self.page, self.game / "entries/trick.csv", value.encode())
        self.seen("tutorial-card")
        self.control("button", "Choose a layout…").click()
        self.control("button", "Trading card", exact=False).click()
        self.page.get_by_role("button", name="figure").click()
        self.seen("tutorial-layout")

    def add_a_deck(self, text):
        self.tab("Game")
        self.control("button", "Add a kind of card").click()
        self.name_it("Prize\n")
        expect(self.page.get_by_role("heading", level=1)).to_have_text("Prize", **SLOW)
        self.control("button", "Add a field").click()
        self.name_it("Suppers")
        self.control("radio", "A number", exact=False).check()
        self.control("button", "Add").click()
        holds(self.page, self.game / "kinds.yaml", b"suppers")
        expect(self.control("link", "Prizes")).to_have_count(2, **SLOW)
        self.control("link", "Prizes").last.click()
        self.control("combobox", "Card size").select_option("mini")
        holds(self.page, self.game / "prints.yaml", b"size: mini")
        self.tab("Cards")
        self.page.locator(".side select").select_option("prize")
        self.page.wait_for_url(re.compile("cards/prize"))
        self.control("link", "See as a table").click()
        self.page.locator("tbody td").first.click()
        rows = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]
        self.page.evaluate(PASTE, "".join("\t".join(row) + "\r\n" for row in rows))
        holds(self.page, self.game / "entries/prize.csv", b"Windfall")
        expect(self.page.locator("tbody tr")).to_have_count(3, **SLOW)
        self.seen("tutorial-table")

    def write(self, text):
        self.tab("Write")
        self.control("button", "New chapter").click()
        self.name_it("The Larder\n")
        expect(self.page.get_by_label(re.compile("Text of rules/.*larder"))).to_be_focused(**SLOW)
        self.page.keyboard.insert_text(manual.examples("tutorial.md", "markdown")[0])
        (chapter,) = self.game.glob("rules/*larder.md")
        holds(self.page, chapter, b"kind: prize")
        self.page.locator(".live-pages img").first.wait_for()
        self.seen("tutorial-write")
        self.control("link", "rolls.yaml").click()
        old, new = re.search("change `(.*?)` to `(.*?)`", text).groups()
        box = self.page.get_by_label("Text of rolls.yaml")
        expect(box).to_have_value(re.compile("sneak"), **SLOW)
        box.fill(box.input_value().replace(old, new))
        holds(self.page, self.game / "rolls.yaml", new.encode())

    def sign_and_download(self):
        self.tab("Game")
        self.control("button", "Add to Authors").click()
        self.page.get_by_label("Authors 1", exact=True).fill("A. Designer")
        holds(self.page, self.game / "game.yaml", b"A. Designer")
        self.tab("Proofs")
        self.tab("Download")
        self.control("combobox", "Paper").select_option("letter")
        self.control("heading", "The site").wait_for()
        self.seen("download")
        files = {}
        for name in ("Prizes", "Trick cards", "Rulebook", "the site"):
            with self.page.expect_download(timeout=300_000) as started:
                self.page.get_by_role("button", name=f"Download {name}", exact=True).click()
            files[name] = started.value
        return files
