from contextlib import ExitStack

from tests.clients import ApiTable, Line, eventually, http
from tests.stacking import Clock
from zeronine.web.limits import Limits
from zeronine.web.rates import Rate


def test_a_rate_allows_its_burst_and_then_its_pace():
    clock = Clock()
    rate = Rate(5, 2, clock.monotonic)
    assert [rate.take("a") for _ in range(7)] == [True] * 5 + [False] * 2
    assert rate.take("b")
    clock.time += 1
    assert [rate.take("a") for _ in range(3)] == [True, True, False]


def test_the_limits_leave_room_for_2000_pupils_behind_one_address():
    limits = Limits(Clock().monotonic)
    assert all(limits.tables_of_address.take("school") for _ in range(3 * 2000))
    with ExitStack() as stack:
        for _ in range(4 * 2000):
            stack.enter_context(limits.connections_of_address.admit("school"))


def test_a_seat_that_floods_is_refused_and_others_are_not(server, client):
    table = ApiTable(client)
    early = table.command(1, "draw")
    with Line(server.url, table.id, table.tokens[1]) as flooder:
        reasons = [flooder.ask(early)["reason"] for _ in range(1001)]
    assert reasons == ["not-now"] * 1000 + ["too-fast"]
    refused = table.post(1, early)
    assert refused.status_code == 429
    assert "retry-after" in refused.headers
    assert table.send(0, "draw")["ok"]
    server.clock.time += 1
    assert table.send(1, "draw")["ok"]


def test_too_many_new_tables_are_refused(server, client):
    server.site.limits.tables_of_address.burst = 2
    wanted = {"game": "get9", "seats": ["person", "easy"]}
    assert [client.post("/api/tables", json=wanted).status_code for _ in range(3)] == [
        201,
        201,
        429,
    ]


def test_one_device_cannot_use_up_its_schools_new_tables(server, client):
    statuses = [client.post("/new/zero-sum").status_code for _ in range(61)]
    assert statuses == [303] * 60 + [429]
    with http(server.url) as classmate:
        assert classmate.post("/new/zero-sum").status_code == 303


def test_a_seat_has_a_most_of_sockets_and_gets_them_back(server, client):
    table = ApiTable(client)
    with ExitStack() as stack:
        for _ in range(16):
            stack.enter_context(Line(server.url, table.id, table.tokens[0])).next("view")
        with Line(server.url, table.id, table.tokens[0]) as extra:
            assert extra.next("error")["status"] == 429
        assert table.get(0, "?after=99").status_code == 429
    eventually(lambda: not server.site.limits.connections.inside)
    with Line(server.url, table.id, table.tokens[0]) as again:
        assert again.next("view")["seat"] == 0
