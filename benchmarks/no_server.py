"""The static site in Chromium: size, start beside stock Pyodide's, moves and memory.

Run `scripts/site DIR`, then `python benchmarks/no_server.py DIR`, on Linux.
It exits with 1 if a target is missed. docs/performance.md gives the method.
"""

import argparse
import gzip
import os
import re
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from classroom import good_move
from playwright.sync_api import BrowserContext, Page, sync_playwright
from processes import chromium, reporting_noise
from tablet import FLAGS, WATCH

FIRST_KB, ALL_MB, ONE_FILE_MB, START_RATIO, MOVE_MS, FROZEN_MS, TAB_MB = (
    150,
    7,
    10,
    0.75,
    50,
    100,
    200,
)
REST_SECONDS = 45
PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"
SETTLED = 'html[data-python="ready"]:not([data-waiting])'

STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
STOCK_PAGE = """<script>window.usable = new Promise(done =>
    new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now()));
</script>"""
ASK = """async ([ending, command]) => {
    const began = performance.now(), { request } = document.documentElement.transport;
    const sent = command ? { method: "POST", body: JSON.stringify(command) } : {};
    const answer = await (await request(location.hash + ending, 0, sent)).json();
    return [answer, performance.now() - began];
}"""
WATCH_FRAMES = """() => {
    window.longest = 0;
    const frame = before => requestAnimationFrame(now => {
        longest = Math.max(longest, now - before);
        frame(now);
    });
    requestAnimationFrame(frame);
}"""


