"""Setting up a game, its board, and playing again."""

from typing import Any

from zeronine.core.setup import MOST_PLAYERS
from zeronine.home.application import Home
from zeronine.home.choices import Choices
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Answer, Page, Redirect, Reply
from zeronine.pages.request import Fields, MalformedError, Request, game_named
from zeronine.tables.animals import BOT_ANIMALS, SPARE_ANIMALS, unclaimed_animals
from zeronine.tables.characters import CHARACTERS
from zeronine.tables.seats import learners_in
from zeronine.tables.table import Table

# The board's links, by their routes. Each host has its own for moves, and only some have seats.
_LINKS = {
    "page": "board",
    "api": "view_table",
    "commands": "send_command",
    "socket": "table_socket",
    "hint": "table_hint",
    "again": "rematch",
    "review": "table_review",
    "record": "table_record",
    "seats": "seats",
}


async def set_up(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return _form(home.playing.first_choices(visitor, game_named(name)), visitor)


async def begin(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    choices = Choices.read(game_named(name), request.pairs)
    if choices.has_guests and not request.addresses.offers("seats"):
        raise MalformedError("seat: A guest needs a server.")
    try:
        table_id = await home.playing.begin(visitor, choices, request.query.get("once"))
    except ValueError as error:
        return _form(choices, visitor, str(error))
    return Redirect(request.url_for("board", table_id))


async def board(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    room = await home.tables.seated(table_id, visitor.holder)
    links = {
        link: request.url_for(route, table_id)
        for link, route in _LINKS.items()
        if request.addresses.offers(route) and (link != "seats" or room.table.setup.code)
    }
    given = {"links": links, "view": home.tables.view(room, visitor.holder)}
    setup, own = room.table.setup, whose(room.table, visitor)
    return Page("board.html", game=setup.game, table_rules=setup.rules, given=given, **own)


async def hint(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    fields = Fields(request.body)
    asked = (fields.number("seat"), fields.text("prompt"), fields.hint_request())
    return Answer(await home.coaching.hint_at_table(visitor, table_id, *asked))


async def rematch(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    return Redirect(request.url_for("board", await home.playing.again(visitor, table_id)))


def whose(table: Table, visitor: Visitor) -> dict[str, Any]:
    """The learners whose work a table keeps here, for its page to name and to act for."""
    held = [table.seats[seat] for seat in table.held_by(visitor.holder)]
    seated = [each for each in visitor.learners.values() if each.id in learners_in(held)]
    learner = visitor.learner if visitor.learner in seated else next(iter(seated), None)
    # Animals that pass a device round are named on the board, and nobody is "You".
    named = [each for each in seated if each.name or len(held) == 1]
    return {"learner": learner, "whose": named}


def _form(choices: Choices, visitor: Visitor, problem: str | None = None) -> Page:
    return Page(
        "new_game.html",
        status=422 if problem else 200,
        game=choices.game,
        answers=choices.answers,
        seats=[*choices.seats, *[""] * (MOST_PLAYERS - len(choices.seats))],
        problem=problem,
        learner=visitor.learner,
        learners=visitor.learners,
        people_animals=unclaimed_animals(visitor.learners),
        bot_animals=BOT_ANIMALS,
        spare_animals=SPARE_ANIMALS[::-1],
        faces={bot: character.animal for bot, character in CHARACTERS.items()},
    )
