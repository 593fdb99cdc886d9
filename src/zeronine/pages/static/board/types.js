// The shapes that the board and a game's module share. There is no code here.

/** @typedef {import("../lib/dom.js").Child} Child */

/** @typedef {{shown: string, cards: number[]}} Play */
/** @typedef {Record<string, number[]>} Chosen The cards picked so far, by the place they lie in. */

/**
 * @typedef {object} Hint
 * @property {string} words
 * @property {[place: string, value: number] | null} lit
 * @property {string | null} line
 * @property {Play | null} play
 * @property {boolean} keeps_chosen
 */

/**
 * @typedef {object} TableEvent
 * @property {number} number
 * @property {string} kind
 * @property {number} seat
 * @property {number[]} cards
 * @property {Play} [play]
 * @property {boolean} [timed_out]
 * @property {string} [dice]
 * @property {number} [victim]
 */

/**
 * @typedef {object} Seat
 * @property {string} animal
 * @property {string | null} bot
 * @property {number} wins
 * @property {string} [partner]
 */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {number} seq
 * @property {string} prompt
 * @property {number | null} seat
 * @property {number[]} held
 * @property {Seat[]} seats
 * @property {string[]} actions
 * @property {number[]} waiting
 * @property {number[]} scores
 * @property {number} turn
 * @property {number | null} stock Null where there is no game around the position.
 * @property {boolean} contested
 * @property {boolean} over
 * @property {number[]} winners
 * @property {boolean} open_hands
 * @property {boolean} coach
 * @property {object} rules
 * @property {object} [exact_position] What the coach needs to judge a position on its own.
 * @property {TableEvent[]} events
 * @property {TableEvent | null} last_play
 * @property {"none" | "tricky" | "plain"} [outlook]
 * @property {number} [hints] The rung of the hint ladder that has been reached.
 * @property {{words: string, text: string, play: Play}} [question] About a play that is held back.
 * @property {{is_host: boolean, empty: number[], away: number[], started: boolean}} [sharing]
 * @property {{paused: boolean, last_round: boolean}} [lesson]
 * @property {{allowed: number, left: number}} [clock]
 * @property {{piles: number[][], best: TableEvent | null, rematch: string | null, teams?: {seat: number, found: number, grown: number}[]}} [result]
 */

/**
 * Where a board's table is. What is missing is not offered.
 * @typedef {object} Links
 * @property {string} page
 * @property {string} api
 * @property {string} [socket]
 * @property {string} [hint]
 * @property {string} [again]
 * @property {string} [review]
 * @property {string} [record]
 * @property {string} [seats]
 */

/** @typedef {{action: string, seat?: number | null, text?: string}} Command */
/** @typedef {{id: string, ok: boolean, seq?: number, reason?: string, message?: string}} Answer */

/**
 * What a game's module may ask of the board.
 * @typedef {object} Table
 * @property {(...commands: Command[]) => void} send
 * @property {(card: import("./pieces.js").Card) => boolean} takesCard If so, the game leaves it.
 * @property {(words: string) => void} nudge Say this in place of the prompt, until the next tap.
 * @property {(change: () => void) => () => void} tap Makes a handler that redraws after `change`.
 */

/**
 * One moment of a game, ready to be drawn.
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {Child[]} middle
 * @property {Child[] | null} work The tray. With null, it shows the latest play.
 * @property {Child[]} hand
 * @property {number | null} owner Whose hand that is.
 * @property {Child[]} buttons
 * @property {{label: string, icon: string, act: () => void} | null} main
 * @property {{start: string, example: string, submit: (text: string) => void}} [typing] If a play can be typed now.
 * @property {boolean} [asking] The prompt is a question that a hint must not hide.
 * @property {boolean} [hinted] The prompt is a hint.
 * @property {Record<string, () => void>} [keys]
 */

/**
 * @typedef {object} Game
 * @property {(view: any, again?: boolean) => void} reset Clear the tray, for a new question or `again`.
 * @property {() => Chosen} chosen
 * @property {(play: any) => Element} worked A play with a picture of why it is right.
 * @property {(value: number, before: string) => string} inGap A card as it reads after those words.
 * @property {(view: any) => Scene} scene
 * @property {(value: number) => Element} card A small card that is only a picture.
 * @property {(view: any, seat: number) => Child[]} few A seat's cards, small.
 * @property {(view: any, seat: number) => string} tellHand
 * @property {(view: any) => string[]} tellMiddle
 * @property {(view: any, event: any) => string} tell
 * @property {(view: any, event: any) => Element | null} layOut Null if it needs no showing.
 * @property {(view: any) => Child[]} side
 * @property {(view: any, example: any) => {key: string, words: string} | null} guide
 */

export {};
