import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from tests.classes import Classroom
from tests.figures import figures, rows_of
from tests.turns import A_WEDNESDAY, SMALL, TURNED, add_lesson, give, go
from zeronine.classroom.reports.report_csv import as_text
from zeronine.store import classes, schema


@pytest.fixture
def room(server):
    return Classroom(server)


def get(room, path, **options):
    with room.client() as client:
        return client.get(path, **options)


def test_a_running_lessons_report_gives_counts_for_each_pupil_and_the_class(servers):
    room = Classroom(servers[0])
    lesson = add_lesson(room, running=True)
    give(room, "Ada L.", [go(), go(SMALL, hints=2), go(None), go(kind="puzzle")], lesson=lesson)
    give(room, "Ben K.", [go()], lesson=lesson)
    with room.client(servers[1]) as client:
        page = client.get(f"{room.path}/report", params={"lesson": lesson})
    ada = {"found": 2, "chances": 3, "biggest": 1, "hints": 1, "puzzles": 1}
    ada |= {"plays": 2, "solved": 1, "skipped": 0}
    assert figures(page, room.pupils["Ada L."].id) == ada
    assert figures(page, "all") == ada | {"plays": 3, "found": 3, "chances": 4, "biggest": 2}
    assert "still running" in page.text
    assert "There is too little to tell yet" in page.text


def test_pupils_are_listed_by_the_alphabet_whatever_they_found(room):
    give(room, "Gus T.", [go()] * 9)
    listed = re.findall(r'data-pupil="(\w+)"', get(room, f"{room.path}/report").text)
    assert listed == [*(pupil.id for pupil in room.pupils.values()), "all"]


@pytest.mark.parametrize("names", [(), ("Ada L.",)])
def test_a_class_that_has_not_played_is_sent_to_start_a_lesson(server, names):
    room = Classroom(server, names)
    page = get(room, f"{room.path}/report").text
    assert "nothing to tell yet" in page
    assert "Start a lesson" in page


def test_a_childs_slips_come_with_their_examples_and_a_puzzle_set(room):
    typed = go(wrong=[TURNED])
    typed["details"]["wrong"][0]["text"] = "<i>3 - 12\ud83d"
    give(room, "Ada L.", [go(wrong=[TURNED]), typed])
    page = get(room, f"/teach/pupils/{room.pupils['Ada L.'].id}/report").text
    assert "&lt;i&gt;3 − 12?" in page
    assert "Turn it round: 12 − 3 is 9." in page
    assert "/lesson?kind=puzzles&amp;game=get9&amp;topic=taking-away&amp;grade=2" in page
    assert "Ben K." not in page


@pytest.mark.parametrize(
    ("cookie", "found"),
    [("Pacific/Auckland:720", 1), ("Unknown/Place:720", 1), ("//:720", 1), ("UTC:0", 0)],
)
def test_a_day_is_the_teachers_own(room, cookie, found):
    give(room, "Ada L.", [go()], datetime(2026, 9, 15, 22, tzinfo=UTC).timestamp())
    with room.client() as client:
        client.cookies.set("zeronine_zone", cookie)
        page = client.get(f"{room.path}/report?from=2026-09-16&to=2026-09-16")
    assert figures(page, "all")["found"] == found


@pytest.mark.parametrize(
    ("first", "last", "why"),
    [
        ("soon", "", "is not a date"),
        ("2026-02-30", "", "is not a date"),
        ("0001-01-01", "9999-12-31", "Choose a year"),
        ("2026-09-17", "2026-09-16", "after the last day"),
    ],
)
def test_bad_dates_are_explained_and_kept(room, first, last, why):
    page, file = (
        get(room, f"{room.path}/report{ending}", params={"from": first, "to": last})
        for ending in ("", ".csv")
    )
    assert page.status_code == 422
    assert why in page.text
    assert f'value="{first}"' in page.text
    assert file.status_code == 422
    assert why in file.text


