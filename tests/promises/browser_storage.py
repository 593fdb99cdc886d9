"""What the browser host stores, and what it shows from that.

When the format is raised, commit what this writes: python -m tests.promises.browser_storage FORMAT
"""

import asyncio
import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

from jinja2 import FileSystemLoader

from tests.clients import good_move
from tests.promises.seeing import READERS
from tests.promises.trail_story import LEFT_HALF_DONE, follow_the_trail
from tests.stacking import Clock, StackedRandom
from zeronine.offline.host import Asked, DeviceHost
from zeronine.offline.rendering import TEMPLATE_FOLDERS, renderer
from zeronine.offline.storage import MemoryStorage, Transaction

FOLDER = Path(__file__).with_name("browser_storage")


class Device:
    def __init__(self, values):
        self.storage = MemoryStorage()
        written = {key: json.dumps(value) for key, value in values.items()}
        asyncio.run(self.storage.commit(Transaction({}, written)))
        templates = renderer(FileSystemLoader(TEMPLATE_FOLDERS))
        self.host = DeviceHost(self.storage, templates, Clock(), StackedRandom())

    def ask(self, method, address, **asked):
        return asyncio.run(self.host.answer(Asked(method, address, **asked)))

    def json(self, address):
        return json.loads(self.ask("GET", address)["text"])

    def page(self, path):
        return self.ask("GET", f"#{path}")["text"]

    def step(self, path, fields):
        return json.loads(self.ask("POST", f"#{path}", body=json.dumps(fields))["text"])

    def play(self, game, moves):
        seats = [("seat", "fox"), ("seat", "greedy"), ("pace", "instant")]
        board = self.ask("POST", f"#/new/{game}", pairs=seats)["address"]
        for number in range(moves):
            if (view := self.json(f"{board}/view"))["over"]:
                break
            move = good_move(view) if number % 3 else {"action": view["actions"][-1]}
            body = json.dumps({"id": str(number), "prompt": view["prompt"]} | move)
            self.ask("POST", f"{board}/commands", body=body)

    def values(self):
        return {key: json.loads(text) for key, text in asyncio.run(self.storage.scan(""))}

    def seen(self):
        tables = [key.removeprefix("table/") for key in self.values() if key.startswith("table/")]
        views = {table: self.json(f"#/t/{table}/view") for table in tables}
        return {
            "games": {
                table: [view[name] for name in ("seq", "scores", "position", "over")]
                for table, view in views.items()
            },
            "continued": re.findall(r'href="#/t/(\w+)"', self.ask("GET", "#/")["text"]),
            "half done": [
                READERS[reader](SimpleNamespace(text=self.page(f"{path}?who=fox")))
                for path, reader in LEFT_HALF_DONE.items()
            ],
            "unit": self.ask("GET", "#/units/here")["address"],
            "saved": self.json("#/progress/fox/export"),
        }


if __name__ == "__main__":
    device = Device({})
    device.ask("POST", "#/who", pairs=[("animal", "fox")])
    device.play("get9", 200)
    device.play("zero-sum", 2)
    device.ask("GET", "#/puzzles/get9")
    follow_the_trail(device, "fox")
    device.ask("POST", "#/class-game", pairs=[("rules", "1.2")])
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{int(sys.argv[1])}.json").open("x") as file:
        json.dump({"values": device.values(), "seen": device.seen()}, file)
