"""A lesson's work grows with its size and with what happens in it. These count the work."""

import re
from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest

from tests.classes import NAMES
from zeronine.classroom.lessons import live_lessons, tally
from zeronine.classroom.lessons.attendance import ASKS_AGAIN_SECONDS
from zeronine.classroom.lessons.snapshot import CLASS_LIST_SECONDS, class_list_after
from zeronine.classroom.presence import Presence
from zeronine.store import lessons, pupils
from zeronine.web.teach import live_board, refreshing

ADA, BEN, CLEO, DEV, EMILE, FAY, GUS = NAMES


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(refreshing, "CHECK_SECONDS", 0)


@pytest.fixture
def results_of(monkeypatch):
    def spy_on(module, name):
        results, real = [], getattr(module, name)

        def noting(*given, **named):
            results.append(real(*given, **named))
            return results[-1]

        monkeypatch.setattr(module, name, noting)
        return results

    return spy_on


def woken_by(lesson, change):
    """The names of the pupils whose devices it wakes."""
    room, woken = lesson.room.server.site.school.lessons.rooms[lesson.id], Counter()
    with ExitStack() as listening:
        for name, pupil in lesson.room.pupils.items():
            if member := room.lesson.members.get(pupil.id):
                note = partial(woken.update, [name])
                listening.enter_context(room.listening_for(member.device, note))
        change()
    return set(woken)


class Screen:
    """A teacher's page that refreshes itself."""

    def __init__(self, lesson, page=""):
        self._teacher = lesson.teacher
        self._show(self._teacher.get(lesson.board + page))

    def refresh(self):
        """Whether it was drawn again."""
        answer = self._teacher.get(self._path, params={"version": self._version})
        if answer.raise_for_status().status_code != refreshing.UNCHANGED:
            self._show(answer)
        return bool(answer.text)

    def _show(self, page):
        self._path, self.text = page.url.path, page.text
        self._version = re.search(r'data-version="(\w+)"', page.text)[1]


def started(lesson, *names):
    devices = {name: lesson.device(name) for name in names}
    lesson.order("start")
    return devices


def mover_among(devices):
    return next(device for device in devices.values() if device.view()["actions"])


def test_a_tap_while_the_class_gathers_wakes_nobody_else(open_lesson):
    lesson = open_lesson()
    for name in (ADA, BEN, CLEO):
        lesson.device(name)
    assert woken_by(lesson, lambda: lesson.device(DEV)) == set()


def test_a_latecomer_wakes_only_the_pupil_they_sit_down_with(open_lesson):
    lesson = open_lesson(odd="bot")
    started(lesson, *NAMES[:5])
    (alone,) = next(names for names in lesson.partners() if len(names) == 1)
    assert woken_by(lesson, lambda: lesson.device(FAY)) == {alone}


def test_a_pause_wakes_everyone(open_lesson):
    lesson = open_lesson()
    started(lesson, *NAMES)
    assert woken_by(lesson, lambda: lesson.order("pause")) == set(NAMES)


def test_a_latecomer_has_only_their_own_table_directed(open_lesson, results_of):
    lesson = open_lesson()
    started(lesson, *NAMES[:6])
    directions = results_of(live_lessons, "direction_of")
    lesson.device(GUS)
    assert len(directions) == 1


def test_a_tap_does_not_read_the_class_list(open_lesson, results_of):
    lesson = open_lesson()
    device, readings = lesson.device(), results_of(pupils, "of_class")
    page = device.client.post(lesson.page, data={"pupil": lesson.room.pupils[ADA].id})
    assert "You are in!" in page.text
    assert readings == []


def test_devices_that_waited_together_share_one_reading_of_the_names(open_lesson, results_of):
    lesson = open_lesson()
    server = lesson.room.server
    room = server.site.school.lessons.rooms[lesson.id]
    earlier, readings = room.reads.pupils, results_of(pupils, "of_class")
    for _ in NAMES:
        server.run(class_list_after(server.site.school.lessons, room, earlier))
    assert len(readings) == 1


@pytest.mark.parametrize("page", ["", "/projector"])
def test_a_page_is_not_drawn_again_while_nothing_happens(open_lesson, results_of, page):
    lesson = open_lesson()
    started(lesson, *NAMES)
    screen = Screen(lesson, page)
    drawn, tallies = results_of(live_board, "render"), results_of(lessons, "attempts_in")
    lists = results_of(pupils, "of_class")
    assert not screen.refresh()
    assert (drawn, tallies, lists) == ([], [], [])


