"""A report as a CSV file that Excel opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import product

from zeronine.classroom.reports.csv_headings import (
    FIGURES,
    HEADINGS,
    LATER_FIGURES,
    OF_A_CHECK,
    OF_A_TICKET,
    ON_THE_TRAIL,
)
from zeronine.classroom.reports.marks import MARK_NAMES, Mark, Results
from zeronine.classroom.reports.needs import is_enough
from zeronine.classroom.reports.report import Line, Report
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.store.classes import Class
from zeronine.tutor.tallies import Counts

Row = Sequence[str | int | Phrase]

_NO_PLACE = ("",) * len(ON_THE_TRAIL)  # For a week, and for the whole class.
_NO_TICKET = ("",) * len(OF_A_TICKET)
_TO_THE_MINUTE = "%Y-%m-%d %H:%M"
# Where the list separator is a semicolon, Excel starts a new cell after one.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
_MONTHS = (
    "january february march april may june july august september sept october november december"
)
_MONTH = "|".join({form for name in _MONTHS.split() for form in (name, name[:3])})
# Digits with nothing but marks, months, "pm" or an exponent: 3/4, May 2, 4 p, 1e5.
_NOT_TEXT = re.compile(
    rf"true|false|(?=.*\d)(?:[\d\W]|(?:{_MONTH}|[ap]m|(?<=\d )[ap])(?![a-z])|(?<=\d)e(?=[+-]?\d))+",
    re.IGNORECASE,
)


def class_csv(class_: Class, report: Report) -> bytes:
    """A row for each pupil, then one for the class."""
    rows = [_pupil_row(class_, report, line) for line in report.lines]
    counts, together = report.whole.counts, report.together.plays
    whole = _row(class_, say("Whole class"), _period(report), counts, together=together)
    return _encoded([*rows, whole])


def pupil_csv(class_: Class, report: Report) -> bytes:
    """A row for each week, then one for the whole span."""
    [line] = report.lines
    rows = [
        _row(class_, line.pupil.name, say("Week of {day}", day=str(week.monday)), week.counts)
        for week in report.weeks
    ]
    return _encoded([*rows, _pupil_row(class_, report, line)])


def checks_csv(class_: Class, report: Report) -> bytes:
    """A row for each pupil and each pair of questions. A check that was not taken is left empty."""
    rows: list[Row] = []
    for checks, (pupil, *_) in product(report.findings.checks, report.lines):
        for place, question in enumerate(checks.unit.before):
            marks = [_mark_in(each, pupil.id, place) for each in (checks.before, checks.after)]
            rows.append(
                (
                    *(class_.name, pupil.name, checks.unit.number, place + 1, question.skill),
                    *(MARK_NAMES[mark] if mark else "" for mark in marks),
                    _yes_or_no(all(marks)),
                    *(int(mark == "first") if mark else "" for mark in marks),
                    _yes_or_no(class_.simulated),
                )
            )
    return _encoded(rows, OF_A_CHECK)


def _mark_in(results: Results | None, pupil: str, place: int) -> Mark | None:
    return results.marks_of(pupil)[place] if results and pupil in results.papers else None


def as_text(cell: str) -> str:
    """With an apostrophe before whatever a spreadsheet would run, or turn into a date or number."""
    if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", cell).strip()):
        return "'" + _FORMULA.sub(r"\1'", cell).removeprefix("'")
    return _FORMULA.sub(r"\1'", cell)


def _pupil_row(class_: Class, report: Report, line: Line) -> Row:
    slips = [
        f"{GAMES[slip.kind.game_name].title}: {slip.kind.title} ({times})"
        for slip in report.slips
        for pupil, times in slip.times
        if pupil.id == line.pupil.id
    ]
    groups = [
        f"{GAMES[group.need.game_name].title}: {group.need.title}"
        for group in report.groups
        if any(sign.pupil.id == line.pupil.id for sign in group.signs)
    ]
    counts, trail = line.progress.counts, _on_the_trail(line)
    name, period, ticket = line.pupil.name, _period(report), _of_the_ticket(report, line)
    return _row(class_, name, period, counts, slips, groups, trail=trail, ticket=ticket)


def _of_the_ticket(report: Report, line: Line) -> Row:
    """The lesson's last, if it had two."""
    for ticket in report.findings.tickets[-1:]:
        marks = [MARK_NAMES[mark] for mark in ticket.results.marks_of(line.pupil.id)]
        group = next((each.title for each in ticket.groups if line.pupil in each.pupils), "")
        return (*(marks if line.pupil in ticket.present else ("", "")), group)
    return _NO_TICKET


def _on_the_trail(line: Line) -> Row:
    place, stage = line.place, line.place.next_stage
    return (
        place.region.title if place.region else say("The summit"),
        stage.title if stage else "",
        stage.idea if stage else "",
        place.standing.stages_done,
        " / ".join(str(each.title) for each in place.with_one_star),
        " / ".join(f"{each.stage.title} ({each.stars})" for each in line.finished),
    )


def _row(
    class_: Class,
    name: str | Phrase,
    period: Phrase,
    counts: Counts,
    slips: Iterable[str] = (),
    groups: Iterable[str] = (),
    together: int = 0,
    trail: Row = _NO_PLACE,
    ticket: Row = _NO_TICKET,
) -> Row:
    return (
        class_.name,
        name,
        period,
        *(getattr(counts, figure) for figure in FIGURES),
        _yes_or_no(is_enough(counts)),
        " / ".join(slips),
        " / ".join(groups),
        _yes_or_no(class_.simulated),
        *(getattr(counts, figure) for figure in LATER_FIGURES),
        together,
        *trail,
        *ticket,
    )


def _yes_or_no(answer: bool) -> Phrase:
    return say("yes") if answer else say("no")


def _period(report: Report) -> Phrase:
    first, last = report.span.first, report.span.last
    if lesson := report.lesson:
        day = format(lesson.when, _TO_THE_MINUTE)
        if part := report.span.part:
            return say("Lesson of {day}, part {part}", day=day, part=part)
        return say("Lesson of {day}", day=day)
    if first and last:
        return say("From {first} to {last}", first=str(first), last=str(last))
    if first:
        return say("From {first}", first=str(first))
    return say("Up to {last}", last=str(last)) if last else say("Everything so far")


def _encoded(rows: Iterable[Row], headings: Row = HEADINGS) -> bytes:
    file = io.StringIO()
    csv.writer(file, lineterminator="\r\n").writerows(
        [cell if isinstance(cell, int) else as_text(str(cell)) for cell in row]
        for row in (headings, *rows)
    )
    return file.getvalue().encode("utf-8-sig", errors="replace")
