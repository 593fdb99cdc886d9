"""`surface.txt` lists what programs and people rely on. Lines are added, and never changed."""

from pathlib import Path

import pytest

from tests.promises.surface import in_order, surface

PINNED = set(Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines())


@pytest.fixture(scope="module")
def today():
    return surface()


def broken(pinned, today):
    """What has gone, and what a caller must now give to something that was already there."""
    gone = {line for line in pinned - today if not line.startswith("needs ")}
    return in_order(gone | {line for line in today - pinned if _demands_more(line, pinned)})


def _demands_more(line, pinned):
    if not line.startswith("needs "):
        return False
    demand = line.removeprefix("needs ")
    if " body." in demand:
        return f"{demand.rsplit('.', 1)[0]}: object" in pinned
    owner = demand.rsplit(" ", 1)[0].removesuffix(" argument")
    return owner in pinned or any(each.startswith(f"{owner} 20") for each in pinned)


def test_nothing_public_is_removed_or_changed(today):
    lost = broken(PINNED, today)
    assert not lost, "These break a promise. Change the code back:\n" + "\n".join(lost)


def test_everything_public_is_pinned(today):
    new = in_order(today - PINNED - set(broken(PINNED, today)))
    assert not new, "If these are for good, add them to surface.txt:\n" + "\n".join(new)


@pytest.mark.parametrize(
    ("line", "breaks"),
    [
        ("needs python get9.check level", True),
        ("needs command zeronine replay --strict", True),
        ("needs command zeronine serve argument 0", True),
        ("needs api POST /api/tables body.rules", True),
        ("needs api GET /api/tables/{} ?after", True),
        ("needs command zeronine export argument 0", False),
        ("needs api POST /api/rooms body.game", False),
        ("command zeronine replay --strict", False),
    ],
)
def test_a_new_demand_is_a_break_only_on_something_old(line, breaks):
    assert broken(PINNED, PINNED | {line}) == [line] * breaks


def test_a_removal_is_a_break_unless_it_is_of_a_demand():
    gone = {"command zeronine replay --json", "needs python get9.check dice"}
    assert gone <= PINNED
    assert broken(PINNED, PINNED - gone) == ["command zeronine replay --json"]
