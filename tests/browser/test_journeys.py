"""Whole games, from the home page to the result."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.deals import (
    GET9_HAND,
    ZERO_SUM_HANDS,
    ZERO_SUM_ROW,
    deal_zero_sum,
    stack_get9,
    stored_plays,
)
from tests.servers import ThreadServer

pytestmark = pytest.mark.both_hosts

both_ways = pytest.mark.parametrize("keyboard", [False, True], ids=["taps", "keyboard"])


def reload_and_compare(player):
    before, hand = player.view(), player.page.locator(".hand").inner_text()
    player.page.reload()
    assert player.view() == before
    assert player.page.locator(".hand").inner_text() == hand


def check_result(player, view):
    page = player.page
    expect(page.locator(".piles .score")).to_have_text([str(score) for score in view["scores"]])
    expect(page.locator(".pile .card")).to_have_count(sum(view["scores"]))
    expect(page.locator(".piles .winner")).to_have_count(len(view["winners"]))
    bests = [view["result"]["feats"][seat]["best"] for seat in view["held"]]
    expect(page.locator(".result .sum")).to_have_text([best["shown"] for best in bests if best])


@both_ways
@pytest.mark.journey
def test_zero_sum_is_played_from_the_home_page_to_the_result(new_player, server, keyboard):
    player = new_player(keyboard=keyboard)
    server.rng.top_cards = ZERO_SUM_HANDS + ZERO_SUM_ROW
    player.begin("Zero-Sum", ["person", "greedy"], pace="instant")

    player.pick_zero_sum(-2, [8])
    player.tap("Play it")
    expect(player.prompt).to_have_text("8 − 2 is 6. You need 0.")
    expect(player.chosen).to_have_count(2)
    player.tap("minus 6", ".hand")
    player.submit()
    assert stored_plays(player, server)[0] == "[-2] +8 -6"

    reload_and_compare(player)
    check_result(player, player.play_to_the_end())


@both_ways
def test_get9_is_played_from_the_home_page_to_the_result(new_player, server, keyboard):
    player = new_player(keyboard=keyboard)
    stack_get9(server, GET9_HAND, "+-")
    player.begin("Get 9", ["person", "person"], dice="2")
    player.move("Throw")

    player.pick_step(6, "+", 4)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("6 + 4 is 10")
    expect(player.chosen).to_have_count(2)
    player.tap("Put back 4")
    player.tap("3", ".hand")
    player.submit()

    reload_and_compare(player)
    player.move("Steal")
    player.pick_step(11, "-", 2)
    player.submit()
    assert player.view()["scores"] == [0, 4]

    check_result(player, player.play_to_the_end())


def test_a_rematch_rotates_the_first_seat_and_keeps_the_running_score(player, server):
    def finish():
        """Fox draws and passes throughout, so Owl wins."""
        while not (view := player.view())["over"]:
            player.move(view["actions"][-1].title())
        player.see_result()

    deal_zero_sum(player, server)
    finish()
    expect(player.page.get_by_role("heading", name="Owl wins!")).to_be_visible()
    expect(player.page.locator(".wins")).to_have_text(["0", "1"])
    with player.page.expect_download() as saved:
        player.for_grown_ups("Save")
    record = json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert record["deck"] == list(server.table(player.table_id).deck)

    with player.page.expect_navigation():
        player.tap("Play again")
    expect(player.page.locator(".players .name")).to_have_text(["Owl", "You"])
    finish()
    expect(player.page.locator(".wins")).to_have_text(["2", "0"])


@pytest.mark.journey
def test_the_home_page_offers_to_continue_on_this_device_only(new_player, server):
    player, stranger = new_player(), new_player()
    deal_zero_sum(player, server)
    player.move("Draw")
    before = player.view()

    player.page.get_by_role("link", name="Home").click()
    player.tap("Put away")
    player.page.get_by_role("link", name="All my games").click()
    player.tap("Bring back")
    expect(player.button("Put away")).to_be_visible()
    player.page.get_by_role("link", name="zeronine").click()
    expect(player.page.get_by_role("heading", name="Pick a game")).to_be_visible()
    player.page.get_by_role("link", name="Continue Zero-Sum").click()
    player.page.wait_for_url("**/t/*")
    assert player.view() == before

    stranger.page.goto(server.url)
    expect(stranger.page.get_by_role("link", name="Continue")).to_have_count(0)


@pytest.mark.server_only
def test_a_game_continues_after_the_server_restarts(player, server, tmp_path):
    player.expects_network_errors = True
    deal_zero_sum(player, server)
    player.move("Draw")
    before = player.view()
    player.page.clock.resume()  # The page waits between its tries.
    server.stop()
    expect(player.prompt).to_contain_text("Your game is safe")

    with ThreadServer.on_sqlite(tmp_path, port=server.port):
        player.move("Draw")
        expect(player.prompt).not_to_contain_text("Your game is safe")
        after = player.view()
        assert len(after["position"]["hand"]) == len(before["position"]["hand"]) + 1

        player.page.goto(player.url)
        player.page.get_by_role("link", name="Continue Zero-Sum").click()
        player.page.wait_for_url("**/t/*")
        assert player.view() == after


def test_the_board_works_over_plain_http_on_a_school_network(new_player, server):
    player = new_player(url=server.url.replace("127.0.0.1", "school.test"))
    player.begin("Get 9")
    assert not player.page.evaluate("isSecureContext")
    player.move("Throw")
    assert player.view()["position"]["dice"]
