"""Both games as PettingZoo AEC environments. Importing this module also registers them."""

import sys
from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

from zeronine.bots.moves import choose_move
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.record import Record
from zeronine.core.setup import quoted, require_players
from zeronine.core.state import Move
from zeronine.core.tokens import DONE, Spelled
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv, register
    from pettingzoo.utils import wrappers
except ImportError:
    # A bare `pip` is seldom that of the environment which zeronine runs in.
    _python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    raise ImportError(
        "The environments need the extra zeronine[pettingzoo]. To add it, run: "
        f'{_python} -m pip install "pettingzoo>=1.28"'
    ) from None

__all__ = ["env"]

_Observation = dict[str, np.ndarray[Any, Any]]

_GAMES: Mapping[str, AnyGame] = {
    f"{name.replace('-', '_')}_v{game.tokens.VERSION}": game for name, game in GAMES.items()
}
_RENDER_MODES = ("ansi", "human")


def env(
    name: str, *, players: int = 2, render_mode: str | None = None, **rules: object
) -> AECEnv[str, _Observation, int | None]:
    """An environment by its versioned name, wrapped as PettingZoo's classic games are.

    `rules` are the fields of the game's `Rules`. Raises `ValueError` naming what is wrong.
    """
    table = _Environment(name, players, render_mode, rules)
    refereed = wrappers.TerminateIllegalWrapper(table, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(refereed))


