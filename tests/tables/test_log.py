import pytest

from tests.tables.scenes import Scene
from zeronine.tables import log


@pytest.mark.parametrize("seconds", [3600.0, -3600.0])
def test_setting_the_clock_moves_a_tables_times_and_nothing_else(seconds):
    scene = Scene("zero-sum", ["person", "person"])
    scene.wait(5)
    scene.send(0, "draw")
    before = scene.table
    scene.keep(log.extended(before, log.clock_set(seconds, 7 + seconds)))
    assert scene.entries[-1] == {"kind": "clock-set", "at": 7 + seconds, "by": seconds}
    assert log.restore(scene.entries) == before._replace(
        entries=before.entries + 1, changed_at=5 + seconds, asked_at=5 + seconds
    )
