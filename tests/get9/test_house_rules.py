"""`target`, `rescue` and each seat's own rules, held to brute force."""

from dataclasses import replace
from random import Random

import pytest

from tests.get9.brute_force import attempts, outcome
from zeronine import get9
from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.record import Record, read_record
from zeronine.core.state import Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.get9.playing.state import State
from zeronine.get9.rules.options import TARGETS, lively
from zeronine.tutor.puzzles import KINDS, answers, make_puzzle

GET9 = GAMES["get9"]
OFFERED = [(level, target) for level, some in GET9.menu.targets.items() for target in some]


def position(rng, target):
    join = rng.random() < 0.3
    rules = Rules(level=rng.choice(["beginner", "advanced"]), join=join, target=target)
    hand = tuple(sorted(rng.choices(range(13), k=4 if join else 5)))
    return hand, "".join(rng.choices("+-*/?*?", k=2)), rules


@pytest.mark.parametrize("first", TARGETS[::12])
def test_the_solver_and_referee_agree_with_brute_force_for_every_target(first):
    for target in range(first, first + 12):
        rng = Random(target)
        for hand, dice, rules in (position(rng, target) for _ in range(4)):
            tried = attempts(hand, dice, rules)
            right = [each for each in tried if each.value == target]
            plays = list(get9.solve(hand=hand, dice=dice, rules=rules))
            assert sorted(play[:2] for play in plays) == sorted({outcome(a, hand) for a in right})
            for text in [*map(str, plays), *(each.text for each in right[:20])]:
                assert get9.check(text, hand=hand, dice=dice, rules=rules).ok, (text, rules)
            for wrong in rng.sample(tried, min(20, len(tried))):
                if rules.level != "advanced" and wrong.value != target:
                    assert not get9.check(wrong.text, hand=hand, dice=dice, rules=rules).ok


@pytest.mark.parametrize("seed", range(6))
def test_cross_sums_of_joined_cards_reach_targets_of_two_digits(seed):
    rng = Random(seed)
    rules = Rules(level="advanced", join=True, target=rng.randrange(10, 30))
    hand = tuple(sorted(rng.choices(range(1, 13), k=5)))
    right = {outcome(a, hand) for a in attempts(hand, "*?", rules) if a.value == rules.target}
    assert {play[:2] for play in get9.solve(hand=hand, dice="*?", rules=rules)} == right


def test_a_last_cross_sum_stops_at_the_target():
    rules = Rules(level="advanced", target=12)
    view = GET9.rulebook.view_of(rules, {"hand": (6, 6, 11), "dice": "+*"})
    assert [str(view.judge(text)) for text in ("6 + 6", "6 x 11")] == ["6 + 6", "cs(6 * 11)"]


@pytest.mark.parametrize("target", [0, 145, 9.0, "9", True, None])
def test_a_target_must_be_a_whole_number_from_1_to_144(target):
    with pytest.raises(ValueError, match="whole number from 1 to 144"):
        Rules(target=target)


def test_a_new_rule_is_written_only_when_it_is_on():
    write = GET9.rulebook.write_rules
    assert {"target", "rescue", "seats"}.isdisjoint(write(Rules()))
    assert write(Rules(target=10, rescue=True)) == write(Rules()) | {"target": 10, "rescue": True}


@pytest.mark.parametrize(("level", "target"), [each for each in OFFERED if each[1] != 9])
def test_hints_slips_and_puzzles_speak_of_the_target(level, target):
    rules, rng = Rules(level=level, target=target), Random(target)
    for topic in (None, *GET9.puzzles.topics(rules)):
        for kind in KINDS:
            puzzle = make_puzzle(GET9, rules, 3 * rng.random(), rng, kind, topic)
            view = GET9.rulebook.view_of(rules, puzzle.position)
            for play in answers(GET9, rules, puzzle)[:1]:
                assert play.to_json()["lines"][-1].endswith(f"= {target}")
            hints = GET9.coach.ladder(view, {}).hints
            said = [GET9.puzzles.task(kind, view, puzzle.line), *(hint.phrase for hint in hints)]
            assert not [phrase for phrase in said if "9" in phrase.template]
    view = GET9.rulebook.view_of(Rules(target=10), {"hand": (4, 5), "dice": "+"})
    assert str(GET9.coach.slip(view, "4 + 5").phrase).endswith("1 less than 10.")


def thrown(hand, dice, deck, **rules):
    """The first card of `deck` is the usual draw."""
    rules = Rules(rescue=True, dice=len(dice), **rules)
    before = State(rules, (hand, (1, 2)), deck, ((), ()))
    applied = before.apply(Move(0, "throw", dice=dice))
    events = [event.kind for event in GET9.narrator.events(before, applied)]
    view = applied.state.view(0)
    assert applied.move.dice == dice
    return view.dice, view.hands[0], events[1:]


def test_rescue_leaves_a_turn_with_a_plain_play_alone():
    assert thrown((3, 6), "+", (1, 1)) == ("+", (1, 3, 6), [])


def test_rescue_turns_the_dice_wild_and_then_draws():
    assert thrown((3, 6), "-", (1, 1)) == ("?", (1, 3, 6), ["turned-wild"])
    drew = ("?", (1, 1, 1, 2, 8), ["turned-wild", "drew-more"])
    assert thrown((1, 1), "-", (1, 2, 8, 8)) == drew


def test_rescue_counts_only_signs_that_are_printed_on_the_dice():
    assert thrown((3, 3), "?", (0, 6, 5)) == ("?", (0, 3, 3, 6), ["drew-more"])
    assert thrown((3, 3), "?", (0, 6, 5), level="intermediate") == ("?", (0, 3, 3), [])
    assert thrown((3, 3), "?", (0, 6, 5), faces=["??????"]) == ("?", (0, 3, 3), [])


