import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from zeronine.core.coach import GAP
from zeronine.games import GAMES
from zeronine.zero_sum import Rules

GAME = GAMES["zero-sum"]
COACH, difficulty = GAME.coach, GAME.grader.difficulty
RUNGS = ["count", "think", "card", "gap", "answer"]


def view_of(hand, row):
    return GAME.rulebook.view_of(Rules(), {"hand": hand, "row": row})


def positions(count):
    """Each with nothing picked, with cards picked at random, and with part of a play picked."""
    rng = Random(1)
    for _ in range(count):
        cards = rng.sample(GAME.rulebook.deck(Rules(), 4), rng.randint(6, 11))
        view = view_of(cards[rng.randint(1, 4) :][-7:], cards[: rng.choice([1, 1, 2])])
        yield view, {"hand": (), "row": ()}
        yield view, {"hand": view.hand[: rng.randint(1, 2)], "row": view.row[: rng.randint(0, 2)]}
        if plays := list(view.plays()):
            row_card, hand = rng.choice(plays)
            some = tuple(rng.sample(hand, rng.randint(0, len(hand))))
            yield view, {"hand": some, "row": (row_card,) * rng.randint(0, 1)}


POSITIONS = list(positions(700))


def uses(play, chosen):
    in_hand = Counter(chosen["hand"]) <= Counter(play.hand_cards)
    return in_hand and chosen["row"] in ((), (play.row_card,))


def climbs():
    """Each ladder with an answer, the picked cards that it keeps, and its play."""
    for view, chosen in POSITIONS:
        hints, keeps, *_ = COACH.ladder(view, chosen)
        if hints[-1].play:
            yield view, hints, chosen if keeps else {"hand": (), "row": ()}, hints[-1].play


def test_the_ladder_leads_to_the_easiest_play_that_uses_the_picked_cards_or_else_the_easiest():
    outcomes = set()
    for view, chosen in POSITIONS:
        hints, keeps, *_ = COACH.ladder(view, chosen)
        plays = list(view.plays())
        fitting = [play for play in plays if uses(play, chosen)]
        assert keeps == bool(fitting or not any(chosen.values()))
        assert [hint.kind for hint in hints] == (RUNGS if plays else ["none"])
        if plays:
            assert hints[-1].play in (fitting or plays)
            assert difficulty(hints[-1].play) == min(map(difficulty, fitting or plays))
        outcomes.add((keeps, bool(plays)))
    assert outcomes == set(product((True, False), repeat=2))


def test_the_count_the_lit_card_the_gap_and_the_answer_are_true():
    for view, (count, _, card, gap, answer), chosen, play in climbs():
        held = chosen["hand"] + chosen["row"]
        to_find = Counter(play.cards) - Counter(held)
        numbers = [int(each) for each in re.findall(r"\d+", str(count.phrase))]
        if not held:
            assert numbers == [len(play.cards), len(play.hand_cards)]
        else:
            assert numbers == ([to_find.total()] if to_find else [0])
            assert ("already make 0" in str(count.phrase)) == (not to_find)

        place, value = card.lit
        there = Counter({"hand": play.hand_cards, "row": [play.row_card]}[place])
        assert value in (there - Counter(chosen[place]) if to_find else there)
        assert f"{value:+}".replace("-", "−") in str(card.phrase).split()
        assert ("middle" in str(card.phrase)) == (place == "row")

        assert gap.line.count(GAP) == 1
        sign = -1 if f"− {GAP}" in gap.line else 1
        [size] = [n for n in range(1, 11) if gap.line.replace(GAP, str(n)) in str(answer.phrase)]
        assert sign * size in (to_find or play.cards)
        assert view.judge(gap.line.replace(GAP, str(size))).cards == play.cards


