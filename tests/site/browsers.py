"""A phone-sized tab in Chromium and in Firefox, behind the same few methods.

Playwright drives only a Firefox of its own making, so the system's is driven over WebDriver BiDi.
"""

import itertools
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import Error
from websockets.sync.client import connect

from tests.support import Deadline

PHONE = {"width": 360, "height": 700}
_PATIENCE = 40
_FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
# With no name look-ups, it can reach nothing but the tests' own server.
_QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
    "dom.push.connection.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "ui.useOverlayScrollbars": 1,
}
_KEYS = {"\n": "\ue007", "\t": "\ue004"}
_SHOWN = "(selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility())"
_STILL = """document.getAnimations().every(
  (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity
)"""


class BrowserError(Exception):
    pass


class Tab:
    """A browser supplies `goto`, `reload`, `evaluate`, `type`, `point` and `press`."""

    def until(self, look, wanted=True):
        """Waits for `look`, a function or a script, to give what is wanted. Pages may come and go meanwhile."""
        deadline = Deadline(f"{look} to give {wanted!r}", _PATIENCE)
        while True:
            try:
                found = look() if callable(look) else self.evaluate(f"() => {look}")
            except (BrowserError, Error) as error:
                found = error
            if found == wanted:
                return
            deadline.check(f"It gave {found!r}.")
            time.sleep(0.05)

    def texts(self, selector):
        """The text of each such element that is shown."""
        return self.evaluate(f"(selector) => ({_SHOWN})(selector).map((one) => one.textContent.trim())", selector)

    def shows(self, selector, *texts):
        self.until(lambda: self.texts(selector), list(texts))

    def hover(self, selector, text=""):
        middle = f"""([selector, text]) => {{
          const one = ({_SHOWN})(selector).find((one) => one.textContent.includes(text));
          const box = () => one.getClientRects()[0];
          const middle = () => [box().x + box().width / 2, box().y + box().height / 2];
          if (!one.contains(document.elementFromPoint(...middle()))) one.scrollIntoView({{ block: "center" }});
          return middle();
        }}"""
        self.until(lambda: any(text in one for one in self.texts(selector)))
        self.until(_STILL)  # A card that has just been drawn would move from under the pointer.
        self.point(*map(round, self.evaluate(middle, [selector, text])))

    def click(self, selector, text=""):
        self.hover(selector, text)
        self.press()

    def choose(self, selector, value):
        script = """([selector, value]) => {
          const select = Object.assign(document.querySelector(selector), { value });
          select.dispatchEvent(new Event("change", { bubbles: true }));
        }"""
        self.evaluate(script, [selector, value])

    def back(self):
        self.evaluate("() => void setTimeout(() => history.back())")


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page
        self.goto, self.reload, self.evaluate, self.point = page.goto, page.reload, page.evaluate, page.mouse.move

    def type(self, keys):
        for key in keys:
            self.page.keyboard.press(
                {"\n": "Enter", "\t": "Tab"}.get(key, key)
            ) if key.isascii() else self.page.keyboard.type(key)

    def press(self):
        self.page.mouse.down()
        self.page.mouse.up()


class Firefox:
    """`faults` gathers the errors of pages' scripts."""

    def __init__(self, socket):
        self.socket, self.ids, self.faults = socket, itertools.count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": (sent := next(self.ids)), "method": method, "params": params}))
        deadline = Deadline("Firefox's answer")
        while (message := json.loads(self.socket.recv(_PATIENCE * 3))).get("id") != sent:
            deadline.check()
            if message.get("params", {}).get("type") == "javascript":
                self.faults.append(message["params"]["text"])
        if message["type"] == "error":
            raise BrowserError(message["message"])
        return message["result"]


class FirefoxTab(Tab):
    def __init__(self, firefox, locale):
        self.firefox = firefox
        self.user = firefox.send("browser.createUserContext")["userContext"]
        firefox.send("emulation.setLocaleOverride", locale=locale, userContexts=[self.user])
        self.id = firefox.send("browsingContext.create", type="tab", userContext=self.user)["context"]
        self._send("browsingContext.setViewport", viewport=PHONE)

    def _send(self, method, **params):
        return self.firefox.send(method, context=self.id, **params)

    def goto(self, address):
        self._send("browsingContext.navigate", url=address, wait="complete")

    def reload(self):
        # Firefox takes a page's last change to its history for the end of the reload.
        self.evaluate("() => void (window.isOld = true)")
        self._send("browsingContext.reload", wait="complete")
        self.until("!window.isOld && document.readyState", "complete")

    def evaluate(self, function, argument=None):
        script = f"(async () => JSON.stringify((await ({function})({json.dumps(argument)})) ?? null))()"
        answer = self.firefox.send("script.evaluate", expression=script, target={"context": self.id}, awaitPromise=True)
        if answer["type"] != "success":
            raise BrowserError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def _act(self, device, *actions):
        self._send("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])

    def type(self, keys):
        self._act("key", *({"type": way, "value": _KEYS.get(key, key)} for key in keys for way in ("keyDown", "keyUp")))

    def point(self, x, y):
        self._act("pointer", {"type": "pointerMove", "x": x, "y": y})

    def press(self):
        self._act("pointer", {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def close(self):
        self.firefox.send("browser.removeUserContext", userContext=self.user)


@contextmanager
def running_firefox(profile):
    path = os.environ.get("RULEPRESS_FIREFOX") or next(filter(None, map(shutil.which, _FIREFOXES)), None)
    assert path, "These tests need Firefox: put it on PATH, or name it in RULEPRESS_FIREFOX."
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _QUIET.items())
    (profile / "user.js").write_text("".join(settings), "utf-8")
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank"]
    log = profile / "output.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            deadline = Deadline("Firefox to start", _PATIENCE * 3)
            while not (listening := re.search(r"listening on (ws://\S+)\n", log.read_text("utf-8"))):
                assert process.poll() is None, log.read_text("utf-8")
                deadline.check()
                time.sleep(0.1)
            with connect(
                f"{listening[1]}/session", proxy=None, max_size=None, ping_interval=None, open_timeout=_PATIENCE
            ) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
