import json
import re
from itertools import combinations, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

import pytest

from tests.get9 import brute_force
from zeronine import get9, zero_sum
from zeronine.core.coach import GAP
from zeronine.games import GAMES
from zeronine.tutor import setter
from zeronine.tutor.puzzles import (
    KINDS,
    Puzzle,
    answers,
    from_miss,
    hint_start,
    make_puzzle,
    mark,
    task,
)

ZERO_SUM = GAMES["zero-sum"], zero_sum.Rules()
BEGINNER, INTERMEDIATE, ADVANCED = (
    (GAMES["get9"], get9.Rules(level=level)) for level in ("beginner", "intermediate", "advanced")
)
SETTINGS = {
    "zero-sum": ZERO_SUM,
    "to-5": (GAMES["zero-sum"], zero_sum.Rules(highest=5)),
    "beginner": BEGINNER,
    "intermediate": INTERMEDIATE,
    "advanced": ADVANCED,
}
every_setting = pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
every_topic = pytest.mark.parametrize(
    ("setting", "topic"),
    [
        pytest.param((game, rules), topic, id=f"{name}-{topic}")
        for name, (game, rules) in SETTINGS.items()
        for topic in (None, *game.puzzles.topics(rules))
    ],
)


class Way(NamedTuple):
    """One way to write a right play, found with none of the solver's code."""

    text: str
    cards: tuple
    plain: bool


def ways(setting, position):
    hand = position["hand"]
    if setting[0] is ZERO_SUM[0]:
        return [
            Way(f"[{row:+}] " + " ".join(f"{c:+}" for c in some), tuple(sorted((row, *some))), True)
            for row in position["row"]
            for size in range(1, len(hand) + 1)
            for some in combinations(hand, size)
            if row + sum(some) == 0
        ]
    return [
        Way(each.text, brute_force.outcome(each, hand)[0], each.plain)
        for each in brute_force.attempts(hand, position["dice"], setting[1])
        if each.value == 9 and len(each.operations) > ("first_play" in position)
    ]


def added(way):
    return sum(card for card in way.cards if card > 0)


USES = {
    "pairs": lambda way: len(way.cards) == 2,
    "three-cards": lambda way: len(way.cards) == 3,
    "making-ten": lambda way: len(way.cards) > 2 and added(way) == 10,
    "past-ten": lambda way: added(way) > 10,
    "four-cards": lambda way: len(way.cards) >= 4,
    "adding": lambda way: "+" in way.text,
    "taking-away": lambda way: "-" in way.text,
    "times": lambda way: "*" in way.text,
    "sharing": lambda way: "/" in way.text,
    "two-steps": lambda way: len(way.cards) == 3,
    "brackets": lambda way: re.search(
        r"[*/] \(|[+-] \(\d+ [+-] \d+\)|\(\d+ [+-] \d+\) [*/]", way.text
    ),
    "cross-sums": lambda way: "cs" in way.text,
}


def assert_sound(setting, puzzle, topic):
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
    assert str(task(*setting, puzzle))[-1] in ".?"
    if puzzle.kind == "gap":
        return assert_sound_gap(setting, puzzle, topic)
    right = ways(setting, puzzle.position)
    if puzzle.kind == "biggest":
        most = max(len(way.cards) for way in right)
        decoy = next(way for way in right if len(way.cards) < most)
        assert not mark(*setting, puzzle, decoy.text).done
        right = [way for way in right if len(way.cards) == most]
    claimed = answers(*setting, puzzle)
    assert {play.cards for play in claimed} == {way.cards for way in right}
    assert {way.cards for way in right if way.plain} == {way.cards for way in right}
    assert right or (puzzle.kind, topic) == ("steal", None)
    assert mark(*setting, puzzle, None).right == (not right)
    for way in right:
        assert topic is None or USES[topic](way), (puzzle, way)
        marked = mark(*setting, puzzle, way.text)
        assert marked.right is True, (puzzle, way)
        assert marked.done == (puzzle.kind != "all"), (puzzle, way)
    if puzzle.kind == "all":
        assert 2 <= len(claimed) == len({way.cards for way in right}) <= 5
        found = []
        while play := hint_start(*setting, puzzle, found):
            marked = mark(*setting, puzzle, str(play), found)
            found.append(str(play))
            assert marked.right is True
            assert marked.done == (len(found) == len(claimed))
        assert len(found) == len(claimed)
    return None


