"""Someone sets the computer's clock wrong, and later puts it right."""

import pytest
from sqlalchemy import func, select

from tests.classes import Classroom
from tests.clients import ApiTable, eventually, http
from tests.days import expire, run_for_days
from tests.lessons import OpenLesson
from tests.servers import ThreadServer, another_upkeep
from tests.stacking import Clock
from tests.teaching import browser_at, sign_up
from zeronine.core.clock import A_DAY
from zeronine.store import awards, cards, classes, expiry, schema
from zeronine.tutor.awards import Award

TWO_YEARS, AN_HOUR = 730 * A_DAY, 3600


def rows(room):
    kept = [
        each for each in schema.metadata.sorted_tables if each.name not in ("marks", "sightings")
    ]
    return room.read(
        lambda db: {t.name: db.scalar(select(func.count()).select_from(t)) for t in kept}
    )


def marks(room):
    return room.read(
        lambda db: {row.kind: row.days_left for row in db.execute(select(schema.marks))}
    )


@pytest.fixture
def room(servers):
    """Beside the class there is one of everything else that can expire."""
    with browser_at(servers[0]) as visitor, http(servers[0].url) as program:
        sign_up(visitor)
        visitor.post("/who", data={"animal": "fox"})
        ApiTable(program)
    servers[0].site.tables.rooms.clear()
    room, now = Classroom(servers[0]), servers[0].clock.now()
    everyone = room.read(lambda db: db.scalars(select(schema.learners.c.id)).all())
    room.write(lambda db: awards.add(db, [Award(each, "rank", 2, now) for each in everyone]))
    assert rows(room)["awards"] == len(room.pupils) + 1
    return room


def test_a_fast_clock_marks_and_says_so_but_deletes_nothing(room, caplog):
    before = rows(room)
    room.server.clock.jump(TWO_YEARS)
    for _ in range(40):
        expire(room.server)
    assert rows(room) == before
    assert marks(room) == {"games": 7, "animals": 30, "classes": 30, "sign-ins": 7}
    assert caplog.text.count("Idle classes marked for deletion: 1.") == 1
    with room.client() as teacher:
        assert "To be deleted in 30 days" in teacher.get("/teach").text


def test_putting_the_clock_right_takes_the_marks_away(room):
    room.server.clock.jump(TWO_YEARS)
    expire(room.server)
    room.server.clock.jump(-TWO_YEARS)
    expire(room.server)
    assert marks(room) == {}


def test_a_jump_of_any_size_uses_one_day_of_the_grace(room):
    room.server.clock.time += 401 * A_DAY
    expire(room.server)
    room.server.clock.jump(10 * TWO_YEARS)
    expire(room.server)
    assert marks(room) == {"games": 6, "animals": 29, "classes": 29, "sign-ins": 6}


def test_opening_a_marked_class_keeps_it(room):
    room.server.clock.time += 401 * A_DAY
    run_for_days(room.server, expiry.CLASSES.grace_days - 1)
    with room.client() as teacher:
        assert "To be deleted in 1 day<" in teacher.get("/teach").text
        teacher.get(f"{room.path}/lesson")
        assert "To be deleted" not in teacher.get("/teach").text
    room.server.clock.jump(TWO_YEARS)
    expire(room.server)
    assert marks(room)["classes"] == expiry.CLASSES.grace_days


def test_everything_idle_is_deleted_in_the_end_and_logged(room, caplog):
    room.server.clock.time += 401 * A_DAY
    run_for_days(room.server, expiry.SIGN_INS.grace_days + expiry.ACCOUNTS.grace_days)
    left = {name: count for name, count in rows(room).items() if count and name != "wipes"}
    assert left == {"teachers": 1, "sign_ins": 1}  # Hers never runs out.
    assert marks(room) == {}
    assert "Idle classes deleted: 1." in caplog.text


