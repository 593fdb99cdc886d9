"""Who plays with whom."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import combinations

Apart = Set[frozenset[str]]
Pupils = tuple[str, ...]
Rounds = Sequence[Sequence[Pupils]]  # Each earlier round's tables, the latest first.

_REACH = 5  # How far apart in the order two may be, for the sake of a new partner.


def may_sit_together(pupils: Iterable[str], apart: Apart) -> bool:
    return not any(frozenset(pair) in apart for pair in combinations(pupils, 2))


def pair_up(
    order: Sequence[str],
    apart: Apart,
    *,
    trios: bool,
    earlier: Rounds = (),
    grade_of: Callable[[str], int] = lambda pupil: 0,
) -> list[Pupils]:
    """Pair neighbours in `order`, as nearly as `apart` allows. Whoever is left over is alone.

    Pupils take turns at being left over, and near neighbours swap so as not to meet again.
    """
    place = {pupil: index for index, pupil in enumerate(order)}
    waiting = list(order)
    if len(waiting) % 2:
        waiting.append(waiting.pop(place[_next_odd_one(order, earlier)]))
    groups, left_over = _neighbours(waiting, apart)

    def suit(one: str, other: str) -> bool:
        is_near = abs(place[one] - place[other]) <= _REACH
        similar_grade = abs(grade_of(one) - grade_of(other)) <= 1
        return is_near and similar_grade and may_sit_together((one, other), apart)

    _swap_partners(groups, _meetings(earlier), suit)
    for one in left_over:
        hosts = [g for g in groups if len(g) == 2 and may_sit_together((*g, one), apart)]
        if trios and hosts:
            nearest = min(hosts, key=lambda pair: sum(abs(place[p] - place[one]) for p in pair))
            groups[groups.index(nearest)] += (one,)
        else:
            groups.append((one,))
    return groups


def _next_odd_one(order: Sequence[str], earlier: Rounds) -> str:
    """Whoever has been alone or in a three least, and longest ago."""
    times = Counter[str]()
    for age, tables in enumerate(earlier):
        for pupil in (pupil for table in tables if len(table) != 2 for pupil in table):
            times[pupil] += 2 * len(earlier) - age
    return min(reversed(order), key=times.__getitem__)


def _neighbours(waiting: list[str], apart: Apart) -> tuple[list[Pupils], list[str]]:
    groups, left_over = list[Pupils](), list[str]()
    while waiting:
        one = waiting.pop(0)
        other = next((each for each in waiting if may_sit_together((one, each), apart)), None)
        if other is None:
            left_over.append(one)
        else:
            waiting.remove(other)
            groups.append((one, other))
    for one, other in combinations(tuple(left_over), 2):
        if {one, other} <= {*left_over} and _split_a_pair(groups, one, other, apart):
            left_over = [each for each in left_over if each not in (one, other)]
    return groups, left_over


def _split_a_pair(groups: list[Pupils], one: str, other: str, apart: Apart) -> bool:
    """Two who must be kept apart each take half of the nearest pair that will have them."""
    for index in reversed(range(len(groups))):
        for first, second in (groups[index], groups[index][::-1]):
            if may_sit_together((first, one), apart) and may_sit_together((second, other), apart):
                groups[index : index + 1] = [(first, one), (second, other)]
                return True
    return False


def _meetings(earlier: Rounds) -> Counter[frozenset[str]]:
    """How much each pair has met. One round weighs more than two pairs' of all those before it."""
    met = Counter[frozenset[str]]()
    for weight, tables in enumerate(reversed(earlier)):
        for pair in (pair for table in tables for pair in combinations(table, 2)):
            met[frozenset(pair)] += 3**weight
    return met


def _swap_partners(
    pairs: list[Pupils], met: Counter[frozenset[str]], suit: Callable[[str, str], bool]
) -> None:
    """Each swap lowers the weight of all meetings, so this ends."""

    def weight(two: tuple[Pupils, Pupils]) -> int:
        return sum(met[frozenset(pair)] for pair in two)

    def swapped(here: int, there: int) -> bool:
        (a, b), (c, d) = old = pairs[here], pairs[there]
        for new in sorted([((a, c), (b, d)), ((a, d), (b, c))], key=weight):
            if weight(new) < weight(old) and all(suit(*pair) for pair in new):
                pairs[here], pairs[there] = new
                return True
        return False

    near = [(at, at + step) for step in range(1, _REACH) for at in range(len(pairs) - step)]
    while met and sum(swapped(*two) for two in near):
        pass
