import pytest

from tests.core.moves import after, move, refusal
from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.get9.playing.state import State

GAME = GAMES["get9"]
HAND = (1, 2, 3, 6, 11)
PASSED = ("0 throw +-", "0 pass")
OFFERED = ("0 throw +?", "0 play 6 + 3")


def table(hands=(HAND, (4, 5), (7, 8)), deck=(12,) * 20, **rules):
    return State(Rules(**rules), hands, deck, ((),) * len(hands))


def told(state, *moves):
    sentences = []
    for written in moves:
        applied = state.apply(move(written))
        sentences += [
            str(GAME.narrator.tell(event, "ABC")) for event in GAME.narrator.events(state, applied)
        ]
        state = applied.state
    return sentences


def test_the_deal_is_eight_face_up_cards_to_each_seat_in_turn():
    deck = GAME.rulebook.deck(Rules(), 2)
    state = GAME.rulebook.deal(Rules(), 2, deck)
    assert state.view(None).to_json()["hands"] == (deck[:8], tuple(sorted(deck[8:16])))
    assert (state.deck, state.waiting) == (deck[16:], (0,))


def test_a_turn_begins_by_drawing_one_card_and_throwing():
    assert refusal(table(), "0 play 6 + 3") == refusal(table(), "0 pass") == "not-now"
    state = after(table(deck=(0, 7)), "0 throw +-")
    assert (state.hands[0], state.deck, state.actions(0)) == ((0, *HAND), (7,), ("play", "pass"))


@pytest.mark.parametrize("dice", ["+", "+-+", "-+", "+*", "++"])
def test_each_die_must_show_one_of_its_own_faces(dice):
    assert refusal(table(faces=["++++++", "------"]), f"0 throw {dice}") == "wrong-dice"


def test_cards_played_are_scored_and_not_replaced():
    state = after(table(), "0 throw +-", "0 play 6 + 3 and 11 - 2")
    assert (state.piles[0], state.hands[0], state.waiting) == ((2, 3, 6, 11), (1, 12), (1,))


def test_after_a_wrong_answer_the_player_may_try_again():
    state = after(table(), "0 throw ++")
    assert refusal(state, "0 play 6 + 2") == "wrong-total"
    assert after(state, "0 play 6 + 2 + 1").scores == (3, 0, 0)


@pytest.mark.parametrize("dice", ["+_", "_?", "__"])
def test_any_blank_ends_the_turn_with_no_steal_and_the_drawn_card_stays(dice):
    state = after(table(), f"0 throw {dice}")
    assert (state.hands[0], state.actions(1)) == ((*HAND, 12), ("throw",))


def test_with_blank_die_only_that_die_is_lost():
    state = after(table(blank="die"), "0 throw _+")
    assert state.view(0).to_json()["live_dice"] == [False, True]
    assert after(state, "0 pass").contested
    assert after(table(blank="die"), "0 throw __").actions(1) == ("throw",)


@pytest.mark.parametrize(("held", "cards", "left"), [(5, 20, 16), (9, 20, 19), (5, 2, 0)])
def test_refill_draws_at_least_one_and_up_to_nine_while_the_deck_lasts(held, cards, left):
    state = after(table(hands=((1,) * held, (1,)), deck=(12,) * cards, refill=True), "0 throw +-")
    assert (len(state.deck), len(state.hands[0])) == (left, held + cards - left)


@pytest.mark.parametrize("moves", [PASSED, OFFERED])
def test_a_pass_or_a_spare_die_opens_a_window_for_all_the_others(moves):
    state = after(table(), *moves)
    assert [state.actions(seat) for seat in range(3)] == [(), *[("claim", "decline")] * 2]
    assert state.scores == (0, 0, 0)


def test_a_window_opens_even_when_no_steal_exists():
    state = after(table(hands=((12,), (4, 5))), *PASSED)
    assert state.contested
    assert list(state.view(1).plays()) == []


@pytest.mark.parametrize(("rules", "dice"), [({"dice": 1}, "+"), ({"blank": "die"}, "+_")])
def test_a_play_with_the_only_usable_die_opens_no_window(rules, dice):
    state = after(table(**rules), f"0 throw {dice}", "0 play 6 + 3")
    assert (state.scores, state.actions(1)) == ((2, 0, 0), ("throw",))


def test_the_others_answer_in_any_order_and_the_window_closes_when_all_decline():
    state = after(table(), *PASSED, "2 decline", "1 decline")
    assert (state.scores, state.actions(1)) == ((0, 0, 0), ("throw",))


def test_a_thief_must_claim_before_playing():
    assert refusal(after(table(), *PASSED), "1 play 6 + 3") == "not-now"


@pytest.mark.parametrize("other", ["1 claim", "1 decline", "1 play 6 + 3", "0 play 6 + 3"])
def test_while_a_claim_stands_only_the_claimant_acts(other):
    assert refusal(after(table(), *PASSED, "2 claim"), other) == "not-now"