def test_more_games_than_are_marked_at_once_all_expire(server, client):
    for _ in range(130):
        ApiTable(client)
    server.clock.time += 31 * A_DAY
    run_for_days(server, expiry.GAMES.grace_days)
    assert rows(Classroom(server))["tables"] == 0


def test_a_lesson_under_a_slow_clock_moves_no_stamp_back(servers):
    server = servers[0]
    server.clock.time += 2 * TWO_YEARS
    room = Classroom(server)
    with http(server.url) as program:
        table, stamp = ApiTable(program), server.clock.now()
        server.clock.jump(-TWO_YEARS)
        table.send(0, "draw")
    with OpenLesson(room) as lesson:
        devices = [lesson.device(name) for name in ("Ada L.", "Ben K.")]
        lesson.order("start")
        assert any(device.move() for device in devices)
    for stamped in (schema.classes, schema.learners):
        query = select(stamped.c.touched_at)
        assert set(room.read(lambda db, query=query: db.scalars(query).all())) == {stamp}
    touched = select(schema.tables.c.touched_at).where(schema.tables.c.id == table.id)
    assert room.read(lambda db: db.scalar(touched)) == stamp
    server.clock.jump(TWO_YEARS)
    run_for_days(server, expiry.CLASSES.grace_days)
    assert room.read(lambda db: classes.with_id(db, room.id))


def test_cards_printed_under_a_slow_clock_outlast_older_ones(server):
    room = Classroom(server)
    ada = room.pupils["Ada L."]
    for number, now in enumerate([900, 901, 902, 903, 904, 5, 6]):
        room.write(lambda db, number=number, now=now: cards.add(db, ada.id, str(number), now))
    held = room.read(lambda db: db.scalars(select(schema.cards.c.holder)).all())
    assert sorted(held) == ["2", "3", "4", "5", "6"]


def seq_after_a_look(server, table):
    server.run(another_upkeep(server).make_due_moves())
    return server.table(table.id).seq


@pytest.mark.parametrize("jump", [-AN_HOUR, -5, AN_HOUR])
def test_a_turn_timer_runs_its_full_time_and_no_more_across_a_jump(servers, jump):
    clock = servers[0].clock
    with http(servers[0].url) as client:
        table = ApiTable(client, options={"turn_seconds": 30})
        clock.time += 10
        clock.jump(jump)
        assert seq_after_a_look(servers[0], table) == 1
        clock.time += 19
        assert seq_after_a_look(servers[1], table) == 1
        assert table.view()["clock"]["left"] == 1
        clock.time += 2
        assert table.get(0, "?after=1").json()["seq"] == 2


def test_a_bot_moves_after_a_restart_with_the_clock_set_back(tmp_path):
    clock = Clock()
    with ThreadServer.on_sqlite(tmp_path, clock=clock) as server, http(server.url) as client:
        table = ApiTable(client, seats=["easy", "person"], options={"pace": "slow"})
    clock.jump(-AN_HOUR)
    with ThreadServer.on_sqlite(tmp_path, clock=clock) as server:
        eventually(lambda: server.site.tables.soonest_due < clock.now() + 10)
        clock.time += 10
        eventually(lambda: server.table(table.id).moves)


def test_rate_limits_take_no_notice_of_a_clock_set_back(server, client):
    table = ApiTable(client)
    table.send(0, "draw")
    server.clock.jump(-AN_HOUR)
    assert table.post(0, table.command(0, "draw")).status_code == 200
    assert ApiTable(client).view()["seq"] == 1


def test_an_award_outlives_the_game_that_earned_it(server, client):
    room, table = Classroom(server), ApiTable(client)
    ada = room.pupils["Ada L."].id
    room.write(lambda db: awards.add(db, [Award(ada, "beat:owl", 1, server.clock.now(), table.id)]))
    server.site.tables.rooms.clear()
    server.clock.time += 31 * A_DAY
    run_for_days(server, expiry.GAMES.grace_days + 1)
    assert (rows(room)["tables"], rows(room)["awards"]) == (0, 1)
