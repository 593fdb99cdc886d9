import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from zeronine.core.coach import GAP
from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.get9.rules.calculation import CrossSum, Number, Step, cards_of, parts, value_of
from zeronine.get9.rules.options import LEVELS
from zeronine.get9.rules.play import SIGNS, show

GAME = GAMES["get9"]
COACH, GRADER = GAME.coach, GAME.grader
RUNGS = ["count", "think", "card", "gap", "answer"]


def view_of(hand, dice, first_play=None, **rules):
    steal = {"first_play": first_play} if first_play else {}
    return GAME.rulebook.view_of(Rules(**rules), {"hand": hand, "dice": dice, **steal})


def holds(cards, wanted):
    return Counter(wanted) <= Counter(cards)


def rank(play):
    return GRADER.is_tricky(play), round(GRADER.difficulty(play), 6)


@cache
def positions():
    """Each with nothing picked, with cards picked at random, and with part of a play picked."""
    rng, found = Random(1), []
    for _ in range(700):
        hand = rng.sample(GAME.rulebook.deck(Rules(), 2), rng.randint(3, 7))
        dice = "".join(rng.choices("++--**//??_", k=rng.choice([1, 2, 2])))
        view = view_of(hand, dice, level=rng.choice(LEVELS), join=rng.random() < 0.3)
        one_die = [play for play in view.plays() if play.dice == 1]
        if one_die and len(dice) == 2 and rng.random() < 0.4:
            view = view._replace(first_play=rng.choice(one_die))
        plays = list(view.plays())
        found += [(view, plays, ()), (view, plays, tuple(hand[: rng.randint(1, 3)]))]
        if plays:
            cards = rng.choice(plays).cards
            found.append((view, plays, tuple(rng.sample(cards, rng.randint(1, len(cards))))))
    for hand, dice, held in [
        ([3, 3], "*", ()),
        ([9, 1], "/", ()),
        ([9, 0], "-", ()),
        ([8, 1, 7, 2], "++", (8, 7)),
        ([8, 1, 12, 3], "+-", (8, 12)),
    ]:
        view = view_of(hand, dice)
        found.append((view, list(view.plays()), held))
    return found


def climbs():
    """Each ladder with an answer, the picked cards that it keeps, and its play."""
    for view, plays, held in positions():
        if plays:
            hints, keeps, *_ = COACH.ladder(view, {"hand": held})
            yield view, hints, held if keeps else (), hints[-1].play


def test_the_ladder_leads_to_the_easiest_play_that_uses_the_picked_cards_or_else_the_easiest():
    outcomes = set()
    for view, plays, held in positions():
        hints, keeps, *_ = COACH.ladder(view, {"hand": held})
        fitting = [play for play in plays if holds(play.cards, held)]
        assert keeps == bool(fitting or not held)
        assert [hint.kind for hint in hints] == (RUNGS if plays else ["none"])
        outcomes.add((keeps, bool(plays)))
        if plays:
            play = hints[-1].play
            assert view.judge(str(play)) == play
            assert holds(play.cards, held) == keeps
            if view.rules.level == "beginner" and not {"*", "/"} & {*view.dice}:
                # A wild die is + or − if it can be.
                throws = product(*("+-" if face == "?" else face for face in view.dice))
                simple = [p for dice in throws for p in view._replace(dice="".join(dice)).plays()]
                simple = [p for p in simple if holds(p.cards, held if keeps else ())]
                if not all(map(GRADER.is_tricky, simple)):
                    assert not {"*", "/"} & {*str(play)}
                    plays, fitting = simple, simple if fitting else []
            whole = [each for each in fitting if len(each.cards) == len(held)]
            if whole and (not min(map(rank, whole))[0] or min(map(rank, fitting))[0]):
                assert len(play.cards) == len(held) or not GRADER.is_tricky(play)
                fitting = whole
            assert rank(play) <= min(map(rank, fitting or plays))
    assert outcomes == set(product((True, False), repeat=2))


def test_the_count_the_lit_card_the_gap_and_the_answer_are_true():
    for view, (count, _, card, gap, answer), held, play in climbs():
        to_find, said = Counter(play.cards) - Counter(held), str(count.phrase)
        if to_find:
            assert re.findall(r"\d+", said) == [str(to_find.total())]
        assert ("already make 9" in said) == (not to_find)
        if not held:
            assert ("both dice" in said) == (play.dice == 2)
            assert ("steal" in said) == view.challenges_a_play

        place, value = card.lit
        assert place == "hand"
        assert value in (to_find or play.cards)
        assert re.findall(r"\d+", str(card.phrase)) == [str(value)]

        lines = sorted(play.to_json()["lines"])
        assert gap.line.count(GAP) == 1
        filled = [gap.line.replace(GAP, str(each)) for each in to_find or play.cards]
        assert lines in [sorted(each.split(",  ")) for each in filled]
        assert all(line in str(answer.phrase) for line in lines)


