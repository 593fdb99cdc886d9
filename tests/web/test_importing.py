import json
import re
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.classes import NAMES, Classroom
from tests.clients import at_once
from tests.home.family import REAL_FILE, Family
from tests.lessons import OpenLesson
from tests.promises.seeing import given
from tests.teaching import browser_at
from zeronine.home.importing import Added
from zeronine.home.saved_file import LARGEST_SAVED_FILE
from zeronine.store.schema import learners
from zeronine.tutor.awards import as_saved

REAL = json.loads(REAL_FILE)


@pytest.fixture
def parent(server):
    with browser_at(server) as client:
        yield client


def send(client, content=REAL_FILE, **fields):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return client.post("/progress/open", data=fields, files={"progress": ("fox.json", content)})


def skip_a_puzzle(client):
    number = given(client.get("/puzzles/zero-sum"))["number"]
    client.post("/puzzles/zero-sum/hint", json={"number": number, "rung": 1})  # Or it is not kept.
    client.post("/puzzles/zero-sum/next", json={"number": number}).raise_for_status()


def test_a_parent_is_asked_whose_file_it_is_and_told_what_was_added(parent):
    assert 'href="/progress/open"' in parent.get("/who").text
    parent.post("/who", data={"animal": "fox"})
    skip_a_puzzle(parent)
    assert 'href="/progress/open"' in parent.get("/progress").text
    asked = send(parent)
    assert asked.status_code == 409
    assert "Fox already has other work here" in asked.text
    assert re.findall('name="whose" value="(.*?)"', asked.text)[:2] == ["same:fox", "new:panda"]
    assert f"Added {len(REAL['turns'])} turns" in send(parent, whose="new:panda").text
    assert parent.cookies["zeronine_learner"] == "panda"
    assert "nothing new" in send(parent).text
    assert len(parent.get("/progress/fox/export").json()["turns"]) == 1


def test_work_goes_from_a_device_to_a_server_and_back(servers):
    device = Family()
    with closing(device.loop), browser_at(servers[0]) as one, browser_at(servers[1]) as other:
        device.tap("fox")
        table = device.deal()
        device.move(table, "play", "8-\ud800\0")
        device.move(table, "draw")
        device.run(device.practice("get9").current())
        one.get("/progress/open")
        other.cookies = one.cookies
        file = device.saved()
        pages = at_once(lambda: send(one, file), lambda: send(other, file))
        assert sorted("nothing new" in page.text for page in pages) == [False, True]
        assert one.get("/progress/fox/export").json() == file
        skip_a_puzzle(one)
        back = one.get("/progress/fox/export")
        assert device.open(back.content) == Added("fox", 1, 0, ["zero-sum"])
        assert device.saved() == back.json()
        assert "nothing new" in send(other, device.saved()).text


def test_each_refusal_names_its_cause_and_makes_no_learner(server, parent):
    room = Classroom(server)
    with room.client() as teacher:
        pupil = f"/teach/pupils/{room.pupils[NAMES[0]].id}"
        for path in (room.path, pupil, "/teach/account"):
            assert "a teacher’s copy" in send(parent, teacher.get(f"{path}/export").content).text
    for page, status, cause in [
        (parent.post("/progress/open"), 422, "Choose a file first"),
        (send(parent, REAL_FILE[:-9]), 422, "cut short"),
        (send(parent, whose="new:owl"), 422, "Something in that form"),
        (send(parent, REAL_FILE.ljust(LARGEST_SAVED_FILE + 1)), 422, "The most is 20 MB"),
        (send(parent, REAL_FILE.ljust(LARGEST_SAVED_FILE + 70_000)), 413, "too big"),
    ]:
        assert page.status_code == status
        assert cause in page.text
    assert parent.get("/progress").url.path == "/who"


@pytest.mark.parametrize("at", [-5.0, 9e9])
def test_a_learners_last_use_is_by_the_servers_clock_and_never_the_files(server, parent, at):
    send(parent, REAL | {"turns": [turn | {"at": at} for turn in REAL["turns"]]})
    stamps = server.site.store.read(lambda db: db.scalars(select(learners.c.touched_at)).all())
    assert server.run(stamps) == [server.clock.now()]


def test_a_pupil_is_led_away_and_gains_nothing(server):
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        pupil = lesson.device(NAMES[0]).client
        before = room.read(lambda db: db.execute(select(learners)).all())
        for page in (pupil.get("/progress/open"), send(pupil)):
            assert page.history[0].headers["location"] == "/me"
        assert room.read(lambda db: db.execute(select(learners)).all()) == before


def test_opening_files_has_a_limit_of_its_own(server, parent):
    server.site.limits.opened_files_of_device.burst = 2
    parent.get("/progress/open")
    assert [send(parent).status_code for _ in range(3)] == [200, 200, 429]
    assert parent.get("/progress/fox/export").status_code == 200


def test_awards_go_between_the_two_hosts_and_each_keeps_its_best(parent):
    def with_awards(scores):
        return REAL | as_saved(scores)

    send(parent, with_awards({"stage:make-ten": 3, "stage:doubles": 1, "from:a-later-version": 4}))
    device = Family()
    with closing(device.loop):
        device.open(with_awards({"stage:make-ten": 1, "stage:doubles": 2, "match:pond": 2}))
        assert device.open(parent.get("/progress/fox/export").content).awards == 2
        send(parent, device.saved()).raise_for_status()
        best = {"stage:make-ten": 3, "stage:doubles": 2, "match:pond": 2, "from:a-later-version": 4}
        assert device.saved()["awards"] == as_saved(best)["awards"]
    assert parent.get("/progress/fox/export").json()["awards"] == as_saved(best)["awards"]
    damaged = send(parent, REAL | {"awards": [{"key": "stage:doubles", "score": None}]})
    assert "damaged in its stars" in damaged.text
    assert parent.get("/progress/fox/export").json()["awards"] == as_saved(best)["awards"]
