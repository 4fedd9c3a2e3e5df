"""Ways of arriving: by a friend's link, with no network, after a new release, or by a bad host."""

from urllib.parse import quote

import pytest

from browser import KEYBOARD
from browser.games import Recorder, digest_of
from eureka.codes import code_for
from paydirt.web.page import RELEASE_MARK
from paydirt.web.server import serving
from pilots import disk_of_doom, eureka, go_home

CONTROLLED = """navigator.serviceWorker.controller || new Promise((resolve) => {
  navigator.serviceWorker.oncontrollerchange = () => resolve();
})"""
# Asks the worker to look at the host, as a page does, and gives it time to keep what it finds.
LOOK = """new Promise((resolve) => {
  navigator.serviceWorker.controller.postMessage("look");
  AbortSignal.timeout(700).onabort = () => resolve();
})"""


def test_a_link_opens_on_a_friend_s_dice_once(visit, address):
    code = code_for(3, 12345, 0, 150)
    friend, expected = visit(link=f"?code={code.lower()}"), Recorder(code=code)
    assert friend.settle() == digest_of(expected)
    expected.keys("a")
    game = eureka.game_on(expected)
    assert (game.level, game.seed) == (3, 12345)
    # Going to the other game restarts a handheld, but the page has room for both.
    expected.hardware.drive.settings.clear()
    go_home(expected)
    app = expected.app
    disk_of_doom.open_setup(expected)
    assert expected.app is not app
    friend.repeat(expected.presses)
    assert friend.page.url == address


def test_whatever_is_in_a_link_stays_text(visit):
    text = "\"\n<img id=intruder src=x>'); print(1) # {0} é☃" + "x" * 3000
    tab = visit(link="?code=" + quote(text))
    assert tab.settle() == digest_of(Recorder(code=text[:64]))
    assert tab.page.locator("#intruder").count() == 0 and not tab.notice()


def test_it_installs_and_takes_a_new_release_only_once_that_is_whole(visit, page, folder):
    tab = visit(service_workers="allow")
    title = tab.settle()
    tab.page.evaluate(CONTROLLED)
    manifest = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert not manifest["errors"] and manifest["manifest"]["startUrl"] == tab.page.url

    mark = RELEASE_MARK.encode()
    old_name = page.rpartition(mark)[2][:16]
    newer = page.replace(mark + old_name, mark + b"0" * 16)
    (folder / "index.html").write_bytes(newer[:-1000])
    tab.page.evaluate(LOOK)
    assert tab.reload() == title
    assert tab.page.get_attribute("#release", "value") == (mark + old_name).decode()

    (folder / "index.html").write_bytes(newer)
    tab.page.reload()
    tab.page.wait_for_selector(f"#release[value$='{'0' * 16}']", state="attached")
    assert tab.wait_for_game() == title
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_offline_the_address_needs_no_last_slash(browser, folder):
    with browser.new_page() as tab:
        with serving(folder.parent, 0) as root:
            tab.goto(f"{root}{folder.name}/")
            tab.evaluate(CONTROLLED)
        tab.goto(root + folder.name)
        tab.wait_for_selector("#screen[aria-busy=false]")


def test_it_plays_whatever_a_host_does_to_its_encoding_and_line_ends(browser, page, address):
    with browser.new_page(service_workers="block") as tab:
        body, kind = page.replace(b"\n", b"\r\n"), "text/html; charset=shift_jis"
        tab.route(address, lambda route: route.fulfill(body=body, content_type=kind))
        tab.goto(address)
        tab.wait_for_selector("#screen[aria-busy=false]")
        assert tab.text_content("#load") == "Load a file…"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda page: page[:-1000], "its file is cut short"),
        (lambda page: page.replace(b'"module">', b'"module"> '), "the file is damaged"),
    ],
)
def test_a_spoilt_file_says_so(browser, page, tmp_path, spoil, words):
    (tmp_path / "paydirt.html").write_bytes(spoil(page))
    with browser.new_page() as tab:
        tab.goto((tmp_path / "paydirt.html").as_uri())
        tab.get_by_text(words).wait_for()


def test_in_another_site_s_frame_a_tap_on_the_picture_takes_the_keyboard(
    browser, address, tmp_path
):
    (tmp_path / "blog.html").write_text(f'<iframe src="{address}" width=400 height=600></iframe>')
    with browser.new_page(has_touch=True) as tab:
        tab.goto((tmp_path / "blog.html").as_uri())
        frame = tab.frame_locator("iframe")
        frame.locator("#screen[aria-busy=false]").tap()
        tab.keyboard.down(KEYBOARD["b"])
        frame.locator("[data-key=b].down").wait_for()
