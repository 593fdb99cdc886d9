"""Teaches a unit's lesson over HTTP, and answers its hands from a pupil's device."""

import re
from html import unescape
from uuid import uuid4

from tests.lessons import OpenLesson, json_in
from zeronine.tutor.units.steps import UNIT_STEPS


class UnitLesson(OpenLesson):
    """`UnitLesson(room, step="1.1:ticket")`. A check's step is "1:before" or "1:after"."""

    def open(self, step=None, **form):
        """With no `step`, it is a change of activity."""
        if step is None:
            return super().open(**form)
        return self._follow(self.teacher.post(f"{self.room.path}/units", data={"step": step}))

    def go_to(self, step):
        return self._follow(self.teacher.post(f"{self.board}/step", data={"step": step}))

    def next_step(self):
        """By the live board's main button."""
        page = self.teacher.get(self.board).text
        return self.go_to(re.search(r'class="button main" name="step" value="(.*?)"', page)[1])

    def offered(self):
        """The key of each play that she can pick for the discussion, by how it is written."""
        page = self.teacher.get(self.board).text
        found = re.findall(r'(?s)name="play" value="(\w+)".*?<b>(.*?)</b>', page)
        return {unescape(written): key for key, written in found}

    def projector(self):
        return self.teacher.get(f"{self.board}/projector")

    def _follow(self, board):
        self.board = board.raise_for_status().url.path
        self.id = self.board.rsplit("/", 1)[1]
        self.page = f"/l/{self.id}"
        return board


def right_answers(hand):
    """What to send to solve it."""
    if hand.kind == "gap":
        puzzle = hand.single.puzzle
        fits = (c for c in puzzle.choices if hand.view.judge(puzzle.filled(c)) in hand.answers)
        return [str(next(fits))]
    return [str(play) for play in hand.answers][: None if hand.kind == "all" else 1] or [None]


def wrong_answer(hand):
    if hand.kind != "gap":
        return "99 + 98"
    puzzle = hand.single.puzzle
    misfits = (c for c in puzzle.choices if hand.view.judge(puzzle.filled(c)) not in hand.answers)
    return str(next(misfits))


class HandBoard:
    """The warm-up or the question that a device is at."""

    def __init__(self, device):
        self.device, self.page = device, device.page()
        self.given = json_in(self.page, "given")
        self.steps = unescape(re.search('data-steps="(.*?)"', self.page.text)[1])
        self.place = self.given["round"]["place"]
        self.hand = UNIT_STEPS[device.lesson.state.plan.unit_step].hands[self.place]

    def send(self, step, **fields):
        self.device.lesson.room.server.clock.time += 0.01
        sent = {"step": step, "number": self.given["number"], "id": uuid4().hex}
        return self.device.client.post(self.steps, json=sent | fields)

    def answer(self, text):
        return self.send("answer", answer=text).raise_for_status().json()["reply"]

    def miss(self):
        reply = self.answer(wrong_answer(self.hand))
        assert not reply["right"]
        return reply

    def solve(self):
        for text in right_answers(self.hand):
            assert self.answer(text)["right"]

    def skip(self):
        self.send("next").raise_for_status()


def work(device, *ways):
    """One way for each hand in turn, such as "solve", "miss solve", "miss skip" or "skip"."""
    for way in ways:
        board = HandBoard(device)
        for move in way.split():
            getattr(board, move)()
    return device
