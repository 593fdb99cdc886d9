"""Real servers for tests: on a thread, where a test can reach inside, or as a process."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import threading

from tests.stacking import Clock, StackedRandom
from zeronine.home.upkeep import Upkeep
from zeronine.store import learners, practice
from zeronine.store.sqlite import SqliteDatabase
from zeronine.store.store import Store
from zeronine.web.server import Server
from zeronine.web.site import Site

PATIENCE = 120  # Seconds. WebKit needs 30 to start Python while other tests run.


class ThreadServer:
    def __init__(self, database, *, port=0, clock=None, **site_options):
        self.rng = StackedRandom()
        self.clock = clock or Clock()
        self.site = Site(Store(database), clock=self.clock, rng=self.rng, **site_options)
        listener = socket.create_server(("127.0.0.1", port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        ready = threading.Event()

        def started():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(self.site, started)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)

    @classmethod
    def on_sqlite(cls, folder, **options):
        return cls(SqliteDatabase(folder / "zeronine.sqlite3"), **options)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def table(self, table_id):
        return self.run(self.site.tables.room(table_id)).table

    def submit(self, table_id, command):
        return self.run(self.site.tables.submit(table_id, command))

    def only_run(self, game):
        """The run of puzzles of the only learner that there is."""

        def read(db):
            [learner] = db.execute(learners.learners.select()).all()
            return practice.practice_of(db, learner.id, game)

        return self.run(self.site.store.read(read))

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def another_upkeep(server, jobs=None):
    """One that has looked at nothing yet, as a server's is when it starts."""
    site = server.site
    return Upkeep(site.tables, site.log, jobs or site.workers, site.clock, site.rng)


def zeronine_command(*arguments):
    return [sys.executable, "-m", "zeronine", *map(str, arguments)]


def clean_environment(**settings):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("ZERONINE_")}
    return kept | settings


class ProcessServer:
    def __init__(self, command, **popen):
        popen.setdefault("env", clean_environment())
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **popen
        )
        self.output = ""
        while "Ctrl-C" not in self.output:
            line = self.process.stdout.readline()
            assert line, self.output
            self.output += line
        self.url, port = re.search(r"ready at (http://[^/]+:(\d+))", self.output).groups()
        self.port = int(port)

    @classmethod
    def serving(cls, *arguments, port=0, **popen):
        return cls(zeronine_command("serve", "--no-browser", "--port", port, *arguments), **popen)

    def stop(self, *, kill=False):
        if not self.process.stdout.closed:
            self.process.kill() if kill else self.process.terminate()
            self.output += self.process.communicate(timeout=PATIENCE)[0]
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
