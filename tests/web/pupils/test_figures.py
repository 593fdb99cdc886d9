"""What is played in a lesson is what its live board, projector, report and CSV file say."""

import re
from collections import Counter, defaultdict

import pytest
from sqlalchemy import update

from tests.classes import NAMES
from tests.clients import good_move
from tests.figures import (
    COLUMNS,
    answer,
    ask_hint,
    csv_rows,
    figures,
    in_csv,
    puzzle_step,
    report,
    set_puzzle,
    solve_one,
    totals_on,
    words_of,
)
from tests.lessons import Projector, json_in
from zeronine.classroom.lessons.lesson import ended
from zeronine.classroom.lessons.tiles import IDLE_SECONDS
from zeronine.classroom.reports.span import Span
from zeronine.store import lessons, practice, schema, table_log
from zeronine.store.pupils import Settings

ADA, BEN, CLEO, DEV, EMILE = NAMES[:5]
DEAL = [8, -6, 3, 2, 10, 10, 9, 9, -2, 7, 1, -9]
WITH_A_PLAY, WITH_NONE = [3, 4, 5, 12], [1, 2, 3, 4]


def play_until_a_steal(lesson, devices, played):
    """Ada passes up every play, and Ben makes each of his. Both are counted as they go."""
    while not (played[BEN]["steals"] and played[BEN]["found"] > 1):
        name = next((name for name in (ADA, BEN) if devices[name].view()["actions"]), None)
        if name is None:
            lesson.order("again", lesson.state.groups[0].table)
            continue
        view = devices[name].view()
        move = good_move(view)
        if move["action"] == "play" and not view["contested"]:
            played[name]["chances"] += 1
        if name == ADA:
            move = {"action": view["actions"][-1]}
        elif move["action"] == "play":
            played[name].update(["plays", "steals" if view["contested"] else "found"])
        assert devices[name].send(**move)["ok"]


def test_a_lesson_of_three_activities_gives_the_same_figures_everywhere(
    open_lesson_on_servers, servers
):
    servers[0].rng.top_cards = list(DEAL)
    lesson, played = open_lesson_on_servers(kind="together"), defaultdict(Counter)
    first_part, devices = lesson.id, {name: lesson.device(name) for name in NAMES[:4]}
    projector = Projector(lesson.teacher, lesson)
    ask_hint(projector, 2)
    devices[CLEO].send("play", text="8 - 6 - 2")
    devices[DEV].send("draw")
    played[CLEO].update(["plays", "found", "chances"])
    played[DEV].update(["chances"])
    assert projector.send("play", text="8 - 6 - 2")["ok"]
    assert totals_on(lesson) == {"found together": 1, "found": 1}

    for name in (CLEO, DEV):
        lesson.order("left", name)
    servers[0].rng.top_cards = []
    lesson.open(preset="get9:2")
    lesson.order("start")
    play_until_a_steal(lesson, devices, played)

    lesson.open(kind="puzzles", preset="get9:2")
    lesson.order("start")
    devices[EMILE] = lesson.device(EMILE)
    for _ in range(3):
        devices[ADA].page()
        solve_one(lesson.room, devices[ADA], ADA)
        puzzle_step(devices[BEN], "next")
    puzzle_step(devices[EMILE], "hint", rung=3)
    played[ADA].update(puzzles=3, solved=3)
    played[BEN].update(skipped=3)
    played[EMILE].update(["puzzles", "hints", "unfinished"])

    whole = sum(played.values(), Counter())
    totals = {"solved": 3, "found": whole["plays"], "found together": 1}
    assert totals_on(lesson) == totals
    assert totals_on(lesson, "/projector") == totals
    so_far = csv_rows(lesson)
    page = lesson.order("end")
    assert totals_on(lesson, "/projector") == totals
    assert csv_rows(lesson) == so_far
    assert so_far["Whole class"]["Plays found together"] == "1"
    assert f"{whole['plays']} plays found" in words_of(page)
    ids = {name: pupil.id for name, pupil in lesson.room.pupils.items()} | {"Whole class": "all"}
    for name, row in ids.items():
        counts = whole if row == "all" else played[name]
        assert in_csv(lesson, name) == +counts, name
        assert +Counter({each: figures(page, row)[each] for each in COLUMNS}) == +counts, name
        parts = (in_csv(lesson, name, part=number) for number in (1, 2, 3))
        assert sum(parts, Counter()) == +counts, name
    assert re.findall(r'data-part="(\d)"', page.text) == ["1", "2", "3"]
    assert re.findall(r'<option value="(\w{20,})"', page.text) == [first_part]
    lesson.id = first_part
    assert csv_rows(lesson) == so_far


