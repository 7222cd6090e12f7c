"""Time the preview from saving a card to seeing it: python -m tests.benchmark.serve

It does what the open page does: waits to hear of the save, fetches the page again, then the picture that changed.
The browser's own painting is not counted.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from generator import bundled
from tests.authoring.previews import save, serve

RUNS = 9
PAGE = "/_preview/decks/powers.html"
# Nobody saves twice in the same second.
PAUSE = 1


def save_to_seen() -> float:
    """The median, in seconds, for a card in Power Grab's largest deck. The cache starts empty."""
    with tempfile.TemporaryDirectory() as scratch:
        game = shutil.copytree(bundled.GAMES / "power-grab", Path(scratch, "power-grab"))
        with serve(game, env=os.environ | {"RULEPRESS_CACHE": str(Path(scratch, "cache"))}) as preview:
            page, times, words = preview.get(PAGE), [], "  broad: "
            for run in range(RUNS):
                time.sleep(PAUSE)
                before, old, words = set(page.pictures.values()), words, f"  broad: Draft {run}. "
                start = time.perf_counter()
                save(game / "entries" / "power.yaml", old, words)
                preview.after(page)
                page = preview.get(PAGE)
                (changed,) = set(page.pictures.values()) - before
                assert preview.get(changed).data.startswith(b"\x89PNG")
                times.append(time.perf_counter() - start)
    return median(times)


if __name__ == "__main__":
    print(f"From saving a card to seeing it: {save_to_seen():.2f} s (median of {RUNS})")
