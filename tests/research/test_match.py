import json
from collections import Counter
from itertools import islice, takewhile
from random import Random

import pytest

from zeronine.bots.match import as_player, move_of, steps
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.core.record import read_record
from zeronine.games import GAMES
from zeronine.research.figures import figures_of
from zeronine.research.match import Match
from zeronine.research.variants import read_variant

VARIANTS = [
    ("zero-sum", "usual"),
    ("zero-sum", "must_play players=5"),
    ("get9", "usual"),
    ("get9", "dice=1 half_deck lively players=3"),
    ("get9", "level=intermediate blank=die"),
    ("get9", "level=advanced lively players=4"),
    ("get9", "join half_deck"),
]


def match_of(name, text, bots=("greedy",), **more):
    variant = read_variant(GAMES[name], text)
    return Match(name, variant.rules, (bots * 8)[: variant.players or 2], seed=1, **more)


@pytest.mark.parametrize(("name", "text"), VARIANTS)
def test_the_quick_ways_agree_with_the_solver_and_the_referee(name, text):
    match, rng = match_of(name, text, ("easy", "greedy")), Random(2)
    game, players = match.game, [as_player(BOTS[bot]) for bot in match.bot_names]
    for _ in range(2 if "join" in text else 8):
        deck = shuffled_deck(game, match.rules, len(players), rng)
        state = game.rulebook.deal(match.rules, len(players), deck)
        for step in steps(game, match.rules, players, deck, rng):
            if view := step[1]:
                first = list(islice(view.plays(), 1))
                size = len(first[0].cards) if first else 0
                biggest = list(takewhile(lambda p, size=size: len(p.cards) == size, view.plays()))
                plain = [play for play in biggest if not game.grader.is_tricky(play)]
                assert (view.has_play(), view.biggest_plays()) == (bool(first), plain or biggest)
            state = state.apply(move_of(step)).state
            assert state == step[-1]


def recounted(record):
    """From the record alone, by the rules' own words: turns, those with no play, and steals."""
    state, turns, dead, steals = record.deal(), 0, 0, 0
    for applied in record.replay():
        seat, action = applied.move[:2]
        if action == "throw" or record.game.name == "zero-sum":
            looking = applied.state if action == "throw" else state
            turns += 1
            dead += "play" not in looking.actions(seat) or not any(looking.view(seat).plays())
        steals += action == "play" and state.contested
        state = applied.state
    return (turns, dead), steals, state


@pytest.mark.parametrize(("name", "text"), VARIANTS)
def test_the_tally_is_what_the_records_show(name, text):
    match = match_of(name, text, ("easy", "hard"), keeps_records=True)
    tally, records = match.play(range(3 if "join" in text else 12))
    games = [recounted(read_record(json.loads(record), GAMES)) for record in records]
    assert tally.turns == Counter(turns for turns, _, _ in games)
    assert tally.steals == Counter(steals for _, steals, _ in games)
    ends = [sorted(end.scores) for _, _, end in games]
    assert tally.margins == Counter(scores[-1] - scores[-2] for scores in ends)
    assert tally.moves == sum(len(json.loads(record)["log"]) for record in records)
    seats = len(match.bot_names)
    assert tally.winners == Counter((n % seats, game[2].winners) for n, game in enumerate(games))


def test_a_match_gives_the_same_tally_however_it_is_split():
    match = match_of("zero-sum", "players=3", ("greedy", "random", "easy"))
    assert (
        match.play(range(7)).tally + match.play(range(7, 30)).tally == match.play(range(30)).tally
    )


def test_seats_rotate_so_equal_bots_are_even_though_the_first_seat_is_not():
    """An independent simulation found about 11 turns, and 64% for the first seat."""
    figures = figures_of(match_of("zero-sum", "usual").play(range(3000)).tally, 2)
    assert round(figures.turns.value) == 11
    assert figures.seat_shares[0].value == pytest.approx(0.64, abs=0.03)
    assert figures.bot_shares[0].value == pytest.approx(0.5, abs=0.03)
    assert sum(share.value for share in figures.bot_shares) == pytest.approx(1)
