"""What a report makes of exit tickets and checks that were really answered."""

import re
from contextlib import ExitStack

import pytest

from tests.classes import NAMES, Classroom
from tests.figures import csv_rows, report, rows_of, words_of
from tests.pdfs import pages_of
from tests.stages import StageBoard
from tests.turns import give
from tests.unit_lessons import HandBoard, UnitLesson, work
from tests.web.pupils.test_moving_work import stretches
from tests.web.teach.test_family_sheets import played, said, sheet_of
from zeronine.classroom.reports.marks import QUIZZES
from zeronine.core.clock import A_DAY
from zeronine.store import lessons
from zeronine.tutor.trail.route import STAGES
from zeronine.tutor.units.catalogue import LESSONS

ADA, BEN, CLEO, DEV, ELI, FAY = NAMES[:6]
FIRST = LESSONS["1.1"]


@pytest.fixture
def teach(server):
    with ExitStack() as stack:
        yield lambda step: stack.enter_context(UnitLesson(Classroom(server, NAMES[:6]), step=step))


def marks_on(page):
    """For each question: first time, after another try, not yet, and no answer."""
    counts = [*map(int, re.findall(r'data-mark="[\w-]+">(\d+)', page.text))]
    return [counts[:4], counts[4:]]


def groups_on(page):
    found = re.findall(r'(?s)data-group="(\w+)"(.*?)</li>', page.text)
    return {key: re.findall("<bdi>(.*?)</bdi>", html) for key, html in found}


def ticket_in_csv(lesson, name):
    return [cell for column, cell in csv_rows(lesson)[name].items() if "Exit ticket" in column]


@pytest.fixture
def taught(teach):
    lesson = teach("1.1:warm-up")
    devices = {name: lesson.device(name) for name in NAMES[:5]}
    work(devices[ELI], "solve")
    lesson.go_to("1.1:ticket")
    work(devices[ADA], "solve", "solve")
    work(devices[BEN], "solve", "miss solve")
    work(devices[CLEO], "miss skip", "miss")
    work(devices[DEV], "skip", "solve")
    lesson.order("end")
    return lesson


def test_a_lessons_report_leads_with_the_ticket_and_who_needs_what(taught):
    page = report(taught)
    assert re.findall("<h2>(.*?)</h2>", page.text)[0] == f"Exit ticket: {FIRST.title}"
    assert marks_on(page) == [[2, 0, 1, 2], [2, 1, 1, 1]]
    assert groups_on(page) == {
        "easier": [CLEO],
        "1": [DEV],
        "2": [BEN],
        "harder": [ADA],
        "unanswered": [ELI],
        "absent": [FAY],
    }
    assert ticket_in_csv(taught, BEN)[:2] == ["Found first time", "Found after another try"]
    assert ticket_in_csv(taught, FAY) == ["", "", "Absent, or no work saved"]
    assert re.search(r"1\.OA\.C\.6 \D+20 4 of 7", words_of(page))
    hers = taught.teacher.get(
        f"/teach/pupils/{taught.room.pupils[BEN].id}/report?lesson={taught.id}"
    )
    assert "Found after another try" in hers.text
    assert [name for name in NAMES if name in hers.text] == [BEN]


def test_a_family_sheet_tells_of_the_ticket_but_not_of_the_warm_up(taught):
    pages = pages_of(taught.teacher.get(f"{taught.room.path}/report/family").content)
    can, _, working = pages[1].words.partition("What they are working on")
    assert str(FIRST.ticket[0].skill) in can
    assert str(FIRST.ticket[1].skill) in working
    assert "No play made with no help" in pages[4].words


@pytest.mark.parametrize(
    ("group", "bens"), [("", FIRST.ticket[1].stage_key), ("harder", "first-pair")]
)
def test_one_tap_opens_a_lesson_in_which_a_group_has_its_own_stage(taught, group, bens):
    sent = {"lesson": taught.id, "ticket": "1.1", "group": group}
    taught._follow(taught.teacher.post(f"{taught.room.path}/report/stages", data=sent))
    taught.order("start")
    for name, key in ((ADA, FIRST.harder.stage_key), (BEN, bens)):
        board = StageBoard.in_lesson(taught.device(name), name)
        assert str(STAGES[key].title) in words_of(board.page)
    taught.order("end")
    stored = taught.room.read(lambda db: lessons.with_id(db, taught.id))
    assert taught.room.pupils[ADA].id not in str(stored.body)


