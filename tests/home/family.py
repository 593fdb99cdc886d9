"""One device's children, using `home/` directly on the memory adapters."""

import asyncio
import json
from pathlib import Path

from tests.clients import good_move
from tests.stacking import Clock, StackedRandom
from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.choices import Choices
from zeronine.home.visitor import Visitor
from zeronine.offline.jobs import InlineJobs
from zeronine.offline.learners import DeviceLearners
from zeronine.offline.preferences import LoadedPreferences
from zeronine.offline.storage import MemoryStorage
from zeronine.offline.table_log import DeviceTableLog
from zeronine.tables.commands import Command
from zeronine.tables.view import position_view

# Seat 0 has just 8 − 6 − 2.
DEAL = [3, 8, -6, 9, 1, 1, 4, 4, -2, 7, 7, 10]

# Saved by that release: both games, a team, misses, a finished puzzle and one that is begun.
SAVED_FILES = Path(__file__).parents[1] / "promises" / "saved_files"
REAL_FILE = (SAVED_FILES / "0.1.0" / "fox.json").read_bytes()


class Family:
    def __init__(self):
        self.clock, self.rng, self.storage = Clock(), StackedRandom(), MemoryStorage()
        adapters = (DeviceTableLog(self.storage), DeviceLearners(self.storage), InlineJobs())
        self.home = Home(*adapters, None, self.clock, self.rng)
        self.preferences = LoadedPreferences()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete

    @property
    def visitor(self):
        return Visitor("tablet", self.preferences, self.run(self.home.animals.on_device("tablet")))

    def tap(self, animal):
        self.run(self.home.animals.pick(self.visitor, animal))

    def deal(self):
        """A game of Zero-Sum, with the fox to move."""
        self.rng.top_cards = list(DEAL)
        choices = Choices.read(GAMES["zero-sum"], [("seat", "fox"), ("seat", "person")])
        return self.run(self.home.playing.begin(self.visitor, choices))

    def view(self, table):
        return self.home.tables.view(self.run(self.home.tables.room(table)), "tablet")

    def command(self, table, action, text=None):
        view = self.view(table)
        return Command(
            "tablet", f"{view['seq']} {text}", view["prompt"], action, text, view["seat"]
        )

    def move(self, table, action, text=None):
        return self.run(self.home.tables.submit(table, self.command(table, action, text)))

    def practice(self, game="zero-sum", animal="fox"):
        visitor = self.visitor
        return self.home.puzzles.of(visitor, visitor.learners[animal], GAMES[game])

    def solve(self, run, animal="fox"):
        view = position_view(run.game, *run.rules_and_view(run.attempt), animal)
        answer = good_move(view)["text"]
        return self.run(self.practice(run.game.name, animal).answer(run.number, "a", answer))

    def progress(self):
        return self.run(self.home.animals.progress(self.visitor.learner))

    def open(self, content, whose=None):
        """A saved file's bytes, or its JSON."""
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.run(self.home.importing.open_file(self.visitor, content, whose))

    def stored(self):
        return self.run(self.storage.scan("")), dict(self.preferences.values)

    def saved(self, animal="fox"):
        async def whole(chunks):
            return b"".join([chunk async for chunk in chunks])

        return json.loads(self.run(whole(self.home.animals.saved_file(self.visitor, animal))))
