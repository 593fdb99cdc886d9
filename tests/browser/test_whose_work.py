"""A child sees whose work a screen keeps, and a page keeps to the child that it shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE
from tests.classes import Classroom
from tests.lessons import OpenLesson

ADA, BEN = "Ada-Wilhelmina Lo.", "Ben K."


def test_a_late_child_gives_back_a_name_and_the_teacher_moves_the_work(server, new_player, axe):
    room = Classroom(server, [ADA, BEN])
    with OpenLesson(room) as lesson:
        lesson.order("start")
        child, teacher = new_player(PHONE), room.sign_in(new_player())
        for each, path in ((child, lesson.page), (teacher, lesson.board)):
            each.expects_network_errors = True  # A page that is moved on may still be asking.
            each.page.goto(each.url + path)
        child.tap(ADA)
        child.tap("Draw")
        expect(child.news).to_contain_text("You")
        check_fit(child, (LAPTOP, PHONE))
        child.tap(f"{ADA} That is not me")
        assert axe(child.page) == []
        child.tap("That is not me", "#whose")
        child.tap(BEN)
        expect(child.button(f"{BEN} That is not me")).to_be_visible()

        teacher.page.get_by_role("link", name="Check the work").click()
        expect(teacher.page.get_by_label("Who did it?")).to_have_value(room.pupils[BEN].id)
        check_fit(teacher, (PHONE, LAPTOP), may_scroll=True)
        teacher.tap("Move the work")
        expect(teacher.page.get_by_text(f"The work now belongs to {BEN}")).to_be_visible()
        assert [len(room.turns_of(room.pupils[name].id)) for name in (ADA, BEN)] == [0, 1]


@pytest.mark.both_hosts
@pytest.mark.journey
def test_frogs_pages_stay_frogs_once_pig_is_chosen_in_another_tab(player):
    def choose(one, animal):
        one.page.goto(one.url)
        one.press(one.page.locator("header a.learner"))
        one.tap(animal)
        expect(one.page.locator("header a.learner")).to_have_text(animal)

    page = player.page
    choose(player, "Frog")
    player.for_grown_ups("My progress")
    expect(page.get_by_role("heading", name="Frog")).to_be_visible()
    choose(type(player)(page.context.new_page(), player.url), "Pig")
    player.press(page.get_by_role("link", name="Do some puzzles"))
    player.press(page.get_by_role("button", name="Get 9"))
    expect(player.button("Frog That is not me")).to_be_visible()
    page.reload()
    player.tap("Frog That is not me")
    player.press(page.get_by_role("link", name="That is not me"))
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()
