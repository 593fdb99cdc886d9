import pytest

from tests.core.moves import after, refusal
from zeronine.games import GAMES
from zeronine.zero_sum import Rules
from zeronine.zero_sum.playing.state import State

GAME = GAMES["zero-sum"]


def table(hands=((-6, 3, 5, 8), (-7, 2, 2, 2)), row=(7, -2, 1, 9), stock=(), **rules):
    return State(Rules(**rules), hands, row, stock, ((),) * len(hands))


def test_the_deck_has_one_set_of_twenty_for_each_of_up_to_eight_players():
    assert sorted(GAME.rulebook.deck(Rules(), 3)) == sorted([*range(-10, 0), *range(1, 11)] * 3)
    assert GAME.rulebook.most_players(Rules()) == 8


def test_the_deal_is_four_to_each_seat_in_turn_then_four_to_the_row():
    deck = GAME.rulebook.deck(Rules(), 2)
    state = GAME.rulebook.deal(Rules(), 2, deck)
    assert (state.hands, state.row, state.stock) == ((deck[:4], deck[4:8]), deck[8:12], deck[12:])


def test_seat_0_moves_first_and_play_goes_round_in_order():
    state = table(hands=((1,), (1,), (1,)), stock=(4,) * 9)
    assert refusal(state, "1 draw") == "not-now"
    assert after(state, "0 draw", "1 draw", "2 draw").waiting == (0,)


def test_a_play_scores_its_row_card_and_its_hand_cards():
    assert after(table(), "0 play 8 - 6 - 2").piles == ((-6, -2, 8), ())


def test_the_row_is_refilled_first_and_then_the_hand_up_to_four():
    state = after(table(stock=(10, 4, 6, -1)), "0 play 8 - 6 - 2")
    assert (state.row, state.hands[0], state.stock) == ((7, 10, 1, 9), (3, 4, 5, 6), (-1,))


def test_a_hand_that_still_has_four_takes_nothing():
    state = after(table(hands=((2, 3, 3, 3, 3, 3), (1,)), stock=(10, 4, 6)), "0 play 2 - 2")
    assert (state.hands[0], state.stock) == ((3, 3, 3, 3, 3), (4, 6))


@pytest.mark.parametrize(
    ("stock", "row", "hand"),
    [((10, 4), (7, 10, 1, 9), (3, 4, 5)), ((10,), (7, 10, 1, 9), (3, 5)), ((), (7, 1, 9), (3, 5))],
)
def test_a_short_stock_gives_what_it_has_and_then_the_row_shrinks(stock, row, hand):
    state = after(table(stock=stock), "0 play 8 - 6 - 2")
    assert (state.row, state.hands[0]) == (row, hand)


def test_a_draw_takes_one_card_whatever_the_hand_holds_and_ends_the_turn():
    state = after(table(hands=((3,) * 19, (1,)), stock=(2, 4)), "0 draw")
    assert (state.hands[0], state.stock, state.waiting) == ((2, *(3,) * 19), (4,), (1,))


def test_passing_replaces_drawing_once_the_stock_is_empty():
    assert refusal(table(stock=(4,)), "0 pass") == "not-now"
    assert refusal(table(), "0 draw") == "not-now"
    assert after(table(), "0 pass").waiting == (1,)


@pytest.mark.parametrize(("stock", "giving_up"), [((4,), "0 draw"), ((), "0 pass")])
def test_a_player_with_a_play_may_give_up_unless_must_play_is_on(stock, giving_up):
    assert after(table(stock=stock), giving_up).waiting == (1,)
    assert refusal(table(stock=stock, must_play=True), giving_up) == "must-play"


def test_must_play_lets_a_player_with_no_play_draw():
    assert after(table(hands=((10,), (2,)), stock=(4, 4), must_play=True), "0 draw").waiting == (1,)


def test_the_game_ends_when_the_stock_is_empty_and_nobody_has_a_play():
    state = after(table(hands=((2,), (10,))), "0 play 2 - 2")
    assert (state.waiting, state.winners) == ((), (0,))
    assert refusal(state, "1 pass") == "not-now"


def test_drawing_the_last_card_can_end_the_game():
    assert after(table(hands=((10,), (10,)), stock=(10,)), "0 draw").waiting == ()


def test_the_game_goes_on_while_anyone_has_a_play():
    state = after(table(hands=((-7, 2), (10,))), "0 play 2 - 2")
    assert (state.waiting, state.winners) == ((1,), ())


def test_the_game_ends_when_everyone_has_passed_in_a_row():
    assert after(table(), "0 pass", "1 pass").waiting == ()


def test_a_play_starts_the_count_of_passes_again():
    assert after(table(), "0 pass", "1 play 7 - 7", "0 pass").waiting == (1,)


def test_equal_top_scores_share_the_win():
    state = after(table(hands=((2,), (10,), (-7,))), "0 play 2 - 2", "1 pass", "2 play 7 - 7")
    assert (state.scores, state.winners) == ((2, 0, 2), (0, 2))


def test_a_seat_sees_its_own_hand_and_a_watcher_sees_none():
    assert table().view(1).to_json()["position"]["hand"] == (-7, 2, 2, 2)
    assert table().view(None).to_json()["position"]["hand"] == ()


def test_the_form_chooses_must_play():
    assert GAME.menu.chosen_rules(GAME.menu.first_choices) == GAME.menu.chosen_rules({}) == Rules()
    assert GAME.menu.chosen_rules({"must_play": "yes"}) == Rules(must_play=True)


def test_must_play_is_true_or_false():
    with pytest.raises(ValueError, match="must_play"):
        Rules(must_play=1)
