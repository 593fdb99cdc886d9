"""The other browser tests ask for British English, which is the source's."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.deals import throw_get9
from tests.browser.sites import StaticHost
from tests.browser.test_ipad_speech import IPAD, heard, voice
from tests.clients import eventually


@pytest.mark.both_hosts
def test_a_browser_that_asks_for_american_english_reads_and_hears_it(new_player, server):
    player, on_site = new_player(locale="en-US"), isinstance(server, StaticHost)
    page, held = player.page, []
    page.add_init_script(IPAD % json.dumps([voice("Karen", "en-AU")]))
    page.route("**/machine-*", held.append, times=1)  # So the first page is not Python's.
    (player.goto_at_once if on_site else page.goto)(player.url)
    expect(page.locator("html")).to_have_attribute("lang", "en-US")
    expect(page.locator("body")).to_contain_text("no ads")
    if on_site:
        eventually(lambda: page.title() and held)
        held[0].continue_()
        player.settle()
    player.tap("Español")
    player.tap("English")
    expect(page.locator("body")).to_contain_text("no ads")

    throw_get9(player, server, dice="--")
    player.tap("Read to me", ".bar")
    assert {name for _, name in heard(player)} == {"Karen"}
    player.pick_written("12 - 2 - 1")
    expect(player.button("Move the parentheses")).to_be_visible()
