"""A unit to teach on paper alone, page by page."""

from itertools import accumulate

from zeronine.core.phrase import say
from zeronine.printables.fonts import TEXT
from zeronine.printables.orders import PrintSettings, UnitOrder
from zeronine.printables.page import MARGIN, RIGHT, Page
from zeronine.printables.unit_plans import check_key_pages, overview_pages, plan_pages
from zeronine.printables.unit_sheets import check_pages, ticket_page, warm_up_page
from zeronine.printables.unit_tally import tally_page
from zeronine.tutor.units.shape import Unit, UnitLesson


def unit_pages(order: UnitOrder) -> list[Page]:
    unit, settings = order.unit, order.settings
    pages = _lesson(unit, order.lesson, settings) if order.lesson else _whole(unit, settings)
    for number, page in enumerate(pages, 1):
        area = page.whole.inset(MARGIN)
        at = (area.right - 48, area.bottom)
        page.words(say("Page {number}", number=number), at, 8, TEXT, page.inks.soft, RIGHT)
    return pages


def _whole(unit: Unit, settings: PrintSettings) -> list[Page]:
    parts = {lesson.key: _lesson(unit, lesson, settings) for lesson in unit.lessons}
    parts["checks"] = [
        *check_pages(unit, say("Check before the unit"), unit.before, settings),
        *check_pages(unit, say("Check after the unit"), unit.after, settings),
        *check_key_pages(unit, settings),
        tally_page(unit, settings),
    ]
    # The overview lists page numbers, which depend on its own length.
    first = len(overview_pages(unit, dict.fromkeys(parts, 1), settings)) + 1
    starts = dict(zip(parts, accumulate(map(len, parts.values()), initial=first), strict=False))
    return overview_pages(unit, starts, settings) + [p for part in parts.values() for p in part]


def _lesson(unit: Unit, lesson: UnitLesson, settings: PrintSettings) -> list[Page]:
    return [
        *plan_pages(lesson, settings),
        warm_up_page(unit, lesson, settings),
        ticket_page(unit, lesson, settings),
    ]
