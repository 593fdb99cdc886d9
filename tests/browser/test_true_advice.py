"""Hints, the coach's question and the guide, where they meet the tray, typing and a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import (
    GET9_STUCK,
    TWO,
    deal_get9,
    deal_zero_sum,
    stored_plays,
    throw_get9,
)

pytestmark = pytest.mark.both_hosts

A_PAIR_AND_MORE = [2, 8, -6, 9, 1, 1, 3, 3, -2, 7, 7, 10]


def test_a_hint_puts_back_a_first_play_that_cannot_be_made_into_the_steal(player, server):
    throw_get9(player, server, hand=[1, 3, 5, 6, 9, 11, 11, 12, 12], dice="++")
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("Steal")
    expect(player.chosen).to_have_count(2)
    assert "put those back" in player.hint()
    expect(player.chosen).to_have_count(0)
    assert "put those back" not in player.hint()
    player.page.keyboard.type("5+1+3")
    expect(player.page.get_by_label("Type your play")).to_have_value("5+1+3")
    player.move("Play it")


def test_the_box_begins_with_the_first_play_only_until_a_hint(player, server):
    throw_get9(player, server, hand=[1, 3, 5, 6, 9, 11, 11, 12, 12], dice="++")
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("Steal")
    player.tap("Type")
    box = player.page.get_by_label("Type your play")
    expect(box).to_have_value("6 + 3 and ")
    player.hint()
    expect(box).to_have_value("")


def test_the_guide_leads_into_a_steal_and_says_truly_why_there_is_none(player, server):
    hand = [1, 1, 1, 3, 6, 10, 12, 12, 12]
    throw_get9(player, server, hand=hand, dice="++", tell_no_play="no")
    player.pick_step(6, "+", 3)
    player.submit()
    player.tap("Show me")
    expect(player.page.locator(".pointed")).to_have_text("Steal")
    player.move("Steal")
    expect(player.prompt).to_contain_text("No way to use both dice")
    expect(player.page.locator(".pointed")).to_have_text("Give up")


def test_a_hint_keeps_four_cards_whose_signs_are_swapped(player, server):
    throw_get9(player, server, hand=[0, 0, 2, 3, 6, 7, 11, 12, 12])
    player.pick_step(11, "+", 2)
    player.pick_step(6, "-", 3)
    assert "Try your cards this way." in player.hint()
    expect(player.chosen).to_have_count(4)
    player.pick_die("-")
    player.pick_die("+")
    player.submit()
    assert stored_plays(player, server) == ["11 - 2 and 6 + 3"]


def test_a_hint_goes_once_the_tray_has_made_it_false(player, server):
    throw_get9(player, server)
    player.pick_step(6, "+", 3)
    assert "already make 9" in player.hint()
    player.tap("Put back 3")
    expect(player.prompt).to_have_text("Now pick a card to make 9.")


def test_hints_are_shown_while_a_play_is_typed(player, server):
    throw_get9(player, server)
    player.tap("Type")
    box = player.page.get_by_label("Type your play")
    box.fill("6 +")
    said = [player.hint() for _ in range(5)]
    assert len(set(said)) == 5
    assert "6 + 3 = 9" in said[-1]
    expect(box).to_have_value("6 +")


def test_a_typed_play_stays_in_sight_under_the_question(player, server):
    deal_zero_sum(player, server, cards=A_PAIR_AND_MORE)
    player.tap("Type")
    box = player.page.get_by_label("Type your play")
    box.fill("2-2")
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Can you use more cards?")
    expect(player.tray).to_contain_text("2 − 2 = 0")
    player.tap("Let me look")
    expect(box).to_have_value("2-2")
    player.tap_unchosen("plus 8", ".hand")
    expect(player.chosen).to_have_count(3)


def test_a_teams_first_play_is_back_on_the_tray_after_a_reload(player, server):
    throw_get9(player, server, ("team", "greedy"))
    player.pick_step(6, "+", 3)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("can you grow it?")
    player.page.reload()
    player.tap("Let me look")
    player.pick_step(11, "-", 2)
    player.move("Play it")
    assert stored_plays(player, server)[0] == "6 + 3 and 11 - 2"


def test_with_no_play_the_guide_points_at_pass_whatever_is_touched(player, server):
    throw_get9(player, server, hand=GET9_STUCK)
    player.tap("Show me")
    pointed = player.page.locator(".pointed")
    expect(pointed).to_have_text("Pass")
    player.tap_unchosen("2", ".hand")
    expect(player.button("Play it")).to_be_visible()
    expect(pointed).to_have_text("Pass")


def test_each_child_is_offered_the_guide_and_a_reload_keeps_it(player, server):
    deal_zero_sum(player, server, TWO, hands="open")
    player.tap("No thanks")
    player.uncover()
    player.pick_zero_sum(-2, [8, -6])
    player.submit()
    player.uncover()
    player.tap("Show me")
    expect(player.page.locator(".card.pointed")).to_have_count(1)
    player.page.reload()
    player.uncover()
    expect(player.page.locator(".card.pointed")).to_have_count(1)
    expect(player.prompt).to_contain_text("in the middle.")


def test_one_childs_guide_gives_the_next_child_no_answers(player, server):
    deal_get9(player, server, hand=GET9_STUCK)
    player.tap("Show me")
    player.move("Throw")
    player.move("Pass")
    expect(player.button("Show me")).to_be_visible()
    expect(player.page.locator(".pointed")).to_have_count(0)


def test_a_hint_takes_a_wrong_card_out_of_the_gap(player, server):
    player.post("/who", [("animal", "fox")])
    player.post("/puzzles/zero-sum", [("kind", "gap")])
    for _ in range(3):
        player.hint()
    right = player.page.locator(".card.lit").get_attribute("aria-label")
    player.press(player.page.locator(f'.hand .card:not([aria-label="{right}"])').first)
    expect(player.page.locator(".term.filled")).to_be_visible()
    assert "put that back" in player.hint()
    expect(player.page.locator(".term.filled")).to_have_count(0)
