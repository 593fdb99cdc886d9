from itertools import islice
from random import Random

import pytest

from tests.get9.brute_force import attempts
from zeronine import get9, zero_sum
from zeronine.core.tokens import DONE
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES

GET9, ZERO_SUM = GAMES["get9"], GAMES["zero-sum"]


def spellings(game, view, spelled=()):
    following = game.tokens.following(view, spelled)
    assert following or not spelled, f"{spelled} is a dead end"
    for token in following:
        if token == DONE:
            yield (*spelled, DONE)
        else:
            yield from spellings(game, view, (*spelled, token))


def judged(game, view, spelled):
    play = view.judge(game.tokens.text_of(spelled))
    assert not isinstance(play, Refusal), (view, spelled)
    return play


def is_masked_in(game, view, spelled):
    return all(
        token in game.tokens.following(view, spelled[:at]) for at, token in enumerate(spelled)
    )


def get9_view(rng, size, **options):
    rules = get9.Rules(blank=rng.choice(["turn", "die"]), **options)
    hand = rng.sample(GET9.rulebook.deck(rules, 2), size)
    dice = "".join(rng.choices("+-*/??_", k=rng.choice([1, 2, 2, 2])))
    view = GET9.rulebook.view_of(rules, {"hand": hand, "dice": dice})
    first_play = next(view.plays(2), None)
    return view._replace(first_play=first_play) if rng.random() < 0.3 else view


def test_zero_sum_masks_spell_just_the_solvers_plays_with_no_dead_end():
    rng, found = Random(1), 0
    for _ in range(200):
        cards = rng.sample(ZERO_SUM.rulebook.deck(zero_sum.Rules(), 3), rng.randint(4, 11))
        view = ZERO_SUM.rulebook.view_of(zero_sum.Rules(), {"hand": cards[4:], "row": cards[:4]})
        plays = {judged(ZERO_SUM, view, each) for each in spellings(ZERO_SUM, view)}
        assert plays == set(view.plays())
        for play in plays:
            spelled = ZERO_SUM.tokens.spell(play)
            assert is_masked_in(ZERO_SUM, view, spelled)
            assert judged(ZERO_SUM, view, spelled) == play
        found += len(plays)
    assert found > 500


@pytest.mark.parametrize("level", ["intermediate", "advanced"])
@pytest.mark.parametrize(("join", "most_cards"), [(False, 7), (True, 5)])
def test_get9_masks_spell_just_the_solvers_outcomes_with_no_dead_end(level, join, most_cards):
    rng, found = Random(2), 0
    for _ in range(60 if level == "advanced" else 200):
        view = get9_view(rng, rng.randint(1, most_cards), level=level, join=join)
        plays = [judged(GET9, view, each) for each in spellings(GET9, view)]
        assert {play[:2] for play in plays} == {play[:2] for play in view.plays()}
        found += len(plays)
    assert found > 100


@pytest.mark.parametrize(("join", "size"), [(False, 5), (True, 4)])
def test_every_right_calculation_can_be_spelled_not_only_the_solvers(join, size):
    rng, found = Random(3), 0
    for _ in range(25):
        view = get9_view(rng, size, level="advanced", join=join)._replace(first_play=None)
        spelled = set(spellings(GET9, view))
        for attempt in attempts(view.hands[0], view.dice, view.rules):
            if attempt.value == 9:
                assert GET9.tokens.spell(view.judge(attempt.text)) in spelled
                found += 1
    assert found > 100


@pytest.mark.parametrize("level", ["intermediate", "advanced"])
def test_the_biggest_joined_hands_are_masked_rightly(level):
    rng, found = Random(4), 0
    for _ in range(10):
        view = get9_view(rng, 39, level=level, join=True)
        for play in [play for size in range(2, 9) for play in islice(view.plays(size), 1)]:
            spelled = GET9.tokens.spell(play)
            assert is_masked_in(GET9, view, spelled)
            assert judged(GET9, view, spelled)[:2] == play[:2]
        spelled = ()
        while DONE not in spelled and (following := GET9.tokens.following(view, spelled)):
            spelled += (rng.choice(sorted(following)),)
        if spelled:
            found += len(judged(GET9, view, spelled).cards)
    assert found > 20


@pytest.mark.parametrize(
    ("spelled", "text"),
    [
        ("11 - 4 + 2 done", "(11 - 4) + 2"),
        ("6 / 2 from 12 done", "12 - (6 / 2)"),
        ("5 - 3 into 1 join 8 done", "1|8 / (5 - 3)"),
        ("6 * 4 cs + 3 done", "cs(6 * 4) + 3"),
        ("6 + 3 and 11 - 2 done", "6 + 3 and 11 - 2"),
    ],
)
def test_get9_tokens_read_as_on_a_calculator(spelled, text):
    assert GET9.tokens.text_of(tuple(spelled.split())) == text
