"""Each target takes any bytes, and raises only if it has found a fault."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fuzz import class_lists, notations, records


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]
    words: list[str]  # Worth splicing into an input.


TARGETS = {
    "zero-sum": Target(
        notations.zero_sum_play, partial(notations.seeds, "zero-sum"), notations.WORDS
    ),
    "get9": Target(notations.get9_play, partial(notations.seeds, "get9"), notations.WORDS),
    "record": Target(records.record, records.seeds, records.WORDS),
    "class-list": Target(class_lists.class_list, class_lists.text_seeds, class_lists.TEXT_WORDS),
    "workbook": Target(
        class_lists.workbook, class_lists.workbook_seeds, class_lists.WORKBOOK_WORDS
    ),
}
