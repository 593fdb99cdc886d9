import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import ApiTable, Line, eventually, http
from tests.servers import PATIENCE, ProcessServer, ThreadServer, clean_environment, zeronine_command
from zeronine.store.database import OpeningError
from zeronine.store.location import open_database


def refusal(*arguments):
    command = zeronine_command("serve", "--no-browser", *arguments)
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, env=clean_environment()
    )
    assert (done.stdout, done.stderr.count("\n")) == ("", 1), done.stderr
    return done.returncode, done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_site_stops_cleanly_and_a_restart_continues_the_game(tmp_path, stop):
    with ProcessServer.serving("--data", tmp_path) as server, http(server.url) as client:
        assert client.get("/healthz").status_code == 200
        table = ApiTable(client)
        table.send(0, "draw")
        view = table.view()
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.output
    assert not any(token in server.output for token in table.tokens)
    with (
        ProcessServer.serving("--data", tmp_path, port=server.port),
        http(server.url) as table.client,
    ):
        assert table.view() == view


@pytest.mark.skipif(sys.platform != "linux", reason="The folder is set as Linux sets it.")
def test_plain_zeronine_serves_from_the_users_data_folder(tmp_path):
    environment = clean_environment(XDG_DATA_HOME=str(tmp_path))
    with ProcessServer(zeronine_command("--port", 0, "--no-browser"), env=environment):
        assert (tmp_path / "zeronine" / "zeronine.sqlite3").exists()


def test_a_port_in_use_gets_one_line_that_says_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, line = refusal("--port", taken.getsockname()[1], "--data", tmp_path)
    assert status == 1
    assert "in use" in line
    assert "--port" in line


def test_a_data_folder_that_cannot_be_written_gets_one_line_that_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    status, line = refusal("--port", 0, "--data", tmp_path / "file" / "inside")
    assert status == 1
    assert "Cannot write" in line
    assert "--data" in line


@pytest.mark.parametrize(
    "arguments",
    [("--port", "many"), ("--port", 70000), ("--colour",), ("--public-url", "a.test/games")],
)
def test_a_usage_error_exits_with_2(arguments):
    assert refusal(*arguments)[0] == 2


def test_settings_come_from_the_environment_too(tmp_path):
    environment = clean_environment(
        ZERONINE_PORT="0",
        ZERONINE_DATA=str(tmp_path),
        ZERONINE_NO_BROWSER="1",
        ZERONINE_PUBLIC_URL="https://games.test/",
        PYTHONUTF8="1",
    )
    with ProcessServer(zeronine_command(), env=environment) as server:
        assert (tmp_path / "zeronine.sqlite3").exists()
    assert "On other devices, open https://games.test/" in server.output
    assert server.output.count("█") > 100


def test_on_loopback_it_says_how_to_let_other_devices_in(tmp_path):
    with ProcessServer.serving("--data", tmp_path) as server:
        assert "--host 0.0.0.0" in server.output


def test_stopping_does_not_wait_for_sockets_or_long_polls(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as client:
        table = ApiTable(client)
        with Line(server.url, table.id, table.tokens[0]) as line, ThreadPoolExecutor() as threads:
            poll = threads.submit(table.get, 1, "?after=99")
            eventually(lambda: len(server.site.tables.rooms[table.id].listeners) == 2)
            server.stop()
            assert poll.result().status_code == 200
            with pytest.raises(ConnectionClosed, match="1012"):
                line.next("answer")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at any user's home.")
def test_a_data_folder_in_nobodys_home_gets_one_line():
    status, line = refusal("--port", 0, "--data", "~no-such-user/games")
    assert status == 1
    assert "--data" in line


def test_without_the_postgres_driver_it_says_how_to_install_it_for_this_python(monkeypatch):
    monkeypatch.setitem(sys.modules, "zeronine.store.postgres", None)
    with pytest.raises(OpeningError) as refused:
        open_database(None, "postgresql://127.0.0.1/games")
    assert sys.executable in str(refused.value)
    assert '-m pip install "psycopg[binary]' in str(refused.value)
