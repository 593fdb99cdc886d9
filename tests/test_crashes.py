"""Servers are killed again and again under load. The log must match what players were told."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Condition, Event, Lock

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tests.clients import ApiTable, Line, eventually, good_move, http
from tests.postgres import BOTH_DATABASES
from tests.servers import PATIENCE, ProcessServer
from zeronine.core.record import read_record
from zeronine.games import GAMES

KILLS = 20
GAMES_AT_ONCE = 50
SEATS = ["person", "easy", "person"]


class Servers:
    def __init__(self, count, *arguments):
        self._arguments = arguments
        self.running = [ProcessServer.serving(*arguments) for _ in range(count)]
        self.logs = ""
        self.answered = 0
        self.progress = Condition()
        self.restarting = Lock()

    def kill_and_restart(self, index):
        with self.restarting:
            self.running[index].stop(kill=True)
            self.logs += self.running[index].output
            self.running[index] = ProcessServer.serving(*self._arguments)

    def note_answer(self):
        with self.progress:
            self.answered += 1
            self.progress.notify_all()

    def wait_for_answers(self, more):
        with self.progress:
            wanted = self.answered + more
            assert self.progress.wait_for(lambda: self.answered >= wanted, PATIENCE)


class Players:
    """The people at one table. Each request goes to any server, until one of them answers."""

    def __init__(self, servers, number):
        self.servers, self.rng = servers, Random(number)
        self.game = [*GAMES][number % len(GAMES)]
        self.client = http("")
        self.resent = 0

    def persist(self, request):
        def attempt():
            self.client.base_url = url = self.rng.choice(self.servers.running).url
            with suppress(httpx.TransportError, OSError, EOFError, WebSocketException):
                return request(url)
            # Fifty threads retrying would leave the restart no processor to run on.
            with self.servers.restarting:
                return None

        return eventually(attempt)

    def send(self, table, seat, command):
        tries = []

        def request(url):
            tries.append(url)
            if self.rng.random() < 0.5:
                return table.post(seat, command).raise_for_status().json()
            with Line(url, table.id, table.tokens[seat]) as line:
                return line.ask(command)

        answer = self.persist(request)
        self.resent += len(tries) > 1
        return answer

    def play(self):
        rules = {"half_deck": True} if self.game == "get9" else {}
        table = self.persist(lambda _: ApiTable(self.client, self.game, SEATS, rules=rules))
        acknowledged, seat, seen = {}, 0, 0
        while not (view := self.persist(lambda _, seat=seat: table.view(seat)))["over"]:
            assert view["seq"] >= seen, "The table went back in time."
            seen = view["seq"]
            if not view["actions"]:
                seat = 2 - seat
                continue
            command = good_move(view)
            answer = self.send(table, seat, command)
            assert answer["ok"], answer
            acknowledged[answer["seq"]], seen = (seat, command), answer["seq"]
            self.servers.note_answer()
        self.audit(table, view, acknowledged)

    def audit(self, table, view, acknowledged):
        record = self.persist(lambda _: table.get(0, "/record").raise_for_status().json())
        state = read_record(record, GAMES).final_state()
        assert (state.waiting, list(state.scores)) == ((), view["scores"])
        # The deal is seq 1, and each entry of the log is one more.
        stored = {
            seq: (entry["seat"], entry["action"], entry.get("text"))
            for seq, entry in enumerate(record["log"], 2)
            if SEATS[entry["seat"]] == "person"
        }
        told = {
            seq: (seat, sent["action"], sent.get("text"))
            for seq, (seat, sent) in acknowledged.items()
        }
        assert stored == told, json.dumps(record)
        seq, (seat, command) = next(iter(acknowledged.items()))
        assert self.send(table, seat, command)["seq"] == seq

    def play_until(self, done):
        with self.client:
            while not done.is_set():
                self.play()
        return self.resent


@pytest.mark.parametrize("database", BOTH_DATABASES)
def test_no_acknowledged_move_is_lost_or_applied_twice(request, tmp_path, database):
    if database == "sqlite":
        servers = Servers(1, "--data", tmp_path)
    else:
        servers = Servers(2, "--database", request.getfixturevalue("postgres").new_database())
    done, rng = Event(), Random(0)
    try:
        with ThreadPoolExecutor(GAMES_AT_ONCE) as threads:
            tables = [
                threads.submit(Players(servers, n).play_until, done) for n in range(GAMES_AT_ONCE)
            ]
            try:
                for _ in range(KILLS):
                    servers.wait_for_answers(rng.randrange(20, 80))
                    servers.kill_and_restart(rng.randrange(len(servers.running)))
            finally:
                done.set()
            resent = sum(table.result() for table in tables)
    finally:
        for server in servers.running:
            server.stop()
    assert resent >= KILLS, "The kills should have caught commands in flight."
    assert "Traceback" not in servers.logs + "".join(server.output for server in servers.running)
