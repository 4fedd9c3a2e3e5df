// Starts MicroPython's WebAssembly build, ready to be a handheld. The page and the 32-bit tests
// both begin here. The other half is sim/paydirt/web/guest/machine.py, which imports `host`.

import { HEIGHT, WIDTH } from "./layers.js";
import { makeRenderer } from "./renderer.js";
import { useShortcuts } from "./shortcuts.js";

export const STACK_BYTES = 16384;
const HEAP_BYTES = 1 << 20; // To begin with: it grows.

/** Calls `load` with `instantiate` around WebAssembly's own: the package hides its instance. */
async function intercepting(instantiate, load) {
  const originals = {};
  for (const name of ["instantiate", "instantiateStreaming"]) {
    originals[name] = WebAssembly[name];
    WebAssembly[name] = (binary, imports) => instantiate(originals[name], binary, imports);
  }
  try {
    return await load();
  } finally {
    Object.assign(WebAssembly, originals);
  }
}

/**
 * `system` and `drive` map paths to bytes: the stand-ins' files, and the handheld's. The tests also
 * give `asPublished`, to do without the shortcuts, and `bytesSkipped`, to raise the heap's address.
 */
export async function startInterpreter(loadMicroPython, options) {
  const { system, drive, stdout, asPublished = false, bytesSkipped = 0 } = options;
  let exports;

  async function instantiate(original, binary, imports) {
    const connect = asPublished ? null : useShortcuts(imports);
    const result = await original(binary, imports);
    exports = result.instance.exports;
    connect?.(exports);
    const mp_js_init = (...sizes) => {
      exports.malloc(bytesSkipped);
      return exports.mp_js_init(...sizes);
    };
    return { ...result, instance: { exports: { ...exports, mp_js_init } } };
  }

  const python = await intercepting(instantiate, () =>
    loadMicroPython({ pystack: STACK_BYTES / 4, heapsize: HEAP_BYTES, stdout }),
  );
  for (const [path, data] of system) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, data);
  }

  const bytesAt = (address, length) => new Uint8Array(exports.memory.buffer, address, length);
  const rgba = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  const renderer = makeRenderer(rgba, bytesAt);
  python.registerJsModule("host", {
    renderer,
    renderer_methods: Object.keys(renderer).join(" "),
    drive_paths: () => [...drive.keys()].join("\n"),
    file_size: (path) => drive.get(path).length,
    read_file: (path, address) => bytesAt(address, drive.get(path).length).set(drive.get(path)),
    allocate(length) {
      const address = exports.malloc(length);
      bytesAt(address, length).fill(0);
      return address;
    },
  });
  return { python, exports, bytesAt, rgba };
}
