// The handheld's case: its screen, lights and buttons, as they look.

import { HEIGHT, WIDTH } from "../runtime/layers.js";

const byId = (id) => document.getElementById(id);
const partFor = (key) => document.querySelector(`[data-key="${key}"]`);
const screen = byId("screen");
const FLASH_MS = 120;
const RIPPLE = { boxShadow: ["0 0 0 3px #fff", "0 0 0 7px #fff", "0 0 0 14px #fff0"] };
const RIPPLE_TIMING = { duration: 600, iterations: 2 };

export class Case {
  #context = screen.getContext("2d", { alpha: false });
  #glow = "";

  constructor() {
    byId("stuck").remove();
    new ResizeObserver(fitScreen).observe(byId("room"));
    addEventListener("resize", fitScreen);
    fitScreen();
  }

  show({ drew, busy, backlight, lights }, rgba) {
    if (drew) {
      this.#context.putImageData(new ImageData(rgba, WIDTH), 0, 0);
      this.stopWaiting();
    }
    if (screen.getAttribute("aria-busy") !== `${busy}`) screen.setAttribute("aria-busy", busy);
    const glow = `${backlight} ${lights}`;
    if (glow === this.#glow) return;
    this.#glow = glow;
    // The eye adapts: a backlight at half power looks nearly as bright as at full.
    const level = 1 - 0.75 * (1 - backlight) ** 3;
    screen.style.opacity = level > 0.95 ? 1 : level;
    lights.forEach((light, place) => showLight(byId("lights").children[place], light));
  }

  stopWaiting() {
    byId("waiting")?.remove();
  }

  darken() {
    screen.style.opacity = 0.25;
  }

  showKey(key, isDown) {
    partFor(key).classList.toggle("down", isDown);
  }

  /** Shows a press that was made on the picture. */
  flashKey(key) {
    this.showKey(key, true);
    setTimeout(() => this.showKey(key, false), FLASH_MS);
  }

  /** Draws the eye to a button, and to its hint on the picture. */
  pointOut({ key, box }) {
    const [left, top, width, height] = box.map((pixels) => `calc(${pixels} * var(--pixel))`);
    Object.assign(byId("pointer").style, { left, top, width, height });
    const control = partFor(key).closest(".control");
    for (const part of [control, byId("pointer")]) part.animate(RIPPLE, RIPPLE_TIMING);
  }
}

/** Makes each of the game's pixels a whole number of the device's, as many as fit in #room. */
function fitScreen() {
  const { width, height } = byId("room").getBoundingClientRect();
  const zoom = Math.floor(Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio);
  document.documentElement.style.setProperty(
    "--pixel",
    `${Math.max(zoom, 1) / devicePixelRatio}px`,
  );
}

function showLight(element, light) {
  const most = Math.max(...light);
  // Even a NeoPixel at a twentieth of its power looks bright.
  const hue = light.map((value) => Math.round((255 * value) / (most || 1)));
  element.style.setProperty("--glow", `rgb(${hue.join(" ")} / ${(most / 255) ** 0.15})`);
}
