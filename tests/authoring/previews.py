"""Running `rulepress serve` as a user does, and talking to it as a browser does."""

import contextlib
import http.client
import json
import os
import re
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from urllib.parse import urlencode

from tests.support import COMMAND, Deadline


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    data: bytes

    @property
    def text(self):
        return self.data.decode()


class Preview:
    def __init__(self, process, log):
        self.process = process
        self.log = log
        line = process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        assert found, line + self.said()
        self.address, self.port = found[0], int(found[1])
        self.key = process.stdout.readline().strip().partition("#key=")[2]

    def said(self):
        """All that is in the terminal. The server shares the log's position, so reading must not move it."""
        log = self.log.fileno()
        return os.pread(log, os.fstat(log).st_size, 0).decode(errors="replace")

    def _ask(self, method, path, body, headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)) as connection:
            connection.request(
                method, path, body, {name: value for name, value in headers.items() if value is not None}
            )
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, body, **headers):
        """As the studio's page does, but for any header that is given, or left out with None."""
        return self._ask("POST", path, body, {"Origin": self.address, "X-Studio-Key": self.key} | headers)

    def api(self, name, **query):
        return json.loads(self.get(f"/_preview/api/{name}?{urlencode(query)}").data)

    def pictures(self, stem):
        """The address of each picture of a print, by its caption."""
        return {figure["caption"]: figure["src"] for figure in self.api("proof", stem=stem)["figures"]}

    def reading(self, other_than=""):
        """The id of the last reading of the folder. It waits for a new one, as a page's script does."""
        deadline = Deadline("the folder to be read")
        while (found := self.get(f"/_preview/after/{other_than}").text.partition("-")[0]) == other_than:
            deadline.check()
        return found

    def state_when(self, is_awaited):
        """Waits for a state. Counting readings is no use after several writes, since one can fall between them."""
        deadline = Deadline("the game's state")
        while not is_awaited(state := self.api("state")):
            deadline.check(state)
            self.get(f"/_preview/after/{state['version']}")
        return state

    def catch_up(self, game):
        """Waits until all that has been written in a game is read, by leaving a stray file there until it is seen."""
        (stray := game / "entries/stray.tmp1").touch()
        self.state_when(lambda state: stray.name in str(state["notes"]))
        stray.unlink()
        self.state_when(lambda state: stray.name not in str(state["notes"]))

    def checked(self):
        """What the studio shows once every print has been proofed."""
        return self.state_when(lambda state: not state["checking"])

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(30)


def _hear_ctrl_c():
    """A test run in the background ignores Ctrl-C, and its children would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextlib.contextmanager
def serve(*arguments, port=("--port", "0"), command="serve", **options):
    command = [*COMMAND, command, *map(str, (*arguments, *port))]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, encoding="utf-8", preexec_fn=_hear_ctrl_c, **options
        ) as process,
    ):
        try:
            preview = Preview(process, log)
            yield preview
            preview.stop()
            assert "Traceback" not in preview.said(), preview.said()
        finally:
            process.kill()


def save(path, old, new):
    """As careful editors do: write a file beside it, then swap that in."""
    text = path.read_text("utf-8")
    assert old in text
    beside = path.with_name(f".{path.name}.new")
    beside.write_text(text.replace(old, new, 1), "utf-8")
    beside.replace(path)
