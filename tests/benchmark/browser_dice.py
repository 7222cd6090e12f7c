"""Time the site's evaluator, and print a Markdown table: python -m tests.benchmark.browser_dice

Every timing is the first answer in a new page, so that the browser has compiled nothing. It runs from reading the
pools to the finished figures, and is the page's own processor time.
"""

import os
import shutil
from dataclasses import replace
from statistics import median

from playwright.sync_api import sync_playwright

from generator import bundled
from generator.diagnostics import Report
from generator.dice import Mechanic
from generator.load.game import load_game
from tests.site.modules import load_dice

RUNS = 5
POOL = "5d6+5d8+5d12+5d20"
SCORES = {"totals": "mine - theirs", "keeps": "(mine)kh3 - (theirs)kh3"}
CASES = {
    "Opposed successes": ["clash"],
    "The same, with its four re-rolls and changes compared": [
        "clash",
        *(f"clash-{change}-{side}" for change in ("reroll", "fudge") for side in ("mine", "theirs")),
    ],
    "Opposed totals": ["totals"],
    "The best three of each": ["keeps"],
}
ANSWER = """([ids, pool]) => {
  const { answersFor, rollCalled } = rulepress.require("js/dice/answers.js");
  return ids.map((id) => answersFor(rollCalled(id), { mine: pool, theirs: pool })[0].error).join("");
}"""


def measure(browser, game, ids):
    page = browser.new_page()
    load_dice(page, game)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        return next(
            one["value"] for one in session.send("Performance.getMetrics")["metrics"] if one["name"] == "TaskDuration"
        )

    page.evaluate("0")
    before = spent()
    if refusal := page.evaluate(ANSWER, [ids, POOL]):
        raise SystemExit(refusal)
    taken = spent() - before
    page.close()
    return taken * 1000


def main():
    game = load_game(bundled.GAMES / "super-action-now", Report())
    plain = {
        name: replace(game.rolls["inflicted"], id=name, mechanic=Mechanic(score)) for name, score in SCORES.items()
    }
    game = replace(game, rolls=game.rolls | plain)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("RULEPRESS_CHROMIUM") or shutil.which("chromium")
        )
        print(f"Median of {RUNS} runs, Chromium {browser.version}\n\n| `{POOL}` a side | In the browser |\n|---|--:|")
        for case, ids in CASES.items():
            print(f"| {case} | {median(measure(browser, game, ids) for _ in range(RUNS)):.0f} ms |")


if __name__ == "__main__":
    main()
