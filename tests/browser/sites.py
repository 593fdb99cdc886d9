"""The static site, built for real, on a host that knows nothing about it."""

import gzip
import json
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from tests.stacking import Clock, StackedRandom
from zeronine.tables import log

SUB_FOLDER = "games/maths & more"
TESTS = Path(__file__).parents[1]
STORED = """() => new Promise((resolve, reject) => {
    const request = indexedDB.open("zeronine");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
        const transaction = request.result.transaction("values");
        const store = transaction.objectStore("values");
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        transaction.oncomplete = () => {
            request.result.close();
            resolve(keys.result.map((key, place) => [key, values.result[place]]));
        };
    };
})"""


def stored(page):
    """All that is in the browser's database, by key."""
    return {key: json.loads(text) for key, text in page.evaluate(STORED)}


def stored_table(page, table_id):
    entries = [each for key, each in stored(page).items() if key.startswith(f"entry/{table_id}/")]
    return log.restore(entries)


def stacked(parts):
    """The same site, with a Python that asks its host for the time and the cards."""
    library = BytesIO(gzip.decompress(parts.files["library.bin"]))
    with ZipFile(library, "a") as archive:
        archive.write(TESTS / "browser" / "sitecustomize.py", "sitecustomize.py")
        for name in ("stacking.py", "home/contract.py"):
            archive.write(TESTS / name, f"tests/{name}")
        for package in ("tests", "tests/home"):
            archive.writestr(f"{package}/__init__.py", "")
    return replace(parts, files=parts.files | {"library.bin": gzip.compress(library.getvalue(), 1)})


class StaticHost(ThreadingHTTPServer):
    """It has as much of a `ThreadServer` as the tests of home use."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.rng, self.clock, self.pages = StackedRandom(), Clock(), []
        self.port = self.server_port
        self.folder = f"http://127.0.0.1:{self.port}/{SUB_FOLDER.replace(' ', '%20')}/"
        self.url = f"{self.folder}#"
        self.asked, self.spoil, self.for_the_contract = [], lambda path, body: body, False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def table(self, table_id):
        return stored_table(self.pages[0], table_id)

    def submit(self, table_id, command):
        send = """([address, command]) => document.documentElement.transport
            .request(address, 0, { method: "POST", body: JSON.stringify(command) })
            .then(response => response.json())"""
        return self.pages[0].evaluate(send, [f"#/t/{table_id}/commands", command._asdict()])["seq"]

    def only_run(self, game):
        values = stored(self.pages[0])
        [key] = [key for key in values if key.endswith(f"/run/{game}")]
        return values[key]

    def take(self, what):
        rng = self.rng
        if what == "cards":
            cards, rng.top_cards = rng.top_cards, []
            return cards
        if what == "face":
            return [rng.faces.pop(0)] if rng.faces else []
        return {
            "now": self.clock.now(),
            "monotonic": self.clock.monotonic(),
            "has_cards": bool(rng.top_cards),
            "has_faces": bool(rng.faces),
            "for_the_contract": self.for_the_contract,
        }

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, request, client_address):
        """A browser hangs up on what it no longer wants."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/stacked/"):
            self.send_response(200)
            self.send_header("cache-control", "no-store")
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(self.server.take(self.path.split("/")[2])).encode())
            return
        self.server.asked.append(self.path)
        del self.headers["if-modified-since"]  # A test replaces a site within the second.
        super().do_GET()

    def copyfile(self, source, destination):
        destination.write(self.server.spoil(self.path, source.read()))

    def log_message(self, *_):
        pass
