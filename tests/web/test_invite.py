import re
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest

from tests.clients import Line, at_once, eventually, good_move, http
from tests.servers import ThreadServer
from zeronine.classroom.presence import GRACE_SECONDS
from zeronine.home import live_tables
from zeronine.web import address
from zeronine.web.address import Address


def open_lobby(client, seats=("person", "guest"), game="zero-sum"):
    """The table's page, and its code."""
    path = client.post(f"/new/{game}", data={"seat": seats}).headers["location"]
    return path, re.search(r'class="code"[^>]*>([^<]+)', client.get(path).text)[1]


def view(client, path):
    return client.get(path.replace("/t/", "/api/tables/")).json()


def manage(client, path, action, **fields):
    data = {"id": f"{action}{fields}", "action": action, **fields}
    return client.post(f"{path}/seats", data=data, headers={"accept": "application/json"}).json()


def device_line(server, client, path):
    cookie = {"cookie": f"zeronine_device={client.cookies['zeronine_device']}"}
    return Line(server.url, path.removeprefix("/t/"), None, additional_headers=cookie)


@pytest.mark.parametrize("attempt", range(3))
def test_of_two_joins_for_the_last_seat_exactly_one_wins(servers, attempt):
    with http(servers[0].url) as host, http(servers[0].url) as one, http(servers[1].url) as other:
        path, code = open_lobby(host)
        joins = at_once(
            *(partial(guest.post, "/join", data={"code": code}) for guest in (one, other))
        )
        assert sorted(join.status_code for join in joins) == [200, 303]
        assert any("Every seat" in join.text for join in joins)
        assert sorted(len(view(guest, path).get("held", ())) for guest in (one, other)) == [0, 1]


def test_opening_the_link_takes_no_seat(server, client):
    path, _ = open_lobby(client)
    with http(server.url) as preview:
        assert "Sit down" in preview.get(path).text
    assert view(client, path)["sharing"]["empty"] == [1]


def test_a_code_that_is_in_use_is_not_given_out_again_until_its_game_ends(client, monkeypatch):
    codes = iter(["KD72MX", "KD72MX", "RT68WH", "KD72MX"])
    monkeypatch.setattr(live_tables, "new_code", lambda _: next(codes))
    path, code = open_lobby(client)
    assert (code, open_lobby(client)[1]) == ("KD7 2MX", "RT6 8WH")
    manage(client, path, "end")
    assert "No game has that code" in client.post("/join", data={"code": code}).text
    assert open_lobby(client)[1] == code


def test_everyone_who_asks_for_a_rematch_comes_to_the_same_table(servers):
    with http(servers[0].url) as host, http(servers[1].url) as guest:
        path, code = open_lobby(host)
        guest.post("/join", data={"code": code})
        manage(host, path, "start")
        manage(host, path, "end")
        answers = at_once(*(partial(each.post, f"{path}/rematch") for each in (host, guest)))
        [again] = {answer.headers["location"] for answer in answers}
        assert [view(each, again)["seat"] for each in (host, guest)] == [1, 0]
        assert view(host, again)["sharing"]["is_host"]


def test_a_device_that_loses_its_seat_is_shown_no_more(server, client):
    path, code = open_lobby(client)
    with http(server.url) as guest:
        guest.post("/join", data={"code": code})
        manage(client, path, "start")
        with device_line(server, guest, path) as line:
            line.next("view")
            manage(client, path, "free", animal="panda")
            assert line.next("error")["status"] == 401
            assert len(line.heard) == 2


def test_a_player_is_offline_after_a_grace_and_back_at_once(servers):
    with http(servers[0].url) as host, http(servers[1].url) as guest, ExitStack() as visit:
        path, code = open_lobby(host)
        guest.post("/join", data={"code": code})

        def away_after_a_while():
            servers[0].clock.time += GRACE_SECONDS / 4
            return view(host, path)["sharing"]["away"]

        with device_line(servers[0], host, path) as watching:
            seq = watching.next("view")["seq"]
            eventually(away_after_a_while)
            assert watching.next("view")["sharing"]["away"] == [1]
            visit.enter_context(device_line(servers[1], guest, path))
            assert watching.next("view")["sharing"]["away"] == []
            assert watching.view["seq"] == seq


