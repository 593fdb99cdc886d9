"""`zeronine simulate`: bots play each other."""

import json
import multiprocessing
import signal
import sys
import time
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from zeronine.bots.match import Match, Tally
from zeronine.bots.players import BOTS
from zeronine.cli.errors import UsageError
from zeronine.core.setup import quoted, require_players
from zeronine.games import GAMES

_LARGEST_BATCH = 200
_MOST_JOBS = 256


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(GAMES))],
    bots: Annotated[
        str, typer.Option(help=f"One for each seat, with commas: {', '.join(BOTS)}.")
    ] = "greedy,greedy",
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=_MOST_JOBS, help="Processes to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, rotating the seats."""
    match = _match(game, bots, seed)
    started = time.perf_counter()
    total = Tally(0, 0, (Fraction(),) * len(match.bot_names))
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task("Playing", total=games)
        for tally in _play(match, games, jobs):
            total += tally
            progress.advance(bar, tally.games)
    seconds = time.perf_counter() - started
    shares = [float(wins / games) for wins in total.wins]
    if as_json:
        report = {"games": games, "moves": total.moves, "seconds": seconds, "win_share": shares}
        print(json.dumps(report))
        return
    print(f"{GAMES[game].title}: {games:,} games, {total.moves:,} moves, {seconds:.2f} s")
    for name, share in zip(match.bot_names, shares, strict=True):
        print(f"  {name:8} wins {share:6.1%}")


def _match(game_name: str, bots: str, seed: int) -> Match:
    if game_name not in GAMES:
        raise UsageError(f"There is no game {quoted(game_name)}. Choose {' or '.join(GAMES)}.")
    names = tuple(name.strip().lower() for name in bots.split(","))
    for name in names:
        if name not in BOTS:
            raise UsageError(f"There is no bot {quoted(name)}. The bots are: {', '.join(BOTS)}.")
    game = GAMES[game_name]
    rules = game.read_rules({})
    try:
        require_players(game, rules, len(names))
    except ValueError as error:
        raise UsageError(f"{error} Name one bot for each seat in --bots.") from None
    return Match(game_name, rules, names, seed)


def _play(match: Match, games: int, jobs: int) -> Iterator[Tally]:
    size = max(1, min(_LARGEST_BATCH, games // (4 * jobs)))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    if jobs == 1:
        yield from map(match.play, batches)
        return
    # Ctrl-C reaches every process. Only this one should answer it, by ending the pool.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(min(jobs, games), signal.signal, ignore_interrupts) as pool:
        yield from pool.imap_unordered(match.play, batches)
