import copy
import json
import pickle
import subprocess
import sys
import warnings
from pathlib import Path
from random import Random

import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

from zeronine.bots.players import BOTS
from zeronine.cli.main import run
from zeronine.core.record import read_record
from zeronine.games import GAMES
from zeronine.research import environments
from zeronine.research.environments import env

NAMES = ["zero_sum_v0", "get9_v0"]
SET_UPS = [
    *[(name, {"players": players}) for name in NAMES for players in range(2, 9)],
    ("zero_sum_v0", {"must_play": True, "players": 3}),
    ("zero_sum_v0", {"highest": 5}),
    ("get9_v0", {"dice": 1, "half_deck": True, "players": 4}),
    ("get9_v0", {"level": "intermediate", "blank": "die", "refill": True, "players": 3}),
    ("get9_v0", {"level": "intermediate", "join": True}),
    ("get9_v0", {"level": "advanced", "join": True, "refill": True, "faces": ["??????"] * 2}),
    ("get9_v0", {"faces": ["______"] * 2}),
]
each_set_up = pytest.mark.parametrize(("name", "options"), SET_UPS, ids=str)
each_game = pytest.mark.parametrize("name", NAMES)


def started(name, seed=0, **options):
    table = env(name, **options)
    table.reset(seed=seed)
    return table


def allowed(table):
    mask = table.observe(table.agent_selection)["action_mask"]
    return [table.tokens[action] for action in np.flatnonzero(mask)]


def take(table, *tokens):
    for token in tokens:
        table.step(table.tokens.index(token))


def play_out(table, rng):
    """Each agent's reward, after random masked tokens."""
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        assert not truncated
        table.step(None if terminated else rng.choice(np.flatnonzero(seen["action_mask"])))
    return [rewards[agent] for agent in table.possible_agents]


@each_set_up
def test_pettingzoos_own_tests_pass(name, options):
    api_test(env(name, **options), num_cycles=300)
    seed_test(lambda: env(name, **options), num_cycles=100)


