"""Forced colours, reduced motion, contrast over gradients, and more time."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import deal_zero_sum
from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson

ADA, BEN = NAMES[:2]
COUNT_ANIMATIONS = """
    window.animations = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        animations++;
        return animate.apply(this, given);
    };
    // The loading card's "animation" is a timer: it has one step, and nothing moves.
    for (const kind of ["animationstart", "transitionrun"])
        addEventListener(kind, event => (animations += event.animationName !== "wait-unseen"));
"""
# Each ink that is written straight onto a gradient, with the stop that is nearest to it.
ON_GRADIENTS = [
    ("--paper", "--felt-light"),
    ("--mint", "--felt-light"),
    ("--gold-pale", "--felt-light"),
    ("--red", "--gold-pale"),
    ("--blue", "--gold-pale"),
    ("--ink", "--gold-pale"),
]


def style(locator, name):
    return locator.first.evaluate("(it, name) => getComputedStyle(it).getPropertyValue(name)", name)


def test_forced_colours_keep_red_from_black_and_chosen_from_not(new_player, server):
    player = new_player(forced_colors="active", color_scheme="dark")
    deal_zero_sum(player, server)
    player.tap("plus 8")
    player.tap("Balance", ".bar")
    red, black, chosen = map(player.button, ("minus 6", "plus 3", "plus 8"))
    assert style(red, "color") != style(black, "color")
    assert style(chosen, "background-color") != style(black, "background-color")
    pressed, plain = player.button("Balance", ".bar"), player.button("Menu")
    assert style(pressed, "border-top-style") != style(plain, "border-top-style")

    player.page.goto(f"{player.url}/puzzles")
    player.tap("Panda")
    player.page.goto(f"{player.url}/progress")
    used, unused = (player.page.locator(each) for each in (".cell.used", "td.cell"))
    assert style(used, "background-color") != style(unused, "background-color")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_moves_for_those_who_ask(new_player, server, motion):
    player = new_player(reduced_motion=motion)
    player.page.add_init_script(COUNT_ANIMATIONS)
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6])
    player.submit()
    assert (player.page.evaluate("animations") == 0) == (motion == "reduce")


def luminance(colour):
    parts = (each / 255 for each in bytes.fromhex(colour.removeprefix("#")))
    linear = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts
    )
    return sum(each * weight for each, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_words_on_the_felt_and_on_cards_have_enough_contrast(player):
    """Axe-core passes over whatever lies on a gradient."""
    player.page.goto(player.url)
    root = player.page.locator("html")
    for pair in ON_GRADIENTS:
        darker, lighter = sorted(luminance(style(root, token)) for token in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_a_clock_that_runs_low_is_announced_once(player, server):
    deal_zero_sum(player, server, turn_seconds="30")
    warnings = player.page.get_by_role("log").get_by_text("seconds left")
    player.wait(9)
    expect(warnings).to_have_count(0)
    player.wait(6)
    expect(warnings).to_have_text(["20 seconds left."])


def test_the_live_board_can_be_held_still(player, server):
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        page = room.sign_in(player).page
        page.goto(player.url + lesson.board)
        player.tap("Hold this page still")
        lesson.device(ADA)
        for _ in range(2):  # The page has dealt with the first answer once it has had a second.
            page.wait_for_event("response", lambda got: "version=" in got.url and got.status == 200)
        expect(page.get_by_role("heading", name="0 of 7 here")).to_be_visible()
        player.tap("Hold this page still")
        expect(page.get_by_role("heading", name="1 of 7 here")).to_be_visible()


@pytest.mark.parametrize(("timer", "seconds"), [("yes", 45), ("no", None)])
def test_the_steal_timer_can_be_switched_off_at_home_and_in_a_lesson(server, timer, seconds):
    with OpenLesson(Classroom(server), preset="get9:2", steal_timer=timer) as lesson:
        lesson.device(ADA, BEN)
        lesson.order("start")
        assert lesson.table_of(ADA).setup.options.steal_seconds == seconds
        form = {"seat": ["person", "guest"], "steal_timer": timer}
        table_id = lesson.device().client.post("/new/get9", data=form).url.path.split("/")[2]
        assert server.table(table_id).setup.options.steal_seconds == seconds
        assert 'name="steal_timer"' in lesson.teacher.get(f"{lesson.room.path}/lesson").text
