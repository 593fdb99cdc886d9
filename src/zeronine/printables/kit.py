"""Everything needed to play a game, page by page."""

from collections.abc import Iterator

from zeronine.core.phrase import Phrase, say
from zeronine.printables.cards import TO_A_PAGE, draw_backs, draw_faces
from zeronine.printables.dice import draw_dice
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import KitOrder
from zeronine.printables.page import Page
from zeronine.printables.recording import draw_recording
from zeronine.printables.rule_sheet import draw_rules
from zeronine.printables.stationery import footed, headed

BLANK = say("Blank side")


def kit_pages(order: KitOrder) -> Iterator[Page]:
    """With backs, the whole file prints on both sides, so every other sheet has a blank one."""
    rules, *others = _sheets(order)
    yield from _with_its_back(order, rules)
    for deck in range(order.decks):
        symbol = deck if order.decks > 1 else None
        yield from _cards(order, symbol)
        for page in _dice(order, symbol):
            yield from _with_its_back(order, page)
    for page in others:
        yield from _with_its_back(order, page)


def _with_its_back(order: KitOrder, page: Page) -> Iterator[Page]:
    yield page
    if order.backs:
        blank = order.settings.page(BLANK)
        footed(blank, say("This side is blank, so that the cards and their backs stay in step."))
        yield blank


def _sheets(order: KitOrder) -> Iterator[Page]:
    design, game = order.design, order.game.title
    credit = f"{design.credit} {say('We are not affiliated with them.')}"
    page = order.settings.page(say("Rules"))
    draw_rules(page, headed(page, say("How to play {game}", game=game), "", credit), design)
    yield page
    page = order.settings.page(say("Recording sheet"))
    copies = say("Print one for each player.")
    draw_recording(page, headed(page, say("My plays"), game, copies), design)
    yield page
    if design.chart and design.chart_title:
        page = order.settings.page(design.chart_title)
        design.chart(page, headed(page, page.title, game))
        yield page


def _cards(order: KitOrder, symbol: int | None) -> Iterator[Page]:
    design, deck = design_of(order.game), order.deck
    highest = max(map(abs, deck))
    # One of every card, then one more of each, so that a set can be cut out on its own.
    seen = [
        (deck[:place].count(card), card < 0, abs(card), card) for place, card in enumerate(deck)
    ]
    cards = [card for *_, card in sorted(seen)]
    starts = range(0, len(cards), TO_A_PAGE)
    for number, start in enumerate(starts, 1):
        some, page = cards[start : start + TO_A_PAGE], order.settings.page(say("Cards"))
        caption = _caption(order, (symbol or 0) + 1, number, len(starts))
        draw_faces(page, design, some, order.cards, highest, symbol, caption)
        yield page
        if order.backs:
            page = order.settings.page(say("Backs"))
            draw_backs(page, design.emblem, order.game.title, len(some), symbol)
            yield page


def _caption(order: KitOrder, deck: int, sheet: int, sheets: int) -> Phrase:
    where: dict[str, str | int] = {
        "game": order.game.title,
        "deck": deck,
        "sheet": sheet,
        "sheets": sheets,
    }
    if order.backs:
        return say(
            "{game}, deck {deck}, sheet {sheet} of {sheets}. Print at actual size on both sides, "
            "flipped on the long edge. Cut along the straight lines.",
            **where,
        )
    return say(
        "{game}, deck {deck}, sheet {sheet} of {sheets}. Print at actual size. "
        "Cut along the straight lines.",
        **where,
    )


def _dice(order: KitOrder, symbol: int | None) -> Iterator[Page]:
    design = design_of(order.game)
    for letter, signs in design.dice.items():
        page = order.settings.page(say("The {letter} dice", letter=letter))
        ours = say("We worked out these faces from the examples in the published rules.")
        area = headed(page, page.title, design.dice_uses[letter], ours)
        draw_dice(page, area, letter, signs, symbol)
        yield page
