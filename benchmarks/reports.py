"""How long the class report takes over HTTP, for a year of lessons.

Run `python benchmarks/reports.py`. The exit status is 1 if the target is missed.

Simulated children play the real games to fill the database. Each round starts a new server, so its
first report finds no cache of the server's filled. Meanwhile another connection keeps asking
for a small file, to show how long the event loop is held up.
"""

import argparse
import secrets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from processes import reporting_noise, zeronine_on

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.simulated import Child, play_lesson
from zeronine.core.clock import A_DAY
from zeronine.core.json_object import Json
from zeronine.games import GAMES
from zeronine.store import classes, learners, lessons, pupils, teachers
from zeronine.store.database import Database
from zeronine.store.location import open_database
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tables.seats import holder_of
from zeronine.web.assets import static_url
from zeronine.web.teach.access import COOKIE

TARGET = 500.0  # Milliseconds, for the first report that a server makes.
PUPILS, LESSONS, TURNS, DAYS = 35, 100, 20, 280
DIFFERENT_LESSONS = 12  # The rest repeat these, with the pupils changed round.


def played(number: int, rng: Random) -> tuple[Plan, list[list[Json]]]:
    """A lesson's plan, and `TURNS` turns for each pupil."""
    game = list(GAMES.values())[number % len(GAMES)]
    plan = Plan(
        "pairs", game.name, game.rulebook.write_rules(game.menu.rules_at(1 + number // 2 % 5))
    )
    slips = list(game.coach.slip_titles)
    children = [Child(str(n), rng.random(), tuple(rng.sample(slips, 2))) for n in range(PUPILS + 1)]
    turns: dict[str, list[Json]] = {child.id: [] for child in children}
    while min(map(len, turns.values())) < TURNS:
        for turn in play_lesson(plan, children, str(rng.random())):
            turns[turn["learner"]].append(turn)
    return plan, [some[:TURNS] for some in turns.values()][:PUPILS]


def fill(database: Database, token: str) -> str:
    rng, now = Random(1), time.time()
    different = [played(number, rng) for number in range(DIFFERENT_LESSONS)]
    teacher_id, class_id, station = (secrets.token_hex(10) for _ in range(3))
    listed = [
        pupils.Pupil(secrets.token_hex(10), class_id, f"Pupil {number}", animal)
        for number, animal in zip(range(PUPILS), cycle(PUPIL_ANIMALS))
    ]
    with database.writing() as db:
        teachers.add(db, teachers.Teacher(teacher_id, teacher_id), teacher_id, "no password", now)
        teachers.sign_in(db, teacher_id, holder_of(token), now + A_DAY)
        classes.add(db, classes.Class(class_id, teacher_id, "A year", station, True, now))
        pupils.add(db, listed, now)
        for number, (plan, turns) in zip(range(LESSONS), cycle(different)):
            at = now - (1 - number / LESSONS) * DAYS * A_DAY
            lesson = Lesson(secrets.token_hex(10), plan, "ended")
            lessons.add(
                db, lessons.StoredLesson(lesson.id, class_id, None, 1, at, at, at, lesson.to_json())
            )
            rng.shuffle(listed)
            # Pupils' turns lie mixed together on disk, as they do when a class plays at once.
            mixed = [
                theirs[go] | {"learner": pupil.id, "lesson": lesson.id, "at": at + 60 * go}
                for go in range(TURNS)
                for pupil, theirs in zip(listed, turns, strict=True)
            ]
            learners.add_turns(db, mixed)
    return class_id


def milliseconds(port: int, path: str, token: str = "") -> float:
    connection, began = HTTPConnection("127.0.0.1", port), time.perf_counter()
    cookies = f"{COOKIE}={token}; zeronine_zone=America/New_York:-300"
    connection.request("GET", path, headers={"cookie": cookies, "accept-encoding": "gzip"})
    response = connection.getresponse()
    response.read()
    connection.close()
    if response.status != 200:
        sys.exit(f"{path} answered {response.status}.")
    return 1000 * (time.perf_counter() - began)


def one_round(storage: list[str], path: str, token: str) -> tuple[float, float, float]:
    """The first report, the second, and the longest wait for a small file during the first."""
    with zeronine_on(storage) as server, ThreadPoolExecutor(1) as thread:
        small, waits = static_url("icon.svg"), []
        milliseconds(server.port, small)
        first = thread.submit(milliseconds, server.port, path, token)
        while not first.done():
            waits.append(milliseconds(server.port, small))
            time.sleep(0.02)
        return first.result(), milliseconds(server.port, path, token), max(waits)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--database", help="the URL of a PostgreSQL database to write to")
    options, token = parser.parse_args(), secrets.token_urlsafe(24)
    with TemporaryDirectory(prefix="benchmark-") as folder:
        database = open_database(Path(folder), options.database)
        path = f"/teach/classes/{fill(database, token)}/report"
        database.close()
        storage = ["--database", options.database] if options.database else ["--data", folder]
        print(f"{PUPILS} pupils, {LESSONS} lessons, {PUPILS * LESSONS * TURNS:,} turns (ms)")
        print(f"  {'':32}{'median':>8}{'best':>8}{'worst':>8}")
        with reporting_noise():
            rounds = [one_round(storage, path, token) for _ in range(options.rounds)]
            titles = ("A new server's first report", "Its second", "Longest wait for a small file")
            for title, times in zip(titles, zip(*rounds, strict=True), strict=True):
                print(f"  {title:32}{median(times):8.0f}{min(times):8.0f}{max(times):8.0f}")
    met = median(first for first, _, _ in rounds) < TARGET
    print(f"Target of {TARGET:g} ms for the median first report: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
