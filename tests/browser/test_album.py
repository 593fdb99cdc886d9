"""A closing game by taps, and the album that it and a saved file fill."""

import pytest
from playwright.sync_api import expect

from tests.albums import EVERY_AWARD, random_turns, saved_file
from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP


def link(player, name):
    return player.page.get_by_role("link", name=name)


@pytest.mark.both_hosts
@pytest.mark.journey
def test_a_closing_game_leads_back_to_the_trail_and_into_her_album(player, axe):
    page = player.page
    player.sit_down("zero-sum", ("fox", "easy"), pace="instant", new_animals="yes")
    page.goto(f"{player.url}/trail/game/meadow")
    expect(page.get_by_role("heading", name="A game with Snail")).to_be_visible()
    check_fit(player)
    page.set_viewport_size(LAPTOP)
    player.tap("Play")
    expect(page.locator("#board[data-seq]")).to_be_visible()
    view = player.play_to_the_end()
    assert view["winners"] == [0]
    expect(page.locator(".remark")).to_contain_text("You left me far behind!")
    expect(player.main).to_have_text("To the trail")
    assert axe(page) == []
    player.press(player.main)
    player.press(link(player, "My album"))
    expect(page.locator(".rosettes li")).to_have_text(["Snail"])
    expect(page.locator(".biggest .card").first).to_be_visible()


def test_a_full_album_fits_and_turns_its_pages(player, axe):
    page, content = player.page, saved_file(random_turns(200), EVERY_AWARD).encode()
    page.goto(f"{player.url}/progress/open")
    file = {"name": "fox.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
    player.press(page.locator("main button.main"))
    player.press(link(player, "My progress"))
    player.press(link(player, "My album"))
    expect(page.locator(".stamp")).to_have_count(10)
    check_fit(player, may_scroll=True)
    assert axe(page) == []
    player.press(link(player, "See all").first)
    expect(page.locator(".all-ways .sticker")).to_have_count(60)
    player.press(link(player, "Turn the page"))
    expect(link(player, "The page before")).to_be_visible()
    check_fit(player, may_scroll=True)