class Cached(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("cache-control", "max-age=600")  # As GitHub Pages does.
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        pass


def judged(what: str, figure: float, target: float, unit: str) -> bool:
    print(f"  {what:56}{figure:8.2f} {unit:3} target {target:g}", flush=True)
    return figure <= target


def sizes(site: Path) -> list[bool]:
    def compressed(*patterns: str) -> int:
        files = [file for pattern in patterns for file in site.glob(pattern)]
        return sum(len(gzip.compress(file.read_bytes())) for file in files)

    first = compressed("index.html", "*/fredoka-*", "*/manifest-*", "*/icon-192-*")
    everything = compressed("index.html", "sw.js", "zeronine-files/*")
    return [
        judged("The home page and rules, compressed", first / 1e3, FIRST_KB, "KB"),
        judged("All that is fetched, compressed", everything / 1e6, ALL_MB, "MB"),
        judged("The one file", (site / "zeronine.html").stat().st_size / 1e6, ONE_FILE_MB, "MB"),
    ]


def new_game(page: Page, site: str, game: str, bot: str) -> None:
    page.goto(f"{site}#/new/{game}")
    page.locator(SETTLED).wait_for(state="attached")
    page.locator(f'[data-kind="{bot}"]').dispatch_event("click")
    page.evaluate("document.querySelector('[name=pace][value=instant]').click()")
    if game == "get9":
        page.get_by_label("Advanced").check()
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator("#board .hand").wait_for()


def play_out(page: Page) -> list[float]:
    """The milliseconds that each move took to be stored and answered."""
    waits = []
    while not (view := page.evaluate(ASK, ["/view", None])[0])["over"]:
        if not view["actions"]:
            page.wait_for_timeout(20)
            continue
        move = {"id": str(len(waits)), "prompt": view["prompt"], "seat": view["seat"]}
        answer, wait = page.evaluate(ASK, ["/commands", move | good_move(view)])
        assert answer["ok"] or answer["reason"] == "asked", answer
        waits.append(wait)
    return waits


def seconds_to_open(context: BrowserContext, address: str, script: str = "") -> float:
    page = context.new_page()
    page.add_init_script(script)
    page.goto(address)
    seconds = page.evaluate("window.usable") / 1000
    page.close()
    return seconds


def starts(context: BrowserContext, root: str, file: Path, rounds: int) -> bool:
    """The two take turns, each in a new tab. The first round fills the caches."""
    boards = {}
    for name, site in (("site", f"{root}/site/"), ("file", file.as_uri())):
        new_game(page := context.new_page(), site, "zero-sum", "buddy")
        boards[name] = page.url
        page.goto(f"{site}#/")
        page.get_by_text("Ready to play with no internet.", exact=True).wait_for()
        page.close()
    times = [
        [seconds_to_open(context, f"{root}/stock/")]
        + [seconds_to_open(context, board, WATCH) for board in boards.values()]
        for _ in range(rounds + 1)
    ][1:]
    columns = [*zip(*times, strict=True)]
    titles = (
        "Stock Pyodide's bare start",
        "The cached site, to a board",
        "The one file, to a board",
    )
    for title, each in zip(titles, columns, strict=True):
        print(f"  {title:56}{median(each):8.2f} s   ({min(each):.2f} to {max(each):.2f})")
    return judged("The site over stock", median(columns[1]) / median(columns[0]), START_RATIO, "")


def is_ours(process: Path) -> bool:
    parent = int(re.search(r"PPid:\s*(\d+)", (process / "status").read_text())[1])
    return parent == os.getpid() or (parent > 1 and is_ours(process.with_name(str(parent))))


def tab_megabytes() -> float:
    """Private memory, as Chrome's task manager gives it, of the renderer that holds the worker."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_text()
            if "--type=renderer" in command and is_ours(process):
                found.append(
                    int(re.search(r"RssAnon:\s*(\d+)", (process / "status").read_text())[1])
                )
        except OSError:
            continue  # It has just ended.
    return max(found) * 1024 / 1e6


def playing(page: Page, site: str, games: int) -> list[bool]:
    page.goto(f"{site}#/who")
    page.get_by_role("button", name="Fox").click()
    page.wait_for_url("**/#/")
    waits, memory = [], []
    for number in range(games):
        new_game(page, site, ("zero-sum", "get9")[number % 2], "hard")
        waits += play_out(page)
        memory.append(tab_megabytes())
    waits.sort()
    print(f"  {len(waits)} moves: median {median(waits):.1f} ms, worst {waits[-1]:.1f} ms")
    tenths = [f"{median(memory[start : start + 10]):.0f}" for start in range(0, games, 10)]
    print(f"  The tab, as the median of each ten games: {', '.join(tenths)} MB")
    page.wait_for_timeout(REST_SECONDS * 1000)
    print(f"  The tab, {REST_SECONDS} s after the last: {tab_megabytes():.0f} MB")
    new_game(page, site, "get9", "expert")
    page.evaluate(WATCH_FRAMES)
    play_out(page)
    return [
        judged(
            "A move, with the bot's reply, at 99%", waits[len(waits) * 99 // 100], MOVE_MS, "ms"
        ),
        judged("The longest frame against the expert", page.evaluate("longest"), FROZEN_MS, "ms"),
        judged("The tab at its largest", max(memory), TAB_MB, "MB"),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--folder", type=Path, default=Path(), help="on a real disk")
    options = parser.parse_args()
    met = sizes(options.site)
    with TemporaryDirectory(prefix="benchmark-", dir=options.folder) as name, reporting_noise():
        folder = Path(name).resolve()
        shutil.copytree(options.site, folder / "site")
        shutil.copytree(PYODIDE, folder / "stock")
        (folder / "stock" / "index.html").write_text(STOCK_PAGE)
        (folder / "stock" / "worker.js").write_text(STOCK_WORKER)
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Cached, directory=folder))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        root, profile = f"http://127.0.0.1:{host.server_port}", folder / "profile"
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=chromium(), args=FLAGS, locale="en-GB"
            )
            met.append(starts(context, root, folder / "site" / "zeronine.html", options.rounds))
            met += playing(context.new_page(), f"{root}/site/", options.games)
            context.close()
    print(f"Targets: {'met' if all(met) else 'MISSED'}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
