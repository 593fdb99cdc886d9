"""Get 9 on the board."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.deals import (
    GET9_STUCK,
    THREE,
    deal_get9,
    stored_moves,
    stored_plays,
    throw_get9,
)
from zeronine import get9

pytestmark = pytest.mark.both_hosts


def shape_of(play):
    """What the taps must do, whatever the numbers are."""
    calculations = play.to_json()["calculations"]
    steps = [step for each in calculations for step in each["steps"]]
    numbers = [number for each in calculations for number in each["numbers"]]
    layout = (len(calculations), len(steps), calculations[0]["right_first"])
    cross_sums = [(place, step["cross_sums"]) for place, step in enumerate(steps)]
    joins = [place for place, cards in enumerate(numbers) if len(cards) == 2]
    return {
        (layout, "plain" if not joins and not any(times for _, times in cross_sums) else ""),
        *((layout, "cross sum", place, times) for place, times in cross_sums if times),
        *((layout, "join", place) for place in joins),
    }


def plays_of_every_shape():
    """A few of the solver's plays that between them show every shape that it gave."""
    rng, found = Random(0), {}
    for dice in ("**", "+-", "*/", "-/", "+*", "*?"):
        for rules in (get9.Rules(level="advanced"), get9.Rules(level="advanced", join=True)):
            hand = sorted(rng.sample([*range(13)] * 2, 9))
            for play in get9.solve(hand=hand, dice=dice, rules=rules):
                found.setdefault(frozenset(shape_of(play)), (hand, dice, play))
    unseen = set().union(*found)
    while unseen:
        shapes = max(found, key=lambda each: len(each & unseen))
        unseen -= shapes
        yield found[shapes]


def test_every_shape_of_play_that_the_solver_gives_can_be_tapped_in(player, server):
    entered = set()
    for hand, dice, play in plays_of_every_shape():
        throw_get9(player, server, hand=hand, dice=dice, level="advanced", join="yes")
        player.pick_get9(play.to_json()["calculations"])
        player.submit()
        assert stored_plays(player, server) == [str(play)]
        entered |= shape_of(play)
    # The sample must stay rich: one step, both chains and two calculations, with all their tools.
    for layout in [(1, 1, False), (1, 2, False), (1, 2, True), (2, 2, False)]:
        calculations, steps, _ = layout
        assert {(layout, "join", place) for place in range(calculations + steps)} <= entered
        assert {(layout, "cross sum", place, 1) for place in range(steps)} <= entered
        assert (layout, "cross sum", steps - 1, 2) in entered


@pytest.mark.parametrize(
    ("text", "dice", "shown"),
    [
        ("(3 + 3) + 3", "++", "3+3+3"),
        ("12 - (6 / 2)", "/-", "12−(6÷2)"),
        ("(12 - 6) + 3", "??", "(12−6)+3"),
    ],
)
def test_brackets_are_drawn_only_when_order_matters(player, server, text, dice, shown):
    hand = [0, 1, 2, 3, 3, 3, 6, 11, 12]
    throw_get9(player, server, hand=hand, dice=dice, level="intermediate")
    player.pick_written(text)
    expect(player.tray.locator(".calculation")).to_have_text(f"{shown}= 9 ?")
    player.submit()
    assert stored_plays(player, server) == [text]


def test_cards_wait_for_the_throw_and_a_tap_on_a_die_throws(player, server):
    deal_get9(player, server)
    player.tap("6", ".hand")
    expect(player.prompt).to_have_text("Throw the dice first.")
    player.then_wait(player.button("Die, not thrown").first.click)
    expect(player.page.locator(".middle .die")).to_have_text(["+", "−"])


def test_a_blank_ends_the_turn_and_says_why(player, server):
    throw_get9(player, server, dice="+_")
    expect(player.tray).to_have_text("A blank! Fox misses this turn.")
    expect(player.prompt).to_have_text("Panda, throw the dice!")


def test_a_lost_die_cannot_be_used_and_is_not_asked_about(player, server):
    throw_get9(player, server, dice="+_", blank="die", tell_no_play="no")
    player.tap("blank die")
    expect(player.prompt).to_have_text("A blank die cannot be used.")
    player.pick_step(6, "+", 3)
    player.move("Play it")
    assert player.view()["scores"] == [2, 0]


def test_can_you_use_both_dice_is_asked_once(player, server):
    throw_get9(player, server)
    player.pick_step(6, "+", 3)
    player.tap("Play it")
    expect(player.prompt).to_have_text("That’s right! Can you use both dice?")
    assert stored_plays(player, server) == []
    player.tap("Let me look")
    expect(player.chosen).to_have_count(2)
    player.move("Play it")
    assert stored_plays(player, server) == ["6 + 3"]


