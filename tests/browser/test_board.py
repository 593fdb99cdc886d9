"""What both games share: the guide, time, motion and double taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import (
    TWO,
    WITH_A_BOT,
    deal_get9,
    deal_zero_sum,
    stored_moves,
    stored_plays,
    throw_get9,
)
from tests.clients import eventually
from tests.servers import ThreadServer

pytestmark = pytest.mark.both_hosts

COUNT_ANIMATIONS = """
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        if (this.matches(".die")) moved.push("thrown");
        else if (this.matches(".confetti *")) moved.push("confetti");
        else moved.push(this.matches(".flying") ? "collected" : "dealt");
        return animate.apply(this, how);
    };
    addEventListener("animationstart", ({ animationName }) => {
        if (animationName !== "wait-unseen") moved.push("styled"); // That one is only a timer.
    });
"""


def follow_the_guide(player, server):
    for _ in range(8):
        player.page.locator(".pointed").click()
        player.view()
        if stored_plays(player, server):
            return
    raise AssertionError("The guide did not lead to a play.")


@pytest.mark.parametrize("game", ["zero-sum", "get9"])
def test_the_guided_turn_leads_to_a_play_and_is_offered_once(player, server, game):
    def deal():
        if game == "get9":
            deal_get9(player, server, WITH_A_BOT, dice="?", pace="steady")
        else:
            deal_zero_sum(player, server, pace="steady")

    deal()
    player.tap("Show me")
    follow_the_guide(player, server)
    assert player.view()["scores"][0] >= 2

    deal()
    expect(player.button("Show me")).to_have_count(0)
    expect(player.page.locator(".pointed")).to_have_count(0)
    player.tap("How to play")
    player.tap("Show me on the table")
    expect(player.page.locator(".pointed")).to_have_count(1)


def test_the_guide_takes_either_twin_but_sends_a_stray_card_back(player, server):
    deal_zero_sum(player, server, cards=[2, 2, 9, 9, 1, 3, 4, 5, -2, 10, 8, 7])
    player.tap("Show me")
    expect(player.prompt).to_have_text("Tap −2 in the middle.")
    player.pick_zero_sum(-2, [9])
    expect(player.prompt).to_have_text("Tap +9 again to put it back.")
    player.page.locator(".pointed").click()
    player.button("plus 2").last.click()
    expect(player.prompt).to_have_text("2 − 2 = 0. Now tap “Play it”.")


def test_each_play_is_laid_out_in_turn_and_the_last_stays_in_sight(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6])
    player.submit()
    bots_play = player.view()["last_play"]["play"]["shown"]
    expect(player.tray).to_contain_text("Yes! You get 3 cards")
    player.wait(1.5)
    expect(player.tray).to_contain_text("Yes! You get 3 cards")
    player.wait(2)
    expect(player.tray).to_contain_text(bots_play)
    player.wait(5)
    expect(player.tray).not_to_contain_text(bots_play)
    expect(player.news).to_have_text(f"Owl played {bots_play}.")


def test_a_paced_bot_thinks_before_it_moves(player, server):
    deal_zero_sum(player, server, pace="steady")
    player.move("Draw")
    expect(player.prompt).to_have_text("Owl is thinking…")
    player.tap("plus 8")
    expect(player.prompt).to_have_text("It is not your turn yet.")
    server.clock.time += 5
    expect(player.tray).to_contain_text("Owl gets")


def test_a_turn_timer_counts_down_and_then_moves_on(player, server):
    deal_zero_sum(player, server, TWO, turn_seconds="30")
    timer = player.page.get_by_role("timer")
    expect(timer).to_have_text("30")
    player.wait(10)
    expect(timer).to_have_text("20")
    if isinstance(server, ThreadServer):  # Time runs out only once the page has connected.
        eventually(lambda: server.site.tables.rooms[player.table_id].listeners)
    server.clock.time += 30
    expect(player.prompt).to_contain_text("Panda’s turn")
    expect(timer).to_have_text("30")
    assert stored_moves(player, server) == [(0, "draw")]


def click_twice(player, button):
    """The second click lands after the board has moved on."""
    box = button.bounding_box()
    mouse = player.page.mouse
    player.then_wait(lambda: mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    mouse.down(click_count=2)
    mouse.up(click_count=2)


def touch(button):
    """As from a screen that reports every tap as a first one."""
    button.dispatch_event("pointerdown", {"pointerType": "touch"})
    button.dispatch_event("click", {"detail": 1})


def test_a_double_click_sends_one_move(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    click_twice(player, player.button("Draw"))
    player.view()
    assert stored_moves(player, server) == [(0, "draw")]


def test_a_double_tap_sends_one_move_and_a_later_tap_another(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    draw = player.button("Draw")
    player.then_wait(lambda: touch(draw))
    touch(draw)
    player.view()
    assert stored_moves(player, server) == [(0, "draw")]
    player.wait(1)
    player.then_wait(lambda: touch(draw))


def test_a_held_enter_key_sends_one_move(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    player.button("Draw").focus()
    player.then_wait(lambda: player.page.keyboard.down("Enter"))
    player.page.keyboard.down("Enter")
    player.view()
    assert stored_moves(player, server) == [(0, "draw")]


def test_a_card_answers_a_touch_before_the_finger_lifts(player, server):
    deal_zero_sum(player, server)
    card, mouse = player.button("plus 8"), player.page.mouse
    card.hover()
    mouse.down()
    expect(card).to_contain_class("touched")
    mouse.move(1, 1)
    mouse.up()
    expect(player.page.locator(".touched")).to_have_count(0)
    expect(player.chosen).to_have_count(0)


@pytest.mark.server_only
def test_nothing_more_is_sent_while_a_move_awaits_its_answer(player, server, monkeypatch):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    tables = server.site.tables
    sent, submit = [], tables.submit
    monkeypatch.setattr(
        server.site.tables, "submit", lambda *args: sent.append(args) or submit(*args)
    )
    player.then_wait(lambda: player.button("Draw").evaluate("it => { it.click(); it.click(); }"))
    assert len(sent) == 1


@pytest.mark.parametrize(
    ("motion", "moved"),
    [("no-preference", {"dealt", "thrown", "collected", "confetti", "styled"}), ("reduce", set())],
    ids=["moving", "reduced"],
)
def test_cards_and_dice_move_unless_motion_is_reduced(new_player, server, motion, moved):
    player = new_player(reduced_motion=motion)
    player.page.add_init_script(COUNT_ANIMATIONS)
    throw_get9(player, server, dice="+")
    player.pick_step(6, "+", 3)
    player.submit()
    expect(player.page.locator(".flying")).to_have_count(0)
    assert set(player.page.evaluate("moved")) == moved
