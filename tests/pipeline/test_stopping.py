"""A command that is told to stop does so at any moment, says so, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass

import pytest

from generator.pipeline.runner import JobRunner
from tests.support import COMMAND, DATA, ROOT, Deadline, rulepress

# Nothing here is timed: a job or an import that never ends shows that stopping did not wait for it.
ENDLESS = """
import sys, time
from pathlib import Path
def stall(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        Path({flag!r}).touch()
        while True:
            try:
                time.sleep(600)
            except BaseException:
                pass
sys.addaudithook(stall)
"""


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.parametrize(
    "module", ["click", "weasyprint", "filelock"], ids=["while starting", "while workers are busy", "before writing"]
)
def test_stopping(tmp_path, scratch, module, stop):
    number, flag = getattr(signal, stop), tmp_path / "stalled"
    (tmp_path / "sitecustomize.py").write_text(ENDLESS.format(module=module, flag=str(flag)))
    environment = os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": os.pathsep.join((str(tmp_path), str(ROOT)))}
    cache = ("--no-cache",) if module == "weasyprint" else ()
    command = [
        *COMMAND,
        "build",
        DATA / "lighthouse",
        "--only",
        "decks",
        "--paper",
        "a4",
        "-o",
        tmp_path / "out",
        *cache,
    ]
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, env=environment, **options) as build:
        try:
            deadline = Deadline("the build to reach the import")
            while not flag.exists():
                deadline.check()
                assert build.poll() is None
                time.sleep(0.01)
            os.killpg(build.pid, number)
            said = build.communicate(timeout=120)[1]  # This ends only when the workers, which share the pipe, have too.
        finally:
            build.kill()
    said = [line for line in said.splitlines() if line and not line.startswith("[")]
    assert (build.returncode, said) == (
        (-9, []) if stop == "SIGKILL" else (128 + number, ["Stopped. Nothing was changed."])
    )
    assert not (tmp_path / "out").exists()
    assert list(scratch.iterdir()) == []


def test_ctrl_c_before_it_is_listened_for(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import signal, sys\n"
        "def interrupt(event, given):\n"
        "    if event == 'import' and given[0] == 'generator.pipeline':\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(tmp_path), str(ROOT)))}
    done = subprocess.run([*COMMAND, "check"], env=environment, capture_output=True, text=True, preexec_fn=hear_ctrl_c)
    assert (done.returncode, done.stderr) == (130, "\nStopped. Nothing was changed.\n")


def test_stopping_waits_for_a_step_that_must_be_whole():
    script = (
        "import signal, time; from generator.pipeline import stopping; stopping.watch()\n"
        "with stopping.held_off(): signal.raise_signal(signal.SIGTERM); time.sleep(0.3); stopping.say('Whole.')\n"
        "with stopping.held_off(): print('The next step')"
    )
    done = subprocess.run([sys.executable, "-uc", script], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (143, "", "\nWhole.\n")


def test_a_build_leaves_nothing_in_the_temporary_folder_or_beside_its_output(tmp_path, scratch):
    options = "--only", "decks", "--paper", "a4", "--no-cache", "-o", tmp_path / "out"
    rulepress("build", DATA / "lighthouse", *options, env=os.environ | {"TMPDIR": str(scratch)})
    assert list(scratch.iterdir()) == []
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [".rulepress.json", "lighthouse"]


@dataclass(frozen=True)
class Chatters:
    def run(self):
        print("A library's own message", flush=True)
        return "the answer"


def test_a_worker_imports_nothing_from_the_current_folder_and_may_print(tmp_path, monkeypatch):
    for name in ("queue", "pickle", "generator"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    with JobRunner(use_cache=False) as runner:
        assert runner.run(Chatters()) == "the answer"
