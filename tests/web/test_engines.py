"""Each of the three engines plays, saves, reloads and goes offline, by the real clock."""

from base64 import b64decode, b64encode

import pytest

from browser.engines import ENGINES, why_no_engine
from browser.games import Recorder, continuing, digest_of, save_of
from eureka.codes import code_for
from paydirt.web.server import serving
from paydirt.web.site import write_page
from pilots import eureka

CODE = code_for(1, 4321, 0)
PRESSES = 14

DIGEST_AT_REST = """(async () => {
  const screen = document.getElementById("screen");
  do await new Promise((resolve) => setTimeout(resolve, 20));
  while (screen.getAttribute("aria-busy") === "true" && document.getElementById("notice").hidden);
  const { data } = screen.getContext("2d").getImageData(0, 0, screen.width, screen.height);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", data));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("")
    + document.querySelector("#notice span").textContent;
})()"""
KEPT_FOR_OFFLINE = """new Promise(function look(resolve) {
  navigator.serviceWorker.controller ? resolve(true) : setTimeout(look, 20, resolve);
})"""
DOWNLOAD = """new Promise((resolve) => {
  HTMLAnchorElement.prototype.click = async function () {
    const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
    resolve(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  };
  document.getElementById("download").click();
})"""
LOAD = """new Promise((resolve) => {
  const [chosen, news] = [new DataTransfer(), document.getElementById("save-news")];
  chosen.items.add(new File([Uint8Array.from(atob("%s"), (at) => at.charCodeAt(0))], "my.sav"));
  new MutationObserver(() => resolve(news.textContent)).observe(news, { childList: true });
  Object.assign(document.getElementById("file"), { files: chosen.files })
    .dispatchEvent(new Event("change"));
})"""


@pytest.fixture(scope="module")
def played():
    """The first moves on a friend's dice, which are the same whatever the page's seed."""
    whole, start = Recorder(code=CODE), Recorder(code=CODE)
    first_picture = digest_of(start)
    eureka.play(whole)
    start.keys(" ".join(press.key for press in whole.presses[:PRESSES]))
    assert eureka.game_on(start).moves
    return first_picture, start


def repeat(engine, presses):
    for number, press in enumerate(presses):
        engine.press(press.key)
        assert engine.evaluate(DIGEST_AT_REST) == press.digest, f"after press {number}"


def play_from_link(engine, address, played):
    first_picture, simulator = played
    engine.visit(f"{address}?code={CODE}")
    assert engine.evaluate(DIGEST_AT_REST) == first_picture
    repeat(engine, simulator.presses)


def carry_on(engine, simulator):
    engine.evaluate(DIGEST_AT_REST)
    repeat(engine, continuing(save_of(simulator)).presses)


@pytest.mark.parametrize("name", ENGINES)
def test_it_plays_from_the_disk_and_from_a_site_that_then_goes_away(
    name, require, page, folder, tmp_path, played, request
):
    require(why_no_engine(name))
    simulator, file = played[1], tmp_path / "paydirt.html"
    write_page(page, file)
    # Playwright can be started only once in a process.
    shared = [request.getfixturevalue("browser")] if name == "chromium" else []
    with ENGINES[name](*shared) as engine:
        play_from_link(engine, file.as_uri(), played)
        engine.visit(file.as_uri())
        carry_on(engine, simulator)
        save = b64decode(engine.evaluate(DOWNLOAD))
        assert digest_of(continuing(save)) == digest_of(continuing(save_of(simulator)))

        with serving(folder.parent, 0) as root:
            engine.visit(f"{root}{folder.name}/")
            engine.evaluate(DIGEST_AT_REST)
            assert engine.evaluate(LOAD % b64encode(save).decode()) == "Loaded my.sav."
            engine.evaluate(KEPT_FOR_OFFLINE)
        engine.visit(f"{root}{folder.name}/?offline")
        carry_on(engine, simulator)
