"""Whose review a saved game opens as."""

import json

import pytest

from tests.clients import http
from tests.tables.scenes import Scene
from tests.web.test_invite import manage, open_lobby
from tests.web.test_learning import given

SEAT = {"animal": "fox", "partner": None, "bot": False}


def opened(client, **changes):
    record = Scene("zero-sum", ["person", "easy"]).table.record().to_json() | changes
    return client.post("/review", files={"record": ("game.json", json.dumps(record))})


def test_a_saved_games_bot_is_not_a_child(client):
    page = opened(client)
    assert given(page)["ours"] == [0]
    assert [seat["animal"] for seat in given(page)["base"]["seats"]] == ["fox", "owl"]
    assert "Player 1" not in page.text


@pytest.mark.parametrize(
    "table",
    [
        None,
        "kitchen",
        {"seats": [SEAT], "shown": 3, "stood_in": [[]]},
        {"seats": [SEAT, SEAT | {"animal": ["owl"]}]},
        {"seats": [SEAT, SEAT | {"partner": "<b>"}]},
    ],
)
def test_a_record_that_does_not_say_who_played_numbers_its_players(client, table):
    page = opened(client, table=table)
    assert given(page)["ours"] == [0, 1]
    assert "Player 2" in page.text
    assert "Player 2" in client.get(given(page)["address"]).text


def test_the_review_of_a_shared_game_stays_connected_to_its_table(server, client):
    path, code = open_lobby(client)
    with http(server.url) as guest:
        guest.post("/join", data={"code": code})
    manage(client, path, "start")
    manage(client, path, "end")
    assert given(client.get(f"{path}/review"))["table"]["links"]["page"] == path
