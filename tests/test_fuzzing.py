"""Quick, seeded runs of the fuzzers in `fuzz/`."""

from contextlib import suppress
from random import Random

import pytest

from fuzz.api import fuzz_api
from fuzz.class_lists import edited_workbook
from fuzz.targets import TARGETS
from zeronine.classroom.lists.roster import read_roster
from zeronine.core.phrase import ChoiceError
from zeronine.store.sqlite import SqliteDatabase

RUNS = {"zero-sum": 3000, "get9": 3000, "record": 2000, "class-list": 400, "workbook": 60}


def mutated(content, others, words, rng):
    for _ in range(rng.randint(1, 3)):
        start, other = rng.randint(0, len(content)), rng.choice(others)
        place = rng.randint(0, len(other))
        word = rng.choice(words).encode()
        splices = [b"", word, word, word * 40, rng.randbytes(1), other[place : place + 20]]
        end = start + rng.choice([0, 0, 1, 1, 2, 10])
        content = content[:start] + rng.choice(splices) + content[end:]
    return content


@pytest.mark.parametrize("name", TARGETS)
def test_a_reader_keeps_its_promises_on_damaged_input(name):
    target, rng = TARGETS[name], Random(9)
    seeds = list(target.seeds())
    damaged = (mutated(rng.choice(seeds), seeds, target.words, rng) for _ in range(RUNS[name]))
    for content in (*seeds, *damaged):
        try:
            target.run(content)
        except Exception as error:
            error.add_note(f"The input was {content!r}")
            raise


def test_the_workbook_fuzzer_reaches_the_names_in_the_cells():
    def names(seed):
        with suppress(ChoiceError):
            return read_roster(edited_workbook(seed)).names
        return []

    assert any("Quinn" in " ".join(names(seed)) for seed in TARGETS["workbook"].seeds())


def test_the_api_does_what_its_description_says(tmp_path):
    database = SqliteDatabase(tmp_path / "zeronine.sqlite3")
    outcome = fuzz_api(database, tmp_path, examples=20, seed=9, phases="fuzzing")
    assert outcome.passed, outcome.report
    assert {
        ("POST", "/api/tables", 201),
        ("GET", "/api/tables/T", 200),
        ("POST", "/api/tables/T/commands", 200),
        ("GET", "/api/tables/T/record", 200),
        ("GET", "/api/tables/T/record", 409),
    } <= set(outcome.answers)
