"""What a table does next if nobody speaks, and when. It follows from the log alone."""

from typing import Literal, NamedTuple

from zeronine.tables.options import Pace
from zeronine.tables.table import Table


class Due(NamedTuple):
    at: float
    seat: int
    why: Literal["bot", "hopeless", "timeout"]


class _Pauses(NamedTuple):
    thinking: float
    reading: float  # Added while a play is laid out for the others.


_PAUSES: dict[Pace, _Pauses] = {
    "instant": _Pauses(0.0, 0.0),
    "quick": _Pauses(0.5, 1.2),
    "steady": _Pauses(1.3, 2.6),
    "slow": _Pauses(2.2, 4.5),
}


def next_due(table: Table) -> Due | None:
    state, options, waiting = table.state, table.setup.options, table.waiting
    if state is None or not waiting or table.paused:
        return None
    told = state.contested and table.tells_no_play(waiting[0])
    if told and not any(state.view(waiting[0]).plays()):
        return Due(table.changed_at, waiting[0], "hopeless")
    people = table.people_among(waiting)
    if len(people) < len(waiting) and not (people and options.bots_wait):
        bot = next(seat for seat in waiting if seat not in people)
        return Due(table.changed_at + _bot_pause(table, state.actions(bot)), bot, "bot")
    seconds = seconds_allowed(table)
    return None if seconds is None else Due(table.timed_from + seconds, people[0], "timeout")


def seconds_allowed(table: Table) -> int | None:
    """How long the people who are waited for have. A claim gets double: it must be entered."""
    state, options = table.state, table.setup.options
    if state is None or table.paused or not (options.turn_seconds or options.steal_seconds):
        return None
    if not (people := table.people_among(table.waiting)):
        return None
    if not state.contested:
        return options.turn_seconds
    if options.steal_seconds and "play" in state.actions(people[0]):
        return 2 * options.steal_seconds
    return options.steal_seconds


def _bot_pause(table: Table, actions: tuple[str, ...]) -> float:
    thinking, reading = _PAUSES[table.setup.options.pace]
    if "claim" in actions:
        thinking /= 3  # Seven bots may each have to say no.
    return thinking + (reading if table.events and "play" in table.events[-1] else 0.0)
