"""Clocks stop when nobody is there."""

import pytest

from zeronine.games import GAMES
from zeronine.home.choices import Choices
from zeronine.home.live_tables import LiveTables
from zeronine.home.upkeep import Upkeep
from zeronine.offline.jobs import InlineJobs
from zeronine.offline.table_log import DeviceTableLog


class Host:
    """A tab or a server. Another on the same storage is a second one, or a restart."""

    def __init__(self, family):
        self.run, self.clock, self.log = family.run, family.clock, DeviceTableLog(family.storage)
        self.tables = LiveTables(self.log, self.clock, family.rng)
        self.upkeep = Upkeep(self.tables, self.log, InlineJobs(), self.clock, family.rng)

    def open(self, **changes):
        answers = [("turn_seconds", "30"), ("seat", "person"), ("seat", "easy")]
        setup, seats = Choices.read(GAMES["zero-sum"], answers).table("tablet", {})
        return self.run(self.tables.open(setup._replace(**changes), seats))

    def come_to(self, table):
        return self.run(self.tables.seated(table, "tablet"))

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.time += 1
            self.run(self.upkeep.make_due_moves())

    def left(self, table):
        return self.tables.view(self.come_to(table), "tablet")["clock"]["left"]

    def moves(self, table):
        return len(self.run(self.tables.room(table)).table.moves)


@pytest.mark.parametrize("changes", [{}, {"code": "x"}, {"host": None, "lesson": "x"}])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_game_waits_while_its_page_is_closed(family, changes, restarts):
    host = Host(family)
    table = host.open(**changes)
    with host.come_to(table).listening(lambda: None):
        host.wait(10)
    host = Host(family) if restarts else host
    host.wait(200)
    assert host.run(host.log.due(host.clock.now(), ())).soonest is None
    assert (host.moves(table), host.left(table)) == (0, 30)
    with host.come_to(table).listening(lambda: None):
        host.wait(29)
        assert host.moves(table) == 0
        host.wait(1)
    assert host.moves(table) == 1


@pytest.mark.parametrize(("away", "left"), [(2, 18), (19, 30)])
def test_coming_back_starts_the_clock_afresh_but_a_reload_does_not(family, away, left):
    host = Host(family)
    table = host.open()
    with host.come_to(table).listening(lambda: None):
        host.wait(10)
    host.wait(away)
    assert host.left(table) == left


def test_a_programs_table_keeps_time_with_nobody_connected(family):
    host = Host(family)
    table = host.open(host=None)
    host.wait(30)
    assert host.moves(table) == 1


def test_time_runs_out_for_a_friend_who_is_watching_on_another_server(family):
    watched, empty = Host(family), Host(family)
    table = watched.open(code="x")
    with watched.come_to(table).listening(lambda: None):
        empty.wait(30)
        assert watched.moves(table) == 0
        watched.run(watched.upkeep.poll_other_writers())
        assert empty.moves(table) == 1
