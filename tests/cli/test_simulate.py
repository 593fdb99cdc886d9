import json
import subprocess
import sys

import pytest

from zeronine.cli.main import run


def without_time(out):
    report = json.loads(out)
    assert report.pop("seconds") >= 0
    return report


@pytest.fixture
def simulate(capsys):
    def call(arguments):
        assert run(["simulate", *arguments.split(), "--json"]) == 0
        return without_time(capsys.readouterr().out)

    return call


@pytest.mark.parametrize("game", ["zero-sum", "get9"])
def test_a_seed_gives_the_same_result_whatever_the_jobs(game, simulate):
    arguments = f"{game} --bots easy,random,hard --games 25 --seed 7"
    # A process of its own, because forking one that has threads is unsafe.
    command = [sys.executable, "-m", "zeronine", "simulate", *arguments.split(), "--json"]
    shared_out = subprocess.run([*command, "--jobs", "3"], capture_output=True, check=True)
    assert without_time(shared_out.stdout) == simulate(arguments)
    assert shared_out.stderr == b""


def test_another_seed_gives_other_games(simulate):
    assert simulate("zero-sum --games 20 --seed 1") != simulate("zero-sum --games 20 --seed 2")


def test_win_shares_follow_the_order_of_the_bots_and_add_up_to_one(simulate):
    report = simulate("zero-sum --bots easy,greedy,easy --games 30")
    assert report["games"] == 30
    assert report["moves"] > 30 * 5
    assert sum(report["win_share"]) == pytest.approx(1)
    assert report["win_share"][1] > 0.8


def test_without_json_each_bot_gets_a_line(capsys):
    assert run(["simulate", "get9", "--bots", "Easy, hard", "--games", "2"]) == 0
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith("Get 9: 2 games")
    assert [line.split()[0] for line in lines] == ["easy", "hard"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "GAME"),
        ("chess", "no game 'chess'"),
        ("get9 --bots easy,genius", "no bot 'genius'"),
        ("get9 --bots easy,", "no bot ''"),
        ("get9 --bots easy", "2 to 8 players"),
        ("get9 --bots " + ",".join(["easy"] * 9), "2 to 8 players"),
        ("get9 --games 0", "--games"),
        ("get9 --games many", "--games"),
        ("get9 --seed 1.5", "--seed"),
        ("get9 --jobs 0", "--jobs"),
        ("get9 --fast", "--fast"),
    ],
)
def test_a_usage_error_exits_with_2_and_one_line_that_names_it(arguments, cause, capsys):
    assert run(["simulate", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert out == ""
    assert cause in line
