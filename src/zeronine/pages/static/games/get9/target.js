// The number to make. A view names it only when it is not the published one.

/** @param {import("./story.js").Get9View} view */
export const targetOf = (view) => view.rules.target ?? 9;
