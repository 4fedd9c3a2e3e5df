// Turns the keyboard, fingers, the mouse and game controllers into the handheld's eight keys.

import { readControllers } from "./controllers.js";
import { leaning } from "./leaning.js";

const KEYBOARD = new Map(
  Object.entries({
    arrowup: "up",
    arrowdown: "down",
    arrowleft: "left",
    arrowright: "right",
    x: "a",
    a: "a",
    " ": "a",
    z: "b",
    b: "b",
    escape: "b",
    enter: "start",
    tab: "select",
    backspace: "select",
  }),
);
// For keyboards with no Latin letters.
const BY_PLACE = { KeyX: "a", KeyZ: "b" };
const CONTROLLER_POLL_MS = 16;
const CONTROLLER_REACH = [0.55, 0.35];
const FINGER_REACH = [0.2, 0.12];
const LONGEST_PASTE = 20;

export class Inputs {
  #holders = new Map(); // The key that each finger, stick and so on holds. Two may hold one key.
  #onStick = new Set();
  #isListening = false;
  #poller = null;

  /** `listeners` has onChange(key, isDown), onMenu(), and onType(key), which says if it took it. */
  constructor(listeners) {
    this.listeners = listeners;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#hold(event.code));
    addEventListener("paste", (event) => this.#paste(event));
    addEventListener("blur", () => this.#letGo());
    addEventListener("gamepadconnected", () => this.#pollControllers());
    addEventListener("gamepaddisconnected", () => this.#letGo());
    addEventListener("pointermove", (event) => this.#steer(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, ({ pointerId }) => {
        this.#onStick.delete(pointerId);
        this.#hold(pointerId);
      });
    }
    const shell = document.getElementById("case");
    shell.addEventListener("pointerdown", (event) => this.#pointerDown(event));
    // A long press or a double tap would bring up a menu, a magnifier or, in Safari, a zoom.
    for (const type of ["contextmenu", "touchstart"]) {
      const refuse = (event) => event.target.closest("button") || event.preventDefault();
      shell.addEventListener(type, refuse, { passive: false });
    }
  }

  listen(isListening) {
    if (!isListening) this.#letGo();
    this.#isListening = isListening;
    this.#pollControllers();
  }

  #keyDown(event) {
    const name = event.key.toLowerCase();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    // Shift+Tab leads out of the game, to the page's own buttons, where keys mean what they usually do.
    const isOnButton = event.target.closest("button") && (name === "enter" || name === " ");
    const isForPage = name === "tab" ? event.shiftKey : isOnButton;
    if (!this.#isListening || isShortcut || isForPage) return;
    if (!event.repeat && this.listeners.onType(unaccented(name))) return event.preventDefault();
    if (name === "m" && !event.repeat) return this.listeners.onMenu();
    const key = KEYBOARD.get(name) ?? (/^[a-z]$/.test(name) ? undefined : BY_PLACE[event.code]);
    if (!key) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, key);
  }

  #paste({ clipboardData }) {
    if (!this.#isListening) return;
    for (const letter of unaccented(clipboardData.getData("text").trim().slice(0, LONGEST_PASTE))) {
      this.listeners.onType(letter);
    }
  }

  #pointerDown(event) {
    // In another site's frame, the keyboard is ours only once we take it.
    window.focus();
    if (!event.target.closest("button")) document.activeElement.blur();
    const control = event.target.closest(".control");
    if (!control || event.button !== 0 || !this.#isListening) return;
    if (control.id === "stick") this.#onStick.add(event.pointerId);
    else this.#hold(event.pointerId, control.dataset.key);
    this.#steer(event);
  }

  #steer({ pointerId, clientX, clientY }) {
    if (!this.#onStick.has(pointerId)) return;
    const { x, y, width, height } = document.getElementById("stick").getBoundingClientRect();
    const push = [(2 * (clientX - x)) / width - 1, (2 * (clientY - y)) / height - 1];
    this.#hold(pointerId, leaning(push, this.#holders.get(pointerId), FINGER_REACH));
  }

  /** Controllers send no events, so they are polled, but only while there is one. */
  #pollControllers() {
    clearTimeout(this.#poller);
    const controllers = this.#isListening ? readControllers() : [];
    for (const { index, buttons, sticks } of controllers) {
      for (const [key, isDown] of buttons) {
        this.#hold(`controller ${index} ${key}`, isDown ? key : undefined);
      }
      sticks.forEach((push, number) => {
        const stick = `controller ${index} stick ${number}`;
        this.#hold(stick, leaning(push, this.#holders.get(stick), CONTROLLER_REACH));
      });
    }
    if (controllers.length) {
      this.#poller = setTimeout(() => this.#pollControllers(), CONTROLLER_POLL_MS);
    }
  }

  /** With no `key`, the holder lets go. */
  #hold(holder, key) {
    const old = this.#holders.get(holder);
    if (key === old) return;
    const isHeld = (wanted) => [...this.#holders.values()].includes(wanted);
    this.#holders.delete(holder);
    if (old && !isHeld(old)) this.listeners.onChange(old, false);
    if (!key) return;
    if (!isHeld(key)) this.listeners.onChange(key, true);
    this.#holders.set(holder, key);
  }

  #letGo() {
    this.#onStick.clear();
    for (const holder of this.#holders.keys()) this.#hold(holder);
  }
}

function unaccented(text) {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "");
}
