"""The sheet on which a child writes down each play of a game."""

from zeronine.core.phrase import say
from zeronine.printables.fonts import DISPLAY, TEXT
from zeronine.printables.game_design import GameDesign
from zeronine.printables.page import RIGHT, Box, Page
from zeronine.printables.stationery import name_and_date, ruled

_TURNS, _FIRST_COLUMN, _CLOSING = 12, 62, 104


def draw_recording(page: Page, area: Box, design: GameDesign) -> None:
    inks = page.inks
    name_and_date(page, area)
    table = area.top(area.height - _CLOSING).below(38)
    heading, example, *turns = rows = table.grid(1, _TURNS + 2)
    page.box(heading, inks.wash)
    for row in rows[1:]:
        page.line([(row.x, row.y), (row.right, row.y)], inks.faint, 0.8)
    page.label(say("Turn"), heading._replace(width=_FIRST_COLUMN).inset(5), 12)
    page.label(say("Example"), example._replace(width=_FIRST_COLUMN).inset(5), 11, TEXT, inks.soft)
    for number, row in enumerate(turns, 1):
        page.label(str(number), row._replace(width=_FIRST_COLUMN), 14, colour=inks.accent)
    cell = heading._replace(width=_FIRST_COLUMN)
    columns = zip(design.recording_columns, design.recording_example, strict=True)
    for (title, share), sample in columns:
        cell = cell._replace(x=cell.right, width=share * (table.width - _FIRST_COLUMN))
        page.line([(cell.x, table.y), (cell.x, table.bottom)], inks.faint, 0.8)
        page.label(title, cell.inset(5), 12)
        page.label(sample, cell._replace(y=example.y), 16, DISPLAY, inks.soft)
    page.box(table, None, inks.accent, 1.4)
    total = cell._replace(y=table.bottom)
    page.box(total, None, inks.accent, 1.4)
    page.words(say("Cards in my pile"), (total.x - 10, total.y + 24), 13, align=RIGHT, room=220)
    closing = area.below(area.height - _CLOSING + 48)
    page.words(say("My best play, and how I found it:"), (area.x, closing.y + 12), 13, room=400)
    ruled(page, closing.below(14).top(closing.height - 22))
