"""Lays out the chart of plays found, week by week."""

from collections.abc import Sequence
from typing import NamedTuple

from zeronine.classroom.reports.needs import ENOUGH
from zeronine.classroom.reports.report import Week

_MOST_LABELS = 4


class Bar(NamedTuple):
    """Measured in hundredths of the chart."""

    week: Week
    middle: float
    width: float
    height: float
    is_thin: bool  # Too few turns to tell.
    is_labelled: bool


def bars_of(weeks: Sequence[Week]) -> list[Bar]:
    """A week with no play leaves a gap. One week makes no trend."""
    played = [week for week in weeks if week.counts.chances]
    if len(played) < 2:
        return []
    places = [(week.monday - played[0].monday).days // 7 for week in played]
    step, bars, last_label = 100 / (places[-1] + 1), [], -100.0
    for week, place in zip(played, places, strict=True):
        middle, counts = (place + 0.5) * step, week.counts
        is_labelled = middle - last_label >= 100 / _MOST_LABELS - 1 and 6 < middle < 94
        last_label = middle if is_labelled else last_label
        height = 100 * counts.found / counts.chances
        bars.append(
            Bar(week, middle, min(0.7 * step, 10), height, counts.chances < ENOUGH, is_labelled)
        )
    return bars
