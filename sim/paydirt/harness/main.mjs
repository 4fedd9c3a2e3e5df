// Runs guest.py on the browser's runtime. Each line of standard input is a request, and gets one
// line in reply. One that starts with `{` holds the interpreter's own files and the drive's, and
// starts a new interpreter. With --for-timing, that runs exactly as published.

import { readSync, writeSync } from "node:fs";
import { makeMeter } from "./meter.mjs";

// Where these two are depends on how Paydirt was installed, so their addresses are arguments.
const { loadMicroPython } = await import(process.argv[2]);
const { STACK_BYTES, startInterpreter } = await import(process.argv[3]);

const PICTURE_REQUEST = "#picture\n";

// Blocking reads answer several times sooner than Node's streams.
function* lines() {
  const chunk = Buffer.alloc(1 << 16);
  let text = "";
  for (let count; (count = readSync(0, chunk));) {
    text += chunk.toString("latin1", 0, count);
    if (chunk[count - 1] === 10) {
      yield text;
      text = "";
    }
  }
}

function reply(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}

// The collector takes any word that looks like an address for one. Low addresses look like ordinary
// data, which would keep garbage alive by chance. The board's RAM is high up, so ours goes there too.
const LOW_ADDRESSES = 0x1fe00000;

// The package would release a discarded interpreter's objects in the next one.
globalThis.FinalizationRegistry = class {
  register() {}
};

const decoded = (files) =>
  new Map(Object.entries(files).map(([path, hex]) => [path, Buffer.from(hex, "hex")]));

/** Returns the function that answers requests. */
async function start({ system, drive }) {
  let printed = "";
  const { python, exports, rgba } = await startInterpreter(loadMicroPython, {
    system: decoded(system),
    drive: decoded(drive),
    stdout: (line) => (printed = line),
    asPublished: process.argv.includes("--for-timing"),
    bytesSkipped: LOW_ADDRESSES,
  });
  const meter = makeMeter(python, exports, STACK_BYTES);
  python.registerJsModule("meter", { ...meter, last_printed: () => printed });
  const { answer } = python.pyimport("guest");
  return (request) =>
    request === PICTURE_REQUEST ? Buffer.from(rgba.buffer).toString("base64") : answer(request);
}

let answer;
for (const request of lines()) {
  if (request.startsWith("{")) answer = await start(JSON.parse(request));
  reply(request.startsWith("{") ? "ready" : answer(request));
}
