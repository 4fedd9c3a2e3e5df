"""Times the page in headless Chromium, at full speed and with the processor throttled fourfold.

Wall times need a quiet machine. The processor times beside them, of the page's main thread, hardly
do, and are given only at full speed, because throttling keeps that thread spinning.
"""

import statistics
import tempfile
from pathlib import Path
from typing import Any

import psutil

from browser import DEVICES, FIX_SEED, KEYBOARD, SET_HIDDEN, chromium, why_no_browser
from browser.games import eureka_game
from paydirt.web.page import browser_files, build_page
from paydirt.web.server import serving
from paydirt.web.site import write_site

_LOADS = 5
_WATCH_SECONDS = 10
_TITLE_MS = 2000  # A player looks at the title screen first, while the page loads the others.
_REST_MS = 4000
_AT_REST = "#screen[aria-busy=false]"
# Notes how long after the navigation, or after each press, the canvas first has a new picture.
_STOPWATCH = """
window.waits = [];
let since = 0;
addEventListener("keydown", (event) => (since = event.timeStamp), true);
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
  putImageData.apply(this, picture);
  if (since !== null) waits.push(performance.now() - since);
  since = null;
};"""


class _Visit:
    """A first visit, with nothing cached, at a phone's size."""

    def __init__(self, browser: Any, address: str, slowdown: int) -> None:
        self.page = browser.new_page(**DEVICES["phone"])
        self.page.add_init_script(FIX_SEED + _STOPWATCH)
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self._devtools.send("Performance.enable")
        self.page.goto(address)
        self.page.wait_for_selector(_AT_REST)

    def milliseconds(self, metric: str) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) * 1000 for each in metrics if each["name"] == metric)

    def press(self, key: str) -> float:
        """The processor time that the page spends until the key is down."""
        before = self.milliseconds("ThreadTime")
        self.page.keyboard.down(KEYBOARD[key])
        spent = self.milliseconds("ThreadTime") - before
        self.page.keyboard.up(KEYBOARD[key])
        self.page.wait_for_selector(_AT_REST)
        return spent

    def load(self) -> tuple[float, float]:
        """Percent of a core: the page's scripts, and all Chromium's processes."""
        self.page.wait_for_timeout(_REST_MS)
        scripts, everything = self.milliseconds("ScriptDuration"), _chromium_seconds()
        self.page.wait_for_timeout(_WATCH_SECONDS * 1000)
        everything = _chromium_seconds() - everything
        scripts = (self.milliseconds("ScriptDuration") - scripts) / 1000
        return 100 * scripts / _WATCH_SECONDS, 100 * everything / _WATCH_SECONDS


def _chromium_seconds() -> float:
    children = psutil.Process().children(recursive=True)
    return sum(sum(child.cpu_times()[:2]) for child in children if "chrom" in child.name())


def _spread(name: str, times: list[float]) -> dict[str, float]:
    return {
        f"{name}, median": statistics.median(times),
        f"{name}, 95th percentile": statistics.quantiles(times, n=20)[-1],
        f"{name}, worst": max(times),
    }


def measure(browser: Any, address: str, keys: list[str], slowdown: int) -> dict[str, float]:
    starts, start_costs = [], []
    for _ in range(_LOADS):
        visit = _Visit(browser, address, slowdown)
        starts.append(visit.page.evaluate("waits[0]"))
        start_costs.append(visit.milliseconds("ThreadTime"))
        visit.page.close()
    visit = _Visit(browser, address, slowdown)
    visit.page.wait_for_timeout(_TITLE_MS)
    press_costs = [visit.press(key) for key in keys]
    figures = {"first picture, ms": statistics.median(starts)}
    figures |= _spread("press to picture, ms", visit.page.evaluate("waits.slice(1)"))
    figures["idle, % of a core: scripts"], idle = visit.load()
    visit.page.evaluate(SET_HIDDEN, True)
    figures["hidden, % of a core: scripts"], hidden = visit.load()
    visit.page.close()
    if slowdown == 1:
        figures["idle, % of a core: all Chromium"] = idle
        figures["hidden, % of a core: all Chromium"] = hidden
        figures["start, processor ms"] = statistics.median(start_costs)
        figures |= _spread("press, processor ms", press_costs)
    return figures


def main() -> None:
    if reason := why_no_browser():
        raise SystemExit(reason)
    page = build_page(browser_files())
    keys = [press.key for press in eureka_game().presses]
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), 0) as address:
        write_site(page, Path(folder))
        with chromium() as browser:
            full, slow = (measure(browser, address, keys, slowdown) for slowdown in (1, 4))
    print(f"{len(page) // 1000} KB to download; {len(keys)} presses of Eureka!")
    print(f"{'':40}{'full speed':>12}{'throttled':>12}")
    for name, figure in full.items():
        print(f"{name:40}{figure:12.1f}" + (f"{slow[name]:12.1f}" if name in slow else ""))


if __name__ == "__main__":
    main()
