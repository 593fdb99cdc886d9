"""The plays of a position, in a moment however many there are: the best, or all by size."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile
from typing import NamedTuple

from zeronine.core.grader import Grader
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES

MOST_SHOWN = 20
MOST_COUNTED = 100
_MOST_COMPARED = 300
PAGE = 200
_MOST_IN_GROUPS = 400


class Listing(NamedTuple):
    plays: tuple[Play, ...]
    count: int  # type: ignore[assignment]  # It hides `tuple.count`, which nothing here needs.
    more: bool  # Counting stopped, so `count` reads "100 or more".


class Group(NamedTuple):
    """Plays of one size as a child sees them, the plain and easy ones first."""

    size: int
    shown: tuple[str, ...]
    more_after: str | None  # If there are more, the play to give `next_group`.


def every_play(view: View, grader: Grader[Play]) -> list[Group]:
    """A group for each size, smallest first. The sizes share a limit, so none is left out."""
    biggest = next(view.plays(), None)
    sizes = range(2, len(biggest.cards) + 1 if biggest else 0)
    started = [(size, view.plays(size)) for size in sizes]
    found = [(size, chain([first], rest)) for size, rest in started if (first := next(rest, None))]
    return [_group(size, plays, _MOST_IN_GROUPS // len(found), grader) for size, plays in found]


def next_group(name: str, rules: Json, position: Json, after: str) -> Group | None:
    """None if `after` is no play. It takes plain values, so that it can run in another process."""
    game = GAMES[name]
    view = game.rulebook.view_of(game.rulebook.read_rules(rules), position)
    last = view.judge(after)
    if isinstance(last, Refusal):
        return None
    return _group(len(last.cards), view.plays_after(last), PAGE, game.grader)


def _group(size: int, plays: Iterator[Play], most: int, grader: Grader[Play]) -> Group:
    found = list(islice(plays, most))
    more_after = str(found[-1]) if next(plays, None) else None
    found.sort(key=lambda play: (grader.is_tricky(play), grader.difficulty(play)))
    return Group(size, tuple(play.to_json()["shown"] for play in found), more_after)


def best_plays(view: View, grader: Grader[Play]) -> Listing:
    """Biggest first, and plain and easy first within a size.

    Where one size has hundreds of plays, those shown are the easiest of the first few hundred.
    """
    plays = view.plays()
    found = list(islice(plays, MOST_COUNTED))
    count = len(found)
    if count == MOST_COUNTED and len(found[-1].cards) == len(found[MOST_SHOWN - 1].cards):
        size = len(found[-1].cards)
        rivals = takewhile(lambda play: len(play.cards) == size, plays)
        found += islice(rivals, _MOST_COMPARED - count)
    found.sort(key=lambda play: (-len(play.cards), grader.is_tricky(play), grader.difficulty(play)))
    return Listing(tuple(found[:MOST_SHOWN]), count, more=count == MOST_COUNTED)
