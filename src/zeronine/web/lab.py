"""The rule lab: a few variants of one game, played by bots and set side by side."""

from collections.abc import Callable, Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from zeronine.core.game import AnyGame
from zeronine.core.setup import FEWEST_PLAYERS, MOST_PLAYERS, require_players
from zeronine.home.errors import TooManyError
from zeronine.pages.request import game_named
from zeronine.research.charts import comparison
from zeronine.research.match import Match
from zeronine.research.quick_look import MOST_GAMES, quick_look
from zeronine.research.variants import read_variant
from zeronine.web.device import holder_asking
from zeronine.web.pages import render
from zeronine.web.site import site_of

router = APIRouter(prefix="/lab/{name}", include_in_schema=False)

_COLUMNS = range(3)
_BOTS = ("medium", "easy", "hard", "greedy")  # Those whose every move is quick.


@router.get("")
async def lab(name: str) -> Response:
    """The columns start apart, so that the first tap shows something."""
    game = game_named(name)
    first = [*game.menu.variations, *_choices(game)][0]
    return _page(game, {f"1.{first}": _choices(game)[first][1], "2.players": "4"})


@router.post("")
async def run_lab(request: Request, name: str) -> Response:
    site, game = site_of(request), game_named(name)
    async with request.form(max_files=0) as form:
        answers = {key: value for key, value in form.items() if isinstance(value, str)}
    bot = answers["bot"] if answers.get("bot") in _BOTS else _BOTS[0]
    try:
        matches = list(dict(_match(game, answers, column, bot) for column in _COLUMNS).items())
    except ValueError as error:
        return _page(game, answers, str(error), 422)
    try:
        site.limits.spend(request, holder_asking(request), "review")
        with site.limits.experiments.admit(None):
            results = await site.workers.run(quick_look, matches)
    except TooManyError as error:  # Past a limit, the form still keeps what was chosen.
        return _page(game, answers, str(error.phrase), 429)

    def charts(in_words: Callable[[str], str]) -> Markup:
        return comparison([each._replace(title=in_words(each.name)) for each in results])

    return _page(game, answers, charts=charts, names=[each.name for each in results])


def _choices(game: AnyGame) -> dict[str, list[str]]:
    """Each rule's values as they are typed, the usual one first."""
    yes_or_no = {"False": "no", "True": "yes"}
    return {
        **{
            rule: [yes_or_no.get(str(value), str(value)) for value in values]
            for rule, values in game.menu.rule_choices.items()
        },
        **{variation: ["no", "yes"] for variation in game.menu.variations},
        "players": [str(players) for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)],
    }


def _match(game: AnyGame, answers: Mapping[str, str], column: int, bot: str) -> tuple[str, Match]:
    words = [
        rule if value == "yes" else f"{rule}={value}"
        for rule, values in _choices(game).items()
        if (value := answers.get(f"{column}.{rule}")) in values[1:]
    ]
    variant = read_variant(game, " ".join(words))
    players = variant.players or FEWEST_PLAYERS
    require_players(game, variant.rules, players)
    return variant.name, Match(game.name, variant.rules, (bot,) * players, seed=0)


def _page(
    game: AnyGame, answers: Mapping[str, str], problem: str = "", status: int = 200, **found: Any
) -> Response:
    return render(
        "lab.html",
        status=status,
        game=game,
        choices=_choices(game),
        columns=_COLUMNS,
        bots=_BOTS,
        most_games=MOST_GAMES,
        answers=answers,
        problem=problem,
        **found,
    )
