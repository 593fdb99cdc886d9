"""Arguments that many commands take."""

from typing import Annotated, Any

import typer

from zeronine.cli.errors import UsageError
from zeronine.core.game import Game
from zeronine.core.setup import quoted
from zeronine.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(GAMES))]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise UsageError(f"There is no game {quoted(name)}. Choose {' or '.join(GAMES)}.")
    return GAMES[name]
