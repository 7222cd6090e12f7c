"""How often search puts the right place first. Run it as `python -m tests.benchmark.search [FILE...]`.

Each file is like those in tests/site/questions, which are the default, and its name starts with its game's id.
Files that are named also have each miss listed.
"""

import sys
import tempfile
from pathlib import Path

from tests.chromium import running_chromium
from tests.site.scoring import QUESTIONS, questions, ranks
from tests.support import rulepress

GAMES = ("power-grab", "super-action-now")


def main():
    named = [Path(name) for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder, running_chromium() as browser:
        rulepress("build", *GAMES, "--only", "site", "-o", folder)
        page = browser.new_page()
        for path in named or sorted(QUESTIONS.glob("*.yaml")):
            (game,) = (game for game in GAMES if path.name.startswith(game))
            root = f"{Path(folder, game).as_uri()}/"
            page.goto(f"{root}index.html")
            results = ranks(page.evaluate, root, questions(path))
            found = [rank for rank, _ in results.values()]
            in_three = sum(rank <= 3 for rank in found)
            print(f"{path.stem}: of {len(found)}, {found.count(1)} first and {in_three} in three")
            for question, (rank, places) in results.items():
                if named and rank > 1:
                    print(f"  {question}: {', '.join(places) or 'nothing'}")


if __name__ == "__main__":
    main()
