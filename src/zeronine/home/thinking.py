"""The expert's turn at a table.

The turn stays a stored due time until its move is stored, so a restart only means thinking again.
No lock is held meanwhile. Several servers may think at once: the first move stored changes `seq`,
and that drops the others.
"""

import logging
from random import Random

from zeronine.bots.moves import choose_move
from zeronine.bots.players import ExpertBot
from zeronine.core.state import Move, View
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.home.errors import JobError
from zeronine.home.live_tables import LiveTables
from zeronine.home.ports import Jobs
from zeronine.tables.autoplay import needs_thought
from zeronine.tables.clock import Due, next_due
from zeronine.tables.commands import make_move
from zeronine.tables.table import Outcome, Table

_FEWEST_STEPS = 1000

logger = logging.getLogger(__name__)


def thought_due(table: Table, now: float) -> Due | None:
    due = next_due(table)
    return due if due and due.at <= now and needs_thought(table, due) else None


def steps_under(load: float) -> int:
    """Falling with the square of the queue, the work ahead of any one move stays bounded."""
    return max(_FEWEST_STEPS, int(ExpertBot().steps / (1 + int(load)) ** 2))


async def think_and_move(
    tables: LiveTables, jobs: Jobs, rng: Random, table_id: str, table: Table, seat: int
) -> None:
    assert table.state is not None
    question = (table.setup.game.name, seat, table.state.view(seat), rng.getrandbits(64))
    steps = steps_under(jobs.load)
    try:
        move = await jobs.run_urgently(expert_move, *question, steps)
    except JobError as error:
        logger.warning("%s The expert moves at a glance.", error)
        move = expert_move(*question, _FEWEST_STEPS)

    def decide(latest: Table, now: float) -> Outcome:
        if latest.seq != table.seq:
            return Outcome(latest, (), latest.seq)
        outcome = make_move(latest, move, now, {"why": "bot"})
        assert not isinstance(outcome.answer, Refusal), outcome.answer
        return outcome

    await tables.change(table_id, decide)


def expert_move(game: str, seat: int, view: View, seed: int, steps: int) -> Move:
    return choose_move(ExpertBot(steps), seat, view, GAMES[game], Random(seed))
