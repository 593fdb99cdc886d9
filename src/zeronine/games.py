"""The one place that lists the games."""

from collections.abc import Mapping
from typing import Any

from zeronine.core.game import Game
from zeronine.get9.game import Get9
from zeronine.zero_sum.game import ZeroSum

_ALL: tuple[Game[Any], ...] = (ZeroSum(), Get9())

GAMES: Mapping[str, Game[Any]] = {game.name: game for game in _ALL}
