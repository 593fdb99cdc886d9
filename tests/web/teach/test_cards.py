import pytest

from tests.classes import Classroom
from tests.teaching import browser_at, card_paths
from zeronine.store import pupil_devices
from zeronine.tables.seats import holder_of
from zeronine.web.address import Address


def reachable(server):
    server.site.address = Address(public_url="https://games.test")
    return Classroom(server)


def who_is_on(room, device):
    holder = holder_of(device.cookies["zeronine_device"])
    visit = room.read(lambda db: pupil_devices.visit_at(db, holder))
    return visit and (visit.pupils[0].name, visit.way)


@pytest.mark.parametrize("whose", ["class", "pupil"])
def test_a_card_signs_in_on_a_tap_until_it_is_cancelled(servers, whose):
    room = reachable(servers[0])
    with room.client() as teacher, browser_at(servers[1]) as home:
        ada, ben, *_ = card_paths(teacher.post(f"{room.path}/cards"))
        assert "Hello, Ada L." in home.get(ada).text
        assert who_is_on(room, home) is None
        assert home.post(ada, follow_redirects=False).headers["location"] == "/me"
        assert who_is_on(room, home) == ("Ada L.", "card")
        path = room.path if whose == "class" else f"/teach/pupils/{room.pupils['Ada L.'].id}"
        teacher.post(f"{path}/cards/cancel")
        assert "Ask your teacher" in home.post(ada).text
        assert who_is_on(room, home) is None
        assert home.get(ben).is_success == (whose == "pupil")


def test_the_latest_five_cards_work_and_wrong_ones_never_hold_them_up(server):
    room, printed = reachable(server), []
    with room.client() as teacher, browser_at(server) as home:
        for _ in range(6):
            server.clock.time += 1
            printed += card_paths(teacher.post(f"/teach/pupils/{room.pupils['Ada L.'].id}/cards"))
        assert [home.get("/card/%00x").status_code for _ in range(11)] == [404] * 10 + [429]
        assert [home.get(path).is_success for path in printed] == [False] + [True] * 5


def test_no_card_or_station_link_leads_where_only_this_computer_can_go(server):
    room = Classroom(server)
    with room.client() as teacher:
        for page in (teacher.post(f"{room.path}/cards"), teacher.get(f"{room.path}/settings")):
            assert "Open to this network" in page.text
            assert "127.0.0.1" not in page.text


def test_a_station_link_can_be_replaced(server):
    room = reachable(server)
    with room.client() as teacher:
        assert f"https://games.test/s/{room.station}" in teacher.get(f"{room.path}/settings").text
        page = teacher.post(f"{room.path}/station").text
    assert "https://games.test/s/" in page
    assert room.station not in page
