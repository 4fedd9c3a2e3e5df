// The menu's part about progress: moving the save file in and out, and going back to an older one.

import { toBytes } from "./base64.js";
import { SAVE_FILE } from "./handheld.js";

const LARGEST_FILE_BYTES = 1_000_000;
const REFUSALS = {
  damaged: "is damaged",
  "cut-short": "is damaged: it is cut short",
  "too-new": "was saved by a newer release of Paydirt",
  empty: "has no progress in it",
  foreign: "is not a Paydirt save",
};

const byId = (id) => document.getElementById(id);
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export class Progress {
  constructor({ store, loop, restart }) {
    Object.assign(this, { store, loop, restart });
    byId("download").onclick = () =>
      store.save ? download(store.save) : this.show("Nothing has been saved yet.");
    byId("load").onclick = () => byId("file").click();
    byId("file").onchange = ({ target }) =>
      this.#load(target.files[0]).then(() => (target.value = ""));
    // Firefox asks the player's leave for this, so it waits to be asked for.
    byId("protect").hidden = !navigator.storage?.persist;
    byId("protect").onclick = async () =>
      this.show(
        (await navigator.storage.persist())
          ? "The browser will keep your progress even when it is short of room."
          : "The browser would not promise, so download a copy now and then.",
      );
  }

  show(news = "") {
    const entries = [...this.store.shelf(), ...this.store.elsewhere()];
    byId("save-news").textContent = news;
    byId("rescue").hidden = true;
    byId("not-kept").hidden = !this.store.isBlocked;
    byId("earlier").hidden = !entries.length;
    byId("shelf").replaceChildren(...entries.map((entry) => this.#row(entry)));
  }

  #row({ key, label, time, text }) {
    const row = byId("shelf-row").content.cloneNode(true);
    const [use, save, remove] = row.querySelectorAll("button");
    const title = time ? `${when(time)}. ${label}` : label;
    row.querySelector("p").textContent = title;
    use.onclick = () => this.#use(toBytes(text), "That progress", "going back", "Gone back.");
    save.onclick = () => download(toBytes(text));
    remove.hidden = !key;
    remove.onclick = () => {
      if (!confirm(`Erase this progress for good?\n\n${title}`)) return;
      this.store.removeFromShelf(key);
      this.show("Erased.");
    };
    return row;
  }

  async #load(file) {
    if (!file) return;
    const { name } = file;
    if (file.size > LARGEST_FILE_BYTES) return this.#refuse(name, REFUSALS.foreign);
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return this.#refuse(name, "cannot be read");
    this.#use(new Uint8Array(contents), name, `loading ${name}`, `Loaded ${name}.`);
  }

  #use(save, name, deed, news) {
    const { fault, damaged } = this.loop.handheld.examine(save);
    if (!fault) return this.#replace(save, deed, news);
    const lost = damaged.length ? `, and cannot give back ${damaged.join(" or ")}` : "";
    this.#refuse(name, REFUSALS[fault] + lost);
    byId("rescue").hidden = fault !== "damaged" && fault !== "cut-short";
    byId("rescue").onclick = () => this.#replace(save, deed, "The game will rescue what it can.");
  }

  #replace(save, deed, news) {
    const { store, loop } = this;
    store.check();
    if (store.isOvertaken) return;
    const before = store.save;
    const players = before ? loop.handheld.examine(before).players : [];
    store.replace(save, `${players.join(", ") || "Your progress"}, before ${deed}`);
    this.restart();
    this.show(before ? `${news} What you had is under “Earlier progress”.` : news);
  }

  #refuse(name, reason) {
    this.show(`${name} ${reason}. Nothing has changed.`);
  }
}

function download(save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: SAVE_FILE }).click();
}
