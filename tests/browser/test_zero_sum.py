"""Zero-Sum on the board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import TWO, ZERO_SUM_STUCK, deal_zero_sum, stored_moves, stored_plays

pytestmark = pytest.mark.both_hosts


def test_the_tray_keeps_the_order_of_the_taps_and_shows_no_total(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [-6, 3, 5])
    expect(player.tray.locator(".term")).to_have_text(["−2", "− 6", "+ 3", "+ 5", "= 0 ?"])


def test_a_card_goes_back_by_a_tap_on_it_or_in_the_tray(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6])
    player.tap("plus 8")
    player.tap("Put back minus 2")
    expect(player.chosen).to_have_accessible_name("minus 6")


def test_a_second_middle_card_replaces_the_first(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [])
    player.tap("plus 7")
    expect(player.chosen).to_have_accessible_name("plus 7")


def test_wrong_answers_are_explained_without_negative_numbers(player, server):
    deal_zero_sum(player, server, cards=[3, -3, 8, -6, 9, 4, 6, -4, -2, 7, 1, -9])
    player.tap("plus 3")
    player.tap("minus 3")
    player.tap("Play it")
    expect(player.prompt).to_have_text("That makes 0! Now use one middle card.")
    player.tap("minus 9")
    player.tap("Play it")
    expect(player.prompt).to_contain_text("You take away 9 too many.")
    assert stored_moves(player, server) == []


def test_a_covered_hand_is_not_in_the_page(player, server):
    def cards_in_page():
        # Only the second seat holds 4s and 6s that add, and only the first holds 8, 5 and 3.
        assert '"hand":' not in player.page.content()
        room = player.page.locator(".room").inner_html()
        return set(re.findall(r"(?:plus |\+)([34568])\b", room))

    deal_zero_sum(player, server, TWO)
    expect(player.prompt).to_have_text("Fox’s turn. Everyone else, look away!")
    player.page.locator("#describe").press("Enter")
    assert cards_in_page() == set()
    player.tap("Show my cards")
    assert cards_in_page() == {"3", "5", "8"}

    player.move("Draw")
    expect(player.prompt).to_have_text("Panda’s turn. Everyone else, look away!")
    assert cards_in_page() == set()
    player.tap("Show my cards")
    assert cards_in_page() == {"4", "6"}


def test_open_hands_need_no_uncovering(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    player.move("Draw")
    expect(player.prompt).to_contain_text("Panda, make 0")
    expect(player.prompt.locator("use")).to_have_attribute("href", re.compile("[#-]panda$"))
    expect(player.button("plus 9", ".hand")).to_be_visible()


def test_a_turn_with_no_play_says_so_and_takes_one_tap(player, server):
    deal_zero_sum(player, server, cards=ZERO_SUM_STUCK)
    expect(player.prompt).to_have_text("No way to make 0. Draw a card.")
    expect(player.main).to_have_text("Draw")
    player.then_wait(player.page.locator(".stock").click)
    assert stored_moves(player, server)[0] == (0, "draw")


def test_no_play_is_not_told_when_that_is_switched_off(player, server):
    deal_zero_sum(player, server, cards=ZERO_SUM_STUCK, tell_no_play="no")
    expect(player.prompt).to_contain_text("Make 0")
    expect(player.main).to_have_text("Play it")


def test_there_is_no_drawing_when_you_must_play(player, server):
    deal_zero_sum(player, server, must_play="yes")
    expect(player.page.locator(".actions button")).to_have_text(["Type", "Hint", "Play it"])


def test_a_play_can_be_typed_and_a_wrong_one_mended(player, server):
    deal_zero_sum(player, server)
    player.page.keyboard.type("8-2\n")
    expect(player.prompt).to_have_text("8 − 2 is 6. You need 0.")
    player.page.keyboard.type("-6\n")
    player.move("No, play it")
    assert stored_plays(player, server)[0] == "[-2] +8 -6"


def test_tapping_a_card_puts_the_text_box_away(player, server):
    deal_zero_sum(player, server)
    player.tap("Type")
    expect(player.page.get_by_role("textbox")).to_be_focused()
    player.tap("plus 8")
    expect(player.button("Put back plus 8")).to_be_visible()


def test_the_balance_and_the_number_line_show_the_chosen_cards(player, server):
    deal_zero_sum(player, server)
    player.tap("Balance", ".bar")
    picture = player.page.locator("#side").get_by_role("img")
    player.pick_zero_sum(-2, [8])
    expect(picture).to_have_accessible_name("The adding side has more.")
    expect(picture.locator(".adding circle")).to_have_count(8)
    expect(picture.locator(".taking circle")).to_have_count(2)

    player.tap("minus 6")
    player.tap("Number line")
    expect(picture).to_have_accessible_name("Both sides are the same.")
    expect(picture.locator("g text")).to_have_text(["+8", "−2", "−6"])
