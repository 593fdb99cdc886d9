"""Every turn fits every screen, with targets big enough for a child's finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import (
    EIGHT,
    TWO,
    deal_get9,
    deal_zero_sum,
    skip_ahead,
    throw_get9,
)
from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE, TABLET, ZOOMED

UPRIGHT_TABLET = {"width": 768, "height": 1024}


@pytest.mark.parametrize("seats", [TWO, EIGHT], ids=["2", "8"])
def test_a_zero_sum_turn_fits(player, server, seats):
    others = [1, 2, 4, -1] * (len(seats) - 1)
    cards = [3, 5, 8, -6, *others, -2, -7, -9, -10]
    deal_zero_sum(player, server, seats, cards, turn_seconds="60")
    check_fit(player)
    player.uncover()
    player.pick_zero_sum(-10, [3, 5, 8, -6])
    player.tap("minus 9")
    player.tap("Play it")
    expect(player.prompt).to_contain_text("You need 0.")
    check_fit(player)
    player.tap("minus 10")
    player.submit()
    check_fit(player)


@pytest.mark.parametrize("seats", [TWO, EIGHT], ids=["2", "8"])
def test_a_get9_turn_and_its_steal_fit(player, server, seats):
    throw_get9(player, server, seats, dice="*?", level="advanced", join="yes", steals="race")
    player.tap("wild die")
    check_fit(player)
    player.tap("wild die")
    player.pick_written("cs(6 * 3)")
    player.tap("Play it")
    expect(player.button("No, play it")).to_be_visible()
    check_fit(player)
    player.move("No, play it")
    check_fit(player)
    player.move("Steal" if seats == TWO else "Steal: Bear")
    player.clear_tray()
    player.pick_written("cs(cs(3|6 * 11)) and cs(1|2 * 12)")
    check_fit(player)
    player.submit()
    check_fit(player)


def test_twenty_zero_sum_cards_fit_and_so_does_the_result(player, server):
    player.sit_down("zero-sum", EIGHT, open_hands="yes")
    skip_ahead(player, server, "draw", 124)
    view = skip_ahead(player, server, "pass", 4)
    hand = view["position"]["hand"]
    assert len(hand) == 20
    check_fit(player)
    player.pick_zero_sum(view["position"]["row"][0], hand)
    player.tap("Play it")
    expect(player.page.locator(".tray.answering")).to_be_visible()
    check_fit(player)
    skip_ahead(player, server, "pass", 4)
    player.see_result()
    check_fit(player, [ZOOMED], may_scroll=True)
    check_fit(player)


@pytest.mark.parametrize(
    "rules", [{}, {"level": "advanced", "join": "yes"}], ids=["plain", "tools"]
)
def test_thirty_nine_get9_cards_fit(player, server, rules):
    deal_get9(player, server, **rules)
    server.rng.faces = [*"__" * 60, *"+-"]
    skip_ahead(player, server, "throw", 60)
    check_fit(player)
    player.move("Throw")
    expect(player.page.locator(".hand .card")).to_have_count(39)
    player.pick_written("6 + 3 and 11 - 2")
    check_fit(player, [ZOOMED], may_scroll=True)
    check_fit(player)
    player.submit()
    check_fit(player)


def test_the_side_panel_leaves_the_whole_turn_in_reach(player, server):
    throw_get9(player, server, EIGHT, level="advanced")
    player.tap("Times chart")
    check_fit(player, [LAPTOP, TABLET, UPRIGHT_TABLET, PHONE])
    deal_zero_sum(player, server)
    player.tap("No thanks")
    player.tap("Balance", ".bar")
    check_fit(player, [LAPTOP, TABLET, UPRIGHT_TABLET, PHONE])


def test_pages_and_dialogs_have_big_targets_and_never_scroll_sideways(player, server):
    def check():
        check_fit(player, [LAPTOP, PHONE, ZOOMED], may_scroll=True)

    deal_get9(player, server)
    for dialog in ("How to play", "Menu"):
        player.tap(dialog)
        check()
        player.page.keyboard.press("Escape")
    for path in ("/", "/rules/zero-sum", "/rules/get9"):
        player.page.goto(server.url + path)
        check()
    player.set_up("Get 9", EIGHT, style="published", faces="own")
    check()


def test_an_ordinary_turn_fits_even_at_double_zoom(new_player, server):
    player = new_player(ZOOMED)
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6])
    check_fit(player, [ZOOMED])
    player.submit()
    check_fit(player, [ZOOMED])

    throw_get9(player, server, EIGHT)
    player.pick_written("6 + 3 and 11 - 2")
    check_fit(player, [ZOOMED])
    player.submit()
    assert player.view()["scores"][0] == 4
