"""Arguments that many commands take."""

from typing import Annotated

import typer

from zeronine.cli.errors import UsageError
from zeronine.core.game import AnyGame
from zeronine.core.setup import quoted
from zeronine.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(GAMES))]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise UsageError(f"There is no game {quoted(name)}. Choose {' or '.join(GAMES)}.")
    return GAMES[name]
