"""How long each stage of the trail takes to start, the first time that it is opened.

Run `scripts/site DIR`, then `python benchmarks/trail_start.py DIR`, with Chromium on PATH. It exits
with 1 if a target is missed. docs/performance.md gives the method.
"""

import argparse
import sys
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from statistics import median

from no_server import SETTLED, Cached
from playwright.sync_api import Page, sync_playwright
from processes import chromium, reporting_noise, zeronine
from tablet import FLAGS

from zeronine.tutor.trail.route import STAGES

SERVER_MS, BROWSER_MS = 200, 1000
PATIENCE_MS = 120_000  # For Python to start on a busy machine.

# From a change of address to the first frame painted with a new hand on the board.
OPEN = """async (address) => {
    const old = document.querySelector("#board .hand"), began = performance.now();
    const frame = () => new Promise(requestAnimationFrame);
    location.hash = address;
    while ([null, old].includes(document.querySelector("#board .hand"))) await frame();
    await frame();
    return performance.now() - began;
}"""
PAGE_SENT = """() => {
    const [{ requestStart, responseEnd }] = performance.getEntriesByType("navigation");
    return responseEnd - requestStart;
}"""


def choose_an_animal(page: Page, root: str) -> None:
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{root}/who")
    page.get_by_role("button", name="Fox").click()
    page.wait_for_url(f"{root}/")


def on_a_server(page: Page, root: str) -> dict[str, float]:
    choose_an_animal(page, root)
    times = {}
    for key in STAGES:
        page.goto(f"{root}/trail/{key}")
        page.locator("#board .hand").wait_for()
        times[key] = page.evaluate(PAGE_SENT)
    return times


def in_the_browser(page: Page, root: str) -> dict[str, float]:
    """Python has started by the time that she has tapped her animal."""
    choose_an_animal(page, root)
    times = {}
    for key in STAGES:
        page.locator(SETTLED).wait_for(state="attached")
        times[key] = page.evaluate(OPEN, f"#/trail/{key}")
    return times


def judged(host: str, times: dict[str, float], target: int) -> bool:
    slowest = sorted(times, key=lambda key: -times[key])[:3]
    worst = ", ".join(f"{key} {times[key]:.0f}" for key in slowest)
    print(
        f"  {host}: median {median(times.values()):.0f} ms; slowest {worst}; target {target}",
        flush=True,
    )
    return max(times.values()) <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, metavar="DIR")
    parser.add_argument("--folder", type=Path, default=Path(), help="on a real disk")
    options = parser.parse_args()
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Cached, directory=options.site))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with reporting_noise(), sync_playwright() as playwright, zeronine(options.folder) as server:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        served = on_a_server(browser.new_page(locale="en-GB"), f"http://127.0.0.1:{server.port}")
        met = [judged("The server", served, SERVER_MS)]
        alone = in_the_browser(
            browser.new_page(locale="en-GB"), f"http://127.0.0.1:{host.server_port}/#"
        )
        met.append(judged("No server", alone, BROWSER_MS))
        browser.close()
    print(f"Targets: {'met' if all(met) else 'MISSED'}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
