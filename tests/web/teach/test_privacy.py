import re
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.classes import Classroom
from tests.clients import good_move
from tests.days import run_for_days
from tests.lessons import OpenLesson
from tests.teaching import PASSWORD, browser_at, is_signed_in, listed, sign_up
from zeronine.classroom.lessons.lesson import Group, Member, Place
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.retention import erase_teacher
from zeronine.core.clock import A_DAY
from zeronine.core.ids import new_id
from zeronine.games import GAMES
from zeronine.store import awards, cards, classes, expiry, learners, practice, pupils, teachers
from zeronine.store.schema import metadata
from zeronine.tables.seats import holder_of
from zeronine.tutor.awards import Award

MANUAL = (Path(__file__).parents[3] / "docs" / "privacy.md").read_text("utf-8")
DEVICES = {"Ada L.": holder_of("one"), "Ben K.": holder_of("two")}


def busy_class(server):
    """Ada and Ben are at a table in a lesson, and she has a row in most places."""
    room, school, rules = (
        Classroom(server),
        server.site.school.lessons,
        GAMES["get9"].rulebook.write_rules(GAMES["get9"].menu.rules_at(1)),
    )
    ada, ben = room.pupils["Ada L."], room.pupils["Ben K."]
    turn = {
        "at": server.clock.now(),
        "game": "get9",
        "kind": "turn",
        "found": 2,
        "best": 3,
        "hints": 0,
    }

    def fill(db):
        learners.add_turns(
            db, [turn | {"learner": ada.id, "details": {"play": "4+5", "facts": [], "wrong": []}}]
        )
        practice.keep_practice(db, ada.id, "get9", {"skill": 1})
        awards.add(db, [Award(ada.id, "stage:make-ten", 2, server.clock.now())])
        cards.add(db, ada.id, holder_of(ada.id), server.clock.now())
        pupils.set_apart(db, (ada.id, room.pupils["Cleo M."].id), apart=True)

    room.write(fill)
    playing = {
        "stage": "playing",
        "members": {p.id: Member(p.animal, device=DEVICES[p.name]) for p in (ada, ben)},
        "groups": (Group(1, f"t{room.station}", rules, (Place(ada.id), Place(ben.id))),),
        "tables_made": 1,
    }
    lesson_id = new_id()
    server.run(school.begin(room.id, Plan("pairs", "get9", rules), lesson_id))
    server.run(school.change(lesson_id, lambda lesson: lesson._replace(**playing)))
    return room


def traces(room, folder, words):
    room.server.run(room.server.site.wiper.wipe())
    rows = room.read(lambda db: [db.execute(select(t)).all() for t in metadata.sorted_tables])
    stored = repr([tuple(row) for table in rows for row in table]).encode()
    stored += b"".join(
        file.read_bytes() for end in ("sqlite3", "-wal") for file in folder.glob(f"*{end}")
    )
    return [word for word in words if word.encode() in stored]


@pytest.mark.parametrize("table", metadata.sorted_tables, ids=lambda table: table.name)
def test_the_manual_lists_every_table_and_column(table):
    [row] = [line for line in MANUAL.splitlines() if line.startswith(f"| `{table.name}` |")]
    assert set(re.findall(r"`(\w+)`", row.split("|")[3])) == set(table.c.keys())


def test_the_manual_lists_every_cookie():
    web = Path(__file__).parents[3] / "src" / "zeronine"
    source = "".join(file.read_text("utf-8") for file in web.rglob("*.py"))
    cookies = [*re.findall(r'"(zeronine_\w+)"', source), *(f"zeronine_{name}" for name in GAMES)]
    assert [name for name in cookies if f"`{name}`" not in MANUAL] == []


def test_an_export_has_everything_but_hashes(servers):
    room = busy_class(servers[0])
    ada = room.pupils["Ada L."]
    with room.client(servers[1]) as teacher:
        hers = teacher.get(f"/teach/pupils/{ada.id}/export")
        whole = teacher.get("/teach/account/export")
        assert whole.json()["classes"] == [teacher.get(f"{room.path}/export").json()]
    exported = hers.json()
    assert (exported["name"], exported["animal"]) == (ada.name, ada.animal)
    assert exported["turns"][0]["details"] == {"play": "4+5", "facts": [], "wrong": []}
    kinds = ("awards", "practice", "cards", "kept_apart", "pupil_devices", "games")
    assert [len(exported[kind]) for kind in kinds] == [1] * 6
    assert "Ben K." not in hers.text
    assert len(whole.json()["classes"][0]["pupils"]) == len(room.pupils)
    assert re.findall("[0-9a-f]{32}|no password", whole.text + hers.text) == []