@pytest.fixture
def together(open_lesson, server):
    server.rng.top_cards = list(DEAL)
    return open_lesson(kind="together")


@pytest.fixture
def puzzles(open_lesson):
    lesson = open_lesson(kind="puzzles", preset="get9:2")
    lesson.order("start")
    return lesson


@pytest.fixture
def pair(open_lesson, server):
    """The device and name of whoever is first to move, with 8 − 6 − 2 to find."""
    lesson = open_lesson()
    devices = {name: lesson.device(name) for name in (ADA, BEN)}
    server.rng.top_cards = list(DEAL)
    lesson.order("start")
    return next((device, name) for name, device in devices.items() if device.view()["actions"])


@pytest.mark.parametrize("part", ["0", "3", "one", "9" * 5000])
def test_a_part_that_a_lesson_does_not_have_is_not_found(together, part):
    together.open()
    page = report(together, part=part)
    assert page.status_code == 404
    assert "no such part" in page.text


def test_a_lesson_left_open_overnight_is_no_part_of_the_next_days(together):
    together.device(ADA).send("play", text="2 - 2")
    first, stored = together.id, schema.lessons.c
    together.open()
    earlier = update(schema.lessons).values(started_at=stored.started_at - 20 * 3600)
    together.room.write(lambda db: db.execute(earlier.where(stored.id == first)))
    assert in_csv(together, ADA) == {}


def test_a_lessons_worksheets_draw_on_all_its_parts(together):
    together.device(ADA).send("draw")
    together.open(preset="get9:2")
    room, span = together.room, Span(None, together.id)
    reporting = room.server.site.school.reporting
    [child] = room.server.run(reporting.children(room.id, room.pupils[ADA], span))
    assert [sorted(miss.position["hand"]) for miss in child.misses] == [sorted(DEAL[:4])]


@pytest.mark.parametrize("how", ["end", "start", "change", "forgotten"])
def test_answers_to_a_hand_that_is_never_played_are_kept(together, how):
    together.device(ADA).send("play", text="8 - 6 - 2")
    together.device(BEN).send("play", text="3 - 2")
    server = together.room.server
    if how == "change":
        together.open()
    elif how == "forgotten":
        server.run(server.site.school.lessons.change(together.id, ended))
    else:
        together.order(how)
    assert in_csv(together, ADA) == {"plays": 1, "found": 1, "chances": 1}
    assert in_csv(together, BEN) == {"chances": 1}


def test_answering_a_hand_again_leaves_one_turn_and_no_miss(together):
    ada, room = together.device(ADA), together.room

    def coming_back():
        return len(room.read(lambda db: practice.waiting_for(db, room.pupils[ADA].id)))

    ada.send("play", text="3 - 2")
    assert coming_back() == 1
    ada.send("play", text="2 - 2")
    ada.send("play", text="8 - 6 - 2")
    Projector(together.teacher, together).move()
    [turn] = room.turns_of(room.pupils[ADA].id)
    assert (turn["found"], len(turn["details"]["wrong"]), coming_back()) == (3, 1, 0)


def test_an_answer_stored_by_the_last_release_counts_when_its_hand_is_played(together):
    together.device(ADA).send("play", text="2 - 2")
    as_it_was = '{"sent": true, "play": "[-2] +2", "wrong": []}'
    together.room.write(lambda db: db.execute(schema.turns.delete()))
    together.room.write(lambda db: db.execute(update(schema.proposals).values(body=as_it_was)))
    Projector(together.teacher, together).move()
    assert in_csv(together, ADA)["found"] == 1


