"""Days and months in the reader's words, and a month laid out in weeks."""

from calendar import MONDAY, SUNDAY, Calendar
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from zeronine.core.phrase import Phrase, reader, say
from zeronine.words.languages import AMERICAN

_MONTHS = (
    say("January"), say("February"), say("March"), say("April"), say("May"), say("June"),
    say("July"), say("August"), say("September"), say("October"), say("November"), say("December"),
)  # fmt: skip
_WEEKDAYS = (
    say("Monday"), say("Tuesday"), say("Wednesday"), say("Thursday"), say("Friday"),
    say("Saturday"), say("Sunday"),
)  # fmt: skip


class Month(NamedTuple):
    title: Phrase
    weekdays: Sequence[Phrase]
    weeks: Sequence[Sequence[date | None]]
    before: date  # The last day of the month before.
    after: date  # The first of the next.


def day_title(day: date) -> Phrase:
    return say("{month} {day}, {year}", month=_MONTHS[day.month - 1], day=day.day, year=day.year)


def time_of_day(when: datetime) -> str:
    if reader.get().language == AMERICAN:
        return f"{when.hour % 12 or 12}:{when:%M}\u00a0{'AM' if when.hour < 12 else 'PM'}"
    return f"{when:%H:%M}"


def month_of(day: date, *, from_sunday: bool) -> Month:
    calendar, first = Calendar(SUNDAY if from_sunday else MONDAY), day.replace(day=1)
    weeks = calendar.monthdatescalendar(day.year, day.month)
    return Month(
        say("{month} {year}", month=_MONTHS[day.month - 1], year=day.year),
        [_WEEKDAYS[weekday] for weekday in calendar.iterweekdays()],
        [[each if each.month == day.month else None for each in week] for week in weeks],
        first - timedelta(1),
        (first + timedelta(31)).replace(day=1),
    )
