"""The set-up form."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.servers import ThreadServer
from zeronine import get9, zero_sum
from zeronine.tables.options import Options

pytestmark = pytest.mark.both_hosts


def form_of(player):
    return player.page.evaluate("[...new FormData(document.querySelector('main form'))]")


def bots_at(table):
    return [seat.bot for seat in table.seats]


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Zero-Sum", zero_sum.Rules()),
        ("Get 9", get9.Rules(dice=1, half_deck=True, refill=True, rescue=True, faces=["++--??"])),
    ],
    ids=["zero-sum", "get9"],
)
@pytest.mark.journey
def test_two_taps_start_a_first_game_against_a_friendly_bot(player, server, title, rules):
    player.page.goto(server.url)
    player.page.locator(".boxes").get_by_role("link", name=title).click()
    player.tap("Play")
    player.page.wait_for_url("**/t/*")

    table = server.table(player.table_id)
    assert table.setup.rules == rules
    assert table.setup.options == Options(
        pace="steady", steals="in-turn", bots_wait=True, tell_no_play=True, coach=True
    )
    assert bots_at(table) == [None, "buddy"]
    expect(player.prompt).to_contain_text("Your turn")
    expect(player.page.get_by_role("timer")).to_have_count(0)


def begin_with_every_option(player, server, title, seats, answers):
    """Also checks that no option was left out, and that the form remembers them."""
    player.set_up(title, seats, **answers)
    form = form_of(player)
    assert {name for name, _ in form} == {"seat", "finder", "grower", "new_animals", *answers}
    player.tap("Play")
    player.page.wait_for_url("**/t/*")
    table = server.table(player.table_id)
    player.set_up(title)
    assert form_of(player) == form
    return table


def test_every_zero_sum_option_reaches_the_table_and_is_remembered(player, server):
    bots = ["buddy", "easy", "medium", "hard", "expert", "greedy", "random"]
    answers = {
        "must_play": "yes",
        "highest": "5",
        "open_hands": "yes",
        "tell_no_play": "no",
        "coach": "no",
        "pace": "slow",
        "turn_seconds": "120",
    }
    table = begin_with_every_option(player, server, "Zero-Sum", ["person", *bots], answers)
    assert bots_at(table) == [None, *bots]
    assert table.setup.rules == zero_sum.Rules(must_play=True, highest=5)
    assert table.setup.options == Options(
        pace="slow", steals="in-turn", bots_wait=True, open_hands=True, turn_seconds=120
    )


def test_every_get9_option_reaches_the_table_and_is_remembered(player, server):
    faces = ["**//+-", "?_?_*/"]
    answers = {
        "rescue": "no",
        "level": "intermediate",
        "style": "published",
        "dice": "2",
        "target": "12",
        "deck": "full",
        "join": "yes",
        "steals": "race",
        "blank": "die",
        "refill": "yes",
        "faces": "own",
        **{f"face_{die}_{side}": faces[die][side] for die in range(2) for side in range(6)},
        "tell_no_play": "no",
        "coach": "no",
        "pace": "quick",
        "turn_seconds": "30",
    }
    if isinstance(server, ThreadServer):  # It is for play between devices.
        answers["steal_timer"] = "no"
    table = begin_with_every_option(player, server, "Get 9", ["person", "person"], answers)
    assert table.setup.rules == get9.Rules(
        level="intermediate", join=True, blank="die", refill=True, faces=faces, target=12
    )
    assert table.setup.options == Options(
        pace="quick", steals="race", bots_wait=True, turn_seconds=30
    )


def test_a_choice_that_had_to_give_way_comes_back(player):
    player.set_up("Get 9")
    first = form_of(player)
    player.page.get_by_label("Advanced").check()
    for _ in range(3):
        player.tap("Add a person")
    assert {"dice": "2", "deck": "full"}.items() <= dict(form_of(player)).items()

    player.page.get_by_label("Beginner").check()
    for name in ("Cat", "Frog", "Panda"):
        player.tap(f"Remove {name}")
    assert form_of(player) == first


def test_the_form_warns_when_the_last_seats_would_get_few_turns(player):
    player.set_up("Get 9", ["person"] * 3)
    warning = player.page.get_by_text("very few turns")
    expect(warning).to_be_hidden()
    player.tap("Add a bot")
    expect(warning).to_be_visible()


def test_a_table_of_bots_alone_is_refused_in_words(player):
    player.expects_network_errors = True
    player.set_up("Zero-Sum", ["person", "hard", "easy"])
    player.page.get_by_role("button", name="Player 1").click()
    player.tap("Remove Fox")
    player.tap("Play")
    expect(player.page.get_by_role("alert")).to_contain_text("at least one seat to a person")
    expect(player.page.locator(".seat")).to_contain_text(["Penguin", "Mouse"])


def test_your_own_dice_start_as_the_levels_dice(player):
    player.set_up("Get 9", level="intermediate", faces="own")
    faces = player.page.locator("#die-0 :checked").all()
    assert "".join(face.input_value() for face in faces) == "+-*/?_"


def test_one_tap_gives_the_game_in_the_box_and_another_takes_it_back(player, server):
    player.set_up("Get 9", ["person", "person"], target="5")
    lively = form_of(player)
    for name in ("even", "safe_0", "own_levels"):
        player.page.locator(f'[name="{name}"]').check()
    player.page.get_by_label("As published").check()
    player.page.get_by_label("Lively").check()
    assert form_of(player) == lively
    player.page.get_by_label("As published").check()
    player.tap("Play")
    player.page.wait_for_url("**/t/*")
    assert server.table(player.table_id).rules == get9.Rules()


def test_two_children_get_a_level_each_and_find_it_again(new_player, server, axe):
    player = new_player(PHONE)
    page = player.page
    player.set_up("Get 9", ["frog", "lion"])
    expect(page.locator("select")).to_have_count(0)
    for name in ("A level each", "Frog: safe", "Make it even"):
        page.get_by_label(name).check()
    lions = page.get_by_role("group", name="Lion", exact=True)
    for name in ("Intermediate", "36"):
        lions.get_by_label(name).check()
    expect(lions.get_by_label("Two dice")).to_be_checked()
    assert axe(page) == []
    player.tap("Play")
    page.wait_for_url("**/t/*")
    seats = server.table(player.table_id).rules.seats
    assert [(own["target"], own["safe"]) for own in seats] == [(9, True), (36, False)]
    expect(player.prompt).to_contain_text("No head start yet")
    expect(page.locator(".terms")).to_have_text(["= 9", "= 36"])
    expect(page.locator(".player").first).to_contain_text("Safe from steals.")

    # Her level goes with her, whichever seat she has.
    player.set_up("Get 9", ["frog", "buddy", "lion"])
    expect(lions.get_by_label("36")).to_be_checked()
    page.get_by_role("button", name="Player 2").click()
    player.tap("Remove Owl")
    assert {"target_0": "9", "target_1": "36"}.items() <= dict(form_of(player)).items()
    player.seat(1, "buddy")
    player.seat(0, "lion")
    expect(page.get_by_role("radio", name="36")).to_be_checked()


def test_a_head_start_shows_from_the_first_turn_and_is_added_up_in_the_result(player, axe):
    player.sit_down("get9", ("person", "greedy"), even="yes")

    def pass_to_the_end():
        while not (view := player.view())["over"]:
            player.move(
                {"throw": "Throw", "pass": "Pass", "decline": "No steal"}[view["actions"][-1]]
            )
        player.see_result()
        return view

    lead = pass_to_the_end()["scores"][1]
    expect(player.page.locator(".reckoning")).to_contain_text("will set the head start")
    player.tap("Play again")
    expect(player.page.locator(".head-start")).to_have_text(str(lead))
    pass_to_the_end()
    sum_ = f"You: 0 cards + {lead} head start = {lead}"
    expect(player.page.locator(".reckoning")).to_have_text(sum_)
    expect(player.page.locator(".pile .flag")).to_have_count(lead)
    assert axe(player.page) == []
