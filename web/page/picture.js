// Follows a finger or the mouse on the game's picture. The handheld says what a stroke means.

import { HEIGHT, WIDTH } from "../runtime/layers.js";

const glass = document.getElementById("glass");
const screen = document.getElementById("screen");

/** Calls `onStroke` with where each began and ended, in the game's pixels. */
export function watchPicture(onStroke) {
  const starts = new Map();
  glass.addEventListener("pointerdown", (event) => {
    if (event.button === 0) starts.set(event.pointerId, placeOf(event));
  });
  addEventListener("pointercancel", ({ pointerId }) => starts.delete(pointerId));
  addEventListener("pointerup", (event) => {
    const start = starts.get(event.pointerId);
    starts.delete(event.pointerId);
    if (start) onStroke(start, placeOf(event));
  });
}

function placeOf({ clientX, clientY }) {
  const { x, y, width, height } = screen.getBoundingClientRect();
  return [((clientX - x) * WIDTH) / width, ((clientY - y) * HEIGHT) / height].map(Math.floor);
}
