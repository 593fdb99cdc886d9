"""A real Chromium against a real host. Both clocks stand still until a test moves them.

A test that is marked `both_hosts` runs again with the static site as its `server`. That second run
is a `repeat`, unless the test is a `journey`.
"""

import fcntl
import json
import os
import pickle
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from scripts.static_site import NODE_MODULES
from scripts.static_site.parts import gather
from scripts.static_site.writing import write
from tests.browser.player import LAPTOP, Player
from tests.browser.site_player import SitePlayer, make_locators_wait
from tests.browser.sites import SUB_FOLDER, StaticHost, stacked
from tests.servers import PATIENCE, ThreadServer

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
LOCALE = "en-GB"  # The source's own words. Left alone, a browser asks for American ones.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",  # Or it starts a spare process for every new player.
    # Each test starts Python afresh, and is over before optimising its WebAssembly would pay.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--host-resolver-rules=MAP *.test 127.0.0.1",
]


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "both_hosts" in marks and "server_only" not in marks:
        site = pytest.param("site", marks=() if "journey" in marks else pytest.mark.repeat)
        metafunc.parametrize("server", ["server", site], indirect=True)


@pytest.fixture(scope="session")
def built(missing, tmp_path_factory):
    """A folder with the site's `parts`, and a root for it as it is `real` and `stacked`."""
    if not (NODE_MODULES / "pyodide").exists():
        missing("Pyodide is not installed. Run `npm ci`.")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "built"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "parts").exists():
            parts = gather()
            write(parts, folder / "real" / SUB_FOLDER)
            write(stacked(parts), folder / "stacked" / SUB_FOLDER)
            (folder / "parts").write_bytes(pickle.dumps(parts))
    return folder


@pytest.fixture
def server(request, tmp_path):
    if getattr(request, "param", "server") == "server":
        host = ThreadServer.on_sqlite(tmp_path)
    else:
        host = StaticHost(request.getfixturevalue("built") / "stacked")
    with host:
        yield host


# Playwright keeps an event loop running in this thread, where `asyncio.run` would then fail. So
# it lasts for this folder, not for the session.
@pytest.fixture(scope="package")
def browser(missing):
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        try:
            chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        except Error as error:
            if program:
                raise
            missing(f"Put chromium on PATH, or run `playwright install chromium`. {error}")
        yield chromium
        chromium.close()


@pytest.fixture
def new_player(browser, server, monkeypatch):
    """Each player is a device of its own. Any error on it, or any other host, fails the test."""
    contexts, faults = [], []
    on_site = isinstance(server, StaticHost)
    if on_site:
        make_locators_wait(monkeypatch)

    def new_player(size=LAPTOP, *, keyboard=False, url=None, **device):
        usual = {"reduced_motion": "reduce", "service_workers": "block" if on_site else "allow"}
        context = browser.new_context(viewport=size, **{"locale": LOCALE} | usual | device)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.clock.pause_at("2040-01-01")
        page = context.new_page()
        player = (SitePlayer if on_site else Player)(page, url or server.url, keyboard=keyboard)
        if on_site:
            server.pages.append(page)

        def logged(message):
            from_network = message.text.startswith(
                ("Failed to load resource", "WebSocket connection")
            )
            if message.type == "error" and not (from_network and player.expects_network_errors):
                faults.append(f"Console error: {message.text} {message.location['url']}")

        def requested(request):
            if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(player.url).netloc:
                faults.append(f"Request to another host: {request.url}")

        context.on("console", logged)
        context.on("weberror", lambda thrown: faults.append(f"Page error: {thrown.error.stack}"))
        context.on("request", requested)
        return player

    yield new_player
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def axe(missing):
    """Gives the accessibility violations of a page as it stands."""
    if not AXE.exists():
        missing("axe-core is not installed. Run `npm ci`.")
    # These two WCAG rules are off unless asked for.
    rules = {rule: {"enabled": True} for rule in ("target-size", "label-content-name-mismatch")}
    options = json.dumps({"resultTypes": ["violations"], "preload": False, "rules": rules})
    script = f"""{AXE.read_text(encoding="utf-8")};
        axe.run({options}).then(({{ violations }}) =>
            violations.flatMap(rule => rule.nodes.map(node => `${{rule.id}}: ${{node.html}}`)))"""

    def violations(page):
        # A world of its own shares the page's elements, but not its stopped clock or its CSP.
        session = page.context.new_cdp_session(page)
        frame = session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        world = session.send("Page.createIsolatedWorld", {"frameId": frame})["executionContextId"]
        answer = session.send(
            "Runtime.evaluate",
            {"expression": script, "contextId": world, "awaitPromise": True, "returnByValue": True},
        )
        session.detach()
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    return violations
