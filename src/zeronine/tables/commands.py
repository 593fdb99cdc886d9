"""A player's move at a table. Pure: the time, and any throw of the dice, come in as data."""

from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.state import Move
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.core.verdict import Reason, Refusal
from zeronine.tables import log
from zeronine.tables.coaching import question_for, turns_cut_short, turns_of
from zeronine.tables.table import Answer, Miss, Offer, Outcome, Table
from zeronine.tutor.helping import explained

# Past this, wrong answers are still answered but no longer stored, so a log cannot grow for ever.
MOST_ANSWERS_KEPT = 2000
_MOST_SHOWN_KEPT = 20  # In one turn. The last hint shows another play for another tray.

PAUSED = say("Your teacher has paused the game.")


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
    takes_questions: bool = False  # Whether a right play may get a question before it scores.


def handle(table: Table, command: Command, now: float) -> Outcome:
    seat = _seat_of(table, command.holder, command.seat)
    if (first_answer := _first_answer(table, seat, command.id)) is not None:
        return Outcome(table, (), first_answer)
    if refusal := _out_of_turn(table, seat, command.prompt):
        return refusal
    move = Move(seat, command.action, command.text, command.dice)
    return make_move(table, move, now, {"id": command.id}, command.takes_questions)


def take_hint(
    table: Table,
    holder: str,
    seat: int,
    prompt: str,
    rung: int,
    now: float,
    *,
    guided: bool = False,
    shown: Cards | None = None,
) -> Outcome:
    """Note that a hint is about to be shown. Asking again for the same one stores nothing.

    `shown` is for the last hint: the cards of its play, or none if it says that there is no play.
    """
    if refusal := _out_of_turn(table, _seat_of(table, holder, seat), prompt):
        return refusal
    if not table.coaches(seat):
        return refuse(table, say("Hints are switched off for this game."))
    if table.state is None or "play" not in table.state.actions(seat):
        return refuse(table, say("There is nothing to work out just now."))
    entry: Json = {"kind": "hinted", "at": now, "seat": seat, "rung": rung}
    seen = table.tries.shown
    if shown is not None and tuple(sorted(shown)) not in seen and len(seen) < _MOST_SHOWN_KEPT:
        entry["shown"] = sorted(shown)
    elif rung <= table.tries.hints:
        return Outcome(table, (), table.seq)
    return log.extended(table, entry | {"guided": True} if guided else entry)


def make_move(
    table: Table, move: Move, now: float, notes: Json, takes_questions: bool = False
) -> Outcome:
    assert table.state is not None
    applied = table.state.apply(move)
    if isinstance(applied, Refusal):
        if not applied.reason.is_wrong_answer or len(table.answers) >= MOST_ANSWERS_KEPT:
            return Outcome(table, (), applied)
        # One character over the limit is enough to be judged too long again.
        kept = move._replace(text=(move.text or "")[: LONGEST_TEXT + 1])
        answer = _in_words(table, Miss(table.state, move, table.coaches(move.seat)), applied)
        return _tried(table, {"kind": "missed", "at": now, **kept.to_json(), **notes}, answer)
    seat, play = move.seat, applied.play
    if (
        takes_questions
        and play
        and (ask := question_for(table, seat, table.state.view(seat), play))
    ):
        entry = {"kind": "asked", "at": now, **applied.move.to_json(), **notes}
        return _tried(table, entry, Refusal(Reason.ASKED, ask))
    entry = {"kind": "moved", "at": now, **applied.move.to_json(), **notes}
    after = log.after_move(table, entry, applied)
    chosen_by_a_person = "why" not in notes or (notes["why"] == "timeout" and table.offer)
    turns = turns_of(table, seat, play) if chosen_by_a_person else turns_cut_short(table)
    return Outcome(after, (entry,), after.seq, turns)


def prompt_of(table: Table) -> str:
    return f"p{table.prompt_seq}"


def refuse(table: Table, phrase: Phrase, reason: Reason = Reason.NOT_NOW) -> Outcome:
    return Outcome(table, (), Refusal(reason, phrase))


def _tried(table: Table, entry: Json, answer: Refusal) -> Outcome:
    return Outcome(log.follow(table, [entry]), (entry,), answer)


def _first_answer(table: Table, seat: int, command_id: str) -> Answer | None:
    answered = table.answers.get((seat, command_id))
    if isinstance(answered, Offer):
        return Refusal(Reason.ASKED, answered.question)
    if isinstance(answered, Miss):
        judged = answered.state.apply(answered.move)
        # A later referee may have changed its mind. The command is then taken as a new one.
        return _in_words(table, answered, judged) if isinstance(judged, Refusal) else None
    return answered


def _in_words(table: Table, miss: Miss, refusal: Refusal) -> Refusal:
    if not miss.coached:
        return refusal
    view = miss.state.view(miss.move.seat)
    return explained(table.setup.game, view, miss.move.text or "", refusal)


def _seat_of(table: Table, holder: str, wanted: int | None) -> int:
    held = table.held_by(holder)
    if not held or wanted not in (None, *held):
        raise StrangerError
    return held[0] if wanted is None else wanted


def _out_of_turn(table: Table, seat: int, prompt: str) -> Outcome | None:
    if prompt != prompt_of(table):
        return refuse(table, say("The game has moved on. Take another look."), Reason.LATE)
    if table.over:
        return refuse(table, say("The game is over."))
    if table.state is None:
        return refuse(table, say("The game has not started yet."))
    if table.paused:
        return refuse(table, PAUSED, Reason.PAUSED)
    if table.seats[seat].bot:
        return refuse(table, say("A bot is playing for you. Take your seat back first."))
    if seat not in table.waiting and seat in table.state.waiting:
        return refuse(table, say("Someone else gets to choose first."))
    return None