def test_a_play_that_cannot_be_stolen_is_not_asked_about(player, server):
    throw_get9(player, server, hand=[4, 5, 10, 10, 10, 10, 11, 11, 11], dice="++")
    player.pick_step(4, "+", 5)
    player.move("Play it")
    assert player.view()["scores"] == [2, 0]


def test_a_typed_play_is_asked_about_too_and_a_thief_types_only_the_new_half(player, server):
    throw_get9(player, server)
    player.page.keyboard.type("6+3\n")
    expect(player.prompt).to_have_text("That’s right! Can you use both dice?")
    player.move("No, play it")
    player.move("Steal")
    player.then_wait(lambda: player.page.keyboard.type("11-2\n"))
    assert stored_plays(player, server) == ["6 + 3", "6 + 3 and 11 - 2"]


def test_a_thief_taps_in_only_the_new_half(player, server):
    throw_get9(player, server)
    player.pick_step(6, "+", 3)
    player.submit()
    expect(player.tray).to_contain_text("6 + 3 = 9")
    player.move("Steal")
    player.pick_step(11, "-", 2)
    player.submit()
    assert stored_plays(player, server)[-1] == "6 + 3 and 11 - 2"
    expect(player.tray).to_contain_text("Panda steals 4 cards!")


def test_a_thief_may_rebuild_the_play_and_takes_the_first_plays_cards_too(player, server):
    throw_get9(player, server)
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("Steal")
    player.clear_tray()
    player.pick_written("11 - 4 + 2")
    player.submit()
    assert player.view()["scores"] == [0, 5]


def test_after_a_pass_the_steal_goes_round_the_table(player, server):
    throw_get9(player, server, THREE)
    player.move("Pass")
    expect(player.prompt).to_have_text("Panda, can you make 9 with Fox’s cards?")
    player.move("No steal")
    expect(player.prompt).to_have_text("Frog, can you make 9 with Fox’s cards?")
    player.move("Steal")
    expect(player.prompt.locator("use")).to_have_attribute("href", re.compile("[#-]frog$"))
    player.pick_step(6, "+", 3)
    player.submit()
    assert player.view()["scores"] == [0, 0, 2]
    expect(player.prompt).to_have_text("Panda, throw the dice!")


def test_in_a_race_each_player_has_a_key_and_a_button(player, server):
    throw_get9(player, server, ["person"] * 4, steals="race")
    player.move("Pass")
    key = player.button("Steal: Frog").get_attribute("aria-keyshortcuts")
    player.then_wait(lambda: player.page.keyboard.press(key))
    player.move("Give up")
    expect(player.button("Steal: Frog")).to_have_count(0)
    player.move("Steal: Cat")
    assert stored_moves(player, server)[2:] == [(2, "claim"), (2, "decline"), (3, "claim")]


def test_one_nobody_closes_a_race(player, server):
    throw_get9(player, server, THREE, steals="race")
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("Nobody")
    expect(player.prompt).to_have_text("Panda, throw the dice!")
    assert player.view()["scores"] == [2, 0, 0]


def test_a_bot_waits_until_the_people_have_declined(player, server):
    throw_get9(player, server, ["person", "greedy", "person"], steals="race")
    player.move("Pass")
    assert stored_moves(player, server)[-1] == (0, "pass")
    player.move("No steal")
    assert stored_moves(player, server)[2:5] == [(2, "decline"), (1, "claim"), (1, "play")]


def test_a_dead_turn_takes_one_tap_and_nobody_is_asked_to_steal(player, server):
    throw_get9(player, server, THREE, hand=GET9_STUCK)
    expect(player.prompt).to_have_text("No way to make 9 this time. Tap “Pass”.")
    player.tap("No thanks")
    player.then_wait(player.main.click)
    expect(player.prompt).to_have_text("Panda, throw the dice!")
    player.tap("No thanks")  # Each animal is offered the guide for itself.
    expect(player.news).to_have_text("Fox passed.")
    assert stored_moves(player, server)[1:] == [(0, "pass"), (1, "decline"), (2, "decline")]


def test_a_turn_that_needs_a_negative_number_is_very_tricky_but_the_play_counts(player, server):
    throw_get9(player, server, hand=[0, 0, 0, 4, 4, 4, 5, 5, 5], dice="--")
    expect(player.prompt).to_contain_text("very tricky")
    expect(player.button("Pass")).to_be_visible()
    player.pick_written("4 - (0 - 5)")
    player.submit()
    assert player.view()["scores"] == [3, 0]


def test_the_chart_opens_beside_the_board(player, server):
    throw_get9(player, server)
    player.tap("Times chart")
    chart = player.page.get_by_role("table", name="Multiplication chart")
    expect(chart.locator("tbody tr").nth(6).get_by_role("cell").nth(7)).to_have_text("56")
    board = player.page.locator("#board").bounding_box()
    assert board["x"] + board["width"] <= chart.bounding_box()["x"]
    player.page.keyboard.press("Escape")
    expect(chart).to_be_hidden()
