"""Reads a class list: each line as written, the short name to keep for it, and what is in doubt.

`sheet.py` makes rows of the bytes, `layout.py` finds the names in them, and `entries.py` judges
each row. No reader can guess every list, so whatever they work out can be overruled by `Choices`.
"""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from zeronine.classroom.lists import doubts
from zeronine.classroom.lists.columns import find_heading
from zeronine.classroom.lists.entries import Entry, entries_of
from zeronine.classroom.lists.layout import NO_HEADING, Choices, Layout, best_way, layout_of
from zeronine.classroom.lists.names import Name, plain, shortened, shows_whole
from zeronine.classroom.lists.sheet import MOST_PUPILS, TOO_MANY, Row, source_of
from zeronine.classroom.lists.side_by_side import unread_name
from zeronine.classroom.lists.standing import Table
from zeronine.classroom.lists.whole_names import seem_family_first, style_of
from zeronine.classroom.lists.wording import could_be_a_name, is_prose, without_bullet
from zeronine.core.phrase import ChoiceError, Phrase, say

UNCLEAR_COLUMNS = say("It is not clear which columns hold the pupils’ names.")
NO_PUPILS = say("There are no pupils’ names in that list.")

_MOST_CELLS_SHOWN = 12
_LONGEST_CELL_SHOWN = 60
_NOTHING_CHOSEN = Choices()


class Cell(NamedTuple):
    text: str
    is_name: bool


class Line(NamedTuple):
    number: int  # Several names on one line share it.
    cells: list[Cell]  # Those with something in them.
    name: str  # For one that is left out, the name that it would have, if any.
    is_kept: bool
    doubts: list[Phrase]


class Roster(NamedTuple):
    lines: list[Line]
    doubts: list[Phrase]  # About the whole file.
    used: Choices  # As chosen or worked out. With no `columns`, someone must be asked.
    sample: list[str]  # A cell of each column, to choose them by.
    sheets: list[str]

    @property
    def names(self) -> list[str]:
        return [line.name for line in self.lines if line.is_kept]


class UnclearColumnsError(ChoiceError):
    """The names could be in more than one place. `sample` is a row to choose from."""

    def __init__(self, sample: list[str]) -> None:
        super().__init__(UNCLEAR_COLUMNS)
        self.sample = sample


def read_roster(content: bytes, choices: Choices = _NOTHING_CHOSEN) -> Roster:
    """For when nobody can put it right, so it must give names. Raises `ChoiceError`."""
    roster = draft_roster(content, choices)
    if roster.used.columns is None:
        raise UnclearColumnsError(roster.sample)
    if not roster.names:
        raise ChoiceError(NO_PUPILS)
    return roster


def draft_roster(content: bytes, choices: Choices = _NOTHING_CHOSEN) -> Roster:
    """Raises `ChoiceError` only if the file has no lines to show, or too many."""
    ways, encoding, encoding_is_a_guess = source_of(content, choices.encoding)
    if not any(way.rows for way in ways):
        raise ChoiceError(NO_PUPILS)
    sheets = [way.sheet or str(n) for n, way in enumerate(ways, 1) if way.sheet is not None]
    is_chosen = choices.sheet is not None and choices.sheet < len(sheets)
    place = (choices.sheet or 0) if is_chosen else best_way(ways)
    layout = layout_of(ways[place], choices)
    heading, columns = layout.heading, layout.columns

    family_first = choices.family_first
    if family_first is None:
        family_first = bool(heading and columns and columns.first in heading.all("last_first"))
    wholes = _whole_names(layout)
    above = heading.row.cell(columns.first) if heading and columns else ""
    entries = entries_of(layout, style_of(wholes, above, family_first=family_first))
    if sum(entry.is_kept for entry in entries) > MOST_PUPILS:
        raise ChoiceError(TOO_MANY)

    found = [doubts.GUESSED_ENCODING] if encoding_is_a_guess else []
    if heading and Table(heading, []).hides_roles:
        found.append(doubts.NO_ROLES)
    if choices.family_first is None and not family_first and seem_family_first(wholes):
        found.append(doubts.FAMILY_FIRST)
    if columns and (unread := unread_name(layout.rows, heading, columns)):
        found.append(doubts.unread_column(unread[0] + 1, _clipped(unread[1])))
    others = [way.rows for way in ways if sheets and way is not ways[place]]
    if not is_chosen and any(not heading or find_heading(rows) for rows in others):
        found.append(doubts.other_sheets(sheets[place]))

    line = heading.row.line if heading else NO_HEADING
    used = Choices(columns, line, family_first, place if sheets else None, encoding)
    return Roster(_lines(entries, layout), found, used, _sample(layout), sheets)


def _whole_names(layout: Layout) -> list[str]:
    rows, heading, columns, _ = layout
    if columns is None or columns.last is not None:
        return []
    cells = (row.cell(columns.first) for row in rows if not heading or row.line > heading.row.line)
    names = (cell for cell in cells if could_be_a_name(cell) and not is_prose(cell))
    return [without_bullet(name) for name in islice(names, MOST_PUPILS)]


def _lines(entries: list[Entry], layout: Layout) -> list[Line]:
    kept = [entry.name for entry in entries if entry.is_kept and entry.name]
    shorts = iter(shortened(kept))
    alike: defaultdict[str, list[Name]] = defaultdict(list)
    for name in kept:
        alike[name.first.casefold()].append(name)
    lines = []
    for entry in entries:
        short, found = "", entry.doubts
        if entry.name and entry.is_kept:
            short = next(shorts)
            if shows_whole(entry.name, short):
                found = [*found, doubts.WHOLE_LAST_NAME]
        elif entry.name:
            # Enough of them to tell it apart, without comparing every pair of a thousand.
            short = shortened([*alike[entry.name.first.casefold()][:10], entry.name])[-1]
        lines.append(Line(entry.row.line, _shown(entry, layout), short, entry.is_kept, found))
    return lines


def _shown(entry: Entry, layout: Layout) -> list[Cell]:
    """The names always, and as much else as fits. Never a password."""
    heading, cells = layout.heading, list[Cell]()
    secret = heading.all("secret") if heading and entry.row.line > heading.row.line else []
    for column, cell in enumerate(entry.row.cells):
        is_name = column in entry.columns
        if (is_name or len(cells) < _MOST_CELLS_SHOWN) and (text := plain(cell)):
            cells.append(Cell("•••" if column in secret else _clipped(text), is_name))
    return cells


def _sample(layout: Layout) -> list[str]:
    rows, heading = layout.rows, layout.heading
    width = max(len(row.cells) for row in rows)
    ranked: list[Row] = sorted(rows, key=lambda row: -sum(map(bool, row.cells)))
    ranked = [heading.row, *ranked] if heading else ranked
    filled = ((row.cell(column) for row in ranked) for column in range(width))
    return [_clipped(next(filter(None, cells), "")) for cells in filled]


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL_SHOWN else text[: _LONGEST_CELL_SHOWN - 1] + "…"
