"""`zeronine simulate`: bots play each other."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from zeronine.cli import matches
from zeronine.cli.errors import UsageError
from zeronine.cli.matches import AsCsv, Bots, Games, Jobs, Seed
from zeronine.cli.options import AsJson, GameName, game_named
from zeronine.cli.saving import saving
from zeronine.research.results import to_csv

_MOST_FILES = 100_000


def simulate(
    game_name: GameName,
    bots: Bots = None,
    games: Games = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    rules: Annotated[list[str] | None, typer.Option(help=matches.RULE_WORDS)] = None,
    players: Annotated[int | None, typer.Option(help="How many seats there are.")] = None,
    records: Annotated[
        Path | None,
        typer.Option(help="Save the games: in a new folder, or one a line in a .jsonl file."),
    ] = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> int:
    """Play bots against each other, rotating the seats."""
    matches.require_one_format(as_json, as_csv)
    game, seats = game_named(game_name), [] if players is None else [f"players={players}"]
    variant = matches.variant_of(game, " ".join([*(rules or []), *seats]))
    match = replace(matches.match_of(game, variant, bots, seed), keeps_records=bool(records))
    with _keeping(records, games) as keep:
        result = matches.play(variant.name, match, games, jobs, keep)
    if as_json:
        print(json.dumps(result.to_json()))
    elif as_csv:
        print(to_csv([result]), end="")
    else:
        matches.print_table([result])
    return 0 if result.figures.games == games else matches.STOPPED


@contextmanager
def _keeping(target: Path | None, games: int) -> Iterator[Callable[[list[str]], None]]:
    if target is None:
        yield lambda records: None
    elif target.suffix.lower() == ".jsonl":
        with saving(target) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            yield lambda records: file.writelines(f"{record}\n" for record in records)
    elif games > _MOST_FILES:
        raise UsageError(f"A folder takes up to {_MOST_FILES:,} records. Name a .jsonl file.")
    else:
        numbers, digits = count(1), len(str(games))

        def write_each(records: list[str]) -> None:
            for record in records:
                (draft / f"{next(numbers):0{digits}}.json").write_text(f"{record}\n", "utf-8")

        with saving(target, folder=True) as draft:
            yield write_each
