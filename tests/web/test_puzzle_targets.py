"""A puzzle makes the number that was picked, or the menu says that it cannot."""

import re

import pytest

from tests.lessons import json_in
from tests.teaching import browser_at


@pytest.fixture
def choose(server):
    with browser_at(server) as client:
        client.post("/who", data={"animal": "fox"})
        yield lambda **form: client.post("/puzzles/get9", data={"kind": "find", **form})


@pytest.mark.parametrize(("topic", "target"), [("", "20"), ("adding", "5"), ("times", "9")])
def test_a_puzzle_has_the_chosen_target(choose, topic, target):
    page = choose(level="beginner", topic=topic, target=target)
    assert json_in(page, "given")["task"] == f"Make {target}."


def test_a_topic_that_cannot_have_the_target_says_so(choose):
    page = choose(level="beginner", topic="times", target="20")
    assert (page.status_code, "cannot make 20" in page.text) == (422, True)


def test_a_gap_with_a_cross_sum_is_put_in_words(choose):
    page = choose(level="advanced", topic="cross-sums", kind="gap")
    assert json_in(page, "given")["task"] == "Which card fills the gap? You add the digits too."


def test_the_menu_first_opens_at_the_target_of_her_last_game(server):
    picked = re.compile(r'name="target" value="(\d+)"[^>]* checked')
    with browser_at(server) as client:
        client.post("/who", data={"animal": "fox"})
        client.post("/new/get9", data={"seat": ["fox", "easy"], "target": "12"})
        assert picked.findall(client.get("/puzzles").text) == ["12"]
        client.post("/who", data={"animal": "panda"})
        assert picked.findall(client.get("/puzzles").text) == ["9"]
