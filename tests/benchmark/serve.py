"""Time the studio from saving a card to seeing it: python -m tests.benchmark.serve

Each game has 300 entries and ten chapters. The benchmark does what the open page does: sends the change, then asks for
the picture, the form and the game's state. The pause after the last key (0.12 s in a field) and the browser's own
painting are not counted. CPU time is that of the server and its workers, which says more than the clock on a busy
machine. It is read from /proc, so only on Linux.
"""

import json
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from tests.authoring.previews import Preview, serve
from tests.benchmark import samples

RUNS = 9
ENTRIES = 300
Change = Callable[[Preview, int], str]


def _cpu(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task")
    if not tasks.exists():
        return 0
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    children = [int(path.parent.name) for path in Path("/proc").glob("[0-9]*/stat") if _parent(path) == pid]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(_cpu, children))


def _parent(stat: Path) -> int:
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except OSError:
        return 0


def _send(preview: Preview, action: str, **asked: object) -> None:
    reply = preview.post(f"/_preview/api/{action}", json.dumps(asked).encode())
    assert reply.status == 200, reply.text


def write_game(folder: Path, has_layout: bool) -> Path:
    """A spreadsheet of cards in a layout, or else built-in cards in YAML."""
    samples.write_book(folder, 10)
    (game := folder / "game").joinpath("entries").mkdir()
    files = {"kinds.yaml": "card: {}", "prints.yaml": "decks: {all: {entries: card}}"}
    if has_layout:
        samples.write_cards(game / "entries/card.csv", samples.cards(ENTRIES))
        files["kinds.yaml"] = "card: {layout: card}"
        files["layouts.yaml"] = "card: {like: trading-card, boxes: {mark: {icon: owl, at: [49, 14, 7, 7]}}}"
    else:
        files["entries/card.yaml"] = "".join(
            f"card-{number}:\n  name: {name}\n  subtitle: {subtitle}\n  text: {text}\n  colour: '{colour}'\n\n"
            for number, (name, subtitle, text, colour, _) in enumerate(samples.cards(ENTRIES))
        )
    for name, text in files.items():
        (game / name).write_text(text)
    return game


def _field() -> Change:
    entry: dict = {}

    def change(preview: Preview, run: int) -> str:
        entry.update(entry or preview.api("kind", kind="card")["entry"])
        was = entry["values"]["text"]
        _send(preview, "set-field", kind="card", entry=entry["id"], key="text", was=was, value=f"{was} {run}")
        face = preview.api("card", kind="card", entry=entry["id"])["figures"][0]["src"]
        entry.update(preview.api("kind", kind="card", entry=entry["id"])["entry"])
        return face

    return change


def _box() -> Change:
    places = [["49", "14", "7", "7"]]

    def change(preview: Preview, run: int) -> str:
        places.append([str(40 - run), *places[0][1:]])
        _send(preview, "set-box", layout="card", box="mark", key="at", was=places[-2], value=places[-1])
        face = preview.api("design", layout="card")["src"]
        preview.api("layout", layout="card")
        return face

    return change


def _chapter(preview: Preview, run: int) -> str:
    file = "rules/page-3.md"
    key = {"X-Studio-Key": preview.key}
    was = json.loads(preview.get(f"/_preview/api/file?file={file}", **key).data)["values"]["text"]
    _send(preview, "set-file", file=file, was=was, text=f"{was} {run}")
    preview.get("/_preview/api/files", **key)
    return preview.api("pages", file=file)["figures"][-1]["src"]


def measured(has_layout: bool, *changes: Change) -> list[tuple[float, float]]:
    """Each change's medians in seconds, by the clock and of CPU time. The cache starts empty."""
    with tempfile.TemporaryDirectory() as scratch:
        game, cache = write_game(Path(scratch), has_layout), {"RULEPRESS_CACHE": str(Path(scratch, "cache"))}
        with serve(game, "--edit", "--paper", "a4", env=os.environ | cache) as preview:
            return [_medians(preview, change) for change in changes]


def _medians(preview: Preview, change: Change) -> tuple[float, float]:
    faces, times = {change(preview, RUNS)}, []
    for run in range(RUNS):
        cpu, start = _cpu(preview.process.pid), time.perf_counter()
        faces.add(change(preview, run))
        preview.api("state")
        times.append((time.perf_counter() - start, _cpu(preview.process.pid) - cpu))
    assert len(faces) == RUNS + 1
    return median(clock for clock, _ in times), median(cpu for _, cpu in times)


def save_to_seen() -> float:
    """For a card in a layout."""
    return measured(True, _field())[0][0]


if __name__ == "__main__":
    names = ("A card in a layout, from CSV", "A box of that layout", "A built-in card, from YAML", "A chapter")
    found = [*measured(True, _field(), _box()), *measured(False, _field(), _chapter)]
    for name, (clock, cpu) in zip(names, found, strict=True):
        print(f"{name}: {clock:.2f} s, and {cpu:.2f} s of CPU time")
