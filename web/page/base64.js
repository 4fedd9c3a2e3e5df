// Bytes as text, for the page's own file and for the browser's storage.
//
// It is base 64, but for long runs of slashes, which are written as their length in brackets. Most
// of a save file is erased flash, which gives such runs, and a browser's storage is small.

const CHUNK = 8192; // Bytes that fit in one call's arguments.

export function toText(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK));
  }
  return btoa(text).replace(/\/{16,}/g, (run) => `(${run.length})`);
}

export function toBytes(text) {
  const letters = atob(text.replace(/\((\d+)\)/g, (_, length) => "/".repeat(length)));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
