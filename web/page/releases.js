// Makes the site one that installs and opens offline, and watches for new releases. See offline.js.

import { FOLDER } from "./place.js";

export function offerToInstall() {
  const link = { rel: "manifest", href: `${FOLDER}manifest.webmanifest` };
  document.head.append(Object.assign(document.createElement("link"), link));
}

/** Returns whether the browser will keep the page. */
export async function keepOffline(onNewRelease) {
  const release = document.getElementById("release").value;
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => data === release || onNewRelease();
    const registration = await workers.register(`${FOLDER}offline.js`);
    // An installed game may be left open for weeks, so it also looks whenever it is brought back.
    const look = () => document.hidden || registration.active?.postMessage("look");
    document.addEventListener("visibilitychange", look);
    look();
    return true;
  } catch {
    return false; // There are no workers on plain http, or with storage blocked.
  }
}
