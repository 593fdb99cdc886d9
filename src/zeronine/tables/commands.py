"""A player's move at a table. Pure: the time, and any throw of the dice, come in as data."""

from typing import NamedTuple

from zeronine.core.game import Json, Move
from zeronine.core.phrase import Phrase, say
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.core.verdict import Reason, Refusal
from zeronine.tables.log import after_move, after_wrong_answer
from zeronine.tables.table import Outcome, Table

# Past this, wrong answers are still answered but no longer stored, so a log cannot grow for ever.
MOST_ANSWERS_KEPT = 2000


class StrangerError(Exception):
    """The token holds no seat at this table."""


class Command(NamedTuple):
    holder: str
    id: str
    prompt: str
    action: str
    text: str | None = None
    seat: int | None = None  # Needed only by a device that holds several.
    dice: str | None = None


def handle(table: Table, command: Command, now: float) -> Outcome:
    held = table.held_by(command.holder)
    if not held or command.seat not in (None, *held):
        raise StrangerError
    seat = held[0] if command.seat is None else command.seat
    if (first_answer := table.answers.get((seat, command.id))) is not None:
        return Outcome(table, (), first_answer)
    if command.prompt != prompt_of(table):
        return refuse(table, say("The game has moved on. Take another look."), Reason.LATE)
    if table.over:
        return refuse(table, say("The game is over."))
    if table.state is None:
        return refuse(table, say("The game has not started yet."))
    if table.seats[seat].bot:
        return refuse(table, say("A bot is playing for you. Take your seat back first."))
    if seat not in table.waiting and seat in table.state.waiting:
        return refuse(table, say("Someone else gets to choose first."))
    move = Move(seat, command.action, command.text, command.dice)
    return make_move(table, move, now, {"id": command.id})


def make_move(table: Table, move: Move, now: float, notes: Json) -> Outcome:
    assert table.state is not None
    applied = table.state.apply(move)
    if not isinstance(applied, Refusal):
        entry = {"kind": "moved", "at": now, **applied.move.to_json(), **notes}
        after = after_move(table, entry, applied)
        return Outcome(after, (entry,), after.seq)
    if applied.reason.is_wrong_answer and len(table.answers) < MOST_ANSWERS_KEPT:
        # One character over the limit is enough to be judged too long again.
        kept = move._replace(text=(move.text or "")[: LONGEST_TEXT + 1])
        entry = {"kind": "missed", "at": now, **kept.to_json(), **notes}
        return Outcome(after_wrong_answer(table, entry, applied), (entry,), applied)
    return Outcome(table, (), applied)


def prompt_of(table: Table) -> str:
    return f"p{table.prompt}"


def refuse(table: Table, phrase: Phrase, reason: Reason = Reason.NOT_NOW) -> Outcome:
    return Outcome(table, (), Refusal(reason, phrase))
