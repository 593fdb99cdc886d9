"""A device does nothing for a pupil, and shows nothing of theirs, once they are signed out."""

import json

import pytest
from websockets.sync.client import connect

from tests.classes import NAMES, Classroom
from tests.clients import good_move
from tests.lessons import OpenLesson, json_in
from tests.servers import PATIENCE
from tests.teaching import addresses_on, browser_at, card_paths
from zeronine.web.address import Address

ADA, BEN = NAMES[:2]
CHANGED = "Who is playing here has changed"


class Tablet:
    def __init__(self, room, client):
        self.room, self.client = room, client
        room.server.site.address = Address(public_url=room.server.url)

    def teacher_posts(self, path):
        with self.room.client() as teacher:
            return teacher.post(path).raise_for_status()

    def sign_in(self, name, way, room=None):
        room = room or self.room
        pupil = room.pupils[name].id
        if way == "station":
            self.client.get(f"/s/{room.station}")
            return self.client.post(f"/s/{room.station}", data={"pupil": pupil})
        with room.client() as teacher:
            (card,) = card_paths(teacher.post(f"/teach/pupils/{pupil}/cards"))
        self.client.get(card)
        return self.client.post(card)

    def turns_of(self, name):
        return self.room.turns_of(self.room.pupils[name].id)


@pytest.fixture
def tablet(server):
    with browser_at(server) as client:
        yield Tablet(Classroom(server), client)


@pytest.fixture
def far_tablet(servers):
    """On PostgreSQL, its server is not the teacher's."""
    with browser_at(servers[1]) as client:
        yield Tablet(Classroom(servers[0]), client)


