import io

import pytest

from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson
from tests.servers import ProcessServer, clean_environment
from tests.teaching import PASSWORD, browser_at, is_signed_in, listed, sign_in, sign_up
from zeronine.cli.main import run


@pytest.fixture
def admin(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("ZERONINE_DATABASE", raising=False)

    def admin(*arguments):
        status = run(["admin", *arguments, "--data", str(tmp_path)])
        return status, "".join(capsys.readouterr())

    return admin


def test_accounts_are_added_and_reset_while_the_site_runs(server, admin, monkeypatch):
    password = admin("add", "Ms Rivera")[1].split()[-1]
    with browser_at(server) as client:
        sign_in(client, password=password)
        assert is_signed_in(client)
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{PASSWORD}\r\n"))
        assert admin("reset-password", "MS RIVERA", "--password-stdin")[0] == 0
        assert not is_signed_in(client)
        assert sign_in(client, password=password).status_code == 422
        assert sign_in(client).status_code == 200


def test_deleting_an_account_needs_a_yes(server, admin):
    room = Classroom(server)
    assert f"{room.teacher.name}\t1\t7\t" in admin("list")[1]
    assert (admin("delete", room.teacher.name)[0], len(listed(room))) == (1, 7)
    assert (admin("delete", room.teacher.name, "--yes")[0], listed(room)) == (0, {})
    assert room.teacher.name not in admin("list")[1]


def test_deleting_an_account_reaches_a_running_lesson_and_a_stations_game(server, admin):
    room = Classroom(server)
    with browser_at(server) as station:
        station.post(f"/s/{room.station}", data={"pupil": room.pupils[NAMES[2]].id})
        game = station.post("/me/play/zero-sum").url.path.replace("/t/", "/api/tables/")
        with OpenLesson(room) as lesson:
            ada, _ = lesson.device(NAMES[0]), lesson.device(NAMES[1])
            lesson.order("start")
            pages = [(ada.client, ada.api), (ada.client, lesson.page), (station, game)]
            assert [client.get(path).status_code for client, path in pages] == [200] * 3
            admin("delete", room.teacher.name, "--yes")
            server.run(server.site.retention.follow_deletions())
            assert [client.get(path).status_code for client, path in pages] == [404] * 3


def test_a_mistake_gets_one_line_that_says_why(admin):
    assert "There is no database" in admin("list")[1]
    assert admin("add", "Jo")[0] == 0
    for arguments, why in (("add JO", "already has"), ("reset-password Al", "No teacher")):
        status, said = admin(*arguments.split())
        assert status == 1
        assert why in said
        assert (said.count("\n")) == (1)


def test_with_sign_up_closed_only_admin_makes_accounts(tmp_path, admin):
    settings = clean_environment(ZERONINE_SIGN_UP="closed", ZERONINE_KEEP_CLASS_DAYS="90")
    with (
        ProcessServer.serving("--data", tmp_path, env=settings) as server,
        browser_at(server) as client,
    ):
        assert sign_up(client).status_code == 403
        sign_in(client, password=admin("add", "Ms Rivera")[1].split()[-1])
        assert "for 90 days" in client.get("/teach/account").text
