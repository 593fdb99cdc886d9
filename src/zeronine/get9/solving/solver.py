"""Lists the plays in a Get 9 position, biggest first.

Without joining, a throw has at most about a thousand plays in any hand at all. They are found
once, and each position only filters that table. With joining there are far too many, so each
hand is searched afresh, one size at a time.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from zeronine.core.cards import Cards
from zeronine.core.play import first_of_one_size
from zeronine.get9.rules.goal import Goal
from zeronine.get9.rules.options import (
    CARD_VALUES,
    Blank,
    Rules,
    goal_of,
    live_dice,
    real_position,
)
from zeronine.get9.rules.play import Play, is_tricky
from zeronine.get9.solving.numbers import GUARDS, pack
from zeronine.get9.solving.play_index import PlayIndex
from zeronine.get9.solving.search import Search

_BIGGEST_PLAIN_PLAY = 4
_BIGGEST_JOINED_PLAY = 8
_EVERY_CARD = pack(CARD_VALUES) * _BIGGEST_PLAIN_PLAY


def solve(*, hand: Iterable[int], dice: str, rules: Rules | None = None) -> Iterator[Play]:
    """One play for each distinct set of cards and number of dice, most cards first."""
    return plays(real_position(hand, dice), dice, rules or Rules())


def plays(
    hand: Cards, thrown: str, rules: Rules, size: int | None = None, min_dice: int = 1
) -> Iterator[Play]:
    dice = _usable(thrown, rules.blank)
    if len(dice) < min_dice:
        return
    most = min(len(hand), _BIGGEST_JOINED_PLAY if rules.join else _BIGGEST_PLAIN_PLAY)
    sizes = [each for each in range(most, 1, -1) if size in (None, each)]
    if rules.join and sizes:
        search = Search(pack(hand), dice, join=True, goal=goal_of(rules))
        for each in sizes:
            yield from search.two_dice(each)
            if min_dice == 1:
                yield from search.one_die(each)
        return
    room = pack(hand) | GUARDS
    for each in sizes:
        for packed, play in _table(dice, each, goal_of(rules)).items():
            if (room - packed) & GUARDS == GUARDS and play.dice >= min_dice:
                yield play


def has_play(hand: Cards, thrown: str, rules: Rules, min_dice: int) -> bool:
    if rules.join:
        return any(plays(hand, thrown, rules, None, min_dice))
    return bool(_index(thrown, rules.blank, goal_of(rules), min_dice).open_to(hand))


def has_whole_play(hand: Cards, thrown: str, rules: Rules) -> bool:
    """Whether some play stays in whole numbers from 0 up."""
    if _index(thrown, rules.blank, goal_of(rules), 1).has_plain(hand):
        return True
    sizes = range(3, _BIGGEST_JOINED_PLAY + 1) if rules.join else ()
    return not all(is_tricky(play) for size in sizes for play in plays(hand, thrown, rules, size))


def biggest_plays(
    hand: Cards, thrown: str, rules: Rules, min_dice: int, most: int | None = None
) -> list[Play]:
    """In the order of `plays`. Tricky ones are left out, unless all of them are."""
    if not rules.join:
        return _index(thrown, rules.blank, goal_of(rules), min_dice).biggest_in(hand)
    biggest = first_of_one_size(plays(hand, thrown, rules, None, min_dice), most)
    return [play for play in biggest if not is_tricky(play)] or biggest


@cache
def _usable(thrown: str, blank: Blank) -> str:
    return "".join(sorted(live_dice(thrown, Rules(blank=blank))))


@lru_cache(maxsize=512)
def _index(thrown: str, blank: Blank, goal: Goal, min_dice: int) -> PlayIndex:
    dice = _usable(thrown, blank)
    sizes = range(_BIGGEST_PLAIN_PLAY, 1, -1) if len(dice) >= min_dice else ()
    listed = [play for size in sizes for play in _table(dice, size, goal).values()]
    return PlayIndex([play for play in listed if play.dice >= min_dice])


@lru_cache(maxsize=1024)
def _table(dice: str, size: int, goal: Goal) -> dict[int, Play]:
    """Every unjoined play of this size, by its packed cards. Its size fixes its dice."""
    search = Search(_EVERY_CARD, dice, join=False, goal=goal)
    found = search.one_die(size) if size == 2 else search.two_dice(size)
    table = {pack(play.cards): play for play in found}
    if goal.cross_sums:
        # Where the same cards make it plainly with no cross sum, show that.
        for packed, play in _table(dice, size, goal._replace(cross_sums=False)).items():
            if not is_tricky(play):
                table[packed] = play
    return table
