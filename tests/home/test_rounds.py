from random import Random

import pytest

from zeronine.core.clock import A_DAY
from zeronine.games import GAMES
from zeronine.home.coaching import HintRequest
from zeronine.tutor.practice import PuzzleRequest, Run
from zeronine.tutor.puzzles import answers, hint_start
from zeronine.tutor.trail.courses import STAGE_LENGTH, StageCourse, TryCourse
from zeronine.tutor.trail.route import REGIONS, STAGES
from zeronine.tutor.trail.standing import Standing

MEADOW, POND, WOODS, *_, SKY = REGIONS.values()
THREE_CARDS = StageCourse(STAGES["three-cards"])


def work_on(family, course):
    return family.home.rounds.of(family.visitor, family.visitor.learner, course)


def solve(family, work, now):
    game, number = work.course.game, now.run.number
    while not now.ended:
        attempt, rules = now.run.attempt, game.rulebook.read_rules(now.item.rules)
        play = hint_start(game, rules, attempt.puzzle, attempt.found)
        text = play and str(play)
        if attempt.puzzle.kind == "gap":
            view, puzzle = now.run.rules_and_view(attempt)[1], attempt.puzzle
            text = next(str(c) for c in puzzle.choices if view.judge(puzzle.filled(c)) == play)
        now = family.run(work.answer(number, f"{number} {text}", text))
    return now


def play(family, course, hints_at=()):
    """The whole round, with a hint for the puzzles at these places."""
    work = work_on(family, course)
    now = family.run(work.current())
    while True:
        if len(now.past) in hints_at:
            family.run(work.hint(now.run.number, HintRequest(1, {})))
        now = solve(family, work, now)
        if course.is_over(now.past):
            return now
        now = family.run(work.move_on(now.run.number))


def roles(now):
    return [each.item.role for each in now.past]


def standing(family):
    return family.run(family.home.trail.standing(family.visitor.learner))


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_every_stage_ends_and_earns_a_star_though_every_puzzle_takes_a_hint(family, stage):
    now = play(family, StageCourse(stage), hints_at=range(1, STAGE_LENGTH))
    assert len(now.past) == STAGE_LENGTH
    assert standing(family).stars(stage) == 1


def test_a_stage_shows_its_idea_once_then_fades_the_help_and_grows_harder(family):
    now = play(family, THREE_CARDS)
    assert roles(now) == ["example", "helped", *["own"] * 5]
    assert [each.item.hardness for each in now.past] == sorted(e.item.hardness for e in now.past)
    assert now.past[-1].item.hardness > now.past[2].item.hardness
    assert standing(family).stars(THREE_CARDS.stage) == 3


def test_an_example_is_not_counted_as_her_work(family):
    play(family, THREE_CARDS)
    assert len(family.saved()["turns"]) == STAGE_LENGTH - 1


def test_a_miss_steps_down_and_comes_back_at_the_end(family):
    now = play(family, THREE_CARDS, hints_at=[4])
    assert now.past[5].item.hardness < now.past[4].item.hardness
    now = play(family, THREE_CARDS, hints_at=[1])
    assert now.past[-1].item == now.past[1].item._replace(role="again")


def test_two_misses_in_a_row_bring_one_more_example(family):
    now = play(family, THREE_CARDS, hints_at=range(1, STAGE_LENGTH))
    assert roles(now)[:5] == ["example", "helped", "helped", "example", "helped"]
    assert roles(now).count("example") == 2


def test_a_miss_after_the_second_example_steps_down_to_an_earlier_stage(family):
    past = play(family, THREE_CARDS, hints_at=range(1, STAGE_LENGTH)).past
    assert past[5].item.role == "easier"
    assert [len(text.split()) for text in past[5].plays] == [2]
    assert THREE_CARDS.idea(past[:5], past[5].item) == STAGES["middle-cards"].idea


