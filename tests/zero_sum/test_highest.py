"""The house rule `highest=5`, from the deck to the classroom."""

from collections import Counter
from random import Random

import pytest

from tests.zero_sum.test_solver import attempts, brute_force
from zeronine import zero_sum
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.lessons.planning import answers_for, presets
from zeronine.classroom.reports.standards import standards_of
from zeronine.games import GAMES
from zeronine.printables.orders import KitOrder, WorksheetOrder
from zeronine.printables.problems import ordered_problems
from zeronine.research.variants import read_variant
from zeronine.tutor.practice import PuzzleRequest, Run
from zeronine.zero_sum import Rules, expert

GAME = GAMES["zero-sum"]
SMALL = Rules(highest=5)
VALUES = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("players", range(2, 9))
def test_each_player_brings_two_of_each_card_to_5(players):
    assert Counter(GAME.rulebook.deck(SMALL, players)) == dict.fromkeys(VALUES, 2 * players)


@pytest.mark.parametrize("highest", [0, 1, 2, 7, 11, 20, -5, 5.0, "5", True, None])
def test_any_other_highest_card_is_refused(highest):
    with pytest.raises(ValueError, match="highest must be 10 or 5"):
        GAME.rulebook.read_rules({"highest": highest})


def test_the_form_refuses_a_deck_that_it_does_not_offer():
    with pytest.raises(ValueError, match="cards to 5, or cards to 10"):
        GAME.menu.chosen_rules({"highest": "7"})


def test_it_is_written_only_when_it_is_not_the_default():
    assert GAME.rulebook.write_rules(Rules(highest=10)) == {"must_play": False}
    assert GAME.rulebook.write_rules(SMALL) == {"must_play": False, "highest": 5}


def test_it_can_be_typed_as_a_variant():
    assert read_variant(GAME, "highest=5").rules == SMALL


def test_the_solver_and_referee_agree_with_brute_force():
    rng = Random(5)
    for _ in range(200):
        cards = rng.sample(GAME.rulebook.deck(SMALL, rng.randint(2, 8)), rng.randint(5, 11))
        position = {"hand": tuple(sorted(cards[4:])), "row": cards[:4]}
        right = brute_force(**position)
        assert sorted(zero_sum.solve(**position, rules=SMALL)) == sorted(right)
        for row_card, chosen in attempts(**position):
            text = f"[{row_card}]" + "".join(f"{card:+}" for card in chosen)
            verdict = zero_sum.check(text, **position, rules=SMALL)
            assert verdict.ok == ((row_card, chosen) in right)


def test_a_position_with_a_bigger_card_is_impossible():
    with pytest.raises(ValueError, match="The hand has 6"):
        zero_sum.solve(hand=[6], row=[-5], rules=SMALL)
    with pytest.raises(ValueError, match="The row has −6"):
        zero_sum.check("5 + 1 - 6", hand=[5, 1], row=[-6], rules=SMALL)


def test_real_cards_may_hold_as_many_copies_as_the_biggest_deck():
    assert GAME.rulebook.view_of(SMALL, {"hand": [1] * 16, "row": [-5]}).has_play()
    with pytest.raises(ValueError, match="only 16"):
        GAME.rulebook.view_of(SMALL, {"hand": [1] * 17, "row": [-5]})


def test_the_expert_imagines_just_the_cards_that_it_has_not_seen():
    deck = [*GAME.rulebook.deck(SMALL, 2)]
    Random(1).shuffle(deck)
    state, imagined = GAME.rulebook.deal(SMALL, 2, tuple(deck)), []
    expert.strongest_play(state.view(0), 100, lambda cards: imagined.append(sorted(cards)))
    assert imagined[0] == sorted(state.hands[1] + state.stock)


def test_a_worksheet_has_no_card_above_5():
    problems = ordered_problems(WorksheetOrder("zero-sum", level="to-5", count=60))
    cards = {card for p in problems for place in p.puzzle.position.values() for card in place}
    assert cards == set(VALUES)


def test_a_kit_has_the_smaller_deck_and_rules_that_show_only_its_cards():
    order = KitOrder("zero-sum", level="to-5")
    assert order.deck == GAME.rulebook.deck(SMALL, 2)
    pictured = {piece for step in order.design.steps for piece in step.picture}
    too_big = {order.design.card(sign * size) for size in range(6, 11) for sign in (1, -1)}
    assert not pictured & too_big
    assert "5 − 3 − 2 = 0" in str(order.design.steps[2].words)


def test_grade_1_has_cards_to_5_and_everyone_else_the_published_game():
    assert [GAME.menu.rules_at(grade).highest for grade in (None, 1, 2, 5)] == [10, 5, 10, 10]


def test_puzzles_have_the_published_cards_unless_asked():
    assert Run.from_json(GAME, None).request.level == ""
    assert PuzzleRequest.nearest(GAME, "unknown", "", "").level == ""
    assert PuzzleRequest.for_grade(GAME, 1).level == "to-5"


def test_the_grade_1_preset_claims_only_grade_1_standards():
    plan = next(preset.plan for preset in presets() if preset.key == "zero-sum:1")
    assert [tag.code for tag in standards_of(plan)] == ["1.OA.C.6", "1.OA.D.7"]


def test_a_first_lesson_still_starts_at_get_9():
    assert answers_for(None, {})["preset"] == "get9:1"


def test_a_lessons_own_rules_hold_for_every_grade_that_has_the_same_cards():
    plan = Plan("pairs", "zero-sum", {"must_play": True})
    assert plan.rules_for([4, None, 3]) == {"must_play": True}
    assert plan.rules_for([4, 3]) == {"must_play": True}
    assert plan.rules_for([4, 1])["highest"] == 5
