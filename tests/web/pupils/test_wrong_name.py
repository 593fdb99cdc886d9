"""A child taps another's name: every screen says whose it is, and the table is not left hanging."""

import re

import pytest

from tests.classes import NAMES
from tests.lessons import json_in
from tests.teaching import addresses_on

ADA, BEN, CLEO, DEV = NAMES[:4]


def named_on(page):
    return re.findall(r'<bdi data-named="\w+">(.*?)</bdi>', page.text.split("</header>")[0])


def not_me(device, name):
    tag = device.lesson.room.pupils[name].id[:8]
    (address,) = (a for _, a in addresses_on(device.page()) if "/not-me" in a and tag in a)
    return device.client.post(address)


@pytest.mark.parametrize("kind", ["pairs", "puzzles", "together"])
def test_each_activity_names_its_pupil_and_lets_them_give_the_name_back(open_lesson, kind):
    lesson = open_lesson(kind=kind)
    device = lesson.device(ADA)
    lesson.order("start")
    assert named_on(device.page()) == [ADA]
    assert "Tap your name" in not_me(device, ADA).text
    assert lesson.statuses() == {}
    assert named_on(device.tap(BEN)) == [BEN]


def test_a_review_and_a_stations_screens_name_their_pupil(open_lesson):
    lesson = open_lesson()
    device, station = lesson.device(ADA), f"/s/{lesson.room.station}"
    lesson.order("start")
    first, client = device.place, device.client
    lesson.order("start")
    assert named_on(client.get(f"{first}/review")) == [ADA]
    lesson.order("end")
    assert "That is not me" in client.post(station, data={"pupil": lesson.room.pupils[BEN].id}).text
    assert [named_on(client.post(f"/me/{what}/get9")) for what in ("play", "puzzles")] == [
        [BEN]
    ] * 2
    assert client.post("/me/not-me").url.path == station


def test_the_game_with_a_bot_ends_and_does_not_hold_up_the_last_round(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    lesson.order("start")
    late = lesson.device(ADA)
    table = late.place.removeprefix("/t/")
    not_me(late, ADA)
    assert lesson.room.server.table(table).ended
    assert lesson.partners() == []
    assert late.tap(BEN).url.path != f"/t/{table}"


def test_a_partner_plays_on_and_the_child_comes_back_under_their_own_name(open_lesson):
    lesson = open_lesson()
    late, cleo = lesson.device(ADA), lesson.device(CLEO)
    lesson.order("start")
    table = cleo.place
    not_me(late, ADA)
    assert [bool(seat["bot"]) for seat in cleo.view()["seats"]].count(True) == 1
    assert late.tap(BEN).url.path == cleo.place == table
    assert lesson.partners() == [[BEN, CLEO]]


def test_a_latecomer_takes_one_of_two_places_that_were_given_back(open_lesson):
    lesson = open_lesson()
    devices = {name: lesson.device(name) for name in (ADA, BEN, CLEO)}
    lesson.order("start")
    for name in (ADA, BEN):
        not_me(devices[name], name)
    devices[ADA].tap(DEV)
    assert lesson.partners() == [[CLEO, DEV]]


def test_two_who_share_start_again_when_one_name_is_wrong(open_lesson):
    lesson = open_lesson()
    shared = lesson.device(ADA, BEN)
    lesson.order("start")
    assert sorted(named_on(shared.page())) == [ADA, BEN]
    not_me(shared, ADA)
    assert sorted(json_in(shared.tap(BEN, CLEO), "names").values()) == [BEN, CLEO]
    assert sorted(lesson.statuses()) == [BEN, CLEO]


@pytest.mark.parametrize("how", ["leave", "free"])
def test_a_game_waits_until_its_device_takes_another_name(open_lesson, how):
    lesson = open_lesson()
    lesson.order("start")
    late = lesson.device(ADA)
    table = late.place.removeprefix("/t/")
    late.client.post(f"{lesson.page}/leave") if how == "leave" else lesson.order("free", ADA)
    assert not lesson.room.server.table(table).over
    late.tap(BEN)
    assert lesson.room.server.table(table).ended
    assert lesson.partners() == [[BEN]]


def test_has_left_ends_a_game_with_nobody_else_at_it(open_lesson):
    lesson = open_lesson()
    lesson.order("start")
    table = lesson.device(ADA).place.removeprefix("/t/")
    lesson.order("left", ADA)
    assert lesson.room.server.table(table).ended


def test_deleting_a_pupil_whose_name_was_given_back_seats_their_partner_again(open_lesson):
    lesson = open_lesson()
    late, cleo = lesson.device(ADA), lesson.device(CLEO)
    lesson.order("start")
    not_me(late, ADA)
    lesson.teacher.post(f"/teach/pupils/{lesson.room.pupils[ADA].id}/delete").raise_for_status()
    assert list(lesson.statuses()) == [CLEO]
    assert cleo.move()


def test_a_page_that_shows_the_last_name_sends_in_nothing_for_the_next(open_lesson):
    lesson = open_lesson(kind="together")
    device = lesson.device(ADA)
    lesson.order("start")
    given = json_in(device.page(), "given")
    not_me(device, ADA)
    device.tap(BEN)
    answer = {"id": "1", "prompt": given["view"]["prompt"], "action": "play", "text": "1 + 1"}
    assert device.client.post(given["links"]["commands"], json=answer).status_code == 409
    assert lesson.room.turns_of(lesson.room.pupils[BEN].id) == []
