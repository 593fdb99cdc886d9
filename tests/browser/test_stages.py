import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.rounds import arrive, finish, go_on, settled, solve
from zeronine.tutor.trail.route import REGIONS


@pytest.mark.both_hosts
@pytest.mark.journey
def test_hints_alone_finish_a_stage_and_lead_on_to_the_next(player, axe):
    page, (first, second, *_) = player.page, REGIONS["meadow"].stages
    arrive(player, "/trail/next")
    expect(player.news).to_have_text(str(first.idea))
    expect(player.button("Hint")).to_have_count(0)
    assert axe(page) == []
    check_fit(player)
    solve(player)
    go_on(player)
    page.reload()
    expect(page.get_by_role("img", name="Puzzle 2 of 7")).to_be_visible()
    expect(player.button("Skip")).to_have_count(0)
    finish(player)
    expect(page.get_by_role("img", name="1 star", exact=True)).to_be_visible()
    assert axe(page) == []
    check_fit(player, may_scroll=True)
    player.press(player.main)
    expect(page.get_by_role("heading", level=1)).to_have_text(str(second.title))


def test_the_arrow_leads_through_the_example_of_each_regions_last_stage(player):
    arrive(player, "/trail/next")
    for region in REGIONS.values():
        player.page.goto(f"{player.url}/trail/{region.stages[-1].key}")
        settled(player)
        expect(player.page.locator(".pointed")).to_have_count(1)
        solve(player)


def test_a_try_that_is_too_hard_ends_kindly_after_two_skips(player):
    arrive(player, "/trail/try/desert")
    solve(player)
    go_on(player)
    for _ in range(2):
        player.tap("Skip")
        settled(player)
    expect(player.page.get_by_role("heading", name="Good try!")).to_be_visible()
    expect(player.main).to_have_attribute("href", re.compile("/trail/first-pair"))
    player.press(player.page.get_by_role("link", name="Again"))
    expect(player.page.get_by_role("img", name="Puzzle 1 of 5")).to_be_visible()


def test_an_example_begins_with_what_is_on_the_tray(player):
    page = player.page
    arrive(player, "/trail/steal-other-die")
    expect(player.prompt).to_contain_text("Owl played")
    for cards in (3, 3, 4):  # A card, the other die and a card are added to Owl's two.
        player.press(page.locator(".pointed"))
        expect(player.chosen).to_have_count(cards)
    player.press(page.locator(".pointed"))
    expect(page.locator(".tray.praising")).to_be_visible()
    page.goto(f"{player.url}/trail/add-the-digits")
    expect(page.locator(".pointed")).to_have_text("Got it")


def test_an_old_tab_catches_up_and_shows_how_many_plays_are_left(player):
    arrive(player, "/trail/every-pair")
    solve(player)
    go_on(player)
    other = type(player)(player.page.context.new_page(), player.url)
    other.page.goto(player.page.url)
    settled(other)
    solve(other)
    expect(other.page.locator(".to-find")).to_have_count(0)
    go_on(other)
    player.expects_network_errors = True  # The hint is refused.
    player.tap("Hint")
    expect(player.prompt).to_have_text("The cards have changed. Look again.")
    expect(player.page.get_by_role("img", name="Puzzle 3 of 7")).to_be_visible()
    expect(player.page.locator(".to-find").first).to_be_visible()


def test_a_free_run_ends_with_a_look_back_after_five(player, axe):
    player.post("/who", [("animal", "fox")])
    player.post("/puzzles/zero-sum", [("kind", "find")])
    settled(player)
    finish(player)
    expect(
        player.page.get_by_role("list", name="Your plays").get_by_role("listitem")
    ).to_have_count(5)
    assert axe(player.page) == []
    player.tap("Five more")
    expect(player.page.locator(".desk-top")).to_contain_text("5 solved")


@pytest.mark.both_hosts
def test_a_stage_from_a_link_is_still_hers_after_a_sibling_taps_and_a_reload(player):
    arrive(player, "/trail/make-ten")
    hers = player.page.url
    prefix = "%23" if player.url.endswith("#") else ""
    arrive(player, f"/who?then={prefix}/trail/doubles", "Panda")
    expect(player.page.locator(".whose-work")).to_contain_text("Panda")
    player.page.goto(hers)
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Make ten")
    expect(player.page.locator(".whose-work")).to_contain_text("Fox")
