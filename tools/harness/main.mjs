// Runs guest.py on MicroPython's WebAssembly build. Each line of standard input is a request, and
// gets one line in reply. One that starts with `{` holds the harness's own files and the drive's,
// and starts a new interpreter. With --for-timing, that runs exactly as published.

import { readSync, writeSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { makeMeter, STACK_BYTES } from "./meter.mjs";
import { makeRenderer } from "./renderer.mjs";
import { useShortcuts } from "./shortcuts.mjs";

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

// The package hides its instance, whose memory the meter and the renderer need.
let exports;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (binary, imports) => {
  const connect = process.argv.includes("--for-timing") ? null : useShortcuts(imports);
  const result = await instantiate(binary, imports);
  exports = result.instance.exports;
  connect?.(exports);
  return { ...result, instance: { exports: { ...exports, mp_js_init: startHighUp } } };
};

// The collector takes any word that looks like an address for one. Low addresses look like ordinary
// data, which would keep garbage alive by chance. The board's RAM is high up, so ours goes there too.
const LOW_ADDRESSES = 0x1fe00000;

function startHighUp(...sizes) {
  exports.malloc(LOW_ADDRESSES);
  return exports.mp_js_init(...sizes);
}

// The package would release a discarded interpreter's objects in the next one.
globalThis.FinalizationRegistry = class {
  register() {}
};

const bytesAt = (address, length) => new Uint8Array(exports.memory.buffer, address, length);

function allocate(length) {
  const address = exports.malloc(length);
  bytesAt(address, length).fill(0);
  return address;
}

/** Returns the function that answers requests. */
async function start({ harness, drive }) {
  let printed = "";
  const stdout = (line) => (printed = line);
  const python = await loadMicroPython({ pystack: STACK_BYTES / 4, heapsize: 1 << 20, stdout });
  for (const [path, data] of Object.entries(harness)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, Buffer.from(data, "hex"));
  }
  python.registerJsModule("meter", makeMeter(python, exports));
  python.registerJsModule("drawing", makeRenderer(bytesAt));
  python.registerJsModule("host", {
    allocate,
    last_printed: () => printed,
    drive_paths: () => Object.keys(drive).join("\n"),
    drive_file: (path) => drive[path],
  });
  return python.pyimport("guest").answer;
}

let answer;
for (const request of lines()) {
  if (request.startsWith("{")) answer = await start(JSON.parse(request));
  reply(request.startsWith("{") ? "ready" : answer(request));
}
