"""The released commands, options and exit statuses."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from generator import __version__
from tests.released.frozen import EXAMPLES, GAME, each_promise, each_release
from tests.support import COMMAND, rulepress, write_game


@pytest.fixture
def broken(tmp_path):
    return write_game(tmp_path / "broken", {"game.yaml": "format: 1\ntitle: Trial\ntheme: {icon: owll}\n"})


@contextmanager
def running(*arguments, **options):
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def interrupted(process):
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=120)
    return process.returncode


def test_the_entry_point_prints_the_version():
    command = [sys.executable, "-c", "from generator.cli import main; main()", "--version"]
    assert __version__ in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@each_release
def test_every_command_is_listed(release):
    assert set(rulepress("--help").stdout.split()) >= release.promised("commands.yaml")["options"].keys()


@each_promise("commands.yaml", "options")
def test_a_command_has_its_options(release, name):
    options = release.promised("commands.yaml")["options"][name]
    listed = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", rulepress(name, "-h").stdout)
    assert set(listed) >= {*options, "--help"}


@each_promise("commands.yaml", "accepted")
def test_option_values_are_accepted(broken, tmp_path, release, name):
    """Reaching the game's error, with status 1, shows that the usage was right. Wrong usage gives 2."""
    command, *options = name.split()
    assert "owll" in rulepress(command, broken, "-o", tmp_path / "out", *options, status=1).stderr
    assert not (tmp_path / "out" / "broken").exists()


def test_wrong_usage_gives_2():
    assert rulepress("build", GAME, "--layout", "no-such-layout", status=2).stderr


def test_a_place_that_cannot_be_written_to_gives_2(tmp_path):
    (tmp_path / "file").touch()
    assert rulepress("schema", GAME, "-o", tmp_path / "file" / "below", status=2).stderr


def test_a_warning_fails_only_a_strict_check(tmp_path):
    write_game(tmp_path, {"stray.yaml": "a: b\n"})
    assert "stray.yaml" in rulepress("check", cwd=tmp_path).stderr
    assert "stray.yaml" in rulepress("check", "--strict", cwd=tmp_path, status=1).stderr


def test_ctrl_c_gives_130(tmp_path):
    environment = os.environ | {"RULEPRESS_CACHE": str(tmp_path / "cache")}
    with running("build", GAME, "-o", tmp_path / "out", env=environment) as process:
        assert process.stdout.readline()
        assert interrupted(process) == 130


def test_serve_has_the_site_and_the_preview_until_ctrl_c():
    with running("serve", EXAMPLES / "samples", "--port", 0) as process:
        addresses = (re.search(r"http://(?:127\.0\.0\.1|localhost):(\d+)", line) for line in process.stdout)
        port = int(next(filter(None, addresses))[1])
        for path in ("/", "/_preview/"):
            connection = HTTPConnection("127.0.0.1", port, timeout=120)
            connection.request("GET", path)
            answer = connection.getresponse()
            assert (answer.status, b"Samples" in answer.read()) == (200, True), path
            connection.close()
        assert interrupted(process) == 0


def test_doctor_names_the_cache_from_the_environment():
    assert os.environ["RULEPRESS_CACHE"] in rulepress("doctor").stdout
