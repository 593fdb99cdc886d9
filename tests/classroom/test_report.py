import json
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import text

from tests.classes import Classroom
from tests.turns import A_WEDNESDAY, A_WEEK, SMALL, TURNED, add_lesson, give, go
from zeronine.classroom import demo
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.reports.report import report_on
from zeronine.classroom.reports.span import Span
from zeronine.classroom.reports.standards import standards_of
from zeronine.games import GAMES
from zeronine.store import migrate, pupils, tallies
from zeronine.store.sqlite import SqliteDatabase, engine_for
from zeronine.tutor.progress import summed

NEW_YORK = ZoneInfo("America/New_York")
EVERYTHING = Span(UTC)


def report_of(room, span=EVERYTHING, class_id=None):
    class_id = class_id or room.id
    return room.read(lambda db: report_on(db, class_id, pupils.of_class(db, class_id), span))


def groups_of(room):
    return {
        group.need.slip or group.need.kind: [sign.pupil.name for sign in group.signs]
        for group in report_of(room).groups
    }


def counted_plainly(turns):
    own = [turn for turn in turns if turn["kind"] == "turn" and (turn["best"] or turn["found"])]
    puzzles = [turn for turn in turns if turn["kind"] == "puzzle"]
    return {
        "attempts": len(turns),
        "chances": len(own),
        "found": sum(turn["found"] > 0 for turn in own),
        "biggest": sum(turn["found"] >= max(1, turn["best"]) for turn in own),
        "hints": sum(turn["hints"] > 0 for turn in turns),
        "puzzles": len(puzzles),
        "puzzles_found": sum(turn["found"] > 0 for turn in puzzles),
        "grown": sum(turn["kind"] == "grow" and turn["found"] > 0 for turn in turns),
        "shown": sum(turn["found"] > 0 and turn["hints"] == 5 for turn in own),
        "plays": sum(turn["found"] > 0 for turn in turns if turn["kind"] in ("turn", "steal")),
        "steals": sum(turn["found"] > 0 for turn in turns if turn["kind"] == "steal"),
        "solved": sum(turn["found"] > 0 or not turn["best"] for turn in puzzles),
        "solved_shown": sum(
            (turn["found"] > 0 or not turn["best"]) and turn["hints"] == 5 for turn in puzzles
        ),
        "no_way": sum(not (turn["found"] or turn["best"]) for turn in puzzles),
        "skipped": sum(turn["best"] > turn["found"] == 0 for turn in puzzles),
        "untried": 0,
        "unfinished": 0,
    }


@pytest.fixture(scope="module")
def played():
    return [demo.play(number) for number in demo.LESSONS]


def test_figures_added_up_in_sql_equal_a_plain_count_of_the_turns(servers, played):
    room, now = Classroom(servers[0]), datetime(2026, 11, 20, tzinfo=UTC).timestamp()
    class_id = room.write(lambda db: demo.add_demo_class(db, room.teacher.id, played, now)).id
    report, by_week = report_of(room, Span(NEW_YORK), class_id), {}
    for pupil, progress, *_ in report.lines:
        turns = room.turns_of(pupil.id)
        assert progress.counts._asdict() == counted_plainly(turns)
        facts, slips = {False: set(), True: set()}, Counter()
        for turn in turns:
            facts[turn["hints"] > 0].update(map(tuple, turn["details"]["facts"]))
            slips.update({(turn["game"], each["slip"]) for each in turn["details"]["wrong"]})
            day = datetime.fromtimestamp(turn["at"], NEW_YORK).date()
            by_week.setdefault(day - timedelta(day.weekday()), []).append(turn)
        assert (progress.used, progress.hinted) == (facts[False], facts[True])
        assert {kind: len(ids) for kind, ids in progress.slips.items()} == slips
    assert [(week.monday, week.counts._asdict()) for week in report.weeks] == [
        (monday, counted_plainly(turns)) for monday, turns in sorted(by_week.items())
    ]
    everyones = [turn for turns in by_week.values() for turn in turns]
    assert report.whole.counts._asdict() == counted_plainly(everyones)


def test_the_demo_class_has_something_in_every_part_of_the_report(server, played):
    room = Classroom(server)
    made = room.write(lambda db: demo.add_demo_class(db, room.teacher.id, played, A_WEDNESDAY))
    report = report_of(room, class_id=made.id)
    kinds = {group.need.kind for group in report.groups}
    assert kinds == {"slip", "finding", "hints", "bigger", "ready"}
    assert len(report.weeks) >= 5
    assert len({line.place.region for line in report.lines}) >= 4
    assert report.stages_to_repeat
    [checks], latest = report.findings.checks, report.findings.past_tickets[0]
    assert len(checks.compared([line.pupil for line in report.lines])) == len(report.lines) - 2
    [ticket] = report_of(room, Span(UTC, latest.parts[0].id), made.id).findings.tickets
    assert {"easier", "harder", "absent"} <= {group.key for group in ticket.groups}
    assert {slip.kind.game_name for slip in report.slips} == set(GAMES)
    assert all(example.told for slip in report.slips for example in slip.examples)


def test_steals_grown_plays_and_puzzles_are_attempts_but_not_turns(server):
    room = Classroom(server)
    turns = [go(), go(SMALL, hints=3), go(None), go(kind="steal"), go(kind="grow")]
    give(room, "Ada L.", [*turns, go(kind="puzzle"), go(None, kind="puzzle")])
    assert {name: n for name, n in report_of(room).whole.counts._asdict().items() if n} == {
        "attempts": 7,
        "chances": 3,
        "found": 2,
        "biggest": 1,
        "hints": 1,
        "grown": 1,
        "plays": 3,
        "steals": 1,
        "puzzles": 2,
        "puzzles_found": 1,
        "solved": 1,
        "skipped": 1,
    }


