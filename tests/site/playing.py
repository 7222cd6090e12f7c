"""A small game with a sheet, and ways to fill that in. Saved files in tests/data/saved-sheets were made from it."""

import json
from copy import deepcopy

import yaml

from tests.site.making import made
from tests.support import write_game

PAGE = "play/hero.html"
FILES = {
    "game.yaml": "format: 1\ntitle: Trial\n",
    "rules/1-one.md": "# One\n\nRoll.\n",
    "kinds.yaml": """
        knack: {fields: {under: {type: text, required: false}, dice: {type: dice, brings: under}}}
        hero: {fields: {might: dice, wit: integer, knacks: {type: list, of: {type: ref, kind: knack}}}}
    """,
    "entries/knack.yaml": """
        shove: {name: Shove, text: Push hard., under: Might, dice: 2d8}
        stare: {name: Stare, text: Look hard., dice: 1d12}
    """,
    "entries/hero.yaml": "ada: {name: Ada, might: 3d6, wit: 2, knacks: [shove, stare]}",
    "rolls.yaml": """
        hits: {inputs: {pool: {type: dice, default: 1d6}}, score: count(pool >= 5)}
        think: {inputs: {wit: {type: integer, min: 0, max: 3}}, score: 1d1 + 10 * wit}
    """,
}
PANELS = yaml.safe_load("""
    - title: Who
      rows:
        - [{label: Name, from: name}, Player]
        - [{label: Vow, id: vow}, {label: Story, lines: 2}]
    - title: State
      rows:
        - [{label: Stress, boxes: 4}, {label: Doom, clock: 6}]
        - [{label: Luck, track: 5}, {label: Gold, track: {first: 0, last: 40, start: 3}}]
        - [{label: Wit, dots: 4, from: wit, roll: think}, {label: Grit, dots: 3, dice: d10}]
        - [{text: "**Might**"}, {from: might}, {boxes: 3, wear: one, keep: 1}]
        - [{boxes: 1}, {text: "**Rope** is long."}, {boxes: 1}, {text: "**Lamp** is bright."}]
        - [{text: "Arrows {{ boxes 2 }}"}]
    - title: Knacks
      each: knacks
      repeat: 2
      rows:
        - - {label: Knack, from: [name, text]}
          - {label: Under, from: under}
          - {label: Dice, from: dice}
          - {label: Worn, boxes: 2, wear: one}
          - {label: Spent, boxes: 1, wear: all}
""")


def panels():
    return deepcopy(PANELS)


def game(folder, panels=PANELS, files=None, sheet="hero", **keys):
    prints = {"sheets": {sheet: {"name": "Hero sheet", "filled": "hero", "panels": panels, **keys}}}
    return write_game(folder, FILES | {"prints.yaml": json.dumps(prints)} | (files or {}))


def site(folder, *arguments, **keys):
    """The files of the game's site, with no service worker."""
    files, problems = made(game(folder, *arguments, **keys))
    assert problems == []
    return files


def field(page, caption):
    return page.locator(".sheet:visible").get_by_label(caption, exact=True)


def filled_in(page):
    """What the sheet shows, by caption: the text of each line, True for each mark, and each track's number."""
    page.wait_for_selector(".sheet:visible .sheet-row")
    return page.evaluate("""() => {
      const sheet = [...document.querySelectorAll(".sheet")].find((one) => one.checkVisibility());
      const all = (selector) => [...sheet.querySelectorAll(selector)];
      const group = (one) => one.closest("[role=group]").ariaLabel;
      return Object.fromEntries([
        ...all("textarea").map((one) => [one.ariaLabel, one.value]),
        ...all(".mark").map((one) => [one.ariaLabel, one.checked]),
        ...all("[type=radio]:checked").map((one) => [group(one), one.parentNode.textContent]),
        ...all(".sheet-clock").map((one) => [one.ariaLabel, one.querySelectorAll(".filled").length]),
      ].filter(([, value]) => value));
    }""")


def leftovers(page):
    page.wait_for_selector(".sheet-row")
    labels, values = (page.locator(f".leftovers {part}").all_text_contents() for part in (".sheet-label", ".leftover"))
    return dict(zip(labels, values, strict=True))


def load(page, data, name="hero.json"):
    with page.expect_file_chooser() as asked:
        page.locator(".playing:visible:has(input[type=file])").get_by_role("button", name="Load a file").click()
    asked.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})


def save(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Save to a file").last.click()
    return started.value.path().read_bytes()
