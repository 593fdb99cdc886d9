"""The examples in the manual's tables are put to the referee and the coach."""

import json
import re

import pytest

from tests.clients import ApiTable
from tests.test_docs import ROOT, fenced
from zeronine import get9, zero_sum
from zeronine.games import GAMES
from zeronine.get9.tokens import text_of

EVERY_RULE = {"level": "advanced", "join": True}


def rows(page, heading):
    text = (ROOT / "docs" / page).read_text("utf-8")
    table = text[text.index(f"\n| {heading} |") :].split("\n\n")[0]
    return [line[1:-1].split("|") for line in table.splitlines()[3:]]


def slips_listed():
    title = ""
    for cells in rows("coach.md", "Game"):
        named, slip, example = map(str.strip, cells)
        title = named or title
        yield next(game for game in GAMES.values() if game.title == title), slip, example


def view_for(game, example):
    sum_ = example.partition("=")[0].translate(str.maketrans("−×÷", "-*/", " "))
    if game.name == "zero-sum":
        middle, *hand = map(int, re.findall(r"-?\d+", sum_))
        return game.rulebook.view_of(game.rulebook.read_rules({}), {"hand": hand, "row": [middle]})
    hand = [int(card) for card in re.findall(r"1[0-2]|\d", sum_)]
    position = {"hand": hand, "dice": "".join(re.findall(r"[-+*/]", sum_))}
    return game.rulebook.view_of(
        game.rulebook.read_rules({"level": "intermediate", "join": True}), position
    )


@pytest.mark.parametrize(("game", "title", "example"), list(slips_listed()))
def test_each_example_shows_the_slip_beside_it(game, title, example):
    slip = game.coach.slip(view_for(game, example), example)
    assert str(game.coach.slip_titles[slip.name]) == title


def test_every_slip_is_listed():
    named = [str(title) for game in GAMES.values() for title in game.coach.slip_titles.values()]
    assert sorted(title for _, title, _ in slips_listed()) == sorted(named)


def test_every_way_to_write_a_zero_sum_play_takes_the_same_cards():
    texts = [text for _, cell in rows("rules.md", "Form") for text in re.findall("`(.*?)`", cell)]
    assert {zero_sum.check(text, hand=[8, -6], row=[-2]).cards for text in texts} == {(-6, -2, 8)}


def test_every_example_of_tokens_spells_a_right_play():
    hand, rules = [1, 2, 3, 4, 5, 6, 8, 11, 12], get9.Rules(**EVERY_RULE)
    texts = [
        text_of(tuple(cell.strip(" `").split())) for cell, _ in rows("pettingzoo.md", "Tokens")
    ]
    assert {get9.check(text, hand=hand, dice="??", rules=rules).ok for text in texts} == {True}


def test_the_command_on_the_api_page_is_taken(server, client):
    [command] = map(json.loads, fenced(ROOT / "docs" / "api.md", "json"))
    server.rng.top_cards, server.rng.faces = [6, 3], ["+", "-"]
    table = ApiTable(client, "get9")
    table.send(0, "throw")
    answer = table.post(0, command | {"prompt": table.view()["prompt"]}).json()
    assert answer["id"] == command["id"]
    assert answer["ok"] is True
