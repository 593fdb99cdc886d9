"""The progress page says only what was done."""

import re

import pytest
from sqlalchemy import select

from tests.clients import http
from tests.turns import go
from tests.web.test_learning import deal, given, send
from zeronine.home.saved_file import read_saved_file
from zeronine.store import learners, schema
from zeronine.tutor.turns import digest_of, ended_as


@pytest.fixture
def fox(server):
    with http(server.url, follow_redirects=True) as client:
        client.post("/who", data={"animal": "fox"})
        yield client


def said(fox):
    counts = "".join(re.findall(r'(?s)<ul class="counts">(.*?)</ul>', fox.get("/progress").text))
    return re.findall(r"<li data-read>(.*?)</li>", counts)


def test_a_puzzle_that_is_only_skipped_is_not_practised(fox):
    first = given(fox.get("/puzzles/zero-sum"))["number"]
    for number in range(first, first + 6):
        which = {"number": number, "animal": "fox"}
        if number == first:
            fox.post("/puzzles/zero-sum/hint", json=which | {"rung": 1}).raise_for_status()
        assert fox.post("/puzzles/zero-sum/next", json=which).json()["number"] == number + 1
    assert said(fox) == ["Practised 1 puzzle."]


def test_a_turn_with_no_play_made_is_not_called_a_find(server, fox):
    send(fox, *deal(server, fox), action="draw")
    assert said(fox) == ["Looked for a play in 1 turn."]


def test_a_play_that_a_hint_gave_away_is_said_to_be_one(server, fox):
    table, view = deal(server, fox)
    fox.post(f"/t/{table}/hint", json={"seat": 0, "prompt": view["prompt"], "rung": 5})
    send(fox, table, view, action="play", text="8-6-2")
    assert said(fox) == [
        "Found a play in the only turn that had one.",
        "Found the biggest play 1 time.",
        "A hint showed the answer 1 time.",
    ]


def test_steals_and_solved_puzzles_are_told(server, fox):
    store = server.site.store
    learner = server.run(store.read(lambda db: db.scalar(select(schema.learners.c.id))))
    turns = [go(kind="steal"), go(kind="puzzle"), ended_as(go(kind="puzzle"), "skipped")]
    theirs = [turn | {"learner": learner, "at": server.clock.now()} for turn in turns]
    server.run(store.write(lambda db: learners.add_turns(db, theirs)))
    assert said(fox) == [
        "Practised 2 puzzles.",
        "Solved 1 puzzle.",
        "Made 1 steal.",
    ]


def test_a_skipped_puzzle_is_the_same_turn_in_a_saved_file(fox):
    which = {"number": given(fox.get("/puzzles/zero-sum"))["number"], "animal": "fox"}
    fox.post("/puzzles/zero-sum/hint", json=which | {"rung": 1})
    fox.post("/puzzles/zero-sum/next", json=which)
    file = fox.get("/progress/fox/export")
    [turn], [opened] = file.json()["turns"], read_saved_file(file.content).turns
    assert turn["details"]["ending"] == "skipped"
    assert opened.digest == digest_of(turn)


@pytest.mark.parametrize(
    ("rungs", "words"),
    [
        ([5], "Solved 1 puzzle after a hint showed the answer."),
        ([5, 4, 0], "Solved 3 puzzles. A hint showed the answer to 1 of them."),
    ],
)
def test_a_puzzle_whose_answer_was_shown_is_said_to_be_one(server, fox, rungs, words):
    store = server.site.store
    learner = server.run(store.read(lambda db: db.scalar(select(schema.learners.c.id))))
    placed = {"learner": learner, "at": server.clock.now()}
    turns = [go(kind="puzzle", hints=rung) | placed for rung in rungs]
    server.run(store.write(lambda db: learners.add_turns(db, turns)))
    assert re.findall(r"<li data-read>(.*?)</li>", fox.get("/progress").text)[-1] == words
