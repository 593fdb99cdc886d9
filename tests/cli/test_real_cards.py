import json
import re
import shlex
from pathlib import Path

import pytest

from zeronine.cli.main import run

BIG_HAND = "--hand '0 1 2 3 4 5 6 7 8 9 10 11 12' --dice 'wild wild'"


@pytest.fixture
def zeronine(capsys):
    def call(line):
        status = run(shlex.split(line))
        return status, *capsys.readouterr()

    return call


def test_solve_lists_the_biggest_play_first(zeronine):
    status, out, _ = zeronine("solve zero-sum --hand '-6, 8, 2' --row -2")
    assert status == 0
    assert [" ".join(line.split()) for line in out.splitlines()] == [
        "3 cards 8 − 6 − 2 = 0 [-2] +8 -6",
        "2 cards 2 − 2 = 0 [-2] +2",
        "2 plays.",
    ]


@pytest.mark.parametrize(
    ("options", "texts"),
    [("", []), ("--join", ["3|6 / 4"]), ("--level advanced --dice x", ["cs(6 * 3)"])],
)
def test_solve_follows_the_rules_given(options, texts, zeronine):
    status, out, _ = zeronine(f"solve get9 --hand 3,6,4 --dice / --json {options}")
    assert (status, [play["text"] for play in json.loads(out)["plays"]]) == (0, texts)


def test_a_position_and_its_rules_can_be_given_by_name(zeronine):
    by_name = zeronine("solve get9 --hand 1,8,2 --place dice=/ --rules 'level=advanced join'")
    assert by_name == zeronine("solve get9 --hand 1,8,2 --dice / --level advanced --join")
    assert "18 ÷ 2 = 9" in by_name[1]


def test_solve_says_when_there_is_no_play_or_only_a_tricky_one(zeronine):
    assert zeronine("solve get9 --hand 6,3 --dice blank") == (0, "There is no play.\n", "")
    assert "(tricky)" in zeronine("solve get9 --hand 3,3,1 --dice //")[1]


def test_solve_stops_at_the_best_few_unless_asked_for_all(zeronine):
    lines = zeronine(f"solve get9 {BIG_HAND}")[1].splitlines()
    assert len(lines) == 21
    assert "best 20 of 100 or more" in lines[-1]
    assert re.search(r"A simple one is \d+ . \d+ = 9\.", lines[-1])
    few, every = (
        json.loads(zeronine(f"solve get9 {BIG_HAND} --json {x}")[1]) for x in ("", "--all")
    )
    assert len(few["plays"]) == 20
    assert few["count"] == 100
    assert few["more"] is True
    assert len(every["plays"]) == every["count"] > 100
    assert not every["more"]


@pytest.mark.parametrize("text", ["-2 +2", "-2+2=0", "- 2 + 2", "-2-3+5", "[-2] 2"])
@pytest.mark.parametrize("order", ["'{text}' {position}", "{position} '{text}'"])
def test_an_answer_and_a_hand_may_start_with_a_minus(text, order, zeronine):
    line = order.format(text=text, position="--hand '-3 2 5' --row -2")
    status, out, _ = zeronine(f"check zero-sum {line}")
    assert (status, out[:4]) == (0, "Yes!")


def test_check_shows_the_slip_just_as_the_manual_does(zeronine):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    line, printed = manual.split("$ zeronine ")[1].split("```")[0].split("\n", 1)
    assert zeronine(line) == (1, printed, "")


@pytest.mark.parametrize(
    ("text", "status", "expected"),
    [
        ("6+3", 0, [True, [3, 6], None, None, "Yes! 6 + 3 = 9."]),
        ("6+1", 1, [False, [], "wrong-total", None, "6 + 1 is 7. You need 9."]),
        (
            "6+4",
            1,
            [
                False,
                [],
                "wrong-total",
                "off-by-one",
                "So close! 6 + 4 is 10. That is 1 more than 9.",
            ],
        ),
    ],
)
def test_check_as_json(text, status, expected, zeronine):
    found, out, _ = zeronine(f"check get9 {text} --hand 6,3,1,4 --dice + --json")
    keys = ["ok", "cards", "reason", "slip", "message"]
    assert (found, json.loads(out)) == (status, dict(zip(keys, expected, strict=True)))


@pytest.mark.parametrize(
    ("line", "trouble"),
    [
        ("solve chess --hand 1", "chess"),
        ("solve get9 --dice +", "--hand"),
        ("solve get9 --hand 6,3", "dice"),
        ("solve get9 --hand 6,13 --dice +", "13"),
        ("solve get9 --hand 6,3 --dice + --row 1", "--row"),
        ("solve get9 --hand 6,3 --dice + --level hard", "hard"),
        ("solve zero-sum --hand 6 --row 3 --join", "--join"),
        ("solve zero-sum --hand 6 --place row", "NAME=CARDS"),
        ("solve zero-sum --hand 6 --row 3 --place row=4", "twice"),
        ("solve zero-sum --hand 6 --row 3 --place pool=4", "'pool'"),
        ("solve get9 --hand 6,3 --dice + --rules wobble", "wobble"),
        ("solve get9 --hand 6,3 --dice + --rules join --level advanced", "not both"),
        ("check get9 --hand 6,3 --dice +", "TEXT"),
        ("check get9 --jion --hand 6,3 --dice +", "--jion"),
        ("check get9 6+3 --jion --hand 6,3 --dice +", "--jion"),
        ("check zero-sum 1-1 --hand 1 --row K", "'k'"),
    ],
)
def test_a_usage_error_is_one_line_that_names_the_trouble(line, trouble, zeronine):
    status, out, err = zeronine(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert trouble in err
