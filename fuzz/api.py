"""Runs schemathesis against a server of its own: `python -m fuzz.api [--postgres] [--seed N]`."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.postgres import Postgres
from tests.servers import ThreadServer, clean_environment
from zeronine.store.postgres import PostgresDatabase
from zeronine.store.sqlite import SqliteDatabase

_FOLDER = Path(__file__).parent


class Outcome(NamedTuple):
    passed: bool
    report: str
    answers: Counter[tuple[str, str, int]]  # By method, route and status.


def fuzz_api(database, folder, *, examples, seed, phases="coverage,fuzzing"):
    with ThreadServer(database, long_poll_seconds=0.01) as server:
        command = [sys.executable, "-m", "schemathesis.cli"]
        command += ["--config-file", _FOLDER / "schemathesis.toml"]
        command += ["run", f"{server.url}/openapi.json", "--report-har-path", "requests.har"]
        command += ["--max-examples", str(examples), "--seed", str(seed), "--phases", phases]
        settings = clean_environment(
            SCHEMATHESIS_HOOKS=str(_FOLDER / "seating.py"), no_proxy="127.0.0.1", PYTHONUTF8="1"
        )
        settings["PYTHONPATH"] = os.pathsep.join([str(_FOLDER.parent), *sys.path])
        run = subprocess.run(
            command, cwd=folder, env=settings, capture_output=True, encoding="utf-8", check=False
        )
    return Outcome(run.returncode == 0, run.stdout + run.stderr, _answers(folder / "requests.har"))


def _answers(file):
    entries = json.loads(file.read_text("utf-8"))["log"]["entries"] if file.exists() else []
    return Counter(
        (
            entry["request"]["method"],
            re.sub("(?<=/tables/)[^/]+", "T", urlsplit(entry["request"]["url"]).path),
            entry["response"]["status"],
        )
        for entry in entries
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--examples", type=int, default=500, help="for each route")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        if asked.postgres:
            postgres = Postgres()
            cleanup.callback(postgres.remove)
            database = PostgresDatabase(postgres.new_database())
        else:
            database = SqliteDatabase(folder / "zeronine.sqlite3")
        outcome = fuzz_api(database, folder, examples=asked.examples, seed=asked.seed)
    print(outcome.report)
    for answer, times in sorted(outcome.answers.items()):
        print(f"{times:6}", *answer)
    return int(not outcome.passed)


if __name__ == "__main__":
    sys.exit(main())
