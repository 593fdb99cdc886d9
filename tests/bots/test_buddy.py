from random import Random

import pytest

from tests.core.moves import after
from zeronine import get9, zero_sum
from zeronine.bots.moves import choose_move
from zeronine.bots.players import BOTS
from zeronine.core.piles import cards_a_play
from zeronine.games import GAMES
from zeronine.get9.playing.state import State as Get9State
from zeronine.research.figures import figures_of
from zeronine.research.match import Match
from zeronine.zero_sum.playing.state import State as ZeroSumState

PAIR = (-1, 1)


def moves_of_buddy(name, state):
    seat, rng = state.waiting[0], Random(1)
    view, game = state.view(seat), GAMES[name]
    return [choose_move(BOTS["buddy"], seat, view, game, rng) for _ in range(200)]


def cards_taken(*piles):
    """On average, by the last seat, which could take five."""
    hands = ((1, 2, 3, 4),) * len(piles)
    state = ZeroSumState(zero_sum.Rules(), hands, (-3, -10), (1, 1), piles, turn=len(piles) - 1)
    plays = [state.apply(move).play for move in moves_of_buddy("zero-sum", state)]
    return sum(len(play.cards) for play in plays if play) / len(plays)


def test_buddy_notices_more_the_further_behind_it_is():
    ahead, close, behind = (cards_taken(PAIR * pairs, PAIR * 3) for pairs in (0, 4, 8))
    assert 0 < ahead < 0.5 < close < 3 < 4.5 < behind


def test_buddy_measures_itself_against_the_leader():
    assert cards_taken((), PAIR * 8, PAIR * 3) == cards_taken(PAIR * 8, PAIR * 3)


def test_buddy_tries_harder_against_a_rival_who_makes_long_plays():
    assert cards_taken((-6, 1, 2, 3) * 2, PAIR * 4) > cards_taken(PAIR * 4, PAIR * 4) + 2


def test_a_pile_shows_how_long_its_plays_were():
    assert cards_a_play((3, 6) * 50, guess=3) == pytest.approx(2, abs=0.05)
    assert cards_a_play((2, 3, 6, 11) * 50, guess=3) == pytest.approx(4, abs=0.05)


def test_however_far_behind_buddy_steals_after_a_pass_but_never_a_right_answer():
    state = Get9State(get9.Rules(), ((1, 2, 3), (0,)), (6, 0), ((4, 5) * 6, ()))
    thrown = after(state, "0 throw ++")
    offered, passed = after(thrown, "0 play 6 + 3"), after(thrown, "0 pass")
    assert any(offered.view(1).plays())
    assert {move.action for move in moves_of_buddy("get9", offered)} == {"decline"}
    assert {move.action for move in moves_of_buddy("get9", passed)} == {"claim"}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("rival", ["easy", "medium", "hard"])
def test_buddy_wins_about_half_its_games_against_every_level(name, rival):
    """The benchmark plays enough games for a narrower band."""
    tally, _ = Match(name, GAMES[name].rulebook.read_rules({}), ("buddy", rival), seed=1).play(
        range(100)
    )
    assert 0.35 <= figures_of(tally, 2).bot_shares[0].value <= 0.65
