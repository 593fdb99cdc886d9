"""Positions, answers and whole games from an independent brute-force implementation."""

import json
from pathlib import Path

import pytest

from zeronine import get9, zero_sum
from zeronine.cli.main import run


def cases(name):
    lines = (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(json.loads(line), id=f"line{n}") for n, line in enumerate(lines, 1)]


def game_and_position(case):
    if case["game"] == "zero-sum":
        return zero_sum, {"hand": case["hand"], "row": case["row"]}
    rules = get9.Rules(**case.get("rules", {}))
    return get9, {"hand": case["hand"], "dice": case["dice"], "rules": rules}


@pytest.mark.parametrize("case", cases("check.jsonl"))
def test_check_gives_the_expected_verdict(case):
    game, position = game_and_position(case)
    verdict = game.check(case["text"], **position)
    assert verdict.ok == case["ok"]
    assert list(verdict.cards) == case.get("cards", [])
    assert verdict.reason == case.get("reason")


@pytest.mark.parametrize("case", cases("solve.jsonl"))
def test_solve_gives_the_expected_outcomes(case):
    game, position = game_and_position(case)
    assert sorted(list(play.cards) for play in game.solve(**position)) == sorted(case["outcomes"])


@pytest.mark.parametrize("case", cases("games.jsonl"))
def test_replay_gives_the_expected_line(case, tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(case["record"]), encoding="utf-8")
    status = run(["replay", str(file), "--json"])
    line = json.loads(capsys.readouterr().out)
    assert bool(line.pop("error", None)) == (not case["expect"]["ok"])
    assert line == case["expect"]
    assert status == (0 if line["ok"] else 1)
