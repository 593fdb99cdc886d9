"""Looking back at a game: one played here, or a record that was saved."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.record import RecordError
from zeronine.core.setup import MOST_PLAYERS
from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages.playing import whose
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request, game_named
from zeronine.tables.animals import ANIMAL_NAMES, SPARE_ANIMALS
from zeronine.tables.seats import Seat
from zeronine.tables.view import desk_view

_TO_FOLLOW = {"page": "board", "api": "view_table", "socket": "table_socket"}


async def of_table(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    board = request.url_for("board", table_id)
    if (found := await home.coaching.review_table(visitor, table_id)) is None:
        return Redirect(board)
    table, review = found
    ours, following = table.held_by(visitor.holder), None
    if table.setup.code:  # The page stays connected, so that a rematch knows where this player is.
        links = {link: request.url_for(route, table_id) for link, route in _TO_FOLLOW.items()}
        following = {"links": links, "view": {"seq": table.seq}}
    page = _page(review, table.seats, visitor.holder, {}, ours=ours, back=board, table=following)
    page.values |= whose(table, visitor)
    return page


async def record_form(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Page("open_record.html", problem=None)


async def of_record(home: Home, visitor: Visitor, request: Request) -> Reply:
    if "record" not in request.files:
        return Page("open_record.html", status=422, problem=say("Choose a saved game first."))
    try:
        review = await home.coaching.review_file(visitor, request.files["record"])
    except RecordError as error:
        return Page("open_record.html", status=422, problem=str(error))
    players, name = len(review["tallies"]), review["game"]
    noted = _noted_seats(review.pop("seats"), players)
    # If the record does not say who played, no child's animal may take the credit.
    seats = noted or tuple(map(Seat, SPARE_ANIMALS[:players]))
    numbered = not noted
    return _page(
        review,
        # Every seat is held here, so that whoever opened the file is not called "You".
        tuple(seat._replace(holder=visitor.holder) for seat in seats),
        visitor.holder,
        _numbered_names() if numbered else {},
        ours=[index for index, seat in enumerate(seats) if not seat.bot],
        back=request.url_for("open_record"),
        address=request.url_for("opened_record", name, id=review["id"], numbered=numbered),
    )


async def of_opened(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    """An empty page, which the tab fills with the review that it has kept."""
    given = {"id": request.query.get("id"), "back": request.url_for("open_record")}
    names = _numbered_names() if request.query.get("numbered") else {}
    return Page("review.html", game=game_named(name), given=given, names=names)


def _noted_seats(noted: object, players: int) -> tuple[Seat, ...]:
    """Those in a record's "table", or none if they cannot be read."""
    if not isinstance(noted, list) or len(noted) != players:
        return ()
    seats, animals = [], tuple(ANIMAL_NAMES)
    for each in noted:
        match each:
            case {"animal": animal, "partner": partner, "bot": bool(bot)} if (
                animal in animals and partner in (None, *animals)
            ):
                seats.append(Seat(animal, bot="a bot" if bot else None, partner=partner))
            case _:
                return ()
    return tuple(seats)


def _numbered_names() -> dict[str, str]:
    return {
        animal: str(say("Player {number}", number=number))
        for number, animal in enumerate(SPARE_ANIMALS[:MOST_PLAYERS], 1)
    }


def _page(
    review: Json, seats: tuple[Seat, ...], holder: str, names: dict[str, str], **more: object
) -> Page:
    game = GAMES[review["game"]]
    base = desk_view(game, game.rulebook.read_rules(review["rules"]), seats, holder)
    return Page("review.html", game=game, given=review | {"base": base, **more}, names=names)