def test_a_hint_on_the_projector_is_the_classs_and_no_childs(together):
    projector, ada = Projector(together.teacher, together), together.device(ADA)
    ask_hint(projector, 5)
    ada.send("play", text="2 - 2")
    projector.move()
    assert in_csv(together, ADA)["hints"] == 0
    assert "A hint was shown in 1 go." in report(together).text


@pytest.mark.parametrize("preset", ["zero-sum:2", "get9:2"])
def test_with_no_devices_a_lesson_ends_on_what_the_class_did(open_lesson, server, preset):
    lesson = open_lesson(kind="together", preset=preset)
    projector, table_id = Projector(lesson.teacher, lesson), lesson.state.groups[0].table
    while not server.table(table_id).over:
        if not projector.move():
            server.clock.time += 10
            server.run(server.site.tables.make_due_moves(table_id))
    table = server.table(table_id)
    plays = sum(move.action == "play" and move.seat == 0 for move in table.moves)
    ours, theirs = table.state.scores
    assert totals_on(lesson) == {"found together": plays}
    lesson.order("end")
    assert totals_on(lesson, "/projector") == {"found together": plays}

    lesson.room.write(lambda db: table_log.remove(db, [table_id]))  # As when games expire.
    words = words_of(report(lesson))
    assert f"Cards: the class {ours}, the bot {theirs}." in words
    assert {(0,): "The class won.", (1,): "The bot won."}.get(table.winners, "a tie") in words
    for said in (words, words_of(lesson.teacher.get(f"{lesson.room.path}/report"))):
        assert f"{plays} plays found together" in said
        assert not re.search("Nothing was played|did not play", said)


def test_the_classs_games_in_a_lesson_of_the_last_release_are_read_from_its_tables(together):
    Projector(together.teacher, together).move()
    together.order("end")

    def as_it_was_stored(db):
        stored = lessons.with_id(db, together.id)
        del stored.body["class_games"]
        lessons.replace(db, stored._replace(version=stored.version + 1))

    together.room.write(as_it_was_stored)
    words = words_of(report(together))
    assert "1 play found together" in words
    assert "It was not played to the end." in words


def test_solving_and_skipping_give_different_rows_and_advice(puzzles):
    ada, ben, cleo = (puzzles.device(name) for name in NAMES[:3])
    for _ in range(8):
        solve_one(puzzles.room, ada, ADA)
        puzzle_step(ben, "next")
    puzzle_step(cleo, "hint", rung=1)
    puzzle_step(cleo, "next")
    assert in_csv(puzzles, ADA) == {"puzzles": 8, "solved": 8}
    assert in_csv(puzzles, BEN) == {"skipped": 8}
    assert in_csv(puzzles, CLEO) == {"puzzles": 1, "skipped": 1, "hints": 1}
    board = words_of(puzzles.teacher.get(puzzles.board))
    assert f"{BEN} 0 of 5 Thinking 8 puzzles skipped." in board
    groups = [row["Groups"] for row in csv_rows(puzzles).values()]
    assert groups[:3] == ["", "Get 9: Trying a puzzle before skipping it", ""]
    assert report(puzzles).text.count("did not play") == len(NAMES) - 3


def test_a_right_no_way_is_a_puzzle_solved(puzzles):
    ada = puzzles.device(ADA)
    for _ in range(8):
        set_puzzle(ada, ADA, WITH_NONE)
        assert answer(ada, None)["right"]
    row = csv_rows(puzzles)[ADA]
    assert (row["Puzzles solved"], row["Puzzles solved with No way"]) == ("8", "8")
    assert (row["Puzzles with a play found"], row["Groups"]) == ("0", "")
    assert totals_on(puzzles) == {"solved": 8}


