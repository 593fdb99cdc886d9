import pytest
from sqlalchemy import insert

from tests.classes import NAMES, Classroom
from tests.clients import at_once, eventually
from tests.lessons import OpenLesson, json_in
from tests.servers import ThreadServer
from zeronine.classroom.lessons.attendance import WAITED_FOR_SECONDS
from zeronine.classroom.lessons.commands import take_names
from zeronine.classroom.presence import GRACE_SECONDS
from zeronine.classroom.retention import erase_pupil
from zeronine.core.record import read_record
from zeronine.games import GAMES
from zeronine.store import lessons, table_log
from zeronine.store.pupils import Settings
from zeronine.store.schema import kept_apart

ADA, BEN, CLEO, DEV, EMILE = NAMES[:5]


def started(lesson, *names):
    devices = [lesson.device(name) for name in names]
    lesson.order("start")
    return devices


def in_seat_order(devices):
    return sorted(devices, key=lambda device: device.view()["seat"])


def play_out(devices):
    while any([device.move() for device in devices]):  # noqa: C419
        pass


@pytest.mark.parametrize(("odd", "sizes"), [("trio", [2, 3]), ("bot", [1, 2, 2])])
def test_an_odd_child_joins_a_trio_or_gets_a_bot(open_lesson, odd, sizes):
    lesson = open_lesson(odd=odd)
    devices = started(lesson, *NAMES[:5])
    assert sorted(map(len, lesson.partners())) == sizes
    assert sum(bool(seat["bot"]) for d in devices for seat in d.view()["seats"]) == sizes.count(1)


def test_similar_levels_sit_together_and_play_at_that_level(open_lesson):
    levels = {ADA: Settings(1), BEN: Settings(5), CLEO: Settings(1), DEV: Settings(4)}
    lesson = open_lesson(settings=levels, preset="get9:2", pairing="level", own_levels="on")
    ada, ben, *_ = started(lesson, ADA, BEN, CLEO, DEV)
    assert lesson.partners() == [[ADA, CLEO], [BEN, DEV]]
    assert [d.view()["rules"]["level"] for d in (ada, ben)] == ["beginner", "intermediate"]


def test_partners_chosen_by_hand_find_each_other_even_if_one_is_late(server):
    room = Classroom(server)
    numbers = {ADA: 3, DEV: 3, BEN: 1, CLEO: 1}
    fields = {f"table_{room.pupils[name].id}": number for name, number in numbers.items()}
    with OpenLesson(room, pairing="hand", **fields) as lesson:
        started(lesson, ADA, BEN)
        for name in (EMILE, DEV, CLEO):
            lesson.device(name)
        assert lesson.partners() == [[ADA, DEV], [BEN, CLEO], [EMILE]]
        assert lesson.state.group_of(room.pupils[ADA].id).number == 3


def test_a_pair_is_kept_apart_at_every_draw_and_for_a_latecomer(server):
    room = Classroom(server)
    room.write(
        lambda db: db.execute(
            insert(kept_apart).values(one=room.pupils[ADA].id, other=room.pupils[BEN].id)
        )
    )
    with OpenLesson(room) as lesson:
        started(lesson, ADA)
        for name in (BEN, CLEO, DEV, EMILE):
            lesson.device(name)
        draws = [lesson.partners()]
        for _ in range(8):
            lesson.order("start")
            draws.append(lesson.partners())
    assert not any({ADA, BEN} <= set(group) for draw in draws for group in draw)
    assert len(set(map(str, draws))) > 3


def test_a_double_tap_on_start_draws_partners_once(open_lesson):
    lesson = open_lesson()
    device = lesson.device(ADA)
    places = set()
    for _ in range(2):
        lesson.teacher.post(lesson.board, data={"action": "start", "round": 0})
        places.add(device.place)
    assert len(places) == 1


