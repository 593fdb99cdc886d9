import re

import pytest

from tests.clients import http

AS_A_PAGE = {"accept": "text/html"}


def begin(client, game="get9", **answers):
    response = client.post(f"/new/{game}", data=answers)
    assert response.status_code == 303, response.text
    return response.headers["location"].removeprefix("/t/")


def test_a_first_get9_game_is_beginner_with_one_die_half_a_deck_and_lively(client):
    view = client.get(f"/api/tables/{begin(client)}").json()
    assert view["rules"] == {
        "level": "beginner",
        "dice": 1,
        "half_deck": True,
        "join": False,
        "blank": "turn",
        "refill": True,
        "faces": ["++--??"],
        "rescue": True,
    }


def test_continue_lists_only_this_devices_unfinished_games(server, client):
    mine = begin(client)
    with http(server.url) as other:
        theirs = begin(other)
        assert other.get(f"/api/tables/{mine}").status_code == 401
    home = client.get("/").text
    assert mine in home
    assert theirs not in home


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"seat": ["person"] * 5, "deck": "half"}, "2 to 4 players"),
        ({"seat": ["easy", "hard"]}, "at least one seat"),
        ({"level": "<b>x</b>"}, "&lt;b&gt;x"),
        ({"faces": "own", "face_0_0": "%"}, "six faces"),
    ],
)
def test_an_impossible_choice_is_explained_on_the_form(client, answers, cause):
    response = client.post("/new/get9", data=answers)
    assert response.status_code == 422
    assert cause in response.text


def test_a_damaged_cookie_falls_back_to_a_first_game(client):
    cookies = "zeronine_get9=%ff&&=&level=<script>&seat=x; zeronine_device=short"
    response = client.get("/new/get9", headers={"cookie": cookies})
    assert response.status_code == 200
    assert "<script>" not in response.text


def test_cookies_are_out_of_reach_of_scripts_and_other_sites(client):
    cookies = client.post("/new/get9").headers.get_list("set-cookie")
    assert len(cookies) == 2
    assert all("HttpOnly" in cookie and "SameSite=lax" in cookie for cookie in cookies)
    assert not any("Secure" in cookie for cookie in cookies)


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://["])
def test_another_site_cannot_post_a_form(client, origin):
    assert client.post("/new/get9", headers={"origin": origin}).status_code == 403


@pytest.mark.parametrize(
    "path", ["/", "/new/get9", "/new/zero-sum", "/rules/get9", "/rules/zero-sum", "board"]
)
def test_a_page_loads_only_from_this_site_and_all_of_it_is_there(client, path):
    response = client.get(f"/t/{begin(client)}" if path == "board" else path)
    assert "default-src 'self'" in response.headers["content-security-policy"]
    addresses = set(re.findall(r'(?:href|src)="([^"#]+)', response.text))
    assert len(addresses) > 5
    for address in addresses:
        assert re.match("/(?!/)", address)
        assert client.get(address, headers=AS_A_PAGE, follow_redirects=True).status_code == 200


@pytest.mark.parametrize("path", ["/nowhere", "/new/chess", "/t/abc", "/static/x/..%2Fapp.py"])
def test_a_missing_page_says_so_and_leads_home(client, path):
    response = client.get(path, headers=AS_A_PAGE)
    assert response.status_code == 404
    assert 'href="/"' in response.text
