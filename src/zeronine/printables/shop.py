"""Lays out an order or personal worksheets as pages, and gives those as SVG.

The arguments and results of `preview`, `order_svgs` and `personal_svgs` can be pickled, to pass
to and from another process.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.printables.answer_key import key_pages
from zeronine.printables.fonts import Font, font_for_name
from zeronine.printables.kit import BLANK, kit_pages
from zeronine.printables.orders import (
    DIFFICULTY_NAMES,
    KitOrder,
    Order,
    PrintSettings,
    UnitOrder,
    WorksheetOrder,
    tidy_name,
)
from zeronine.printables.page import Page
from zeronine.printables.problems import Child, ordered_problems, personal_problems
from zeronine.printables.svg import full_size_svg, preview_svg
from zeronine.printables.unit import unit_pages
from zeronine.printables.unit_plans import lesson_name, unit_name
from zeronine.printables.worksheet import Sheet, sheet_pages
from zeronine.words.languages import speaking


class Document(NamedTuple):
    """Pages that are laid out, for `svg.py` or `pdf.py` to write."""

    title: Phrase
    pages: Iterable[Page]  # To be read once: a big kit's are made one at a time.
    page_count: int
    unwritten: Sequence[str] = ()  # Names that no font could draw.


class Preview(NamedTuple):
    samples: Sequence[tuple[Phrase, str]]  # The title and SVG of one page of each kind.
    pages: int
    unwritten: Sequence[str] = ()


class SvgPages(NamedTuple):
    """Every page of a document at the size of its paper, for a browser to print."""

    title: Phrase
    svgs: Sequence[str]
    unwritten: Sequence[str] = ()


def preview(order: Order) -> Preview:
    if isinstance(order, KitOrder):
        enough = replace(order, decks=min(2, order.decks))  # Two decks have symbols.
        return Preview(_samples(kit_pages(enough)), order.pages)
    _, pages, count, unwritten = order_document(order)
    return Preview(_samples(pages), count, unwritten)


def order_svgs(order: Order) -> SvgPages:
    return _svg_pages(order_document(order))


def personal_svgs(children: Sequence[Child], settings: PrintSettings) -> SvgPages:
    return _svg_pages(personal_document(children, settings))


def order_document(order: Order) -> Document:
    if isinstance(order, KitOrder):
        return Document(say("{game} kit", game=order.game.title), kit_pages(order), order.pages)
    if isinstance(order, UnitOrder):
        title = lesson_name(order.lesson) if order.lesson else unit_name(order.unit)
        pages = unit_pages(order)
        return Document(title, pages, len(pages))
    pages, unwritten = _worksheets(order)
    return Document(say("{game} puzzles", game=order.game.title), pages, len(pages), unwritten)


def personal_document(children: Sequence[Child], settings: PrintSettings) -> Document:
    """A page for each child, in their own language, and then the adult's key to them all."""
    pages, sheets, notices, unwritten = list[Page](), [], [], []
    for number, child in enumerate(children, 1):
        problems = personal_problems(child)
        games = " · ".join(g.title for g in GAMES.values() if any(p.game is g for p in problems))
        footer = say("Sheet {number}: {animal}", number=number, animal=child.animal)
        sheet = _named(Sheet(number, say("My puzzles"), games, footer, problems), child.name, None)
        sheets.append(sheet)
        with speaking(child.language):
            pages += sheet_pages(sheet, settings)
        if child.name and not sheet.name:
            unwritten.append(child.name)
            notices.append(_write_in_notice(number))
    pages += key_pages(sheets, notices, settings)
    return Document(say("Personal puzzles"), pages, len(pages), unwritten)


def _svg_pages(document: Document) -> SvgPages:
    return SvgPages(document.title, [*map(full_size_svg, document.pages)], document.unwritten)


def _worksheets(order: WorksheetOrder) -> tuple[list[Page], list[str]]:
    game, names = order.game, order.names or ("",)
    topic = game.puzzles.topics(order.rules).get(order.topic, "")
    level_key = game.menu.level_of(order.rules)
    level = game.menu.levels[level_key] if level_key else ""
    aside = " · ".join(str(words) for words in (level, topic) if words)
    title, difficulty = say("{game} puzzles", game=game.title), DIFFICULTY_NAMES[order.difficulty]
    shared = ordered_problems(order)
    sheets, notices, unwritten = [], [], []
    for place, name in enumerate(names):
        problems = ordered_problems(order, place) if order.different and place else shared
        footer = say("Sheet {number}, seed {seed}", number=place + 1, seed=order.seed)
        sheet = Sheet(place + 1, title, aside or difficulty, footer, problems)
        sheets.append(_named(sheet, name, order.font))
        if name and not sheets[-1].name:
            unwritten.append(name)
            notices.append(_write_in_notice(sheet.number))
    everyone = sheets[0]._replace(name="", footer=say("Every sheet, seed {seed}", seed=order.seed))
    keys = key_pages(sheets if order.different else [everyone], notices, order.settings)
    return [*_pages_of(sheets, order.settings), *keys], unwritten


def _named(sheet: Sheet, name: str, own_font: Font | None) -> Sheet:
    name = tidy_name(name)
    font = font_for_name(name, own_font)
    return sheet._replace(name=name, font=font) if font else sheet


def _write_in_notice(number: int) -> Phrase:
    return say(
        "The font cannot draw the name for sheet {number}. Write it on the line.", number=number
    )


def _pages_of(sheets: Sequence[Sheet], settings: PrintSettings) -> Iterator[Page]:
    return chain.from_iterable(sheet_pages(sheet, settings) for sheet in sheets)


def _samples(pages: Iterable[Page]) -> list[tuple[Phrase, str]]:
    samples: list[tuple[Phrase, str]] = []
    for page in pages:
        if page.title != BLANK and all(page.title != title for title, _ in samples):
            samples.append((page.title, preview_svg(page)))
    return samples
