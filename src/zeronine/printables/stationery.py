"""What pages have in common: a banner, a footer, and lines to write on."""

from zeronine.core.phrase import Phrase, say
from zeronine.printables.fonts import BOLD, TEXT, Font
from zeronine.printables.page import MARGIN, RIGHT, Box, Page

_BANNER, _FOOTER = 46, 14


def headed(page: Page, title: Phrase, aside: Phrase | str, footer: Phrase | str = "") -> Box:
    """Draws the banner and the footer, and gives the room between them."""
    inks, area = page.inks, page.whole.inset(MARGIN)
    page.box(area.top(_BANNER).inset(0.75), inks.felt, inks.accent, 1.5, 13)
    room, baseline = area.width - 36, area.y + 31
    used = page.words(
        aside, (area.right - 18, baseline - 2), 15, colour=inks.gold, align=RIGHT, room=room / 3
    )
    page.words(title, (area.x + 18, baseline), 23, colour=inks.on_felt, room=room - used - 16)
    footed(page, footer)
    return area.top(area.height - _FOOTER).below(_BANNER + 12)


def footed(page: Page, words: Phrase | str) -> None:
    area = page.whole.inset(MARGIN)
    used = page.words(
        "zeronine", (area.right, area.bottom), 9, colour=page.inks.accent, align=RIGHT
    )
    page.words(words, (area.x, area.bottom), 8, TEXT, page.inks.soft, room=area.width - used - 12)


def name_and_date(page: Page, box: Box, name: str = "", font: Font = BOLD) -> None:
    """A name is written on its line, which is otherwise left for the child."""
    baseline, date = box.y + 18, box.after(box.width * 0.68)
    line = _write_in(page, say("Name"), box._replace(width=box.width * 0.65), baseline)
    _write_in(page, say("Date"), date, baseline)
    if name:
        page.words(name, (line.x + 4, baseline - 1), 17, font, room=line.width - 8)


def ruled(page: Page, box: Box, spacing: float = 27) -> None:
    for row in range(int((box.height + 5) // spacing)):
        y = box.bottom - row * spacing
        page.line([(box.x, y), (box.right, y)], page.inks.faint, 0.7)


def _write_in(page: Page, label: Phrase, box: Box, baseline: float) -> Box:
    line = box.after(page.words(label, (box.x, baseline), 12, room=box.width / 3) + 6)
    page.line([(line.x, baseline + 3), (line.right, baseline + 3)], page.inks.soft, 0.7)
    return line