@pytest.mark.parametrize("bad", [{"lesson": ""}, {"lesson": "x"}, {"ticket": "9"}, {"group": "x"}])
def test_a_group_that_is_not_there_opens_no_lesson(teach, bad):
    lesson = teach("1.1:ticket")
    work(lesson.device(ADA), "solve")
    sent = {"lesson": lesson.id, "ticket": "1.1"} | bad
    answer = lesson.teacher.post(f"{lesson.room.path}/report/stages", data=sent)
    assert (answer.status_code, "nobody in it" in answer.text) == (422, True)


def test_marks_follow_work_that_is_moved_or_discarded(taught):
    stretches(taught.room, ADA)[0].send("move", FAY)
    stretches(taught.room, CLEO)[0].send("discard")
    page = report(taught)
    assert marks_on(page) == [[2, 0, 0, 2], [2, 1, 0, 1]]
    assert (groups_on(page)["harder"], groups_on(page)["absent"]) == ([FAY], [ADA, CLEO])


def test_only_the_very_first_answer_to_a_ticket_given_twice_is_the_first_time(teach):
    lesson = teach("1.1:ticket")
    ada = work(lesson.device(ADA), "miss")
    lesson.go_to("1.1:discussion")
    lesson.go_to("1.1:ticket")
    work(ada, "solve", "solve")
    assert marks_on(report(lesson)) == [[0, 1, 0, 0], [1, 0, 0, 0]]
    assert "given more than once" in report(lesson).text


def test_two_on_one_device_each_have_their_own_marks(teach):
    lesson = teach("1.1:ticket")
    both = lesson.device(ADA, BEN)
    first = HandBoard(both).given["name"]
    [second] = {ADA, BEN} - {first}
    work(both, "solve", "solve")
    both.client.post("/me/swap", data={"animal": lesson.room.pupils[second].animal})
    work(both, "miss solve", "miss")
    page = report(lesson)
    assert marks_on(page) == [[1, 1, 0, 0], [1, 0, 1, 0]]
    assert (groups_on(page)["harder"], groups_on(page)["2"]) == ([first], [second])


def test_work_under_a_name_that_was_given_back_is_flagged_and_does_not_go_home(teach):
    lesson = teach("1.1:ticket")
    work(lesson.device(ADA), "solve", "solve").client.post("/me/not-me")
    assert f"a device changed names: {ADA}" in words_of(report(lesson))
    hers = pages_of(lesson.teacher.get(f"{lesson.room.path}/report/family").content)[0].words
    assert str(FIRST.ticket[0].skill) not in hers
    assert "No play made with no help" in hers


def test_a_ticket_that_no_device_answered_makes_no_groups(teach):
    page = report(teach("1.1:ticket"))
    assert "nothing to count" in page.text
    assert groups_on(page) == {}


def test_a_lesson_that_is_carried_on_keeps_the_first_days_plays_and_pupils(teach, server):
    lesson = teach("1.1:warm-up")
    HandBoard(lesson.device(BEN)).solve()
    first_day = lesson.id
    lesson.go_to("1.1:play")
    lesson.order("end")

    def next_day(step):
        server.clock.time += A_DAY
        lesson.open(step=step)
        board = lesson.teacher.get(lesson.board).text
        lesson.go_to("1.1:ticket")
        work(lesson.device(ADA), "solve", "solve")
        lesson.order("end")
        return board, report(lesson)

    board, page = next_day("1.1:discussion")
    assert "From the warm-up" in board
    assert BEN in groups_on(page)["unanswered"]
    assert f"lesson={first_day}" in page.text.split("was carried on")[1].split("</p>")[0]
    board, page = next_day("1.1:discussion")  # It has been finished since, so this is afresh.
    assert "From the warm-up" not in board
    assert BEN in groups_on(page)["absent"]
    assert "was carried on" not in page.text


def test_a_class_that_is_making_tens_is_sent_home_to_make_ten(teach):
    lesson = teach("1.1:warm-up")
    assert str(sheet_of(lesson.room).game.title) == "Make 10"


def check_rows(page):
    rows = re.findall(r'(?s)<tr data-question="\d">(.*?)</tr>', page.text)
    return [cells_of(row) for row in rows]


def cells_of(row):
    cells = re.findall(r"<td>(.*?)</td>", row.replace("<br>", ". "))
    return [re.sub("<.*?>", "", cell) for cell in cells]


