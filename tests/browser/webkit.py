"""Drives WebKitGTK, which has Safari's engine, over WebDriver. It needs a screen, so gets Xvfb."""

import os
import socket
import subprocess
from contextlib import ExitStack, suppress

import httpx

from tests.browser import firefox
from tests.clients import eventually
from tests.servers import PATIENCE

# A card on the move would dodge a click, and two clicks in one place must not be a double click.
SETTINGS = "[Settings]\ngtk-enable-animations=false\ngtk-double-click-time=1\n"


class Device(firefox.Device, ExitStack):
    """A browser of its own."""

    def __init__(self, driver, browser, home, url, size):
        ExitStack.__init__(self)
        self._url = url
        (home / "gtk-3.0").mkdir(exist_ok=True)
        (home / "gtk-3.0" / "settings.ini").write_text(SETTINGS)
        # It asks for American English unless a British locale exists. Any will do, by that name.
        with suppress(FileExistsError):
            (home / "en_GB").symlink_to("/usr/lib/locale/C.utf8")
        screen = self._start(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"])
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(home)}
        settings["XDG_CONFIG_HOME"] = str(home)
        settings |= {
            "no_proxy": "127.0.0.1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
            "JSC_useOMGJIT": "false",  # A test is over before optimising WebAssembly would pay.
            "LC_ALL": "en_GB",
            "LOCPATH": str(home),
        }
        self._start([driver, f"--port={port}"], env=os.environ | settings)
        self._http = self.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE)
        )
        eventually(self._is_listening)
        options = {"webkitgtk:browserOptions": {"binary": browser, "args": ["--automation"]}}
        made = self._http.post("/session", json={"capabilities": {"alwaysMatch": options}}).json()
        self._session = f"/session/{made['value']['sessionId']}"
        self.callback(self._http.delete, self._session)
        self._post("/window/rect", **size)

    def _start(self, command, **options):
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options
        )
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def _is_listening(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success

    def _post(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        if not response.is_success:
            raise firefox.RefusedError(response.text)
        return response.json()["value"]

    def go(self, path):
        self._post("/url", url=self._url + path)

    def _call(self, function):
        return self._post("/execute/sync", script=f"return ({function})()", args=[])

    def _act(self, source):
        self._http.delete(f"{self._session}/actions")
        self._post("/actions", actions=[source])
