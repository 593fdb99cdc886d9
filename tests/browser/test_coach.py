import json

import pytest
from playwright.sync_api import expect

from tests.browser.deals import TWO, deal_zero_sum, stack_get9, stored_plays, throw_get9
from tests.browser.fitting import check_fit
from tests.browser.player import PHONE, best_play
from zeronine.games import GAMES
from zeronine.tutor.practice import RUN_LENGTH, Run
from zeronine.tutor.puzzles import KINDS, answers

pytestmark = pytest.mark.both_hosts


def tap_animal(player, name):
    player.page.goto(f"{player.url}/who")
    player.tap(name)
    player.page.wait_for_url(f"{player.url}/")


def test_a_stuck_child_is_hinted_through_to_a_zero_sum_play(new_player, server, axe):
    player = new_player(PHONE)
    deal_zero_sum(player, server, cards=[3, 8, -6, 9, 1, 1, 4, 4, -2, 7, 7, 10])
    player.tap_unchosen("plus 10", ".middle")
    first = player.hint()
    assert "put that back" in first
    assert "3 cards" in first
    expect(player.chosen).to_have_count(0)
    player.hint()
    player.hint()
    expect(player.page.locator(".lit")).to_have_accessible_name("minus 2")
    player.page.locator(".lit").click()
    assert player.hint() == "Which number goes in the box?"
    expect(player.tray.locator(".picked-terms")).to_have_text("−2+ 8−= 0 ?")
    assert "8 − 6 − 2 = 0" in player.hint()
    expect(player.tray.locator(".worked .cancelling")).to_be_visible()
    assert axe(player.page) == []
    check_fit(player)
    player.tap_unchosen("minus 6", ".hand")
    player.move("Play it")
    assert stored_plays(player, server)[0] == "[-2] +8 -6"


def test_get9_hints_build_on_the_chosen_card_and_end_on_a_picture(player, server):
    throw_get9(player, server)
    player.tap_unchosen("11", ".hand")
    said = [player.hint() for _ in range(5)]
    assert len(set(said)) == 5
    assert "11 − 2 = 9" in said[-1]
    expect(player.tray.get_by_role("img", name="The picture shows just 9.")).to_be_visible()
    expect(player.chosen).to_have_count(1)


def test_a_slip_is_named_and_the_cards_stay_put(player, server):
    throw_get9(player, server)
    player.pick_step(3, "-", 12)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("12 − 3")
    expect(player.chosen).to_have_count(2)


def test_a_table_can_switch_the_coach_off(player, server):
    throw_get9(player, server, coach="no")
    player.pick_step(6, "+", 3)
    expect(player.button("Hint")).to_have_count(0)
    player.move("Play it")


def test_a_child_who_looks_for_more_cards_can_still_make_the_first_play(player, server):
    deal_zero_sum(player, server, cards=[2, 8, -6, 9, 1, 1, 3, 3, -2, 7, 7, 10])
    player.pick_zero_sum(-2, [2])
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Can you use more cards?")
    player.tap("Let me look")
    player.clear_tray()
    player.move("First play")
    assert stored_plays(player, server)[0] == "[-2] +2"


def test_a_team_grows_a_play_and_both_children_see_it_in_their_progress(player, server, axe):
    for name in ("Bear", "Frog"):
        tap_animal(player, name)
    player.set_up("Get 9")
    player.tap("Team up")
    for role, name in (("Finds", "Frog"), ("Grows", "Bear")):
        expect(player.page.get_by_role("group", name=role).get_by_label(name)).to_be_checked()
    assert axe(player.page) == []
    stack_get9(server, [1, 2, 3, 4, 6, 11, 11, 12, 12], "+-")
    player.tap("Play")
    player.page.wait_for_url("**/t/*")
    player.move("Throw")
    player.pick_step(6, "+", 3)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Bear, can you grow it?")
    player.pick_step(11, "-", 2)
    player.move("Play it")
    assert player.view()["scores"] == [4, 0]
    for name, facts in (("Frog", ["3 + 6 = 9", "6 + 3 = 9"]), ("Bear", ["11 − 2 = 9"])):
        tap_animal(player, name)
        player.for_grown_ups("My progress")
        expect(player.page.locator("td.used")).to_have_count(len(facts))
        assert (
            player.page.locator("td.used").evaluate_all("cells => cells.map(cell => cell.title)")
            == facts
        )
    assert axe(player.page) == []
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Save everything").click()
    assert download.value.suggested_filename == "zeronine-bear.json"
    player.page.get_by_text("Delete this progress").click()
    player.tap("Yes, delete it for good")
    expect(player.page.locator(".animals").first.get_by_role("button")).to_have_text(["Frog"])


@pytest.mark.journey
def test_review_leads_with_praise_and_a_missed_play_can_be_tried_again(new_player, server, axe):
    player = new_player(PHONE)
    missed = best_play(deal_zero_sum(player, server))
    player.move("Draw")
    player.play_to_the_end()
    with player.page.expect_download() as download:
        player.for_grown_ups("Save")
    player.page.get_by_role("link", name="Look back").click()
    expect(player.page.locator(".result")).to_contain_text("What went well")
    assert axe(player.page) == []
    player.tap("See each turn")
    expect(player.tray).to_contain_text(f"Best: {len(missed.cards)} cards?")
    assert axe(player.page) == []
    check_fit(player)
    player.tap("Forward")
    expect(player.page.locator(".desk-top")).to_contain_text("Owl: 2 of")
    player.tap("Summary")
    player.tap("Try 1 again")
    player.hint()
    player.pick_zero_sum(missed.row_card, missed.hand_cards)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Yes!")
    player.tap("Next")
    expect(player.page.locator(".result")).to_contain_text("found 1 more")

    player.page.goto(player.url)
    player.for_grown_ups("Open a saved game")
    player.page.locator("#record").set_input_files(download.value.path())
    assert axe(player.page) == []
    player.tap("Look back")
    expect(player.page.locator(".praise h3")).to_have_text(["Fox"])


