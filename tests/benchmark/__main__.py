"""Times whole processes beside protograf and MkDocs Material, and prints the tables of docs/reference/performance.md.

The other tools are installed into a temporary environment. protograf needs Python 3.13: name one in PEER_PYTHON
if `python3.13` is not on the path. Give the names of some of the sections to run only those.
"""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from statistics import median

from generator.pipeline.workers import cores
from tests.benchmark import book, browser_dice, dice, layouts, samples, serve
from tests.support import COMMAND, ROOT, edit

PEERS = ("protograf==0.6.0", "mkdocs-material==9.*")


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def times(slow, quick):
    return f"{slow.seconds / quick.seconds:.1f}×"


def medians(rounds):
    """Each command's median time and largest memory, from rounds that each hold one timing of every command."""
    own = zip(*rounds, strict=True)
    return [Timing(median(one.seconds for one in runs), max(one.megabytes for one in runs)) for runs in own]


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.environment = os.environ | {"RULEPRESS_CACHE": str(folder / "cache")}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Every tool keeps its bytecode, as it usually would.

    @cached_property
    def peers(self):
        subprocess.run([os.environ.get("PEER_PYTHON", "python3.13"), "-m", "venv", self.folder / "peers"], check=True)
        tools = self.folder / "peers" / "bin"
        subprocess.run([tools / "pip", "install", "--quiet", "--disable-pip-version-check", *PEERS], check=True)
        return tools

    def time(self, *command, runs=3, before=lambda run: None, cwd="."):
        """The median wall time, and the most memory that any one process held."""
        seconds, most = [], 0
        for run in range(runs):
            before(run)
            with tempfile.TemporaryFile() as log:
                start = time.perf_counter()
                process = subprocess.Popen(command, cwd=self.folder / cwd, env=self.environment, stdout=log, stderr=log)
                _, status, usage = os.wait4(process.pid, 0)
                seconds.append(time.perf_counter() - start)
                if status:
                    log.seek(0)
                    sys.exit(log.read().decode())
            most = max(most, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))
        return Timing(median(seconds), most)

    def by_turns(self, *commands, runs, **options):
        """Each command's timing. They take turns, so that a slow spell of the machine falls on all alike."""
        return medians([self.time(*command, runs=1, **options) for command in commands] for _ in range(runs))

    def decks(self):
        deck = (*COMMAND, "deck", "cards.csv", "-o", "cards.pdf")
        cold = {}
        for count in (108, 1080):
            rows = list(samples.cards(count))
            samples.write_cards(self.folder / "cards.csv", rows)
            samples.write_cards(self.folder / "html.csv", rows, html=True)
            ours = cold[count] = self.time(*deck, "--no-cache", runs=7 if count < 1000 else 3)
            work = f"`deck`, {count:,} cards, `--no-cache`", f"{ours}, {ours.megabytes:.0f} MB"
            for way, script in samples.PROTOGRAF_SCRIPTS.items():
                (self.folder / "cards.py").write_text(script)
                theirs = self.time(self.peers / "python", "cards.py", runs=3 if count < 1000 else 1)
                row(*work, f"protograf, {way}: {theirs}, {theirs.megabytes:.0f} MB", times(theirs, ours))
                work = "", ""
        self.time(*deck, runs=1)

        def reword(run):
            rows[500][2] += " Again."
            samples.write_cards(self.folder / "cards.csv", rows)

        def insert(run):
            rows.insert(0, next(samples.cards(1, seed=run + 1)))
            samples.write_cards(self.folder / "cards.csv", rows)

        for what, change in (("one card edited", reword), ("one inserted at the top", insert)):
            warm = self.time(*deck, before=change)
            row(f"The same 1,080, {what}", warm, f"cold {cold[1080]}", times(cold[1080], warm))

    def layouts(self):
        options = "--only", "decks", "--paper", "a4", "--no-cache"
        ours, plain = (self.time(*COMMAND, "build", game, *options) for game in layouts.write_games(self.folder))
        stored = layouts.pictures_in(self.folder / "output/laid-out/decks/units-a4.pdf")
        figures = f"{ours}, {ours.megabytes:.0f} MB, {stored} pictures stored"
        row("1,080 cards in a layout with 4 pictures", figures, f"built-in cards {plain}", times(plain, ours))

    def build(self):
        def forget(run):
            for name in ("cache", "output"):
                shutil.rmtree(self.folder / name, ignore_errors=True)

        games = shutil.copytree(ROOT / "content", self.folder / "games")
        ours = *COMMAND, "build", *sorted(games.iterdir())
        first = min(games.iterdir())

        def reword(path, run):
            line = next(one for one in path.read_text("utf-8").splitlines() if " the " in one and one[0] != "#")
            edit(path, line, line.replace(" the ", " one ", 1))

        changes = {
            "one word of a card changed": partial(reword, max(first.glob("entries/*"), key=os.path.getsize)),
            "one word of a chapter changed": partial(reword, sorted(first.glob("rules/*"))[2]),
            "nothing changed": lambda run: None,
        }
        steps = forget, *changes.values()
        cold, *warm = medians([self.time(*ours, runs=1, before=step) for step in steps] for _ in range(3))
        row("`build` of both games, cold", cold, "", "")
        for what, timing in zip(changes, warm, strict=True):
            row(f"The same, {what}", timing, f"cold {cold}", times(cold, timing))
        row("`serve`, from saving a card to its picture", f"{serve.save_to_seen():.2f} s", "", "")

    def proofreading(self):
        command = sys.executable, "-m", "tests.benchmark.proofreading"
        done = subprocess.run(command, cwd=ROOT, env=self.environment, capture_output=True, check=True)
        own, whole = map(float, done.stdout.split())
        row("Proofreading both games", f"{own:.2f} s of processor time", f"{own / whole:.1%} of a cold build", "")

    def book(self):
        for cells in book.rows(self):
            row(*cells)

    def site(self):
        for pages in (30, 300):
            samples.write_book(self.folder / str(pages), pages)

            def forget(run, pages=pages):
                shutil.rmtree(self.folder / str(pages) / "output", ignore_errors=True)

            both = (
                (self.peers / "mkdocs", "build", "--quiet"),
                (*COMMAND, "build", "game", "--only", "site", "--no-cache"),
            )
            theirs, ours = self.by_turns(*both, runs=41 if pages < 100 else 3, cwd=str(pages), before=forget)
            row(
                f"`build --only site --no-cache`, {pages} pages", ours, f"MkDocs Material {theirs}", times(theirs, ours)
            )

    def growth(self):
        """How much longer a build takes with ten times the cards, pages or entries."""
        for what, small, write, part in (
            ("cards", 108, samples.write_deck_game, "decks"),
            ("entries on the site", 200, samples.write_deck_game, "site"),
            ("chapters on the site", 30, samples.write_book, "site"),
            ("chapters in the book", 10, samples.write_book, "book"),
        ):
            found = []
            for count in (small, 10 * small):
                write(folder := self.folder / f"{what} {count}", count)
                options = "--only", part, "--paper", "a4", "--no-cache"
                found.append(self.time(*COMMAND, "build", "game", *options, cwd=folder, runs=1))
            row(f"{10 * small:,} {what}", found[1], f"{small}: {found[0]}", f"takes {times(found[1], found[0])}")

    def start(self):
        for command in ("check", "--help"):
            row(f"`{command}`" + " of both games" * (command == "check"), self.time(*COMMAND, command, runs=7), "", "")


def main():
    sections = sys.argv[1:] or ["decks", "layouts", "build", "proofreading", "book", "site", "growth", "start", "dice"]
    compileall.compile_dir(ROOT / "generator", quiet=1)  # As pip does for the tools that it installs.
    print(f"{cores()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}\n")
    row("Work", "rulepress", "Against", "Faster by")
    print("|---|--:|---|--:|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for section in sections:
            if section != "dice":
                getattr(bench, section)()
    if "dice" in sections:
        print()
        dice.main()
        print()
        browser_dice.main()


if __name__ == "__main__":
    main()
