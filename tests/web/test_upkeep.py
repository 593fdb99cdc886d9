from contextlib import closing

import pytest
from sqlalchemy import func, select, update

from tests.clients import ApiTable, Line, eventually, http
from tests.days import run_for_days
from tests.servers import another_upkeep
from zeronine.home.upkeep import IDLE_SECONDS, Upkeep
from zeronine.store import expiry, schema
from zeronine.store.postgres import PostgresDatabase

A_DAY = 24 * 3600


def rows(server, table):
    return server.run(
        server.site.store.read(lambda db: db.scalar(select(func.count()).select_from(table)))
    )


def test_each_bot_turn_and_deadline_happens_once_however_many_servers_look(servers):
    with http(servers[0].url) as client:
        options = {"pace": "slow", "turn_seconds": 30}
        tables = [ApiTable(client, seats=["person", "easy"], options=options) for _ in range(10)]
        for seq in range(2, 6):
            servers[0].clock.time += 31
            for table in tables:
                assert table.get(0, f"?after={seq - 1}").json()["seq"] == seq
        for server in servers:
            server.run(another_upkeep(server).make_due_moves())
        for table in tables:
            assert [move.seat for move in servers[1].table(table.id).moves] == [0, 1, 0, 1]


def test_an_idle_table_leaves_memory_and_comes_back_whole(server, client):
    idle, watched = ApiTable(client), ApiTable(client)
    idle.send(0, "draw")
    view = idle.view()
    with Line(server.url, watched.id, watched.tokens[0]) as line:
        line.next("view")
        server.clock.time += IDLE_SECONDS + 1
        server.run(another_upkeep(server).forget_idle_tables())
        assert [*server.site.tables.rooms] == [watched.id]
    assert idle.view() == view


def test_finished_and_abandoned_games_expire_and_live_ones_do_not(servers):
    one, other = servers
    with http(one.url) as client:
        finished, abandoned, live = (ApiTable(client) for _ in range(3))
        finished.play_to_the_end()
        one.clock.time += 29 * A_DAY
        live.send(0, "draw")
        one.clock.time += 2 * A_DAY
        run_for_days(other, expiry.GAMES.grace_days)
        assert [table.get(0).status_code for table in (finished, abandoned, live)] == [
            404,
            404,
            200,
        ]
    assert [rows(one, table) for table in (schema.tables, schema.entries, schema.holders)] == [
        1,
        3,
        2,
    ]


def test_one_damaged_table_does_not_hold_up_the_others(server, client, caplog):
    damaged, sound = (
        ApiTable(client, seats=["easy", "person"], options={"pace": "slow"}) for _ in range(2)
    )
    spoil = update(schema.entries).where(schema.entries.c.table_id == damaged.id).values(body="{")
    server.run(server.site.store.write(lambda db: db.execute(spoil).rowcount))
    server.site.tables.rooms.clear()
    server.clock.time += 10
    assert sound.get(1, "?after=1").json()["waiting"] == [1]
    eventually(lambda: damaged.id in caplog.text)


@pytest.mark.parametrize("lost", ["notices", "polling"])
def test_either_notices_or_polling_alone_carries_a_move_across(request, monkeypatch, lost):
    async def nothing(*_):
        pass

    if lost == "notices":
        monkeypatch.setattr(PostgresDatabase, "announce", lambda *_: None)
    else:
        monkeypatch.setattr(Upkeep, "poll_other_writers", nothing)
    one, other = request.getfixturevalue("two_servers")
    with closing(http(one.url)) as client:
        table = ApiTable(client)
        with Line(other.url, table.id, table.tokens[1]) as line:
            line.next("view")
            assert line.view_from(table.send(0, "draw")["seq"])["waiting"] == [1]