def test_a_claimant_who_gives_up_is_out_and_the_window_reopens_for_the_undecided():
    state = after(
        table(hands=(HAND, (4,), (7,), (8,))), *PASSED, "3 decline", "2 claim", "2 decline"
    )
    assert state.waiting == (1,)
    assert refusal(state, "2 claim") == refusal(state, "3 claim") == "not-now"


def test_a_thief_uses_the_same_dice_and_never_their_own_cards():
    state = after(table(), *PASSED, "1 claim")
    assert refusal(state, "1 play 4 + 5") == "missing-card"
    assert refusal(state, "1 play 6 + 2 + 1") == "wrong-dice"


def test_after_a_pass_any_play_steals_and_is_never_stolen_in_turn():
    state = after(table(), *PASSED, "1 claim", "1 play 6 + 3")
    assert state.piles == ((), (3, 6), ())
    assert state.contested is False
    assert state.hands[:2] == ((1, 2, 11, 12), (4, 5))


def test_stealing_a_one_die_play_takes_both_dice():
    state = after(table(), *OFFERED, "1 claim")
    assert state.view(1).to_json()["position"] == {"hand": (*HAND, 12), "dice": "+?", "min_dice": 2}
    assert refusal(state, "1 play 11 - 2") == "wrong-dice"


@pytest.mark.parametrize(
    ("steal", "taken", "left"),
    [
        ("6 + 2 + 1", (1, 2, 3, 6), (11, 12)),
        ("6 + 3 and 11 - 2", (2, 3, 6, 11), (1, 12)),
        ("12 / 2 + 3", (2, 3, 6, 12), (1, 11)),
    ],
)
def test_a_steal_takes_the_first_plays_cards_too(steal, taken, left):
    state = after(table(), *OFFERED, "2 claim", f"2 play {steal}")
    assert (state.piles, state.hands[0]) == (((), (), taken), left)


def test_the_two_sets_are_united_by_value():
    state = table(hands=((1, 2, 3, 3, 3, 3, 6, 6), (4,)))
    assert after(state, *OFFERED, "1 claim", "1 play 6 + 2 + 1").piles[1] == (1, 2, 3, 6)
    assert after(state, *OFFERED, "1 claim", "1 play 3 + 3 + 3").piles[1] == (3, 3, 3, 6)


def test_if_nobody_steals_the_first_play_scores_when_the_window_closes():
    state = after(table(), *OFFERED, "1 decline", "2 claim")
    assert state.scores == (0, 0, 0)
    assert after(state, "2 decline").piles == ((3, 6), (), ())


@pytest.mark.parametrize("thief", [1, 2])
def test_the_next_turn_goes_to_the_next_seat_whoever_stole(thief):
    assert after(table(), *PASSED, f"{thief} claim", f"{thief} play 6 + 3").waiting == (1,)


def test_the_turn_that_draws_the_last_card_is_finished_steal_included():
    state = after(table(deck=(12,)), *PASSED, "2 claim")
    assert state.winners == ()
    state = after(state, "2 play 6 + 3")
    assert (state.waiting, state.winners) == ((), (2,))


def test_a_blank_on_the_last_card_ends_the_game():
    assert after(table(deck=(12,)), "0 throw +_").waiting == ()


@pytest.mark.parametrize(
    "moves", [["0 play 12 - 3", "1 decline"], ["0 pass", "1 claim", "1 play 12 - 3"]]
)
def test_the_game_ends_when_a_player_is_left_with_no_cards(moves):
    state = after(table(hands=((3,), (4, 5))), "0 throw +-", *moves)
    assert state.waiting == ()
    assert refusal(state, "1 throw +-") == "not-now"


def test_most_cards_wins_then_fewest_face_up_then_the_win_is_shared():
    def winners(hands, piles):
        return after(table(hands, deck=(12,))._replace(piles=piles), "0 throw __").winners

    assert winners(((1, 1), (1,), (1,)), piles=((9, 0), (), ())) == (0,)
    assert winners(((1, 1), (1,), (1, 1)), piles=((9, 0), (), (9, 0))) == (2,)
    assert winners(((1,), (1,), (1, 1)), piles=((9, 0), (), (9, 0))) == (0, 2)


def test_the_table_is_told_of_a_steal():
    assert told(table(), *OFFERED, "1 decline", "2 claim", "2 play 6 + 2 + 1", "1 throw _+") == [
        "A draws 12 and throws + ?",
        "A plays 6 + 3 = 9 with one die, so it can be stolen.",
        "B does not steal.",
        "C tries to steal.",
        "C plays 6 + 2 + 1 = 9 and steals 4 cards from A.",
        "B draws 12 and throws _ +",
        "A blank! B misses this turn.",
    ]


def test_the_table_is_told_when_a_play_survives():
    sentences = told(table(), *OFFERED, "1 decline", "2 decline")
    assert sentences[-1] == "Nobody steals, so A takes 2 cards."
