"""Firefox, through WebDriver BiDi. It speaks that itself, and Debian has no geckodriver."""

import json
import os
import re
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from testkit.site import PATIENCE

# Remote control already turns off updates, telemetry and most else that calls home.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "intl.accept_languages": "en-US",
    # As on a phone. The board listens for fingers only where the browser says that it has them.
    "dom.w3c_touch_events.enabled": 1,
    "dom.w3c_touch_events.legacy_apis.enabled": True,
}
LISTENING = re.compile(r"WebDriver BiDi listening on (\S+)\n")


class Firefox:
    has_touch = True

    def __init__(self, socket):
        self._socket, self._ids, self._errors = socket, count(), []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != id:
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message["message"]
        return message["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def address(self):
        return self._call("browsingContext.getTree", root=self._tab)["contexts"][0]["url"]

    def evaluate(self, function, argument=None):
        script = f"(async () => JSON.stringify([await ({function})({json.dumps(argument)})]))()"
        answer = self._call(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])[0]

    def perform(self, *sources):
        self._call("input.performActions", context=self._tab, actions=sources)

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def screenshot(self):
        return b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])

    def errors(self):
        self._call("session.status")  # so that all that was logged before it has been read
        return self._errors


@contextmanager
def running_firefox(folder):
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=output) as firefox,
    ):
        try:
            give_up = time.monotonic() + 2 * PATIENCE
            while not (listening := LISTENING.search(log.read_text())):
                assert firefox.poll() is None, log.read_text()
                assert time.monotonic() < give_up, log.read_text()
                time.sleep(0.1)
            with connect(f"{listening[1]}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            firefox.terminate()
