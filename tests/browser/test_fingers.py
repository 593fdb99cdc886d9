"""Several fingers at once, as Chromium's touch screen reports them."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import THREE, deal_zero_sum, stored_moves, throw_get9
from tests.browser.player import TABLET

pytestmark = pytest.mark.both_hosts


class Fingers:
    def __init__(self, player):
        self._session = player.page.context.new_cdp_session(player.page)
        self._down = {}

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})

    def land(self, finger, locator):
        box = locator.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2 + finger, "y": box["y"] + box["height"] / 2}
        self._down[finger] = {"id": finger, **middle}
        self._send("touchStart", self._down.values())

    def slide(self, finger):
        self._down[finger]["y"] -= 60
        self._send("touchMove", self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, finger, locator):
        self.land(finger, locator)
        self.lift(finger)


@pytest.fixture
def player(new_player):
    return new_player(TABLET, has_touch=True)


def test_the_first_finger_down_wins_a_steal_though_it_is_the_last_up(player, server):
    throw_get9(player, server, THREE, steals="race")
    player.move("Pass")
    player.wait(1)  # Or a touch in the same place would be half of a double tap.
    fingers, seq = Fingers(player), player.view()["seq"]
    fingers.land(1, player.button("Steal: Frog"))
    fingers.tap(2, player.button("Steal: Panda"))
    player.wait_for_seq(seq + 1)
    fingers.lift(1)
    player.view()
    assert stored_moves(player, server)[2:] == [(2, "claim")]


def test_beside_a_resting_finger_each_tap_counts_once_and_nothing_else_does(player, server):
    deal_zero_sum(player, server)
    fingers = Fingers(player)
    three, five, eight, six = (
        player.button(name, ".hand") for name in ("plus 3", "plus 5", "plus 8", "minus 6")
    )
    fingers.land(1, three)
    player.wait(2)
    fingers.land(2, eight)
    fingers.tap(3, eight)
    fingers.lift(2)
    fingers.tap(2, six)
    fingers.land(2, five)
    fingers.slide(2)
    fingers.lift(2)
    fingers.lift(1)
    fingers.tap(1, player.button("minus 2", ".middle"))
    expect(player.button("minus 2", ".middle")).to_have_attribute("aria-pressed", "true")
    for card, pressed in ((three, "false"), (five, "false"), (eight, "true"), (six, "true")):
        expect(card).to_have_attribute("aria-pressed", pressed)


def test_a_palm_does_not_block_a_link(player):
    page = player.page
    page.goto(player.url)
    fingers = Fingers(player)
    fingers.land(1, page.get_by_role("heading", level=1))
    fingers.tap(2, page.locator(".boxes").get_by_role("link", name="Get 9"))
    expect(player.button("Play")).to_be_visible()