def test_the_live_board_reads_each_turn_once(open_lesson_on_servers, results_of):
    lesson = open_lesson_on_servers()
    devices, screen = started(lesson, ADA, BEN), Screen(lesson)
    readings = results_of(lessons, "attempts_in")
    for _ in range(4):
        mover_among(devices).move()
        assert screen.refresh()
    assert [len(each) for each in readings] == [1, 1, 1, 1]


def test_a_move_has_only_its_own_tile_drawn_again(open_lesson):
    lesson = open_lesson()
    devices, screen = started(lesson, *NAMES[:6]), Screen(lesson)
    room = lesson.room.server.site.school.lessons.rooms[lesson.id]
    before = room.drawn_tiles
    mover_among(devices).move()
    screen.refresh()
    assert sum(tile is not before.get(key) for key, tile in room.drawn_tiles.items()) == 1


def test_a_tally_that_has_lost_or_missed_a_turn_is_made_again(open_lesson):
    lesson = open_lesson()
    devices = started(lesson, ADA, BEN)
    for _ in range(4):
        mover_among(devices).move()
    parts = lesson.room.read(lambda db: lessons.of_class(db, lesson.room.id))
    whole = lesson.room.read(lambda db: tally.brought_up_to_date(db, parts, tally.Tally()))
    ada = lesson.room.pupils[ADA].id
    short = whole._replace(turns=whole.turns | {ada: whole.turns[ada] - 1}, misses={ada: 9})
    assert lesson.room.read(lambda db: tally.brought_up_to_date(db, parts, short)) == whole


def test_an_open_live_board_shows_hints_and_wrong_answers(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    device = mover_among(started(lesson, ADA, BEN))
    screen, view = Screen(lesson), device.view()
    wanted = {"rung": 3, "prompt": view["prompt"], "seat": view["seat"]}
    device.client.post(f"{device.place}/hint", json=wanted).raise_for_status()
    screen.refresh()
    assert "On hint 3 of 5" in screen.text
    device.send("play", text="2 + 2")
    screen.refresh()
    assert "Tried: 2 + 2" in screen.text


def test_an_open_live_board_shows_who_is_offline_or_idle(open_lesson):
    lesson = open_lesson()
    server, devices = lesson.room.server, started(lesson, ADA, BEN)
    screen = Screen(lesson)

    def after(seconds, awake):
        server.run(server.site.school.attendance.update())
        server.clock.time += seconds
        for name in awake:
            devices[name].client.get(f"{lesson.page}/orders")
        server.run(server.site.school.attendance.update())
        screen.refresh()
        return screen.text

    assert 'data-status="offline"' in after(30, [ADA])
    assert "Idle for 1 minute" in after(30, [ADA, BEN])
    assert "Idle for 2 minutes" in after(60, [ADA, BEN])


def test_a_device_that_heard_nothing_new_is_missed_soon_if_it_does_not_ask_again(open_lesson):
    lesson = open_lesson()
    server, orders = lesson.room.server, f"{lesson.page}/orders"
    asleep, loading = lesson.device(ADA), lesson.device(BEN)
    server.site.long_poll_seconds = 0
    asleep.client.get(orders, params={"known": asleep.client.get(orders).json()["digest"]})
    loading.client.get(orders)
    server.clock.time += ASKS_AGAIN_SECONDS
    server.run(server.site.school.attendance.update())
    assert lesson.statuses() == {ADA: "offline", BEN: "waiting"}


def test_an_open_live_board_learns_a_new_name(open_lesson):
    lesson = open_lesson()
    screen = Screen(lesson)
    lesson.teacher.post(f"/teach/pupils/{lesson.room.pupils[ADA].id}/name", data={"name": "Addy"})
    lesson.room.server.clock.time += CLASS_LIST_SECONDS
    screen.refresh()
    assert "Addy" in screen.text


def test_the_classs_table_is_drawn_again_only_for_an_answer(open_lesson_on_servers):
    lesson = open_lesson_on_servers(kind="together")
    device = lesson.device(ADA)
    lesson.order("start")
    screen = Screen(lesson, "/projector")
    assert not screen.refresh()
    device.send("draw")
    screen.refresh()
    assert "1 of 1 have answered" in screen.text


def test_the_roll_passes_over_a_place_where_everyone_has_stayed(server):
    roll = Presence(server.site.store, server.clock)
    roll.expect("full", ["one"])
    roll.expect("short", ["two"])
    with roll.connected("full", "one"):
        assert roll.missing().keys() == {"full", "short"}
        assert roll.missing().keys() == {"short"}
    assert roll.missing().keys() == {"full", "short"}
