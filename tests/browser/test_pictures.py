"""The pictures that follow a child's cards."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.deals import deal_zero_sum, stored_plays, throw_get9
from tests.browser.fitting import check_fit
from zeronine import pages
from zeronine.get9.rules.calculation import worked_out

STATIC = Path(pages.__file__).with_name("static")
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


@pytest.fixture
def look(player):
    def serve(route):
        name = route.request.url.split("/source/")[1]
        route.fulfill(path=(Path(__file__).parent if name == "pictures.js" else STATIC) / name)

    player.page.route("**/source/**", serve)
    player.page.goto(f"{player.url}/cards/get9/help?hand=6+3&dice=%2B")
    expect(player.tray).to_be_visible()
    script = "async cases => (await import('/source/pictures.js')).look(cases)"
    return lambda cases: player.page.evaluate(script, cases)


def test_every_picture_of_one_step_is_true_and_never_writes_the_total(look):
    steps = [
        (left, operation, right, target)
        for left, operation, right, target in product(
            (0, 1, 2, 5, 9, 12, 24, 112), SIGNS, range(13), (9, 20, 48)
        )
        if right or operation != "/"
    ]
    seen = look(
        [(f"{a} {SIGNS[sign]} □ = {target}", b, target, True) for a, sign, b, target in steps]
    )
    for (left, operation, right, target), picture in zip(steps, seen, strict=True):
        total, where = worked_out(left, operation, right), (left, operation, right, picture)
        assert not picture["isBroken"], where
        assert not picture["overlaps"], where
        assert str(total) not in {*picture["labels"]} - {"0", str(left)}, where
        if total == target:
            assert picture["words"] == "", where
        elif isinstance(total, Fraction):
            assert picture["words"] == f"Not {target}", where
        else:
            side = "few" if total < target else "many"
            assert picture["words"] == f"{abs(total - target)} too {side}", where
        assert picture["tag"] == str(target), where
        if picture["kind"] == "groups":
            assert (picture["counters"], picture["grouped"]) == (left, int(total) * right), where
        elif picture["kind"] != "line":
            assert picture["counters"] == total, where
        elif operation == "/":
            assert picture["hops"] == 0, where
        if picture["kind"] != "line":
            assert picture["gap"] == target - int(total), where
    assert {picture["kind"] for picture in seen} == {"frames", "array", "groups", "line"}


def test_a_gap_puzzles_cross_sum_is_drawn_and_worked_out_wherever_it_lies(look):
    lines = {
        "cs(6 × □) = 9": 6,
        "cs(6 × □) + 3 = 9": 4,
        "12 − cs(6 × □) = 9": 2,
        "cs((6 × 4) + □) = 9": 3,
        "cs(12 + (2 × □)) = 9": 3,
    }
    for picture in look([(line, card, 9, True) for line, card in lines.items()]):
        assert "cs" not in picture["line"]
        assert "digits added" in picture["line"]
        assert (picture["counters"], picture["words"]) == (9, ""), picture


def test_an_unfinished_step_is_aimed_at_the_target_only_if_it_is_the_last(look):
    lines = ["3 × □ = 9", "(6 × □) + 3 = 9", "12 − (1 + □) = 9", "cs(6 × □) = 9", "□ − 2 = 9"]
    seen = look([(line, None, 9, False) for line in lines])
    assert [picture["tag"] for picture in seen] == ["9", "", "", "", "9"]
    assert seen[-1]["counters"] == 0


@pytest.mark.both_hosts
def test_ten_frames_follow_the_taps_and_show_the_gap_only_after_a_wrong_answer(player, server, axe):
    throw_get9(player, server)
    counters, gap = (player.tray.locator(each) for each in (".first, .second", ".how-far"))
    player.tap_unchosen("6", ".hand")
    expect(counters).to_have_count(6)
    player.pick_die("+")
    player.tap_unchosen("1", ".hand")
    expect(counters).to_have_count(7)
    expect(player.tray).not_to_contain_text("7")
    expect(gap).to_have_count(0)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("7")
    expect(gap).to_have_text("2 too few")
    assert axe(player.page) == []
    check_fit(player)
    player.tap("Put back 1")
    expect(gap).to_have_count(0)


def test_a_big_number_is_not_called_too_many_where_its_digits_can_be_added(player, server):
    throw_get9(player, server, dice="*-", level="advanced")
    player.pick_step(4, "*", 11)
    player.tap("Play it")
    expect(player.tray.locator(".how-far")).to_have_text("Not 9")
    expect(player.tray.locator(".over, .stretch")).to_have_count(0)


def test_groups_stand_empty_until_there_is_a_number_to_share(player, server):
    throw_get9(player, server, dice="/", level="intermediate")
    player.pick_step(6, "/", 3)
    player.tap("Put back 6")
    expect(player.tray.locator(".groups .goal")).to_have_count(9)
    expect(player.tray.locator(".first, .second, .frames")).to_have_count(0)


def test_a_hints_gap_is_on_the_tray_and_one_tap_fills_it(player, server):
    throw_get9(player, server, dice="+")
    assert [player.hint() for _ in range(4)][-1] == "Which card goes in the box?"
    expect(player.tray.locator(".gap.asked")).to_have_count(1)
    expect(player.page.locator("#announcer")).to_contain_text("6 plus what equals 9")
    player.tap_unchosen("3", ".hand")
    player.submit()
    assert stored_plays(player, server) == ["6 + 3"]


def test_zero_sum_keeps_her_order_and_sets_aside_what_cancels(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6, 5])
    expect(player.tray.locator(".picked-terms")).to_have_text("−2+ 8− 6+ 5= 0 ?")
    expect(player.tray.locator(".cancelled circle")).to_have_count(16)
    expect(player.tray.locator(".single")).to_have_count(5)
    player.tap("Play it")
    expect(player.tray.locator(".how-far")).to_have_text("5 left over")


def test_a_beginner_has_a_number_chart_in_place_of_the_times_chart(player):
    player.sit_down("get9", level="beginner", target="12")
    player.tap("Number chart")
    expect(player.page.locator(".number-chart .goal")).to_have_text("12")
    expect(player.button("Times chart")).to_have_count(0)
    check_fit(player)


def test_cross_sums_are_introduced_until_a_child_has_got_it(player, server, axe):
    throw_get9(player, server, dice="*+", level="advanced")
    expect(player.prompt).to_contain_text("36 gives 3 + 6")
    assert axe(player.page) == []
    check_fit(player)
    player.tap("Got it", ".tray")
    player.page.reload()
    expect(player.prompt).to_contain_text("make 9")
    player.pick_written("cs(6 * 3)")
    player.submit()
    player.move("Steal")
    expect(player.tray.locator(".calculation")).to_be_visible()
    player.tap("Type")
    expect(player.page.get_by_role("textbox")).to_have_value("6 * 3 and ")
