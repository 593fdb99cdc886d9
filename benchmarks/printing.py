"""How long a kit takes, and a class's personal worksheets.

Run `python benchmarks/printing.py`. The exit status is 1 if a target is missed.

A kit is timed as a whole command, with Python's start. Worksheets are timed over HTTP, as a new
server's first job, so the time includes starting a worker and building the puzzle tables.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.classes import Classroom
from tests.servers import ThreadServer
from zeronine.core.json_object import Json
from zeronine.games import GAMES
from zeronine.store import learners
from zeronine.tutor.comebacks import comebacks_of
from zeronine.tutor.turns import Tries, summarise

ROUNDS, PUPILS = 5, 35
KIT_TARGET, SHEETS_TARGET = 2.0, 5.0
KITS = ("zero-sum", "get9", "get9 --backs --cards number-line")
# The level of Get 9 that was played, and each child's turns on which nothing was found.
CLASSES = (("beginner", 3), ("advanced", 1), ("advanced", 20))


def kit_seconds(arguments: str) -> float:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "zeronine", "print", "kit", *arguments.split()]
        started = time.perf_counter()
        subprocess.run([*command, "-o", f"{folder}/kit.pdf"], check=True, capture_output=True)
        return time.perf_counter() - started


def missed_turn(level: str, rng: Random) -> Json:
    game = GAMES["get9"]
    rules = game.menu.rules_of_level(level)
    while True:
        dice = "".join(rng.choice(die.replace("_", "")) for die in game.rulebook.dice(rules))
        view = game.rulebook.view_of(
            rules, {"hand": rng.sample(game.rulebook.deck(rules, 2), 9), "dice": dice}
        )
        if next(view.plays(), None):
            return summarise(game, rules, view, "turn", [], Tries())


def sheets_seconds(level: str, misses: int) -> float:
    rng = Random(1)
    with TemporaryDirectory() as folder, ThreadServer.on_sqlite(Path(folder)) as server:
        room = Classroom(server, [f"Pupil {number}" for number in range(PUPILS)])
        turns = [
            missed_turn(level, rng) | {"learner": pupil.id, "at": at}
            for pupil in room.pupils.values()
            for at in range(misses)
        ]
        room.write(lambda db: learners.add_turns(db, turns, comebacks_of(turns)))
        with room.client() as client:
            started = time.perf_counter()
            client.get(f"{room.path}/report/worksheets", timeout=120).raise_for_status()
            return time.perf_counter() - started


def meets(target: float, label: str, measure: Callable[..., float], *arguments: object) -> bool:
    times = [measure(*arguments) for _ in range(ROUNDS)]
    print(f"{label}: {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})", flush=True)
    return median(times) < target


if __name__ == "__main__":
    met = [meets(KIT_TARGET, f"kit {kit}", kit_seconds, kit) for kit in KITS]
    for level, misses in CLASSES:
        label = f"{PUPILS} worksheets, {level}, {misses} missed"
        met.append(meets(SHEETS_TARGET, label, sheets_seconds, level, misses))
    sys.exit(not all(met))