class _Environment(AECEnv[str, _Observation, int | None]):
    def __init__(
        self, name: str, players: int, render_mode: str | None, rules: Mapping[str, object]
    ) -> None:
        if name not in _GAMES:
            raise ValueError(
                f"There is no environment {quoted(name)}. They are: {', '.join(_GAMES)}."
            )
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(
                f"render_mode must be 'ansi', 'human' or None, not {quoted(render_mode)}."
            )
        if not isinstance(players, int | np.integer):
            raise ValueError(f"players must be a whole number, not {quoted(players)}.")
        self._game = game = _GAMES[name]
        self._rules = game.rulebook.read_rules(rules)
        require_players(game, self._rules, players)
        self.metadata = {
            "name": name,
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.tokens = game.tokens.TOKENS
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.tokens)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._rng = Random()
        self._mask: set[str] | None = None
        self._log: list[Move] | None = None

    def _new_space(self) -> spaces.Space[Any]:
        game, players = self._game, self.max_num_agents
        any_view = game.rulebook.deal(
            self._rules, players, game.rulebook.deck(self._rules, players)
        ).view(0)
        most = [field.most for field in game.tokens.fields(any_view, ()) for _ in field.numbers]
        return spaces.Dict(
            observation=spaces.Box(0, np.array(most), dtype=np.int16),
            action_mask=spaces.Box(0, 1, (len(self.tokens),), dtype=np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[_Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(index(seed))
        self._deck = shuffled_deck(self._game, self._rules, self.max_num_agents, self._rng)
        # Sources of their own, so that nothing played changes the dice or the next deal.
        self._dice, self._bot_rng = (Random(self._rng.getrandbits(64)) for _ in range(2))
        self._state = self._game.rulebook.deal(self._rules, self.max_num_agents, self._deck)
        self._log = []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._begin_move()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> _Observation:
        acting = self._is_acting(agent)
        view = self._state.view(self.possible_agents.index(agent))
        # A half-spelled play shows hidden cards, so only its own seat sees it.
        fields = self._game.tokens.fields(view, self._spelled if acting else ())
        allowed = self._allowed() if acting else ()
        return {
            "observation": np.array([n for field in fields for n in field.numbers], np.int16),
            "action_mask": np.array([token in allowed for token in self.tokens], np.int8),
        }

    def step(self, action: int | None) -> None:
        if not self._is_acting(self.agent_selection):
            self._was_dead_step(action)
            return
        token = self.tokens[action] if action is not None and 0 <= action < len(self.tokens) else ""
        if token not in self._allowed():
            raise ValueError(f"The action {quoted(action)} is not allowed by the mask.")
        seat = self._seat
        if token == DONE:
            self._apply(Move(seat, "play", self._game.tokens.text_of((*self._spelled, DONE))))
        elif token == "throw":
            self._apply(
                Move(seat, token, dice=throw_dice(self._game, self._rules, self._dice, seat))
            )
        elif token in self._state.actions(seat):
            self._apply(Move(seat, token))
        else:
            self._set_spelled((*self._spelled, token))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() needs an environment made with a render_mode.")
            return None
        names = self.possible_agents
        lines = self._game.tokens.describe(self._state.view(self._seat), names)
        if winners := self._state.winners:
            lines.append(f"won by: {', '.join(names[seat] for seat in winners)}")
        elif self._is_acting(names[self._seat]):
            choices = " ".join(token for token in self.tokens if token in self._allowed())
            so_far = f" after {' '.join(self._spelled)}" if self._spelled else ""
            lines.append(f"{names[self._seat]} chooses{so_far}: {choices}")
        else:
            lines.append("ended by an illegal action")
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def record(self) -> Json:
        """The game so far, hidden cards included, as `zeronine replay` reads it."""
        if self._log is None:
            raise ValueError("There is no game yet. Call reset() first.")
        log = tuple(move.to_json() for move in self._log)
        return Record(self._game, self._rules, self.max_num_agents, self._deck, log).to_json()

    def bot_actions(self, bot: str) -> list[int]:
        """The actions that spell the move a built-in bot would make for the selected agent."""
        if bot not in BOTS:
            raise ValueError(f"There is no bot {quoted(bot)}. The bots are: {', '.join(BOTS)}.")
        if self._log is None or not self._is_acting(self.agent_selection) or self._spelled:
            raise ValueError("A bot can take over only at the start of a move.")
        view = self._state.view(self._seat)
        move = choose_move(BOTS[bot], self._seat, view, self._game, self._bot_rng)
        play = view.judge(move.text) if move.text else None
        assert not isinstance(play, Refusal)
        tokens = self._game.tokens.spell(play) if play else (move.action,)
        return [*map(self.tokens.index, tokens)]

    def _is_acting(self, agent: str) -> bool:
        ended = self.terminations.get(agent, True) or self.truncations[agent]
        return agent == self.agent_selection and not ended

    def _allowed(self) -> set[str]:
        """Worked out once for each token, however often it is observed."""
        if self._mask is None:
            view = self._state.view(self._seat)
            self._mask = set() if self._spelled else set(view.actions) - {"play", "claim"}
            if "play" in view.actions:
                self._mask |= self._game.tokens.following(view, self._spelled)
            elif "claim" in view.actions and next(view.plays(), None):
                self._mask.add("claim")
        return self._mask

    def _set_spelled(self, spelled: Spelled) -> None:
        self._spelled = spelled
        self._mask = None

    def _apply(self, move: Move) -> None:
        applied = self._state.apply(move)
        if isinstance(applied, Refusal):
            raise AssertionError(f"The mask allowed a refused move: {move}: {applied.phrase}")
        assert self._log is not None
        self._log.append(applied.move)
        self._state = applied.state
        self._begin_move()

    def _begin_move(self) -> None:
        """Steals are offered in playing order, since agents cannot race."""
        state = self._state
        self._set_spelled(())
        self.infos = {
            agent: {"score": score} for agent, score in zip(self.agents, state.scores, strict=True)
        }
        if state.waiting:
            self._seat = state.waiting[0]
            self.agent_selection = self.agents[self._seat]
            return
        players, winners = self.max_num_agents, state.winners
        for seat, agent in enumerate(self.agents):
            share = 1 / len(winners) if seat in winners else 0
            self.rewards[agent] = (players * share - 1) / (players - 1)
            self.terminations[agent] = True
        self._accumulate_rewards()

    def __str__(self) -> str:
        return str(self.metadata["name"])


for _name in _GAMES:
    register("aec", f"zeronine/{_name}", env, kwargs={"name": _name})
