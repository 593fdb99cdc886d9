import gc
import json
import socket
import sys
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from starlette.websockets import WebSocket
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from tests.clients import ApiTable, Line, at_once, eventually, good_move, http
from tests.servers import PATIENCE, ThreadServer
from zeronine.core.record import read_record
from zeronine.games import GAMES


def line(server, table, seat, **options):
    return Line(server.url, table.id, table.tokens[seat], **options)


def play_over_sockets(lines):
    seq = 0
    while not (view := lines[0].view_from(seq))["over"]:
        mover = lines[view["waiting"][0]]
        answer = mover.ask(good_move(mover.view_from(view["seq"])))
        assert answer["ok"], answer
        seq = answer["seq"]
    return [each.view_from(seq) for each in lines]


def test_a_view_comes_at_once_and_the_answer_before_the_next_view(server, client):
    table = ApiTable(client)
    with line(server, table, 0) as mine, line(server, table, 1) as theirs:
        assert mine.next("view") == table.view(0)
        seq = mine.ask(table.command(0, "draw"))["seq"]
        assert mine.view_from(seq) == table.view(0)
        assert theirs.view_from(seq) == table.view(1)
        assert [[*message] for message in mine.heard] == [["view"], ["answer"], ["view"]]


def test_an_answer_carries_its_view_for_a_client_that_asks_for_them_together(server, client):
    table = ApiTable(client)
    with line(server, table, 0, hello={"together": True}) as mine:
        mine.next("view")
        assert not mine.ask(table.command(0, "play", text="1 + 1 + 99"))["ok"]
        assert mine.ask(table.command(0, "draw"))["ok"]
        assert mine.view == table.view(0)
        with line(server, table, 1) as theirs:
            mine.view_from(theirs.ask(table.command(1, "draw"))["seq"])
        kinds = [[*message] for message in mine.heard]
        assert kinds == [["view"], ["answer"], ["answer", "view"], ["view"]]


def test_one_seat_can_be_open_twice_and_a_move_sent_from_both_counts_once(servers):
    with http(servers[0].url) as client:
        table = ApiTable(client)
        command, before = table.command(0, "draw"), table.view()["seq"]
        with line(servers[0], table, 0) as one, line(servers[1], table, 0) as other:
            first, second = at_once(partial(one.ask, command), partial(other.ask, command))
            assert first == second == {"id": command["id"], "ok": True, "seq": before + 1}
            assert one.view_from(before + 1) == other.view_from(before + 1) == table.view()


@pytest.mark.parametrize("game", GAMES)
def test_no_message_holds_a_hidden_card_before_the_end(servers, game):
    """Deal twice, changing every card that seat 0 never sees. It must hear the same bytes."""

    def heard(reorder):
        servers[0].rng.top_cards = reorder(
            list(GAMES[game].rulebook.deck(GAMES[game].rulebook.read_rules({}), 2))
        )
        for server in servers:
            server.rng.faces = list("+-")
        with http(servers[0].url) as client:
            table = ApiTable(client, game, options={"tell_no_play": True, "steal_seconds": 30})
            with line(servers[0], table, 0) as mine, line(servers[1], table, 1) as theirs:
                lines = [mine, theirs]
                script = (
                    [(0, "draw"), (1, "draw")]
                    if game == "zero-sum"
                    else [(0, "throw"), (0, "pass"), (1, "claim")]
                )
                seq = mine.next("view")["seq"]
                for number, (seat, action) in enumerate(script):
                    move = {"id": str(number), "prompt": lines[seat].view_from(seq)["prompt"]}
                    seq = lines[seat].ask(move | {"action": action})["seq"]
                    mine.view_from(seq)
                mine.ask(
                    {"id": "wrong", "prompt": mine.view["prompt"], "action": "play", "text": "9-9"}
                )
                return json.dumps([mine.heard, table.view(0), table.get(0, "/record").text])

    def scramble(deck):
        seen = {*range(4), *range(8, 13)} if game == "zero-sum" else set(range(17))
        unseen = [card for at, card in enumerate(deck) if at not in seen]
        unseen = unseen[7:] + unseen[:7]
        return [card if at in seen else unseen.pop(0) for at, card in enumerate(deck)]

    assert heard(list) == heard(scramble)


@pytest.mark.parametrize("game", GAMES)
def test_players_on_either_server_finish_a_game(servers, game):
    with http(servers[0].url) as client, ExitStack() as stack:
        table = ApiTable(client, game, ["person"] * 3)
        lines = [stack.enter_context(line(servers[seat % 2], table, seat)) for seat in range(3)]
        views = play_over_sockets(lines)
        state = read_record(table.get(0, "/record").json(), GAMES).final_state()
    assert [view["scores"] for view in views] == [list(state.scores)] * 3


