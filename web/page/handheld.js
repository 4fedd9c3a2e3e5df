// The handheld inside MicroPython. Its other half is sim/paydirt/web/guest/page.py.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { startInterpreter } from "../runtime/interpreter.js";
import { toBytes } from "./base64.js";

export const SAVE_FILE = "paydirt.sav";
const NEWLINE = 10;

/** The files in the page, as maps from path to bytes. See sim/paydirt/web/page.py. */
async function unpack() {
  if (!document.getElementById("release")) throw new Error("its file is cut short");
  const zipped = new Blob([toBytes(document.getElementById("bundle").textContent)]);
  const unzipped = new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const take = (files) =>
    new Map(files.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
  return Object.fromEntries(Object.entries(sizes).map(([name, files]) => [name, take(files)]));
}

export class Handheld {
  static async load() {
    const { interpreter, system, drive } = await unpack();
    const url = URL.createObjectURL(new Blob([...interpreter.values()], { type: "application/wasm" }));
    const load = (options) => loadMicroPython({ ...options, url });
    return new Handheld(await startInterpreter(load, { system, drive }), drive);
  }

  constructor({ python, bytesAt, rgba }, drive) {
    Object.assign(this, { bytesAt, rgba, drive, guest: python.pyimport("page") });
    this.blankSave = drive.get(SAVE_FILE);
  }

  /** Starts afresh. `save` is the save file's bytes, or null, and `code` a friend's, or "". */
  switchOn(save, code, date) {
    this.drive.set(SAVE_FILE, save ?? this.blankSave);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    // Each look-up crosses into Python, so they are made once.
    const { switch_on, set_key, stroke, type_key, advance, save_now, code_of_the_day } =
      this.guest.PageHandheld(seed >>> 1, code, date);
    this.setKey = set_key;
    this.stroke = (start, end) => JSON.parse(stroke(...start, ...end));
    this.type = type_key;
    this.codeOfTheDay = code_of_the_day;
    this.advance = (ms) => this.#read(advance(ms));
    this.saveNow = () => this.#read(save_now());
    return this.#read(switch_on());
  }

  /** A save file's `fault`, `damaged` records and `players`. The game in hand is untouched. */
  examine(save) {
    this.drive.set(SAVE_FILE, save);
    return JSON.parse(this.guest.examine_save_file());
  }

  #read(json) {
    const report = JSON.parse(json);
    report.save &&= this.bytesAt(...report.save).slice();
    return report;
  }
}