def test_checks_compare_only_those_who_took_both(teach):
    lesson = teach("1:before")
    work(lesson.device(ADA), "solve", "miss solve")
    work(lesson.device(BEN), "skip", "solve")
    work(lesson.device(CLEO), "solve", "solve")
    lesson.order("end")
    assert check_rows(report(lesson))[:2] == [["2 of 3. No answer: 1", "–"], ["2 of 3", "–"]]
    lesson.open(step="1:after")
    for name in (ADA, BEN, DEV):
        work(lesson.device(name), "solve", "solve" if name != BEN else "miss")
    page = lesson.teacher.get(f"{lesson.room.path}/report")
    assert check_rows(page)[:3] == [
        ["1 of 2. No answer: 1", "2 of 2"],
        ["1 of 2", "1 of 2"],
        ["0 of 2. No answer: 2"] * 2,
    ]
    [ada] = re.findall(rf'(?s)data-checked="{lesson.room.pupils[ADA].id}"(.*?)</tr>', page.text)
    assert cells_of(ada) == ["1 of 5. No answer: 3", "2 of 5. No answer: 3"]
    assert check_rows(report(lesson)) == check_rows(page)
    assert "Took both checks: 2. Only the one before: 1. Only the one after: 1." in page.text
    assert "do not show what caused" in page.text
    hers = lesson.teacher.get(f"/teach/pupils/{lesson.room.pupils[BEN].id}/report")
    assert check_rows(hers)[:2] == [
        ["No answer", "Found first time"],
        ["Found first time", "Not yet"],
    ]
    rows = rows_of(lesson.teacher.get(f"{lesson.room.path}/report/checks.csv"))
    columns = ("Took both", "Found first time before", "Found first time after")
    first = {row["Pupil"]: [*map(row.get, columns)] for row in rows if row["Question"] == "1"}
    assert [first[name] for name in (BEN, CLEO, FAY)] == [
        ["yes", "0", "1"],
        ["no", "1", ""],
        ["no", "", ""],
    ]


def test_a_turn_says_which_question_it_answers_and_whether_it_was_missed():
    for quiz in QUIZZES.values():
        places = [quiz.place_of(hand.view.position()) for hand in quiz.hands]
        assert places == [*range(len(quiz.questions))]
        # A wrong "No way" is not stored, so a steal could pass for right first time.
        assert "steal" not in [question.hand.kind for question in quiz.questions]


def test_a_filled_gap_is_not_drawn_for_her_family_as_her_own_play(teach):
    lesson = teach("1.1:ticket")
    work(lesson.device(ADA), "skip", "solve")
    work(lesson.device(BEN), "solve", "skip")
    ada, ben, *_ = pages_of(lesson.teacher.get(f"{lesson.room.path}/report/family").content)
    assert "No play made with no help is saved yet" in ada.words
    assert "in a puzzle" in ben.words


def test_a_teacher_reads_a_cross_sum_in_words(teach):
    lesson = teach("3.5:ticket")
    device = lesson.device(ADA)
    for text in ("cs(7 * 5) + 8", "cs(5 * 7) + 8"):
        assert not HandBoard(device).answer(text)["right"]
    board = lesson.teacher.get(lesson.board).text
    assert "cs(" not in board
    assert "cross sum of (7 × 5) + 8" in board
    give(lesson.room, BEN, [played("cs(4 + 8) * 3", wrong=("cs(3 * 8) + 4",))] * 2)
    page = lesson.teacher.get(f"{lesson.room.path}/report").text
    assert "cross sum of (3 × 8) + 4" in page


def test_skipping_the_last_check_of_a_unit_names_the_next_unit(teach):
    lesson = teach("1.5:ticket")
    lesson.order("end")
    assert "Skip to the check for unit 2" in lesson.teacher.get(f"{lesson.room.path}/lesson").text


def test_what_a_question_showed_is_not_also_being_worked_on_and_sets_the_home_game(teach):
    lesson = teach("1.2:ticket")
    give(lesson.room, ADA, [played("(8 + 5) - 4")])
    work(lesson.device(ADA), "solve")
    sheet = sheet_of(lesson.room)
    assert said(sheet.can) == ["Add two cards that go past 10"]
    assert "Add past 10" not in said(sheet.working)
    assert str(sheet.game.title) == "Make 10"
