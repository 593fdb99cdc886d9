import asyncio
import threading

import pytest

from tests.clients import ApiTable, eventually, http
from tests.servers import ThreadServer, another_upkeep
from tests.tables.scenes import Scene
from zeronine.bots.players import ExpertBot
from zeronine.home.thinking import steps_under, thought_due
from zeronine.tables import log
from zeronine.web.workers import JobError, Workers

# Seat 0 has a play, [-10] +4 +3 +2 +1.
DEAL = [1, 2, 3, 4, 5, 6, 7, 8, -10, -9, -8, -7]


class Held:
    """No urgent job of these servers ends until the test lets it."""

    def __init__(self, *servers):
        self.asked, self.go = [], threading.Event()
        for server in servers:
            server.site.workers.run_urgently = self._run

    async def _run(self, function, *arguments):
        self.asked.append(arguments)
        while not self.go.is_set():
            await asyncio.sleep(0.01)
        return function(*arguments)


def experts_turn(server, client):
    server.rng.top_cards = list(DEAL)
    return ApiTable(client, seats=["expert", "person"])


def test_only_a_turn_with_a_play_to_weigh_is_left_for_a_worker():
    scene = Scene("zero-sum", ["expert", "person"], top_cards=DEAL, pace="slow")
    assert thought_due(scene.table, scene.now) is None
    scene.wait(60)
    assert (scene.log, thought_due(scene.table, scene.now).seat) == ([], 0)
    stuck = Scene("zero-sum", ["expert", "person"], top_cards=[*DEAL[:8], 7, 8, 9, 10])
    assert stuck.log == [(0, "draw")]


@pytest.mark.parametrize("game", ["zero-sum", "get9"])
def test_expert_and_buddy_play_a_whole_game_at_a_table(server, client, game, caplog):
    rules = {"half_deck": True} if game == "get9" else {}
    table = ApiTable(client, game, ["expert", "person", "buddy"], rules=rules)
    table.play_to_the_end()
    assert table.view(1)["scores"][0] > 0
    assert not caplog.text


def test_other_tables_move_while_the_expert_thinks_and_it_is_asked_once(server, client):
    workers = Held(server)
    table = experts_turn(server, client)
    eventually(lambda: workers.asked)
    other = ApiTable(client, seats=["easy", "person"], options={"pace": "slow"})
    server.clock.time += 10
    assert other.get(1, "?after=1").json()["waiting"] == [1]
    assert table.send(1, "draw")["reason"] == "not-now"  # Answering takes the room's lock.
    workers.go.set()
    assert table.get(1, "?after=1").json()["waiting"] == [1]
    assert len(workers.asked) == 1


def test_a_thought_is_dropped_if_the_table_has_moved_on(server, client, caplog):
    workers = Held(server)
    table = experts_turn(server, client)
    eventually(lambda: workers.asked)

    def reseat(table, now):
        return log.extended(table, log.seated(table.seats, now))

    server.run(server.site.tables.change(table.id, reseat))
    workers.go.set()
    assert table.get(1, "?after=2").json()["waiting"] == [1]
    assert (len(workers.asked), len(server.table(table.id).moves), caplog.text) == (2, 1, "")


def test_the_expert_moves_once_however_many_servers_think(servers, caplog):
    workers = Held(*servers)
    with http(servers[0].url) as client:
        table = experts_turn(servers[0], client)
        extra = another_upkeep(servers[1])
        servers[1].run(extra.make_due_moves())
        eventually(lambda: len(workers.asked) == len({*servers}) + 1)
        workers.go.set()
        eventually(lambda: not extra._thinking)
        assert table.get(1, "?after=1").json()["waiting"] == [1]
        assert (len(servers[1].table(table.id).moves), caplog.text) == (1, "")


def test_a_turn_that_was_being_thought_about_survives_a_restart(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as client:
        workers = Held(server)
        table = experts_turn(server, client)
        eventually(lambda: workers.asked)
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as table.client:
        assert table.get(1, "?after=1").json()["waiting"] == [1]
    with pytest.raises(JobError, match="shut down"):
        asyncio.run(server.site.workers.run(abs, 9))


def test_on_a_busy_server_the_expert_thinks_less(server, client, monkeypatch):
    monkeypatch.setattr(Workers, "load", 3)
    workers = Held(server)
    experts_turn(server, client)
    eventually(lambda: workers.asked)
    assert ExpertBot().steps == steps_under(0.75) > workers.asked[0][-1] > steps_under(1000) > 0


def test_with_no_workers_the_expert_still_moves(server, client, caplog):
    server.run(server.site.workers.close())
    assert experts_turn(server, client).get(1, "?after=1").json()["waiting"] == [1]
    assert "at a glance" in caplog.text
