"""Reads a lesson's figures off its pages and files, and works its puzzles."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace
from uuid import uuid4

from tests.lessons import json_in
from zeronine.games import GAMES
from zeronine.store import practice
from zeronine.tutor import puzzles
from zeronine.tutor.practice import Attempt, Run
from zeronine.tutor.puzzles import Puzzle

COLUMNS = {
    "plays": "Plays found",
    "steals": "Steals",
    "found": "Turns with a play found",
    "chances": "Turns that had a play",
    "hints": "Goes with a hint",
    "puzzles": "Puzzles practised",
    "solved": "Puzzles solved",
    "skipped": "Puzzles skipped",
    "unfinished": "Goes left unfinished",
}


def report(lesson, ending="", **query):
    path = f"{lesson.room.path}/report{ending}"
    return lesson.teacher.get(path, params={"lesson": lesson.id} | query)


def csv_rows(lesson, **query):
    return {row["Pupil"]: row for row in rows_of(report(lesson, ".csv", **query))}


def in_csv(lesson, name, **query):
    """The figures that are not 0."""
    row = csv_rows(lesson, **query)[name]
    return +Counter({figure: int(row[column]) for figure, column in COLUMNS.items()})


def words_of(page):
    return " ".join(re.sub("<.*?>", " ", page.text).split())


def totals_on(lesson, page=""):
    text = words_of(lesson.teacher.get(lesson.board + page))
    found = re.findall(r"(\d+) (?:plays?|puzzles?) (found together|found|solved)", text)
    return {figure: int(number) for number, figure in found}


def ask_hint(device, rung, **more):
    view, link = device.view(), json_in(device.page(), "given")["links"]["hint"]
    wanted = {"rung": rung, "prompt": view["prompt"], "seat": view["seat"], **more}
    device.client.post(link, json=wanted).raise_for_status()


def puzzle_step(device, action, **fields):
    given = json_in(device.page(), "given")
    which = {"number": given["number"], "animal": given["view"]["seats"][0]["animal"]}
    return device.client.post(f"{device.place}/{action}", json=which | fields)


def answer(device, text):
    return puzzle_step(device, "answer", id=uuid4().hex, answer=text).json()["reply"]


def set_puzzle(device, name, hand, kind="steal"):
    """Put a Get 9 puzzle for a minus die in place of the one that they have."""
    device.page()
    room, game = device.lesson.room, GAMES["get9"]
    rules = game.rulebook.write_rules(game.menu.rules_at(2))
    attempt = Attempt(Puzzle(kind, {"hand": hand, "dice": "-"}, 0.5), rules)

    def put(db):
        run = Run.from_json(game, practice.practice_of(db, room.pupils[name].id, "get9"))
        run = replace(run, number=run.number + 1, attempt=attempt)
        practice.keep_practice(db, room.pupils[name].id, "get9", run.to_json())

    room.write(put)


def figures(page, pupil_id):
    row = re.search(rf'data-pupil="{pupil_id}".*?</tr>', page.text, re.DOTALL)[0]
    return {name: int(n) for name, n in re.findall(r'data-figure="(\w+)">(\d+)<', row)}


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def solve_one(room, device, name):
    """Answer the puzzle on this device rightly, and move on to the next."""
    game, pupil = device.lesson.state.plan.game, room.pupils[name]
    while True:
        run = Run.from_json(
            game, room.read(lambda db: practice.practice_of(db, pupil.id, game.name))
        )
        step, url = {"number": run.number, "animal": pupil.animal}, f"/puzzles/{game.name}"
        if run.attempt.done:
            return device.client.post(f"{url}/next", json=step).json()
        puzzle = run.attempt.puzzle
        right = list(
            map(str, puzzles.answers(game, game.rulebook.read_rules(run.attempt.rules), puzzle))
        )
        if puzzle.kind == "gap":
            view = game.rulebook.view_of(
                game.rulebook.read_rules(run.attempt.rules), puzzle.position
            )
            right = [str(c) for c in puzzle.choices if str(view.judge(puzzle.filled(c))) in right]
        answer = next((text for text in right if text not in run.attempt.found), None)
        sent = {"id": f"{run.number} {answer}", "answer": answer}
        assert device.client.post(f"{url}/answer", json=step | sent).json()["reply"]["right"]
