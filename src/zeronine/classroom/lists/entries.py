"""A verdict on each line of a class list: the name in it, whether to keep it, and any doubts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from zeronine.classroom.lists import doubts, wording
from zeronine.classroom.lists.columns import Columns, Heading, heading_of
from zeronine.classroom.lists.layout import Layout
from zeronine.classroom.lists.names import Name, from_parts, key_of, plain, usual_width
from zeronine.classroom.lists.preferred import is_filler, with_nickname
from zeronine.classroom.lists.sheet import Row
from zeronine.classroom.lists.standing import Standing, Table
from zeronine.classroom.lists.text import is_garbled
from zeronine.classroom.lists.whole_names import (
    Guess,
    Style,
    from_columns,
    from_whole,
    with_preferred,
)
from zeronine.core.phrase import Phrase

_LONGEST_FIRST_NAME = 40
_FEW = 4  # So few lines may all have a comma by chance.
_ID = re.compile(r"\d{3}|@")


@dataclass
class Entry:
    row: Row
    columns: tuple[int, ...] = ()  # Those that the name was read from.
    name: Name | None = None  # One that is left out may have one too, in case it is brought back.
    is_kept: bool = False
    doubts: list[Phrase] = field(default_factory=list)
    marks: Sequence[str] = ()  # Rows that share a name and any of these are one child.

    def leave_out(self, why: Phrase) -> "Entry":
        self.is_kept, self.doubts = False, [why]
        return self


def entries_of(layout: Layout, style: Style) -> list[Entry]:
    """One for each row, in order."""
    rows, heading, columns = layout.rows, layout.heading, layout.columns
    if columns is None:
        return [Entry(row) for row in rows]
    if heading is None:
        entries = [_entry(row, columns, style) for row in rows]
        _mark_titles(entries)
    else:
        at = next(at for at, row in enumerate(rows) if row.line == heading.row.line)
        entries = [_above_heading(row, columns, style) for row in rows[:at]]
        if layout.heading_is_a_guess:
            entries.append(_entry(rows[at], columns, style).leave_out(doubts.MAY_BE_A_PUPIL))
        else:
            entries.append(Entry(rows[at]))
        entries += _under_heading(rows[at + 1 :], heading, columns, style)
    _merge_repeats(entries)
    return entries


def _above_heading(row: Row, columns: Columns, style: Style) -> Entry:
    entry = _entry(row, columns, style)
    is_title = wording.is_title(" ".join(row.cells), early=True)
    if entry.is_kept and not is_title:
        return entry.leave_out(doubts.ABOVE_THE_HEADING)
    return Entry(row)


def _under_heading(
    rows: list[Row], heading: Heading, columns: Columns, style: Style
) -> Iterator[Entry]:
    """A file may have several tables, each with a heading and perhaps a title of its own."""
    table, follows_headings = Table(heading, rows), heading.choices == [columns]
    later = [_heading_like(heading, columns.first, row) for row in rows]
    for row, (own, following) in zip(rows, pairwise([*later, None]), strict=True):
        if own:
            if follows_headings and len(own.choices) == 1:
                heading, columns, table = own, own.choices[0], Table(own, rows)
            yield Entry(row).leave_out(doubts.TITLE)
            continue
        entry = _entry(row, columns, style, heading)
        is_alone = sum(map(bool, row.cells)) == 1 < sum(map(bool, heading.row.cells))
        heads_another = following and following.row.cells != heading.row.cells
        if is_alone and (heads_another or wording.is_title("".join(row.cells), early=True)):
            entry.leave_out(doubts.TITLE)
        standing = table.standing_of(row) if entry.is_kept else Standing()
        if standing.doubt and not standing.is_pupil:
            entry.leave_out(standing.doubt)
        elif standing.doubt:
            entry.doubts.append(standing.doubt)
        entry.marks = table.marks_of(row) or entry.marks
        yield entry


def _heading_like(heading: Heading, column: int, row: Row) -> Heading | None:
    """The row as a heading, if it repeats the word that is over the names."""
    word = heading.row.cell(column)
    # Elsewhere in a row, "Student" is a role.
    has_moved = word in row.cells and column not in heading.all("pupil")
    is_repeated = key_of(row.cell(column)) == key_of(word)
    return heading_of(row) if word and (is_repeated or has_moved) else None


def _entry(row: Row, columns: Columns, style: Style, heading: Heading | None = None) -> Entry:
    is_whole = columns.last is None
    used = [column for column in columns if column is not None]
    first, last = _name_cell(row, columns.first, 1 + is_whole), _name_cell(row, columns.last, 1)
    if heading and columns.last in heading.all("last"):
        if not is_filler(preferred := _name_cell(row, heading.column("preferred_last"), 1)):
            last, used = preferred, used + heading.all("preferred_last")[:1]
        elif second := _name_cell(row, heading.column("second_last"), 1):
            last, used = f"{last} {second}".strip(), used + heading.all("second_last")[:1]
    text = f"{first} {last}".strip()
    if wording.is_prose(first):
        return Entry(row, tuple(used)).leave_out(doubts.TOO_LONG)
    if is_whole:
        guess = from_whole(first, style) if wording.could_be_a_name(first) else Guess(Name(""))
    else:
        guess = from_columns(first, last)
    if is_whole and heading and columns.first in heading.all("last") and not guess.name.last:
        guess = guess._replace(doubt=doubts.ONE_NAME)
    if is_filler(preferred := _name_cell(row, columns.preferred, 1)):
        guess = with_nickname(guess, first) if guess.name.first else guess
    else:
        guess = with_preferred(guess if first else Guess(from_parts("", last)), preferred)
    name, entry = guess.name, Entry(row, tuple(used))
    if wording.is_title(text):
        return entry.leave_out(doubts.TITLE)
    if not any(map(str.isalpha, name.first)):
        is_title = wording.is_title(" ".join(row.cells), early=True)
        return entry.leave_out(doubts.TITLE if is_title else doubts.NO_NAME)
    if len(name.first) > _LONGEST_FIRST_NAME:
        return entry.leave_out(doubts.TOO_LONG)
    entry.name = name
    if wording.is_adult(text):
        return entry.leave_out(doubts.ADULT)
    if wording.is_test_pupil(text):
        return entry.leave_out(doubts.TEST_PUPIL)
    found = (
        guess.doubt,
        wording.says_left(text) and doubts.MAY_HAVE_LEFT,
        is_whole and wording.has_title_word(" ".join(name)) and doubts.MAY_BE_A_TITLE,
        is_garbled(name.first + name.last[:2]) and doubts.GARBLED,
    )
    entry.is_kept, entry.doubts = True, [each for each in found if isinstance(each, Phrase)]
    others = [plain(cell) for column, cell in enumerate(row.cells) if column not in used]
    if any(map(_ID.search, others)):  # The very same row twice, with more than a name to go by.
        entry.marks = ["\n".join(others)]
    return entry


def _name_cell(row: Row, column: int | None, words: int) -> str:
    """Once it has so many words, a further line in the cell is a note, and must not be kept."""
    if column is None or column >= len(row.cells):
        return ""
    kept: list[str] = []
    for line in row.cells[column].splitlines():
        if len(kept) < words:
            kept += line.split()
    return wording.without_place(wording.without_bullet(plain(usual_width(" ".join(kept)))))


def _mark_titles(entries: list[Entry]) -> None:
    """With no heading to show where the pupils begin, the first lines need a harder look."""
    for entry in entries:
        if wording.is_title(" ".join(map(entry.row.cell, entry.columns)), early=True):
            entry.leave_out(doubts.TITLE)
        elif entry.is_kept:
            break
    kept = [entry for entry in entries if entry.is_kept]
    if len(kept) > 2 and _stands_apart(kept[0], kept[1:]):
        kept[0].doubts = [doubts.MAY_BE_A_TITLE]


def _stands_apart(top: Entry, rest: list[Entry]) -> bool:
    def looks(entry: Entry) -> tuple[bool, ...]:
        text = plain(" ".join(entry.row.cells))
        return (
            bool(entry.name and entry.name.last),
            text != wording.without_bullet(text),
            "," in text or len(rest) < _FEW,
            sum(map(bool, entry.row.cells)) > 1,
            not text.isupper(),
            not re.search(r"\d", text),
        )

    usual = map(all, zip(*map(looks, rest), strict=True))
    is_unlike = any(theirs and not own for theirs, own in zip(usual, looks(top), strict=True))
    lines = [entry.row.line for entry in rest]
    return is_unlike or (lines[0] - top.row.line > 1 and lines[-1] - lines[0] < len(lines))


def _merge_repeats(entries: list[Entry]) -> None:
    first_with_name: dict[tuple[str, ...], int] = {}
    first_with_mark: dict[tuple[str, ...], int] = {}
    for entry in entries:
        if not (entry.is_kept and entry.name):
            continue
        name = tuple(map(str.casefold, entry.name))
        marks = [(*name, mark) for mark in entry.marks]
        if same := [first_with_mark[mark] for mark in marks if mark in first_with_mark]:
            entry.leave_out(doubts.merged(same[0]))
            continue
        if name in first_with_name:
            entry.doubts.append(doubts.same_name(first_with_name[name]))
        first_with_name.setdefault(name, entry.row.line)
        first_with_mark |= dict.fromkeys(marks, entry.row.line)
