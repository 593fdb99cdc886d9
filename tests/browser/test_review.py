"""A review, and a result, give credit only for what was done."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.deals import deal_get9, skip_ahead, throw_get9
from tests.browser.fitting import check_fit
from tests.browser.player import PHONE
from tests.tables.scenes import after_a_pass

pytestmark = pytest.mark.both_hosts


def open_a_pass_that_was_stolen(player, **changes):
    scene = after_a_pass(["person", "greedy"])
    scene.wait(60)
    record = scene.table.record().to_json() | changes
    record["log"] = record["log"][:4]
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    player.page.goto(player.url)
    player.for_grown_ups("Open a saved game")
    player.page.locator("#record").set_input_files(file)
    player.tap("Look back")
    expect(player.page.locator(".result")).to_contain_text("What went well")
    return player.page.locator(".result")


def make_the_play(player):
    player.clear_tray()
    player.pick_step(6, "+", 3)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Yes!")
    player.tap("Summary")


def test_a_missed_play_is_hidden_until_it_is_found_and_the_tab_remembers(new_player):
    player = new_player(PHONE)
    summary = open_a_pass_that_was_stolen(player)
    player.tap("See each turn")
    player.tap("Forward")
    expect(player.tray.locator(".sum")).to_have_text(["?"])
    check_fit(player)
    player.tap("Summary")
    player.tap("Try 1 again")
    make_the_play(player)
    player.page.reload()
    expect(summary).to_contain_text("found 1 more")
    player.press(player.page.get_by_role("link", name="Back"))
    expect(player.page.locator("#record")).to_be_visible()
    player.page.go_back()
    player.tap("See each turn")
    player.tap("Forward")
    expect(player.tray).to_contain_text("= 9")


@pytest.mark.parametrize("shown_by", ["Show me", "Hint"])
def test_a_play_that_is_copied_is_practised_and_not_found(player, shown_by):
    summary = open_a_pass_that_was_stolen(player)
    player.tap("Try 1 again")
    if shown_by == "Hint":
        for _ in range(5):
            player.hint()
    else:
        player.tap("Show me")
    player.tap("Summary")
    player.tap("Try 1 again")
    make_the_play(player)
    expect(summary).to_contain_text("You practised 1 play after seeing it.")
    expect(summary).not_to_contain_text("found 1 more")


@pytest.mark.server_only
def test_a_friends_best_play_does_not_give_a_missed_one_away(player):
    summary = open_a_pass_that_was_stolen(player, table=None)
    player.page.reload()
    expect(player.page.locator(".praise h3")).to_have_text(["Player 1", "Player 2"])
    expect(summary).to_contain_text("Spotted 1 steal")
    expect(summary).not_to_contain_text("= 9")


def throw_blanks_to_the_end(player, server):
    left = player.view()["stock"]
    server.rng.faces = ["_"] * 2 * left
    skip_ahead(player, server, "throw", left)
    return player.page.locator(".result")


@pytest.mark.server_only
def test_a_tie_shows_the_cards_that_are_left(new_player, server, axe):
    player = new_player(PHONE)
    deal_get9(player, server, deck="half")
    result = throw_blanks_to_the_end(player, server)
    expect(result).to_contain_text("Fox: 20 cards left")
    expect(result).to_contain_text("Panda: 19 cards left")
    assert axe(player.page) == []


@pytest.mark.server_only
def test_the_best_play_is_told_by_the_cards_that_are_in_it(player, server):
    throw_get9(player, server, deck="half")
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("Steal")
    player.clear_tray()
    player.pick_written("11 - 4 + 2")
    player.submit()
    expect(throw_blanks_to_the_end(player, server)).to_contain_text("Best play: Panda, 3 cards")


def test_a_play_that_another_tab_showed_is_practised_and_not_found(player):
    open_a_pass_that_was_stolen(player)
    player.tap("Try 1 again")
    player.tap("Show me")
    player.page.evaluate("sessionStorage.clear()")  # As a new tab has it.
    summary = open_a_pass_that_was_stolen(player)
    player.tap("Try 1 again")
    make_the_play(player)
    expect(summary).to_contain_text("You practised 1 play after seeing it.")


@pytest.mark.server_only
@pytest.mark.parametrize(("cards", "said"), [([3, 6], "practised 1"), ([2, 11], "found 1 more")])
def test_a_play_that_a_hint_showed_in_the_game_is_practised_and_not_found(player, cards, said):
    noted = after_a_pass(["person", "greedy"]).table.record().table
    hinted = [{"before": 1, "cards": cards}]
    summary = open_a_pass_that_was_stolen(player, table={**noted, "hinted": hinted})
    player.tap("Try 1 again")
    make_the_play(player)
    expect(summary).to_contain_text(said)
