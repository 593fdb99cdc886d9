"""What a report covers, in the teacher's own days and weeks."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import quoted

_YEARS = range(2000, 3000)


class Span(NamedTuple):
    """One lesson; or the days from `first` to `last`, both included; or everything."""

    zone: tzinfo | None = None  # None for the server's own.
    lesson: str | None = None
    first: date | None = None
    last: date | None = None
    part: int | None = None  # Of `lesson`, counted from 1. By default, all its parts.

    @property
    def since(self) -> float | None:
        return self.start_of(self.first) if self.first else None

    @property
    def before(self) -> float | None:
        return self.start_of(self.last + timedelta(1)) if self.last else None

    def moment(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.zone)

    def start_of(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone).timestamp()

    def holds_day(self, day: date) -> bool:
        return (self.first or date.min) <= day <= (self.last or date.max)

    def mondays(self, start: float, end: float) -> list[date]:
        """Of every week from the one with `start` in it to the one with `end`."""
        first, last = self.moment(start).date(), self.moment(end).date()
        monday = first - timedelta(first.weekday())
        return [monday + timedelta(weeks=week) for week in range((last - monday).days // 7 + 1)]


def between(first: str, last: str, zone: tzinfo | None) -> Span:
    """Either day may be left empty. Raises `ChoiceError`."""
    span = Span(zone, None, _day(first), _day(last))
    if span.first and span.last and span.first > span.last:
        raise ChoiceError(say("The first day is after the last day. Swap them round."))
    return span


def _day(text: str) -> date | None:
    if not text.strip():
        return None
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise ChoiceError(
            say("{text} is not a date. Write it like this: 2026-09-30.", text=quoted(text))
        ) from None
    if day.year not in _YEARS:
        raise ChoiceError(say("Choose a year from 2000 to 2999, not {year}.", year=day.year))
    return day
