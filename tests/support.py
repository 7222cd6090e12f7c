"""Running rulepress as a user does, and writing small games for it."""

import subprocess
import sys
import textwrap
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "generator"]


def rulepress(*arguments, status=0, **options):
    """Run the command in a process of its own, and check its exit status."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


class Deadline:
    """Ends a polling loop that would go on for ever. Make one before the loop, and call `check` in each turn."""

    def __init__(self, awaited, seconds=180):
        self.message = f"Waited {seconds} s for {awaited}."
        self.end = time.monotonic() + seconds

    def check(self, seen=""):
        assert time.monotonic() < self.end, f"{self.message} {seen}"


def write_game(folder, files):
    """Write files, given by path as text or bytes. game.yaml is supplied if it is not among them."""
    for name, content in {"game.yaml": "format: 1\ntitle: Trial\n", **files}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def tree(folder):
    """Every file's bytes, by relative path."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