def strategy_claims(view, play, held):
    """For each way to think, whether its words and values `v` are true of the play."""
    nodes = [part for each in play.calculations for part in parts(each)]
    steps = [node for node in nodes if isinstance(node, Step)]
    signs = [step.operation.translate(SIGNS) for step in steps]
    totals, cards = [value_of(step) for step in steps], play.cards
    joined = [value_of(node) for node in nodes if isinstance(node, Number) and node.cards[1:]]
    summed = [value_of(node.inner) for node in nodes if isinstance(node, CrossSum)]
    twice = len(play.calculations) == 2
    had = [
        (show(step), signs[1 - index])
        for index, step in enumerate(steps if twice else [])
        if holds(held, cards_of(step))
    ]

    def in_turn(v):
        return not twice and signs == [v["first"], v["second"]]

    return {
        "Keep": lambda v: (v["sum"], v["sign"]) in had,
        "Make {target} two times. Use": lambda v: twice and signs == [v["sign"]] * 2,
        "Make {target} two times: once": lambda v: (
            twice and set(signs) == {v["first"], v["second"]}
        ),
        "This one is tricky. Go below": lambda v: totals[0] < 0 and signs[1] == v["sign"],
        "This one is tricky. Make a": lambda v: totals[0] % 1 and signs[1] == v["sign"],
        "Join two cards to make {number}. You": lambda v: v["number"] in joined and in_turn(v),
        "Join two cards to make {number}. Use": lambda v: (
            v["number"] in joined and summed and signs == [v["sign"]]
        ),
        "Join two cards to make {number}. Then": lambda v: (
            v["number"] in joined and not summed and signs == [v["sign"]]
        ),
        "Think of the {target} times": lambda v: (
            signs == ["÷"] and v["number"] == value_of(steps[0].left)
        ),
        "Use {first} to make": lambda v: in_turn(v) and v["total"] == totals[0] == summed[0],
        "Use {first} and then": lambda v: in_turn(v) and v["total"] == totals[1] == summed[0],
        "Make {target} with": lambda v: in_turn(v) and totals == [9, 9],
        "First make": lambda v: in_turn(v) and totals == [v["total"], 9] and not summed,
        "Use {sign} to make": lambda v: signs == [v["sign"]] and summed[0] == v["total"],
        "Let the wild die": lambda v: signs == [v["sign"]] and "?" in view.dice and totals == [9],
        "What can you add": lambda v: str(play) == "9 + 0",
        "What can you take away": lambda v: str(play) == "9 - 0",
        "What can you divide": lambda v: str(play) == "9 / 1",
        "Use doubles: {target} is": lambda v: str(play) == "5 + 4",
        "Count on: start with": lambda v: signs == ["+"] and sum(cards) == 9,
        "Count on: start at": lambda v: signs == ["+"] and held == (v["card"],),
        "Think addition: {target}": lambda v: str(play) == f"{v['card']} - {v['card'] - 9}",
        "Think addition: which": lambda v: str(play) == f"{v['card'] + 9} - {v['card']}",
        "Start with a card bigger": lambda v: signs == ["−"] and max(cards) > 9,
        "Think {card} times": lambda v: signs == ["×"] and v["card"] in cards,
    }


def test_every_way_to_think_is_used_and_is_true_of_its_play():
    used = set()
    for view, hints, held, play in climbs():
        claims, phrase = strategy_claims(view, play, held), hints[1].phrase
        [start] = [start for start in claims if phrase.template.startswith(start)]
        assert claims[start](phrase.values), (str(phrase), str(play), held)
        assert len(str(phrase)) <= 90
        used.add(start)
    assert used == set(claims)


@pytest.mark.parametrize(
    ("target", "hand", "dice", "held", "words"),
    [
        (10, (3, 7), "+", (), "Make ten: which two cards"),
        (10, (5, 5), "+", (), "Use doubles: which number"),
        (12, (4, 8), "+", (8,), "Make ten: how many hops from 8 to 10? Then hop on to 12."),
        (5, (2, 10), "/", (), "Think times: 5 times one card"),
        (1, (7, 7), "/", (), "Any number divided by itself"),
    ],
)
def test_other_targets_have_their_own_ways_to_think(target, hand, dice, held, words):
    hints = COACH.ladder(view_of(hand, dice, target=target), {"hand": held}).hints
    assert str(hints[1].phrase).startswith(words)


def test_picking_each_lit_card_stays_on_one_play_until_the_picked_cards_are_a_right_answer():
    for view, hints, held, play in climbs():
        while len(held) < len(hints[-1].play.cards):
            assert hints[-1].play == play
            held = (*held, hints[2].lit[1])
            hints, keeps, *_ = COACH.ladder(view, {"hand": held})
            assert keeps
        assert view.judge(str(hints[-1].play)).cards == tuple(sorted(held))


def test_picked_cards_are_kept_in_the_biggest_joined_hand():
    view, held = view_of([*range(13)] * 3, "/-", join=True), (12, 12, 11, 11, 10, 10, 7)
    hints, keeps, *_ = COACH.ladder(view, {"hand": held[:4]})
    assert keeps is True
    assert holds(hints[-1].play.cards, held[:4]) is True
    assert not COACH.ladder(view, {"hand": (*held, 7, 7)}).keeps_chosen


@pytest.mark.parametrize("held", [(7,), (6, 6)])
def test_picked_cards_that_are_not_there_are_put_back(held):
    hints, keeps, *_ = COACH.ladder(view_of([6, 3], "+"), {"hand": held})
    assert keeps is False
    assert str(hints[-1].play) == "6 + 3"


def test_the_question_and_growing_follow_the_solver():
    outcomes = set()
    for view, plays, _ in [position for position in positions() if not position[2]]:
        for play in plays[:1] + plays[-2:]:
            bigger = [other for other in plays if len(other.cards) > len(play.cards)]
            expected = "None"
            if play.dice == 1 and any(other.dice == 2 for other in plays):
                expected = "Can you use both dice?"
            elif not all(map(GRADER.is_tricky, bigger)):
                expected = "Can you use more cards?"
            grows = any(holds(other.cards, play.cards) for other in bigger)
            assert str(COACH.question(view, play)) == expected
            assert COACH.can_grow(view, play) == grows
            outcomes.add((expected, grows))
    assert len(outcomes) >= 5


def test_a_thief_is_not_warned_of_a_steal():
    view = view_of([6, 3, 11, 2], "+-")._replace(claimant=1)
    assert str(COACH.question(view, view.judge("6 + 3"))) == "Can you use more cards?"
