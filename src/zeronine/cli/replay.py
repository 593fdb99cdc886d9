"""`zeronine replay`: check game records and tell their games."""

import glob
import json
import os
import sys
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from zeronine.core.json_object import Json
from zeronine.core.record import Record, RecordError, read_record
from zeronine.core.record_file import LARGEST_RECORD, parse_record
from zeronine.games import GAMES


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Game records.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="One line of JSON for each file.")
    ] = False,
) -> int:
    """Check game records, and tell each game move by move."""
    status = 0
    for file in chain.from_iterable(map(_matching, files)):
        try:
            record = _load(file)
            if as_json:
                print(json.dumps(_summary(record)))
            else:
                _tell(file, record)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps({"ok": False, "entry": error.entry, "error": str(error)}))
            else:
                print(f"{file}: {error}", file=sys.stderr)
    return status


def _matching(name: str) -> list[str]:
    """Windows shells leave * and ? to the program. Brackets there are only part of a name."""
    if os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _load(file: str) -> Record:
    try:
        with Path(file).open("rb") as stream:
            content = stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise RecordError(f"The file cannot be read: {error.strerror}.") from None
    return read_record(parse_record(content), GAMES)


def _summary(record: Record) -> Json:
    state = record.final_state()
    return {"ok": True, "over": not state.waiting, "scores": state.scores, "winners": state.winners}


def _tell(file: str, record: Record) -> None:
    game, state = record.game, record.deal()
    names = [f"Seat {seat}" for seat in range(record.players)]
    rules = ", ".join(
        f"{name}={value}" for name, value in game.rulebook.write_rules(record.rules).items()
    )
    print(f"{file}: {game.title} for {record.players} players ({rules})")
    for index, applied in enumerate(record.replay()):
        told = [
            str(game.narrator.tell(event, names)) for event in game.narrator.events(state, applied)
        ]
        print(f"{index:4}  " + "\n      ".join(told), flush=True)
        state = applied.state
    scores = ", ".join(f"{name}: {score}" for name, score in zip(names, state.scores, strict=True))
    winners = " and ".join(names[seat] for seat in state.winners)
    if state.waiting:
        print(f"The game is not over. {scores}.")
    else:
        print(f"{winners} {'wins' if len(state.winners) == 1 else 'share the win'}. {scores}.")
    match record.table.get("head_starts"):
        case [*points] if len(points) == record.players and all(type(n) is int for n in points):
            starts = ", ".join(f"{name}: {n}" for name, n in zip(names, points, strict=True))
            print(f"That is by cards alone. The table added head starts. {starts}.")
