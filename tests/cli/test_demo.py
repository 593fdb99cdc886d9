import re

from tests.classes import AS_A_BROWSER, Classroom
from tests.clients import http
from tests.servers import ThreadServer
from zeronine.cli.main import run
from zeronine.store import classes


def test_the_printed_name_and_password_lead_to_a_simulated_report(tmp_path, capsys):
    assert run(["demo", "--data", str(tmp_path)]) == 0
    printed = dict(re.findall(r"^(Name|Password): (.+)$", capsys.readouterr().out, re.MULTILINE))
    with (
        ThreadServer.on_sqlite(tmp_path) as server,
        http(server.url, headers=AS_A_BROWSER, follow_redirects=True) as client,
    ):
        form = {"name": printed["Name"], "password": printed["Password"]}
        home = client.post("/teach/sign-in", data=form).text
        report = client.get(re.search(r"/teach/classes/\w+", home)[0] + "/report").text
    assert "results are simulated" in report
    assert "Turning a subtraction round" in report


def test_a_teacher_on_a_running_site_gets_one_demo_class(server, tmp_path, capsys):
    room = Classroom(server)
    for _ in range(2):
        assert run(["demo", "--teacher", room.teacher.name, "--data", str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert "already has" in printed
    assert "Password" not in printed
    hers = room.read(lambda db: classes.of_teacher(db, room.teacher.id))
    assert [each.simulated for each in hers] == [True, False]


def test_an_unknown_teacher_is_named_in_one_line(server, tmp_path, capsys):
    assert run(["demo", "--teacher", "Nobody", "--data", str(tmp_path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "No teacher is called 'Nobody'" in line
