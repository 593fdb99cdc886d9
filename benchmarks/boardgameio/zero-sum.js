// Zero-Sum as docs/rules.md gives it, with the default rules, for boardgame.io.

const { INVALID_MOVE } = require("boardgame.io/core");

const ONE_SET = [-10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const HAND_SIZE = 4;
const ROW_SIZE = 4;

function setup({ ctx, random }) {
  const stock = random.Shuffle(ctx.playOrder.flatMap(() => ONE_SET));
  const hands = ctx.playOrder.map(() => stock.splice(0, HAND_SIZE));
  const row = stock.splice(0, ROW_SIZE);
  return { hands, row, stock, piles: hands.map(() => []), passes: 0 };
}

function play({ G, playerID }, rowCard, handCards) {
  const gap = G.row.indexOf(rowCard);
  if (gap < 0 || !Array.isArray(handCards)) return INVALID_MOVE;
  const kept = [...G.hands[playerID]];
  for (const card of handCards) {
    if (!kept.includes(card)) return INVALID_MOVE;
    kept.splice(kept.indexOf(card), 1);
  }
  if (handCards.reduce((sum, card) => sum + card, rowCard) !== 0) return INVALID_MOVE;
  const stock = [...G.stock];
  G.row.splice(gap, 1, ...stock.splice(0, 1));
  G.hands[playerID] = [...kept, ...stock.splice(0, Math.max(0, HAND_SIZE - kept.length))];
  G.stock = stock;
  G.piles[playerID].push(rowCard, ...handCards);
  G.passes = 0;
}

function draw({ G, playerID }) {
  if (!G.stock.length) return INVALID_MOVE;
  G.hands[playerID].push(G.stock[0]);
  G.stock = G.stock.slice(1);
}

function pass({ G }) {
  if (G.stock.length) return INVALID_MOVE;
  G.passes += 1;
}

function hasPlay(hand, row) {
  const sums = new Set([0]);
  for (const card of hand) {
    for (const sum of [...sums]) sums.add(sum + card);
  }
  return row.some((card) => sums.has(-card));
}

function endIf({ G }) {
  if (G.stock.length) return undefined;
  if (G.passes < G.hands.length && G.hands.some((hand) => hasPlay(hand, G.row))) return undefined;
  const scores = G.piles.map((pile) => pile.length);
  return { winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) };
}

function playerView({ G, playerID }) {
  return {
    hand: G.hands[playerID] ?? [],
    row: G.row,
    handSizes: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    scores: G.piles.map((pile) => pile.length),
  };
}

module.exports = {
  name: "zero-sum",
  minPlayers: 2,
  maxPlayers: 8,
  disableUndo: true, // The game has none, and it makes every state bigger.
  setup,
  moves: {
    play: { move: play, client: false },
    draw: { move: draw, client: false },
    pass: { move: pass, client: false },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf,
  playerView,
};
