from itertools import islice, product

import pytest

from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.get9.rules.calculation import Number, Step, value_of, with_cross_sums
from zeronine.get9.rules.play import play_of

GAME = GAMES["get9"]
COACH = GAME.coach
EVERY_CARD = [*range(13)] * 3


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("6 + 3 and 11 - 2", {("+", 6, 3), ("+", 3, 6), ("-", 2, 9)}),
        ("(6 * 3) / 2", {("*", 6, 3), ("*", 3, 6), ("/", 2, 9)}),
        ("cs(6 * 4) + 3", {("*", 6, 4), ("*", 4, 6), ("+", 6, 3), ("+", 3, 6)}),
        ("10|8 / 12", {("/", 12, 9)}),
        ("2|2 - 1|3", set()),
        ("2 - 5 + 12", set()),
        ("3 / 2 * 6", set()),
    ],
)
def test_facts_are_the_steps_that_lie_on_a_grid(text, facts):
    view = GAME.rulebook.view_of(
        Rules(level="advanced", join=True), {"hand": EVERY_CARD, "dice": "??"}
    )
    assert COACH.facts(view.judge(text)) == facts


def every_calculation(operations, cross_sums):
    """With these operations in this order, and no joins."""
    cards = made = [Number((card,)) for card in range(13)]
    for operation in operations:
        steps = [
            Step(left, operation, right)
            for left, right in {*product(made, cards), *product(cards, made)}
            if operation != "/" or value_of(right)
        ]
        made = [each for step in steps for each in with_cross_sums(step)[: 9 if cross_sums else 1]]
    return [each for each in made if value_of(each) == 9]


@pytest.mark.parametrize(
    ("rules", "orders"),
    [
        (Rules(dice=1), ["+", "-", "*", "/"]),
        (Rules(dice=1, faces=["+++--_"]), ["+", "-"]),
        (Rules(faces=["++++++", "---///"]), ["+", "-", "/", "+-", "-+", "+/", "/+"]),
        (Rules(faces=["******", "______"]), []),
        (Rules(faces=["******", "______"], blank="die"), ["*"]),
        (Rules(level="advanced", faces=["******", "------"]), ["*", "-", "*-", "-*"]),
        (Rules(), [*"+-*/", *product("+-*/", repeat=2)]),
    ],
)
def test_reachable_facts_are_those_of_every_calculation_that_the_dice_allow(rules, orders):
    used = set()
    for operations in orders:
        for calculation in every_calculation(operations, rules.level == "advanced"):
            used |= COACH.facts(play_of(calculation))
    assert COACH.reachable_facts(rules) == used


@pytest.mark.parametrize("join", [False, True])
@pytest.mark.parametrize("level", ["beginner", "advanced"])
def test_every_fact_in_a_solvers_play_is_reachable(level, join):
    rules = Rules(level=level, join=join)
    view = GAME.rulebook.view_of(rules, {"hand": EVERY_CARD, "dice": "??"})
    plays = [play for size in range(2, 6) for play in islice(view.plays(size), 1500)]
    used = set().union(*map(COACH.facts, plays))
    assert len(used) > 200
    assert used <= COACH.reachable_facts(rules)


def test_with_one_die_joining_reaches_just_what_the_solver_does():
    rules = Rules(dice=1, join=True)
    views = [GAME.rulebook.view_of(rules, {"hand": EVERY_CARD, "dice": die}) for die in "+-*/"]
    used = {fact for view in views for play in view.plays() for fact in COACH.facts(play)}
    assert COACH.reachable_facts(rules) == used
    assert ("/", 12, 9) in used - COACH.reachable_facts(Rules(dice=1))
