"""A teacher sets a stage, and two pupils who share a tablet play it."""

from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import TABLET
from tests.browser.rounds import finish, go_on, settled, solve
from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson

ADA, BEN = NAMES[:2]


def test_two_pupils_take_turns_at_the_stage_that_their_teacher_chose(server, new_player, axe):
    room = Classroom(server)
    teacher, pupils = room.sign_in(new_player()), new_player(TABLET)
    teacher.expects_network_errors = pupils.expects_network_errors = True
    with OpenLesson(room) as lesson:
        pupils.page.goto(server.url + lesson.page)
        pupils.post(lesson.page, [("pupil", room.pupils[name].id) for name in (ADA, BEN)])
    teacher.page.goto(f"{server.url}{room.path}/lesson")
    teacher.page.get_by_role("radio", name="Stage of the trail").check()
    expect(teacher.page.get_by_text("Game and grade")).to_be_hidden()
    teacher.page.get_by_text("The Meadow").click()
    teacher.page.get_by_role("radio", name="Plus and minus").check()
    assert axe(teacher.page) == []
    teacher.tap("Open the lesson")
    teacher.tap("Start")

    settled(pupils)
    expect(pupils.page.get_by_role("heading", level=1)).to_have_text("Plus and minus")
    whose, swap = pupils.page.locator(".names-here"), pupils.page.locator('#board [name="animal"]')
    first = whose.inner_text()
    check_fit(pupils)
    solve(pupils)
    go_on(pupils)
    teacher.tap("Pause all")
    expect(pupils.page.locator("#paused")).to_be_visible()
    teacher.tap("Resume")
    expect(pupils.page.locator("#paused")).to_be_hidden()
    finish(pupils)
    expect(teacher.page.locator('[data-status="finished"]')).to_contain_text(first)
    assert axe(pupils.page) == []

    pupils.press(swap)
    expect(whose).to_have_text(BEN if first == ADA else ADA)
    expect(pupils.page.get_by_role("img", name="Puzzle 1 of 7")).to_be_visible()
