"""What a saved file adds to a learner's own work. Nothing of theirs is ever taken away."""

from collections import Counter
from collections.abc import Iterable, Sequence

from zeronine.core.json_object import Json
from zeronine.home.saved_file import SavedTurn, SavedWork
from zeronine.tutor.comebacks import MOST_KEPT, Comeback, last_met


def new_turns(saved: Iterable[SavedTurn], own: Counter[bytes]) -> list[SavedTurn]:
    """A turn that the file holds twice, and the learner once, is new once."""
    unmatched, new = own.copy(), []
    for turn in saved:
        if unmatched[turn.digest]:
            unmatched[turn.digest] -= 1
        else:
            new.append(turn)
    return new


def new_comebacks(
    work: SavedWork, new: Sequence[SavedTurn], own: Sequence[Comeback]
) -> list[Comeback]:
    """Those met more lately than the learner's own, and as many others as there is room for.

    None of their own makes way, since the file's clock may have been fast.
    """
    if not new:
        return []
    waiting = {each.key: each for each in own}
    # The learner has these misses already. One that is no longer waiting has retired here.
    known = {turn.comeback for turn in work.turns} - {turn.comeback for turn in new}
    saved = {each.key: each for each in sorted(work.comebacks, key=lambda each: -each.due_at)}
    fresher = [
        each
        for key, each in saved.items()
        if key in waiting and last_met(each) > last_met(waiting[key])
    ]
    others = [each for key, each in saved.items() if key not in waiting and key not in known]
    return fresher + others[: MOST_KEPT - len(waiting)]


def run_to_take(saved: Json, own: Json | None) -> Json | None:
    """The saved run, if it is further on. Both are as they are stored."""
    if own is None:
        return saved
    if (saved["solved"], saved["number"]) <= (own["solved"], own["number"]):
        return None
    is_same_puzzle = _puzzle_of(saved) == _puzzle_of(own)
    if is_same_puzzle and saved["solved"] == own["solved"]:
        return None  # Their own run, which another device has only given a new number.
    # An open tab names its puzzle by number, so another puzzle needs one that no tab has seen.
    number = max(saved["number"], own["number"] + (not is_same_puzzle))
    return saved | {"number": number, "skills": own["skills"] | saved["skills"]}


def _puzzle_of(run: Json) -> Json | None:
    return run["go"]["puzzle"] if run["go"] else None
