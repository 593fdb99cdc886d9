"""A user's own bot, named as `module:name`. It sees what the API would show its seat."""

import json
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

from zeronine.bots.match import Player
from zeronine.bots.moves import Decision
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.setup import quoted
from zeronine.core.state import View
from zeronine.core.verdict import Refusal


class BotError(Exception):
    """A user's bot cannot be loaded, has failed, or has broken the rules."""


@cache
def load(name: str) -> Callable[..., object]:
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise BotError(f"Name a bot of your own as module:name, not {quoted(name)}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    with _running(name):
        try:
            found = getattr(import_module(module), attribute, None)
        except ModuleNotFoundError as error:
            if not f"{module}.".startswith(f"{error.name}."):
                raise
            raise BotError(
                f"There is no module {module!r}. Run this from the folder that holds it."
            ) from None
    if not callable(found):
        raise BotError(f"The module {module!r} has no function or class named {attribute!r}.")
    return found  # type: ignore[no-any-return]


def own_player(name: str, game: AnyGame, rules: object) -> Player:
    """A class is made afresh for each game, so that it can remember things."""
    bot, known = load(name), {"game": game.name, "rules": game.rulebook.write_rules(rules)}
    if isinstance(bot, type):
        with _running(name):
            bot = bot()

    def player(view: View, game: AnyGame, rng: Random) -> Decision:
        with _running(name):
            answer = bot(_shown(view, known))
            said = view.actions[-1] if answer is None else str(answer)
        if said in view.actions and said != "play":
            return said, None
        play = view.judge(said) if "play" in view.actions else None
        if play is None or isinstance(play, Refusal):
            why = f"{play.phrase} " if play else ""
            raise BotError(
                f"the bot {name} answered {quoted(said)} at {json.dumps(view.position())}. {why}"
                f"Its actions were: {', '.join(view.actions)}."
            )
        return "play", play

    return player


def _shown(view: View, known: Json) -> Json:
    """A copy, in the types that JSON would give."""
    own = {"seat": view.seat, "actions": view.actions, "scores": [len(p) for p in view.piles]}
    return dict(json.loads(json.dumps(known | own | view.to_json())))


@contextmanager
def _running(name: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON or CSV.
            yield
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        is_theirs = last.filename != __file__ and not isinstance(error, SyntaxError)
        place = f" at {Path(last.filename).name}, line {last.lineno}" if is_theirs else ""
        raise BotError(f"the bot {name} failed{place}: {type(error).__name__}: {error}") from None
