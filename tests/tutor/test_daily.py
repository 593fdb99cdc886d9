"""Today's puzzle, and the codes that hold a puzzle in a link."""

import json
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.tutor import puzzles
from zeronine.tutor.daily import FIRST_DAY, LAST_DAY, SIZES, daily_puzzle, day_at, day_named
from zeronine.tutor.single import code_of, from_code
from zeronine.tutor.trail.route import STAGES, game_of
from zeronine.tutor.trail.setter import stage_gap, stage_puzzle

DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(90)]
PINNED = {
    ("2027-01-01", "small"): "get9.all.hand-1-2-4-5-8-9.dice-P.with.target-10",
    ("2027-01-01", "middle"): "zero-sum.biggest.hand-M8-M5-M3-M2.row-M2-5-10",
    ("2027-01-01", "big"): "get9.biggest.hand-1-2-3-6.dice-DP.with.level-intermediate.join-yes",
    ("2028-02-29", "small"): "get9.all.hand-1-2-5-7-8.dice-P",
    ("2028-02-29", "middle"): "zero-sum.all.hand-M10-2-7-9.row-M9-6-10",
    ("2028-02-29", "big"): "get9.all.hand-2-4-5-8-9-10.dice-T.with.level-advanced",
}


@pytest.mark.parametrize(("day", "size"), PINNED)
def test_a_day_keeps_its_puzzle_for_good(day, size):
    assert code_of(*daily_puzzle(day_named(day), size)) == PINNED[day, size]


def test_no_type_of_puzzle_is_dealt_otherwise_than_it_was():
    codes = " ".join(code_of(*daily_puzzle(day, size)) for day in DAYS for size in SIZES)
    assert sha256(codes.encode()).hexdigest()[:16] == "527be27e01c469c1"


@pytest.mark.parametrize("size", SIZES)
def test_each_can_be_finished_in_whole_numbers(size):
    for day in (FIRST_DAY, *DAYS, LAST_DAY):
        game, rules, puzzle = daily_puzzle(day, size)
        answers, found = puzzles.answers(game, rules, puzzle), []
        for play in answers:
            marking = puzzles.mark(game, rules, puzzle, str(play), found)
            found.append(str(play))
            assert marking.right
            assert not game.grader.is_tricky(play)
        assert marking.done


@pytest.mark.parametrize("size", SIZES)
def test_a_week_has_both_games_and_no_puzzle_twice(size):
    for start in range(0, 84, 7):
        week = [daily_puzzle(day, size) for day in DAYS[start : start + 7]]
        assert {each.game.name for each in week} == set(GAMES)
        assert len({code_of(*each) for each in week}) == 7


def test_the_sizes_get_harder():
    totals = [sum(daily_puzzle(day, size).puzzle.difficulty for day in DAYS) for size in SIZES]
    assert totals == sorted(totals)


@pytest.mark.parametrize(
    "text", ["", "today", "2027-02-29", "2027-1-1", "20270101", "2027-W01-1", "9999-12-31"]
)
def test_only_a_real_date_in_full_names_a_day(text):
    assert day_named(text) is None


def test_any_clock_gives_a_day_that_has_puzzles():
    assert [day_at(now) for now in (-1e12, 0, 1e15)] == [FIRST_DAY, FIRST_DAY, LAST_DAY]


def check_comes_back(game, rules, puzzle):
    code = code_of(game, rules, puzzle)
    read = from_code(code)
    assert read, code
    assert len(code) <= 130
    assert (read.game, read.rules) == (game, rules)
    unscored = {"difficulty": 0, "topic": None}
    assert read.puzzle.to_json() | unscored == puzzle.to_json() | unscored


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("kind", puzzles.KINDS)
def test_a_code_holds_any_free_puzzle(game, kind):
    rng = Random(1)
    for level in game.menu.levels:
        rules = game.menu.rules_of_level(level)
        for tenths in range(1, 30, 2):
            check_comes_back(game, rules, puzzles.make_puzzle(game, rules, tenths / 10, rng, kind))


def test_a_code_holds_any_puzzle_of_a_stage():
    rng = Random(2)
    for stage in STAGES.values():
        game = game_of(stage)
        for made in filter(None, [stage_puzzle(stage, 1, rng), stage_gap(stage, rng)]):
            check_comes_back(game, game.rulebook.read_rules(made.rules), made.puzzle)


def test_a_code_holds_a_missed_play_with_its_house_rules():
    game = GAMES["get9"]
    house = {"dice": 1, "faces": ["++-?__"], "target": 12, "join": True, "blank": "die"}
    rules = game.rulebook.read_rules(house)
    missed = puzzles.from_miss(game, rules, {"hand": (1, 2, 5, 7), "dice": "?"})
    check_comes_back(game, rules, missed)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "get9",
        "chess.find.hand-6-3.dice-P",
        "get9.guess.hand-6-3.dice-P",
        "get9.find.hand-6-4.dice-P",
        "get9.find.hand-6-3",
        "get9.find.hand-6-3-13.dice-P",
        "get9.find.hand-6-3-yes.dice-P",
        "get9.find.hand-6-3.dice-P.note-hello",
        "get9.find.hand-6-3.dice-P.with.target-999",
        "get9.find.hand-6-3-1.dice-PP.first_play-6P3",
        "get9.gap.hand-6-3.dice-P",
        "get9.gap.hand-6-3.dice-P.gap-helloG",
        "get9.find.hand-1-2-3-4-5-6-7-8.dice-WW.with.join-yes",
        "get9.all.hand-1-2-3-4-5-6-7-8.dice-WW",
        "zero-sum.find.hand-8.row-M8.with.highest-5",
        "zero-sum.find.hand" + "-1" * 200 + ".row-M1",
    ],
)
def test_a_code_with_no_fair_puzzle_is_refused(code):
    assert from_code(code) is None


def test_a_damaged_code_is_refused_or_can_be_played():
    rng = Random(3)
    codes = [*PINNED.values()] + [
        code_of(each, rules, puzzles.make_puzzle(each, rules, 0.8, rng, kind))
        for each in GAMES.values()
        for rules in [each.menu.rules_of_level("")]
        for kind in ("gap", "steal", "steal")
    ]
    pieces = [*".-019MPGSLWB", "", "yes", ".with.", ".with.seats-1", ".faces", ".dice-1", ".row"]
    for _ in range(4000):
        code = rng.choice(codes)
        place = rng.randrange(len(code) + 1)
        read = from_code(code[:place] + rng.choice(pieces) + code[place + rng.randrange(3) :])
        if read:
            game, rules, puzzle = read
            assert puzzle.kind == "steal" or puzzles.answers(game, rules, puzzle)
            assert puzzles.hint_ladder(game, rules, puzzle, (), {}).hints
            json.dumps(puzzle.to_json())
