"""The class against the bot."""

import pytest

from tests.classes import NAMES
from tests.clients import eventually, good_move
from tests.lessons import Projector, json_in
from zeronine.store import table_log

ADA, BEN, CLEO, DEV = NAMES[:4]
DEAL = [8, -6, 3, 2, 10, 10, 9, 9, -2, 7, 1, -9]


@pytest.fixture
def lesson(open_lesson_on_servers, servers):
    servers[0].rng.top_cards = list(DEAL)
    return open_lesson_on_servers(kind="together")


def test_different_answers_are_counted_without_names_and_one_is_played(lesson):
    projector = Projector(lesson.teacher, lesson)
    ada, ben, cleo, dev = (lesson.device(name) for name in NAMES[:4])
    ada.send("play", text="2 - 2")
    ada.send("play", text="8 - 6 - 2")
    ben.send("play", text="-2 -6 +8")
    assert "is 1" in cleo.send("play", text="3 - 2")["message"]
    cleo.send("play", text="2 - 2")
    dev.send("play", text="rude words")
    dev.send("draw")
    assert projector.answers() == {"[-2] +8 -6": 2, "[-2] +2": 1, "": 1}
    assert not any(text in projector.page().text for text in (*NAMES, "rude"))
    assert projector.view()["scores"] == [0, 0]

    assert projector.send("play", text="[-2] +2")["ok"]
    assert ada.view()["scores"] == [2, 0]
    turns = [lesson.room.turns_of(lesson.room.pupils[name].id) for name in NAMES[:5]]
    found = [[(turn["found"], len(turn["details"]["wrong"])) for turn in each] for each in turns]
    assert found == [[(3, 0)], [(3, 0)], [(2, 1)], [(0, 1)], []]


def test_an_answer_to_an_earlier_hand_is_not_listed_for_the_next(lesson):
    projector, ada = Projector(lesson.teacher, lesson), lesson.device(ADA)
    late = good_move(ada.view())
    ada.send("play", text="2 - 2")
    projector.move()
    lesson.room.server.clock.time += 10
    eventually(lambda: projector.view()["actions"])
    assert "moved on" in ada.client.post(f"{ada.api}/commands", json=late).json()["message"]
    assert projector.answers() == {}


def test_only_pupils_in_the_lesson_see_the_hand_and_none_can_move(lesson):
    ada = lesson.device(ADA)
    assert lesson.device().client.get(ada.api).status_code == 401
    assert ada.client.get(f"/api/tables/{ada.api.rsplit('/', 1)[1]}").status_code == 401
    assert not json_in(ada.page(), "given")["view"]["coach"]


@pytest.mark.parametrize("preset", ["zero-sum:2", "get9:2"])
def test_it_is_played_to_the_end_and_again_with_no_pupils_at_all(open_lesson, preset):
    lesson = open_lesson([], kind="together", preset=preset)
    projector, server = Projector(lesson.teacher, lesson), lesson.room.server
    table = lesson.state.groups[0].table
    while not server.table(table).over:
        if not projector.move():
            server.clock.time += 10
            server.run(server.site.tables.make_due_moves(table))
    lesson.order("again", table)
    assert projector.view()["held"] == [1]


def test_the_projector_counts_who_is_ready_and_never_more_answers_than_pupils(open_lesson):
    lesson = open_lesson(kind="together", preset="get9:2")
    projector, devices = Projector(lesson.teacher, lesson), [lesson.device(n) for n in (ADA, BEN)]
    assert "2 pupils are ready" in projector.page().text
    projector.move()
    for device in devices:
        device.send("pass")
    lesson.order("left", BEN)
    assert "2 of 2 have answered" in projector.page().text


def test_the_classs_own_game_is_deleted_with_the_class(lesson):
    table = lesson.state.groups[0].table
    lesson.room.server.run(lesson.room.server.site.retention.delete_class(lesson.room.id))
    assert lesson.room.read(lambda db: table_log.read_entries(db, table, 0)) == []


def test_the_classs_own_game_is_in_its_export(lesson):
    games = lesson.teacher.get(f"{lesson.room.path}/export").json()["games"]
    assert [game["id"] for game in games] == [lesson.state.groups[0].table]
