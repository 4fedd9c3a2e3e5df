// The page's own menu, which pauses the game.

const byId = (id) => document.getElementById(id);
const dialog = byId("menu");

export class Menu {
  /** `listeners` has canOpen(), onToggle() and onDigOfTheDay(). */
  constructor(progress, listeners) {
    Object.assign(this, { progress, listeners });
    byId("open-menu").onclick = () => this.open();
    byId("dig-of-the-day").onclick = () => {
      listeners.onDigOfTheDay();
      this.close();
    };
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("full-screen").onclick = toggleFullScreen;
    dialog.onclose = () => {
      byId("open-menu").blur(); // Or Enter would open the menu again, and not press Start.
      listeners.onToggle();
    };
  }

  get isOpen() {
    return dialog.open;
  }

  open() {
    if (!this.listeners.canOpen()) return;
    dialog.showModal();
    this.listeners.onToggle();
    this.progress.show();
  }

  close() {
    dialog.close();
  }
}

/** Shows the parts of the menu that hold only in one `situation`. */
export function reveal(situation) {
  for (const part of dialog.querySelectorAll(`[data-only="${situation}"]`)) part.hidden = false;
}

function toggleFullScreen() {
  dialog.close();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
