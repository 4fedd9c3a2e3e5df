// Keeps this folder's save file in the browser, and on a shelf each one that it has replaced.
//
// localStorage, because it can be written in the last instant of a closing tab. A tab writes only
// over what it last saw there. If another tab has saved since, this one is overtaken, and stops.

import { toBytes, toText } from "./base64.js";
import { FOLDER } from "./place.js";

const ANY_SAVE = "paydirt.sav in ";
const SAVE = ANY_SAVE + FOLDER;
const SHELF = `paydirt shelf in ${FOLDER} `;
// Release 2.0.0 keeps these for a whole host. They are only read, as such a copy may still be in use.
const HOST_SAVE = "paydirt.sav";
const HOST_SET_ASIDE = "paydirt.sav before the last load";

export class SaveStore {
  /** The newest save file, whether or not the browser has kept it; null before the first. */
  save = null;
  isOvertaken = false;
  /** Whether the browser failed to keep the newest. */
  isBlocked = false;
  #seen = null;
  #unshelved = new Map(); // What the browser has yet to take onto the shelf.

  /** `listeners` has onOvertaken() and onBlocked(). */
  constructor(listeners) {
    this.listeners = listeners;
    this.#attempt(() => {
      this.#seen = localStorage.getItem(SAVE);
      const text = this.#seen ?? localStorage.getItem(HOST_SAVE);
      this.save = text && toBytes(text);
    });
    addEventListener("storage", () => this.check());
  }

  check() {
    this.#attempt(() => {
      const kept = localStorage.getItem(SAVE);
      // Nothing there means that someone cleared it, and then ours is the only copy.
      if (this.isOvertaken || kept === null || kept === this.#seen) return;
      this.isOvertaken = true;
      this.listeners.onOvertaken();
    });
  }

  write(save) {
    this.check();
    if (this.isOvertaken) return;
    this.save = save;
    this.#attempt(() => {
      // The shelf comes first: until it has what was replaced, that must not be written over.
      for (const [key, entry] of this.#unshelved) {
        localStorage.setItem(key, entry);
        this.#unshelved.delete(key);
      }
      const text = toText(save);
      localStorage.setItem(SAVE, text);
      this.#seen = text;
      this.isBlocked = false;
    });
  }

  /** The save in hand goes on the shelf under `label`, in place of any copy that is there. */
  replace(save, label) {
    const text = this.save && toText(this.save);
    if (text && text !== toText(save)) {
      const copy = this.shelf().find((entry) => entry.text === text);
      const key = copy?.key ?? SHELF + Math.random();
      this.#unshelved.set(key, JSON.stringify({ label, time: Date.now(), text }));
    }
    this.write(save);
  }

  /** Newest first. Each has a `key`, a `label`, a `time` and the save as `text`. */
  shelf() {
    return [...new Map([...this.#stored(), ...this.#unshelved])]
      .filter(([key]) => key.startsWith(SHELF))
      .map(([key, entry]) => ({ key, ...JSON.parse(entry) }))
      .sort((a, b) => b.time - a.time);
  }

  /** What other copies of the page keep in this browser, for when the game has been moved. */
  elsewhere() {
    return this.#stored().flatMap(([key, text]) => {
      if (key === HOST_SAVE) return { label: "As release 2.0.0 left it", text };
      if (key === HOST_SET_ASIDE) return { label: "Before the last load in release 2.0.0", text };
      if (key === SAVE || !key.startsWith(ANY_SAVE)) return [];
      return { label: `From the copy in ${key.slice(ANY_SAVE.length).replaceAll("%20", " ")}`, text };
    });
  }

  removeFromShelf(key) {
    this.#unshelved.delete(key);
    this.#attempt(() => localStorage.removeItem(key));
    if (this.isBlocked && this.save) this.write(this.save); // There may be room for it now.
  }

  /** True only the first time that it is asked about `topic`, in this browser. */
  isNews(topic) {
    try {
      if (localStorage.getItem(`paydirt told ${topic}`)) return false;
      localStorage.setItem(`paydirt told ${topic}`, "yes");
      return true;
    } catch {
      return false; // The warning about that matters more.
    }
  }

  #stored() {
    try {
      return Object.entries(localStorage);
    } catch {
      return [];
    }
  }

  #attempt(action) {
    try {
      action();
    } catch {
      if (!this.isBlocked) this.listeners.onBlocked();
      this.isBlocked = true;
    }
  }
}
