import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import Climber
from tests.browser.fitting import check_fit
from tests.browser.player import PHONE


def at_the_summit(player):
    player.page.goto(f"{player.url}/summit")
    player.press(player.page.get_by_role("button", name="Fox"))
    expect(player.page.locator(".rank")).to_contain_text("Boots")


@pytest.mark.both_hosts
@pytest.mark.journey
def test_a_dead_end_is_taken_back_and_a_cleared_hand_raises_her_rank(player, axe):
    page, climber = player.page, Climber(player, "get9", 2)
    at_the_summit(player)
    climber.set_out()
    climber.play(climber.dead_end())
    expect(player.prompt).to_contain_text("Yes!")
    page.reload()
    expect(page.locator(".climb .made")).to_have_count(1)
    climber.move(player.button("Take back"))
    climber.clear()
    expect(player.prompt).to_have_text("You cleared the hand! New rank: Lantern!")
    check_fit(player)
    player.press(page.get_by_role("link", name="Done"))
    expect(page.locator(".rank")).to_contain_text("Lantern")
    expect(page.locator(".bests")).to_contain_text("5 cards")
    expect(page.locator(".camp.next").last).to_contain_text("Get 9: 7 cards")
    assert axe(page) == []
    check_fit(player, may_scroll=True)


@pytest.mark.parametrize("name", ["zero-sum", "get9"])
def test_hints_lead_out_of_a_dead_end_and_up_to_the_top(new_player, name):
    player = new_player(PHONE)
    page, climber = player.page, Climber(player, name, 2)
    at_the_summit(player)
    climber.set_out()
    climber.play(climber.dead_end())
    player.tap("Next")
    if player.button("Hint").count():
        player.hint()
    expect(player.prompt).to_contain_text("Your plays were right")
    climber.move(player.button("Take back"))
    for play in range(climber.peak.plays):
        if play:
            player.tap("Next")
        for _ in range(5):
            player.hint()
        while (pointed := page.locator(".pointed")).get_attribute("data-key") != "main":
            player.press(pointed)
        climber.move(player.main)
    expect(player.prompt).to_have_text("You cleared the hand!")


def test_an_old_tab_catches_up_and_a_new_hand_takes_two_taps(player):
    climber = Climber(player, "zero-sum", 3)
    at_the_summit(player)
    climber.set_out()
    other = type(player)(player.page.context.new_page(), player.url)
    other.page.goto(player.page.url)
    Climber(other, "zero-sum", 3).play(climber.winning_play())
    climber.move(player.button("Hint"))
    expect(player.prompt).to_have_text("The cards have changed. Look again.")
    player.tap("New hand")
    expect(player.page.locator(".climb .made")).to_have_count(1)
    climber.move(player.button("New hand"))
    expect(player.page.locator(".climb .made")).to_have_count(0)


def test_the_ladder_begins_a_game_against_whoever_is_next(player):
    at_the_summit(player)
    player.press(
        player.page.locator(".ladder .next").get_by_role("button", name=re.compile("Get 9"))
    )
    expect(player.page.locator(".players")).to_contain_text("Mouse")
