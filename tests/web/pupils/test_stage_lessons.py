"""A stage of the trail as a lesson's activity."""

import re

import pytest

from tests.classes import NAMES
from tests.figures import csv_rows, in_csv, report, totals_on, words_of
from tests.lessons import json_in
from tests.stages import StageBoard, awards_in, stars_of
from tests.web.pupils.test_moving_work import stretches
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.reports.standards import standards_of_stage
from zeronine.pages.routes import ROUTES
from zeronine.store import awards
from zeronine.store.pupils import Settings
from zeronine.tutor.awards import awards_of
from zeronine.tutor.trail.route import REGIONS, STAGES

ADA, BEN, CLEO = NAMES[:3]


@pytest.fixture
def lesson(open_lesson):
    lesson = open_lesson(kind="stage", stage="three-cards")
    lesson.order("start")
    return lesson


def join(lesson, name):
    return StageBoard.in_lesson(lesson.device(name), name)


def on_live_board(lesson):
    return words_of(lesson.teacher.get(lesson.board))


def test_the_board_projector_and_report_say_what_was_played(open_lesson_on_servers):
    lesson = open_lesson_on_servers(kind="stage", stage="three-cards")
    lesson.order("start")
    join(lesson, ADA).finish()
    ben = join(lesson, BEN).do(2)
    ben.send("hint", rung=3)
    join(lesson, CLEO)
    assert lesson.statuses() == {BEN: "stuck", ADA: "finished", CLEO: "working"}
    board = on_live_board(lesson)
    assert f"{ADA} 6 solved Finished Three cards: 3 stars" in board
    assert f"{BEN} 1 solved Stuck On hint 3 of 5 Three cards: step 3 of 7" in board
    assert f"{CLEO} 0 solved Being shown how to play Three cards: step 1 of 7" in board
    projector = words_of(lesson.teacher.get(f"{lesson.board}/projector"))
    assert "1 of us has finished a stage" in projector
    assert not any(name in projector for name in NAMES)
    assert totals_on(lesson) == totals_on(lesson, "/projector") == {"solved": 7}

    lesson.order("end")
    assert ben.send("next").is_client_error
    assert in_csv(lesson, ADA) == {"puzzles": 6, "solved": 6}
    assert in_csv(lesson, BEN) == {"puzzles": 2, "solved": 1, "hints": 1, "unfinished": 1}
    assert in_csv(lesson, CLEO) == {}
    finished = {
        name: row["Stages finished in this lesson"] for name, row in csv_rows(lesson).items()
    }
    assert (finished[ADA], finished[BEN]) == ("Three cards (3)", "")
    assert "Three cards · Stage of the trail" in words_of(report(lesson))
    assert f"{ADA} Three cards: 3 stars" in words_of(report(lesson))


def test_every_way_on_stays_in_the_lesson_and_acts_once(lesson):
    ada = join(lesson, ADA).finish()
    assert [*ada.ways] == ["Again", "Next"]
    links = re.findall(r'<a [^>]*href="(/.*?)"', ada.page.text)
    assert all(link.startswith(lesson.page) for link in [*ada.ways.values(), *links])
    assert StageBoard(lesson.room, ADA, ada.client, ada.client.get(lesson.page)).ways == ada.ways
    assert ada.follow("Next").do(1).title == "Take away two cards"
    for stale in ada.ways:
        board = ada.follow(stale)
        assert (board.title, board.given["round"]["place"]) == ("Take away two cards", 1)
    assert lesson.statuses() == {ADA: "finished"}
    assert "Three cards: 3 stars Take away two cards: step 2 of 7" in on_live_board(lesson)


def test_one_star_leads_to_the_same_stage_again_and_is_reported(lesson):
    ada = join(lesson, ADA).finish(hints=True)
    assert [*ada.ways] == ["Next", "Again"]
    assert "worth practising again Three cards : Ada L." in words_of(report(lesson))
    assert csv_rows(lesson)[ADA]["Stages with one star"] == "Three cards"
    form = re.search(r'href="([^"]*stage=three-cards)"', report(lesson).text)[1]
    lesson.open(kind="puzzles")
    page = lesson.teacher.get(form.replace("&amp;", "&")).text
    assert 'value="three-cards" checked' in page
    assert 'value="stage" checked' in page


