"""Voices, screen readers and keyboards."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import THREE, TWO, deal_get9, deal_zero_sum, skip_ahead, throw_get9
from tests.browser.player import PHONE

pytestmark = pytest.mark.both_hosts

RECORD_SPEECH = """
    window.said = [];
    speechSynthesis.getVoices = () => [{ name: "Yan", lang: "zh", localService: true }];
    speechSynthesis.speak = utterance => (said.push(utterance.text), utterance.onstart());
"""


def announced(player):
    return player.page.get_by_role("log").locator("p").all_text_contents()


def test_read_to_me_speaks_prompts_answers_and_rules_and_is_remembered(player, server):
    def said():
        return player.page.evaluate("said.splice(0)")

    player.page.add_init_script(RECORD_SPEECH)
    deal_zero_sum(player, server)
    assert said() == []
    player.tap("Read to me", ".bar")
    assert said() == ["Your turn. Make 0 with one middle card."]

    player.pick_zero_sum(-2, [8])
    player.tap("Play it")
    expect(player.prompt).to_contain_text("You need 0.")
    assert said() == [
        "Now pick from your own cards.",
        "Does it make 0? Then play it!",
        "8 minus 2 is 6. You need 0.",
    ]
    player.tap("How to play")
    assert "Black cards add. Red cards take away." in said()

    player.page.goto(server.url)
    assert said()[0] == "Pick a game"


def test_a_screen_reader_hears_each_move_and_then_the_prompt(player, server):
    deal_zero_sum(player, server)
    player.pick_zero_sum(-2, [8, -6])
    player.submit()
    mine, bots, prompt = announced(player)[-3:]
    assert mine == "Yes! 8 minus 6 minus 2 equals 0. You get 3 cards."
    assert bots.startswith("Owl played")
    assert prompt == player.prompt.inner_text()


def test_a_new_turn_is_announced_even_in_the_same_words(player, server):
    deal_zero_sum(player, server, cards=[3, 5, 8, -6, 1, 1, 2, 2, -9, -10, -8, -8])
    player.move("Draw")
    heard = announced(player)
    assert heard[-1] == heard[0] == "Your turn. Make 0 with one middle card."


def test_the_whole_table_is_said_on_request(new_player, server):
    player = new_player(keyboard=True)
    deal_zero_sum(player, server)
    player.tap("Say the whole table")
    assert announced(player)[1:] == [
        "You: 0 points. In hand: minus 6, plus 3, plus 5, plus 8.",
        "Owl, a bot: 0 points. 4 hidden cards.",
        "In the middle: minus 2, plus 7, plus 1, minus 9.",
        "28 cards left to draw.",
        "Your turn. Make 0 with one middle card.",
    ]
    throw_get9(player, server)
    player.tap("Say the whole table")
    assert "Fox: 0 points. Cards: 1, 2, 3, 4, 6, 11, 11, 12, 12." in announced(player)
    assert "Dice: plus, minus." in announced(player)


def test_focus_survives_a_redraw_or_passes_to_an_heir(new_player, server):
    player = new_player(keyboard=True)
    deal_zero_sum(player, server, pace="steady")
    eight = player.button("plus 8", ".hand")
    player.press(eight)
    expect(eight).to_be_focused()
    expect(eight).to_have_css("outline-style", "solid")
    player.tap("Put back plus 8")
    expect(eight).to_be_focused()

    player.move("Draw")
    expect(player.main).to_be_focused()
    player.tab_to(eight)
    server.clock.time += 5
    expect(player.tray).to_contain_text("Owl gets")
    expect(eight).to_be_focused()


def test_arrow_keys_move_along_and_between_the_rows(player, server):
    deal_zero_sum(player, server)
    player.button("minus 2").focus()
    for key, name in [("Right", "plus 7"), ("Down", "plus 3"), ("Left", "minus 9")]:
        player.page.keyboard.press(f"Arrow{key}")
        expect(player.button(name)).to_be_focused()


def test_a_dialog_keeps_the_focus_and_gives_it_back(new_player, server):
    player = new_player(keyboard=True)
    deal_zero_sum(player, server)
    player.tap("How to play")
    for key in ["Tab"] * 4 + ["Shift+Tab"] * 4:
        player.page.keyboard.press(key)
        expect(player.page.locator("#rules :focus")).to_have_count(1)
    player.page.keyboard.press("Escape")
    expect(player.button("How to play")).to_be_focused()


def test_axe_notices_a_fault(player, server, axe):
    player.page.goto(server.url)
    player.page.evaluate("document.querySelector('img').removeAttribute('alt')")
    assert [fault.split(":")[0] for fault in axe(player.page)] == ["image-alt"]


def test_the_plain_pages_have_no_axe_violations(player, server, axe):
    """In the states that the tour of every page does not see."""
    deal_zero_sum(player, server)  # So that the home page offers "Continue".
    player.page.goto(server.url)
    assert axe(player.page) == []
    player.set_up("Get 9", ["person"] * 4, style="published", faces="own")
    assert axe(player.page) == []


def zero_sum_states(player, server):
    deal_zero_sum(player, server, TWO, turn_seconds="60")
    yield "covered"
    player.uncover()
    player.tap("Balance", ".bar")
    player.pick_zero_sum(-2, [8])
    player.tap("Play it")
    expect(player.prompt).to_contain_text("You need 0.")
    yield "a wrong answer, and the balance"
    player.tap("minus 6")
    player.submit()
    player.tap("Number line")
    yield "a play laid out, and the number line"
    player.tap("How to play")
    yield "the rules"
    player.page.keyboard.press("Escape")
    skip_ahead(player, server, "draw", player.view()["stock"])
    skip_ahead(player, server, "pass", 2)
    player.see_result()
    yield "the result"


def get9_states(player, server):
    deal_get9(player, server, THREE, dice="+?", level="advanced", join="yes", steals="race")
    yield "before the throw"
    player.move("Throw")
    player.tap("wild die")
    yield "a wild die"
    player.tap("wild die")
    player.pick_written("cs(12 + 6)")
    player.tap("Times chart")
    yield "a play with tools, and the chart"
    player.tap("Times chart")
    player.submit()
    yield "a race"
    player.move("Steal: Frog")
    player.tap("Type")
    yield "typing a steal"
    player.tap("Menu")
    yield "the menu"


@pytest.mark.parametrize("states", [zero_sum_states, get9_states])
def test_the_board_has_no_axe_violations(player, server, axe, states):
    for state in states(player, server):
        assert axe(player.page) == [], state


def test_buttons_keep_their_names_on_a_phone(new_player, server, axe):
    player = new_player(PHONE)
    throw_get9(player, server, THREE, steals="race")
    assert axe(player.page) == []
    player.move("Pass")
    assert axe(player.page) == []
