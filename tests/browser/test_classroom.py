"""The pages of a lesson, beyond the one journey in test_a_whole_lesson.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE, TABLET
from tests.classes import NAMES, Classroom
from tests.clients import eventually
from tests.lessons import OpenLesson
from zeronine.store.pupils import Settings
from zeronine.web.address import Address

ADA, BEN, CLEO, DEV = NAMES[:4]


@pytest.fixture
def room(server):
    server.site.address = Address(public_url=server.url)
    return Classroom(server, settings={CLEO: Settings(3, ("read", "side"))})


def visit(player, path):
    player.expects_network_errors = True  # A page that is moved on may still be asking.
    player.page.goto(player.url + path)
    return player


def heading(player, name):
    return player.page.get_by_role("heading", name=name)


def test_every_page_of_a_lesson_is_accessible_and_fits(room, new_player, axe):
    def check(player, *, may_scroll=True):
        assert axe(player.page) == []
        check_fit(player, (PHONE, LAPTOP), may_scroll=may_scroll)

    teacher = visit(room.sign_in(new_player()), room.path)
    teacher.page.get_by_role("radio", name="I choose").check()
    teacher.page.get_by_text("Change the rules").click()
    assert axe(teacher.page) == []
    with OpenLesson(room) as lesson:
        pupil = visit(new_player(TABLET), lesson.page)
        check(pupil)
        pupil.tap(ADA)
        check(pupil)
        ben = lesson.device(BEN)
        check(visit(teacher, f"{lesson.board}/projector"))
        teacher.tap("Start")
        pupil.page.wait_for_url("**/t/*")
        check(pupil, may_scroll=False)
        check(teacher)
        lesson.device(BEN)
        for text in ("1", "2"):
            ben.send("play", text=text)
        check(visit(teacher, lesson.board))
        teacher.page.get_by_role("link", name="Look in").click()
        expect(teacher.page.locator(".players")).to_contain_text(ADA)
        check(teacher, may_scroll=False)
        lesson.order("pause")
        expect(pupil.page.get_by_role("alertdialog")).to_be_focused()
        assert axe(pupil.page) == []
        lesson.order("end")
        expect(heading(pupil, "end of the lesson")).to_be_visible()
        check(pupil)
    visit(pupil, f"/s/{room.station}").tap(ADA)
    expect(heading(pupil, f"Hello, {ADA}")).to_be_visible()
    check(pupil)


def test_changing_a_rule_on_the_form_plays_by_the_teachers_own_rules(room, player):
    teacher = visit(room.sign_in(player), room.path)
    teacher.page.get_by_text("Change the rules").click()
    teacher.page.get_by_role("radio", name="As published").check()
    teacher.tap("Open the lesson")
    teacher.page.wait_for_url("**/lessons/*")
    (stored,) = room.server.site.school.lessons.rooms.values()
    assert stored.lesson.plan.rules["faces"] == ["++--?_"]


def test_a_lesson_steals_in_turn_unless_the_teacher_chooses_a_race(room, player):
    page = visit(room.sign_in(player), room.path).page
    page.get_by_text("Change the rules").click()
    ways = page.locator('[name="steals"]')
    chosen = ways.evaluate_all("ways => ways.map(way => [way.value, way.checked])")
    assert chosen == [["in-turn", True], ["race", False]]


def test_two_children_share_a_tablet_and_go_by_their_names(room, player):
    with OpenLesson(room) as lesson:
        visit(player, lesson.page).page.get_by_role("link", name="Two of us").click()
        player.tap(ADA)
        player.tap(BEN)
        expect(heading(player, "You are in!")).to_be_visible()
        lesson.order("start")
        expect(player.page.locator(".players .name")).to_have_count(2)
        assert sorted(player.page.locator(".players .name").all_inner_texts()) == [ADA, BEN]
        player.play_to_the_end()
        finished = player.page.url
        player.tap("Play again")
        expect(player.page).not_to_have_url(finished)
        expect(player.button("Show my cards")).to_be_visible()


def test_a_latecomers_name_appears_without_disturbing_the_one_who_is_thinking(room, player):
    with OpenLesson(room) as lesson:
        lesson.order("start")
        visit(player, lesson.page).tap(ADA)
        player.page.locator(".hand .card").first.click()
        lesson.device(BEN)
        expect(player.page.locator(".players .name")).to_have_text(["You", BEN])
        expect(player.chosen).to_have_count(1)


def test_a_new_name_reaches_an_open_board(room, player):
    room.server.site.long_poll_seconds = 0.2
    with OpenLesson(room) as lesson:
        lesson.device(BEN)
        visit(player, lesson.page).tap(ADA)
        lesson.order("start")
        expect(player.page.locator("#board")).to_contain_text(BEN)
        lesson.teacher.post(f"/teach/pupils/{room.pupils[BEN].id}/name", data={"name": "Benji"})
        expect(player.page.locator("#board")).to_contain_text("Benji")


def test_supports_come_with_a_pupil_and_do_not_stay_on_the_tablet(room, player):
    speaker = player.page.get_by_role("button", name="Read to me").first
    for name, is_supported in ((CLEO, True), (ADA, False)):
        visit(player, f"/s/{room.station}").tap(name)
        player.page.get_by_role("button", name="Get 9 Throw").click()
        expect(player.button("Throw")).to_be_visible()
        expect(speaker).to_have_attribute("aria-pressed", str(is_supported).lower())
        expect(player.page.locator("#side")).to_be_visible(visible=is_supported)
        player.page.get_by_role("link", name="Home").click()
        player.tap("Done")
        expect(heading(player, "Tap your name")).to_be_visible()


def test_the_class_sends_in_plays_and_the_teacher_taps_one(room, new_player, axe):
    room.server.rng.top_cards = [8, -6, 3, 2, 10, 10, 9, 9, -2, 7, 1, -9]
    with OpenLesson(room, kind="together") as lesson:
        projector = visit(room.sign_in(new_player()), f"{lesson.board}/projector")
        pupil = visit(new_player(TABLET), lesson.page)
        pupil.tap(ADA)
        pupil.pick_zero_sum(-2, [8, -6])
        pupil.tap("Send it")
        expect(pupil.prompt).to_contain_text("it is sent")
        lesson.device(BEN).send("play", text="2 - 2")
        expect(heading(projector, "2 of 2 have answered")).to_be_visible()
        expect(projector.button("8 − 6 − 2 = 0")).to_be_hidden()
        projector.page.get_by_text("Show the answers").click()
        assert axe(projector.page) == axe(pupil.page) == []
        projector.tap("8 − 6 − 2 = 0")
        projector.tap("No, play it")  # The coach sees a bigger one.
        for player in (projector, pupil):
            expect(player.page.locator(".players .score")).to_have_text(["3", "0"])
        expect(projector.page.get_by_text("Show the answers")).to_be_hidden()


def test_show_me_is_not_being_stuck(room, player):
    with OpenLesson(room) as lesson:
        pupil = visit(player, lesson.page)
        pupil.tap(ADA)
        expect(heading(pupil, "You are in!")).to_be_visible()
        lesson.order("start")
        pupil.tap("Show me")
        eventually(lambda: "Being shown how to play" in lesson.teacher.get(lesson.board).text)
        assert lesson.statuses() == {ADA: "working"}


def test_a_puzzle_set_with_hints_off_has_no_hint_button(room, player):
    with OpenLesson(room, kind="puzzles", coach=None) as lesson:
        lesson.order("start")
        pupil = visit(player, lesson.page)
        pupil.tap(ADA)
        expect(pupil.button("Skip")).to_be_visible()
        expect(pupil.button("Hint")).to_have_count(0)


def test_the_link_is_copied_for_google_classroom(room, new_player):
    with OpenLesson(room) as lesson:
        teacher = new_player(permissions=["clipboard-read"])
        visit(room.sign_in(teacher), lesson.board).tap("Copy link")
        assert teacher.page.evaluate("navigator.clipboard.readText()") == teacher.url + lesson.page


def test_a_right_to_left_name_does_not_reorder_the_words_around_it(server, player):
    noor = "نور ح."
    room = Classroom(server, [ADA, noor])
    visit(player, f"/s/{room.station}").tap(noor)
    assert f"Hello, \u2068{noor}\u2069" in player.page.locator("h1").text_content()
    with OpenLesson(room) as lesson:
        lesson.device(noor)
        lesson.order("start")
        visit(player, lesson.page).tap(ADA)
        expect(player.page.locator(".players .name")).to_have_count(2)
        assert f"\u2068{noor}\u2069" in player.page.locator(".players .name").all_text_contents()


def test_a_waiting_pupil_is_told_when_the_device_is_offline(room, new_player):
    with OpenLesson(room) as lesson:
        pupil = visit(new_player(), lesson.page)
        page = pupil.page
        page.route("**/orders*", lambda route: route.abort())
        pupil.tap(ADA)
        page.wait_for_selector("#lost", state="attached")

        def notice_after_a_while():
            page.clock.run_for(5000)
            return page.get_by_role("alert").is_visible()

        eventually(notice_after_a_while)
        page.unroute("**/orders*")
        eventually(lambda: not notice_after_a_while())


def test_the_pupils_table_fits_a_tablet_on_its_side(room, new_player):
    teacher = visit(room.sign_in(new_player({"width": 1024, "height": 768})), f"{room.path}/pupils")
    table = teacher.page.locator("#saved .scrolls")
    assert table.evaluate("(box) => box.scrollWidth - box.clientWidth") == 0


def test_start_and_the_supports_are_in_sight_with_a_class_of_thirty(server, new_player):
    server.site.address = Address(public_url=server.url)
    names = [f"Maximiliana {number}" for number in range(30)]
    room = Classroom(server, names)
    teacher = room.sign_in(new_player({"width": 1280, "height": 800}))
    page = visit(teacher, f"{room.path}/lesson").page
    supports = page.get_by_role("group", name="Supports for everyone").bounding_box()
    assert (
        teacher.button("Open the lesson").bounding_box()["y"] > supports["y"] + supports["height"]
    )
    with OpenLesson(room) as lesson:
        for name in names:
            lesson.device(name)
        visit(teacher, f"{lesson.board}/projector")
        for each in (teacher.button("Start"), page.locator(".crowd li").last):
            expect(each).to_be_in_viewport(ratio=1)
