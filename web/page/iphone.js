// Says what an iPhone or iPad does to progress and to sound, each once, when it comes to matter.

import { reveal } from "./menu.js";
import { isNoticeShown, notify } from "./notice.js";

const MOVES_WORTH_KEEPING = 10;
// Only Apple's browsers have `standalone`, and of those only a Mac's lacks touch.
const IS_IPHONE = "standalone" in navigator && navigator.maxTouchPoints > 0;

export class IphoneAdvice {
  #saves = 0;

  constructor(store, openMenu) {
    Object.assign(this, { store, openMenu });
    if (IS_IPHONE) reveal("iphone");
    if (IS_IPHONE && !navigator.standalone) reveal("safari");
  }

  onStart() {
    if (!navigator.standalone || this.store.save) return;
    const words =
      "Played in Safari before? This app cannot see that progress. " +
      "Download it from the menu there, then load the file here.";
    this.#tell("own storage", words, "Menu", this.openMenu);
  }

  onReport({ notes, save }) {
    if (notes.length) this.#tell("silent mode", "No sound? Silent mode mutes this game too.");
    if (save && ++this.#saves >= MOVES_WORTH_KEEPING && !navigator.standalone) {
      const words = "Safari erases your progress if you stay away for seven days.";
      this.#tell("seven days", words, "Keep it", this.openMenu);
    }
  }

  #tell(topic, ...notice) {
    if (IS_IPHONE && !isNoticeShown() && this.store.isNews(topic)) notify(...notice);
  }
}
