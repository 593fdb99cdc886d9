"""A table's stored entries, and what each one does to it.

The log is the truth: a live table and one read back from the store are both made by these
functions. The entries are a stored format, so their keys are never renamed or reused.
"""

from collections.abc import Iterable
from dataclasses import fields
from typing import cast

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.narrator import Event
from zeronine.core.play import Play
from zeronine.core.state import Applied, Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tables.coaching import habits_after
from zeronine.tables.feats import NO_FEATS, feats_after
from zeronine.tables.options import Options
from zeronine.tables.seats import Seat
from zeronine.tables.table import Answered, Miss, Offer, Outcome, Setup, Table
from zeronine.tables.view_shape import PlayView, TableEvent
from zeronine.tutor.turns import Tries

EVENTS_PER_SEAT = 4  # So that a view can tell a whole round.
_NO_TRIES = Tries()


class LogError(Exception):
    """A stored entry does not fit the table that it was stored for."""


def opened(setup: Setup, seats: tuple[Seat, ...], now: float) -> Outcome:
    entry = {
        "kind": "opened",
        "at": now,
        "game": setup.game.name,
        "rules": setup.game.rulebook.write_rules(setup.rules),
        "options": {each.name: getattr(setup.options, each.name) for each in fields(Options)},
        "host": setup.host,
        "code": setup.code,
        "lesson": setup.lesson,
        **({"origin": setup.origin} if setup.origin else {}),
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


def clock_stopped(now: float) -> Json:
    """Time has run out with nobody there, so no turn is given up."""
    return {"kind": "clock-stopped", "at": now}


def came_back(now: float) -> Json:
    """Somebody is there again, and the clock starts afresh."""
    return {"kind": "came-back", "at": now}


def put_away(holder: str, away: bool, now: float) -> Json:
    """Off this holder's home page, or back onto it. The game itself is as it was."""
    return {"kind": "put-away", "at": now, "by": holder, "away": away}


def extended(table: Table, *entries: Json) -> Outcome:
    after = follow(table, entries)
    return Outcome(after, entries, after.seq)


def restore(entries: list[Json]) -> Table:
    first = entries[0]
    game = GAMES[first["game"]]
    rules, options = game.rulebook.read_rules(first["rules"]), Options(**first["options"])
    setup = Setup(game, rules, options, first["host"], first.get("code"), first.get("lesson"))
    setup = setup._replace(origin=first.get("origin"))
    return follow(opened(setup, _seats(first), first["at"]).table, entries[1:])


def follow(table: Table, entries: Iterable[Json]) -> Table:
    """No wrong answer is judged, and no question is searched for."""
    answers: dict[tuple[int | str, str], Answered] = {}
    for entry in entries:
        answered: Answered
        if entry["kind"] in ("missed", "asked") and table.state is not None:
            table, answered = _after_try(table, entry)
        else:
            table = _follow(table, entry)
            answered = table.seq
        if "id" in entry:
            answers[_command_of(entry)] = answered
    return table._replace(answers={**table.answers, **answers}) if answers else table


def after_move(table: Table, entry: Json, applied: Applied) -> Table:
    """As `follow`, for a move that has just been judged."""
    after = _moved(table, entry, applied)
    if "id" not in entry:
        return after
    return after._replace(answers={**table.answers, _command_of(entry): after.seq})


def _command_of(entry: Json) -> tuple[int | str, str]:
    return entry.get("by") or entry["seat"], entry["id"]


def _move(entry: Json) -> Move:
    return Move(entry["seat"], entry["action"], entry.get("text"), entry.get("dice"))


def _follow(table: Table, entry: Json) -> Table:
    match entry["kind"]:
        case "moved" if table.state is not None:
            applied = table.state.apply(_move(entry))
            if not isinstance(applied, Refusal):
                return _moved(table, entry, applied)
        case "hinted":
            tries = table.tries._replace(hints=entry["rung"], guided=entry.get("guided", False))
            if "shown" in entry:
                tries = tries._replace(shown=(*tries.shown, tuple(entry["shown"])))
            return table._replace(entries=table.entries + 1, tries=tries)
        case "clock-set":
            return table._replace(
                entries=table.entries + 1,
                changed_at=table.changed_at + entry["by"],
                asked_at=table.asked_at + entry["by"],
                came_back_at=table.came_back_at + entry["by"],
            )
        case "clock-stopped":
            return table._replace(entries=table.entries + 1, stopped_after=table.entries + 1)
        case "came-back":
            return table._replace(entries=table.entries + 1, came_back_at=entry["at"])
        case "put-away":
            by = {entry["by"]}
            holders = table.put_away_by | by if entry["away"] else table.put_away_by - by
            return table._replace(entries=table.entries + 1, put_away_by=holders)
        case "dealt":
            deck = tuple(entry["deck"])
            state = table.setup.game.rulebook.deal(table.rules, len(table.seats), deck)
            return _changed(table, entry)._replace(state=state, deck=deck, prompt_seq=table.seq + 1)
        case "seated":
            return _reseated(table, entry)
        case "directed":
            orders = {name: entry[name] for name in ("directed", "paused", "last_round")}
            if entry.get("afresh"):
                table = table._replace(tries=_NO_TRIES, offer=None)
            return _with_seats(table, entry)._replace(**orders)
        case "ended":
            return _changed(table, entry)._replace(ended=True, prompt_seq=table.seq + 1)
        case "rematch":
            return _changed(table, entry)._replace(rematch=entry["table"])
    raise LogError(f"Entry {table.entries}, of kind {entry['kind']!r}, cannot be followed.")


def _seats(entry: Json) -> tuple[Seat, ...]:
    seats = [Seat(**seat) for seat in entry["seats"]]
    return tuple(seat._replace(supports=tuple(seat.supports)) for seat in seats)


def _with_seats(table: Table, entry: Json) -> Table:
    seats, changed = _seats(entry), table.changed_hands
    if table.state is not None:
        pairs = enumerate(zip(table.seats, seats, strict=False))
        changed |= {index for index, (old, new) in pairs if old.player != new.player}
    return _changed(table, entry)._replace(seats=seats, changed_hands=changed)


def _reseated(table: Table, entry: Json) -> Table:
    after = _with_seats(table, entry)
    unseated = {holder: why for holder, why in table.unseated.items() if not after.held_by(holder)}
    for seat in table.seats:
        if seat.holder and seat.holder != entry.get("by") and not after.held_by(seat.holder):
            unseated[seat.holder] = "removed" if table.state is None else "moved"
    return after._replace(unseated=unseated)


def _changed(table: Table, entry: Json) -> Table:
    now = entry["at"]
    return table._replace(
        entries=table.entries + 1, seq=table.seq + 1, changed_at=now, asked_at=now
    )


def _after_try(table: Table, entry: Json) -> tuple[Table, Miss | Offer]:
    """A play that did not score: it was wrong, or was right and got a question."""
    assert table.state is not None
    move, entries = _move(entry), table.entries + 1
    if entry["kind"] == "asked":
        view = table.state.view(move.seat)
        play = view.judge(move.text or "")
        if not isinstance(play, Refusal):  # A later referee may have changed its mind.
            in_a_team = bool(table.seats[move.seat].partner)
            offer = Offer(play, table.tries, table.setup.game, view, in_a_team)
            return table._replace(entries=entries, offer=offer, tries=_NO_TRIES), offer
    after = table._replace(entries=entries, tries=table.tries.after_wrong(move.text or ""))
    return after, Miss(table.state, move, table.coaches(move.seat))


def _moved(table: Table, entry: Json, applied: Applied) -> Table:
    before, seq, now = table.state, table.seq + 1, entry["at"]
    assert before is not None
    events, last_play, best_play = table.events, table.last_play, table.best_play
    for event in table.setup.game.narrator.events(before, applied):
        if entry.get("why") == "hopeless" and event.play is None:
            continue  # Nobody chose these declines, so they are not news.
        told = _event_json(event, number=events[-1]["number"] + 1 if events else 1)
        if entry.get("why") == "timeout" and event.seat == applied.move.seat:
            told["timed_out"] = True
        events = (*events[1 - EVENTS_PER_SEAT * len(table.seats) :], told)
        if event.play:
            last_play = told
            # By the play's own cards, since a steal also takes those of the first play.
            most = len(best_play["play"]["cards"]) if best_play else 0
            if event.cards and len(event.play.cards) > most and _is_own_play(table, entry):
                best_play = told
    habits, seat = table.habits, applied.move.seat
    if applied.play and (table.setup.host or table.setup.lesson):
        habits = {**habits, seat: habits_after(table, seat, applied.play)}
    feats = table.feats
    if applied.play and _is_own_play(table, entry):
        so_far = feats.get(seat, NO_FEATS)
        feats = {**feats, seat: feats_after(so_far, applied.play, steal=seat != before.turn)}
    same_window = before.contested and applied.state.contested
    by_a_bot = entry.get("why") == "bot"
    shown = applied.play and _was_given_away(table, applied.play)
    forced = applied.play and entry.get("why") == "timeout" and not table.offer
    hinted = [(len(table.moves), cards) for cards in _shown_this_turn(table) if cards]
    after = table._replace(
        state=applied.state,
        moves=(*table.moves, applied.move),
        bots_moves=(*table.bots_moves, len(table.moves)) if by_a_bot else table.bots_moves,
        shown_moves=(*table.shown_moves, len(table.moves)) if shown else table.shown_moves,
        forced_moves=(*table.forced_moves, len(table.moves)) if forced else table.forced_moves,
        hinted_plays=(*table.hinted_plays, *hinted),
        entries=table.entries + 1,
        seq=seq,
        prompt_seq=table.prompt_seq if same_window else seq,
        changed_at=now,
        asked_at=now,
        events=events,
        last_play=last_play,
        best_play=best_play,
        feats=feats,
        tries=_NO_TRIES,
        offer=None,
        habits=habits,
    )
    if table.put_away_by and "why" not in entry:  # Whoever plays on wants the game again.
        after = after._replace(put_away_by=table.put_away_by - {table.seats[seat].holder})
    if table.last_round and applied.state.turn == 0 != before.turn:
        return after._replace(ended=True, counted=True)
    # One player's decline does not buy the rest of a race more time.
    if same_window and applied.move.action != "claim" and {*after.waiting} <= {*table.waiting}:
        return after._replace(asked_at=table.asked_at)
    return after


def _was_given_away(table: Table, play: Play) -> bool:
    """A play that was held back for a question owes nothing to the hints that came after it."""
    offer = table.offer
    return (offer.tries if offer and offer.play.cards == play.cards else table.tries).gave_away(
        play
    )


def _shown_this_turn(table: Table) -> tuple[Cards, ...]:
    return (*(table.offer.tries.shown if table.offer else ()), *table.tries.shown)


def _is_own_play(table: Table, entry: Json) -> bool:
    """False if the play that this entry scores was made by a bot, standing in for a person."""
    if entry["action"] == "play":
        return not (entry.get("why") == "bot" and table.seats[entry["seat"]].holder)
    kept = max(index for index, move in enumerate(table.moves) if move.action == "play")
    return kept not in table.moves_made_for_people()


def _event_json(event: Event, number: int) -> TableEvent:
    told: TableEvent = {
        "number": number,
        "kind": event.kind,
        "seat": event.seat,
        "cards": event.cards,
    }
    if event.play:
        told["play"] = cast(PlayView, event.play.to_json())
    if event.dice:
        told["dice"] = event.dice
    if event.victim is not None:
        told["victim"] = event.victim
    return told
