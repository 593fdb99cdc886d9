import gc
import os

import pytest

from tests.clients import http
from tests.postgres import BOTH_DATABASES, Postgres, programs
from tests.servers import ThreadServer
from zeronine.store.postgres import PostgresDatabase

# What --quick leaves out: these folders and files, and any test that asks for these fixtures.
SERVED = ("browser", "web", "cli", "store", "promises", "test_conformance.py", "test_crashes.py")
STARTS_PROGRAMS = ("test_installing.py", "test_doc_examples.py", "test_fuzzing.py")
SERVERS = {"server", "servers", "postgres"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers and servers")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path.name in SERVED + STARTS_PROGRAMS) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [
            item
            for item in items
            if not SERVERS & {*item.fixturenames} and "postgresql" not in item.name
        ]


def pytest_collection_finish():
    """Otherwise the collector keeps walking every module and test that has been loaded."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def server(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def missing():
    """Call this when a program that a test needs is not installed. In CI that is a failure."""
    return pytest.fail if os.environ.get("CI") == "true" else pytest.skip


@pytest.fixture
def client(server):
    with http(server.url) as session:
        yield session


@pytest.fixture(scope="session")
def postgres(missing):
    if not programs():
        missing("PostgreSQL is not installed: put its initdb on PATH.")
    running = Postgres()
    yield running
    running.remove()


@pytest.fixture
def two_servers(postgres):
    """On one PostgreSQL database, and one clock."""
    url = postgres.new_database()
    with (
        ThreadServer(PostgresDatabase(url)) as one,
        ThreadServer(PostgresDatabase(url), clock=one.clock) as other,
    ):
        yield one, other


@pytest.fixture(params=BOTH_DATABASES)
def servers(request):
    """Two ways in to the same tables: one SQLite server twice, or two on PostgreSQL."""
    if request.param == "sqlite":
        return (request.getfixturevalue("server"),) * 2
    return request.getfixturevalue("two_servers")
