"""The teacher moves or discards work, and all that follows from it agrees afterwards."""

import csv
import json
import re
from html import unescape

import pytest

from tests.classes import NAMES, Classroom
from tests.clients import good_move
from tests.lessons import json_in
from tests.teaching import browser_at
from tests.turns import A_WEDNESDAY, SMALL, add_lesson, give, go
from tests.web.pupils.test_station import solve_one, tap
from zeronine.core.clock import A_DAY

ADA, BEN, CLEO = NAMES[:3]


class Stretch:
    """One form of the page."""

    def __init__(self, room, action, html):
        self.room, self.action, self.text = room, action, html
        self.fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', html))
        self.turns = []
        for name, options in re.findall(r'(?s)<select name="(\w+)"(.*?)</select>', html):
            values = re.findall(r'value="(\w*)"', options)
            chosen = re.search(r'value="(\w*)" selected', options)
            self.fields[name] = chosen[1] if chosen else values[0]
            self.turns = values if name == "first" else self.turns

    def send(self, do, to=None, **fields):
        fields |= {"to": self.room.pupils[to].id} if to else {}
        with self.room.client() as teacher:
            return teacher.post(self.action, data=self.fields | {"do": do} | fields)


def stretches(room, name=None, **query):
    with room.client() as teacher:
        asked = {"pupil": room.pupils[name].id} if name else {}
        page = teacher.get(f"{room.path}/work", params=asked | query).raise_for_status()
    forms = re.findall(r'(?s)stretch" method="post" action="(.*?)"(.*?)</form>', page.text)
    return [Stretch(room, action, unescape(html)) for action, html in forms]


def counts(room, *names):
    return [len(room.turns_of(room.pupils[name].id)) for name in names]


def figures(room, **span):
    """Each pupil's rows of the CSV file, without the name."""
    with room.client() as teacher:
        text = teacher.get(f"{room.path}/report.csv", params=span).content.decode("utf-8-sig")
    rows = list(csv.reader(text.splitlines()))
    return {name: [[c for c in row if c != name] for row in rows if name in row] for name in NAMES}


def own_turn(server, client, api):
    """The view, once the bot has moved."""
    while not (view := client.get(api).json())["actions"]:
        assert not view["over"]
        server.clock.time += 3
        server.run(server.site.tables.make_due_moves(api.rsplit("/", 1)[1]))
    return view


def play(device, turns):
    """Every turn is given up, so that those with a play are misses."""
    for _ in range(turns):
        view = own_turn(device.lesson.pupils_server, device.client, device.api)
        assert device.send(view["actions"][-1])["ok"]


@pytest.fixture
def mixed_up(open_lesson):
    return with_ben_playing_as_ada(open_lesson())


def with_ben_playing_as_ada(lesson):
    lesson.order("start")
    lesson.late = lesson.device(ADA)
    while not lesson.room.everything_of(ADA)["comebacks"]:
        play(lesson.late, 2)
    return lesson


@pytest.mark.parametrize("when", ["during", "after"])
def test_everything_follows_the_work_to_the_child_who_did_it(open_lesson_on_servers, when):
    lesson = with_ben_playing_as_ada(open_lesson_on_servers())
    room = lesson.room
    ada, ben = (room.pupils[name].id for name in (ADA, BEN))
    before, was = room.everything_of(ADA), figures(room, lesson=lesson.id)
    lesson.late.client.post("/me/not-me")
    lesson.late.tap(BEN)
    if when == "after":
        lesson.order("end")
    assert "Check the work" in lesson.teacher.get(lesson.board).text
    (flagged,) = stretches(room)
    assert f"now belongs to {BEN}" in flagged.send("move").text

    hers, his = room.everything_of(ADA), room.everything_of(BEN)
    assert hers["turns"] == hers["comebacks"] == hers["games"] == hers["mix_ups"] == []
    for part in ("turns", "comebacks"):
        assert his[part] == [row | {"learner_id": ben} for row in before[part]]
    (game,) = before["games"]
    assert game["id"] in [each["id"] for each in his["games"]]
    now = figures(room, lesson=lesson.id)
    assert (now[ADA], now[BEN]) == (was[BEN], was[ADA])
    assert "Check the work" not in lesson.teacher.get(lesson.board).text

    lesson.teacher.post(f"/teach/pupils/{ada}/delete")
    assert room.everything_of(BEN)["turns"] == his["turns"]
    assert game["id"] in lesson.teacher.get(f"{room.path}/export").text
    assert ada not in lesson.teacher.get(f"{room.path}/export").text
    lesson.teacher.post(f"/teach/pupils/{ben}/delete")
    assert game["id"] not in lesson.teacher.get(f"{room.path}/export").text