def test_a_puzzle_in_hand_counts_once_however_it_ends(puzzles):
    ada = puzzles.device(ADA)
    set_puzzle(ada, ADA, WITH_A_PLAY)
    answer(ada, None)
    puzzles.room.server.clock.time += IDLE_SECONDS
    ada.client.get(f"{puzzles.page}/orders")
    assert puzzles.statuses()[ADA] == "stuck"
    answer(ada, "3 - 12")
    answer(ada, "4 - 3")
    assert puzzles.statuses()[ADA] == "stuck"
    assert in_csv(puzzles, ADA) == {"puzzles": 1, "unfinished": 1}
    answer(ada, "12 - 3")
    assert in_csv(puzzles, ADA) == {"puzzles": 1, "solved": 1}


def test_a_puzzle_left_unfinished_stays_in_its_lessons_report(puzzles):
    ada, first = puzzles.device(ADA), puzzles.id
    puzzle_step(ada, "hint", rung=2)
    puzzles.order("end")
    puzzles.open(kind="puzzles", preset="get9:2")
    puzzles.order("start")
    solve_one(puzzles.room, puzzles.device(ADA), ADA)
    assert in_csv(puzzles, ADA) == {"puzzles": 1, "solved": 1}
    puzzles.id = first
    assert in_csv(puzzles, ADA) == {"puzzles": 1, "unfinished": 1, "hints": 1}


@pytest.mark.parametrize("how", ["end", "start", "left"])
def test_a_turn_that_is_cut_short_keeps_its_tries_but_is_no_miss(pair, how):
    (device, name), lesson = pair, pair[0].lesson
    server, table_id = lesson.room.server, lesson.state.groups[0].table
    ask_hint(device, 1)
    device.send("play", text="3 - 2")
    lesson.order(how, name)
    server.clock.time += 10
    server.run(server.site.tables.make_due_moves(table_id))
    assert in_csv(lesson, name) == {"unfinished": 1, "hints": 1}
    assert lesson.room.read(lambda db: practice.waiting_for(db, lesson.room.pupils[name].id)) == []


def test_a_play_that_the_coach_holds_back_counts_if_the_lesson_ends(pair):
    device, name = pair
    assert device.send("play", text="2 - 2", takes_questions=True)["reason"] == "asked"
    device.lesson.order("end")
    assert in_csv(device.lesson, name) == {"plays": 1, "found": 1, "chances": 1}


def test_being_shown_how_to_play_is_not_being_stuck(pair):
    (device, name), lesson = pair, pair[0].lesson
    ask_hint(device, 5, guided=True)
    ask_hint(device, 5)  # As a page does that is loaded again.
    assert lesson.statuses()[name] == "working"
    assert "Being shown how to play" in lesson.teacher.get(lesson.board).text
    lesson.room.server.clock.time += IDLE_SECONDS
    device.client.get(f"{lesson.page}/orders")
    assert lesson.statuses()[name] == "idle"
    for text in ("3 - 2", "8 - 2"):
        device.send("play", text=text)
    assert lesson.statuses()[name] == "stuck"
    assert "On hint" not in lesson.teacher.get(lesson.board).text


def test_with_hints_off_a_puzzle_set_helps_only_those_with_their_own_support(open_lesson):
    own = {BEN: Settings(supports=("coach",))}
    lesson = open_lesson(settings=own, kind="puzzles", preset="get9:2", coach=None)
    lesson.order("start")
    for name, coached in ((ADA, False), (BEN, True)):
        device = lesson.device(name)
        assert json_in(device.page(), "given")["view"]["coach"] is coached
        assert puzzle_step(device, "next").json()["view"]["coach"] is coached
        set_puzzle(device, name, WITH_A_PLAY, "find")
        assert puzzle_step(device, "hint", rung=1).status_code == (200 if coached else 409)
        assert ("12 − 3 is 9" in answer(device, "3 - 12")["words"]) is coached
        assert in_csv(lesson, name)["hints"] == coached


@pytest.mark.parametrize("coach", ["on", None])
def test_a_slip_that_is_sent_in_is_explained_only_with_hints_on(open_lesson, server, coach):
    server.rng.top_cards = list(DEAL)
    lesson = open_lesson(kind="together", coach=coach)
    said = lesson.device(BEN).send("play", text="3 - 2")["message"]
    table = server.table(lesson.state.groups[0].table)
    assert (said == str(table.state.view(0).judge("3 - 2").phrase)) is (coach is None)
