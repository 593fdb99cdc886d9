"""A table's stored entries, and what each one does to it.

The log is the truth: a live table and one read back from the store are both made by these
functions. The entries are a stored format, so their keys are never renamed or reused.
"""

from collections.abc import Iterable
from dataclasses import fields

from zeronine.core.cards import Cards
from zeronine.core.game import Applied, Event, Json, Move
from zeronine.core.verdict import Reason, Refusal
from zeronine.games import GAMES
from zeronine.tables.coaching import habits_after, question_for
from zeronine.tables.options import Options
from zeronine.tables.seats import Seat
from zeronine.tables.table import Answer, Offer, Outcome, Setup, Table
from zeronine.tutor.helping import explained
from zeronine.tutor.turns import Effort

EVENTS_PER_SEAT = 4  # So that a view can tell a whole round.
_NO_EFFORT = Effort()


class LogError(Exception):
    """A stored entry does not fit the table that it was stored for."""


def opened(setup: Setup, seats: tuple[Seat, ...], now: float) -> Outcome:
    entry = {
        "kind": "opened",
        "at": now,
        "game": setup.game.name,
        "rules": setup.game.write_rules(setup.rules),
        "options": {each.name: getattr(setup.options, each.name) for each in fields(Options)},
        "host": setup.host,
        "code": setup.code,
        "lesson": setup.lesson,
        "seats": [seat._asdict() for seat in seats],
    }
    return Outcome(Table(setup, seats, entries=1, changed_at=now), (entry,), 0)


def seated(seats: tuple[Seat, ...], now: float) -> Json:
    return {"kind": "seated", "at": now, "seats": [seat._asdict() for seat in seats]}


def dealt(deck: Cards, now: float) -> Json:
    return {"kind": "dealt", "at": now, "deck": deck}


def ended(now: float) -> Json:
    return {"kind": "ended", "at": now}


def clock_set(seconds: float, now: float) -> Json:
    """The server's clock has jumped by `seconds`. Bots and timers keep their intervals."""
    return {"kind": "clock-set", "at": now, "by": seconds}


def extended(table: Table, *entries: Json) -> Outcome:
    after = follow(table, entries)
    return Outcome(after, entries, after.seq)


def restore(entries: list[Json]) -> Table:
    first = entries[0]
    game = GAMES[first["game"]]
    rules, options = game.read_rules(first["rules"]), Options(**first["options"])
    setup = Setup(game, rules, options, first["host"], first.get("code"), first.get("lesson"))
    return follow(opened(setup, _seats(first), first["at"]).table, entries[1:])


def follow(table: Table, entries: Iterable[Json]) -> Table:
    for entry in entries:
        table = _follow(table, entry)
    return table


def _follow(table: Table, entry: Json) -> Table:
    match entry["kind"]:
        case "moved" | "missed" | "asked" if table.state is not None:
            move = Move(entry["seat"], entry["action"], entry.get("text"), entry.get("dice"))
            if entry["kind"] != "moved":
                return _after_try(table, entry, move)
            applied = table.state.apply(move)
            if not isinstance(applied, Refusal):
                return after_move(table, entry, applied)
        case "hinted":
            effort = table.effort._replace(hints=entry["rung"])
            return table._replace(entries=table.entries + 1, effort=effort)
        case "clock-set":
            return table._replace(
                entries=table.entries + 1,
                changed_at=table.changed_at + entry["by"],
                asked_at=table.asked_at + entry["by"],
            )
        case "dealt":
            deck = tuple(entry["deck"])
            state = table.setup.game.deal(table.setup.rules, len(table.seats), deck)
            return _changed(table, entry)._replace(state=state, deck=deck, prompt=table.seq + 1)
        case "seated":
            return _changed(table, entry)._replace(seats=_seats(entry))
        case "directed":
            orders = {name: entry[name] for name in ("directed", "paused", "last_round")}
            return _changed(table, entry)._replace(seats=_seats(entry), **orders)
        case "ended":
            return _changed(table, entry)._replace(ended=True, prompt=table.seq + 1)
        case "rematch":
            return _changed(table, entry)._replace(rematch=entry["table"])
    raise LogError(f"Entry {table.entries}, of kind {entry['kind']!r}, cannot be followed.")


