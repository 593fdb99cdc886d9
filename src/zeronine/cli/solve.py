"""`zeronine solve`: the plays in a position."""

import json
from collections.abc import Iterable
from typing import Annotated

import typer

from zeronine.bots.moves import easiest_play
from zeronine.cli.options import AsJson, GameName
from zeronine.cli.real_cards import (
    Dice,
    Hand,
    Join,
    Level,
    Places,
    Row,
    Rules,
    position_of,
)
from zeronine.core.grader import Grader
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.tutor.listing import Listing, best_plays


def solve(
    game_name: GameName,
    hand: Hand,
    row: Row = None,
    dice: Dice = None,
    level: Level = None,
    join: Join = False,
    places: Places = None,
    rules: Rules = "",
    as_json: AsJson = False,
    show_all: Annotated[bool, typer.Option("--all", help="Every play, however many.")] = False,
) -> None:
    """List the best plays for some real cards, biggest first."""
    game, view = position_of(game_name, hand, row, dice, level, join, places, rules)
    listing = None if show_all else best_plays(view, game.grader)
    plays = view.plays() if listing is None else listing.plays
    entries = (_entry(play, game.grader) for play in plays)
    if as_json:
        _print_json(entries, listing)
    else:
        _print_lines(entries, listing, easiest_play(view, game.grader))


def _entry(play: Play, grader: Grader[Play]) -> Json:
    shown = play.to_json()["shown"]
    return {
        "text": str(play),
        "shown": shown,
        "cards": play.cards,
        "tricky": grader.is_tricky(play),
    }


def _print_lines(entries: Iterable[Json], listing: Listing | None, easiest: Play | None) -> None:
    printed = 0
    for entry in entries:
        note = "  (tricky)" if entry["tricky"] else ""
        print(f"{len(entry['cards']):2} cards  {entry['shown']:28}  {entry['text']}{note}")
        printed += 1
    if easiest and listing and listing.count > printed:
        count = f"{listing.count} or more" if listing.more else listing.count
        print(
            f"The best {printed} of {count} plays. A simple one is {easiest.to_json()['shown']}. "
            "Add --all to see every one."
        )
    else:
        print({0: "There is no play.", 1: "1 play."}.get(printed, f"{printed:,} plays."))


def _print_json(entries: Iterable[Json], listing: Listing | None) -> None:
    """Written as it is found, since a big hand has more plays than memory would hold."""
    printed = 0
    print('{"plays": [', end="")
    for entry in entries:
        print(", " if printed else "", json.dumps(entry), sep="", end="")
        printed += 1
    count, more = (listing.count, listing.more) if listing else (printed, False)
    print(f'], "count": {count}, "more": {json.dumps(more)}}}')
