"""Whichever way a name changes device, or a device changes name, each child gets their own work."""

import re
from html import unescape

import pytest

from tests.classes import NAMES, Classroom
from tests.lessons import Projector, json_in
from tests.teaching import browser_at
from tests.web.pupils.test_moving_work import counts, play, stretches
from tests.web.pupils.test_station import solve_one, tap
from tests.web.pupils.test_together import DEAL
from tests.web.pupils.test_wrong_name import not_me

ADA, BEN, CLEO, DEV = NAMES[:4]


def turns(lesson, name):
    return lesson.room.turns_of(lesson.room.pupils[name].id)


def answers(lesson, name):
    return [(turn["found"], len(turn["details"]["wrong"])) for turn in turns(lesson, name)]


def is_flagged(lesson):
    return "Check the work" in lesson.teacher.get(lesson.board).text


def names_on(page):
    return [name for name in NAMES if f"<bdi>{name}</bdi>" in page.text]


def orders(device):
    return device.client.get(f"{device.lesson.page}/orders").json()


def leave(device):
    return device.client.post(f"{device.lesson.page}/leave")


def move_to_a_new_device(lesson, name):
    device = lesson.device(name)
    lesson.order("move", name)
    return device


@pytest.fixture
def together(open_lesson_on_servers, servers):
    """A device has sent in a wrong play and a right one as Ada, and has given the name back."""
    servers[0].rng.top_cards = list(DEAL)
    lesson = open_lesson_on_servers(kind="together")
    device = lesson.device(ADA)
    device.send("play", text="3 - 2")
    device.send("play", text="8 - 6 - 2")
    not_me(device, ADA)
    return lesson, device


@pytest.mark.parametrize("moved", ["first", "last"])
@pytest.mark.parametrize(
    ("text", "expected"), [("8 - 6 - 2", (3, 1)), ("8 - 2", (3, 2))], ids=["right", "wrong"]
)
def test_a_hand_answered_under_two_names_is_one_turn(together, moved, text, expected):
    lesson, device = together
    device.tap(CLEO)
    if moved == "last":
        device.send("play", text=text)
    stretches(lesson.room)[0].send("move", CLEO)
    if moved == "first":
        device.send("play", text=text)
    assert (answers(lesson, ADA), answers(lesson, CLEO)) == ([], [expected])
    assert lesson.room.everything_of(CLEO)["comebacks"] == []
    device.send("draw")
    assert answers(lesson, CLEO) == [expected]
    assert Projector(lesson.teacher, lesson).answers() == {"[-2] +8 -6": 1}


def test_two_answers_under_one_name_stay_apart_until_the_teacher_leaves_them_there(together):
    lesson, _ = together
    lesson.device(ADA).send("play", text="2 - 2")
    assert answers(lesson, ADA) == [(3, 1), (2, 0)]
    stretches(lesson.room)[0].send("keep")
    assert answers(lesson, ADA) == [(3, 1)]


def test_a_station_board_that_overtakes_that_is_not_me_leads_to_the_names(server):
    room = Classroom(server)
    with browser_at(server) as tablet:
        tap(tablet, room, ADA)
        board = tablet.post("/me/play/zero-sum").url.path
        tablet.post("/me/not-me", follow_redirects=False)
        assert "Tap your name" in tablet.get(board).text
        tap(tablet, room, BEN)
        tablet.get(board)
        assert f"Hello, {BEN}" in tablet.get("/me").text


@pytest.mark.parametrize("how", ["leave", "move", "free"])
def test_a_device_that_has_played_and_takes_another_name_is_flagged(open_lesson_on_servers, how):
    lesson = open_lesson_on_servers()
    lesson.order("start")
    device = lesson.device(ADA)
    play(device, 1)
    if how == "leave":
        leave(device)
    elif how == "move":
        play(move_to_a_new_device(lesson, ADA), 1)
    else:
        lesson.order("free", ADA)
    assert not is_flagged(lesson)
    device.tap(CLEO)
    assert is_flagged(lesson)
    assert f"now belongs to {CLEO}" in stretches(lesson.room)[0].send("move").text
    assert counts(lesson.room, ADA, CLEO) == [int(how == "move"), 1]
    assert not is_flagged(lesson)


def test_no_work_the_same_name_and_the_next_lesson_raise_no_notice(open_lesson):
    lesson = open_lesson()
    lesson.order("start")
    device = lesson.device(BEN)
    for _ in range(2):
        leave(device)
        device.tap(ADA)
        play(device, 1)
    assert len(stretches(lesson.room, ADA)) == 1
    leave(device)
    lesson.order("end")
    assert lesson.room.everything_of(ADA)["mix_ups"] == []
    lesson.open()
    device.tap(CLEO)
    assert not is_flagged(lesson)


