"""A unit's lesson, step by step."""

import re
from contextlib import ExitStack

import pytest

from tests.classes import NAMES, Classroom
from tests.figures import in_csv, report, totals_on, words_of
from tests.lessons import json_in
from tests.stages import awards_in
from tests.unit_lessons import HandBoard, UnitLesson, right_answers, work
from zeronine.classroom.lessons.unit_teaching import FIRST_STEPS, plan_for
from zeronine.classroom.reports.standards import standards_of
from zeronine.store import lesson_turns, lessons
from zeronine.store.pupils import Settings
from zeronine.tutor.units.catalogue import LESSONS, UNITS
from zeronine.tutor.units.steps import UNIT_STEPS

ADA, BEN, CLEO = NAMES[:3]
FIRST = LESSONS["1.1"]


@pytest.fixture
def teach(server):
    with ExitStack() as stack:
        yield lambda step, settings=None: stack.enter_context(
            UnitLesson(Classroom(server, NAMES, settings), step=step)
        )


def on_board(lesson):
    return words_of(lesson.teacher.get(lesson.board))


def steps_stored(lesson):
    parts = lesson.room.read(lambda db: lessons.of_class(db, lesson.room.id))
    return sorted(part.body["plan"].get("unit_step", "free") for part in parts)


def turns_in(lesson):
    return lesson.room.read(lambda db: lesson_turns.of(db, [lesson.id]))


def offered_step(lesson):
    page = lesson.teacher.get(f"{lesson.room.path}/lesson").text
    found = re.search(r'class="button main" name="step" value="(.*?)"', page)
    return found and found[1]


def play_until_one_is_found(lesson, *devices):
    while not any(turn.details["plays"] for turn in turns_in(lesson)):
        assert any(device.move() for device in devices)


def test_a_lesson_goes_from_its_warm_up_to_its_report(servers):
    with UnitLesson(Classroom(servers[0]), servers[1], step="1.1:warm-up") as lesson:
        ada, ben = work(lesson.device(ADA), "solve"), lesson.device(BEN)
        assert lesson.statuses() == {BEN: "working", ADA: "finished"}
        assert FIRST.warm_up.hand.answers[0].to_json()["shown"] in words_of(ada.page())
        assert str(FIRST.warm_up.slips[0].note).split()[-1] in on_board(lesson)
        assert "big-hand" in lesson.projector().text

        lesson.next_step()
        assert lesson.partners() == [[ADA, BEN]]
        assert 'class="purpose"' in ada.page().text
        play_until_one_is_found(lesson, ada, ben)
        lesson.next_step()
        assert "Look at the big screen" in words_of(ben.page())

        lesson.next_step()
        work(ada, "solve", "miss solve")
        work(ben, "miss skip")
        assert lesson.statuses() == {BEN: "working", ADA: "finished"}
        assert "1 has finished" in on_board(lesson)
        assert totals_on(lesson) == {"solved": 3, "found": 1}
        assert "laid-out" not in lesson.projector().text
        assert "/report" in lesson.order("end").url.path
        assert (in_csv(lesson, ADA)["solved"], in_csv(lesson, BEN)["skipped"]) == (3, 1)
        assert f"Lesson 1.1: {FIRST.title} · Exit ticket" in words_of(report(lesson))


@pytest.mark.parametrize("number", UNITS)
def test_every_step_can_be_shown_and_every_hand_solved(teach, number):
    first, *rest = [step for step in UNIT_STEPS.values() if step.unit.number == number]
    lesson = teach(first.key)
    ada = lesson.device(ADA)
    for step in (first, *rest):
        lesson.go_to(step.key)
        lesson.projector().raise_for_status()
        work(ada, *["solve"] * len(step.hands)).page().raise_for_status()
        assert not step.hands or lesson.statuses() == {ADA: "finished"}, step.key
    lesson.order("end").raise_for_status()


def test_every_steps_plan_has_a_grade_and_its_lessons_standards():
    for step in UNIT_STEPS.values():
        plan, taught = plan_for(step), step.lesson.standards if step.lesson else ()
        assert plan.grade in plan.game.menu.presets
        assert {tag.code for tag in standards_of(plan)} == {each.value for each in taught}


def test_with_no_pupils_a_lesson_runs_on_the_projector_and_with_paper_cards(server):
    with UnitLesson(Classroom(server, []), step="3.5:warm-up") as lesson:
        assert "cs(" not in on_board(lesson)
        lesson.next_step()
        assert "With paper cards" in on_board(lesson)
        fields = {"step": "3.5:discussion", "on_projector": "true"}
        projector = lesson.teacher.post(f"{lesson.board}/step", data=fields)
        assert projector.text.count("data-play=") == len(LESSONS["3.5"].discussion.examples)


