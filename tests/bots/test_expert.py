from random import Random

import pytest

from tests.core.moves import after
from tests.test_conformance import LOOK_ALIKE, SETTINGS
from zeronine import get9, zero_sum
from zeronine.bots.match import play_out
from zeronine.bots.moves import choose_move
from zeronine.bots.players import BOTS, ExpertBot
from zeronine.core.cards import without
from zeronine.core.chance import shuffled_deck
from zeronine.games import GAMES
from zeronine.get9.playing.state import State as Get9State
from zeronine.research.match import Match
from zeronine.zero_sum import expert
from zeronine.zero_sum.playing.state import State as ZeroSumState
from zeronine.zero_sum.rules.options import ONE_SET

HURRIED = ExpertBot(steps=1000)


def move_of(name, state, bot=BOTS["expert"], seed=1):
    seat = state.waiting[0]
    return choose_move(bot, seat, state.view(seat), GAMES[name], Random(seed))


def get9_table(hand, *moves, scores=(0, 0), deck=20, **rules):
    """The card drawn is the last of `hand`."""
    piles = tuple((0,) * score for score in scores)
    hands = (hand[:-1], (1, 1))
    return after(Get9State(get9.Rules(**rules), hands, (hand[-1], *(5,) * deck), piles), *moves)


def zero_sum_ending(hands, row, lead, passes=0):
    """The stock is empty, and every other card has been scored."""
    scored = without(ONE_SET * 2, (*hands[0], *hands[1], *row))
    mine = (len(scored) + lead) // 2
    return ZeroSumState(zero_sum.Rules(), hands, row, (), (scored[:mine], scored[mine:]), 0, passes)


@pytest.mark.parametrize(("name", "players", "fields"), SETTINGS)
def test_under_any_rules_the_experts_moves_are_legal_and_owe_nothing_to_hidden_cards(
    name, players, fields
):
    game, rng, differed = GAMES[name], Random(1), 0
    rules = game.rulebook.read_rules(fields)
    deck = shuffled_deck(game, rules, players, rng)
    bots = [(HURRIED, BOTS["easy"])[seat % 2] for seat in range(players)]
    *log, last = play_out(game, rules, bots, deck, rng)
    assert last.state.winners
    for state in [applied.state for applied in log]:
        other = LOOK_ALIKE[name](state, state.waiting[:1], rng)
        differed += other != state
        assert move_of(name, state, HURRIED) == move_of(name, other, HURRIED)
    assert differed


def test_the_expert_finds_a_play_in_the_biggest_hands():
    hand = tuple(sorted(ONE_SET * 2))
    state = ZeroSumState(zero_sum.Rules(), (hand, *[(1,)] * 7), (1, 2, 3, 4), ONE_SET, ((),) * 8)
    assert len(state.apply(move_of("zero-sum", state)).play.cards) > 30
    state = get9_table(tuple(sorted([*range(13)] * 3)), "0 throw ??", level="advanced", join=True)
    assert len(state.apply(move_of("get9", state)).play.cards) == 8


def test_in_zero_sum_the_expert_counts_cards_and_takes_the_one_that_the_rival_needs():
    for rival, text in (((-1, -1, -3), "[+5] -5"), ((-1, -1, -4), "[+6] -6")):
        state = zero_sum_ending(((-6, -5), rival), (5, 6), lead=1)
        assert move_of("zero-sum", state).text == text


def test_in_zero_sum_the_expert_passes_when_that_ends_a_game_that_playing_on_would_lose():
    hands, row = ((-9,), (-2, -1, -1, 1)), (3, 9)
    assert move_of("zero-sum", zero_sum_ending(hands, row, 1, passes=1)).action == "pass"
    assert move_of("zero-sum", zero_sum_ending(hands, row, 1, passes=0)).action == "play"


def test_an_imagined_ending_of_zero_sum_follows_the_rules():
    game, rng, compared = GAMES["zero-sum"], Random(1), 0
    for _ in range(30):
        deck = shuffled_deck(game, zero_sum.Rules(), 2, rng)
        *_, before, _, _ = play_out(game, zero_sum.Rules(), [BOTS["greedy"]] * 2, deck, rng)
        state = before.state._replace(stock=before.state.stock[:1])  # The same from either end.
        view = state.view(state.turn)
        if max(map(len, state.hands)) + len(state.stock) > 4:
            continue
        imagined, _ = expert._play_out(view, None, list(state.hands), state.stock)
        state = after(state, f"{state.turn} {view.actions[-1]}")
        while state.waiting:
            hand = state.hands[state.turn]
            options = expert._every_option(hand)
            best = max(state.row, key=lambda card: options.get(card, (0,))[0], default=0)
            if best in options:
                cards = " ".join(f"{card:+}" for card in without(hand, options[best][1]))
                state = after(state, f"{state.turn} play [{best:+}] {cards}")
            else:
                state = after(state, f"{state.turn} pass")
        margin = state.scores[view.turn] - state.scores[1 - view.turn]
        share = (view.turn in state.winners) / len(state.winners)
        assert imagined == pytest.approx(share + expert._WORTH_OF_A_CARD * margin)
        compared += 1
    assert compared > 10


def test_in_get9_the_expert_never_leaves_a_steal_open():
    game, rng, windows = GAMES["get9"], Random(1), 0
    for _ in range(5):
        deck = shuffled_deck(game, get9.Rules(), 2, rng)
        for state, _, _ in play_out(game, get9.Rules(), [HURRIED] * 2, deck, rng):
            windows += state.contested
            assert not (state.contested and any(state.view(None).plays()))
    assert windows


def test_in_get9_the_expert_keeps_the_cards_that_suit_the_dice():
    """It holds 7 + 2 and 11 − 2. An 11 is no use for adding, nor a 7 for taking away."""
    state = get9_table((2, 7, 11), "0 throw ?", dice=1, faces=["+++++?"])
    assert move_of("get9", state).text == "11 - 2"
    state = get9_table((2, 7, 11), "0 throw ?", dice=1, faces=["-----?"])
    assert move_of("get9", state).text == "7 + 2"


def test_in_get9_the_expert_empties_its_hand_only_to_win():
    def cards_played(scores):
        state = get9_table((1, 3, 6, 8), "0 throw ??", scores=scores)
        return len(state.apply(move_of("get9", state)).play.cards)

    assert (cards_played((0, 4)), cards_played((0, 5))) == (4, 3)


def test_in_get9_the_expert_declines_a_steal_that_would_end_the_game_in_a_loss():
    def answer(scores):
        return move_of("get9", get9_table((3, 6), "0 throw ++", "0 pass", scores=scores)).action

    assert (answer((1, 0)), answer((2, 0))) == ("claim", "decline")


@pytest.mark.parametrize("name", GAMES)
def test_even_in_a_hurry_the_expert_beats_hard(name):
    game, rng, wins = GAMES[name], Random(1), 0
    rules = game.rulebook.read_rules({})
    for seat in [0, 1] * 30:
        bots = [BOTS["hard"], HURRIED] if seat else [HURRIED, BOTS["hard"]]
        *_, last = play_out(game, rules, bots, shuffled_deck(game, rules, 2, rng), rng)
        wins += last.state.winners == (seat,)
    assert wins > 40


@pytest.mark.parametrize("name", GAMES)
def test_an_experts_games_do_not_depend_on_which_were_played_before(name):
    match = Match(name, GAMES[name].rulebook.read_rules({}), ("expert", "buddy"), seed=3)
    second, first, both = (match.play(games).tally for games in (range(1, 2), range(1), range(2)))
    assert second + first == both