def test_each_pupil_gets_her_own_next_stage(open_lesson):
    settings = {CLEO: Settings(4)}
    lesson = open_lesson(settings=settings, kind="stage", stage="", own_levels="on")
    meadow = {f"stage:{stage.key}": 2 for stage in REGIONS["meadow"].stages}
    lesson.room.write(lambda db: awards.add(db, awards_of(lesson.room.pupils[BEN].id, meadow, 1)))
    devices = {name: lesson.device(name) for name in (ADA, BEN, CLEO)}
    assert devices[ADA].client.get(f"{lesson.page}/stage").url.path == lesson.page
    lesson.order("start")
    boards = {name: StageBoard.in_lesson(device, name) for name, device in devices.items()}
    titles = [board.title for board in boards.values()]
    assert titles == ["Your first pair", "Add up to five", "Equal groups"]
    assert boards[CLEO].finish().follow("Next").title == "Fives and tens"
    assert stars_of(lesson.room, CLEO) == {"equal-groups": 3}
    rows = csv_rows(lesson)
    columns = ("Trail region", "Next stage", "Stages done")
    assert [rows[BEN][each] for each in columns] == ["The Pond", "Add up to five", "4"]
    assert [rows[CLEO][each] for each in columns] == ["The Jungle", "Fives and tens", "1"]


def test_a_round_from_before_the_lesson_is_neither_counted_nor_lost(open_lesson):
    lesson = open_lesson()
    lesson.order("end")
    room, device = lesson.room, lesson.device()

    def at_the_station():
        device.client.post(f"/s/{room.station}", data={"pupil": room.pupils[ADA].id})
        return StageBoard(room, ADA, device.client, device.client.get("/trail/three-cards"))

    old_tab = at_the_station().do(4)
    lesson.open(kind="stage", stage="three-cards")
    lesson.order("start")
    device.tap(ADA)
    assert old_tab.send("hint", rung=1).is_client_error
    assert StageBoard.in_lesson(device, ADA).do(2).given["round"]["place"] == 2
    assert in_csv(lesson, ADA) == {"puzzles": 1, "solved": 1}
    lesson.open(kind="stage", stage="three-cards")
    lesson.order("start")
    assert StageBoard.in_lesson(device, ADA).given["round"]["place"] == 0
    lesson.order("end")
    assert at_the_station().given["round"]["place"] == 4


def test_a_pause_stops_every_step(lesson):
    ada = join(lesson, ADA).do(1)
    lesson.order("pause")
    assert ada.send("hint", rung=1).is_client_error
    lesson.order("resume")
    assert ada.send("hint", rung=1).is_success


def test_with_hints_off_she_may_skip_and_skipping_all_earns_nothing(open_lesson):
    settings = {BEN: Settings(supports=("coach",))}
    lesson = open_lesson(settings=settings, kind="stage", stage="three-cards", coach=None)
    lesson.order("start")
    ada = join(lesson, ADA).do(1)
    assert ada.send("hint", rung=1).is_client_error
    assert join(lesson, BEN).do(1).send("hint", rung=1).is_success
    while not ada.given["look_back"]:
        ada.send("next").raise_for_status()
    assert [*ada.ways] == ["Again"]
    assert stars_of(lesson.room, ADA) == {}
    assert lesson.statuses()[ADA] == "stuck"


def test_two_on_one_device_each_keep_their_own_round(lesson):
    device = lesson.device(ADA, BEN)
    name = json_in(device.page(), "given")["name"]
    other = BEN if name == ADA else ADA
    hers = StageBoard.in_lesson(device, name).do(3)
    swapped = device.client.post("/me/swap", data={"animal": lesson.room.pupils[other].animal})
    his = StageBoard(lesson.room, other, device.client, swapped)
    assert (his.given["name"], his.given["round"]["place"]) == (other, 0)
    assert his.given["partner"]["name"] == name
    hers.do(1)  # Her tab is still hers.
    assert (in_csv(lesson, name)["solved"], in_csv(lesson, other)["solved"]) == (3, 0)


def test_after_that_is_not_me_the_real_pupil_starts_clean(lesson):
    wrong = join(lesson, ADA).do(5)
    wrong.client.post("/me/not-me")
    assert wrong.send("hint", rung=1).is_client_error
    assert join(lesson, ADA).given["round"]["place"] == 0