def test_moving_on_keeps_the_turn_that_it_cuts_short(teach):
    lesson = teach("1.4:warm-up")
    devices = {name: lesson.device(name) for name in (ADA, BEN)}
    lesson.next_step()
    name = next(name for name, device in devices.items() if "play" in device.view()["actions"])
    assert not devices[name].send("play", text="99 - 98")["ok"]
    lesson.next_step()
    assert in_csv(lesson, name) == {"unfinished": 1}


def test_a_double_tap_or_a_stale_tab_moves_the_class_once(teach):
    lesson = teach("1.1:warm-up")
    stale = f"{lesson.board}/step"
    lesson.next_step()
    for step in ("1.1:play", "1.1:ticket", "1.1:warm-up"):
        assert lesson.teacher.post(stale, data={"step": step}).url.path == lesson.board
    lesson.go_to("1.1:play")
    lesson.open("1.1:warm-up")
    assert steps_stored(lesson) == ["1.1:play", "1.1:warm-up"]
    lesson.order("end")
    ended = lesson.teacher.post(f"{lesson.board}/step", data={"step": "1.1:discussion"})
    assert "/report" in ended.url.path
    assert len(steps_stored(lesson)) == 2


def test_an_unknown_step_is_refused_in_words(teach):
    lesson = teach("1.1:warm-up")
    for path in (f"{lesson.board}/step", f"{lesson.room.path}/units"):
        refused = lesson.teacher.post(path, data={"step": "9.9:nap"})
        assert refused.status_code == 422
        assert "Choose a lesson from the list." in refused.text


def test_the_class_is_offered_what_comes_next_or_what_was_left(teach):
    lesson = teach("1:before")
    assert offered_step(lesson) is None  # It is in progress, so the way on is a link.
    lesson.order("end")
    assert offered_step(lesson) == "1.1:warm-up"
    for step, next_time in (("1.1:play", "1.1:play"), ("1.1:ticket", FIRST_STEPS[2].key)):
        lesson.room.server.clock.time += 60
        lesson.open(step)
        lesson.order("end")
        assert offered_step(lesson) == next_time
    lesson.room.server.clock.time += 60
    lesson.open("1:before")
    lesson.order("end")
    assert offered_step(lesson) == FIRST_STEPS[2].key


def test_a_new_class_starts_at_the_unit_for_its_saved_levels(server):
    room = Classroom(server, NAMES, {name: Settings(grade=5) for name in NAMES[:2]})
    with room.client() as teacher:
        page = teacher.get(f"{room.path}/lesson").text
    assert f'class="button main" name="step" value="{max(UNITS)}:before"' in page


def test_a_detour_keeps_the_place_and_the_free_forms_answers(teach):
    lesson = teach("1.1:play")
    ada = lesson.device(ADA)
    assert 'value="pairs" checked' in lesson.teacher.get(f"{lesson.room.path}/lesson").text
    lesson.open(kind="puzzles")
    assert "The class has stepped out of" in on_board(lesson)
    lesson.next_step()
    assert lesson.state.plan.unit_step == "1.1:discussion"
    assert "Look at the big screen" in words_of(ada.page())
    assert 'value="puzzles" checked' in lesson.teacher.get(f"{lesson.room.path}/lesson").text


def test_a_question_gives_no_help_and_earns_nothing(teach):
    lesson = teach("1.1:ticket", {ADA: Settings(supports=("coach",))})
    ada = lesson.device(ADA)
    board = HandBoard(ada)
    assert not board.given["view"]["coach"]
    assert board.send("hint", rung=1).is_client_error
    assert re.search(r'id="side-button"[^>]* hidden', board.page.text)
    cards = board.hand.position["hand"]
    texts = [f"{a} + {b}" for a in cards for b in cards if a < b and a + b != 10]
    assert board.answer(texts[0])["words"] == "Not yet. Try again, or tap “Skip”."
    board.solve()
    work(ada, "solve")
    assert "You have finished." in words_of(ada.page())
    assert awards_in(lesson.room, ADA) == {}
    assert [len(turn.details["wrong"]) for turn in turns_in(lesson)] == [1, 0]


def test_a_page_that_is_behind_answers_nothing(teach):
    lesson = teach("1.1:ticket")
    ada = lesson.device(ADA)
    first = HandBoard(ada)
    first.skip()
    second = HandBoard(ada)
    assert first.send("answer", answer=right_answers(first.hand)[0]).is_client_error
    lesson.order("pause")
    assert second.send("next").is_client_error
    lesson.go_to("1.1:discussion")
    assert second.send("next").is_client_error
    assert in_csv(lesson, ADA) == {"skipped": 1}


