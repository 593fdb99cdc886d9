"""Whole games, with nothing to go on but roles, names and live regions."""

import pytest
from playwright.sync_api import expect

from tests.browser.listener import TURNS, Listener

pytestmark = pytest.mark.both_hosts

VERDICTS = {(0,): "You win!", (1,): "Owl wins!", (0, 1): "A shared win: You, Owl!"}


class ScreenReader:
    def __init__(self, page):
        self._page = page

    def heard(self):
        return self._page.get_by_role("log").get_by_role("paragraph").all_text_contents()

    def press(self, name, group=None, copy=0):
        within = self._page.get_by_role("group", name=group) if group else self._page
        within.get_by_role("button", name=name, exact=True).nth(copy).press("Enter")


@pytest.mark.parametrize("title", TURNS)
@pytest.mark.journey
def test_a_game_can_be_played_to_the_end_by_ear(player, server, title):
    player.begin(title, pace="instant")
    reader = ScreenReader(player.page)
    listener = Listener(reader)
    ours, owls = listener.play_to_the_end(TURNS[title])
    if "end of the game" in reader.heard()[-1]:
        reader.press("Who won?")

    assert listener.plays > 1
    expect(player.page.get_by_role("region", name="Result")).to_contain_text(f"You: {ours} points")
    # Only now is the server asked, to see that what was said was true.
    view = player.view()
    assert view["scores"] == [ours, owls]
    assert reader.heard()[-1].startswith(VERDICTS[tuple(view["winners"])])
    assert reader.heard()[-1].endswith(f"You made {listener.plays} plays!")
