// Joins the page's parts to the handheld. None of them knows anything about the games.

import { Case } from "./case.js";
import { Handheld } from "./handheld.js";
import { Inputs } from "./inputs.js";
import { IphoneAdvice } from "./iphone.js";
import { Loop } from "./loop.js";
import { Menu, reveal } from "./menu.js";
import { notify, offerReload } from "./notice.js";
import { watchPicture } from "./picture.js";
import { IS_SITE } from "./place.js";
import { Progress } from "./progress.js";
import { keepOffline, offerToInstall } from "./releases.js";
import { Sharing, today } from "./share.js";
import { Speaker } from "./speaker.js";
import { SaveStore } from "./store.js";

const LONGEST_CODE = 64;

const shell = new Case();
const speaker = new Speaker();
const sharing = new Sharing();
const store = new SaveStore({ onOvertaken, onBlocked });
const loop = new Loop({ onReport, onRest: () => speaker.rest(), onCrash });
const inputs = new Inputs({ onChange, onType, onMenu: () => menu.open() });
const menu = new Menu(new Progress({ store, loop, restart }), {
  canOpen: () => loop.handheld && !store.isOvertaken,
  onToggle: pauseOrResume,
  onDigOfTheDay: () => restart(loop.handheld.codeOfTheDay(today())),
});
const iphone = new IphoneAdvice(store, () => menu.open());
let isUntouched = true;

function onReport(report) {
  shell.show(report, loop.handheld.rgba);
  speaker.play(report.notes);
  if (report.drew) sharing.show(report.shareable);
  if (report.rescued) store.replace(report.save, "The damaged file, before it was rescued");
  else if (report.save) store.write(report.save);
  if (report.printed) console.error(report.printed);
  if (!isUntouched) iphone.onReport(report);
}

function onChange(key, isDown) {
  shell.showKey(key, isDown);
  onTouched();
  loop.setKey(key, isDown);
}

function onType(key) {
  const isTaken = loop.act((handheld) => handheld.type(key));
  if (isTaken) onTouched();
  return isTaken;
}

function onStroke(start, end) {
  const meaning = loop.act((handheld) => handheld.stroke(start, end));
  if (meaning?.pressed) {
    shell.flashKey(meaning.pressed);
    onTouched();
  } else if (meaning?.suggested) shell.pointOut(meaning.suggested);
}

function onTouched() {
  // A link's code is used once.
  if (isUntouched && location.search) history.replaceState(null, "", location.pathname);
  isUntouched = false;
}

function onOvertaken() {
  loop.stop();
  menu.close();
  offerReload("Paydirt has been played in another tab.", "Carry on here");
  shell.darken();
}

function onBlocked() {
  const words = "This browser is not keeping your progress. Download it before you leave.";
  notify(words, "Menu", () => menu.open());
}

function onCrash(error) {
  console.error(error);
  shell.stopWaiting();
  offerReload(`Paydirt cannot run: ${error.message.trim().split("\n").pop()}`, "Try again");
}

function onNewRelease() {
  if (isUntouched && !menu.isOpen) location.reload();
  else if (!store.isOvertaken) notify("A new release is ready for next time.");
}

function restart(code = "") {
  loop.switchOn(store.save, code, today());
  pauseOrResume();
}

function pauseOrResume() {
  const isPlaying = !document.hidden && !menu.isOpen;
  inputs.listen(isPlaying);
  store.check();
  if (isPlaying) loop.resume();
  else loop.pause();
}

async function start() {
  loop.handheld = await Handheld.load();
  iphone.onStart();
  restart((new URLSearchParams(location.search).get("code") ?? "").slice(0, LONGEST_CODE));
  watchPicture(onStroke);
  document.addEventListener("visibilitychange", pauseOrResume);
  addEventListener("pagehide", () => loop.pause());
  addEventListener("pageshow", pauseOrResume);
  if (IS_SITE) offerToInstall();
  if (IS_SITE && (await keepOffline(onNewRelease))) reveal("offline");
}

start().catch(onCrash);
