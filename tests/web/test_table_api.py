import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients import ApiTable, http
from tests.servers import ThreadServer
from zeronine.core.record import read_record
from zeronine.games import GAMES

PROMISED_KEYS = {
    "game",
    "rules",
    "seq",
    "prompt",
    "seat",
    "actions",
    "waiting",
    "scores",
    "over",
    "winners",
    "position",
}


@pytest.mark.parametrize(
    ("game", "rules", "seats"),
    [
        ("zero-sum", {}, ["easy", "person"]),
        ("zero-sum", {"must_play": True}, ["person", *["hard"] * 6, "person"]),
        ("get9", {}, ["person", "person"]),
        ("get9", {"level": "advanced", "join": True}, ["random", "person", "greedy", "medium"]),
    ],
)
def test_a_program_can_play_a_whole_game_and_fetch_its_record(client, game, rules, seats):
    table = ApiTable(client, game, seats, rules=rules)
    seat = seats.index("person")
    assert [token is not None for token in table.tokens] == [kind == "person" for kind in seats]
    assert table.view(seat).keys() >= PROMISED_KEYS
    assert table.get(seat, "/record").status_code == 409
    view = table.play_to_the_end()
    record = table.get(seat, "/record").json()
    state = read_record(record, GAMES).final_state()
    assert (list(state.scores), list(state.winners)) == (view["scores"], view["winners"])
    assert record["rules"] == view["rules"]
    assert record.keys() == {"format", "game", "players", "rules", "deck", "log", "table"}


def test_an_answer_has_the_promised_shape(client):
    table = ApiTable(client)
    wrong = table.send(0, "play", text="1", id="a")
    assert wrong == {"id": "a", "ok": False, "reason": "too-few-cards", "message": wrong["message"]}
    assert table.send(0, "draw", id="b") == {"id": "b", "ok": True, "seq": table.view()["seq"]}


def test_a_player_cannot_choose_the_dice(server, client):
    table = ApiTable(client, "get9")
    assert table.view()["position"]["dice"] == ""
    server.rng.faces = ["+", "-"]
    table.send(0, "throw", dice="??")
    assert table.view()["position"]["dice"] == "+-"


def test_a_long_poll_returns_when_the_table_changes(client):
    table = ApiTable(client)
    seq = table.view()["seq"]
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(table.get, 1, f"?after={seq}")
        table.send(0, "play", text="1")
        table.send(0, "draw")
        assert poll.result().json()["seq"] == seq + 1


def test_a_long_poll_gives_the_same_view_when_nothing_happens(server, client):
    server.site.long_poll_seconds = 0.01
    table = ApiTable(client)
    view = table.view()
    assert table.get(0, f"?after={view['seq']}").json() == view


def test_a_restart_keeps_the_game_its_answers_and_a_bots_turn(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as client:
        table = ApiTable(client, seats=["person", "easy"], options={"pace": "slow"})
        commands = [table.command(0, "play", text="1 \0 \ud800"), table.command(0, "draw")]

        def post(command):
            path = f"{table.path}/commands"
            return table.client.post(
                path,
                content=json.dumps(command),
                headers=table.auth(0) | {"content-type": "application/json"},
            ).json()

        answers, view = [post(command) for command in commands], table.view()
        assert [answer.get("reason") for answer in answers] == ["unreadable", None]
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as table.client:
        assert table.view() == view
        assert [post(command) for command in commands] == answers
        server.clock.time += 60
        assert table.get(0, f"?after={view['seq']}").json()["waiting"] == [0]


def test_tokens_are_stored_only_as_hashes(tmp_path, client):
    table = ApiTable(client)
    table.send(0, "draw")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("zeronine.sqlite3*"))
    assert table.id.encode() in stored
    assert not any(token.encode() in stored for token in table.tokens)


@pytest.mark.parametrize(
    "header", [None, "Bearer", "Bearer wrong", "Basic abc", b"Bearer \xff\xfe"]
)
def test_a_wrong_token_gets_401_and_does_not_lock_the_seat(client, header):
    table = ApiTable(client)
    headers = {"authorization": header} if header else {}
    for response in (
        client.get(table.path, headers=headers),
        client.get(f"{table.path}/record", headers=headers),
        client.post(f"{table.path}/commands", json=table.command(0, "draw"), headers=headers),
    ):
        assert response.status_code == 401
        assert response.json()["message"]
    assert table.send(0, "draw")["ok"]


