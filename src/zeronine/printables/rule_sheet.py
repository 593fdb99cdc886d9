"""A game's rules on one page, with a picture for each step."""

from zeronine.printables.game_design import GameDesign
from zeronine.printables.page import Box, Page
from zeronine.printables.pictures import draw_row

_NOTES, _GAP = 104, 10


def draw_rules(page: Page, area: Box, design: GameDesign) -> None:
    inks, steps = page.inks, area.top(area.height - _NOTES - _GAP)
    panels = steps.grid(2, -(-len(design.steps) // 2), _GAP)
    for number, (step, panel) in enumerate(zip(design.steps, panels, strict=False), 1):
        page.box(panel, None, inks.faint, 1, 13)
        picture = panel.inset(6).top(panel.height * 0.4)
        page.box(picture, inks.felt, radius=9)
        row = Box(picture.x + 10, picture.centre[1] - 23, picture.width - 20, 46)
        draw_row(page, step.picture, row, inks.on_felt)
        text = panel.inset(11).below(picture.height + 1)
        draw_number(page, number, text)
        page.words(step.title, (text.x + 26, text.y + 15), 14, room=text.width - 26)
        page.paragraph(step.words, text.below(25), 12.5)
    if not design.notes:
        return
    boxes = area.below(steps.height + _GAP).grid(len(design.notes), 1, _GAP)
    for note, box in zip(design.notes, boxes, strict=True):
        page.box(box, inks.wash, inks.gold or inks.ink, 1.2, 13)
        text = box.inset(11)
        page.words(note.title, (text.x, text.y + 12), 13, room=text.width)
        page.paragraph(note.words, text.below(19), 11.5)


def draw_number(page: Page, number: int, corner: Box) -> None:
    badge = Box(corner.x, corner.y, 20, 20)
    page.disc(badge.centre, 10, page.inks.gold, page.inks.gold or page.inks.ink)
    page.label(str(number), badge.inset(2), 12)
