"""The site, served from a sub-folder, and tabs of headless Chromium that visit it."""

import os
from pathlib import Path
from urllib.parse import urljoin

import pytest

from browser import DEVICES, FIX_SEED, KEYBOARD, chromium, why_no_browser
from browser.games import eureka_game
from paydirt.harness import why_unavailable
from paydirt.web.page import browser_files, build_page
from paydirt.web.server import serving
from paydirt.web.site import write_site

CLOCK = Path(__file__).with_name("clock.js").read_text()
# Where each direction is on the stick, as shares of its width and height.
ON_STICK = {"up": (0.5, 0.15), "down": (0.5, 0.85), "left": (0.15, 0.5), "right": (0.85, 0.5)}


@pytest.fixture(scope="session")
def require():
    def skip_for(reason):
        if reason:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return skip_for


@pytest.fixture(scope="session")
def page(require):
    require(why_unavailable())
    return build_page(browser_files())


@pytest.fixture(scope="session")
def browser(require):
    require(why_no_browser())
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def eureka():
    return eureka_game()


@pytest.fixture
def folder(page, tmp_path):
    write_site(page, tmp_path / "my games/paydirt")
    return tmp_path / "my games/paydirt"


@pytest.fixture
def address(folder):
    with serving(folder.parents[1], 0) as root:
        yield root + "my%20games/paydirt/"


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self._places = {}
        self.wait_for_game()

    def wait_for_game(self):
        self.page.wait_for_selector("#waiting", state="detached")
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.wait_for_game()

    def settle(self):
        """Returns the digest of the picture at rest."""
        return self.page.evaluate("settle()")

    def place_of(self, key):
        if key not in self._places:
            box = self.page.locator("#stick" if key in ON_STICK else f"[data-key={key}]")
            x, y, width, height = box.bounding_box().values()
            across, down = ON_STICK.get(key, (0.5, 0.5))
            self._places[key] = (x + across * width, y + down * height)
        return self._places[key]

    def type(self, key):
        self.page.keyboard.press(KEYBOARD[key])

    def touch(self, key):
        self.page.touchscreen.tap(*self.place_of(key))

    def click(self, key):
        self.page.mouse.click(*self.place_of(key))

    def repeat(self, presses, how=type):
        """Make the simulator's presses, and expect its pixels after each."""
        for number, press in enumerate(presses):
            how(self, press.key)
            if press.digest:
                assert self.settle() == press.digest, f"after press {number}, {press.key}"

    def on_picture(self, x, y):
        """The place on the page of one of the game's pixels."""
        left, top, width, height = self.page.locator("#screen").bounding_box().values()
        return left + (x + 0.5) * width / 160, top + (y + 0.5) * height / 128

    def next_frame(self):
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def notice(self):
        return "".join(self.page.locator("#notice:visible span").all_inner_texts())


@pytest.fixture
def visit(browser, address):
    """Opens tabs of one browser, which must meet no error and ask nothing of another host."""
    contexts, faults = [], []

    def note_stray(request):
        if not request.url.startswith((urljoin(address, "/"), "blob:")):
            faults.append(request.url)

    def open_tab(device="desktop", link="", script="", service_workers="block"):
        if not contexts:
            context = browser.new_context(**DEVICES[device], service_workers=service_workers)
            context.add_init_script(f"if (location.host) {{ {FIX_SEED} {CLOCK} {script} }}")
            if service_workers == "block":
                context.add_init_script("delete Navigator.prototype.serviceWorker")
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: line.type == "error" and faults.append(line.text))
            context.on("request", note_stray)
            contexts.append(context)
        return Tab(contexts[0], urljoin(address, link))

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