@pytest.mark.parametrize("attempt", range(3))
def test_exactly_one_of_seven_claims_wins_and_the_others_are_told_who(servers, attempt):
    with http(servers[0].url) as client, ExitStack() as stack:
        servers[0].rng.faces = list("+-")
        table = ApiTable(client, "get9", ["person"] * 8)
        table.send(0, "throw")
        seq = table.send(0, "pass")["seq"]
        lines = {
            seat: stack.enter_context(line(servers[seat % 2], table, seat)) for seat in range(1, 8)
        }
        claims = [
            {"id": "mine", "prompt": each.view_from(seq)["prompt"], "action": "claim"}
            for each in lines.values()
        ]
        answers = at_once(
            *(partial(each.ask, claim) for each, claim in zip(lines.values(), claims, strict=True))
        )
        [winner] = [seat for seat, answer in zip(lines, answers, strict=True) if answer["ok"]]
        assert sorted(answer.get("reason", "") for answer in answers) == ["", *["not-now"] * 6]
        assert [each.view_from(seq + 1)["claimant"] for each in lines.values()] == [winner] * 7
        assert table.view()["seq"] == seq + 1


@pytest.mark.parametrize(
    ("table_id", "token", "status"),
    [(None, "wrong", 401), (None, None, 401), ("abc", "x", 404), (None, 7, 422)],
)
def test_a_bad_hello_is_told_why_and_closed(server, client, table_id, token, status):
    with Line(server.url, table_id or ApiTable(client).id, token) as stranger:
        assert stranger.next("error")["status"] == status
        with pytest.raises(ConnectionClosed) as closed:
            stranger.next("view")
    assert (closed.value.rcvd.code, stranger.view) == (4000 + status, None)


def test_another_sites_page_cannot_open_a_socket(server, client):
    with pytest.raises(InvalidStatus, match="403"):
        line(server, ApiTable(client), 0, origin="http://other.test")


@pytest.mark.parametrize(
    "message", ["", "{", "[]", b"\xff", "[" * 5000, {"id": "x", "action": "dance"}], ids=range(6)
)
def test_a_malformed_command_is_answered_and_the_socket_stays_open(server, client, message):
    table = ApiTable(client)
    with line(server, table, 0) as mine:
        answer = mine.ask(message)
        assert answer["ok"] is False
        assert answer["reason"] == "malformed"
        assert answer["id"] == ("x" if isinstance(message, dict) else None)
        assert mine.ask(table.command(0, "draw"))["ok"]


def test_an_oversized_message_closes_the_socket_as_too_big(server, client):
    with line(server, ApiTable(client), 0) as mine, pytest.raises(ConnectionClosed) as closed:
        mine.ask("x" * 70_000)
    assert closed.value.rcvd.code == 1009


def test_a_closed_socket_is_freed_without_the_garbage_collector(server, client, request):
    def sockets():
        return sum(type(each) is WebSocket for each in gc.get_objects())

    request.addfinalizer(gc.enable)
    gc.disable()
    before = sockets()
    with line(server, ApiTable(client), 0) as mine:
        mine.next("view")
        assert sockets() > before  # Starlette makes more than one for a connection.
    eventually(lambda: sockets() == before)


def frame(message):
    return Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True)


# Each refusal repeats the id, so these soon fill every buffer on the way back.
ECHOED = frame({"id": "x" * 60_000})


@contextmanager
def deaf_client(server, table):
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        deaf.settimeout(PATIENCE)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET {table.path}/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1024)
        deaf.sendall(frame({"token": table.tokens[1]}))
        eventually(lambda: server.site.tables.rooms[table.id].listeners)
        yield deaf


def send_until_blocked(deaf):
    deaf.settimeout(0.5)
    with pytest.raises(TimeoutError):
        deaf.sendall(ECHOED * 1000)


def test_a_client_that_stops_reading_is_not_read_from_and_its_table_goes_on(server, client):
    table = ApiTable(client)
    with deaf_client(server, table) as deaf, line(server, table, 0) as mine:
        send_until_blocked(deaf)
        seq = mine.ask(table.command(0, "draw"))["seq"]
        assert mine.view_from(seq)["waiting"] == [1]


def test_a_client_that_stops_reading_is_dropped(server, client):
    table = ApiTable(client)
    server.site.stall_seconds = 0.2  # The system's own limit was set at the start, and stays long.
    with deaf_client(server, table) as deaf:
        send_until_blocked(deaf)
        eventually(lambda: not server.site.limits.connections.inside)
        assert not server.site.tables.rooms[table.id].listeners


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has TCP_USER_TIMEOUT.")
def test_the_connection_of_a_client_that_stops_reading_is_cut(tmp_path):
    with (
        ThreadServer.on_sqlite(tmp_path, stall_seconds=2) as server,
        http(server.url) as client,
        deaf_client(server, ApiTable(client)) as deaf,
        pytest.raises(ConnectionError),
    ):
        deaf.sendall(ECHOED * 1000)
