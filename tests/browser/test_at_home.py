"""A child alone, and a parent with two children."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import TWO, deal_zero_sum, stored_plays, throw_get9
from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE, TABLET
from tests.classes import Classroom
from tests.servers import ThreadServer
from zeronine.store import cards
from zeronine.store.pupils import Settings
from zeronine.tables.seats import holder_of

pytestmark = pytest.mark.both_hosts

CAN_GROW = [2, 8, -6, 9, 1, 1, 3, 3, -2, 7, 7, 10]


def visit(player, path):
    player.page.goto(player.url + path)
    return player.page


def remember(player, *animals):
    for animal in animals:
        player.post("/who", [("animal", animal)])


def print_a_card(server):
    """For a pupil in grade 4, whose animal is not one of those that a home is offered."""
    names = [f"Pupil {letter}." for letter in "ABCDEFGHIJKLMN"] + ["Ada L."]
    room = Classroom(server, names, {"Ada L.": Settings(grade=4)})
    ada = room.pupils["Ada L."]
    room.write(lambda db: cards.add(db, ada.id, holder_of("adas"), server.clock.now()))
    return "/card/adas", ada


def test_the_home_page_shows_a_childs_things_before_the_grown_ups(player, server, axe):
    page = visit(player, "/")
    hers = page.locator(":is(.ways, .tiles) a")
    joining = ["Join"] if isinstance(server, ThreadServer) else []
    names = ["The trail", "Up next", "Zero-Sum", "Get 9", "Puzzles", "Today’s puzzle", "My album"]
    expect(hers).to_contain_text([*names, *joining])
    theirs = page.get_by_role("navigation", name="For grown-ups").get_by_role("link")
    expect(theirs).to_have_count(0)
    page.get_by_text("For grown-ups").click()
    assert hers.count() + theirs.count() == page.locator("main a").count()
    for size in (LAPTOP, TABLET, PHONE):
        page.set_viewport_size(size)
        expect(hers.last).to_be_in_viewport(ratio=1)
        assert hers.last.bounding_box()["y"] < theirs.first.bounding_box()["y"]
    assert axe(page) == []


def test_a_reload_shows_the_same_hint_and_the_ladder_goes_on_from_it(player, server):
    deal_zero_sum(player, server)
    third = [player.hint() for _ in range(3)][-1]
    player.page.reload()
    expect(player.prompt).to_have_text(third)
    expect(player.page.locator(".lit")).to_have_count(1)
    assert "in the box?" in player.hint()
    expect(player.tray.locator(".gap.asked")).to_be_visible()


def test_a_reloaded_hint_waits_until_the_hand_is_uncovered(player, server):
    deal_zero_sum(player, server, TWO)
    player.uncover()
    third = [player.hint() for _ in range(3)][-1]
    with player.answered("hint"):
        player.page.reload()
    expect(player.page.locator("#board:not([data-asking]) .prompt")).to_contain_text("look away")
    expect(player.page.locator(".lit")).to_have_count(0)
    player.uncover()
    expect(player.prompt).to_have_text(third)


@pytest.mark.journey
def test_a_puzzle_keeps_its_hint_through_a_reload(player):
    remember(player, "bear")
    page = visit(player, "/puzzles/get9")
    second = [player.hint() for _ in range(2)][-1]
    page.reload()
    expect(player.prompt).to_have_text(second)


@pytest.mark.parametrize("has_sockets", [True, False])
def test_a_second_tab_is_told_of_the_coachs_question(player, server, has_sockets):
    if isinstance(server, ThreadServer):
        server.site.long_poll_seconds = 600
    deal_zero_sum(player, server, cards=CAN_GROW)
    other = player.page.context.new_page()
    if not has_sockets:
        other.add_init_script("delete window.WebSocket")
    other.goto(player.page.url)
    expect(other.locator(".prompt")).to_be_visible()
    player.pick_zero_sum(-2, [2])
    player.tap("Play it")
    expect(other.locator(".prompt")).to_contain_text("Can you use more cards?")
    player.then_wait(other.get_by_role("button", name="No, play it").click)
    assert stored_plays(player, server)[0] == "[-2] +2"


def test_a_phone_plays_a_whole_turn_with_the_chart_open(new_player, server, axe):
    player = new_player(PHONE)
    throw_get9(player, server)
    player.tap("Times chart")
    player.pick_step(6, "+", 3)
    expect(player.page.locator(".chart")).to_be_in_viewport(ratio=1)
    check_fit(player, [PHONE])
    assert axe(player.page) == []
    player.submit()
    player.tap("Times chart")
    expect(player.page.locator(".players")).to_be_visible()


def test_a_puzzle_fits_a_phone_with_the_chart_open(new_player):
    player = new_player(PHONE)
    remember(player, "bear")
    visit(player, "/puzzles/get9")
    expect(player.prompt).to_be_visible()
    player.tap("Number chart")
    check_fit(player, [PHONE])


@pytest.mark.server_only
def test_a_board_whose_scripts_do_not_come_says_so_and_can_be_tried_again(player, server, axe):
    deal_zero_sum(player, server)
    page, player.expects_network_errors = player.page, True
    page.route("**/site.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("Getting the cards ready")).to_be_visible()
    page.evaluate("document.getAnimations().forEach(wait => wait.currentTime = 0)")
    expect(page.get_by_text("Check the Wi-Fi")).to_be_hidden()
    page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    expect(page.get_by_text("Check the Wi-Fi")).to_be_visible()
    assert axe(page) == []
    page.unroute("**/site.js")
    page.get_by_role("link", name="Try again").click()
    expect(player.prompt).to_be_visible()
    expect(page.locator(".loading")).to_have_count(0)


@pytest.mark.server_only
def test_a_pupil_at_home_is_shown_by_name_and_starts_at_their_saved_level(player, server):
    card, ada = print_a_card(server)
    page = visit(player, card)
    player.tap("That’s me!")
    page.wait_for_url("**/me")
    visit(player, "/new/get9")
    expect(page.locator(".seat").first).to_contain_text("Ada L.")
    assert page.locator(".portrait use").first.get_attribute("href").endswith(f"#{ada.animal}")
    player.tap("Play")
    page.wait_for_url("**/t/*")
    rules = player.view()["rules"]
    assert (rules["level"], rules["dice"]) == ("intermediate", 2)
    visit(player, "/puzzles")
    expect(page.get_by_label("Intermediate")).to_be_checked()
    visit(player, "/puzzles/get9")
    expect(page.locator(".whose-work")).to_contain_text("Ada L.")


@pytest.mark.server_only
def test_the_wrong_card_can_be_put_down(player, server):
    page = visit(player, print_a_card(server)[0])
    page.get_by_role("link", name="That is not me").click()
    expect(page.get_by_role("link", name="Remember me")).to_be_visible()


def test_a_game_begun_without_an_animal_says_that_it_is_not_in_her_progress(player, server):
    deal_zero_sum(player, server)
    remember(player, "fox")
    expect(player.page.get_by_role("link", name="Continue")).to_contain_text("not in your progress")
    deal_zero_sum(player, server, ("fox", "greedy"))
    expect(visit(player, "/").get_by_text("not in your progress")).to_have_count(1)


def test_adding_a_person_seats_the_other_child_first(player):
    remember(player, "frog", "bear")
    page = visit(player, "/new/zero-sum")
    for _ in range(2):
        player.tap("Add a person")
    seated = page.locator(".seat .called")
    expect(seated).to_have_text(["Bear", "Owl Plays like you", "Frog", "Fox Visitor"])


@pytest.mark.server_only
def test_one_tap_teams_up_two_children_and_the_lobby_shows_both(new_player):
    player, friend = new_player(PHONE), new_player()
    remember(player, "frog", "bear")
    page = visit(player, "/new/get9")
    player.seat(1, "guest")
    for name in ("Team up", "Play"):
        player.tap(name)
    expect(page.locator(".places li").first).to_contain_text("Bear and Frog")
    expect(page.locator(".code")).to_be_in_viewport(ratio=1)
    friend.page.goto(page.url)
    friend.tap("Sit down")
    expect(player.button("Start")).to_be_in_viewport()


def test_a_child_with_no_animal_is_led_on_to_puzzles(new_player):
    player = new_player(PHONE)
    page = visit(player, "/progress")
    expect(player.button("Play without an animal")).to_have_count(0)
    player.tap("Bear")
    expect(page.get_by_role("link", name="Do some puzzles")).to_be_in_viewport(ratio=1)


def test_the_rules_for_real_cards_are_folded_away_until_one_is_changed(player):
    page = visit(player, "/cards/get9")
    expect(page.get_by_text("Cross sums")).to_be_hidden()
    visit(player, "/cards/get9?level=advanced")
    expect(page.get_by_text("Cross sums")).to_be_visible()


BAR_MISFITS = """async () => {
    await document.fonts.ready;
    const parts = [...document.querySelectorAll(".bar :is(.title, .button):not(.unseen)")];
    let edge = 0;
    // Where a child's name takes its place, the title is only for screen readers.
    return parts.filter(part => getComputedStyle(part).clipPath === "none").filter(part => {
        const { left, right, width } = part.getBoundingClientRect();
        const fits = left >= edge && right <= 360 && width >= 44;
        edge = right;
        return !fits || part.scrollWidth > part.clientWidth + 1;
    }).map(part => part.textContent);
}"""


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.server_only
def test_the_bar_fits_a_phone_on_every_page(new_player, server, locale):
    player = new_player(PHONE, locale=locale)
    remember(player, "rabbit")
    deal_zero_sum(player, server)
    card, _ = print_a_card(server)
    paths = f"""/t/{player.table_id} / /new/get9 /rules/get9 /who /puzzles /puzzles/get9 /progress
        /join /review /cards/get9 /cards/get9/help?hand=6+3&dice=%2B /print/get9/kit {card}"""
    for path in paths.split():
        assert visit(player, path).evaluate(BAR_MISFITS) == [], path
    player.page.locator("main .main").click()
    player.page.wait_for_url("**/me")
    assert player.page.evaluate(BAR_MISFITS) == []
