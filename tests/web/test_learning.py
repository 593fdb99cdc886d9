import json
import re

import pytest
from sqlalchemy import func, select

from tests.clients import ApiTable, good_move, http
from tests.days import run_for_days
from zeronine.classroom.retention import ANIMAL_DAYS
from zeronine.store import expiry, schema

A_DAY = 24 * 3600
# Seat 0 has just 8 − 6 − 2.
DEAL = [3, 8, -6, 9, 1, 1, 4, 4, -2, 7, 7, 10]


@pytest.fixture
def device(servers):
    """A browser whose child has tapped the fox."""
    with http(servers[0].url, follow_redirects=True) as client:
        client.post("/who", data={"animal": "fox"})
        yield client


def given(response):
    return json.loads(re.search(r'id="given">(.*?)</script>', response.text)[1])


def deal(server, device):
    server.rng.top_cards = list(DEAL)
    page = given(device.post("/new/zero-sum", data={"seat": ["fox", "person"]}))
    return page["links"]["page"].removeprefix("/t/"), page["view"]


def send(device, table, view, **move):
    command = {"id": str(move), "prompt": view["prompt"], "seat": view["seat"], **move}
    return device.post(f"/api/tables/{table}/commands", json=command).json()


def count(server, table):
    return server.run(
        server.site.store.read(lambda db: db.scalar(select(func.count()).select_from(table)))
    )


def test_progress_outlives_its_table(servers, device):
    table, view = deal(servers[0], device)
    assert send(device, table, view, action="play", text="8-6-2")["ok"]
    servers[0].clock.time += 31 * A_DAY
    run_for_days(servers[0], expiry.GAMES.grace_days)
    assert (count(servers[0], schema.tables), count(servers[0], schema.turns)) == (0, 1)
    assert 'class="cell used" title="8 − 6 = 2"' in device.get("/progress").text


def test_naming_an_animal_in_a_cookie_opens_nothing_of_another_device(servers, device):
    with http(servers[1].url) as stranger:
        stranger.cookies["zeronine_learner"] = "fox"
        assert stranger.get("/progress/fox/export").status_code == 404
        stranger.post("/progress/fox/delete")
    assert device.get("/progress/fox/export").is_success
    device.post("/progress/fox/delete")
    assert count(servers[0], schema.learners) == 0


def test_a_learner_who_never_returns_is_forgotten(servers, device):
    servers[0].clock.time += (ANIMAL_DAYS - 0.5) * A_DAY
    run_for_days(servers[0], expiry.ANIMALS.grace_days)
    assert count(servers[0], schema.learners) == 1
    run_for_days(servers[0], 1)
    assert count(servers[0], schema.learners) == 0


def test_review_shows_nothing_while_a_game_is_going_or_to_a_stranger(client):
    table = ApiTable(client)
    assert client.get(f"/t/{table.id}/review", headers=table.auth(0)).status_code == 303
    table.play_to_the_end()
    assert client.get(f"/t/{table.id}/review").status_code == 401
    assert given(client.get(f"/t/{table.id}/review", headers=table.auth(0)))["ours"] == [0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_record_opens_with_each_turn_beside_the_best(client, encoding):
    rest = [*range(-10, 0), *range(1, 11)] * 2
    top = [2, 8, -6, 9, 1, 1, 3, -7, -2, 7, 7, 10]
    for card in top:
        rest.remove(card)
    log = [{"seat": 0, "action": "play", "text": "2-2"}, {"seat": 1, "action": "draw"}]
    record = {"format": 1, "game": "zero-sum", "players": 2, "deck": top + rest, "log": log}
    content = json.dumps(record, indent=4).replace("\n", "\r\n").encode(encoding)
    review = given(client.post("/review", files={"record": ("game.json", content)}))
    assert [step["outcome"] for step in review["steps"]] == ["smaller", "missed"]
    assert review["steps"][0]["best"]["shown"] == "8 − 6 − 2 = 0"
    assert [(each["found"], each["chances"]) for each in review["tallies"]] == [(1, 1), (0, 1)]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "empty"),
        (b'{"format": 1, "ga', 422, "cut short"),
        (b'{"format": 9}', 422, "newer"),
        (b" " * 1_100_000, 413, "too big"),
    ],
    ids=range(4),
)
def test_a_bad_record_gets_its_cause(client, content, status, cause):
    response = client.post("/review", files={"record": ("game.json", content)})
    assert response.status_code == status
    assert cause in response.text