def test_a_deleted_pupil_leaves_no_trace(servers, tmp_path):
    room = busy_class(servers[0])
    ada, ben = room.pupils["Ada L."], room.pupils["Ben K."]
    words = [ada.id, ada.name, "stage:make-ten", ben.id, ben.name]
    assert traces(room, tmp_path, words) == words
    with room.client(servers[1]) as teacher:
        teacher.post(f"/teach/pupils/{ada.id}/delete")
    assert traces(room, tmp_path, words) == [ben.id, ben.name]


def test_a_lesson_still_in_memory_brings_back_nothing_of_a_deleted_account(server, tmp_path):
    """`zeronine admin delete` cannot tell a running site what it has done."""
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        devices = [lesson.device(name) for name in ("Ada L.", "Ben K.")]
        lesson.order("start")
        mover = next(device for device in devices if device.view()["actions"])
        api, view = mover.api, mover.view()
        words = [lesson.id, lesson.state.groups[0].table, *(p.id for p in room.pupils.values())]
        room.write(lambda db: erase_teacher(db, room.teacher.id))
        move = good_move(view) | {"seat": view["seat"]}
        assert mover.client.post(f"{api}/commands", json=move).status_code == 404
        assert "Ada L." not in lesson.device().tap("Cleo M.").text
    assert traces(room, tmp_path / "rows only", words) == []


def test_a_deleted_class_leaves_no_trace(servers, tmp_path):
    room, other = busy_class(servers[0]), Classroom(servers[0], [f"Kim {n}" for n in range(300)])
    with room.client(servers[1]) as teacher:
        assert "Lesson running" in teacher.get("/teach").text
        teacher.post(f"{room.path}/delete")
    words = [room.id, room.station, *room.pupils, *(each.id for each in room.pupils.values())]
    assert traces(room, tmp_path, words) == []
    assert listed(other) == other.pupils


def test_a_deleted_account_leaves_no_trace(servers, tmp_path):
    other = Classroom(servers[0])
    with browser_at(servers[0]) as teacher:
        sign_up(teacher)
        class_id = teacher.post("/teach/classes", data={"name": "Wrens"}).url.path.split("/")[3]
        other.write(lambda db: pupils.add(db, [pupils.Pupil("zx81", class_id, "Zed Y.", "fox")], 0))
        words = ["Ms Rivera", "ms rivera", "argon2", "Wrens", class_id, "zx81", "Zed Y."]
        assert teacher.post("/teach/account/delete", data={"password": "?"}).status_code == 422
        assert traces(other, tmp_path, [*words, PASSWORD]) == words
        teacher.post("/teach/account/delete", data={"password": PASSWORD})
        assert not is_signed_in(teacher)
    assert traces(other, tmp_path, words) == []


def test_only_what_nobody_has_used_expires(servers):
    server = servers[0]
    idle, looked_at, played_in = (Classroom(server) for _ in range(3))
    with browser_at(server) as unused, looked_at.client() as teacher:
        sign_up(unused)
        server.clock.time += 31 * A_DAY
        run_for_days(server, expiry.SIGN_INS.grace_days)
        server.clock.time += (368 - expiry.SIGN_INS.grace_days) * A_DAY
        assert "on 21 March 1972" in teacher.get(f"{looked_at.path}/settings").text
    played_in.write(
        lambda db: learners.touch(db, played_in.pupils["Ada L."].id, server.clock.now())
    )

    def left():
        rooms = (idle, looked_at, played_in)
        there = [bool(idle.read(lambda db, r=room: classes.with_id(db, r.id))) for room in rooms]
        return [*there, bool(idle.read(lambda db: teachers.named(db, "ms rivera")))]

    run_for_days(server, expiry.CLASSES.grace_days + 1)
    assert left() == [True] * 4
    run_for_days(server, 1)
    assert left() == [False, True, True, False]
