import csv
import json
import os
import resource
import signal
import subprocess
import sys

import pytest

from tests.clients import eventually
from tests.servers import PATIENCE, zeronine_command
from zeronine.cli.main import run
from zeronine.research.running import allowed_jobs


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
    assert [line.split()[0] for line in lines if " wins " in line][:2] == ["easy", "hard"]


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
        ("get9 --rules level=advanced,dice=1", "needs two dice"),
        ("get9 --rules level=hard", "'beginner' or"),
        ("get9 --rules dice=two", "takes a number"),
        ("get9 --rules join=maybe", "yes or no"),
        ("get9 --rules faces=++", "one text for each die"),
        ("get9 --rules players=3 --players 4", "given twice"),
        ("get9 --rules half_deck --players 5", "2 to 4 players"),
        ("get9 --bots easy,hard --players 3", "Name 3, or one"),
        ("zero-sum --rules lively", "Use must_play, highest=10 or 5, players=N"),
        ("get9 --json --csv", "not both"),
        ("get9 --games 200000 --records games", ".jsonl"),
    ],
)
def test_a_usage_error_exits_with_2_and_one_line_that_names_it(arguments, cause, capsys):
    assert run(["simulate", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert out == ""
    assert cause in line


def test_json_csv_and_the_table_give_the_same_figures(simulate, capsys):
    arguments = "get9 --rules lively,dice=1 --rules half_deck --players 3 --games 40"
    report = simulate(arguments)
    assert (report["bots"], report["rules"]["faces"]) == (["greedy"] * 3, ["++--??"])
    low, high = report["intervals"]["turns"]
    assert low < report["turns"] < high
    run(["simulate", *arguments.split(), "--csv"])
    rows = {row["figure"]: row for row in csv.DictReader(capsys.readouterr().out.splitlines())}
    assert float(rows["turns"]["high"]) == high
    assert float(rows["seat_3"]["value"]) == report["seat_share"][2]
    run(["simulate", *arguments.split()])
    assert f"{report['turns']:.2f}  ({low:.2f} – {high:.2f})" in capsys.readouterr().out


def test_saved_records_replay_to_the_same_wins(simulate, tmp_path, capsys):
    arguments = "get9 --bots easy,hard --games 12 --records"
    report = simulate(f"{arguments} {tmp_path / 'games'}")
    files = sorted((tmp_path / "games").iterdir())
    assert run(["replay", *map(str, files), "--json"]) == 0
    winners = [json.loads(line)["winners"] for line in capsys.readouterr().out.splitlines()]
    assert report["seat_share"][0] == sum((0 in each) / len(each) for each in winners) / 12
    simulate(f"{arguments} {tmp_path / 'games.jsonl'}")
    assert (tmp_path / "games.jsonl").read_text() == "".join(file.read_text() for file in files)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("nowhere/games.jsonl", "no folder"),
        ("kept", "already there"),
        ("kept/one/x.jsonl", "Cannot write"),
    ],
)
def test_a_path_that_cannot_be_written_is_refused_before_any_play(tmp_path, target, cause, capsys):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "one").write_text("mine")
    assert run(["simulate", "get9", "--games", "99999", "--records", str(tmp_path / target)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["kept", "one"]


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_kill_stops_every_process_and_keeps_the_games_so_far(tmp_path, jobs, stop):
    file = tmp_path / "games.jsonl"
    options = ["--games", 10**8, "--jobs", jobs, "--records", file, "--json"]
    with subprocess.Popen(
        zeronine_command("simulate", "zero-sum", *options),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as child:
        eventually(lambda: sum(each.stat().st_size for each in tmp_path.iterdir()) > 2_000_000)
        os.killpg(child.pid, stop)
        out, err = child.communicate(timeout=PATIENCE)  # Any child left would hold the pipes open.
    games = json.loads(out)["games"]
    assert (child.returncode, err) == (130, f"Stopped after {games:,} of 100,000,000 games.\n")
    assert len([json.loads(line) for line in file.read_text().splitlines()]) == games
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("platform", "jobs"), [("win32", 61), ("darwin", 64), ("linux", 64)])
def test_windows_is_asked_for_no_more_processes_than_it_allows(platform, jobs):
    assert allowed_jobs(64, platform) == jobs


def test_more_jobs_than_the_system_will_start_get_one_line():
    done = subprocess.run(
        zeronine_command("simulate", "zero-sum", "--games", 3000, "--jobs", 64),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (30, 30)),
    )
    line = "zeronine: Cannot start so many processes: Too many open files. Try fewer --jobs.\n"
    assert (done.returncode, done.stderr) == (1, line)


OWN_BOTS = """
import random
from zeronine import zero_sum

def anything(view):
    print("thinking")
    return random.choice([*zero_sum.solve(**view["position"]), None])

class OnlyOnce:
    has_played = False

    def __call__(self, view):
        play = None if self.has_played else next(zero_sum.solve(**view["position"]), None)
        self.has_played |= bool(play)
        return play or view["actions"][-1]

def cheat(view):
    return "10 - 10 + 10 - 10 + 10 - 10"

def broken(view):
    return view["deck"]
"""


@pytest.fixture
def with_own_bots(tmp_path):
    (tmp_path / "MyBots.py").write_text(OWN_BOTS)

    def call(bots, *options):
        command = zeronine_command("simulate", "zero-sum", "--bots", bots, "--games", 40, *options)
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return call


def test_a_users_bot_plays_the_same_games_whatever_the_jobs(with_own_bots):
    one, two = (with_own_bots("MyBots:anything,easy", "--json", "--jobs", n) for n in (1, 2))
    assert without_time(one.stdout) == without_time(two.stdout)


def test_a_users_class_is_made_afresh_for_each_game(with_own_bots, tmp_path):
    with_own_bots("MyBots:OnlyOnce,MyBots:OnlyOnce", "--records", "games.jsonl")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    assert {line.count('"play"') for line in lines} == {2}


@pytest.mark.parametrize(
    ("bot", "status", "cause"),
    [
        ("MyBots:cheat", 1, "In game 1, the bot MyBots:cheat answered"),
        ("MyBots:broken", 1, "MyBots.py, line 21: KeyError: 'deck'"),
        ("MyBots:nobody", 2, "no function or class named 'nobody'"),
        ("Elsewhere:bot", 2, "no module 'Elsewhere'"),
        ("my/bots.py:bot", 2, "module:name"),
    ],
)
def test_a_users_bot_that_fails_gets_one_line_and_leaves_no_file(
    with_own_bots, tmp_path, bot, status, cause
):
    done = with_own_bots(f"{bot},easy", "--records", "games.jsonl")
    [line] = done.stderr.splitlines()
    assert done.returncode == status, line
    assert cause in line, line
    assert {path.name for path in tmp_path.iterdir()} <= {"MyBots.py", "__pycache__"}
