"""Stations, and puzzle sets."""

import re

import pytest

from tests.classes import AS_A_BROWSER, NAMES, Classroom
from tests.clients import good_move, http
from tests.figures import solve_one
from tests.lessons import OpenLesson, json_in
from zeronine.store import lessons
from zeronine.store.pupils import Settings
from zeronine.tables.animals import PUPIL_ANIMALS

ADA, BEN = NAMES[:2]


@pytest.fixture
def room(server):
    return Classroom(server, settings={ADA: Settings(4, ("read",)), BEN: Settings(3)})


@pytest.fixture
def tablet(server):
    with http(server.url, headers=AS_A_BROWSER, follow_redirects=True) as client:
        yield client


def tap(tablet, room, *names):
    tablet.get(f"/s/{room.station}")
    return tablet.post(f"/s/{room.station}", data={"pupil": [room.pupils[n].id for n in names]})


def turns_of(room, name):
    return room.turns_of(room.pupils[name].id)


def test_a_pupil_plays_at_their_saved_level_and_it_counts_for_them(room, tablet):
    assert f"Hello, {ADA}" in tap(tablet, room, ADA).text
    board = tablet.post("/me/play/get9")
    given = json_in(board, "given")
    assert (given["view"]["rules"]["level"], given["view"]["rules"]["dice"]) == ("intermediate", 2)
    assert 'data-supports="read"' in board.text
    for _ in range(2):
        api = given["links"]["api"]
        assert tablet.post(f"{api}/commands", json=good_move(tablet.get(api).json())).json()["ok"]
    assert len(turns_of(room, ADA)) == 1
    card = tablet.get("/").text.partition("Continue Get 9")[2].partition("</li>")[0]
    assert f"<bdi>{ADA}</bdi>" in card


def test_done_frees_the_device_and_the_next_child_gets_nothing_of_the_last(room, tablet):
    tap(tablet, room, ADA)
    api = json_in(tablet.post("/me/play/zero-sum"), "given")["links"]["api"]
    assert tablet.post("/me/done").url.path == f"/s/{room.station}"
    assert room.server.table(api.rsplit("/", 1)[1]).ended
    assert tablet.get(api).status_code == 401
    page = tap(tablet, room, BEN).text
    assert "Continue" not in page
    assert 'data-supports=""' in page


@pytest.mark.parametrize("how", ["done", "next child", "link replaced"])
def test_nobody_plays_on_in_the_name_of_a_pupil_who_is_signed_out(room, tablet, how):
    tap(tablet, room, ADA)
    board = tablet.post("/me/play/zero-sum").url.path
    if how == "done":
        tablet.post("/me/done")
    elif how == "next child":
        tap(tablet, room, BEN)
    else:
        with room.client() as teacher:
            teacher.post(f"{room.path}/station")
    changed = "Who is playing here has changed"
    assert ("Tap your name" if how == "done" else changed) in tablet.get(board).text
    assert changed in tablet.post(f"{board}/rematch").text
    assert "Continue" not in tablet.get("/").text
    assert room.server.table(board.removeprefix("/t/")).rematch is None


def test_two_with_the_same_animal_can_each_have_the_puzzles(server, tablet):
    names = [f"Pupil {number}" for number in range(len(PUPIL_ANIMALS) + 1)]
    room, pair = Classroom(server, names), (names[0], names[-1])
    animals = re.findall(r'name="animal" value="(\w+)"', tap(tablet, room, *pair).text)
    shown = []
    for animal in animals:
        tablet.post("/me/swap", data={"animal": animal})
        shown += re.findall(r"(Pupil \d+)</h2>", tablet.get("/progress").text)
    assert sorted(shown) == sorted(pair)


def test_a_lessons_code_opens_nobodys_history(room):
    with OpenLesson(room) as lesson:
        device = lesson.device(ADA).client
        for path in ("/progress", "/progress/worksheet"):
            assert device.get(path).url.path == lesson.page


def test_two_at_a_station_play_each_other_at_the_easier_level(room, tablet):
    tap(tablet, room, ADA, BEN)
    board = tablet.post("/me/play/get9")
    view = json_in(board, "given")["view"]
    assert (view["held"], view["rules"]["target"]) == ([0, 1], 36)
    assert sorted(json_in(board, "names").values()) == [ADA, BEN]


def test_a_pupils_work_cannot_be_exported_or_deleted_from_a_station(room, tablet):
    tap(tablet, room, ADA)
    animal = room.pupils[ADA].animal
    assert "/delete" not in tablet.get("/progress").text
    assert tablet.get(f"/progress/{animal}/export").status_code == 404
    assert f"Hello, {ADA}" in tablet.post(f"/progress/{animal}/delete").text


def test_during_a_lesson_the_station_leads_to_it(room, tablet):
    with OpenLesson(room) as lesson:
        assert tablet.get(f"/s/{room.station}").url.path == lesson.page
        assert "You are in!" in tap(tablet, room, ADA).text


def test_a_puzzle_set_is_counted_for_the_lesson_and_pitched_to_each_pupil(room):
    form = {"kind": "puzzles", "preset": "get9:1", "puzzles": "5", "own_levels": "on"}
    with OpenLesson(room, **form) as lesson:
        ada, other = lesson.device(ADA), lesson.device(NAMES[2])
        lesson.order("start")
        levels = [json_in(d.page(), "given")["view"]["rules"]["level"] for d in (ada, other)]
        assert levels == ["intermediate", "beginner"]
        assert [solve_one(room, ada, ADA)["solved"] for _ in range(5)] == [1, 2, 3, 4, 5]
        assert lesson.statuses() == {ADA: "finished", NAMES[2]: "working"}
        assert "5 puzzles solved" in lesson.teacher.get(f"{lesson.board}/projector").text
        assert len(room.read(lambda db: lessons.attempts_in(db, lesson.id))) == 5

        lesson.order("pause")
        assert ada.client.post("/puzzles/get9/next", json={"number": 6}).status_code == 409
        lesson.open(**form)
        lesson.order("start")
        assert json_in(ada.page(), "given")["solved"] == 0
        assert len(turns_of(room, ADA)) == 5


def test_two_who_share_a_device_take_turns_at_a_puzzle_set(room):
    with OpenLesson(room, kind="puzzles") as lesson:
        shared = lesson.device(ADA, BEN)
        lesson.order("start")
        first = json_in(shared.page(), "given")["set"]
        swapped = shared.client.post("/me/swap", data={"animal": first["partner"]["animal"]})
        second = json_in(swapped, "given")["set"]["name"]
        assert {first["name"], second} == {ADA, BEN}
        solve_one(room, shared, second)
        assert [len(turns_of(room, name)) for name in (first["name"], second)] == [0, 1]


def test_only_a_device_that_came_by_the_station_link_is_led_back_to_it(room, tablet):
    with OpenLesson(room) as lesson:
        tap(tablet, room, ADA)
        by_code = lesson.device(BEN)
        lesson.order("end")
        assert f'href="/s/{room.station}"' in tablet.get(lesson.page).text
        assert room.station not in by_code.page().text
        lesson.teacher.post(f"{room.path}/station").raise_for_status()
        assert 'href="/s/' not in tablet.get(lesson.page).text