def test_tries_stay_with_the_device_that_made_them(open_lesson):
    lesson = open_lesson()
    lesson.order("start")
    first = lesson.device(ADA)
    hint = {"prompt": first.view()["prompt"], "seat": 0, "rung": 3}
    first.client.post(json_in(first.page(), "given")["links"]["hint"], json=hint).raise_for_status()
    assert lesson.statuses() == {ADA: "stuck"}
    real = move_to_a_new_device(lesson, ADA)
    assert lesson.statuses() == {ADA: "working"}
    lesson.room.server.site.tables.rooms.clear()  # So that the table is read from its log.
    assert not real.view().get("hints")
    play(real, 1)
    first.tap(CLEO)
    stretches(lesson.room)[0].send("move")
    assert [
        [(turn["hints"], turn["details"].get("ending")) for turn in turns(lesson, name)]
        for name in (ADA, CLEO)
    ] == [[(0, None)], [(3, "unfinished")]]


def test_a_puzzles_hints_stay_with_the_device_that_asked_for_them(open_lesson):
    lesson = open_lesson(kind="puzzles")
    first = lesson.device(ADA)
    lesson.order("start")
    hint = {"number": json_in(first.page(), "given")["number"], "rung": 3, "animal": "fox"}
    first.client.post("/puzzles/zero-sum/hint", json=hint).raise_for_status()
    assert json_in(move_to_a_new_device(lesson, ADA).page(), "given")["view"]["hints"] == 0
    assert [turn["hints"] for turn in turns(lesson, ADA)] == [3]


def test_the_menu_of_a_game_with_a_bot_lets_a_friend_join(open_lesson):
    def link(device):
        return re.search(r'id="friend-joins" href="(.*?)"( hidden)?', device.page().text).groups()

    lesson = open_lesson()
    ben, _ = lesson.device(BEN), lesson.device(DEV)
    lesson.order("start")
    ada = lesson.device(ADA)
    table, (address, hidden) = ada.place, link(ada)
    assert (hidden, link(ben)[1], orders(ada)["may_share"]) == (None, " hidden", True)
    page = ada.client.get(unescape(address))
    assert f'type="hidden" name="pupil" value="{lesson.room.pupils[ADA].id}"' in page.text
    assert names_on(page) == [name for name in NAMES if name not in (ADA, BEN, DEV)]
    assert ada.tap(ADA, CLEO).url.path == table
    assert lesson.partners() == [[ADA, CLEO], [BEN, DEV]]
    assert (link(ada)[1], ada.client.get(unescape(address)).url.path) == (" hidden", table)


@pytest.mark.parametrize("started", [False, True])
def test_a_lock_lets_a_device_that_is_inside_put_its_name_right(open_lesson, started):
    lesson = open_lesson()
    device = lesson.device(ADA)
    if started:
        lesson.order("start")
        play(device, 1)
    lesson.order("lock")
    assert names_on(not_me(device, ADA)) == list(NAMES)
    assert lesson.statuses() == {}
    (holder,) = lesson.state.let_in
    assert holder not in lesson.teacher.get(f"{lesson.room.path}/export").text
    assert names_on(lesson.device().tap(BEN)) == []
    device.tap(CLEO)
    assert list(lesson.statuses()) == [CLEO]
    lesson.order("free", CLEO)
    assert names_on(device.page()) == [CLEO]


def test_a_pupil_with_work_of_her_own_can_come_back_to_a_locked_lesson(open_lesson):
    lesson = open_lesson()
    lesson.order("start")
    real = lesson.device(ADA)
    play(real, 1)
    lesson.order("lock")
    lesson.order("free", ADA)
    not_me(lesson.device(ADA), ADA)
    assert real.tap(ADA).url.path.startswith("/t/")


def test_the_board_and_open_screens_count_puzzles_that_are_moved_or_discarded(open_lesson):
    def tallies():
        return re.findall(r'"tally">(\d) of 5', lesson.teacher.get(lesson.board).text)

    lesson = open_lesson(kind="puzzles", puzzles="5")
    first, cleo = lesson.device(ADA), lesson.device(CLEO)
    lesson.order("start")
    first.page()
    solve_one(lesson.room, first, ADA)
    stretches(lesson.room, ADA)[0].send("move", CLEO)
    assert tallies() == ["1"]
    assert json_in(cleo.page(), "given")["solved"] == 1
    shown = orders(cleo)["place"]
    stretches(lesson.room, CLEO)[0].send("discard")
    assert orders(cleo)["place"] != shown  # So her page is loaded afresh.
    assert (json_in(cleo.page(), "given")["solved"], tallies()) == (0, ["0"])
