"""Progress lasts, in the browser and out of it."""

import zlib
from base64 import b64encode
from pathlib import Path

import pytest

from browser.games import Recorder, continuing, digest_of, save_of
from paydirt.contents import SAVE_FILE
from paydirt.web.site import write_site

RELEASE_1 = Path(__file__).parents[1] / "handheld/format-1.sav.zlib"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""
FULL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("", "QuotaExceededError");
};"""
FILL_STORAGE = """for (let size = 1 << 22; size; size >>= 1) {
  try { localStorage.setItem(`filler ${size}`, "x".repeat(size)) } catch {}
}"""
IPHONE = "navigator.standalone = %s;"


@pytest.fixture(scope="module")
def begun(eureka):
    """A simulator some way into a game, whose last press made a move."""
    recorder, saves = Recorder(), []
    for press in eureka.presses:
        recorder.keys(press.key)
        if save_of(recorder) not in saves:
            saves.append(save_of(recorder))
        if len(saves) == 7:
            return recorder


@pytest.fixture(scope="module")
def released():
    return zlib.decompress(RELEASE_1.read_bytes())


def download(tab):
    tab.page.click("#open-menu")
    with tab.page.expect_download() as event:
        tab.page.click("#download")
    close_menu(tab)
    assert event.value.suggested_filename == SAVE_FILE
    return Path(event.value.path()).read_bytes()


def load(tab, data, name=SAVE_FILE, close=True):
    """Returns what the menu says."""
    tab.page.click("#open-menu")
    tab.page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": data})
    news = tab.page.wait_for_selector("#save-news:not(:empty)").inner_text()
    if close:
        close_menu(tab)
    return news


def close_menu(tab):
    tab.page.click("text=Back to the game")
    tab.next_frame()
    tab.settle()


def earlier_progress(tab):
    """Opens the menu, and returns the labels."""
    tab.page.click("#open-menu")
    tab.page.evaluate("earlier.open = true")
    return tab.page.locator("#shelf p").all_inner_texts()


def go_back_to(tab, label):
    earlier_progress(tab)
    tab.page.locator("#shelf li", has_text=label).get_by_text("Go back").click()
    close_menu(tab)


def test_a_tab_closed_in_the_middle_of_a_move_keeps_that_move(visit, begun):
    tab = visit()
    tab.repeat(begun.presses[:-1])
    before = tab.stored()
    tab.type(begun.presses[-1].key)
    assert tab.stored() == before  # The game is waiting for a quiet moment.
    tab.page.close(run_before_unload=True)
    tab.page.wait_for_event("close")
    tab = visit()
    expected = continuing(save_of(begun)).presses
    tab.repeat(expected)
    tab.reload()
    tab.repeat(expected)


def test_a_second_tab_stops_the_first_from_saving_over_it(visit, begun):
    first, second = visit(), visit()
    second.repeat(begun.presses)
    kept = second.stored()
    first.page.wait_for_selector("#notice:has-text('another tab')")
    for press in begun.presses[:-1]:
        first.type(press.key)
        first.settle()
    assert first.stored() == kept
    with first.page.expect_navigation():
        first.page.click("text=Carry on here")
    first.wait_for_game()
    first.repeat(continuing(save_of(begun)).presses)


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_storage_that_fails_is_reported_and_the_download_still_has_it_all(visit, begun, script):
    tab = visit(script=script)
    tab.repeat(begun.presses)
    assert "not keeping your progress" in tab.notice()
    tab.page.click("#notice >> text=OK")
    assert digest_of(continuing(download(tab))) == digest_of(continuing(save_of(begun)))


def test_no_number_of_loads_loses_any_progress(visit, begun, eureka, released):
    tab = visit()
    tab.repeat(begun.presses)
    for name in ("old.sav", "again.sav"):
        assert load(tab, released, name).startswith(f"Loaded {name}.")
    tab.repeat(continuing(released).presses)
    load(tab, save_of(eureka), "other.sav")
    tab.reload()
    go_back_to(tab, "before loading old.sav")
    tab.repeat(continuing(save_of(begun)).presses)
    go_back_to(tab, "before loading other.sav")
    tab.repeat(continuing(released).presses)
    labels = earlier_progress(tab)
    assert any("before going back" in label for label in labels)
    tab.page.on("dialog", lambda question: question.accept())
    tab.page.locator("#shelf >> text=Erase").first.click()
    assert tab.page.locator("#shelf p").all_inner_texts() == labels[1:]


def test_a_load_into_full_storage_warns_in_the_menu_and_writes_over_nothing(visit, begun, released):
    tab = visit()
    tab.repeat(begun.presses)
    tab.page.evaluate(FILL_STORAGE)
    load(tab, released)
    tab.repeat(continuing(released).presses)
    tab.page.click("#open-menu")
    assert tab.page.is_visible("#not-kept")
    tab.reload()
    tab.repeat(continuing(save_of(begun)).presses)


def test_a_wrong_file_is_called_what_it_is_and_the_game_carries_on(visit, begun, eureka):
    tab = visit()
    tab.repeat(begun.presses)
    kept, save = tab.stored(), save_of(begun)
    # One bit of each copy of the game in hand.
    flipped = save.replace(b"eureka/game0", b"eureka/game1")
    for data, reason in (
        (b"hello", "is not a Paydirt save"),
        (bytes(1_000_001), "is not a Paydirt save"),
        (save_of(Recorder()), "has no progress"),
        (flipped, "is damaged, and cannot give back eureka/game"),
        (save[: len(save) // 2], "is damaged"),
    ):
        news = load(tab, data, "<b>holiday.png")
        assert news.startswith(f"<b>holiday.png {reason}") and news.endswith("Nothing has changed.")
    assert tab.stored() == kept
    tab.repeat(eureka.presses[len(begun.presses) :][:10])


def test_what_is_left_of_a_damaged_file_can_be_rescued_and_the_file_is_kept(visit, begun):
    tab, cut = visit(), save_of(begun)[:-5000]
    load(tab, cut, close=False)
    tab.page.click("#rescue")
    close_menu(tab)
    tab.settle()
    tab.type("a")
    tab.settle()
    tab.repeat(continuing(save_of(begun)).presses)
    [label] = earlier_progress(tab)
    with tab.page.expect_download() as event:
        tab.page.click("#shelf >> text=Download")
    assert "damaged" in label and Path(event.value.path()).read_bytes() == cut


def test_each_folder_has_its_own_save_and_starts_from_the_one_they_shared(
    visit, page, folder, begun, released
):
    write_site(page, folder.parent / "other")
    shared = f"localStorage['paydirt.sav'] ??= '{b64encode(released).decode()}';"
    first, second = visit(script=shared), visit(link="../other/")
    first.repeat(continuing(released).presses)
    load(first, save_of(begun))
    second.reload()
    second.repeat(continuing(released).presses)
    assert not first.notice() and not second.notice()
    go_back_to(second, "the copy in /my games/paydirt/")
    second.repeat(continuing(save_of(begun)).presses)


def test_the_browser_is_asked_to_keep_the_save_only_when_the_player_asks(visit, begun):
    tab = visit(script="navigator.storage.persist = async () => (window.asked = true);")
    tab.repeat(begun.presses)
    assert not tab.page.evaluate("window.asked")
    tab.page.click("#open-menu")
    tab.page.click("#protect")
    tab.page.wait_for_selector("#save-news:has-text('will keep')")


def test_an_iphone_hears_once_of_silent_mode_and_of_safari_s_seven_days(visit, eureka):
    tab, heard = visit("phone", script=IPHONE % "false"), []
    assert not tab.notice()
    for press in eureka.presses[:45]:
        tab.repeat([press])
        if notice := tab.notice():
            heard.append(notice)
            tab.page.click("#notice >> text=OK")
    assert len(heard) == 2 and "Silent mode" in heard[0] and "seven days" in heard[1]
    tab.page.click("#open-menu")
    assert "load the file in that app" in tab.page.inner_text("#menu")


def test_an_empty_home_screen_app_says_how_to_bring_progress_along(visit):
    tab = visit("phone", script=IPHONE % "true")
    assert "Played in Safari before?" in tab.notice()
    tab.reload()
    assert not tab.notice()
