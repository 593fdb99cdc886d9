// Made from `tables/view_shape.py` by `scripts/bundle.py`.

/**
 * @typedef {object} SeatView
 * @property {string} animal
 * @property {string | null} bot
 * @property {number} wins
 * @property {string | null} partner
 */

/**
 * @typedef {object} PlayView
 * @property {string} shown
 * @property {number[]} cards
 */

/**
 * @typedef {object} TableEvent
 * @property {number} number
 * @property {string} kind
 * @property {number} seat
 * @property {number[]} cards
 * @property {PlayView} [play]
 * @property {boolean} [timed_out]
 * @property {string} [dice]
 * @property {number} [victim]
 */

/**
 * @typedef {object} HeldPlay
 * @property {string} words
 * @property {string} text
 * @property {PlayView} play
 */

/**
 * @typedef {object} Sharing
 * @property {boolean} is_host
 * @property {number[]} empty
 * @property {number[]} away
 * @property {number[]} coming
 * @property {boolean} started
 */

/**
 * @typedef {object} LessonView
 * @property {boolean} paused
 * @property {boolean} last_round
 */

/**
 * @typedef {object} Countdown
 * @property {number} allowed
 * @property {number} left
 */

/**
 * @typedef {object} HeadStart
 * @property {number[]} points
 * @property {boolean} known
 */

/**
 * @typedef {object} Teamwork
 * @property {number} seat
 * @property {number} found
 * @property {number} grown
 */

/**
 * @typedef {object} Feats
 * @property {number} plays
 * @property {number} steals
 * @property {PlayView | null} best
 */

/**
 * @typedef {object} Result
 * @property {number[][]} piles
 * @property {TableEvent | null} best
 * @property {string | null} rematch
 * @property {Teamwork[]} teams
 * @property {Feats[]} feats
 */

/**
 * @typedef {object} TableView
 * @property {string} game
 * @property {object} rules
 * @property {number} seq
 * @property {string} prompt
 * @property {number | null} seat
 * @property {number[]} held
 * @property {SeatView[]} seats
 * @property {string[]} actions
 * @property {number[]} waiting
 * @property {number[]} scores
 * @property {boolean} contested
 * @property {boolean} over
 * @property {number[]} winners
 * @property {boolean} open_hands
 * @property {boolean} coach
 * @property {TableEvent[]} events
 * @property {TableEvent | null} last_play
 * @property {number} turn
 * @property {number | null} stock
 * @property {object} [position]
 * @property {object} [exact_position]
 * @property {number} [hints]
 * @property {"none" | "tricky" | "plain"} [outlook]
 * @property {HeldPlay} [question]
 * @property {Sharing} [sharing]
 * @property {LessonView} [lesson]
 * @property {Countdown} [clock]
 * @property {HeadStart} [head_start]
 * @property {Result} [result]
 */

export {};
