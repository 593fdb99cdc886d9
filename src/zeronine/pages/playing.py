"""Setting up a game, its board, and playing again."""

from typing import Any

from zeronine.core.phrase import say
from zeronine.core.setup import MOST_PLAYERS
from zeronine.home.application import Home
from zeronine.home.choices import Choices
from zeronine.home.usual_choices import known_choices
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Answer, Page, Redirect, Reply
from zeronine.pages.request import Fields, MalformedError, Request, game_named
from zeronine.pages.rounds import Way
from zeronine.tables.animals import (
    ANIMAL_NAMES,
    BOT_ANIMALS,
    PEOPLE_ANIMALS,
    SPARE_ANIMALS,
    unclaimed_animals,
)
from zeronine.tables.autoplay import TABLE_BOTS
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
_TEACHERS_WAYS = {"units": say("Lessons to teach"), "unit_place": say("Back to the lesson")}


async def set_up(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return _form(home.playing.first_choices(visitor, game_named(name)), visitor)


async def begin(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    choices = Choices.read(game_named(name), request.pairs)
    if choices.has_guests and not request.addresses.offers("seats"):
        raise MalformedError("seat: A guest needs a server.")
    if request.form.get("new_animals") == "yes":
        visitor = await home.animals.welcome(visitor, choices.animals)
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
    setup, own = room.table.setup, whose(room.table, visitor)
    if setup.origin in _TEACHERS_WAYS:
        own["back"] = Way(_TEACHERS_WAYS[setup.origin], "back", request.url_for(setup.origin))
    elif setup.origin:
        learner = own["learner"]
        links[setup.origin] = request.url_for(setup.origin, who=learner and learner.tag)
    given = {"links": links, "view": home.tables.view(room, visitor.holder)}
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
    learners, known = visitor.learners, known_choices(visitor, choices.game)
    is_at_home = not any(learner.name for learner in learners.values())
    names = {animal: str(name) for animal, name in ANIMAL_NAMES.items()}
    names |= {animal: learner.name for animal, learner in learners.items() if learner.name}
    return Page(
        "new_game.html",
        status=422 if problem else 200,
        game=choices.game,
        answers=choices.answers,
        seats=[*choices.seats, *[""] * (MOST_PLAYERS - len(choices.seats))],
        problem=problem,
        learner=visitor.learner,
        learners=visitor.learners,
        animals=[*dict.fromkeys([*learners, *(PEOPLE_ANIMALS if is_at_home else ())])],
        characters=CHARACTERS,
        # What `static/setting_up/line_up.js` calls a Cast.
        cast={
            "names": names,
            "learners": [*learners],
            "people": unclaimed_animals(learners),
            "botAnimals": BOT_ANIMALS,
            "spare": SPARE_ANIMALS[::-1],
            "bots": [*TABLE_BOTS],
            "faces": {bot: character.animal for bot, character in CHARACTERS.items()},
            "usual": {
                animal: {name: answer for name, answer in usual.answers.items() if answer}
                for animal, usual in known.items()
            },
        },
    )
