"""The button that opens a laptop's site to its network, and who gets it."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from tests.classes import AS_A_BROWSER, Classroom
from tests.clients import ApiTable, Line, eventually, http
from tests.lessons import OpenLesson
from tests.networks import on_a_network
from tests.servers import PATIENCE, ProcessServer, ThreadServer
from zeronine.web.address import Address
from zeronine.web.app import create_app
from zeronine.web.network.access import is_at_this_computer

BUTTON, IS_OPEN = "Open to this network", "This site is open to the network."
SHARE = "/share?what=%2Fdaily"


@pytest.fixture(autouse=True)
def addresses(server, monkeypatch):
    return on_a_network(server, monkeypatch)


@pytest.fixture
def outside(server):
    with http(f"http://127.0.0.2:{server.port}", headers=AS_A_BROWSER) as device:
        yield device


def press(client, action, page="/", **headers):
    origin = str(client.base_url).rstrip("/")
    ours = {"origin": origin, "referer": origin + page}
    return client.post(
        "/network", data={"action": action}, headers=ours | headers, follow_redirects=True
    )


def can_reach(device):
    try:
        return device.get("/healthz").is_success
    except httpx.TransportError:
        return False


def test_it_opens_and_closes_again_and_again_and_says_which(client, outside):
    for _ in range(2):
        assert not can_reach(outside)
        page = press(client, "open", SHARE).text
        assert can_reach(outside)
        assert f'data-link="{outside.base_url}/daily"' in page
        assert IS_OPEN in press(client, "open").text
        page = press(client, "close", SHARE).text
        assert (BUTTON in page, IS_OPEN in page) == (True, False)
    assert not can_reach(outside)


def test_closing_drops_other_devices_and_no_game_is_lost(server, client, outside, caplog):
    table = ApiTable(client)
    with Line(server.url, table.id, table.tokens[0]) as here, ThreadPoolExecutor() as threads:
        seq = here.next("view")["seq"]
        press(client, "open")
        wait = f"{table.path}?after={seq}"
        waiting = threads.submit(outside.get, wait, headers=table.auth(1))
        with Line(str(outside.base_url), table.id, table.tokens[1]) as there:
            there.next("view")
            eventually(lambda: len(server.site.tables.rooms[table.id].listeners) == 3)
            press(client, "close")
            with pytest.raises(ConnectionClosed):
                there.next("nothing")
        assert waiting.result(PATIENCE).json()["seq"] == seq
        assert here.ask(table.command(0, "draw"))["ok"]
    press(client, "open")
    assert outside.get(table.path, headers=table.auth(1)).json()["seq"] == seq + 1
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


def test_a_projector_that_is_showing_follows_and_pupils_can_join(server, outside):
    with OpenLesson(Classroom(server)) as lesson:
        teacher, projector = lesson.teacher, f"{lesson.board}/projector"
        assert BUTTON in teacher.get(lesson.board).text
        version = re.search(r'data-version="(\w+)"', teacher.get(projector).text)[1]
        board = press(teacher, "open", lesson.board)
        assert (board.url.path, IS_OPEN in board.text) == (lesson.board, True)
        assert f"{outside.base_url}/join" in teacher.get(f"{projector}?version={version}").text
        assert "Tap your name" in outside.get(lesson.page).text


def test_another_device_gets_no_button_and_no_account(client, outside):
    press(client, "open")
    assert IS_OPEN not in outside.get("/").text
    assert press(outside, "close").status_code == 404
    account = {"name": "Ms Lee", "password": "three unrelated words"}
    assert outside.post("/teach/sign-up", data=account).status_code == 403
    assert client.post("/teach/sign-up", data=account).status_code == 303
    assert outside.post("/teach/sign-in", data=account).status_code == 303


@pytest.mark.parametrize(
    "headers",
    [
        {"forwarded": "for=127.0.0.1"},
        {"x-forwarded-for": "127.0.0.1"},
        {"x-forwarded-port": "80"},
        {"via": "1.1 proxy"},
        {"x-real-ip": "127.0.0.1"},
        {"host": "games.test", "origin": "http://games.test"},
        {"host": "127.0.0.1.games.test", "origin": "http://127.0.0.1.games.test"},
    ],
)
def test_there_is_no_button_through_a_proxy_or_under_another_name(client, outside, headers):
    assert BUTTON not in client.get(SHARE, headers=headers).text
    assert press(client, "open", **headers).status_code == 404
    assert not can_reach(outside)


@pytest.mark.parametrize(
    ("changed", "gets_it"),
    [({}, True), ({"client": ("192.0.2.7", 1)}, False), ({"http_version": "1.0"}, False)],
)
def test_only_a_browser_that_connects_from_this_computer_counts(server, changed, gets_it):
    scope = {"type": "http", "app": create_app(server.site), "http_version": "1.1"}
    scope |= {"client": ("::1", 1), "headers": [(b"host", b"localhost:8009")]}
    assert is_at_this_computer(HTTPConnection(scope | changed)) is gets_it


@pytest.mark.parametrize("started", [{"host": "0.0.0.0"}, {"public_url": "https://games.test"}])
def test_there_is_no_button_on_a_site_that_was_started_for_others(server, client, started):
    server.site.address = Address(port=server.port, **started)
    assert press(client, "open").status_code == 404


def test_with_a_trusted_proxy_the_page_gives_the_command_in_its_place(tmp_path):
    options = ("--data", tmp_path / "other", "--trusted-proxies", "127.0.0.1")
    with ProcessServer.serving(*options) as proxied, http(proxied.url) as client:
        assert "--host 0.0.0.0" in client.get(SHARE).text
        assert client.get("/network").status_code == 404


def test_only_a_form_on_our_own_page_opens_it(client, outside):
    assert client.post("/network", data={"action": "open"}).status_code == 403
    assert press(client, "open", origin="http://127.0.0.1:1").status_code == 403
    assert press(client, "open", **{"sec-fetch-site": "same-site"}).status_code == 403
    assert client.get("/network?action=open").is_success
    assert not can_reach(outside)


def test_it_leads_back_only_to_our_own_pages(client):
    assert "elsewhere" not in client.get("/network?back=//elsewhere.test").text


def test_with_no_network_it_says_so_and_can_be_tried_again(client, outside, addresses):
    addresses.clear()
    page = press(client, "open", SHARE)
    assert "This computer is not on a network." in page.text
    addresses.append("127.0.0.2")
    again = re.search(r'action="(/network.*?)"', page.text)[1]
    done = client.post(again, data={"action": "open"}, headers={"origin": str(client.base_url)})
    assert done.headers["location"].startswith("/share")
    assert can_reach(outside)


def test_a_port_that_is_taken_on_one_address_opens_none(server, client, outside, addresses):
    addresses.append("127.0.0.3")
    with socket.create_server(("127.0.0.3", server.port)):
        assert f"Another program is using port {server.port}" in press(client, "open").text
    assert not can_reach(outside)


def test_after_a_change_of_network_no_link_has_the_old_address(client, outside, addresses):
    press(client, "open")
    addresses[:] = ["127.0.0.3"]
    page = client.get(SHARE).text
    assert ("has left the network" in page, "127.0.0.2" in page) == (True, False)
    assert 'data-link="http://127.0.0.3:' in press(client, "open", SHARE).text
    assert not can_reach(outside)


def test_it_is_closed_after_a_restart(server, client, outside, tmp_path):
    press(client, "open")
    assert can_reach(outside)
    server.stop()
    with ThreadServer.on_sqlite(tmp_path, port=server.port, address=Address(port=server.port)):
        assert not can_reach(outside)
        assert BUTTON in client.get(SHARE).text