def test_going_back_to_the_ticket_asks_only_what_is_left(teach):
    lesson = teach("1.1:ticket")
    ada, ben = work(lesson.device(ADA), "solve", "solve"), work(lesson.device(BEN), "skip")
    lesson.go_to("1.1:discussion")
    assert "From the warm-up" not in on_board(lesson)
    assert len(lesson.offered()) == len(FIRST.discussion.examples)  # Tickets are private.
    lesson.next_step()
    assert "You have finished." in words_of(ada.page())
    assert HandBoard(ben).place == 1
    assert HandBoard(lesson.device(CLEO)).place == 0


def test_two_on_one_device_each_answer_for_themselves(teach):
    lesson = teach("1.1:ticket")
    both = lesson.device(ADA, BEN)
    first = HandBoard(both).given["name"]
    (second,) = {ADA, BEN} - {first}
    assert f"Swap to {second}" in re.sub(
        "[\u2066-\u2069]", "", words_of(work(both, "solve", "solve").page())
    )
    both.client.post("/me/swap", data={"animal": lesson.room.pupils[second].animal})
    assert json_in(both.page(), "given")["name"] == second
    assert "Swap to" not in words_of(work(both, "skip", "solve").page())
    assert (in_csv(lesson, first)["solved"], in_csv(lesson, second)["solved"]) == (2, 1)


def test_a_new_device_does_not_wipe_out_a_wrong_try(teach):
    lesson = teach("1.1:ticket")
    work(lesson.device(ADA), "solve", "miss")
    lesson.order("free", ADA)
    work(lesson.device(ADA), "solve")
    turns = [(turn.ending, len(turn.details["wrong"])) for turn in turns_in(lesson)]
    assert turns == [("", 0), ("unfinished", 1), ("", 0)]


def test_answers_under_the_wrong_name_do_not_finish_its_owners_ticket(teach):
    lesson = teach("1.1:ticket")
    work(lesson.device(ADA), "solve", "solve").client.post("/me/not-me")
    assert HandBoard(lesson.device(ADA)).place == 0
    assert lesson.statuses() == {ADA: "working"}


def test_picked_plays_go_side_by_side_with_no_names(teach):
    lesson = teach("1.1:warm-up")
    work(lesson.device(ADA), "solve")
    told = HandBoard(lesson.device(BEN))
    told.send("hint", rung=5)
    told.solve()
    lesson.go_to("1.1:discussion")
    assert lesson.projector().text.count("data-play=") == len(FIRST.discussion.examples)
    picking = re.search(r'(?s)class="picking".*?</form>', lesson.teacher.get(lesson.board).text)[0]
    assert ADA in picking
    assert BEN not in picking  # The last hint gave his.
    offered = lesson.offered()
    written = [*offered][:2]
    for keys in ([], [offered[written[0]]] * 2, ["none", "such"]):
        refused = lesson.teacher.post(f"{lesson.board}/plays", data={"play": keys})
        assert "Tick two or three plays" in refused.text
    lesson.teacher.post(f"{lesson.board}/plays", data={"play": [offered[w] for w in written]})
    lesson.room.server.site.school.lessons.rooms.clear()  # As after a restart.
    assert [each["text"] for each in lesson.state.picked] == [w.split(" =")[0] for w in written]
    projector = lesson.projector()
    assert projector.text.count("data-play=") == 2
    assert not any(
        p.name in projector.text or p.id in projector.text for p in lesson.room.pupils.values()
    )
    assert str(FIRST.discussion.questions[0][1]) not in words_of(projector)


@pytest.mark.parametrize(
    ("game", "fields", "answer"),
    [
        ("get9", {"hand": "11 2 6", "dice": "-", "deck": "full"}, "11 − 2 = 9"),
        ("zero-sum", {"hand": "1 2", "row": "7"}, "There is no play"),
    ],
)
def test_her_own_hand_has_its_answers_on_her_screen_alone(teach, game, fields, answer):
    lesson = teach("1.1:ticket")
    address = f"{lesson.board}/hand"
    assert "Put up your own cards" in lesson.teacher.get(address, params={"game": game}).text
    assert answer in words_of(lesson.teacher.post(f"{address}?game={game}", data=fields))
    assert "big-hand" in lesson.projector().text
    assert answer not in words_of(lesson.projector())
    lesson.teacher.post(address)
    assert "big-hand" not in lesson.projector().text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hand": "", "dice": "+"}, "Which cards are in the hand?"),
        ({"hand": "4 <b>", "dice": "+"}, "&lt;b&gt;"),
        ({"hand": "4 5", "dice": "+", "target": "lots"}, "lots"),
        ({"hand": " ".join(map(str, range(13))), "dice": "+", "deck": "full"}, "room for 12"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_in_words(teach, fields, message):
    lesson = teach("1.1:warm-up")
    refused = lesson.teacher.post(f"{lesson.board}/hand?game=get9", data=fields)
    assert refused.status_code == 422
    assert message in re.search('role="alert" data-read>(.*?)</p>', refused.text)[1]
    assert lesson.state.own_hand is None
