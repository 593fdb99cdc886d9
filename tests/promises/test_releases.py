"""What each release stored opens whole. `add_release.py` wrote the files, with that release."""

import gzip
import json
import re
from contextlib import contextmanager

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, select

from tests.promises.add_release import RELEASES, ZERO_SUM_DEAL
from tests.promises.seeing import Visitors, cut_to, given, look, play_on
from tests.servers import ThreadServer
from tests.stacking import Clock
from zeronine.cli.main import run
from zeronine.store.migrate import REVISIONS, revision_of
from zeronine.store.postgres import PostgresDatabase
from zeronine.store.sqlite import SqliteDatabase

EVERY_RELEASE = sorted(folder.name for folder in RELEASES.iterdir() if folder.is_dir())


def read(release, name):
    return json.loads((RELEASES / release / name).read_text("utf-8"))


def unpacked(release, folder):
    file = folder / "zeronine.sqlite3"
    file.write_bytes(gzip.decompress((RELEASES / release / f"{file.name}.gz").read_bytes()))
    return file


@contextmanager
def connected(url):
    engine = create_engine(url)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def copy_to_postgres(file, url):
    """As that release would have left it there: the schema of its day, and the same rows."""
    with (
        connected(f"sqlite:///{file}") as source,
        connected(url.replace("postgresql:", "postgresql+psycopg:")) as target,
    ):
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", "zeronine.store:migrations")
        command.upgrade(config, revision_of(source))
        old, new = MetaData(), MetaData()
        old.reflect(source)
        new.reflect(target)
        for table in new.sorted_tables:
            rows = source.execute(select(old.tables[table.name])).mappings().all()
            if rows and table.name != "alembic_version":
                target.execute(table.insert(), rows)
                if (serial := table.autoincrement_column) is not None:
                    sequence = func.pg_get_serial_sequence(table.name, serial.name)
                    target.execute(select(func.setval(sequence, func.max(serial))))


@pytest.fixture(params=["sqlite", "postgresql"])
def visitors(request, release, tmp_path):
    """Those who used that release, come back to today's."""
    file, notes, clock = unpacked(release, tmp_path), read(release, "notes.json"), Clock()
    clock.time = notes["time"]
    if request.param == "sqlite":
        database = SqliteDatabase(file)
    else:
        url = request.getfixturevalue("postgres").new_database()
        copy_to_postgres(file, url)
        database = PostgresDatabase(url)
    with (
        ThreadServer(database, clock=clock) as server,
        Visitors(server.url, notes["visitors"]) as returning,
    ):
        returning.clock = clock
        yield returning


@pytest.mark.parametrize("release", EVERY_RELEASE)
def test_everyone_sees_what_they_saw(release, visitors):
    for who, reader, path, seen in read(release, "seen.json"):
        assert cut_to(seen, look(visitors, who, reader, path)) == seen, (who, path)
    notes = read(release, "notes.json")
    for game, (who, path) in notes["records"].items():
        record = read(release, f"{game}.json")
        assert cut_to(record, look(visitors, who, "json", path)) == record
    who, path, repeated, answer = notes["repeat"]
    assert cut_to(answer, visitors[who].post(path, json=repeated).json()) == answer


@pytest.mark.parametrize("release", EVERY_RELEASE)
def test_what_was_left_unfinished_goes_on(release, visitors):
    notes = read(release, "notes.json")
    lobby, host, guest = notes["lobby"], visitors[notes["lobby"]["host"]], visitors["guest"]
    assert guest.post("/join", data={"code": lobby["code"]}).url.path == f"/t/{lobby['table']}"
    host.post(f"/t/{lobby['table']}/seats", data={"id": "start", "action": "start"})
    for table, players in (notes["running"] | {lobby["table"]: [lobby["host"], "guest"]}).items():
        clients = [visitors[who] for who in players]
        before = clients[0].get(f"/api/tables/{table}").json()
        assert play_on(table, clients, 5)["seq"] > before["seq"]
    table, players = next(iter(notes["running"].items()))
    assert play_on(table, [visitors[who] for who in players])["over"]

    visitors.clock.time += 24 * 3600
    home = visitors["home"]
    puzzles = [given(home.post("/puzzles/zero-sum"))]  # Missed plays come back in a mixed run.
    for _ in range(2):
        step = {"number": puzzles[-1]["number"]}
        puzzles.append(home.post("/puzzles/zero-sum/next", json=step).json())
    came_back = [sorted(each["view"]["position"]["hand"]) for each in puzzles if each["came_back"]]
    assert came_back == [sorted(ZERO_SUM_DEAL[:4])]


@pytest.mark.parametrize(
    "release", [each for each in EVERY_RELEASE if "class" in read(each, "notes.json")]
)
def test_a_password_cards_and_a_station_link_still_let_their_owners_in(release, visitors):
    kept, teacher = read(release, "notes.json")["class"], visitors["her new laptop"]
    assert teacher.post("/teach/sign-in", data=kept["teacher"]).url.path == "/teach"
    lesson = kept["lesson"].rsplit("/", 1)[1]
    assert visitors["tablet"].get(kept["station"]).url.path == f"/l/{lesson}"
    teacher.post(kept["lesson"], data={"action": "end", "round": 1}).raise_for_status()
    for name, pupil in kept["pupils"].items():
        by_card = visitors[f"{name} at home"].post(kept["cards"][name])
        at_station = visitors[f"{name} at school"].post(kept["station"], data={"pupil": pupil})
        for page in (by_card, at_station):
            assert page.url.path == "/me"
            assert name in page.text


@pytest.mark.parametrize("release", EVERY_RELEASE)
@pytest.mark.parametrize("game", ["zero-sum", "get9"])
def test_a_record_replays_to_the_same_lines(release, game, capsys, monkeypatch):
    def figures(story):
        """The wording may be improved, but not who did what with which cards."""
        return [re.findall(r"\d+", line) for line in story.splitlines()]

    monkeypatch.chdir(RELEASES / release)
    assert run(["replay", f"{game}.json", "--json"]) == 0
    summary = read(release, f"{game}.replay.jsonl")
    assert cut_to(summary, json.loads(capsys.readouterr().out)) == summary
    assert run(["replay", f"{game}.json"]) == 0
    told = (RELEASES / release / f"{game}.replay.txt").read_text("utf-8")
    assert figures(capsys.readouterr().out) == figures(told)


def test_some_release_has_rows_in_every_table_of_its_schema(tmp_path):
    filled, stored = set(), set()
    for release in EVERY_RELEASE:
        with connected(f"sqlite:///{unpacked(release, tmp_path)}") as database:
            assert revision_of(database) in REVISIONS
            found = MetaData()
            found.reflect(database)
            stored |= set(found.tables)
            filled |= {name for name, t in found.tables.items() if database.scalar(select(1, t))}
    # These hold nobody's work: who is connected, what is due to expire, and a rebuild that is owed.
    assert stored - filled == {"sightings", "marks", "wipes"}