@each_set_up
def test_a_games_record_replays_to_its_scores_and_rewards(name, options, tmp_path, capsys):
    table = started(name, **options)
    rewards = play_out(table, Random(0))
    (tmp_path / "game.json").write_text(json.dumps(table.record()))
    assert run(["replay", str(tmp_path / "game.json"), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["over"]
    assert result["winners"] == [seat for seat, won in enumerate(rewards) if won == max(rewards)]
    assert sum(rewards) == pytest.approx(0)
    assert max(rewards) == 1 or len(result["winners"]) > 1


@each_game
@pytest.mark.parametrize("bot", sorted(set(BOTS) - {"expert"}))
def test_a_built_in_bots_moves_are_masked_in(name, bot):
    table = started(name, players=3)
    while not any(table.terminations.values()):
        for action in table.bot_actions(bot):
            assert table.tokens[action] in allowed(table)
            table.step(action)
    state = read_record(table.record(), GAMES).final_state()
    assert state.winners
    assert tuple(info["score"] for info in table.infos.values()) == state.scores


@each_game
def test_hidden_cards_never_show_in_an_observation(name):
    table, rng = started(name, players=3), Random(1)
    while not any(table.terminations.values()):
        for seat, agent in enumerate(table.agents):
            twin = copy.deepcopy(table).unwrapped
            state, twin._mask = twin._state, None
            if name == "get9_v0":
                twin._state = state._replace(deck=(12,) * len(state.deck))
            else:
                hands = [(1,) * len(hand) for hand in state.hands]
                hands[seat] = state.hands[seat]
                twin._state = state._replace(hands=tuple(hands), stock=(1,) * len(state.stock))
            assert data_equivalence(twin.observe(agent), table.observe(agent))
        take(table, rng.choice(allowed(table)))


def test_a_half_spelled_play_shows_only_to_its_own_seat():
    table = started("zero_sum_v0")
    before = [table.observe(agent) for agent in table.agents]
    for action in table.bot_actions("greedy")[:-1]:
        table.step(action)
    assert not data_equivalence(table.observe("player_0")["observation"], before[0]["observation"])
    assert data_equivalence(table.observe("player_1"), before[1])
    assert not before[1]["action_mask"].any()


def test_a_steal_can_be_claimed_just_when_there_is_one():
    table, rng, offers = started("get9_v0", players=3), Random(2), set()
    while not any(table.terminations.values()):
        state = read_record(table.record(), GAMES).final_state()
        view = state.view(state.waiting[0])
        if "claim" in view.actions:
            offers.add(possible := any(view.plays()))
            assert allowed(table) == (["claim", "decline"] if possible else ["decline"])
        take(table, rng.choice(allowed(table)))
    assert offers == {True, False}


def test_must_play_masks_out_drawing():
    assert "draw" in allowed(started("zero_sum_v0"))
    assert "draw" not in allowed(started("zero_sum_v0", must_play=True))


@each_game
def test_an_illegal_action_ends_the_game_and_costs_its_agent_one(name):
    table = started(name, players=3, render_mode="ansi")
    with pytest.raises(AssertionError, match="not in action space"):
        table.step(len(table.tokens))
    with pytest.raises(ValueError, match="not allowed by the mask"):
        table.unwrapped.step(table.tokens.index("done"))
    take(table, "done")
    assert table.rewards == {"player_0": -1, "player_1": 0, "player_2": 0}
    assert all(table.terminations.values())
    assert table.render().endswith("ended by an illegal action")
    for _ in table.agent_iter():
        table.step(None)
    table.reset(seed=1)
    assert play_out(table, Random(0)) == play_out(started(name, 1, players=3), Random(0))


@each_game
def test_a_seed_fixes_this_deal_and_the_next_whatever_is_played(name):
    one, other = started(name, 5), started(name, np.int64(5))
    first = one.record()["deck"]
    assert first == other.record()["deck"] != started(name, 6).record()["deck"]
    play_out(one, Random(0))
    one.reset()
    other.reset()
    assert one.record()["deck"] == other.record()["deck"] != first


@each_game
def test_a_pickled_environment_carries_on_the_same_game(name):
    table = started(name)
    take(table, allowed(table)[0])
    twin = pickle.loads(pickle.dumps(table))
    assert play_out(table, Random(0)) == play_out(twin, Random(0))
    assert table.record() == twin.record()


@each_game
def test_human_prints_what_ansi_returns(name, capsys):
    table = started(name, render_mode="ansi")
    assert capsys.readouterr().out == ""
    started(name, render_mode="human")
    assert capsys.readouterr().out == table.render() + "\n\n"
    play_out(table, Random(0))
    assert "won by: player_" in table.render()
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert started(name).render() is None
    assert "render_mode" in str(caught[0].message)


@each_game
def test_pettingzoos_registry_makes_them(name):
    table = pettingzoo.make("aec", f"zeronine/{name}", players=3)
    assert (str(table), table.max_num_agents) == (name, 3)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("get9", {}, "They are: zero_sum_v0, get9_v0"),
        ("get9_v0", {"players": 5, "half_deck": True}, "2 to 4 players, not 5"),
        ("get9_v0", {"players": "2"}, "players must be a whole number"),
        ("get9_v0", {"level": "advanced", "dice": 1}, "needs two dice"),
        ("zero_sum_v0", {"join": True}, "There is no rule 'join'"),
        ("zero_sum_v0", {"render_mode": "rgb_array"}, "'ansi', 'human' or None"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        env(name, **options)


def test_a_bot_needs_a_known_name_and_the_start_of_a_move():
    table = started("zero_sum_v0")
    with pytest.raises(ValueError, match="The bots are: easy"):
        table.bot_actions("clever")
    take(table, allowed(table)[0])
    with pytest.raises(ValueError, match="start of a move"):
        table.bot_actions("easy")


def test_without_the_extra_the_error_is_one_line_that_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import zeronine.research.environments"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.count("Error:") == 1
    assert "zeronine[pettingzoo]" in done.stderr.splitlines()[-1]


def test_the_module_exports_one_name():
    assert environments.__all__ == ["env"]


@each_game
def test_the_training_example_runs(name):
    example = Path(__file__).parents[2] / "examples" / "train.py"
    command = [sys.executable, "-W", "error", example, name, "--games", "11", "--test-games", "4"]
    last_line = subprocess.check_output(command, text=True).splitlines()[-1]
    assert last_line.startswith("Trained, it wins")
    assert "of 4 games (95%: " in last_line
