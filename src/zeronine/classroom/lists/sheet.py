"""From the bytes of a class list to rows of text, whatever program saved them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from zeronine.classroom.lists.markup import tables_in
from zeronine.classroom.lists.names import plain, usual_width
from zeronine.classroom.lists.recipients import are_recipients, recipients_in
from zeronine.classroom.lists.text import decoded
from zeronine.classroom.lists.workbooks import Sheet, is_workbook, sheets_in
from zeronine.core.phrase import ChoiceError, say

LARGEST_FILE = 2_000_000
MOST_PUPILS = 1000
MOST_ROWS = 5 * MOST_PUPILS  # Room for titles, teachers, leavers and contacts as well.

_MOST_COLUMNS = 300
_MOST_SHEETS = 20
_LONGEST_CELL = 200
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[^\S\n]*\n', re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(?:[!?]|(?:html|head|body|meta|table|div|style)\b)", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0e-\x1a]")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")

TOO_BIG = say("That file is over 2 MB, which is too big for a class list.")
TOO_MANY = say("A class can have at most 1,000 pupils. Split the list, and try again.")
_NOT_A_LIST = say("That file is not a class list. Save it as CSV or .xlsx, and try again.")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        return plain(usual_width(self.cells[column]))


class Way(NamedTuple):
    """One way to see a file as rows: a sheet of it, or its text split at a separator."""

    rows: list[Row]
    sheet: str | None = None
    separator: str | None = None


class Source(NamedTuple):
    ways: list[Way]  # Likeliest first.
    encoding: str | None = None  # None if the file says, or is plainly Unicode.
    encoding_is_a_guess: bool = False


def source_of(content: bytes, encoding: str | None = None) -> Source:
    """Raises `ChoiceError`."""
    if len(content) > LARGEST_FILE:
        raise ChoiceError(TOO_BIG)
    if is_workbook(content):
        return Source(_workbook(content))
    if content.startswith((b"%PDF", b"{\\rtf", *_PICTURES)):
        raise ChoiceError(_NOT_A_LIST)
    text, encoding, is_a_guess = decoded(content, encoding)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if len(_CONTROL.findall(text)) > 1 + len(text) // 50:  # A stray one spoils nothing.
        raise ChoiceError(_NOT_A_LIST)
    return Source(_text(re.sub("\r\n?|[\u2028\v\f]", "\n", text)), encoding, is_a_guess)


def _text(text: str) -> list[Way]:
    if _MARKUP.match(text):  # Many school systems call such a file .xls.
        try:
            if ways := _sheets(tables_in(text, _MOST_COLUMNS)):
                return ways
        except AssertionError:  # How the parser refuses a damaged declaration.
            raise ChoiceError(_NOT_A_LIST) from None
        raise ChoiceError(say("That is a web page with no table. Copy the names, and paste them."))
    if are_recipients(text):
        return [Way(_rows(recipients_in(text)))]
    if named := _SEPARATOR_LINE.match(text):
        return [_split("\n" + text[named.end() :], named[1])]
    return [_split(text, each) for each in "\t;|," if each in text] or [_split(text, ",")]


def _split(text: str, separator: str) -> Way:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
        rows = _rows((reader.line_num - "".join(cells).count("\n"), cells) for cells in reader)
    except csv.Error:
        # A stray quote would swallow the pupils after it, so take each line by itself.
        lines = enumerate(text.split("\n"), 1)
        rows = _rows((number, _split_line(line, separator)) for number, line in lines)
    return Way(rows, separator=separator)


def _split_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, strict=True), [])
    except csv.Error:
        return line.replace('"', "").split(separator)


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = []
    for line, values in numbered:
        cells = [_written(each)[:_LONGEST_CELL] for each in islice(values, _MOST_COLUMNS)]
        if any(map(plain, filter(None, cells))):
            rows.append(Row(line, cells))
        if len(rows) > MOST_ROWS:
            raise ChoiceError(TOO_MANY)
    return rows


def _written(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


def _sheets(sheets: Iterable[Sheet]) -> list[Way]:
    ways = (Way(_rows(rows), sheet=plain(name)) for name, rows in islice(sheets, _MOST_SHEETS))
    return [way for way in ways if way.rows]


def _workbook(content: bytes) -> list[Way]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles that we never read.
            return _sheets(sheets_in(content, _MOST_COLUMNS))
    except ChoiceError:
        raise
    except Exception:  # A damaged workbook can fail in any layer: zip, XML or the library's own.
        raise ChoiceError(_NOT_A_LIST) from None
