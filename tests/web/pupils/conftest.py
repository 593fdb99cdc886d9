from contextlib import ExitStack

import pytest

from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson


def _opener(teachers_server, pupils_server):
    with ExitStack() as lessons:

        def open_lesson(names=NAMES, settings=None, **form):
            room = Classroom(teachers_server, names, settings)
            return lessons.enter_context(OpenLesson(room, pupils_server, **form))

        yield open_lesson


@pytest.fixture
def open_lesson(server):
    yield from _opener(server, server)


@pytest.fixture
def open_lesson_on_servers(servers):
    """On PostgreSQL, the teacher and her pupils are on different servers."""
    yield from _opener(*servers)
