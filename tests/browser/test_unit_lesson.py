"""A unit's lesson is taught from warm-up to exit ticket, and its figures are what was played."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import TABLET, best_play
from tests.browser.rounds import settled
from tests.browser.timers import let_timers_run
from tests.classes import NAMES, Classroom
from tests.figures import rows_of
from tests.unit_lessons import right_answers, wrong_answer
from zeronine.tutor.units.catalogue import LESSONS
from zeronine.web.teach import refreshing

ADA, BEN = NAMES[:2]
LESSON = LESSONS["1.1"]


def give(pupil, hand, play):
    """Tap in a right play, or a gap's card."""
    settled(pupil)
    if hand.kind == "gap":
        pupil.tap_unchosen(play, ".hand")
    else:
        pupil.pick_get9(hand.view.judge(play).to_json()["calculations"])
    with pupil.answered("hands"):
        pupil.press(pupil.main)


def solve(pupil, hand):
    for answer in right_answers(hand):
        give(pupil, hand, answer)
    with pupil.page.expect_navigation():
        pupil.tap("Next")


def take_step(teacher, name):
    expect(teacher.button(name)).to_be_visible()
    expect(teacher.page.locator("[data-settling]")).to_have_count(0)
    teacher.tap(name)


def play_two_plays(pupils):
    """Gives each play as it is written, by whoever made it."""
    made = []
    while len(made) < 2:
        name = next(name for name, pupil in pupils.items() if pupil.view()["actions"])
        view = pupils[name].view()
        pupils[name].act(view)
        if "play" in view["actions"] and (play := best_play(view)):
            made.append((name, play.to_json()["shown"]))
    return made


def test_a_lesson_is_taught_from_its_warm_up_to_its_exit_ticket(server, new_player, monkeypatch):
    monkeypatch.setattr(refreshing, "CHECK_SECONDS", 0.5)
    room = Classroom(server)
    teacher, projector = room.sign_in(new_player()), room.sign_in(new_player(TABLET))
    pupils = {ADA: new_player(TABLET), BEN: new_player(TABLET)}
    ada, ben = pupils.values()
    for player in (teacher, projector, ada, ben):
        player.expects_network_errors = True
        let_timers_run(player)
    board = teacher.page
    board.goto(f"{server.url}{room.path}/lesson")
    teacher.tap(f"Skip to “Lesson 1.1: {LESSON.title}”")
    board.wait_for_url("**/teach/lessons/*")
    first_part = board.url.rsplit("/", 1)[1]
    projector.page.goto(f"{board.url}/projector")
    expect(projector.page.locator(".big-hand .card")).to_have_count(
        len(LESSON.warm_up.hand.position["hand"])
    )
    teacher.press(board.locator(".for-you summary"))
    for name, pupil in pupils.items():
        pupil.page.goto(f"{server.url}/l/{first_part}")
        pupil.tap(name)
    solve(ada, LESSON.warm_up.hand)
    expect(ada.page.locator(".found-plays li")).to_have_count(len(LESSON.warm_up.answers))
    expect(board.locator("#finished")).to_have_text("1 has finished")
    expect(board.locator(".notes")).to_be_hidden()  # As she left them.

    take_step(teacher, "Next step: Game time")
    for pupil in pupils.values():
        expect(pupil.page.locator(".purpose")).to_have_text(str(LESSON.play.purpose))
    made = play_two_plays(pupils)
    check_fit(ada)
    notes, tile = (board.locator(each).first.bounding_box() for each in (".for-you", ".tile"))
    assert tile["x"] > notes["x"] + notes["width"]  # Beside her notes, not pushed down by them.
    expect(board.get_by_role("heading", name="2 plays found")).to_be_visible()

    take_step(teacher, "Next step: Discussion")
    expect(ben.page.get_by_role("heading", name="Look at the big screen")).to_be_visible()
    mine = made[0][1]
    other = next(s for p in LESSON.warm_up.hand.answers if (s := p.to_json()["shown"]) != mine)
    for written in (mine, other):
        board.get_by_role("checkbox", name=re.compile(f"^{re.escape(written)}")).check()
    teacher.tap("Show side by side")
    for written in (mine, other):
        shown = projector.page.locator(".side-by-side.of-2 .big-play", has_text=written)
        expect(shown.locator(".thinking")).to_be_visible()
    expect(board.locator(".projected li")).to_have_count(2)
    assert not any(name in projector.page.content() for name in NAMES)

    take_step(teacher, "Next step: Exit ticket")
    first, second = (question.hand for question in LESSON.ticket)
    settled(ada)
    expect(ada.button("Hint")).to_have_count(0)
    solve(ada, first)
    give(ada, second, wrong_answer(second))
    expect(ada.prompt).to_contain_text("Not yet")
    expect(ada.page.locator(".thinking")).to_be_hidden()
    solve(ada, second)
    expect(ada.page.get_by_role("heading", name="Thank you!")).to_be_visible()
    solve(ben, first)
    give(ben, second, wrong_answer(second))
    ben.tap("Skip")
    expect(projector.page.locator("#finished")).to_have_text("2 of us have finished")
    expect(board.locator('[data-status="finished"]')).to_have_count(2)
    expect(board.get_by_role("heading", name="4 puzzles solved · 2 plays found")).to_be_visible()

    take_step(teacher, "End and see the report")
    ticket = board.locator('[data-ticket="1.1"]')
    # First time, after another try, not yet, and no answer, among those who were there.
    expect(ticket.locator('[data-question="1"] [data-mark]')).to_have_text(["2", "0", "0", "0"])
    expect(ticket.locator('[data-question="2"] [data-mark]')).to_have_text(["0", "1", "1", "0"])
    with room.client() as client:
        rows = rows_of(client.get(f"{room.path}/report.csv", params={"lesson": first_part}))
    counted = {row["Pupil"]: (int(row["Plays found"]), int(row["Puzzles solved"])) for row in rows}
    plays = Counter(name for name, _ in made)
    assert (counted[ADA], counted[BEN]) == ((plays[ADA], 3), (plays[BEN], 1))