def test_moving_work_that_is_going_on_takes_its_latest_turns_and_frees_the_device(mixed_up):
    lesson, room = mixed_up, mixed_up.room
    (shown,) = stretches(room, ADA)
    play(lesson.late, 1)
    done, table = counts(room, ADA)[0], lesson.late.place.removeprefix("/t/")
    shown.send("move", BEN)
    assert counts(room, ADA, BEN) == [0, done]
    assert "Tap your name" in lesson.late.page().text
    assert room.server.table(table).ended
    assert lesson.statuses() == {}


def test_discarded_work_leaves_nothing(mixed_up):
    room = mixed_up.room
    assert "is discarded" in stretches(room, ADA)[0].send("discard").text
    hers = room.everything_of(ADA)
    assert hers["turns"] == hers["comebacks"] == hers["games"] == []
    assert figures(room)[ADA] == figures(room)[CLEO]


def test_the_real_pupils_work_in_the_same_lesson_is_a_stretch_of_its_own(mixed_up):
    lesson, room = mixed_up, mixed_up.room
    (wrong,) = counts(room, ADA)
    real = lesson.device(ADA)
    lesson.order("move", ADA)
    table = real.place
    play(real, 1)
    _, earlier = stretches(room, ADA)
    earlier.send("move", BEN)
    assert counts(room, ADA, BEN) == [1, wrong]
    assert real.place == table
    assert [len(room.everything_of(name)["games"]) for name in (ADA, BEN)] == [1, 1]
    lesson.teacher.post(f"/teach/pupils/{room.pupils[BEN].id}/delete")
    assert list(lesson.statuses()) == [ADA]


def test_a_stretch_runs_on_through_a_change_of_activity_with_its_solved_puzzles(mixed_up):
    lesson, room = mixed_up, mixed_up.room
    lesson.open(kind="puzzles", puzzles="5")
    lesson.order("start")
    lesson.late.page()
    for _ in range(2):
        solve_one(room, lesson.late, ADA)
    (whole,) = stretches(room, ADA)
    whole.send("move", BEN)
    assert json_in(lesson.late.tap(BEN), "given")["solved"] == 2
    assert json_in(lesson.device(ADA).page(), "given")["solved"] == 0
    assert re.findall(r'"tally">(\d) of 5', lesson.teacher.get(lesson.board).text) == ["0", "2"]


def test_the_real_pupil_does_not_inherit_another_childs_hints(open_lesson):
    lesson = open_lesson(kind="puzzles")
    late = lesson.device(ADA)
    lesson.order("start")
    number = json_in(late.page(), "given")["number"]
    late.client.post("/puzzles/zero-sum/hint", json={"number": number, "rung": 4, "animal": "fox"})
    assert json_in(late.page(), "given")["view"]["hints"] == 4
    late.client.post("/me/not-me")
    assert json_in(lesson.device(ADA).page(), "given")["view"]["hints"] == 0


def test_the_teacher_can_leave_work_where_it_is(mixed_up):
    room, before = mixed_up.room, counts(mixed_up.room, ADA)
    mixed_up.late.client.post("/me/not-me")
    stretches(room)[0].send("keep")
    assert (stretches(room), counts(room, ADA)) == ([], before)


def test_a_name_given_back_with_no_work_troubles_nobody(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA).client.post("/me/not-me")
    assert "Check the work" not in lesson.teacher.get(lesson.board).text


