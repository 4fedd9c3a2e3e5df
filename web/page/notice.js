// The strip along the bottom of the page, for what the browser has to say. The game makes room.

const notice = document.getElementById("notice");
const [text, actionButton, okButton] = notice.children;

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--notice", `${notice.offsetHeight}px`);
}).observe(notice);

export const isNoticeShown = () => !notice.hidden;

/** Shows `words` until "OK" is pressed, or the button with that `label`, which calls `action`. */
export function notify(words, label = "", action = null) {
  text.textContent = words;
  actionButton.textContent = label;
  actionButton.hidden = !action;
  okButton.hidden = false;
  okButton.onclick = dismiss;
  actionButton.onclick = () => {
    dismiss();
    action();
  };
  notice.hidden = false;
}

/** For when the game has stopped, and loading the page again is all that there is to do. */
export function offerReload(words, label) {
  notify(words, label, () => location.reload());
  okButton.hidden = true;
  actionButton.focus();
}

function dismiss() {
  document.activeElement.blur();
  notice.hidden = true;
}
