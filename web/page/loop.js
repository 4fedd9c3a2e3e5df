// Runs the handheld's frames by the real clock.
//
// Each gives a report: the `sleep` that the game then asks for, whether it is `busy`, whether it
// `drew`, its `backlight`, `lights` and `notes`, what it `printed`, the `save` file if changed,
// whether that was `rescued` from a damaged one, and what is `shareable` on the screen.

// The board polls a hundred times a second because it must. Here a press runs a frame at once, so
// when nothing has happened for a while, a few frames a second are enough to keep the game's time.
const REST_AFTER_MS = 2000;
const RESTING_FRAME_MS = 200;
const LONGEST_STEP_MS = 250; // After a stall, an animation carries on instead of skipping ahead.

export class Loop {
  handheld = null;
  #isOn = false;
  #timer = null; // While running.
  #clock = 0;
  #stirredAt = 0;
  #keysDown = new Set();

  /** `listeners` has onReport(report), onRest() and onCrash(error). */
  constructor(listeners) {
    this.listeners = listeners;
  }

  /** Leaves it paused. */
  switchOn(save, code, date) {
    this.stop();
    this.#isOn = true;
    this.#attempt(() => this.handheld.switchOn(save, code, date));
  }

  /** For good, and without saving. */
  stop() {
    this.#isOn = false;
    this.pause();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.listeners.onRest();
    this.#attempt(() => this.handheld.saveNow());
  }

  resume() {
    if (this.#timer !== null) return;
    this.#clock = this.#stirredAt = performance.now();
    this.#frame();
  }

  setKey(key, isDown) {
    if (this.#timer === null) return;
    this.#keysDown[isDown ? "add" : "delete"](key);
    this.handheld.setKey(key, isDown);
    this.#stir();
  }

  /** Does something to the handheld, unless it is paused. A true result gets a frame at once. */
  act(action) {
    const result = this.#timer === null ? null : action(this.handheld);
    if (result) this.#stir();
    return result;
  }

  #stir() {
    this.#stirredAt = performance.now();
    this.#frame();
  }

  #frame() {
    clearTimeout(this.#timer);
    const now = performance.now();
    const elapsed = Math.floor(now - this.#clock);
    this.#clock += elapsed;
    const report = this.#attempt(() => this.handheld.advance(Math.min(elapsed, LONGEST_STEP_MS)));
    if (!this.#isOn) return;
    if (report.busy || report.notes.length || this.#keysDown.size) this.#stirredAt = now;
    const isResting = report.sleep > 0 && now - this.#stirredAt > REST_AFTER_MS;
    if (isResting) this.listeners.onRest();
    this.#timer = setTimeout(() => this.#frame(), isResting ? RESTING_FRAME_MS : report.sleep);
  }

  #attempt(run) {
    if (!this.#isOn) return null;
    try {
      const report = run();
      this.listeners.onReport(report);
      return report;
    } catch (error) {
      this.stop();
      this.listeners.onCrash(error);
      return null;
    }
  }
}
