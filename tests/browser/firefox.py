"""Drives Firefox over WebDriver BiDi. Playwright's own channel needs commands that ESR lacks."""

import json
import os
import subprocess
from base64 import b64decode
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

from tests.clients import eventually
from tests.servers import PATIENCE

PREFERENCES = {
    # With no names looked up and no proxy, it reaches only the test's server, by its address.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "javascript.options.wasm_optimizingjit": False,  # A test is over before it would pay.
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,  # A card on the move would dodge a click.
}
ENTER = "\ue007"
BY_SELECTOR = 'selector => document.readyState === "complete" && document.querySelector(selector)'
# BiDi can look a name up in the accessibility tree, but that is slow.
BY_NAME = """(name, group, copy) => {
    const words = node => node.ariaHidden === "true" ? "" :
        node.ariaLabel ?? node.data ?? [...node.childNodes].map(words).join("");
    const within = group ? `[role=group][aria-label="${group}"]` : "";
    return document.readyState === "complete" && [...document.querySelectorAll(`${within} button`)]
        .filter(each => each.checkVisibility() && words(each).trim() === name)[copy];
}"""


class RefusedError(Exception):
    pass


class Firefox(ExitStack):
    def __init__(self, program, profile):
        super().__init__()
        self.faults, self._numbers = [], count()
        lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in PREFERENCES.items())
        (profile / "user.js").write_text("\n".join(lines))
        self._process = subprocess.Popen(
            [
                program,
                "--headless",
                "--no-remote",
                "--profile",
                profile,
                "--remote-debugging-port=0",
            ],
            env=os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"},
            stdout=subprocess.DEVNULL,
        )
        self.callback(self._process.wait)
        self.callback(self._process.terminate)
        self._note = profile / "WebDriverBiDiServer.json"

    def connect(self):
        port = json.loads(eventually(lambda: self._note.exists() and self._note.read_text()))
        address = f"ws://127.0.0.1:{port['ws_port']}/session"
        self._socket = self.enter_context(
            connect(address, proxy=None, max_size=None, ping_interval=None, open_timeout=PATIENCE)
        )
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        return self

    def ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(2 * PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        if message["type"] == "error":
            raise RefusedError(message["error"], message["message"])
        return message["result"]


class Device:
    """A window with its own cookies."""

    def __init__(self, firefox, url, size):
        self._firefox, self._url = firefox, url
        user = firefox.ask("browser.createUserContext")["userContext"]
        self.close = lambda: firefox.ask("browser.removeUserContext", userContext=user)
        self._id = firefox.ask("browsingContext.create", type="window", userContext=user)["context"]
        self._ask("browsingContext.setViewport", viewport=size)

    def _ask(self, method, **params):
        return self._firefox.ask(method, context=self._id, **params)

    def go(self, path):
        self._ask("browsingContext.navigate", url=self._url + path, wait="complete")

    def _call(self, function):
        answer = self._firefox.ask(
            "script.callFunction",
            functionDeclaration=f"() => JSON.stringify(({function})())",
            target={"context": self._id},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _find(self, finder, *given):
        """Waits for an element, brings it into sight, and gives its middle."""
        function = f"""() => {{
            const node = ({finder})(...{json.dumps(given)});
            if (!node) return null;
            if (node.matches(".unseen")) return node.focus() ?? "focused";
            node.scrollIntoView({{ block: "center" }});
            const {{ x, y, width, height }} = node.getBoundingClientRect();
            return {{ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }};
        }}"""
        return _once_loaded(lambda: self._call(function))

    def _click(self, place):
        if place == "focused":  # It is there only for a keyboard.
            self._keys(ENTER)
            return
        steps = [
            {"type": "pointerMove", **place},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act({"type": "pointer", "id": "m", "actions": steps})

    def _keys(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._act({"type": "key", "id": "k", "actions": steps})

    def _act(self, source):
        # A new mouse each time, or two clicks in one place would be a double click.
        self._ask("input.releaseActions")
        self._ask("input.performActions", actions=[source])

    def back(self, pages):
        """Returns once another page is there."""
        self._call(f"() => {{ window.isLeft = true; history.go(-{pages}); return true; }}")
        _once_loaded(lambda: self._call("() => !window.isLeft"))

    def click(self, selector):
        self._click(self._find(BY_SELECTOR, selector))

    def fill(self, selector, text):
        self.click(selector)
        self._keys(text)

    def press(self, name, group=None, copy=0):
        self._click(self._find(BY_NAME, name, group, copy))

    def texts(self, selector):
        query = f"document.querySelectorAll({json.dumps(selector)})"
        return self._call(f"() => [...{query}].map(node => node.textContent)")

    def attribute(self, selector, name):
        """Once there is such an element."""
        found = f"document.querySelector({json.dumps(selector)})"
        return _once_loaded(lambda: self._call(f"() => {found}?.getAttribute({name!r}) ?? null"))

    def heard(self):
        return self.texts("[role=log] p")

    def wait_for(self, words):
        _once_loaded(lambda: words in "".join(self.texts("main")))

    def screenshot(self):
        return b64decode(self._ask("browsingContext.captureScreenshot")["data"])


def _once_loaded(condition):
    def attempt():
        try:
            return condition()
        except RefusedError:  # The page was replaced while it was being asked.
            return None

    return eventually(attempt)
