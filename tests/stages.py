"""Works a round over HTTP, from the page that a pupil's device is on."""

import re
from html import unescape
from uuid import uuid4

from tests.lessons import json_in
from zeronine.store import awards, practice
from zeronine.tutor.puzzles import hint_start
from zeronine.tutor.rounds import Round
from zeronine.tutor.trail.courses import StageCourse
from zeronine.tutor.trail.route import STAGES


class StageBoard:
    """Each step takes a moment, since an award is known by the time of its turn."""

    def __init__(self, room, name, client, page):
        self.room, self.name, self.client, self.page = room, name, client, page
        self.given = json_in(page, "given")
        self.steps = unescape(re.search('data-steps="(.*?)"', page.text)[1])
        self.title = unescape(re.search('<h1 class="title">(.*?)</h1>', page.text)[1])
        self.stage = next(stage for stage in STAGES.values() if str(stage.title) == self.title)

    @classmethod
    def in_lesson(cls, device, name):
        return cls(device.lesson.room, name, device.client, device.page())

    def send(self, step, **fields):
        self.room.server.clock.time += 0.01
        sent = {"step": step, "number": self.given["number"], "id": uuid4().hex}
        answer = self.client.post(self.steps, json=sent | fields)
        if answer.is_success and step != "hint":
            self.given = answer.json()
        return answer

    def solve(self):
        while not self.given["done"]:
            self.send("answer", answer=self._right_answer()).raise_for_status()

    def do(self, count, *, hints=False):
        """So many steps, ending on the next one or on the look back."""
        for _ in range(count):
            if hints and self.given["round"]["role"] != "example":
                self.send("hint", rung=1).raise_for_status()
            self.solve()
            self.send("next").raise_for_status()
        return self

    def finish(self, *, hints=False):
        return self.do(self.given["round"]["length"] - self.given["round"]["place"], hints=hints)

    @property
    def ways(self):
        return {way["label"]: way["href"] for way in self.given["look_back"]["ways"]}

    def follow(self, label):
        return StageBoard(self.room, self.name, self.client, self.client.get(self.ways[label]))

    def _right_answer(self):
        course, pupil = StageCourse(self.stage), self.room.pupils[self.name].id
        key = "lesson:stage" if self.steps.startswith("/l/") else course.key
        stored = self.room.read(lambda db: practice.practice_of(db, pupil, key))
        run = Round.from_json(course, stored | {"name": course.name}).run
        (rules, view), puzzle = run.rules_and_view(run.attempt), run.attempt.puzzle
        play = hint_start(run.game, rules, puzzle, run.attempt.found)
        if puzzle.kind == "gap":
            return next(str(c) for c in puzzle.choices if view.judge(puzzle.filled(c)) == play)
        return play and str(play)


def stars_of(room, name):
    """By the key of each stage."""
    scores = awards_in(room, name)
    return {key[6:]: score for key, score in scores.items() if key.startswith("stage:")}


def awards_in(room, name):
    pupil = room.pupils[name].id
    return room.read(lambda db: awards.best(db, [pupil]))[pupil]
