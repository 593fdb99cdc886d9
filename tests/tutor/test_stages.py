"""Every stage of the trail, over many seeds, against a brute force."""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from tests.tutor.stage_ideas import IDEAS, met_in, right_ways
from zeronine.core.coach import Fact
from zeronine.home.choices import Choices
from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.tutor import puzzles
from zeronine.tutor.puzzle import Puzzle
from zeronine.tutor.trail.route import REGIONS, STAGES, game_of, region_of
from zeronine.tutor.trail.setter import stage_example, stage_gap, stage_puzzle

each_stage = pytest.mark.parametrize("stage", STAGES.values(), ids=list(STAGES))
HARDNESSES = (0, 0.25, 0.5, 0.75, 1)


@cache
def rounds(stage):
    """Handfuls, as a child would get them."""
    made = []
    for seed in range(6):
        rng, earlier = Random(seed), []
        for hardness in HARDNESSES:
            earlier.append(stage_puzzle(stage, hardness, rng, earlier))
        made.append(earlier)
    return made


@cache
def whole_puzzles(stage):
    examples = [stage_example(stage, Random(seed)) for seed in range(2)]
    return [*examples, *(made for handful in rounds(stage) for made in handful)]


@cache
def gaps(stage):
    return [made for seed in range(6) if (made := stage_gap(stage, Random(seed)))]


def asked(stage, made):
    game = game_of(stage)
    return game, game.rulebook.read_rules(made.rules), made.puzzle


def answers(stage, made):
    return puzzles.answers(*asked(stage, made))


def test_the_trail_has_ten_regions_of_four_to_six_stages():
    assert len(REGIONS) == 10
    assert {len(region.stages) for region in REGIONS.values()} <= {4, 5, 6}
    assert len(STAGES) == sum(len(region.stages) for region in REGIONS.values()) >= 40
    assert all(one.place < other.place for one, other in pairwise(REGIONS.values()))
    assert list(STAGES) == list(IDEAS)
    assert max(len(stage.emblem) for stage in STAGES.values()) <= 7


@pytest.mark.parametrize("region", REGIONS.values(), ids=list(REGIONS))
def test_a_closing_game_can_be_set_up_and_has_its_own_character(region):
    choices = Choices.read(game_of(region), region.choices.items())
    assert region.choices.items() <= choices.answers.items()
    choices.table("here", {})
    assert region.character in ANIMAL_NAMES
    assert [other for other in REGIONS.values() if other.character == region.character] == [region]
    assert {region_of(stage) for stage in region.stages} == {region}


@pytest.mark.parametrize("region", REGIONS.values(), ids=list(REGIONS))
def test_a_region_steps_down_to_a_stage_of_its_own_game_that_she_has_met(region):
    stages, easier = list(STAGES.values()), STAGES[region.step_down]
    assert game_of(easier) is game_of(region)
    assert stages.index(easier) <= stages.index(region.stages[0])


@pytest.mark.parametrize(
    ("key", "published"),
    [
        ("woods", {}),
        ("glacier", {"level": "advanced", "half_deck": True}),
        ("sky", {"level": "advanced", "join": True}),
    ],
)
def test_the_published_games_close_regions(key, published):
    game = game_of(REGIONS[key])
    assert game.menu.chosen_rules(REGIONS[key].choices) == game.rulebook.read_rules(published)


@each_stage
def test_every_right_way_to_finish_a_puzzle_needs_the_stages_idea(stage):
    needs, _ = IDEAS[stage.key]
    for made in whole_puzzles(stage):
        ways = right_ways(made)
        assert ways or stage.no_steal, made
        assert bool(ways) == bool(answers(stage, made)), made
        assert [text for text in ways if not needs(text)] == [], made


@each_stage
def test_a_stage_uses_only_what_it_or_an_earlier_stage_brings_in(stage):
    before = list(STAGES)[: list(STAGES).index(stage.key)]
    known = {name for key in before for name in IDEAS[key][1].split()}
    met = set()
    for made in [*whole_puzzles(stage), *gaps(stage)]:
        found = answers(stage, made)
        hinted = puzzles.hint_ladder(*asked(stage, made), (), {}).hints[-1].play
        shown = [*found, hinted] if found else []
        assert not any(map(game_of(stage).grader.is_tricky, shown)), made
        met |= met_in(made, shown)
    assert met - known == set(IDEAS[stage.key][1].split())


