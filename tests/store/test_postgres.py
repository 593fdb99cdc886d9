from contextlib import closing
from functools import partial

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from tests.clients import ApiTable, Line, at_once, eventually, http
from tests.servers import ProcessServer
from zeronine.classroom.accounts import keep_account, name_key, new_account
from zeronine.store import teachers
from zeronine.store.database import OpeningError
from zeronine.store.location import open_database
from zeronine.store.migrate import migrate
from zeronine.store.schema import metadata


def test_servers_that_start_together_migrate_safely(postgres):
    url = postgres.new_database()
    servers = at_once(*[partial(ProcessServer.serving, "--database", url)] * 3)
    assert [server.stop() for server in servers] == [0, 0, 0]
    with closing(open_database(None, url)) as database, database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(postgres):
    url = postgres.new_database()
    open_database(None, url).close()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(OpeningError, match="newer zeronine"):
            open_database(None, url)
        assert connection.execute("TABLE alembic_version").fetchall() == [("9999",)]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://tester:hunter2@127.0.0.1:{port}/absent",
        "postgresql://a:hunter2@[",
        "mysql://a:hunter2@b/c",
        "hunter2",
    ],
)
def test_a_bad_url_gets_one_line_without_the_password(postgres, url):
    with pytest.raises(OpeningError) as error:
        open_database(None, url.format(port=postgres.port))
    assert "\n" not in str(error.value)
    assert "hunter2" not in str(error.value)


def name_read_back(url, name):
    with closing(open_database(None, url)) as database:
        with database.writing() as db:
            keep_account(db, new_account(name, "correct horse battery", 0))
        with database.reading() as db:
            return teachers.named(db, name_key(name)).teacher.name


@pytest.mark.parametrize(
    ("encoding", "query"),
    [
        ("SQL_ASCII", ""),
        ("UTF8", "?client_encoding=SQL_ASCII"),
        ("UTF8", "?client_encoding=LATIN1"),
    ],
)
def test_any_name_is_kept_whatever_encoding_the_connection_would_have(postgres, encoding, query):
    assert name_read_back(postgres.new_database(encoding) + query, "Zoë Łoś 李") == "Zoë Łoś 李"


@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1252", "EUC_JP"])
def test_a_new_database_that_cannot_hold_every_name_is_refused(postgres, encoding):
    with pytest.raises(OpeningError, match=f"{encoding}, cannot hold every name. Make another"):
        open_database(None, postgres.new_database(encoding))


def test_a_latin_1_database_that_is_in_use_opens_with_a_warning(postgres, caplog):
    url = postgres.new_database("LATIN1")
    engine = create_engine(url.replace(":", "+psycopg:", 1), poolclass=NullPool)
    with engine.begin() as connection:
        migrate(connection)
    assert name_read_back(url, "Zoë") == "Zoë"
    assert "LATIN1, cannot hold every name" in caplog.text


def test_a_server_catches_up_before_it_refuses_or_shows_anything(two_servers):
    with http(two_servers[0].url) as here, http(two_servers[1].url) as there:
        table = ApiTable(here)
        for seat, client in enumerate([here, there] * 3):
            table.client = client
            assert table.send(seat % 2, "draw")["ok"]
        command = table.command(0, "draw")
        table.client = here  # Which has not seen the last move.
        first = table.post(0, command).json()
        table.client = there
        assert first["ok"] is True
        assert table.post(0, command).json() == first


def test_with_the_database_down_commands_are_refused_and_play_resumes_after(postgres, two_servers):
    one, other = two_servers
    with http(one.url) as client:
        table = ApiTable(client)
        command = table.command(0, "draw")
        with (
            Line(one.url, table.id, table.tokens[0]) as mine,
            Line(other.url, table.id, table.tokens[1]) as theirs,
        ):
            seq = theirs.next("view")["seq"]
            mine.next("view")
            postgres.stop()
            try:
                refused = table.post(0, command)
                assert refused.status_code == 503
                assert "cannot be saved" in refused.json()["message"]
                assert mine.ask(command)["reason"] == "unavailable"
                assert client.get("/healthz").status_code == 503
                assert mine.view["seq"] == seq
            finally:
                postgres.start()
            eventually(lambda: mine.ask(command)["ok"])
            assert theirs.view_from(seq + 1)["seq"] == table.view()["seq"] == seq + 1
