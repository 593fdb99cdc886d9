import os

import pytest

from tests.clients import http
from tests.servers import ThreadServer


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