# Each: how Ada came, what signs her out, and whether her game ends.
ENDINGS = {
    "done": ("station", lambda t: t.client.post("/me/done"), True),
    "not me": ("station", lambda t: t.client.post("/me/not-me"), True),
    "link replaced": ("station", lambda t: t.teacher_posts(f"{t.room.path}/station"), True),
    "names shown": ("station", lambda t: t.client.get(f"/s/{t.room.station}"), False),
    "next child": ("station", lambda t: t.sign_in(BEN, "station"), False),
    "cards cancelled": ("card", lambda t: t.teacher_posts(f"{t.room.path}/cards/cancel"), True),
    "sibling's card": ("card", lambda t: t.sign_in(BEN, "card"), False),
    "done at home": ("card", lambda t: t.client.post("/me/done"), False),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_open_game_keeps_nothing_and_shows_nothing_once_its_pupil_is_out(tablet, ending):
    (way, sign_out, ends), client = ENDINGS[ending], tablet.client
    tablet.sign_in(ADA, way)
    board = client.post("/me/play/zero-sum")
    links, view = (json_in(board, "given")[part] for part in ("links", "view"))
    sign_out(tablet)
    hint = {"seat": 0, "prompt": view["prompt"], "rung": 1}
    assert client.post(links["commands"], json=good_move(view)).status_code == 401
    assert client.post(links["hint"], json=hint).status_code == 401
    assert [client.get(links[each]).status_code for each in ("api", "record")] == [401, 401]
    if ending in ("done", "not me", "names shown"):  # The station is waiting for its next child.
        assert client.get(links["page"]).url.path == f"/s/{tablet.room.station}"
        stopped = [links["review"]]
    else:
        stopped = [links["page"], links["review"]]
    for page in map(client.get, stopped):
        assert CHANGED in page.text
        assert ADA not in page.text
    assert ADA not in client.get("/").text
    assert tablet.turns_of(ADA) == tablet.turns_of(BEN) == []
    assert tablet.room.server.table(board.url.path.removeprefix("/t/")).ended == ends


def test_an_open_socket_is_told_at_once_that_its_card_is_cancelled(far_tablet):
    tablet = far_tablet
    tablet.sign_in(ADA, "card")
    client = tablet.client
    path = json_in(client.post("/me/play/get9"), "given")["links"]["socket"]
    cookie = {"cookie": f"zeronine_device={client.cookies['zeronine_device']}"}
    address = str(client.base_url).replace("http", "ws") + path
    with connect(address, additional_headers=cookie, proxy=None) as socket:
        socket.send('{"token": null}')
        assert "view" in json.loads(socket.recv(PATIENCE))
        tablet.teacher_posts(f"{tablet.room.path}/cards/cancel")
        while "error" not in (heard := json.loads(socket.recv(PATIENCE))):
            pass
    assert heard["error"]["status"] == 401


def test_cancelling_cards_leaves_the_same_pupils_game_at_a_station_alone(tablet):
    tablet.sign_in(ADA, "station")
    given = json_in(tablet.client.post("/me/play/zero-sum"), "given")
    tablet.teacher_posts(f"{tablet.room.path}/cards/cancel")
    answer = tablet.client.post(given["links"]["commands"], json=good_move(given["view"]))
    assert answer.json()["ok"]


@pytest.mark.parametrize("way", ["card", "station"])
def test_a_game_that_was_left_waits_for_its_own_pupil(far_tablet, way):
    tablet = far_tablet
    tablet.sign_in(ADA, way)
    given = json_in(tablet.client.post("/me/play/zero-sum"), "given")
    assert "Continue" not in tablet.sign_in(BEN, way).text
    assert given["links"]["page"] in tablet.sign_in(ADA, way).text
    tablet.client.post(given["links"]["commands"], json=good_move(given["view"]))
    assert len(tablet.turns_of(ADA)) == 1


def test_a_friends_game_goes_on_when_a_pupil_is_signed_out_of_it(tablet):
    tablet.sign_in(ADA, "card")
    seats = [tablet.room.pupils[ADA].animal, "guest"]
    page = tablet.client.post("/new/zero-sum", data={"seat": seats}).url.path
    with browser_at(tablet.room.server) as friend:
        friend.get(page)
        friend.post(f"{page}/seats", data={"id": "1", "action": "sit"})
        tablet.client.post(f"{page}/seats", data={"id": "2", "action": "start"})
        tablet.teacher_posts(f"{tablet.room.path}/cards/cancel")
        assert not json_in(friend.get(page), "given")["view"]["over"]
    assert CHANGED in tablet.client.get(page).text


def test_nothing_on_one_siblings_pages_acts_for_the_other(server):
    """They are in different classes, where they have the same animal."""
    with browser_at(server) as client:
        tablet, other = Tablet(Classroom(server), client), Classroom(server, ["Zed Z."])
        pages = [tablet.sign_in(ADA, "card"), client.post("/me/puzzles/get9")]
        pages += [client.get(path) for path in ("/", "/progress", "/puzzles", "/new/get9")]
        tablet.sign_in("Zed Z.", "card", other)
        before = other.everything_of("Zed Z.")
        acting = ("/me/", "/puzzles", "/progress", "/new/", "/language")
        found = [each for page in pages for each in addresses_on(page)]
        tried = {(method, path) for method, path in found if path.startswith(acting)}
        assert len(tried) > 15
        for method, path in tried:
            answer = client.request(method, path)
            assert (answer.status_code, CHANGED in answer.text) == (409, True), path
        assert other.everything_of("Zed Z.") == before
        assert "Hello, Zed Z." in client.get("/me").text


def test_a_page_that_greets_one_does_not_begin_a_game_for_two(tablet):
    alone, client = tablet.sign_in(ADA, "station"), tablet.client
    both = [tablet.room.pupils[name].id for name in (ADA, BEN)]
    pair = client.post(f"/s/{tablet.room.station}", data={"pupil": both})
    old, new = (next(p for _, p in addresses_on(each) if "/play/" in p) for each in (alone, pair))
    assert CHANGED in client.post(old).text
    assert json_in(client.post(new), "given")["view"]["held"] == [0, 1]


def test_a_pupil_is_not_let_into_the_game_of_the_devices_own_animal(tablet):
    tablet.client.post("/who", data={"animal": "frog"})
    board = tablet.client.post("/new/get9", data={"seat": ["frog", "buddy"]}).url.path
    tablet.sign_in(ADA, "card")
    assert board not in tablet.client.get("/").text
    assert CHANGED in tablet.client.get(board).text
    assert board in tablet.client.post("/me/done").text


def test_a_lessons_names_page_has_no_way_to_the_last_child_at_the_station(tablet):
    tablet.sign_in(ADA, "station")
    with OpenLesson(tablet.room):
        assert "Tap your name" in tablet.client.get(f"/s/{tablet.room.station}").text
        assert ADA not in tablet.client.get("/").text


def test_the_next_child_in_a_lesson_cannot_look_back_at_the_last_ones_game(open_lesson):
    lesson = open_lesson()
    device = lesson.device(ADA)
    lesson.order("start")
    board, api = device.place, device.api
    lesson.order("start")
    assert device.client.get(f"{board}/review").is_success
    device.client.post(f"{lesson.page}/leave")
    device.tap(BEN)
    assert CHANGED in device.client.get(f"{board}/review").text
    assert device.client.get(f"{api}/record").status_code == 401


def test_class_settings_says_that_the_link_opens_progress(server):
    room = Classroom(server)
    with room.client() as teacher:
        assert "any child’s progress page" in teacher.get(f"{room.path}/settings").text


def test_the_switch_on_a_siblings_card_does_not_set_the_signed_in_pupils_language(tablet):
    tablet.sign_in(ADA, "card")
    (card,) = card_paths(tablet.teacher_posts(f"/teach/pupils/{tablet.room.pupils[BEN].id}/cards"))
    came_from = {"referer": tablet.room.server.url + card}
    page = tablet.client.post("/language", data={"language": "es"}, headers=came_from)
    assert f"Hola, {BEN}" in page.text
    assert tablet.room.everything_of(ADA)["settings"]["language"] is None