def test_a_lessons_report_holds_only_that_lesson(servers):
    room = Classroom(servers[0])
    one, other = add_lesson(room), add_lesson(room)
    give(room, "Ada L.", [go()] * 2, lesson=one)
    give(room, "Ada L.", [go()] * 3, lesson=other)
    give(room, "Ada L.", [go()])
    assert report_of(room, Span(UTC, one)).whole.counts.found == 2
    assert report_of(room).whole.counts.found == 6


def test_days_and_weeks_turn_at_the_teachers_midnight_across_a_change_of_clocks(server):
    room = Classroom(server)
    for moment in ("2026-10-25 23:59", "2026-10-26 00:00", "2026-11-01 23:59", "2026-11-02 00:00"):
        at = datetime.fromisoformat(moment).replace(tzinfo=NEW_YORK).timestamp()
        give(room, "Ada L.", [go()], at)
    weeks = report_of(room, Span(NEW_YORK)).weeks
    assert [(week.monday.day, week.counts.attempts) for week in weeks] == [(19, 1), (26, 2), (2, 1)]
    span = Span(NEW_YORK, None, date(2026, 10, 26), date(2026, 11, 1))
    assert report_of(room, span).whole.counts.attempts == 2


def test_pupils_who_need_the_same_thing_are_grouped(server):
    room = Classroom(server)
    give(room, "Émile R.", [go(wrong=[TURNED])] * 2)
    give(room, "Ada L.", [go(wrong=[TURNED])] * 3)
    give(room, "Ben K.", [go(None)] * 5 + [go()] * 3)
    give(room, "Cleo M.", [go(SMALL)] * 8)
    give(room, "Dev P.", [go(hints=1)] * 4 + [go()] * 4)
    give(room, "Fay S.", [go()] * 8)
    assert groups_of(room) == {
        "turned-subtraction": ["Ada L.", "Émile R."],
        "finding": ["Ben K."],
        "bigger": ["Cleo M."],
        "hints": ["Dev P."],
        "ready": ["Fay S."],
    }
    assert report_of(room).groups[0].puzzles == ("get9", 2, "taking-away")


def test_too_little_play_puts_nobody_in_a_group(server):
    room = Classroom(server)
    give(room, "Ada L.", [go(None)] * 7)
    give(room, "Ben K.", [go(wrong=[TURNED] * 5)])
    assert (groups_of(room), report_of(room).slips) == ({}, [])


def test_a_slip_that_stopped_weeks_ago_is_reported_but_not_taught_again(server):
    room = Classroom(server)
    give(room, "Ada L.", [go(wrong=[TURNED])] * 5)
    give(room, "Ada L.", [go()], A_WEDNESDAY + 4 * A_WEEK)
    [slip] = report_of(room).slips
    assert ([example.text for example in slip.examples], groups_of(room)) == ([TURNED] * 3, {})


def test_turns_stored_before_the_tally_columns_are_counted_too(tmp_path):
    file, turn = tmp_path / "old.sqlite3", go(wrong=[TURNED, "nonsense"])
    engine = engine_for(file)
    with engine.begin() as db:
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(migrate._FOLDER))
        command.upgrade(config, "0003")
        db.execute(text("INSERT INTO learners VALUES ('fox', 'device', 'fox', 0)"))
        db.execute(
            text("INSERT INTO turns VALUES (1, 'fox', 0, 'get9', 'turn', 4, 4, 0, :details)"),
            {"details": json.dumps(turn["details"])},
        )
    engine.dispose()
    database = SqliteDatabase(file)
    with database.reading() as db:
        progress = summed(tallies.of(db, tallies.Turns(["fox"])), {})
    database.close()
    assert progress.used == {("-", 3, 9), ("+", 4, 5), ("+", 5, 4)}
    assert progress.slips == {("get9", "turned-subtraction"): [1]}


@pytest.mark.parametrize(
    ("name", "grade", "topic", "codes"),
    [
        ("zero-sum", 2, None, "1.OA.C.6 1.OA.D.7 2.OA.B.2"),
        ("get9", 2, None, "1.OA.C.6 2.OA.B.2"),
        ("get9", 3, None, "3.OA.C.7 5.OA.A.1"),
        ("get9", 4, None, "3.OA.C.7 5.OA.A.1"),
        ("get9", 5, None, "1.OA.C.6 2.OA.B.2 5.OA.A.1"),
        ("get9", 3, "adding", "1.OA.C.6 2.OA.B.2"),
        ("get9", 4, "times", "3.OA.C.7"),
        ("get9", 2, "brackets", "5.OA.A.1"),
    ],
)
def test_a_lesson_is_tagged_only_with_what_it_practises(name, grade, topic, codes):
    plan = Plan(
        "puzzles" if topic else "pairs",
        name,
        GAMES[name].rulebook.write_rules(GAMES[name].menu.rules_at(grade)),
        topic=topic,
    )
    assert [tag.code for tag in standards_of(plan)] == codes.split()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_slip_has_advice_and_puzzles_that_exist(game):
    coach, topics = game.coach, game.puzzles.topics(game.menu.rules_at(5))
    assert set(coach.remedies) == set(coach.slip_titles)
    assert {r.topic for r in (*coach.remedies.values(), coach.toward_bigger_plays)} <= {*topics}
