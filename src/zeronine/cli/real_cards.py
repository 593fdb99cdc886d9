"""What `solve` and `check` share: a position, given as options."""

from typing import Annotated, Any

import typer

from zeronine.cli.errors import UsageError
from zeronine.cli.options import game_named
from zeronine.core.game import AnyGame
from zeronine.core.setup import quoted
from zeronine.core.state import View
from zeronine.research.variants import read_variant

Hand = Annotated[str, typer.Option(help="The cards in the hand, with commas or spaces.")]
Row = Annotated[str | None, typer.Option(help="Zero-Sum: the cards in the middle.")]
Dice = Annotated[str | None, typer.Option(help="Get 9: the faces thrown, of + - x / wild blank.")]
Level = Annotated[str | None, typer.Option(help="Get 9: beginner, intermediate or advanced.")]
Join = Annotated[bool, typer.Option("--join", help="Get 9: two cards may form one number.")]
Places = Annotated[
    list[str] | None,
    typer.Option("--place", metavar="NAME=CARDS", help="Any part of the position, by its name."),
]
Rules = Annotated[str, typer.Option(help="Any rules, as simulate takes them.")]


def position_of(
    name: str,
    hand: str,
    row: str | None,
    dice: str | None,
    level: str | None,
    join: bool,
    places: list[str] | None,
    variant: str,
) -> tuple[AnyGame, View]:
    game = game_named(name)
    fields = _given({"hand": hand, "row": row, "dice": dice})
    rules: dict[str, object] = _given({"level": level, "join": join or None})
    if variant and rules:
        raise UsageError(f"Give --rules or --{next(iter(rules))}, not both.")
    named = _named_places(places or [], fields)
    try:
        position = game.menu.read_position(fields | named)
        usual_rules = game.rulebook.write_rules(game.rulebook.read_rules({}))
        unknown = [*(fields.keys() - position.keys()), *sorted(rules.keys() - usual_rules.keys())]
        if unknown:
            raise UsageError(f"{game.title} takes no --{unknown[0]}.")
        if unknown := sorted(named.keys() - position.keys()):
            raise UsageError(
                f"{game.title} has no {quoted(unknown[0])}, only {', '.join(position)}."
            )
        chosen = read_variant(game, variant).rules if variant else game.rulebook.read_rules(rules)
        return game, game.rulebook.view_of(chosen, position)
    except ValueError as error:
        raise UsageError(str(error)) from None


def _named_places(places: list[str], given: dict[str, str]) -> dict[str, str]:
    named: dict[str, str] = {}
    for place in places:
        name, equals, cards = place.partition("=")
        if not equals:
            raise UsageError(f"--place takes NAME=CARDS, not {quoted(place)}.")
        if name in given or name in named:
            raise UsageError(f"{quoted(name)} is given twice. Keep one of them.")
        named[name] = cards
    return named


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
