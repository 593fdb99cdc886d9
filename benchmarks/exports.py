"""What exporting costs the server: its memory, and how long others wait meanwhile.

Run `python benchmarks/exports.py`, on Linux. The exit status is 1 if the target is missed.
"""

import argparse
import secrets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from processes import reporting_noise, zeronine_on
from reports import LESSONS, PUPILS, TURNS, fill, milliseconds

from zeronine.store.location import open_database
from zeronine.web.teach.access import COOKIE

TARGET = 50.0  # Megabytes more.


def download(port: int, token: str) -> int:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/teach/account/export", headers={"cookie": f"{COOKIE}={token}"})
        response = connection.getresponse()
        if response.status != 200:
            sys.exit(f"The export answered {response.status}.")
        return sum(map(len, iter(lambda: response.read(65_536), b"")))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=3, help="exported at once")
    tokens = [secrets.token_urlsafe(24) for _ in range(parser.parse_args().classes)]
    with TemporaryDirectory(prefix="benchmark-") as folder:
        with closing(open_database(Path(folder), None)) as database:
            for token in tokens:
                fill(database, token)
        with (
            reporting_noise(),
            zeronine_on(["--data", folder]) as server,
            ThreadPoolExecutor(len(tokens)) as threads,
        ):
            milliseconds(server.port, "/healthz")
            before, began, waits = server.peak_megabytes(), time.perf_counter(), []
            exports = [threads.submit(download, server.port, token) for token in tokens]
            while not all(each.done() for each in exports):
                waits.append(milliseconds(server.port, "/healthz"))
                time.sleep(0.02)
            seconds, more = time.perf_counter() - began, server.peak_megabytes() - before
            size = sum(each.result() for each in exports) / 1e6
            print(f"{len(tokens)} classes of {PUPILS * LESSONS * TURNS:,} turns, exported at once")
            print(f"  {size:.0f} MB in {seconds:.1f} s, for {more:.0f} MB more memory")
            print(f"  Meanwhile a read took {median(waits):.0f} ms, and {max(waits):.0f} at worst.")
    print(f"Target of {TARGET:g} MB more: {'met' if more < TARGET else 'MISSED'}")
    return 0 if more < TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
