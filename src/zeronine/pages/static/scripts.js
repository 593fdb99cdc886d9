// Home's scripts, by the names that its templates ask for. None does anything until it is mounted.

import { LiveBoard } from "./board/live.js";
import { mountBoard } from "./board/surface.js";
import { mount as copying } from "./copying.js";
import { mount as daily } from "./daily.js";
import { mount as targets } from "./forms/targets.js";
import get9 from "./games/get9/board.js";
import { mount as get9Setup } from "./games/get9/setup.js";
import zeroSum from "./games/zero-sum/board.js";
import { mount as inView } from "./in_view.js";
import { mount as page } from "./page.js";
import { ClearTheHand } from "./practice/clear.js";
import { mount as palette } from "./practice/palette.js";
import { Puzzles } from "./practice/puzzle.js";
import { RealCards } from "./practice/real_cards.js";
import { keepingOpenedRecords } from "./practice/remembering.js";
import { Review } from "./practice/review.js";
import { Round } from "./practice/round.js";
import { mount as print } from "./print.js";
import { mount as projecting } from "./projecting.js";
import { mount as setup } from "./setup.js";
import { mount as trailMap } from "./trail_map.js";
import { mount as share } from "./share.js";
import { mount as showing } from "./showing.js";
import { mount as working } from "./working.js";

const GAMES = { "zero-sum": zeroSum, get9 };

/** @type {import("./lib/mounting.js").Scripts} */
export const SCRIPTS = {
  page,
  setup,
  "get9-setup": get9Setup,
  copying,
  daily,
  palette,
  print,
  projecting,
  share,
  showing,
  targets,
  working,
  "in-view": inView,
  "trail-map": trailMap,
  clear: mountBoard(ClearTheHand, GAMES),
  live: mountBoard(LiveBoard, GAMES),
  puzzle: mountBoard(Puzzles, GAMES),
  "real-cards": mountBoard(RealCards, GAMES),
  round: mountBoard(Round, GAMES),
  review: keepingOpenedRecords(mountBoard(Review, GAMES)),
};
