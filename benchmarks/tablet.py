"""What an old tablet on a poor link gets: bytes, time to a usable board, and time to show a tap.

Run `python benchmarks/tablet.py`, with Chromium on PATH. It exits with 1 if a target is missed.

Chromium's CPU is slowed six times, and its link is 3G as Lighthouse and WebPageTest define it.
Each round has an empty cache. It also times the server from launch to its first /healthz.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from processes import chromium, reporting_noise, zeronine

KILOBYTES, USABLE, TAP, LAUNCH = 150, 2.0, 0.1, 2.0
SLOWER = 6
FINGER_DOWN_MS = 100
LINK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}

# The time, from the start of the navigation, of the first frame painted after the hand is there.
# Taps are timed by the browser's Event Timing, from the input to the frame on the screen.
WATCH = """
const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
window.usable = new Promise(done => new MutationObserver(async (_, observer) => {
    if (!document.querySelector("#board .hand button")) return;
    observer.disconnect();
    await painted();
    done(performance.now());
}).observe(document, { childList: true, subtree: true }));
window.timed = {};
new PerformanceObserver(events => {
    for (const { name, duration } of events.getEntries()) timed[name] = duration;
}).observe({ type: "event", durationThreshold: 16 });
"""


class Tablet:
    def __init__(self, context: BrowserContext) -> None:
        self.page: Page = context.new_page()
        self.bytes = 0
        self.page.add_init_script(WATCH)
        self.tools = tools = context.new_cdp_session(self.page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **LINK})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        tools.on("Network.loadingFinished", self._count)

    def _count(self, event: dict) -> None:
        self.bytes += event["encodedDataLength"]

    def usable(self) -> float:
        self.page.wait_for_url("**/t/*", wait_until="commit")
        return self.page.evaluate("window.usable") / 1000

    def taps(self) -> dict[str, list[float]]:
        """Raw touches: a locator's tap would put Playwright's own scripts on the slowed CPU."""
        seconds: dict[str, list[float]] = {"touch shown": [], "tap redrawn": []}
        cards = self.page.locator("#board .hand button")
        for card in map(cards.nth, (0, 0, 1, 1, 2, 2)):  # Chosen, then put back.
            box = card.bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            was = card.get_attribute("aria-pressed")
            self.page.evaluate("timed = {}")
            self._touch("touchStart", finger)
            self.page.wait_for_timeout(FINGER_DOWN_MS)
            self._touch("touchEnd")
            self.page.wait_for_timeout(800)
            assert card.get_attribute("aria-pressed") != was, "The tap chose nothing."
            timed = self.page.evaluate("timed")  # It leaves out whatever took under 16 ms.
            seconds["touch shown"].append(timed.get("pointerdown", 16) / 1000)
            seconds["tap redrawn"].append(timed.get("click", 16) / 1000)
        return seconds

    def _touch(self, kind: str, *fingers: dict[str, float]) -> None:
        self.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*fingers]})


def first_game(browser: Browser, url: str, game: str, language: str) -> dict[str, list[float]]:
    """From the home page with no pause on the way, and then by a link straight to the board."""
    with browser.new_context(locale=language, **TABLET) as context:
        tablet = Tablet(context)
        page = tablet.page
        page.goto(url)
        page.locator(f'a[href="/new/{game}"]').first.tap()
        page.locator(".go button").tap()
        seen = {"from home": [tablet.usable()]}
        page.wait_for_timeout(1500)
        seen["KB"] = [tablet.bytes / 1000]
        if game == "get9":
            page.locator('[data-key="main"]').tap()
            page.wait_for_timeout(1500)
        seen |= tablet.taps()
        board, cookies = page.url, context.cookies()
    with browser.new_context(locale=language, **TABLET) as context:
        context.add_cookies(cookies)
        tablet = Tablet(context)
        tablet.page.goto(board, wait_until="commit")
        return seen | {"by link": [tablet.usable()]}


def launch_seconds(folder: Path) -> float:
    began = time.perf_counter()
    with zeronine(folder) as server:
        build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/healthz").close()
        return time.perf_counter() - began


def judged(what: str, seen: list[float], target: float) -> bool:
    is_met = median(seen) < target
    spread = f"{median(seen):7.3f} ({min(seen):.3f} to {max(seen):.3f})"
    print(f"{what:28} {spread:32} under {target}: {'met' if is_met else 'MISSED'}")
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--language", default="es", help="a locale; Spanish is the heaviest")
    parser.add_argument("--folder", type=Path, default=Path(), help="on a real disk")
    options = parser.parse_args()
    rounds, targets = (
        range(options.rounds),
        {"KB": KILOBYTES, "touch shown": TAP, "tap redrawn": TAP},
    )
    with reporting_noise():
        met = [
            judged("Launch, new database", [launch_seconds(options.folder) for _ in rounds], LAUNCH)
        ]
        with zeronine(options.folder) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
            url = f"http://127.0.0.1:{server.port}"
            for game in ("zero-sum", "get9"):
                games = [first_game(browser, url, game, options.language) for _ in rounds]
                for what in games[0]:
                    seen = [each for figures in games for each in figures[what]]
                    met.append(judged(f"{game}, {what}", seen, targets.get(what, USABLE)))
            browser.close()
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
