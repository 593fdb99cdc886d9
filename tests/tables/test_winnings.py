"""A character is beaten only by a child who really beat it."""

import pytest

from tests.tables.scenes import Scene
from zeronine.tables import log
from zeronine.tables.directing import Direction, direct
from zeronine.tables.seats import Seat
from zeronine.tables.signing_out import give_seats_back, keep_seats
from zeronine.tables.winnings import winnings

ADA = Seat("fox", "p0", learner="ada")
MOUSE, SNAIL = Seat("mouse", bot="easy"), Seat("snail", bot="easy")
BEAT_MOUSE = [("ada", "beat:mouse", 1)]


def dealt(*seats, **options):
    scene = Scene("zero-sum", ["person"] * len(seats), host="p0", coach=True, **options)
    opening = scene.entries[0] | {"seats": [seat._asdict() for seat in seats]}
    scene.entries[0], scene.table = opening, log.restore([opening, *scene.entries[1:]])
    return scene


def play(scene, *, turns=999, tries=True, hinted=False):
    """The first seat makes her biggest play if she `tries`. Other people make none."""
    while turns and not scene.table.over:
        seat, turns = scene.table.waiting[0], turns - 1
        if scene.table.seats[seat].bot:
            scene.wait(1)
            continue
        view = scene.table.state.view(seat)
        best = next(view.plays(), None) if tries and seat == 0 else None
        if best and hinted:
            scene.hint(seat, 5, best.cards)
        scene.send(seat, *(("play", str(best)) if best else (view.actions[-1],)))
    return scene


def earned(scene):
    found = list(winnings(scene.table))
    assert found == list(winnings(log.restore(scene.entries)))
    return found


def won(scene):
    assert scene.table.winners == (0,)
    return earned(scene)


def test_a_win_beats_the_character_and_a_loss_does_not():
    assert won(play(dealt(ADA, MOUSE))) == BEAT_MOUSE
    assert earned(play(dealt(ADA, MOUSE), tries=False)) == []


def test_a_closing_game_counts_won_or_lost():
    assert won(play(dealt(ADA, SNAIL))) == [("ada", "beat:snail", 1), ("ada", "match:meadow", 2)]
    assert earned(play(dealt(ADA, SNAIL), tries=False)) == [("ada", "match:meadow", 1)]


def test_a_game_that_is_going_or_was_ended_early_earns_nothing():
    scene = play(dealt(ADA, SNAIL), turns=2)
    assert earned(scene) == []
    scene.manage("p0", "end")
    assert earned(scene) == []


def test_leading_after_a_lessons_last_round_is_not_beating():
    scene = play(dealt(ADA, MOUSE), turns=3)
    scene.keep(direct(scene.table, Direction(scene.table.seats, last_round=True), 1, 0.0))
    assert won(play(scene)) == []


def test_only_the_winner_of_several_children_is_credited():
    assert won(play(dealt(ADA, Seat("cat", "p1", learner="ben"), MOUSE))) == BEAT_MOUSE


@pytest.mark.parametrize(
    "other",
    [Seat("llama", bot="easy"), Seat("dragon", bot="easy"), Seat("mouse", "p1", "easy")],
    ids=["a spare face", "another's face", "standing in"],
)
def test_a_bot_that_is_not_the_character_is_not_beaten(other):
    assert won(play(dealt(ADA, other))) == []


def test_a_teams_win_is_neither_childs():
    assert won(play(dealt(ADA._replace(partner="cat", partner_learner="ben"), MOUSE))) == []


def test_a_win_with_a_bot_standing_in_is_not_hers():
    scene = dealt(ADA, MOUSE, pace="slow")
    scene.manage("p0", "to-bot", 0, "hard")
    scene.wait(60)
    scene.manage("p0", "from-bot", 0)
    scene.wait(60)
    while not scene.table.over:
        play(scene, turns=1).wait(60)
    assert won(scene) == []


@pytest.mark.parametrize(
    "seats", [(ADA._replace(learner="ben"), MOUSE), (ADA, Seat("mouse", "p1"))]
)
def test_a_seat_that_changed_hands_earns_nothing(seats):
    scene = play(dealt(*seats), turns=1)
    scene.keep(log.extended(scene.table, log.seated((ADA, MOUSE), 0.0)))
    assert won(play(scene)) == []


def test_a_pupil_who_signs_in_again_keeps_her_game():
    scene = play(dealt(ADA, MOUSE), turns=1)
    scene.keep(keep_seats(scene.table, "p0", {"ada"}, 0.0, end=False))
    scene.keep(give_seats_back(scene.table, "p0", {"ada"}, 0.0))
    assert won(play(scene)) == BEAT_MOUSE


def test_she_must_win_both_with_and_without_head_starts():
    assert won(play(dealt(ADA._replace(head_start=50), MOUSE), tries=False)) == []
    assert earned(play(dealt(ADA, MOUSE._replace(head_start=50)))) == []
    assert won(play(dealt(ADA._replace(head_start=2), MOUSE))) == BEAT_MOUSE


def test_a_win_that_is_shared_with_the_character_does_not_beat_it():
    hers, its = play(dealt(ADA, MOUSE)).table.state.scores
    scene = play(dealt(ADA, MOUSE._replace(head_start=hers - its)))
    assert scene.table.winners == (0, 1)
    assert earned(scene) == []


def test_a_game_that_the_last_hint_won_is_only_played():
    assert won(play(dealt(ADA, SNAIL), hinted=True)) == [("ada", "match:meadow", 1)]


def test_a_game_that_the_clock_won_for_her_beats_nobody():
    scene = dealt(ADA, MOUSE, rules={"must_play": True}, turn_seconds=30, seed=1)
    while not scene.table.over:
        scene.wait(60)
    assert won(scene) == []
