"""A table's stored entries, and what each one does to it.

The log is the truth: a live table and one read back from the store are both made by these
functions. The entries are a stored format, so their keys are never renamed or reused.
"""

from collections.abc import Iterable
from dataclasses import asdict

from zeronine.core.cards import Cards
from zeronine.core.game import Applied, Event, Json, Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tables.options import Options
from zeronine.tables.seats import Seat
from zeronine.tables.table import Answer, Outcome, Setup, Table

EVENTS_KEPT = 8


class LogError(Exception):
    """A stored entry does not fit the table that it was stored for."""


def opened(setup: Setup, seats: tuple[Seat, ...], now: float) -> Outcome:
    entry = {
        "kind": "opened",
        "at": now,
        "game": setup.game.name,
        "rules": setup.game.write_rules(setup.rules),
        "options": asdict(setup.options),
        "host": setup.host,
        "code": setup.code,
        "seats": [seat._asdict() for seat in seats],
    }
    return Outcome(Table(setup, seats, entries=1, changed_at=now), (entry,), 0)


def seated(seats: tuple[Seat, ...], now: float) -> Json:
    return {"kind": "seated", "at": now, "seats": [seat._asdict() for seat in seats]}


def dealt(deck: Cards, now: float) -> Json:
    return {"kind": "dealt", "at": now, "deck": deck}


def extended(table: Table, *entries: Json) -> Outcome:
    after = follow(table, entries)
    return Outcome(after, entries, after.seq)


def restore(entries: list[Json]) -> Table:
    first = entries[0]
    game = GAMES[first["game"]]
    rules, options = game.read_rules(first["rules"]), Options(**first["options"])
    setup = Setup(game, rules, options, first["host"], first.get("code"))
    return follow(opened(setup, _seats(first), first["at"]).table, entries[1:])


def follow(table: Table, entries: Iterable[Json]) -> Table:
    for entry in entries:
        table = _follow(table, entry)
    return table


def _follow(table: Table, entry: Json) -> Table:
    match entry["kind"]:
        case "moved" | "missed" if table.state is not None:
            move = Move(entry["seat"], entry["action"], entry.get("text"), entry.get("dice"))
            applied = table.state.apply(move)
            if entry["kind"] == "missed":
                return after_wrong_answer(table, entry, applied)
            if not isinstance(applied, Refusal):
                return after_move(table, entry, applied)
        case "dealt":
            deck = tuple(entry["deck"])
            state = table.setup.game.deal(table.setup.rules, len(table.seats), deck)
            return _changed(table, entry)._replace(state=state, deck=deck, prompt=table.seq + 1)
        case "seated":
            return _changed(table, entry)._replace(seats=_seats(entry))
        case "ended":
            return _changed(table, entry)._replace(ended=True, prompt=table.seq + 1)
        case "rematch":
            return _changed(table, entry)._replace(rematch=entry["table"])
    raise LogError(f"Entry {table.entries}, of kind {entry['kind']!r}, cannot be followed.")


def _seats(entry: Json) -> tuple[Seat, ...]:
    return tuple(Seat(**seat) for seat in entry["seats"])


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


def after_wrong_answer(table: Table, entry: Json, judged: Applied | Refusal) -> Table:
    # A later referee may have been corrected to accept it. It still was not played.
    answers = _answers(table, entry, judged) if isinstance(judged, Refusal) else table.answers
    return table._replace(entries=table.entries + 1, answers=answers)


def after_move(table: Table, entry: Json, applied: Applied) -> Table:
    before, seq, now = table.state, table.seq + 1, entry["at"]
    assert before is not None
    events, last_play, best_play = table.events, table.last_play, table.best_play
    for event in table.setup.game.events(before, applied):
        if entry.get("why") == "hopeless" and event.play is None:
            continue  # Nobody chose these declines, so they are not news.
        told = _event_json(event, number=events[-1]["number"] + 1 if events else 1)
        events = (*events[1 - EVENTS_KEPT :], told)
        if event.play:
            last_play = told
            if len(event.cards) > (len(best_play["cards"]) if best_play else 0):
                best_play = told
    same_window = before.contested and applied.state.contested
    after = table._replace(
        state=applied.state,
        moves=(*table.moves, applied.move),
        entries=table.entries + 1,
        seq=seq,
        prompt=table.prompt if same_window else seq,
        changed_at=now,
        asked_at=now,
        answers=_answers(table, entry, seq),
        events=events,
        last_play=last_play,
        best_play=best_play,
    )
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
