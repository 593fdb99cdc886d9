"""Setting the server's clock, either way, changes nothing in a lesson."""

import pytest

from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson
from tests.servers import ThreadServer
from tests.stacking import Clock
from zeronine.classroom.lessons.attendance import WAITED_FOR_SECONDS
from zeronine.classroom.lessons.forgotten import LESSON_HOURS, PRESENCE_CHECK_SECONDS
from zeronine.classroom.lessons.tiles import IDLE_SECONDS
from zeronine.classroom.presence import GRACE_SECONDS
from zeronine.store import lessons

ADA, BEN = NAMES[:2]
A_DAY = 24 * 3600

either_way = pytest.mark.parametrize("jump", [A_DAY, -A_DAY])


def let_pass(seconds, lesson, awake):
    for _ in range(int(seconds // 4)):
        lesson.room.server.clock.time += 4
        for device in awake:
            device.client.get(f"{lesson.page}/orders")
        for server in (lesson.pupils_server, lesson.room.server):
            server.run(server.site.school.lessons.room(lesson.id))  # Keeps it in memory.
            server.run(server.site.school.attendance.update())


@either_way
def test_a_jump_marks_nobody_offline(open_lesson_on_servers, jump):
    lesson = open_lesson_on_servers()
    let_pass(4, lesson, [lesson.device(ADA)])
    server = lesson.room.server
    server.clock.jump(jump)
    server.run(server.site.school.attendance.update())
    assert lesson.statuses() == {ADA: "waiting"}


@either_way
def test_a_bot_stands_in_after_the_usual_wait_despite_a_jump(open_lesson_on_servers, jump):
    lesson = open_lesson_on_servers()
    ada, ben = lesson.device(ADA), lesson.device(BEN)
    lesson.order("start")
    let_pass(4, lesson, [ada, ben])
    lesson.room.server.clock.jump(jump)
    let_pass(WAITED_FOR_SECONDS, lesson, [ben])
    member_id = lesson.room.pupils[ADA].id
    assert lesson.statuses()[ADA] == "offline"
    assert not lesson.state.members[member_id].away
    let_pass(2 * GRACE_SECONDS, lesson, [ben])
    assert [pupil for pupil, member in lesson.state.members.items() if member.away] == [member_id]


@either_way
@pytest.mark.parametrize("board_was_open", [True, False])
def test_a_pupil_at_puzzles_is_idle_only_once_time_has_passed(open_lesson, jump, board_was_open):
    lesson = open_lesson(kind="puzzles")
    ada = lesson.device(ADA)
    lesson.order("start")
    ada.page()
    if board_was_open:
        lesson.statuses()
    lesson.room.server.clock.jump(jump)
    assert lesson.statuses() == {ADA: "working"}
    let_pass(IDLE_SECONDS, lesson, [ada])
    assert lesson.statuses() == {ADA: "idle"}


@either_way
def test_a_lesson_ends_by_itself_when_the_hours_have_really_passed(open_lesson, jump):
    lesson = open_lesson()
    server = lesson.room.server
    server.clock.jump(jump)
    for seconds, stage in [(0, "gathering"), (LESSON_HOURS * 3600 + 1, "ended")]:
        server.clock.time += seconds
        server.run(server.site.school.attendance.end_forgotten_lessons())
        assert lesson.state.stage == stage


@pytest.mark.parametrize(("in_use", "stage"), [(True, "gathering"), (False, "ended")])
def test_a_lesson_that_looks_old_at_a_start_ends_only_if_nobody_comes(tmp_path, in_use, stage):
    with ThreadServer.on_sqlite(tmp_path) as first:
        lesson = OpenLesson(Classroom(first))
        ada = lesson.device(ADA)
    (clock := Clock()).jump(A_DAY)
    with ThreadServer.on_sqlite(tmp_path, port=first.port, clock=clock) as server, lesson:
        lesson.room.server = lesson.pupils_server = server
        server.run(server.site.school.attendance.end_forgotten_lessons())
        let_pass(PRESENCE_CHECK_SECONDS + 4, lesson, [ada] if in_use else [])
        server.run(server.site.school.attendance.end_forgotten_lessons())
        assert lesson.state.stage == stage


def test_a_lessons_stamp_never_goes_backwards(open_lesson):
    lesson = open_lesson()
    before = lesson.room.read(lambda db: lessons.with_id(db, lesson.id))
    lesson.room.server.clock.jump(-A_DAY)
    lesson.device(ADA)
    after = lesson.room.read(lambda db: lessons.with_id(db, lesson.id))
    assert after.version > before.version
    assert after.touched_at == before.touched_at
