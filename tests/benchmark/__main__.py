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

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.prints import Deck
from generator.pdf.imposing.merging import page_count
from generator.pipeline.workers import cores
from tests.benchmark import book, browser_dice, dice, heavy, layouts, samples, serve
from tests.support import COMMAND, ROOT, edit

SECTIONS = ("decks", "spells", "layouts", "bestiary", "book", "build", "studio", "proofreading", "site", "dice")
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


def reword(path, run):
    """Changes one word in the first sentence that can take it."""
    lines = path.read_text("utf-8").splitlines()
    line = next(one for one in lines if " the " in one and one.lstrip()[0] != "#" and "name" not in one)
    edit(path, line, line.replace(" the ", " one ", 1))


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

        def lengthen(run):
            rows[500][2] += " Again."
            samples.write_cards(self.folder / "cards.csv", rows)

        warm = self.time(*deck, before=lengthen)
        row("The same 1,080, one card edited", warm, f"cold {cold[1080]}", times(cold[1080], warm))

    def spells(self):
        heavy.write_spells(self.folder / "spells.csv")
        cold = self.time(*COMMAND, "deck", "spells.csv", "-o", "spells.pdf", "--no-cache")
        row(f"`deck`, {heavy.SPELLS} long spells, `--no-cache`", f"{cold}, {cold.megabytes:.0f} MB", "", "")

    def bestiary(self):
        game = heavy.write_bestiary(self.folder / "bestiary")
        build = *COMMAND, "build", game, "--only", "book", "-o", "bestiary-output"
        cold = self.time(*build, runs=1)
        pages = page_count((self.folder / "bestiary-output/bestiary/rulebook.pdf").read_bytes())
        row(
            f"`build --only book`, {heavy.BEASTS} stat blocks, {pages} pages",
            f"{cold}, {cold.megabytes:.0f} MB",
            "",
            "",
        )
        warm = self.time(*build, runs=1, before=partial(reword, game / "entries/beast.json"))
        row("The same, one word changed", warm, f"cold {cold}", times(cold, warm))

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

        for game in sorted(shutil.copytree(ROOT / "content", self.folder / "games").iterdir()):
            cards = load_game(game, Report()).prints.values()
            longest = max((one for one in cards if isinstance(one, Deck)), key=lambda deck: len(deck.entries))
            changes = {
                "one word of a card changed": partial(reword, Path(longest.entries[0].place.file)),
                "one word of a chapter changed": partial(reword, sorted(game.glob("rules/*"))[2]),
                "nothing changed": lambda run: None,
            }
            steps = forget, *changes.values()
            rounds = ([self.time(*COMMAND, "build", game, runs=1, before=step) for step in steps] for _ in range(3))
            cold, *warm = medians(rounds)
            row(f"`build {game.name}`, cold", f"{cold}, {cold.megabytes:.0f} MB", "", "")
            for what, timing in zip(changes, warm, strict=True):
                row(f"The same, {what}", timing, f"cold {cold}", times(cold, timing))

    def studio(self):
        row("The studio, from changing one of 300 cards to its picture", f"{serve.save_to_seen():.2f} s", "", "")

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


def main():
    sections = sys.argv[1:] or SECTIONS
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
