// Reads game controllers, whether or not the browser knows their layout.

// By their numbers in the standard layout. Most other controllers agree about the first four.
const BUTTONS = { a: 0, b: 1, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const NEAR_CENTRE = 0.3;
const BEYOND_ANY_STICK = 1.1;
const HAT_POSITIONS = 8;

// What each axis has been seen to do, as "controller axis". A trigger rests at -1, never centred.
const centred = new Set();
const hats = new Set();

/** For each controller: its `index`, whether each of its `buttons` is down, and its `sticks`. */
export function readControllers() {
  return connected().map((controller) => ({
    index: controller.index,
    buttons: Object.entries(BUTTONS).map(([key, at]) => [key, controller.buttons[at]?.pressed]),
    sticks: [controller.axes, controller.mapping === "standard" ? [0, 0] : pad(controller)],
  }));
}

/** An unknown controller gives its direction pad as one axis, a hat, or else as its last two. */
function pad({ id, axes }) {
  axes.forEach((value, axis) => {
    if (Math.abs(value) < NEAR_CENTRE) centred.add(`${id} ${axis}`);
    if (value > BEYOND_ANY_STICK) hats.add(`${id} ${axis}`);
  });
  const hat = axes.find((_, axis) => hats.has(`${id} ${axis}`));
  if (hat !== undefined) return hatPush(hat);
  return [axes.length - 2, axes.length - 1].map((axis) =>
    centred.has(`${id} ${axis}`) ? axes[axis] : 0,
  );
}

/** A hat goes clockwise from -1, which is up, to 1, and rests beyond that. */
function hatPush(value) {
  if (value > BEYOND_ANY_STICK) return [0, 0];
  const position = Math.round(((value + 1) / 2) * (HAT_POSITIONS - 1));
  const angle = (2 * Math.PI * position) / HAT_POSITIONS;
  return [Math.sin(angle), -Math.cos(angle)];
}

function connected() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch {
    return []; // Not allowed on plain http, or in another site's frame.
  }
}
