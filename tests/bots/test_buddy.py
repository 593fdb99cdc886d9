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


def moves_of_buddy(name, state, times=200):
    seat, rng = state.waiting[0], Random(1)
    view, game = state.view(seat), GAMES[name]
    return [choose_move(BOTS["buddy"], seat, view, game, rng) for _ in range(times)]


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


@pytest.mark.parametrize("their_pile", [(), (3, 6), (1, 2, 3, 8, 9, 11)])
def test_with_joining_buddy_opens_with_four_cards_at_most(their_pile):
    hands = ((0, 1, 1, 2, 3, 6, 8, 9), (0,))
    state = Get9State(get9.Rules(join=True), hands, (2, 0), ((), their_pile))
    thrown = after(state, "0 throw ??")
    assert len(next(thrown.view(0).plays()).cards) == 8
    plays = [thrown.apply(move).play for move in moves_of_buddy("get9", thrown, times=20)]
    assert 2 <= max(len(play.cards) for play in plays if play) <= 4


@pytest.mark.parametrize(
    ("choices", "rival", "games"),
    [
        ({"join": "yes", "dice": "2"}, "hard", 60),
        ({"deck": "full"}, "hard", 200),
    ],
)
def test_buddy_wins_about_half_its_games_under_other_rules(choices, rival, games):
    rules = GAMES["get9"].menu.chosen_rules(choices)
    tally, _ = Match("get9", rules, ("buddy", rival), seed=1).play(range(games))
    assert 0.38 <= figures_of(tally, 2).bot_shares[0].value <= 0.62
