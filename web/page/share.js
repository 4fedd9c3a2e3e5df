// The Share button, which is there whenever the screen shows a code.

import { notify } from "./notice.js";
import { IS_ON_WEB } from "./place.js";

const button = document.getElementById("share");

/** The player's own date, as 2027-01-31, so that the day's dig changes at their midnight. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Sharing {
  #shown = null;

  constructor() {
    button.onclick = () => {
      button.blur(); // Or Enter would share again, and not press Start.
      share(message(this.#shown));
    };
  }

  /** `shown` has the `code`, and for the result of a day's dig its `date` and `score`; or is null. */
  show(shown) {
    this.#shown = shown;
    if (button.hidden !== !shown) button.hidden = !shown;
    if (shown) button.lastChild.textContent = shown.code;
  }
}

function message({ code, date, score }) {
  const news = date ? `Paydirt, dig of the day ${date}: I made ${score}.` : "Dig my dice in Paydirt!";
  if (!IS_ON_WEB) return `${news} In Eureka!, choose Codes and type ${code}`;
  return `${news} ${location.origin}${location.pathname}?code=${code}`;
}

async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name !== "AbortError") await copy(text); // The player did not cancel: there is no sheet.
  }
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied, to paste to a friend: ${text}`);
  } catch {
    notify(`Copy this for a friend: ${text}`);
  }
}
