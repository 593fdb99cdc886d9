"""Who plays with whom."""

from collections.abc import Iterable, Sequence, Set
from itertools import combinations

Apart = Set[frozenset[str]]


def may_sit_together(pupils: Iterable[str], apart: Apart) -> bool:
    return not any(frozenset(pair) in apart for pair in combinations(pupils, 2))


def pair_up(order: Sequence[str], apart: Apart, *, trios: bool) -> list[tuple[str, ...]]:
    """Pair neighbours in `order`, as nearly as `apart` allows. Whoever is left over is alone."""
    waiting, groups, left_over = list(order), list[tuple[str, ...]](), []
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
    for one in left_over:
        if not (trios and _make_a_trio(groups, one, apart)):
            groups.append((one,))
    return groups


def _split_a_pair(groups: list[tuple[str, ...]], one: str, other: str, apart: Apart) -> bool:
    """Two who must be kept apart each take half of the nearest pair that will have them."""
    for index in reversed(range(len(groups))):
        for first, second in (groups[index], groups[index][::-1]):
            if may_sit_together((first, one), apart) and may_sit_together((second, other), apart):
                groups[index : index + 1] = [(first, one), (second, other)]
                return True
    return False


def _make_a_trio(groups: list[tuple[str, ...]], one: str, apart: Apart) -> bool:
    for index in reversed(range(len(groups))):
        if len(groups[index]) == 2 and may_sit_together((*groups[index], one), apart):
            groups[index] += (one,)
            return True
    return False