def test_one_guesser_is_stopped_and_the_class_still_gets_in(server, client):
    _, code = open_lobby(client, ["person", "guest", "guest"])
    with http(server.url) as guesser, http(server.url) as pupil:
        guesser.get("/join")
        statuses = [guesser.post("/join", data={"code": "AAAAAA"}).status_code for _ in range(12)]
        assert statuses == [200] * 10 + [429] * 2
        assert guesser.post("/join", data={"code": code}).status_code == 429
        assert pupil.post("/join", data={"code": code}).status_code == 303


def test_a_guesser_who_sheds_cookies_slows_the_address_but_shuts_nobody_out(
    server, client, monkeypatch
):
    _, code = open_lobby(client)
    limits, slowed = server.site.limits, []
    limits.guesses_of_address.burst, limits.guess_delay = 3, 0
    admit = limits.slowed_guesses.admit
    monkeypatch.setattr(
        limits.slowed_guesses, "admit", lambda key: slowed.append(key) or admit(key)
    )
    for typed in ["AAAAAA"] * 4 + [code]:
        with http(server.url) as fresh:
            last = fresh.post("/join", data={"code": typed})
    assert (len(slowed), last.status_code) == (2, 303)


def test_on_loopback_the_invite_page_says_how_to_open_the_site_up(client):
    page = client.get(open_lobby(client)[0]).text
    assert "Open to this network" in page
    assert 'id="link"' not in page


def test_a_site_on_every_address_invites_to_its_network_address(tmp_path, monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(
            name=name, nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips]
        )

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 2), "192.0.2.7"),
    ]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)
    everywhere = Address("0.0.0.0", 8009)
    assert everywhere.from_other_devices() == ["http://192.0.2.7:8009"]
    with ThreadServer.on_sqlite(tmp_path, address=everywhere) as server, http(server.url) as client:
        path, _ = open_lobby(client)
        assert f'value="http://192.0.2.7:8009{path}"' in client.get(path).text


def test_behind_a_tls_proxy_links_are_https_and_cookies_are_secure(client):
    proxied = {"host": "games.test", "x-forwarded-proto": "https", "origin": "https://games.test"}
    made = client.post("/new/get9", data={"seat": ["person", "guest"]}, headers=proxied)
    cookie = made.headers.get_list("set-cookie")[0]
    assert "Secure" in cookie
    page = client.get(made.headers["location"], headers=proxied | {"cookie": cookie.split(";")[0]})
    assert f'value="https://games.test{made.headers["location"]}"' in page.text


def test_a_friend_keeps_the_level_set_for_her_and_gets_a_head_start(server, client):
    own = {"own_levels": "yes", "target_1": "5", "safe_1": "yes", "even": "yes"}

    def start(guest):
        made = client.post("/new/get9", data={"seat": ["person", "guest"], **own})
        path = made.headers["location"]
        manage(guest, path, "sit")
        manage(client, path, "start")
        return path

    with http(server.url) as guest, http(server.url) as stranger:
        for device in (guest, stranger):
            device.get("/join")
        path = start(guest)
        commands = path.replace("/t/", "/api/tables/") + "/commands"
        assert view(guest, path)["rules"]["seats"][1].items() >= {"target": 5, "safe": True}.items()
        while not (seen := view(client, path))["over"]:
            mover = (client, guest)[seen["waiting"][0]]
            seen = view(mover, path)
            move = good_move(seen) if mover is client else {"action": seen["actions"][-1]}
            command = {"id": str(seen["seq"]), "prompt": seen["prompt"], **move}
            assert mover.post(commands, json=command).json()["ok"]
        lead = {"points": [0, seen["scores"][0]], "known": True}
        assert view(guest, start(guest))["head_start"] == lead
        assert not view(stranger, start(stranger))["head_start"]["known"]


def test_a_bot_that_takes_an_empty_seat_plays_at_the_level_of_the_host(client):
    own = {"seat": ["person", "guest"], "own_levels": "yes", "level_1": "advanced"}
    path = client.post("/new/get9", data=own).headers["location"]
    manage(client, path, "to-bot", animal="panda")
    manage(client, path, "start")
    assert "seats" not in view(client, path)["rules"]