def test_one_tables_token_is_no_good_at_another(client):
    one, other = ApiTable(client), ApiTable(client)
    assert client.get(one.path, headers=other.auth(0)).status_code == 401


@pytest.mark.parametrize("table_id", ["abc123", "%00", "%F0%9F%A6%8A", "a" * 3000, "'%20OR%201=1"])
def test_an_unknown_table_gets_404(client, table_id):
    response = client.get(f"/api/tables/{table_id}", headers={"authorization": "Bearer x"})
    assert response.status_code == 404
    assert response.json()["message"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "\ud800"}, "game"),
        ({"seats": ["person"]}, "2 to 8"),
        ({"seats": ["person"] * 9}, "2 to 8"),
        ({"seats": ["easy", "easy"]}, "at least one person"),
        ({"seats": ["person", "os:system"]}, "os:system"),
        ({"seats": "person"}, "seats"),
        ({"seats": ["person"] * 5, "rules": {"half_deck": True}}, "2 to 4"),
        ({"rules": {"levle": "beginner"}}, "levle"),
        ({"rules": {"\ud800": 1}}, "rule"),
        ({"rules": {"dice": 3}}, "dice"),
        ({"rules": {"dice": json.loads("[" * 400 + "]" * 400)}}, "dice"),
        ({"rules": {"faces": ["++", "--"]}}, "six faces"),
        ({"rules": []}, "rules"),
        ({"options": {"pace": "warp"}}, "pace"),
        ({"options": {"steal_seconds": 0}}, "steal_seconds"),
        ({"options": {"stealz": "race"}}, "stealz"),
    ],
)
def test_a_table_that_cannot_be_had_gets_422_and_the_cause(client, change, cause):
    body = json.dumps({"game": "get9", "seats": ["person", "easy"]} | change)
    response = client.post(
        "/api/tables", content=body, headers={"content-type": "application/json"}
    )
    assert response.status_code == 422
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[]",
        "null",
        "[" * 30000,
        b"\xff\xfe\x00",
        '{"id": "a", "action": "draw"}',
        '{"id": "", "prompt": "p1", "action": "draw"}',
        '{"id": "\\ud800", "prompt": "p1", "action": "draw"}',
        '{"id": "a", "prompt": "p1", "action": "dance"}',
        '{"id": "a", "prompt": "p1", "action": "play"}',
        '{"id": "a", "prompt": "p1", "action": "play", "text": NaN}',
    ],
    ids=lambda body: ascii(body[:50]),
)
def test_a_malformed_command_gets_422_and_changes_nothing(client, body):
    table = ApiTable(client)
    before = table.view()
    headers = table.auth(0) | {"content-type": "application/json"}
    response = client.post(f"{table.path}/commands", content=body, headers=headers)
    assert response.status_code == 422
    assert response.json()["message"]
    assert table.view() == before


def test_an_oversized_request_gets_413(client):
    table = ApiTable(client)
    response = table.post(0, table.command(0, "play", text="1" * 70_000))
    assert response.status_code == 413
    assert "65,536" in response.json()["message"]
    assert table.send(0, "play", text="1" * 60_000)["reason"] == "unreadable"


def test_the_api_describes_itself_and_only_itself(client):
    assert all(
        path.startswith("/api/tables") for path in client.get("/openapi.json").json()["paths"]
    )


@pytest.mark.parametrize("label", [None, "application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_read_as_json_whatever_it_is_labelled(client, label):
    headers = {"content-type": label} if label else {}
    wanted = json.dumps({"game": "zero-sum", "seats": ["person", "easy"]})
    assert client.post("/api/tables", content=wanted, headers=headers).status_code == 201
    table = ApiTable(client)
    path, command = f"{table.path}/commands", json.dumps(table.command(0, "draw"))
    headers |= table.auth(0)
    foreign = headers | {"origin": "http://elsewhere.test"}
    assert client.post(path, content=command, headers=foreign).status_code == 403
    assert client.post(path, content="action=draw", headers=headers).status_code == 422
    assert client.post(path, content=command, headers=headers).json()["ok"]
