"""The tables in a web page, an XML spreadsheet or an OpenDocument sheet."""

from collections.abc import Iterator
from html.parser import HTMLParser

_TABLES = {"table", "ss:table", "table:table"}
_ROWS = {"tr", "row", "ss:row", "table:table-row"}
_CELLS = {"td", "th", "cell", "ss:cell", "table:table-cell", "table:covered-table-cell"}
_UNSEEN = {"script", "style", "comment", "office:annotation"}
_SPACING = {"br": "\n", "p": "\n", "div": "\n", "text:p": "\n", "text:line-break": "\n"}
_SPACING |= {"text:s": " ", "text:tab": " "}
_MOST_COPIES = 2  # Of a row with something in it. Two are enough to show that it is repeated.

Table = tuple[str, list[tuple[int, list[str]]]]  # Its name, and each row with its number.


def tables_in(markup: str, most_columns: int) -> Iterator[Table]:
    reader = _TableReader(most_columns)
    reader.feed(markup)
    reader.close()
    return (table for table in reader.tables if table[1])


class _TableReader(HTMLParser):
    """It expands no entity of the file's own, and no run of empty rows."""

    def __init__(self, most_columns: int) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self._most_columns = most_columns
        self._sheet_name, self._unseen = "", ""
        self._line, self._row_copies = 1, 0  # No copies while no row is open.
        self._cells: list[str] = []
        self._text: list[str] | None = None  # While a cell is open.
        self._cell_copies, self._cell_span = 1, 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name.rpartition(":")[2]: value or "" for name, value in attrs}

        def number(name: str) -> int:
            text = values.get(name, "")
            return max(1, int(text)) if text.isdecimal() and len(text) < 10 else 1

        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in ("worksheet", "ss:worksheet"):
            self._sheet_name = values.get("name", "")
        elif tag in _TABLES:
            self._end_row()
            self.tables.append((values.get("name", self._sheet_name), []))
            self._line = 1
        elif tag in _ROWS:
            self._end_row()
            self._line = max(self._line, number("index"))
            self._row_copies = number("number-rows-repeated")
        elif tag in _CELLS and self._row_copies:
            self._end_cell()
            self._add("", number("index") - 1 - len(self._cells))
            self._text = []
            self._cell_copies = number("number-columns-repeated")
            self._cell_span = number("colspan")
        elif self._text is not None:
            self._text.append(_SPACING.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag in _CELLS:
            self._end_cell()
        elif tag in _ROWS or tag in _TABLES:
            self._end_row()

    def handle_data(self, data: str) -> None:
        if self._text is not None and not self._unseen:
            self._text.append(data.replace("\n", " "))

    def close(self) -> None:
        super().close()
        self._end_row()

    def _add(self, text: str, copies: int) -> None:
        self._cells += [text] * min(copies, self._most_columns - len(self._cells))

    def _end_cell(self) -> None:
        if self._text is not None:
            self._add("".join(self._text).strip(), self._cell_copies)
            self._add("", self._cell_span - 1)
        self._text = None

    def _end_row(self) -> None:
        self._end_cell()
        if self.tables and any(self._cells):
            for copy in range(min(self._row_copies, _MOST_COPIES)):
                self.tables[-1][1].append((self._line + copy, self._cells))
        self._line += self._row_copies
        self._cells, self._row_copies = [], 0