def _seats(entry: Json) -> tuple[Seat, ...]:
    seats = [Seat(**seat) for seat in entry["seats"]]
    return tuple(seat._replace(supports=tuple(seat.supports)) for seat in seats)


def _changed(table: Table, entry: Json) -> Table:
    seq, now = table.seq + 1, entry["at"]
    return table._replace(
        entries=table.entries + 1,
        seq=seq,
        changed_at=now,
        asked_at=now,
        answers=_answers(table, entry, seq),
    )


def _answers(table: Table, entry: Json, answer: Answer) -> dict[tuple[int | str, str], Answer]:
    answers = {**table.answers}
    if "id" in entry:
        answers[entry.get("by") or entry["seat"], entry["id"]] = answer
    return answers


def _after_try(table: Table, entry: Json, move: Move) -> Table:
    """A play that did not score: it was wrong, or was right and got a question."""
    assert table.state is not None
    view, text = table.state.view(move.seat), move.text or ""
    judged, after = view.judge(text), table._replace(entries=table.entries + 1)
    if isinstance(judged, Refusal):
        if table.coaches(move.seat):
            judged = explained(table.setup.game, view, text, judged)
        effort = table.effort.after_wrong(text)
        return after._replace(answers=_answers(table, entry, judged), effort=effort)
    # A later referee or coach may have changed its mind. The play still was not made.
    if entry["kind"] == "missed" or not (question := question_for(table, move.seat, view, judged)):
        return after
    answers = _answers(table, entry, Refusal(Reason.ASKED, question))
    offer = Offer(judged, table.effort, question)
    return after._replace(answers=answers, offer=offer, effort=Effort())


def after_move(table: Table, entry: Json, applied: Applied) -> Table:
    before, seq, now = table.state, table.seq + 1, entry["at"]
    assert before is not None
    events, last_play, best_play = table.events, table.last_play, table.best_play
    for event in table.setup.game.events(before, applied):
        if entry.get("why") == "hopeless" and event.play is None:
            continue  # Nobody chose these declines, so they are not news.
        told = _event_json(event, number=events[-1]["number"] + 1 if events else 1)
        if entry.get("why") == "timeout" and event.seat == applied.move.seat:
            told["timed_out"] = True
        events = (*events[1 - EVENTS_PER_SEAT * len(table.seats) :], told)
        if event.play:
            last_play = told
            if len(event.cards) > (len(best_play["cards"]) if best_play else 0):
                best_play = told
    habits, seat = table.habits, applied.move.seat
    if applied.play and (table.setup.host or table.setup.lesson):
        habits = {**habits, seat: habits_after(table, seat, applied.play)}
    same_window = before.contested and applied.state.contested
    by_a_bot = entry.get("why") == "bot"
    after = table._replace(
        state=applied.state,
        moves=(*table.moves, applied.move),
        bots_moves=(*table.bots_moves, len(table.moves)) if by_a_bot else table.bots_moves,
        entries=table.entries + 1,
        seq=seq,
        prompt=table.prompt if same_window else seq,
        changed_at=now,
        asked_at=now,
        answers=_answers(table, entry, seq),
        events=events,
        last_play=last_play,
        best_play=best_play,
        effort=_NO_EFFORT,
        offer=None,
        habits=habits,
    )
    if table.last_round and applied.state.turn == 0 != before.turn:
        return after._replace(ended=True, counted=True)
    # One player's decline does not buy the rest of a race more time.
    if same_window and applied.move.action != "claim" and {*after.waiting} <= {*table.waiting}:
        return after._replace(asked_at=table.asked_at)
    return after


def _event_json(event: Event, number: int) -> Json:
    told: Json = {"number": number, "kind": event.kind, "seat": event.seat, "cards": event.cards}
    if event.play:
        told["play"] = event.play.to_json()
    if event.dice:
        told["dice"] = event.dice
    if event.victim is not None:
        told["victim"] = event.victim
    return told
