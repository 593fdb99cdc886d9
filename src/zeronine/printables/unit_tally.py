"""The sheet on which a teacher marks a unit's tickets and checks, with a line for each child."""

from zeronine.core.phrase import Phrase, say
from zeronine.printables.fonts import BOLD, TEXT
from zeronine.printables.orders import PrintSettings
from zeronine.printables.page import Page
from zeronine.printables.stationery import headed
from zeronine.printables.unit_plans import unit_name
from zeronine.tutor.units.shape import Unit

_CHILDREN, _NAMES = 32, 130


def tally_page(unit: Unit, settings: PrintSettings) -> Page:
    page = settings.page(say("Class tally"))
    inks = page.inks
    area = headed(page, page.title, unit_name(unit), say("For a bigger class, print two."))
    how = say(
        "Tick each right answer, put a dot for any other, and leave the box empty if the child "
        "was away. If a ticket has neither right, go back to that lesson’s “Easier”. "
        "If it has both, offer its “Harder”."
    )
    table = area.below(page.paragraph(how, area.top(40), 10) + 6)
    groups: list[tuple[Phrase | str, int]] = [
        (say("Before"), len(unit.before)),
        *((lesson.key, len(lesson.ticket)) for lesson in unit.lessons),
        (say("After"), len(unit.after)),
    ]
    titles, numbers, *_, totals = rows = table.grid(1, _CHILDREN + 3)
    for row in (titles.top(2 * titles.height), totals):
        page.box(row, inks.wash)
    for row in rows[2:]:
        edge = row in (rows[2], totals)
        line = [(row.x, row.y), (row.right, row.y)]
        page.line(line, inks.accent if edge else inks.faint, 1 if edge else 0.6)
    page.words(say("Name"), (table.x + 6, numbers.y + 4), 11)
    page.words(say("Number right"), (table.x + 6, totals.centre[1] + 4), 11, room=_NAMES - 12)
    x, wide = table.x + _NAMES, (table.width - _NAMES) / sum(count for _, count in groups)
    for title, count in groups:
        page.label(title, titles._replace(x=x, width=count * wide).inset(2), 11, BOLD)
        for number in range(1, count + 1):
            if number == 1:
                page.line([(x, table.y), (x, table.bottom)], inks.accent, 1)
            else:
                page.line([(x, numbers.y), (x, table.bottom)], inks.faint, 0.6)
            page.label(str(number), numbers._replace(x=x, width=wide), 9, TEXT, inks.soft)
            x += wide
    page.box(table, None, inks.accent, 1.4)
    return page