def test_rescue_does_not_count_a_play_that_goes_below_0():
    assert thrown((3, 2), "--", (8, 0), target=9)[0] == "??"  # Only 8 − (2 − 3).


def test_rescue_leaves_blanks_and_stops_at_twenty_cards_or_an_empty_deck():
    assert thrown((3, 6), "-_", (1, 1)) == ("", (1, 3, 6), ["blank"])
    assert thrown((3, 6), "-_", (1, 1), blank="die")[0] == "?_"
    assert len(thrown((0,), "+", (0,) * 30)[1]) == 20
    assert thrown((0,), "+", (0, 0))[1] == (0, 0, 0)


@pytest.mark.parametrize("seed", range(30))
def test_rescue_draws_just_until_brute_force_finds_a_plain_play(seed):
    rng = Random(seed)
    hand, dice, rules = position(rng, rng.choice([5, 9, 10, 24, 36]))
    deck = tuple(rng.choices(range(13), k=3))
    signs = "+-" if rules.level == "beginner" else "+-*/"
    dice = "".join(face if face in signs else "?" for face in dice)

    def has_plain(cards, dice):
        found = (each for each in attempts(cards, dice, rules) if each.value == rules.target)
        return any(each.plain and {*each.operations} <= {*signs} for each in found)

    held = [tuple(sorted(hand[:2] + deck[:drawn])) for drawn in (1, 2, 3)]
    wild = "??", next((cards for cards in held if has_plain(cards, "??")), held[-1])
    options = {"level": rules.level, "join": rules.join, "target": rules.target}
    expected = (dice, held[0]) if has_plain(held[0], dice) else wild
    assert thrown(hand[:2], dice, deck, **options)[:2] == expected


def test_a_beginners_hint_for_a_wild_die_does_not_multiply_if_it_need_not():
    view = GET9.rulebook.view_of(Rules(), {"hand": (3, 3, 12), "dice": "?"})
    assert str(GET9.coach.ladder(view, {}).hints[-1].play) == "12 - 3"


SIBLINGS = Rules(
    level="intermediate",
    target=24,
    seats=[{"level": "beginner", "dice": 1, "target": 5, "safe": True}],
)


def test_each_seat_plays_by_its_own_rules_and_a_thief_by_the_victims():
    state = State(SIBLINGS, ((1, 2, 3), (4, 6, 7)), (0,) * 9, ((), ()))
    assert isinstance(state.apply(Move(0, "throw", dice="+-")), Refusal)
    for move in (Move(0, "throw", dice="+"), Move(0, "play", "2 + 3"), Move(1, "throw", dice="*-")):
        state = state.apply(move).state
    state = state.apply(Move(1, "pass")).state.apply(Move(0, "claim")).state
    assert state.apply(Move(0, "play", "4 * 6")).state.scores == (4, 0)


def test_nobody_steals_from_a_safe_seat():
    state = State(replace(Rules(), seats=[{"safe": True}]), ((3, 6), (1, 1)), (0,) * 9, ((), ()))
    state = state.apply(Move(0, "throw", dice="++")).state
    for move, scores in ((Move(0, "pass"), (0, 0)), (Move(0, "play", "6 + 3"), (2, 0))):
        after = state.apply(move).state
        assert (after.contested, after.turn, after.scores) == (False, 1, scores)


@pytest.mark.parametrize(
    "seats", ["x", [1], [{"join": True}], [{"safe": 1}], [{"target": 0}], [{}] * 9]
)
def test_impossible_seats_are_refused(seats):
    with pytest.raises(ValueError, match=r"seat|safe|target"):
        Rules(seats=seats)


def test_a_game_with_every_house_rule_replays_from_its_record():
    rules, rng = replace(lively(SIBLINGS), rescue=True), Random(1)
    deck = shuffled_deck(GET9, rules, 2, rng)
    state, log = GET9.rulebook.deal(rules, 2, deck), []
    while state.waiting:
        view = state.view(seat := state.waiting[0])
        play = next(view.plays(), None) if "play" in view.actions else None
        move = Move(seat, "play", str(play)) if play else Move(seat, view.actions[-1])
        if move.action == "throw":
            move = move._replace(dice=throw_dice(GET9, rules, rng, seat))
        state = state.apply(move).state
        log.append(move.to_json())
    record = read_record(Record(GET9, rules, 2, deck, tuple(log), {}).to_json(), GAMES)
    assert [*record.replay()][-1].state == state
    assert min(state.scores) > 0


@pytest.mark.parametrize(
    ("choices", "advice"),
    [
        ({"target": "48"}, "a level with ×"),
        ({"target": "143", "level": "intermediate"}, "two dice"),
        ({"target": "139", "level": "intermediate", "dice": "2", "style": "published"}, "24, 36"),
    ],
)
def test_rules_under_which_hardly_anyone_can_play_say_what_to_change(choices, advice):
    assert advice in str(GET9.menu.warning(GET9.menu.chosen_rules(choices)))


@pytest.mark.parametrize(("level", "target"), OFFERED)
def test_no_offered_target_is_warned_of_under_lively(level, target):
    choices = {"level": level, "target": str(target), "dice": "2" if target >= 20 else "1"}
    assert GET9.menu.warning(GET9.menu.chosen_rules(choices)) is None


def test_the_published_game_has_no_rescue():
    assert GET9.menu.chosen_rules({}).rescue
    assert GET9.menu.chosen_rules({"style": "published", "dice": "2", "deck": "full"}) == Rules()
