"""What must hold of any game, checked at each moment of games among bots and careless players."""

import json
from collections import Counter
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

import pytest

from zeronine.bots.moves import choose_move
from zeronine.bots.players import built_in_bots
from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.record import Record, read_record
from zeronine.core.state import Applied, Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES

ACTIONS = (
    *dict.fromkeys(each for game in GAMES.values() for each in game.rulebook.actions),
    "resign",
)
LONGEST_GAME = 1000
BOTS = list(built_in_bots(patience=50).values())
SETTINGS = [
    ("zero-sum", 2, {}),
    ("zero-sum", 3, {"must_play": True}),
    ("zero-sum", 8, {}),
    ("zero-sum", 2, {"highest": 5}),
    ("get9", 2, {}),
    ("get9", 8, {"level": "intermediate", "blank": "die"}),
    ("get9", 3, {"level": "advanced"}),
    ("get9", 4, {"half_deck": True, "join": True}),
    ("get9", 2, {"level": "advanced", "join": True, "refill": True}),
    ("get9", 2, {"dice": 1, "half_deck": True, "refill": True, "faces": ["++--??"]}),
    ("get9", 3, {"half_deck": True, "blank": "die", "faces": ["______", "**//?_"]}),
]


def cards_in_zero_sum(state):
    return [*state.hands, *state.piles, state.row, state.stock]


def cards_in_get9(state):
    return [*state.hands, *state.piles, state.deck]


def zero_sum_look_alike(state, seats, rng):
    """The stock and every hand but those of `seats`, dealt again."""
    others = [seat for seat in range(len(state.hands)) if seat not in seats]
    hidden = [*state.stock, *(card for seat in others for card in state.hands[seat])]
    rng.shuffle(hidden)
    hands = list(state.hands)
    for seat in others:
        hands[seat] = tuple(sorted(hidden.pop() for _ in hands[seat]))
    return state._replace(hands=tuple(hands), stock=tuple(hidden))


def get9_look_alike(state, seats, rng):
    return state._replace(deck=tuple(rng.sample(state.deck, len(state.deck))))


CARDS_IN = {"zero-sum": cards_in_zero_sum, "get9": cards_in_get9}
LOOK_ALIKE = {"zero-sum": zero_sum_look_alike, "get9": get9_look_alike}


class Played(NamedTuple):
    record: Record
    states: list
    log: list

    @property
    def steps(self):
        return zip(self.states, self.log, strict=False)


def best_try(record, state, seat, action, rng):
    """The action with details that make it legal if any can; None for a play that cannot be."""
    if action == "throw":
        return Move(seat, action, dice=throw_dice(record.game, record.rules, rng, seat))
    if action != "play":
        return Move(seat, action)
    plays = list(islice(state.view(seat).plays(), 10))
    return Move(seat, action, str(rng.choice(plays))) if plays else None


def next_move(record, state, rng):
    """Usually a bot's move; otherwise anything, legal or not, from any seat."""
    seat = rng.choice(state.waiting)
    if rng.random() < 0.5:
        move = choose_move(rng.choice(BOTS), seat, state.view(seat), record.game, rng)
        return best_try(record, state, seat, "throw", rng) if move.action == "throw" else move
    if rng.random() < 0.3:
        seat = rng.randrange(record.players)
    action = rng.choice(state.actions(seat) + ACTIONS)
    guess = Move(seat, "play", f"{rng.randint(0, 12)} {rng.choice('+-')} {rng.randint(0, 9)}")
    return rng.choice([best_try(record, state, seat, action, rng) or guess] * 3 + [guess])


@cache
def play(setting, seed):
    name, players, fields = SETTINGS[setting]
    game, rng = GAMES[name], Random(f"{setting}/{seed}")
    rules = game.rulebook.read_rules(fields)
    record = Record(game, rules, players, shuffled_deck(game, rules, players, rng), ())
    states, log = [record.deal()], []
    for _ in range(4 * LONGEST_GAME):
        if not states[-1].waiting:
            break
        applied = states[-1].apply(next_move(record, states[-1], rng))
        if isinstance(applied, Applied):
            states.append(applied.state)
            log.append(applied)
    entries = tuple(applied.move.to_json() for applied in log)
    return Played(Record(game, rules, players, record.deck, entries), states, log)


@pytest.fixture(params=range(len(SETTINGS)), ids=lambda n: f"{SETTINGS[n][0]}-{n}")
def games(request):
    return [play(request.param, seed) for seed in range(4)]


def test_every_game_is_covered():
    assert {name for name, _, _ in SETTINGS} == set(CARDS_IN) == set(LOOK_ALIKE) == set(GAMES)


def test_no_two_games_share_a_field_since_the_lesson_form_holds_them_all():
    fields = [name for game in GAMES.values() for name in game.menu.first_choices]
    assert len(fields) == len(set(fields))


def test_a_game_lists_every_action_that_it_offers(games):
    for record, states, _ in games:
        offered = {
            each for state in states for seat in state.waiting for each in state.actions(seat)
        }
        assert offered <= set(record.game.rulebook.actions)


