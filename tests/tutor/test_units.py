"""Every hand, game and sentence of the units, against the solver and a brute force."""

import re
from dataclasses import replace
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean, median
from types import SimpleNamespace

import pytest

from tests.get9.brute_force import attempts
from tests.test_doc_tables import rows
from tests.tutor.stage_ideas import right_ways
from tests.tutor.unit_ideas import IDEAS
from tests.tutor.written_sums import is_true, numerals, prose_of, sides, values, written_in
from zeronine.bots.match import as_player, steps
from zeronine.bots.players import BOTS
from zeronine.core.phrase import say
from zeronine.core.verdict import Reason, Refusal
from zeronine.tutor import puzzles
from zeronine.tutor.single import code_of, from_code
from zeronine.tutor.trail.route import STAGES, game_of
from zeronine.tutor.units.catalogue import LESSONS, UNITS, unit_of
from zeronine.tutor.units.hands import make
from zeronine.tutor.units.shape import STEPS
from zeronine.words.languages import LANGUAGES, speaking

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
each_unit = pytest.mark.parametrize("unit", UNITS.values(), ids=list(UNITS))

# Put to the class as "True or false?"
FALSE = {"6 + 2 = 8 + 3", "3 + 4 × 5 = 35", "4 × 6 = 24 = 6"}
# True lines that account for the numbers which a lesson's words name and its hands do not give.
ASIDES = {
    "1.1": ["8 + 1 = 9"],
    "1.2": ["10 − 8 = 2"],
    "1.3": ["7 + 1 = 8"],
    "2.1": ["3 + 4 + 5 = 12"],
    "2.3": ["2 × 5 = 10", "3 × 6 = 18"],
    "2.4": ["6 × 8 = 4 × 12 = 48"],
    "2.5": ["9 × 7 = 10 × 7 − 7", "2 × 7 = 7 + 7"],
    "3.2": ["2 + 7 = 9", "(5 + 7) ÷ 2 = 6"],
    "3.3": ["(12 − 5) − 2 = 5"],
    "3.5": ["4 × 6 = 24 → 2 + 4 = 6 → 6 + 7 = 13"],
}
ANYWHERE = {1, 10}  # As in "1 more", and "cards up to 10".


def checks_of(lesson):
    unit = unit_of(lesson)
    place = unit.lessons.index(lesson)
    return unit.before[place], unit.after[place]


def questions_of(lesson):
    return (*lesson.ticket, *checks_of(lesson))


def target_of(hand):
    return hand.rules.get("target", 0)


def cards_of(hand):
    return [*hand.position["hand"], *hand.position.get("row", ())]


def plays_of(hand, texts):
    plays = [hand.view.judge(text) for text in texts]
    assert [str(play.phrase) for play in plays if isinstance(play, Refusal)] == []
    return plays


def ways_to_answer(hand):
    if hand.kind == "gap":
        return [str(play) for play in hand.answers]
    return right_ways(SimpleNamespace(puzzle=hand.single.puzzle, rules=hand.rules))


def chance_of_a_guess(hand, size):
    """For a child who knows how many cards to use, and lays them out at random."""
    cards = hand.position["hand"]
    if "row" in hand.position:
        return 1 / (len(hand.position["row"]) * comb(len(cards), size - 1))
    tries = attempts(cards, hand.position["dice"], hand.single.rules)
    return fmean(each.value == target_of(hand) for each in tries if len(each.places) == size)


def test_there_are_three_units_of_five_lessons_of_thirty_minutes():
    assert list(LESSONS) == [f"{unit}.{place}" for unit in (1, 2, 3) for place in range(1, 6)]
    assert [unit.grades for unit in UNITS.values()] == [(1, 2), (2, 3), (4, 5)]
    assert sum(step.minutes for step in STEPS) == 30


@each_lesson
def test_a_warm_up_lists_just_the_solvers_answers(lesson):
    hand, _, answers, _ = lesson.warm_up
    plays = plays_of(hand, [answer.text for answer in answers])
    assert sorted(play.cards for play in plays) == sorted(play.cards for play in hand.answers)
    assert not any(map(hand.game.grader.is_tricky, plays))


@each_lesson
def test_a_slip_can_be_made_with_the_cards_and_is_refused(lesson):
    hand, _, _, slips = lesson.warm_up
    reasons = [getattr(hand.view.judge(slip.text), "reason", None) for slip in slips]
    assert len(reasons) == 2
    assert set(reasons) <= {Reason.WRONG_TOTAL, Reason.WRONG_DICE}
    assert any(hand.game.coach.slip(hand.view, slip.text) for slip in slips)


@each_lesson
def test_a_discussions_examples_are_different_plays_of_the_lessons_game(lesson):
    _, hand, examples, questions = lesson.discussion
    assert len(set(map(str, plays_of(hand, examples)))) == len(examples) in (2, 3)
    assert len(questions) in (2, 3)
    for each in (hand, lesson.warm_up.hand):
        assert each.game is lesson.play.game
        assert target_of(each) == lesson.play.rules.get("target", 0)


