"""Looking back at a game: one played here, or a record that was saved."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.record import RecordError
from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.tables.animals import SPARE_ANIMALS
from zeronine.tables.seats import Seat
from zeronine.tables.view import desk_view


async def of_table(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    board = request.url_for("board", table_id)
    if (found := await home.coaching.review_table(visitor, table_id)) is None:
        return Redirect(board)
    table, review = found
    return _page(review, table.seats, visitor.holder, back=board)


async def record_form(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Page("open_record.html", problem=None)


async def of_record(home: Home, visitor: Visitor, request: Request) -> Reply:
    if "record" not in request.files:
        return Page("open_record.html", status=422, problem=say("Choose a saved game first."))
    try:
        review = await home.coaching.review_file(visitor, request.files["record"])
    except RecordError as error:
        return Page("open_record.html", status=422, problem=str(error))
    # A record does not say who played, so no child's animal may take the credit.
    animals = SPARE_ANIMALS[: len(review["tallies"])]
    seats = tuple(Seat(animal, visitor.holder) for animal in animals)
    page = _page(review, seats, visitor.holder, back=request.url_for("open_record"))
    names = (str(say("Player {number}", number=place + 1)) for place in range(len(animals)))
    page.values["names"] = dict(zip(animals, names, strict=True))
    return page


def _page(review: Json, seats: tuple[Seat, ...], holder: str, back: str) -> Page:
    game = GAMES[review["game"]]
    base = desk_view(game, game.rulebook.read_rules(review["rules"]), seats, holder)
    given = review | {"base": base, "ours": base["held"], "back": back}
    return Page("review.html", game=game, given=given)
