"""What `simulate` and `compare` share: their options, playing with a progress bar, and printing."""

import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from typing import Annotated, Any

import typer

from zeronine.bots.players import BOTS
from zeronine.cli.errors import CommandError, UsageError
from zeronine.core.game import AnyGame
from zeronine.core.setup import FEWEST_PLAYERS, quoted, require_players
from zeronine.games import GAMES
from zeronine.research.figures import figures_of
from zeronine.research.match import Match
from zeronine.research.own_bot import BotError, load
from zeronine.research.results import Result
from zeronine.research.running import STOP_SIGNALS, TooManyJobsError, batches
from zeronine.research.tally import Tally
from zeronine.research.variants import Variant, read_variant, rule_words

STOPPED = 130

Bots = Annotated[
    str | None,
    typer.Option(
        show_default="greedy",
        help=f"One for each seat, with commas: {', '.join(BOTS)}, or module:name. "
        "Where the number of players is given, one name fills every seat.",
    ),
]
Games = Annotated[int, typer.Option(min=1, max=10**9, help="How many to play.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to use.", show_default="every core")
]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a row for each figure.")]
RULE_WORDS = " ".join(f"{game.title}: {rule_words(game)}." for game in GAMES.values())


def variant_of(game: AnyGame, text: str) -> Variant:
    try:
        return read_variant(game, text)
    except ValueError as error:
        raise UsageError(str(error)) from None


def match_of(game: AnyGame, variant: Variant, bots: str | None, seed: int) -> Match:
    """Where the variant does not say how many play, the bots do."""
    names = [
        _bot_named(name.strip()) for name in (bots if bots is not None else "greedy").split(",")
    ]
    players = variant.players
    if players is None:
        players = FEWEST_PLAYERS if bots is None else len(names)
    try:
        require_players(game, variant.rules, players)
    except ValueError as error:
        raise UsageError(
            f"{error} Name one bot for each seat in --bots, or say players=N."
        ) from None
    if warning := game.menu.warning(variant.rules):
        print(warning, file=sys.stderr)
    if len(set(names)) == 1:
        names = names[:1] * players
    if len(names) != players:
        raise UsageError(f"--bots names {len(names)} for {players} seats. Name {players}, or one.")
    return Match(game.name, variant.rules, tuple(names), seed)


def _bot_named(name: str) -> str:
    if name.lower() in BOTS:
        return name.lower()
    if ":" not in name:
        raise UsageError(
            f"There is no bot {quoted(name)}. The bots are: {', '.join(BOTS)}, or module:name."
        )
    try:
        load(name)
    except BotError as error:
        raise UsageError(str(error)) from None
    return name


def require_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise UsageError("Choose --json or --csv, not both.")


def play(
    name: str,
    match: Match,
    games: int,
    jobs: int | None,
    keep: Callable[[list[str]], None] = lambda records: None,
) -> Result:
    """After Ctrl-C, the result is of the games played so far. With none, it is raised again."""
    tally, began = Tally(), time.perf_counter()
    try:
        with (
            _on_stop_signals(signal.default_int_handler),
            _progress(name, games) as advance,
            closing(batches(match, games, jobs)) as played,
        ):
            for batch in played:
                with _in_one_piece():
                    keep(batch.records)
                    tally += batch.tally
                advance(batch.tally.games)
    except KeyboardInterrupt:
        if not tally.games:
            raise
        print(f"Stopped after {tally.games:,} of {games:,} games.", file=sys.stderr)
    except BotError as error:
        raise CommandError(str(error)) from None
    except TooManyJobsError as error:
        raise CommandError(f"Cannot start so many processes: {error}. Try fewer --jobs.") from None
    except BrokenExecutor:
        raise CommandError("A process that was playing games has died. Try --jobs 1.") from None
    seconds = time.perf_counter() - began
    return Result(name, match, figures_of(tally, len(match.bot_names)), seconds)


def print_table(results: Sequence[Result]) -> None:
    for result in results:
        figures, title, rows = result.figures, result.match.game.title, result.rows()
        print(
            f"{title}: {figures.games:,} games, {figures.moves:,} moves, {result.seconds:.2f} s;",
            f"rules: {result.name}",
        )
        bots = [f"{name:8} wins" for name in result.match.bot_names]
        labels = [*bots, *(str(row.label) for row in rows[: -len(bots)])]
        width = max(map(len, labels))
        for label, row in zip(labels, rows[-len(bots) :] + rows[: -len(bots)], strict=True):
            print(f"  {label:{width}} {row.shown(row.estimate.value):>7}  ({row.interval})")
    print("In brackets: 95% confidence intervals.")


@contextmanager
def _progress(name: str, games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        bar = progress.add_task(escape(name), total=games)
        yield lambda played: progress.update(bar, advance=played, refresh=True)


@contextmanager
def _in_one_piece() -> Iterator[None]:
    """Ctrl-C waits for the end of the block, so the records and the figures stay in step."""
    pressed: list[int] = []
    with _on_stop_signals(lambda number, _: pressed.append(number)):
        yield
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def _on_stop_signals(handler: Callable[[int, Any], object]) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
