from collections import Counter
from random import Random

import pytest

from tests.core.moves import after
from zeronine import get9, zero_sum
from zeronine.bots.match import play_out
from zeronine.bots.moves import choose_move, easiest_play
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.core.state import Applied
from zeronine.games import GAMES
from zeronine.get9.playing.state import State as Get9State
from zeronine.research.figures import figures_of
from zeronine.research.match import Match
from zeronine.zero_sum.playing.state import State as ZeroSumState

GET9, ZERO_SUM = GAMES["get9"], GAMES["zero-sum"]


def get9_table(hand, *moves):
    """The card drawn is the last of `hand`."""
    rules = get9.Rules(level="intermediate")
    return after(Get9State(rules, (hand[:-1], (0,)), (hand[-1], 0), ((), ())), *moves)


def zero_sum_table(hand, row, **rules):
    return ZeroSumState(zero_sum.Rules(**rules), (hand, (1,)), row, (1, 1), ((), ()))


def moves_of(bot, game, state, times=200):
    seat, rng = state.waiting[0], Random(1)
    view = state.view(seat)
    return [choose_move(BOTS[bot], seat, view, game, rng) for _ in range(times)]


def test_random_picks_any_outcome_evenly():
    state = zero_sum_table((1, 2, 3, 4), (-3, -10))
    counts = Counter(move.text for move in moves_of("random", ZERO_SUM, state, times=900))
    assert set(counts) == {"[-3] +3", "[-3] +2 +1", "[-10] +4 +3 +2 +1"}
    assert all(250 < count < 350 for count in counts.values())


def test_greedy_picks_a_biggest_play_with_ties_at_random():
    state = zero_sum_table((1, 2, 3, 4), (-3, -4))
    assert {move.text for move in moves_of("greedy", ZERO_SUM, state)} == {
        "[-3] +2 +1",
        "[-4] +3 +1",
    }


def test_among_biggest_plays_greedy_prefers_whole_numbers():
    state = get9_table((1, 2, 3, 6), "0 throw */")
    assert {move.text for move in moves_of("greedy", GET9, state)} == {"(6 * 3) / 2"}


@pytest.mark.parametrize("name", GAMES)
def test_easy_makes_mostly_two_card_plays_and_misses_some(name):
    game, rng, sizes, missed = GAMES[name], Random(1), Counter(), 0
    rules = game.rulebook.read_rules({})
    for _ in range(20):
        deck = shuffled_deck(game, rules, 2, rng)
        state = game.rulebook.deal(rules, 2, deck)
        for applied in play_out(game, rules, [BOTS["easy"]] * 2, deck, rng):
            if applied.play:
                sizes[len(applied.play.cards)] += 1
            elif applied.move.action in ("draw", "pass"):
                missed += any(state.view(applied.move.seat).plays(2))
            state = applied.state
    assert sizes[2] > 0.7 * sizes.total()
    assert max(sizes) == 3
    assert 0.1 * sizes.total() < missed < sizes.total()


def test_easy_sees_small_numbers_more_often_than_big_ones():
    state = get9_table((3, 4, 5, 12), "0 throw +-")
    counts = Counter(move.text for move in moves_of("easy", GET9, state))
    assert counts["5 + 4"] > 2 * counts["12 - 3"] > 0


def test_easy_steals_after_a_pass_but_never_steals_a_right_answer():
    thrown = get9_table((1, 2, 3, 6), "0 throw ++")
    offered, passed = after(thrown, "0 play 6 + 3"), after(thrown, "0 pass")
    assert {move.action for move in moves_of("easy", GET9, offered)} == {"decline"}
    assert "claim" in {move.action for move in moves_of("medium", GET9, offered)}
    assert "claim" in {move.action for move in moves_of("easy", GET9, passed)}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_claims_only_a_steal_that_exists(bot):
    state = get9_table((3, 6), "0 throw ++", "0 play 6 + 3")
    assert {move.action for move in moves_of(bot, GET9, state, times=20)} == {"decline"}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_has_claimed_goes_through_with_it(bot):
    state = get9_table((2, 5, 12), "0 throw +-", "0 pass", "1 claim")
    for move in moves_of(bot, GET9, state, times=20):
        assert state.apply(move).state.scores == (0, 3)


@pytest.mark.parametrize("bot", BOTS)
def test_under_must_play_a_bot_plays_even_what_it_would_not_notice(bot):
    state = zero_sum_table((1,) * 10, (-10,), must_play=True)
    for move in moves_of(bot, ZERO_SUM, state, times=20):
        assert isinstance(state.apply(move), Applied)


def test_the_easiest_play_is_a_small_plain_one():
    view = get9_table((2, 3, 4, 5, 12), "0 throw +-").view(0)
    assert str(easiest_play(view, GET9.grader)) == "5 + 4"
    assert easiest_play(get9_table((12, 12), "0 throw +-").view(0), GET9.grader) is None


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bots", [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(name, bots):
    tally, _ = Match(name, GAMES[name].rulebook.read_rules({}), bots, seed=1).play(range(30))
    assert figures_of(tally, 2).bot_shares[0].value > 0.7