@each_lesson
def test_every_hand_survives_a_link(lesson):
    asked = [question.hand for question in questions_of(lesson)]
    for hand in (lesson.warm_up.hand, lesson.discussion.hand, *asked):
        assert from_code(code_of(*hand.single)) == hand.single


@each_lesson
def test_every_right_way_to_answer_a_question_needs_the_lessons_idea(lesson):
    needs, _ = IDEAS[lesson.key]
    for hand, _, _ in questions_of(lesson):
        ways = ways_to_answer(hand)
        assert ways, hand
        assert [text for text in ways if not needs(text)] == [], hand


@each_lesson
def test_a_question_has_one_answer_which_finishes_it_and_is_hard_to_guess(lesson):
    for hand, _, _ in questions_of(lesson):
        [play], puzzle = hand.answers, hand.single.puzzle
        assert not hand.game.grader.is_tricky(play), hand
        if hand.kind == "gap":
            tries = [puzzles.mark(*hand.single, str(card)) for card in set(puzzle.choices)]
            assert [each.done for each in tries].count(True) == 1, hand
            assert len(tries) >= 5, hand
        else:
            assert puzzles.mark(*hand.single, str(play)).done, hand
            assert chance_of_a_guess(hand, len(play.cards)) <= 1 / 8, hand
            assert len(play.cards) < len(cards_of(hand)), hand


@each_lesson
def test_a_question_for_the_biggest_play_has_a_smaller_one_to_grow(lesson):
    for hand, _, _ in questions_of(lesson):
        assert hand.kind in ("find", "gap", "biggest")
        assert hand.kind != "biggest" or len(list(hand.view.plays())) > 1, hand


@each_lesson
def test_the_two_checks_are_matched(lesson):
    def shape(question):
        hand, skill, stage = question
        sizes = {place: len(cards) for place, cards in hand.position.items()}
        line = re.sub(r"\d+", "n", hand.template)
        return skill, stage, hand.kind, hand.position.get("dice"), sizes, line

    before, after = checks_of(lesson)
    assert shape(before) == shape(after)
    difficulties = [each.hand.single.puzzle.difficulty for each in (before, after)]
    assert max(difficulties) - min(difficulties) < 0.1


@each_unit
def test_no_two_questions_of_a_unit_have_the_same_answer(unit):
    hands = [each.hand for lesson in unit.lessons for each in questions_of(lesson)]
    answers = [(target_of(hand), sorted(map(abs, hand.answers[0].cards))) for hand in hands]
    assert [one for one, other in combinations(answers, 2) if one == other] == []


@each_lesson
def test_every_stage_named_is_on_the_trail_and_easier_comes_before_harder(lesson):
    order = list(STAGES.values())
    assert order.index(lesson.easier.stage) < order.index(lesson.harder.stage)
    assert {game_of(each.stage) for each in questions_of(lesson)} == {lesson.play.game}


@each_lesson
def test_a_game_is_short_has_few_dead_turns_and_brings_up_the_idea(lesson):
    game, (_, practises) = lesson.play.game, IDEAS[lesson.key]
    rules = game.rulebook.read_rules(lesson.play.rules)
    assert game.menu.warning(rules) is None
    games = [chances_in_a_game(game, rules, Random(seed)) for seed in range(12)]
    turns = [turn for each in games for turn in each]
    assert 7 <= median(map(len, games)) <= 20
    assert fmean(not plays for plays in turns) < 0.2
    assert fmean(any(map(practises, plays)) for plays in turns) > 0.33


def chances_in_a_game(game, rules, rng):
    """For each turn of two players who miss some plays: the plain ones that were there."""
    deck = list(game.rulebook.deck(rules, 2))
    rng.shuffle(deck)
    moves = steps(game, rules, [as_player(BOTS["medium"])] * 2, tuple(deck), rng)
    return [
        [str(play) for play in view.plays() if not game.grader.is_tricky(play)]
        for seat, view, *_ in moves
        if view is not None and seat == getattr(view, "turn", seat)
    ]


def passages(lesson):
    """Its words, each with the hands and plays that it may speak of."""
    warm_up, play, discussion = lesson.warm_up, lesson.play, lesson.discussion
    answers = [each.text for each in warm_up.answers]
    yield [lesson.title, lesson.aim, warm_up.launch], warm_up.hand, answers
    for text, note in (*warm_up.answers, *warm_up.slips):
        yield [note], warm_up.hand, [text, *answers]
    yield [play.purpose, play.watch_for], warm_up.hand, []
    for words in ([discussion.pick], *discussion.questions):
        yield words, discussion.hand, discussion.examples
    yield [lesson.easier.how, lesson.harder.how], warm_up.hand, []
    for hand, skill, _ in lesson.ticket:
        yield [skill], hand, []