def test_a_name_that_moves_to_another_device_begins_the_stage_again(lesson):
    join(lesson, ADA).do(5)
    lesson.order("free", ADA)
    assert join(lesson, ADA).given["round"]["place"] == 0
    assert in_csv(lesson, ADA)["solved"] == 4


@pytest.mark.parametrize("to", [BEN, None])
def test_stars_follow_the_work_that_earned_them(lesson, to):
    room = lesson.room
    room.write(lambda db: awards.add(db, awards_of(room.pupils[ADA].id, {"stage:doubles": 2}, 1)))
    join(lesson, ADA).finish().follow("Next").do(5)
    lesson.device(BEN)
    stretches(room, ADA)[0].send("move" if to else "discard", to).raise_for_status()
    assert awards_in(room, ADA) == {"stage:doubles": 2}
    assert stars_of(room, BEN) == ({"three-cards": 3} if to else {})
    assert lesson.statuses()[BEN] == ("finished" if to else "working")
    board = join(lesson, ADA)
    assert (board.title, board.given["round"]["place"]) == ("Three cards", 0)


def test_a_stage_that_does_not_exist_is_refused_and_the_lesson_goes_on(lesson):
    form = {"kind": "stage", "stage": "moon", "preset": "get9:2"}
    page = lesson.teacher.post(f"{lesson.room.path}/lesson", data=form)
    assert page.status_code == 422
    assert "Choose a stage from the list." in page.text
    assert lesson.state.stage == "playing"


def test_only_a_plan_with_a_stage_stores_one():
    assert "stage" not in Plan("puzzles", "get9", {}).to_json()
    plan = Plan("stage", "get9", {}, stage="doubles")
    assert Plan.from_json(plan.to_json()) == plan


# None shows a pupil's past work. Those of a table answer only to a device with a seat there.
OPEN_IN_A_LESSON = """
    rules language new_game open_record opened_record card_form real_cards check_position
    position_hint first_kit print saved_file delete_progress
    board put_away table_hint rematch table_review
"""
IN_PATHS = {"name": "get9", "key": "pond", "day": "2026-01-01", "size": "small", "height": "1"}


@pytest.mark.parametrize("kind", ["stage", "pairs"])
def test_no_other_route_of_home_opens_in_a_lesson(open_lesson, kind):
    lesson = open_lesson(kind=kind)
    device = lesson.device(ADA)
    lesson.order("start")
    tag = re.search(r"who=([\w-]+)", device.page().text)[1]
    before, reached = lesson.room.everything_of(ADA), []
    for route in ROUTES:
        if route.name in OPEN_IN_A_LESSON.split():
            continue
        path = re.sub(r"\{(\w+)\}", lambda gap: IN_PATHS.get(gap[1], "any"), route.path)
        body = {"json": {"number": 1, "step": "next"}} if route.takes == "json" else {}
        answer = device.client.request(
            route.method, path, params={"who": tag}, follow_redirects=False, **body
        )
        is_led_back = answer.headers.get("location") in (lesson.page, "/me")
        if not is_led_back and "That puzzle is over" not in answer.text:
            reached.append((route.method, route.path))
    assert reached == []
    for part in ("turns", "practice", "awards"):
        assert lesson.room.everything_of(ADA)[part] == before[part]


@pytest.mark.parametrize(
    ("stage", "steps", "codes"),
    [("big-times", 2, ["3.OA.C.7"]), ("", 7, ["1.OA.C.6", "1.OA.D.7"])],
)
def test_a_report_has_the_standards_of_a_stage_set_or_finished(open_lesson, stage, steps, codes):
    lesson = open_lesson(kind="stage", stage=stage)
    lesson.order("start")
    join(lesson, ADA).do(steps)
    page = lesson.teacher.get(f"{lesson.room.path}/report", params={"lesson": lesson.id})
    assert re.findall(r"\d\.OA\.\w\.\d", words_of(page)) == codes


@pytest.mark.parametrize("stage", STAGES.values(), ids=[*STAGES])
def test_a_stage_claims_times_only_if_most_of_its_answers_multiply_or_divide(stage):
    plays = [str(seed.play) for seed in stage.recipe.seeds]
    share = sum("*" in play or "/" in play for play in plays) / len(plays)
    assert ("3.OA.C.7" in [tag.code for tag in standards_of_stage(stage)]) == (share > 0.5)