@each_stage
def test_hints_lead_to_the_end_of_every_puzzle(stage):
    for made in whole_puzzles(stage):
        found, done = [], False
        assert str(puzzles.task(*asked(stage, made)))
        while not done:
            play = puzzles.hint_ladder(*asked(stage, made), found, {}).hints[-1].play
            marking = puzzles.mark(*asked(stage, made), play and str(play), found)
            assert marking.right, made
            assert marking.done or stage.kind == "all", made
            found, done = [*found, str(play)], marking.done
        assert Puzzle.from_json(made.puzzle.to_json()) == made.puzzle


@each_stage
def test_one_card_fills_a_gap_and_hints_light_it(stage):
    for made in gaps(stage):
        choices = made.puzzle.choices
        fitting = [card for card in choices if puzzles.mark(*asked(stage, made), str(card)).done]
        lit = puzzles.hint_ladder(*asked(stage, made), (), {}).hints[2].lit
        assert len(choices) == 3
        assert [("hand", card) for card in fitting] == [lit], made


def test_most_stages_have_gaps():
    assert sum(len(gaps(stage)) == 6 for stage in STAGES.values()) > len(STAGES) / 2


@each_stage
def test_an_example_has_an_answer_and_a_second_one_has_another(stage):
    for rng in map(Random, range(3)):
        first = stage_example(stage, rng)
        second = stage_example(stage, rng, [first])
        one, other = ({play.cards for play in answers(stage, made)} for made in (first, second))
        assert set() != one != other != set()


@each_stage
def test_a_handful_repeats_no_answer_and_a_replay_is_new(stage):
    for handful in rounds(stage):
        outcomes = [
            (made.rules.get("target"), frozenset(play.cards for play in found))
            for made in handful
            if (found := answers(stage, made))
        ]
        assert len(set(outcomes)) == len(outcomes) >= 3
    assert len({repr(handful) for handful in rounds(stage)}) == len(rounds(stage))


@each_stage
def test_the_hardest_puzzles_of_a_stage_are_harder_than_its_easiest(stage):
    easy, hard = (
        fmean(stage_puzzle(stage, hardness, Random(seed)).puzzle.difficulty for seed in range(8))
        for hardness in (0, 1)
    )
    assert easy < hard


def test_a_stage_with_few_answers_goes_on_to_the_one_seen_longest_ago():
    stage, rng, made = STAGES["make-ten"], Random(1), []
    for _ in range(10):
        made.append(stage_puzzle(stage, 0, rng, made))
    pairs = [answers(stage, each)[0].cards for each in made]
    assert len(set(pairs)) == 5
    assert pairs[:5] == pairs[5:]


def test_a_puzzle_of_the_other_game_among_those_to_avoid_changes_nothing():
    stage, other = STAGES["make-ten"], stage_example(STAGES["first-pair"], Random(0))
    assert stage_puzzle(stage, 0, Random(1), [other]) == stage_puzzle(stage, 0, Random(1))


@pytest.mark.parametrize(
    ("sign", "keys"),
    [
        ("+", [stage.key for stage in REGIONS["pond"].stages]),
        ("*", ["equal-groups", "fives-and-tens", "threes-and-fours", "big-times"]),
    ],
)
def test_every_fact_from_one_to_ten_is_the_whole_answer_to_some_puzzle(sign, keys):
    practised = set()
    for stage in map(STAGES.get, keys):
        rng, made = Random(0), []
        for _ in range(20):
            made.append(stage_puzzle(stage, rng.random(), rng, made))
            practised.update(*map(game_of(stage).coach.facts, answers(stage, made[-1])))
    assert {Fact(sign, x, y) for x, y in product(range(1, 11), repeat=2)} - practised == set()


def test_every_fact_with_a_zero_is_in_a_right_way_to_finish_some_puzzle():
    practised = set()
    for key, draws in {"zero": 200, "times-zero": 40, "zero-steals": 80}.items():
        stage, rng = STAGES[key], Random(0)
        for made in (stage_puzzle(stage, rng.random(), rng) for _ in range(draws)):
            for text in right_ways(made):
                play = puzzles.mark(*asked(stage, made), text).play
                practised |= game_of(stage).coach.facts(play)
    assert {Fact(sign, 0, y) for sign, y in product("+*", range(11))} - practised == set()


def test_a_seed_gives_the_same_puzzles_whatever_the_order_of_sets():
    program = (
        "from random import Random\n"
        "from zeronine.tutor.trail.route import STAGES\n"
        "from zeronine.tutor.trail.setter import stage_puzzle\n"
        "for stage in STAGES.values(): print(stage_puzzle(stage, 0.7, Random(stage.key)))"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(printed) == 1
