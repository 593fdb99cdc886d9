from functools import partial

import pytest

from tests.clients import at_once
from tests.servers import ThreadServer
from tests.teaching import PASSWORD, browser_at, is_signed_in, sign_in, sign_up
from zeronine.classroom import passwords
from zeronine.core.clock import A_DAY
from zeronine.web.teach.access import COOKIE


def test_a_name_signs_in_on_any_server_however_it_is_spelt(servers):
    with browser_at(servers[0]) as first, browser_at(servers[1]) as second:
        cookies = sign_up(first, "Frau Weiß é").history[0].headers.get_list("set-cookie")
        assert all("HttpOnly" in each and "SameSite=lax" in each for each in cookies)
        assert "already has that name" in sign_up(second, "FRAU WEISS É").text
        sign_in(second, " ｆrau  weiss e\u0301")
        assert is_signed_in(second)


def test_two_people_cannot_take_one_name_at_once(servers):
    with browser_at(servers[0]) as one, browser_at(servers[1]) as other:
        answers = at_once(partial(sign_up, one), partial(sign_up, other))
    assert sorted(each.status_code for each in answers) == [200, 422]


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        (" \0", PASSWORD, "Type a name"),
        ("x" * 61, PASSWORD, "at most 60"),
        ("<b>Jo", "short", "8 to 200"),
        ("Ms Rivera", "Password1", "too easy"),
        ("Ms Rivera", "ms rivera", "too easy"),
    ],
)
def test_a_bad_sign_up_says_why(server, name, password, why):
    with browser_at(server) as client:
        page = sign_up(client, name, password)
        assert page.status_code == 422
        assert why in page.text
        assert "<b>" not in page.text


def test_closed_sign_up_makes_no_account(tmp_path):
    with (
        ThreadServer.on_sqlite(tmp_path, sign_up_open=False) as server,
        browser_at(server) as client,
    ):
        assert sign_up(client).status_code == 403
        assert "/teach/sign-up" not in sign_in(client).text
        assert not is_signed_in(client)


def test_an_unknown_name_costs_a_hash_and_gets_the_same_answer(server, monkeypatch):
    hashed = []
    with browser_at(server) as client:
        sign_up(client)
        monkeypatch.setattr(passwords, "hashed", hashed.append)
        wrong, unknown = sign_in(client, password="guess"), sign_in(client, "Nobody", "guess")
    assert unknown.text == wrong.text.replace("Ms Rivera", "Nobody")
    assert hashed == ["guess"]


def test_a_sign_in_ends_on_signing_out_or_after_thirty_days(server):
    with browser_at(server) as client:
        sign_up(client)
        token = client.cookies[COOKIE]
        client.post("/teach/sign-out")
        assert client.get("/teach", headers={"cookie": f"{COOKIE}={token}"}).url.path != "/teach"
        sign_in(client)
        server.clock.time += 29 * A_DAY
        assert is_signed_in(client)
        server.clock.time += A_DAY
        assert not is_signed_in(client)


def test_a_new_password_needs_the_old_and_signs_other_browsers_out(server):
    with browser_at(server) as laptop, browser_at(server) as other:
        sign_up(laptop)
        sign_in(other)
        change = {"password": "not hers", "new_password": "a newer phrase"}
        assert laptop.post("/teach/account/password", data=change).status_code == 422
        assert is_signed_in(other)
        laptop.post("/teach/account/password", data=change | {"password": PASSWORD})
        assert is_signed_in(laptop)
        assert not is_signed_in(other)
        assert sign_in(other).status_code == 422
        assert sign_in(other, password="a newer phrase").status_code == 200


def test_guessing_is_slowed_without_locking_the_teacher_out(server):
    def guess(password="a guess"):
        with browser_at(server) as fresh:
            return sign_in(fresh, password=password).status_code

    with browser_at(server) as laptop, browser_at(server) as colleague:
        sign_up(laptop)
        laptop.post("/teach/sign-out")
        sign_up(colleague, "Mr Okafor")
        assert sorted(at_once(*[guess] * 12)) == [422] * 10 + [429] * 2
        assert guess(PASSWORD) == 429
        assert sign_in(laptop).status_code == 200
        colleague.cookies.clear()
        assert sign_in(colleague, "Mr Okafor").status_code == 200
        server.clock.time += 30
        assert guess(PASSWORD) == 200


def test_one_browser_cannot_try_a_password_on_every_name(server, monkeypatch):
    monkeypatch.setattr(passwords, "hashed", str)
    with browser_at(server) as client:
        answers = [sign_in(client, f"Teacher {n}").status_code for n in range(11)]
    assert answers == [422] * 10 + [429]