def test_two_stations_under_one_name_make_two_stretches(server):
    room = Classroom(server)
    with browser_at(server) as one, browser_at(server) as other:
        apis = {}
        for client in (one, other):
            tap(client, room, ADA)
            apis[client] = json_in(client.post("/me/play/zero-sum"), "given")["links"]["api"]
        for client in (one, other, one):
            move = good_move(own_turn(server, client, apis[client]))
            client.post(f"{apis[client]}/commands", json=move)
        stretches(room, ADA)[1].send("move", BEN)
        assert counts(room, ADA, BEN) == [1, 2]
        assert [each.get(apis[each]).status_code for each in (one, other)] == [401, 200]


def test_a_comeback_that_another_child_solved_is_due_again(server):
    room = Classroom(server)
    give(room, ADA, [go(None)], server.clock.now() - 2 * A_DAY, coming_back=True)
    before = room.everything_of(ADA)["comebacks"]
    with browser_at(server) as tablet:
        tap(tablet, room, ADA)
        puzzle = json_in(tablet.post("/me/puzzles/get9"), "given")
        assert puzzle["came_back"]
        answer = {"number": puzzle["number"], "id": "1", "answer": SMALL, "animal": "fox"}
        assert tablet.post("/puzzles/get9/answer", json=answer).json()["done"]
    assert room.everything_of(ADA)["comebacks"] != before
    stretches(room, ADA)[0].send("move", BEN)
    assert [room.everything_of(name)["comebacks"] for name in (ADA, BEN)] == [before, []]


@pytest.fixture
def stored(server):
    """Turns with no visit, as the last release kept them: a lesson's four, and two days' more."""
    room = Classroom(server)
    give(room, ADA, [go(), go(None), go(SMALL), go()], lesson=add_lesson(room), coming_back=True)
    for day in (1, 2):
        give(room, ADA, [go()], A_WEDNESDAY + day * A_DAY)
    give(room, BEN, [go()], A_WEDNESDAY + A_DAY)
    return room


def test_part_of_a_stretch_can_be_moved(stored):
    *days, lesson = stretches(stored, ADA)
    assert len(days) == 2
    lesson.send("move", CLEO, first=lesson.turns[1], last=lesson.turns[2])
    hers = stored.everything_of(CLEO)
    assert ([turn["found"] for turn in hers["turns"]], len(hers["comebacks"])) == ([0, 2], 1)
    assert counts(stored, ADA) == [4]


def test_moved_work_can_be_moved_back_without_the_other_pupils_own(stored):
    before = figures(stored)
    stretches(stored, ADA)[1].send("move", BEN)
    _, moved = stretches(stored, BEN)
    moved.send("move", ADA)
    assert figures(stored) == before


def test_a_form_that_is_sent_again_moves_nothing_more(stored):
    latest = stretches(stored, ADA)[0]
    latest.send("discard")
    again = latest.send("discard")
    assert (again.status_code, "has been moved" in again.text) == (422, True)
    assert counts(stored, ADA) == [5]


def test_what_cannot_be_done_is_refused_with_its_cause(stored):
    lesson, before = stretches(stored, ADA)[-1], json.dumps(stored.everything_of(ADA))
    stranger = Classroom(stored.server).pupils[BEN].id
    for to in ("", "a\0b", stranger, stored.pupils[ADA].id):
        lesson.fields["to"] = to
        assert "Choose the pupil who did" in lesson.send("move").text
    backwards = lesson.send("move", BEN, first=lesson.turns[2], last=lesson.turns[0])
    assert "Swap them round" in backwards.text
    with stored.client() as teacher:
        assert teacher.get(f"{stored.path}/work", params={"pupil": stranger}).status_code == 404
    assert json.dumps(stored.everything_of(ADA)) == before


def test_earlier_work_is_a_page_away(stored):
    for day in range(3, 12):
        give(stored, ADA, [go()], A_WEDNESDAY + day * A_DAY)
    assert [len(stretches(stored, ADA, page=page)) for page in (0, 1, 2)] == [10, 2, 0]


def test_a_first_turn_that_was_cut_short_is_shown_to_the_teacher_too(open_lesson):
    lesson = open_lesson()
    lesson.order("start")
    late = lesson.device(ADA)
    late.send("play", text="1 + 1")
    late.client.post("/me/not-me")
    stretches(lesson.room)[0].send("move", BEN)
    assert counts(lesson.room, ADA, BEN) == [0, 1]
