"""A right answer's moment, what the bots say, the result, and sound."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import ZERO_SUM_ROW, deal_get9, deal_zero_sum, throw_get9
from tests.browser.fitting import check_fit
from tests.classes import NAMES, Classroom
from zeronine.tables.commands import Command, prompt_of

COUNT_NOTES = """
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
"""


def ribbon(player):
    return player.page.locator(".cheer")


def play_three_cards(player, server, bot="greedy", **answers):
    deal_zero_sum(player, server, ("person", bot), **answers)
    player.pick_zero_sum(-2, [8, -6])
    player.submit()


def makes_a_sound(player, act):
    before = player.page.evaluate("notes")
    act()
    return player.page.evaluate("notes") > before


def switch_sound(player):
    player.tap("Menu")
    player.tap("Sounds")
    player.tap("Close", "#menu")


@pytest.mark.both_hosts
def test_her_play_is_the_headline_and_a_bigger_one_gets_more(player, server, axe):
    for hand, size in (([2], "1"), ([8, -6], "2"), ([8, -1, -5], "3")):
        cards = [*hand, *[10, 10, 9][: 4 - len(hand)], 3, 3, 4, 4, *ZERO_SUM_ROW]
        deal_zero_sum(player, server, ("person", "easy"), cards, pace="steady", coach="no")
        player.pick_zero_sum(-2, hand)
        player.submit()
        expect(ribbon(player)).to_have_attribute("data-size", size)
        assert ribbon(player).bounding_box()["y"] < player.prompt.bounding_box()["y"]
    expect(player.page.locator(".remark")).to_have_text("Mouse: Eek! So many cards!")
    heard = player.page.get_by_role("log").inner_text()
    assert heard.count(ribbon(player).inner_text().strip()) == heard.count("You get 4 cards") == 1
    assert axe(player.page) == []
    check_fit(player)


def test_a_bots_play_waits_for_hers_and_gets_no_ribbon(player, server):
    play_three_cards(player, server)
    player.wait(2.5)
    expect(ribbon(player)).to_be_visible()
    player.wait(0.5)
    expect(player.tray).to_contain_text("Owl gets")
    expect(ribbon(player)).to_have_count(0)


def test_any_tap_or_key_goes_straight_on_and_still_does_its_own_job(player, server):
    page = player.page
    play_three_cards(player, server, tell_no_play="no")
    player.tap("plus 3", ".hand")
    expect(ribbon(player)).to_have_count(0)
    expect(player.chosen).to_have_count(1)

    play_three_cards(player, server, tell_no_play="no")
    page.keyboard.press("5")
    expect(ribbon(player)).to_have_count(0)
    expect(page.locator(".typing input")).to_have_value("5")

    for go_on in (player.tray.click, lambda: page.keyboard.press("Escape")):
        play_three_cards(player, server, tell_no_play="no")
        expect(ribbon(player)).to_be_visible()
        go_on()
        expect(ribbon(player)).to_have_count(0)
        expect(player.tray).to_contain_text("= 0 ?")


def test_a_play_that_may_be_stolen_is_called_right_and_a_steal_gets_the_most(player, server):
    throw_get9(player, server)
    player.pick_step(6, "+", 3)
    player.submit()
    expect(ribbon(player)).to_have_text("That’s right!")
    player.move("Steal")
    player.clear_tray()
    player.pick_written("11 - 4 + 2")
    player.submit()
    expect(ribbon(player)).to_have_text("What a steal!")


def test_each_character_greets_her_in_its_own_words(player):
    greetings = {}
    for bot in ("buddy", "easy", "medium", "hard", "expert"):
        player.sit_down("zero-sum", ("person", bot), coach="no")
        name, words = player.page.locator(".remark").text_content().split(": ")
        greetings[words] = name
    assert list(greetings.values()) == ["Owl", "Mouse", "Koala", "Penguin", "Dragon"]


def test_a_win_is_celebrated_with_her_best_play_as_cards(player, server, axe):
    throw_get9(player, server, ("person", "greedy"), deck="half", coach="no")
    server.rng.faces = ["_"] * 80
    player.pick_written("6 + 3 and 11 - 2")
    player.submit()
    while not (view := player.view())["over"]:
        player.act(view)
    player.see_result()
    page = player.page
    expect(page.locator(".verdict.won h2")).to_have_text("You win!")
    expect(page.locator(".told")).to_have_text("You had the biggest play of all! You made 1 play!")
    pieces = page.locator(".spread :is(.corner, .die)")
    assert sorted(pieces.all_text_contents()) == sorted(["6", "+", "3", "11", "−", "2"])
    expect(page.locator(".remark")).to_have_text("Owl: Hoo-ray for you!")
    assert axe(page) == []
    check_fit(player)


def test_a_best_plays_cards_keep_their_brackets(player, server):
    throw_get9(player, server, coach="no", deck="half", style="lively")
    player.pick_written("12 - (1 + 2)")
    player.submit()
    while not (table := server.table(player.table_id)).over:
        seat, prompt = table.waiting[0], prompt_of(table)
        action = table.state.actions(seat)[-1]
        command = Command(table.seats[seat].holder, f"{prompt} {seat}", prompt, action, seat=seat)
        server.submit(player.table_id, command)
    player.page.reload()
    player.see_result()
    pieces = player.page.locator(".feat .spread > *")
    expect(pieces).to_have_text([re.compile(rf"^[{each}]") for each in "1−(1+2)"])


def test_a_loss_leads_with_what_she_did_well(player, server, axe):
    play_three_cards(player, server, coach="no")
    while not (view := player.view())["over"]:
        player.move(view["actions"][-1].title())
    player.see_result()
    page = player.page
    expect(page.locator(".verdict h2")).to_have_text("Well played!")
    expect(page.locator(".told")).to_contain_text("You made 1 play!")
    expect(page.locator(".feat .sum")).to_have_text("8 − 6 − 2 = 0")
    expect(page.get_by_role("heading", name="Owl wins!")).to_be_visible()
    expect(page.locator(".won, .crown")).to_have_count(0)
    assert axe(page) == []
    check_fit(player)


@pytest.mark.both_hosts
def test_sound_starts_on_at_home_and_her_choice_is_kept(player, server):
    player.page.add_init_script(COUNT_NOTES)
    deal_get9(player, server)
    assert makes_a_sound(player, lambda: player.move("Throw"))
    switch_sound(player)
    player.page.reload()
    assert not makes_a_sound(player, lambda: player.tap("6", ".hand"))


def test_sound_starts_off_in_class_and_a_pupils_choice_is_only_hers(player, server):
    room, page = Classroom(server), player.page
    page.add_init_script(COUNT_NOTES)
    player.expects_network_errors = True  # A page that is moved on may still be asking.

    def hears_a_tap(name, *, switching=False):
        page.goto(f"{player.url}/s/{room.station}")
        player.tap(name)
        page.get_by_role("button", name=re.compile("^Zero-Sum")).first.click()
        expect(player.prompt).to_be_visible()
        if switching:
            switch_sound(player)
        heard = makes_a_sound(player, page.locator(".hand .card").first.click)
        page.get_by_role("link", name="Home").click()
        player.tap("Done")
        expect(page.get_by_role("heading", name="Tap your name")).to_be_visible()
        return heard

    assert hears_a_tap(NAMES[0], switching=True)
    assert not hears_a_tap(NAMES[1])
    assert hears_a_tap(NAMES[0])
