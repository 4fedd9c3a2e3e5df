// The service worker: keeps the page, which is the whole game, and serves it with or without a
// network. It is the same for every release, so the order of an upload cannot matter.

// Other sites on the same host share the caches, so ours are named for our folder.
const PREFIX = `paydirt ${registration.scope} `;
const CACHE = `${PREFIX}page`;
const PAGE = `${registration.scope}index.html`;
// This is the last thing in the page, so one that is half uploaded does not have it.
const RELEASE = /paydirt-release-[0-9a-f]{16}/;

/** Fetches the host's page, keeps it if it is whole, and returns the name of its release. */
async function keepPage() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  const release = page.match(RELEASE)?.[0];
  if (!release) throw new Error("the host has no whole page");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
  return release;
}

/**
 * A worker is never asked about its folder's address without the last slash. The host answers that
 * with a redirection, which the browser remembers, and follows offline, once it has seen it.
 */
async function learnRedirection() {
  await fetch(registration.scope.slice(0, -1), { mode: "same-origin" }).catch(() => {});
}

async function dropOtherCaches() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request) {
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepPage().then(learnRedirection)));
addEventListener("activate", (event) => {
  event.waitUntil(dropOtherCaches().then(() => clients.claim()));
});
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === PAGE || address === registration.scope) event.respondWith(answer(event.request));
});
// A page sends a message once it has loaded, and is told which release the host has.
addEventListener("message", (event) => {
  skipWaiting();
  const tell = (release) => event.source.postMessage(release);
  event.waitUntil(keepPage().then(tell, () => {}));
});
