from zeronine.core.clock import A_DAY
from zeronine.tutor.comebacks import revisit


def after(visits, right):
    moved = revisit("key", visits, right=right, now=0)
    return moved.due_at and (moved.visits, round(moved.due_at / A_DAY))


def test_a_missed_play_comes_back_after_one_three_and_seven_days():
    assert after(0, right=False) == (0, 1)
    assert [after(visits, right=True) for visits in range(3)] == [(1, 3), (2, 7), None]
    assert after(2, right=False) == (0, 1)