def test_no_card_is_made_or_lost(games):
    for record, states, _ in games:
        for state in states:
            held = Counter(card for place in CARDS_IN[record.game.name](state) for card in place)
            assert held == Counter(record.deck)


def test_every_game_ends_and_only_then_has_winners_who_have_the_top_score(games):
    for _, (*earlier, last), log in games:
        assert len(log) < LONGEST_GAME
        assert not last.waiting
        assert {last.scores[seat] for seat in last.winners} == {max(last.scores)}
        assert not any(state.winners for state in earlier)


def test_a_record_replays_to_the_same_states_and_the_same_canonical_moves(games):
    for record, _, log in games:
        read_back = read_record(json.loads(json.dumps(record.to_json())), GAMES)
        assert read_back == record
        assert list(read_back.replay()) == log


def test_canonical_text_has_one_reading(games):
    for played in games:
        for state, applied in played.steps:
            if applied.play:
                assert applied.move.text == str(applied.play)
                for offered in islice(state.view(applied.move.seat).plays(), 10):
                    move = Move(applied.move.seat, "play", str(offered))
                    assert state.apply(move).play == offered


def test_actions_are_exactly_what_apply_takes(games):
    rng, (record, states, _) = Random(1), games[0]
    for state in states:
        seats = range(record.players)
        assert sorted(state.waiting) == [seat for seat in seats if state.actions(seat)]
        assert state.view(None).actions == ()
        for seat in seats:
            assert state.view(seat).actions == state.actions(seat)
            for action in ACTIONS:
                move = best_try(record, state, seat, action, rng)
                answer = state.apply(move or Move(seat, "play", "nonsense"))
                heard = isinstance(answer, Applied) if move else answer.reason == "unreadable"
                assert heard == (action in state.actions(seat)), (state, seat, action)


def test_a_refused_move_changes_nothing(games):
    for state, applied in games[0].steps:
        before, seat = repr(state), applied.move.seat
        for move in (
            Move(seat, "play", "1 + 1 + 99"),
            Move(seat, "play"),
            Move(seat, "throw", dice="%%"),
            Move(seat, "throw"),
            Move(seat, "resign"),
            applied.move._replace(seat=-1),
            applied.move._replace(seat=games[0].record.players),
        ):
            answer = state.apply(move)
            assert isinstance(answer, Refusal)
            assert str(answer.phrase)
        assert repr(state) == before
        assert state.apply(applied.move) == applied


def test_a_state_holds_nothing_that_could_be_changed(games):
    for _, states, _ in games:
        assert len(set(states)) == len(states)  # Only what is frozen throughout can be hashed.


def test_states_that_differ_only_in_hidden_cards_give_identical_views(games):
    rng, (record, states, _), differed = Random(1), games[0], 0
    for state in states:
        for seat in (None, *range(record.players)):
            other = LOOK_ALIKE[record.game.name](state, [seat], rng)
            differed += other != state
            assert repr(other.view(seat)) == repr(state.view(seat))
            assert json.dumps(other.view(seat).to_json()) == json.dumps(state.view(seat).to_json())
    assert differed > len(states)


def test_states_that_differ_only_in_hidden_cards_give_identical_events(games):
    rng = Random(1)
    for played in games:
        game = played.record.game
        for state, applied in played.steps:
            other = LOOK_ALIKE[game.name](state, [applied.move.seat], rng)
            if applied.move.action == "throw":  # The cards that it draws are turned face up.
                drawn = len(state.deck) - len(applied.state.deck)
                rest = LOOK_ALIKE[game.name](applied.state, [], rng).deck
                other = state._replace(deck=state.deck[:drawn] + rest)
            events = game.narrator.events(other, other.apply(applied.move))
            assert repr(events) == repr(game.narrator.events(state, applied))


def test_a_card_drawn_face_down_is_not_in_the_events():
    played = play(0, seed=0)
    draws = [(state, applied) for state, applied in played.steps if applied.move.action == "draw"]
    assert {played.record.game.narrator.events(*draw)[0].cards for draw in draws} == {()}


def test_every_move_is_told_and_the_cards_in_the_events_add_up_to_the_scores(games):
    for played in games:
        game, players = played.record.game, played.record.players
        names, scores = [f"Player {seat}" for seat in range(players)], [0] * players
        for state, applied in played.steps:
            events = game.narrator.events(state, applied)
            assert events[0].seat == applied.move.seat
            for event in events:
                assert names[event.seat] in str(game.narrator.tell(event, names))
                if event.play:
                    scores[event.seat] += len(event.cards)
            assert tuple(scores) == applied.state.scores


def test_these_games_reach_every_kind_of_event():
    kinds = {
        event.kind
        for played in (play(setting, seed=0) for setting in range(len(SETTINGS)))
        for step in played.steps
        for event in played.record.game.narrator.events(*step)
    }
    assert kinds == {
        *("drew", "passed", "scored", "threw", "blank"),
        *("offered", "claimed", "declined", "stole", "kept"),
    }