def strategy_claims(play, held):
    """For each way to think, what it must be true of: the play's shape and the numbers it says."""
    adding = [card for card in play.cards if card > 0]
    taking = [-card for card in play.cards if card < 0]
    left = list((Counter(play.cards) - Counter(held)).elements())
    total, shape, so_far = sum(adding), (len(adding), len(taking)), sum(held)
    count = [len(left)] if len(left) > 1 else []
    doubles = [total / 2] * 2 in (adding, taking)
    part, whole = sorted(sum(card * sign for card in held if card * sign > 0) for sign in (1, -1))
    is_last = len(left) == 1 and abs(left[0]) == whole - part
    return {
        "Use doubles: which number": (is_last and whole == 2 * part, [whole]),
        "Make ten: {part}": (is_last and whole == 10, [part, 10]),
        "Count on: start at": (is_last and left[0] > 0, [part, whole]),
        "Think addition: {part}": (is_last and left[0] < 0, [part, whole]),
        "Check it": (not left, [total, total]),
        "You have": (all(card < 0 for card in left), [so_far, *count, so_far]),
        "You take away": (all(card > 0 for card in left), [-so_far, *count, -so_far]),
        "Your cards make 0": (held and left and so_far == 0, [0, 0]),
        "Look for a matching pair": (shape == (1, 1), []),
        "Look for more than one": (len(adding) > 1 and sorted(adding) == sorted(taking), [0]),
        "Make {total} with adding": (min(shape) > 1, [total, total]),
        "Use doubles: which two": (doubles, [total]),
        "Make ten: find": (sorted(shape) == [1, 2], [total, total]),
        "Count on: start with": (shape == (2, 1), [total]),
        "Think addition: which two": (shape == (1, 2), [total]),
        "Which {cards} adding": (shape[1] == 1, [shape[0], total]),
        "Start with {total}. Take it": (shape[0] == 1, [total, shape[1]]),
    }


def test_every_way_to_think_is_used_and_is_true_of_its_play():
    used = set()
    for _, hints, chosen, play in climbs():
        claims, phrase = strategy_claims(play, chosen["hand"] + chosen["row"]), hints[1].phrase
        way = phrase.values.get("way", phrase)
        if way is not phrase:
            assert str(phrase).endswith("Add that many.") == (
                sum(chosen["hand"] + chosen["row"]) < 0
            )
        [start] = [start for start in claims if way.template.startswith(start)]
        fits, numbers = claims[start]
        assert fits, (str(phrase), play, chosen)
        assert [int(each) for each in re.findall(r"[-−]?\d+", str(phrase))] == numbers
        used.add(start)
    assert used == set(claims)


def test_picking_each_lit_card_stays_on_one_play_and_ends_in_a_right_answer():
    for view, hints, chosen, play in climbs():
        for _ in range(len(play.cards) - sum(map(len, chosen.values()))):
            place, card = hints[2].lit
            chosen = {**chosen, place: (*chosen[place], card)}
            hints, keeps, *_ = COACH.ladder(view, chosen)
            assert keeps is True
            assert hints[-1].play == play
        text = " ".join([f"[{chosen['row'][0]:+}]", *(f"{card:+}" for card in chosen["hand"])])
        assert view.judge(text) == play


@pytest.mark.parametrize("chosen", [{"hand": (9,)}, {"hand": (2, 2)}, {"row": (2,)}])
def test_picked_cards_that_are_not_there_are_put_back(chosen):
    hints, keeps, *_ = COACH.ladder(view_of([2, 5], [-2, -7]), chosen)
    assert keeps is False
    assert str(hints[-1].play) == "[-2] +2"


def test_a_child_is_asked_for_more_and_a_play_can_grow_only_when_the_solver_agrees():
    outcomes = set()
    for view, _ in POSITIONS[:500]:
        plays = list(view.plays())
        for play in plays:
            bigger = [other for other in plays if len(other.cards) > len(play.cards)]
            own = {"hand": play.hand_cards, "row": (play.row_card,)}
            outcome = (COACH.question(view, play) is not None, COACH.can_grow(view, play))
            assert outcome == (bool(bigger), any(uses(other, own) for other in bigger))
            outcomes.add(outcome)
    assert len(outcomes) == 3
