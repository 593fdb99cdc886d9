import re

import pytest

from tests.classes import NAMES
from tests.lessons import json_in
from zeronine.classroom.lessons.tiles import IDLE_SECONDS

ADA, BEN, CLEO, DEV = NAMES[:4]
WITH_A_PLAY = [8, -6, 3, 5, 4, -4, 2, -3, -2, 7, 1, -9]


def two_tables(lesson):
    """The device that is to move at each table, by name."""
    devices = {name: lesson.device(name) for name in NAMES[:4]}
    lesson.order("start")
    movers = [name for name in lesson.statuses() if devices[name].view()["actions"]]
    return {name: devices[name] for name in movers}


def test_a_pupil_who_is_stuck_comes_first_with_what_they_tried(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    (_, _), (name, device) = two_tables(lesson).items()
    device.send("play", text="<b>1 + 1")
    assert lesson.statuses()[name] == "working"
    device.send("play", text="2 + 2")
    assert next(iter(lesson.statuses().items())) == (name, "stuck")
    assert "Tried: &lt;b&gt;1 + 1; 2 + 2" in lesson.teacher.get(lesson.board).text


def test_a_pupil_who_does_nothing_is_idle_but_not_for_time_spent_paused(open_lesson):
    lesson = open_lesson()
    devices, server = {name: lesson.device(name) for name in NAMES[:4]}, lesson.room.server
    lesson.order("start")
    movers = [name for name, device in devices.items() if device.view()["actions"]]

    def statuses_after(seconds):
        server.clock.time += seconds
        for device in devices.values():  # Or a partner who seems offline gives way to a bot.
            device.client.get(f"{lesson.page}/orders")
        return {lesson.statuses()[name] for name in movers}

    lesson.order("pause")
    assert statuses_after(5 * IDLE_SECONDS) == {"waiting"}
    lesson.order("resume")
    assert statuses_after(IDLE_SECONDS - 1) == {"working"}
    assert statuses_after(1) == {"idle"}


def test_giving_up_on_plays_turn_after_turn_is_being_stuck(open_lesson):
    lesson = open_lesson()
    shared = lesson.device(ADA, BEN)
    lesson.room.server.rng.top_cards = list(WITH_A_PLAY)
    lesson.order("start")
    for stuck in (0, 0, 1, 2):
        assert shared.send("draw", seat=shared.view()["seat"])["ok"]
        assert list(lesson.statuses().values()).count("stuck") == stuck


def test_looking_in_shows_no_hidden_card_and_allows_no_move(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    device = next(iter(two_tables(lesson).values()))
    page = lesson.teacher.get(f"{lesson.board}/tables/{device.place.removeprefix('/t/')}")
    api = json_in(page, "given")["links"]["api"]
    view = lesson.teacher.get(api).json()
    assert (view["seat"], view["position"]["hand"], view["actions"]) == (None, [], [])
    assert view["position"]["row"] == device.view()["position"]["row"]
    move = {"id": "1", "prompt": view["prompt"], "action": "draw"}
    assert lesson.teacher.post(f"{api}/commands", json=move).status_code == 401


def test_a_teacher_cannot_look_in_on_another_lessons_table_through_her_own(open_lesson):
    mine, theirs = open_lesson(), open_lesson()
    table = next(iter(two_tables(theirs).values())).place.removeprefix("/t/")
    assert mine.teacher.get(f"{mine.board}/tables/{table}/view").status_code == 404


def test_the_projector_shows_the_class_total_and_no_names_during_play(open_lesson):
    lesson = open_lesson()
    shared = lesson.device(ADA, BEN)
    lesson.order("start")
    while shared.move():
        pass
    table, page = lesson.table_of(ADA), lesson.teacher.get(f"{lesson.board}/projector").text
    plays = sum(move.action == "play" for move in table.moves)
    assert re.search(rf"\b{plays} plays found", page)
    assert f"with {sum(table.state.scores)} cards" in page
    assert ADA not in page


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"preset": "chess:1"}, "Choose a game"),
        ({"preset": "get9:own", "level": "expert"}, "level"),
        ({"kind": "puzzles", "preset": "get9:1", "topic_get9": "nonsense"}, "That topic"),
        ({"pairing": "hand", "table": "1"}, "Table 1 has 7 pupils"),
        ({"pairing": "hand", "table": "one"}, "whole number"),
    ],
)
def test_a_plan_that_cannot_be_had_is_explained_and_the_form_keeps_it(open_lesson, fields, words):
    lesson = open_lesson()
    numbers = {
        f"table_{pupil.id}": fields.get("table", "") for pupil in lesson.room.pupils.values()
    }
    form = {"preset": "get9:3", "read": "on"} | fields | numbers
    page = lesson.teacher.post(f"{lesson.room.path}/lesson", data=form)
    assert page.status_code == 422
    assert words in re.search(r'role="alert">(.*?)</p>', page.text)[1]
    assert 'name="read" checked' in page.text
    assert lesson.state.stage == "gathering"


def test_the_form_starts_as_the_last_lesson_was_unless_a_link_asks_otherwise(open_lesson):
    lesson = open_lesson(preset="get9:4", pairing="level")

    def ticked(query=""):
        page = lesson.teacher.get(f"{lesson.room.path}/lesson{query}").text
        return set(re.findall(r'value="([^"]+)" (?:checked|selected)', page))

    assert {"pairs", "get9:4", "level"} <= ticked()
    assert {"puzzles", "zero-sum:1"} <= ticked("?kind=puzzles&game=zero-sum&grade=1")
    assert {"puzzles", "zero-sum:2"} <= ticked("?kind=puzzles&game=zero-sum&grade=4")
