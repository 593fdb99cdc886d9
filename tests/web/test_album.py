"""The album and the characters' games on a server, at home and for pupils."""

import pytest

from tests.albums import EVERY_AWARD, random_turns, saved_file
from tests.classes import NAMES, Classroom
from tests.clients import at_once, good_move
from tests.lessons import OpenLesson, json_in
from tests.teaching import browser_at, card_paths
from zeronine.web.address import Address

ADA, BEN = NAMES[:2]


@pytest.fixture
def tablet(server):
    with browser_at(server) as client:
        yield client


@pytest.fixture
def fox(tablet):
    tablet.post("/who", data={"animal": "fox"})
    return tablet


def play_out(server, client, board):
    api = json_in(board, "given")["links"]["api"]
    while not (view := client.get(api).json())["over"]:
        if view["actions"]:
            client.post(f"{api}/commands", json=good_move(view))
        else:
            server.clock.time += 10
            server.run(server.site.tables.make_due_moves(api.rsplit("/", 1)[1]))


@pytest.mark.parametrize("path", ["/album", "/trail/game/pond"])
def test_with_no_animal_she_is_asked_and_comes_back(tablet, path):
    asked = tablet.get(path).url
    assert asked.path == "/who"
    assert tablet.post("/who", data={"animal": "cat", **asked.params}).url.path == path


def test_unknown_addresses_lead_somewhere_kind(fox):
    for ask in (fox.get, fox.post):
        assert ask("/trail/game/moon").url.raw_path == b"/trail?lost=yes"
    assert fox.get("/album/7").url.path == "/album"
    for sheet in ("-1", "x", "9" * 5000, "²"):
        assert fox.get("/album/9", params={"sheet": sheet}).status_code == 200
    for path in ("get9/buddy", "chess/easy"):
        assert fox.post(f"/summit/game/{path}").status_code == 404


def test_a_double_tap_makes_one_table_which_she_can_continue(fox):
    boards = at_once(*[lambda: fox.post("/trail/game/pond?once=a").url.path] * 2)
    assert len(set(boards)) == 1
    assert "Continue" in fox.get("/trail/game/pond").text
    assert "Continue" not in fox.get("/trail/game/beach").text


def test_a_full_album_from_a_file_shows_no_notation_and_leads_to_every_way(tablet):
    odd = {"beat:fox": 1, "stage:nowhere": 3, "rank": 999}
    content = saved_file(random_turns(200), EVERY_AWARD | odd)
    tablet.post("/progress/open", files={"progress": ("fox.json", content)})
    tablet.post("/who", data={"animal": "fox"})
    page = tablet.get("/album").text
    assert all(words in page for words in ("Dragon", "The Sky", "A cross sum", "Crown"))
    assert "/album/9?who=fox" in page
    first, second = (tablet.get("/album/9", params={"sheet": sheet}).text for sheet in (0, 1))
    assert "/album/9?sheet=1&amp;who=fox" in first
    assert "The page before" in second
    assert not any(mark in text for text in (page, first, second) for mark in ("cs(", "|", " * "))


@pytest.mark.parametrize("way", ["station", "card"])
def test_a_pupil_plays_the_characters_and_it_is_in_her_album_alone(server, tablet, way):
    room = Classroom(server)
    ada = room.pupils[ADA]
    if way == "station":
        tablet.get(f"/s/{room.station}")
        tablet.post(f"/s/{room.station}", data={"pupil": ada.id})
    else:
        server.site.address = Address(public_url=server.url)
        with room.client() as teacher:
            (card,) = card_paths(teacher.post(f"/teach/pupils/{ada.id}/cards"))
        tablet.get(card)
        tablet.post(card)
    ladder = json_in(tablet.post("/summit/game/get9/hard"), "given")
    assert [seat["animal"] for seat in ladder["view"]["seats"]] == [ada.animal, "penguin"]
    assert ladder["links"]["summit"].startswith(f"/summit?who={ada.animal}-")
    play_out(server, tablet, tablet.post("/trail/game/meadow"))
    assert "Snail" in tablet.get("/album").text
    tablet.post("/me/done")
    tablet.get(f"/s/{room.station}")
    tablet.post(f"/s/{room.station}", data={"pupil": room.pupils[BEN].id})
    page = tablet.get("/album").text
    assert BEN in page
    assert "Snail" not in page


def test_a_lessons_code_opens_no_album_and_begins_no_game(server):
    with OpenLesson(Classroom(server)) as lesson:
        client = lesson.device(ADA).client
        for path in ("/album", "/album/9", "/trail/game/meadow"):
            assert client.get(path).url.path == lesson.page
        for path in ("/trail/game/meadow", "/summit/game/get9/easy"):
            assert client.post(path).url.path == lesson.page
