import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.both_hosts


def test_a_size_with_too_many_plays_to_show_leads_on_to_the_rest(new_player, axe):
    player = new_player(PHONE)
    page, hand = player.page, "+".join(map(str, [*range(13)] * 2))
    page.goto(f"{player.url}/cards/get9/help?hand={hand}&dice=%3F+%3F")
    player.tap("Every play")
    expect(page.locator("#plays h3")).to_have_text(["2 cards", "3 cards", "4 cards"])
    player.press(page.get_by_role("link", name="More plays with 3 cards"))
    expect(page.get_by_text("There are no more with 3 cards.")).to_be_visible()
    assert axe(page) == []
    player.press(page.get_by_role("link", name="Back to the cards"))
    expect(page.locator(".hand .card")).to_have_count(26)
