"""The full rules, on a screen and on paper."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.both_hosts


def test_an_example_opens_on_the_board_with_its_cards(player):
    page = player.page
    page.goto(f"{player.url}/rules/zero-sum")
    page.get_by_role("link", name="8 − 6 − 2 = 0").click()
    expect(page.get_by_role("link", name="Change the cards")).to_be_visible()
    player.tap("Every play")
    expect(page.locator("#plays")).to_contain_text("8 − 6 − 2")


def test_on_paper_the_rules_keep_their_answers_and_lose_their_buttons(player):
    page = player.page
    page.goto(f"{player.url}/rules/get9")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".button:visible")).to_have_count(0)
    expect(page.get_by_text("18 ÷ 2 = 9", exact=True)).to_be_visible()
