from functools import partial
from itertools import pairwise

from tests.classes import NAMES
from tests.clients import at_once, http
from tests.lessons import json_in

ADA, BEN, CLEO = NAMES[:3]


def test_the_code_leads_to_the_names_however_it_is_typed(open_lesson):
    lesson = open_lesson()
    code = lesson.room.server.site.school.lessons.rooms[lesson.id].stored.code
    page = lesson.device().client.post("/join", data={"code": f" {code[:3].lower()} {code[3:]}"})
    assert page.url.path == lesson.page
    assert all(name in page.text for name in NAMES)
    assert code[:3] in lesson.teacher.get(f"{lesson.board}/projector").text


def test_a_name_stays_text_on_every_page_of_a_lesson(open_lesson):
    name = "</script><b>O'Neil"
    lesson = open_lesson([name, BEN])
    pages = [lesson.device().page()]
    devices = [lesson.device(name), lesson.device(BEN)]
    pages += [devices[0].page(), lesson.teacher.get(f"{lesson.board}/projector")]
    pages += [lesson.order("start"), devices[1].page()]
    assert name in json_in(pages[-1], "names").values()
    assert all("Neil" in page.text and "<b>" not in page.text for page in pages)


def test_of_many_who_tap_one_name_at_once_one_gets_it(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    devices = [lesson.device() for _ in range(6)]
    for device in devices[::2]:
        device.client.base_url = lesson.room.server.url
    pages = at_once(*(partial(device.tap, ADA) for device in devices))
    assert sum("You are in!" in page.text for page in pages) == 1


def test_a_whole_class_can_join_at_once(open_lesson_on_servers):
    names = [f"Pupil {number}" for number in range(12)]
    lesson = open_lesson_on_servers(names)
    lesson.order("start")
    devices = [lesson.device() for _ in names]
    for device in devices[::2]:
        device.client.base_url = lesson.room.server.url
    at_once(*(partial(device.tap, name) for device, name in zip(devices, names, strict=True)))
    assert [len(group) for group in lesson.partners()] == [2] * 6
    assert len({(device.place, device.view()["seat"]) for device in devices}) == 12


def test_a_double_tap_on_a_name_joins_once(open_lesson):
    lesson = open_lesson()
    device = lesson.device(ADA)
    assert "You are in!" in device.tap(ADA).text
    assert lesson.statuses() == {ADA: "waiting"}


def test_the_teacher_moves_a_name_to_the_device_that_asks_mid_game(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    old, _ = lesson.device(ADA), lesson.device(BEN)
    lesson.order("start")
    api, hand = old.api, old.view()["position"]["hand"]
    new = lesson.device(ADA)
    assert "Your teacher can move it" in new.page().text
    assert new.client.get(api).status_code == 401
    assert f"asking for {ADA}" in lesson.teacher.get(lesson.board).text
    lesson.order("move", ADA)
    assert new.view()["position"]["hand"] == hand
    assert old.client.get(api).status_code == 401
    assert "Tap your name" in old.client.get(new.place).text


def test_a_request_that_is_refused_changes_nothing(open_lesson):
    lesson = open_lesson()
    ada, prankster = lesson.device(ADA), lesson.device(ADA)
    lesson.order("refuse", ADA)
    lesson.order("move", ADA)
    assert "You are in!" in ada.page().text
    assert "Tap your name" in prankster.page().text


def test_a_freed_name_can_be_tapped_even_when_the_lesson_is_locked(open_lesson):
    lesson = open_lesson()
    old, _ = lesson.device(ADA), lesson.device(BEN)
    lesson.order("start")
    table = old.place
    lesson.order("lock")
    late = lesson.device()
    assert not any(name in late.page().text for name in NAMES)
    assert "locked" in late.tap(CLEO).text
    lesson.order("free", ADA)
    assert [name for name in NAMES if name in late.page().text] == [ADA]
    assert late.tap(ADA).url.path == table
    lesson.order("unlock")
    assert lesson.device(CLEO).place.startswith("/t/")


def test_a_name_from_another_class_cannot_be_tapped(open_lesson):
    lesson, other = open_lesson(), open_lesson()
    page = lesson.device().client.post(lesson.page, data={"pupil": other.room.pupils[ADA].id})
    assert "not in the class" in page.text
    assert lesson.state.members == {}


def test_a_device_that_joins_another_class_leaves_the_first(open_lesson):
    first, second = open_lesson(), open_lesson()
    device = first.device(ADA)
    device.lesson = second
    device.tap(BEN)
    assert first.statuses() == {ADA: "left"}
    assert device.client.get("/").url.path == second.page


def test_a_new_activity_keeps_the_code_and_the_pupils(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    device, old_page = lesson.device(ADA), lesson.page
    lesson.order("start")
    table, rooms = device.place.removeprefix("/t/"), lesson.room.server.site.school.lessons.rooms
    code = rooms[lesson.id].stored.code
    lesson.open(kind="puzzles")
    lesson.order("start")
    assert rooms[lesson.id].stored.code == code
    assert device.client.get(old_page).url.path == "/puzzles/zero-sum"
    assert lesson.room.server.table(table).ended


def test_ending_frees_the_code_and_every_device(open_lesson):
    lesson = open_lesson()
    device = lesson.device(ADA)
    lesson.order("start")
    code = lesson.room.server.site.school.lessons.rooms[lesson.id].stored.code
    lesson.order("end")
    assert "end of the lesson" in device.page().text
    assert "Pick a game" in device.client.get("/").text
    assert "No game has that code" in device.client.post("/join", data={"code": code}).text


def test_a_lesson_that_nobody_ends_ends_by_itself(open_lesson):
    lesson = open_lesson()
    server, device = lesson.room.server, lesson.device(ADA)
    server.clock.time += 5 * 3600
    server.run(server.site.school.attendance.end_forgotten_lessons())
    assert "You are in!" in device.page().text
    server.clock.time += 2 * 3600
    server.run(server.site.school.attendance.end_forgotten_lessons())
    assert "end of the lesson" in device.page().text


def test_an_address_that_is_no_lesson_or_station_gets_a_kind_page(servers):
    with http(servers[0].url) as client:
        for path in ("/l/nothing", "/l/a%00b/orders", "/s/nothing", "/s/a%00b"):
            answer = client.get(path)
            assert answer.status_code == 404
            assert "Ask your teacher" in answer.json()["message"]


def test_a_name_tapped_by_mistake_before_the_start_is_not_here_yet(open_lesson):
    lesson = open_lesson()
    device = lesson.device(NAMES[0])
    device.client.post(f"{lesson.page}/leave")
    device.tap(NAMES[1])
    assert lesson.statuses() == {NAMES[1]: "waiting"}
    lesson.order("lock")
    device.client.post(f"{lesson.page}/leave")
    assert "You are in!" in device.tap(NAMES[1]).text


def test_the_first_links_lead_straight_to_the_latest_activity(open_lesson):
    lesson = open_lesson()
    device, page, board = lesson.device(NAMES[0]), lesson.page, lesson.board
    for _ in range(3):
        lesson.open()
    for client, first, latest in [
        (device.client, page, lesson.page),
        (lesson.teacher, board, lesson.board),
        (lesson.teacher, f"{board}/projector", f"{lesson.board}/projector"),
    ]:
        assert client.get(first, follow_redirects=False).headers["location"] == latest
    assert "Tap your name" in device.client.post(f"{page}/leave").text


def test_partners_whose_one_tablet_goes_flat_are_moved_together_to_the_other(open_lesson):
    lesson = open_lesson()
    _, working = (lesson.device(name) for name in NAMES[:2])
    lesson.order("start")
    working.client.post(f"{lesson.page}/leave")
    working.tap(*NAMES[:2])
    lesson.order("move", NAMES[0])
    assert working.view()["held"] == [0, 1]
    assert not any(seat["bot"] for seat in working.view()["seats"])


def test_move_brings_a_taken_name_to_the_partner_who_asked_with_it(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA)
    shared = lesson.device(ADA, BEN)
    assert lesson.teacher.get(lesson.board).text.count("Another device is asking") == 1
    lesson.order("move", ADA)
    page = shared.page().text
    assert ["You are in!" in page, ADA in page, BEN in page] == [True] * 3


def test_a_refused_move_leaves_the_partner_in_the_lesson(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA)
    shared = lesson.device(ADA, BEN)
    lesson.order("refuse", ADA)
    page = shared.page().text
    assert ["You are in!" in page, ADA in page, BEN in page] == [True, False, True]


def test_two_who_could_not_be_moved_together_are_told_at_once(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA), lesson.device(BEN)
    lesson.order("start")
    assert "in a game already" in lesson.device().tap(ADA, CLEO).text


def test_a_late_child_shares_with_one_who_is_playing_a_bot(open_lesson):
    lesson = open_lesson()
    tablet = lesson.device(ADA)
    lesson.order("start")
    table = tablet.place
    assert tablet.tap(ADA, BEN).url.path == table
    assert [seat.bot for seat in lesson.table_of(BEN).seats] == [None, None]
    assert len({seat.holder for seat in lesson.table_of(BEN).seats}) == 1


def test_the_two_can_move_to_the_late_childs_device_whatever_his_level(open_lesson):
    lesson = open_lesson(preset="get9:1", own_levels="on")
    ben = lesson.room.pupils[BEN].id
    lesson.teacher.post(f"{lesson.room.path}/pupils", data={f"level-{ben}": "4"})
    table = lesson.device(ADA) and lesson.order("start") and lesson.state.groups[0].table
    tablet = lesson.device(ADA, BEN)
    lesson.order("move", ADA)
    assert (tablet.place, lesson.partners()) == (f"/t/{table}", [[ADA, BEN]])
    assert len(lesson.state.devices()) == 1


def test_a_freed_child_is_not_counted_as_here(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA), lesson.device(BEN)
    lesson.order("free", ADA)
    for page in (lesson.board, f"{lesson.board}/projector"):
        assert "1 of 7 here" in lesson.teacher.get(page).text


def test_a_name_that_can_be_tapped_is_not_called_locked(open_lesson):
    lesson = open_lesson()
    lesson.device(ADA)
    lesson.order("lock")
    assert "is locked" in lesson.device().page().text
    lesson.order("free", ADA)
    page = lesson.device().page().text
    assert (ADA in page, "is locked" in page) == (True, False)


def test_similar_level_shares_out_the_bot_and_changes_partners(open_lesson):
    lesson = open_lesson(pairing="level", odd="bot")
    for name in NAMES:
        lesson.device(name)
    rounds = []
    for number in range(len(NAMES)):
        if number == 3:
            lesson.open(pairing="level", odd="bot", preset="get9:2")
        lesson.order("start")
        rounds.append({tuple(table) for table in lesson.partners()})
    assert sorted(t[0] for tables in rounds for t in tables if len(t) == 1) == sorted(NAMES)
    assert not any(before & after for before, after in pairwise(rounds))