def faults_in_words(lesson):
    """False equations, and calculations and numbers that nothing accounts for."""
    faults, asides = [], ASIDES.get(lesson.key, [])
    for words, hand, plays in passages(lesson):
        text = " ".join(map(str, words))
        written = [filled(each, text) for each in written_in(text)]
        equations = [each for each in written if "=" in each]
        faults += [each for each in equations if is_true(each) == (each in FALSE)]
        faults += re.findall(r"\d ?[-+−×÷*/=→x] ?\d|□", prose_of(text))  # Not read, so not checked.
        shown = [side for each in (*equations, *asides) for side in sides(each)]
        results = {target_of(hand), *(values(each)[-1] for each in (*plays, *shown))}
        named = [each for each in written if "=" not in each]
        faults += [each for each in named if values(each)[-1] not in results]
        known = {abs(value) for each in (*plays, *shown, *named) for value in values(each)}
        known |= {*ANYWHERE, target_of(hand), *map(abs, cards_of(hand))}
        faults += [number for number in numerals(prose_of(text)) if number not in known]
    return faults


def filled(written, passage):
    """A gap's number must be in the passage's words, or in the same line written out."""
    if "□" not in written:
        return written
    lines = {written.replace("□", str(n)): n for n in range(13)}
    said = (line for line, n in lines.items() if line in passage or f"? {n}," in passage)
    return next(said, written.replace("□", "99"))


@pytest.mark.parametrize("language", LANGUAGES)
@each_lesson
def test_every_calculation_in_a_sentence_is_true_and_every_number_has_a_source(lesson, language):
    with speaking(language):
        assert faults_in_words(lesson) == []


@pytest.mark.parametrize("language", LANGUAGES)
@each_lesson
def test_a_translation_keeps_each_calculation_and_number(lesson, language):
    for phrase in [phrase for words, _, _ in passages(lesson) for phrase in words]:
        with speaking(language):
            text = str(phrase)
        assert written_in(text) == written_in(phrase.template)
        assert numerals(text) == numerals(phrase.template)


def test_each_false_equation_is_asked_about_and_called_false():
    asked = {
        equation: str(answer).split()[0].strip(".,")
        for lesson in LESSONS.values()
        for question, answer in lesson.discussion.questions
        if str(question).startswith("True or false")
        for equation in written_in(str(question))
    }
    assert asked == {equation: str(is_true(equation)) for equation in asked}
    assert {equation for equation in asked if asked[equation] == "False"} == FALSE


@each_lesson
def test_each_aside_is_true_and_needed(lesson, monkeypatch):
    asides = ASIDES.get(lesson.key, [])
    for aside in asides:
        assert is_true(aside)
        monkeypatch.setitem(ASIDES, lesson.key, [each for each in asides if each != aside])
        assert faults_in_words(lesson), aside


@pytest.mark.parametrize(
    ("note", "fault"),
    [
        ("So 8 + 2 = 11.", "8 + 2 = 11"),
        ("So 2 + 2 × 2 = 8.", "2 + 2 × 2 = 8"),
        ("So 6 × 6 = 36 → 3 + 7 = 10.", "6 × 6 = 36 → 3 + 7 = 10"),
        ("What fills 8 + □ = 10? 3, of course.", "8 + 3 = 10"),
        ("Try 8 + 4.", "8 + 4"),
        ("Try 8+2.", "8+2"),
        ("Count on from 14.", 14),
    ],
)
def test_a_wrong_number_in_a_sentence_is_caught(note, fault):
    lesson = LESSONS["1.1"]
    spoilt = replace(lesson, warm_up=lesson.warm_up._replace(launch=say(note)))
    assert faults_in_words(spoilt) == [fault]


def test_a_missing_answer_and_a_shortcut_are_caught():
    lesson = LESSONS["3.2"]
    warm_up = lesson.warm_up._replace(answers=lesson.warm_up.answers[1:])
    with pytest.raises(AssertionError):
        test_a_warm_up_lists_just_the_solvers_answers(replace(lesson, warm_up=warm_up))
    needs, _ = IDEAS[lesson.key]
    ways = ways_to_answer(make(32, "+*", (3, 4, 5, 8)))
    assert {text for text in ways if not needs(text)} >= {"(4 * 8)"}


def test_the_manual_lists_each_lesson_with_its_game_and_standards():
    listed = [[cell.strip() for cell in row] for row in rows("units.md", "Lesson")]
    assert [(key, title, game.split(",")[0], codes) for key, title, _, game, codes in listed] == [
        (each.key, str(each.title), each.play.game.title, ", ".join(each.standards))
        for each in LESSONS.values()
    ]
    equations = [each for _, _, idea, _, _ in listed for each in written_in(idea)]
    assert equations
    assert [each for each in equations if not is_true(each)] == []
