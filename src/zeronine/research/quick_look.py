"""A comparison small enough for a shared server to make while someone waits."""

import time
from collections.abc import Sequence
from contextlib import closing

from zeronine.research.figures import figures_of
from zeronine.research.match import Match
from zeronine.research.results import Result
from zeronine.research.running import batches
from zeronine.research.tally import Tally

MOST_GAMES = 5000
SECONDS = 4.0


def quick_look(matches: Sequence[tuple[str, Match]]) -> list[Result]:
    """Each variant plays until its games or its share of the time are used up."""
    results = []
    for name, match in matches:
        tally, began = Tally(), time.perf_counter()
        with closing(batches(match, MOST_GAMES, jobs=1)) as played:
            for batch in played:
                tally += batch.tally
                if (seconds := time.perf_counter() - began) > SECONDS / len(matches):
                    break
        results.append(Result(name, match, figures_of(tally, len(match.bot_names)), seconds))
    return results