def test_a_replay_is_new_and_never_takes_a_star_away(family):
    first, second = play(family, THREE_CARDS), play(family, THREE_CARDS, range(STAGE_LENGTH))
    assert roles(second)[0] == "own"
    assert [each.item.puzzle for each in first.past] != [each.item.puzzle for each in second.past]
    assert standing(family).stars(THREE_CARDS.stage) == 3


def test_a_play_missed_in_a_game_comes_back_along_the_way(family):
    family.move(family.deal(), "draw")
    family.clock.time += A_DAY
    assert roles(play(family, THREE_CARDS)).count("comeback") == 1
    assert [each["visits"] for each in family.saved()["coming_back"]] == [1]


def test_a_stage_cannot_be_skipped_through(family):
    work = work_on(family, THREE_CARDS)
    now = family.run(work.current())
    assert family.run(work.move_on(now.run.number)) == family.run(work.current())
    assert family.run(work.current()).run.number == now.run.number


def test_an_old_tab_changes_nothing_and_is_shown_where_she_is(family):
    work = work_on(family, THREE_CARDS)
    old = solve(family, work, family.run(work.current())).run.number
    family.run(work.move_on(old))
    before = family.stored()
    assert family.run(work.answer(old, "late", "1 - 1")).run.number == old + 1
    assert family.run(work.move_on(old)).run.number == old + 1
    assert family.stored() == before


def test_three_right_answers_jump_to_a_region_and_credit_no_stage(family):
    play(family, TryCourse(WOODS), hints_at=[1])
    assert standing(family).next is WOODS.stages[0]
    assert standing(family).total_stars == 0


@pytest.mark.parametrize(
    ("start", "hints_at", "further"),
    [("pond", [], "caves"), ("pond", [1], "woods"), ("desert", [], "sky"), ("sky", [], None)],
)
def test_a_try_with_no_miss_offers_a_longer_jump(family, start, hints_at, further):
    course = TryCourse(REGIONS[start])
    assert course.further(play(family, course, hints_at).past) is REGIONS.get(further)


def test_two_misses_end_a_try_and_leave_her_where_she_was(family):
    assert len(play(family, TryCourse(WOODS), hints_at=[1, 2]).past) == 3
    assert standing(family).next is MEADOW.stages[0]


def done(*regions):
    return {f"stage:{stage.key}": 1 for region in regions for stage in region.stages}


@pytest.mark.parametrize(
    ("awards", "place"),
    [
        (done(MEADOW), MEADOW),
        (done(MEADOW) | {"match:meadow": 1}, POND.stages[0]),
        ({"match:meadow": 1}, MEADOW.stages[0]),
        ({"match:meadow": 2}, POND.stages[0]),
        ({"match:sky": 2, f"stage:{SKY.stages[0].key}": 3}, MEADOW.stages[0]),
        (done(WOODS), WOODS),
        ({"open:sky": 1, "open:pond": 1}, SKY.stages[0]),
        (done(SKY) | {"match:sky": 1}, None),
    ],
)
def test_what_is_next_follows_from_her_awards(awards, place):
    assert Standing(awards).next is place


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("get9", PuzzleRequest("intermediate", topic="sharing")),
        ("get9", PuzzleRequest("intermediate", "gap", "times")),
        ("zero-sum", PuzzleRequest("to-5", "find", "pairs")),
    ],
)
def test_a_free_run_never_has_one_answer_three_times_running(name, wanted):
    game, rng, asked = GAMES[name], Random(1), []
    run = Run(game, wanted)
    for _ in range(25):
        run = Run.from_json(game, run.with_new_puzzle(rng).to_json())
        asked.append({p.cards for p in answers(game, wanted.rules_in(game), run.attempt.puzzle)})
    assert [a & b & c for a, b, c in zip(asked, asked[1:], asked[2:], strict=False)] == [set()] * 23


def test_after_a_one_star_stage_a_first_miss_steps_down_to_an_earlier_idea(family):
    play(family, THREE_CARDS, hints_at=range(1, STAGE_LENGTH))
    now = play(family, StageCourse(STAGES["take-two"]), hints_at=[1])
    assert roles(now)[:4] == ["example", "helped", "easier", "helped"]
