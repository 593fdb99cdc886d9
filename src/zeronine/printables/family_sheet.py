"""One page about one child, for her family. Each part has a box of its own, and shrinks to fit."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.core.stickers import Sticker, Way
from zeronine.printables.fonts import BOLD, TEXT, font_for_name
from zeronine.printables.orders import PrintSettings, tidy_name
from zeronine.printables.page import RIGHT, Box, Page
from zeronine.printables.pictures import Card, Piece, draw_row
from zeronine.printables.rule_sheet import draw_number
from zeronine.printables.shop import Document
from zeronine.printables.stationery import headed
from zeronine.words.languages import speaking

_MONTHS = (
    *(say("Jan"), say("Feb"), say("Mar"), say("Apr"), say("May"), say("Jun")),
    *(say("Jul"), say("Aug"), say("Sep"), say("Oct"), say("Nov"), say("Dec")),
)
_NAME, _POINTS, _PLAYS, _GAP, _TITLE = 58, 210, 150, 10, 26


class Point(NamedTuple):
    """Something that a child can do or is working on."""

    what: Phrase
    how: Phrase  # The work that shows it.


class ShownPlay(NamedTuple):
    day: date
    in_a_puzzle: bool
    ways: Sticker


class HomeGame(NamedTuple):
    title: Phrase
    needs: Phrase
    rules: Sequence[Phrase]
    example: str
    question: Phrase  # For the adult to ask.


class FamilySheet(NamedTuple):
    name: str
    animal: Phrase
    language: str | None
    day: date  # When it was made.
    since: date | None
    until: date | None
    can: Sequence[Point]
    working: Sequence[Point]
    plays: Sequence[ShownPlay]
    game: HomeGame
    has_work: bool
    simulated: bool = False


def day_in_words(day: date) -> Phrase:
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def family_document(sheets: Sequence[FamilySheet], settings: PrintSettings) -> Document:
    pages = []
    for number, sheet in enumerate(sheets, 1):
        with speaking(sheet.language):
            pages.append(_page(sheet, number, settings))
    return Document(say("Family sheets"), pages, len(pages))


def _page(sheet: FamilySheet, number: int, settings: PrintSettings) -> Page:
    page = settings.page(say("Maths with cards"))
    footer = [say("Sheet {number}: {animal}", number=number, animal=sheet.animal)]
    footer += [say("Simulated pupils")] if sheet.simulated else []
    area = headed(page, page.title, say("For the family"), " · ".join(map(str, footer)))
    _draw_name(page, area, sheet)
    area = area.below(_NAME)
    left, right = area.top(_POINTS).grid(2, 1, _GAP)
    if sheet.has_work:
        no_skill = say("There is not yet enough work done with no help for us to say.")
    else:
        no_skill = say(
            "We have no saved work from your child for this time. They may have been away, or "
            "played with paper cards. It says nothing about what they can do."
        )
    _draw_points(page, left, say("What your child can do"), sheet.can, no_skill)
    no_aim = say("The game below is a good one to play together.")
    _draw_points(page, right, say("What they are working on"), sheet.working, no_aim)
    area = area.below(_POINTS + _GAP)
    _draw_plays(page, area.top(_PLAYS), sheet.plays)
    _draw_game(page, area.below(_PLAYS + _GAP), sheet.game)
    return page


def _draw_name(page: Page, area: Box, sheet: FamilySheet) -> None:
    """A name that no font can draw gets a line to write it on."""
    name, baseline, room = tidy_name(sheet.name), area.y + 18, area.width * 0.7
    if font := font_for_name(name):
        page.words(name, (area.x, baseline), 22, font, room=room)
    else:
        used = page.words(say("Name"), (area.x, baseline), 12) + 6
        page.line([(area.x + used, baseline + 3), (area.x + room, baseline + 3)], page.inks.soft)
    at = (area.right, baseline)
    page.words(day_in_words(sheet.day), at, 11, TEXT, page.inks.soft, RIGHT, area.width * 0.28)
    about = [
        say("This page comes from number games and puzzles that your child played on a screen.")
    ]
    last = day_in_words(min(sheet.until or sheet.day, sheet.day))
    if sheet.since:
        about.append(
            say("It covers {first} to {last}.", first=day_in_words(sheet.since), last=last)
        )
    elif sheet.until:
        about.append(say("It goes up to {last}.", last=last))
    about.append(say("It is not a test result."))
    if sheet.has_work:
        page.paragraph(
            " ".join(map(str, about)), area.below(26).top(28), 10.5, TEXT, page.inks.soft
        )


def _panel(page: Page, box: Box, title: Phrase, fill: str | None = None) -> Box:
    page.box(box, fill, page.inks.accent, 1, 13)
    area = box.inset(12)
    page.words(title, (area.x, area.y + 13), 15, colour=page.inks.accent, room=area.width)
    return area.below(_TITLE)


def _draw_points(
    page: Page, box: Box, title: Phrase, points: Sequence[Point], with_none: Phrase
) -> None:
    area = _panel(page, box, title)
    if not points:
        page.paragraph(with_none, area, 12)
    for place, (what, how) in enumerate(points):
        room = area.after(13).top(min(64, area.height / (len(points) - place)) - 3)
        page.disc((area.x + 3, area.y + 7), 3, page.inks.coral or page.inks.ink)
        used = page.paragraph(what, room.top(min(31, room.height * 0.65)), 12, BOLD)
        used += page.paragraph(how, room.below(used), 10, TEXT, page.inks.soft)
        area = area.below(min(used + 9, room.height + 3))


def _draw_plays(page: Page, box: Box, plays: Sequence[ShownPlay]) -> None:
    area, inks = _panel(page, box, say("In their own cards")), page.inks
    if not plays:
        empty = say(
            "No play made with no help is saved yet. Play the game below, and draw one here!"
        )
        page.paragraph(empty, area.top(32), 12)
        for frame in Box(area.centre[0] - 80, area.y + 34, 160, 62).grid(3, 1, 12):
            page.box(frame, None, inks.faint, 1, 6)
        return
    labels = [say("A play"), say("Another play")]
    if plays[0].day != plays[-1].day:
        labels = [say("An early play"), say("A recent play")]
    frames = area.top(area.height - 17).grid(len(plays), 1, 24)
    for play, label, frame in zip(plays, labels, frames, strict=False):
        where = say("in a puzzle") if play.in_a_puzzle else say("in a game")
        caption = f"{label} · {day_in_words(play.day)} · {where}"
        page.words(caption, (frame.x, frame.y + 8), 10.5, BOLD, room=frame.width)
        page.box(frame.below(15), inks.felt, inks.accent, 1, 9)
        for way, row in zip(
            play.ways, frame.below(15).inset(6).grid(1, len(play.ways), 4), strict=True
        ):
            draw_row(page, _pieces(way), row.inset(max(0, row.height - 44) / 2), inks.on_felt)
    note = [say("Found with no hint and no second try.")]
    if len(plays) > 1:
        note.append(say("The cards change each time, so two plays do not measure progress."))
    at = (area.x, area.bottom)
    page.words(" ".join(map(str, note)), at, 9.5, TEXT, inks.soft, room=area.width)


def _pieces(way: Way) -> list[Piece]:
    cards = ("card", "red", "joined")
    drawn: list[Piece] = [
        Card(piece.text, piece.kind == "red") if piece.kind in cards else piece.text
        for piece in way.pieces
    ]
    return [*drawn, f"{way.working} = {way.makes}".strip()]


def _draw_game(page: Page, box: Box, game: HomeGame) -> None:
    title = say("A game for home: {game}", game=game.title)
    area, inks = _panel(page, box, title, page.inks.wash), page.inks
    area = area.below(page.paragraph(game.needs, area.top(30), 11.5) + 7)
    rules, side = area._replace(width=area.width * 0.64), area.after(area.width * 0.68)
    for number, (rule, row) in enumerate(
        zip(game.rules, rules.grid(1, len(game.rules)), strict=True), 1
    ):
        draw_number(page, number, row)
        page.paragraph(rule, row.after(27).below(2), 11.5)
    example = [Card(x) if x.isdigit() else x for x in re.findall(r"= \d+|\d+|\S", game.example)]
    draw_row(page, example, side.top(40), inks.ink)
    page.words(
        say("Ask your child"), (side.x, side.y + 66), 12, colour=inks.accent, room=side.width
    )
    page.paragraph(game.question, side.below(72), 11.5)
