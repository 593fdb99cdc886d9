"""Today's puzzle, single puzzles and sharing, as a browser with no script sees them."""

import html
import re
from datetime import date

import pytest

from tests.classes import NAMES, Classroom
from tests.clients import http
from tests.lessons import OpenLesson, json_in
from zeronine.tutor.daily import daily_puzzle
from zeronine.tutor.puzzles import answers
from zeronine.web.address import Address

A_PUZZLE = "/puzzle/get9.find.hand-1-3-6.dice-P"
SMALL = "/daily/2027-01-01/small"


@pytest.fixture
def device(server):
    with http(server.url, follow_redirects=True) as client:
        client.post("/who", data={"animal": "fox"})
        yield client


def answer(device, page, text):
    steps = html.unescape(re.search(r'data-steps="(.*?)"', page.text)[1])
    fields = {"step": "answer", "number": json_in(page, "given")["number"], "id": text}
    return device.post(steps, json=fields | {"answer": text})


def solve_small(device):
    page = device.get(SMALL)
    for play in answers(*daily_puzzle(date(2027, 1, 1), "small")):
        shown = answer(device, page, str(play)).json()
    return shown


def awards(device):
    saved = device.get("/progress/fox/export").json()
    return {each["key"]: each["score"] for each in saved.get("awards", ())}


def test_the_page_needs_no_learner(client):
    page = client.get("/daily")
    assert page.status_code == 200
    assert len(re.findall(r'href="/daily/[\d-]+/(?:small|middle|big)"', page.text)) == 3


def test_a_child_picks_her_animal_and_comes_back_to_the_puzzle(server):
    with http(server.url, follow_redirects=True) as client:
        then = client.get(A_PUZZLE).url.params["then"]
        assert client.post("/who", data={"animal": "fox", "then": then}).url.path == A_PUZZLE


def test_solving_earns_the_day_and_looks_back_at_every_play(device):
    shown = solve_small(device)
    assert len(shown["look_back"]["plays"]) == len(shown["found"]) > 1
    assert awards(device)["daily:2027-01-01:small"] == 1


def test_a_solved_day_stays_open_when_the_clock_goes_back(device):
    solve_small(device)
    page = device.get("/daily", params={"today": "2026-12-01", "month": "2027-01-01"}).text
    assert set(re.findall(r'<td><a href="/daily/([\d-]+)', page)) == {"2027-01-01"}


def test_a_puzzle_from_a_link_earns_nothing(device):
    assert answer(device, device.get(A_PUZZLE), "6+3").json()["look_back"]["won"]
    assert awards(device) == {}


def test_an_answer_from_an_older_tab_is_not_marked_against_another_day(device):
    older = device.get(SMALL)
    device.get("/daily/2027-01-02/small")
    assert answer(device, older, "6+4").status_code == 409
    assert json_in(device.get("/daily/2027-01-02/small"), "given")["reply"] is None


@pytest.mark.parametrize(
    "address",
    [
        "/daily/2027-02-30",
        "/daily/soon/small",
        "/daily/2027-01-01/huge",
        "/puzzle/get9.find.hand-1-1.dice-P",
        "/share",
        "/share?what=/progress",
        "/share?what=/trail/nowhere",
        "/share?what=/daily/2027-02-30/big",
        "/share?what=https://elsewhere.test/trail/make-ten",
    ],
)
def test_a_bad_link_leads_to_the_map(device, address):
    assert device.get(address, follow_redirects=False).headers["location"] == "/trail?lost=yes"


@pytest.mark.parametrize(
    "what", ["/trail/make-ten", "/daily", "/daily/2027-01-01", SMALL, A_PUZZLE]
)
def test_a_shared_link_is_one_that_others_can_reach_and_names_nobody(server, device, what):
    server.site.address = Address(public_url="https://maths.test")
    page = device.get("/share", params={"what": f"{what}?who=fox-1234"})
    assert f'data-link="https://maths.test{what}"' in page.text
    assert "fox-1234" not in page.text


def test_a_server_that_nobody_else_can_reach_says_how_to_mend_that(device):
    assert "Open to this network" in device.get("/share?what=/daily").text


def test_a_lesson_keeps_its_pupils(server):
    with OpenLesson(Classroom(server)) as lesson:
        pupil = lesson.device(NAMES[0]).client
        for address in ("/daily", SMALL, A_PUZZLE, "/share?what=/daily"):
            assert pupil.get(address, follow_redirects=False).headers["location"] == lesson.page
