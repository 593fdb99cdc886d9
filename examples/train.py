"""Trains a small agent against the built-in `random` bot, then tests it on fresh deals.

    python examples/train.py [zero_sum_v0 | get9_v0] [--games N] [--test-games N] [--seed N]

The agent is one linear layer and a softmax over the masked tokens, trained by REINFORCE. A win
comes too late to say which token earned it, so each go (the tokens chosen before the other player
next acts) is credited with the cards that it brought in. The test counts wins alone.
"""

import argparse
import time

import numpy as np

from zeronine.research.environments import env

# How many games to train on, and to play in each test.
GAMES = {"zero_sum_v0": (6000, 2000), "get9_v0": (1000, 400)}
GAMES_IN_A_BATCH = 10
LEARNING_RATE = 0.02


class Agent:
    def __init__(self, table, seed):
        space = table.observation_space("player_0")
        self.scale = 1 / space["observation"].high
        inputs = len(self.scale) + len(table.tokens) + 1
        self.weights = np.zeros((inputs, len(table.tokens)))
        self.baseline = np.zeros(inputs)  # Predicts the cards that a go will bring in.
        self.mean_square = np.zeros_like(self.weights)
        self.rng = np.random.default_rng(seed)

    def choose(self, seen, exploring):
        """An action, and what `learn` needs to know about it."""
        mask = seen["action_mask"]
        inputs = np.concatenate([seen["observation"] * self.scale, mask, [1]])
        liking = np.where(mask, inputs @ self.weights, -np.inf)
        chances = np.exp(liking - liking.max())
        chances /= chances.sum()
        noise = self.rng.gumbel(size=len(mask)) if exploring else 0
        action = int(np.argmax(liking + noise))
        slope = -chances
        slope[action] += 1
        return action, (inputs, slope)

    def learn(self, lessons):
        inputs, slopes, cards = map(np.array, zip(*lessons, strict=True))
        surprise = cards - inputs @ self.baseline
        self.baseline += 0.05 * surprise @ inputs / len(cards)
        gradient = inputs.T @ (slopes * surprise[:, None]) / len(cards)
        self.mean_square += 0.01 * (gradient**2 - self.mean_square)
        self.weights += LEARNING_RATE * gradient / (np.sqrt(self.mean_square) + 1e-4)


def play(table, agent, seat, deal, exploring):
    """One game against `random`: the agent's share of the win, and a lesson for each choice."""
    table.reset(seed=deal)
    me, lessons = table.possible_agents[seat], []
    while not table.terminations[me]:
        score, go = table.infos[me]["score"], []
        while table.agent_selection == me and not table.terminations[me]:
            action, choice = agent.choose(table.observe(me), exploring)
            go.append(choice)
            table.step(action)
        while table.agent_selection != me and not table.terminations[me]:
            for action in table.bot_actions("random"):
                table.step(action)
        lessons += [(*choice, table.infos[me]["score"] - score) for choice in go]
    return (table.rewards[me] + 1) / 2, lessons


def train(table, agent, deals):
    for start in range(0, len(deals), GAMES_IN_A_BATCH):
        batch = deals[start : start + GAMES_IN_A_BATCH]
        games = [play(table, agent, deal % 2, deal, exploring=True) for deal in batch]
        agent.learn([lesson for _, lessons in games for lesson in lessons])


def win_share(table, agent, deals, exploring):
    """Each deal is played from both seats, and the pair is one sample of the Wilson interval."""
    shares = [play(table, agent, seat, deal, exploring)[0] for deal in deals for seat in (0, 1)]
    share, pull = np.mean(shares), 1.96**2 / len(deals)
    middle = (share + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return f"{share:.1%} of {len(shares)} games (95%: {middle - reach:.1%} to {middle + reach:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", nargs="?", default="zero_sum_v0", choices=GAMES)
    parser.add_argument("--games", type=int, help="games to train on")
    parser.add_argument("--test-games", type=int, help="games in each test")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    games = GAMES[given.name][0] if given.games is None else given.games
    test_games = GAMES[given.name][1] if given.test_games is None else given.test_games
    if games < 1 or test_games < 2 or given.seed < 0:
        parser.error("--games must be at least 1, --test-games 2 and --seed 0")

    # The agent keeps to the mask, so it can do without the wrappers and their cost.
    table = env(given.name).unwrapped
    agent = Agent(table, given.seed)
    deals = range(given.seed << 32, (given.seed << 32) + games + test_games // 2)
    print("Untrained, it wins", win_share(table, agent, deals[games:], exploring=True))
    started = time.process_time()
    train(table, agent, deals[:games])
    print(f"Trained on {games} games in {time.process_time() - started:.0f} s of CPU time")
    print("Trained, it wins", win_share(table, agent, deals[games:], exploring=False))


if __name__ == "__main__":
    main()
