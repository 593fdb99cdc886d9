"""The moves that a table makes by itself: bots, hopeless steals and clocks that run out."""

from random import Random

from zeronine.bots.moves import choose_move, easiest_play
from zeronine.bots.players import ExpertBot, built_in_bots
from zeronine.core.chance import throw_dice
from zeronine.core.state import Move
from zeronine.core.verdict import Refusal
from zeronine.tables import log
from zeronine.tables.clock import Due, next_due
from zeronine.tables.commands import make_move
from zeronine.tables.table import Outcome, Table

# All but the expert run on the event loop, so their search and their run of moves are bounded.
TABLE_BOTS = built_in_bots(patience=1000)
_MOST_MOVES_AT_ONCE = 24


def with_due_moves(
    outcome: Outcome, now: float, rng: Random, *, deserted: bool = False
) -> tuple[Outcome, Due | None]:
    """Add every move that is due by `now`, and say what is due after them.

    At a `deserted` table the bots still move, but a person's time does not run out.
    """
    table, entries, turns = outcome.table, outcome.entries, outcome.turns
    due = next_due(table)
    for _ in range(_MOST_MOVES_AT_ONCE):
        if due is None or due.at > now or needs_thought(table, due):
            break
        if deserted and due.why == "timeout":
            if not table.clock_stopped:
                entries += (log.clock_stopped(now),)
                table = log.follow(table, entries[-1:])
            due = None
            break
        move = _move(table, due, rng)
        table, made, verdict, credited = make_move(table, move, now, {"why": due.why})
        assert not isinstance(verdict, Refusal), verdict
        entries += made
        turns += credited
        due = next_due(table)
    return outcome._replace(table=table, entries=entries, turns=turns), due


def needs_thought(table: Table, due: Due) -> bool:
    """Whether the expert has a play to weigh. That is left due, for a worker to think about."""
    bot = table.seats[due.seat].bot
    if due.why != "bot" or not bot or not isinstance(TABLE_BOTS[bot], ExpertBot):
        return False
    assert table.state is not None
    return any(table.state.view(due.seat).plays())


def _move(table: Table, due: Due, rng: Random) -> Move:
    assert table.state is not None
    game, view = table.setup.game, table.state.view(due.seat)
    bot = table.seats[due.seat].bot
    if due.why == "bot" and bot:
        move = choose_move(TABLE_BOTS[bot], due.seat, view, game, rng)
    elif table.offer:  # It was found in time, and only the question held it back.
        move = Move(due.seat, "play", str(table.offer.play))
    else:
        move = Move(due.seat, view.actions[-1])
        if move.action == "play":  # The rules forbid giving up.
            move = move._replace(text=str(easiest_play(view, game.grader)))
    if move.action == "throw":
        return move._replace(dice=throw_dice(game, table.rules, rng, move.seat))
    return move
