"""What a device is told: all that it may know about a table, and the answer to a command."""

from collections.abc import Iterable, Set
from typing import Literal, cast

from zeronine.core.game import AnyGame
from zeronine.core.grader import Grader
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.setup import rules_on_turn
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.tables.clock import seconds_allowed
from zeronine.tables.commands import prompt_of
from zeronine.tables.feats import NO_FEATS
from zeronine.tables.options import Options
from zeronine.tables.seats import Seat
from zeronine.tables.table import Answer, Setup, Table
from zeronine.tables.view_shape import PlayView, SeatView, TableView, Teamwork


def _seat_in_view(table: Table, held: tuple[int, ...]) -> int | None:
    """Whose eyes a device looks through. A shared one shows no hand between its turns."""
    if len(held) == 1:
        return held[0]
    return next((seat for seat in table.people_among(table.waiting) if seat in held), None)


def _seats(seats: Iterable[Seat]) -> list[SeatView]:
    return [
        {"animal": seat.animal, "bot": seat.bot, "wins": seat.wins, "partner": seat.partner}
        for seat in seats
    ]


def away_seats(table: Table, away: Set[str]) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.holder in away]


def table_view(
    table: Table,
    holder: str,
    now: float,
    away: Set[str] = frozenset(),
    coming: Set[str] = frozenset(),
) -> TableView:
    """`away` holds the holders that are not connected, and `coming` those at the last game."""
    game, _, options, *_ = table.setup
    state, over, held = table.state, table.over, table.held_by(holder)
    seat = _seat_in_view(table, held)
    view: TableView = {
        "game": game.name,
        "rules": rules_on_turn(game, table.rules, state.turn if state else 0),
        "seq": table.seq,
        "prompt": prompt_of(table),
        "waiting": sorted(table.waiting),
        "scores": (),
        "contested": False,
        "turn": 0,
        "stock": None,
        "over": over,
        "winners": (),
        "seats": _seats(table.seats),
        "open_hands": options.open_hands,
        "events": table.events,
        "last_play": table.last_play,
        "seat": seat,
        "held": held,
        "actions": (),
        "coach": options.coach if seat is None else table.coaches(seat),
    }
    if table.setup.lesson:
        view["lesson"] = {"paused": table.paused, "last_round": table.last_round}
    if table.setup.across_devices:
        view["sharing"] = {
            "is_host": holder == table.setup.host,
            "empty": [index for index, each in enumerate(table.seats) if each.is_empty],
            "away": away_seats(table, away - coming),
            "coming": away_seats(table, away & coming),
            "started": state is not None,
        }
    if state is None:
        return view
    view["scores"], view["contested"] = state.scores, state.contested
    if options.even:
        is_known = any(each.head_start is not None for each in table.seats)
        view["head_start"] = {"points": table.head_starts, "known": is_known}
    if over:
        view["winners"] = table.winners
        view["result"] = {
            "piles": state.piles,
            "best": table.best_play,
            "rematch": table.rematch,
            "teams": _teamwork(table),
            "feats": [table.feats.get(each, NO_FEATS) for each in range(len(table.seats))],
        }
    seen = state.view(seat)
    _add_cards(view, seen)
    if seat is not None and seat in table.waiting and not (table.seats[seat].bot or table.paused):
        view["actions"] = seen.actions
        if table.tries.hints:
            view["hints"] = table.tries.hints
        if offer := table.offer:  # So that a page that is loaded again can still make the play.
            words, play = str(offer.question), cast(PlayView, offer.play.to_json())
            view["question"] = {"words": words, "text": str(offer.play), "play": play}
        if table.tells_no_play(seat) and "throw" not in seen.actions:
            view["outlook"] = _outlook(seen, game.grader)
    if (seconds := seconds_allowed(table)) is not None:
        view["clock"] = {"allowed": seconds, "left": max(0.0, table.timed_from + seconds - now)}
    return view


def answer_json(command_id: str, answer: Answer) -> Json:
    if isinstance(answer, Refusal):
        reason, message = answer.reason.value, str(answer.phrase)
        return {"id": command_id, "ok": False, "reason": reason, "message": message}
    return {"id": command_id, "ok": True, "seq": answer}


def desk_view(game: AnyGame, rules: object, seats: tuple[Seat, ...], holder: str) -> TableView:
    """For a board with no table behind it, on which a play can always be tried."""
    options = Options(open_hands=True, coach=True)
    view = table_view(Table(Setup(game, rules, options), seats), holder, 0.0)
    view["actions"] = ("play",)
    return view


def position_view(game: AnyGame, rules: object, seen: View, animal: str) -> TableView:
    """The same, with one position on it and one child in front of it."""
    view = desk_view(game, rules, (Seat(animal, holder=animal),), holder=animal)
    _add_cards(view, seen)
    view["stock"], view["exact_position"] = None, seen.position()
    return view


def _add_cards(view: TableView, seen: View) -> None:
    cast(Json, view).update(seen.to_json())


def _teamwork(table: Table) -> list[Teamwork]:
    return [
        {"seat": seat, "found": habits.found, "grown": habits.grown}
        for seat, habits in sorted(table.habits.items())
        if table.seats[seat].partner
    ]


def _outlook(view: View, grader: Grader[Play]) -> Literal["none", "tricky", "plain"]:
    outlook: Literal["none", "tricky"] = "none"
    for play in view.plays():
        if not grader.is_tricky(play):
            return "plain"
        outlook = "tricky"
    return outlook