def assert_sound_gap(setting, puzzle, topic):
    assert puzzle.line.count(GAP) == 1
    shown = [int(number) for number in re.findall(r"\d+", puzzle.line)[:-1]]
    there = [*puzzle.position["hand"], *puzzle.position.get("row", ())]
    assert sorted(map(abs, there)) == sorted([*shown, *map(abs, puzzle.choices)])
    marked = {card: mark(*setting, puzzle, str(card)) for card in puzzle.choices}
    [card] = [card for card in marked if marked[card].done]
    assert sum(each.counts_as_wrong for each in marked.values()) == len(marked) - 1 >= 2
    assert answers(*setting, puzzle) == [marked[card].play]
    # The line, read just as it is shown, is the play.
    read = setting[0].rulebook.view_of(setting[1], puzzle.position).judge
    assert read(puzzle.line.replace(GAP, str(abs(card)))).cards == marked[card].play.cards
    same_cards = [w for w in ways(setting, puzzle.position) if w.cards == marked[card].play.cards]
    assert any(way.plain and (topic is None or USES[topic](way)) for way in same_cards)


@every_topic
def test_every_puzzle_has_the_answers_it_claims_and_needs_its_topic(setting, topic):
    rng = Random(str(topic))
    for kind in KINDS:
        for difficulty in (0, 0.5, 1, 1.6, 3):
            puzzle = make_puzzle(*setting, difficulty, rng, kind, topic)
            assert puzzle.kind == ("find" if (kind, topic) == ("biggest", "pairs") else kind)
            assert_sound(setting, puzzle, topic)


@every_topic
def test_there_is_still_a_puzzle_when_luck_runs_out(setting, topic, monkeypatch):
    monkeypatch.setattr(setter, "_MOST_TRIES", 0)
    for kind in KINDS:
        assert_sound(setting, make_puzzle(*setting, 1, Random(1), kind, topic), topic)


@every_setting
def test_harder_puzzles_have_more_cards_and_harder_plays(setting):
    rng, cards, difficulties = Random(2), [], []
    for wanted in (0.2, 0.6, 1.0, 1.5):
        puzzles = [make_puzzle(*setting, wanted, rng) for _ in range(40)]
        assert fmean(abs(puzzle.difficulty - wanted) for puzzle in puzzles) < 0.2
        cards.append(fmean(len(puzzle.position["hand"]) for puzzle in puzzles))
        easiest = filter(None, (hint_start(*setting, puzzle) for puzzle in puzzles))
        difficulties.append(fmean(map(setting[0].grader.difficulty, easiest)))
    assert cards[0] <= 4.5
    assert all(a < b for measure in (cards, difficulties) for a, b in pairwise(measure))


@every_setting
def test_a_seed_gives_the_same_puzzles_and_they_seldom_repeat(setting):
    def run(seed):
        rng = Random(seed)
        return [make_puzzle(*setting, 1.1, rng) for _ in range(50)]

    assert run(3) == run(3) != run(4)
    assert len({str(puzzle) for puzzle in run(3)}) >= 48
    assert {puzzle.kind for puzzle in run(3)} == set(KINDS)


@every_setting
def test_steals_come_in_every_shape(setting):
    rng = Random(5)
    puzzles = [make_puzzle(*setting, 1.2, rng, "steal") for _ in range(60)]
    shapes = {("first_play" in each.position, bool(answers(*setting, each))) for each in puzzles}
    assert len(shapes) == (2 if setting[0] is ZERO_SUM[0] else 4)


def test_a_beginner_is_never_asked_for_times_or_sharing():
    rng = Random(6)
    dice = {make_puzzle(*BEGINNER, n / 20, rng).position["dice"] for n in range(60)}
    assert set("".join(dice)) == set("+-")


@pytest.mark.parametrize(
    ("asked", "named"),
    [({"kind": "maze"}, "maze"), ({"topic": "times"}, "times"), ({"difficulty": 1e999}, "inf")],
)
def test_a_puzzle_that_does_not_exist_is_named(asked, named):
    with pytest.raises(ValueError, match=named):
        make_puzzle(*BEGINNER, rng=Random(), **{"difficulty": 1} | asked)


