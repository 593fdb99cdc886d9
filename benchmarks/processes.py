"""The servers under test, as processes on loopback. Reading their costs needs Linux."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

BOARDGAMEIO = Path(__file__).parent / "boardgameio"


class Process(NamedTuple):
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def chromium() -> str:
    found = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium")))
    return next(found, None) or sys.exit("Put chromium on PATH.")


@contextmanager
def reporting_noise() -> Iterator[None]:
    """Say how busy the rest of the machine was. Servers must start and stop inside the block."""

    def others_seconds() -> float:
        user, nice, system, _, _, *rest = map(int, Path("/proc/stat").read_text().split()[1:9])
        return (user + nice + system + sum(rest)) / os.sysconf("SC_CLK_TCK") - sum(os.times()[:4])

    began, before = time.monotonic(), others_seconds()
    yield
    share = max(0.0, others_seconds() - before) / (time.monotonic() - began)
    print(f"  The rest of the machine used {share:.0%} of one core meanwhile.")


@contextmanager
def zeronine(folder: Path) -> Iterator[Process]:
    """With default settings, and a new database somewhere in `folder`."""
    with (
        TemporaryDirectory(prefix="benchmark-", dir=folder) as data,
        zeronine_on(["--data", data]) as process,
    ):
        yield process


def zeronine_on(storage: list[str]) -> AbstractContextManager[Process]:
    serve = ["serve", "--no-browser", "--port", "0", *storage]
    return _running([sys.executable, "-m", "zeronine", *serve])


def boardgameio() -> AbstractContextManager[Process]:
    if not (BOARDGAMEIO / "node_modules").is_dir():
        sys.exit(f"Install boardgame.io first: npm ci --prefix {BOARDGAMEIO}")
    return _running(["node", str(BOARDGAMEIO / "serve.js")], NODE_ENV="production")


@contextmanager
def _running(command: list[str], **settings: str) -> Iterator[Process]:
    # These would point either server at some other storage.
    ignored = ("ZERONINE_", "FLATFILE_DIR")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=kept | settings) as child:
        try:
            ready = re.search(r"ready at http://127\.0\.0\.1:(\d+)", child.stdout.readline())
            if not ready:
                sys.exit(f"The server did not start: {' '.join(command)}")
            yield Process(child.pid, int(ready[1]))
        finally:
            child.terminate()