@pytest.mark.parametrize(
    ("game", "fields", "trouble"),
    [
        ("get9", {"hand": "6 13", "dice": "+"}, "13"),
        ("get9", {"hand": "6 3", "dice": "%"}, "%"),
        ("get9", {"hand": "6 " * 7, "dice": "+"}, "6"),
        ("zero-sum", {"hand": "8 <b>", "row": "-2"}, "&lt;b&gt;"),
    ],
)
def test_an_impossible_position_says_which_card_or_die_is_the_trouble(
    client, game, fields, trouble
):
    response = client.get(f"/cards/{game}/help", params=fields)
    assert response.status_code == 422
    assert trouble in re.search(r'role="alert"[^>]*>(.*?)</p>', response.text)[1]


def test_a_position_with_thousands_of_plays_shows_each_size_and_links_to_the_rest(client):
    fields = {
        "hand": " ".join(map(str, [*range(13)] * 3)),
        "dice": "? ?",
        "level": "advanced",
        "join": "yes",
    }
    page = client.get("/cards/get9/help", params=fields).text
    assert "There are more than" in page
    assert re.findall(r"<h3 data-read>(\d) cards", page) == [*"2345678"]
    link = re.search(r'8 cards</h3>.*?<a [^>]*href="([^"]*)"', page, re.DOTALL)[1]
    more = client.get(link.replace("&amp;", "&")).text
    assert more.count("<li data-read>") == 200
    assert "More plays with 8 cards</a>" in more
    assert client.get("/cards/get9/help", params=fields | {"after": "1 + 1"}).text == page


@pytest.mark.parametrize("game", ["zero-sum", "get9"])
@pytest.mark.parametrize(
    "position",
    [{"hand": 5}, {"hand": [[1]]}, {"hand": [99]}, {"hand": "12"}, {"row": None, "dice": None}],
)
def test_the_coach_refuses_a_malformed_position(client, game, position):
    body = {"rules": {}, "position": position, "text": "1", "rung": 1}
    assert [
        client.post(f"/coach/{game}/{job}", json=body).status_code for job in ("check", "hint")
    ] == [422, 422]


def test_a_puzzle_left_open_stays_with_its_child_when_another_taps_their_animal(device):
    foxes = given(device.post("/puzzles/zero-sum", data={"kind": "find"}))
    device.post("/who", data={"animal": "bear"})
    assert given(device.post("/puzzles/zero-sum"))["number"] == foxes["number"]
    text = good_move(foxes["view"] | {"prompt": ""})["text"]
    step = {"number": foxes["number"], "animal": "fox", "id": "a", "answer": text}
    assert device.post("/puzzles/zero-sum/answer", json=step).json()["done"]
    exports = [device.get(f"/progress/{animal}/export").json() for animal in ("fox", "bear")]
    assert [len(each["turns"]) for each in exports] == [1, 0]
    device.post("/progress/fox/delete")
    assert device.post("/puzzles/zero-sum/answer", json=step).status_code == 409


def test_a_wrong_answer_with_half_a_character_can_still_be_exported(servers, device):
    table, view = deal(servers[0], device)
    move = {"id": "a", "prompt": view["prompt"], "seat": 0, "action": "play", "text": "8-\ud800"}
    headers = {"content-type": "application/json"}
    device.post(f"/api/tables/{table}/commands", content=json.dumps(move), headers=headers)
    send(device, table, view, action="draw")
    [turn] = device.get("/progress/fox/export").json()["turns"]
    assert turn["details"]["wrong"][0]["text"] == "8-\ud800"