def test_a_latecomer_takes_over_from_the_bot_without_a_restart(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    (ada,) = started(lesson, ADA)
    ada.move()
    before = ada.view()
    ben = lesson.device(BEN)
    assert ben.place == ada.place
    assert ben.view()["scores"] == before["scores"]
    assert ben.view()["actions"]
    assert sorted(json_in(ada.page(), "names").values()) == [ADA, BEN]


def test_two_who_share_a_device_share_a_table_and_each_get_their_own_turns(open_lesson):
    lesson = open_lesson()
    shared = lesson.device(ADA, DEV)
    started(lesson, BEN, CLEO)
    assert lesson.partners() == [[ADA, DEV], [BEN, CLEO]]
    play_out([shared])
    goes = lesson.room.read(lambda db: lessons.attempts_in(db, lesson.id))
    table = lesson.table_of(ADA)
    for seat, score in zip(table.seats, table.state.scores, strict=True):
        assert sum(go.found for go in goes if go.pupil == seat.learner) == score > 0


def test_a_support_saved_for_one_pupil_is_not_given_to_their_partner(open_lesson):
    saved = {ADA: Settings(supports=("coach", "read"))}
    lesson = open_lesson(settings=saved, coach=None, tell_no_play=None)
    ada, ben = started(lesson, ADA, BEN)
    assert ada.view()["coach"] is True
    assert ben.view()["coach"] is False
    assert 'data-supports="coach read"' in ada.page().text
    assert 'data-supports=""' in ben.page().text
    for device in in_seat_order([ada, ben]):
        view = device.view()
        asked = {"prompt": view["prompt"], "seat": view["seat"], "rung": 1}
        assert device.client.post(f"{device.place}/hint", json=asked).is_success == (device is ada)
        device.move()


def test_a_pause_refuses_moves_and_stops_bots_until_it_ends(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    (ada,) = started(lesson, ADA)
    server, prompt = lesson.room.server, ada.view()["prompt"]
    lesson.order("pause")
    assert ada.view()["actions"] == []
    assert ada.send("draw")["reason"] == "paused"
    lesson.order("resume")
    assert ada.view()["prompt"] == prompt
    assert ada.send("draw")["ok"]
    lesson.order("pause")
    server.clock.time += 30
    assert lesson.room.read(table_log.soonest_due) is None
    lesson.order("resume")
    assert len(lesson.table_of(ADA).moves) == 1
    server.clock.time += 5
    eventually(lambda: len(lesson.table_of(ADA).moves) == 2)


@pytest.mark.parametrize("preset", ["zero-sum:2", "get9:2"])
@pytest.mark.parametrize("moves_before", [0, 1, 2, 3, 4])
def test_the_last_round_stops_after_equal_turns_and_counts(open_lesson, preset, moves_before):
    lesson = open_lesson(preset=preset)
    devices = started(lesson, ADA, BEN, CLEO)
    for _ in range(moves_before):
        any(device.move() for device in devices)
    lesson.order("last-round")
    play_out(devices)
    view = devices[0].view()
    record = devices[0].client.get(f"{devices[0].api}/record").json()
    opening = "throw" if preset.startswith("get9") else None
    turns = [move["seat"] for move in record["log"] if opening in (None, move["action"])]
    assert turns == [0, 1, 2] * (len(turns) // 3) != []
    assert view["over"]
    assert {view["scores"][seat] for seat in view["winners"]} == {max(view["scores"])}
    assert not read_record(record, GAMES).final_state().winners
    assert devices[0].client.post(f"{devices[0].place}/rematch").url.path == devices[0].place
    assert "others are finishing" in lesson.device(DEV).page().text


def test_a_finished_table_goes_again_once_with_the_next_player_first(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    devices = in_seat_order(started(lesson, ADA, BEN))
    play_out(devices)
    old, winners = devices[0].place, devices[0].view()["winners"]
    assert set(lesson.statuses().values()) == {"finished"}
    at_once(*(lambda d=d: d.client.post(f"{old}/rematch") for d in devices))
    assert devices[0].place == devices[1].place != old
    assert lesson.state.tables_made == 2
    view = devices[1].view()
    assert view["seat"] == 0
    assert [seat["wins"] for seat in view["seats"]] == [1 in winners, 0 in winners]


def test_a_bot_plays_for_one_who_leaves_until_they_tap_their_name_again(open_lesson):
    lesson = open_lesson()
    ada, ben = started(lesson, ADA, BEN)
    seat = ada.view()["seat"]
    ada.client.post(f"{lesson.page}/leave")
    assert ben.view()["seats"][seat]["bot"]
    ada.tap(ADA)
    assert ada.view()["seat"] == seat
    assert not ben.view()["seats"][seat]["bot"]


def test_a_bot_stands_in_for_a_device_that_stays_offline_and_hands_back(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    ada, ben = started(lesson, ADA, BEN)
    clock, api, seat = lesson.room.server.clock, ben.api, ada.view()["seat"]

    def after_seconds(seconds):
        for _ in range(int(seconds // 4) + 1):
            clock.time += 4
            ben.client.get(f"{lesson.page}/orders")
            for server in (lesson.pupils_server, lesson.room.server):
                server.run(server.site.school.attendance.update())
        return lesson.statuses()[ADA], ben.client.get(api).json()["seats"][seat]["bot"]

    assert after_seconds(2 * GRACE_SECONDS) == ("offline", None)
    assert after_seconds(WAITED_FOR_SECONDS) == ("offline", "buddy")
    assert lesson.statuses()[BEN] != "offline"
    ada.client.get(f"{lesson.page}/orders")
    assert ben.view()["seats"][seat]["bot"] is None


def test_deleting_a_pupil_mid_game_seats_their_partner_again(open_lesson_on_servers):
    lesson = open_lesson_on_servers()
    ada, ben = started(lesson, ADA, BEN)
    old, server = ben.api, lesson.room.server
    server.run(server.site.retention.delete_pupil(lesson.room.pupils[ADA]))
    assert ben.client.get(old).status_code == 404
    assert ben.view()["actions"]
    assert ADA not in ada.page().text


def test_tables_catch_up_with_a_lesson_that_was_stored_just_before_a_crash(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as first:
        room = Classroom(first)
        lesson = OpenLesson(room)
        (ada,) = started(lesson, ADA)
        stored = room.read(lambda db: lessons.with_id(db, lesson.id))
        paused = stored._replace(version=stored.version + 1, body=stored.body | {"paused": True})
        room.write(lambda db: lessons.replace(db, paused))
    with ThreadServer.on_sqlite(tmp_path, port=first.port), lesson:
        assert ada.send("draw")["reason"] == "paused"


def test_a_pupil_who_joins_while_being_deleted_leaves_nothing_behind(open_lesson, monkeypatch):
    lesson = open_lesson()
    (ben,) = started(lesson, BEN)
    server, ada = lesson.room.server, lesson.room.pupils[ADA]
    school, change = server.site.school.lessons, server.site.school.lessons.change

    async def change_then_join(*given):
        monkeypatch.undo()
        await change(*given)
        await take_names(school, lesson.id, "a late tablet", [ada])

    monkeypatch.setattr(school, "change", change_then_join)
    server.run(server.site.retention.delete_pupil(ada))
    assert ada.id not in lesson.state.members
    assert list(lesson.statuses()) == [BEN]
    assert not ben.view()["over"]


def test_the_activity_can_be_changed_though_a_member_has_been_deleted(open_lesson):
    lesson = open_lesson()
    for name in (ADA, BEN):
        lesson.device(name)
    server, ada = lesson.room.server, lesson.room.pupils[ADA]
    server.run(server.site.store.write(lambda db: erase_pupil(db, ada.id)))
    lesson.open()
    assert list(lesson.state.members) == [lesson.room.pupils[BEN].id]


@pytest.mark.parametrize("was_late", [False, True])
def test_looking_back_leaves_out_what_a_bot_did_at_a_childs_seat(open_lesson, was_late):
    lesson = open_lesson()
    ada, *_ = started(lesson, *([ADA] if was_late else [ADA, BEN]))
    if not was_late:
        lesson.order("left", BEN)

    def bot_has_moved():
        ada.move()
        lesson.room.server.clock.time += 5
        return any(move.seat != ada.view()["seat"] for move in lesson.table_of(ADA).moves)

    eventually(bot_has_moved)
    ben = lesson.device(BEN)
    before, seat = len(lesson.table_of(BEN).moves), ben.view()["seat"]
    for _ in range(4):
        any(device.move() for device in (ada, ben))
    lesson.order("last-round")
    play_out([ada, ben])
    moves = lesson.table_of(BEN).moves
    steps = json_in(ben.client.get(f"{ben.place}/review"), "given")["steps"]
    his_own = sum(move.seat == seat for move in moves[before:])
    assert sum(step["seat"] == seat for step in steps) == his_own > 0
    assert sum(step["seat"] != seat for step in steps) == sum(move.seat != seat for move in moves)
