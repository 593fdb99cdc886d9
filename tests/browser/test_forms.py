"""Nothing that was typed is lost, or done twice: by a double tap, an outage or a change of page."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import deal_zero_sum
from tests.browser.player import PHONE
from tests.classes import Classroom
from tests.clients import eventually
from tests.lessons import OpenLesson
from tests.servers import ThreadServer
from zeronine.tables import directing

TWICE = "button => { button.click(); button.click() }"
COUNT_SENDINGS = """addEventListener("submit", (event) => {
    if (!event.defaultPrevented) sessionStorage.sent = Number(sessionStorage.sent ?? 0) + 1;
})"""


def visit(player, path):
    player.expects_network_errors = True
    player.page.goto(player.url + path)
    return player.page


def unreachable(page):
    return page.get_by_role("alert").filter(has_text="Wait a moment, then try that again")


def test_forms_and_links_keep_their_page_while_the_server_is_down(new_player, server, tmp_path):
    room, child, teacher, planner = Classroom(server), new_player(), new_player(), new_player()
    child.expects_network_errors = True
    deal_zero_sum(child, server)
    finished = child.table_id
    server.run(server.site.tables.change(finished, directing.end))
    with OpenLesson(room) as lesson:
        lesson.device("Ada L.", "Ben K.")
        lesson.order("start")
    visit(room.sign_in(teacher), lesson.board)
    visit(room.sign_in(planner), "/teach").get_by_label("Class name").fill("Room 9")
    taps = {child: "Play again", teacher: "Pause all", planner: "Make the class"}
    expect(child.button("Play again")).to_be_visible()

    server.stop()
    for player, name in taps.items():
        player.wait(1)
        player.tap(name)
        expect(unreachable(player.page)).to_be_in_viewport()
    with planner.page.expect_event("requestfailed"):
        planner.page.get_by_role("link", name="My account").click()
    expect(unreachable(planner.page)).to_be_visible()

    with ThreadServer.on_sqlite(tmp_path, port=server.port):
        eventually(lambda: planner.wait(3) or not unreachable(planner.page).count())
        for player, name in taps.items():
            player.tap(name)
        child.page.wait_for_url(lambda url: finished not in url)
        expect(teacher.button("Resume")).to_be_visible()
        expect(planner.page.get_by_role("heading", name="Room 9")).to_be_visible()


@pytest.mark.parametrize("seconds", [0, 1], ids=["at once", "after asking the server"])
def test_a_double_tap_sends_a_form_once(player, seconds):
    page = visit(player, "/lab/zero-sum")
    page.evaluate(COUNT_SENDINGS)
    player.wait(seconds)
    player.button("Compare").evaluate(TWICE)
    expect(page.get_by_role("columnheader")).to_have_count(3)
    assert page.evaluate("sessionStorage.sent") == "1"


@pytest.mark.both_hosts
def test_the_second_half_of_a_double_tap_does_nothing_on_the_next_page(player):
    page = visit(player, "/cards/get9")
    card = page.locator('[data-piece="7"]')
    card.dispatch_event("click", {"detail": 2})
    card.dblclick()
    expect(page.locator('[name="hand"]')).to_have_value("7  7")


def test_a_download_can_be_had_again(player):
    page = visit(player, "/print/zero-sum/kit")
    page.evaluate(COUNT_SENDINGS)
    for sent in ("1", "2"):
        with page.expect_download():
            player.button("Get the PDF").evaluate(TWICE)
        assert page.evaluate("sessionStorage.sent") == sent
        player.wait(1)


def test_a_form_that_back_brings_back_makes_a_new_game(player):
    page = visit(player, "/new/zero-sum")
    addresses = set()
    for _ in range(2):
        player.tap("Play")
        page.wait_for_url("**/t/*")
        addresses.add(page.url)
        page.go_back()
    assert len(addresses) == 2


def test_staying_for_unsaved_ticks_leaves_them_able_to_be_saved(player, server):
    room = Classroom(server)
    page = visit(room.sign_in(player), f"{room.path}/pupils")
    page.locator("#saved tbody [type=checkbox]").last.check()
    page.get_by_label("Add a pupil").fill("Hal Ito")
    with page.expect_event("dialog") as asked:
        player.button("Add").evaluate("button => void setTimeout(() => button.click())")
        page.once("dialog", lambda dialog: dialog.dismiss())
        player.wait(0.01)
    assert asked.value.type == "beforeunload"
    page.locator("#saved button").last.click()
    page.wait_for_url("**/pupils?done=settings")


@pytest.mark.both_hosts
def test_a_refusal_is_in_view_and_a_change_of_language_keeps_the_answers(new_player):
    player = new_player(PHONE)
    page = visit(player, "/print/get9/worksheet")
    page.get_by_text("Names and seed").click()
    page.locator('[name="names"]').fill("Ada\nBen")
    page.get_by_role("radio", name="Black and white").check()
    page.locator('[name="seed"]').fill("seven")
    page.locator('[name="seed"]').blur()
    reason = page.get_by_role("alert")
    expect(reason).to_be_in_viewport()
    player.press(page.locator('[value="pdf"]'))
    expect(reason).to_be_focused()
    expect(reason).to_be_in_viewport(ratio=1)

    player.tap("Español")
    expect(reason).to_contain_text("número entero")
    expect(page.locator('[name="names"]')).to_be_visible()
    expect(page.locator('[name="names"]')).to_have_value("Ada\nBen")
    expect(page.locator('[name="ink"][value="black"]')).to_be_checked()
    assert page.evaluate("sessionStorage.length") == 0


def test_a_password_is_not_carried_to_another_language(player):
    page = visit(player, "/teach/sign-up")
    page.get_by_label("Your name").fill("Ms Rivera")
    page.get_by_label("Password").fill("three unrelated words")
    player.tap("Show")
    player.tap("Español")
    expect(page.get_by_label("Contraseña")).to_have_value("")
    expect(page.locator('[name="name"]')).to_have_value("Ms Rivera")


@pytest.mark.both_hosts
@pytest.mark.journey
def test_back_and_another_language_find_a_form_as_it_was_left(player):
    page = visit(player, "/cards/get9")
    page.locator('[name="hand"]').fill("6 3 4")
    page.locator('[name="dice"]').fill("+")
    player.tap("Help me")
    expect(player.prompt).to_be_visible()
    page.go_back()
    expect(page.locator('[name="hand"]')).to_have_value("6 3 4")

    player.set_up("Get 9", ["person", "hard", "easy"])
    third = page.locator('[name="seat"]').nth(2)
    player.press(page.get_by_role("link", name="How to play"))
    expect(third).to_have_count(0)
    page.go_back()
    player.tap("Español")
    expect(player.button("English")).to_be_visible()
    expect(page.locator(".seat").nth(2)).to_contain_text("Ratón")
    expect(third).to_have_value("easy")


@pytest.mark.both_hosts
def test_beginner_has_one_die_again_after_a_game_at_advanced(player):
    player.begin("Get 9", level="advanced")
    player.set_up("Get 9", level="beginner")
    expect(player.page.locator('[name="dice"][value="1"]')).to_be_checked()


@pytest.mark.both_hosts
def test_a_slow_double_tap_puts_away_one_game_which_can_be_brought_back(player, server):
    for _ in range(2):
        deal_zero_sum(player, server)
    page = visit(player, "/")
    player.press(player.button("Put away").first)
    expect(page.get_by_role("link", name="Zero-Sum is put away")).to_be_visible()
    page.wait_for_load_state()
    player.press(page.locator(".continue button").first)
    player.wait(1)
    expect(page.locator(".continue button")).to_have_text(["Bring back", "Put away"])
    player.tap("Bring back")
    expect(page.locator(".continue button")).to_have_text(["Put away", "Put away"])


def test_a_board_stops_saying_offline_once_the_server_is_back(player, server, tmp_path):
    player.expects_network_errors = True
    visit(player, "/cards/get9/help?hand=6+3&dice=%2B")
    server.stop()
    player.tap("Hint")
    expect(player.prompt).to_contain_text("You are offline")
    with ThreadServer.on_sqlite(tmp_path, port=server.port):
        eventually(lambda: player.wait(3) or "back online" in player.prompt.inner_text())
        assert "2 cards" in player.hint()
