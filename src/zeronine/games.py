"""The one place that lists the games."""

import copyreg
from collections.abc import Mapping
from typing import cast

from zeronine.core.game import AnyGame, Game
from zeronine.get9.game import GET9
from zeronine.zero_sum.game import ZERO_SUM

# The cast forgets each game's own types, which were checked where its parts were put together.
GAMES: Mapping[str, AnyGame] = {game.name: cast(AnyGame, game) for game in (ZERO_SUM, GET9)}


def _game_named(name: str) -> AnyGame:
    return GAMES[name]


# A game goes to another process by name, since its parts are modules.
copyreg.pickle(Game, lambda game: (_game_named, (game.name,)))
