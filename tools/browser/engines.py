"""Chromium, Firefox and WebKit behind one small interface, each driven by its usual library.

Playwright drives only its own patched Firefox and WebKit, so the system's take Mozilla's Marionette
client and Selenium.
"""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from browser import KEYBOARD, why_no_browser

# The handheld's keys, as the WebDriver standard spells those of the keyboard.
_WEBDRIVER_KEYS = {"a": "x", "b": "z", "start": "\ue006", "select": "\ue004"}
_WEBDRIVER_KEYS |= {"left": "\ue012", "up": "\ue013", "right": "\ue014", "down": "\ue015"}
_PATIENCE_SECONDS = 90
# On top of Marionette's own, these keep Firefox from calling home.
_FIREFOX_PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "fission.autostart": False,
}


@dataclass
class Engine:
    visit: Callable[[str], object]
    #: The value of a JavaScript expression, once any promise is kept.
    evaluate: Callable[[str], Any]
    #: Taps one of the handheld's keys on the keyboard.
    press: Callable[[str], object]


def why_no_engine(name: str) -> str | None:
    if name == "chromium":
        return why_no_browser()
    if name == "firefox":
        return None if _firefox_program() else "this test needs Firefox on the PATH"
    has_programs = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    return None if has_programs else "this test needs WebKitWebDriver and Xvfb on the PATH"


@contextmanager
def _chromium(browser: Any) -> Iterator[Engine]:
    with browser.new_page() as page:
        yield Engine(page.goto, page.evaluate, lambda key: page.keyboard.press(KEYBOARD[key]))


def _firefox_program() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def _firefox() -> Iterator[Engine]:
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    options = {"prefs": _FIREFOX_PREFERENCES, "headless": True, "gecko_log": os.devnull}
    client = Marionette(port=port, bin=_firefox_program(), **options)

    def evaluate(expression: str) -> Any:
        return client.execute_script(f"return {expression}", sandbox=None)

    def press(key: str) -> None:
        client.actions.sequence("key", "keyboard").send_keys(_WEBDRIVER_KEYS[key]).perform()

    try:
        client.start_session({"timeouts": {"script": 1000 * _PATIENCE_SECONDS}})
        yield Engine(client.navigate, evaluate, press)
    finally:
        client.cleanup()


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKit's browser cannot do without one. Gives its DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def _webkit() -> Iterator[Engine]:
    from selenium.webdriver import ActionChains
    from selenium.webdriver.webkitgtk.service import Service
    from selenium.webdriver.webkitgtk.webdriver import WebDriver

    with _virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        environment = {"DISPLAY": display, "HOME": home, "PATH": os.environ["PATH"]}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        with WebDriver(service=Service(env=environment)) as driver:
            driver.set_script_timeout(_PATIENCE_SECONDS)
            yield Engine(
                driver.get,
                lambda expression: driver.execute_script(f"return {expression}"),
                lambda key: ActionChains(driver).send_keys(_WEBDRIVER_KEYS[key]).perform(),
            )


#: Chromium's takes the browser that `chromium` has started.
ENGINES = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}
