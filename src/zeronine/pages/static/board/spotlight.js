// Holds each play in the tray long enough to read, however fast the next one comes.

/** @import { Page } from "../lib/mounting.js" */
/** @import { Game, Scene, TableEvent, View } from "./types.js" */

const READING_MS = 3600;
const HURRIED_MS = 1800;
const HER_OWN_HURRIED_MS = 2600;
const MOST_WAITING = 3;

export class Spotlight {
  /** @param {Page} page @param {() => void} redraw */
  constructor(page, redraw) {
    this.page = page;
    this.redraw = redraw;
    /** @type {TableEvent[]} */
    this.queue = [];
    /** Those in which someone at this device won cards. @type {WeakSet<TableEvent>} */
    this.own = new WeakSet();
    this.since = 0;
    this.callOff = () => {};
  }

  /** @returns {TableEvent | undefined} */
  get event() {
    return this.queue[0];
  }

  /** @param {TableEvent} event @param {boolean} own if so, it stays longer and is dropped last */
  add(event, own) {
    if (own) this.own.add(event);
    if (this.queue.length === 0) this.since = Date.now();
    if (this.queue.length === MOST_WAITING)
      this.queue.splice(this.own.has(this.queue[1]) ? 2 : 1, 1);
    this.queue.push(event);
    this.schedule();
  }

  /** A tap shows that the player has read enough. */
  clear() {
    this.queue = [];
    this.callOff();
  }

  /**
   * What the tray holds. A fresh play comes first; an idle tray goes on showing the latest.
   * @param {View} view @param {Game} game @param {Scene} scene
   */
  work(view, game, scene) {
    const newestFirst = [...view.events].reverse();
    const latest = newestFirst.find((each) => !view.contested || each.seat === view.turn);
    const event = this.event ?? (scene.work ? undefined : latest);
    const shown = event && game.layOut(view, event);
    shown?.setAttribute("data-key", `shown-${event?.number}`);
    return shown ? [shown] : (scene.work ?? []);
  }

  schedule() {
    this.callOff();
    const hurried = this.own.has(this.queue[0]) ? HER_OWN_HURRIED_MS : HURRIED_MS;
    const allowed = this.queue.length > 1 ? hurried : READING_MS;
    this.callOff = this.page.after(this.since + allowed - Date.now(), () => this.next());
  }

  next() {
    this.queue.shift();
    this.since = Date.now();
    if (this.queue.length > 0) this.schedule();
    this.redraw();
  }
}
