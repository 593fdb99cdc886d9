import json
import re
from random import Random

import pytest

from tests.tables.scenes import Scene, reason
from zeronine.tables import log
from zeronine.tables.codes import new_code, read_code
from zeronine.tables.commands import StrangerError
from zeronine.tables.seating import PATIENCE_SECONDS

HOST = "p0"


def lobby(*others, game="zero-sum", **options):
    return Scene(game, ["person", *others], host=HOST, **options)


def holders(scene):
    return [seat.holder or seat.bot for seat in scene.table.seats]


def test_a_lobby_waits_for_its_host_and_clears_empty_seats_away():
    scene = lobby("empty", "empty", "empty")
    scene.manage("guest", "sit")
    scene.manage(HOST, "add", bot="hard")
    assert reason(scene.send(0, "draw")) == "not-now"
    scene.manage(HOST, "start")
    assert holders(scene) == [HOST, "guest", "hard"]
    assert len(scene.table.deck) == 60
    assert log.restore(json.loads(json.dumps(scene.entries))) == scene.table


def test_a_game_needs_two_players_and_has_a_most():
    scene = lobby("empty", game="get9", rules={"half_deck": True})
    assert "one more player" in str(scene.manage(HOST, "start").phrase)
    assert [reason(scene.manage(HOST, "add")) for _ in range(3)] == [None, None, "not-now"]


def test_joining_twice_takes_one_seat_and_a_full_table_says_so():
    scene = lobby("empty", "empty")
    for holder in ("a", "a", "b"):
        assert reason(scene.manage(holder, "sit")) is None
    assert "taken" in str(scene.manage("c", "sit").phrase)
    assert holders(scene) == [HOST, "a", "b"]


def test_a_double_tap_adds_one_bot():
    scene = lobby("empty")
    for _ in range(2):
        scene.manage(HOST, "add", bot="easy", command_id="tap")
    assert len(scene.table.seats) == 3


@pytest.mark.parametrize(
    ("action", "seat"), [("add", None), ("remove", 2), ("free", 2), ("to-bot", 2), ("end", None)]
)
def test_a_guest_has_no_say_over_other_seats_and_a_stranger_none_at_all(action, seat):
    scene = lobby("person", "person", "empty")
    scene.wait(10 * PATIENCE_SECONDS)
    before = scene.table
    assert reason(scene.manage("p1", action, seat, "easy")) == "not-now"
    with pytest.raises(StrangerError):
        scene.manage("stranger", action, seat, "easy")
    assert scene.table is before


def test_a_table_made_without_an_invitation_takes_no_guests():
    with pytest.raises(StrangerError):
        Scene("zero-sum", ["person", "easy"]).manage("guest", "sit")


def test_the_host_hands_an_abandoned_seat_to_a_bot_and_its_player_takes_it_back():
    scene = lobby("person")
    scene.send(0, "draw")
    scene.manage(HOST, "to-bot", 1, "easy")
    assert [seat for seat, _ in scene.log] == [0, 1]
    assert "Take your seat back" in str(scene.send(1, "draw").phrase)
    scene.manage("p1", "from-bot", 1)
    scene.send(0, "draw")
    assert reason(scene.send(1, "draw")) is None


def test_a_freed_seat_goes_to_the_next_device_with_its_cards():
    scene = lobby("person")
    hand = scene.view(1)["position"]["hand"]
    scene.manage(HOST, "free", 1)
    assert scene.table.held_by("p1") == ()
    scene.manage("tablet", "sit")
    assert (holders(scene), scene.view(1)["position"]["hand"]) == ([HOST, "tablet"], hand)


def test_a_bots_seat_can_be_opened_for_a_latecomer():
    scene = lobby("easy")
    scene.manage(HOST, "from-bot", 1)
    scene.manage("late", "sit")
    assert holders(scene) == [HOST, "late"]


def test_a_missing_host_cannot_freeze_a_game():
    scene = lobby("person")
    scene.wait(PATIENCE_SECONDS - 1)
    assert reason(scene.manage("p1", "to-bot", 0, "easy")) == "not-now"
    scene.wait(1)
    assert reason(scene.manage("p1", "to-bot", 0, "easy")) is None
    assert scene.table.waiting == (1,)


def test_a_missing_host_cannot_freeze_a_lobby():
    scene = lobby("empty")
    scene.manage("guest", "sit")
    assert reason(scene.manage("guest", "start")) == "not-now"
    scene.wait(PATIENCE_SECONDS)
    scene.manage("guest", "start")
    assert scene.table.waiting == (0,)


def test_seats_cannot_come_or_go_once_the_cards_are_dealt():
    scene = lobby("person", "easy")
    for action, seat in (("add", None), ("remove", 2), ("start", None)):
        assert reason(scene.manage(HOST, action, seat)) == "not-now"


def test_an_ended_game_has_no_winner_no_clock_and_a_record_that_replays():
    scene = lobby("easy", pace="slow")
    scene.send(0, "draw")
    scene.manage(HOST, "end")
    view = scene.view(0)
    assert view["over"] is True
    assert view["winners"] == ()
    assert view["actions"] == ()
    assert scene.due is None
    assert reason(scene.send(0, "draw")) == "not-now"
    assert scene.table.record().final_state() == scene.table.state


def test_codes_have_no_look_alikes_and_cannot_spell():
    rng = Random(0)
    codes = {new_code(rng) for _ in range(3000)}
    assert len(codes) > 2990
    for code in codes:
        assert not re.search("[AEIOUY01345BGLQSZ]|[A-Z]{3}", code)
        assert read_code(code) == code


@pytest.mark.parametrize(
    "typed", ["kd7 2mx", " K D 7 2 M X\n", "KD7-2MX", "ｋｄ７２ｍｘ", "k07zmx"]
)
def test_a_code_is_read_in_any_case_or_spacing(typed):
    assert read_code(typed) == "KD72MX"


@pytest.mark.parametrize("typed", ["", "KD7", "KD72MXX", "КD72MX", "\0" * 6])
def test_other_text_is_no_code(typed):
    assert read_code(typed) is None
