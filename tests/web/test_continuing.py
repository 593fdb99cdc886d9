"""Unfinished games can be told apart, all reached, and put away without loss."""

import re

import pytest

from tests.clients import good_move
from tests.home.family import Family
from tests.teaching import browser_at


@pytest.fixture
def child(server):
    def a_second_passes(request):
        server.clock.time += 1

    with browser_at(server) as client:
        client.event_hooks["request"].append(a_second_passes)
        yield client


def deal(client, seats=("person", "person")):
    return client.post("/new/zero-sum", data={"seat": list(seats)}).url.path


def offered(client, path="/"):
    return re.findall(r'class="game"[^>]* href="([^"]+)"', client.get(path).text)


def api(table):
    return table.replace("/t/", "/api/tables/")


def move(client, table):
    view = client.get(api(table)).json()
    client.post(f"{api(table)}/commands", json=good_move(view)).raise_for_status()


def test_a_game_shows_its_players_and_their_scores(child):
    child.post("/who", data={"animal": "frog"})
    table = deal(child, ("frog", "person"))
    while not any(scores := child.get(api(table)).json()["scores"]):
        move(child, table)
    shown = re.findall(r"(\w+) <b>(\d+)</b>", child.get("/").text)
    assert shown == [("Frog", str(scores[0])), ("Fox", str(scores[1]))]


def test_games_past_the_third_are_a_tap_away(child):
    tables = [deal(child) for _ in range(3)]
    assert "All my games" not in child.get("/").text
    tables += [deal(child), deal(child)]
    assert offered(child) == tables[:1:-1]
    assert "All my games" in child.get("/").text
    assert offered(child, "/games") == tables[::-1]


def test_a_game_that_is_put_away_makes_room_and_can_be_brought_back(child):
    tables = [deal(child) for _ in range(4)]
    before = child.get(api(tables[3])).json()["position"]
    for _ in range(2):
        child.post(f"{tables[3]}/put-away")
    assert offered(child) == tables[2::-1]
    assert "All my games" in child.get("/").text
    assert offered(child, "/games")[-1] == tables[3]
    child.post(f"{tables[3]}/put-away", data={"back": "1"})
    assert offered(child)[0] == tables[3]
    assert child.get(api(tables[3])).json()["position"] == before


def test_playing_on_brings_a_game_back(child):
    table = deal(child)
    child.post(f"{table}/put-away")
    move(child, table)
    assert offered(child) == [table]


def test_a_friend_keeps_a_game_that_is_put_away(child, server):
    table = deal(child, ("person", "guest"))
    with browser_at(server) as friend:
        friend.get(table)
        friend.post(f"{table}/seats", data={"id": "a", "action": "sit"}).raise_for_status()
        child.post(f"{table}/put-away")
        assert (offered(child), offered(friend)) == ([], [table])


@pytest.mark.parametrize(("seconds", "minutes"), [(30, 0), (3 * 3600, 180), (-3600, 0)])
def test_a_games_age_runs_from_its_last_move_and_is_never_negative(seconds, minutes):
    family = Family()
    family.tap("fox")
    table = family.deal()
    family.clock.time += seconds
    family.run(family.home.playing.put_away(family.visitor, table, away=True))
    assert family.run(family.home.playing.unfinished(family.visitor))[table].minutes == minutes
    family.loop.close()


def test_a_game_keeps_its_place_on_the_page_that_follows_and_can_be_undone(child):
    tables = [deal(child) for _ in range(4)]
    after = child.post(f"{tables[3]}/put-away")
    assert offered(child, after.url) == tables[:0:-1]
    assert "Zero-Sum is put away" in after.text
    assert after.text.count("Bring back") == 1
    undone = child.post(f"{tables[3]}/put-away", data={"back": "1", "undo": "1"})
    assert offered(child, undone.url) == tables[:0:-1]
    assert "Bring back" not in undone.text


def test_a_game_that_is_brought_back_keeps_its_place_too(child):
    tables = [deal(child) for _ in range(3)]
    for table in tables[1:]:
        child.post(f"{table}/put-away")
    before = offered(child, "/games")
    page = {"referer": str(child.get("/games?away=1&other=2").url)}
    after = child.post(f"{before[1]}/put-away", data={"back": "1"}, headers=page)
    assert list(after.url.params) == ["other", "back"]
    assert offered(child, after.url) == before
    assert "Zero-Sum is back" in after.text


def test_a_team_is_named_by_both_its_animals(child):
    deal(child, ("team", "greedy"))
    assert re.search(r"Fox and \w+ <b>0</b>", child.get("/").text)
