import json

from tests.tables.scenes import RICH_HAND, Scene, reason
from zeronine.tables import directing, log
from zeronine.tutor.helping import hint_at

# Seat 0 has 2 − 2, and 8 − 6 − 2 with one more card.
DEAL = [2, 8, -6, 9, 1, 1, 3, 3, -2, 7, 7, 10]


def coached(game="zero-sum", top_cards=DEAL, coach=True, **seat):
    return Scene(
        game, ["person", "person"], top_cards=top_cards, host="p0", first_seat=seat, coach=coach
    )


def thrown(**seat):
    scene = coached("get9", RICH_HAND, **seat)
    scene.send(0, "throw", dice="+-")
    return scene


def test_a_smaller_play_is_asked_about_once_and_nobody_else_sees_it():
    scene = coached()
    before = scene.view(1)
    asked = scene.send(0, "play", "2-2", page=True, command_id="first")
    assert (reason(asked), str(asked.phrase)) == ("asked", "Can you use more cards?")
    assert scene.send(0, "play", "2-2", page=True, command_id="first") == asked
    assert scene.view(1) == before
    assert log.restore(json.loads(json.dumps(scene.entries))) == scene.table
    assert reason(scene.send(0, "play", "2-2", page=True)) is None


def test_a_held_play_is_not_counted_when_its_turn_begins_again_on_another_device():
    scene = coached(learner="ada")
    scene.send(0, "play", "2-2", page=True)
    table = scene.table._replace(setup=scene.table.setup._replace(lesson="a lesson"))
    seats = (table.seats[0]._replace(holder="another tablet"), *table.seats[1:])
    moved = directing.direct(table, directing.Direction(seats), 1, scene.now)
    assert moved.table.offer is None
    assert not any(turn["found"] for turn in moved.turns)


def test_a_play_that_could_be_stolen_is_asked_about_as_that():
    assert str(thrown().send(0, "play", "6+3", page=True).phrase) == "Can you use both dice?"


def test_there_is_no_question_for_the_biggest_play_a_program_a_hinted_child_or_a_quiet_table():
    assert reason(coached().send(0, "play", "8-6-2", page=True)) is None
    assert reason(coached().send(0, "play", "2-2")) is None
    assert reason(coached(coach=False).send(0, "play", "2-2", page=True)) is None
    hinted = coached()
    hinted.hint(0, 1)
    assert reason(hinted.send(0, "play", "2-2", page=True)) is None


def test_each_no_makes_the_question_rarer_and_a_yes_brings_it_back():
    scene = coached()
    dealt = scene.table.state

    def asked(answer="2-2"):
        scene.table = scene.table._replace(state=dealt)
        was_asked = reason(scene.send(0, "play", "2-2", page=True)) == "asked"
        if was_asked:
            scene.send(0, "play", answer, page=True)
        return was_asked

    assert [turn for turn in range(23) if asked()] == [0, 1, 3, 7, 15]
    assert asked("8-6-2")
    assert [asked(), asked(), asked()] == [True, True, False]


def test_with_a_right_play_in_hand_hints_lead_to_a_bigger_one():
    position = {"hand": RICH_HAND, "dice": "+-"}
    answer = hint_at("get9", {}, position, {"hand": (6, 3)}, 5, "6 + 3")
    assert answer["keeps_chosen"]
    assert sorted(answer["play"]["lines"]) == ["11 − 2 = 9", "6 + 3 = 9"]


def test_a_slip_is_named_only_where_the_coach_is_on():
    named, plain = (coached(coach=on).send(0, "play", "8-6+7") for on in (True, False))
    assert str(plain.phrase) == "8 + 7 − 6 is 9. You need 0."
    assert named == plain  # No slip explains that one.
    scene, quiet = thrown(), thrown(coach=False)
    assert str(quiet.send(0, "play", "3-12").phrase) == "3 − 12 is −9. You need 9."
    assert "12 − 3" in str(scene.send(0, "play", "3-12").phrase)


def test_hints_are_for_the_player_at_a_coached_table_and_show_in_no_other_view():
    scene = coached()
    own, other = scene.view(0), scene.view(1)
    assert [reason(answer) for answer in (scene.hint(1, 1), coached(coach=False).hint(0, 1))] == [
        "not-now"
    ] * 2
    for rung in (1, 2, 2, 1):
        scene.hint(0, rung)
    assert (scene.view(0), scene.view(1), len(scene.entries)) == (own | {"hints": 2}, other, 4)


def test_a_learners_turn_is_summarised_with_its_hints_slips_and_facts():
    scene = thrown(learner="fox")
    scene.send(0, "play", "3-12")
    scene.hint(0, 2)
    scene.send(0, "play", "12-3", page=True)
    scene.send(1, "decline")
    [turn] = scene.turns
    assert [turn[key] for key in ("learner", "kind", "found", "best", "hints")] == [
        "fox",
        "turn",
        2,
        4,
        2,
    ]
    assert turn["details"]["facts"] == [("-", 3, 9)]
    assert [(each["text"], bool(each["slip"])) for each in turn["details"]["wrong"]] == [
        ("3-12", True)
    ]


def test_a_turn_that_a_bot_or_a_clock_took_is_not_the_learners():
    scene = coached(learner="fox")
    scene.manage("p0", "to-bot", 0, "greedy")
    assert (len(scene.log), scene.turns) == (1, [])


def team():
    return thrown(learner="small", partner="bear", partner_learner="big", coach=False)


def test_a_team_is_credited_with_what_each_child_added():
    scene = team()
    assert reason(scene.send(0, "play", "6+3", page=True)) == "asked"
    scene.send(0, "play", "6+3 and 11-2", page=True)
    finder, grower = scene.turns
    assert (finder["learner"], finder["found"], finder["details"]["facts"]) == (
        "small",
        2,
        [("+", 3, 6), ("+", 6, 3)],
    )
    assert (grower["learner"], grower["found"], grower["details"]["facts"]) == (
        "big",
        4,
        [("-", 2, 9)],
    )
    assert scene.view(0)["scores"] == (4, 0)


def test_a_hint_taken_by_the_partner_is_not_counted_against_the_finder():
    scene = team()
    scene.table = scene.table._replace(setup=thrown().table.setup)
    scene.send(0, "play", "6+3", page=True)
    scene.hint(0, 3)
    scene.send(0, "play", "6+3", page=True)
    assert [(turn["found"], turn["hints"]) for turn in scene.turns] == [(2, 0), (0, 3)]


def test_a_play_held_for_a_question_scores_and_is_credited_when_the_clock_runs_out():
    seat = {"learner": "fox"}
    scene = Scene(
        "zero-sum",
        ["person"] * 2,
        top_cards=DEAL,
        host="p0",
        first_seat=seat,
        coach=True,
        turn_seconds=30,
    )
    assert reason(scene.send(0, "play", "2-2", page=True)) == "asked"
    scene.wait(31)
    assert scene.log == [(0, "play")]
    assert [(turn["learner"], turn["found"]) for turn in scene.turns] == [("fox", 2)]
    assert log.restore(json.loads(json.dumps(scene.entries))) == scene.table


def test_hints_to_a_bigger_play_build_on_other_cards_that_are_chosen():
    position = {"hand": [2, 8, -6, 9, -7], "row": [-2]}
    for card in (8, 9):
        answer = hint_at("zero-sum", {}, position, {"hand": (card,)}, 5, "2-2")
        assert answer["keeps_chosen"] is True
        assert card in answer["play"]["cards"]
