// The shapes that the board and a game's module share. There is no code here.

/** @typedef {import("../lib/dom.js").Child} Child */

/** @typedef {import("./view_shape.js").PlayView} Play */
/** @typedef {Record<string, number[]>} Chosen The cards picked so far, by the place they lie in. */
/** @typedef {{chosen: Chosen, built?: object}} OnTray `built` is how they lie, where that matters. */
/** @typedef {{key: string, words: string}} Tap What to tap next. */

/**
 * @typedef {object} Hint
 * @property {"count" | "think" | "card" | "gap" | "answer" | "none"} kind
 * @property {string} words
 * @property {[place: string, value: number] | null} lit
 * @property {string | null} line
 * @property {Play | null} play
 * @property {boolean} keeps_chosen
 * @property {Play | null} kept What stays on the tray when the rest is put back.
 * @property {boolean} cards_only Whether just the cards of `kept` are laid out.
 * @property {Play | null} toward The play whose next tap is to be shown.
 * @property {boolean} lasts Whether it stays true while more is added to the tray.
 */

/** @typedef {import("./view_shape.js").TableEvent} TableEvent */
/** @typedef {import("./view_shape.js").SeatView} Seat */
/** @typedef {import("./view_shape.js").TableView} View */

/**
 * Where a board's table is. What is missing is not offered.
 * @typedef {object} Links
 * @property {string} page
 * @property {string} api
 * @property {string} commands
 * @property {string} [socket]
 * @property {string} [hint]
 * @property {string} [again]
 * @property {string} [review]
 * @property {string} [record]
 * @property {string} [seats]
 * @property {string} [trail] For a game that was begun there.
 * @property {string} [summit] The same.
 */

/** @typedef {{action: string, seat?: number | null, text?: string}} Command */
/** @typedef {{id: string, ok: boolean, seq?: number, reason?: string, message?: string}} Answer */

/**
 * What a game's module may ask of the board.
 * @typedef {object} Table
 * @property {(...commands: Command[]) => void} send
 * @property {(card: import("./pieces.js").Card) => boolean} takesCard If so, the game leaves it.
 * @property {() => boolean} takesDie The same, for a die.
 * @property {(words: string) => void} nudge Say this in place of the caption, until the next tap.
 * @property {(change: () => void) => () => void} tap Makes a handler that redraws after `change`.
 */

/**
 * One moment of a game, ready to be drawn.
 * @typedef {object} Scene
 * @property {string} caption The sentence in the tray.
 * @property {Child[]} middle
 * @property {Child[] | null} work The tray. With null, it shows the latest play.
 * @property {Child[]} hand
 * @property {number | null} owner Whose hand that is.
 * @property {Child[]} buttons
 * @property {{label: string, icon: string, act: () => void} | null} main
 * @property {{start: string, lead?: string, example: string, submit: (text: string) => void}} [typing] If a play can be typed now.
 *   The box opens with `start`, which the child typed, or else with `lead`, which the game offers.
 * @property {boolean} [asking] The caption is a question that a hint must not hide.
 * @property {Tap} [introduction] Something new fills the tray, and this tap puts it away.
 * @property {boolean} [hinted] The caption is a hint.
 * @property {string} [pointed] The key of what to tap next.
 * @property {Record<string, () => void>} [keys]
 */

/**
 * @typedef {object} Game
 * @property {(view: any) => void} reset Get the tray ready for a new question.
 * @property {(view: any, play: any, cardsOnly?: boolean) => void} lay Have just this play on the tray, or with null nothing.
 * @property {() => OnTray} onTray
 * @property {OnTray} emptyTray
 * @property {() => void} stopAsking Drop any question of the tray's own, such as a wild die's sign.
 * @property {(play: any) => Element} worked A play with a picture of why it is right.
 * @property {(play: any) => Element} picture Just the picture.
 * @property {(view: any, play: any) => boolean} leaveGap Lay out all of this play but one card, if any is still to find.
 * @property {(view: any, line: string, card: number | undefined, wasTried: boolean) => Child[]} gapLine
 *   A gap puzzle's line with this card in it, and its picture.
 * @property {(view: any) => Scene} scene
 * @property {(value: number) => Element} card A small card that is only a picture.
 * @property {(play: any) => Child[]} asCards A play as it would lie on a real table.
 * @property {(view: any, seat: number) => Child[]} few A seat's cards, small.
 * @property {(view: any, seat: number) => string} tellHand
 * @property {(view: any) => string[]} tellMiddle
 * @property {(view: any, event: any) => string} tell
 * @property {(view: any, event: any) => Element | null} layOut Null if it needs no showing.
 * @property {(view: any) => Child[]} side
 * @property {(view: any) => string} [sideTitle] Where the tool depends on the rules.
 * @property {(thrown: any) => {picture: Child[], words: string}} [ahead] A throw that is known ahead.
 * @property {(view: any, example: any) => Tap | null} guide
 */

/** @typedef {(table: Table) => Game} MakeGame */

export {};
