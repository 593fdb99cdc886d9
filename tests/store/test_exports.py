import json

import pytest
from sqlalchemy import event

from tests.classes import Classroom
from zeronine.core.json_chunks import json_chunks
from zeronine.store import exports, learners

TURNS = 1000


@pytest.fixture
def room(servers):
    room = Classroom(servers[0])
    turn = {"game": "get9", "kind": "turn", "found": 2, "best": 3, "hints": 0}
    turns = [
        turn | {"learner": room.pupils["Ada L."].id, "at": number // 300, "details": details}
        for number in range(TURNS)
        for details in [
            {"number": number, "facts": [], "wrong": [{"text": "\ud83d", "slip": None}]}
        ]
    ]
    room.write(lambda db: learners.add_turns(db, turns))
    return room


def test_an_export_of_many_pages_has_each_turn_once_and_in_order(room):
    with room.client() as teacher:
        ada = teacher.get("/teach/account/export").json()["classes"][0]["pupils"][0]
    assert [turn["details"]["number"] for turn in ada["turns"]] == list(range(TURNS))
    assert ada["turns"][0]["details"]["wrong"][0]["text"] == "\ud83d"


def test_an_export_reads_only_as_far_as_it_has_been_sent(room):
    database, reads = room.server.site.store.database, []

    class Counting:
        def reading(self):
            connection = database.reading()
            event.listen(connection, "before_execute", lambda *_: reads.append(connection))
            return connection

    chunks = json_chunks(exports.of_learner(Counting(), room.pupils["Ada L."].id))
    next(chunks)
    assert len(reads) <= 2
    assert all(connection.closed for connection in reads)
    list(chunks)
    assert len(reads) > 5


def test_saving_progress_has_a_rate_limit(client):
    client.post("/who", data={"animal": "fox"})
    statuses = [client.get("/progress/fox/export").status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]


def test_chunks_are_the_json_of_the_document_with_its_iterators_as_lists():
    def document(listed):
        return {"é": 1, "none": listed([]), "some": listed([{"a": listed([1, "\n"])}, {"b": [2]}])}

    assert json.loads(b"".join(json_chunks(document(iter)))) == document(list)
