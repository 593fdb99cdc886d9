"""What `solve` and `check` share: a position, given as options."""

from typing import Annotated, Any

import typer

from zeronine.cli.errors import UsageError
from zeronine.core.game import Game, View
from zeronine.core.setup import quoted
from zeronine.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(GAMES))]
Hand = Annotated[str, typer.Option(help="The cards in the hand, with commas or spaces.")]
Row = Annotated[str | None, typer.Option(help="Zero-Sum: the cards in the middle.")]
Dice = Annotated[str | None, typer.Option(help="Get 9: the faces thrown, of + - x / wild blank.")]
Level = Annotated[str | None, typer.Option(help="Get 9: beginner, intermediate or advanced.")]
Join = Annotated[bool, typer.Option("--join", help="Get 9: two cards may form one number.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise UsageError(f"There is no game {quoted(name)}. Choose {' or '.join(GAMES)}.")
    return GAMES[name]


def position_of(
    name: str, hand: str, row: str | None, dice: str | None, level: str | None, join: bool
) -> tuple[Game[Any], View]:
    game = game_named(name)
    fields = _given({"hand": hand, "row": row, "dice": dice})
    rules: dict[str, object] = _given({"level": level, "join": join or None})
    try:
        position = game.read_position(fields)
        usual_rules = game.write_rules(game.read_rules({}))
        unknown = [*(fields.keys() - position.keys()), *sorted(rules.keys() - usual_rules.keys())]
        if unknown:
            raise UsageError(f"{game.title} takes no --{unknown[0]}.")
        return game, game.view_of(game.read_rules(rules), position)
    except ValueError as error:
        raise UsageError(str(error)) from None


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