def test_a_repeat_is_not_wrong_however_it_is_written():
    puzzle = Puzzle("all", {"hand": (3, 4, 5, 6), "dice": "+"}, 0.3)
    assert str(task(*BEGINNER, puzzle)) == "Find both plays."
    assert str(mark(*BEGINNER, puzzle, "6 + 3").phrase) == "Yes! 6 + 3 = 9. Find 1 more play."
    assert str(task(*BEGINNER, puzzle, ["6 + 3"])) == "Find 1 more play."
    again = mark(*BEGINNER, puzzle, "3 + 6", ["6 + 3"])
    assert again.right is False
    assert again.done is False
    assert again.counts_as_wrong is False
    assert "already" in str(again.phrase)


def test_a_smaller_play_is_encouraged():
    puzzle = Puzzle("biggest", {"hand": (-6, 2, 8), "row": (-2,)}, 1.0)
    smaller = mark(*ZERO_SUM, puzzle, "2 - 2")
    assert smaller.right is True
    assert smaller.done is False
    assert smaller.counts_as_wrong is False
    assert str(hint_start(*ZERO_SUM, puzzle)) == "[-2] +8 -6"


def test_a_stored_gap_is_marked_by_the_referee():
    puzzle = Puzzle.from_json(
        {
            "kind": "gap",
            "position": {"hand": [2, 3, 4, 11], "dice": "-"},
            "difficulty": 0.3,
            "topic": None,
            "line": "11 − □ = 9",
            "template": "11 - □",
            "choices": [2, 3, 4],
        }
    )
    wrong = mark(*BEGINNER, puzzle, "3")
    assert wrong.text == "11 - 3"
    assert wrong.counts_as_wrong is True
    assert str(wrong.phrase) == "11 − 3 is 8. You need 9. Try another card in the gap."
    for stray in ("11", "7", "", "²", "2 and 11", "9" * 5000):
        marked = mark(*BEGINNER, puzzle, stray)
        assert marked.right is False
        assert marked.counts_as_wrong is False


def test_a_right_answer_that_goes_below_zero_is_accepted():
    puzzle = Puzzle("find", {"hand": (2, 5, 12), "dice": "+-"}, 1.0)
    assert mark(*BEGINNER, puzzle, "2 - 5 + 12").done


def test_a_miss_of_a_fair_size_comes_back_as_it_was():
    position = {"hand": (-6, 1, 8, 10), "row": (9, -2, 3, 7)}
    assert from_miss(*ZERO_SUM, position).position == position


def test_a_miss_with_only_tricky_plays_does_not_come_back():
    assert [*get9.solve(hand=(2, 4, 7), dice="--")]
    assert from_miss(*BEGINNER, {"hand": (2, 4, 7), "dice": "--"}) is None
    assert from_miss(*ZERO_SUM, {"hand": (1, 2), "row": (3,)}) is None


@pytest.mark.parametrize(
    ("setting", "position"),
    [
        (ZERO_SUM, {"hand": [*range(1, 11)] * 3, "row": [-10, 4]}),
        (ZERO_SUM, {"hand": [1] * 8 + [2] + [10] * 8, "row": [4, -9]}),
        (INTERMEDIATE, {"hand": [*range(13)] * 3, "dice": "/*"}),
        (BEGINNER, {"hand": [*range(13)] * 3, "dice": "+-", "first_play": "12 - 3"}),
        ((GAMES["get9"], get9.Rules(blank="die")), {"hand": [*range(13)] * 3, "dice": "_-"}),
        (
            (GAMES["get9"], get9.Rules(level="advanced", join=True)),
            {"hand": [*range(13)] * 3, "dice": "*/", "first_play": "10|8 / 12"},
        ),
    ],
)
def test_a_huge_miss_is_thinned_and_can_still_be_solved(setting, position):
    puzzle = from_miss(*setting, position)
    assert len(puzzle.position["hand"]) <= 9
    assert puzzle.position.get("first_play") == position.get("first_play")
    assert puzzle.kind == ("steal" if "first_play" in position else "find")
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
    play = hint_start(*setting, puzzle)
    assert not setting[0].grader.is_tricky(play)
    assert mark(*setting, puzzle, str(play)).done
    assert setting[0].rulebook.view_of(setting[1], position).judge(str(play)).cards == play.cards