def test_a_get9_review_shows_a_missed_steal(player, server):
    throw_get9(player, server, TWO)
    player.pick_step(6, "+", 3)
    player.submit()
    player.move("No steal")
    record = server.table(player.table_id).record().to_json()
    player.page.goto(f"{player.url}/review")
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode(),
    }
    player.page.locator("#record").set_input_files(file)
    player.tap("Look back")
    player.tap("Try 1 again")
    expect(player.chosen).to_have_count(2)
    player.pick_step(11, "-", 2)
    player.tap("Play it")
    expect(player.prompt).to_contain_text("4 cards")


def right_answers(server, game):
    run = Run.from_json(game, server.only_run(game.name))
    return run.attempt.puzzle, answers(
        game, game.rulebook.read_rules(run.attempt.rules), run.attempt.puzzle
    )


def enter(player, game, puzzle, play):
    if puzzle.kind == "gap":
        view = game.rulebook.view_of(game.menu.rules_of_level(""), puzzle.position)
        card = next(card for card in puzzle.choices if view.judge(puzzle.filled(card)) == play)
        player.page.locator(f'.hand [data-key^="hand:{card}:"]:not(.in-line)').first.click()
    elif game.name == "zero-sum":
        player.pick_zero_sum(play.row_card, play.hand_cards)
    else:
        player.clear_tray()
        player.pick_get9(play.to_json()["calculations"])
    with player.answered("answer"):
        player.main.click()
    expect(
        player.page.locator("#board:not([data-asking]) .tray:is(.answering, .praising)")
    ).to_be_visible()


@pytest.mark.parametrize("name", GAMES)
def test_a_run_of_every_kind_of_puzzle(new_player, server, axe, name):
    player, game = new_player(PHONE), GAMES[name]
    player.page.goto(player.url)
    player.page.get_by_role("link", name="Puzzles").click()
    assert axe(player.page) == []
    player.tap("Panda")
    for solved, kind in enumerate(KINDS, 1):
        form = player.page.locator(f'form[action*="/puzzles/{name}"]')
        form.locator(f'[name="kind"][value="{kind}"]').check()
        assert solved > 1 or axe(player.page) == []
        form.get_by_role("button").click()
        expect(player.prompt).to_be_visible()
        puzzle, plays = right_answers(server, game)
        assert puzzle.kind == kind
        check_fit(player)
        if kind == "gap":
            assert axe(player.page) == []
        for play in plays if kind == "all" else plays[:1]:
            enter(player, game, puzzle, play)
        if not plays:
            player.tap("No way")
        expect(player.page.locator(".desk-top")).to_contain_text(f"{solved} solved")
        cheer = player.page.locator(".cheer").inner_text()
        check_fit(player)
        player.page.reload()
        expect(player.page.locator(".cheer")).to_have_text(cheer)
        player.tap("Next")
        if solved == RUN_LENGTH:
            player.tap("Five more")
        expect(player.page.locator("#board")).to_have_attribute("data-puzzle", str(2 * solved))
        player.page.get_by_role("link", name="Other puzzles").click()


@pytest.mark.journey
def test_the_helper_checks_hints_and_lists_for_real_cards(player, axe):
    page = player.page
    page.goto(player.url)
    player.for_grown_ups("Help with real cards")
    page.get_by_role("link", name="Get 9", exact=True).click()
    page.wait_for_url("**/cards/get9")
    for piece in ("6", "3", "11", "2", "7", "+", "−"):
        player.tap(piece)
    page.get_by_role("button", name="Take the last one back").first.click()
    assert axe(page) == []
    player.tap("Help me")
    expect(page.locator(".hand .card")).to_have_count(4)
    player.pick_step(6, "+", 2)
    player.tap("Check it")
    expect(player.prompt).to_contain_text("6 + 2 is 8")
    player.clear_tray()
    assert "2 cards" in player.hint()
    player.pick_step(6, "+", 3)
    player.tap("Check it")
    expect(player.prompt).to_contain_text("Yes!")
    player.tap("Every play")
    expect(page.locator("#plays h3")).to_have_text(["2 cards", "4 cards"])
    assert axe(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Change the cards").click()
    expect(page.locator('[name="hand"]')).to_have_value("6  3  11  2")


def test_a_play_held_for_a_question_survives_a_reload(new_player, server):
    player = new_player(PHONE)
    deal_zero_sum(player, server, cards=[2, 8, -6, 9, 1, 1, 3, 3, -2, 7, 7, 10])
    player.pick_zero_sum(-2, [2])
    player.tap("Play it")
    expect(player.prompt).to_contain_text("Can you use more cards?")
    player.page.reload()
    expect(player.prompt).to_contain_text("Can you use more cards?")
    expect(player.tray.locator(".worked .cancelling")).to_be_visible()
    expect(player.button("Draw")).to_have_count(0)
    check_fit(player)
    player.move("No, play it")
    assert stored_plays(player, server)[0] == "[-2] +2"


@pytest.mark.parametrize("name", GAMES)
def test_a_record_with_no_moves_opens_on_its_summary(player, name):
    game = GAMES[name]
    deck = game.rulebook.deck(game.rulebook.read_rules({}), 2)
    record = {"format": 1, "game": name, "players": 2, "deck": deck, "log": []}
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    player.page.goto(f"{player.url}/review")
    player.page.locator("#record").set_input_files(file)
    player.tap("Look back")
    expect(player.page.locator(".result")).to_contain_text("What went well")
    player.page.locator("#describe").dispatch_event("click")
