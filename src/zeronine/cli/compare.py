"""`zeronine compare`: rule variants side by side."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from zeronine.cli import matches
from zeronine.cli.errors import UsageError
from zeronine.cli.matches import AsCsv, Bots, Games, Jobs, Seed
from zeronine.cli.options import GameName, game_named
from zeronine.cli.saving import saving
from zeronine.core.setup import FEWEST_PLAYERS
from zeronine.research.results import to_csv

_MOST_VARIANTS = 16


def compare(
    game_name: GameName,
    variants: Annotated[
        list[str],
        typer.Argument(
            metavar="VARIANT...",
            help=f"Each is `usual`, or some of these words in quotes. {matches.RULE_WORDS}",
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The page to make.")] = Path(
        "comparison.html"
    ),
    bots: Bots = None,
    games: Games = 2000,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of objects.")] = False,
    as_csv: AsCsv = False,
) -> None:
    """Set rule variants side by side, in one HTML page with charts."""
    from zeronine.research.saved_page import saved_page

    matches.require_one_format(as_json, as_csv)
    if not 2 <= len(variants) <= _MOST_VARIANTS:
        raise UsageError(f'Give 2 to {_MOST_VARIANTS} variants, such as: usual "players=4".')
    game = game_named(game_name)
    read = [matches.variant_of(game, text) for text in variants]
    if "," not in (bots or ""):  # One bot takes every seat.
        read = [each._replace(players=each.players or FEWEST_PLAYERS) for each in read]
    planned = [(each.name, matches.match_of(game, each, bots, seed)) for each in read]
    options = ["--games", str(games), "--seed", str(seed), *(["--bots", bots] if bots else [])]
    command = shlex.join(
        ["zeronine", "compare", game.name, *(each.name for each in read), *options]
    )
    results = []
    with saving(output) as draft:
        for name, match in planned:
            results.append(matches.play(name, match, games, jobs))
            if results[-1].figures.games < games:
                raise KeyboardInterrupt
        draft.write_text(saved_page(results, command), "utf-8")
    if as_json:
        print(json.dumps([result.to_json() for result in results]))
    elif as_csv:
        print(to_csv(results), end="")
    else:
        matches.print_table(results)
    sys.stdout.flush()  # So that a failure to print is not told after "Saved".
    print(f"Saved {output}.", file=sys.stderr)