def test_another_teachers_reports_and_lessons_are_not_there(server, room):
    other = Classroom(server)
    for owner in (other.path, f"/teach/pupils/{other.pupils['Ada L.'].id}"):
        assert get(room, f"{owner}/report").status_code == 404
        assert get(room, f"{owner}/report.csv").status_code == 404
    for lesson in (add_lesson(other), "\0"):
        assert get(room, f"{room.path}/report", params={"lesson": lesson}).status_code == 404


def test_names_stay_text_in_the_page_the_csv_and_its_file_name(server):
    room = Classroom(server, ("<b>", "=SUM(A1)", "April 2", "Zoë O'N.", "李明"))
    room.write(lambda db: db.execute(update(schema.classes).values(name='4è "B"\r\n/..')))
    give(room, "李明", [go(), go(None)])
    assert "<b>" not in get(room, f"{room.path}/report").text
    file = get(room, f"{room.path}/report.csv")
    assert file.content.startswith(b"\xef\xbb\xbfClass,")
    assert file.content.count(b"\n") == file.content.count(b"\r\n")
    assert file.headers["content-disposition"] == (
        "attachment; filename=\"zeronine-4-B.csv\"; filename*=UTF-8''zeronine-4%C3%A8-B.csv"
    )
    assert [(row["Pupil"], row["Turns that had a play"]) for row in rows_of(file)] == [
        ("<b>", "0"),
        ("'=SUM(A1)", "0"),
        ("'April 2", "0"),
        ("Zoë O'N.", "0"),
        ("李明", "2"),
        ("Whole class", "2"),
    ]


@pytest.mark.parametrize(
    "cell", ["+1", "-A", "@x", " =1", "3/4", "4-1", "007", "1E5", "TRUE", "1 May"]
)
def test_what_a_spreadsheet_would_change_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


def test_ordinary_words_are_left_alone_and_no_formula_follows_a_semicolon():
    cells = ["May B.", "Room 4", "4A", "4E", "Marcus 2", "Anne-Marie", "a;=1"]
    assert list(map(as_text, cells)) == [*cells[:-1], "a;'=1"]


def test_a_csv_files_headings_are_the_same_in_every_language(room):
    with room.client() as client:
        english, spanish = (
            client.get(f"{room.path}/report.csv", headers={"accept-language": each}).text
            for each in ("en", "es")
        )
    assert english != spanish
    assert english.splitlines()[0] == spanish.splitlines()[0]


def test_a_childs_csv_has_a_row_for_each_week(room):
    give(room, "Ada L.", [go(wrong=[TURNED])] * 2)
    week, whole = rows_of(get(room, f"/teach/pupils/{room.pupils['Ada L.'].id}/report.csv"))
    assert (week["Period"], week["Turns with a play found"]) == ("Week of 2026-09-14", "2")
    assert whole["Recurring slips"] == "Get 9: Turning a subtraction round (2)"


def test_a_teacher_gets_one_demo_class_and_it_is_marked_everywhere(servers):
    servers[0].clock.time = A_WEDNESDAY
    room = Classroom(servers[0])

    def ask(server):
        with room.client(server) as client:
            return client.post("/teach/demo")

    for server in servers:  # Following a link makes no class.
        with room.client(server) as client:
            assert client.get("/teach/demo").url.path == "/teach"
    with ThreadPoolExecutor(2) as threads:
        pages = list(threads.map(ask, servers))
    hers = room.read(lambda db: classes.of_teacher(db, room.teacher.id))
    [made] = [each for each in hers if each.simulated]
    path = f"/teach/classes/{made.id}/report"
    assert [page.url.path for page in pages] == [path, path]
    child = re.search(r"/teach/pupils/\w+/report", pages[0].text)[0]
    for each in (path, child):
        assert "results are simulated" in get(room, each).text
        assert {row["Simulated"] for row in rows_of(get(room, f"{each}.csv"))} == {"yes"}


def test_an_example_is_written_with_the_signs_that_the_child_saw(server):
    room = Classroom(server)
    give(room, "Ada L.", [go(wrong=[TURNED])] * 2)
    with room.client() as teacher:
        assert "<bdi>3 − 12</bdi>" in teacher.get(f"{room.path}/report").text
