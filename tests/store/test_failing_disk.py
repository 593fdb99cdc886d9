import resource
from contextlib import contextmanager

import pytest
from sqlalchemy.exc import OperationalError

from tests.clients import ApiTable, Line, http
from tests.servers import ProcessServer


@pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="Only Linux can limit a running process."
)
def test_with_the_disk_full_nothing_unsaved_is_shown_and_play_resumes_after(tmp_path):
    with ProcessServer.serving("--data", tmp_path) as server, http(server.url) as client:
        table = ApiTable(client)
        before, command = table.view(1), table.command(0, "draw")
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        with Line(server.url, table.id, table.tokens[1]) as theirs:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
            for _ in range(3):
                assert table.post(0, command).status_code == 503
            assert client.post("/new/get9").status_code == 503
            assert table.view(1) == theirs.next("view") == before
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
            assert table.post(0, command).json()["seq"] == before["seq"] + 1
            assert theirs.next("view")["seq"] == before["seq"] + 1
    assert server.output.count("cannot be written") == 1
    assert "Traceback" not in server.output


def test_a_commit_that_was_reported_lost_but_landed_is_not_applied_twice(
    server, client, monkeypatch
):
    table = ApiTable(client)
    command, database = table.command(0, "draw"), server.site.store.database
    writing = database.writing

    @contextmanager
    def losing_the_reply():
        with writing() as connection:
            yield connection
        raise OperationalError("COMMIT", None, OSError("connection lost"))

    with monkeypatch.context() as patched:
        patched.setattr(database, "writing", losing_the_reply)
        assert table.post(0, command).status_code == 503
    assert table.post(0, command).json()["ok"]
    assert len(server.table(table.id).moves) == 1
